//! A report as tables and histograms for a person.

use std::fmt::{self, Display, Formatter};

use boardgames_host::printable::{clean, fit, pad};
use unicode_width::UnicodeWidthStr;

use crate::{Estimate, Histogram, Report, Results, Standing};

const NAME_COLUMNS: usize = 24;
const MOST_BINS: u64 = 12;
const BAR_COLUMNS: u64 = 40;

type Row = Vec<String>;

impl Display for Report {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.write_title(f)?;
        if self.plan.solo {
            self.write_solo(f)?;
        } else {
            self.write_duels(f)?;
        }
        self.players.iter().try_for_each(|player| write_notes(f, player))
    }
}

impl Report {
    fn write_title(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let plan = &self.plan;
        let each = match (plan.matches().len(), plan.solo) {
            (1, _) => "",
            (_, true) => " a player",
            (_, false) => " a match",
        };
        write!(f, "{}: {}", clean(&plan.game), self.games())?;
        if self.games() < plan.games {
            write!(f, " of {}", plan.games)?;
        }
        let noun = if plan.games == 1 { "game" } else { "games" };
        write!(f, " {noun}{each}, seed {}, {}", plan.seed, plan.effort)?;
        if plan.opening > 0 {
            write!(f, ", openings of {}", plan.opening)?;
        }
        writeln!(f)
    }

    fn write_duels(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let heads = ["player", "wins", "draws", "losses", "points", "Elo (95%)", "moves"];
        let rows = self.players.iter().enumerate().map(|(place, player)| {
            let moves = player.moves.mean().map_or_else(dash, |mean| format!("{:.1}", mean.value));
            let results = results(name(player), player.results);
            [results, points(self.points(place)), vec![moves], times(player)].concat()
        });
        write_table(f, &[&heads[..], &TIME_HEADS].concat(), rows)?;
        if self.pairings.len() > 1 {
            let rows = self.pairings.iter().map(|pairing| {
                let [one, other] = pairing.players.map(|place| name(&self.players[place]));
                [results(format!("{one} v {other}"), pairing.results), points(pairing.points())]
                    .concat()
            });
            write_table(f, &[&["match"], &heads[1..6]].concat(), rows)?;
        }
        Ok(())
    }

    fn write_solo(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let scored = self.players.iter().any(|player| player.scores.games() > 0);
        let what = if scored { "score" } else { "moves" };
        let mut heads = vec!["player", "wins", "draws", "losses"];
        heads.extend(if scored { &["score (95%)", "moves"][..] } else { &["moves (95%)"] });
        heads.extend(TIME_HEADS);
        let rows = self.players.iter().map(|player| {
            let mut row = results(name(player), player.results);
            if scored {
                row.push(with_margin(player.scores.mean()));
                row.push(
                    player.moves.mean().map_or_else(dash, |mean| format!("{:.1}", mean.value)),
                );
            } else {
                row.push(with_margin(player.moves.mean()));
            }
            [row, times(player)].concat()
        });
        write_table(f, &heads, rows)?;
        self.write_measures(f)?;

        let histograms: Vec<_> =
            self.players.iter().map(|it| if scored { &it.scores } else { &it.moves }).collect();
        for (player, histogram) in self.players.iter().zip(histograms) {
            write_histogram(f, &format!("{what} of {}", name(player)), histogram)?;
        }
        Ok(())
    }

    /// A row for each measure, and a column for each player.
    fn write_measures(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Some(any) = self.players.iter().find(|player| !player.measures.is_empty()) else {
            return Ok(());
        };
        let names: Vec<_> = self.players.iter().map(name).collect();
        let heads: Vec<_> =
            ["mean (95%)"].into_iter().chain(names.iter().map(|it| &**it)).collect();
        let rows = any.measures.iter().map(|measure| {
            let cells = self.players.iter().map(|player| {
                let own = player.measures.iter().find(|own| own.name == measure.name);
                match own.and_then(|own| own.mean()).map(|mean| mean.map(|share| 100.0 * share)) {
                    Some(Estimate { value, low, high }) if measure.is_share => {
                        format!("{value:.1}% ({low:.1}, {high:.1})")
                    }
                    _ => with_margin(own.and_then(|own| own.mean())),
                }
            });
            [clean(&measure.name)].into_iter().chain(cells).collect()
        });
        write_table(f, &heads, rows)
    }
}

const TIME_HEADS: [&str; 2] = ["ms/move", "max ms"];

fn times(player: &Standing) -> Row {
    let millis = |ms: f64| match ms {
        ..0.1 => format!("{ms:.4}"),
        ..10.0 => format!("{ms:.2}"),
        _ => format!("{ms:.0}"),
    };
    vec![millis(player.mean_move_ms()), millis(player.max_move_ms)]
}

fn name(player: &Standing) -> String {
    fit(&player.name, NAME_COLUMNS)
}

fn dash() -> String {
    "-".to_owned()
}

fn results(label: String, results: Results) -> Row {
    let counts = [results.wins, results.draws, results.losses].map(|count| count.to_string());
    [label].into_iter().chain(counts).collect()
}

fn points(points: Option<Estimate>) -> Row {
    let Some(points) = points else { return vec![dash(), dash()] };
    let Estimate { value, low, high } = points.elo();
    vec![format!("{:.1}%", 100.0 * points.value), format!("{value:+.0} ({low:+.0}, {high:+.0})")]
}

fn with_margin(mean: Option<Estimate>) -> String {
    let Some(Estimate { value, high, .. }) = mean else { return dash() };
    let decimals = if value < 1000.0 { 2 } else { 0 };
    match high - value {
        f64::INFINITY => format!("{value:.decimals$}"),
        margin => format!("{value:.decimals$} ± {margin:.decimals$}"),
    }
}

/// Writes a blank line and a table whose first column is set to the left and the rest to the right.
fn write_table(
    f: &mut Formatter<'_>,
    heads: &[&str],
    rows: impl Iterator<Item = Row>,
) -> fmt::Result {
    let heads: Row = heads.iter().map(|&head| head.to_owned()).collect();
    let rows: Vec<_> = [heads].into_iter().chain(rows).collect();
    let width = |column: usize| rows.iter().map(|row| row[column].width()).max().unwrap_or(0);
    let widths: Vec<_> = (0..rows[0].len()).map(width).collect();
    writeln!(f)?;
    for row in &rows {
        f.write_str(&pad(&row[0], widths[0]))?;
        for (cell, width) in row.iter().zip(&widths).skip(1) {
            write!(f, "{:gap$}{cell}", "", gap = 2 + width - cell.width())?;
        }
        writeln!(f)?;
    }
    Ok(())
}

fn write_histogram(f: &mut Formatter<'_>, title: &str, histogram: &Histogram) -> fmt::Result {
    let (Some((least, _)), Some((most, _))) =
        (histogram.iter().next(), histogram.iter().next_back())
    else {
        return Ok(());
    };
    let step = bin_width(least, most);
    let mut bins = vec![0; (most / step - least / step + 1) as usize];
    for (value, games) in histogram.iter() {
        bins[(value / step - least / step) as usize] += games;
    }
    let label = |bin: usize| match (least / step + bin as u64) * step {
        from if step == 1 => from.to_string(),
        from => format!("{from}-{}", from.saturating_add(step - 1)),
    };
    let tallest = bins.iter().copied().fold(1, u64::max);
    let (label_width, count_width) = (label(bins.len() - 1).len(), tallest.to_string().len());
    writeln!(f, "\n{title}")?;
    for (bin, games) in bins.into_iter().enumerate() {
        let bar = "#".repeat((games * BAR_COLUMNS).div_ceil(tallest) as usize);
        let line = format!("{:>label_width$}  {games:>count_width$} {bar}", label(bin));
        writeln!(f, "{}", line.trim_end())?;
    }
    Ok(())
}

/// The least of 1, 2, 5, 10, 20 and so on that needs no more than [`MOST_BINS`] bins.
fn bin_width(least: u64, most: u64) -> u64 {
    let mut widths =
        (0..=u64::MAX.ilog10() - 1).flat_map(|power| [1, 2, 5].map(|n| n * 10_u64.pow(power)));
    widths.find(|width| most / width - least / width < MOST_BINS).unwrap_or(u64::MAX)
}

fn write_notes(f: &mut Formatter<'_>, player: &Standing) -> fmt::Result {
    if player.unfinished > 0 {
        let (name, games) = (name(player), player.unfinished);
        writeln!(
            f,
            "\n{name} reached the limit of moves in {games} of its games, counted as draws"
        )?;
    }
    if player.forfeits > 0 {
        writeln!(f, "\n{} forfeited {} of its games", name(player), player.forfeits)?;
        for forfeit in &player.first_forfeits {
            writeln!(f, "  game {}: {}", forfeit.game, clean(&forfeit.reason))?;
        }
    }
    Ok(())
}
