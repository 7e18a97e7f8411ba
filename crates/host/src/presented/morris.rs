//! Nine Men's Morris in words.

use boardgames_core::games::morris::{
    Action, Config, DrawRule, Illegal, Morris, Point, Rules, State,
};
use boardgames_core::{Budget, Game, Seat, search};

use super::{Choice, Labels, Presented, Typed};
use crate::play::First;
use crate::texts::{Sources, sources};
use crate::{tables, tr};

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

impl Presented for Morris {
    const TEXTS: Sources = sources!("morris");
    const CHOICES: &'static [Choice] = &[Choice::flag("flying"), Choice::flag("take-from-mills")];
    const FIRST: First = First::Random;
    const LONGEST_PUZZLE: u32 = 4;
    const HAS_ENDGAMES: bool = true;

    fn picture(&self, _seat: Seat, _: Labels) -> String {
        let board = self.board();
        let mut stones = Point::all().map(|point| board.stone(point));
        let symbol = |drawn| match (drawn == '.').then(|| stones.next()?).flatten() {
            Some(seat) => ['W', 'B'][seat.index()],
            None => drawn,
        };
        let diagram: String = DIAGRAM.chars().map(symbol).collect();
        let [white, black] = Seat::BOTH.map(|seat| board.in_hand(seat));
        format!("{diagram}\n{}", tr!("morris-hands", white = white, black = black))
    }

    fn side(seat: Seat, _: Labels) -> Option<String> {
        Some(if seat == Seat::First { tr!("morris-white") } else { tr!("morris-black") })
    }

    fn read(&self, line: &str, partial: Option<Action>, labels: Labels) -> Typed<Action> {
        let removal = line.trim_start_matches(['x', 'X']).parse().ok();
        let completed =
            partial.zip(removal).map(|(step, take)| Action { take: Some(take), ..step });
        let Some(step) = completed.or_else(|| read_move(line)) else { return Typed::Unknown };
        let view = self.view(Seat::First);
        if view.check(step) != Err(Illegal::RemovalMissing) {
            return Typed::Moves(vec![step]);
        }
        let same_mill = |whole: &Action| (whole.from, whole.to) == (step.from, step.to);
        let removable = Self::legal(&view).into_iter().filter(same_mill).filter_map(|m| m.take);
        let points: Vec<_> = removable.map(|point| point.to_string()).collect();
        let action = Self::label(step, labels);
        Typed::Partial(
            step,
            tr!("morris-remove-one-of", action = action, points = points.join(" ")),
        )
    }

    fn prompt(&self) -> Option<String> {
        let board = self.board();
        Some(match board.in_hand(board.to_move()) {
            0 if self.view(Seat::First).state().flies() => tr!("morris-fly"),
            0 => tr!("morris-slide"),
            _ => tr!("morris-place"),
        })
    }

    fn trophies(&self) -> u64 {
        let board = self.board();
        18 - Seat::BOTH
            .iter()
            .map(|&seat| u64::from(board.on_board(seat) + board.in_hand(seat)))
            .sum::<u64>()
    }

    fn puzzle(moves: u32, seed: u64) -> Option<Config> {
        let mut config = Config::default();
        let start = State::new(config.board, Rules::default());
        config.board = search::puzzle(start, moves, seed, &mut Budget::unlimited()).ok()?.board();
        Some(config)
    }

    fn endgame(seed: u64) -> Option<Config> {
        let mut config = Config::default();
        config.board = tables::practice(config.flying, seed)?;
        Some(config)
    }

    fn ending(&self) -> Option<String> {
        let (board, loser) = (self.board(), self.board().to_move());
        let side = Self::side(loser, Labels::default())?;
        Some(match self.view(loser).drawn_by() {
            Some(DrawRule::Repetition) => tr!("ending-morris-repetition"),
            Some(DrawRule::NoRemoval) => tr!("ending-morris-no-removal"),
            Some(_) => return None,
            None if board.on_board(loser) + board.in_hand(loser) < 3 => {
                tr!("ending-morris-two-stones", side = side)
            }
            None => tr!("ending-morris-blocked", side = side),
        })
    }
}

/// Reads a move with or without its dash, and with any spaces: `d2 d3 x g7`.
fn read_move(line: &str) -> Option<Action> {
    let bare: String = line.to_lowercase().matches(char::is_alphanumeric).collect();
    let (path, take) = bare.split_once('x').map_or((&bare[..], None), |(p, t)| (p, Some(t)));
    let (from, to) = path.split_at_checked(path.len().checked_sub(2)?)?;
    let optional = |point: Option<&str>| point.map(str::parse).transpose().ok();
    let from = optional(Some(from).filter(|from| !from.is_empty()))?;
    Some(Action { from, to: to.parse().ok()?, take: optional(take)? })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slide_is_read_however_it_is_spaced() {
        for typed in ["d2-d3xg7", "D2 D3 X G7", "d2d3xg7", "d2, d3 xg7"] {
            assert_eq!(read_move(typed), "d2-d3xg7".parse().ok(), "{typed}");
        }
        for typed in ["", "d", "d4", "d2x", "ä?", "d2 d3 g7"] {
            assert_eq!(read_move(typed), None, "{typed}");
        }
    }
}
