//! Monte Carlo tree search.

use std::ops::Range;

use super::{Position, Searchable, playout};
use crate::{Agent, AgentError, Budget, Chance, Verdict};

/// The effort when the caller sets none.
const USUAL_NODES: u64 = 2_000_000;
/// What one descent and its playout count as, so that a node costs about what alpha-beta's does.
const NODES_PER_PLAYOUT: u64 = 20;
/// The tree stops growing here, at about 100 MB.
const MAX_TREE: usize = 4_000_000;
const EXPLORATION: f32 = 0.9;

/// UCT with random playouts, for any [`Searchable`] game. It needs no evaluation.
///
/// Results that the tree proves are passed up exactly, so with budget enough its play is perfect.
#[derive(Clone, Debug)]
pub struct Mcts {
    chance: Chance,
}

impl Mcts {
    /// A player whose playouts are fixed by `seed`.
    pub fn new(seed: u64) -> Self {
        Self { chance: Chance::new(seed) }
    }
}

impl<G: Searchable> Agent<G> for Mcts {
    fn choose(&mut self, view: &G::View, budget: &mut Budget<'_>) -> Result<G::Action, AgentError> {
        let first = *G::legal(view).first().ok_or(AgentError::GameOver)?;
        let root = G::position(view);
        let mut tree = Tree { nodes: vec![Node::new(first, None)], chance: &mut self.chance };
        tree.expand(0, &root);
        // As in alpha-beta, going back to an earlier position counts as a draw.
        let earlier = G::earlier(view);
        for child in &mut tree.nodes[1..] {
            if earlier.contains(&root.after(child.step).key()) {
                child.proven = Some(Verdict::Draw);
            }
        }
        tree.prove(0);
        budget.or_usual(USUAL_NODES, |budget| {
            while tree.nodes[0].proven.is_none() && budget.spend(NODES_PER_PLAYOUT).is_ok() {
                tree.visit(0, &root);
            }
        });
        Ok(tree.best_move())
    }
}

/// A move and its playout statistics, seen from the side that plays it.
struct Node<M> {
    step: M,
    proven: Option<Verdict>,
    visits: u32,
    /// Two for a win and one for a draw.
    points: u32,
    children: Range<u32>,
}

impl<M> Node<M> {
    fn new(step: M, proven: Option<Verdict>) -> Self {
        Self { step, proven, visits: 0, points: 0, children: 0..0 }
    }

    fn mean(&self) -> f32 {
        match self.proven {
            Some(verdict) => verdict as u8 as f32 / 2.0,
            None => self.points as f32 / (2.0 * self.visits.max(1) as f32),
        }
    }
}

struct Tree<'a, P: Position> {
    nodes: Vec<Node<P::Move>>,
    chance: &'a mut Chance,
}

impl<P: Position> Tree<'_, P> {
    fn children(&self, index: usize) -> Range<usize> {
        let Range { start, end } = self.nodes[index].children;
        start as usize..end as usize
    }

    /// Runs one descent from a node, and returns its result for the side that moved into it.
    fn visit(&mut self, index: usize, position: &P) -> Verdict {
        let node = &self.nodes[index];
        if node.proven.is_none() && node.visits > 0 && node.children.is_empty() {
            self.expand(index, position);
            self.prove(index);
        }
        let result = if let Some(verdict) = self.nodes[index].proven {
            verdict
        } else if let Some(child) = self.select(index) {
            let result = self.visit(child, &position.after(self.nodes[child].step));
            if self.nodes[child].proven.is_some() {
                self.prove(index);
            }
            result.flipped()
        } else {
            playout(*position, self.chance).flipped()
        };
        let node = &mut self.nodes[index];
        node.visits = node.visits.saturating_add(1);
        node.points = node.points.saturating_add(result as u32);
        result
    }

    fn expand(&mut self, index: usize, position: &P) {
        let start = self.nodes.len();
        if start < MAX_TREE {
            let child =
                |step| Node::new(step, position.after(step).verdict().map(Verdict::flipped));
            self.nodes.extend(position.moves().map(child));
            self.chance.shuffle(&mut self.nodes[start..]);
            self.nodes[index].children = start as u32..self.nodes.len() as u32;
        }
    }

    /// MCTS-Solver: proves a node once one reply is proven to win, or all of them are proven.
    fn prove(&mut self, index: usize) {
        let replies = self.nodes[self.children(index)].iter().map(|child| child.proven);
        let best = replies.clone().flatten().max();
        if best == Some(Verdict::Win) || replies.clone().all(|proven| proven.is_some()) {
            self.nodes[index].proven = best.map(Verdict::flipped);
        }
    }

    /// The child with the highest upper confidence bound.
    fn select(&self, index: usize) -> Option<usize> {
        let log_visits = approximate_ln(self.nodes[index].visits.max(1));
        let bound = |child: &Node<P::Move>| match (child.proven, child.visits) {
            (Some(Verdict::Loss), _) => -1.0,
            (_, 0) => f32::INFINITY,
            (_, visits) => child.mean() + EXPLORATION * (log_visits / visits as f32).sqrt(),
        };
        let bounds = self.children(index).map(|child| (child, bound(&self.nodes[child])));
        bounds.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(child, _)| child)
    }

    /// A proven win, else the most visited move that is not proven to lose. Among lost moves, the
    /// one that took longest to refute.
    fn best_move(&self) -> P::Move {
        let rank = |child: &&Node<P::Move>| (child.proven.unwrap_or(Verdict::Draw), child.visits);
        let best = self.nodes[self.children(0)].iter().max_by_key(rank);
        best.unwrap_or(&self.nodes[0]).step
    }
}

/// The natural logarithm to within 0.06, read off a float's bits. The last digit of `f32::ln` may
/// differ between platforms, and the same seed must give the same move on all of them.
pub(super) fn approximate_ln(value: u32) -> f32 {
    const MANTISSA_BITS: u32 = f32::MANTISSA_DIGITS - 1;
    let above_one = (value as f32).to_bits() - 1_f32.to_bits();
    above_one as f32 / (1 << MANTISSA_BITS) as f32 * std::f32::consts::LN_2
}
