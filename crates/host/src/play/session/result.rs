//! How a game stands and how it ended, in words.

use boardgames_core::{Outcome, Seat, Verdict};

use super::Session;
use crate::play::{Puzzle, headline};
use crate::presented::{Presented, merit_text};
use crate::scores::Merit;
use crate::tr;

/// The end of a game, as it is announced.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ending {
    /// Who won.
    pub headline: String,
    /// Why, and what it makes of the match or the best score.
    pub lines: Vec<String>,
    /// What it means to the people at the table. If one of them won, that is a win.
    pub verdict: Verdict,
}

impl<G: Presented> Session<G> {
    /// The score, the best so far and the game's own figures, each with its name.
    pub fn figures(&self) -> Vec<(String, String)> {
        let merit = self.game().merit(self.details().played).filter(|_| self.is_solo());
        let score = merit.filter(|merit| !matches!(merit, Merit::Millis(_)));
        let score = score.map(|score| (tr!("figure-score"), merit_text(score)));
        let best = merit.map(|_| (tr!("figure-best"), self.best().map_or("-".into(), merit_text)));
        let left = self.moves_left().map(|left| (tr!("figure-moves-left"), left.to_string()));
        score.into_iter().chain(best).chain(left).chain(self.game().figures()).collect()
    }

    /// The announcement, once the game is over.
    pub fn ending(&self) -> Option<Ending> {
        let outcome = self.outcome()?;
        if let Some(puzzle) = self.setup().puzzle {
            return Some(self.puzzle_ending(puzzle, outcome));
        }
        let forfeit = self.details().forfeit.map(|seat| {
            tr!("forfeit", name = self.name(seat), reason = self.forfeit_reason().unwrap_or("-"))
        });
        let mut lines: Vec<_> = forfeit.or_else(|| self.game().ending()).into_iter().collect();
        if self.is_solo() {
            lines.extend(self.achievement(outcome));
        } else {
            lines.push(self.match_score());
        }
        let people =
            Seat::BOTH.into_iter().take(self.details().seats.len()).filter(|&s| self.is_person(s));
        let verdict = people.map(|seat| outcome.verdict(seat)).max().unwrap_or(Verdict::Draw);
        Some(Ending { headline: headline::<G>(outcome, self.details()), lines, verdict })
    }

    fn puzzle_ending(&self, puzzle: Puzzle, outcome: Outcome) -> Ending {
        let is_solved = outcome.verdict(self.details().p1_seat) == Verdict::Win;
        let too_slow = self
            .details()
            .forfeit
            .and(puzzle.moves)
            .map(|moves| tr!("puzzle-too-slow", moves = moves));
        let (headline, verdict) = if is_solved {
            ("puzzle-solved", Verdict::Win)
        } else {
            ("puzzle-failed", Verdict::Loss)
        };
        Ending {
            headline: tr!(headline),
            lines: too_slow.or_else(|| self.game().ending()).into_iter().collect(),
            verdict,
        }
    }

    fn match_score(&self) -> String {
        let (tally, p1) = (self.tally(), self.details().p1_seat);
        let [one, other] = [p1, p1.other()].map(|seat| self.name(seat));
        let [wins, losses] = tally.wins;
        tr!(
            "match-score",
            one = one,
            wins = wins,
            losses = losses,
            other = other,
            draws = tally.draws
        )
    }

    /// The result of a solo game beside the best. A time or a count stands only in a win.
    fn achievement(&self, outcome: Outcome) -> Vec<String> {
        let merit = self.game().merit(self.details().played);
        let Some(merit) = merit.filter(|merit| merit.more_is_better() || outcome == Outcome::Won)
        else {
            return Vec::new();
        };
        let is_best = self.best().map_or(merit.value() > 0, |best| merit.beats(best));
        let remark = match self.details().help.any() {
            true => Some(tr!("result-helped")),
            false => (is_best && self.is_person(Seat::First)).then(|| tr!("result-new-best")),
        };
        [tr!("result", result = merit_text(merit))].into_iter().chain(remark).collect()
    }
}
