//! `boardgames replay` and `boardgames review`.

use std::io::{self, Write};
use std::path::PathBuf;

use boardgames_core::coach::Judgement;
use boardgames_host::{Profile, Start, records};
use boardgames_session::review::{Tour, reason};
use boardgames_session::{Labels, PlayedGame};
use clap::Args;
use serde_json::{Value, json};

use super::analyze::value_fields;
use crate::effort_args::EffortArgs;
use crate::failure::{Failure, Result};
use crate::line_mode::review;
use crate::look::{Frontends, LookArgs};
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
    /// Print the report with the computer's mistakes as well as the person's
    #[arg(long)]
    both_sides: bool,
    #[command(flatten)]
    replay: Replay,
}

impl Replay {
    pub fn run(self, frontends: &Frontends) -> Result {
        let profile = frontends.profile(&self.look);
        let played = self.played(&profile)?;
        if !self.json {
            return frontends.open(Start::Replay(Box::new(played), false), profile);
        }
        Ok(writeln!(io::stdout(), "{}", Value::Object(describe(&played.game)))?)
    }

    fn played(&self, profile: &Profile) -> Result<PlayedGame> {
        match &self.file {
            Some(file) => records::open(file, &profile.machine.catalogue).map_err(Failure::usage),
            None => profile
                .last_finished(None)
                .map_err(|reason| Failure::Usage(format!("{reason} Name a record."))),
        }
    }
}

impl Review {
    pub fn run(self, frontends: &Frontends) -> Result {
        let profile = frontends.profile(&self.replay.look);
        let (played, effort) = (self.replay.played(&profile)?, self.effort.given());
        if profile.is_live && !self.replay.json && effort.is_none() && !self.both_sides {
            return frontends.open(Start::Replay(Box::new(played), true), profile);
        }
        let findings = review(&played, effort, &profile);
        let text = if self.replay.json {
            let moves: Vec<_> = findings.judgements().iter().map(|j| entry(j, &played)).collect();
            let mistakes: Vec<_> = findings.mistakes().map(|j| entry(j, &played)).collect();
            json!({ "game": played.entry.name(), "moves": moves, "mistakes": mistakes }).to_string()
        } else {
            let mut tour = Tour::new(played, profile.labels(false));
            tour.shows_both = self.both_sides;
            tour.report(&findings)
        };
        Ok(writeln!(io::stdout(), "{text}")?)
    }
}

fn entry(judgement: &Judgement, played: &PlayedGame) -> Value {
    let analysis = &judgement.analysis;
    let value =
        |action: &str| analysis.moves.iter().find(|entry| entry.action == action).map(value_fields);
    json!({
        "number": judgement.index + 1,
        "seat": judgement.seat.index(),
        "move": judgement.action,
        "best": analysis.best,
        "value": value(&judgement.action),
        "best_value": value(&analysis.best),
        "proven": judgement.is_proven(),
        "mistake": judgement.mistake.is_some(),
        "reason": reason(judgement, played, Labels::NOTATION),
        "standing": (f64::from(judgement.standing) * 100.0).round() / 100.0,
    })
}
