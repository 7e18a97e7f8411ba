//! `boardgames explore`.

use boardgames_host::Start;
use boardgames_session::Labels;
use boardgames_session::explore::Explorer;
use clap::Args;

use crate::failure::{Failure, Result};
use crate::look::{Frontends, LookArgs, one_of};
use crate::position::play_moves;
use crate::rule_args::RuleArgs;

#[derive(Args)]
pub struct Explore {
    /// tictactoe, connect4, morris or 2048
    game: String,
    /// Open at the end of these moves, as the tools read them
    #[arg(long, value_name = "MOVES", default_value = "", hide_default_value = true)]
    moves: String,
    /// In 2048, fixes the new tiles
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// In tic-tac-toe, the mark of whoever starts
    #[arg(long, ignore_case = true, value_parser = one_of(&['x', 'o'], |mark| if mark == 'x' { "x" } else { "o" }))]
    mark: Option<char>,
    #[command(flatten)]
    rules: RuleArgs,
    #[command(flatten)]
    look: LookArgs,
}

impl Explore {
    pub fn run(self, frontends: &Frontends) -> Result {
        let entry = frontends.machine.catalogue.get(&self.game)?;
        Explorer::check(entry, Labels::NOTATION).map_err(Failure::Usage)?;
        let mut game = entry.start(&self.rules.0, self.seed)?;
        play_moves(entry, &mut game, &self.moves, self.look.first_column.unwrap_or(1).into())?;
        let profile = frontends.profile(&self.look);
        let labels = profile.labels(self.mark == Some('o'));
        let explorer = Explorer::open(entry, game, labels).map_err(Failure::Usage)?;
        frontends.open(Start::Explore(Box::new(explorer)), profile)
    }
}
