//! The numbered levels, the rating and `adaptive`, through the real binary.

use std::fs;

use boardgames_core::GameId;
use boardgames_core::ladder::Level;
use boardgames_core::runtime::GameKind;
use serde_json::{Value, json};

use crate::play::Home;
use crate::run::{assert_refused, json, run, text};

const ADAPTIVE: &str = "connect4 --p1 human --p2 adaptive --names Ann --first p1 --seed 3";

/// Enough moves to finish any game of Connect Four, badly.
fn whole_game() -> String {
    "0\n1\n2\n3\n4\n5\n6\n".repeat(21)
}

fn rating(home: &Home) -> Value {
    home.json("stats")["ratings"][0].clone()
}

#[test]
fn a_rating_survives_restarts_and_sets_the_next_level() {
    let home = Home::new();
    let out = home.says(ADAPTIVE, &whole_game(), &["Computer (level 7) wins", "Rating: "]);
    let first = rating(&home);
    let change = first["curve"][1].as_i64().unwrap() - first["curve"][0].as_i64().unwrap();
    let (value, level) = (&first["rating"], first["level"].as_u64().unwrap());
    assert!(change < 0 && level < 7, "{first}");
    assert!(out.contains(&format!("Rating: {value} ({change}), about level {level}")), "{out}");
    home.says(
        "",
        "scores\n",
        &[&format!("Connect Four: Ann, rating {value}, about level {level}")],
    );

    // The cache is made again from the log, and the game is saved with the level that was picked.
    fs::remove_file(home.path("scores/bests.json")).unwrap();
    let opponent = format!("Computer (level {level})");
    home.says(&format!("{ADAPTIVE} --record game.txt"), "0\n", &[&opponent]);
    let record = fs::read_to_string(home.path("game.txt")).unwrap();
    assert!(record.contains(&format!("level:{level}")) && !record.contains("adaptive"), "{record}");

    // A resumed match goes on adapting.
    let out = home.says("--resume", &(whole_game() + "again\n0\n"), &[&opponent, "Rating: "]);
    let second = rating(&home);
    assert_eq!((&second["games"], &second["curve"][1]), (&json!(2), value));
    assert_ne!(second["level"], level);
    let next = out.rsplit("Rating: ").next().unwrap();
    assert!(next.contains(&format!("Computer (level {}): ", second["level"])), "{next}");

    home.says(&ADAPTIVE.replace("Ann", "Bob"), "0\n", &["Computer (level 7)"]);
}

#[test]
fn help_leaves_the_rating_alone_and_an_undone_end_counts_once() {
    let home = Home::new();
    let board = "--board ......./......./......./......./......./OX.....";
    for (flags, typed) in [("", "0\nundo\n"), ("--moves 44", ""), (board, "")] {
        home.says(
            &format!("{ADAPTIVE} {flags}"),
            &(typed.to_owned() + &whole_game()),
            &["Not rated"],
        );
    }
    assert_eq!(rating(&home), Value::Null);
    home.says(ADAPTIVE, &[whole_game(), whole_game()].join("undo\n"), &["Rating: ", "Not rated"]);
    assert_eq!(rating(&home)["games"], 1);
}

#[test]
fn the_set_up_and_the_settings_take_a_level() {
    let home = Home::new();
    let asked =
        ["level:1 to level:20 (easy = ", "best = 20", "level:1..20", "Choose one of", "(level 3)"];
    home.says("morris", "\n\nlevel:21\nLevel 3\np2\n", &asked);
    home.write("settings.toml", "[opponents]\nconnect4 = \"adaptive\"\nmorris = \"level:2\"\n");
    home.says("connect4", "3\n3\n", &["(level 7)"]);
    home.says("morris", "d2\nd6\nf4\n", &["(level 2)"]);
}

#[test]
fn a_level_that_does_not_exist_is_refused() {
    for (line, cause) in [
        ("connect4 --p2 level:0", "level:1 to level:20"),
        ("arena morris level:21 easy", "level:1 to level:20"),
        ("engine morris --player level:x", "level:1 to level:20"),
        ("tictactoe --p2 level:3", "tictactoe has no numbered levels"),
        ("tictactoe --p2 adaptive", "tictactoe has no numbered levels"),
        ("train ladder snake", "snake has no numbered levels"),
        ("arena connect4 adaptive easy", "only against a person"),
        ("engine connect4 --player adaptive", "only against a person"),
        ("connect4 --p1 best --p2 adaptive", "let one play the other side"),
    ] {
        assert_refused(line, cause);
    }
    assert_eq!(run("engine morris --player level:4", "").0, 0);
}

/// The lower levels are quick enough to be measured again.
#[test]
fn the_ratings_are_what_the_arena_measures() {
    for kind in [GameId::Connect4, GameId::Morris].map(GameKind::from) {
        let ladder = kind.ladder().unwrap();
        let steps = [2, 5].map(|number| (format!("level:{number}"), number - 1));
        let steps = steps.map(|(name, below)| (name, below, ladder.steps[usize::from(below) - 1]));
        let (easy, rival, results) = ladder.named[0];
        for (name, rival, results) in steps.into_iter().chain([(easy.into(), rival, results)]) {
            let report =
                json(&format!("arena {kind} {name} level:{rival} --games 400 --seed 1717"));
            let measured = ["wins", "draws", "losses"].map(|it| report["pairings"][0][it].clone());
            assert_eq!(measured, results, "{kind} {name}");
        }
        let ratings: Vec<_> = Level::all().map(|level| ladder.rating(level)).collect();
        assert!(ratings.is_sorted(), "{ratings:?}");
    }
}

#[test]
fn train_prints_each_match_and_the_settings() {
    let printed = text("train ladder connect4 --games 2");
    assert!(printed.starts_with("50 against 0: "), "{printed}");
    let fitted: [u16; 19] = serde_json::from_str(printed.rsplit(": ").next().unwrap()).unwrap();
    assert!(fitted.is_sorted() && fitted[0] < fitted[18], "{printed}");
}
