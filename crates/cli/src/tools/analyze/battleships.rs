//! `boardgames analyze battleships`: the fleets that fit some shots, as counts or as a heatmap.

use std::io::{self, Write};

use boardgames_bench::Effort;
use boardgames_core::GameId;
use boardgames_core::games::battleships::{Battleships, Cell, Census, Report, Shot, View};
use boardgames_core::runtime::GameKind;
use crossterm::style::{Color, Stylize};
use serde::Serialize;

use super::value::Valued;
use crate::failure::{Failure, Result};
use crate::rule_args::RuleArgs;

/// Backgrounds from cold to hot, as numbers of the 256-colour palette. They grow lighter too.
const HEAT: [u8; 10] = [17, 54, 90, 126, 162, 167, 208, 214, 220, 227];
const LEGEND: &str = "Chance of a ship in %.  * best shot  . no ship  o miss  x hit  # sank a ship";

/// The view of someone who has been told the results in `shots`.
pub fn view_after(rules: &RuleArgs, shots: &str) -> Result<View> {
    let game = GameKind::from(GameId::Battleships).start(&rules.0, 0)?;
    let rules = game.downcast::<Battleships>().expect("it is of that kind").rules();
    let start = View::from_shots(rules, &[]).map_err(Failure::usage)?;
    let shots = start.read_shots(shots, &mut Vec::new())?;
    View::from_shots(rules, &shots).map_err(Failure::usage)
}

/// What `--json` prints. A count may be too large for a `serde_json::Value`.
#[derive(Serialize)]
struct Counted {
    best: Option<Cell>,
    likeliest: Option<Cell>,
    layouts: u128,
    exact: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    samples: Option<u32>,
    counts: Vec<Vec<u128>>,
    moves: Vec<Valued>,
    /// Only the best shot: what comes next depends on its result.
    line: Vec<Cell>,
}

pub fn analyze(view: &View, effort: Effort, json: bool, coloured: bool) -> Result {
    let census = view.census(&mut effort.budget(|| false)).ok_or_else(|| match effort {
        Effort::Usual => Failure::Other("too few fleets fit this crowded grid to sample".into()),
        _ => Failure::usage("that is too little: raise --nodes or --move-ms"),
    })?;
    let best = view.best_shot(&mut effort.budget(|| false));
    let mut out = io::stdout().lock();
    if !json {
        write_heatmap(&mut out, view, &census, best.as_slice(), coloured)?;
        let Some((best, likeliest)) = best.zip(census.likeliest()) else {
            return Ok(writeln!(out, "The whole fleet has sunk.")?);
        };
        writeln!(out, "likeliest: {likeliest} ({})", percent(&census, likeliest))?;
        let is_likeliest =
            census.counts()[best.coordinates()] == census.counts()[likeliest.coordinates()];
        let why = if is_likeliest { "" } else { ", which does more for the search to come" };
        return Ok(writeln!(out, "best: {best} ({}){why}", percent(&census, best))?);
    }
    let chances = census.chances();
    let entry = |cell: Cell| Valued {
        r#move: cell.to_string(),
        chance: Some(chances[cell.coordinates()]),
        ..Valued::default()
    };
    let counted = Counted {
        best,
        likeliest: census.likeliest(),
        layouts: census.layouts(),
        exact: census.is_exact(),
        samples: census.samples(),
        counts: census.counts().rows().into_iter().map(|row| row.to_vec()).collect(),
        moves: view.targets().map(entry).collect(),
        line: best.into_iter().collect(),
    };
    serde_json::to_writer(&mut out, &counted).map_err(io::Error::from)?;
    Ok(writeln!(out)?)
}

/// The chance that a shot at `cell` hits, in words.
pub fn percent(census: &Census, cell: Cell) -> String {
    let about = if census.is_exact() { "" } else { "about " };
    format!("{about}{:.1}%", 100.0 * census.chances()[cell.coordinates()])
}

/// Prints the grid with each cell's chance, in colour if asked, and the number of fleets.
pub fn write_heatmap(
    out: &mut impl Write,
    view: &View,
    census: &Census,
    marked: &[Cell],
    coloured: bool,
) -> io::Result<()> {
    let (rules, chances) = (view.rules(), census.chances());
    let hottest = census.likeliest().map_or(1.0, |cell| chances[cell.coordinates()]);
    let width = rules.size().width();
    let numbers: String = (1..=width).map(|column| format!("{column:>4}")).collect();
    writeln!(out, "{numbers:>0$}", 1 + 4 * width)?;
    for (row, letter) in rules.cells().collect::<Vec<_>>().chunks(width).zip('A'..) {
        let mut line = format!("{letter} ");
        for &cell in row {
            let chance = chances[cell.coordinates()];
            let shot = view.shots().iter().find(|shot| shot.cell == cell);
            let mark = if marked.contains(&cell) { '*' } else { ' ' };
            let text = format!("{:>3}{mark}", label(shot, chance));
            let is_warm = coloured && shot.is_none() && chance > 0.0;
            line += &if is_warm { paint(&text, chance / hottest) } else { text };
        }
        writeln!(out, "{}", line.trim_end())?;
    }
    writeln!(out, "{LEGEND}")?;
    match (census.samples(), census.layouts()) {
        (None, 1) => writeln!(out, "Exactly 1 fleet fits."),
        (None, layouts) => writeln!(out, "Exactly {} fleets fit.", grouped(layouts)),
        (Some(samples), layouts) => {
            let (layouts, samples) = (layouts as f64, grouped(samples.into()));
            writeln!(
                out,
                "About {layouts:.1e} fleets fit: too many to count, so {samples} were sampled."
            )
        }
    }
}

fn label(shot: Option<&Shot>, chance: f64) -> String {
    match shot.map(|shot| shot.report) {
        Some(Report::Miss) => "o".into(),
        Some(Report::Hit) => "x".into(),
        Some(Report::Sunk(_)) => "#".into(),
        None if chance == 0.0 => ".".into(),
        None if chance == 1.0 => "100".into(),
        None if chance < 0.01 => "<1".into(),
        None => format!("{:.0}", (100.0 * chance).min(99.0)),
    }
}

/// `text` on the colour of a `warmth` from 0 to 1.
fn paint(text: &str, warmth: f64) -> String {
    const WHITE: u8 = 231;
    const BLACK: u8 = 16;
    let level = ((warmth * HEAT.len() as f64) as usize).min(HEAT.len() - 1);
    let ink = if level < HEAT.len() / 2 { WHITE } else { BLACK };
    text.with(Color::AnsiValue(ink)).on(Color::AnsiValue(HEAT[level])).to_string()
}

/// `number` with commas between its thousands.
fn grouped(number: u128) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}
