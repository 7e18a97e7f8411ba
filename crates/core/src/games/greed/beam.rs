//! A beam search that runs ahead of the game and is kept from move to move.
//!
//! A line is a sequence of moves. It competes only with lines that have eaten as many cells, so the
//! costs of short and long moves never have to be weighed against each other.

use std::collections::VecDeque;

use arrayvec::ArrayVec;
use multiversion::multiversion;

use super::board::LONGEST_MOVE;
use super::field::{Field, SLOPE};
use super::{Board, Compass};
use crate::{Budget, Chance, Exhausted};

/// The moves to look ahead. By then nearly all surviving lines share their first move.
pub(super) const HORIZON: usize = 100;
/// The most moves that a line can be ahead of the game.
const MOST_MOVES: usize = 124;
/// For diversity, only one in this many lines of a full layer may end on the same cell, so that
/// they do not all die in one pocket.
const DIVERSITY: usize = 64;
/// The most bytes of states in a layer, which narrows the beam on a large field.
const LAYER_BYTES: usize = 3_000_000;

/// A sequence of moves from the game's position.
#[derive(Clone, Debug, Default)]
pub(super) struct Line {
    pub moves: ArrayVec<Compass, MOST_MOVES>,
    /// The cells eaten since the search began.
    pub eaten: usize,
    pub cost: i32,
    player: u16,
    /// A Zobrist hash of the cells eaten.
    key: u64,
    /// Whether the game has since played a move that this line does not start with.
    is_dropped: bool,
}

/// A line that is one move longer, before it is known to be worth keeping.
#[derive(Clone, Copy, Debug)]
struct Candidate {
    cost: i32,
    parent: u16,
    way: Compass,
    length: u8,
}

/// Lines that have eaten as much as each other, the cheapest first, with their fields' states.
#[derive(Clone, Debug, Default)]
struct Layer {
    lines: Vec<Line>,
    states: Vec<u8>,
}

#[derive(Clone, Debug)]
pub(super) struct Beam {
    field: Field,
    /// The latest layers, the newest first. A candidate's parent is at most the longest move back.
    layers: VecDeque<Layer>,
    /// How many lines of the newest layer have been expanded.
    expanded: usize,
    /// The candidates for the layers to come, the next first.
    candidates: [Vec<Candidate>; LONGEST_MOVE],
    /// The cheapest of the lines that have eaten most.
    best: Line,
    /// The Zobrist key of each cell.
    keys: Vec<u64>,
    /// For each cell, the keys of the lines that end on it in the layer being made.
    ending_on: Vec<Vec<u64>>,
}

impl Beam {
    /// A search from `board`. The higher the `slope`, the more it prefers to clear one end first.
    pub fn new(board: &Board, slope: u8) -> Self {
        let field = Field::new(board, slope);
        let (states, player) = field.start();
        let best = Line { player, ..Line::default() };
        let mut layers = VecDeque::from(vec![Layer::default(); LONGEST_MOVE + 1]);
        layers[0] = Layer { lines: vec![best.clone()], states };
        let mut candidates = Default::default();
        expand(&field, &layers[0], 0, &mut candidates);
        let mut chance = Chance::new(0);
        let keys = (0..field.area()).map(|_| chance.bits()).collect();
        let ending_on = vec![Vec::new(); field.area()];
        Self { field, layers, expanded: 1, candidates, best, keys, ending_on }
    }

    /// A search of the lines that begin with `first`.
    pub fn after(board: &Board, first: Compass) -> Self {
        let mut beam = Self::new(board, SLOPE);
        beam.candidates
            .iter_mut()
            .for_each(|candidates| candidates.retain(|candidate| candidate.way == first));
        beam
    }

    /// The greatest width that this field has memory for.
    pub fn max_width(&self) -> usize {
        LAYER_BYTES / self.field.state_len.max(size_of::<Line>())
    }

    /// The line to follow.
    pub fn best(&self) -> &Line {
        &self.best
    }

    /// Searches with `width` lines a layer until the best line is `far_enough` or none can go on.
    /// A node is a line. A search that the budget stops can be taken up again.
    pub fn look_ahead(
        &mut self,
        width: usize,
        far_enough: impl Fn(&Line) -> bool,
        budget: &mut Budget<'_>,
    ) -> Result<(), Exhausted> {
        loop {
            while self.expanded < self.layers[0].lines.len() {
                budget.spend(1)?;
                expand(&self.field, &self.layers[0], self.expanded, &mut self.candidates);
                self.expanded += 1;
            }
            if far_enough(&self.best) || self.candidates.iter().all(Vec::is_empty) {
                return Ok(());
            }
            self.grow(width.min(self.max_width()));
        }
    }

    /// Makes the best line's first move, and drops the lines that begin otherwise.
    pub fn advance(&mut self) -> Option<Compass> {
        let way = self.best.moves.pop_at(0)?;
        for line in self.layers.iter_mut().flat_map(|layer| &mut layer.lines) {
            line.is_dropped |= line.moves.pop_at(0) != Some(way);
        }
        Some(way)
    }

    /// Makes the next layer from its cheapest candidates.
    fn grow(&mut self, width: usize) {
        let mut layer = self.layers.pop_back().unwrap_or_default();
        layer.lines.clear();
        layer.states.clear();
        let mut candidates = std::mem::take(&mut self.candidates[0]);
        candidates.sort_by_key(|candidate| candidate.cost);
        let is_crowded = candidates.len() > width;
        let most_on_a_cell = if is_crowded { width.div_ceil(DIVERSITY).max(2) } else { width };
        for candidate in candidates.drain(..) {
            if layer.lines.len() < width {
                self.admit(candidate, most_on_a_cell, &mut layer);
            }
        }
        self.candidates[0] = candidates;
        self.candidates.rotate_left(1);
        layer.lines.iter().for_each(|line| self.ending_on[usize::from(line.player)].clear());
        if let Some(cheapest) = layer.lines.first() {
            self.best = cheapest.clone();
        }
        self.layers.push_front(layer);
        self.expanded = 0;
    }

    /// Adds a candidate to `layer`, unless it is a duplicate or too many lines end on its cell.
    fn admit(&mut self, candidate: Candidate, most_on_a_cell: usize, layer: &mut Layer) {
        let Candidate { cost, parent, way, length } = candidate;
        let (earlier, parent) = (&self.layers[usize::from(length) - 1], usize::from(parent));
        let line = &earlier.lines[parent];
        let player = self.field.along(line.player, way, length);
        let same_cell = &mut self.ending_on[player];
        if line.is_dropped || line.moves.is_full() || same_cell.len() >= most_on_a_cell {
            return;
        }
        let cells = (1..length + 1).map(|step| self.field.along(line.player, way, step));
        let key = cells.clone().fold(line.key, |key, cell| key ^ self.keys[cell]);
        if same_cell.contains(&key) {
            return;
        }
        same_cell.push(key);
        let at = layer.states.len();
        layer.states.extend_from_slice(earlier.state(parent, &self.field));
        cells.for_each(|cell| self.field.eat(&mut layer.states[at..], cell));
        let eaten = line.eaten + usize::from(length);
        let mut line = Line { eaten, cost, player: player as u16, key, ..line.clone() };
        line.moves.push(way);
        layer.lines.push(line);
    }
}

impl Layer {
    #[inline]
    fn state(&self, line: usize, field: &Field) -> &[u8] {
        &self.states[line * field.state_len..][..field.state_len]
    }
}

/// Adds each safe move of a line of the newest layer to the candidates, by the cells that it eats.
#[multiversion(targets("x86_64+popcnt+lzcnt+bmi1+bmi2"))]
fn expand(
    field: &Field,
    layer: &Layer,
    parent: usize,
    candidates: &mut [Vec<Candidate>; LONGEST_MOVE],
) {
    let line = &layer.lines[parent];
    field.each_move(layer.state(parent, field), line.player, |way, length, cost| {
        let candidate = Candidate { cost: line.cost + cost, parent: parent as u16, way, length };
        candidates[usize::from(length) - 1].push(candidate);
    });
}
