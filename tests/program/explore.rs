//! `boardgames explore` in line mode.

use crate::run::{assert_refused, json, run};

/// What the program says to these lines, which `;` parts.
fn said(arguments: &str, lines: &str) -> String {
    let (code, stdout, stderr) = run(arguments, &(lines.replace(';', "\n") + "\n"));
    assert_eq!((code, stderr.as_str()), (0, ""), "{arguments}");
    stdout
}

#[track_caller]
fn assert_in_order(text: &str, parts: &[&str]) {
    parts.iter().fold(text, |rest, part| {
        rest.split_once(part).unwrap_or_else(|| panic!("no {part} in its place in\n{text}")).1
    });
}

/// The arguments of the last command that was shared.
fn shared(text: &str) -> &str {
    text.lines().rev().find_map(|line| line.strip_prefix("boardgames explore ")).unwrap()
}

#[test]
fn variations_are_walked_with_their_proven_values() {
    let text =
        said("explore tictactoe --moves 5,2", "prev;1;moves;variation;best;moves;start;prev");
    let parts = [
        "Values, all proven",
        "1: wins in 3",
        "8: draw",
        "Best line: ",
        "Move 3: X to play",
        "2: loses in 3",
        "1.5 2.2 ([2.1])",
        "1.5 2.2 (2.1) [3.",
        "This is the start.",
    ];
    assert_in_order(&text, &parts);
}

#[test]
fn estimates_come_first_and_are_told_from_the_proofs() {
    let moves = "--moves 4453346252";
    let text = said(&format!("explore connect4 {moves} --first-column 1"), "values");
    assert_in_order(&text, &["~ estimate", ": ~", "Type values", "Values, all proven"]);
    let proven = text.rsplit_once("all proven").unwrap().1;
    for entry in json(&format!("analyze connect4 {moves}"))["moves"].as_array().unwrap() {
        let words = ["loses in", "draw", "wins in"];
        let verdict = words[(entry["score"].as_i64().unwrap().signum() + 1) as usize];
        let value = format!("{}: {verdict}", entry["move"].as_str().unwrap());
        assert!(proven.contains(&value) && !proven.contains('~'), "{value} in {proven}");
    }
}

#[test]
fn the_shared_command_reopens_the_same_position() {
    let long = format!("{}left", "left;down;right;down;up;".repeat(22));
    for (opening, lines, position) in [
        ("tictactoe", "X../.O./...;9", "tictactoe --moves 1,5,9"),
        ("connect4 --moves 4453", "prev;0", "connect4 --moves 4451"),
        ("connect4 --first-column 0 --moves 33", "", "connect4 --moves 44"),
        (
            "morris --flying",
            "setup;clear;w a7 d7 g1;b a1 b2 c3 e5;done;g1-g7;a1",
            "morris --flying --board 'WWW.....B......B..B..... b 0 0'",
        ),
        ("2048 --seed 7 --goal 64", "a;s", "2048 --seed 7 --goal 64 --moves left,down"),
        ("2048", &long, ""),
    ] {
        let text = said(&format!("explore {opening}"), &format!("{lines};share;board"));
        let again = said(&format!("explore {}", shared(&text)), "");
        let picture = |text: &str| {
            let last = text.rsplit_once("\n\n").unwrap().1.lines();
            last.take_while(|line| !line.starts_with(char::is_uppercase)).collect::<String>()
        };
        assert_eq!(picture(&again), picture(&text), "{}", shared(&text));
        if position.is_empty() {
            assert!(!shared(&text).contains("--moves"), "{}", shared(&text));
        } else {
            assert_eq!(json(&format!("show {}", shared(&text))), json(&format!("show {position}")));
        }
    }
    let text = said("explore tictactoe --mark o", "5;share");
    assert!(said(&format!("explore {}", shared(&text)), "").contains("4 | O | 6"));
}

#[test]
fn a_pasted_board_is_played_on_from_and_the_board_is_there_afterwards() {
    let lines = "5;paste;X X .;O O .;. . .;;play best o;back;restore;moves";
    let parts = ["A new position.", "Computer (best): 3", "wins", "Explore: ", "[1.5]"];
    assert_in_order(&said("explore tictactoe", lines), &parts);
}

#[test]
fn it_opens_at_a_move_of_a_review_and_goes_back_there() {
    let game = "tictactoe --p1 human --p2 human --moves 1,4,2,5";
    let text = said(game, "3;review;3;explore;9;moves;back;next");
    let parts = ["Explore: ", "1.1 2.4 3.2 ([3.9]) 4.5 5.3", "Move 3 of 5", "Move 4 of 5"];
    assert_in_order(&text, &parts);
}

#[test]
fn it_is_found_from_the_launcher_in_russian() {
    let lines = "анализ;анализ tetris;анализ tictactoe;расставить;х 1 2;готово;о 5;готово;\
        играть лучший х;выход";
    let parts = [
        "tictactoe, connect4, morris, 2048",
        "Для tetris нет доски анализа",
        "Анализ: ",
        "Начинает X",
        "Новая позиция",
        "Оценки доказаны",
        "(лучший): 3",
    ];
    assert_in_order(&said("--lang ru", lines), &parts);
}

#[test]
fn other_games_and_impossible_positions_are_refused() {
    assert_refused("explore tetris", "use tictactoe, connect4, morris, 2048");
    assert_refused("explore tictactoe --board XXX/.../...", "as many marks");
    assert_refused("explore connect4 --moves 4444444", "move 7");
    assert_refused("explore connect4 --flying", "has no option");
}
