//! The tiles and barriers of a puzzle.

use ndarray::{Array2, ArrayView2};

use crate::Size;
use crate::games::Direction;
use crate::games::pipes::tile::SIDES;
use crate::games::pipes::{List, Tile};

/// For each side of a tile, the number of the tile that a pipe could join there. Tiles are
/// numbered row by row.
pub(super) type Around = [Option<u16>; 4];

/// A puzzle as it stands. Cells are `(row, column)` in [`grid`](Self::grid).
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Board {
    size: Size,
    pub(super) wraps: bool,
    pub(super) tiles: Array2<Tile>,
    /// The sides of each cell that have a barrier.
    pub(in crate::games::pipes) barriers: Array2<Tile>,
}

impl Board {
    /// A puzzle that fits an 80x24 screen.
    pub const DEFAULT_SIZE: Size = Size::new(9, 7).unwrap();

    /// A board with no pipes and no barriers.
    pub(super) fn blank(size: Size, wraps: bool) -> Self {
        let blank = Array2::default((size.height(), size.width()));
        Self { size, wraps, tiles: blank.clone(), barriers: blank }
    }

    /// The board's width and height.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Whether each side joins the opposite one.
    pub fn wraps(&self) -> bool {
        self.wraps
    }

    /// The tiles, top row first.
    pub fn grid(&self) -> ArrayView2<'_, Tile> {
        self.tiles.view()
    }

    /// The cell that the water comes from.
    pub fn source(&self) -> (usize, usize) {
        (self.size.height() / 2, self.size.width() / 2)
    }

    /// Whether a barrier stands on that side of `cell`. The board's edge is not one.
    pub fn has_barrier(&self, cell: (usize, usize), side: Direction) -> bool {
        self.barriers.get(cell).is_some_and(|barriers| barriers.reaches(side))
    }

    /// The cell on that side of `cell`, unless a barrier or the board's edge is between.
    pub fn neighbour(&self, cell: (usize, usize), side: Direction) -> Option<(usize, usize)> {
        side.step(cell, self.size, self.wraps).filter(|_| !self.has_barrier(cell, side))
    }

    /// Which tiles are joined to the source.
    pub fn water(&self) -> Array2<bool> {
        let mut wet = Array2::from_elem(self.tiles.dim(), false);
        let mut front = vec![self.source()];
        wet[self.source()] = true;
        while let Some(cell) = front.pop() {
            for next in self.tiles[cell].sides().filter_map(|side| self.joined(cell, side)) {
                if !std::mem::replace(&mut wet[next], true) {
                    front.push(next);
                }
            }
        }
        wet
    }

    /// Whether all tiles are joined, with no loose end and no loop.
    #[inline]
    pub fn is_solved(&self) -> bool {
        // A loose end in the top row rules out nearly every board, with no branch to mispredict.
        let top = &self.tiles.as_slice().expect("the rows are in order")[..self.size.width()];
        let is_loose =
            |pair: &[Tile]| pair[0].reaches(Direction::Right) != pair[1].reaches(Direction::Left);
        !top.windows(2).fold(false, |any, pair| any | is_loose(pair)) && self.is_tree()
    }

    /// Walks along the pipes with one hand on the wall, which in a tree passes every end once (an
    /// Euler tour). Unlike [`water`](Self::water), this needs no memory.
    fn is_tree(&self) -> bool {
        let after = |&(cell, side): &(_, usize)| {
            let next = self.joined(cell, SIDES[side])?;
            let mut round = (1..=4).map(|turns| ((side ^ 2) + turns) % 4);
            Some((next, round.find(|&side| self.tiles[next].reaches(SIDES[side]))?))
        };
        let (source, tiles) = (self.source(), self.size.area());
        let Some(side) = SIDES.iter().position(|&side| self.tiles[source].reaches(side)) else {
            return tiles == 1;
        };
        let mut tour = std::iter::successors(after(&(source, side)), after);
        tour.position(|end| end == (source, side)).is_some_and(|last| last + 1 == 2 * (tiles - 1))
            && self.has_ends_of_a_tree()
            && self.tiles.iter().all(|tile| tile.bits() != 0)
    }

    /// Whether there are just enough pipe ends to join all tiles without a loop.
    pub(super) fn has_ends_of_a_tree(&self) -> bool {
        let ends: u32 = self.tiles.iter().map(|tile| tile.bits().count_ones()).sum();
        ends as usize == 2 * (self.size.area() - 1)
    }

    /// The neighbour on that side, if its pipe points back.
    pub(super) fn joined(&self, cell: (usize, usize), side: Direction) -> Option<(usize, usize)> {
        self.neighbour(cell, side).filter(|&next| self.tiles[next].reaches(side.opposite()))
    }

    /// Puts a barrier between two cells. On an edge that does not wrap it would add nothing.
    pub(super) fn add_barrier(&mut self, cell: (usize, usize), side: Direction) {
        if let Some(next) = self.neighbour(cell, side) {
            self.barriers[cell].0 |= Tile::end(side).0;
            self.barriers[next].0 |= Tile::end(side.opposite()).0;
        }
    }

    /// The cell of the tile with that number.
    pub(super) fn cell(&self, number: usize) -> (usize, usize) {
        (number / self.size.width(), number % self.size.width())
    }

    /// What is around each tile.
    pub(super) fn surroundings(&self) -> List<Around> {
        let number = |(row, column): (usize, usize)| (row * self.size.width() + column) as u16;
        let around = |cell| {
            SIDES.map(|side| self.neighbour(cell, side).filter(|&next| next != cell).map(number))
        };
        ndarray::indices(self.tiles.dim()).into_iter().map(around).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Chance;

    #[test]
    fn a_board_is_solved_when_all_is_tight_and_wet_with_no_loop() {
        let (mut chance, mut solved) = (Chance::new(1), 0);
        for _ in 0..20_000 {
            let size = Size::new(1 + chance.below(4), 1 + chance.below(3)).unwrap();
            let mut board = Board::blank(size, chance.below(2) == 0);
            for _ in 0..2 * size.area() {
                let (cell, side) = (board.cell(chance.below(size.area())), SIDES[chance.below(4)]);
                let Some(next) = board.neighbour(cell, side) else { continue };
                if !board.has_ends_of_a_tree() {
                    board.tiles[cell].0 |= Tile::end(side).0;
                    board.tiles[next].0 |= Tile::end(side.opposite()).0;
                }
            }
            board.tiles[[0, 0]] = board.tiles[[0, 0]].quarters_clockwise(chance.below(8) / 7);
            let is_tight = |(cell, tile): (_, &Tile)| {
                tile.sides().all(|side| board.joined(cell, side).is_some())
            };
            let expected = board.tiles.indexed_iter().all(is_tight)
                && board.has_ends_of_a_tree()
                && board.water().iter().all(|&wet| wet);
            assert_eq!(board.is_solved(), expected, "{board}");
            solved += usize::from(expected);
        }
        assert!((2_000..18_000).contains(&solved), "{solved}");
    }
}
