//! Games that the network plays without a search, and the lessons that they give.

use arrayvec::ArrayVec;

use super::super::packed::{Packed, Slider};
use super::learner::{Baseline, Lesson, MOST_SUM};
use super::{Network, risk, upright};
use crate::Chance;

/// The games of a [`SelfPlay`].
const GAMES: usize = 192;
/// The moves of each game in a round.
const MOVES: usize = 32;
/// One game in this many is also played on with errors, as the lines of a search are.
const SCOUTED: usize = 3;
/// One move in this many of those is random.
const WHIM: usize = 12;
/// A game starts anew once in this many rounds, or the late stages would crowd out the early ones.
const LIFE: usize = 128;
/// The most empty cells whose new tiles a lesson takes the mean over.
const CELLS: usize = 3;
const DISCOUNT: f32 = 1.0 - 1.0 / 1024.0;
/// The risk that a move adds with six large tiles outside the block that the tables know.
const STRAY: f32 = 5e-4;
/// The cells of that block, from the corner outwards.
const BLOCK: [usize; 6] = [0, 1, 4, 5, 2, 6];

/// Games that go on from round to round.
pub(super) struct SelfPlay {
    boards: [Packed; GAMES],
    chance: Chance,
    slider: Slider,
    /// Those of the last round.
    pub(super) lessons: Vec<Lesson>,
    /// The games that it lost, those with errors apart.
    pub(super) losses: u32,
}

/// The network of a round.
pub(super) struct Teacher {
    pub(super) network: Network,
    pub(super) baseline: Baseline,
    /// The lambda of the lambda-returns that lessons have for their values.
    pub(super) trace: f32,
}

impl SelfPlay {
    pub(super) const MOVES_A_ROUND: usize = GAMES * MOVES;

    pub(super) fn new(seed: u64) -> Self {
        let mut chance = Chance::new(seed);
        let boards = std::array::from_fn(|_| start(&mut chance));
        Self { boards, chance, slider: Slider::new(), lessons: Vec::new(), losses: 0 }
    }

    pub(super) fn round(&mut self, teacher: &Teacher) {
        self.losses = 0;
        for game in 0..GAMES {
            if self.chance.below(LIFE) == 0 || self.boards[game].sum() > MOST_SUM {
                self.boards[game] = start(&mut self.chance);
            }
            if game % SCOUTED == 0 {
                self.play(self.boards[game], teacher, true);
            }
            let end = self.play(self.boards[game], teacher, false);
            self.losses += u32::from(end.is_none());
            self.boards[game] = end.unwrap_or_else(|| start(&mut self.chance));
        }
    }

    /// Plays on from a board that has just slid. Returns the last one, unless the game was lost.
    fn play(&mut self, board: Packed, teacher: &Teacher, errs: bool) -> Option<Packed> {
        // Each lesson with the value of the board that followed, if the best move led there.
        let mut line = ArrayVec::<(Lesson, Option<f32>), MOVES>::new();
        let mut next = Some(board);
        while let Some(board) = next.filter(|_| !line.is_full()) {
            let (mean, tiled, best) = self.look_ahead(board, teacher);
            let kept = if strays(board) { 1.0 - STRAY } else { 1.0 };
            let value = 1.0 - DISCOUNT + DISCOUNT * kept * mean;
            let best = best.filter(|_| !errs || self.chance.below(WHIM) != 0);
            line.push(((board, value), best.map(|(_, value)| value)));
            next = best.map(|(after, _)| after).or_else(|| self.random_move(tiled));
        }
        let mut later = None;
        for ((board, value), reached) in line.into_iter().rev() {
            let surprise = later.zip(reached).map_or(0.0, |(later, reached)| later - reached);
            let value = value + DISCOUNT * teacher.trace * surprise;
            self.lessons.push((board, value));
            later = Some(value);
        }
        next
    }

    /// The mean value after the best move, over the new tiles in a few random cells. It has far less
    /// noise than one tile. Then a board with one of those tiles, and its best move with its value.
    fn look_ahead(
        &mut self,
        board: Packed,
        teacher: &Teacher,
    ) -> (f32, Packed, Option<(Packed, f32)>) {
        let mut cells: ArrayVec<u8, 16> = board.empty_cells().collect();
        self.chance.shuffle(&mut cells);
        cells.truncate(CELLS);
        let drawn = board.with(cells[0], if self.chance.below(10) == 0 { 2 } else { 1 });
        let (mut sum, mut chosen) = (0.0, None);
        for (rank, share) in [(1, 0.9), (2, 0.1)] {
            let baseline = teacher.baseline.at(board.sum() + (1 << rank));
            for tiled in cells.iter().map(|&bit| board.with(bit, rank)) {
                let valued = |after| (after, baseline * (1.0 - risk(&teacher.network, after)));
                let best = self.legal(tiled).map(valued).max_by(|a, b| a.1.total_cmp(&b.1));
                sum += share * best.map_or(0.0, |(_, value)| value);
                chosen = if tiled == drawn { best } else { chosen };
            }
        }
        (sum / cells.len() as f32, drawn, chosen)
    }

    fn legal(&self, board: Packed) -> impl Iterator<Item = Packed> + use<> {
        self.slider.slid(board).into_iter().filter(move |&after| after != board)
    }

    fn random_move(&mut self, board: Packed) -> Option<Packed> {
        let legal: ArrayVec<Packed, 4> = self.legal(board).collect();
        legal.get(self.chance.below(legal.len().max(1))).copied()
    }
}

/// A board from any stage of a game: some of 32768 to 1024 in the block, and three 2s.
fn start(chance: &mut Chance) -> Packed {
    const PERCENTS: [(u8, usize); 6] = [(15, 20), (14, 55), (13, 55), (12, 55), (11, 50), (10, 50)];
    let large = PERCENTS.into_iter().filter(|&(_, percent)| chance.below(100) < percent);
    let placed = |board: Packed, (cell, (rank, _))| board.with(4 * cell as u8, rank);
    BLOCK.into_iter().zip(large).fold(Packed(0x1000_1100_0000_0000), placed)
}

/// Whether a board has enough tiles of 256 or more for the block, but not in one.
fn strays(board: Packed) -> bool {
    let fills = |board: Packed| BLOCK.iter().all(|&cell| board.rank(cell) >= 8);
    let large = board.ranks().into_iter().filter(|&rank| rank >= 8).count();
    let fills_either_way = |board: Packed| fills(board) || fills(board.transposed());
    large >= BLOCK.len() && !fills_either_way(upright(board))
}
