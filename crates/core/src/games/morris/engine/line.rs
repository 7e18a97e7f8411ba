//! The moves that the engine expects from a position.

use super::super::tables::Tables;
use super::super::{Action, Morris, View};
use super::Engine;
use super::known::Known;
use super::search::{TableUse, transposition_key};
use super::shortest::by_distance;
use crate::search::Position;
use crate::search::shared::DECISIVE;
use crate::{Budget, Game};

/// A line has this many plies, and more only to finish an exchange or a game that is decided.
const USUAL_PLIES: usize = 15;
/// Only a line that follows the tables' distances is longer than this.
const MOST_PLIES: usize = 41;
/// A stored move from a shallower search than this is looked for again.
const TRUSTED_DEPTH: u8 = 6;

impl Engine {
    /// The moves expected after `first`: those that the last search stored, and past its end those
    /// of searches of `nodes` each. None gives up what `tables` say its side can get.
    pub(super) fn line_after(
        &mut self,
        view: &View,
        first: Action,
        tables: Option<&Tables>,
        nodes: u64,
    ) -> Vec<Action> {
        let (mut view, mut line) = (view.after(first), Vec::new());
        loop {
            let mut moves = Morris::legal(&view);
            if let Some(values) = tables.and_then(|tables| Known::all(&view, &moves, tables)) {
                let values = Known::best(&values);
                if let Some(&step) = by_distance(&view, &values).first() {
                    line.push(step);
                    view.play(step);
                    continue;
                }
                moves = values.iter().map(|it| it.step).collect();
            }
            if moves.is_empty() || line.len() >= MOST_PLIES {
                break;
            }
            let (step, score) = self.stored(&view, &moves).unwrap_or_else(|| {
                self.best(&view, &moves, TableUse::Ignore, &mut Budget::nodes(nodes))
            });
            if line.len() >= USUAL_PLIES && step.take.is_none() && score.abs() < DECISIVE {
                break;
            }
            line.push(step);
            view = view.after(step);
        }
        line
    }

    /// The one of `moves` that a deep search found best, with its score.
    fn stored(&self, view: &View, moves: &[Action]) -> Option<(Action, i32)> {
        let state = view.state();
        let entry = self.transpositions.get(transposition_key(&state, false))?;
        let is_trusted = entry.depth >= TRUSTED_DEPTH && entry.bounds == (true, true);
        // The table knows nothing of the positions that this game has been through.
        let is_new = || !view.earlier.contains(&state.after(entry.best).board);
        (is_trusted && moves.contains(&entry.best) && is_new())
            .then_some((entry.best, entry.score.into()))
    }
}
