//! Catches a [`Searchable`] game in which a side moves twice. Search would score that move for the
//! wrong side, and a [`Position`] cannot tell.

use super::{Position, Searchable};
use crate::{Chance, Seat};

const PROBE_GAMES: u64 = 8;
const PROBE_MOVES: usize = 100;

/// Checks the turns of a few random games under the default rules.
pub(super) fn probe<G: Searchable>() -> Result<(), String> {
    for seed in 0..PROBE_GAMES {
        let Ok(mut game) = G::new(&G::Config::default(), seed) else { break };
        let mut chance = Chance::new(seed);
        for _ in 0..PROBE_MOVES {
            let Some(mover) = game.status().to_move() else { break };
            let view = game.view(mover);
            let legal = G::legal(&view);
            let Some(&action) = legal.get(chance.below(legal.len())) else { break };
            if game.apply(action).is_ok() {
                check(&view, mover, action, &game)?;
            }
        }
    }
    Ok(())
}

/// Checks the `action` of `mover` that led from `view` to `next`.
pub(crate) fn check<G: Searchable>(
    view: &G::View,
    mover: Seat,
    action: G::Action,
    next: &G,
) -> Result<(), String> {
    // A position that differs from the game's has put in a pass for the other side, which is sound.
    let is_direct =
        || G::position(view).after(action).key() == G::position(&next.view(mover)).key();
    if next.status().to_move() == Some(mover) && is_direct() {
        return Err(format!(
            "in {} a side can move twice, as after {action}, but a `Position` is for sides that \
             take turns: implement `PerfectInformation`, and search by `Minimax` or `Puct`",
            G::NAME
        ));
    }
    Ok(())
}
