//! What each step offers a snake that lies anyhow: the food, a way out, or neither.

use std::cmp::Reverse;
use std::collections::VecDeque;

use arrayvec::ArrayVec;
use ndarray::Array2;

use super::Board;
use crate::Size;
use crate::games::Direction;

type Cell = (usize, usize);

/// The steps to try in search of a way to wind about a pocket.
const WINDING_STEPS: usize = 1000;

/// Where a step leads, from the worst to the best. A way out is a way to a cell that the tail has
/// left, from where the snake can follow itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Prospect {
    Crash,
    /// Into a pocket of this many cells.
    Trapped(usize),
    /// Into a pocket that it can wind about until a way out opens.
    Squeezed,
    /// To a way out after this many steps. A later one gives the body more time to loosen.
    Stall(usize),
    /// To the food in this many steps, with a way out after it.
    Meal(Reverse<usize>),
}

impl Prospect {
    /// Looks down the shortest way to the food that begins with a step `way`.
    pub fn of(board: &Board, way: Direction) -> Self {
        let Ok(first) = board.ahead(way) else { return Self::Crash };
        let after = |path: &[Cell]| {
            let grown = usize::from(path.last().copied() == board.food());
            let trail = board.body().rev().chain(path.iter().copied());
            trail.skip(path.len() - grown).collect::<Vec<_>>()
        };
        let stepped = after(&[first]);
        let to_food = if board.food() == Some(first) {
            Ok(Vec::new())
        } else {
            search(board, &stepped, |cell, _| board.food() == Some(cell))
        };
        if let Ok(mut path) = to_food {
            path.insert(0, first);
            let fed = after(&path);
            if fed.len() == board.size().area()
                || search(board, &fed, |_, vacated| vacated > 0).is_ok()
            {
                return Self::Meal(Reverse(path.len()));
            }
        }
        match search(board, &stepped, |_, vacated| vacated > 0) {
            Ok(path) => Self::Stall(path.len()),
            Err(room) => {
                let mut vacated = vacated(board.size(), stepped.into_iter());
                let mut steps_left = WINDING_STEPS;
                let escapes = wind(board, &mut vacated, first, 1, &mut steps_left);
                if escapes { Self::Squeezed } else { Self::Trapped(room) }
            }
        }
    }
}

/// Whether some way on from a cell, along the pocket's sides first, lasts until a way out opens.
fn wind(
    board: &Board,
    vacated: &mut Array2<usize>,
    from: Cell,
    step: usize,
    steps_left: &mut usize,
) -> bool {
    let beside =
        |cell| Direction::ALL.into_iter().filter_map(move |way| board.neighbour(cell, way));
    let is_open = |&cell: &Cell| vacated[cell] <= step && board.food() != Some(cell);
    let mut onward: ArrayVec<Cell, 4> = beside(from).filter(is_open).collect();
    onward.sort_by_key(|&cell| beside(cell).filter(is_open).count());
    onward.into_iter().any(|cell| {
        if vacated[cell] > 0 || *steps_left == 0 {
            return vacated[cell] > 0;
        }
        *steps_left -= 1;
        vacated[cell] = usize::MAX;
        let escapes = wind(board, vacated, cell, step + 1, steps_left);
        vacated[cell] = 0;
        escapes
    })
}

/// For each cell, the step on which a `body`, given from the tail, leaves it; 0 if it is free.
pub(super) fn vacated(size: Size, body: impl Iterator<Item = Cell>) -> Array2<usize> {
    let mut steps = Array2::zeros((size.height(), size.width()));
    body.zip(1..).for_each(|(cell, step)| steps[cell] = step);
    steps
}

/// A shortest way for `body` to a goal, which is told a cell and when it is [`vacated`]. Without
/// one, the number of cells in reach.
fn search(
    board: &Board,
    body: &[Cell],
    is_goal: impl Fn(Cell, usize) -> bool,
) -> Result<Vec<Cell>, usize> {
    let vacated = vacated(board.size(), body.iter().copied());
    let (head, neck) = (body[body.len() - 1], body[body.len() - 2]);
    let mut entered_by = Array2::<Option<Direction>>::default(vacated.dim());
    let (mut front, mut reached) = (VecDeque::from([(head, 1)]), 0);
    while let Some((from, step)) = front.pop_front() {
        for way in Direction::ALL {
            let Some(cell) = board.neighbour(from, way) else { continue };
            let turns_back = cell == head || step == 1 && cell == neck;
            if turns_back || vacated[cell] > step || entered_by[cell].is_some() {
                continue;
            }
            entered_by[cell] = Some(way);
            if is_goal(cell, vacated[cell]) {
                let back = |&cell: &Cell| board.neighbour(cell, entered_by[cell]?.opposite());
                let mut path: Vec<_> = std::iter::successors(Some(cell), back).take(step).collect();
                path.reverse();
                return Ok(path);
            }
            front.push_back((cell, step + 1));
            reached += 1;
        }
    }
    Err(reached)
}
