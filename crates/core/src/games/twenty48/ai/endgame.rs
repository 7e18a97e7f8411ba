//! The hard part of a game, where three large tiles leave little room: a learnt n-tuple network
//! judges it far better than lines do.
//!
//! The network knows one such endgame: 8192, 4096 and 2048 along an edge, and 16384 to make. Any
//! other is played as if its three largest tiles were those.

use std::sync::LazyLock;

use super::packed::{Packed, Slider};
use super::search::{Evaluator, Pruning};
use super::sparse;

pub(super) static TRAINED: LazyLock<Network> = LazyLock::new(|| {
    let mut weights = vec![0; WEIGHTS];
    sparse::decode(include_bytes!("endgame.weights"), &mut weights);
    let weights = weights.try_into().expect("it has that length");
    Network { weights, slider: Slider::new() }
});

/// The ranks that stand for the three largest tiles.
const LARGE: [u8; 3] = [13, 12, 11];
/// The tile 1024. With a smaller third tile there is room enough for lines to judge.
const LEAST_LARGE: u8 = 10;
/// The value of a board with 16384 on it. A lost one is worth 0.
pub(super) const WON: i32 = 2000;
/// Four shapes of five cells, each with a weight for whatever those cells can hold.
pub(super) const WEIGHTS: usize = 4 << 20;
/// The four shapes in each of the eight symmetries of the board.
pub(super) const TUPLES: usize = 32;

/// The network's static values are good, so few moves need searching.
pub(super) const PRUNING: Pruning = Pruning { margin: WON / 25, share: 0.0, reduction_cells: 4 };

/// The board as the network knows it, if it has three large tiles in a line from a corner. The next
/// largest becomes at most 1024, unless that would make two tiles equal.
pub(super) fn renumbered(board: Packed) -> Option<Packed> {
    let mut sorted = board.ranks();
    sorted.sort_unstable_by(|a, b| b.cmp(a));
    let [first, second, third, fourth, ..] = sorted;
    let small = LARGE[2] - 1;
    let are_large = first > second && second > third && third > fourth && third >= LEAST_LARGE;
    if !are_large || sorted.iter().any(|rank| (small..fourth).contains(rank)) {
        return None;
    }
    let renumber = |rank: u8| match sorted[..3].iter().position(|&large| large == rank) {
        Some(place) => LARGE[place],
        None => rank.min(small),
    };
    let board = Packed::from_ranks(board.ranks().map(renumber));
    board.symmetries().iter().any(|turned| turned.ranks().starts_with(&LARGE)).then_some(board)
}

/// Whether there is a rank of 14 or more.
#[inline(always)]
pub(super) fn is_won(Packed(cells): Packed) -> bool {
    cells & cells >> 1 & cells >> 2 & 0x2222_2222_2222_2222 != 0
}

/// Values a board that has just slid by the sum of a weight for each tuple.
pub(super) struct Network {
    weights: Box<[i16; WEIGHTS]>,
    slider: Slider,
}

impl Network {
    #[inline(always)]
    pub(super) fn cost(&self, board: Packed) -> i32 {
        let value: i32 = tuples(board).into_iter().map(|at| i32::from(self.weights[at])).sum();
        if is_won(board) { 0 } else { WON - value.clamp(1, WON - 1) }
    }
}

impl Evaluator for Network {
    const NODES_PER_MOVE: u64 = 5;

    fn loss(&self, _root: Packed) -> i32 {
        WON
    }

    #[inline(always)]
    fn moves(&self, board: Packed) -> [(Packed, i32); 4] {
        self.slider.costed(board, WON, |after| self.cost(after))
    }

    #[inline(always)]
    fn final_cost(&self, board: Packed) -> Option<i32> {
        is_won(board).then_some(0)
    }
}

/// Where the weights of a board are. The shapes are a row with the first cell of the next, and
/// three cells of a row with two of the next; each from the first row and from the second.
#[inline(always)]
pub(super) fn tuples(board: Packed) -> [usize; TUPLES] {
    let mut tuples = [0; TUPLES];
    for (tuples, Packed(cells)) in tuples.chunks_exact_mut(4).zip(board.symmetries()) {
        for (row, cells) in [cells as usize, (cells >> 16) as usize].into_iter().enumerate() {
            tuples[row] = row << 20 | cells & 0xf_ffff;
            tuples[2 + row] = (2 + row) << 20 | cells & 0xfff | cells >> 4 & 0xf_f000;
        }
    }
    tuples
}
