//! Solving the distances of a step, by retrograde analysis a ply at a time.
//!
//! Pass `n` finds the positions that end after `n` plies, from those that the pass before found:
//! the frontier. A position is won as soon as one move leads to a loss, and lost once it has counted
//! all its moves off as leading to wins. Each row pulls from the frontiers of the rows that its
//! moves lead to, so rows are written by one thread each and stay in the cache meanwhile.

use std::ops::Range;

use super::super::geometry::{
    POINTS, Point, anticlockwise, clockwise, in_mills, inwards, neighbours, outwards, points,
};
use super::super::symmetry::Symmetry;
use super::super::{Board, State};
use super::Tables;
use super::distance::Distance;
use super::rows::Rows;
use super::step::Step;
use super::workers::{Stopped, Workers, map, rows_per_job};
use crate::Seat;
use crate::bits::Bits;
use crate::search::Position;
use crate::simd::vectorised;

/// The count of a position that a removal draws, which its other moves never bring down to 0.
const NEVER_LOST: u8 = u8::MAX;
/// The share of the time that goes to the removals, before the first pass.
const START_SHARE: f64 = 0.4;
/// They are done in this many batches, with progress told between.
const START_BATCHES: u8 = 8;
/// A row is scanned in pieces of this many values, most of which hold nothing of a pass.
const PIECE: usize = 32;

pub(super) fn solve(
    step: &Step,
    known: &Tables,
    workers: &mut dyn Workers,
) -> Result<Vec<Vec<u8>>, Stopped> {
    let layout = Layout::new(step, known.flying());
    let (sets, mut parts) = (&layout.rows.sets, Vec::new());
    for (batch, done) in sets.chunks(sets.len().div_ceil(START_BATCHES.into())).zip(0_u8..) {
        workers.progress(START_SHARE * f64::from(done) / f64::from(START_BATCHES));
        let jobs = batch.chunks(rows_per_job(batch.len()));
        for part in map(workers, jobs, |sets| start(sets, &layout, known))? {
            parts.push(part.ok_or(Stopped)?);
        }
    }
    let mut frontier = Frontier::default();
    for plies in 0.. {
        assert!(plies < u8::MAX, "the distances of {step} do not fit a byte");
        workers.progress(1.0 - (1.0 - START_SHARE) * 0.96_f64.powi(plies.into()));
        let found = map(workers, parts.iter_mut(), |rows| pass(rows, plies, &frontier, &layout))?;
        frontier = Frontier::join(found);
        let is_idle = |row: &Row| row.due == [0; 4];
        if frontier.positions.is_empty() && parts.iter().flatten().all(is_idle) {
            break;
        }
    }
    let mut tables: Vec<Vec<u8>> =
        step.solves().iter().map(|of| Vec::with_capacity(of.entries() as usize)).collect();
    for row in parts.into_iter().flatten() {
        for (table, split) in tables.iter_mut().zip(&layout.splits) {
            let entries = row.values[split.clone()].iter().zip(&row.counts[split.clone()]);
            table.extend(entries.map(|(&value, &count)| value * u8::from(is_sure(value, count))));
        }
    }
    Ok(tables)
}

/// Where the positions lie in a row. A colouring has a 1 for each stone of the side to move.
struct Layout {
    rows: &'static Rows,
    /// Whether any side of these positions flies.
    has_flights: bool,
    /// In the order of a row: subspace by subspace, each rising.
    colourings: Vec<u16>,
    /// The place of each colouring in that order.
    places: Vec<u16>,
    /// The places of each subspace.
    splits: Vec<Range<usize>>,
    /// For a ring's occupied points and some of them, the colouring of that ring.
    ring_colourings: Vec<[u8; 256]>,
}

impl Layout {
    fn new(step: &Step, flying: bool) -> Self {
        let (mut colourings, mut splits) = (Vec::new(), Vec::new());
        for subspace in step.solves() {
            let first = colourings.len();
            let is_of_it =
                |colouring: &u16| colouring.count_ones() == u32::from(subspace.stones[0]);
            colourings.extend((0..1 << step.on_board).filter(is_of_it));
            splits.push(first..colourings.len());
        }
        let mut places = vec![0; 1 << step.on_board];
        (0..).zip(&colourings).for_each(|(place, &it)| places[usize::from(it)] = place);
        let of_ring = |occupied: u64| {
            std::array::from_fn(|own| {
                let stones = Bits(occupied).enumerate();
                stones.map(|(stone, point)| (own as u8 >> point & 1) << stone).sum()
            })
        };
        Self {
            rows: Rows::of(step.on_board.into()),
            has_flights: flying && step.solves().iter().any(|subspace| subspace.stones[0] == 3),
            colourings,
            places,
            splits,
            ring_colourings: (0..256).map(of_ring).collect(),
        }
    }

    /// The place in the row `set` where the side to move has `mover`.
    #[inline(always)]
    fn place(&self, set: u32, mover: u32) -> usize {
        let ring = |shift: u32| {
            let of_ring = &self.ring_colourings[(set >> shift) as usize & 255];
            let earlier = (set & ((1 << shift) - 1)).count_ones();
            usize::from(of_ring[(mover >> shift) as usize & 255]) << earlier
        };
        self.places[ring(0) | ring(8) | ring(16)].into()
    }
}

/// The positions with one set of occupied points.
struct Row {
    set: u32,
    /// Each position's byte as far as it is known. A win may yet come sooner; a loss may come later,
    /// or not at all.
    values: Box<[u8]>,
    /// Each position's moves that close no mill and are not known to lose.
    counts: Box<[u8]>,
    /// A bit for each coming pass that `values` may hold something for.
    due: [u64; 4],
    links: Box<[Link]>,
}

/// A stone's move, whatever its colour, and the row that it leads to.
struct Link {
    target: u32,
    /// Turns the position after the move into that row.
    symmetry: Symmetry,
    from: Point,
    to: Point,
}

/// The positions that one pass found, row by row.
#[derive(Default)]
struct Frontier {
    /// The stones of the side that has just moved, and those of them that are in no mill.
    positions: Vec<(u32, u32)>,
    /// Where each row's positions end.
    ends: Vec<u32>,
}

impl Frontier {
    fn join(parts: Vec<Self>) -> Self {
        let positions = Vec::with_capacity(parts.iter().map(|part| part.positions.len()).sum());
        let mut whole = Self { positions, ends: Vec::new() };
        for part in parts {
            let before = whole.positions.len() as u32;
            whole.ends.extend(part.ends.iter().map(|end| before + end));
            whole.positions.extend(part.positions);
        }
        whole
    }

    #[inline(always)]
    fn of(&self, row: u32) -> &[(u32, u32)] {
        let start = row.checked_sub(1).map_or(0, |before| self.ends[before as usize]);
        &self.positions[start as usize..self.ends[row as usize] as usize]
    }
}

#[inline(always)]
fn is_win(value: u8) -> bool {
    (value != 0) & value.is_multiple_of(2)
}

/// Whether a value stands once its pass has come.
#[inline(always)]
fn is_sure(value: u8, count: u8) -> bool {
    value.is_multiple_of(2) || count == 0
}

impl Row {
    #[inline(always)]
    fn set_value(&mut self, place: usize, value: u8) {
        self.values[place] = value;
        self.due[usize::from(value / 64)] |= 1 << (value % 64);
    }
}

/// Turns a colouring of `set` into the stones of the side to move.
#[inline(always)]
fn movers(set: u32) -> impl Fn(u16) -> u32 {
    let mut stones = [0; 16];
    stones.iter_mut().zip(points(set)).for_each(|(stone, point)| *stone = point.bit());
    move |colouring| Bits(colouring.into()).map(|stone| stones[usize::from(stone) % 16]).sum()
}

vectorised! {
    /// The rows of `sets`, with what their removals bring. `None` if a table that they lead to
    /// cannot be read.
    fn start(sets: &[u32], layout: &Layout, known: &Tables) -> Option<Vec<Row>> {
        let mut rows = Vec::with_capacity(sets.len());
        for &set in sets {
            let (empty, mut links) = (POINTS & !set, Vec::new());
            for from in points(set) {
                let reach = if layout.has_flights { POINTS } else { neighbours(from.bit()) };
                for to in points(reach & empty) {
                    let (target, symmetry) = layout.rows.locate(set ^ from.bit() ^ to.bit());
                    links.push(Link { target: target as u32, symmetry, from, to });
                }
            }
            let blank = || vec![0; layout.colourings.len().next_multiple_of(PIECE)].into();
            let mut row =
                Row { set, values: blank(), counts: blank(), due: [0; 4], links: links.into() };
            let mover_of = movers(set);
            for (place, &colouring) in layout.colourings.iter().enumerate() {
                let (mover, turn) = (mover_of(colouring), Seat::First);
                let board = Board { mover, waiter: set ^ mover, mover_hand: 0, waiter_hand: 0, turn };
                let (by_removal, quiet) = removals(&State::new(board, known.rules()), known)?;
                row.counts[place] = by_removal.plies().map_or(NEVER_LOST, |plies| {
                    row.set_value(place, u8::try_from(plies + 1).expect("distances fit a byte"));
                    quiet
                });
            }
            rows.push(row);
        }
        Some(rows)
    }
}

/// The best that closing a mill brings, or else a loss at once; and the number of other moves.
#[inline(always)]
fn removals(state: &State, known: &Tables) -> Option<(Distance, u8)> {
    let (mover, empty) = (state.board.mover, state.board.empty());
    let slides = [clockwise(mover), anticlockwise(mover), inwards(mover), outwards(mover)];
    let mut quiet = match state.flies() {
        true => 3 * empty.count_ones(),
        false => slides.iter().map(|to| (to & empty).count_ones()).sum(),
    };
    let (mut best, mut last_path) = (Distance::after(0), None);
    for step in state.captures() {
        let path = Some((step.from, step.to));
        quiet -= u32::from(std::mem::replace(&mut last_path, path) != path);
        let next = state.after(step).board;
        let left = match next.mover.count_ones() {
            ..3 => Distance::after(0),
            _ => known.read_distance(&next)?,
        };
        best = best.max(left.before());
    }
    Some((best, quiet as u8))
}

vectorised! {
    /// The positions of `rows` that end after `plies`, given the `frontier` of one ply less.
    fn pass(rows: &mut [Row], plies: u8, frontier: &Frontier, layout: &Layout) -> Frontier {
        let (value, mut found, mut moves) = (plies + 1, Frontier::default(), Vec::new());
        for row in rows {
            if !frontier.positions.is_empty() {
                pull(row, value, frontier, layout, &mut moves);
            }
            let (word, bit) = (usize::from(value / 64), 1 << (value % 64));
            if row.due[word] & bit != 0 {
                row.due[word] ^= bit;
                let mover_of = movers(row.set);
                for (piece, values) in row.values.as_chunks::<PIECE>().0.iter().enumerate() {
                    if !values.iter().fold(false, |any, &it| any | (it == value)) {
                        continue;
                    }
                    let holds = |(index, &it): (usize, &u8)| u32::from(it == value) << index;
                    let held = values.iter().enumerate().map(holds).fold(0, |held, bit| held | bit);
                    for place in Bits(held.into()).map(|index| piece * PIECE + usize::from(index)) {
                        if is_sure(value, row.counts[place]) {
                            let moved = row.set ^ mover_of(layout.colourings[place]);
                            found.positions.push((moved, moved & !in_mills(moved)));
                        }
                    }
                }
            }
            found.ends.push(found.positions.len() as u32);
        }
        found
    }
}

/// Tells each position of `row` of its moves into the `frontier`, which give it `value`.
#[inline(always)]
fn pull(
    row: &mut Row,
    value: u8,
    frontier: &Frontier,
    layout: &Layout,
    moves: &mut Vec<(u32, u32)>,
) {
    // The moves are listed first, with no branch for the processor to guess wrong: each as the
    // mover's stones after it, and its link.
    let mut count = 0;
    for (index, link) in (0..).zip(&row.links) {
        let positions = frontier.of(link.target);
        if positions.is_empty() {
            continue;
        }
        if moves.len() < count + positions.len() {
            moves.resize(count + positions.len(), (0, 0));
        }
        let arrived = link.symmetry.of(link.to.bit());
        let is_slide = neighbours(link.from.bit()) & link.to.bit() != 0;
        for &(moved, loose) in positions {
            moves[count] = (moved, index);
            // A stone that arrived in a mill would have removed one.
            count += usize::from((loose & arrived != 0) & (is_slide | (moved.count_ones() == 3)));
        }
    }
    row.due[usize::from(value / 64)] |= u64::from(count > 0) << (value % 64);
    for &(moved, index) in &moves[..count] {
        let link = &row.links[index as usize];
        let mover = link.symmetry.inverse().of(moved) ^ link.to.bit() ^ link.from.bit();
        let place = layout.place(row.set, mover);
        let known = row.values[place];
        if is_win(value) {
            row.values[place] = if is_win(known) { known.min(value) } else { value };
        } else {
            row.counts[place] -= 1;
            if (row.counts[place] == 0) & !is_win(known) {
                row.set_value(place, known.max(value));
            }
        }
    }
}
