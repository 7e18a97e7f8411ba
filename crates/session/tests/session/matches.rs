//! Restarting a game, and going on to the next.

use std::collections::BTreeSet;

use boardgames_core::{GameId, Seat};
use boardgames_session::daily::{self, Date};
use boardgames_session::presented::First;
use boardgames_session::{Command, Event, Leaving, Session, Setup, Surroundings, Tally};
use serde_json::json;

use crate::table::{ENGLISH, Table, against, people, plain, play};

const RESTART: Command = Command::Restart(Leaving::Discarded);

/// The seeds of the first game and of the three that `command` leads to.
fn seeds(setup: &Setup, entropy: u64, command: &Command) -> [u64; 4] {
    let mut table = Table::within(setup.clone(), Surroundings { entropy, ..plain() });
    [(); 4].map(|()| {
        let seed = table.game().seed();
        table.send(command.clone());
        seed
    })
}

fn distinct(seeds: [u64; 4]) -> usize {
    BTreeSet::from(seeds).len()
}

#[test]
fn a_chosen_seed_fixes_the_whole_match() {
    let setup = against(GameId::Twenty48, "human");
    assert_eq!(seeds(&setup, 1, &RESTART), [1; 4]);
    let following = seeds(&setup, 1, &Command::Again);
    assert_eq!((distinct(following), seeds(&setup, 2, &Command::Again)), (4, following));
}

#[test]
fn without_one_each_game_draws_a_short_seed_but_a_net_restarts_alike() {
    let unseeded = |game| Setup { seed: None, ..against(game, "human") };
    for command in [RESTART, Command::Again] {
        let [one, other] =
            [u64::MAX, 2].map(|bits| seeds(&unseeded(GameId::Greed), bits, &command));
        assert!(distinct(one) == 4 && one.iter().all(|seed| !other.contains(seed)));
        assert!(one.iter().all(|&seed| seed < 1_000_000_000));
    }
    assert_eq!(distinct(seeds(&unseeded(GameId::Pipes), 1, &RESTART)), 1);
    assert_eq!(distinct(seeds(&unseeded(GameId::Pipes), 1, &Command::Again)), 4);
}

#[test]
fn the_seed_draws_who_starts() {
    let starter = |seed, entropy| {
        let setup = Setup { seed, first: First::Random, ..against(GameId::Morris, "human") };
        Table::within(setup, Surroundings { entropy, ..plain() }).name(Seat::First)
    };
    assert!((0..20).all(|seed| starter(Some(seed), 1) == starter(Some(seed), 2)));
    assert_eq!(BTreeSet::from_iter((0..20).map(|seed| starter(Some(seed), 1))).len(), 2);
}

#[test]
fn a_restart_hands_back_the_old_game_and_keeps_the_sides() {
    let mut table = Table::new(Setup { first: First::P2, ..against(GameId::TicTacToe, "human") });
    table.send(play("1 2"));
    table.send(Command::Hint);
    let events = table.send(Command::Restart(Leaving::Kept));
    let [Event::Began(left, Leaving::Kept)] = &events.0[..] else { panic!("{events:?}") };
    assert!(left.game.history().len() == 2 && left.details.help.hints);
    assert_eq!((table.moves(), table.name(Seat::First)), (String::new(), "Bob".into()));
    assert!(table.log(ENGLISH).is_empty() && !table.played().details.help.any());
}

#[test]
fn the_other_side_starts_next_with_its_own_mark_and_the_match_is_scored() {
    let mut table = Table::new(against(GameId::TicTacToe, "human"));
    for (starter, o_starts, moves, wins, draws) in [
        ("Ann", false, "1 4 2 5 3", [1, 0], 0),
        ("Bob", true, "1 4 2 5 3", [1, 1], 0),
        ("Ann", false, "5 1 9 3 2 8 4 6 7", [1, 1], 1),
        ("Bob", true, "1 4 2 5 9 6", [2, 1], 1),
    ] {
        assert_eq!(table.name(Seat::First), starter);
        assert_eq!(table.played().details.o_starts, o_starts);
        table.send(play(moves));
        let score = table.ending(ENGLISH).unwrap().lines.pop().unwrap();
        assert!(score.starts_with(&format!("Ann {} : {} Bob", wins[0], wins[1])), "{score}");
        assert_eq!(table.send(Command::Again).told(), "Began(Followed)");
        table.send(RESTART);
        assert_eq!(table.tally(), Tally { wins, draws });
    }
}

#[test]
fn a_computer_that_starts_the_next_game_is_asked_afresh() {
    let mut table = Table::new(against(GameId::Connect4, "easy"));
    assert_eq!(table.send(play("4")).told(), "Moved Think(Second)");
    assert_eq!(table.send(Command::Again).told(), "Began(Followed) Think(First)");
    assert_eq!(table.send(RESTART).told(), "Began(Discarded) Think(First)");
    assert!(!table.played().details.o_starts);
}

#[test]
fn autoplay_ends_with_its_game() {
    let mut table = Table::new(people(GameId::Greed, json!({})));
    table.send(Command::Autoplay);
    assert_eq!(table.send(Command::Again).told(), "Began(Followed)");
    assert!(table.awaits_person());
}

#[test]
fn a_daily_game_restarts_as_itself_even_when_resumed_and_the_next_is_ordinary() {
    let day: Date = "2026-02-28".parse().unwrap();
    let usual = Setup { seed: None, ..against(GameId::Greed, "human") };
    let started = Table::new(usual.clone().of_day(day));
    let resumed = Session::resume(started.played().clone(), usual, plain()).into();
    let seed = daily::seed(day, "greed");
    for mut table in [started, resumed] {
        table.send(RESTART);
        assert_eq!((table.game().seed(), table.played().details.daily), (seed, Some(day)));
        table.send(Command::Again);
        assert!(table.game().seed() != seed && table.played().details.daily.is_none());
    }
}
