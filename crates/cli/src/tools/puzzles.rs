//! `boardgames puzzles`.

use boardgames_core::{GameId, with_game};
use boardgames_host::play::{Puzzle, Setup};
use boardgames_host::presented::Presented;
use boardgames_tui::Start;
use clap::Args;

use crate::failure::{Failure, Result};
use crate::play::LookArgs;

#[derive(Args)]
pub struct Puzzles {
    /// connect4 or morris
    game: Option<GameId>,
    /// Start with a win in this many moves
    #[arg(long, value_name = "N", default_value_t = 1, requires = "game")]
    win_in: u32,
    /// In morris, practise won endgames from the tables instead
    #[arg(long, requires = "game", conflicts_with = "win_in")]
    endgames: bool,
    /// Fixes the puzzles
    #[arg(long, value_name = "N", requires = "game")]
    seed: Option<u64>,
    #[command(flatten)]
    look: LookArgs,
}

impl Puzzles {
    pub fn run(self) -> Result {
        let profile = self.look.profile();
        let Some(game) = self.game else { return self.look.open(Start::Puzzles, profile) };
        let longest = with_game!(game, G => G::LONGEST_PUZZLE);
        if longest == 0 {
            let games: Vec<_> = Puzzle::games().map(GameId::name).collect();
            return Err(Failure::usage(format!(
                "{game} has no puzzles: use {}",
                games.join(" or ")
            )));
        } else if self.endgames && !with_game!(game, G => G::HAS_ENDGAMES) {
            return Err(Failure::usage(format!("{game} has no endgames: leave --endgames out")));
        } else if !(1..=longest).contains(&self.win_in) {
            return Err(Failure::usage(format!(
                "--win-in takes 1 to the limit of {longest} in {game}"
            )));
        }
        let first = Puzzle { moves: (!self.endgames).then_some(self.win_in), ..Puzzle::FIRST };
        let setup = Setup { seed: self.seed, ..Setup::puzzles(game, first, &profile.settings) };
        self.look.open(Start::Play(setup), profile)
    }
}
