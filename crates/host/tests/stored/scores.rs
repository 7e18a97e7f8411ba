use std::time::Duration;
use std::{fs, thread};

use boardgames_core::knowledge::Merit;
use boardgames_core::runtime::Rules;
use boardgames_core::{GameId, Seat};
use boardgames_host::{Scores, Warning};
use boardgames_session::results::Summary;
use boardgames_session::{Catalogue, Details, EarlyEnd, Language, PlayedGame};
use serde_json::json;

use crate::{details, machine, played};

fn lost(name: &str, player: &str) -> Details {
    Details { early_end: Some(EarlyEnd::Forfeit(Seat::First)), ..details(&[(name, player)]) }
}

/// Greed on two rows of ones, where each move is worth a point.
fn greed(points: u64, details: &Details) -> PlayedGame {
    let board = format!("@{}/{}", "1".repeat(99), "1".repeat(100));
    let path = [vec!["e"; 99], vec!["s"], vec!["w"; 99]].concat();
    played(GameId::Greed, json!({"board": board}), &path[..points as usize].join(" "), details)
}

fn add(scores: &Scores, details: &Details, points: u64) -> Option<Warning> {
    scores.add(&greed(points, details))
}

fn best(scores: &Scores) -> Option<(u64, String)> {
    let best = scores.best("greed", greed(0, &lost("Ann", "human")).game.rules())?;
    Some((best.merit.value(), best.name))
}

fn summary(scores: &Scores) -> Summary {
    scores.summary(&Catalogue::default(), Language::English).unwrap()
}

#[test]
fn a_best_is_a_persons_own_work_under_the_same_rules() {
    let (_folder, machine) = machine();
    let scores = &Scores::new(&machine.home);
    assert_eq!(best(scores), None);
    let mut helped = lost("Ann", "human");
    helped.help.undo = true;
    for (details, points, expected) in [
        (lost("Ann", "human"), 10, (10, "Ann")),
        (lost("Bob\tB", "human"), 30, (30, "Bob?B")),
        (lost("Ann", "human"), 30, (30, "Bob?B")),
        (helped, 90, (30, "Bob?B")),
        (lost("Computer", "best"), 90, (30, "Bob?B")),
    ] {
        assert!(add(scores, &details, points).is_none());
        assert_eq!(best(scores), Some((expected.0, expected.1.to_owned())));
    }
    assert_eq!(scores.best("greed", &Rules::new()), None);
    assert_eq!(summary(scores).solo.len(), 4);
}

#[test]
fn a_time_is_best_when_lowest_and_counts_only_if_won() {
    let (_folder, machine) = machine();
    let (scores, puzzle) = (Scores::new(&machine.home), json!({"board": "3x1:1a1"}));
    let add = |moves, details, millis| {
        let details = Details { played: Duration::from_millis(millis), ..details };
        assert!(scores.add(&played(GameId::Pipes, puzzle.clone(), moves, &details)).is_none());
    };
    for millis in [9000, 7000, 8000] {
        add("cw:b1 flip:c1", details(&[("Ann", "human")]), millis);
    }
    add("", lost("Ann", "human"), 5);
    let best = scores.best("pipes", puzzle.as_object().unwrap());
    assert_eq!(best.unwrap().merit, Merit::Millis(7000));
}

#[test]
fn writers_at_once_lose_nothing() {
    let (_folder, machine) = machine();
    let scores = &Scores::new(&machine.home);
    thread::scope(|scope| {
        for writer in 0..4 {
            scope.spawn(move || {
                for round in 0..50 {
                    let points = round * 4 + writer;
                    assert!(add(scores, &lost("Ann", "human"), points).is_none());
                    assert!(best(scores).unwrap().0 >= points);
                }
            });
        }
    });
    let summary = summary(scores);
    assert_eq!((summary.games(), summary.damaged_lines.len()), (200, 0));
}

#[test]
fn a_torn_line_spoils_no_other() {
    let (_folder, machine) = machine();
    let scores = &Scores::new(&machine.home);
    add(scores, &lost("Ann", "human"), 1);
    let before = fs::read(scores.path()).unwrap().len();
    add(scores, &lost("Аня", "human"), 150);
    let whole = fs::read(scores.path()).unwrap();
    for end in before + 1..whole.len() - 1 {
        fs::write(scores.path(), &whole[..end]).unwrap();
        add(scores, &lost("Bob", "human"), 2);
        let summary = summary(scores);
        assert_eq!((summary.games(), summary.damaged_lines), (2, vec![4]));
        assert_eq!(best(scores), Some((2, "Bob".to_owned())));
    }
}

#[test]
fn a_log_that_was_emptied_in_an_editor_starts_again() {
    for left in [&b""[..], b"\n", b"\xef\xbb\xbf", b"\xff\xfe\r\0\n\0", b"# date\tgame"] {
        let (_folder, machine) = machine();
        let scores = &Scores::new(&machine.home);
        fs::create_dir_all(machine.home.scores()).unwrap();
        fs::write(scores.path(), left).unwrap();
        for games in 1..=2 {
            assert!(add(scores, &lost("Ann", "human"), 1).is_none());
            assert_eq!(summary(scores).games(), games);
        }
        assert_eq!(fs::read_to_string(scores.path()).unwrap().matches("boardgames").count(), 1);
    }
}

#[test]
fn a_log_that_was_saved_as_csv_is_read_and_goes_on() {
    for separator in [",", ";"] {
        let (_folder, machine) = machine();
        let scores = &Scores::new(&machine.home);
        add(scores, &lost("Ann", "human"), 7);
        let csv = (fs::read_to_string(scores.path()).unwrap())
            .replacen('\n', &("\t".repeat(12) + "\n"), 1)
            .replace('\t', separator)
            .replace("Ann", "\"Lee, Ann; Jr\"");
        fs::write(scores.path(), csv).unwrap();
        assert!(add(scores, &lost("Bob", "human"), 2).is_none());
        let summary = summary(scores);
        assert_eq!((summary.games(), summary.damaged_lines), (2, vec![]));
        assert_eq!(best(scores), Some((7, "Lee, Ann; Jr".to_owned())));
    }
}

#[test]
fn the_best_is_looked_up_without_reading_the_log() {
    let (_folder, machine) = machine();
    let scores = &Scores::new(&machine.home);
    add(scores, &lost("Ann", "human"), 10);
    best(scores);
    add(scores, &lost("Ann", "human"), 20);
    let log = fs::metadata(scores.path()).unwrap();
    fs::write(scores.path(), vec![0; log.len() as usize]).unwrap();
    let blanked = fs::File::options().append(true).open(scores.path()).unwrap();
    blanked.set_modified(log.modified().unwrap()).unwrap();
    assert_eq!(best(scores), Some((20, "Ann".to_owned())));
}

#[test]
fn a_damaged_log_is_set_aside_and_a_newer_one_left_alone() {
    let (_folder, machine) = machine();
    let scores = &Scores::new(&machine.home);
    let add = || add(scores, &lost("Ann", "human"), 1);
    fs::write(machine.home.scores(), "a file in the folder's place").unwrap();
    assert!(matches!(add(), Some(Warning::NotSaved(..))));
    fs::remove_file(machine.home.scores()).unwrap();
    add();
    fs::write(scores.path(), "garbage").unwrap();
    let Some(Warning::SetAside(_, aside)) = add() else { panic!("not set aside") };
    assert_eq!(fs::read_to_string(aside).unwrap(), "garbage");
    assert_eq!(summary(scores).games(), 1);
    fs::write(scores.path(), "boardgames scores 2\n").unwrap();
    assert!(matches!(add(), Some(Warning::LeftAlone(_))));
    assert_eq!(fs::read_to_string(scores.path()).unwrap(), "boardgames scores 2\n");
}
