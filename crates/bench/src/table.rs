//! A report as tables and histograms for a person.

use std::fmt::{self, Display, Formatter};

use boardgames_core::printable::{clean, fit, pad};
use unicode_width::UnicodeWidthStr;

use crate::{Estimate, Histogram, Hypothesis, Measured, Report, Results, Standing};

const NAME_COLUMNS: usize = 24;
const MOST_BINS: u64 = 12;
const BAR_COLUMNS: u64 = 40;
/// Repeats that widen an interval by a tenth or more are pointed out.
const MANY_REPEATS: f64 = 1.21;

type Row = Vec<String>;

impl Display for Report {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.write_title(f)?;
        if self.plan.solo {
            self.write_solo(f)?;
        } else {
            self.write_duels(f)?;
            self.write_repeats(f)?;
            self.write_sprt(f)?;
        }
        self.named().try_for_each(|(name, player)| write_notes(f, &name, player))
    }
}

impl Report {
    /// A player's name, cut to fit, with its place in the list if another would look the same.
    fn name(&self, place: usize) -> String {
        let short = |player: &Standing| short_name(&player.name);
        let name = short(&self.players[place]);
        match self.players.iter().filter(|player| short(player) == name).count() {
            1 => name,
            _ => format!("{name} #{}", place + 1),
        }
    }

    fn named(&self) -> impl Iterator<Item = (String, &Standing)> {
        self.players.iter().enumerate().map(|(place, player)| (self.name(place), player))
    }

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
        if plan.gauntlet {
            f.write_str(", gauntlet")?;
        }
        writeln!(f)
    }

    fn write_repeats(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (distinct, compared) = (self.distinct_games, self.compared_games());
        if distinct < compared {
            let first = if compared < self.total_games() { "first " } else { "" };
            writeln!(f, "\ndistinct games: {distinct} of the {first}{compared}")?;
        }
        let factors = self.players.iter().map(Standing::repeat_factor);
        let worst =
            factors.chain(self.pairings.iter().map(|it| it.repeat_factor())).fold(1.0, f64::max);
        if worst >= MANY_REPEATS {
            let (games, worth) = (self.games(), self.games() as f64 / worst);
            let advice = if self.plan.opening == 0 { "an" } else { "a longer" };
            writeln!(
                f,
                "games repeat: {games} tell as little as {worth:.0}, and the intervals allow for it"
            )?;
            writeln!(f, "use {advice} --opening to vary them")?;
        }
        Ok(())
    }

    fn write_sprt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Some(sprt) = self.sprt() else { return Ok(()) };
        let (name, elo0, elo1) = (self.name(0), sprt.elo0, sprt.elo1);
        writeln!(
            f,
            "\nSPRT of {elo0:+} against {elo1:+} Elo: {sprt}, pairs {:?}",
            self.pairings[0].pairs
        )?;
        match sprt.accepted {
            Some(Hypothesis::H1) => writeln!(f, "H1 accepted: {name} is above {elo0:+} Elo"),
            Some(Hypothesis::H0) => writeln!(f, "H0 accepted: {name} is below {elo1:+} Elo"),
            None if self.is_interrupted() => writeln!(f, "undecided"),
            None => writeln!(f, "undecided: allow more --games"),
        }
    }

    fn write_duels(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let heads = ["player", "wins", "draws", "losses", "points", "Elo (95%)", "moves"];
        let rows = self.named().enumerate().map(|(place, (name, player))| {
            let (results, points) = (results(name, player.results), points(self.points(place)));
            [results, points, vec![mean_moves(player)], times(player)].concat()
        });
        write_table(f, &[&heads[..], &TIME_HEADS].concat(), rows)?;
        if self.pairings.len() > 1 {
            let rows = self.pairings.iter().map(|pairing| {
                let [one, other] = pairing.players.map(|place| self.name(place));
                [results(format!("{one} v {other}"), pairing.results), points(pairing.points())]
                    .concat()
            });
            write_table(f, &[&["match"], &heads[1..6]].concat(), rows)?;
        }
        Ok(())
    }

    fn write_solo(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let scored = self.players.iter().any(|player| player.scores.games() > 0);
        let mut heads = vec!["player", "wins", "draws", "losses"];
        heads.extend(if scored { &["score (95%)", "moves"][..] } else { &["moves (95%)"] });
        heads.extend(TIME_HEADS);
        let rows = self.named().map(|(name, player)| {
            let means = if scored {
                vec![with_margin(player.mean_score()), mean_moves(player)]
            } else {
                vec![with_margin(player.mean_moves())]
            };
            [results(name, player.results), means, times(player)].concat()
        });
        write_table(f, &heads, rows)?;
        self.write_repeats(f)?;
        if !self.differences.is_empty() {
            let rows = self.differences.iter().map(|difference| {
                let [one, other] = difference.players;
                let names = format!("{} - {}", self.name(one), self.name(other));
                vec![names, with_margin(self.difference(one, other))]
            });
            write_table(
                f,
                &["on the same seeds", if scored { "score (95%)" } else { "moves (95%)" }],
                rows,
            )?;
        }
        self.write_measures(f)?;
        self.named().try_for_each(|(name, player)| {
            let (what, values) =
                if scored { ("score", &player.scores) } else { ("moves", &player.moves) };
            write_histogram(f, &format!("{what} of {name}"), values)
        })
    }

    /// A row for each measure, and a column for each player.
    fn write_measures(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Some(any) = self.players.iter().find(|player| !player.measures.is_empty()) else {
            return Ok(());
        };
        let names: Vec<_> = self.named().map(|(name, _)| name).collect();
        let heads: Vec<_> =
            ["mean (95%)"].into_iter().chain(names.iter().map(|it| &**it)).collect();
        let rows = any.measures.iter().map(|measure| {
            let cells = self.players.iter().map(|player| {
                let own = player.measures.iter().find(|own| own.name == measure.name);
                own.map_or_else(dash, |own| measured(player, own))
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

fn mean_moves(player: &Standing) -> String {
    player.moves.mean().map_or_else(dash, |mean| format!("{:.1}", mean.value))
}

fn measured(player: &Standing, measure: &Measured) -> String {
    let mean = player.mean_of(measure);
    match mean.filter(|_| measure.is_share).map(|mean| mean.map(|share| 100.0 * share)) {
        Some(Estimate { value, low, high }) => format!("{value:.1}% ({low:.1}, {high:.1})"),
        None => with_margin(mean),
    }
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
    let decimals = if value.abs() < 1000.0 { 2 } else { 0 };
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

fn write_notes(f: &mut Formatter<'_>, name: &str, player: &Standing) -> fmt::Result {
    if player.unfinished > 0 {
        let games = player.unfinished;
        writeln!(
            f,
            "\n{name} reached the limit of moves in {games} of its games: these are draws"
        )?;
    }
    if player.overruns > 0 {
        writeln!(f, "\n{name} overran its time in {} of its moves", player.overruns)?;
    }
    if player.forfeits > 0 {
        writeln!(f, "\n{name} forfeited {} of its games", player.forfeits)?;
        for forfeit in &player.first_forfeits {
            writeln!(f, "  game {}: {}", forfeit.game, clean(&forfeit.reason))?;
        }
    }
    Ok(())
}

/// A name for a column. A command keeps its end, which is where two engines differ.
fn short_name(name: &str) -> String {
    if !name.starts_with("exec:") {
        return fit(name, NAME_COLUMNS);
    }
    let whole = fit(name, usize::MAX);
    let ends = whole.char_indices().map(|(at, _)| format!("..{}", &whole[at..]));
    let mut forms = [whole.clone()].into_iter().chain(ends);
    forms.find(|form| fit(form, NAME_COLUMNS) == *form).unwrap_or_else(|| fit(name, NAME_COLUMNS))
}

#[cfg(test)]
mod tests {
    use super::short_name;

    #[test]
    fn a_long_command_keeps_its_end() {
        assert_eq!(
            short_name("exec:python3 /home/ann/bots/bot.py -d 4"),
            "..e/ann/bots/bot.py -d 4"
        );
        assert_eq!(short_name("exec:./bot"), "exec:./bot");
        assert_eq!(short_name("a player with a rather long name"), "a player with a rather..");
    }
}
