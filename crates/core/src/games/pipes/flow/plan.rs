//! Where the next piece goes, given a route for the water.

use super::route::best_route;
use super::{Passage, Phase, Piece, Square, View};
use crate::Budget;
use crate::games::pipes::{Action, Cell};

/// The most pieces worth discarding to reach the one that fills a gap near the route's end.
const MOST_DISCARDS: usize = 2;
/// A gap with this much of the route behind it is worth any number of discards.
const LONG_STRETCH: usize = 4;

// What an action is worth, where waiting is 0.
/// Filling the first gap. Later ones are worth a little less each.
const FILLING: i32 = 200;
/// Filling a gap for a straight with a crossing, which may have a place of its own.
const FILLING_WITH_CROSSING: i32 = 140;
const DISCARDING_FREELY: i32 = 70;
const DISCARDING_AT_A_COST: i32 = 10;
/// With nowhere else to go, a piece does least harm at the far end of the route.
const DISCARDING_AT_THE_END: i32 = 5;
const HURRYING: i32 = 1;
const WASTING: i32 = -50;
/// Spoiling the route's first passage. Later ones do a little less harm each.
const SPOILING: i32 = -200;
/// Gaps and passages further along the route than this all count alike.
const FARTHEST: usize = 59;

/// A passage of the route whose piece is not there yet.
#[derive(Clone, Copy)]
struct Gap {
    passage: Passage,
    is_crossed: bool,
}

impl Gap {
    fn takes(self, piece: Piece) -> bool {
        let leads_on = piece.exit(self.passage.entry) == Some(self.passage.exit);
        leads_on && (!self.is_crossed || piece == Piece::Crossing)
    }
}

/// The way that the water should take, and the pieces that it lacks.
pub struct Plan<'a> {
    view: &'a View,
    route: Vec<Passage>,
    gaps: Vec<Gap>,
    /// The last cell of the route that takes a piece and is passed only once.
    far_end: Option<(usize, usize)>,
    /// Whether the pipe as it lies passes the level.
    is_long_enough: bool,
    /// Whether it is worth paying for discards to reach the piece for the first gap.
    is_pressing: bool,
}

impl<'a> Plan<'a> {
    /// Plans up to `horizon` pieces ahead of the water, with a beam of `width`.
    pub fn new(view: &'a View, width: usize, horizon: usize, budget: &mut Budget<'_>) -> Self {
        let horizon = if view.phase == Phase::Playing { horizon } else { 0 };
        let route = best_route(view, width, horizon, budget);
        let is_crossed = |passage: &Passage| {
            route.iter().any(|other| other.cell == passage.cell && other != passage)
        };
        let gap = |&passage: &Passage| {
            let gap = Gap { passage, is_crossed: is_crossed(&passage) };
            let is_filled =
                matches!(view.board.squares[passage.cell], Square::Pipe(piece) if gap.takes(piece));
            (!is_filled).then_some(gap)
        };
        let gaps: Vec<_> = route.iter().filter_map(gap).collect();
        let is_long_enough = view.pipeline().count() >= view.required;
        let is_pressing = gaps.first().is_some_and(|gap| {
            let held_back = route.iter().skip_while(|&&passage| passage != gap.passage).count();
            let is_near = view.queue[..=MOST_DISCARDS].iter().any(|&piece| gap.takes(piece));
            !is_long_enough || held_back >= LONG_STRETCH || is_near
        });
        let water = view.water();
        let can_spare = |passage: &&Passage| {
            !is_crossed(passage) && view.check_free(passage.cell, &water).is_ok()
        };
        let far_end = route.iter().rfind(can_spare).map(|passage| passage.cell);
        Self { view, route, gaps, far_end, is_long_enough, is_pressing }
    }

    /// The action that is worth most, leaving `fast` out unless the player `hurries`.
    pub fn best(&self, legal: &[Action], hurries: bool) -> Option<Action> {
        let open = legal.iter().copied().filter(|&action| hurries || action != Action::Fast);
        open.max_by_key(|&action| self.worth(action))
    }

    /// Above 0 for an action that does more than waiting, and below for one that does harm.
    pub fn worth(&self, action: Action) -> i32 {
        match action {
            Action::Lay(cell) => self.worth_of_laying(cell),
            Action::Fast if self.is_long_enough && !self.is_pressing => HURRYING,
            Action::Fast => SPOILING,
            _ => 0,
        }
    }

    fn worth_of_laying(&self, cell: Cell) -> i32 {
        let (cell, piece) = (cell.coordinates(), self.view.queue[0]);
        if let Some(order) =
            self.gaps.iter().position(|gap| gap.passage.cell == cell && gap.takes(piece))
        {
            let wastes_crossing =
                piece == Piece::Crossing && !self.gaps[order].is_crossed && order > 0;
            return if wastes_crossing { FILLING_WITH_CROSSING } else { FILLING }
                - order.min(FARTHEST) as i32;
        }
        let is_empty = self.view.board.squares[cell] == Square::Empty;
        match self.route.iter().position(|passage| passage.cell == cell) {
            None if is_empty && !self.gaps.is_empty() => DISCARDING_FREELY,
            None if self.is_pressing => DISCARDING_AT_A_COST,
            None => WASTING,
            Some(_) if self.is_pressing && self.far_end == Some(cell) => DISCARDING_AT_THE_END,
            Some(order) => SPOILING + order.min(FARTHEST) as i32,
        }
    }
}
