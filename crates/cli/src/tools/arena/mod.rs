//! `boardgames arena`.

mod merge;
mod progress;
mod records;

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use boardgames_bench::any::{AnyArena, AnyEntrant, Settings};
use boardgames_bench::{Effort, Report, Shard};
use boardgames_core::AgentError;
use boardgames_core::runtime::{GameKind, Rules};
use boardgames_host::Machine;
use boardgames_host::engine::{Engine, EngineCommand, Terms};
use boardgames_session::Player;
use clap::{Args, Subcommand, value_parser};
use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::flag;

use self::progress::Progress;
use self::records::Recorder;
use crate::effort_args::EffortArgs;
use crate::failure::{Failure, Result};
use crate::rule_args::RuleArgs;

#[derive(Args)]
#[command(args_conflicts_with_subcommands = true, subcommand_negates_reqs = true)]
#[command(disable_help_subcommand = true)]
pub struct Arena {
    #[command(subcommand)]
    other: Option<Other>,
    #[arg(required = true)]
    game: Option<String>,
    /// random, easy, medium, hard, best, level:N, a named method, or exec:COMMAND
    #[arg(required = true, value_name = "PLAYER")]
    players: Vec<Player>,
    /// The games for each two players, or for each player of a solo game
    #[arg(long, value_name = "N", default_value_t = 100)]
    games: u64,
    /// Fixes the games' chance, the openings and the players' choices
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Play this many games at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    #[command(flatten)]
    effort: EffortArgs,
    /// End a game as a draw after this many moves
    #[arg(long, value_name = "N", default_value_t = 1_000_000)]
    #[arg(value_parser = value_parser!(u64).range(1..))]
    max_moves: u64,
    /// Start with this many random moves, the same in both games of a pair
    #[arg(long, value_name = "N", default_value_t = 0)]
    #[arg(value_parser = value_parser!(u32).range(..=1000))]
    opening: u32,
    /// The first player meets each of the others, and they do not meet each other
    #[arg(long)]
    gauntlet: bool,
    /// Stop once a sequential test decides whether the first of two players leads by ELO0 or ELO1
    #[arg(long, value_name = "ELO0,ELO1", allow_hyphen_values = true, value_parser = elo_bounds)]
    sprt: Option<[f64; 2]>,
    /// Play only part I of N, for `arena merge` to join
    #[arg(long, value_name = "I/N")]
    shard: Option<Shard>,
    /// Play the games in order, and let the players remember
    #[arg(long)]
    learn: bool,
    /// Write each game as a record in this folder
    #[arg(long, value_name = "FOLDER")]
    records: Option<PathBuf>,
    /// How long an outside engine may take to start, or to move without --move-ms
    #[arg(long, value_name = "N", default_value_t = Terms::USUAL.patience.as_millis() as u32)]
    #[arg(value_parser = value_parser!(u32).range(1..))]
    timeout_ms: u32,
    /// Show what outside engines write to stderr
    #[arg(long)]
    engine_stderr: bool,
    /// Print one JSON object on one line
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    rules: RuleArgs,
}

#[derive(Subcommand)]
enum Other {
    /// Join the JSON reports of a run's shards
    Merge(merge::Merge),
}

impl Arena {
    pub fn run(self, machine: &Machine) -> Result {
        if let Some(Other::Merge(merge)) = &self.other {
            return print(&merge.report()?, merge.json);
        }
        let entry = machine.catalogue.get(self.game.as_ref().expect("clap requires the game"))?;
        let (mut rules, _) = entry.check(&self.rules.0)?;
        if self.players.len() == 1 {
            rules = entry.practice(&rules).unwrap_or(rules);
        }
        let (kind, settings, stop) = (*entry, self.settings(), stop_on_signals()?);
        let entrant = |player| self.entrant(machine, kind, &rules, player, &stop);
        let entrants = self.players.iter().map(entrant).collect::<Result<_>>()?;
        let arena = AnyArena { kind, rules: rules.clone(), entrants, settings };
        let recorder = |folder| Recorder::new(folder, entry, &self.players, &settings);
        let recorder = self.records.as_deref().map(recorder).transpose()?;

        let progress = Progress::new(arena.total_games());
        let unwritten = OnceLock::new();
        let report = arena.run_with(&stop, &|played| {
            progress.count(&played);
            if let Some(Err(failure)) = recorder.as_ref().map(|it| it.write(played)) {
                unwritten.get_or_init(|| failure);
                stop.store(true, Ordering::Relaxed);
            }
        });
        progress.finish();

        let report = report.map_err(Failure::usage)?;
        print(&report, self.json)?;
        let interruption = report.is_interrupted().then(|| {
            let (played, due) = (report.total_games(), arena.total_games());
            Failure::Other(format!("interrupted after {played} of {due} games"))
        });
        unwritten.into_inner().or(interruption).map_or(Ok(()), Err)
    }

    fn settings(&self) -> Settings {
        let Self { games, seed, max_moves, opening, learn, gauntlet, sprt, .. } = *self;
        let usual = Settings::default();
        let effort = self.effort.given().unwrap_or(usual.effort);
        let shard = self.shard.unwrap_or(usual.shard);
        let threads = self.threads.and_then(|count| NonZeroUsize::new(count.into()));
        let threads = threads.unwrap_or(usual.threads);
        Settings {
            games,
            seed,
            effort,
            max_moves,
            opening,
            learn,
            gauntlet,
            sprt,
            shard,
            threads,
            ..usual
        }
    }

    /// An outside engine is told the effort, and gets ready before its clock starts.
    fn entrant<'a>(
        &self,
        machine: &'a Machine,
        kind: GameKind,
        rules: &'a Rules,
        player: &'a Player,
        stop: &'a AtomicBool,
    ) -> Result<AnyEntrant<'a>> {
        Machine::check(kind, player)?;
        let command: Option<EngineCommand> = match player {
            Player::Exec(text) => Some(text.parse().map_err(Failure::usage)?),
            _ => None,
        };
        let effort = self.effort.given().unwrap_or_default();
        let patience = Duration::from_millis(self.timeout_ms.into());
        let terms = Terms { effort, patience, shows_stderr: self.engine_stderr };
        let keeps_own_time = command.is_some();
        let make = move |seed| {
            let Some(command) = command.clone() else {
                let agent = machine.agent(kind, rules, player, seed);
                return agent.map_err(|cause| AgentError::Failed(cause.to_string()));
            };
            let mut engine = Engine::new(command, terms, kind, rules, seed);
            engine.get_ready(&mut Effort::Usual.budget(|| stop.load(Ordering::Relaxed)))?;
            Ok(Box::new(engine) as _)
        };
        Ok(AnyEntrant { name: player.to_string(), make: Box::new(make), keeps_own_time })
    }
}

/// A flag that Ctrl-C or SIGTERM sets.
fn stop_on_signals() -> io::Result<Arc<AtomicBool>> {
    let stop = Arc::new(AtomicBool::new(false));
    for signal in [SIGINT, SIGTERM] {
        flag::register(signal, Arc::clone(&stop))?;
    }
    Ok(stop)
}

/// Reads `0,10`, also as `[0, 10]` or `elo0=0 elo1=10`, which is how other testers write it.
fn elo_bounds(text: &str) -> std::result::Result<[f64; 2], &'static str> {
    let words = text.trim().trim_matches(['[', ']', '<', '>']).split([',', ' ']);
    let numbers = words.filter(|word| !word.is_empty()).enumerate().map(|(place, word)| {
        word.strip_prefix(&format!("elo{place}=")).unwrap_or(word).replace('−', "-").parse().ok()
    });
    let numbers: Option<Vec<f64>> = numbers.collect();
    numbers.and_then(|it| it.try_into().ok()).ok_or("write two differences in Elo, such as 0,10")
}

fn print(report: &Report, json: bool) -> Result {
    let text = if json { format!("{}\n", report.to_json()) } else { report.to_string() };
    Ok(io::stdout().write_all(text.as_bytes())?)
}
