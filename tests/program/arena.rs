//! `boardgames arena`, through the real binary.

use std::fs;
use std::path::Path;

use crate::run::{assert_refused, json, run, text};
use boardgames_core::{Game, GameId, Outcome, with_game};
use boardgames_session::Catalogue;
use serde_json::{Value, json};

/// A report without its times, which alone may differ from run to run.
fn untimed(mut report: Value) -> Value {
    for player in report["players"].as_array_mut().unwrap() {
        player.as_object_mut().unwrap().retain(|name, _| !name.ends_with("_ms"));
    }
    report
}

fn results(of: &Value) -> [u64; 3] {
    ["wins", "draws", "losses"].map(|name| of[name].as_u64().unwrap())
}

/// Saves `contents` as a file of `folder`, and gives its path as one word of a command line.
fn save(folder: &Path, name: &str, contents: impl ToString) -> String {
    fs::write(folder.join(name), contents.to_string()).unwrap();
    format!("'{}'", folder.join(name).display())
}

#[test]
fn every_game_reports_the_documented_fields() {
    for &id in GameId::ALL {
        let solo = with_game!(id, G => G::seats(&Default::default()).len() == 1);
        let report = json(&format!("arena {id} random random --games 6 --max-moves 300"));
        assert_eq!(report["games"], 6, "{id}");
        let [one, other] = [0, 1].map(|place| &report["players"][place]);
        for player in [one, other] {
            assert_eq!(player["name"], "random");
            assert_eq!(results(player).iter().sum::<u64>(), 6, "{id}");
            assert_eq!(results(&player["as_first"]).iter().sum::<u64>(), if solo { 6 } else { 3 });
            let number = |name: &str| player[name].as_f64().unwrap();
            assert!(number("mean_moves") >= 1.0 && number("max_move_ms") >= number("mean_move_ms"));
            assert_eq!(player["mean_score"].is_f64(), solo, "{id}");
        }
        if solo {
            assert_eq!(one["scores"], other["scores"], "{id}: the seeds are the same");
        } else {
            assert_eq!((&one["wins"], &one["losses"]), (&other["losses"], &other["wins"]));
        }
    }
}

#[test]
fn one_battleships_player_shoots_alone() {
    let player = &json("arena battleships random --games 200")["players"][0];
    // The last of 17 cells among 100 is expected at shot 17 * 101 / 18.
    assert!((player["mean_moves"].as_f64().unwrap() - 95.39).abs() < 1.5, "{player}");
    assert_eq!(results(player), [200, 0, 0]);
    assert!(text("arena battleships hunt --games 20").contains("moves of hunt\n"));
}

#[test]
fn threads_and_shards_change_nothing() {
    let folder = tempfile::tempdir().unwrap();
    for run in [
        "connect4 mcts medium easy --games 21 --nodes 500 --opening 3 --seed 5",
        "2048 random --games 50 --seed 5",
        "greed random easy random --games 20 --size 9x9",
        "tictactoe best easy blocker --games 201 --gauntlet",
        "battleships hunt parity --games 2 --salvo",
    ] {
        let whole = untimed(json(&format!("arena {run} --threads 1")));
        assert_eq!(untimed(json(&format!("arena {run} --threads 2"))), whole, "{run}");
        let shards = [3, 1, 2].map(|index| {
            let report = json(&format!("arena {run} --shard {index}/3"));
            save(folder.path(), &format!("{index}.json"), report)
        });
        assert_eq!(untimed(json(&format!("arena merge {}", shards.join(" ")))), whole, "{run}");
    }
}

#[test]
fn another_seed_gives_other_games() {
    let scores =
        |seed| json(&format!("arena 2048 random --seed {seed}"))["players"][0]["scores"].take();
    assert_ne!(scores(1), scores(2));
}

#[test]
fn shards_that_do_not_make_one_run_are_refused() {
    let folder = tempfile::tempdir().unwrap();
    let report = |args: &str| json(&format!("arena {args}"));
    let first = save(folder.path(), "first", report("morris random easy --games 4 --shard 1/2"));
    let refuse = |second: &dyn ToString, cause| {
        let second = save(folder.path(), "second", second.to_string());
        assert_refused(&format!("arena merge {first} {second}"), cause);
    };
    for (args, cause) in [
        ("morris random easy --games 4 --shard 1/2", "overlaps the others in shard 1/2"),
        ("morris random easy --games 4", "overlaps"),
        ("morris random easy --games 4 --shard 2/3", "number of shards is 3, not 2"),
        ("morris random easy --games 6 --shard 2/2", "games is 6, not 4"),
        ("morris easy random --games 4 --shard 2/2", "players"),
        ("connect4 random easy --games 4 --shard 2/2", "game"),
        ("morris random easy --games 4 --shard 2/2 --seed 1", "seed"),
        ("morris random easy --games 4 --shard 2/2 --flying", "rules"),
        ("morris random easy --games 4 --shard 2/2 --nodes 9", "effort"),
        ("morris random easy --games 4 --shard 2/2 --opening 1", "opening"),
        ("morris random easy --games 4 --shard 2/2 --gauntlet", "gauntlet"),
    ] {
        refuse(&report(args), cause);
    }
    let second = report("morris random easy --games 4 --shard 2/2");
    for (place, value, cause) in [
        ("/version", json!(2), "upgrade"),
        ("/players/0/wins", json!(u64::MAX), "do not add up"),
        ("/pairings/0/players/1", json!(7), "do not add up"),
        ("/shards/of", json!(0), "do not add up"),
        ("/fingerprints/0/0/1", json!(u64::MAX), "do not add up"),
        ("/fingerprints", json!([]), "do not add up"),
        ("/pairings/0/repeats/squares", json!(0), "do not add up"),
        ("/players", json!([]), "do not add up"),
        ("/plan", json!(null), "not what `arena --json` prints"),
    ] {
        let mut damaged = second.clone();
        *damaged.pointer_mut(place).unwrap() = value;
        refuse(&damaged, cause);
    }
    refuse(&"", "empty");
    refuse(&"morris: 4 games", "not what `arena --json` prints");
    assert_refused(&format!("arena merge {first}"), "shard 2/2 is missing");
    assert_eq!(json(&format!("arena merge {first} --partial"))["games"], 2);
}

#[test]
fn a_shard_with_a_renamed_measure_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let shard = |index| json(&format!("arena snake random --games 2 --shard {index}/2"));
    let mut second = shard(2);
    second["players"][0]["measures"][0]["name"] = json!("stpes");
    let (first, second) = (save(folder.path(), "1", shard(1)), save(folder.path(), "2", second));
    assert_refused(&format!("arena merge {first} {second}"), "stpes");
}

#[cfg(unix)]
#[test]
fn reports_are_merged_from_a_stream_however_it_was_saved() {
    let shard = |index| json(&format!("arena ttt random easy --games 9 --shard {index}/2"));
    let saved = format!("\u{feff}{:#}\n\n{}\n", shard(1), shard(2)).replace('\n', "\r\n");
    let (code, table, _) = run("arena merge -", &saved);
    assert!(code == 0 && table.starts_with("tictactoe: 9 games, seed 0"), "{table}");
    let (code, table, _) = run("arena merge -", &json!([shard(1), shard(2)]).to_string());
    assert!(code == 0 && table.starts_with("tictactoe: 9 games, seed 0"), "{table}");
    assert!(run("arena merge -", "[]").2.contains("it is empty"));
}

#[test]
fn a_report_of_version_1_is_read() {
    let fixture = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/arena-1.json");
    let stored: Value = serde_json::from_str(&fs::read_to_string(fixture).unwrap()).unwrap();
    let read = json(&format!("arena merge '{fixture}'"));
    assert_eq!(results(&read["players"][0]), results(&stored["players"][0]));
    assert_eq!(read["players"][0]["elo"], stored["players"][0]["elo"]);
    assert_eq!(read["players"][0]["elo_interval"], stored["players"][0]["elo_interval"]);
    assert_eq!(read["distinct_games"], Value::Null);
}

#[test]
fn stored_shards_keep_their_repeats_and_differences() {
    let fixture = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/arena-1-shards.jsonl");
    let read = json(&format!("arena merge '{fixture}'"));
    assert_eq!((&read["total_games"], &read["distinct_games"]), (&json!(24), &json!(23)));
    let mean = |place: usize| read["players"][place]["mean_score"].as_f64().unwrap();
    assert!((read["differences"][0]["mean"].as_f64().unwrap() - (mean(0) - mean(1))).abs() < 1e-9);
}

#[test]
fn seeds_make_games_distinct_only_where_there_is_chance() {
    let distinct = |args| json(&format!("arena {args} --games 40"))["distinct_games"].take();
    assert_eq!(distinct("2048 random"), 40);
    assert_eq!(distinct("battleships heatmap"), 40);
    // The one empty cell leaves one game, whatever the seed.
    assert_eq!(distinct("tictactoe random random --board XOX/XOO/OX."), 1);
}

#[test]
fn a_gauntlet_plays_only_the_first_players_matches() {
    let report = json("arena tictactoe minimax random easy blocker --games 10 --gauntlet");
    let pairings = report["pairings"].as_array().unwrap();
    let players: Vec<_> = pairings.iter().map(|pairing| &pairing["players"]).collect();
    assert_eq!(
        (json!(players), &report["total_games"]),
        (json!([[0, 1], [0, 2], [0, 3]]), &json!(30))
    );
}

#[test]
fn a_sequential_test_stops_when_it_has_decided() {
    for (args, accepted) in [
        ("medium random --sprt 0,50 --games 5000", json!("H1")),
        ("random medium --sprt -10,10 --games 5000", json!("H0")),
        ("random random --sprt '[0, 0.5]' --games 30", Value::Null),
    ] {
        let report = json(&format!("arena tictactoe {args}"));
        assert_eq!(
            (&report["sprt"]["accepted"], &report["interrupted"]),
            (&accepted, &json!(false))
        );
        assert_eq!(report["sprt"]["llr"].as_f64().unwrap().abs() < 2.944, accepted.is_null());
        assert!(report["games"].as_u64().unwrap() < 1000);
    }
    let table = text("arena tictactoe medium random --sprt 0,50 --games 5000");
    assert!(table.contains("H1 accepted: medium is above +0 Elo"), "{table}");
}

#[test]
fn a_round_robin_plays_every_pair() {
    let report = json("arena tictactoe minimax random newell-simon --games 10");
    assert_eq!((&report["games"], &report["total_games"]), (&json!(10), &json!(30)));
    let pairings = report["pairings"].as_array().unwrap();
    let players: Vec<_> = pairings.iter().map(|pairing| &pairing["players"]).collect();
    assert_eq!(json!(players), json!([[0, 1], [0, 2], [1, 2]]));
    assert_eq!(results(&pairings[1]), [0, 10, 0]);
    assert!(report["players"][1]["elo"].as_f64().unwrap() < 0.0);
}

#[test]
fn a_game_that_reaches_the_limit_is_a_draw() {
    let player = &json("arena morris random random --games 4 --max-moves 6")["players"][0];
    assert_eq!(results(player), [0, 4, 0]);
    assert_eq!((&player["unfinished"], &player["mean_moves"]), (&json!(4), &json!(3.0)));
}

#[test]
fn records_replay_and_a_pair_shares_its_opening() {
    let folder = tempfile::tempdir().unwrap();
    let records = folder.path().join("new");
    let run = "arena tictactoe minimax random --games 6 --opening 3";
    let report = json(&format!("{run} --records '{}'", records.display()));
    let mut wins = 0;
    let openings = [1, 2, 3, 4, 5, 6].map(|number| {
        let path = records.join(format!("tictactoe-1v2-{number}.txt"));
        let record = boardgames_host::records::read(&path, &Catalogue::default()).unwrap();
        let seat = record.details.p1_seat;
        assert_eq!(seat.index(), (number - 1) % 2);
        assert_eq!(record.details.seats[seat.index()].name, "minimax");
        let game = record.replay().unwrap().game;
        wins += u64::from(game.status().outcome().unwrap() == Outcome::win_for(seat));
        Vec::from_iter(game.history().take(3).map(|(seat, word)| (seat, word.to_owned())))
    });
    assert_eq!(report["players"][0]["wins"], wins);
    assert!(openings.chunks(2).all(|pair| pair[0] == pair[1]) && openings[0] != openings[2]);
}

#[cfg(unix)]
#[test]
fn ctrl_c_prints_the_results_so_far() {
    use std::process::Stdio;
    use std::time::{Duration, Instant};

    use rustix::process::{Pid, Signal, kill_process};

    let folder = tempfile::tempdir().unwrap();
    let run = "arena tictactoe random random --games 100000000 --threads 1 --json";
    let mut command =
        crate::run::command(&format!("{run} --records '{}'", folder.path().display()));
    let child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let files = || fs::read_dir(folder.path()).unwrap().count();
    let started = Instant::now();
    while files() < 3 && started.elapsed() < Duration::from_secs(30) {
        std::thread::sleep(Duration::from_millis(5));
    }
    kill_process(Pid::from_child(&child), Signal::INT).unwrap();

    let output = child.wait_with_output().unwrap();
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!((&report["interrupted"], &report["games"]), (&json!(true), &json!(files())));
    assert_eq!(output.status.code(), Some(1));
    let saved = save(folder.path(), "report", report);
    assert_refused(&format!("arena merge {saved}"), "interrupted");
}

#[test]
fn bad_usage_is_named() {
    for (args, cause) in [
        ("connect4 nobody random", "no computer player \"nobody\""),
        ("connect4 human random", "no computer player \"human\""),
        ("connect4 random", "name another player"),
        ("conect4 random random", "did you mean connect4"),
        ("connect4 random random --games 0", "from 1 to"),
        ("connect4 random random --threads 0", "--threads"),
        ("connect4 random random --shard 0/2", "I from 1 to N"),
        ("connect4 random random --shard 3/2", "I from 1 to N"),
        ("connect4 random random --shard 1/2 --learn", "cannot be split"),
        ("connect4 random random --sprt 5", "such as 0,10"),
        ("connect4 random random --sprt 5,5", "ELO0 below ELO1"),
        ("connect4 random random --sprt 0,nan", "ELO0 below ELO1"),
        ("connect4 random random --sprt 0,5 --shard 1/2", "cannot be split"),
        ("connect4 random random easy --sprt 0,5", "exactly two players"),
        ("2048 random random --sprt 0,5", "two-player game"),
        ("connect4 random random --flying", "no option \"flying\""),
        ("tictactoe random random --opening 9", "use a shorter one"),
        ("tictactoe random random --board XXX/OO./...", "over before its first move"),
        ("2048 random --goal 3", "cannot be the goal"),
        ("2048 random --records Cargo.toml", "cannot write records"),
        ("merge no-such-file", "no-such-file"),
    ] {
        assert_refused(&format!("arena {args}"), cause);
    }
}
