//! Spreading a run over threads. Each takes the next round of a match, until there is none.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::sync::{Mutex, PoisonError};
use std::{panic, thread};

use boardgames_core::Seat;

use crate::contest::Contest;
use crate::error::ArenaError;
use crate::ledger::{Job, Ledger};
use crate::plan::Plan;
use crate::play::{OnGame, Run, Shown, Side, Start, has_chance};
use crate::played::Finished;
use crate::report::Report;
use crate::settings::Settings;

/// Plays the games of `plan` that fall to the shard in `settings`.
pub(crate) fn run<C: Contest>(
    contest: &C,
    plan: &Plan,
    &Settings { shard, threads, keep_moves, .. }: &Settings,
    stop: &AtomicBool,
    on_game: &OnGame<'_, C>,
) -> Result<Report, ArenaError> {
    let (next_job, decided, compared_rounds) =
        (AtomicU64::new(0), AtomicBool::new(false), plan.compared_rounds());
    let has_chance = has_chance(plan, contest);
    let run = Run {
        contest,
        plan,
        shard,
        keep_moves,
        stop,
        on_game,
        next_job,
        decided,
        compared_rounds,
        has_chance,
    };
    let ledger = Mutex::new(Ledger::new(Report::empty(plan.clone(), shard)));
    let threads = if plan.learn { 1 } else { run.jobs().min(threads.get() as u64) };
    thread::scope(|scope| {
        // Where the system refuses a thread, the others take its share.
        let spawn = |_| thread::Builder::new().spawn_scoped(scope, || run.work(&ledger)).ok();
        let helpers: Vec<_> = (1..threads).map_while(spawn).collect();
        run.work(&ledger)?;
        let mut ends = helpers.into_iter().map(|helper| helper.join());
        ends.try_for_each(|end| end.unwrap_or_else(|cause| panic::resume_unwind(cause)))
    })?;
    Ok(ledger.into_inner().unwrap_or_else(PoisonError::into_inner).close())
}

/// Leaves no job to take once a thread ends, so that an error or a panic in one ends them all.
struct CloseJobs<'a>(&'a AtomicU64, u64);

impl Drop for CloseJobs<'_> {
    fn drop(&mut self) {
        self.0.store(self.1, Relaxed);
    }
}

impl<C: Contest> Run<'_, C> {
    /// A job is one round of one match.
    fn jobs(&self) -> u64 {
        self.shard.share_of(self.plan.rounds()) * self.plan.matches().len() as u64
    }

    /// Plays jobs and enters them in the ledger.
    fn work(&self, ledger: &Mutex<Ledger<Shown<C>>>) -> Result<(), ArenaError> {
        let jobs = self.jobs();
        let _close = CloseJobs(&self.next_job, jobs);
        let sides_of = |players: Vec<usize>| players.into_iter().map(Side::new).collect();
        let mut matches: Vec<Vec<Side<C>>> =
            self.plan.matches().into_iter().map(sides_of).collect();
        loop {
            let number = self.next_job.fetch_add(1, Relaxed);
            if number >= jobs || self.is_stopped() {
                return Ok(());
            }
            let count = matches.len() as u64;
            let (nth, which) = (number / count, (number % count) as usize);
            let job = self.play_round(self.shard.round(nth), which, &mut matches[which])?;
            // A pair that was cut short would leave a hole in the test's sequence.
            if self.plan.sprt.is_some() && self.is_stopped() {
                return Ok(());
            }
            let mut ledger = ledger.lock().unwrap_or_else(PoisonError::into_inner);
            for (played, sprt) in ledger.enter(number, job) {
                (self.on_game)(Finished { sprt, ..played });
            }
            if ledger.is_decided() {
                self.decided.store(true, Relaxed);
            }
        }
    }

    /// Shows each game as it ends. A sequential test holds them back until they are counted,
    /// because those that finish after its decision are dropped.
    fn play_round(
        &self,
        round: u64,
        which_match: usize,
        sides: &mut [Side<C>],
    ) -> Result<Job<Shown<C>>, ArenaError> {
        let start = Start::new(self.plan, self.contest, round)?;
        let mut job = Job { round, which_match, games: Vec::new(), held: Vec::new() };
        for (game, lead) in self.plan.games_of(round).zip(Seat::BOTH) {
            let Some((played, summary)) = self.play(&start, game, sides, lead) else { break };
            job.games.push(summary);
            if self.plan.sprt.is_some() { job.held.push(played) } else { (self.on_game)(played) }
        }
        Ok(job)
    }
}
