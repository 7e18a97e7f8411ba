//! Runs of won endgames.

use std::sync::{Arc, Mutex};

use boardgames_core::games::morris::tables::{OneThread, Tables};
use boardgames_core::{Budget, GameId, Resources};
use boardgames_session::record::Record;
use boardgames_session::{Command, Leaving, Refusal, Session, Source, Surroundings, Time};

use crate::table::{ENGLISH, Table, against, plain, play};

fn three_against_three() -> Tables {
    let mut tables = Tables::new(false);
    tables.solve_endgames(3, &mut OneThread).unwrap();
    tables
}

#[test]
fn a_game_without_endgames_says_so() {
    let setup = against(GameId::Snake, "human").of_endgames();
    let error = Session::start(setup, plain(), Time::default()).err();
    assert_eq!(error.unwrap(), "snake has no endgames.");
}

struct Lasting(Arc<Tables>);

impl Resources for Lasting {
    fn morris_endgames(&self) -> Option<Arc<Tables>> {
        Some(self.0.clone())
    }
}

#[test]
fn an_endgame_that_is_won_leads_to_another_and_any_other_comes_again() {
    let resources = Arc::new(Lasting(Arc::new(three_against_three())));
    let surroundings = Surroundings { resources: resources.clone(), ..plain() };
    let mut table = Table::within(against(GameId::Morris, "best").of_endgames(), surroundings);
    let (first, solver) = (table.game().rules().clone(), table.viewer());
    for (level, headline, number) in [("random", "Not solved", 1), ("best", "Solved!", 2)] {
        assert_eq!(table.game().rules(), &first);
        let kind = table.game().kind();
        let mut agents = [level, "best"].map(|it| kind.agent_with(it, 1, &*resources).unwrap());
        while let Some(seat) = table.game().status().to_move() {
            let agent = &mut agents[usize::from(seat != solver)];
            let action = agent.choose(&table.game().view(seat), &mut Budget::default()).unwrap();
            let source = if seat == solver { Source::Keyboard } else { Source::Seat(seat) };
            table.handle(source, play(&action));
        }
        assert_eq!(table.ending(ENGLISH).unwrap().headline, headline);
        table.send(Command::Again);
        assert_eq!(table.setup().endgame, Some(number));
    }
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
    let resources = Arc::new(Vanishing(Mutex::new(Some(three_against_three()))));
    let setup = against(GameId::Morris, "best").of_endgames();
    let mut table = Table::within(setup, Surroundings { resources, ..plain() });
    table.send(play(&table.game().legal()[0]));
    let before = Record::of(table.played()).to_string();
    for command in [Command::Restart(Leaving::Discarded), Command::Again] {
        assert!(matches!(table.send(command).refusal(), Refusal::NotStarted(_)));
        assert_eq!(Record::of(table.played()).to_string(), before);
        assert!(table.awaits_computer());
    }
}
