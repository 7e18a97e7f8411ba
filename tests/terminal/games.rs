//! Each game played to its end.

use insta::assert_snapshot;

use super::playing;
use super::pty::Pty;

/// Sends `keys`, and returns the end screen with any time of the form `0:01.2` or `0:01` blotted out.
fn finish(mut pty: Pty, keys: &str) -> String {
    pty.send(keys);
    pty.wait_for("e review");
    pty.settle();
    let mut screen: Vec<char> = pty.screen().chars().collect();
    for at in 1..screen.len() - 4 {
        if screen[at] == ':' && screen[at - 1].is_ascii_digit() && screen[at + 1].is_ascii_digit() {
            let end = at + if screen[at + 3] == '.' { 5 } else { 3 };
            screen[at - 1..end].fill('~');
        }
    }
    pty.send("q");
    pty.wait_for("or type a game's name");
    screen.into_iter().collect()
}

/// The keys that type each of `moves` in notation.
fn typed(moves: &str) -> String {
    moves.split(' ').map(|word| format!(":{word}\r")).collect()
}

#[test]
fn launcher() {
    let mut pty = Pty::run("");
    pty.wait_for("Enter open");
    assert_snapshot!(pty.screen());
    pty.send("conect4\r");
    pty.wait_for("Did you mean connect4?");
    pty.send("Connect Four\r");
    pty.wait_for("Who starts");
    pty.send("\r3");
    pty.wait_for("Computer (medium): ");
    pty.send("q");
    pty.wait_for("Continue");
    pty.send("continue\r");
    pty.wait_for("►O◄");
}

#[test]
fn tictactoe() {
    assert_snapshot!(finish(playing("tictactoe"), "\r\x1b[A\r149"));
}

#[test]
fn connect4() {
    // The last disc is dropped by a click, in the form that terminals report it.
    assert_snapshot!(finish(playing("--connect4"), "3344225\x1b[<0;40;10M"));
}

#[test]
fn connect4_stalemate() {
    let pty = playing("connect4 --board XOXOXO./XOXOXOX/OXOXOXO/OXOXOXO/XOXOXOX/XOXOXOX");
    assert_snapshot!(finish(pty, "6"));
}

#[test]
fn morris() {
    let record = include_str!("../fixtures/records/morris.txt");
    let (rules, moves) = record.split_once("moves:").unwrap();
    let flags: String = rules
        .lines()
        .filter_map(|line| line.strip_prefix("rule ")?.strip_suffix(": yes"))
        .map(|flag| format!(" --{flag}"))
        .collect();
    let moves = moves.split_whitespace().collect::<Vec<_>>().join(" ");
    assert_snapshot!(finish(playing(&format!("morris{flags}")), &typed(&moves)));
}

#[test]
fn battleships() {
    let mut keys = String::from("\r");
    let placings = ["A1-A5 C1-C4 E1-E3 G1-G3 I1-I2", "A10-E10 A8-D8 J1-J3 H1-H3 F5-F6"];
    let hits = "A10 B10 C10 D10 E10 A8 B8 C8 D8 J1 J2 J3 H1 H2 H3 F5 F6".split(' ');
    let answers = (1..=8).flat_map(|column| [format!("A{column}"), format!("B{column}")]);
    let shots = hits.zip(answers).flat_map(|(hit, answer)| [hit.to_owned(), answer]);
    for turn in placings.map(String::from).into_iter().chain(shots) {
        keys += &(typed(&turn) + "\r\r");
    }
    assert_snapshot!(finish(playing("battleships"), &(keys + &typed("F6"))));
}

#[test]
fn twenty48() {
    assert_snapshot!(finish(playing("2048"), &"asdw".repeat(150)));
}

#[test]
fn tetris() {
    let keys = "aaa ddd w c ".to_owned() + &" ".repeat(11);
    assert_snapshot!(finish(playing("tetris"), &keys));
}

#[test]
fn snake() {
    assert_snapshot!(finish(playing("snake --speed 9 --board 10x8:4,4:ll:3,3"), "wa"));
}

#[test]
fn greed() {
    assert_snapshot!(finish(playing("greed"), "3l7"));
}

#[test]
fn pipes_net() {
    assert_snapshot!(finish(playing("pipes --board 3x1:1a1"), "\rdxx"));
}

#[test]
fn pipes_flow() {
    assert_snapshot!(finish(playing("pipes --mode flow"), "\rf"));
}

#[test]
fn a_thinking_engine_holds_up_no_key() {
    let mut pty = Pty::run("connect4 --p1 human --p2 'exec:sleep 600' --first p1");
    pty.wait_for("your move");
    for (key, answer) in [("3", "is thinking"), ("u", "your move"), ("3", "is thinking")] {
        pty.send(key);
        pty.wait_for(answer);
    }
    pty.resize(20, 5);
    pty.wait_for("needs 80x24");
    pty.resize(80, 24);
    pty.wait_for("is thinking");
    pty.send("q");
    pty.wait_for("or type");
}

#[test]
fn russian_battleships_labels_its_rows_in_cyrillic() {
    let mut pty = Pty::run("battleships --practice uniform --p1 human --seed 1 --lang ru");
    pty.wait_for("стреляйте · А1");
    pty.settle();
    let screen = pty.screen();
    for letter in "АБВГДЕЖЗИК".chars() {
        assert!(screen.lines().any(|line| line.trim_start().starts_with(letter)), "{screen}");
    }
    assert!(!screen.contains(" J "), "{screen}");
}
