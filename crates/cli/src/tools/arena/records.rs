//! Writing the arena's games out as records.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use boardgames_bench::Ending;
use boardgames_bench::any::{Finished, Settings};
use boardgames_core::Seat;
use boardgames_core::runtime::AnyGame;
use boardgames_host::{clock, records};
use boardgames_session::fault::MAX_MOVES;
use boardgames_session::{Details, EarlyEnd, Entry, Participant, PlayedGame, Player};

use crate::failure::{Failure, Result};

/// Writes a file for each game: `connect4-1v2-007.txt` is game 7 between the first two players.
pub struct Recorder<'a> {
    folder: &'a Path,
    entry: Entry,
    players: &'a [Player],
    digits: usize,
}

impl<'a> Recorder<'a> {
    /// Makes the folder now, so that a bad one is found before any game is played.
    pub fn new(
        folder: &'a Path,
        entry: Entry,
        players: &'a [Player],
        run: &Settings,
    ) -> Result<Self> {
        if run.max_moves > MAX_MOVES as u64 {
            let fix = format!("a record holds at most {MAX_MOVES} moves: lower --max-moves");
            return Err(Failure::Usage(fix));
        }
        fs::create_dir_all(folder).map_err(|cause| Failure::Usage(cannot_write(folder, &cause)))?;
        Ok(Self { folder, entry, players, digits: run.games.to_string().len() })
    }

    pub fn write(&self, mut played: Finished<AnyGame, String>) -> Result {
        let ticked = time_ticked(&mut played.game);
        let seated = played.players.iter().map(|&place| &self.players[place]);
        let seats =
            seated.map(|player| Participant { name: player.to_string(), player: player.clone() });
        let mut details = Details::new(seats.collect(), clock::now());
        // The game's own clock runs only if a player lets it tick, which in Tetris none need do.
        details.played = if ticked.is_zero() { played.thinking_time() } else { ticked };
        if !played.players.is_sorted() {
            details.p1_seat = Seat::Second;
        }
        if let Ending::Forfeit(seat, _) = played.ending {
            details.early_end = Some(EarlyEnd::Forfeit(seat));
        }
        let path = records::free_target(&self.path(played.players, played.number));
        records::write(&path, &PlayedGame { entry: self.entry, game: played.game, details })
            .map_err(|cause| Failure::Other(cannot_write(&path, &cause)))
    }

    fn path(&self, mut places: Vec<usize>, number: u64) -> PathBuf {
        places.sort_unstable();
        let places: Vec<_> = places.iter().map(|place| (place + 1).to_string()).collect();
        let (game, players, digits) = (self.entry, places.join("v"), self.digits);
        self.folder.join(format!("{game}-{players}-{number:0digits$}.txt"))
    }
}

/// How long the game's own clock has run, which is found by playing its moves again.
fn time_ticked(game: &mut AnyGame) -> Duration {
    game.rewind(0);
    let ticked = || {
        let (tick, word) = (game.tick(), game.redo()?);
        Some(tick.filter(|tick| tick.action == word).map_or(Duration::ZERO, |tick| tick.after))
    };
    std::iter::from_fn(ticked).sum()
}

fn cannot_write(path: &Path, cause: &io::Error) -> String {
    format!("cannot write records to {}: {cause}", path.display())
}
