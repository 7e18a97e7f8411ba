//! What the weights of the corner evaluation are trained for.

use super::corner::{self, START};
use super::deepening::{Plan, Purpose, Root};
use super::expert::steer;
use super::formation::Formation;
use super::lines::Lines;
use super::packed::{Packed, Slider};
use super::search::{Cache, Pruning};
use crate::training::TrainingConfig;
use crate::{Budget, Chance, Trainer};

/// The large tiles that trials start from, where no table helps: few walls on a sparse board, and
/// walls that must merge. A hex digit is a rank, and the last is the corner.
const WALLS: [u64; 6] = [0xc_00de, 0xac_00de, 0x9c_09de, 0x8c_08de, 0x09ab_09cd, 0x08ac_08de];
const TRIAL_MOVES: u32 = 150;
/// The moves that the search looks past its own: a few, so that trials are quick.
const DEPTH: u8 = 3;

/// Learns the weights by which `best` steers into formations. Fitness is the percentage of trials
/// that end with the large tiles merged and in order.
pub fn corner_trainer(seed: u64) -> Trainer {
    let training = TrainingConfig {
        start: START.into(),
        spread: 110.0,
        generations: 16,
        candidates: 30,
        fitness,
    };
    Trainer::new(training, seed)
}

pub(super) fn fitness(weights: &[i32], generation: u32, chance: &mut Chance) -> f64 {
    let (lines, mut cache) = (corner::lines(weights), Cache::new(12));
    let trials = 120 + 36 * generation;
    let starts = WALLS.into_iter().cycle().take(trials as usize);
    let kept = starts.filter(|&walls| {
        let end = trial(Packed(walls), &lines, &mut cache, &mut Chance::new(chance.bits()));
        end.is_some_and(is_in_order)
    });
    100.0 * kept.count() as f64 / f64::from(trials)
}

/// The board at the end, or where a large table takes over. `None` if the game was lost.
fn trial(
    mut board: Packed,
    lines: &Lines,
    cache: &mut Cache,
    chance: &mut Chance,
) -> Option<Packed> {
    for cell in [11, 13, 14, 15, 7] {
        board = board.with(4 * cell, 1 + chance.below(3) as u8);
    }
    let pruning = Pruning { margin: lines.loss / 8, share: 0.0, reduction_cells: 4 };
    let plan = Plan { pruning, full_depth: DEPTH, depth: DEPTH, purpose: Purpose::Analysis };
    for _ in 0..TRIAL_MOVES {
        board = board.with_new_tile(chance);
        let slid = Slider::new().slid(board);
        let root = Root { board, symmetry: 0, legal: slid.map(|slid| slid != board) };
        root.legal.contains(&true).then_some(())?;
        if Formation::of(board).is_some_and(|formation| formation.task.tile() >= 64) {
            break;
        }
        let budget = &mut Budget::unlimited();
        board = slid[steer(root, lines, plan, (cache, budget))];
    }
    Some(board)
}

/// Whether the tiles of 256 or more are all different, and none lies nearer the corner than a larger
/// one in its row or column.
fn is_in_order(board: Packed) -> bool {
    const LARGE: u8 = 8;
    let large: Vec<u8> = board.ranks().into_iter().filter(|&rank| rank >= LARGE).collect();
    let falls = |board: Packed| {
        (0..16).all(|cell| {
            cell % 4 == 0 || board.rank(cell) < LARGE || board.rank(cell) < board.rank(cell - 1)
        })
    };
    (1..large.len()).all(|later| !large[..later].contains(&large[later]))
        && board.symmetries().into_iter().any(|turned| falls(turned) && falls(turned.transposed()))
}
