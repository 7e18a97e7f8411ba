//! `boardgames replay` and `boardgames review`.

use std::io::{self, Write};
use std::path::PathBuf;

use boardgames_core::{Referee, with_game};
use boardgames_host::coach::{Judgement, Tour};
use boardgames_host::presented::{Labels, Presented};
use boardgames_host::profile::Profile;
use boardgames_host::records::Record;
use boardgames_host::texts::Language;
use boardgames_tui::Start;
use clap::Args;
use serde_json::{Value, json};

use super::analyze::value_fields;
use crate::effort_args::EffortArgs;
use crate::failure::{Failure, Result};
use crate::line_mode::{report, review};
use crate::play::LookArgs;
use crate::position::describe;

#[derive(Args)]
pub struct Replay {
    /// A record; without one, the last finished game
    file: Option<PathBuf>,
    /// Print one JSON object on one line
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    look: LookArgs,
}

#[derive(Args)]
pub struct Review {
    #[command(flatten)]
    effort: EffortArgs,
    #[command(flatten)]
    replay: Replay,
}

impl Replay {
    pub fn run(self) -> Result {
        let profile = self.look.profile();
        let record = self.record(&profile)?;
        if !self.json {
            return self.look.open(Start::Replay(Box::new(record), false), profile);
        }
        let fields = with_game!(record.game, G => describe(record.replay::<G>().map_err(Failure::usage)?.game()));
        Ok(writeln!(io::stdout(), "{}", Value::Object(fields))?)
    }

    fn record(&self, profile: &Profile) -> Result<Record> {
        match &self.file {
            Some(file) => Record::read(file).map_err(Failure::usage),
            None => profile
                .last_finished(None)
                .map_err(|reason| Failure::Usage(format!("{reason} Name a record."))),
        }
    }
}

impl Review {
    pub fn run(self) -> Result {
        let profile = self.replay.look.profile();
        let record = self.replay.record(&profile)?;
        let is_live = boardgames_tui::is_live();
        if is_live && !self.replay.json && self.effort.given().is_none() {
            return self.replay.look.open(Start::Replay(Box::new(record), true), profile);
        }
        with_game!(record.game, G => self.print(record.replay::<G>().map_err(Failure::usage)?, record, &profile))
    }

    fn print<G: Presented>(
        &self,
        referee: Referee<G>,
        record: Record,
        profile: &Profile,
    ) -> Result {
        let review = review(&referee, self.effort.given());
        let text = if self.replay.json {
            Language::English.choose();
            let moves: Vec<_> = review.judgements().iter().map(entry).collect();
            let mistakes: Vec<_> = review.mistakes().map(entry).collect();
            json!({ "game": G::NAME, "moves": moves, "mistakes": mistakes }).to_string()
        } else {
            let labels = profile.labels(record.details.o_starts);
            report(&mut Tour::new(referee, record.details, labels), &review)
        };
        Ok(writeln!(io::stdout(), "{text}")?)
    }
}

fn entry<G: Presented>(judgement: &Judgement<G>) -> Value {
    let (decision, analysis) = (&judgement.decision, &judgement.advice.analysis);
    let value =
        |action| analysis.moves.iter().find(|valued| valued.action == action).map(value_fields);
    json!({
        "number": decision.index + 1,
        "seat": decision.seat.index(),
        "move": decision.played.to_string(),
        "best": analysis.best.to_string(),
        "value": value(decision.played),
        "best_value": value(analysis.best),
        "proven": judgement.is_proven(),
        "mistake": judgement.mistake.is_some(),
        "reason": judgement.reason_in_words(Labels::NOTATION),
        "standing": (f64::from(judgement.standing) * 100.0).round() / 100.0,
    })
}
