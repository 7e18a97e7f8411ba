//! What a try at a daily game leaves in the progress log.

use std::sync::Arc;
use std::time::Duration;

use boardgames_core::Budget;
use boardgames_session::PlayedGame;
use boardgames_session::progress::{Event, daily_game};

use crate::history::HistoryId;
use crate::machine::Machine;
use crate::progress::ProgressLog;
use crate::warning::Warning;
use crate::worker::{News, Task, Worker};

#[derive(Default)]
pub(super) struct DailyTry {
    is_begun: bool,
    /// The computer plays the same solo game meanwhile, so that its result is there at the end.
    rival: Option<(Task<Event>, Worker<()>)>,
}

impl DailyTry {
    /// Logs that `played` is begun, or that it `is_over`, if it is a daily game.
    pub fn log(
        &mut self,
        played: &PlayedGame,
        id: &HistoryId,
        is_over: bool,
        machine: &Machine,
    ) -> Option<Warning> {
        let is_new = !self.is_begun && played.details.daily.is_some();
        let mut events =
            Vec::from_iter(is_new.then(|| daily_game::begun(played, id.to_string())).flatten());
        if !events.is_empty() {
            (self.is_begun, self.rival) = (true, played.is_solo().then(|| rival(played, machine)));
        }
        events.extend(is_over.then(|| daily_game::ended(played, id.to_string())).flatten());
        if let Some((task, _worker)) = self.rival.take_if(|_| played.outcome().is_some())
            && let News::Answer(event) = task.poll(Duration::MAX)
        {
            events.push(event);
        }
        ProgressLog::add_on(machine, &events)
    }
}

fn rival(played: &PlayedGame, machine: &Machine) -> (Task<Event>, Worker<()>) {
    let (worker, played) = (Worker::new((), Arc::new(|| ()), machine), played.clone());
    let task = worker.start(move |(), reporter| {
        let event = daily_game::rival(&played, || reporter.watch(Budget::default()));
        event.into_iter().for_each(|event| reporter.send(event));
    });
    (task, worker)
}
