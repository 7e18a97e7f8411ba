//! `boardgames train connect4`: makes the opening book.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::PathBuf;
use std::sync::Mutex;
use std::thread;
use std::time::{Duration, Instant};

use boardgames_core::Budget;
use boardgames_core::games::connect4::{Board, Book, BookBuilder, Solver};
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
    /// Add every position that has at most this many discs more than the start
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

/// What the threads share as they go through a layer of positions.
struct Progress<'a> {
    book: &'a mut Book,
    waiting: std::vec::IntoIter<Board>,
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
        let builder = |_| BookBuilder::new(solver.teammate());
        let mut builders: Vec<_> = (0..threads).map(builder).collect();

        // The deepest layer comes first, so that the others only need looking up.
        for added in (0..=self.depth).rev() {
            let mut layer = BookBuilder::layer(&self.moves.unwrap_or_default(), added.into());
            layer.retain(|board| book.score(board).is_none());
            self.add(layer, &mut builders, &mut book)?;
        }
        Ok(writeln!(io::stdout(), "{} positions", book.entries().len())?)
    }

    /// Solves `layer` into `book`, and saves it as it goes.
    fn add(&self, layer: Vec<Board>, builders: &mut [BookBuilder], book: &mut Book) -> Result {
        let Some(first) = layer.first() else { return Ok(()) };
        let style = ProgressStyle::with_template("{msg} {wide_bar} {pos}/{len} {elapsed}");
        let bar = ProgressBar::new(layer.len() as u64)
            .with_style(style.expect("the template is valid"))
            .with_message(format!("{} discs", first.discs()));
        bar.enable_steady_tick(Duration::from_secs(1));

        // Threads read the book as it was, so that they need no lock while they search.
        let known = book.clone();
        let progress =
            Mutex::new(Progress { book, waiting: layer.into_iter(), saved: Instant::now() });
        let lock = || progress.lock().expect("no thread panics");
        let results = on_each(builders, |builder| -> Result {
            for board in std::iter::from_fn(|| lock().waiting.next()) {
                let score = builder.score(&board, &known, &mut Budget::unlimited());
                let mut progress = lock();
                progress.book.insert(&board, score.expect("the budget has no limit"));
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
        self.save(lock().book)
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
