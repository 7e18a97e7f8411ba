//! What each thread does: it takes the next round of a match, until there is none.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

use boardgames_core::{Game, Seat};

use crate::plan::Plan;
use crate::play::{Side, Start};
use crate::{ArenaError, Entrant, Played, Report, Shard};

/// What the threads of a run share.
pub(crate) struct Run<'a, G: Game> {
    pub plan: &'a Plan,
    pub config: &'a G::Config,
    pub entrants: &'a [Entrant<G>],
    pub shard: Shard,
    pub keep_moves: bool,
    pub stop: &'a AtomicBool,
    pub on_game: &'a (dyn Fn(Played<G>) + Sync),
    pub next_job: AtomicU64,
}

/// Leaves no job to take once a thread ends, so that an error or a panic in one ends them all.
struct CloseJobs<'a>(&'a AtomicU64, u64);

impl Drop for CloseJobs<'_> {
    fn drop(&mut self) {
        self.0.store(self.1, Relaxed);
    }
}

impl<G: Game> Run<'_, G> {
    /// A job is one round of one match.
    pub fn jobs(&self) -> u64 {
        self.shard.share_of(self.plan.rounds()) * self.plan.matches().len() as u64
    }

    pub fn is_stopped(&self) -> bool {
        self.stop.load(Relaxed)
    }

    /// Plays jobs, and returns the results of those that this thread took.
    pub fn work(&self) -> Result<Report, ArenaError> {
        let jobs = self.jobs();
        let _close = CloseJobs(&self.next_job, jobs);
        let sides_of = |players: Vec<usize>| players.into_iter().map(Side::new).collect();
        let mut matches: Vec<Vec<Side<G>>> =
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
        sides: &mut [Side<G>],
        report: &mut Report,
    ) -> Result<(), ArenaError> {
        let start = Start::new(self.plan, self.config, round)?;
        let mut verdicts = Vec::new();
        for (game, lead) in self.plan.games_of(round).zip(Seat::BOTH) {
            let Some(played) = self.play(&start, game, sides, lead) else { break };
            verdicts.push(played.verdict(lead));
            for (&player, seat) in played.players.iter().zip(Seat::BOTH) {
                report.players[player].count(&played, seat);
            }
            (self.on_game)(played);
        }
        if let Some(pairing) = report.pairings.get_mut(which_match) {
            pairing.count(&verdicts);
        }
        Ok(())
    }
}
