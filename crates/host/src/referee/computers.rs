//! The computer players of a sitting, each thinking on a thread of its own.

use std::time::Duration;

use boardgames_core::runtime::{AnyAgent, AnyGame, AnyView};
use boardgames_core::{AgentError, Budget, Seat};
use boardgames_session::{Command, Details};

use crate::worker::{News, Task, Worker};

/// Agents by side. They stay for the whole match, so that those that learn can.
#[derive(Default)]
pub(super) struct Computers {
    // Before the workers, which wait for their jobs when dropped.
    pub thinking: Option<Task<Result<String, AgentError>>>,
    pub workers: [Option<Worker<Box<dyn AnyAgent>>>; 2],
}

impl Computers {
    /// Sets a side thinking, in place of any that was.
    pub fn think(&mut self, side: usize, view: AnyView) {
        self.thinking = self.workers[side].as_ref().map(|worker| {
            worker.start(move |agent, reporter| {
                reporter.send(agent.choose(&view, &mut reporter.watch(Budget::default())));
            })
        });
    }

    /// Waits at most `wait` for the move that is being thought about, or the failure to find one.
    pub fn answer(&mut self, wait: Duration) -> Option<Command> {
        let answer = match self.thinking.as_ref()?.poll(wait) {
            News::Working => return None,
            News::Answer(answer) => answer,
            News::Finished => Err(AgentError::Stopped),
        };
        self.thinking = None;
        Some(answer.map_or_else(
            |cause| Command::Forfeit(cause.to_string()),
            |action| Command::Play(vec![action]),
        ))
    }

    /// Lets go of the agent of each side whose player changes from one game to the next, as the
    /// level of `adaptive` does.
    pub fn dismiss_replaced(&mut self, left: &Details, next: &Details) {
        for (seat, seated) in Seat::BOTH.into_iter().zip(&next.seats) {
            let side = next.side(seat);
            let mut before = Seat::BOTH.into_iter().zip(&left.seats);
            if before.any(|(seat, it)| left.side(seat) == side && it.player != seated.player) {
                (self.thinking, self.workers[side]) = (None, None);
            }
        }
    }

    /// Shows a side's agent the game that it has finished at `seat`.
    pub fn game_over(&self, side: usize, game: &AnyGame, seat: Seat) {
        if let Some(worker) = &self.workers[side] {
            let game = game.clone();
            worker.start::<()>(move |agent, _| agent.game_over(&game, seat));
        }
    }
}
