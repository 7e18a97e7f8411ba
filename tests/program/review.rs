//! The review in line mode: whose mistakes, both lines, and "find the better move".

use crate::play::Home;

/// Bob errs with 2 and Ann lets him off with 3; then he errs again.
const TIC_TAC_TOE: &str = "game: tictactoe\np1: human\np1 name: Ann\np2: random\np2 name: Bob\n\
    moves: 1 2 3 4 5 9 7\n";
/// Ann misses a win in the leftmost column, and Bob wins in the next.
const CONNECT4: &str = "game: connect4\np1: random\np1 name: Ann\np2: human\np2 name: Bob\n\
    moves: 1 2 1 2 1 2 7 2\n";

fn home(record: &str) -> Home {
    let home = Home::new();
    home.write("game.txt", &format!("boardgames record 1\n{record}"));
    home
}

#[test]
fn a_person_sees_their_own_mistakes_unless_they_ask_for_both() {
    let own =
        ["Accuracy: Ann ", "%, Bob ", "Turning point", "Move 3 of 7. Ann: 3", "1 mistake found"];
    assert!(!home(TIC_TAC_TOE).says("review game.txt", "", &own).contains("Bob: 2"));
    home(TIC_TAC_TOE).says("review game.txt --both-sides", "", &["Bob: 2"]);
    home(TIC_TAC_TOE).says("replay game.txt", "review\nsides\n", &["1 mistake found", "Bob: 2"]);
    home(&TIC_TAC_TOE.replace("human", "easy")).says("review game.txt", "", &["Bob: 2"]);
}

#[test]
fn both_lines_are_stepped_through_on_a_marked_board() {
    let typed = "review\n3\nwhy\nprev\nbetter\nnext\ngame\nwhy 1\nwhy 99\n";
    let said = [
        " X | O | 3?",
        "? Ann: 3 (draw)",
        "+ Better: ",
        " X | O | X?",
        "After the mistake: 1 of",
        "After the mistake: 0 of",
        "The better line: 1 of",
        "Move 3 of 7",
        "no mistake",
        "There is no such move",
    ];
    home(TIC_TAC_TOE).says("replay game.txt", typed, &said);
}

#[test]
fn a_try_is_judged_with_the_answer_hidden() {
    let said = [
        "Mistake 1 of 1",
        "Find a better move",
        "3 (draw) does not hold",
        "That cell is taken",
        "A move is a cell's number",
        "8 (draw) does not hold",
        "7 (wins in 3) holds",
        "Found: 1 of 1",
    ];
    let out = home(TIC_TAC_TOE).says("replay game.txt", "find\n3\n1\nx y\n8\n7\n\n", &said);
    assert!(!out.contains("Better"), "{out}");
    let said = ["Ошибка 1 из 1", "+ Лучше: ", "Найдено: 0 из 1"];
    home(TIC_TAC_TOE).says("replay game.txt --lang ru", "найти\nответ\n\n", &said);
}

#[test]
fn columns_have_the_numbers_under_the_board_everywhere() {
    for (first, [played, better, reply]) in [(0, [6, 0, 1]), (1, [7, 1, 2])] {
        let arguments = format!("replay game.txt --first-column {first}");
        let out =
            home(CONNECT4).says(&arguments, "sides\n7\nwhy 6\n", &[&format!("Ann: {played}")]);
        let last = out.rsplit("Move 7 of 8").next().unwrap();
        assert!(last.contains(&format!("? Ann: {played} (loses in 1)")), "{out}");
        assert!(last.contains(&format!("+ Better: {better} ")), "{out}");
        assert!(last.contains(&format!("[{reply}], {better}")), "{out}");
    }
}
