//! The agent and the analyst.

use std::sync::Arc;

use super::deepening::{Candidate, Plan, Purpose, Ranking, Root};
use super::formation::{Formation, Tables};
use super::network::Judge;
use super::packed::Packed;
use super::search::{Cache, Pruning};
use super::{endgame, expert, lines};
use crate::games::Direction;
use crate::games::twenty48::{Twenty48, View};
use crate::{Agent, AgentError, Analysis, Analyst, Budget, Game, MoveValue, Value, Verdict};

/// How far an [`Expectimax`] looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::games::twenty48) struct Skill {
    /// The most moves after the one to choose.
    depth: u8,
    cache_bits: u32,
}

impl Skill {
    pub(in crate::games::twenty48) const EASY: Self = Self { depth: 0, cache_bits: 0 };
    pub(in crate::games::twenty48) const MEDIUM: Self = Self { depth: 2, cache_bits: 6 };
    pub(in crate::games::twenty48) const HARD: Self = Self { depth: 4, cache_bits: 12 };
    const BEST: Self = Self { depth: expert::DEPTH, cache_bits: 16 };
}

/// Expectimax with iterative deepening, as far as its skill and the budget allow.
pub(in crate::games::twenty48) struct Expectimax {
    skill: Skill,
    cache: Cache,
    tables: Option<Arc<dyn Tables>>,
    /// Made when `best` first needs it.
    judge: Option<Judge>,
}

impl Expectimax {
    pub(in crate::games::twenty48) fn new(skill: Skill) -> Self {
        Self { skill, cache: Cache::new(skill.cache_bits), tables: None, judge: None }
    }

    pub(in crate::games::twenty48) fn best(tables: Option<Arc<dyn Tables>>) -> Self {
        Self { tables, ..Self::new(Skill::BEST) }
    }

    /// Ranks by the evaluation that takes the large tiles wherever they lie.
    fn by_lines(&mut self, root: Root, purpose: Purpose, budget: &mut Budget<'_>) -> Ranking {
        let pruning = Pruning { margin: lines::TRAINED.loss / 8, share: 0.0, reduction_cells: 4 };
        let plan = Plan { pruning, full_depth: 4, depth: self.skill.depth, purpose };
        root.search(&*lines::TRAINED, plan, &mut self.cache, budget)
    }

    /// The ranking, and the tile that its costs are the risks of missing, if they are. Outside a
    /// formation it does not steer as `best` does, because a person may rightly prefer another shape.
    fn assess(&mut self, root: Root, budget: &mut Budget<'_>) -> (Ranking, Option<u32>) {
        if let Some(formation) = Formation::of(root.board) {
            let (tables, searcher) = (self.tables.as_deref(), (&mut self.cache, &mut *budget));
            let ranking =
                expert::in_formation(formation, root.legal, tables, Purpose::Analysis, searcher);
            if expert::is_hopeful(formation, &ranking, Purpose::Analysis) {
                return (ranking, Some(formation.task.tile()));
            }
        }
        let ranking = match endgame::renumbered(root.board) {
            Some(board) => expert::along_edge(
                Root { board, ..root },
                Purpose::Analysis,
                (&mut self.cache, budget),
            ),
            None => self.by_lines(root, Purpose::Analysis, budget),
        };
        (ranking, None)
    }
}

fn root(view: &View, legal: &[Direction]) -> Root {
    Root {
        board: Packed::of(&view.board),
        symmetry: 0,
        legal: Direction::ALL.map(|way| legal.contains(&way)),
    }
}

/// How many times to halve the effort. Games are lost on full boards of many different tiles.
fn effort_halvings(board: Packed) -> u32 {
    const CROWDED_DISTINCT_TILES: u32 = 10;
    let room = board.empty_cells().0.count_ones().saturating_sub(1);
    (room + CROWDED_DISTINCT_TILES.saturating_sub(board.distinct_tiles()).min(3)).min(6)
}

fn reaches_goal(view: &View, direction: Direction) -> bool {
    view.goal.is_some_and(|goal| {
        view.board.slide(direction).is_some_and(|(after, _)| after.largest() >= goal)
    })
}

impl Agent<Twenty48> for Expectimax {
    fn choose(&mut self, view: &View, budget: &mut Budget<'_>) -> Result<Direction, AgentError> {
        let legal = Twenty48::legal(view);
        let winning = legal.iter().find(|&&direction| reaches_goal(view, direction));
        let root = root(view, &legal);
        let way = match (winning, &legal[..]) {
            (_, []) => return Err(AgentError::GameOver),
            (Some(&direction), _) | (_, &[direction]) => return Ok(direction),
            // The value network has seen no tile above 32768, and fails to merge such a chain.
            _ if self.skill == Skill::BEST && view.board.largest() > 32768 => {
                self.assess(root, budget).0.moves[0].way
            }
            _ if self.skill == Skill::BEST => {
                let judge = self.judge.get_or_insert_with(Judge::new);
                expert::choose(root, self.tables.as_deref(), judge, (&mut self.cache, budget))
            }
            _ => {
                let purpose = Purpose::Play { halvings: effort_halvings(root.board) };
                self.by_lines(root, purpose, budget).moves[0].way
            }
        };
        Ok(Direction::ALL[way])
    }
}

/// The best move is worth 0, and one that is as bad as losing -1000.
impl Analyst<Twenty48> for Expectimax {
    fn analyze(
        &mut self,
        view: &View,
        budget: &mut Budget<'_>,
    ) -> Result<Analysis<Direction>, AgentError> {
        let legal = Twenty48::legal(view);
        legal.first().ok_or(AgentError::GameOver)?;
        let (Ranking { mut moves, loss, is_exact }, tile) = self.assess(root(view, &legal), budget);
        let least = moves[0].cost;
        moves.sort_by_key(|candidate| !reaches_goal(view, Direction::ALL[candidate.way]));
        let valued = |&Candidate { way, cost }| {
            let direction = Direction::ALL[way];
            let value = if reaches_goal(view, direction) {
                Value::Proven { verdict: Verdict::Win, plies: Some(1) }
            } else {
                let share = (cost - least) / (loss - least).max(1.0);
                Value::Estimate((-1000.0 * share.min(1.0)).round() as i32)
            };
            let chance = tile.map(|_| (1e5 * f64::from(1.0 - cost / loss).max(0.0)).round() / 1e5);
            MoveValue { chance, ..MoveValue::new(direction, value) }
        };
        let analysis =
            Analysis::new(Direction::ALL[moves[0].way], moves.iter().map(valued).collect());
        let chances_estimated = tile.is_some() && !is_exact;
        Ok(Analysis { tile, chances_estimated, ..analysis.followed_by([]) })
    }
}
