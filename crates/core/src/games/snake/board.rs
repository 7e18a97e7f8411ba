//! The snake and its food.

use std::collections::VecDeque;

use ndarray::{Array2, ArrayView2};

use crate::games::Direction;
use crate::{Chance, Size};

/// The shortest side on which a snake can turn round.
pub(super) const MIN_SIDE: usize = 2;

/// What a cell holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Square {
    /// Nothing.
    Empty,
    /// The food.
    Food,
    /// The snake's head.
    Head,
    /// Another part of the snake, with the way to the next part towards the head.
    Body(Direction),
}

keywords! {
    /// What a snake ran into.
    pub enum Crash: "a crash" {
        /// The edge of a board that does not wrap.
        Wall = "wall",
        /// Itself.
        Body = "body",
    }
}

/// A position. Cells are `(row, column)` in [`grid`](Self::grid).
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Board {
    size: Size,
    pub(super) wraps: bool,
    cells: Array2<Square>,
    /// Head first, and never shorter than two once built.
    body: VecDeque<(usize, usize)>,
    heading: Direction,
    food: Option<(usize, usize)>,
}

impl Board {
    /// The board that fits an 80x24 screen with square cells.
    pub const DEFAULT_SIZE: Size = Size::new(26, 18).unwrap();

    /// A board with a lone head on it, for [`extend_tail`](Self::extend_tail) to build on.
    pub(super) fn with_head(size: Size, wraps: bool, head: (usize, usize)) -> Option<Self> {
        let mut cells = Array2::from_elem((size.height(), size.width()), Square::Empty);
        *cells.get_mut(head)? = Square::Head;
        let (body, heading) = (VecDeque::from([head]), Direction::Right);
        Some(Self { size, wraps, cells, body, heading, food: None })
    }

    /// The usual start: a short snake that heads right with most of the board before it.
    pub(super) fn start(size: Size, wraps: bool, chance: &mut Chance) -> Self {
        let mut board = Self::with_head(size, wraps, (0, 0)).expect("every board has that cell");
        board.restart(None, chance);
        board
    }

    /// Becomes `given`, which has the same size, or else the usual start.
    pub(super) fn restart(&mut self, given: Option<&Self>, chance: &mut Chance) {
        for cell in self.body.drain(..).chain(self.food) {
            self.cells[cell] = Square::Empty;
        }
        self.body.reserve(self.size.area());
        if let Some(given) = given {
            self.cells.clone_from(&given.cells);
            self.body.extend(&given.body);
            (self.heading, self.food) = (given.heading, given.food);
            return;
        }
        let head = (self.size.height() / 2, (self.size.width() / 4).max(1));
        self.cells[head] = Square::Head;
        self.body.push_back(head);
        for _ in 0..head.1.min(2) {
            self.extend_tail(Direction::Left).expect("the row is free");
        }
        self.drop_food(chance);
    }

    pub(super) fn extend_tail(&mut self, direction: Direction) -> Result<(), Crash> {
        let cell = self.neighbour(self.tail(), direction).ok_or(Crash::Wall)?;
        if self.cells[cell] != Square::Empty {
            return Err(Crash::Body);
        }
        self.cells[cell] = Square::Body(direction.opposite());
        if self.body.len() == 1 {
            self.heading = direction.opposite();
        }
        self.body.push_back(cell);
        Ok(())
    }

    /// Puts the food on `cell`, if that is a free one.
    pub(super) fn put_food(&mut self, cell: (usize, usize)) -> Option<()> {
        *self.cells.get_mut(cell).filter(|held| **held == Square::Empty)? = Square::Food;
        self.food = Some(cell);
        Some(())
    }

    /// The board's width and height.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Whether each side joins the opposite one.
    pub fn wraps(&self) -> bool {
        self.wraps
    }

    /// The cells, top row first.
    pub fn grid(&self) -> ArrayView2<'_, Square> {
        self.cells.view()
    }

    /// The snake's cells, from the head to the tail.
    pub fn body(&self) -> impl DoubleEndedIterator<Item = (usize, usize)> + ExactSizeIterator {
        self.body.iter().copied()
    }

    /// The first cell of the snake.
    pub fn head(&self) -> (usize, usize) {
        self.body[0]
    }

    /// The last cell of the snake.
    pub fn tail(&self) -> (usize, usize) {
        self.body[self.body.len() - 1]
    }

    /// The food's cell, unless the snake fills the board.
    pub fn food(&self) -> Option<(usize, usize)> {
        self.food
    }

    /// The way that the snake went last.
    pub fn heading(&self) -> Direction {
        self.heading
    }

    /// For each part after the head, the way to the part before it.
    pub(super) fn links(&self) -> impl Iterator<Item = Direction> {
        self.body().filter_map(|cell| match self.cells[cell] {
            Square::Body(link) => Some(link),
            _ => None,
        })
    }

    /// The cell one step from `cell`, unless a wall is there.
    pub fn neighbour(&self, cell: (usize, usize), direction: Direction) -> Option<(usize, usize)> {
        direction.step(cell, self.size, self.wraps)
    }

    /// The cell that a step in `direction` would bring the head to.
    ///
    /// # Errors
    /// With what the snake would run into.
    pub fn ahead(&self, direction: Direction) -> Result<(usize, usize), Crash> {
        let cell = self.neighbour(self.head(), direction).ok_or(Crash::Wall)?;
        let blocked = matches!(self.cells[cell], Square::Body(_)) && cell != self.tail();
        if blocked || direction == self.heading().opposite() { Err(Crash::Body) } else { Ok(cell) }
    }

    /// Moves the snake, and says whether it ate. A crash leaves the board as it was.
    pub(super) fn step(&mut self, way: Direction, chance: &mut Chance) -> Result<bool, Crash> {
        let (neck, head) = (self.head(), self.ahead(way)?);
        let ate = self.food == Some(head);
        if !ate && let Some(tail) = self.body.pop_back() {
            self.cells[tail] = Square::Empty;
        }
        self.cells[neck] = Square::Body(way);
        self.cells[head] = Square::Head;
        self.body.push_front(head);
        self.heading = way;
        if ate {
            self.drop_food(chance);
        }
        Ok(ate)
    }

    fn drop_food(&mut self, chance: &mut Chance) {
        const RUN: usize = 32;
        let mut pick = chance.below(self.size.area() - self.body.len());
        let (cells, width) = (self.cells.as_slice().expect("rows in order"), self.size.width());
        // Whole runs of cells are counted by vector code, and skipped.
        let skip = |run: &&[Square; RUN]| {
            let free: u8 = run.iter().map(|&held| u8::from(held == Square::Empty)).sum();
            pick.checked_sub(free.into()).map(|rest| pick = rest).is_some()
        };
        let skipped = RUN * cells.as_chunks().0.iter().take_while(skip).count();
        let mut free = (skipped..cells.len()).filter(|&at| cells[at] == Square::Empty);
        self.food = free.nth(pick).map(|at| (at / width, at % width));
        if let Some(cell) = self.food {
            self.cells[cell] = Square::Food;
        }
    }
}
