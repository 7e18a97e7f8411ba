//! Nine Men's Morris as an [`Environment`].

use super::board::STONES;
use super::geometry::Point;
use super::state::SLIDE_LIMIT;
use super::symmetry::Symmetry as Image;
use super::{Action, Config, Morris, View};
use crate::env::{Environment, Spec, Symmetry, duel_rewards};
use crate::search::Position;
use crate::{Game, Sample, Seat, SetupError};

const SIDE: usize = 7;
const PLANE: usize = SIDE * SIDE;
const POINTS: usize = 24;
/// No removal, or one of the points.
const REMOVALS: usize = 1 + POINTS;
/// The placements and the slides, which come before the flights.
const WALKS: usize = POINTS + 64;
const PATHS: usize = POINTS * POINTS;

/// The numbers of points, and of the paths that a stone takes.
struct Numbering {
    /// By a point's bit.
    points: [u8; POINTS],
    /// By a point's bit, its place in a plane.
    cells: [u8; POINTS],
    /// By the bits of `from` and `to`, which are the same for a placement.
    paths: [[u16; POINTS]; POINTS],
    ends: [(Point, Point); PATHS],
}

static NUMBERING: std::sync::LazyLock<Numbering> = std::sync::LazyLock::new(|| {
    let mut ends = [(Point::first_of(1), Point::first_of(1)); PATHS];
    let (mut points, mut paths) = ([0; POINTS], [[0; POINTS]; POINTS]);
    let pairs = || Point::all().flat_map(|from| Point::all().map(move |to| (from, to)));
    let rank = |(from, to): (Point, Point)| match from.neighbours().any(|next| next == to) {
        true => 1,
        false => 2 * usize::from(from != to),
    };
    let in_order = (0..3).flat_map(|wanted| pairs().filter(move |&pair| rank(pair) == wanted));
    for (number, (from, to)) in in_order.enumerate() {
        (ends[number], paths[bit(from)][bit(to)]) = ((from, to), number as u16);
    }
    Point::all().zip(0..).for_each(|(point, number)| points[bit(point)] = number);
    let cells = std::array::from_fn(|bit| Point::first_of(1 << bit).coordinates());
    Numbering { points, cells: cells.map(|(row, column)| (row * SIDE + column) as u8), paths, ends }
});

#[inline]
fn bit(point: Point) -> usize {
    point.bit().trailing_zeros() as usize
}

impl Numbering {
    #[inline]
    fn action(&self, step: Action) -> usize {
        let path = self.paths[bit(step.from.unwrap_or(step.to))][bit(step.to)];
        let removal = step.take.map_or(0, |point| 1 + self.points[bit(point)]);
        usize::from(path) * REMOVALS + usize::from(removal)
    }
}

/// An action is a whole turn: `25 * path + removal`. The paths are the 24 placements, the 64
/// slides and, with flying, the 488 other pairs of points, each in the order of [`Point::all`]. The
/// removal is 0 for none, or 1 more than the point's place in that order.
///
/// The planes are 7x7: the seat's stones, the other side's, and then, in every cell, the seat's
/// stones in hand, the other side's, the slides since the last placement or removal, and the times
/// that the position has stood before. A win is worth 1 and a loss -1.
impl Environment for Morris {
    type Move = Action;

    fn spec(&self) -> Spec {
        Spec::new(2, self.actions(), &[1, 1, STONES, STONES, SLIDE_LIMIT, 2], (SIDE, SIDE))
    }

    #[inline]
    fn decode(&self, action: usize) -> Option<Action> {
        let ends = &NUMBERING.ends[..self.actions() / REMOVALS];
        let &(from, to) = ends.get(action / REMOVALS)?;
        let take = (action % REMOVALS).checked_sub(1).map(|number| ends[number].1);
        Some(Action { from: (from != to).then_some(from), to, take })
    }

    fn encode(&self, step: Action) -> Option<usize> {
        Some(NUMBERING.action(step)).filter(|&action| self.decode(action) == Some(step))
    }

    #[inline]
    fn is_legal(&self, action: usize) -> bool {
        self.decode(action).is_some_and(|step| self.view.check(step).is_ok())
    }

    fn write_mask(&self, mask: &mut [bool]) {
        mask.fill(false);
        if self.status().to_move().is_some() {
            let numbering = &*NUMBERING;
            self.view.state().moves().for_each(|step| mask[numbering.action(step)] = true);
        }
    }

    fn write_observation(&self, seat: Seat, planes: &mut [u8]) {
        let (View { board, earlier, .. }, cells) = (&self.view, NUMBERING.cells);
        let planes: &mut [[u8; PLANE]; 6] = planes.as_chunks_mut().0.try_into().expect("6 planes");
        for (index, side) in [seat, seat.other()].into_iter().enumerate() {
            planes[index] = [0; PLANE];
            for (bit, &cell) in cells.iter().enumerate() {
                planes[index][usize::from(cell)] = (board.stones(side) >> bit & 1) as u8;
            }
            planes[2 + index] = [board.in_hand(side) as u8; PLANE];
        }
        planes[4] = [earlier.len() as u8; PLANE];
        planes[5] = [self.view.times_before() as u8; PLANE];
    }

    #[inline]
    fn play_legal(&mut self, action: usize, mut played: impl FnMut(Action)) -> [f32; 2] {
        let step = self.decode(action).expect("the action is legal");
        self.view.play(step);
        played(step);
        duel_rewards(self.status())
    }

    /// The eight of the square, each also with the inner and outer rings exchanged.
    fn symmetries(&self) -> Vec<Symmetry> {
        let symmetry = |image: Image| {
            let of = |point: Point| Point::first_of(image.of(point.bit()));
            let step = |Action { from, to, take }| Action {
                from: from.map(of),
                to: of(to),
                take: take.map(of),
            };
            Symmetry::of(self, step, |plane, cell| {
                (plane, Point::at(cell.0, cell.1).map_or(cell, |point| of(point).coordinates()))
            })
        };
        (0..16).map(Image::numbered).map(symmetry).collect()
    }

    fn restart(&mut self, config: &Config, _: u64) -> Result<(), SetupError> {
        self.view.board = config.board;
        self.view.earlier.clear();
        self.view.earlier.reserve(SLIDE_LIMIT.into());
        Ok(())
    }
}

impl Morris {
    #[inline]
    fn actions(&self) -> usize {
        REMOVALS * if self.view.rules.flying { PATHS } else { WALKS }
    }
}

impl Sample for Morris {
    fn sample(view: &View, _: Seat, _: u64) -> Result<Self, SetupError> {
        Ok(Self { view: view.clone() })
    }
}
