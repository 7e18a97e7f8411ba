//! The agent: it picks a landing, then presses the keys that lead there at a person's pace.

use rand::RngExt;

use super::beam::{Beam, Effort, Landing, best_landing};
use super::reach::Spot;
use super::weights::GUIDELINE;
use crate::games::tetris::{Action, Board, Queue, Tetris, View};
use crate::rng::{AgentRng, agent_rng};
use crate::{Agent, AgentError, Budget};

/// How well and how fast a [`Player`] plays.
#[derive(Clone, Copy, Debug)]
pub(in crate::games::tetris) struct Skill {
    effort: Effort,
    /// The fewest ticks from one key to the next.
    key_ticks: u64,
    /// The percentage of pieces that go, without a look ahead, to a place that only seems good.
    lapses: u32,
}

impl Skill {
    pub(in crate::games::tetris) const EASY: Self = Self::new(1, 1, 15, 30);
    pub(in crate::games::tetris) const MEDIUM: Self = Self::new(1, 1, 10, 3);
    pub(in crate::games::tetris) const HARD: Self = Self::new(3, 2, 6, 0);
    pub(in crate::games::tetris) const BEST: Self = Self::new(5, 4, 4, 0);

    const fn new(depth: u32, width: usize, key_ticks: u64, lapses: u32) -> Self {
        Self { effort: Effort { depth, width }, key_ticks, lapses }
    }
}

/// Plays through the keys. It keeps only the landing, and finds the way there anew for each key,
/// so gravity and other people's keys cannot put it off.
#[derive(Debug)]
pub(in crate::games::tetris) struct Player {
    skill: Skill,
    rng: AgentRng,
    aim: Option<Aim>,
    /// The game's ticks at the latest key.
    pressed_at: Option<u64>,
    spots: Vec<Spot>,
}

/// A landing, and the position that it was chosen for.
#[derive(Debug)]
struct Aim {
    landing: Landing,
    board: Board,
    next: Queue,
}

impl Player {
    pub(in crate::games::tetris) fn new(skill: Skill, seed: u64) -> Self {
        Self { skill, rng: agent_rng(seed), aim: None, pressed_at: None, spots: Vec::new() }
    }

    fn key_for_aim(&mut self, view: &View) -> Option<Action> {
        let aim =
            self.aim.as_ref().filter(|aim| aim.board == view.board && aim.next == view.queue)?;
        aim.landing.first_key(view, &mut self.spots)
    }

    fn take_aim(&mut self, view: &View, budget: &mut Budget<'_>) {
        const SEEMINGLY_GOOD: usize = 5;
        let landing = if self.rng.random_ratio(self.skill.lapses, 100) {
            let openings = Beam::new(view, &GUIDELINE).openings(SEEMINGLY_GOOD, budget);
            openings.get(self.rng.random_range(0..openings.len().max(1))).map(|plan| plan.first)
        } else {
            best_landing(view, &GUIDELINE, self.skill.effort, budget)
        };
        self.aim =
            landing.map(|landing| Aim { landing, board: view.board, next: view.queue.clone() });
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
        let key = self.key_for_aim(view).or_else(|| {
            self.take_aim(view, budget);
            self.key_for_aim(view)
        });
        Ok(key.unwrap_or(Action::Drop))
    }
}
