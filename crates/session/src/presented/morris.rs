//! Nine Men's Morris in words.

use boardgames_core::games::morris::{Action, DrawRule, Illegal, Morris, Point, View};
use boardgames_core::{Game, Seat};

use super::{Choice, First, Form, Presented, Typed, Typing};
use crate::texts::Labels;
use crate::tr;

pub(super) const FORM: Form = Form {
    first: First::Random,
    ..Form::offering(&[Choice::flag("flying"), Choice::flag("take-from-mills")])
};

/// Each `.` is a point, in the order of [`Point::all`].
const DIAGRAM: &str = "\
7  .-----------.-----------.
   |           |           |
6  |   .-------.-------.   |
   |   |       |       |   |
5  |   |   .---.---.   |   |
   |   |   |       |   |   |
4  .---.---.       .---.---.
   |   |   |       |   |   |
3  |   |   .---.---.   |   |
   |   |       |       |   |
2  |   .-------.-------.   |
   |           |           |
1  .-----------.-----------.
   a   b   c   d   e   f   g";

impl Presented for View {
    fn picture(&self, labels: Labels) -> String {
        let board = self.board;
        let mut stones = Point::all().map(|point| board.stone(point));
        let symbol = |drawn| match (drawn == '.').then(|| stones.next()?).flatten() {
            Some(seat) => ['W', 'B'][seat.index()],
            None => drawn,
        };
        let diagram: String = DIAGRAM.chars().map(symbol).collect();
        let [white, black] = Seat::BOTH.map(|seat| board.in_hand(seat));
        format!("{diagram}\n{}", tr!(labels, "morris-hands", white = white, black = black))
    }

    fn mark_place(&self, (row, column): (usize, usize)) -> Option<(usize, usize)> {
        Some((2 * row, 4 * column + 4))
    }

    fn cells(&self, action: &str) -> Vec<(usize, usize)> {
        let points = |step: Action| [step.from, Some(step.to), step.take];
        action.parse().into_iter().flat_map(points).flatten().map(Point::coordinates).collect()
    }

    fn side(&self, seat: Seat, labels: Labels) -> Option<String> {
        Some(if seat == Seat::First {
            tr!(labels, "morris-white")
        } else {
            tr!(labels, "morris-black")
        })
    }

    fn read(&self, line: &str, typing: &Typing<'_>) -> Typed {
        let removal = line.trim_start_matches(['x', 'X']);
        let completed = typing.partial.map(|step| typing.moves(&format!("{step}x{removal}")));
        let lacks_removal = |word: &str| {
            word.parse().is_ok_and(|step| self.check(step) == Err(Illegal::RemovalMissing))
        };
        let typed = completed.filter(|typed| matches!(typed, Typed::Moves(_)));
        match typed.unwrap_or_else(|| typing.moves(line)) {
            Typed::Moves(steps) if steps.len() == 1 && lacks_removal(&steps[0]) => {
                Typed::Partial(steps.concat())
            }
            other => other,
        }
    }

    fn task(&self, partial: Option<&str>, labels: Labels) -> Option<String> {
        if let Some(step) = partial.and_then(|word| word.parse::<Action>().ok()) {
            let same_mill = |whole: &Action| (whole.from, whole.to) == (step.from, step.to);
            let removable =
                Morris::legal(self).into_iter().filter(same_mill).filter_map(|m| m.take);
            let points = removable.map(|point| point.to_string()).collect::<Vec<_>>().join(" ");
            return Some(tr!(labels, "morris-remove-one-of", action = partial, points = points));
        }
        Some(match self.board.in_hand(self.board.to_move()) {
            0 if self.state().flies() => tr!(labels, "morris-fly"),
            0 => tr!(labels, "morris-slide"),
            _ => tr!(labels, "morris-place"),
        })
    }

    fn ending(&self, labels: Labels) -> Option<String> {
        let side = self.side(self.board.to_move(), labels)?;
        Some(match self.drawn_by() {
            Some(DrawRule::Repetition) => tr!(labels, "ending-morris-repetition"),
            Some(DrawRule::NoRemoval) => tr!(labels, "ending-morris-no-removal"),
            Some(_) => return None,
            None if self.is_blocked() => tr!(labels, "ending-morris-blocked", side = side),
            None => tr!(labels, "ending-morris-two-stones", side = side),
        })
    }
}
