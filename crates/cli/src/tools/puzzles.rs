//! `boardgames puzzles`.

use boardgames_host::Start;
use boardgames_session::{Puzzle, Setup};
use clap::Args;

use crate::failure::{Failure, Result};
use crate::look::{Frontends, LookArgs};

#[derive(Args)]
pub struct Puzzles {
    /// connect4 or morris
    game: Option<String>,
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
    pub fn run(self, frontends: &Frontends) -> Result {
        let (profile, catalogue) = (frontends.profile(&self.look), &frontends.machine.catalogue);
        let Some(game) = self.game else { return frontends.open(Start::Puzzles, profile) };
        let game = catalogue.get(&game)?;
        let longest = game.puzzles().map_or(0, |puzzles| puzzles.longest);
        if longest == 0 {
            let games: Vec<_> = Puzzle::FIRST.games(catalogue).map(|game| game.name()).collect();
            return Err(Failure::usage(format!(
                "{game} has no puzzles: use {}",
                games.join(" or ")
            )));
        } else if self.endgames && Puzzle::ENDGAME.games(catalogue).all(|other| other != game) {
            return Err(Failure::usage(format!("{game} has no endgames: leave --endgames out")));
        } else if !(1..=longest).contains(&self.win_in) {
            return Err(Failure::usage(format!(
                "--win-in takes 1 to the limit of {longest} in {game}"
            )));
        }
        let first = Puzzle { moves: (!self.endgames).then_some(self.win_in), ..Puzzle::FIRST };
        let setup = Setup { seed: self.seed, ..profile.puzzles(Some(game), first) };
        frontends.open(Start::Play(setup, None), profile)
    }
}
