//! `boardgames analyze`, through the real binary.

use crate::run::{assert_refused, json, text};
use serde_json::Value;

fn field<'a>(analysis: &'a Value, name: &str) -> Vec<&'a Value> {
    analysis["moves"].as_array().unwrap().iter().map(|entry| &entry[name]).collect()
}

#[test]
fn only_the_centre_holds_against_a_corner() {
    let analysis = json("analyze tictactoe --moves 1");
    assert_eq!(analysis["best"], "5");
    assert_eq!(field(&analysis, "move"), ["2", "3", "4", "5", "6", "7", "8", "9"]);
    let results = ["loss", "loss", "loss", "draw", "loss", "loss", "loss", "loss"];
    assert_eq!(field(&analysis, "result"), results);
}

#[test]
fn the_table_marks_the_best_move() {
    let table = "  move  value for the side to move
* 3     win at once
  6     draw
  8     loss in 2 plies
best: 3
";
    assert_eq!(text("analyze tictactoe --board XX./OO./X.O"), table);
}

#[test]
fn a_win_in_one_is_proven() {
    for (game, moves, best) in [("connect4", "414141", "4"), ("tictactoe", "1,4,2,5", "3")] {
        let analysis = json(&format!("analyze {game} --moves {moves} --nodes 20000"));
        assert_eq!(analysis["best"], best);
        let moves = analysis["moves"].as_array().unwrap();
        assert_eq!(moves.iter().find(|entry| entry["move"] == best).unwrap()["result"], "win");
    }
}

#[test]
fn an_estimate_has_no_result_and_repeats() {
    let analysis = json("analyze morris --nodes 5000");
    assert_eq!(field(&analysis, "result"), [&Value::Null; 24]);
    assert!(field(&analysis, "estimate").iter().all(|estimate| estimate.is_i64()));
    assert_eq!(analysis, json("analyze morris --nodes 5000"));
}

#[test]
fn bad_input_is_named() {
    assert_refused("analyze tictactoe --moves 1,4,2,5,3", "the game is over");
    assert_refused("analyze connect4 --moves 8", "not a column");
    assert_refused("analyze morris --nodes 1 --move-ms 1", "cannot be used with");
}
