//! `boardgames train connect4`: makes the opening book.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::PathBuf;
use std::sync::Mutex;
use std::time::{Duration, Instant};
use std::{mem, thread};

use boardgames_core::games::connect4::{Board, Book, Findings, Scholar, Solver};
use boardgames_core::{Budget, Exhausted};
use boardgames_host::home::write_atomic;
use clap::{Args, value_parser};
use indicatif::{ProgressBar, ProgressStyle};

use crate::failure::{Failure, Result};
use crate::threads::on_each;

const SAVE_INTERVAL: Duration = Duration::from_secs(20);
/// Far more than every position of up to 10 discs takes.
const MOST_BYTES: u64 = 64 << 20;

#[derive(Args)]
pub struct MakeBook {
    /// The book to make. If it exists it is added to, so a run that was stopped goes on
    file: PathBuf,
    /// Add every position that is at most this many moves from the start
    #[arg(long, value_name = "N", default_value_t = 4, value_parser = value_parser!(u8).range(..=10))]
    depth: u8,
    /// Start after these moves, run together, instead of from the empty board
    #[arg(long, value_name = "MOVES", value_parser = Board::from_moves)]
    moves: Option<Board>,
    /// Solve this many positions at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
    /// Let the table grow to this many MiB
    #[arg(long, value_name = "MIB", default_value_t = 4096, value_parser = value_parser!(u16).range(1..=32_768))]
    table_mib: u16,
}

type Study =
    fn(&mut Scholar, &Board, &Book, &mut Budget<'_>) -> std::result::Result<Findings, Exhausted>;

/// What the threads add to as they go through a list of positions.
struct Progress<'a> {
    book: &'a mut Book,
    waiting: std::slice::Iter<'a, Board>,
    next: Vec<Board>,
    saved: Instant,
}

impl MakeBook {
    pub fn run(self) -> Result {
        let mut book = self.read()?;
        // A file that cannot be written is better found now than after the first long search.
        self.save(&book)?;
        let solver = Solver::with_table_bytes(usize::from(self.table_mib).saturating_mul(1 << 20));
        let cores = || thread::available_parallelism().map_or(1, usize::from);
        let threads = self.threads.map_or_else(cores, usize::from);
        let mut team: Vec<_> = (0..threads).map(|_| Scholar::new(solver.teammate())).collect();

        // First what a perfect player can meet, from either side.
        let start = vec![self.moves.unwrap_or_default()];
        let (mut now, mut then) = (start.clone(), Scholar::successors(&start));
        while !now.is_empty() || !then.is_empty() {
            let next = self.study(&mut team, &mut book, &now, Scholar::prepare)?;
            now = mem::replace(&mut then, next);
        }
        // Then everything near the start, deepest first, so that the rest only needs looking up.
        let layers = std::iter::successors(Some(start), |layer| Some(Scholar::successors(layer)));
        let layers: Vec<_> = layers.take(usize::from(self.depth) + 1).collect();
        for layer in layers.iter().rev() {
            self.study(&mut team, &mut book, layer, Scholar::score)?;
        }
        Ok(writeln!(io::stdout(), "{} positions", book.entries().len())?)
    }

    /// Adds to `book` what `study` finds in `boards`, and returns the positions to study next.
    fn study(
        &self,
        team: &mut [Scholar],
        book: &mut Book,
        boards: &[Board],
        study: Study,
    ) -> Result<Vec<Board>> {
        let Some(first) = boards.first() else { return Ok(Vec::new()) };
        let style = ProgressStyle::with_template("{msg} {wide_bar} {pos}/{len} {elapsed}");
        let bar = ProgressBar::new(boards.len() as u64)
            .with_style(style.expect("the template is valid"))
            .with_message(format!("{} discs", first.discs()));
        bar.enable_steady_tick(Duration::from_secs(1));

        // Threads read the book as it was, so that what they find does not depend on their timing.
        let known = book.clone();
        let progress =
            Progress { book, waiting: boards.iter(), next: Vec::new(), saved: Instant::now() };
        let progress = Mutex::new(progress);
        let lock = || progress.lock().expect("no thread panics");
        let results = on_each(team, |scholar| -> Result {
            for board in std::iter::from_fn(|| lock().waiting.next()) {
                let findings = study(scholar, board, &known, &mut Budget::unlimited());
                let findings = findings.expect("the budget has no limit");
                let mut progress = lock();
                findings
                    .entries
                    .iter()
                    .for_each(|(board, score)| progress.book.insert(board, *score));
                progress.next.extend(findings.next);
                if progress.saved.elapsed() >= SAVE_INTERVAL {
                    self.save(progress.book)?;
                    progress.saved = Instant::now();
                }
                bar.inc(1);
            }
            Ok(())
        });
        bar.finish_and_clear();
        results.into_iter().collect::<Result>()?;
        let progress = progress.into_inner().expect("no thread panics");
        self.save(progress.book)?;
        Ok(Scholar::distinct(progress.next))
    }

    fn read(&self) -> Result<Book> {
        let refuse = |cause: &dyn std::fmt::Display| {
            Failure::Usage(format!(
                "cannot add to {}: {cause}; name a new file",
                self.file.display()
            ))
        };
        let mut bytes = Vec::new();
        match File::open(&self.file).and_then(|file| file.take(MOST_BYTES).read_to_end(&mut bytes))
        {
            Ok(0) => Ok(Book::default()),
            Ok(_) => Book::from_bytes(&bytes).map_err(|error| refuse(&error)),
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(Book::default()),
            Err(error) => Err(refuse(&error)),
        }
    }

    fn save(&self, book: &Book) -> Result {
        write_atomic(&self.file, &book.to_bytes()).map_err(|error| {
            Failure::Other(format!("cannot write {}: {error}", self.file.display()))
        })
    }
}
