//! The play of `best`: by table or estimate inside a formation, and elsewhere by the value network.

use super::deepening::{Plan, Purpose, Ranking, Root};
use super::endgame;
use super::formation::{Estimator, Formation, Tables};
use super::network::Judge;
use super::packed::Packed;
use super::search::{Cache, Evaluator, LOST};
use crate::Budget;

/// Deeper than any usual budget reaches.
pub(super) const DEPTH: u8 = 20;

/// Ranks the moves of a formation by their risk, exactly if `tables` have it.
pub(super) fn in_formation(
    formation: Formation,
    legal: [bool; 4],
    tables: Option<&dyn Tables>,
    purpose: Purpose,
    (cache, budget): (&mut Cache, &mut Budget<'_>),
) -> Ranking {
    let root = Root { board: formation.board, symmetry: formation.symmetry, legal };
    if let Some(risks) = tables.and_then(|tables| formation.risks(tables)) {
        let ranking = root.rank(risks.map(|risk| risk * LOST as f32), LOST as f32);
        return Ranking { is_exact: true, ..ranking };
    }
    let plan = Plan { pruning: Estimator::PRUNING, full_depth: 2, depth: DEPTH, purpose };
    root.search(&Estimator::of(formation.task), plan, cache, budget)
}

/// Whether to stay in a formation. A shifted wall counts as a loss there, but is the better chance
/// once little is left of the other.
pub(super) fn is_hopeful(formation: Formation, ranking: &Ranking, purpose: Purpose) -> bool {
    let most_risk = match purpose {
        _ if formation.task.tile() >= 256 => 0.9,
        Purpose::Analysis => 0.3,
        // While only a 128 is needed, a wall can often shift at no cost, which the value network
        // sees. The table would risk the game to keep it still.
        Purpose::Play { .. } => 0.015,
    };
    ranking.moves[0].cost < most_risk * ranking.loss
}

/// Ranks by the network for large tiles along an edge, on a board that it has renumbered.
pub(super) fn along_edge(
    root: Root,
    purpose: Purpose,
    (cache, budget): (&mut Cache, &mut Budget<'_>),
) -> Ranking {
    let plan = Plan { pruning: endgame::PRUNING, full_depth: 4, depth: DEPTH, purpose };
    root.search(&*endgame::TRAINED, plan, cache, budget)
}

/// The move to play, as an index of `Direction::ALL`. There must be a legal one.
pub(super) fn choose(
    root: Root,
    tables: Option<&dyn Tables>,
    judge: &Judge,
    (cache, budget): (&mut Cache, &mut Budget<'_>),
) -> usize {
    if let Some(formation) = Formation::of(root.board) {
        // The larger the tile, the rarer and the riskier its task.
        let purpose = Purpose::Play { halvings: if formation.task.tile() >= 256 { 2 } else { 5 } };
        let ranking = in_formation(formation, root.legal, tables, purpose, (cache, budget));
        if is_hopeful(formation, &ranking, purpose) {
            return ranking.moves[0].way;
        }
    }
    if let Some(board) = endgame::renumbered(root.board).filter(|&board| has_large_edge(board)) {
        let purpose = Purpose::Play { halvings: 5 };
        return along_edge(Root { board, ..root }, purpose, (cache, budget)).moves[0].way;
    }
    let purpose = Purpose::Play { halvings: halvings(judge, root.board) };
    let plan = Plan { pruning: Judge::PRUNING, full_depth: 1, depth: DEPTH, purpose };
    root.search(judge, plan, cache, budget).moves[0].way
}

/// Whether the four largest tiles fill an edge, as people often play. No formation can follow.
fn has_large_edge(board: Packed) -> bool {
    board.symmetries().iter().any(|turned| {
        let ranks = turned.ranks();
        ranks[..4].iter().min() > ranks[4..].iter().max()
    })
}

/// How many times to halve the effort, which is in proportion to the risk. Most boards are
/// all but safe, and a game can be lost at any stage.
fn halvings(judge: &Judge, board: Packed) -> u32 {
    /// The cost that would get the whole budget.
    const DANGER: i32 = LOST / 50;
    let least = judge.moves(board).into_iter().fold(LOST, |least, (_, cost)| least.min(cost));
    (DANGER / least.max(1)).clamp(1 << 1, 1 << 12).ilog2()
}
