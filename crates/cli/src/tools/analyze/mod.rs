//! `boardgames analyze`.

pub(super) mod battleships;

use std::io::{self, Write};
use std::time::Duration;

use boardgames_core::{
    AgentError, Analysis, GameId, Listed, MoveValue, Status, Value, Verdict, with_game,
};
use boardgames_host::effort::Effort;
use boardgames_host::players;
use boardgames_host::presented::{Labels, Presented};
use clap::Args;
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;
use serde_json::json;

use crate::effort_args::EffortArgs;
use crate::failure::{Failure, Result};
use crate::position::PositionArgs;

/// An analyst that stops once every move is proven is worth waiting for.
const SOLVER_EFFORT: Effort = Effort::MoveMs(60_000);

#[derive(Args)]
pub struct Analyze {
    /// Print one JSON object on one line
    #[arg(long)]
    json: bool,
    /// For battleships: the results so far, in order, such as "E5:miss F6:hit F7:sunk:destroyer"
    #[arg(long, value_name = "SHOTS", conflicts_with = "moves")]
    shots: Option<String>,
    #[command(flatten)]
    effort: EffortArgs,
    #[command(flatten)]
    position: PositionArgs,
}

impl Analyze {
    pub fn run(self) -> Result {
        let PositionArgs { game, moves, rules, .. } = &self.position;
        match (game, self.shots.as_deref()) {
            (GameId::Battleships, shots) if moves.is_empty() => {
                let view = battleships::view_after(rules, shots.unwrap_or_default())?;
                battleships::analyze(&view, self.effort(), self.json)
            }
            (_, Some(_)) => Err(Failure::usage("--shots is for battleships: use --moves")),
            _ => with_game!(*game, G => self.analyze::<G>()),
        }
    }

    fn effort(&self) -> Effort {
        let solved = with_game!(self.position.game, G => G::PROVABLE);
        self.effort.given().unwrap_or(if solved { SOLVER_EFFORT } else { Effort::Usual })
    }

    fn analyze<G: Presented>(&self) -> Result {
        let referee = self.position.play::<G>()?;
        let mut analyst = players::analyst::<G>(referee.config()).ok_or_else(no_analyst::<G>)?;
        let Status::ToMove(seat) = referee.status() else {
            return Err(Failure::usage("the game is over, so there is no move to analyze"));
        };

        let spinner = spinner();
        let mut budget = self.effort().budget(|| false);
        let analysis = analyst.analyze(&referee.game().view(seat), &mut budget);
        spinner.finish_and_clear();
        let analysis = analysis.map_err(|error| match error {
            AgentError::Stopped => Failure::usage("that is too little: raise --nodes or --move-ms"),
            _ => Failure::Other(error.to_string()),
        })?;

        let mut out = io::stdout().lock();
        if self.json {
            let moves: Vec<_> = analysis.moves.iter().map(Entry::from).collect();
            let best = analysis.best.to_string();
            writeln!(out, "{}", json!({ "best": best, "moves": moves, "nodes": budget.spent() }))?;
        } else {
            write_table::<G>(&mut out, &analysis, self.position.columns.labels())?;
        }
        Ok(())
    }
}

fn no_analyst<G: Listed>() -> Failure {
    let judged = GameId::ALL.iter().filter(|&&id| with_game!(id, H => H::analyst().is_some()));
    let names: Vec<_> = judged.map(|id| id.name()).collect();
    Failure::usage(format!("{} has no analyst: analyze takes {}", G::NAME, names.join(", ")))
}

/// Shows on stderr, if that is a terminal, that the search goes on.
fn spinner() -> ProgressBar {
    let style = ProgressStyle::with_template("{spinner} searching for {elapsed}");
    let spinner = ProgressBar::new_spinner().with_style(style.expect("the template is valid"));
    spinner.enable_steady_tick(Duration::from_millis(200));
    spinner
}

/// A move with its value, as JSON.
pub fn value_fields<A: ToString>(valued: &MoveValue<A>) -> serde_json::Value {
    json!(Entry::from(valued))
}

/// A move in JSON.
#[derive(Default, Serialize)]
struct Entry {
    r#move: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    result: Option<Verdict>,
    #[serde(skip_serializing_if = "Option::is_none")]
    plies: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    score: Option<i32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    estimate: Option<i32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    chance: Option<f64>,
}

impl<A: ToString> From<&MoveValue<A>> for Entry {
    fn from(valued: &MoveValue<A>) -> Self {
        let bare =
            Self { r#move: valued.action.to_string(), score: valued.score, ..Self::default() };
        match valued.value {
            Value::Proven { verdict, plies } => Self { result: Some(verdict), plies, ..bare },
            Value::Estimate(estimate) => Self { estimate: Some(estimate), ..bare },
            Value::Chance(chance) => Self { chance: Some(chance), ..bare },
            _ => bare,
        }
    }
}

fn write_table<G: Presented>(
    out: &mut impl Write,
    analysis: &Analysis<G::Action>,
    labels: Labels,
) -> Result {
    let widths = analysis.moves.iter().map(|valued| G::label(valued.action, labels).len());
    let width = widths.fold("move".len(), usize::max);
    writeln!(out, "  {:width$}  value for the side to move", "move")?;
    for valued in &analysis.moves {
        let mark = if valued.action == analysis.best { '*' } else { ' ' };
        let score = valued.score.map(|score| format!(" (score {score})")).unwrap_or_default();
        let (action, value) = (G::label(valued.action, labels), in_words(valued.value));
        writeln!(out, "{mark} {action:width$}  {value}{score}")?;
    }
    Ok(writeln!(out, "best: {}", G::label(analysis.best, labels))?)
}

fn in_words(value: Value) -> String {
    match value {
        Value::Proven { verdict, plies: None }
        | Value::Proven { verdict: verdict @ Verdict::Draw, .. } => verdict.to_string(),
        Value::Proven { verdict, plies: Some(1) } => format!("{verdict} at once"),
        Value::Proven { verdict, plies: Some(plies) } => format!("{verdict} in {plies} plies"),
        Value::Estimate(estimate) => format!("{estimate:+}, estimated"),
        Value::Chance(chance) => format!("{:.1}%", 100.0 * chance),
        _ => "unknown".to_owned(),
    }
}
