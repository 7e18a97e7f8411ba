//! `boardgames tables`.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use boardgames_core::games::morris::Board;
use boardgames_core::games::morris::tables::{Scope, Step, Subspace};
use boardgames_core::{Chance, GameId};
use boardgames_host::Machine;
use boardgames_host::tables::{self, Build, Folder};
use boardgames_session::printable::clean;
use clap::{Args, Subcommand, value_parser};
use indicatif::{DecimalBytes, HumanDuration, ProgressBar, ProgressStyle};

use crate::failure::{Failure, Result, complain};

/// The positions of each table that `verify` compares with their successors.
const SAMPLES: u32 = 2000;
/// How often a build reports when stderr is no terminal.
const QUIET_INTERVAL: Duration = Duration::from_secs(30);

#[derive(Args)]
pub struct Tables {
    #[command(subcommand)]
    task: Task,
}

#[derive(Subcommand)]
enum Task {
    /// Solve the game, or go on where a build stopped
    Build {
        #[command(flatten)]
        which: Which,
        /// The threads to solve on [default: one for each core]
        #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
        threads: Option<u16>,
    },
    /// Check every table's checksums and a sample of its values, and print its totals
    Verify(Which),
    /// Say which tables are built
    Status(Which),
}

#[derive(Args)]
struct Which {
    /// morris
    game: String,
    /// The tables of the game in which a side with three stones may move to any free point
    #[arg(long)]
    flying: bool,
    /// Only the endgames with up to N stones a side, from 3 to 9
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = value_parser!(u8).range(3..=9))]
    max_stones: Option<u8>,
}

impl Tables {
    pub fn run(self, machine: &Machine) -> Result {
        match self.task {
            Task::Build { which, threads } => {
                which.build(machine, threads.map_or_else(rayon::current_num_threads, usize::from))
            }
            Task::Verify(which) => which.verify(machine),
            Task::Status(which) => which.status(machine),
        }
    }
}

impl Which {
    fn folder(&self, machine: &Machine) -> Result<Folder> {
        let game = machine.catalogue.get(&self.game)?;
        if game.id() != Some(GameId::Morris) {
            return Err(Failure::Usage(format!("{game} has no tables to build: use morris")));
        }
        Ok(machine.tables.folder(self.flying))
    }

    fn scope(&self) -> Scope {
        self.max_stones.map_or(Scope::Whole, Scope::Endgames)
    }

    fn build(&self, machine: &Machine, threads: usize) -> Result {
        let folder = self.folder(machine)?;
        let build = Build::plan(&folder, self.scope());
        build.check().map_err(|cause| Failure::Other(cause.to_string()))?;
        build.damaged.iter().for_each(|damage| note(&format!("{damage}, and will be made again")));
        if build.tables() > 0 {
            let (disk, memory) = (DecimalBytes(build.disk()), DecimalBytes(build.memory()));
            note(&format!(
                "Tables to build: {}. They need {disk} of disk and about {memory} of memory.",
                build.tables()
            ));
            note("A build that is stopped goes on from its last table.");
        }
        let mut progress = Progress::start();
        let built = build.run(threads, |step, done| progress.show(step, done));
        progress.bar.finish_and_clear();
        built.map_err(|cause| Failure::Other(cause.to_string()))?;
        self.status(machine)
    }

    fn status(&self, machine: &Machine) -> Result {
        let folder = self.folder(machine)?;
        let opened = folder.open();
        warn_of_damage(machine);
        let has = |subspace: &Subspace| opened.subspaces().any(|built| built == *subspace);
        let is_built = |scope: Scope| scope.subspaces().iter().all(has);
        let (built, lacking): (Vec<_>, Vec<_>) =
            self.scope().subspaces().into_iter().partition(has);
        let size = |subspaces: &[Subspace]| {
            DecimalBytes(subspaces.iter().copied().map(tables::size).sum())
        };

        let mut out = io::stdout().lock();
        writeln!(out, "folder   {}", clean(&folder.root().display().to_string()))?;
        writeln!(out, "rules    {}", if self.flying { "flying" } else { "no flying" })?;
        let (count, all) = (built.len(), built.len() + lacking.len());
        writeln!(out, "tables   {count} of {all}, {}", size(&built))?;
        match (3..=9).take_while(|&most| is_built(Scope::Endgames(most))).last() {
            _ if is_built(Scope::Whole) => writeln!(out, "solved   the whole game")?,
            Some(most) => writeln!(out, "solved   endgames with up to {most} stones a side")?,
            None => writeln!(out, "solved   nothing")?,
        }
        if let Some(value) = opened.value(&Board::default()) {
            writeln!(out, "opening  {value}")?;
        }
        if !lacking.is_empty() {
            let command = build_command(self.flying, self.max_stones);
            writeln!(out, "next     `{command}` adds {}", size(&lacking))?;
        }
        Ok(())
    }

    fn verify(&self, machine: &Machine) -> Result {
        let folder = self.folder(machine)?;
        let (mut chance, mut out) = (Chance::new(0), io::stdout());
        let (mut sound, mut faults, mut missing) = (0, 0, 0);
        for subspace in self.scope().subspaces() {
            let Some(checked) = folder.check(subspace) else {
                missing += 1;
                continue;
            };
            let sampled = checked.map_err(|damage| damage.to_string()).and_then(|table| {
                // Opened anew for each table, so that what the samples read does not pile up.
                let Err(board) = folder.open().check(subspace, SAMPLES, &mut chance) else {
                    return Ok(subspace.totals(&table));
                };
                let path = folder.path(subspace);
                Err(format!("{} disagrees with the moves from {board}: delete it", path.display()))
            });
            let Ok([wins, draws, losses]) = sampled.map_err(complain) else {
                faults += 1;
                continue;
            };
            if sound == 0 {
                writeln!(out, "{:<8} {:>14} {:>14} {:>14}", "stones", "wins", "draws", "losses")?;
            }
            writeln!(out, "{subspace:<8} {wins:>14} {draws:>14} {losses:>14}")?;
            sound += 1;
        }
        // Each of these has just been named.
        machine.tables.take_damage();
        let command = build_command(self.flying, self.max_stones);
        let summary = format!("{sound} sound, {faults} damaged, {missing} not built");
        if faults > 0 || sound == 0 || (missing > 0 && self.max_stones.is_some()) {
            return Err(Failure::Other(format!("{summary}: run `{command}`")));
        }
        Ok(writeln!(out, "{summary}")?)
    }
}

/// A bar on a terminal, and a line now and then elsewhere.
struct Progress {
    bar: ProgressBar,
    started: Instant,
    last_line: Instant,
}

impl Progress {
    fn start() -> Self {
        let style =
            ProgressStyle::with_template("{wide_bar} {msg}").expect("the template is valid");
        Self {
            bar: ProgressBar::new(1000).with_style(style),
            started: Instant::now(),
            last_line: Instant::now(),
        }
    }

    fn show(&mut self, step: &Step, done: f64) {
        let mut message = format!("{:.0}%, {step}", 100.0 * done);
        if done > 0.001 {
            let left = self.started.elapsed().mul_f64((1.0 - done).max(0.0) / done);
            message += &format!(", about {} left", HumanDuration(left));
        }
        if self.bar.is_hidden() && self.last_line.elapsed() >= QUIET_INTERVAL {
            note(&message);
            self.last_line = Instant::now();
        }
        self.bar.set_position((1000.0 * done) as u64);
        self.bar.set_message(message);
    }
}

/// The command that builds the endgames up to `most` stones a side, or else the whole game.
pub fn build_command(flying: bool, most: Option<u8>) -> String {
    let most = most.map_or_else(String::new, |most| format!(" --max-stones {most}"));
    format!("boardgames tables build morris{}{most}", if flying { " --flying" } else { "" })
}

/// Names the damaged tables that were met, and not used, since the last call.
pub fn warn_of_damage(machine: &Machine) {
    for damage in machine.tables.take_damage() {
        let remedy = match damage.is_newer() {
            true => "it needs the newer boardgames",
            false => "`boardgames tables build` makes it again",
        };
        note(&format!("warning: {damage}, and was not used; {remedy}"));
    }
}

/// A build must not fail because nobody reads its progress.
fn note(text: &str) {
    let _ = writeln!(io::stderr(), "{}", clean(text));
}
