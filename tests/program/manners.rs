//! Two people at one keyboard in line mode: resigning, offers, clocks, and what is stored of them.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::Stdio;

use serde_json::json;

use crate::play::{Home, TWO};

#[test]
fn a_resignation_and_an_agreed_draw_reach_the_record_the_history_and_the_scores() {
    let home = Home::new();
    home.says(
        &format!("tictactoe {TWO} --record game.txt"),
        "5\ndraw\nno\nResign\nagain\n1\ndraw\naccept\n",
        &[
            "Ann declines the draw.",
            "Bob resigned.",
            "Drawn by agreement.",
            "Ann 1 : 0 Bob, 1 draw",
        ],
    );
    for (file, result, ending) in
        [("game.txt", "first", "resignation"), ("game-2.txt", "draw", "agreement")]
    {
        let replayed = home.json(&format!("replay {file}"));
        assert_eq!([&replayed["result"], &replayed["ending"]], [result, ending]);
    }
    let history = home.json("history");
    assert_eq!([&history[0]["ending"], &history[1]["ending"]], ["agreement", "resignation"]);
    let log = fs::read_to_string(home.path("scores/games.tsv")).unwrap();
    assert!(
        log.contains("\tfirst\tresignation\n") && log.ends_with("\tdraw\tagreement\n"),
        "{log}"
    );
}

#[test]
fn hints_and_taking_back_are_asked_for_in_either_language() {
    Home::new().says(
        &format!("tictactoe {TWO} --hints ask --lang ru"),
        "5\nподсказка\nнет\nвернуть\nда\n1\nподсказка\nпринять\nподсказка\n",
        &["без подсказок", "Bob разрешает вернуть ход", "Ann: 1", "включены", "Совет: 5"],
    );
}

#[test]
fn a_flag_falls_while_a_line_is_awaited() {
    let home = Home::new();
    let mut command = home.command(&format!("connect4 {TWO} --clock 1s"));
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    assert!(lines.any(|line| line == "Ann ran out of time."));
    assert!(child.wait().unwrap().success());
    assert_eq!(home.json("history")[0]["ending"], json!("time"));
}

#[test]
fn a_clock_is_set_by_command_and_resumed_as_it_stood() {
    let home = Home::new();
    let typed = "set\nset clock soon\nset clock 60+3600\n4\n";
    home.says(&format!("connect4 {TWO}"), typed, &["clock: none, 1+1", "as in 5+3", "Ann: 4"]);
    let save = fs::read_to_string(home.path("saves/connect4-1.txt")).unwrap();
    let left = save.lines().find_map(|line| line.strip_prefix("p1 clock: ")).unwrap();
    assert!((7000.0..=7200.0).contains(&left.parse::<f32>().unwrap()), "{save}");
    home.write("saves/connect4-1.txt", &save.replace(left, "754"));
    home.says("connect4 --resume", "set clock none\n", &["Ann 12:34"]);

    for (flags, cause) in [("snake --clock 5", "one player"), ("morris --clock 5+", "as in 5+3")] {
        let run = home.run(flags, "");
        assert!(run.code == 2 && run.err.contains(cause), "{flags}: {}", run.err);
    }
}
