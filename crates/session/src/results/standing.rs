//! The rows of the scores as a player reads them.

use boardgames_core::Verdict;

use super::row::STANDARD;
use super::summary::{Curve, Pairing, Solo, Summary};
use super::trend::{Levels, Trend};
use crate::catalogue::Entry;
use crate::printable::fit;
use crate::texts::Language;
use crate::{tr, words};

/// Who met in which game. Many games share one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Matchup {
    /// The game.
    pub game: Entry,
    /// Its [mode](super::mode).
    pub mode: String,
    /// A person's name, or a computer player's kind. Against a computer it is the person.
    pub player: String,
    /// The same for the other side.
    pub opponent: Option<String>,
}

/// One row of the scores.
#[derive(Clone, Debug)]
pub struct Standing {
    /// Whose games these are.
    pub matchup: Matchup,
    /// How they went over time.
    pub trend: Trend,
    /// The row as a line of text.
    pub sentence: String,
    /// The rating, if this row is one. Its matchup then has no opponent.
    pub curve: Option<Curve>,
    assisted: bool,
    games: usize,
    /// The best result, or the wins, draws and losses.
    result: String,
}

impl Summary {
    /// The ratings, the matches and then the solo games, a row for each.
    pub fn standings(&self, language: Language) -> Vec<Standing> {
        let pairings = self.pairings.iter().map(|pairing| Standing::of_pairing(pairing, language));
        let solo = self.solo.iter().map(|solo| Standing::of_solo(solo, language));
        let ratings = self.ratings.iter().map(|curve| Standing::of_curve(curve, language));
        ratings.chain(pairings).chain(solo).collect()
    }
}

impl Standing {
    fn of_curve(curve: &Curve, language: Language) -> Self {
        let Curve { game, ref player, rating, level, .. } = *curve;
        let sentence = tr!(
            language,
            "rating-row",
            title = format!("- {}", game.about("name", language)),
            player = fit(player, 20),
            rating = rating.rounded(),
            level = level.number(),
            games = rating.games
        );
        Self {
            matchup: Matchup {
                game,
                mode: STANDARD.into(),
                player: player.clone(),
                opponent: None,
            },
            trend: Trend::of_curve(curve),
            sentence,
            curve: Some(curve.clone()),
            assisted: false,
            games: rating.games as usize,
            result: tr!(language, "rating-cell", rating = rating.rounded()),
        }
    }

    fn of_solo(solo: &Solo, language: Language) -> Self {
        let Solo { game, ref mode, ref player, assisted, games, .. } = *solo;
        let result = solo.best().map_or("-".into(), |best| words::merit(best, language));
        let sentence = tr!(
            language,
            "scores-solo",
            title = format!("- {}", title(game, mode, assisted, language)),
            player = fit(player, 20),
            best = result.clone(),
            games = games
        );
        let matchup = Matchup { game, mode: mode.clone(), player: player.clone(), opponent: None };
        Self {
            matchup,
            trend: Trend::of_solo(solo),
            sentence,
            curve: None,
            assisted,
            games,
            result,
        }
    }

    fn of_pairing(pairing: &Pairing, language: Language) -> Self {
        let Pairing { game, mode, player, opponent, assisted, verdicts } = pairing.clone();
        let [wins, draws, losses] =
            [Verdict::Win, Verdict::Draw, Verdict::Loss].map(|verdict| pairing.count(verdict));
        let sentence = tr!(
            language,
            "scores-pairing",
            title = format!("- {}", title(game, &mode, assisted, language)),
            one = fit(&player, 20),
            other = fit(&opponent, 20),
            wins = wins,
            draws = draws,
            losses = losses
        );
        let matchup = Matchup { game, mode, player, opponent: Some(opponent) };
        let (games, result) = (verdicts.len(), format!("{wins}-{draws}-{losses}"));
        Self {
            matchup,
            trend: Trend::of_pairing(pairing),
            sentence,
            curve: None,
            assisted,
            games,
            result,
        }
    }

    /// The game, the players, the number of games, the result and the trend.
    pub fn cells(&self, levels: &Levels, language: Language) -> Vec<String> {
        let Matchup { game, mode, player, opponent } = &self.matchup;
        let names = [player].into_iter().chain(opponent).map(|name| words::player(name, language));
        vec![
            title(*game, mode, false, language),
            names.collect::<Vec<_>>().join(" - "),
            self.games.to_string(),
            self.result.clone() + if self.assisted { " *" } else { "" },
            self.trend.plot(levels),
        ]
    }
}

/// A game's name with its [mode](super::mode), and a star for games with help.
pub fn title(game: Entry, mode: &str, assisted: bool, language: Language) -> String {
    let mode = if mode == STANDARD { String::new() } else { format!(" ({mode})") };
    format!("{}{mode}{}", game.about("name", language), if assisted { " *" } else { "" })
}
