//! A dynamic Hamiltonian cycle, built from one-way lanes on which a snake can never trap itself.
//!
//! The board is tiled with 2x2 blocks, each a roundabout. The four cells around a corner where
//! blocks meet form a roundabout too, turning the other way, and so does the board's rim. Every
//! cell is then on two roundabouts, and a step follows one of them and enters a new one of the
//! other kind.
//!
//! The rule is to enter only a roundabout that the snake is not on, or else just where it last left
//! it. The blocks that it has visited then form a tree, and so do the corners, so the snake is
//! always part of some cycle through every cell, and one of its two steps is always allowed.
//!
//! An odd last row or column is a forced detour from the rim. If both are odd, no cycle has every
//! cell: the last cell and its diagonal neighbour are then twins, which share one place.

use crate::Size;

/// A cell's number, row by row.
pub(super) type Place = u16;

const BLOCK: usize = 0;
const CORNER: usize = 1;
const RIM: u16 = 0;

/// A cell's two roundabouts, its block first, and the next place on each.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Junction {
    pub roundabouts: [u16; 2],
    pub next: [Place; 2],
}

#[derive(Clone, Debug)]
pub(super) struct Lanes {
    size: Size,
    pub junctions: Vec<Junction>,
    pub roundabout_count: usize,
}

impl Lanes {
    /// The lanes of a board, with its blocks turning one way or the other.
    pub fn new(size: Size, clockwise: bool) -> Self {
        let (across, down) = (size.width() / 2, size.height() / 2);
        let junctions = vec![Junction::default(); size.area()];
        let mut lanes = Self { size, junctions, roundabout_count: 1 + 2 * across * down };
        for (row, column) in ndarray::indices((2 * down, 2 * across)) {
            let place = usize::from(lanes.place((row, column)));
            lanes.junctions[place] = lanes.junction(row, column);
        }
        for block in (0..across).filter(|_| size.height() % 2 == 1) {
            let (row, column) = (2 * down - 1, 2 * block);
            lanes.detour((row, column + 1), [(row + 1, column + 1), (row + 1, column)]);
        }
        for block in (0..down).filter(|_| size.width() % 2 == 1) {
            let (row, column) = (2 * block, 2 * across - 1);
            lanes.detour((row, column), [(row, column + 1), (row + 1, column + 1)]);
        }
        if clockwise { lanes } else { lanes.reversed() }
    }

    /// The clockwise junction of a cell that is in a block.
    fn junction(&self, row: usize, column: usize) -> Junction {
        let (across, down) = (self.size.width() / 2, self.size.height() / 2);
        let along = (row, if row % 2 == 1 { column.wrapping_sub(1) } else { column + 1 });
        let upright = (if column % 2 == 1 { row + 1 } else { row.wrapping_sub(1) }, column);
        let (stay, leave) = if row % 2 == column % 2 { (along, upright) } else { (upright, along) };
        let leave = if leave.0 < 2 * down && leave.1 < 2 * across { leave } else { stay };
        let block = 1 + row / 2 * across + column / 2;
        let corner = (row.div_ceil(2), column.div_ceil(2));
        let is_inner = (1..down).contains(&corner.0) && (1..across).contains(&corner.1);
        let corner = if is_inner { ((down + corner.0) * across + corner.1) as u16 } else { RIM };
        Junction {
            roundabouts: [block as u16, corner],
            next: [self.place(stay), self.place(leave)],
        }
    }

    /// Sends the step from a cell of the rim through two more cells.
    fn detour(&mut self, mut from: (usize, usize), through: [(usize, usize); 2]) {
        for cell in through {
            let (before, added) = (usize::from(self.place(from)), self.place(cell));
            self.junctions[usize::from(added)] = self.junctions[before];
            self.junctions[before].next = [added; 2];
            from = cell;
        }
    }

    fn reversed(mut self) -> Self {
        for (place, junction) in self.junctions.clone().into_iter().enumerate().take(self.places())
        {
            for kind in [BLOCK, CORNER] {
                self.junctions[usize::from(junction.next[kind])].next[kind] = place as Place;
            }
        }
        self
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// The number of places: one less than the cells, if there are twins.
    pub fn places(&self) -> usize {
        self.size.area() & !1
    }

    /// The place of a `(row, column)`.
    pub fn place(&self, (row, column): (usize, usize)) -> Place {
        let number = row * self.size.width() + column;
        (if number == self.places() { number - self.size.width() - 1 } else { number }) as Place
    }

    /// The `(row, column)` of a place: of twins, the one that holds the `food`, else the inner one.
    pub fn cell(&self, place: Place, food: (usize, usize)) -> (usize, usize) {
        let (number, width) = (usize::from(place), self.size.width());
        if self.place(food) == place { food } else { (number / width, number % width) }
    }
}

/// The places that the head has been to and is planned to go to. It tells which steps the lane rule
/// allows.
#[derive(Clone, Debug)]
pub(super) struct Trail<'a> {
    pub lanes: &'a Lanes,
    /// The oldest first.
    pub places: Vec<Place>,
    /// For each roundabout, the trail's length when it was last on it, or 0.
    latest: Vec<u32>,
    /// What each place of the trail overwrote in `latest`.
    overwritten: Vec<[u32; 2]>,
}

impl<'a> Trail<'a> {
    /// As much of a `body`, given from the tail, as has kept to the lanes and the rule up to the
    /// head.
    pub fn behind(lanes: &'a Lanes, body: impl Iterator<Item = (usize, usize)>) -> Self {
        let latest = vec![0; lanes.roundabout_count];
        let mut trail = Self { lanes, places: Vec::new(), latest, overwritten: Vec::new() };
        let mut start = 0;
        for place in body.map(|cell| lanes.place(cell)) {
            if let Some(&last) = trail.places.last() {
                let step = trail.steps(last).into_iter().find(|&(next, _)| next == place);
                start = start.max(step.map_or(trail.places.len(), |(_, gate)| gate));
            }
            trail.push(place);
        }
        let kept = trail.places[start..].to_vec();
        if start > 0 {
            trail.truncate(0);
            kept.into_iter().for_each(|place| trail.push(place));
        }
        trail
    }

    pub fn head(&self) -> Place {
        self.places[self.places.len() - 1]
    }

    /// The two steps from a place, which may be the same, each with its gate: how many places of
    /// the trail the tail must have left before the rule allows that step.
    #[inline]
    pub fn steps(&self, from: Place) -> [(Place, usize); 2] {
        let junctions = &self.lanes.junctions;
        let next = junctions[usize::from(from)].next;
        if next[BLOCK] == next[CORNER] {
            return next.map(|next| (next, 0));
        }
        [(BLOCK, CORNER), (CORNER, BLOCK)].map(|(followed, entered)| {
            let to = next[followed];
            let latest =
                self.latest[usize::from(junctions[usize::from(to)].roundabouts[entered])] as usize;
            let resumes =
                latest > 0 && junctions[usize::from(self.places[latest - 1])].next[entered] == to;
            (to, if resumes { 0 } else { latest })
        })
    }

    /// The number of roundabouts that the trail is on, after its first `left` places.
    pub fn roundabouts_in_use(&self, left: usize) -> usize {
        self.latest.iter().filter(|&&latest| latest as usize > left).count()
    }

    #[inline]
    pub fn push(&mut self, place: Place) {
        self.places.push(place);
        let now = self.places.len() as u32;
        let roundabouts = self.lanes.junctions[usize::from(place)].roundabouts;
        self.overwritten.push(
            roundabouts.map(|roundabout| {
                std::mem::replace(&mut self.latest[usize::from(roundabout)], now)
            }),
        );
    }

    pub fn truncate(&mut self, length: usize) {
        for (place, before) in
            self.places.drain(length..).zip(self.overwritten.drain(length..)).rev()
        {
            for (roundabout, latest) in
                self.lanes.junctions[usize::from(place)].roundabouts.into_iter().zip(before)
            {
                self.latest[usize::from(roundabout)] = latest;
            }
        }
    }
}
