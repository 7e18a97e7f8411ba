//! The coach at work on a game, off the interface's thread.

use std::time::Duration;

use boardgames_bench::Effort;
use boardgames_core::Budget;
use boardgames_core::coach::{self, Decision, Judgement};
use boardgames_core::runtime::{AnyAnalyst, AnyGame};
use boardgames_session::review::{Findings, Mode, Step, Study};
use boardgames_session::{PlayedGame, tr};

use crate::clock;
use crate::machine::Machine;
use crate::profile::Profile;
use crate::worker::{News, Task, Waker, Worker};

/// The effort of a first look at a move, which stands until the real verdict comes.
const GLANCE: Effort = Effort::Nodes(20_000);

type Verdicts = Task<Option<Judgement>>;

/// An analyst on a thread of its own. Both start at the first question.
struct Judge {
    worker: Option<Worker<Option<AnyAnalyst>>>,
    machine: Machine,
    waker: Waker,
}

impl Judge {
    fn new(profile: &Profile) -> Self {
        Self { worker: None, machine: profile.machine.clone(), waker: profile.waker.clone() }
    }

    /// Spends `effort` on each decision in turn: by default, what a hint takes.
    fn ask(
        &mut self,
        game: &AnyGame,
        decisions: Vec<Decision>,
        effort: Option<Effort>,
    ) -> Verdicts {
        let (kind, machine) = (game.kind(), self.machine.clone());
        // The end of a game on a large board is provable, though its start is not.
        let mut start = game.clone();
        start.rewind(0);
        let is_provable = start.knowledge().is_provable();
        let worker =
            self.worker.get_or_insert_with(|| Worker::new(None, self.waker.clone(), &machine));
        worker.start(move |analyst, reporter| {
            *analyst = analyst.take().or_else(|| machine.analyst(kind));
            for decision in decisions.into_iter().take_while(|_| !reporter.is_cancelled()) {
                let mut budget = match effort {
                    Some(effort) => effort.budget(|| reporter.is_cancelled()),
                    None if is_provable => reporter.watch(Budget::unlimited()),
                    None => reporter.watch(Budget::default()),
                };
                reporter.send(
                    analyst.as_mut().and_then(|analyst| decision.judge(analyst, &mut budget)),
                );
            }
        })
    }
}

/// Waits at most `wait` for a task's news, and ends a task that has finished.
fn news(task: &mut Option<Verdicts>, wait: Duration) -> Option<News<Option<Judgement>>> {
    let news = task.as_ref()?.poll(wait);
    task.take_if(|_| matches!(news, News::Finished));
    Some(news).filter(|news| !matches!(news, News::Working))
}

/// A replay, and once it is asked for its review.
pub struct Review {
    /// What has been found so far, and where the person is.
    pub study: Study,
    // The tasks come before the judges, whose workers wait for their jobs when dropped.
    verdicts: Option<Verdicts>,
    glances: Option<Verdicts>,
    tried: Option<Verdicts>,
    /// The verdict on the try so far.
    verdict: Option<Judgement>,
    judge: Judge,
    /// For glances and tries, which must not wait behind the review.
    assistant: Judge,
}

impl Review {
    /// A replay of a game, with no review yet.
    pub fn replay(mut played: PlayedGame, profile: &Profile) -> Self {
        played.details.translate(profile.language);
        Self {
            study: Study::new(played, profile.labels(false)),
            verdicts: None,
            glances: None,
            tried: None,
            verdict: None,
            judge: Judge::new(profile),
            assistant: Judge::new(profile),
        }
    }

    /// Starts the review, unless it has been, with `effort` on each decision.
    pub fn start(&mut self, effort: Option<Effort>) {
        let game = &self.study.tour.whole().game;
        if self.study.findings.is_none() {
            let decisions = coach::decisions(game);
            self.study.findings = Some(Findings::new(decisions.len()));
            self.verdicts = Some(self.judge.ask(game, decisions, effort));
        }
    }

    /// Starts it for someone who is watching. A contest can take seconds to search, so there every
    /// move gets a glance meanwhile.
    pub fn start_watched(&mut self) {
        let whole = self.study.tour.whole();
        if self.study.findings.is_none() && !whole.is_solo() && !whole.entry.is_secret() {
            let decisions = coach::decisions(&whole.game);
            self.glances = Some(self.assistant.ask(&whole.game, decisions, Some(GLANCE)));
        }
        self.start(None);
    }

    /// Takes a person's step, and has it judged if it is a try.
    pub fn step(&mut self, step: Step) {
        let decisions = self.study.step(step);
        if !decisions.is_empty() {
            (self.glances, self.verdict) = (None, None);
            self.tried = Some(self.assistant.ask(&self.study.tour.whole().game, decisions, None));
        } else if self.study.mode() != Mode::Judging {
            self.tried = None;
        }
    }

    /// Keeps the worst of a person's mistakes as puzzles, and says so if any is new.
    pub fn keep_mistakes(&self, profile: &mut Profile) -> Option<String> {
        let (whole, findings) = (self.study.tour.whole(), self.study.findings.as_ref()?);
        let events = findings.as_puzzles(whole, || profile.progress(), clock::today());
        profile.log_progress(&events);
        (!events.is_empty()).then(|| tr!(profile.language, "mistakes-kept", count = events.len()))
    }

    /// Whether verdicts on the game are still to come.
    pub fn is_working(&self) -> bool {
        self.verdicts.is_some()
    }

    /// Waits at most `wait` for news: of a try if one is being judged, or else of the review. Says
    /// whether there was any.
    pub fn poll(&mut self, wait: Duration) -> bool {
        let rest = if self.tried.is_some() { Duration::ZERO } else { wait };
        match news(&mut self.tried, wait) {
            None => return self.poll_review(rest),
            Some(News::Answer(verdict)) => {
                self.verdict = self.verdict.take().filter(|it| it.mistake.is_some()).or(verdict);
            }
            Some(_) => self.study.hear(self.verdict.take()),
        }
        true
    }

    fn poll_review(&mut self, wait: Duration) -> bool {
        let Some(findings) = &mut self.study.findings else { return false };
        if let Some(glance) = news(&mut self.glances, Duration::ZERO) {
            if let News::Answer(Some(glance)) = glance {
                findings.draft(glance);
            }
        } else {
            match news(&mut self.verdicts, wait) {
                None => return false,
                Some(News::Answer(verdict)) => findings.add(verdict),
                Some(_) => self.glances = None,
            }
        }
        self.study.catch_up();
        true
    }
}
