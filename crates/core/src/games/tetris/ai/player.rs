//! The agent: it picks a landing, then presses the keys that lead there at a person's pace.

use rand::RngExt;

use super::beam::{Beam, BeamSize, Landing, best_landing};
use super::reach::Reached;
use super::weights::Weights;
use crate::games::tetris::{Action, Board, Queue, Tetris, View};
use crate::rng::{AgentRng, agent_rng};
use crate::{Agent, AgentError, Budget};

/// How well and how fast a [`Player`] plays.
#[derive(Clone, Copy, Debug)]
pub(in crate::games::tetris) struct Skill {
    beam_size: BeamSize,
    /// The fewest ticks from one key to the next.
    key_ticks: u64,
    /// The percentage of pieces that go, with no look ahead, to a random one of the few best
    /// places.
    lapse_percent: u32,
}

impl Skill {
    pub(in crate::games::tetris) const EASY: Self =
        Self { beam_size: BeamSize { depth: 1, width: 1 }, key_ticks: 15, lapse_percent: 30 };
    pub(in crate::games::tetris) const MEDIUM: Self =
        Self { beam_size: BeamSize { depth: 1, width: 1 }, key_ticks: 10, lapse_percent: 3 };
    pub(in crate::games::tetris) const HARD: Self =
        Self { beam_size: BeamSize { depth: 3, width: 2 }, key_ticks: 6, lapse_percent: 0 };
    pub(in crate::games::tetris) const BEST: Self =
        Self { beam_size: BeamSize { depth: 5, width: 4 }, key_ticks: 4, lapse_percent: 0 };
}

/// Plays by pressing keys. It keeps only the landing, and finds the route there anew for each key,
/// so neither gravity nor someone else's keys can throw it off.
#[derive(Debug)]
pub(in crate::games::tetris) struct Player {
    skill: Skill,
    rng: AgentRng,
    target: Option<Target>,
    /// The game's ticks at the latest key.
    pressed_at: Option<u64>,
    reached: Vec<Reached>,
}

/// A landing, and the position that it was chosen for.
#[derive(Debug)]
struct Target {
    landing: Landing,
    board: Board,
    next: Queue,
}

impl Player {
    pub(in crate::games::tetris) fn new(skill: Skill, seed: u64) -> Self {
        Self { skill, rng: agent_rng(seed), target: None, pressed_at: None, reached: Vec::new() }
    }

    fn key_for_target(&mut self, view: &View) -> Option<Action> {
        let target = self
            .target
            .as_ref()
            .filter(|target| target.board == view.board && target.next == view.queue)?;
        target.landing.first_key(view, &mut self.reached)
    }

    fn choose_target(&mut self, view: &View, budget: &mut Budget<'_>) {
        const LAPSE_CHOICES: usize = 5;
        let landing = if self.rng.random_ratio(self.skill.lapse_percent, 100) {
            let first_plans = Beam::new(view, Weights::of(view)).first_plans(LAPSE_CHOICES, budget);
            first_plans
                .get(self.rng.random_range(0..first_plans.len().max(1)))
                .map(|plan| plan.first)
        } else {
            best_landing(view, Weights::of(view), self.skill.beam_size, budget)
        };
        self.target =
            landing.map(|landing| Target { landing, board: view.board, next: view.queue.clone() });
    }
}

impl Agent<Tetris> for Player {
    fn choose(&mut self, view: &View, budget: &mut Budget<'_>) -> Result<Action, AgentError> {
        view.piece.ok_or(AgentError::GameOver)?;
        let waited = self.pressed_at.and_then(|ticks| view.ticks.checked_sub(ticks));
        if waited.is_some_and(|ticks| ticks < self.skill.key_ticks) {
            return Ok(Action::Tick);
        }
        self.pressed_at = Some(view.ticks);
        let key = self.key_for_target(view).or_else(|| {
            self.choose_target(view, budget);
            self.key_for_target(view)
        });
        Ok(key.unwrap_or(Action::Drop))
    }
}
