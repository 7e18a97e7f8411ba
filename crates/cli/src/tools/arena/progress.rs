//! A run's progress, on stderr.

use std::io::{self, Write};
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use boardgames_bench::any::Finished;
use indicatif::{ProgressBar, ProgressStyle};

/// The seconds between two lines of a log.
const LOG_EVERY: u64 = 10;

/// A bar on a terminal. Elsewhere only a sequential test is shown, as lines for a log.
pub struct Progress {
    bar: ProgressBar,
    periods_logged: AtomicU64,
}

impl Progress {
    pub fn new(games: u64) -> Self {
        let template = "{wide_bar} {msg}{pos}/{len} games, {elapsed}, {eta} left";
        let style = ProgressStyle::with_template(template).expect("the template is valid");
        let bar = ProgressBar::new(games).with_style(style);
        bar.enable_steady_tick(Duration::from_millis(500));
        Self { bar, periods_logged: AtomicU64::new(0) }
    }

    pub fn count<G, M>(&self, played: &Finished<G, M>) {
        self.bar.inc(1);
        let Some(sprt) = played.sprt.filter(|_| played.number.is_multiple_of(2)) else { return };
        self.bar.set_message(format!("{sprt}, "));
        let period = self.bar.elapsed().as_secs() / LOG_EVERY;
        if self.bar.is_hidden() && self.periods_logged.swap(period, Ordering::Relaxed) < period {
            let _ = writeln!(io::stderr(), "{} games: {sprt}", played.number);
        }
    }

    pub fn finish(&self) {
        self.bar.finish_and_clear();
    }
}
