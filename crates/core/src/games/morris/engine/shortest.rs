//! Winning soonest and losing latest, where the tables have distances.

use rustc_hash::FxHashMap;

use super::super::state::SLIDE_LIMIT;
use super::super::tables::{Distances, Tables};
use super::super::{Action, Morris, State, View};
use super::known::Known;
use super::search::LOOKUP_NODES;
use crate::search::Position;
use crate::{Budget, Game, Verdict};

/// The winning `moves` that are quickest, or the losing ones that are slowest. None of drawing moves,
/// and none unless all have a distance.
pub(super) fn by_distance(view: &View, moves: &[Known]) -> Vec<Action> {
    let rank = |it: &Known| match (it.verdict, i64::from(it.plies?)) {
        (Verdict::Win, plies) => Some((!allows_draw(view, it.step), -plies)),
        (Verdict::Loss, plies) => Some((true, plies)),
        (Verdict::Draw, _) => None,
    };
    let ranks: Vec<_> = moves.iter().map(rank).collect::<Option<_>>().unwrap_or_default();
    let best = ranks.iter().max();
    moves.iter().zip(&ranks).filter(|it| Some(it.1) == best).map(|it| it.0.step).collect()
}

/// Whether a reply to `step` draws at once, by either rule.
fn allows_draw(view: &View, step: Action) -> bool {
    let next = view.after(step);
    Morris::legal(&next).into_iter().any(|reply| next.verdict_after(reply) == Some(Verdict::Draw))
}

/// Whether, after the winning `step`, the shortest way comes to a removal or the end before the
/// slides run out, against any defence. It is taken to if the budget ends first.
pub(super) fn is_in_time(
    view: &View,
    step: Action,
    tables: &Tables,
    budget: &mut Budget<'_>,
) -> bool {
    let mut race = Race { distances: Distances::new(tables), known: FxHashMap::default(), budget };
    race.is_won(&view.state().after(step)).unwrap_or(true)
}

/// A search of the winner's shortest moves and all of the loser's, against the count of slides.
struct Race<'a, 'b> {
    distances: Distances<'a>,
    known: FxHashMap<(u64, u8), bool>,
    budget: &'a mut Budget<'b>,
}

impl Race<'_, '_> {
    fn is_won(&mut self, state: &State) -> Option<bool> {
        let distance = self.distances.of(&state.board)?;
        if state.slides == 0 || distance.plies()? + u16::from(state.slides) <= SLIDE_LIMIT.into() {
            return Some(true);
        } else if state.slides >= SLIDE_LIMIT {
            return Some(false);
        } else if let Some(&known) = self.known.get(&(state.key(), state.slides)) {
            return Some(known);
        }
        let winner_moves = distance.verdict() == Verdict::Win;
        let mut is_won = !winner_moves;
        for next in state.moves().map(|step| state.after(step)) {
            self.budget.spend(LOOKUP_NODES).ok()?;
            let counts = !winner_moves || self.distances.of(&next.board)?.before() == distance;
            if counts && self.is_won(&next)? == winner_moves {
                is_won = winner_moves;
                break;
            }
        }
        self.known.insert((state.key(), state.slides), is_won);
        Some(is_won)
    }
}
