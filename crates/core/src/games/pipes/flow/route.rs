//! A beam search for the way that the water should take from where it is.

use super::{Passage, Piece, Square, View};
use crate::Budget;
use crate::games::Direction;

/// A set of the cells nearest to the water, by their number in [`Region::cells`].
type Cells = u128;

/// The base value of each passage of a route. The values below adjust it.
const PASSAGE: i32 = 100;
/// For using a piece that lies there already, or one of the queue.
const PIECE_AVAILABLE: i32 = 40;
const REPLACING: i32 = -90;
const SECOND_CROSSING: i32 = 60;
/// For each free cell beside a passage. Hugging what is taken leaves the free cells in one piece.
const FREE_NEIGHBOUR: i32 = -12;
/// For each place in the queue, on the first passage that still lacks its piece.
const WAITING: i32 = -15;

/// The cells that a route can use.
struct Region<'a> {
    view: &'a View,
    cells: Vec<(usize, usize)>,
    /// For each cell and [`Direction`], the number of the next cell.
    next: Vec<[Option<u8>; 4]>,
    /// The crossings that have water one way.
    half_full: Cells,
}

/// A route, as its last passage and a link to the route before that.
#[derive(Clone, Copy)]
struct Step {
    before: usize,
    cell: u8,
    entry: Direction,
    exit: Direction,
    worth: i32,
    used: Cells,
    /// The cells that it has gone straight through once, and so could cross.
    crossable: Cells,
    /// A bit for each piece of the queue that the route has a place for.
    queue_used: u8,
    is_laid: bool,
}

/// The best route found of up to `horizon` passages, keeping `width` routes of each length.
pub(super) fn best_route(
    view: &View,
    width: usize,
    horizon: usize,
    budget: &mut Budget<'_>,
) -> Vec<Passage> {
    let (from, exit) = view
        .front()
        .map_or((view.board.source(), view.board.outlet()), |front| (front.cell, front.exit));
    let region = Region::around(view, from);
    let (used, crossable) = (1 | region.half_full, region.half_full);
    let root = Step {
        before: 0,
        cell: 0,
        entry: exit,
        exit,
        worth: 0,
        used,
        crossable,
        queue_used: 0,
        is_laid: true,
    };
    let (mut steps, mut layer) = (vec![root], 0..1);
    for _ in 0..horizon {
        let mut longer: Vec<_> =
            layer.clone().flat_map(|before| region.extend(before, steps[before])).collect();
        longer.sort_by_key(|step| -step.worth);
        longer.truncate(width);
        layer = steps.len()..steps.len() + longer.len();
        steps.append(&mut longer);
        if layer.is_empty() || budget.spend(layer.len() as u64).is_err() {
            break;
        }
    }
    let best = (0..steps.len()).max_by_key(|&step| steps[step].worth);
    let backwards =
        std::iter::successors(best, |&step| Some(steps[step].before)).take_while(|&step| step > 0);
    let passage = |Step { cell, entry, exit, .. }| Passage {
        cell: region.cells[usize::from(cell)],
        entry,
        exit,
    };
    let mut route: Vec<_> = backwards.map(|step| passage(steps[step])).collect();
    route.reverse();
    route
}

impl<'a> Region<'a> {
    /// Numbers the cells outwards from `first`, for as many as a set can hold.
    fn around(view: &'a View, first: (usize, usize)) -> Self {
        let water = view.water();
        let is_half_full = |cell| {
            view.board.squares[cell] == Square::Pipe(Piece::Crossing)
                && water[cell].sides().count() == 2
        };
        let mut region = Self { view, cells: vec![first], next: Vec::new(), half_full: 0 };
        while let Some(&cell) = region.cells.get(region.next.len()) {
            region.half_full |= Cells::from(is_half_full(cell)) << region.next.len();
            let next = Direction::ALL.map(|side| {
                let next = view
                    .neighbour(cell, side)
                    .filter(|&next| is_half_full(next) || view.check_free(next, &water).is_ok())?;
                let known = region.cells.iter().position(|&cell| cell == next);
                let number = known.unwrap_or(region.cells.len());
                let fits = number < Cells::BITS as usize;
                region.cells.extend((fits && known.is_none()).then_some(next));
                fits.then_some(number as u8)
            });
            region.next.push(next);
        }
        region
    }

    /// The routes that are one passage longer than `route`, which has that `number`.
    fn extend(&self, number: usize, route: Step) -> impl Iterator<Item = Step> {
        let cell = self.next[usize::from(route.cell)][route.exit as usize];
        Direction::ALL.into_iter().filter_map(move |exit| {
            let (cell, entry) = (cell?, route.exit.opposite());
            let (bit, is_straight) = (1 << cell, exit == route.exit);
            // A cell that was gone straight through can be come to again only from its other sides.
            let crosses = route.crossable & bit != 0 && is_straight;
            if exit == entry || route.used & bit != 0 && !crosses {
                return None;
            }
            let crossable = if is_straight { route.crossable ^ bit } else { route.crossable };
            let mut step = Step {
                before: number,
                cell,
                entry,
                exit,
                used: route.used | bit,
                crossable,
                ..route
            };
            let is_free = |next: &&u8| step.used & 1 << **next == 0;
            let free_neighbours = if crosses {
                0
            } else {
                self.next[usize::from(cell)].iter().flatten().filter(is_free).count()
            };
            let piece_value = self.piece_value(&mut step, crosses);
            step.worth += PASSAGE
                + FREE_NEIGHBOUR * free_neighbours as i32
                + piece_value
                + if crosses { SECOND_CROSSING } else { 0 };
            Some(step)
        })
    }

    /// Finds the piece for a step's passage on the field or in the queue, and says what that is
    /// worth.
    fn piece_value(&self, step: &mut Step, crosses: bool) -> i32 {
        let serves = |piece: Piece| {
            piece.exit(step.entry) == Some(step.exit) && (!crosses || piece == Piece::Crossing)
        };
        let clearing = match self.view.board.squares[self.cells[usize::from(step.cell)]] {
            Square::Pipe(piece) if serves(piece) => return PIECE_AVAILABLE,
            Square::Pipe(_) => REPLACING,
            _ => 0,
        };
        let queue = &self.view.queue;
        let place = (0..queue.len())
            .find(|&place| step.queue_used & 1 << place == 0 && serves(queue[place]));
        let waiting =
            if step.is_laid { WAITING * place.unwrap_or(queue.len() + 2) as i32 } else { 0 };
        step.is_laid = false;
        step.queue_used |= place.map_or(0, |place| 1 << place);
        clearing + waiting + place.map_or(0, |_| PIECE_AVAILABLE)
    }
}
