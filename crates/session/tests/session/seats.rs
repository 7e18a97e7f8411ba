//! Who may move, what becomes of a computer that cannot, and moves given in parts.

use boardgames_core::{GameId, Outcome, Seat, Verdict};
use boardgames_session::presented::First;
use boardgames_session::{Command, Event, Labels, Leaving, Player, Refusal, Session, Setup, Time};
use serde_json::json;

use crate::table::{ENGLISH, FIRST, RUSSIAN, SECOND, Table, against, people, plain, play, played};

#[test]
fn the_keyboard_moves_for_people_only() {
    let mut table = Table::new(against(GameId::TicTacToe, "best"));
    assert!(table.awaits_person() && !table.is_watched());
    assert_eq!(table.send(play("1")).told(), "Moved Think(Second)");
    assert!(!table.awaits_person() && table.awaits_computer());
    assert_eq!(table.send(play("2")).refusal(), Refusal::NotYourTurn);
    assert_eq!(table.enter("2").refusal(), Refusal::NotYourTurn);
    assert_eq!(table.handle(SECOND, play("5")).told(), "Moved");
    assert_eq!((table.moves(), table.viewer()), ("1 5".into(), Seat::First));
}

#[test]
fn two_people_share_the_keyboard_until_the_game_is_over() {
    let mut table = Table::new(against(GameId::TicTacToe, "human"));
    assert_eq!(table.send(play("1 4 2")).told(), "Moved Moved Moved");
    assert_eq!(table.viewer(), Seat::Second);
    assert_eq!(table.send(play("5 3 6")).told(), "Moved Moved Finished Refused");
    assert_eq!(table.handle(SECOND, play("6")).refusal(), Refusal::GameOver);
    assert_eq!(table.ending(ENGLISH).unwrap().verdict, Verdict::Win);
}

#[test]
fn a_person_elsewhere_moves_for_one_seat_and_may_slip() {
    let mut table = Table::new(against(GameId::TicTacToe, "human"));
    assert_eq!(table.handle(SECOND, play("5")).refusal(), Refusal::NotYourTurn);
    assert_eq!(table.handle(FIRST, play("1 2")).told(), "Moved Refused");
    assert!(matches!(table.handle(SECOND, play("1")).refusal(), Refusal::Rule(..)));
    assert!(matches!(table.handle(SECOND, play("x")).refusal(), Refusal::Unreadable(_)));
    assert_eq!(table.handle(SECOND, Command::Type("5".into(), RUSSIAN)).told(), "Moved");
    assert_eq!((table.moves(), table.is_over()), ("1 5".into(), false));
}

#[test]
fn a_refusal_names_its_move_and_rule_in_the_viewers_words() {
    let mut table = Table::new(against(GameId::Connect4, "human"));
    let events = table.send(play("1 1 1 1 1 1 1 2"));
    let Some(Event::Refused(refusal, Some(action))) = events.0.last() else { panic!("{events:?}") };
    let from_zero = Labels { first_column: 0, ..RUSSIAN };
    assert!(table.explain(refusal, Some(action), ENGLISH).starts_with("1: That column is full"));
    assert!(table.explain(refusal, Some(action), from_zero).starts_with("0: Этот столбец"));
    assert_eq!(table.moves(), "1 1 1 1 1 1");
}

#[test]
fn the_computer_is_asked_once_for_each_move() {
    let mut table = Table::new(Setup { first: First::P2, ..against(GameId::TicTacToe, "best") });
    assert_eq!((table.name(Seat::First), table.viewer()), ("Bob".into(), Seat::Second));
    assert_eq!(table.send(Command::Pause(false)).told(), "Think(First)");
    for command in [Command::Pause(false), Command::Tick, Command::Hint, Command::HandOver] {
        assert_eq!(table.send(command).told(), "");
    }
    table.handle(FIRST, play("5"));
    assert!(!table.awaits_computer());
    assert_eq!(table.send(play("1")).told(), "Moved Think(First)");
}

#[test]
fn two_computers_are_asked_in_turn() {
    let players = ["best".into(), "easy".into()];
    let mut table = Table::new(Setup { players, ..against(GameId::TicTacToe, "easy") });
    assert!(table.is_watched());
    assert_eq!(table.send(Command::Pause(false)).told(), "Think(First)");
    assert_eq!(table.handle(FIRST, play("5")).told(), "Moved Think(Second)");
    assert_eq!(table.handle(SECOND, play("1")).told(), "Moved Think(First)");
}

#[test]
fn a_computer_that_breaks_a_rule_or_fails_forfeits() {
    for (answer, reason) in [
        (play("1"), "Bob forfeits: 1: "),
        (play("what"), "Bob forfeits: what: "),
        (Command::Forfeit("it crashed\x1b[2J".into()), "Bob forfeits: it crashed"),
    ] {
        let mut table = Table::new(against(GameId::TicTacToe, "exec:./bot"));
        table.send(play("1"));
        assert_eq!(table.handle(SECOND, answer).told(), "Finished");
        assert_eq!((table.played().outcome(), table.moves()), (Some(Outcome::First), "1".into()));
        assert_eq!((table.tally().wins, table.awaits_computer()), ([1, 0], false));
        let told = &table.ending(ENGLISH).unwrap().lines[0];
        assert!(told.starts_with(reason) && !told.contains('\x1b'), "{told}");
    }
}

#[test]
fn an_answer_that_comes_too_late_forfeits_nothing() {
    let mut table = Table::new(against(GameId::TicTacToe, "best"));
    table.send(play("1"));
    table.send(Command::Undo);
    assert!(!table.awaits_computer());
    for answer in [play("5"), play("what"), Command::Forfeit("stopped".into())] {
        assert_eq!(table.handle(SECOND, answer).refusal(), Refusal::NotYourTurn);
    }
    assert_eq!((table.moves(), table.is_over()), (String::new(), false));
}

/// White closes a mill with g4-g7. Black's d6 is in one.
fn before_a_mill() -> Table {
    Table::new(people(GameId::Morris, json!({"board": "WW.BBB..B.....W.....W... w 0 0"})))
}

#[test]
fn a_mill_waits_for_its_removal() {
    let mut table = before_a_mill();
    assert_eq!(table.enter("g4 g7").told(), "");
    assert_eq!((table.partial(), table.moves()), (Some("g4-g7"), String::new()));
    assert!(matches!(table.enter("d6").refusal(), Refusal::Rule(..)));
    assert_eq!(table.partial(), Some("g4-g7"));
    assert!(matches!(table.enter("xe5").0[..], [Event::Moved { has_captured: true, .. }]));
    assert_eq!((table.partial(), table.moves()), (None, "g4-g7xe5".into()));
}

#[test]
fn the_start_of_a_move_is_dropped_at_no_cost() {
    for command in [Command::Undo, Command::Start(None)] {
        let mut table = before_a_mill();
        table.send(Command::Start(Some("g4-g7".into())));
        assert_eq!(table.partial(), Some("g4-g7"));
        assert_eq!(table.send(command).told(), "");
        assert_eq!((table.partial(), table.played().details.help.any()), (None, false));
    }
}

#[test]
fn only_the_mover_starts_a_move_or_drops_its_start() {
    let mut table = before_a_mill();
    table.enter("g4-g7");
    for command in [Command::Start(Some("e5-e4".into())), Command::Start(None), Command::Undo] {
        table.handle(SECOND, command);
        assert_eq!(table.partial(), Some("g4-g7"));
    }
}

#[test]
fn a_forfeit_leaves_no_move_half_made_and_no_advice_due() {
    let mut table = before_a_mill();
    table.enter("g4-g7");
    table.send(Command::Hint);
    assert_eq!(table.send(Command::Forfeit("gone".into())).told(), "Finished");
    assert_eq!((table.partial(), table.awaits_advice()), (None, false));
}

#[test]
fn given_moves_are_played_first_and_leave_the_game_unranked() {
    let after = |moves: &[&str]| Setup {
        moves: moves.iter().map(|&word| word.into()).collect(),
        ..against(GameId::TicTacToe, "best")
    };
    let mut table = Table::new(after(&["1", "5", "9"]));
    assert_eq!(table.send(Command::Pause(false)).told(), "Think(Second)");
    assert_eq!((table.moves(), table.played().details.help.any()), ("1 5 9".into(), true));
    table.handle(SECOND, play("2"));
    table.send(Command::Restart(Leaving::Discarded));
    assert_eq!(table.moves(), "1 5 9");
    table.send(Command::Again);
    assert_eq!((table.moves(), table.played().details.help.any()), (String::new(), false));
    let error = Session::start(after(&["1", "1"]), plain(), Time::default()).err().unwrap();
    assert!(error.starts_with("move 2, 1, is illegal"), "{error}");
}

#[test]
fn a_person_takes_over_the_seat_to_move_in_a_game_of_computers() {
    let watched = played(GameId::TicTacToe, "5", &[("One", "best"), ("Two", "easy")]);
    let mut table: Table =
        Session::take_over(watched, against(GameId::TicTacToe, "hard"), plain()).into();
    assert_eq!(Seat::BOTH.map(|seat| table.player(seat)), ["best".into(), Player::Human]);
    assert_eq!((table.name(Seat::Second), table.played().details.help.undo), ("Ann".into(), true));
    assert_eq!(table.send(play("1")).told(), "Moved Think(First)");
}

#[test]
fn the_start_of_a_move_goes_when_the_other_side_takes_back() {
    let mut table = Table::new(against(GameId::Morris, "human"));
    table.send(play("a7 a1 d7 d1"));
    table.enter("g7");
    assert_eq!(table.partial(), Some("g7"));
    assert_eq!(table.handle(SECOND, Command::Undo).told(), "TookBack");
    assert_eq!((table.partial(), table.moves()), (None, "a7 a1 d7".into()));
}

#[test]
fn a_seat_alone_cannot_run_the_match() {
    let mut table = Table::new(against(GameId::TicTacToe, "human"));
    table.send(play("5"));
    for command in [Command::Again, Command::Pause(true), Command::HandOver, Command::Tick] {
        assert_eq!(table.handle(SECOND, command).refusal(), Refusal::NotYourTurn);
    }
}
