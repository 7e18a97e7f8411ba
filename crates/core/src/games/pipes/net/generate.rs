//! Making puzzles that have exactly one solution.
//!
//! A random spanning tree is grown over the board. Wherever the solver finds it ambiguous, a branch
//! is attached to another neighbour, and the solver tries again. Stored games depend on every draw
//! made here, and so on what the solver can deduce.

use arrayvec::ArrayVec;

use super::Board;
use super::board::Around;
use super::solver::{REACHING, Solver};
use crate::games::pipes::tile::SIDES;
use crate::games::pipes::{Difficulty, List, Tile};
use crate::{Budget, Chance, SetupError, Size};

/// Fresh trees to try for one that needs the reasoning asked for. Only small boards need many.
const MOST_TREES: usize = 2000;
/// Rounds of moving branches before ambiguity is removed with barriers instead, which cannot fail.
const MOST_REPAIR_ROUNDS: usize = 40;
/// The ambiguous tiles that one repair is meant to settle.
const PATCH: usize = 24;

impl Board {
    /// A scrambled puzzle with exactly one solution, fixed by `seed`. It has the
    /// [`grade`](Self::grade) asked for or, on a board too small for that, a lower one.
    ///
    /// # Errors
    /// If the board is a single tile, or wraps with a side under 3.
    pub fn generate(
        size: Size,
        wraps: bool,
        difficulty: Difficulty,
        seed: u64,
    ) -> Result<Self, SetupError> {
        if size.area() == 1 {
            return Err(SetupError::new("a 1x1 puzzle has nothing to join: use a larger size"));
        }
        if wraps && size.width().min(size.height()) < 3 {
            return Err(SetupError::new(format!(
                "{size} is too small to wrap: make each side 3 or more"
            )));
        }
        let mut board = Self::blank(size, wraps);
        board.regenerate(difficulty, seed);
        Ok(board)
    }

    /// Becomes what [`generate`](Self::generate) gives for its size, which must allow a puzzle.
    pub(super) fn regenerate(&mut self, difficulty: Difficulty, seed: u64) {
        let mut chance = Chance::new(seed);
        let (mut hardest, mut kept) = (None, List::<(Tile, Tile)>::new());
        for _ in 0..MOST_TREES {
            let grade = Some(Tree::grow(self, &mut chance).finish(difficulty, &mut chance));
            if grade > hardest {
                hardest = grade;
                kept = self.tiles.iter().copied().zip(self.barriers.iter().copied()).collect();
            }
            if hardest == Some(difficulty) {
                break;
            }
        }
        for ((tile, barriers), kept) in self.tiles.iter_mut().zip(&mut self.barriers).zip(kept) {
            (*tile, *barriers) = kept;
        }
        while self.is_solved() {
            self.tiles.map_inplace(|tile| *tile = tile.quarters_clockwise(chance.below(4)));
        }
    }
}

/// A solution in the making. No tile reaches all four sides, since that one needs no thought.
struct Tree<'a> {
    board: &'a mut Board,
    around: List<Around>,
    /// The [`Tile::bits`] of each tile.
    pipes: List<u8>,
    /// For each tile but the source, the side that leads to its parent.
    parent_side: List<Option<u8>>,
}

impl<'a> Tree<'a> {
    /// Randomised Prim's algorithm: grows from the source, along a random one of the possible
    /// pipes.
    fn grow(board: &'a mut Board, chance: &mut Chance) -> Self {
        board.barriers.fill(Tile::default());
        let (around, tiles) = (board.surroundings(), board.size().area());
        let source = board.source().0 * board.size().width() + board.source().1;
        let (pipes, parent_side) = (List::from_elem(0, tiles), List::from_elem(None, tiles));
        let mut tree = Self { board, around, pipes, parent_side };
        let mut frontier = List::<_, 1024>::new();
        frontier.extend((0..4).map(|side| (source, side)));
        let mut crossings = List::<_>::new();
        loop {
            let is_last_resort = frontier.is_empty();
            let edge = if is_last_resort {
                crossings.pop()
            } else {
                Some(frontier.swap_remove(chance.below(frontier.len())))
            };
            let Some((tile, side)) = edge else { return tree };
            let Some(next) = tree.unvisited_neighbour(tile, side) else { continue };
            if tree.pipes[tile].count_ones() == 3 && !is_last_resort {
                crossings.push((tile, side));
                continue;
            }
            tree.attach(next, side ^ 2, tile);
            let onward = (0..4).filter(|&side| tree.unvisited_neighbour(next, side).is_some());
            frontier.extend(onward.map(|side| (next, side)));
        }
    }

    fn unvisited_neighbour(&self, tile: usize, side: usize) -> Option<usize> {
        self.around[tile][side].map(usize::from).filter(|&next| self.pipes[next] == 0)
    }

    fn attach(&mut self, tile: usize, side: usize, parent: usize) {
        self.pipes[tile] |= 1 << side;
        self.pipes[parent] |= 1 << (side ^ 2);
        self.parent_side[tile] = Some(side as u8);
    }

    fn parent(&self, tile: usize) -> Option<usize> {
        self.around[tile][usize::from(self.parent_side[tile]?)].map(usize::from)
    }

    /// Repairs the tree until the reasoning of `limit` settles it. Puts it on the board, and gives
    /// its grade.
    fn finish(&mut self, limit: Difficulty, chance: &mut Chance) -> Difficulty {
        for round in 0.. {
            let mut ambiguities = List::<_, 1024>::new();
            let mut done = List::<_>::new();
            {
                let mut solver =
                    Solver::new(&self.around, self.pipes.iter().map(|&bits| Tile(bits)));
                let grade =
                    solver.grade(limit, &mut Budget::unlimited()).expect("the tree is a solution");
                if let Some(grade) = grade {
                    let tiles = self.board.tiles.iter_mut();
                    tiles.zip(&self.pipes).for_each(|(tile, &bits)| tile.0 = bits);
                    return grade;
                }
                done.extend((0..self.pipes.len()).map(|tile| solver.is_settled(tile)));
                ambiguities.extend(self.ambiguities(&solver));
            }
            chance.shuffle(&mut ambiguities);
            if round < MOST_REPAIR_ROUNDS {
                self.repair(&ambiguities, &mut done, Self::reattach);
                self.repair(&ambiguities, &mut done, |tree, tile, _| {
                    tree.reattach_near(tile, chance)
                });
            } else {
                self.repair(&ambiguities, &mut done, |tree, tile, side| {
                    tree.board.add_barrier(tree.board.cell(tile), SIDES[side]);
                    true
                });
                self.around = self.board.surroundings();
            }
        }
        unreachable!("with a barrier wherever no pipe is, walls settle every tile")
    }

    /// The sides of tiles that have no pipe, but where the solver cannot rule one out.
    fn ambiguities(&self, solver: &Solver<'_>) -> impl Iterator<Item = (usize, usize)> {
        let open = (0..self.pipes.len()).filter(move |&tile| !solver.is_settled(tile));
        let is_ambiguous = move |&(tile, side): &(usize, usize)| {
            self.pipes[tile] & 1 << side == 0 && solver.states[tile].positions & REACHING[side] != 0
        };
        open.flat_map(|tile| (0..4).map(move |side| (tile, side))).filter(is_ambiguous)
    }

    /// Makes one `change` in each patch of tiles that is not `done`, where it can be made.
    fn repair(
        &mut self,
        ambiguities: &[(usize, usize)],
        done: &mut [bool],
        mut change: impl FnMut(&mut Self, usize, usize) -> bool,
    ) {
        for &(tile, side) in ambiguities {
            if done[tile] || !change(self, tile, side) {
                continue;
            }
            done[tile] = true;
            let mut patch = ArrayVec::<_, { 1 + 4 * PATCH }>::from_iter([tile]);
            for reached in 0..PATCH {
                let Some(&tile) = patch.get(reached) else { break };
                let beside = self.around[tile].into_iter().flatten().map(usize::from);
                patch.extend(beside.filter(|&next| !std::mem::replace(&mut done[next], true)));
            }
        }
    }

    /// Reattaches `tile` or one of its neighbours, on any side that works.
    fn reattach_near(&mut self, tile: usize, chance: &mut Chance) -> bool {
        let tile = self.around[tile][chance.below(4)].map_or(tile, usize::from);
        let first = chance.below(4);
        (first..first + 4).any(|side| self.reattach(tile, side % 4))
    }

    /// Makes the neighbour on `side` the parent of `tile`, unless that makes a loop or a crossing.
    fn reattach(&mut self, tile: usize, side: usize) -> bool {
        let (Some(new), Some(old), Some(old_side)) =
            (self.around[tile][side].map(usize::from), self.parent(tile), self.parent_side[tile])
        else {
            return false;
        };
        let mut upstream = std::iter::successors(Some(new), |&tile| self.parent(tile));
        let fits =
            new != old && self.pipes[new].count_ones() < 3 && upstream.all(|other| other != tile);
        if fits {
            self.pipes[tile] &= !(1 << old_side);
            self.pipes[old] &= !(1 << (old_side ^ 2));
            self.attach(tile, side, new);
        }
        fits
    }
}
