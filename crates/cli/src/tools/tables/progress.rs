//! Telling how a build goes.

use std::fmt::Display;
use std::io::{self, Write};
use std::time::{Duration, Instant};

use boardgames_session::printable::clean;
use indicatif::{HumanDuration, ProgressBar, ProgressStyle};

/// How often a build reports when stderr is no terminal.
const QUIET_INTERVAL: Duration = Duration::from_secs(30);

/// A bar on a terminal, and a line now and then elsewhere.
pub struct Progress {
    bar: ProgressBar,
    started: Instant,
    last_line: Instant,
}

impl Progress {
    pub fn start() -> Self {
        let style =
            ProgressStyle::with_template("{wide_bar} {msg}").expect("the template is valid");
        Self {
            bar: ProgressBar::new(1000).with_style(style),
            started: Instant::now(),
            last_line: Instant::now(),
        }
    }

    pub fn show(&mut self, stage: &dyn Display, done: f64) {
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

    pub fn finish(self) {
        self.bar.finish_and_clear();
    }
}

/// A build must not fail because nobody reads its progress.
pub fn note(text: &str) {
    let _ = writeln!(io::stderr(), "{}", clean(text));
}
