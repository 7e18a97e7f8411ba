//! `boardgames arena`.

mod merge;
mod records;

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use boardgames_bench::{Entrant, Report, Shard};
use boardgames_core::{AgentError, GameId, Listed, with_game};
use boardgames_host::effort::Effort;
use boardgames_host::engine::{Engine, EngineCommand, Terms};
use boardgames_host::players::{self, Player};
use clap::{Args, Subcommand, value_parser};
use indicatif::{ProgressBar, ProgressStyle};
use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::flag;

use self::records::Recorder;
use crate::command::game_names;
use crate::effort_args::EffortArgs;
use crate::failure::{Failure, Result};
use crate::rule_args::RuleArgs;

#[derive(Args)]
#[command(args_conflicts_with_subcommands = true, subcommand_negates_reqs = true)]
#[command(disable_help_subcommand = true)]
pub struct Arena {
    #[command(subcommand)]
    other: Option<Other>,
    #[arg(required = true, help = game_names())]
    game: Option<GameId>,
    /// random, easy, medium, hard, best, a named method, or exec:COMMAND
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
    pub fn run(self) -> Result {
        match (&self.other, self.game) {
            (Some(Other::Merge(merge)), _) => merge.run(),
            (None, Some(game)) => with_game!(game, G => self.play::<G>()),
            (None, None) => unreachable!("clap requires the game"),
        }
    }

    fn play<G: Listed>(&self) -> Result {
        let mut config = self.rules.config::<G>()?;
        if self.players.len() == 1 {
            config = G::practice(&config).unwrap_or(config);
        }
        let stop = stop_on_signals()?;
        let arena = self.set_up::<G>(&config, &stop)?;
        let recorder = self.records.as_ref().map(|folder| Recorder::new(self, folder, &config));
        let recorder = recorder.transpose()?;

        let bar = progress_bar(arena.total_games());
        let unwritten = OnceLock::new();
        let report = arena.run_with(&stop, |played| {
            if let Some(Err(failure)) = recorder.as_ref().map(|it| it.write(&played)) {
                unwritten.get_or_init(|| failure);
                stop.store(true, Ordering::Relaxed);
            }
            bar.inc(1);
        });
        bar.finish_and_clear();

        let report = report.map_err(Failure::usage)?;
        print(&report, self.json)?;
        let interruption = report.is_interrupted().then(|| {
            let (played, due) = (report.total_games(), arena.total_games());
            Failure::Other(format!("interrupted after {played} of {due} games"))
        });
        unwritten.into_inner().or(interruption).map_or(Ok(()), Err)
    }

    fn set_up<G: Listed>(
        &self,
        config: &G::Config,
        stop: &Arc<AtomicBool>,
    ) -> Result<boardgames_bench::Arena<G>> {
        let effort = self.effort.given().unwrap_or_default();
        let patience = Duration::from_millis(self.timeout_ms.into());
        let terms = Terms { effort, patience, shows_stderr: self.engine_stderr };
        let entrants = self.players.iter().map(|player| match player {
            Player::Exec(text) => {
                let command = text.parse().map_err(Failure::usage)?;
                Ok(outside(player.to_string(), command, terms, config.clone(), Arc::clone(stop)))
            }
            _ => built_in(player.clone(), config.clone()),
        });
        let arena = boardgames_bench::Arena::new(entrants.collect::<Result<Vec<_>>>()?)
            .config(config.clone())
            .games(self.games)
            .seed(self.seed)
            .effort(effort)
            .max_moves(self.max_moves)
            .opening(self.opening)
            .shard(self.shard.unwrap_or(Shard::WHOLE))
            .learn(self.learn)
            .keep_moves(self.records.is_some());
        Ok(match self.threads.and_then(|count| NonZeroUsize::new(count.into())) {
            Some(threads) => arena.threads(threads),
            None => arena,
        })
    }
}

fn built_in<G: Listed>(player: Player, config: G::Config) -> Result<Entrant<G>> {
    players::check::<G>(&player)?;
    Ok(Entrant::fallible(player.to_string(), move |seed| {
        players::seat(&player, &config, seed).map_err(|cause| AgentError::Failed(cause.to_string()))
    }))
}

/// An engine that gets ready before its clock starts.
fn outside<G: Listed>(
    name: String,
    command: EngineCommand,
    terms: Terms,
    config: G::Config,
    stop: Arc<AtomicBool>,
) -> Entrant<G> {
    let entrant = Entrant::fallible(name, move |seed| {
        let mut engine = Engine::<G>::new(command.clone(), terms, &config, seed);
        engine.get_ready(&mut Effort::Usual.budget(|| stop.load(Ordering::Relaxed)))?;
        Ok(Box::new(engine))
    });
    entrant.keeping_own_time()
}

/// A flag that Ctrl-C or SIGTERM sets.
fn stop_on_signals() -> io::Result<Arc<AtomicBool>> {
    let stop = Arc::new(AtomicBool::new(false));
    for signal in [SIGINT, SIGTERM] {
        flag::register(signal, Arc::clone(&stop))?;
    }
    Ok(stop)
}

/// Draws on stderr, if that is a terminal.
fn progress_bar(games: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} games, {elapsed}, {eta} left");
    let bar = ProgressBar::new(games).with_style(style.expect("the template is valid"));
    bar.enable_steady_tick(Duration::from_millis(500));
    bar
}

fn print(report: &Report, json: bool) -> Result {
    let text = if json { format!("{}\n", report.to_json()) } else { report.to_string() };
    Ok(io::stdout().write_all(text.as_bytes())?)
}
