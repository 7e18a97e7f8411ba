//! `boardgames analyze`, through the real binary.

use assert_cmd::assert::Assert;
use assert_cmd::cargo::cargo_bin_cmd;
use serde_json::{Value, json};

fn analyze(args: &[&str]) -> Assert {
    let home = tempfile::tempdir().unwrap();
    cargo_bin_cmd!("boardgames")
        .env("BOARDGAMES_HOME", home.path())
        .arg("analyze")
        .args(args)
        .assert()
}

fn json_of(args: &[&str]) -> Value {
    let run = analyze(&[args, &["--json"]].concat()).success().stderr("");
    serde_json::from_slice(&run.get_output().stdout).unwrap()
}

fn field<'a>(analysis: &'a Value, name: &str) -> Vec<&'a Value> {
    analysis["moves"].as_array().unwrap().iter().map(|entry| &entry[name]).collect()
}

#[test]
fn only_the_centre_holds_against_a_corner() {
    let analysis = json_of(&["tictactoe", "--moves", "1"]);
    assert_eq!(analysis["best"], "5");
    assert_eq!(field(&analysis, "move"), ["2", "3", "4", "5", "6", "7", "8", "9"]);
    let results = ["loss", "loss", "loss", "draw", "loss", "loss", "loss", "loss"];
    assert_eq!(field(&analysis, "result"), results);
}

#[test]
fn the_table_marks_the_best_move() {
    analyze(&["tictactoe", "--board", "XX./OO./X.O"]).success().stdout(
        "  move  value for the side to move
* 3     win at once
  6     draw
  8     loss in 2 plies
best: 3
",
    );
}

#[test]
fn a_win_in_one_is_proven() {
    for (game, moves, best) in [("connect4", "414141", "4"), ("tictactoe", "1 4 2 5", "3")] {
        let analysis = json_of(&[game, "--moves", moves, "--nodes", "20000"]);
        assert_eq!(analysis["best"], best);
        let moves = analysis["moves"].as_array().unwrap();
        assert_eq!(moves.iter().find(|entry| entry["move"] == best).unwrap()["result"], "win");
    }
}

#[test]
fn an_estimate_has_no_result_and_repeats() {
    let args = ["morris", "--nodes", "5000"];
    let analysis = json_of(&args);
    assert_eq!(field(&analysis, "result"), [&json!(null); 24]);
    assert!(field(&analysis, "estimate").iter().all(|estimate| estimate.is_i64()));
    assert_eq!(analysis, json_of(&args));
}

#[test]
fn bad_input_is_named() {
    for (args, cause) in [
        (&["tictactoe", "--moves", "1 4 2 5 3"][..], "the game is over"),
        (&["connect4", "--moves", "8"], "not a column"),
        (&["morris", "--nodes", "1", "--move-ms", "1"], "cannot be used with"),
    ] {
        let run = analyze(args).code(2);
        let stderr = String::from_utf8_lossy(&run.get_output().stderr);
        assert!(stderr.contains(cause), "{stderr}");
    }
}
