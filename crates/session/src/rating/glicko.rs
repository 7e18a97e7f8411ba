//! A Glicko-2 rating, updated after each result.

use boardgames_core::Verdict;
use serde::{Deserialize, Serialize};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

/// The deviation of a newcomer, who may be a small child or an expert.
const FIRST_DEVIATION: f64 = 500.0;
/// Glicko-2 grows sure too soon of one who starts far from their strength, so the deviation has a
/// floor, which falls from the first to nothing over this many results.
const PLACEMENT: u32 = 17;
/// How far the rating of a level or a puzzle may be from the truth.
const RIVAL_DEVIATION: f64 = 30.0;

/// An estimate of somebody's strength.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rating {
    /// On the Elo scale.
    pub value: f64,
    /// The standard deviation of `value`.
    pub deviation: f64,
    /// How much the strength is taken to change from one result to the next.
    pub volatility: f64,
    /// The results that it rests on.
    pub games: u32,
}

impl Rating {
    /// The rating of a newcomer who is guessed to be about as strong as `value`.
    pub fn new(value: f64) -> Self {
        let volatility = Glicko2Rating::new().volatility;
        Self { value, deviation: FIRST_DEVIATION, volatility, games: 0 }
    }

    /// The rating after one result against an opponent of the known rating `rival`.
    #[must_use]
    pub fn after(self, rival: f64, verdict: Verdict) -> Self {
        let Self { value, deviation, volatility, games } = self;
        let own = Glicko2Rating { rating: value, deviation, volatility };
        let rival = Glicko2Rating { rating: rival, deviation: RIVAL_DEVIATION, volatility };
        let outcome = match verdict {
            Verdict::Win => Outcomes::WIN,
            Verdict::Draw => Outcomes::DRAW,
            Verdict::Loss => Outcomes::LOSS,
        };
        let (new, _) = glicko2(&own, &rival, &outcome, &Glicko2Config::new());
        let games = games.saturating_add(1);
        let floor = FIRST_DEVIATION * (1.0 - f64::from(games) / f64::from(PLACEMENT));
        let deviation = new.deviation.max(floor);
        Self { value: new.rating, deviation, volatility: new.volatility, games }
    }

    /// Half the width of its 95% interval.
    pub fn margin(self) -> i32 {
        (1.96 * self.deviation).round() as i32
    }

    /// As it is shown.
    pub fn rounded(self) -> i32 {
        self.value.round() as i32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The expected values are Glicko's formula worked by hand: g = 0.9955, E = 0.6394, v = 4.376.
    #[test]
    fn a_settled_rating_moves_as_the_formula_says() {
        let before = Rating { deviation: 200.0, games: 50, ..Rating::new(1500.0) };
        let after = [Verdict::Win, Verdict::Draw, Verdict::Loss].map(|it| before.after(1400.0, it));
        assert_eq!(after.map(Rating::rounded), [1564, 1475, 1387]);
        assert_eq!(after.map(|rating| rating.deviation.round()), [175.0; 3]);
    }
}
