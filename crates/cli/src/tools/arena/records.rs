//! Writing the arena's games out as records.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use boardgames_bench::{Ending, Played};
use boardgames_core::{Listed, Referee, Seat};
use boardgames_host::players::Player;
use boardgames_host::records::{Details, MAX_MOVES, Participant, Record, free_target};

use crate::failure::{Failure, Result};

/// Writes a file for each game: `connect4-1v2-007.txt` is game 7 between the first two players.
pub struct Recorder<'a, G: Listed> {
    folder: &'a Path,
    config: &'a G::Config,
    players: &'a [Player],
    digits: usize,
}

impl<'a, G: Listed> Recorder<'a, G> {
    /// Makes the folder now, so that a bad one is found before any game is played.
    pub fn new(arena: &'a super::Arena, folder: &'a Path, config: &'a G::Config) -> Result<Self> {
        if arena.max_moves > MAX_MOVES as u64 {
            let fix = format!("a record holds at most {MAX_MOVES} moves: lower --max-moves");
            return Err(Failure::Usage(fix));
        }
        fs::create_dir_all(folder).map_err(|cause| Failure::Usage(cannot_write(folder, &cause)))?;
        let digits = arena.games.to_string().len();
        Ok(Self { folder, config, players: &arena.players, digits })
    }

    pub fn write(&self, played: &Played<G>) -> Result {
        let mut referee = Referee::<G>::new(self.config.clone(), played.seed)?;
        let mut clock = Duration::ZERO;
        for &action in &played.moves {
            let tick = referee.game().tick().filter(|tick| tick.action == action);
            clock += tick.map_or(Duration::ZERO, |tick| tick.after);
            referee.play(action).expect("the arena has played it");
        }
        let seated = played.players.iter().map(|&place| &self.players[place]);
        let seats =
            seated.map(|player| Participant { name: player.to_string(), player: player.clone() });
        let mut details = Details::new(seats.collect());
        // The game's own clock runs only if a player lets it tick, which in Tetris none need do.
        details.played = if clock.is_zero() { played.thinking_time() } else { clock };
        if !played.players.is_sorted() {
            details.p1_seat = Seat::Second;
        }
        if let Ending::Forfeit(seat, _) = played.ending {
            details.forfeit = Some(seat);
        }
        let path = free_target(&self.path(played));
        Record::new(&referee, &details)
            .write(&path)
            .map_err(|cause| Failure::Other(cannot_write(&path, &cause)))
    }

    fn path(&self, played: &Played<G>) -> PathBuf {
        let mut places = played.players.clone();
        places.sort_unstable();
        let places: Vec<_> = places.iter().map(|place| (place + 1).to_string()).collect();
        let (game, players, digits) = (G::NAME, places.join("v"), self.digits);
        self.folder.join(format!("{game}-{players}-{:0digits$}.txt", played.number))
    }
}

fn cannot_write(path: &Path, cause: &io::Error) -> String {
    format!("cannot write records to {}: {cause}", path.display())
}
