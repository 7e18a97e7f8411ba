use std::fs::{self, File};
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::time::{Duration, SystemTime};
use std::{env, thread};

use boardgames_core::games::connect4::Connect4;
use boardgames_core::games::snake::Snake;
use boardgames_core::{Chance, GameId, Outcome, Referee, Seat};
use boardgames_host::files::{Cause, FileError, Warning};
use boardgames_host::home::Home;
use boardgames_host::records::{Details, Record};
use boardgames_host::saves::{
    KEPT_PER_GAME, Notes, Resumed, Slot, keep_finished, last_finished, list,
};
use serde_json::json;

use crate::{details, game, home};

fn pair() -> Details {
    details(&[("Ann", "human"), ("Bot", "exec:./bot")])
}

/// Saves after each of `moves`, and returns the slot, still held.
fn play(home: &Home, moves: &str) -> Slot<Connect4> {
    let (mut slot, details) = (Slot::new(home, Notes::default()), pair());
    for played in 0..=moves.len() {
        assert!(slot.save(&game(json!({}), &moves[..played]), &details).is_none());
    }
    slot
}

fn columns(referee: &Referee<Connect4>) -> String {
    referee.history().iter().map(|(_, column)| column.to_string()).collect()
}

fn saved(home: &Home) -> Vec<String> {
    let (saves, warnings) = list(home, Some(GameId::Connect4));
    assert!(warnings.is_empty(), "{warnings:?}");
    saves.iter().map(|save| columns(&save.record.replay().unwrap())).collect()
}

fn backdate(home: &Home, number: usize, seconds: u64) {
    let file =
        File::options().append(true).open(home.saves().join(format!("connect4-{number}.txt")));
    file.unwrap().set_modified(SystemTime::now() - Duration::from_secs(seconds)).unwrap();
}

#[test]
fn a_game_goes_on_where_it_stopped() {
    let (_folder, home) = home();
    let (mut slot, mut details) = (Slot::<Connect4>::new(&home, Notes::default()), pair());
    // An undo and another move between two saves leave the length as it was.
    for moves in ["4", "44", "445", "446", "4461"] {
        details.played += Duration::from_millis(1500);
        details.help.undo = moves == "4461";
        if moves == "446" {
            slot.rewound();
        }
        assert!(slot.save(&game(json!({}), moves), &details).is_none());
        let record = Record::read(&home.saves().join("connect4-1.txt")).unwrap();
        assert_eq!(columns(&record.replay().unwrap()), moves);
        assert_eq!((record.details.played, record.details.help), (details.played, details.help));
    }
    drop(slot);
    let mut resumed = list(&home, None).0[0].resume::<Connect4>(&home).unwrap();
    assert_eq!(resumed.details, details);
    resumed.referee.play_notation("7").unwrap();
    assert!(resumed.slot.save(&resumed.referee, &details).is_none());
    drop(resumed);
    assert_eq!(saved(&home), ["44617"]);
}

#[test]
fn a_game_with_no_move_is_not_saved() {
    let (folder, home) = home();
    play(&home, "");
    assert_eq!(fs::read_dir(folder).unwrap().count(), 0);
}

#[test]
fn each_finished_game_becomes_the_last_record() {
    let (_folder, home) = home();
    let given_up = Details { forfeit: Some(Seat::First), ..pair() };
    for (moves, details, outcome) in
        [("4545454", pair(), Outcome::First), ("45", given_up, Outcome::Second)]
    {
        let record = Record::new(&game::<Connect4>(json!({}), moves), &details);
        assert!(keep_finished(&home, &record).is_none());
        let last = Record::read(&last_finished(&home, None).unwrap()).unwrap();
        assert_eq!(last.outcome, Some(outcome));
    }
    assert_eq!(last_finished(&home, Some(GameId::Snake)), None);
}

#[test]
fn two_copies_keep_both_games_and_share_none() {
    let (_folder, home) = home();
    let running = [play(&home, "11"), play(&home, "22")];
    assert!(saved(&home).is_empty());
    drop(running);
    backdate(&home, 1, 60);
    assert_eq!(saved(&home), ["22", "11"]);
    let save = list(&home, None).0.remove(0);
    let mut first = save.resume::<Connect4>(&home).unwrap();
    assert!(matches!(save.resume::<Connect4>(&home), Err(Warning::Taken(_))));
    first.slot.discard();
    assert!(matches!(save.resume::<Connect4>(&home), Err(Warning::Taken(_))));
    assert_eq!(saved(&home), ["11"]);
}

#[test]
fn only_the_oldest_save_past_the_limit_goes_and_it_is_said() {
    let (_folder, home) = home();
    for number in 1..=KEPT_PER_GAME {
        play(&home, if number == 3 { "3" } else { "1" });
    }
    backdate(&home, 3, 60);
    let warning =
        Slot::<Connect4>::new(&home, Notes::default()).save(&game(json!({}), "1"), &pair());
    assert!(matches!(warning, Some(Warning::OldestRemoved(GameId::Connect4))));
    assert_eq!(saved(&home), ["1"; KEPT_PER_GAME]);
}

#[test]
fn a_disk_that_refuses_warns_once_and_is_tried_again() {
    let (_folder, home) = home();
    fs::write(home.saves(), "a file in the folder's place").unwrap();
    let mut slot = Slot::<Connect4>::new(&home, Notes::default());
    let mut save = |moves| slot.save(&game(json!({}), moves), &pair());
    assert!(matches!(save("4"), Some(Warning::NotSaved { .. })));
    assert!(save("44").is_none());
    fs::remove_file(home.saves()).unwrap();
    assert!(save("445").is_none());
    drop(slot);
    assert_eq!(saved(&home), ["445"]);
}

#[test]
fn a_damaged_save_is_set_aside_and_a_newer_one_left_alone() {
    let (_folder, home) = home();
    let path = home.saves().join("connect4-1.txt");
    play(&home, "44");
    let illegal = fs::read_to_string(&path).unwrap() + "4*9\n";
    for damaged in ["\0\0\0\0", "", &illegal] {
        fs::write(&path, damaged).unwrap();
        let (saves, mut warnings) = list(&home, None);
        warnings.extend(saves.iter().filter_map(|save| save.resume::<Connect4>(&home).err()));
        let [Warning::SetAside { aside, .. }] = &warnings[..] else { panic!("{warnings:?}") };
        assert_eq!(fs::read_to_string(aside).unwrap(), damaged);
    }
    fs::write(&path, "boardgames record 2\n").unwrap();
    play(&home, "5");
    let (saves, warnings) = list(&home, None);
    assert!(matches!(warnings[..], [Warning::LeftAlone(FileError { cause: Cause::Newer(2), .. })]));
    assert_eq!((saves.len(), fs::read(&path).unwrap()), (1, b"boardgames record 2\n".into()));
}

#[test]
fn a_write_cut_short_costs_only_its_own_move() {
    let (_folder, home) = home();
    play(&home, "445");
    let path = home.saves().join("connect4-1.txt");
    let whole = fs::read(&path).unwrap();
    for cut in 1..="5 @0.000\n".len() {
        fs::write(&path, &whole[..whole.len() - cut]).unwrap();
        assert_eq!(saved(&home), [if cut == 1 { "445" } else { "44" }]);
    }
}

#[test]
fn a_hundred_kills_lose_at_most_a_move_each() {
    const ROLE: &str = "PLAY_UNTIL_KILLED_IN";
    if let Some(folder) = env::var_os(ROLE) {
        return play_until_killed(&Home::at(folder));
    }
    let mut chance = Chance::new(1);
    for _ in 0..100 {
        let (folder, home) = home();
        let mut child = Command::new(env::current_exe().unwrap())
            .args(["a_hundred_kills", "--nocapture"])
            .env(ROLE, folder.path())
            .stdout(Stdio::null())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let mut announced = BufReader::new(child.stderr.take().unwrap()).lines();
        announced.nth(1).unwrap().unwrap();
        thread::sleep(Duration::from_micros(chance.below(3000) as u64));
        child.kill().unwrap();
        child.wait().unwrap();
        let played = 2 + announced.count();
        let Resumed { referee, .. } = list(&home, None).0[0].resume::<Snake>(&home).unwrap();
        assert!((played - 1..=played).contains(&referee.history().len()), "{played} moves");
    }
}

/// Announces each move before saving it. Every fifth changes the header, which replaces the file.
fn play_until_killed(home: &Home) {
    let mut referee = game::<Snake>(json!({"wrap": true}), "");
    let (mut slot, mut details) = (Slot::new(home, Notes::default()), details(&[("Ann", "human")]));
    for count in 0.. {
        referee.play_notation("tick").unwrap();
        std::io::stderr().write_all(b"moved\n").unwrap();
        details.help.hints ^= count % 5 == 0;
        assert!(slot.save(&referee, &details).is_none());
    }
}
