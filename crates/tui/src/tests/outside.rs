//! A game from outside the project that brings no screen.

use boardgames_core::games::tictactoe::{Action, Config, Illegal, TicTacToe, View};
use boardgames_core::{Agent, Game, Listed, RuleOption, Seat, SetupError, Status};
use boardgames_session::Catalogue;
use boardgames_session::presented::TextGame;

use super::*;

#[derive(Clone, Debug)]
struct Crosses(TicTacToe);

impl Game for Crosses {
    const NAME: &'static str = "crosses";
    type Config = Config;
    type Action = Action;
    type View = View;
    type Error = Illegal;

    fn new(config: &Config, seed: u64) -> Result<Self, SetupError> {
        TicTacToe::new(config, seed).map(Self)
    }

    fn status(&self) -> Status {
        self.0.status()
    }

    fn view(&self, seat: Seat) -> View {
        self.0.view(seat)
    }

    fn legal(view: &View) -> Vec<Action> {
        TicTacToe::legal(view)
    }

    fn apply(&mut self, action: Action) -> Result<(), Illegal> {
        self.0.apply(action)
    }
}

impl Listed for Crosses {
    const OPTIONS: &'static [RuleOption] = &[];
    const AGENTS: &'static [&'static str] = &[];

    fn agent(_: &str, _: u64) -> Option<Box<dyn Agent<Self>>> {
        None
    }
}

impl TextGame for Crosses {
    const TITLE: &'static str = "Crosses";
    const RULES: &'static str = "Get three in a row.";
    const MOVES: &'static str = "Name a cell.";

    fn picture(view: &View) -> String {
        format!("\x1b[2J{}", view.board)
    }
}

#[test]
fn its_board_is_plain_text_and_its_moves_are_typed() {
    let mut catalogue = Catalogue::default();
    catalogue.add::<Crosses>().unwrap();
    let setup = Setup::new(catalogue.get("crosses").unwrap(), Default::default());
    let mut rig = Rig::new(Start::Play(setup, None), |_| ());
    rig.expect("Player 1: Name a cell.");
    rig.press("5 enter");
    rig.expect("?[2J.../.X./...");
    rig.press("enter 5 enter");
    rig.expect("the cell is taken");
    rig.press("h ?");
    rig.expect("Get three in a row.");
}
