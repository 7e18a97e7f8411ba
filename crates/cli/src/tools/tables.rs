//! `boardgames tables`.

use std::io::{self, Write};
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use boardgames_core::games::morris::Board;
use boardgames_core::games::morris::tables::Scope;
use boardgames_core::{Chance, GameId};
use boardgames_host::Machine;
use boardgames_host::tables::{self, Build, Folder, Kind, Name, Stage};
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
    /// Only the endgames with up to N stones a side, from 3 to 9. Distances go up to 6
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
        let built =
            build.run(threads, &AtomicBool::new(false), |stage, done| progress.show(stage, done));
        progress.bar.finish_and_clear();
        built.map_err(|cause| Failure::Other(cause.to_string()))?;
        self.status(machine)
    }

    fn status(&self, machine: &Machine) -> Result {
        let folder = self.folder(machine)?;
        let (opened, coverage) = (folder.open(), folder.coverage());
        warn_of_damage(machine);
        let [(built, lacking), (distances, lacking_distances)] = Kind::ALL.map(|kind| {
            kind.names(self.scope()).into_iter().partition::<Vec<_>, _>(|name| name.is_in(&opened))
        });
        let size = |names: &[Name]| DecimalBytes(names.iter().copied().map(tables::size).sum());

        let mut out = io::stdout().lock();
        writeln!(out, "folder   {}", clean(&folder.root().display().to_string()))?;
        writeln!(out, "rules    {}", if self.flying { "flying" } else { "no flying" })?;
        let (count, all) = (built.len(), built.len() + lacking.len());
        writeln!(out, "tables   {count} of {all}, {}", size(&built))?;
        match coverage.results {
            _ if coverage.is_whole => writeln!(out, "solved   the whole game")?,
            Some(most) => writeln!(out, "solved   endgames with up to {most} stones a side")?,
            None => writeln!(out, "solved   nothing")?,
        }
        match coverage.distances {
            Some(most) => {
                let size = size(&distances);
                writeln!(out, "how soon endgames with up to {most} stones a side, {size}")?
            }
            None => writeln!(out, "how soon nowhere")?,
        }
        if let Some(value) = opened.value(&Board::default()) {
            writeln!(out, "opening  {value}")?;
        }
        let lacking = [lacking, lacking_distances].concat();
        if !lacking.is_empty() {
            let command = build_command(self.flying, self.max_stones);
            writeln!(out, "next     `{command}` adds {}", size(&lacking))?;
        }
        Ok(())
    }

    fn verify(&self, machine: &Machine) -> Result {
        let folder = self.folder(machine)?;
        let mut out = io::stdout();
        let (mut sound, mut faults, mut missing) = (0, 0, 0);
        for name in Kind::Results.names(self.scope()) {
            match verified(&folder, name) {
                None => missing += 1,
                Some(None) => faults += 1,
                Some(Some(table)) => {
                    if sound == 0 {
                        let heads = ["wins", "draws", "losses"].map(|head| format!("{head:>14}"));
                        writeln!(out, "{:<8} {}", "stones", heads.join(" "))?;
                    }
                    let [wins, draws, losses] = name.subspace.totals(&table);
                    writeln!(out, "{:<8} {wins:>14} {draws:>14} {losses:>14}", name.subspace)?;
                    sound += 1;
                }
            }
        }
        // Distances are an addition: a folder without them passes.
        let mut has_heading = false;
        for name in Kind::Distances.names(self.scope()) {
            match verified(&folder, name) {
                None => {}
                Some(None) => faults += 1,
                Some(Some(table)) => {
                    if !std::mem::replace(&mut has_heading, true) {
                        writeln!(out, "{:<8} {:>14}", "stones", "most plies")?;
                    }
                    let longest = table.into_iter().max().unwrap_or(0).saturating_sub(1);
                    writeln!(out, "{:<8} {longest:>14}", name.subspace)?;
                    sound += 1;
                }
            }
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

/// A table that has passed its checksums and a sample of its values. `None` if it is not there, and
/// `Some(None)`, after naming the fault, if it has failed.
fn verified(folder: &Folder, name: Name) -> Option<Option<Vec<u8>>> {
    let sampled = folder.check(name)?.map_err(|damage| damage.to_string()).and_then(|table| {
        // Opened anew for each table, so that what the samples read does not pile up.
        let (opened, chance) = (folder.open(), &mut Chance::new(0));
        let checked = match name.kind {
            Kind::Results => opened.check(name.subspace, SAMPLES, chance),
            Kind::Distances => opened.check_distances(name.subspace, SAMPLES, chance),
        };
        checked.map(|()| table).map_err(|board| {
            let path = folder.path(name);
            format!("{} disagrees with the moves from {board}: delete it", path.display())
        })
    });
    Some(sampled.map_err(complain).ok())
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

    fn show(&mut self, stage: &Stage, done: f64) {
        let mut message = format!("{:.0}%, {stage}", 100.0 * done);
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
