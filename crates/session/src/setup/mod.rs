//! What is settled before the first move.

mod form;
mod levels;

use boardgames_core::Seat;
use boardgames_core::runtime::Rules;
pub use form::Field;

use crate::catalogue::Entry;
use crate::clock::TimeControl;
use crate::daily::{self, Date};
use crate::played::PlayedGame;
use crate::player::Player;
use crate::presented::{First, Typed, Typing};
use crate::rating::Ratings;
use crate::texts::{Labels, Language};
use crate::tr;

/// A game, its rules and its players. Arrays hold p1, then p2, whom a solo game ignores.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    /// The game.
    pub game: Entry,
    /// Its rule options.
    pub rules: Rules,
    /// The moves that the first game goes on from.
    pub moves: Vec<String>,
    /// Who makes each side's moves.
    pub players: [Player; 2],
    /// Whether a side may be given to a friend on another machine.
    pub can_invite: bool,
    /// The names that were given for this game.
    pub names: [Option<String>; 2],
    /// The names of people for whom none was given.
    pub usual_names: [Option<String>; 2],
    /// People's ratings in this game.
    pub ratings: Ratings,
    /// The language of its questions, and of the names of those who have none.
    pub language: Language,
    /// Who starts.
    pub first: First,
    /// Whether the side that starts plays O.
    pub o_starts: bool,
    /// The clocks, if a game for two is timed.
    pub clock: Option<TimeControl>,
    /// Whether two people have hints without asking each other, unless that is left to custom.
    pub hints: Option<bool>,
    /// The seed, unless each game is to have a fresh one.
    pub seed: Option<u64>,
    /// The day whose daily game this is.
    pub daily: Option<Date>,
    /// In a run of won endgames, the number of the one that p1 is set, from 1.
    pub endgame: Option<u32>,
    /// The moves in which that endgame is won, if they are known.
    pub win_in: Option<u32>,
}

impl Setup {
    /// What a player gets who chooses nothing.
    pub fn new(game: Entry, language: Language) -> Self {
        Self {
            game,
            rules: Rules::new(),
            moves: Vec::new(),
            players: [Player::Human, game.level("medium")],
            can_invite: false,
            names: [None, None],
            usual_names: [None, None],
            ratings: Ratings::default(),
            language,
            first: game.form().first,
            o_starts: false,
            clock: None,
            hints: None,
            seed: None,
            daily: None,
            endgame: None,
            win_in: None,
        }
    }

    /// As the game of `day`, which is the same for everyone.
    #[must_use]
    pub fn of_day(self, day: Date) -> Self {
        Self { seed: Some(daily::seed(day, self.game.name())), daily: Some(day), ..self }
    }

    /// As a run of won endgames against the strongest defence.
    #[must_use]
    pub fn of_endgames(self) -> Self {
        Self { players: [Player::Human, self.game.level("best")], endgame: Some(1), ..self }
    }

    /// With the rules and players of a stored game, for the games that follow it.
    pub(crate) fn like(mut self, played: &PlayedGame) -> Self {
        let details = &played.details;
        for (seat, participant) in Seat::BOTH.into_iter().zip(&details.seats) {
            self.players[details.side(seat)] = participant.player.clone();
            self.names[details.side(seat)] = Some(participant.name.clone());
        }
        let clock = details.clocks.map(|clocks| clocks.control);
        Self { rules: played.game.rules().clone(), o_starts: details.o_starts, clock, ..self }
    }

    /// What is being played.
    pub fn title(&self, language: Language) -> String {
        let game = self.game.title(&self.rules, language);
        let endgame = self.endgame.map(|number| match self.win_in {
            _ if self.sides() == 1 => tr!(language, "puzzle-endgame-2048", number = number),
            Some(moves) => tr!(language, "puzzle-endgame-in", number = number, moves = moves),
            None => tr!(language, "puzzle-endgame", number = number),
        });
        endgame.map_or(game.clone(), |endgame| format!("{game}. {endgame}"))
    }

    /// Whether `line` is something that a player could type as the first move.
    pub fn is_move(&self, line: &str, labels: Labels) -> bool {
        self.game.start(&self.rules, 0).is_ok_and(|mut game| {
            let _ = self.moves.iter().try_for_each(|word| game.play(word));
            let view = game.view(game.status().to_move().unwrap_or(Seat::First));
            let typing = Typing { game: &game, partial: None, labels, seed: 0 };
            self.game.present(&view).read(line, &typing) != Typed::Unreadable(None)
        })
    }

    /// How many of the players take part.
    pub fn sides(&self) -> usize {
        self.game.check(&self.rules).map_or(1, |(_, seats)| seats.len())
    }

    /// The name that a side goes by.
    pub fn name(&self, side: usize) -> String {
        let (number, language) = (side + 1, self.language);
        self.names[side].clone().unwrap_or_else(|| match &self.seated(side) {
            Player::Human | Player::Friend => self.person_name(side),
            computer if self.sides() == 2 && self.players[0] == self.players[1] => {
                format!("{} {number}", computer.title(language))
            }
            computer => computer.title(language),
        })
    }

    /// The name that a side goes by if a person plays it.
    fn person_name(&self, side: usize) -> String {
        let name = self.names[side].as_ref().or(self.usual_names[side].as_ref());
        name.cloned().unwrap_or_else(|| tr!(self.language, "name-person", number = side + 1))
    }
}
