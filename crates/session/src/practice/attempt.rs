//! One try at a puzzle. Every answer was worked out with it, so nothing here searches.

use std::collections::VecDeque;

use boardgames_core::puzzles::{Puzzle, Try};
use boardgames_core::runtime::MoveError;

use crate::played::PlayedGame;
use crate::presented::{Typed, Typing};
use crate::session::Refusal;
use crate::texts::Labels;

/// A refutation is played out on the board if it has no more moves than this.
const LONGEST_PLAYED: usize = 9;

pub(super) struct Attempt {
    pub here: PlayedGame,
    /// The start of a move, whose rest is to be asked for.
    pub partial: Option<String>,
    /// The moves that are yet to play themselves.
    pub replies: VecDeque<String>,
    /// The solver's moves so far.
    pub made: u32,
    /// The move that failed, if one did.
    pub wrong: Option<Try>,
    /// Whether it was solved, once that is settled.
    pub result: Option<bool>,
    tries: Vec<Try>,
}

/// A refusal, and the move that it was at.
type Refused = (Refusal, Option<String>);

impl Attempt {
    pub fn new(start: PlayedGame, puzzle: &Puzzle) -> Self {
        let (partial, replies, wrong, result) = Default::default();
        Self { here: start, partial, replies, made: 0, wrong, result, tries: puzzle.tries.clone() }
    }

    /// A move that is right now.
    pub fn right_move(&self) -> Option<&str> {
        self.tries.iter().find(|it| it.is_right).map(|it| &*it.action)
    }

    pub fn read(&mut self, line: &str, labels: Labels) -> Result<(), Refused> {
        let seat = self.here.to_move().ok_or((Refusal::GameOver, None))?;
        let typing =
            Typing { game: &self.here.game, partial: self.partial.as_deref(), labels, seed: 0 };
        match self.here.seen_by(seat).read(line.trim(), &typing) {
            Typed::Moves(actions) => return self.play(&actions),
            Typed::Partial(start) => self.partial = Some(start),
            Typed::Unreadable(cause) => return Err((Refusal::Unreadable(cause), None)),
        }
        Ok(())
    }

    /// Plays a move. More than one is refused whole, so that a slip of the finger fails nothing.
    pub fn play(&mut self, actions: &[String]) -> Result<(), Refused> {
        let [action] = actions else { return Err((Refusal::Unreadable(None), None)) };
        self.here.game.play(action).map_err(|fault| match fault {
            MoveError::Illegal { code, reason, .. } => {
                (Refusal::Rule(code, reason), Some(action.clone()))
            }
            _ => (Refusal::Unreadable(None), None),
        })?;
        let action = self.here.game.history().next_back().map_or("", |last| last.1).to_owned();
        let listed = std::mem::take(&mut self.tries).into_iter().find(|it| it.action == action);
        let tried = listed.unwrap_or(Try { action, ..Try::default() });
        (self.partial, self.made) = (None, self.made + 1);
        if tried.is_right && !tried.next.is_empty() {
            (self.replies, self.tries) = (tried.then.into(), tried.next);
        } else if tried.is_right {
            self.result = Some(true);
        } else {
            let shown = if tried.then.len() > LONGEST_PLAYED { 1 } else { tried.then.len() };
            self.replies = tried.then[..shown].iter().cloned().collect();
            (self.result, self.wrong) = (Some(false), Some(tried));
        }
        Ok(())
    }

    /// Plays the next of the replies.
    pub fn reply(&mut self) {
        // A stored line is not taken on trust.
        if self.replies.pop_front().is_some_and(|action| self.here.game.play(&action).is_err()) {
            self.replies.clear();
        }
    }
}
