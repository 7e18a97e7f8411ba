//! Every finished game is kept, and the history, the saves and the scores can be gone through.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use crate::play::{Home, Run, TWO};

const WIN: &str = "1\n4\n2\n5\n3\n";
const LOSS: &str = "1\n4\n2\n5\n9\n6\n";
const DRAW: &str = "1\n2\n3\n5\n4\n6\n8\n7\n9\n";
const INDEX: &str = "history/index-1.tsv";
const CONNECT4: &str = include_str!("../fixtures/records/connect4.txt");
const SNAKE: &str = include_str!("../fixtures/records/snake.txt");

fn play(home: &Home, typed: &str) {
    home.says(&format!("tictactoe {TWO} --seed 1"), typed, &[]);
}

/// One field of every game in the history.
fn listed(home: &Home, field: &str) -> Vec<String> {
    let games = home.json("history");
    games.as_array().unwrap().iter().map(|game| game[field].as_str().unwrap().into()).collect()
}

fn board(home: &Home, record: &str) -> Value {
    home.json(&format!("replay {}", shlex::try_quote(record).unwrap()))["board"].take()
}

/// A win, a loss and a draw at tic-tac-toe, and before them games of Connect Four and Snake.
fn five_games() -> Home {
    let home = Home::new();
    home.write("records/connect4.txt", &CONNECT4.replace("2026-12-20", "2020-06-15"));
    home.write("records/snake.txt", &SNAKE.replace("2026-12-20", "2019-06-15"));
    [WIN, LOSS, DRAW].iter().for_each(|moves| play(&home, moves));
    home
}

#[test]
fn every_game_is_listed_newest_first_with_a_record_that_replays() {
    assert_eq!(Home::new().json("history"), json!([]));
    let home = five_games();
    assert_eq!(listed(&home, "result"), ["draw", "loss", "win", "win", "loss"]);
    let boards: Vec<_> = listed(&home, "file")[..3].iter().map(|it| board(&home, it)).collect();
    assert_eq!(boards, ["XOX/XOO/OXX", "XX./OOO/..X", "XXX/OO./..."]);
    let [game] = &home.json("history Connect-Four").as_array().unwrap().clone()[..] else {
        panic!()
    };
    let fields = json!([game["date"], game["player"], game["opponent"]]);
    assert_eq!(fields, json!(["2020-06-15T18:30:00Z", "Ann", "random"]));
    home.says("history", "", &["Ann - Bob, draw\t", "Connect Four: Ann - random, win\t"]);
    assert_eq!(home.run("history conect4", "").code, 2);
}

#[test]
fn equal_games_are_two_and_a_game_that_ends_again_is_one() {
    let home = Home::new();
    play(&home, &format!("{WIN}undo\n3\nundo\n"));
    assert_eq!(listed(&home, "result"), ["win"]);
    home.says("--resume", "9\n6\n", &["Bob wins"]);
    assert_eq!(listed(&home, "result"), ["loss"]);
    play(&home, WIN);
    play(&home, WIN);
    assert_eq!(listed(&home, "result"), ["win", "win", "loss"]);
}

#[test]
fn a_copy_of_a_save_is_a_game_of_its_own() {
    let home = Home::new();
    play(&home, "1\n4\n2\n5\n");
    fs::copy(home.path("saves/tictactoe-1.txt"), home.path("saves/tictactoe-2.txt")).unwrap();
    home.says("--resume", "3\n", &["Ann wins"]);
    home.says("--resume", "9\n6\n", &["Bob wins"]);
    assert_eq!(listed(&home, "result"), ["loss", "win"]);
}

#[test]
fn the_save_stays_until_the_game_is_in_the_history_once() {
    for folder in ["history", "records", "scores"] {
        let home = Home::new();
        home.write(folder, "a file in the folder's place");
        assert!(home.run(&format!("tictactoe {TWO}"), WIN).err.contains(folder));
        fs::remove_file(home.path(folder)).unwrap();
        home.says("--resume", "", &["Ann wins"]);
        assert_eq!((listed(&home, "result").len(), &home.json("stats")["games"]), (1, &json!(1)));
    }
}

#[test]
fn the_records_of_a_release_without_a_history_are_taken_in_once() {
    let home = Home::new();
    home.write("records/connect4.txt", CONNECT4);
    home.write("records/snake.txt", SNAKE);
    home.says(&format!("connect4 {TWO} --first-column 1"), "1\n2\n1\n2\n1\n2\n1\n", &["Ann wins"]);
    // That release plays again, over a record that was never listed.
    home.write("records/snake.txt", &SNAKE.replace("Ann", "Eve"));
    assert_eq!(listed(&home, "game").len(), 4);
    home.write("records/snake.txt", &SNAKE.replace("Ann", "Eve").replace('\n', "\r\n"));
    home.says("", "history eve\nhistory delete 1\n", &["Deleted", "Eve"]);
    fs::remove_file(home.path(INDEX)).unwrap();
    assert_eq!(listed(&home, "player"), ["Ann"; 3]);
}

#[test]
fn a_damaged_last_record_is_set_aside_and_not_written_over() {
    let home = Home::new();
    let damaged = "boardgames record 1\ngame: tictactoe\nmoves:\n1 1\n";
    home.write("records/tictactoe.txt", damaged);
    assert!(home.run(&format!("tictactoe {TWO}"), WIN).err.contains("tictactoe.txt.damaged-1"));
    assert_eq!(fs::read_to_string(home.path("records/tictactoe.txt.damaged-1")).unwrap(), damaged);
    assert_eq!(listed(&home, "result"), ["win"]);
}

#[test]
fn a_damaged_index_changes_nothing_and_is_mended() {
    let home = five_games();
    let (games, index) = (home.json("history"), fs::read_to_string(home.path(INDEX)).unwrap());
    let cut = (0..index.len()).step_by(37).map(|length| index[..length].to_owned());
    for damaged in cut.chain([index.replace("first", "second"), "\0\u{fffd}\n".into()]) {
        home.write(INDEX, &damaged);
        assert_eq!(home.json("history"), games, "{damaged}");
    }
    assert_eq!(fs::read_to_string(home.path(INDEX)).unwrap().lines().count(), 5);
}

#[test]
fn records_can_be_added_and_removed_by_hand() {
    let home = five_games();
    fs::remove_file(&listed(&home, "file")[0]).unwrap();
    home.write("history/From Eve.TXT", &CONNECT4.replace("Ann", "Eve").replace("2026", "2001"));
    assert_eq!(listed(&home, "player"), ["Ann", "Ann", "Ann", "Ann", "Eve"]);
    fs::remove_file(home.path("history/From Eve.TXT")).unwrap();
    assert_eq!(listed(&home, "player").len(), 4);
    home.write("history/From Eve.TXT", &SNAKE.replace("2026", "2001"));
    assert_eq!(listed(&home, "game")[4], "snake");

    home.write("history/notes.txt", "milk");
    home.write("history/begun.txt", "boardgames record 1\ngame: tictactoe\nmoves: 5\n");
    let Run { code, out, err } = home.run("history", "");
    assert_eq!((code, out.lines().count()), (0, 5));
    assert!(
        err.contains("notes.txt") && err.contains("begun.txt: this game is not finished"),
        "{err}"
    );
}

#[test]
fn copies_that_play_and_list_at_once_lose_nothing() {
    let home = Home::new();
    home.write("records/snake.txt", SNAKE);
    std::thread::scope(|scope| {
        for _ in 0..3 {
            scope.spawn(|| home.says("tictactoe --p1 easy --p2 easy", &"again\n".repeat(19), &[]));
        }
        (0..10).for_each(|_| drop(home.json("history")));
    });
    assert_eq!(listed(&home, "file").len(), 61);
}

#[test]
fn the_first_version_of_the_history_opens() {
    let (home, fixture) =
        (Home::new(), Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures"));
    for folder in ["history", "history/taken", "records", "saves"] {
        fs::create_dir(home.path(folder)).unwrap();
        let files = fs::read_dir(fixture.join("history-home").join(folder)).unwrap().flatten();
        for file in files.filter(|file| file.path().is_file()) {
            fs::copy(file.path(), home.path(folder).join(file.file_name())).unwrap();
        }
    }
    // The game of Snake in records/ was deleted from the history, and the save has ended once.
    let index = fs::read(home.path(INDEX)).unwrap();
    assert_eq!(listed(&home, "game"), ["tictactoe", "connect4"]);
    assert_eq!(fs::read(home.path(INDEX)).unwrap(), index, "the index was not understood");
    home.says("--resume", "9\n6\n", &["Bob wins"]);
    let mut results = listed(&home, "result");
    results.sort();
    assert_eq!(results, ["loss", "win"]);
}

#[test]
fn line_mode_filters_by_game_opponent_result_and_date() {
    let home = five_games();
    for (language, typed, count) in [
        ("en", "history", 5),
        ("en", "History Tic Tac Toe", 3),
        ("en", "history won bob", 1),
        ("en", "history 2020-06 random connect4", 1),
        ("en", "history 2019", 1),
        ("en", "history snake draw", 0),
        ("en", "scores 1", 3),
        ("ru", "история наугад победа", 1),
        ("ru", "история змейка", 1),
    ] {
        let out = home.says(&format!("--lang {language}"), &format!("{typed}\n"), &[]);
        assert_eq!(out.matches(": Ann").count(), count, "{out}");
    }
    home.says("", "history zed\nhistory 2020-13\n", &["\"zed\" is no game", "\"2020-13\" is no"]);
    home.says("", "scores\nscores 9\n", &["won 1, drawn 1, lost 1", "Trend", "1 to 1"]);
}

#[test]
fn line_mode_pages_replays_reviews_and_deletes_by_number() {
    let home = five_games();
    let typed = "history delete 1\nhistory\nhistory delete 1\nhistory delete 1\nhistory delete 2.\n\
        history delete 0\nhistory delete 6\n";
    let said = ["history first", "Deleted", "draw", "been deleted", "loss", "1 to 5", "1 to 5"];
    home.says("", typed, &said);
    assert_eq!(listed(&home, "result"), ["win", "win", "loss"]);
    home.says("", "history replay 2\n", &["Connect Four", "Computer"]);
    home.says("", "history review 1\n", &["Tic-tac-toe", "Bob"]);
    home.says("tictactoe --p1 easy --p2 easy", &"again\n".repeat(19), &[]);
    let said = [" 20. ", "other 3", " 21. ", " 23. 2019", "no more"];
    home.says("", "history\nhistory more\nhistory more\n", &said);
}

#[test]
fn an_export_replaces_nothing_but_a_record() {
    let home = five_games();
    home.write("notes.txt", "milk");
    let (older, export) = (listed(&home, "file").remove(1), "history export 1");
    let typed = format!("{export} notes.txt\n{export} {older}\n{export} \"my game.txt\"\n");
    home.says("", &typed, &["not a record", "its own games", "Written to", "my game.txt"]);
    assert_eq!(fs::read_to_string(home.path("notes.txt")).unwrap(), "milk");
    assert_eq!(board(&home, &older), "XX./OOO/..X");
    assert_eq!(board(&home, "my game.txt"), "XOX/XOO/OXX");
    home.says("", &"history export 4 out/\n".repeat(2), &["connect4-2020-06-1", "-2.txt"]);
    assert_eq!(fs::read_dir(home.path("out")).unwrap().count(), 2);
}

#[test]
fn every_save_is_told_apart_and_can_be_continued_or_deleted() {
    let home = Home::new();
    ["1\n4\n2\n5\n", "5\n1\n9\n", "5\n1\n", "5\n"].iter().for_each(|moves| play(&home, moves));
    let typed = "saves delete 1\nsaves\nsaves delete 2\nsaves continue 2\nsaves continue 4\n3\n";
    let said = [
        "all 4",
        "saves first",
        "1 move\n",
        "4 moves",
        "Deleted",
        "2 moves",
        "deleted",
        "Ann wins",
    ];
    home.says("", typed, &said);
    home.says("--lang ru", "сохранения\n", &["1 ход\n", "2. ", "3 хода\nВведите"]);

    // The number of a save whose name has gone to another game deletes nothing.
    let typed = "saves\nsaves continue 1\n1\nback\nsaves delete 1\nsaves\n";
    home.says("", typed, &["since it was listed", "2 moves", "3 moves"]);
}
