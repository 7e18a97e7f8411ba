//! How safe each step is for a snake of any shape: it leads to the food, to a way out, or to
//! neither.

use std::cmp::Reverse;
use std::collections::VecDeque;

use arrayvec::ArrayVec;
use ndarray::Array2;

use super::Board;
use crate::Size;
use crate::games::Direction;

type Cell = (usize, usize);

/// The most steps that [`can_escape`] tries.
const ESCAPE_SEARCH_STEPS: usize = 1000;

/// Where a step leads, from the worst to the best. A way out is a way to a cell that the tail has
/// left, from where the snake can follow itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum StepOutcome {
    Crash,
    /// Into a pocket of this many cells.
    Trapped(usize),
    /// Into a pocket in which it can survive until a way out opens.
    NarrowEscape,
    /// To a way out after this many steps. A later one gives the body more time to loosen.
    Escape(usize),
    /// To the food in this many steps, with a way out after it.
    Food(Reverse<usize>),
}

impl StepOutcome {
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
            shortest_path(board, &stepped, |cell, _| board.food() == Some(cell))
        };
        if let Ok(mut path) = to_food {
            path.insert(0, first);
            let fed = after(&path);
            if fed.len() == board.size().area()
                || shortest_path(board, &fed, |_, vacated| vacated > 0).is_ok()
            {
                return Self::Food(Reverse(path.len()));
            }
        }
        match shortest_path(board, &stepped, |_, vacated| vacated > 0) {
            Ok(path) => Self::Escape(path.len()),
            Err(room) => {
                let mut vacated = vacated(board.size(), stepped.into_iter());
                let mut steps_left = ESCAPE_SEARCH_STEPS;
                let escapes = can_escape(board, &mut vacated, first, 1, &mut steps_left);
                if escapes { Self::NarrowEscape } else { Self::Trapped(room) }
            }
        }
    }
}

/// Depth-first search, hugging the pocket's sides first (Warnsdorff's rule), for a path that lasts
/// until a way out opens.
fn can_escape(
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
        let escapes = can_escape(board, vacated, cell, step + 1, steps_left);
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

/// Breadth-first search from the head of `body` to a cell that passes `is_goal`, which is also told
/// when that cell is [`vacated`]. If there is none, the error is the number of cells in reach.
fn shortest_path(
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
