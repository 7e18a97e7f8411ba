//! What the tables say of the moves of a position.

use super::super::tables::{Distances, Tables};
use super::super::{Action, View};
use crate::search::Position;
use crate::{Value, Verdict};

/// What the tables say of a move, for the side that plays it.
#[derive(Clone, Copy)]
pub(super) struct Known {
    pub step: Action,
    pub verdict: Verdict,
    /// The plies to the end of the game, with this one.
    pub plies: Option<u32>,
}

impl Known {
    /// Each of `moves` in turn, or `None` for one that the tables do not settle.
    pub fn each(
        view: &View,
        moves: &[Action],
        tables: &Tables,
    ) -> impl Iterator<Item = Option<Self>> {
        let mut distances = Distances::new(tables);
        moves.iter().map(move |&step| {
            let next = view.state().after(step).board;
            let (verdict, plies) = if let Some(verdict) = view.verdict_after(step) {
                (verdict, Some(1))
            } else if let Some(distance) = distances.of(&next) {
                (distance.before().verdict(), distance.before().plies().map(u32::from))
            } else {
                (tables.value(&next)?.flipped(), None)
            };
            Some(Self { step, verdict, plies })
        })
    }

    /// All of `moves`, if the tables settle them all.
    pub fn all(view: &View, moves: &[Action], tables: &Tables) -> Option<Vec<Self>> {
        Self::each(view, moves, tables).collect()
    }

    /// Those of `values` that have the best result.
    pub fn best(values: &[Self]) -> Vec<Self> {
        let best = values.iter().map(|it| it.verdict).max();
        values.iter().filter(|it| Some(it.verdict) == best).copied().collect()
    }

    pub fn value(self) -> Value {
        Value::Proven { verdict: self.verdict, plies: self.plies }
    }
}
