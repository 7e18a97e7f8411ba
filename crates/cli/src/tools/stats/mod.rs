//! `boardgames stats`.

mod table;

use std::io::{self, Write};

use boardgames_core::Verdict;
use boardgames_core::knowledge::Merit;
use boardgames_host::settings::Settings;
use boardgames_host::{Machine, Scores};
use boardgames_session::Language;
use boardgames_session::results::trend::{self, Trend};
use boardgames_session::results::{Curve, Pairing, Solo, Summary};
use boardgames_tui::Abilities;
use clap::Args;
use serde_json::{Value, json};

use crate::failure::{Failure, Result};

#[derive(Args)]
pub struct Stats {
    /// Print one JSON object on one line
    #[arg(long)]
    json: bool,
}

impl Stats {
    pub fn run(self, machine: &Machine) -> Result {
        let scores = Scores::new(&machine.home);
        let summary =
            scores.summary(&machine.catalogue, Language::English).map_err(Failure::usage)?;
        if let [first, ..] = summary.damaged_lines[..] {
            let (path, count) = (scores.path().display(), summary.damaged_lines.len());
            let warning = format!("{path}, line {first}: not a game; lines left out: {count}");
            writeln!(io::stderr(), "warning: {warning}")?;
        }
        let mut out = io::BufWriter::new(io::stdout().lock());
        if self.json {
            writeln!(out, "{}", to_json(&summary))?;
        } else {
            let charset = machine.locale.charset;
            let ascii = Abilities::detect(charset).is_ascii()
                || Settings::load(machine).is_ok_and(|set| set.ascii);
            let mut text = Vec::new();
            table::write(&mut text, &summary, if ascii { &trend::ASCII } else { &trend::BLOCKS })?;
            write!(out, "{}", charset.sendable(&String::from_utf8_lossy(&text)))?;
        }
        Ok(out.flush()?)
    }
}

fn to_json(summary: &Summary) -> Value {
    let solo = |solo: &Solo| {
        json!({
            "game": solo.game.name(),
            "mode": solo.mode,
            "player": solo.player,
            "computer": solo.is_computer,
            "assisted": solo.assisted,
            "games": solo.games,
            "won": solo.won,
            "unit": solo.best().map(Merit::unit),
            "best": solo.best().map(Merit::value),
            "mean": solo.mean(),
            "trend": Trend::of_solo(solo).means,
        })
    };
    let pairing = |pairing: &Pairing| {
        json!({
            "game": pairing.game.name(),
            "mode": pairing.mode,
            "player": pairing.player,
            "opponent": pairing.opponent,
            "assisted": pairing.assisted,
            "games": pairing.verdicts.len(),
            "wins": pairing.count(Verdict::Win),
            "draws": pairing.count(Verdict::Draw),
            "losses": pairing.count(Verdict::Loss),
            "trend": Trend::of_pairing(pairing).means,
        })
    };
    let rating = |curve: &Curve| {
        json!({
            "game": curve.game.name(),
            "player": curve.player,
            "games": curve.rating.games,
            "rating": curve.rating.rounded(),
            "deviation": curve.rating.deviation.round() as i32,
            "level": curve.level.number(),
            "curve": Value::from_iter(curve.values.iter().map(|value| value.round() as i32)),
        })
    };
    json!({
        "games": summary.games(),
        "solo": Value::from_iter(summary.solo.iter().map(solo)),
        "pairings": Value::from_iter(summary.pairings.iter().map(pairing)),
        "ratings": Value::from_iter(summary.ratings.iter().map(rating)),
    })
}
