//! The field as bits, with what it costs to eat each cell.
//!
//! Eating a cell rules out every later move that would start on it or pass over it, and exposes its
//! neighbours. Its cost counts both, so a line of play is cheap if it leaves the rest of the field
//! in one compact piece. A slight slope in the costs clears one end first, so that the field is not
//! cut in two.

use std::cell::OnceCell;

use super::board::LONGEST_MOVE;
use super::{Board, Compass};

/// The four lines through a cell, each by the direction in which its bits run.
const AXES: [Compass; 4] = [Compass::East, Compass::SouthEast, Compass::South, Compass::SouthWest];
/// Zero bits that pad both ends of a state, so that a window can be read anywhere.
const MARGIN: usize = 32;

/// The cost of each open move that is ruled out.
const MOVE_COST: i32 = 32;
/// The cost of each uneaten neighbour.
const NEIGHBOUR_COST: i32 = 96;
/// The usual cost of each row or column from the end that is cleared first.
pub(super) const SLOPE: u8 = 3;

/// The moves that start on or pass over one cell along one axis, a bit each. Entry `n` holds those
/// that fit when `n` cells on that side are uneaten.
#[derive(Clone, Copy, Debug, Default)]
struct MovesOver {
    fit_behind: [u32; LONGEST_MOVE + 1],
    fit_ahead: [u32; LONGEST_MOVE + 1],
}

/// What never changes in a game. A state of the field is a slice of bytes with a bit for each
/// uneaten cell, four times over: line by line along each axis, with a zero between lines.
#[derive(Clone, Debug)]
pub(super) struct Field {
    board: Board,
    cells: Vec<CellInfo>,
    /// Worked out only for the cells that a search comes to.
    moves_over: Vec<OnceCell<Box<[MovesOver; 4]>>>,
    /// For each direction, what a step adds to a cell's number.
    strides: [isize; 8],
    /// The bytes of a state.
    pub state_len: usize,
}

#[derive(Clone, Copy, Debug, Default)]
struct CellInfo {
    /// Its bit along each axis.
    bits: [u32; 4],
    digit: u8,
    /// What it costs for its distance from the end of the field that is to be cleared first.
    slope_cost: u16,
}

impl Field {
    pub fn new(board: &Board, slope: u8) -> Self {
        let (height, width) = board.digits.dim();
        let depth = distance_from_end(board);
        let info = |(cell, &digit)| CellInfo {
            bits: [0; 4],
            digit,
            slope_cost: u16::from(slope) * depth(cell) as u16,
        };
        let mut cells: Vec<_> = board.digits.indexed_iter().map(info).collect();
        let mut bit = MARGIN;
        for (axis, way) in AXES.into_iter().enumerate() {
            for first in ndarray::indices((height, width))
                .into_iter()
                .filter(|&cell| board.step(cell, way, -1).is_none())
            {
                for (row, column) in
                    std::iter::successors(Some(first), |&cell| board.step(cell, way, 1))
                {
                    cells[row * width + column].bits[axis] = bit as u32;
                    bit += 1;
                }
                bit += 1;
            }
        }
        Self {
            board: board.clone(),
            moves_over: vec![OnceCell::new(); cells.len()],
            cells,
            strides: Compass::ALL.map(|way| way.offset().0 * width as isize + way.offset().1),
            state_len: (bit + MARGIN).div_ceil(8),
        }
    }

    /// The state that the field was made from, and the number of the player's cell.
    pub fn start(&self) -> (Vec<u8>, u16) {
        let mut state = vec![0; self.state_len];
        for bit in self.cells.iter().filter(|info| info.digit != 0).flat_map(|info| info.bits) {
            state[bit as usize / 8] |= 1 << (bit % 8);
        }
        let (row, column) = self.board.player;
        (state, (row * self.board.digits.ncols() + column) as u16)
    }

    /// Calls `found` with each safe move, its length and its cost.
    #[inline(always)]
    pub fn each_move(&self, state: &[u8], player: u16, mut found: impl FnMut(Compass, u8, i32)) {
        for (axis, forward) in AXES.into_iter().enumerate() {
            let (behind, ahead) = room(state, self.cells[usize::from(player)].bits[axis]);
            let backward = Compass::ALL[(forward as usize + 4) % 8];
            for (way, free) in [(forward, ahead), (backward, behind)] {
                let length =
                    if free == 0 { u8::MAX } else { self.cells[self.along(player, way, 1)].digit };
                if usize::from(length) > free {
                    continue;
                }
                let mut cost = 0;
                for step in 1..length + 1 {
                    let cell = self.along(player, way, step);
                    let mut rooms = self.cells[cell].bits.map(|bit| room(state, bit));
                    // The cells that the move has come over are gone by now.
                    if way == forward {
                        rooms[axis].0 = 0
                    } else {
                        rooms[axis].1 = 0
                    }
                    cost += self.cost(cell, rooms);
                }
                found(way, length, cost);
            }
        }
    }

    /// The cost of eating a cell, given its [`room`] along each axis.
    #[inline(always)]
    fn cost(&self, cell: usize, rooms: [(usize, usize); 4]) -> i32 {
        let mut cost = i32::from(self.cells[cell].slope_cost);
        for (over, (behind, ahead)) in self.moves_over(cell).iter().zip(rooms) {
            let open = over.fit_behind[behind] & over.fit_ahead[ahead];
            cost += MOVE_COST * open.count_ones() as i32;
            cost += NEIGHBOUR_COST * (i32::from(behind > 0) + i32::from(ahead > 0));
        }
        cost
    }

    /// The number of the cell `steps` from the player's.
    #[inline]
    pub fn along(&self, player: u16, way: Compass, steps: u8) -> usize {
        usize::from(player).wrapping_add_signed(self.strides[way as usize] * isize::from(steps))
    }

    #[inline]
    pub fn eat(&self, state: &mut [u8], cell: usize) {
        for bit in self.cells[cell].bits {
            state[bit as usize / 8] &= !(1 << (bit % 8));
        }
    }

    pub fn area(&self) -> usize {
        self.cells.len()
    }

    #[inline]
    fn moves_over(&self, cell: usize) -> &[MovesOver; 4] {
        let width = self.board.digits.ncols();
        let find =
            || Box::new(AXES.map(|way| moves_over(&self.board, (cell / width, cell % width), way)));
        self.moves_over[cell].get_or_init(find)
    }
}

fn moves_over(board: &Board, cell: (usize, usize), way: Compass) -> MovesOver {
    let (mut over, mut bit) = (MovesOver::default(), 1);
    // A move starts `before` cells from this one, and ends `after` cells past it.
    for (sign, before) in
        [1, -1].into_iter().flat_map(|sign| (0..=LONGEST_MOVE).map(move |before| (sign, before)))
    {
        let first = board.step(cell, way, sign * (1 - before as isize));
        let length = first.map(|first| usize::from(board.digits[first])).filter(|&digit| digit > 0);
        let Some(after) = length.and_then(|length| length.checked_sub(before)) else { continue };
        let (behind, ahead) = if sign == 1 { (before, after) } else { (after, before) };
        over.fit_behind[behind..].iter_mut().for_each(|moves| *moves |= bit);
        over.fit_ahead[ahead..].iter_mut().for_each(|moves| *moves |= bit);
        bit <<= 1;
    }
    over
}

/// The numbers of uneaten cells just before and just after a bit, up to the longest move.
#[inline(always)]
fn room(state: &[u8], bit: u32) -> (usize, usize) {
    const SIDE: u32 = (1 << LONGEST_MOVE) - 1;
    let first = bit as usize - LONGEST_MOVE;
    let bytes = state[first / 8..first / 8 + 4].try_into().expect("four bytes");
    let window = u32::from_le_bytes(bytes) >> (first % 8);
    let (before, after) = (window << (32 - LONGEST_MOVE), window >> (LONGEST_MOVE + 1) & SIDE);
    (before.leading_ones() as usize, after.trailing_ones() as usize)
}

/// Each cell's distance from one end of the field's longer side: the end nearer to what is eaten.
fn distance_from_end(board: &Board) -> impl Fn((usize, usize)) -> usize + use<> {
    let (height, width) = board.digits.dim();
    let along = move |(row, column)| if width >= height { column } else { row };
    let last = width.max(height) - 1;
    let eaten = board.digits.indexed_iter().filter(|(_, digit)| **digit == 0);
    let balance: isize = eaten.map(|(cell, _)| 2 * along(cell) as isize - last as isize).sum();
    move |cell| if balance <= 0 { along(cell) } else { last - along(cell) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Chance, Size};

    /// What is left to take away, by the plain rules: the safe moves from every uneaten cell, the
    /// pairs of uneaten neighbours, and the depths.
    fn plain_worth(board: &Board, depth: impl Fn((usize, usize)) -> usize) -> i32 {
        let mut worth = 0;
        for (cell, _) in board.digits.indexed_iter().filter(|(_, digit)| **digit != 0) {
            let there = Board { player: cell, ..board.clone() };
            let pairs = AXES.iter().filter(|&&way| !there.path(way).cells().is_empty()).count();
            worth += MOVE_COST * there.safe_moves().count() as i32;
            worth += NEIGHBOUR_COST * pairs as i32 + i32::from(SLOPE) * depth(cell) as i32;
        }
        worth
    }

    #[test]
    fn moves_and_costs_agree_with_the_plain_rules() {
        let mut chance = Chance::new(1);
        for _ in 0..40 {
            let size = Size::new(2 + chance.below(24), 1 + chance.below(24)).unwrap();
            let mut board = Board::random(size, &mut chance);
            let (field, depth) = (Field::new(&board, SLOPE), distance_from_end(&board));
            let (mut state, mut player) = field.start();
            loop {
                let mut moves = Vec::new();
                field
                    .each_move(&state, player, |way, length, cost| moves.push((way, length, cost)));
                moves.sort();
                assert!(moves.iter().map(|&(way, ..)| way).eq(board.safe_moves()), "{board}");
                let Some(&(way, length, cost)) = moves.get(chance.below(moves.len())) else {
                    break;
                };
                let before = plain_worth(&board, &depth);
                assert_eq!(board.eat(way), Ok(length.into()));
                assert_eq!(cost, before - plain_worth(&board, &depth), "{way} to {board}");
                (1..=length).for_each(|step| field.eat(&mut state, field.along(player, way, step)));
                player = field.along(player, way, length) as u16;
            }
        }
    }
}
