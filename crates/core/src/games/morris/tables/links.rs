//! How a row reads the rows that are one stone away from it.

use arrayvec::ArrayVec;

use super::super::geometry::{POINTS, Point, lines_through, neighbours, points};
use super::cube::{Block, Permutation, Variable, variables_for};
use super::level::Source;
use super::rows::{MOST_STONES, Rows, rank};
use super::workers::{Stopped, Workers, map, rows_per_job};
use crate::simd::vectorised;

/// What is done to one stone.
#[derive(Clone, Copy)]
pub(super) enum Change {
    Slide,
    Add,
    Remove,
}

/// One change to a row, whatever the colours, and the row that it leads to.
#[derive(Clone, Debug)]
pub(super) struct Link {
    pub target: u32,
    /// The changed stone's variable. An added stone gets a new highest one.
    pub stone: u8,
    /// Its variable in the target row.
    stone_in_target: u8,
    /// The variables of the other two stones on each full line through it.
    lines: ArrayVec<[u8; 2], 2>,
    permutation: Permutation,
}

impl Link {
    /// The link from the row `set` that empties the point `from` and fills `to`.
    #[inline(always)]
    fn new(set: u32, from: Option<Point>, to: Option<Point>, targets: &Rows) -> Self {
        let staying = set & !from.map_or(0, Point::bit);
        let stones = set.count_ones() as usize;
        let variables = variables_for(stones) + usize::from(from.is_none());
        let stone = from.map_or(variables as u8 - 1, |from| rank(set, from.bit()));
        let (target, symmetry) = targets.locate(staying | to.map_or(0, Point::bit));
        let in_target = |point: Point| rank(targets.sets[target], symmetry.of(point.bit()));

        // Variables that stand for no stone keep their order.
        let mut order: [u8; MOST_STONES] =
            std::array::from_fn(|variable| (variable as u8).saturating_sub(from.is_none().into()));
        for point in points(staying) {
            order[usize::from(in_target(point))] = rank(set, point.bit());
        }
        let stone_in_target = to.map_or_else(|| stones as u8 - 1, in_target);
        order[usize::from(stone_in_target)] = stone;

        let mut lines = ArrayVec::new();
        for line in lines_through(to.or(from).expect("a change has a point")) {
            if line & !staying == 0 {
                let second = line & (line - 1);
                lines.push([rank(set, line ^ second), rank(set, second)]);
            }
        }
        let permutation = Permutation::new(&mut order[..variables]);
        Self { target: target as u32, stone, stone_in_target, lines, permutation }
    }

    /// Fills `cube` from the target row: for each colouring, with the changed stone's side's bit.
    #[inline(always)]
    pub fn read_for_owner(&self, source: Source<'_>, cube: &mut [Block]) {
        self.permutation.apply(source.cubes(self.target as usize), self.stone_in_target, cube);
    }

    /// The same with the other side's bit.
    #[inline(always)]
    pub fn read_for_opponent(&self, source: Source<'_>, cube: &mut [Block]) {
        let [defender, attacker] = source.cubes(self.target as usize);
        self.permutation.apply([attacker, defender], self.stone_in_target, cube);
    }

    /// Whether the changed stone is in a mill under any colouring.
    pub fn can_mill(&self) -> bool {
        !self.lines.is_empty()
    }

    /// The cube of the colourings in which it is.
    #[inline(always)]
    pub fn mills(&self) -> Mills {
        let stone = Variable::new(self.stone);
        let mut lines = [[stone; 2]; 2];
        for (line, &[first, second]) in lines.iter_mut().zip(&self.lines) {
            *line = [Variable::new(first), Variable::new(second)];
        }
        Mills { stone, lines, count: self.lines.len() }
    }
}

/// See [`Link::mills`].
pub(super) struct Mills {
    pub stone: Variable,
    lines: [[Variable; 2]; 2],
    count: usize,
}

impl Mills {
    #[inline(always)]
    pub fn at(&self, block: usize) -> Block {
        let stone = self.stone.at(block);
        let mut mills = Block::NONE;
        for [first, second] in &self.lines[..self.count] {
            mills |= !(stone ^ first.at(block) | stone ^ second.at(block));
        }
        mills
    }
}

/// The links of one kind from every row of a level.
pub(super) struct Links {
    rows_per_part: usize,
    parts: Vec<Part>,
}

struct Part {
    links: Vec<Link>,
    /// Where each row's links begin, and where the last one's end.
    starts: Vec<usize>,
}

impl Links {
    pub fn new(stones: usize, change: Change, workers: &mut dyn Workers) -> Result<Self, Stopped> {
        let sets = &Rows::of(stones).sets;
        let targets = Rows::of(match change {
            Change::Slide => stones,
            Change::Add => stones + 1,
            Change::Remove => stones - 1,
        });
        let rows_per_part = rows_per_job(sets.len());
        let parts = map(workers, sets.chunks(rows_per_part), |sets| link(sets, change, targets))?;
        Ok(Self { rows_per_part, parts })
    }

    pub fn from(&self, row: usize) -> &[Link] {
        let (part, row) = (&self.parts[row / self.rows_per_part], row % self.rows_per_part);
        &part.links[part.starts[row]..part.starts[row + 1]]
    }
}

vectorised! {
    fn link(sets: &[u32], change: Change, targets: &Rows) -> Part {
        let mut part = Part { links: Vec::with_capacity(sets.len() * 18), starts: vec![0] };
        for &set in sets {
            let empty = POINTS & !set;
            let mut ends = ArrayVec::<_, 32>::new();
            match change {
                Change::Slide => ends.extend(points(set).flat_map(|from| {
                    points(neighbours(from.bit()) & empty).map(move |to| (Some(from), Some(to)))
                })),
                Change::Add => ends.extend(points(empty).map(|to| (None, Some(to)))),
                Change::Remove => ends.extend(points(set).map(|from| (Some(from), None))),
            }
            for (from, to) in ends {
                part.links.push(Link::new(set, from, to, targets));
            }
            part.starts.push(part.links.len());
        }
        part
    }
}
