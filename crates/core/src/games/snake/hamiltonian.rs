//! The agent that fills the board by staying on a Hamiltonian cycle. It is also the analyst.

use std::cmp::Reverse;

use super::greedy::{Cautious, next_action};
use super::joining::join;
use super::lanes::{Lanes, Trail};
use super::path_search::PathSearch;
use super::safety::StepOutcome;
use super::{Action, Board, Snake, View};
use crate::games::Direction;
use crate::rng::{AgentRng, agent_rng};
use crate::{Agent, AgentError, Analysis, Analyst, Budget, Game, MoveValue, Value, Verdict};

/// Until the snake has one cell in this many, a hint is simply the shortest safe way to the food.
const SHORT_SNAKE_RATIO: usize = 8;

/// Keeps to the [lanes](super::lanes). It steers a snake that is off them onto them, and plays as
/// [`Cautious`] until it finds a way to.
#[derive(Clone, Debug)]
pub(super) struct HamiltonianAgent {
    /// The paths that it tries for each food.
    tries: usize,
    rng: AgentRng,
    /// The lanes of the last board seen, turning each way.
    lanes: Vec<Lanes>,
    plan: Plan,
    fallback: Cautious,
}

/// The snake's cells from the tail when the plan was made, followed by the planned path.
#[derive(Clone, Debug, Default)]
struct Plan {
    cells: Vec<(usize, usize)>,
    food: Option<(usize, usize)>,
    /// Where in `cells` the tail was when last seen.
    tail: usize,
}

impl Plan {
    /// The next step, if the snake is still on the plan and after the same food.
    fn way(&mut self, board: &Board) -> Option<Direction> {
        self.tail += self.cells[self.tail..].iter().position(|&cell| cell == board.tail())?;
        let (next, body) =
            self.cells.get(self.tail..=self.tail + board.body().len())?.split_last()?;
        let holds = self.food == board.food() && board.body().rev().eq(body.iter().copied());
        Direction::ALL.into_iter().find(|&way| holds && board.ahead(way) == Ok(*next))
    }
}

impl HamiltonianAgent {
    pub const HARD_TRIES: usize = 4;
    pub const BEST_TRIES: usize = 64;

    pub fn new(tries: usize, seed: u64) -> Self {
        let (rng, fallback) = (agent_rng(seed), Cautious::new(seed));
        Self { tries, rng, lanes: Vec::new(), plan: Plan::default(), fallback }
    }

    /// The next step along the lanes or onto them, if there is one.
    fn way(&mut self, board: &Board, budget: &mut Budget<'_>) -> Option<Direction> {
        if self.lanes.first().is_none_or(|lanes| lanes.size() != board.size()) {
            self.lanes = [true, false].map(|clockwise| Lanes::new(board.size(), clockwise)).into();
            self.plan = Plan::default();
        }
        self.plan.way(board).or_else(|| {
            self.plan = self.make_plan(board, budget)?;
            self.plan.way(board)
        })
    }

    fn make_plan(&mut self, board: &Board, budget: &mut Budget<'_>) -> Option<Plan> {
        let food = board.food()?;
        let mut trails: Vec<_> =
            self.lanes.iter().map(|lanes| Trail::behind(lanes, board.body().rev())).collect();
        trails.sort_by_key(|trail| Reverse(trail.places.len()));
        trails.into_iter().find_map(|trail| {
            let lanes = trail.lanes;
            let way = if trail.places.len() == board.body().len() {
                PathSearch::new(trail, lanes.place(food)).best_path(
                    self.tries,
                    &mut self.rng,
                    budget,
                )
            } else {
                join(trail, board, &mut self.rng, budget)?
            };
            let way = way.into_iter().map(|place| lanes.cell(place, food));
            Some(Plan { cells: board.body().rev().chain(way).collect(), food: Some(food), tail: 0 })
        })
    }
}

impl Agent<Snake> for HamiltonianAgent {
    fn choose(&mut self, view: &View, budget: &mut Budget<'_>) -> Result<Action, AgentError> {
        next_action(view, |board| {
            self.way(board, budget).unwrap_or_else(|| self.fallback.way(board))
        })
    }
}

/// A move is valued by the step that follows it: minus the steps to the food, or less than any such
/// value if the food cannot be reached safely. The agent's own step ties with the best.
impl Analyst<Snake> for HamiltonianAgent {
    fn analyze(
        &mut self,
        view: &View,
        budget: &mut Budget<'_>,
    ) -> Result<Analysis<Action>, AgentError> {
        let board = &view.board;
        let mut outcomes = Direction::ALL.map(|way| StepOutcome::of(board, way));
        let (best_outcome, _, nearest) = Direction::ALL
            .into_iter()
            .map(|way| (outcomes[way as usize], way == board.heading(), way))
            .max()
            .expect("there are four");
        let best = next_action(view, |board| {
            let is_long = board.body().len() * SHORT_SNAKE_RATIO >= board.size().area();
            let way = is_long.then(|| self.way(board, budget)).flatten().unwrap_or(nearest);
            outcomes[way as usize] = best_outcome;
            way
        })?;
        let area = board.size().area() as i32;
        let value = |action| {
            let way = match action {
                Action::Turn(way) if view.steer(way) == action => way,
                _ => view.next_step(),
            };
            match outcomes[way as usize] {
                StepOutcome::Crash => Value::Proven { verdict: Verdict::Loss, plies: None },
                StepOutcome::Trapped(room) => Value::Estimate(room as i32 - 3 * area),
                StepOutcome::NarrowEscape => Value::Estimate(-2 * area),
                StepOutcome::Escape(_) => Value::Estimate(-area),
                StepOutcome::Food(Reverse(steps)) => Value::Estimate(-(steps as i32)),
            }
        };
        let moves =
            Snake::legal(view).into_iter().map(|action| MoveValue::new(action, value(action)));
        Ok(Analysis::new(best, moves.collect()).followed_by([]))
    }
}
