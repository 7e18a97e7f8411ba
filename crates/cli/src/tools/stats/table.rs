//! The results as tables for a person.

use std::io::{self, Write};

use boardgames_core::Verdict;
use boardgames_core::knowledge::Merit;
use boardgames_session::Entry;
use boardgames_session::printable::{fit, pad};
use boardgames_session::results::{Curve, Pairing, STANDARD, Solo, Summary};
use unicode_width::UnicodeWidthStr;

use boardgames_session::results::trend::{Levels, Trend};

const NAME_COLUMNS: usize = 16;

pub fn write(out: &mut impl Write, summary: &Summary, levels: &Levels) -> io::Result<()> {
    match summary.games() {
        0 => return writeln!(out, "No game has been finished yet. Run boardgames to play one."),
        1 => writeln!(out, "1 game")?,
        games => writeln!(out, "{games} games")?,
    }
    let ratings = summary.ratings.iter().map(|curve| rating_row(curve, levels));
    write_rows(out, ["Game", "Player", "Games", "Rating", "Level", "Trend"], 2, ratings)?;
    let pairings = summary.pairings.iter().map(|pairing| pairing_row(pairing, levels));
    write_rows(
        out,
        ["Game", "Player", "Opponent", "Wins", "Draws", "Losses", "Trend"],
        3,
        pairings,
    )?;
    let solos = summary.solo.iter().map(|solo| solo_row(solo, levels));
    write_rows(out, ["Game", "Player", "Games", "Best", "Mean", "Trend"], 2, solos)?;
    writeln!(out, "\nA trend runs from the first games to the latest, and higher is better.")?;
    if summary.solo.iter().any(|s| s.assisted) || summary.pairings.iter().any(|p| p.assisted) {
        writeln!(out, "* With hints, undo or autoplay: these games set no best score.")?;
    }
    Ok(())
}

fn rating_row(curve: &Curve, levels: &Levels) -> [String; 6] {
    [
        curve.game.to_string(),
        fit(&curve.player, NAME_COLUMNS),
        curve.rating.games.to_string(),
        format!("{} +/- {}", curve.rating.rounded(), curve.rating.margin()),
        curve.level.number().to_string(),
        Trend::of_curve(curve).plot(levels),
    ]
}

fn pairing_row(pairing: &Pairing, levels: &Levels) -> [String; 7] {
    [
        title(pairing.game, &pairing.mode),
        marked(&pairing.player, pairing.assisted),
        fit(&pairing.opponent, NAME_COLUMNS),
        pairing.count(Verdict::Win).to_string(),
        pairing.count(Verdict::Draw).to_string(),
        pairing.count(Verdict::Loss).to_string(),
        Trend::of_pairing(pairing).plot(levels),
    ]
}

fn solo_row(solo: &Solo, levels: &Levels) -> [String; 6] {
    let shown = |merit: Option<Merit>| match merit {
        Some(Merit::Shots(shots)) => format!("{shots} shots"),
        Some(merit) => merit.to_string(),
        None => "-".to_owned(),
    };
    let best = solo.best();
    [
        title(solo.game, &solo.mode),
        marked(&solo.player, solo.assisted),
        solo.games.to_string(),
        shown(best),
        shown(best.zip(solo.mean()).map(|(best, mean)| best.with_value(mean.round() as u64))),
        Trend::of_solo(solo).plot(levels),
    ]
}

fn title(game: Entry, mode: &str) -> String {
    if mode == STANDARD { game.to_string() } else { format!("{game} {}", fit(mode, 60)) }
}

fn marked(player: &str, assisted: bool) -> String {
    fit(player, NAME_COLUMNS) + if assisted { "*" } else { "" }
}

/// Writes a table, if it has rows: `texts` columns of text, then numbers, and last a plot.
fn write_rows<const N: usize>(
    out: &mut impl Write,
    heads: [&str; N],
    texts: usize,
    rows: impl ExactSizeIterator<Item = [String; N]>,
) -> io::Result<()> {
    if rows.len() == 0 {
        return Ok(());
    }
    let rows: Vec<_> = [heads.map(str::to_owned)].into_iter().chain(rows).collect();
    let widths: [usize; N] = std::array::from_fn(|column| {
        rows.iter().map(|row| row[column].width()).fold(0, usize::max)
    });
    writeln!(out)?;
    for row in &rows {
        let cells = row.iter().zip(widths).enumerate().map(|(column, (cell, width))| {
            if (texts..N - 1).contains(&column) {
                format!("{cell:>width$}")
            } else {
                pad(cell, width)
            }
        });
        writeln!(out, "{}", cells.collect::<Vec<_>>().join("  ").trim_end())?;
    }
    Ok(())
}
