//! Play through pipes: line mode, saves, records and the coach.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::Duration;

use boardgames_core::{Chance, Game, GameId, with_game};
use serde_json::Value;
use tempfile::TempDir;

pub const TWO: &str = "--p1 human --p2 human --first p1 --names Ann,Bob";

/// One player's machine, which is also the working directory.
pub struct Home(TempDir);

pub struct Run {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl Home {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_boardgames"));
        command.args(shlex::split(line).unwrap()).current_dir(self.0.path());
        command
            .env("BOARDGAMES_HOME", self.0.path())
            .env("LC_ALL", "C.UTF-8")
            .env_remove("LANGUAGE");
        command
    }

    pub fn run(&self, line: &str, typed: &str) -> Run {
        let output =
            assert_cmd::Command::from_std(self.command(line)).write_stdin(typed).output().unwrap();
        let [out, err] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Run { code: output.status.code().unwrap(), out, err }
    }

    /// Checks that a run succeeds and says each of `parts`, in order.
    #[track_caller]
    pub fn says(&self, line: &str, typed: &str, parts: &[&str]) -> String {
        let Run { code, out, err } = self.run(line, typed);
        assert_eq!((code, err.as_str()), (0, ""), "{line}");
        parts.iter().fold(out.as_str(), |rest, part| {
            rest.split_once(part).unwrap_or_else(|| panic!("no {part:?} in\n{out}")).1
        });
        out
    }

    pub fn json(&self, line: &str) -> Value {
        serde_json::from_str(&self.says(&format!("{line} --json"), "", &[])).unwrap()
    }

    pub fn path(&self, path: &str) -> PathBuf {
        self.0.path().join(path)
    }

    pub fn write(&self, path: &str, text: &str) {
        let path = self.path(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
}

#[test]
fn the_launcher_lists_corrects_plays_and_quits() {
    let typed =
        "help\nsnaek\nTic Tac Toe\n\nAnn\nhuman\nBob\np2\no\n1\n4\n2\n5\n3\nq\nquit\nhelp\n";
    let out = Home::new().says(
        "",
        typed,
        &[
            "pipes",
            "quit",
            "Did you mean snake?",
            "Bob (O)",
            "Bob wins",
            "Ann 0 : 1 Bob",
            "The games",
        ],
    );
    assert_eq!(out.matches("Type one of these").count(), 1);
}

#[test]
fn a_move_in_place_of_an_answer_skips_the_questions() {
    Home::new().says("--TicTacToe", "5\n", &["Player 1: 5", "Computer (medium): "]);
}

#[test]
fn wrong_lines_are_explained_and_cost_nothing() {
    let typed = "\u{feff}7\r\n\r\nä?\r\n 0 \r\n0\n0\n0\n0\n0\n0\nundo\n1\n";
    Home::new().says(
        &format!("connect4 {TWO}"),
        typed,
        &["0 to 6", "0 to 6", "Ann: 0", "column is full", "Bob: 1"],
    );
    Home::new().says(&format!("connect4 --first-column 1 {TWO}"), "0\n7\n", &["1 to 7", "Ann: 7"]);
}

#[test]
fn a_full_connect_four_board_makes_winners_of_both_and_counts_as_a_draw() {
    let line = format!("connect4 --board XOXOXO./XOXOXOX/OXOXOXO/OXOXOXO/XOXOXOX/XOXOXOX {TWO}");
    Home::new().says(&line, "6\n", &["Ann and Bob are both winners", "1 draw"]);
}

#[test]
fn a_mill_asks_which_stone_to_remove() {
    let typed = "a7\na1\nd7\nd1\ng7\nd7\nA1\n";
    Home::new().says(
        &format!("morris {TWO}"),
        typed,
        &["Remove a stone (", "other side's stones", "Ann: g7xa1"],
    );
}

#[test]
fn real_time_games_take_a_step_a_line() {
    let home = Home::new();
    home.says("snake --board 8x6:4,3:ll:0,0 --record snake.txt", "\nup\ntick\na\n", &[]);
    assert_eq!(home.json("replay snake.txt")["board"], "8x6:4,1:rd:0,0");
    home.says("tetris --queue OI --record tetris.txt", "left left\n\ndrop\n", &["[][]", "####"]);
    assert_eq!(home.json("replay tetris.txt")["board"], "..##....../..##......");
}

#[test]
fn every_games_record_replays_to_the_position_that_was_played() {
    for game in GameId::ALL {
        let (home, rules) = (Home::new(), if *game == GameId::Pipes { "--size 2x2" } else { "" });
        let seats = with_game!(*game, G => G::seats(&Default::default()).len());
        let second = if seats == 2 { "--p2 random" } else { "" };
        let played = home.says(
            &format!("{game} {rules} --p1 random {second} --seed 4 --record game.txt"),
            "",
            &["Type again"],
        );
        let replayed = home.says("replay game.txt", "", &["Move 1 of", "The end"]);
        let last_board = replayed.rsplit("\n\n").next().unwrap().split("\nThe end").next().unwrap();
        assert!(
            *game == GameId::Battleships || played.contains(last_board),
            "{game}:\n{last_board}"
        );
        assert_ne!(home.json("replay game.txt")["outcome"], Value::Null, "{game}");
        assert_eq!(home.json("replay"), home.json("replay game.txt"), "{game}");
    }
}

#[test]
fn each_game_of_a_match_has_its_own_record() {
    let home = Home::new();
    home.says(
        &format!("tictactoe {TWO} --record game.txt"),
        "1\n4\n2\n5\n3\nagain\n9\n",
        &["Ann wins", "Bob (O)"],
    );
    assert_eq!(home.json("replay game.txt")["board"], "XXX/OO./...");
    assert_eq!(home.json("replay game-2.txt")["board"], ".../.../..X");
}

#[test]
fn a_game_resumes_with_its_players_and_marks_and_then_is_gone() {
    let home = Home::new();
    home.says(&format!("tictactoe {TWO} --mark O"), "1\n4\n2\n", &[]);
    home.says("", "", &["continue to go on with Tic-tac-toe: Ann - Bob"]);
    home.says("tictactoe --resume", "5\n3\n", &[" O | O | 3", "Bob (X)", "Ann wins"]);
    let Run { code, err, .. } = home.run("tictactoe --resume", "");
    assert!(code == 2 && err.contains("no unfinished game of tictactoe"), "{err}");
    home.says("", "scores\n", &["Ann - Bob, won 1"]);
}

#[test]
fn after_a_kill_at_most_the_last_move_is_missing() {
    let (home, mut chance) = (Home::new(), Chance::new(1));
    home.says("pipes --board 3x1:1a1", "cw b1\n", &[]);
    let mut seen = 1;
    for _ in 0..100 {
        let mut child = home
            .command("pipes --resume")
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let mut stdin = child.stdin.take().unwrap();
        stdin.write_all("cw b1\ncw b1\nundo\ncw b1\n".repeat(20).as_bytes()).unwrap();
        let lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
        let mut turns = lines.filter_map(|line| line.split_once("Turns: ")?.1.parse::<i32>().ok());
        let resumed_at = turns.next().expect("the save opens");
        // One move may have been stored but not yet shown, and it may have been an undo.
        assert!((resumed_at - seen).abs() <= 1, "saw move {seen} and resumed at {resumed_at}");
        std::thread::sleep(Duration::from_micros(chance.below(8000) as u64));
        child.kill().unwrap();
        child.wait().unwrap();
        seen = turns.last().unwrap_or(resumed_at);
    }
    assert!(seen > 100);
}

#[test]
fn a_home_that_cannot_be_written_gives_one_warning_and_play_goes_on() {
    let home = Home::new();
    ["saves", "scores", "records"]
        .iter()
        .for_each(|folder| home.write(folder, "a file in the way"));
    let Run { code, out, err } = home.run(&format!("tictactoe {TWO}"), "1\n4\n2\n5\n3\nagain\n5\n");
    assert!(code == 0 && out.contains("Ann wins"));
    assert!(err.starts_with("Cannot save to") && err.lines().count() == 1, "{err}");
}

#[test]
fn faulty_settings_and_a_damaged_save_are_named_and_play_goes_on() {
    let home = Home::new();
    home.write("settings.toml", "version = 1\n\ntheme = \"pink\"\n");
    home.write("saves/snake-1.txt", "nonsense\n");
    let Run { code, err, .. } = home.run("", "quit\n");
    assert!(
        code == 0 && err.contains("settings.toml, line 3") && err.contains("snake-1.txt.damaged-1"),
        "{err}"
    );
}

#[test]
fn the_review_finds_the_move_that_threw_a_won_game_away() {
    let home = Home::new();
    // With 3 and 4 on the bottom row X wins by 5, but plays 7 and lets O take it.
    home.write("game.txt", "boardgames record 1\ngame: connect4\nmoves: 4 4 4 4 4 1 4 1 3 3 7 5\n");
    let review = home.json("review game.txt --move-ms 20000");
    let thrown =
        review["mistakes"].as_array().unwrap().iter().find(|entry| entry["number"] == 11).unwrap();
    assert_eq!((&thrown["proven"], &thrown["best_value"]["result"]), (&true.into(), &"win".into()));
    assert_ne!(thrown["value"]["result"], "win");
    assert!(thrown["reason"].is_string());
}

#[test]
fn the_review_gives_reasons_and_a_second_try() {
    let typed = "1\n2\n5\n9\n4\n7\n6\nreview\nretry 2\n5\n";
    let said = [
        "Ann wins",
        "Move 2 of 7. Bob: 2 (loses in 3)",
        "A blunder (proven)",
        "Better: 5 (draw)",
        "1 mistake found",
        "Bob: 5",
    ];
    Home::new().says(&format!("tictactoe {TWO}"), typed, &said);
}

#[test]
fn a_battleships_review_sets_each_shots_chance_beside_the_best() {
    let home = Home::new();
    home.says("battleships --practice uniform --seed 1 --record game.txt", "A1\nE5\n", &[]);
    home.says(
        "review game.txt",
        "",
        &["Move 1 of 2", "A1 (8%)", "Better: ", "(21%)", "Move 2 of 2"],
    );
}

#[test]
fn a_practice_endgame_is_won_for_the_player() {
    Home::new().says(
        "puzzles morris --endgames --seed 1",
        "hint\n",
        &["Endgame 1", "Hint: ", "(wins"],
    );
}

#[test]
fn everyone_gets_the_same_daily_game() {
    let board = |line| Home::new().says(line, "", &["@"]);
    assert_eq!(board("daily greed"), board("daily GREED"));
    assert_ne!(board("daily greed"), board("greed"));
}

#[test]
fn russian_is_chosen_by_flag() {
    Home::new().says(
        &format!("--lang ru tictactoe {TWO}"),
        "1\n1\nотмена\n2\n",
        &["Ann (X), ваш ход", "клетка занята", "Ann: 2"],
    );
}

#[test]
fn bad_usage_exits_2_with_its_cause() {
    for (line, cause) in [
        ("conect4", "did you mean connect4?"),
        ("--tetriss", "did you mean tetris?"),
        ("analyse connect4", "did you mean analyze?"),
        ("chess", "the games are"),
        ("connect4 --p2 nobody", "no computer player \"nobody\""),
        ("connect4 --flying", "--flying"),
        ("tictactoe --names Ann,", "none blank"),
        ("snake --p2 random", "one player"),
        ("snake --size 201x5", "limit of 200"),
        ("2048 --goal 3", "power of two"),
        ("tetris --lang de", "en or ru"),
        ("morris --record .", "is a folder"),
        ("replay missing.txt", "missing.txt"),
        ("review", "Name a record"),
        ("puzzles snake", "connect4 or morris"),
        ("puzzles morris --win-in 9", "limit of 4"),
        ("show connect4 --moves 1111111", "move 7, 1, is illegal"),
        ("perft morris -1", "-1"),
    ] {
        let Run { code, out, err } = Home::new().run(line, "");
        assert!(code == 2 && out.is_empty() && err.contains(cause), "{line}: {err}");
    }
    let Run { code, err, .. } = Home::new().run("", &format!("tictactoe\n{}", "5".repeat(2 << 20)));
    assert!(code == 2 && err.contains("1 MiB"), "{err}");
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let home = Home::new();
    let mut child = home
        .command("tetris --p1 best")
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

#[test]
fn completions_and_the_man_page_cover_games_and_tools() {
    for line in ["completions bash", "completions ZSH", "completions fish", "man"] {
        let out = Home::new().says(line, "", &[]).replace('\\', "");
        assert!(
            ["take-from-mills", "move-ms", "tetris"].iter().all(|word| out.contains(word)),
            "{line}"
        );
    }
    Home::new().says("--version", "", &[env!("CARGO_PKG_VERSION")]);
}
