//! Connect Four on other boards, through the real binary.

use std::collections::BTreeMap;

use serde_json::json;

use crate::run::{assert_refused, json, run, text};

#[test]
fn positions_of_many_sizes_get_their_known_scores() {
    let mut by_size: BTreeMap<_, String> = BTreeMap::new();
    for line in include_str!("../fixtures/connect4-sizes.txt").split_inclusive('\n') {
        let (size, scored) = line.split_once(' ').unwrap();
        by_size.entry(size).or_default().push_str(scored);
    }
    for (size, scored) in by_size {
        for flags in ["", "--threads 2 --table-mib 1"] {
            let (code, stdout, _) = run(&format!("solve connect4 --size {size} {flags}"), &scored);
            assert_eq!((code, &stdout), (0, &scored), "{size} {flags}");
        }
    }
}

#[test]
fn a_board_is_read_in_the_size_that_is_given() {
    for board in [
        "...../...../...../X...O",
        "...............X...O",
        "'[[0,0,0,0,0],[0,0,0,0,0],[0,0,0,0,0],[1,0,0,0,2]]'",
    ] {
        let shown = json(&format!("show connect4 --size 5x4 --board {board} --moves e"));
        assert_eq!(shown["board"], "...../...../....X/X...O");
    }
    assert_eq!(json("show connect4 --size 7x6 --moves 4"), json("show connect4 --moves 4"));
    assert_eq!(text("perft connect4 --size 9x8 3").split_whitespace().next(), Some("729"));
}

#[test]
fn what_does_not_fit_the_size_is_refused() {
    for size in ["3x4", "10x6", "7x9"] {
        assert_refused(&format!("show connect4 --size {size}"), "4x4 to 9x8");
        assert_refused(&format!("solve connect4 --size {size}"), "4x4 to 9x8");
        assert_refused(&format!("connect4 --plain --size {size}"), "4x4 to 9x8");
    }
    assert_refused("show connect4 --size large", "size");
    assert_refused("show connect4 --board ..../..../..../X...", "give the size 4x4");
    assert_refused("show connect4 --size 5x4 --board ..../..../..../X...", "4 rows of 5");
    assert_refused("show connect4 --size 5x4 --moves 6", "use 1 to 5, or a to e");
    assert_refused("show connect4 --size 9x4 --first-column 0 --moves 9", "use 0 to 8");
    assert_refused("show connect4 --moves 8", "use 1 to 7");
}

#[test]
fn an_analysis_says_which_values_are_estimates() {
    let analysis = json("analyze connect4 --size 9x8 --moves 8899 --nodes 50000");
    let moves = analysis["moves"].as_array().unwrap();
    assert_eq!(moves.len(), 9);
    assert!(moves.iter().any(|it| it["estimate"].is_i64() && it["score"].is_null()), "{analysis}");
    let won = json("analyze connect4 --size 9x8 --moves 898989 --nodes 50000");
    assert_eq!((&won["best"], &won["moves"][7]["score"]), (&json!("8"), &json!(33)));
}

#[test]
fn a_review_finds_the_missed_win() {
    let review = json("review connect4 --size 5x4 --moves 12121252");
    let motifs: Vec<_> =
        review["mistakes"].as_array().unwrap().iter().map(|it| &it["motif"]).collect();
    assert!(motifs.contains(&&json!("missed-win")), "{review}");
}

#[test]
fn a_game_in_line_mode_takes_the_last_column() {
    let game = "connect4 --plain --size 9x8 --p1 human --p2 human --names A,B --first-column 0";
    let (code, stdout, _) = run(game, "9\n8\n7\n8\n7\n8\n7\n8\n");
    assert_eq!(code, 0);
    assert!(stdout.contains("0 to 8") && stdout.contains("A wins"), "{stdout}");
}
