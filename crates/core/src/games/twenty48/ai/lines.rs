//! Tables of every line of four cells: what it costs, and what a slide makes of it.

use std::sync::{Arc, LazyLock};

use super::line_weights::Weights;
use super::packed::{Packed, per_line, slid_both_ways};
use super::search::Evaluator;

/// The evaluation that takes the large tiles wherever they lie.
pub(super) static TRAINED: LazyLock<Lines> = LazyLock::new(|| Weights::trained().lines());

/// The cells of the first column.
const COLUMN: u64 = 0x000f_000f_000f_000f;

/// What a line costs as each of the four rows, or as each of the four columns.
pub(super) type Costs = [i32; 4];

/// A row after a slide.
#[derive(Clone, Copy, Debug)]
struct SlidRow {
    /// Its cells, stood up as the first column. Four of these make the board transposed, whose rows
    /// are the lines that remain to be judged.
    column: u64,
    costs: Costs,
}

/// The tables for the rows, or for the columns.
pub(super) struct Axis {
    costs: Box<[Costs; 1 << 16]>,
    /// To the left, and to the right.
    slid: Box<[[SlidRow; 2]; 1 << 16]>,
}

/// The tables for one set of weights.
pub(super) struct Lines {
    pub(super) rows: Arc<Axis>,
    pub(super) columns: Arc<Axis>,
    /// How much worse a lost game is than the position at hand.
    pub(super) loss: i32,
}

/// A board whose rows have all slid to one side.
#[derive(Clone, Copy, Default)]
struct Slide {
    transposed: Packed,
    cost_of_rows: i32,
}

impl Lines {
    /// The cost of a board as it stands.
    pub(super) fn cost(&self, board: Packed) -> i32 {
        self.rows.cost(board) + self.columns.cost(board.transposed())
    }
}

impl Axis {
    pub(super) fn new(costs: impl Fn([u8; 4]) -> Costs) -> Arc<Self> {
        let costs = per_line(costs);
        let slid_row = |ranks: [u8; 4]| {
            let pack = |width: u32| ranks.iter().rfold(0, |all, &r| all << width | u64::from(r));
            SlidRow { column: pack(16), costs: costs[pack(4) as usize] }
        };
        let slid = per_line(|line| slid_both_ways(line).map(slid_row));
        Arc::new(Self { costs, slid })
    }

    /// For a new 2 and a new 4 in one cell, the least cost after a legal move left or right.
    /// `across` judges the lines that cross these.
    #[inline(always)]
    fn least_sideways(
        &self,
        across: &Self,
        board: Packed,
        transposed: Packed,
        slides: [Slide; 2],
        row: usize,
        column: usize,
    ) -> [i32; 2] {
        let line = board.row(row);
        let mut least = [i32::MAX; 2];
        for (side, slide) in slides.into_iter().enumerate() {
            let other_rows = slide.transposed.0 & !(COLUMN << (4 * row));
            let other_costs = slide.cost_of_rows - self.slid[usize::from(line)][side].costs[row];
            for (least, rank) in least.iter_mut().zip([1, 2]) {
                let slid = &self.slid[usize::from(line | u16::from(rank) << (4 * column))][side];
                let after = Packed(other_rows | slid.column << (4 * row));
                let cost = other_costs + slid.costs[row] + across.cost(after);
                let is_legal = after != transposed.with((16 * column + 4 * row) as u8, rank);
                *least = std::hint::select_unpredictable(is_legal, cost.min(*least), *least);
            }
        }
        least
    }

    #[inline(always)]
    fn slides(&self, board: Packed) -> [Slide; 2] {
        let mut slides = [Slide::default(); 2];
        for row in 0..4 {
            for (slide, slid) in slides.iter_mut().zip(&self.slid[usize::from(board.row(row))]) {
                slide.transposed.0 |= slid.column << (4 * row);
                slide.cost_of_rows += slid.costs[row];
            }
        }
        slides
    }

    #[inline(always)]
    fn cost(&self, board: Packed) -> i32 {
        let row = |index| self.costs[usize::from(board.row(index))][index];
        row(0) + row(1) + row(2) + row(3)
    }
}

impl Evaluator for Lines {
    const NODES_PER_MOVE: u64 = 1;

    fn loss(&self, root: Packed) -> i32 {
        self.moves(root).into_iter().fold(i32::MAX, |least, (_, cost)| least.min(cost)) + self.loss
    }

    #[inline(always)]
    fn moves(&self, board: Packed) -> [(Packed, i32); 4] {
        let (rows, columns) = (&*self.rows, &*self.columns);
        let ([left, right], [up, down]) = (rows.slides(board), columns.slides(board.transposed()));
        let cost = |slide: Slide, across: &Axis| slide.cost_of_rows + across.cost(slide.transposed);
        [
            (left.transposed.transposed(), cost(left, columns)),
            (right.transposed.transposed(), cost(right, columns)),
            (up.transposed, cost(up, rows)),
            (down.transposed, cost(down, rows)),
        ]
    }

    /// Nearly all of a search is spent here. A new tile changes one row and one column, so the
    /// other lines slide only once.
    #[inline(always)]
    fn cost_after_next_move(&self, board: Packed, loss: i32) -> f32 {
        let transposed = board.transposed();
        let (rows, columns) = (&*self.rows, &*self.columns);
        let (sideways, upright) = (rows.slides(board), columns.slides(transposed));
        let (mut tenths, mut cells) = (0, 0);
        for bit in board.empty_cells() {
            let (row, column) = (usize::from(bit) / 16 % 4, usize::from(bit) / 4 % 4);
            let by_row = rows.least_sideways(columns, board, transposed, sideways, row, column);
            let by_column = columns.least_sideways(rows, transposed, board, upright, column, row);
            let best = |tile: usize| i64::from(by_row[tile].min(by_column[tile]).min(loss));
            tenths += 9 * best(0) + best(1);
            cells += 1;
        }
        tenths as f32 / (10 * cells) as f32
    }
}
