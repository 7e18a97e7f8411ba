//! What is settled before the first move.

use std::path::PathBuf;
use std::str::FromStr;
use std::{env, fmt};

use boardgames_core::{Game, GameId, Listed, Seat, SetupError, with_game};

use super::{Puzzle, mode_name, player_name};
use crate::daily::{self, Date};
use crate::players::Player;
use crate::presented::Presented;
use crate::printable::quoted;
use crate::records::Details;
use crate::rules::{self, Rules};
use crate::saves::Notes;
use crate::settings::Settings;
use crate::tr;

/// Who makes the first move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum First {
    /// `p1`.
    P1,
    /// `p2`.
    P2,
    /// `random`: the seed decides.
    Random,
}

impl First {
    /// Every value.
    pub const ALL: [Self; 3] = [Self::P1, Self::P2, Self::Random];
}

impl fmt::Display for First {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["p1", "p2", "random"][*self as usize])
    }
}

impl FromStr for First {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let named =
            Self::ALL.into_iter().find(|first| first.to_string().eq_ignore_ascii_case(text.trim()));
        named.ok_or_else(|| format!("{} cannot start: use p1, p2 or random", quoted(text)))
    }
}

/// A game, its rules and its players. Arrays hold p1, then p2, whom a solo game ignores.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    /// The game.
    pub game: GameId,
    /// Its rule options.
    pub rules: Rules,
    /// Who makes each side's moves.
    pub players: [Player; 2],
    /// The names that were given for this game.
    pub names: [Option<String>; 2],
    /// The names of people for whom none was given.
    pub usual_names: [Option<String>; 2],
    /// Who starts.
    pub first: First,
    /// Whether the side that starts plays O.
    pub o_starts: bool,
    /// The seed, unless each game is to have a fresh one.
    pub seed: Option<u64>,
    /// A file to write the game to.
    pub record: Option<PathBuf>,
    /// In a resumed match, the folder that its outside engines run in.
    pub engine_folder: Option<PathBuf>,
    /// The day whose daily game this is.
    pub daily: Option<Date>,
    /// The puzzle that p1 is set, in place of a game from the start.
    pub puzzle: Option<Puzzle>,
}

impl Setup {
    /// What a player gets who chooses nothing.
    pub fn new(game: GameId, settings: &Settings) -> Self {
        let opponent =
            settings.opponents.get(&game).cloned().unwrap_or(Player::Builtin("medium".into()));
        Self {
            game,
            rules: Rules::new(),
            players: [Player::Human, opponent],
            names: [None, None],
            usual_names: [0, 1]
                .map(|side| settings.names.get(side).filter(|name| !name.is_empty()).cloned()),
            first: with_game!(game, G => G::FIRST),
            o_starts: false,
            seed: None,
            record: None,
            engine_folder: None,
            daily: None,
            puzzle: None,
        }
    }

    /// Today's game, which is the same for everyone.
    pub fn daily(game: GameId, settings: &Settings) -> Self {
        let today = daily::today();
        Self {
            seed: Some(daily::seed(today, game)),
            daily: Some(today),
            ..Self::new(game, settings)
        }
    }

    /// A run of puzzles against the strongest defence.
    pub fn puzzles(game: GameId, first: Puzzle, settings: &Settings) -> Self {
        let players = [Player::Human, Player::Builtin("best".into())];
        Self { players, puzzle: Some(first), ..Self::new(game, settings) }
    }

    /// A run of won endgames, of `game` or else of the first that has some.
    pub fn endgames(game: Option<GameId>, settings: &Settings) -> Self {
        let game = game.or_else(|| Puzzle::endgame_games().next()).unwrap_or(GameId::ALL[0]);
        Self::puzzles(game, Puzzle::ENDGAME, settings)
    }

    /// What is being played.
    pub fn title(&self) -> String {
        let game = mode_name(self.game, &self.rules);
        self.puzzle.map_or(game.clone(), |puzzle| format!("{game}. {}", puzzle.title()))
    }

    /// The set-up of a stored game, for the games that follow it.
    pub(super) fn of_stored(
        game: GameId,
        rules: Rules,
        details: &Details,
        settings: &Settings,
    ) -> Self {
        let mut setup = Self { rules, o_starts: details.o_starts, ..Self::new(game, settings) };
        for (seat, participant) in Seat::BOTH.into_iter().zip(&details.seats) {
            let side = usize::from(seat != details.p1_seat);
            setup.players[side] = participant.player.clone();
            setup.names[side] = Some(participant.name.clone());
        }
        setup
    }

    /// What each game's save must note for [`resumed`](Self::resumed).
    pub(super) fn notes(&self) -> Notes {
        let has_engine = self.players[..self.sides()].iter().any(|p| matches!(p, Player::Exec(_)));
        let folder = || self.engine_folder.clone().or_else(|| env::current_dir().ok());
        let engine_folder = has_engine.then(folder).flatten();
        Notes { is_counted: false, has_fixed_seed: self.seed.is_some(), engine_folder }
    }

    /// Adds to the set-up of a stored game what only its save knows.
    pub(super) fn resumed(self, seed: u64, daily: Option<Date>, notes: &Notes) -> Self {
        let folder = notes.engine_folder.clone().filter(|folder| folder.is_dir());
        Self {
            seed: (notes.has_fixed_seed || daily.is_some()).then_some(seed),
            engine_folder: folder.or_else(|| env::current_dir().ok()),
            daily,
            ..self
        }
    }

    /// How many of the players take part.
    pub fn sides(&self) -> usize {
        with_game!(self.game, G => self.config::<G>().map_or(1, |config| G::seats(&config).len()))
    }

    /// The name that a side goes by.
    pub fn name(&self, side: usize) -> String {
        let number = side + 1;
        self.names[side].clone().unwrap_or_else(|| match &self.players[side] {
            Player::Human => self.usual_names[side]
                .clone()
                .unwrap_or_else(|| tr!("name-person", number = number)),
            computer if self.sides() == 2 && self.players[0] == self.players[1] => {
                format!("{} {number}", player_name(computer))
            }
            computer => player_name(computer),
        })
    }

    pub(super) fn config<G: Listed>(&self) -> Result<G::Config, SetupError> {
        rules::config::<G>(&self.rules)
    }
}
