//! Nine Men's Morris in words.

use boardgames_core::games::morris::{
    Action, Config, DrawRule, Illegal, Morris, Point, Rules, State,
};
use boardgames_core::{Budget, Game, Seat, search};

use super::{Choice, Labels, Presented, Typed, read_typed};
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
        let removal = line.trim_start_matches(['x', 'X']);
        let completed = partial.map(|step| read_typed(self, &format!("{step}x{removal}"), labels));
        let typed = completed.filter(|typed| *typed != Typed::Unknown);
        let step = match typed.unwrap_or_else(|| read_typed(self, line, labels)) {
            Typed::Moves(steps) if steps.len() == 1 => steps[0],
            other => return other,
        };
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
