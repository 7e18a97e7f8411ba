//! What has changed since a reader last heard of a game.

use boardgames_core::runtime::AnyGame;

use super::position::Position;
use super::pronounce::sentences;
use crate::tr;

/// Two games of one seed are taken for the same if this many moves agree, so that a long one is
/// not compared whole at each turn.
const COMPARED_MOVES: usize = 256;

/// What there is to say of a position.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Turn {
    /// What has changed; or the whole position, if it does not follow from the one before.
    pub news: String,
    /// Whether the news is of moves, and not the whole position.
    pub follows: bool,
}

/// Remembers the position that a reader heard last.
#[derive(Clone, Debug, Default)]
pub struct Narrator {
    heard: Option<AnyGame>,
}

impl Narrator {
    /// Brings the reader up to `position`.
    pub fn tell(&mut self, position: &Position<'_>) -> Turn {
        let (game, labels, spoken) = (&position.played.game, position.labels, position.spoken());
        let has_ended = position.played.to_move().is_none();
        let is_behind = |heard: &&mut AnyGame| {
            // A resignation is news, though it is no move.
            leads_to(heard, game) && (has_ended || heard.history().len() < game.history().len())
        };
        let Some(heard) = self.heard.as_mut().filter(is_behind) else {
            self.heard = Some(game.clone());
            return Turn { news: spoken.overview(labels), follows: false };
        };
        let (before, score) = (heard.view(position.viewer), heard.score());
        let told = position.catch_up(heard);
        let scored = game.score().filter(|_| game.score() != score && !position.tells_moves());
        let scored = scored.map(|score| tr!(labels, "speech-score", score = score));
        let news = told.into_iter().map(Some).chain([spoken.change(&before, labels), scored]);
        Turn { news: sentences(news), follows: true }
    }

    /// Whether the reader has heard every move of `game`.
    pub fn has_told(&self, game: &AnyGame) -> bool {
        let is_same = |heard| leads_to(heard, game) && leads_to(game, heard);
        self.heard.as_ref().is_some_and(is_same)
    }

    /// Makes the next turn the whole position.
    pub fn forget(&mut self) {
        self.heard = None;
    }
}

fn leads_to(earlier: &AnyGame, game: &AnyGame) -> bool {
    let moves = earlier.history().len();
    let from = moves.saturating_sub(COMPARED_MOVES);
    (earlier.kind(), earlier.rules(), earlier.seed()) == (game.kind(), game.rules(), game.seed())
        && moves <= game.history().len()
        && earlier.history_from(from).eq(game.history_from(from).take(moves - from))
}
