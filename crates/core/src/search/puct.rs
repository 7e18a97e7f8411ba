//! Monte Carlo tree search guided by an evaluator, as in AlphaZero.

use std::fmt;

use super::perfect_information::{PerfectInformation, actions, after, apply};
use super::visits::Visits;
use crate::{Agent, AgentError, Budget, Chance, Game, Outcome, Seat, Status};

/// The simulations when the caller sets no limit, and the most that one search runs.
const USUAL_SIMULATIONS: u64 = 10_000;
const MAX_SIMULATIONS: u64 = 100_000_000;
/// A search ends once its tree holds this many games.
const MAX_TREE: usize = 1_000_000;
/// A playout that lasts longer counts as a draw.
const MAX_PLAYOUT: usize = 1000;

/// An unfinished game for the evaluator of a [`Puct`] to judge.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Leaf<G: Game> {
    /// The game.
    pub game: G,
    /// Each legal action with its weight, which starts at 1. Only the ratios matter.
    pub priors: Vec<(G::Action, f32)>,
    /// The expected result for the side to move, from -1 to 1. It starts at 0.
    pub value: f32,
}

/// An evaluator for [`Puct`] that needs no knowledge: even priors, and one random game's result.
pub fn playouts<G: Game>(seed: u64) -> impl FnMut(&mut [Leaf<G>]) + Clone + Send {
    let mut chance = Chance::new(seed);
    move |leaves| {
        for leaf in leaves {
            let mut game = leaf.game.clone();
            for _ in 0..MAX_PLAYOUT {
                let Some(Ok(all)) = game.status().to_move().map(|it| actions(&game, it)) else {
                    break;
                };
                let _ = apply(&mut game, all[chance.below(all.len())]);
            }
            let end = game.status().outcome().zip(leaf.game.status().to_move());
            leaf.value = end.map_or(0.0, |(outcome, seat)| result(outcome, seat) as f32);
        }
    }
}

fn result(outcome: Outcome, seat: Seat) -> f64 {
    f64::from(outcome.verdict(seat) as u8) - 1.0
}

/// MCTS with priors and values from your evaluator, for any [`PerfectInformation`] game.
///
/// The evaluator is a closure that fills in a batch of [`Leaf`]s, or [`playouts`]. A node of the
/// [`Budget`] is one simulation, and the usual effort is 10,000. A search ends early at a tree of a
/// million games. What the last search found below the new root is kept, and its visits count.
#[derive(Clone)]
pub struct Puct<G: Game, E> {
    evaluator: E,
    batch: usize,
    exploration: f64,
    noise: Option<(f64, Chance)>,
    tree: Vec<Node<G>>,
}

#[derive(Clone)]
struct Node<G: Game> {
    game: G,
    /// The evaluator's value for the mover.
    value: f64,
    /// Empty if the game is over, or is waiting for the evaluator.
    edges: Vec<Edge<G::Action>>,
}

#[derive(Clone)]
struct Edge<A> {
    action: A,
    prior: f32,
    visits: u32,
    /// The sum of the results, for the side that plays it.
    total: f64,
    child: Option<u32>,
}

/// The nodes that a simulation passed, each with the edge that it took.
type Path = Vec<(usize, usize)>;

impl<G: PerfectInformation, E: FnMut(&mut [Leaf<G>])> Puct<G, E> {
    /// A search that hands `evaluator` one leaf at a time.
    pub fn new(evaluator: E) -> Self {
        Self { evaluator, batch: 1, exploration: 1.5, noise: None, tree: Vec::new() }
    }

    /// Hands the evaluator up to `leaves` different games at once, spread by virtual loss.
    #[must_use]
    pub fn batch(self, leaves: usize) -> Self {
        Self { batch: leaves.max(1), ..self }
    }

    /// How much a prior counts beside a value: the constant of PUCT, 1.5 by default.
    #[must_use]
    pub fn exploration(self, constant: f64) -> Self {
        Self { exploration: constant.max(0.0), ..self }
    }

    /// For self-play: replaces `share` (0 to 1) of the root's priors by Dirichlet noise with α = 1.
    #[must_use]
    pub fn noise(self, share: f64, seed: u64) -> Self {
        Self { noise: (share > 0.0).then(|| (share.min(1.0), Chance::new(seed))), ..self }
    }

    /// Forgets the tree. Call it when the evaluator has learnt something.
    pub fn clear(&mut self) {
        self.tree.clear();
    }

    /// Searches `game` and returns its actions, the most visited first.
    ///
    /// # Errors
    /// If the game is over, or the evaluator gives a negative prior or something that is no number.
    pub fn search(
        &mut self,
        game: &G,
        budget: &mut Budget<'_>,
    ) -> Result<Vec<Visits<G::Action>>, AgentError> {
        let mover = game.status().to_move().ok_or(AgentError::GameOver)?;
        // The tree is taken out, so that a failure leaves no half-finished simulation behind.
        let mut tree = subtree(std::mem::take(&mut self.tree), game);
        if tree.is_empty() {
            tree.push(Node { game: game.clone(), value: 0.0, edges: Vec::new() });
            self.evaluate(&mut tree, vec![(0, mover, Path::new())])?;
        }
        let priors = self.root_priors(&tree[0]);
        budget.or_usual(USUAL_SIMULATIONS, |budget| {
            budget.at_most(MAX_SIMULATIONS, |budget| {
                // The evaluator may be slow, so the clock is asked after every batch.
                while tree.len() < MAX_TREE && budget.check().is_ok() {
                    let waiting = self.gather(&mut tree, &priors, budget)?;
                    self.evaluate(&mut tree, waiting)?;
                }
                Ok::<_, AgentError>(())
            })
        })?;

        let mut edges: Vec<_> = tree[0].edges.iter().collect();
        edges.sort_by(|a, b| b.prior.total_cmp(&a.prior));
        let ranked = Visits::ranked(edges.iter().map(|it| (it.action, it.visits, it.total)));
        self.tree = tree;
        Ok(ranked)
    }

    fn root_priors(&mut self, root: &Node<G>) -> Vec<f64> {
        let priors = root.edges.iter().map(|edge| f64::from(edge.prior));
        let Some((share, chance)) = &mut self.noise else { return priors.collect() };
        // The gaps between random cuts of the unit interval are uniform on the simplex.
        let cuts = (1..root.edges.len()).map(|_| chance.bits() as f64 / u64::MAX as f64);
        let mut cuts: Vec<_> = cuts.chain([0.0, 1.0]).collect();
        cuts.sort_by(f64::total_cmp);
        let mix = |(prior, gap): (f64, &[f64])| prior + *share * (gap[1] - gap[0] - prior);
        priors.zip(cuts.windows(2)).map(mix).collect()
    }

    /// Starts a batch of simulations, and returns the new nodes at which they wait.
    fn gather(
        &self,
        tree: &mut Vec<Node<G>>,
        root_priors: &[f64],
        budget: &mut Budget<'_>,
    ) -> Result<Vec<(usize, Seat, Path)>, AgentError> {
        let mut waiting = Vec::new();
        while waiting.len() < self.batch && tree.len() < MAX_TREE {
            let (mut path, mut next) = (Path::new(), Some(0));
            while let Some(at) = next.filter(|&at| !tree[at].edges.is_empty()) {
                let edge = self.select(&tree[at], (at == 0).then_some(root_priors));
                path.push((at, edge));
                next = tree[at].edges[edge].child.map(|child| child as usize);
            }
            let is_waiting = next.is_some_and(|at| tree[at].game.status().outcome().is_none());
            if is_waiting || budget.spend(1).is_err() {
                break;
            }
            if let (None, Some(&(at, edge))) = (next, path.last()) {
                let game = after(&tree[at].game, tree[at].edges[edge].action)?;
                tree[at].edges[edge].child = Some(tree.len() as u32);
                tree.push(Node { game, value: 0.0, edges: Vec::new() });
            }
            // Virtual loss: until its result is in, a simulation counts as lost for everyone.
            for &(at, edge) in &path {
                let edge = &mut tree[at].edges[edge];
                (edge.visits, edge.total) = (edge.visits.saturating_add(1), edge.total - 1.0);
            }
            let leaf = next.unwrap_or(tree.len() - 1);
            match tree[leaf].game.status() {
                Status::Over(end) => back_up(tree, &path, Seat::First, result(end, Seat::First)),
                Status::ToMove(mover) => waiting.push((leaf, mover, path)),
            }
        }
        Ok(waiting)
    }

    /// The edge with the highest bound. One that was never tried is worth the node's own mean.
    fn select(&self, node: &Node<G>, priors: Option<&[f64]>) -> usize {
        let visits = 1.0 + node.edges.iter().map(|edge| f64::from(edge.visits)).sum::<f64>();
        let mean = (node.value + node.edges.iter().map(|edge| edge.total).sum::<f64>()) / visits;
        let scale = self.exploration * visits.sqrt();
        let bounds = node.edges.iter().enumerate().map(|(index, edge)| {
            let (prior, tries) = (priors.map_or(edge.prior.into(), |it| it[index]), edge.visits);
            let value = if tries == 0 { mean } else { edge.total / f64::from(tries) };
            (index, value + scale * prior / (1.0 + f64::from(tries)))
        });
        bounds.max_by(|a, b| a.1.total_cmp(&b.1)).map_or(0, |(index, _)| index)
    }

    fn evaluate(
        &mut self,
        tree: &mut [Node<G>],
        waiting: Vec<(usize, Seat, Path)>,
    ) -> Result<(), AgentError> {
        let mut leaves = Vec::new();
        for &(at, mover, _) in &waiting {
            let game = tree[at].game.clone();
            let priors = actions(&game, mover)?.into_iter().map(|action| (action, 1.0)).collect();
            leaves.push(Leaf { game, priors, value: 0.0 });
        }
        if !leaves.is_empty() {
            (self.evaluator)(&mut leaves);
        }
        for ((at, mover, path), Leaf { priors, value, .. }) in waiting.into_iter().zip(leaves) {
            let is_weight = |&(_, weight): &(_, f32)| weight >= 0.0 && weight.is_finite();
            if value.is_nan() || priors.is_empty() || !priors.iter().all(is_weight) {
                return Err(AgentError::Failed(format!(
                    "the evaluator gave the value {value} and the priors {priors:?}: a value is a \
                     number from -1 to 1, and a prior is 0 or more, so take `exp` of a logit"
                )));
            }
            let sum: f64 = priors.iter().map(|&(_, weight)| f64::from(weight)).sum();
            let even = 1.0 / priors.len() as f64;
            let edge = |&(action, weight): &(_, f32)| {
                let prior = if sum > 0.0 { f64::from(weight) / sum } else { even } as f32;
                Edge { action, prior, visits: 0, total: 0.0, child: None }
            };
            let value = value.clamp(-1.0, 1.0).into();
            (tree[at].value, tree[at].edges) = (value, priors.iter().map(edge).collect());
            back_up(tree, &path, mover, value);
        }
        Ok(())
    }
}

/// Replaces a simulation's virtual loss by its result, which is `value` for `seat`.
fn back_up<G: Game>(tree: &mut [Node<G>], path: &Path, seat: Seat, value: f64) {
    for &(at, edge) in path {
        let is_own = tree[at].game.status() == Status::ToMove(seat);
        tree[at].edges[edge].total += 1.0 + if is_own { value } else { -value };
    }
}

/// What `tree` holds from `game` down, where it was visited most. Empty if it is not there.
fn subtree<G: PerfectInformation>(tree: Vec<Node<G>>, game: &G) -> Vec<Node<G>> {
    let visits = |&at: &usize| tree[at].edges.iter().map(|it| u64::from(it.visits)).sum::<u64>();
    let root = (0..tree.len()).filter(|&at| tree[at].game == *game).max_by_key(visits);
    let mut old: Vec<_> = tree.into_iter().map(Some).collect();
    let mut kept = Vec::from_iter(root.and_then(|at| old[at].take()));
    let mut next = 0;
    while next < kept.len() {
        for edge in 0..kept[next].edges.len() {
            if let Some(child) = kept[next].edges[edge].child {
                kept[next].edges[edge].child = Some(kept.len() as u32);
                kept.extend(old[child as usize].take());
            }
        }
        next += 1;
    }
    kept
}

impl<G: PerfectInformation, E: FnMut(&mut [Leaf<G>]) + Send> Agent<G> for Puct<G, E> {
    fn choose(&mut self, view: &G::View, budget: &mut Budget<'_>) -> Result<G::Action, AgentError> {
        Ok(self.search(&G::from_view(view), budget)?[0].action)
    }

    fn game_over(&mut self, _game: &G, _seat: Seat) {
        self.clear();
    }
}

impl<G: Game, E> fmt::Debug for Puct<G, E> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Puct").field("tree", &self.tree.len()).finish_non_exhaustive()
    }
}
