//! The computer players of a sitting, each thinking on a thread of its own.

use std::path::PathBuf;
use std::time::Duration;

use boardgames_core::{Agent, AgentError, Budget, Chance, Game, Listed, Seat};

use crate::players::{self, Player, SeatError};
use crate::worker::{News, Task, Waker, Worker};

type Thought<G> = Result<<G as Game>::Action, AgentError>;

/// Agents by side. They stay for the whole match, so that those that learn can.
pub(super) struct Computers<G: Listed> {
    // Before the workers, which wait for their jobs when dropped.
    thinking: Option<Task<Thought<G>>>,
    workers: [Option<Worker<Box<dyn Agent<G>>>>; 2],
    waker: Waker,
    /// In a resumed match, the folder that its engines ran in.
    engine_folder: Option<PathBuf>,
}

impl<G: Listed> Computers<G> {
    pub fn new(waker: Waker, engine_folder: Option<PathBuf>) -> Self {
        Self { thinking: None, workers: [None, None], waker, engine_folder }
    }

    /// Seats `player` on a side that has no agent yet.
    pub fn seat(
        &mut self,
        side: usize,
        player: &Player,
        config: &G::Config,
        seed: u64,
    ) -> Result<(), SeatError> {
        if self.workers[side].is_none() {
            let seed = Chance::derive(seed, 1 + side as u64);
            let agent = match &self.engine_folder {
                Some(folder) => players::seat_again::<G>(player, config, seed, folder)?,
                None => players::seat::<G>(player, config, seed)?,
            };
            self.workers[side] = Some(Worker::new(agent, self.waker.clone()));
        }
        Ok(())
    }

    /// Sets a side thinking about the view that `view` gives, unless one is already.
    pub fn think(&mut self, side: usize, view: impl FnOnce() -> G::View) {
        if let (None, Some(worker)) = (&self.thinking, &self.workers[side]) {
            let view = view();
            self.thinking = Some(worker.start(move |agent, reporter| {
                reporter.send(agent.choose(&view, &mut reporter.watch(Budget::default())));
            }));
        }
    }

    /// Waits at most `wait` for the move that is being thought about.
    pub fn answer(&mut self, wait: Duration) -> Option<Thought<G>> {
        let answer = match self.thinking.as_ref()?.poll(wait) {
            News::Working => return None,
            News::Answer(answer) => answer,
            News::Finished => Err(AgentError::Stopped),
        };
        self.interrupt();
        Some(answer)
    }

    /// Stops the thinking, for the position has changed.
    pub fn interrupt(&mut self) {
        self.thinking = None;
    }

    /// Shows a side's agent the game that it has finished at `seat`.
    pub fn game_over(&self, side: usize, game: &G, seat: Seat) {
        if let Some(worker) = &self.workers[side] {
            let game = game.clone();
            worker.start::<()>(move |agent, _| agent.game_over(&game, seat));
        }
    }
}
