//! Fitting the weights of the move order.
//!
//! Each round walks down proofs of random positions with the weights so far, and measures at each
//! node what every move costs to prove or refute. The weights are then fitted to all the samples, so
//! that a move drawn by the softmax of the priorities wastes the least.

use std::cmp::Reverse;
use std::fmt;
use std::ops::Range;

use super::node::Node;
use super::order::{FEATURES, ROLES, Role, Weights, count_features, priority};
use super::{Goal, Solver};
use crate::games::connect4::bitboard::Bitboard;
use crate::games::connect4::layout::{MOST_COLUMNS, Word};
use crate::games::connect4::sized::Board;
use crate::{Budget, Chance};

/// The empty cells of the positions that walks start from.
const START_CELLS: Range<usize> = 24..32;
/// The targets of walks. Long searches are nearly all for one of these.
const TARGETS: [i32; 8] = [-1, 0, 0, 0, 1, 1, 1, 2];
/// The nodes of a proof that starts a walk. Any longer search is given up.
const PROOF_NODES: Range<u64> = 100..20_000;
/// So is the search of a move that costs this many times the cheapest.
const COST_RATIO: u64 = 6;
/// What the moves after a refuted one are taken to cost, as a multiple of the cheapest.
const SECOND_TRY: f64 = 1.3;
const TABLE_BYTES: usize = 4 << 20;
/// The priority by which a move is e times as likely to be drawn.
const TEMPERATURE: f64 = 40.0;
/// The part of the loss that is cross-entropy. It is convex, and keeps the descent on course.
const CROSS_ENTROPY: f64 = 0.03;
const DESCENT_STEPS: usize = 300;

/// Whether a search reached its target, and one more than its nodes. `None` if it was given up.
type Trial = Option<(bool, u64)>;

/// A move of a sampled node.
struct Choice {
    features: [f64; FEATURES],
    /// The logarithm of what trying it first costs, as a multiple of the cheapest cut-off.
    regret: f64,
    /// The shares of a node's moves add up to 1, and most goes to the cheapest cut-off.
    share: f64,
}

/// Makes the weights of the solver's move order. A seed gives the same on every platform.
///
/// As an iterator it takes a walk at a time. It displays as the weights, in the text that this crate
/// compiles in.
pub struct OrderTrainer {
    empty: Board,
    weights: Weights,
    solver: Solver,
    chance: Chance,
    walked: u32,
    /// The counts of walks at which the rounds end.
    ends: [u32; 3],
    samples: [Vec<Vec<Choice>>; ROLES],
}

impl OrderTrainer {
    /// The `walks` that give the weights in this crate, with the seed 0.
    pub const USUAL_WALKS: u32 = 8000;

    /// A trainer that takes so many `walks` on boards of the size of `board`.
    pub fn new(board: &Board, walks: u32, seed: u64) -> Self {
        let weights = Weights([[0; FEATURES]; ROLES]);
        Self {
            empty: board.with(0, 0),
            solver: Solver::with_weights(board.size(), TABLE_BYTES, weights.clone()),
            weights,
            chance: Chance::new(seed),
            walked: 0,
            // The first weights search slowly, so the first rounds are short.
            ends: [64, 8, 1].map(|part| walks.div_ceil(part)),
            samples: Default::default(),
        }
    }

    /// Follows one path through the proof that a random position reaches a target.
    fn walk(&mut self) {
        let (mut board, target) = loop {
            let target = TARGETS[self.chance.below(TARGETS.len())];
            if let Some(board) = self.random_position()
                && let Some((true, nodes)) = self.trial(&board, target, PROOF_NODES.end)
                && nodes > PROOF_NODES.start
            {
                break (board, target);
            }
        };
        // A node that is settled without trying a move has no order to learn from.
        while self.trial(&board, target, 1).is_none()
            && let Some(after) = self.sample(&board, target)
            && let Some(next) = self.costly_reply(&after, target)
        {
            board = next;
        }
    }

    fn random_position(&mut self) -> Option<Board> {
        let left = START_CELLS.start + self.chance.below(START_CELLS.len());
        let mut board = self.empty;
        while board.left() > left as i32 {
            let moves: Vec<_> = Node::new(board).moves.bits().collect();
            board = board.with_disc(1 << moves.get(self.chance.below(moves.len()))?);
        }
        Some(board)
    }

    /// Searches from an empty table.
    fn trial(&mut self, board: &Board, target: i32, most_nodes: u64) -> Trial {
        self.solver.clear();
        let mut budget = Budget::nodes(most_nodes);
        let bounds = self.solver.bounds(board, Goal::Reaches(target), &mut budget).ok()?;
        // Within a search, a forced reply takes no node.
        let is_free = budget.spent() > 0 && Node::new(*board).moves.is_at_most_one();
        Some((bounds.lower >= target, budget.spent() + 1 - u64::from(is_free)))
    }

    /// Measures the moves of a position that reaches `target`, and plays the cheapest.
    fn sample(&mut self, board: &Board, target: i32) -> Option<Board> {
        let (node, role) = (Node::new(*board), Role::of(board, target));
        let child = |lane| Node::new(board.with_disc(node.move_in(lane)));
        let mut lanes: Vec<_> = node.lanes::<MOST_COLUMNS>().collect();
        lanes.sort_by_key(|&it| Reverse(priority(&node, it, &child(it), role, &self.weights)));

        let (mut trials, mut least, mut cheapest) = (Vec::new(), PROOF_NODES.end, None);
        for &lane in &lanes {
            let most = PROOF_NODES.end.min(COST_RATIO * least);
            let trial = self.trial(&child(lane).board, 1 - target, most);
            if let Some((false, nodes)) = trial.filter(|&(_, nodes)| nodes < least) {
                (least, cheapest) = (nodes, Some(child(lane).board));
            }
            trials.push(trial);
        }

        let choice = |(lane, trial): (usize, Trial)| {
            let mut features = [0.0; FEATURES];
            count_features(&node, &child(lane), role, |it, n| features[it as usize] += n as f64);
            let worst = COST_RATIO as f64 * SECOND_TRY;
            let (cost, share) = match trial.map(|(fails, n)| (fails, n as f64 / least as f64)) {
                Some((false, cost)) => (cost, 1.0 / (cost * cost)),
                Some((true, cost)) => (cost + SECOND_TRY, 0.0),
                None => (worst, 0.0),
            };
            Choice { features, regret: ln(cost.min(worst)), share }
        };
        let mut choices: Vec<_> = lanes.into_iter().zip(trials).map(choice).collect();
        if cheapest.is_some() && choices.len() > 1 {
            let total: f64 = choices.iter().map(|choice| choice.share).sum();
            choices.iter_mut().for_each(|choice| choice.share /= total);
            self.samples[role.index()].push(choices);
        }
        cheapest
    }

    /// The position after a reply, which is as likely as its share of the proof.
    fn costly_reply(&mut self, board: &Board, target: i32) -> Option<Board> {
        let (mut total, mut chosen) = (0, None);
        for after in Node::new(*board).moves.bits().map(|bit| board.with_disc(1 << bit)) {
            let trial = self.trial(&after, target, PROOF_NODES.end);
            let cost = trial.map_or(PROOF_NODES.end, |(_, nodes)| nodes) as usize;
            total += cost;
            if self.chance.below(total) < cost {
                chosen = Some(after);
            }
        }
        chosen
    }
}

/// Minimises the expected regret by gradient descent with momentum.
fn fit(samples: &[Vec<Choice>]) -> [i32; FEATURES] {
    let (mut weights, mut velocity) = ([0.0; FEATURES], [0.0; FEATURES]);
    let mut odds = Vec::new();
    for _ in 0..DESCENT_STEPS {
        // A slight pull towards 0 keeps the weight of a rare feature finite.
        let mut gradient = weights.map(|weight| weight / 2.0);
        for choices in samples {
            let worth = |it: &Choice| it.features.iter().zip(weights).map(|(n, w)| n * w).sum();
            odds.clear();
            odds.extend(choices.iter().map(worth).map(exp));
            let total: f64 = odds.iter().sum();
            let drawn = || choices.iter().zip(&odds).map(|(choice, odds)| (choice, odds / total));
            let mean: f64 = drawn().map(|(choice, chance)| chance * choice.regret).sum();
            for (choice, chance) in drawn() {
                let error = CROSS_ENTROPY * (chance - choice.share)
                    + (1.0 - CROSS_ENTROPY) * chance * (choice.regret - mean);
                gradient.iter_mut().zip(choice.features).for_each(|(sum, n)| *sum += error * n);
            }
        }
        for ((weight, speed), slope) in weights.iter_mut().zip(&mut velocity).zip(gradient) {
            *speed = 0.95 * *speed - 0.2 * slope / (samples.len() + 1) as f64;
            *weight += *speed;
        }
    }
    weights.map(|weight| (weight * TEMPERATURE).round() as i32)
}

/// Nearly `f64::exp`, whose bits vary by platform.
fn exp(power: f64) -> f64 {
    (0..12).fold(1.0 + power / 4096.0, |value, _| value * value)
}

/// The inverse of [`exp`].
fn ln(value: f64) -> f64 {
    ((0..12).fold(value, |root, _| root.sqrt()) - 1.0) * 4096.0
}

impl Iterator for OrderTrainer {
    type Item = ();

    fn next(&mut self) -> Option<()> {
        self.len().checked_sub(1)?;
        self.walk();
        self.walked += 1;
        if self.ends.contains(&self.walked) {
            self.weights = Weights(self.samples.each_ref().map(|samples| fit(samples)));
            self.solver =
                Solver::with_weights(self.empty.size(), TABLE_BYTES, self.weights.clone());
        }
        Some(())
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let left = (self.ends[2] - self.walked) as usize;
        (left, Some(left))
    }
}

impl ExactSizeIterator for OrderTrainer {}

impl fmt::Display for OrderTrainer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.weights.fmt(f)
    }
}

impl fmt::Debug for OrderTrainer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("OrderTrainer").finish_non_exhaustive()
    }
}
