//! `review` of a game that is given by its moves, and the lines in its JSON.

use serde_json::{Value, json};

use crate::play::Home;
use crate::run::{assert_refused, json, text};

fn words(line: &Value) -> String {
    line.as_array().unwrap().iter().map(|word| word.as_str().unwrap()).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_pasted_morris_game_is_reviewed_by_one_command() {
    let command = "review morris --moves '1. d2 f4 2. d6 b4 3. g1 g4 4. a7 e4xd2 *' --nodes 50000";
    let review = json(command);
    let mistakes = review["mistakes"].as_array().unwrap();
    let allowed = mistakes.iter().find(|mistake| mistake["move"] == "a7").unwrap();
    assert_eq!((&allowed["motif"], &allowed["best"]), (&json!("allowed-mill"), &json!("e4")));
    assert_eq!(allowed["cells"].as_array().unwrap().len(), 3);
    for line in ["line", "best_line"] {
        json(&format!("show morris --moves 'd2 f4 d6 b4 g1 g4 {}'", words(&allowed[line])));
    }
    assert!(review["accuracy"][0].as_f64().unwrap() < 100.0);
    assert!(text(&format!("{command} --lang en")).contains("This allowed a mill: e4x"));
    assert!(text(&format!("{command} --lang ru")).contains("соперник строит мельницу: e4x"));
}

#[test]
fn columns_are_printed_as_they_were_read() {
    let review = |flags| text(&format!("review connect4 --nodes 2000 --lang en {flags}"));
    assert!(review("--moves 14141424").contains("win in column 1"));
    assert!(review("--moves 03030313 --first-column 0").contains("win in column 0"));
}

#[test]
fn a_file_goes_before_a_game_of_its_name() {
    let home = Home::new();
    home.write("morris", "boardgames record 1\ngame: tictactoe\nmoves: 1 4 2 5 9 6\n");
    let review = home.json("review morris");
    let last = review["mistakes"].as_array().unwrap().last().unwrap();
    assert_eq!((&last["motif"], &last["severity"]), (&json!("missed-win"), &json!("blunder")));
    assert_eq!((&last["line"], &last["best_line"]), (&json!(["9", "6"]), &json!(["3"])));
}

#[test]
fn a_review_that_cannot_start_says_why() {
    assert_refused("review morris", "--moves");
    assert_refused("review moris --moves d2", "morris");
    assert_refused("review morris --moves 'd2 d2'", "move 2");
    assert_refused("review Cargo.toml --moves d2", "leave out --moves");
    assert_refused("review --flying", "rule options go with --moves");
}

#[test]
fn an_analysis_gives_its_line() {
    let line = words(&json("analyze connect4 --moves 4455")["line"]);
    assert_eq!(json(&format!("show connect4 --moves '4 4 5 5 {line}'"))["outcome"], "first");
    let shots = json("analyze battleships --size 5x5 --fleet 3");
    assert_eq!(shots["line"], json!([shots["best"]]));
}
