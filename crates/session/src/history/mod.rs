//! The history of finished games as a list: its index as text, its filters and its words.

mod filter;
pub mod index;

use std::sync::Arc;

use boardgames_core::Verdict;
use boardgames_core::knowledge::Merit;
use jiff::Timestamp;
use jiff::tz::TimeZone;
use rustc_hash::FxHashMap;

pub use self::filter::{Facet, Filter};
use crate::catalogue::Catalogue;
use crate::printable::clean;
use crate::results::{self, Matchup, Row};
use crate::texts::Language;
use crate::{tr, words};

/// One finished game.
#[derive(Clone, Debug)]
pub struct Kept {
    /// The name of its record in the history's folder.
    pub file: String,
    /// When it ended.
    pub date: Timestamp,
    /// Who played what.
    pub matchup: Arc<Matchup>,
    /// How it ended for the matchup's `player`.
    pub verdict: Verdict,
    /// What a solo game achieved.
    pub merit: Option<Merit>,
    /// Whether it had hints, undo or autoplay.
    pub assisted: bool,
    /// `resignation`, `time` or `agreement`, if it ended so.
    pub ending: Option<&'static str>,
}

/// Every finished game.
#[derive(Clone, Debug)]
pub struct History {
    /// The games, newest first.
    pub games: Vec<Kept>,
    catalogue: Catalogue,
    language: Language,
    zone: TimeZone,
}

impl History {
    /// The games in the index's `lines` that the catalogue has. Dates are shown in `zone`.
    pub fn of<'a>(
        lines: impl Iterator<Item = index::Line<'a>>,
        catalogue: &Catalogue,
        language: Language,
        zone: TimeZone,
    ) -> Self {
        // Most games differ only in their dates, so each kind of row is read once.
        let (mut rows, mut matchups) = (FxHashMap::default(), FxHashMap::default());
        let mut read = |row: &'a str| {
            let row = Row::parse(row)?;
            let (player, opponent, seat) =
                row.sides(|a, b| (a.is_computer, a.is_friend) > (b.is_computer, b.is_friend));
            let matchup =
                matchups.entry((row.game, row.mode, player, opponent)).or_insert_with(|| {
                    Some(Arc::new(Matchup {
                        game: catalogue.get(row.game).ok()?,
                        mode: clean(row.mode),
                        player: player.shown(language),
                        opponent: opponent.map(|seated| seated.shown(language)),
                    }))
                });
            Some((matchup.clone()?, row.outcome.verdict(seat), row.merit, row.assisted, row.ending))
        };
        let kept = |line: index::Line<'a>| {
            let (date, row, listed) = line.game()?;
            let (matchup, verdict, merit, assisted, ending) =
                rows.entry(listed).or_insert_with(|| read(row)).clone()?;
            Some(Kept {
                file: line.file.to_owned(),
                date,
                matchup,
                verdict,
                merit,
                assisted,
                ending,
            })
        };
        let mut games: Vec<_> = lines.filter_map(kept).collect();
        games.sort_unstable_by(|one, other| (other.date, &other.file).cmp(&(one.date, &one.file)));
        Self { games, catalogue: catalogue.clone(), language, zone }
    }

    /// A game as a row of a table: the date, the game, the player, the opponent and the result.
    pub fn cells(&self, kept: &Kept) -> Vec<String> {
        let (language, Matchup { game, mode, player, opponent }) = (self.language, &*kept.matchup);
        let result = match kept.merit {
            Some(merit) => words::merit(merit, language),
            None => verdict_name(kept.verdict, language),
        };
        let how = |ending| format!(", {}", tr!(language, &format!("history-by-{ending}")));
        let result = result + &kept.ending.map(how).unwrap_or_default();
        vec![
            words::moment(kept.date, &self.zone),
            results::title(*game, mode, false, language),
            words::player(player, language),
            opponent.as_ref().map(|name| words::player(name, language)).unwrap_or_default(),
            result + if kept.assisted { " *" } else { "" },
        ]
    }

    /// A game in a line.
    pub fn describe(&self, kept: &Kept) -> String {
        let [date, game, player, opponent, result] = &self.cells(kept)[..] else { unreachable!() };
        let against = if opponent.is_empty() { "" } else { " - " };
        format!("{date}  {game}: {player}{against}{opponent}, {result}")
    }

    /// The name, without its extension, that a game is exported under unless another is typed.
    pub fn export_stem(&self, kept: &Kept) -> String {
        format!("{}-{}", kept.matchup.game, self.zone.to_datetime(kept.date).date())
    }
}

fn verdict_name(verdict: Verdict, language: Language) -> String {
    tr!(language, &format!("history-{verdict}"))
}
