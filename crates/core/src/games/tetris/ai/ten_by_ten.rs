//! The task that learning research uses: a well of 10 by 10, each piece drawn at random and dropped
//! straight down, with no preview and no hold.

use std::sync::LazyLock;

use arrayvec::ArrayVec;
use multiversion::multiversion;

use super::reach::Covered;
use super::stack::Stack;
use super::weights::{TEN_BY_TEN, WellWeights};
use crate::Chance;
use crate::games::tetris::{Board, Facing, Falling, Piece};

const HEIGHT: i8 = 10;
const MOST_DROPS: usize = 34;

/// For each piece, its distinct ways to drop, with their squares on the floor.
static DROPS: LazyLock<[Vec<Falling>; 7]> = LazyLock::new(|| {
    Piece::ALL.map(|piece| {
        let facings = &Facing::ALL[..if piece == Piece::O { 1 } else { 4 }];
        let at_each_x = |&facing| (-2..9).map(move |x| Falling { piece, facing, x, y: 0 });
        let mut covered = Covered::default();
        let is_new = |drop: &Falling| covered.insert(drop.moved(0, -drop.bottom()));
        let all = facings.iter().flat_map(at_each_x);
        all.filter(|&drop| Board::default().fits(drop)).filter(is_new).collect()
    })
});

/// Plays one game of the 10x10 task of learning research, and returns the lines cleared.
///
/// Each piece is any of the seven with equal chances and falls straight down; there is no preview
/// and no hold. The game ends when a piece would stick out of the well, even if it fills a line.
/// With `looks_ahead`, the few best drops are judged again by the mean over all seven pieces that
/// could follow.
pub fn play_ten_by_ten(seed: u64, looks_ahead: bool) -> u64 {
    let well = Well { weights: &TEN_BY_TEN, height: HEIGHT, looks_ahead };
    well.play(&mut Chance::new(seed), u64::MAX).lines
}

/// The task at any height, and how it is played.
pub(super) struct Well<'a> {
    pub(super) weights: &'a WellWeights,
    pub(super) height: i8,
    pub(super) looks_ahead: bool,
}

/// How far a game got.
#[derive(Default)]
pub(super) struct Totals {
    pub(super) pieces: u64,
    pub(super) lines: u64,
}

/// One way to drop a piece, judged.
#[derive(Clone, Copy)]
pub(super) struct Choice {
    pub(super) piece: Falling,
    reward: i32,
    pub(super) value: i32,
}

impl Well<'_> {
    /// Plays until a piece has no place, or `most_pieces` are placed.
    pub(super) fn play(&self, chance: &mut Chance, most_pieces: u64) -> Totals {
        let (mut stack, mut totals) = (Stack::default(), Totals::default());
        while totals.pieces < most_pieces
            && let Some(piece) = self.choose(&stack, Piece::ALL[chance.below(Piece::ALL.len())])
        {
            totals.lines += u64::from(stack.lock(piece).lines);
            totals.pieces += 1;
        }
        totals
    }

    fn choose(&self, stack: &Stack, piece: Piece) -> Option<Falling> {
        const CANDIDATES: usize = 3;
        let mut choices = choices(self, stack, piece);
        if self.looks_ahead {
            choices.sort_by_key(|choice| std::cmp::Reverse(choice.value));
            choices.truncate(CANDIDATES);
            choices
                .iter_mut()
                .for_each(|choice| choice.value = self.lookahead_value(*stack, *choice));
        }
        choices.iter().max_by_key(|choice| choice.value).map(|choice| choice.piece)
    }

    /// The sum, over the pieces that could follow a choice, of the best that can be done then.
    fn lookahead_value(&self, mut stack: Stack, choice: Choice) -> i32 {
        const NO_PLACE: i32 = -1_000_000;
        stack.lock(choice.piece);
        let best = |piece| choices(self, &stack, piece).iter().map(|next| next.value).max();
        Piece::ALL.into_iter().map(|piece| choice.reward + best(piece).unwrap_or(NO_PLACE)).sum()
    }
}

/// The drops of a piece that stay inside the well.
#[multiversion(targets = "simd")]
pub(super) fn choices(
    well: &Well<'_>,
    stack: &Stack,
    piece: Piece,
) -> ArrayVec<Choice, MOST_DROPS> {
    let (heights, mut choices) = (stack.heights(), ArrayVec::new());
    for drop in &DROPS[piece as usize] {
        let (mut rise, mut top) = (i8::MIN, 0);
        for (x, y) in drop.cells() {
            (rise, top) = (rise.max(heights[x as usize] as i8 - y), top.max(y));
        }
        if top + rise < well.height {
            let (piece, mut stack) = (drop.moved(0, rise), *stack);
            let reward = well.weights.shared.reward(piece, None, stack.lock(piece));
            choices.push(Choice {
                piece,
                reward,
                value: reward + well.weights.stack_value(&stack, well.height),
            });
        }
    }
    choices
}
