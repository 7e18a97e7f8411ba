//! One game with the people who play it.

use boardgames_core::knowledge::Merit;
use boardgames_core::runtime::AnyGame;
use boardgames_core::{Outcome, Seat};

use crate::catalogue::Entry;
use crate::details::{Details, EarlyEnd};
use crate::player::Player;
use crate::presented::Presented;
use crate::texts::{Labels, Language};
use crate::tr;

/// A game, finished or not, with all that its record says.
#[derive(Clone, Debug)]
pub struct PlayedGame {
    /// Which game it is.
    pub entry: Entry,
    /// Its rules, seed and moves.
    pub game: AnyGame,
    /// Who played, when and how.
    pub details: Details,
}

impl PlayedGame {
    /// Whether one player plays alone.
    pub fn is_solo(&self) -> bool {
        self.game.seats().len() == 1
    }

    /// The seat to move, unless the game is over.
    pub fn to_move(&self) -> Option<Seat> {
        self.game.status().to_move().filter(|_| self.details.early_end.is_none())
    }

    /// How the game ended, by its rules or else early.
    pub fn outcome(&self) -> Option<Outcome> {
        let early = |end: EarlyEnd| match end.loser() {
            _ if self.is_solo() => Outcome::Lost,
            Some(loser) => Outcome::win_for(loser.other()),
            None => Outcome::Draw,
        };
        self.game.status().outcome().or(self.details.early_end.map(early))
    }

    /// What it has achieved, if it is a solo game.
    pub fn merit(&self) -> Option<Merit> {
        let own = self.game.knowledge().merit(self.details.played);
        own.or(self.game.score().map(Merit::Points)).filter(|_| self.is_solo())
    }

    /// The game as the person on `side` would keep it: they are `human`, and any other a `friend`.
    #[must_use]
    pub fn as_kept_by(&self, side: Option<usize>) -> Self {
        let mut kept = self.clone();
        for (seat, seated) in Seat::BOTH.into_iter().zip(&mut kept.details.seats) {
            if seated.player.is_person() {
                let is_own = Some(self.details.side(seat)) == side;
                seated.player = if is_own { Player::Human } else { Player::Friend };
            }
        }
        kept
    }

    /// The game as `seat` sees it, ready to be put into words.
    pub fn seen_by(&self, seat: Seat) -> Box<dyn Presented> {
        self.entry.present(&self.game.view(seat))
    }

    /// How a move is typed.
    pub fn how_to_move(&self, labels: Labels) -> String {
        self.entry.how_to_move_under(self.game.rules(), labels)
    }

    /// The game's name and rules.
    pub fn title(&self, language: Language) -> String {
        self.entry.title(self.game.rules(), language)
    }

    /// Who won, once the game is over.
    pub fn headline(&self, labels: Labels) -> Option<String> {
        let [first, second] = Seat::BOTH.map(|seat| self.details.name(seat));
        Some(match self.outcome()? {
            Outcome::Won => tr!(labels, "won"),
            Outcome::Lost => tr!(labels, "lost"),
            Outcome::First => tr!(labels, "wins", name = first),
            Outcome::Second => tr!(labels, "wins", name = second),
            Outcome::Draw if self.details.early_end.is_some() => tr!(labels, "draw"),
            Outcome::Draw => self.seen_by(Seat::First).stalemate([&first, &second], labels),
        })
    }

    /// Why the game ended, unless by forfeit. If it did by its rules, the winner's view tells it.
    pub fn cause_of_end(&self, labels: Labels) -> Option<String> {
        if let Some(end) = self.details.early_end.filter(|end| end.is_between_people()) {
            let name = end.loser().map(|seat| self.details.name(seat)).unwrap_or_default();
            return Some(tr!(labels, &format!("ending-{}", end.name()), name = name));
        }
        let outcome = self.game.status().outcome()?;
        self.seen_by(if outcome == Outcome::Second { Seat::Second } else { Seat::First })
            .ending(labels)
    }
}
