//! `boardgames history`.

use std::io::{self, Write};
use std::path;

use boardgames_core::knowledge::Merit;
use boardgames_host::{Machine, history};
use boardgames_session::Language;
use boardgames_session::history::{Filter, Kept};
use boardgames_session::printable::clean;
use boardgames_session::speech::pronounce;
use clap::Args;
use serde_json::{Value, json};

use crate::failure::Result;

#[derive(Args)]
pub struct History {
    game: Option<String>,
    /// Print one JSON list on one line
    #[arg(long)]
    json: bool,
    /// For a screen reader: a sentence for each game, without its file
    #[arg(long, conflicts_with = "json")]
    speech: bool,
}

impl History {
    pub fn run(self, machine: &Machine) -> Result {
        let game = self.game.map(|name| machine.catalogue.get(&name)).transpose()?;
        let (history, warnings) = history::list(machine, Language::English);
        for warning in warnings {
            writeln!(io::stderr(), "warning: {}", warning.in_words(Language::English))?;
        }
        let folder = path::absolute(machine.home.history())?;
        let file = |kept: &Kept| folder.join(&kept.file).to_string_lossy().into_owned();
        let places = history.select(&Filter::of_game(game));
        let games = places.iter().map(|&place| &history.games[place]);
        let mut out = io::BufWriter::new(io::stdout().lock());
        if self.json {
            write!(out, "[")?;
            for (index, kept) in games.enumerate() {
                write!(out, "{}{}", if index == 0 { "" } else { "," }, to_json(kept, file(kept)))?;
            }
            writeln!(out, "]")?;
        } else if places.is_empty() {
            let of_kind = game.map(|game| format!(" of {game}")).unwrap_or_default();
            writeln!(out, "The history has no game{of_kind}.")?;
        } else {
            for kept in games {
                let line = match self.speech {
                    true => pronounce(&history.describe(kept), Language::English) + ".",
                    false => format!("{}\t{}", history.describe(kept), clean(&file(kept))),
                };
                writeln!(out, "{}", machine.locale.charset.sendable(&line))?;
            }
        }
        Ok(out.flush()?)
    }
}

fn to_json(kept: &Kept, file: String) -> Value {
    json!({
        "game": kept.matchup.game.name(),
        "date": format!("{:.0}", kept.date),
        "result": kept.verdict.to_string(),
        "file": file,
        "mode": kept.matchup.mode,
        "player": kept.matchup.player,
        "opponent": kept.matchup.opponent,
        "value": kept.merit.map(Merit::value),
        "unit": kept.merit.map(Merit::unit),
        "assisted": kept.assisted,
        "ending": kept.ending,
    })
}
