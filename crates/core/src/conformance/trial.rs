//! A game that is played to be checked, and what is reported when it fails.

use std::fmt;
use std::ops::Range;

use crate::{Chance, Game, Seat};

/// A random game is cut off here.
const MAX_MOVES: usize = 300;

/// A promise that a game broke, with the config, seed and moves that show it.
#[derive(Clone, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Violation(String);

/// The same as `Display`, so that `unwrap` and `?` in a test print a sentence.
impl fmt::Debug for Violation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// The result of one check: nothing, or the broken promise.
pub(super) type Checked = Result<(), String>;

pub(super) struct Trial<'a, G: Game> {
    pub config: &'a G::Config,
    pub seed: u64,
    pub moves: Vec<G::Action>,
    /// The game before the first move and after each.
    pub states: Vec<G>,
}

/// Checks a random game for each seed.
pub(super) fn each_trial<G: Game>(
    config: &G::Config,
    seeds: Range<u64>,
    mut check: impl FnMut(&Trial<'_, G>) -> Result<(), Violation>,
) -> Result<(), Violation> {
    if seeds.is_empty() {
        return Err(Violation(format!(
            "the seeds {seeds:?} check nothing: give some, as in 0..20"
        )));
    }
    seeds.into_iter().try_for_each(|seed| check(&Trial::random(config, seed)?))
}

/// The seat to move and its view; the first seat's once the game is over.
pub(super) fn turn<G: Game>(game: &G) -> (Seat, G::View) {
    let seat = game.status().to_move().unwrap_or(Seat::First);
    (seat, game.view(seat))
}

/// At most about `count` items, evenly spread, from the last one back.
pub(super) fn spread<T>(items: &[T], count: usize) -> impl Iterator<Item = (usize, &T)> {
    items.iter().enumerate().rev().step_by(items.len().div_ceil(count).max(1))
}

pub(super) fn after<G: Game>(game: &G, action: G::Action) -> Result<G, String> {
    let mut next = game.clone();
    next.apply(action)
        .map_err(|rule| format!("`legal` lists {action}, but `apply` says: {rule}"))?;
    Ok(next)
}

impl<'a, G: Game> Trial<'a, G> {
    pub fn random(config: &'a G::Config, seed: u64) -> Result<Self, Violation> {
        let mut chance = Chance::new(Chance::derive(seed, 2));
        Self::play(config, seed, MAX_MOVES, |_, legal| Ok(legal[chance.below(legal.len())]))
    }

    /// Has `choose` play all seats, given the view and its legal actions.
    pub fn play(
        config: &'a G::Config,
        seed: u64,
        max_moves: usize,
        mut choose: impl FnMut(&G::View, &[G::Action]) -> Result<G::Action, String>,
    ) -> Result<Self, Violation> {
        let mut trial = Self { config, seed, moves: Vec::new(), states: Vec::new() };
        let start = G::new(config, seed).map_err(|cause| format!("it does not start: {cause}"));
        let mut game = start.map_err(|promise| trial.violation(0, &promise))?;
        while game.status().outcome().is_none() && trial.moves.len() < max_moves {
            let mut step = || {
                let view = turn(&game).1;
                let legal = G::legal(&view);
                ensure!(
                    !legal.is_empty(),
                    "it is not over, but there is no action, not even a pass"
                );
                let action = choose(&view, &legal)?;
                Ok((action, after(&game, action)?))
            };
            let (action, next) = step().map_err(|it| trial.violation(trial.moves.len(), &it))?;
            trial.moves.push(action);
            trial.states.push(std::mem::replace(&mut game, next));
        }
        trial.states.push(game);
        Ok(trial)
    }

    /// Checks about `count` of the states, the last among them.
    pub fn some_states(
        &self,
        count: usize,
        mut check: impl FnMut(&G) -> Checked,
    ) -> Result<(), Violation> {
        spread(&self.states, count)
            .try_for_each(|(moves, game)| check(game).map_err(|it| self.violation(moves, &it)))
    }

    /// Checks something of the game as a whole.
    pub fn whole(&self, check: impl FnOnce(&Self) -> Checked) -> Result<(), Violation> {
        check(self).map_err(|promise| self.violation(self.moves.len(), &promise))
    }

    fn violation(&self, moves: usize, promise: &str) -> Violation {
        let moves = Vec::from_iter(self.moves[..moves].iter().map(ToString::to_string)).join(" ");
        let config = serde_json::to_string(self.config);
        let config = config.unwrap_or_else(|_| format!("{:?}", self.config));
        let (name, seed) = (G::NAME, self.seed);
        Violation(format!("{promise} ({name}, config {config}, seed {seed}, moves [{moves}])"))
    }
}
