//! Endgames to practise: a formation part of the way to its tile, which then merges every wall.

use serde_json::json;

use super::formation::{Formation, Task, random_start};
use super::packed::{Packed, Slider};
use crate::Chance;
use crate::games::twenty48::Board;
use crate::runtime::Rules;

/// The ranks of the tiles to make.
const RANKS: [u8; 3] = [7, 8, 9];
/// The cells of the walls, from the smallest up.
const WALL_CELLS: [usize; 6] = [6, 2, 5, 4, 1, 0];
/// How far the free tiles are from the tile to make: about 30 moves.
const TO_GO: u32 = 64;
/// The most risk that an endgame starts with.
const MOST_RISK: f32 = 0.25;

/// The rules that start from the endgame of a seed, with the merged walls as the goal.
pub(in crate::games::twenty48) fn endgame(seed: u64) -> Option<Rules> {
    let mut chance = Chance::new(seed);
    let rank = RANKS[chance.below(RANKS.len())];
    let board =
        std::iter::repeat_with(|| played_into(Task::Merge(rank), &mut chance)).flatten().next()?;
    let mut exponents = board.ranks();
    WALL_CELLS.into_iter().zip(rank..).for_each(|(cell, rank)| exponents[cell] = rank);
    let rules = json!({ "goal": 1_u32 << (rank + 6), "board": Board { exponents } });
    rules.as_object().cloned()
}

/// A position that the network's play reaches from a random start, unless that goes wrong.
fn played_into(task: Task, chance: &mut Chance) -> Option<Packed> {
    let mut board = random_start(task, chance);
    loop {
        let (way, risk) = Formation::at_top_left(task, board).glance();
        if risk > MOST_RISK {
            return None;
        }
        if Task::free(board).sum() + TO_GO >= task.tile() {
            return Some(board);
        }
        board = Slider::new().slid(board)[way].with_new_tile(chance);
    }
}
