use std::{fs, thread};

use boardgames_core::games::connect4::Connect4;
use boardgames_core::games::pipes::Pipes;
use boardgames_core::games::snake::Snake;
use boardgames_core::{GameId, Seat, Verdict};
use boardgames_host::files::Warning;
use boardgames_host::records::Details;
use boardgames_host::rules::Rules;
use boardgames_host::scores::{Merit, Scores, mode};
use serde_json::{Value, json};

use crate::{details, game, home};

fn lost(name: &str, player: &str) -> Details {
    Details { forfeit: Some(Seat::First), ..details(&[(name, player)]) }
}

fn add(scores: &Scores, details: &Details, points: u64) -> Option<Warning> {
    scores.add(&game::<Snake>(json!({}), ""), details, Some(Merit::Points(points)))
}

fn best(scores: &Scores) -> Option<(u64, String)> {
    scores.best(GameId::Snake, &Rules::new()).map(|best| (best.merit.value(), best.name))
}

fn rules(value: Value) -> Rules {
    value.as_object().unwrap().clone()
}

#[test]
fn a_best_is_a_persons_own_work_under_the_same_rules() {
    let (_folder, home) = home();
    let scores = &Scores::new(&home);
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
    assert_eq!(scores.best(GameId::Snake, &rules(json!({"wrap": true}))), None);
    assert_eq!(scores.summary().unwrap().solo.len(), 4);
}

#[test]
fn a_time_is_best_when_lowest_and_counts_only_if_won() {
    let (_folder, home) = home();
    let (scores, puzzle) = (Scores::new(&home), json!({"board": "3x1:1a1"}));
    let solved = game::<Pipes>(puzzle.clone(), "cw:b1 flip:c1");
    for millis in [9000, 7000, 8000] {
        scores.add(&solved, &details(&[("Ann", "human")]), Some(Merit::Millis(millis)));
    }
    scores.add(&game::<Pipes>(puzzle.clone(), ""), &lost("Ann", "human"), Some(Merit::Millis(5)));
    assert_eq!(scores.best(GameId::Pipes, &rules(puzzle)).unwrap().merit, Merit::Millis(7000));
}

#[test]
fn results_are_the_persons_whichever_seat_they_had() {
    let (_folder, home) = home();
    let scores = Scores::new(&home);
    let (zoe, hard) = (("Zoe", "human"), ("Computer", "hard"));
    for (seats, moves) in [([zoe, hard], "4545454"), ([hard, zoe], "4545454"), ([zoe, hard], "45")]
    {
        scores.add(&game::<Connect4>(json!({}), moves), &details(&seats), None);
    }
    let [pairing] = &scores.summary().unwrap().pairings[..] else { panic!("not one pairing") };
    assert_eq!((&*pairing.player, &*pairing.opponent), ("Zoe", "hard"));
    assert_eq!(pairing.verdicts, [Verdict::Win, Verdict::Loss]);
}

#[test]
fn writers_at_once_lose_nothing() {
    let (_folder, home) = home();
    let scores = &Scores::new(&home);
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
    let summary = scores.summary().unwrap();
    assert_eq!((summary.games(), summary.damaged_lines.len()), (200, 0));
}

#[test]
fn a_torn_line_spoils_no_other() {
    let (_folder, home) = home();
    let scores = &Scores::new(&home);
    add(scores, &lost("Ann", "human"), 1);
    let before = fs::read(scores.path()).unwrap().len();
    add(scores, &lost("Аня", "human"), 500);
    let whole = fs::read(scores.path()).unwrap();
    for end in before + 1..whole.len() - 1 {
        fs::write(scores.path(), &whole[..end]).unwrap();
        add(scores, &lost("Bob", "human"), 2);
        let summary = scores.summary().unwrap();
        assert_eq!((summary.games(), summary.damaged_lines), (2, vec![4]));
        assert_eq!(best(scores), Some((2, "Bob".to_owned())));
    }
}

#[test]
fn the_best_is_looked_up_without_reading_the_log() {
    let (_folder, home) = home();
    let scores = &Scores::new(&home);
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
    let (_folder, home) = home();
    let scores = &Scores::new(&home);
    let add = || add(scores, &lost("Ann", "human"), 1);
    fs::write(home.scores(), "a file in the folder's place").unwrap();
    assert!(matches!(add(), Some(Warning::NotSaved { .. })));
    fs::remove_file(home.scores()).unwrap();
    add();
    fs::write(scores.path(), "garbage").unwrap();
    let Some(Warning::SetAside { aside, .. }) = add() else { panic!("not set aside") };
    assert_eq!(fs::read_to_string(aside).unwrap(), "garbage");
    assert_eq!(scores.summary().unwrap().games(), 1);
    fs::write(scores.path(), "boardgames scores 2\n").unwrap();
    assert!(matches!(add(), Some(Warning::LeftAlone(_))));
    assert_eq!(fs::read_to_string(scores.path()).unwrap(), "boardgames scores 2\n");
}

#[test]
fn modes_are_pinned() {
    assert_eq!(mode(&Rules::new()), "standard");
    assert_eq!(mode(&rules(json!({"wrap": true, "size": "12x8"}))), "size=12x8 wrap");
    assert_eq!(mode(&rules(json!({"mode": "sprint", "level": 5}))), "level=5 sprint");
    let pangram = json!({"board": "The quick brown fox jumps over the lazy dog"});
    assert_eq!(mode(&rules(pangram)), "board=#414fa339");
}
