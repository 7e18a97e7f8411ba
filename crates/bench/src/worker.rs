//! Spreading a run over threads. Each takes the next round of a match, until there is none.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::{panic, thread};

use boardgames_core::Seat;

use crate::contest::Contest;
use crate::error::ArenaError;
use crate::plan::Plan;
use crate::play::{OnGame, Run, Side, Start};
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
    let run = Run { contest, plan, shard, keep_moves, stop, on_game, next_job: AtomicU64::new(0) };
    let threads = if plan.learn { 1 } else { run.jobs().min(threads.get() as u64) };
    thread::scope(|scope| {
        // Where the system refuses a thread, the others take its share.
        let spawn = |_| thread::Builder::new().spawn_scoped(scope, || run.work()).ok();
        let helpers: Vec<_> = (1..threads).map_while(spawn).collect();
        let mut report = run.work()?;
        for helper in helpers {
            report.add(helper.join().unwrap_or_else(|cause| panic::resume_unwind(cause))?);
        }
        Ok(report)
    })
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

    /// Plays jobs, and returns the results of those that this thread took.
    fn work(&self) -> Result<Report, ArenaError> {
        let jobs = self.jobs();
        let _close = CloseJobs(&self.next_job, jobs);
        let sides_of = |players: Vec<usize>| players.into_iter().map(Side::new).collect();
        let mut matches: Vec<Vec<Side<C>>> =
            self.plan.matches().into_iter().map(sides_of).collect();
        let mut report = Report::empty(self.plan.clone(), self.shard);
        loop {
            let job = self.next_job.fetch_add(1, Relaxed);
            if job >= jobs || self.is_stopped() {
                return Ok(report);
            }
            let count = matches.len() as u64;
            let (nth, which) = (job / count, (job % count) as usize);
            self.play_round(self.shard.round(nth), which, &mut matches[which], &mut report)?;
        }
    }

    fn play_round(
        &self,
        round: u64,
        which_match: usize,
        sides: &mut [Side<C>],
        report: &mut Report,
    ) -> Result<(), ArenaError> {
        let start = Start::new(self.plan, self.contest, round)?;
        let mut verdicts = Vec::new();
        for (game, lead) in self.plan.games_of(round).zip(Seat::BOTH) {
            let Some(played) = self.play(&start, game, sides, lead) else { break };
            verdicts.push(played.ending.verdict(lead));
            for (&player, seat) in played.players.iter().zip(Seat::BOTH) {
                report.players[player].count(&played, seat);
                if self.plan.solo {
                    report.players[player].count_figures(C::figures(&played.game));
                }
            }
            (self.on_game)(played);
        }
        if let Some(pairing) = report.pairings.get_mut(which_match) {
            pairing.count(&verdicts);
        }
        Ok(())
    }
}
