//! Runs of puzzles.

use std::sync::{Arc, Mutex};

use boardgames_core::games::morris::tables::{OneThread, Tables};
use boardgames_core::{GameId, Resources, Verdict};
use boardgames_session::record::Record;
use boardgames_session::{Command, Leaving, Puzzle, Refusal, Session, Source, Surroundings, Time};

use crate::table::{ENGLISH, Table, against, plain, play};

fn first_puzzle() -> Table {
    Table::new(against(GameId::Connect4, "easy").of_puzzles(Puzzle::FIRST))
}

/// A move that ends the game at once, or one that does not.
fn a_move(table: &Table, ends: bool) -> Command {
    let fits = |word: &&String| {
        let mut game = table.game().clone();
        game.play(word).is_ok() && game.status().outcome().is_some() == ends
    };
    play(table.game().legal().iter().find(fits).unwrap())
}

fn moves_left(table: &Table) -> String {
    table.figures(table.viewer(), ENGLISH).remove(0).1
}

#[test]
fn a_solved_puzzle_leads_to_a_longer_one() {
    let mut table = first_puzzle();
    assert_eq!(moves_left(&table), "1");
    assert_eq!(table.send(a_move(&table, true)).told(), "Moved Finished");
    let ending = table.ending(ENGLISH).unwrap();
    assert_eq!((&*ending.headline, ending.verdict), ("Solved!", Verdict::Win));
    assert_eq!(table.send(Command::Again).told(), "Began(Followed)");
    assert_eq!(table.setup().puzzle, Some(Puzzle { number: 2, moves: Some(2) }));
    assert!(table.awaits_person() && moves_left(&table) == "2");
    let defender = table.viewer().other();
    assert_eq!(table.send(a_move(&table, false)).told(), format!("Moved Think({defender:?})"));
    table.handle(Source::Seat(defender), a_move(&table, false));
    assert_eq!((moves_left(&table), table.player(defender)), ("1".into(), "best".into()));
}

#[test]
fn a_puzzle_that_is_not_won_in_time_is_lost_and_comes_again() {
    let mut table = first_puzzle();
    let board = table.game().rules().clone();
    assert_eq!(table.send(a_move(&table, false)).told(), "Moved Finished");
    let ending = table.ending(ENGLISH).unwrap();
    assert_eq!((&*ending.headline, ending.verdict), ("Not solved", Verdict::Loss));
    assert!(ending.lines[0].contains("win in"), "{ending:?}");
    assert_eq!(table.send(Command::Again).told(), "Began(Discarded)");
    assert_eq!((table.game().rules(), table.setup().puzzle), (&board, Some(Puzzle::FIRST)));
    assert!(table.awaits_person());
}

#[test]
fn a_game_without_puzzles_says_so() {
    let setup = against(GameId::Snake, "human").of_puzzles(Puzzle::FIRST);
    let error = Session::start(setup, plain(), Time::default()).err();
    assert_eq!(error.unwrap(), "snake has no puzzles.");
}

/// Gives its tables once.
struct Vanishing(Mutex<Option<Tables>>);

impl Resources for Vanishing {
    fn morris_endgames(&self) -> Option<Arc<Tables>> {
        self.0.lock().unwrap().take().map(Arc::new)
    }
}

#[test]
fn a_game_goes_on_if_the_next_cannot_be_set_up() {
    let mut tables = Tables::new(false);
    tables.solve_endgames(3, &mut OneThread).unwrap();
    let resources = Arc::new(Vanishing(Mutex::new(Some(tables))));
    let setup = against(GameId::Morris, "best").of_puzzles(Puzzle::ENDGAME);
    let mut table = Table::within(setup, Surroundings { resources, ..plain() });
    table.send(a_move(&table, false));
    let before = Record::of(table.played()).to_string();
    for command in [Command::Restart(Leaving::Discarded), Command::Again] {
        assert!(matches!(table.send(command).refusal(), Refusal::NotStarted(_)));
        assert_eq!(Record::of(table.played()).to_string(), before);
        assert!(table.awaits_computer());
    }
}
