//! Playing on from the analysis board: against whom, and on which side.

use boardgames_core::Seat;

use super::Explorer;
use crate::details::Details;
use crate::played::PlayedGame;
use crate::player::Player;
use crate::printable::quoted;
use crate::setup::{Field, Setup};
use crate::tr;

const OPPONENT: Field = Field::Player(1);

/// The terms of a game that starts from an explored position.
#[derive(Clone, Debug)]
pub struct PlayOn {
    /// The player is p1.
    setup: Setup,
    /// Its sides go by the names of their pieces, and p1's seat is the player's.
    played: PlayedGame,
}

impl Explorer {
    /// The terms that `words` give, such as `hard o`. By default the player has the move, against
    /// the opponent of `usual`.
    ///
    /// # Errors
    /// With the text that says why there is nothing to play, or what the words may be.
    pub fn play_on(&self, usual: Setup, words: &str) -> Result<PlayOn, String> {
        let (labels, mut played, mut setup) = (self.labels(), self.played().clone(), usual);
        if self.draft.is_some() {
            return Err(tr!(labels, "explore-finish-set-up"));
        }
        played.details.p1_seat = played.to_move().ok_or_else(|| tr!(labels, "explore-over"))?;
        setup.players[0] = Player::Human;
        for word in words.split_whitespace() {
            let is_level = |name: &String| {
                let translated = labels.language.find(&format!("level-{name}"));
                [Some(name), translated.as_ref()].contains(&Some(&word.to_lowercase()))
            };
            match (self.seat_named(word), setup.options(OPPONENT).into_iter().find(is_level)) {
                _ if played.is_solo() => return Err(tr!(labels, "explore-play-alone")),
                (Some(seat), _) => played.details.p1_seat = seat,
                (_, Some(level)) => setup.players[1] = level.as_str().into(),
                _ => {
                    let sides = Seat::BOTH.map(|seat| played.details.name(seat)).join(", ");
                    let (word, levels) = (quoted(word), setup.typed_options(OPPONENT));
                    return Err(tr!(
                        labels,
                        "explore-play-how",
                        word = word,
                        levels = levels,
                        sides = sides
                    ));
                }
            }
        }
        Ok(PlayOn { setup, played })
    }
}

impl PlayOn {
    /// The questions with their answers: the opponent, then the side. A solo game has none.
    pub fn questions(&self) -> Vec<(String, String)> {
        let (language, details) = (self.setup.language, &self.played.details);
        let questions = [
            (tr!(language, "explore-opponent"), self.setup.players[1].title(language)),
            (tr!(language, "explore-your-side"), details.name(details.p1_seat)),
        ];
        questions.into_iter().filter(|_| !self.played.is_solo()).collect()
    }

    /// Moves a question on to its next answer, or back to the one before.
    pub fn cycle(&mut self, question: usize, forwards: bool) {
        match question {
            0 => self.setup.cycle(OPPONENT, forwards),
            _ => self.played.details.p1_seat = self.played.details.p1_seat.other(),
        }
    }

    /// The game with its players seated, ready to be taken over.
    pub fn game(&self) -> PlayedGame {
        let details = &self.played.details;
        let participant = |&seat: &Seat| self.setup.participant(details.side(seat));
        let seats = self.played.game.seats().iter().map(participant).collect();
        PlayedGame { details: Details { seats, ..details.clone() }, ..self.played.clone() }
    }
}
