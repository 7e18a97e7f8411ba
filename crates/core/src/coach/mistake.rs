//! What was wrong with a move, and the lines that show it.

use super::grade::Severity;
use crate::knowledge::{Case, Lesson, Motif};
use crate::runtime::State;
use crate::{Seat, Value, Verdict};

/// What was wrong with a move. Both lines are playable from the position before it.
#[derive(Clone, Debug, PartialEq)]
pub struct Mistake {
    /// How bad it was.
    pub severity: Severity,
    /// What it overlooked.
    pub motif: Motif,
    /// The places that matter, as `(row, column)` of the game's grid.
    pub cells: Vec<(usize, usize)>,
    /// The move played, then what punishes it.
    pub line: Vec<String>,
    /// The better move, then what it gains.
    pub best_line: Vec<String>,
    /// The moves that the motif's words name.
    pub named: Vec<String>,
    /// The number that they give.
    pub count: usize,
}

/// What the coach knows of a mistake before it looks at the board.
pub(super) struct Evidence<'a> {
    pub before: &'a dyn State,
    pub seat: Seat,
    /// The analyst's line from the move played, and from the best one.
    pub lines: [Vec<String>; 2],
    pub played: Value,
    pub goal: &'a [(usize, usize)],
    pub is_solo: bool,
    pub is_secret: bool,
}

impl Evidence<'_> {
    pub fn explain(mut self, severity: Severity) -> Mistake {
        self.lines.iter_mut().for_each(|line| line.truncate(legal_moves(self.before, line).max(1)));
        let plain = self.plain_motif();
        let [line, best_line] = self.lines;
        let case = Case {
            line: &line,
            best_line: &best_line,
            played: self.played,
            goal: self.goal,
            plain,
        };
        let Lesson { motif, cells, named, count } =
            self.before.knowledge().explain(&case).unwrap_or_else(|| match plain {
                Some(motif @ Motif::AllowedWin) => Lesson::new(motif, []).naming(line.last()),
                Some(motif) => Lesson::new(motif, []).naming(best_line.first()),
                None => Lesson::new(Motif::Other, []),
            });
        Mistake { severity, motif, cells, line, best_line, named, count }
    }

    /// What the rules of any game show within two moves. An allowed win becomes the line.
    fn plain_motif(&mut self) -> Option<Motif> {
        // The referee's game knows what the player could not: the ships, or the tile to come.
        if self.is_secret {
            return None;
        }
        let is = |verdict, game: &dyn State| {
            game.turn().outcome().is_some_and(|outcome| outcome.verdict(self.seat) == verdict)
        };
        let [line, best_line] = &mut self.lines;
        let (actual, ideal) = (self.before.after(&line[0])?, self.before.after(&best_line[0])?);
        let was_foreseeable = !self.is_solo || matches!(self.played, Value::Proven { .. });
        if is(Verdict::Win, &*ideal) {
            return Some(Motif::MissedWin);
        }
        if is(Verdict::Loss, &*actual) && was_foreseeable {
            return Some(Motif::Fatal);
        }
        let other = actual.turn().to_move().filter(|&seat| seat != self.seat)?;
        let wins = |reply: &String| actual.after(reply).is_some_and(|end| is(Verdict::Loss, &*end));
        let win = actual.seen_by(other).legal().into_iter().find(wins)?;
        line.splice(1.., [win]);
        Some(Motif::AllowedWin)
    }
}

/// How many moves of `line` can be played. An outside analyst's line is not taken on trust.
fn legal_moves(before: &dyn State, line: &[String]) -> usize {
    let mut game = before.boxed();
    line.iter().take_while(|word| game.play(word).is_ok()).count()
}
