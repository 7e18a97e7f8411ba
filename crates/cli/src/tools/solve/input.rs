//! What every solver shares: a position a line comes in, and an answer a line goes out.

use std::fs::File;
use std::io::{self, BufRead, BufReader, IsTerminal, Write};
use std::path::PathBuf;

use boardgames_host::lines::{Line, Lines};
use clap::Args;

use crate::failure::{Failure, Result, complain};

#[derive(Args)]
pub struct Input {
    /// The positions, one a line; blank lines and # comments are skipped [default: stdin]
    file: Option<PathBuf>,
}

impl Input {
    /// Prints `answer` of each line as soon as the line arrives. A line that it refuses with
    /// [`Failure::Usage`] is reported and passed over; any other failure ends the run.
    pub fn answer_each(&self, mut answer: impl FnMut(&str) -> Result<String>) -> Result {
        let mut answers = Answers::default();
        for line in self.lines()? {
            let line = line?;
            answers.print(line.number, answer(&line.text))?;
        }
        answers.finish()
    }

    /// The lines that hold a position.
    pub fn lines(&self) -> Result<impl Iterator<Item = Result<Line>> + Send + use<>> {
        Ok(Lines::new(self.open()?).entries().map(|line| Ok(line?)))
    }

    fn open(&self) -> Result<Box<dyn BufRead + Send>> {
        let Some(path) = self.file.as_ref().filter(|path| path.as_os_str() != "-") else {
            if io::stdin().is_terminal() {
                writeln!(io::stderr(), "Type a position a line, and Ctrl-D to end.")?;
            }
            return Ok(Box::new(BufReader::new(io::stdin())));
        };
        let refuse = |cause: io::Error| {
            let fix = "name a file with a position a line, or pipe positions in";
            Failure::Usage(format!("cannot read {}: {cause}; {fix}", path.display()))
        };
        let mut reader = BufReader::new(File::open(path).map_err(refuse)?);
        // A folder opens like a file, and fails only when it is read.
        reader.fill_buf().map_err(refuse)?;
        Ok(Box::new(reader))
    }
}

/// Prints answers, and remembers whether any line was bad.
#[derive(Default)]
pub struct Answers {
    bad_lines: usize,
}

impl Answers {
    /// Prints the answer to the line of that `number`, or why the line is bad.
    pub fn print(&mut self, number: usize, answer: Result<String>) -> Result {
        match answer {
            Ok(answer) => writeln!(io::stdout(), "{answer}")?,
            Err(Failure::Usage(cause)) => {
                self.bad_lines += 1;
                complain(format_args!("line {number}: {cause}"));
            }
            Err(failure) => return Err(failure),
        }
        Ok(())
    }

    /// Fails if any line was bad.
    pub fn finish(self) -> Result {
        match self.bad_lines {
            0 => Ok(()),
            1 => Err(Failure::usage("1 line was not solved")),
            count => Err(Failure::Usage(format!("{count} lines were not solved"))),
        }
    }
}
