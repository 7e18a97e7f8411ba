//! Two people, at one keyboard or apart: seats, offers, clocks and chat.

use std::time::Duration;

use boardgames_core::{GameId, Outcome, Seat, Verdict};
use boardgames_session::record::Record;
use boardgames_session::{
    Catalogue, Command, Deed, EarlyEnd, Event, Leaving, Offer, Refusal, Session, Setup, Source,
    Surroundings, Time, results,
};

use crate::table::{ENGLISH, RUSSIAN, SECOND, Table, advise, against, plain, play};

const BOB: Source = Source::Friend(1);

/// Ann at the keyboard, and her friend Bob, who has come.
fn apart(setup: Setup) -> Table {
    let mut table =
        Table::within(Setup { hints: None, ..setup }, Surroundings { hands_over: true, ..plain() });
    table.handle(BOB, Command::Present(true));
    table
}

fn with_friend(game: GameId) -> Table {
    apart(against(game, "friend"))
}

fn timed(opponent: &str, control: &str) -> Setup {
    Setup { clock: control.parse().ok(), ..against(GameId::Connect4, opponent) }
}

fn seconds_left(table: &Table) -> [f32; 2] {
    table.played().details.clocks.unwrap().left.map(|left| left.as_secs_f32())
}

#[test]
fn each_speaks_only_for_their_own_seat_through_a_whole_match() {
    let mut table = with_friend(GameId::TicTacToe);
    assert_eq!(table.handle(BOB, play("1")).refusal(), Refusal::NotYourTurn);
    for command in [play("1"), Command::Resign, Command::Undo, Command::Say("hi".into())] {
        assert_eq!(table.handle(Source::Watcher, command).refusal(), Refusal::Watching);
    }
    table.send(play("1"));
    assert_eq!(table.send(play("4")).refusal(), Refusal::NotYourTurn);
    assert_eq!(table.send(Command::Restart(Leaving::Discarded)).refusal(), Refusal::Unfinished);
    assert_eq!(table.send(Command::Again).refusal(), Refusal::Unfinished);
    for (bob, ann) in [("4", "2"), ("5", "3")] {
        table.handle(BOB, play(bob));
        table.send(play(ann));
    }
    let verdicts = [Source::Keyboard, BOB].map(|source| table.seen_from(source).verdict());
    assert_eq!(verdicts, [Some(Verdict::Win), Some(Verdict::Loss)]);

    table.handle(BOB, Command::Again);
    assert_eq!(table.handle(BOB, Command::Again).refusal(), Refusal::Unanswered);
    assert!(table.is_over());
    table.send(Command::Again);
    assert_eq!((table.seen_from(BOB).awaits_person(), table.awaits_person()), (true, false));
    table.send(Command::Resign);
    assert_eq!(table.ending(ENGLISH).unwrap().lines, ["Ann resigned.", "Ann 1 : 1 Bob"]);
}

#[test]
fn an_offer_takes_the_other_sides_consent_and_a_move_declines_it() {
    let mut table = with_friend(GameId::Connect4);
    table.send(Command::Offer(Offer::Draw));
    assert_eq!(table.send(Command::Answer(Offer::Draw, true)).refusal(), Refusal::NoOffer);
    table.send(play("4"));
    assert_eq!(table.seen_from(BOB).offer_to_answer(), Some(Offer::Draw));
    assert_eq!(table.handle(BOB, Command::Answer(Offer::Hints, true)).refusal(), Refusal::NoOffer);
    table.handle(BOB, play("3"));
    assert_eq!(table.handle(BOB, Command::Answer(Offer::Draw, true)).refusal(), Refusal::NoOffer);

    table.send(Command::Undo);
    table.handle(BOB, Command::Answer(Offer::TakeBack, false));
    assert_eq!(table.send(Command::Undo).refusal(), Refusal::Declined);
    table.handle(BOB, Command::Undo);
    assert_eq!(table.moves(), "4 3");
    table.send(Command::Answer(Offer::TakeBack, true));
    assert_eq!(table.moves(), "4");

    table.send(Command::Offer(Offer::Draw));
    table.handle(BOB, Command::Offer(Offer::Draw));
    assert_eq!(table.played().outcome(), Some(Outcome::Draw));
    assert_eq!(table.ending(RUSSIAN).unwrap().lines[0], "Ничья по согласию.");
    assert_eq!(table.send(Command::Undo).refusal(), Refusal::GameOver);
}

#[test]
fn hints_are_off_until_both_agree_and_then_are_the_askers_alone() {
    let mut table = with_friend(GameId::Connect4);
    assert!(!table.send(Command::Hint).told().contains("Analyse"));
    assert!(!table.played().details.help.any());
    table.handle(BOB, Command::Answer(Offer::Hints, true));
    assert!(table.send(Command::Hint).told().contains("Analyse"));
    table.handle(BOB, advise("1", true));
    assert!(table.advice().is_none());
    table.send(advise("4", true));
    let has_advice = |source| table.seen_from(source).advice().is_some();
    assert_eq!([Source::Keyboard, BOB, Source::Watcher].map(has_advice), [true, false, false]);

    let unsaid = Setup { hints: None, ..against(GameId::Connect4, "human") };
    assert!(!Table::new(unsaid.clone()).allows_hints());
    assert!(Table::within(unsaid, Surroundings { steps_by_line: true, ..plain() }).allows_hints());
}

#[test]
fn a_computer_takes_a_resignation_but_no_draw_and_has_no_clock() {
    let mut table = Table::new(timed("random", "1s"));
    table.send(Command::Pause(false));
    assert_eq!(table.send(Command::Offer(Offer::Draw)).refusal(), Refusal::NoDraw);
    table.send(play("4"));
    table.wait(5000);
    table.handle(SECOND, play("4"));
    assert_eq!(table.send(Command::Resign).told(), "Finished");
    assert_eq!(table.played().details.early_end, Some(EarlyEnd::Resigned(Seat::First)));
    assert_eq!(
        Table::new(against(GameId::Snake, "human")).send(Command::Resign).refusal(),
        Refusal::Alone
    );
}

#[test]
fn a_clock_runs_on_its_turn_gains_the_increment_and_waits_for_a_friend() {
    let mut table = Table::new(timed("friend", "10s+2"));
    table.wait(60_000);
    assert_eq!(table.send(Command::Resign).refusal(), Refusal::NobodyThere);
    table.handle(BOB, Command::Present(true));
    table.send(Command::Pause(true));
    table.wait(3000);
    table.send(play("4"));
    table.wait(1000);
    table.handle(BOB, Command::Present(false));
    assert_eq!((seconds_left(&table), table.flag_falls_at()), ([9.0, 9.0], None));
    assert_eq!(table.waiting(ENGLISH).unwrap(), "Waiting for Bob to join...");

    let saved = Record::parse(&Record::of(table.played()).to_string(), &Catalogue::default());
    let usual = against(GameId::Connect4, "random");
    let mut table = Table::from(Session::resume(saved.unwrap().replay().unwrap(), usual, plain()));
    table.wait(60_000);
    table.handle(BOB, Command::Present(true));
    assert_eq!(table.flag_falls_at(), Some(Duration::from_secs(69)));
    table.wait(8999);
    assert_eq!(table.send(Command::CheckClocks).told(), "");
    table.wait(1);
    assert_eq!(table.handle(BOB, play("4")).told(), "Finished Refused");
    assert!(Record::of(table.played()).to_string().contains("result: p1 wins on time\n"));
    assert!(results::line(table.played()).ends_with("\tfirst\ttime\n"));
    table.send(Command::Again);
    table.handle(BOB, Command::Again);
    assert_eq!(seconds_left(&table), [10.0, 10.0]);
}

#[test]
fn the_host_may_change_the_terms_only_until_the_friend_comes() {
    let mut table = Table::new(against(GameId::Connect4, "friend"));
    let change = Command::Change(table.setup().rules.clone(), "10s".parse().ok());
    assert_eq!(table.send(change.clone()).told(), "Began(Kept)");
    assert_eq!((seconds_left(&table), table.flag_falls_at()), ([10.0, 10.0], None));
    for is_here in [true, false] {
        table.handle(BOB, Command::Present(is_here));
        assert_eq!(table.send(change.clone()).refusal(), Refusal::Unfinished);
    }
}

#[test]
fn at_one_keyboard_no_clock_runs_during_a_pause_or_a_hand_over() {
    let setup = Setup { game: GameId::Battleships.into(), ..timed("human", "10s+1") };
    let mut table = Table::within(setup, Surroundings { hands_over: true, ..plain() });
    for command in [
        Command::Pause(false),
        Command::Type("auto".into(), ENGLISH),
        Command::HandOver,
        Command::Pause(true),
    ] {
        table.send(command);
        table.wait(2000);
    }
    table.send(Command::Pause(false));
    assert_eq!(seconds_left(&table), [9.0, 8.0]);
    table.wait(8000);
    assert_eq!(table.send(Command::Undo).told(), "Finished Refused");
}

#[test]
fn chat_is_short_and_stays_text() {
    let mut table = with_friend(GameId::Morris);
    let said = table.handle(BOB, Command::Say(" hi\x1b[2J\n{ $name }\u{202e} ".into())).0;
    let [Event::Told(news)] = &said[..] else { panic!("{said:?}") };
    assert_eq!(news.deed, Deed::Said("hi?[2J?{ $name }?".into()));
    assert_eq!(news.in_words(ENGLISH.language), "Bob says: hi?[2J?{ $name }?");
    for line in [" ".into(), "я".repeat(121)] {
        assert_eq!(table.send(Command::Say(line)).refusal(), Refusal::ChatLength);
    }
}

#[test]
fn a_fleet_shows_to_nobody_else_and_cannot_be_worked_out_from_the_seed() {
    let auto = || Command::Type("auto".into(), ENGLISH);
    let mut table = with_friend(GameId::Battleships);
    table.send(auto());
    assert_eq!(table.hand_over_to(), None);
    table.handle(BOB, auto());
    let parts = |table: &Table, source| {
        table.seen_from(source).seen().picture(ENGLISH).matches("  S").count()
    };
    assert_eq!([Source::Keyboard, BOB, Source::Watcher].map(|s| parts(&table, s)), [17, 17, 0]);
    table.send(Command::Resign);
    assert_eq!(parts(&table, Source::Watcher), 17);

    // Everyone knows the seed of a daily game.
    let fleet = |entropy| {
        let setup = against(GameId::Battleships, "friend").of_day("2026-12-25".parse().unwrap());
        let mut session =
            Session::start(setup, Surroundings { entropy, ..plain() }, Time::default()).unwrap();
        session.handle(Source::Keyboard, auto(), Time::default());
        session.view().to_json()
    };
    assert_ne!(fleet(1), fleet(2));
}

#[test]
fn a_result_that_cannot_have_been_is_refused() {
    let read = |fields: &str| {
        let text = format!("boardgames record 2\n{fields}");
        Record::parse(&text, &Catalogue::default()).and_then(|record| record.replay()).is_ok()
    };
    assert!(read("game: tictactoe\nresult: P2 wins ON TIME\nmoves: 1"));
    for fields in [
        "game: tictactoe\nresult: draw by resignation\nmoves: 1",
        "game: tictactoe\nresult: p1 wins by agreement\nmoves: 1",
        "game: tictactoe\nresult: p1 wins by resignation\nmoves: 1 4 2 5 3",
        "game: tictactoe\nclock: soon\nmoves: 1",
        "game: snake\nresult: lost on time\nmoves:",
        "game: snake\np1: friend\nmoves:",
    ] {
        assert!(!read(fields), "{fields}");
    }
}
