//! Outside engines: programs that play through a line [`protocol`].

mod command;
mod process;
mod process_group;
pub mod protocol;

use std::time::{Duration, Instant};

use boardgames_bench::Effort;
use boardgames_core::runtime::{AnyAgent, AnyGame, AnyView, GameKind, Rules};
use boardgames_core::{AgentError, Budget, Seat};

pub use self::command::{CommandError, EngineCommand};
use self::process::{Heard, Process, excerpt};
use self::protocol::{Reply, Request};
use crate::lines::LineError;
use boardgames_session::printable::quoted;

/// How late the answer to a timed move may be.
const GRACE: Duration = Duration::from_secs(1);
/// How often a wait asks the budget whether to go on.
const POLL: Duration = Duration::from_millis(2);
/// What an engine may print before one answer.
const MAX_LINES: usize = 100_000;
const MAX_MIB: usize = 16;

/// How an engine is run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terms {
    /// The limit that `go` names. If it is the usual one, `go` names the budget's nodes, if any.
    pub effort: Effort,
    /// How long the engine may take to get ready, or over a move that is not timed.
    pub patience: Duration,
    /// Whether its stderr is ours. Otherwise only its last line is kept, to explain a crash.
    pub shows_stderr: bool,
}

impl Terms {
    /// The usual effort, ten seconds of patience, and nothing on the terminal.
    pub const USUAL: Self =
        Self { effort: Effort::Usual, patience: Duration::from_secs(10), shows_stderr: false };
}

/// An outside program as an agent.
///
/// It is started when it is first needed and is sent the whole view for every move, so moves may be
/// taken back. When it fails, or the budget runs out while it thinks, it is killed with all that it
/// started, and the next move starts it again.
#[derive(Debug)]
pub struct Engine {
    command: EngineCommand,
    terms: Terms,
    rules: Rules,
    /// The seed of the game in progress, or else of the next.
    seed: u32,
    process: Option<Process>,
    in_game: bool,
    game: GameKind,
}

impl Engine {
    /// An engine for games under `rules`. It is told the low 32 bits of `seed`.
    pub fn new(
        command: EngineCommand,
        terms: Terms,
        game: GameKind,
        rules: &Rules,
        seed: u64,
    ) -> Self {
        let (rules, seed) = (rules.clone(), seed as u32);
        Self { command, terms, rules, seed, process: None, in_game: false, game }
    }

    /// Starts the program and its game, unless they are started, and waits until it is ready.
    ///
    /// # Errors
    /// If it fails, or `budget` runs out first.
    pub fn get_ready(&mut self, budget: &mut Budget<'_>) -> Result<(), AgentError> {
        if self.process.is_none() {
            let process = Process::start(&self.command, self.terms.shows_stderr)
                .map_err(|cause| AgentError::Failed(format!("it cannot be started: {cause}")))?;
            self.process.insert(process).send(&[Request::Version(protocol::VERSION)]);
            self.in_game = false;
        }
        if !self.in_game {
            let (game, seed, rules) = (self.game.to_string(), self.seed.into(), self.rules.clone());
            let requests = [Request::NewGame { game, seed, rules }, Request::IsReady];
            let ready = |reply| matches!(reply, Reply::ReadyOk).then_some(());
            self.ask(&requests, "readyok", ready, self.terms.patience, budget)?;
            self.in_game = true;
        }
        Ok(())
    }

    /// Sends `requests` and waits for the reply that `pick` takes, which `awaited` names.
    fn ask<T>(
        &mut self,
        requests: &[Request],
        awaited: &str,
        pick: impl Fn(Reply) -> Option<T>,
        limit: Duration,
        budget: &mut Budget<'_>,
    ) -> Result<T, AgentError> {
        let mut process = self.process.take().expect("the engine has been started");
        process.send(requests);
        let (asked, mut lines, mut bytes, mut last_line) = (Instant::now(), 0, 0, None);
        let fault = loop {
            if budget.check().is_err() {
                process.kill();
                return Err(AgentError::Stopped);
            }
            let line = match process.listen(POLL) {
                Heard::Line(Ok(line)) => Some(line.text),
                Heard::Line(Err(LineError::TooLong(_))) => {
                    break "it flooded: a line is longer than the limit of 1 MiB".to_owned();
                }
                Heard::Line(Err(cause)) => break format!("its output is unreadable: {cause}"),
                Heard::End => break process.cause_of_end(),
                Heard::Nothing => None,
            };
            if let Some(line) = line {
                match Reply::parse(&line) {
                    Some(Reply::Error(text)) => break format!("it gave up: {}", excerpt(&text)),
                    reply => {
                        if let Some(answer) = reply.and_then(&pick) {
                            self.process = Some(process);
                            return Ok(answer);
                        }
                    }
                }
                (lines, bytes) = (lines + 1, bytes + line.len());
                last_line = Some(line);
            }
            if lines > MAX_LINES || bytes > MAX_MIB << 20 {
                break format!(
                    "it flooded: over {MAX_LINES} lines or {MAX_MIB} MiB, and no {awaited}"
                );
            }
            if asked.elapsed() > limit {
                let said = last_line.map(|line| format!("; its last line was {}", quoted(&line)));
                let (millis, said) = (limit.as_millis(), said.unwrap_or_default());
                break format!("it hung: no {awaited} within {millis} ms{said}");
            }
        };
        process.kill();
        Err(AgentError::Failed(fault))
    }
}

impl AnyAgent for Engine {
    fn choose(&mut self, view: &AnyView, budget: &mut Budget<'_>) -> Result<String, AgentError> {
        let legal = view.legal();
        if legal.is_empty() {
            return Err(AgentError::GameOver);
        }
        self.get_ready(budget)?;

        let effort = match (self.terms.effort, budget.limit()) {
            (Effort::Usual, Some(nodes)) if nodes < u64::MAX => Effort::Nodes(nodes),
            (effort, _) => effort,
        };
        let requests =
            [Request::Position(view.to_json()), Request::Legal(legal.clone()), Request::Go(effort)];
        let best_move = |reply| if let Reply::BestMove(word) = reply { Some(word) } else { None };
        let limit = effort.time().map_or(self.terms.patience, |time| time + GRACE);
        let word = self.ask(&requests, "bestmove", best_move, limit, budget)?;

        let fault = match self.game.notation(&word) {
            Ok(action) if legal.contains(&action) => return Ok(action),
            Ok(action) => format!("its move {action} is illegal"),
            Err(cause) => format!("its move is unreadable: {cause}"),
        };
        self.process = None;
        Err(AgentError::Failed(fault))
    }

    fn game_over(&mut self, game: &AnyGame, seat: Seat) {
        if let (Some(process), true) = (&self.process, self.in_game) {
            let result = game.status().outcome().map(|outcome| outcome.verdict(seat));
            process.send(&[Request::GameOver { result, view: game.view(seat).to_json() }]);
        }
        self.in_game = false;
        self.seed = self.seed.wrapping_add(1);
    }
}
