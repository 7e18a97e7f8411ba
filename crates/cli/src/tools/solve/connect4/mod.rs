//! `boardgames solve connect4`.

mod team;

use std::sync::mpsc;
use std::{iter, thread};

use boardgames_core::games::connect4::Book;
use boardgames_core::games::connect4::sized::{Board, Solver};
use boardgames_host::lines::Line;
use boardgames_session::printable::clean;
use clap::{Args, value_parser};

use self::team::{Question, Team, Work};
use super::input::{Answers, Input};
use crate::failure::Result;
use crate::position::{ColumnArgs, empty_board};

/// The most lines that threads share out among themselves before any is printed.
const BATCH_LINES: usize = 128;

#[derive(Args)]
pub struct SolveConnect4 {
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    columns: ColumnArgs,
    /// The columns and rows, from 4x4 to 9x8
    #[arg(long = "size", value_name = "WxH", default_value = "7x6", value_parser = empty_board)]
    empty: Board,
    /// Print only 1, 0 or -1: a win, draw or loss for the side to move
    #[arg(long)]
    weak: bool,
    /// Search even the positions that the opening book holds
    #[arg(long)]
    no_book: bool,
    /// Share easy positions among this many threads, and put them all on each hard one
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u16).range(1..=256))]
    threads: u16,
    /// Let the table grow to this many MiB
    #[arg(long, value_name = "MIB", value_parser = value_parser!(u16).range(1..=32_768))]
    table_mib: Option<u16>,
    /// Clear the table, untimed, before each position
    #[arg(long)]
    fresh: bool,
    /// Add the nodes and the microseconds that each position took
    #[arg(long)]
    stats: bool,
}

impl SolveConnect4 {
    pub fn run(self) -> Result {
        let bytes = |mib: u16| usize::from(mib).saturating_mul(1 << 20);
        let solver = match self.table_mib {
            Some(mib) => Solver::with_table_bytes(self.empty.size(), bytes(mib)),
            None => Solver::new(self.empty.size()),
        };
        let book = if self.no_book { Book::default() } else { Book::built_in() };
        let mut team = Team::new(solver, self.threads.into(), Question { book, weak: self.weak });
        if self.threads > 1 && !self.fresh {
            return self.answer_in_batches(&mut team);
        }
        self.input.answer_each(|line| {
            let (moves, board) = self.read(line)?;
            if self.fresh {
                team.clear();
            }
            Ok(self.answer(moves, team.solve(&board)))
        })
    }

    /// Takes whatever lines have arrived, so that no answer waits for more input.
    fn answer_in_batches(&self, team: &mut Team) -> Result {
        let (sender, arrivals) = mpsc::sync_channel(BATCH_LINES);
        let mut lines = self.input.lines()?;
        thread::spawn(move || lines.try_for_each(|line| sender.send(line)));

        let mut answers = Answers::default();
        while let Ok(first) = arrivals.recv() {
            let batch: Vec<Result<Line>> =
                iter::once(first).chain(arrivals.try_iter()).take(BATCH_LINES).collect();
            let positions = batch.iter().flatten().flat_map(|line| self.read(&line.text));
            let boards: Vec<_> = positions.map(|(_, board)| board).collect();
            let mut tried = team.try_each(&boards).into_iter();
            for line in batch {
                let line = line?;
                let answer = self.read(&line.text).map(|(moves, board)| {
                    let work = tried.next().expect("each position was tried");
                    self.answer(moves, team.finish(&board, work))
                });
                answers.print(line.number, answer)?;
            }
        }
        answers.finish()
    }

    /// The position of a line as it was written, and its board.
    fn read<'a>(&self, line: &'a str) -> Result<(&'a str, Board)> {
        Ok(self.empty.read_line(line, self.columns.read_options())?)
    }

    fn answer(&self, moves: &str, (score, work): (i32, Work)) -> String {
        let moves = clean(moves);
        if self.stats {
            format!("{moves} {score} {} {}", work.nodes, (work.time.as_nanos() + 500) / 1000)
        } else {
            format!("{moves} {score}")
        }
    }
}
