//! Puzzles, lessons and daily games are remembered from run to run and from day to day.

use std::fs;
use std::io::{Read, Write};
use std::process::{Child, Stdio};
use std::time::{SystemTime, UNIX_EPOCH};

use boardgames_core::GameId;
use boardgames_session::Language;
use boardgames_session::daily::{Daily, Date};
use boardgames_session::practice::DailyReport;
use boardgames_session::progress::{self, Progress};

use crate::play::Home;

const FIXTURE: &str = include_str!("../fixtures/progress-1.txt");

/// A time zone in which it is about noon: yesterday's, or today's.
fn zone(is_today: bool) -> String {
    // Taken once, so that the hour cannot turn between two runs.
    static HOUR: std::sync::LazyLock<u64> = std::sync::LazyLock::new(|| {
        SystemTime::now().duration_since(UNIX_EPOCH).unwrap().as_secs() / 3600 % 24
    });
    let east = (36 - *HOUR) % 24;
    if is_today { format!("AAA-{east}") } else { format!("AAA+{}", 24 - east) }
}

/// The program in line mode, answered line by line.
struct Talk(Child);

impl Talk {
    fn open(home: &Home, is_today: bool, line: &str) -> (Self, String) {
        let mut command = home.command(line);
        command.env("TZ", zone(is_today)).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut talk = Self(command.spawn().unwrap());
        let said = talk.hear();
        (talk, said)
    }

    /// All up to the next prompt.
    fn hear(&mut self) -> String {
        let (mut said, stdout) = (Vec::new(), self.0.stdout.as_mut().unwrap());
        while !said.ends_with(b"> \n") {
            let mut byte = [0];
            stdout.read_exact(&mut byte).expect("a prompt");
            said.push(byte[0]);
        }
        String::from_utf8(said).unwrap()
    }

    fn say(&mut self, line: &str) -> String {
        writeln!(self.0.stdin.as_mut().unwrap(), "{line}").unwrap();
        self.hear()
    }

    /// Follows the hints, which fails the puzzle, and returns the solver's moves.
    fn learn(&mut self) -> Vec<String> {
        let mut moves = Vec::new();
        loop {
            let hint = self.say("hint");
            moves.extend(hint.chars().find(char::is_ascii_digit).map(String::from));
            if self.say(moves.last().unwrap()).contains("Solved!") {
                return moves;
            }
        }
    }

    fn solve(&mut self, moves: &[String]) -> String {
        let said: String = moves.iter().map(|action| self.say(action)).collect();
        assert!(said.contains("Solved!"), "{said}");
        said
    }
}

/// Every run ends by a kill, so nothing can be put off until the program leaves.
impl Drop for Talk {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).unwrap();
    }
}

/// The solution of the puzzle that `line` sets, as learnt in another home.
fn solution(is_today: bool, line: &str) -> Vec<String> {
    Talk::open(&Home::new(), is_today, line).0.learn()
}

fn rating(said: &str) -> u32 {
    said.rsplit_once("Rating: ").unwrap().1.split(' ').next().unwrap().parse().unwrap()
}

#[track_caller]
fn assert_says(said: String, text: &str) {
    assert!(said.contains(text), "no {text:?} in\n{said}");
}

#[test]
fn puzzles_rating_and_streaks_survive_kills_and_a_change_of_date() {
    let (home, daily) = (Home::new(), "daily connect4 --puzzle");
    let [failed, solved] = [1, 2].map(|seed| format!("puzzles connect4 --win-in 2 --seed {seed}"));
    let listed = |is_today, list| Talk::open(&home, is_today, list).1;

    let (mut talk, said) = Talk::open(&home, false, &failed);
    let (first_rating, answer) = (rating(&said), talk.learn());
    drop(talk);
    let (mut talk, said) = Talk::open(&home, false, &solved);
    let fallen = rating(&said);
    let risen = rating(&talk.solve(&solution(false, &solved)));
    assert!(fallen < first_rating && risen > fallen);
    // A second copy runs beside the first.
    let last = rating(&Talk::open(&home, false, daily).0.solve(&solution(false, daily)));
    drop(talk);
    assert!(last > risen);
    assert_says(listed(false, "puzzles"), "None today, 1 tomorrow");
    assert_says(listed(false, "daily"), "1 of 10 done");

    assert_says(listed(true, "puzzles"), &format!("Rating {last}, solved 2, streak 2"));
    let (mut talk, said) = Talk::open(&home, true, "");
    assert!(said.contains("1 puzzle is due") && said.contains("None of 10 done yet"), "{said}");
    assert_says(talk.say("puzzles due"), "You have seen this one before");
    assert_eq!(rating(&talk.solve(&answer)), last);
    drop(talk);
    assert_says(Talk::open(&home, true, daily).0.solve(&solution(true, daily)), "2 days in a row");
    let said = listed(true, "");
    assert!(said.contains("1 of 10 done, 2 days in a row") && !said.contains("due"), "{said}");
    assert_says(listed(true, "puzzles"), "solved 3, streak 3");
}

#[test]
fn the_first_try_at_a_daily_game_counts_across_a_restart() {
    let home = Home::new();
    let play = |talk: &mut Talk| loop {
        let said = talk.say("n");
        if said.contains("Today: ") {
            break said;
        }
    };
    let (mut talk, _) = Talk::open(&home, true, "daily greed");
    let said = play(&mut talk);
    let text = said[said.find("boardgames 2").unwrap()..].split("\n\n").next().unwrap();
    assert!(text.contains(": Greed\nToday: ") && text.contains("\nComputer (medium): "), "{text}");
    drop(talk);
    let (mut talk, _) = Talk::open(&home, true, "daily greed");
    assert_says(talk.say("autoplay"), text);
    talk.say("back");
    assert_says(talk.say("share"), text);
}

#[test]
fn a_mistake_that_a_review_finds_becomes_a_puzzle_once() {
    let home = Home::new();
    let (game, moves) = (format!("tictactoe {}", crate::play::TWO), "1\n2\n5\n9\n4\n7\n6\n");
    home.says(&game, &format!("{moves}review\nquit\n"), &["1 mistake is now among your puzzles"]);
    let again = home.says(&game, &format!("{moves}review\nquit\n"), &["Accuracy"]);
    assert!(!again.contains("among your puzzles"), "{again}");
    home.says("puzzles --due", "5\nnext\n", &["2 was a mistake", "Solved!", "the last one"]);
    assert!(!home.says("", "", &[]).contains("due"));
}

#[test]
fn a_lesson_is_found_by_a_prefix_and_remembered() {
    let (home, typed) = (Home::new(), "\n\nprev\nskip\n".to_owned() + &"answer\nnext\n".repeat(3));
    let parts = ["the idea", "It begins with", "puzzle 1 of 3", "puzzle 3 of 3", "the last one"];
    home.says("lessons conn double", &typed, &parts);
    home.says("lessons connect4", "", &["Double threat", "(done)", "Stacked threats"]);
    home.says("lessons morris 1 --lang ru", "", &["Мельница", "Три "]);
    assert!(home.run("lessons morris fork", "").err.contains("running-mill"));
}

#[test]
fn the_log_of_version_1_opens() {
    let home = Home::new();
    home.write("progress.txt", FIXTURE);
    let connect4 = "Rating 346, solved 1, streak 0 (best 1)";
    home.says("puzzles", "", &["6 puzzles are due", connect4, "Rating 178", "1 of 14 done"]);
    let goals = ["own mistake", "only one move holds", "two stones in 2", "save your", "sure hit"];
    home.says("puzzles --due", &"answer\nnext\n".repeat(6), &goals);
    assert!(fs::read_to_string(home.path("progress.txt")).unwrap().starts_with(FIXTURE));

    let progress: Progress = progress::read(FIXTURE).0.into_iter().collect();
    let status = |game: GameId| {
        let daily =
            Daily { game: game.into(), date: Date::constant(2026, 12, 4), is_puzzle: false };
        DailyReport::new(daily, &progress.dailies, Language::English).status()
    };
    assert_eq!(
        [GameId::Greed, GameId::Pipes, GameId::TicTacToe, GameId::Twenty48].map(status),
        [
            "18; medium: 525",
            "0:00.0, 42 moves, with help; medium: 55 moves",
            "lost against best",
            "begun"
        ]
    );
}

#[test]
fn a_damaged_log_is_set_aside_and_named_and_its_whole_lines_still_count() {
    let (home, damaged) = (Home::new(), format!("{FIXTURE}{{\"date\":\"20"));
    home.write("progress.txt", &damaged);
    let run = home.run("puzzles", "");
    let line = format!("line {}", damaged.lines().count());
    assert!(run.err.contains("progress.txt.damaged-1") && run.err.contains(&line), "{}", run.err);
    assert_eq!(fs::read_to_string(home.path("progress.txt.damaged-1")).unwrap(), damaged);
    assert_eq!(home.says("puzzles", "", &["puzzles are due"]), run.out);
}
