//! The closed loops of a puzzle, which a solution has none of.

use std::collections::VecDeque;

use ndarray::Array2;

use super::Board;
use crate::games::Direction;

impl Board {
    /// Which tiles lie on a closed loop. Each pipe that a breadth-first spanning forest leaves out
    /// closes one, with the paths from its two ends up to where they meet.
    #[doc(hidden)]
    pub fn loops(&self) -> Array2<bool> {
        let dim = self.tiles.dim();
        // Each tile's depth in its tree, and the side that leads to its parent.
        let mut forest = Array2::<Option<(usize, Option<Direction>)>>::default(dim);
        let (mut queue, mut left_out) = (VecDeque::new(), Vec::new());
        for root in ndarray::indices(dim) {
            if forest[root].is_none() {
                forest[root] = Some((0, None));
                queue.push_back((root, 0, None));
            }
            while let Some((cell, depth, to_parent)) = queue.pop_front() {
                for side in self.tiles[cell].sides().filter(|&side| Some(side) != to_parent) {
                    let Some(next) = self.joined(cell, side) else { continue };
                    if forest[next].is_some() {
                        left_out.push([cell, next]);
                    } else {
                        forest[next] = Some((depth + 1, Some(side.opposite())));
                        queue.push_back((next, depth + 1, Some(side.opposite())));
                    }
                }
            }
        }
        let mut on_loop = Array2::from_elem(dim, false);
        for mut ends in left_out {
            loop {
                ends.sort_by_key(|&cell| forest[cell].map(|(depth, _)| depth));
                let [higher, lower] = ends;
                on_loop[lower] = true;
                let parent = forest[lower].and_then(|(_, side)| self.joined(lower, side?));
                let Some(parent) = parent.filter(|_| higher != lower) else { break };
                ends = [higher, parent];
            }
        }
        on_loop
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::pipes::Tile;
    use crate::{Chance, Size};

    /// Whether the pipe on that side of `cell` can be followed back to it without being used again.
    fn comes_back(board: &Board, cell: (usize, usize), side: Direction) -> bool {
        let Some(start) = board.joined(cell, side) else { return false };
        let mut cut = board.clone();
        cut.add_barrier(cell, side);
        let mut reached = vec![start];
        for index in 0..board.size().area() {
            let Some(&at) = reached.get(index) else { break };
            for next in cut.tiles[at].sides().filter_map(|side| cut.joined(at, side)) {
                reached.extend((!reached.contains(&next)).then_some(next));
            }
        }
        reached.contains(&cell)
    }

    #[test]
    fn a_tile_is_on_a_loop_if_one_of_its_pipes_comes_back_to_it() {
        let (mut chance, mut found) = (Chance::new(1), 0);
        for _ in 0..500 {
            let size = Size::new(1 + chance.below(6), 1 + chance.below(5)).unwrap();
            let mut board = Board::blank(size, chance.below(2) == 0);
            board.tiles.mapv_inplace(|_| Tile((chance.below(16) | chance.below(16)) as u8));
            for (cell, &is_on_loop) in board.loops().indexed_iter() {
                let expected = board.tiles[cell].sides().any(|side| comes_back(&board, cell, side));
                assert_eq!(is_on_loop, expected, "{cell:?} of {board}");
                found += usize::from(expected);
            }
        }
        assert!(found > 500, "{found}");
    }
}
