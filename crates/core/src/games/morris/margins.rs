//! When an estimate calls a move a mistake, and how that is fitted to the tables.

use std::fmt;

use super::tables::Tables;
use super::{Board, Engine, Morris};
use crate::search::Position;
use crate::{Analyst, Budget, Chance, Game, Listed, Value};

/// For placing and for sliding. Made by `boardgames train morris-margins`.
pub(super) const MARGINS: [Margin; 2] =
    [Margin { loss: 70, decided: 120 }, Margin { loss: 110, decided: 110 }];
const PHASES: [&str; 2] = ["placing", "sliding"];
/// The levels that play the sampled games, in turn.
const LEVELS: [&str; 3] = ["easy", "medium", "hard"];
/// One position in this many is sampled, so that samples are not near copies.
const SPACING: usize = 4;
const GAME_PLIES: usize = 60;

/// A move is a mistake if its estimate is `loss` below the best, both held within `decided` of 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Margin {
    pub loss: i32,
    pub decided: i32,
}

pub(super) fn phase(board: &Board) -> usize {
    usize::from(board.mover_hand == 0)
}

/// A move that search could only estimate.
#[derive(Clone, Copy, Debug)]
struct Sample {
    estimate: i32,
    best: i32,
    /// Whether the tables say that it gives up a win or a draw.
    is_mistake: bool,
}

impl Margin {
    /// How many `samples` are `[called a mistake][one by the tables]`.
    fn tally(self, samples: &[Sample]) -> [[u32; 2]; 2] {
        let held = |estimate: i32| estimate.clamp(-self.decided, self.decided);
        samples.iter().fold([[0; 2]; 2], |mut tally, sample| {
            let is_called = held(sample.best) - held(sample.estimate) >= self.loss;
            tally[usize::from(is_called)][usize::from(sample.is_mistake)] += 1;
            tally
        })
    }

    /// The margin that agrees with the most `samples`.
    fn fit(samples: &[Sample]) -> Self {
        let with = |decided| (5..=150).step_by(5).map(move |loss| Self { loss, decided });
        let agreed = |margin: &Self| {
            let [[neither, _], [_, both]] = margin.tally(samples);
            neither + both
        };
        (20..=400).step_by(10).flat_map(with).max_by_key(agreed).expect("there are margins to try")
    }
}

/// Estimates set beside the tables. `Display` gives the fitted margins and the built-in ones, each
/// with how often it agrees.
#[derive(Clone, Debug)]
pub struct MarginFit([Vec<Sample>; 2]);

impl MarginFit {
    /// Estimates every move, with `nodes` a position, in a sample of `games` games between the
    /// levels. `None` if `tables` do not settle them all.
    pub fn new(tables: &Tables, games: u32, nodes: u64, seed: u64) -> Option<Self> {
        let (mut samples, mut chance) = ([Vec::new(), Vec::new()], Chance::new(seed));
        let mut engine = Engine::new(0);
        for level in LEVELS.into_iter().cycle().take(games as usize) {
            let mut agent = Morris::agent(level, chance.below(1 << 30) as u64)?;
            let mut game = Morris::default();
            for _ in 0..GAME_PLIES {
                let Some(seat) = game.status().to_move() else { break };
                let view = game.view(seat);
                if chance.below(SPACING) == 0 {
                    let analysis = engine.analyze(&view, &mut Budget::nodes(nodes)).ok()?;
                    let (best, truth) =
                        (analysis.value_of(&analysis.best)?, tables.value(&view.board)?);
                    for entry in analysis.moves.iter().filter(|it| it.action != analysis.best) {
                        if let (Value::Estimate(estimate), Value::Estimate(best)) =
                            (entry.value, best)
                        {
                            let after = tables.value(&view.state().after(entry.action).board)?;
                            let is_mistake = after.flipped() < truth;
                            samples[phase(&view.board)].push(Sample { estimate, best, is_mistake });
                        }
                    }
                }
                game.apply(agent.choose(&view, &mut Budget::default()).ok()?).ok()?;
            }
        }
        Some(Self(samples))
    }
}

impl fmt::Display for MarginFit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "phase    margins   loss  decided   moves  agree  called rightly  found")?;
        for ((phase, samples), built_in) in PHASES.iter().zip(&self.0).zip(MARGINS) {
            for (name, margin) in [("fitted", Margin::fit(samples)), ("built in", built_in)] {
                let [[neither, missed], [false_alarms, both]] = margin.tally(samples);
                let share = |part: u32, rest: u32| {
                    100.0 * f64::from(part) / f64::from((part + rest).max(1))
                };
                let (Margin { loss, decided }, moves) = (margin, samples.len());
                let (agree, rightly, found) = (
                    share(neither + both, missed + false_alarms),
                    share(both, false_alarms),
                    share(both, missed),
                );
                writeln!(
                    f,
                    "{phase}  {name:8}  {loss:4}  {decided:7}  {moves:6}  {agree:4.1}%  {rightly:13.1}%  {found:4.1}%"
                )?;
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_fit_finds_the_margin_that_made_its_samples() {
        let mut chance = Chance::new(1);
        let sample = |_| {
            let best = chance.below(400) as i32 - 200;
            let estimate = best - chance.below(150) as i32;
            Sample {
                estimate,
                best,
                is_mistake: best.clamp(-90, 90) - estimate.clamp(-90, 90) >= 35,
            }
        };
        let samples: Vec<_> = (0..2000).map(sample).collect();
        assert_eq!(Margin::fit(&samples), Margin { loss: 35, decided: 90 });
    }
}
