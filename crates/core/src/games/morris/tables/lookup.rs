//! A set of tables, and the values that it proves.

use std::fmt;
use std::sync::Arc;

use super::super::{Board, Rules, State};
use super::distance::Distance;
use super::step::KEPT_EVERY;
use super::subspace::Subspace;
use super::table::Table;
use crate::search::Position;
use crate::{Chance, Verdict};

/// The tables with equal hands or one more for the side to move, by hands and stones.
const SLOTS: usize = 19 * SLIDING_SLOTS;
const SLIDING_SLOTS: usize = 100;

/// Solved subspaces under one set of rules. A clone shares the bytes.
#[derive(Clone)]
pub struct Tables {
    rules: Rules,
    slots: Vec<Option<(Subspace, Arc<dyn Table>)>>,
    /// The tables of distances, in the slots of the sliding phase.
    distances: Vec<Option<Arc<dyn Table>>>,
}

fn slot(subspace: Subspace) -> Option<usize> {
    let ([mover, waiter], [mover_hand, waiter_hand]) =
        (subspace.stones.map(usize::from), subspace.hands.map(usize::from));
    (mover_hand.wrapping_sub(waiter_hand) <= 1)
        .then_some((mover_hand + waiter_hand) * SLIDING_SLOTS + mover * 10 + waiter)
}

impl Tables {
    /// No tables yet, for the game with or without flying. Mills protect their stones.
    pub fn new(flying: bool) -> Self {
        let rules = Rules { flying, ..Rules::default() };
        Self { rules, slots: vec![None; SLOTS], distances: vec![None; SLIDING_SLOTS] }
    }

    /// Whether they are for the game with flying.
    pub fn flying(&self) -> bool {
        self.rules.flying
    }

    /// Whether they are for the game under `rules`.
    pub fn apply_to(&self, rules: Rules) -> bool {
        self.rules == rules
    }

    /// Adds the table that a [`Step`](super::Step) made for `subspace`.
    pub fn insert(&mut self, subspace: Subspace, table: impl Table + 'static) {
        if let Some(slot) = slot(subspace) {
            self.slots[slot] = Some((subspace, Arc::new(table)));
        }
    }

    /// Adds the table that [`Step::solve_distances`](super::Step::solve_distances) made.
    #[doc(hidden)]
    pub fn insert_distances(&mut self, subspace: Subspace, table: impl Table + 'static) {
        if let Some(slot) = slot(subspace).and_then(|slot| self.distances.get_mut(slot)) {
            *slot = Some(Arc::new(table));
        }
    }

    /// Whether `subspace` has been given a table of distances.
    #[doc(hidden)]
    pub fn has_distances(&self, subspace: Subspace) -> bool {
        self.distances_of(subspace).is_some()
    }

    /// The whole table of the distances of `subspace`.
    #[doc(hidden)]
    pub fn distance_table(&self, subspace: Subspace) -> Option<&[u8]> {
        self.distances_of(subspace)?.bytes(0..subspace.entries() as usize)
    }

    /// Lets go of every table whose subspace `keep` refuses.
    #[doc(hidden)]
    pub fn retain(&mut self, mut keep: impl FnMut(Subspace) -> bool) {
        for slot in &mut self.slots {
            slot.take_if(|(subspace, _)| !keep(*subspace));
        }
    }

    /// The subspaces that have been given a table.
    pub fn subspaces(&self) -> impl Iterator<Item = Subspace> {
        self.slots.iter().flatten().map(|&(subspace, _)| subspace)
    }

    /// The whole table of `subspace`.
    pub fn table(&self, subspace: Subspace) -> Option<&[u8]> {
        self.slots[slot(subspace)?].as_ref()?.1.bytes(0..subspace.bytes())
    }

    /// The result for the side to move under perfect play, as if neither draw rule existed, or
    /// `None` if these tables do not settle it.
    pub fn value(&self, board: &Board) -> Option<Verdict> {
        best_reached(|goal| self.reaches(board, goal))
    }

    /// An endgame to practise on: White is to move and wins, though not by a removal at once, and
    /// not with every move. `None` if these tables yield none.
    pub fn won_endgame(&self, chance: &mut Chance) -> Option<Board> {
        const TRIES: usize = 100_000;
        let is_fair =
            |of: &Subspace| of.hands == [0, 0] && of.stones[0].abs_diff(of.stones[1]) <= 1;
        let endgames: Vec<_> = self.subspaces().filter(is_fair).collect();
        (0..TRIES).find_map(|_| {
            let board = endgames.get(chance.below(endgames.len()))?.sample(chance);
            let state = State::new(board, self.rules);
            let spoils = |step| self.reaches(&state.after(step).board, Verdict::Draw) == Some(true);
            let won = self.read(&board)? == Verdict::Win;
            (won && state.captures().next().is_none() && state.moves().any(spoils)).then_some(board)
        })
    }

    /// Compares `samples` random positions of `subspace` with their successors.
    ///
    /// # Errors
    /// With a position whose value is not the best that its moves give.
    #[doc(hidden)]
    pub fn check(
        &self,
        subspace: Subspace,
        samples: u32,
        chance: &mut Chance,
    ) -> Result<(), Board> {
        (0..samples).map(|_| subspace.sample(chance)).try_for_each(|board| {
            let state = State::new(board, self.rules);
            let by_moves = state
                .verdict()
                .or_else(|| best_reached(|goal| self.some_move_reaches(&state, goal, KEPT_EVERY)));
            match (self.read(&board), by_moves) {
                (Some(stored), Some(by_moves)) if stored != by_moves => Err(board),
                _ => Ok(()),
            }
        })
    }

    /// The value of `board`, if its own subspace has a table.
    #[inline]
    pub(in super::super) fn read(&self, board: &Board) -> Option<Verdict> {
        let subspace = Subspace::of(board);
        subspace.read(&*self.slots[slot(subspace)?].as_ref()?.1, board)
    }

    /// The distance of `board`, if its own subspace has a table of them.
    #[inline(always)]
    pub(super) fn read_distance(&self, board: &Board) -> Option<Distance> {
        let subspace = Subspace::of(board);
        subspace.read_byte(self.distances_of(subspace)?, board).map(Distance::from_byte)
    }

    #[inline(always)]
    fn distances_of(&self, subspace: Subspace) -> Option<&dyn Table> {
        self.distances.get(slot(subspace)?)?.as_deref()
    }

    pub(super) fn rules(&self) -> Rules {
        self.rules
    }

    /// Whether the side to move gets at least `goal`.
    pub(in super::super) fn reaches(&self, board: &Board, goal: Verdict) -> Option<bool> {
        self.look_ahead(&State::new(*board, self.rules), goal, KEPT_EVERY)
    }

    fn look_ahead(&self, state: &State, goal: Verdict, plies: u8) -> Option<bool> {
        match state.verdict().or_else(|| self.read(&state.board)) {
            Some(verdict) => Some(verdict >= goal),
            None if plies == 0 || state.board.mover_hand + state.board.waiter_hand == 0 => None,
            None => self.some_move_reaches(state, goal, plies - 1),
        }
    }

    /// Gives up at the first move that is not settled, so that missing tables cost no search.
    fn some_move_reaches(&self, state: &State, goal: Verdict, plies: u8) -> Option<bool> {
        let denying = if goal == Verdict::Win { Verdict::Draw } else { Verdict::Win };
        let mut denied =
            state.moves().map(|step| self.look_ahead(&state.after(step), denying, plies));
        denied.find(|&denied| denied != Some(true)).map_or(Some(false), |found| found.map(|_| true))
    }
}

/// The best result of which `reaches` holds.
fn best_reached(reaches: impl Fn(Verdict) -> Option<bool>) -> Option<Verdict> {
    Some(match reaches(Verdict::Draw)? {
        false => Verdict::Loss,
        true if reaches(Verdict::Win)? => Verdict::Win,
        true => Verdict::Draw,
    })
}

impl fmt::Debug for Tables {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let subspaces: Vec<_> = self.subspaces().map(|subspace| subspace.to_string()).collect();
        f.debug_struct("Tables").field("rules", &self.rules).field("subspaces", &subspaces).finish()
    }
}
