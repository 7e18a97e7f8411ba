//! Where ships may be placed, and placing them at random.

use arrayvec::ArrayVec;

use super::sea::{Cells, Sea, members};
use super::{Fleet, Illegal, Placement, Placing, Rules, Ship, packing};
use crate::Chance;
use crate::games::require;

/// Whole fleets to draw before giving up on equal chances. The Russian fleet needs about 4,000.
const MOST_DRAWS: usize = 100_000;

/// Something for each ship of a fleet.
type List<T> = ArrayVec<T, { Fleet::MAX_SHIPS }>;

/// The placements of one ship.
type Options = ArrayVec<Cells, { 2 * Rules::MAX_CELLS }>;

/// The ships that are not among `placed`, longest first.
pub(super) fn unplaced(rules: &Rules, placed: &[Placement]) -> impl Iterator<Item = Ship> + Clone {
    rules.fleet().ships().filter(|&ship| placed.iter().all(|other| other.ship() != ship))
}

/// Whether `next` may join `placed`, as in [`View::check`](super::View::check).
pub(super) fn check(rules: &Rules, placed: &[Placement], next: Placement) -> Result<(), Illegal> {
    let (sea, ship) = (rules.sea(), next.ship());
    require(rules.fleet().contains(ship), Illegal::NoSuchShip)?;
    require(placed.iter().all(|other| other.ship() != ship), Illegal::AlreadyPlaced)?;
    require(rules.contains(next.end()), Illegal::ShipOffGrid)?;
    let (placement, free) = (sea.set(next.cells()), sea.free(placed));
    require(placement & sea.occupied(placed) == 0, Illegal::Overlaps)?;
    require(placement & !free == 0, Illegal::Touches)?;
    let rest = unplaced(rules, placed).filter(|&other| other != ship);
    require(packing::fits(&sea, free & !sea.claimed(placement), rest), Illegal::NoRoomLeft)
}

/// Where the ships that are not yet placed may go.
pub(super) struct Room {
    pub sea: Sea,
    free: Cells,
    ships: List<Ship>,
    /// What is free beside a packing of all those ships: one from the top, and one in the lowest
    /// third. A ship there leaves room for the rest, so few placements need a search of their own.
    spare: [Cells; 2],
}

impl Room {
    pub fn new(rules: &Rules, placed: &[Placement]) -> Self {
        let (sea, ships) = (rules.sea(), unplaced(rules, placed).collect::<List<_>>());
        let free = sea.free(placed);
        let spare = [0, sea.height * 2 / 3 * sea.width].map(|skipped| {
            let first_fit = |left: Cells, ship: &Ship| {
                let within = left >> skipped << skipped;
                Some(left & !sea.claimed(sea.placements(ship.length(), within).next()?))
            };
            ships.iter().try_fold(free, first_fit).unwrap_or(0)
        });
        Self { sea, free, ships, spare }
    }

    /// The cells at which `ship` may start.
    pub fn starts(&self, ship: Ship, vertical: bool) -> Cells {
        if !self.ships.contains(&ship) {
            return 0;
        }
        let starts = |within| self.sea.starts(ship.length(), vertical, within);
        let sure = starts(self.spare[0]) | starts(self.spare[1]);
        let shape = self.sea.ship_cells(ship.length(), vertical, 1);
        let rest = self.ships.iter().copied().filter(|&other| other != ship);
        let leaves_room = |&start: &usize| {
            packing::fits(&self.sea, self.free & !self.sea.claimed(shape << start), rest.clone())
        };
        let doubtful = members(starts(self.free) & !sure);
        doubtful.filter(leaves_room).fold(sure, |starts, start| starts | 1 << start)
    }
}

/// Every placement that may join `placed`.
pub(super) fn legal(rules: &Rules, placed: &[Placement]) -> Vec<Placement> {
    let room = &Room::new(rules, placed);
    let axes = room.ships.iter().flat_map(|&ship| [(ship, false), (ship, true)]);
    let along = |(ship, vertical)| {
        let starts = members(room.starts(ship, vertical));
        starts.map(move |start| Placement::new(ship, room.sea.cell(start), vertical))
    };
    axes.flat_map(along).collect()
}

/// Places the ships that are not among `placed`, for which there must be room. Saved practice games
/// depend on every draw made here.
pub(super) fn complete(
    rules: &Rules,
    placed: &[Placement],
    placing: Placing,
    chance: &mut Chance,
) -> List<Placement> {
    let sea = rules.sea();
    let (free, ships) = (sea.free(placed), unplaced(rules, placed).collect::<List<_>>());
    let liked = match placing {
        Placing::Uniform => sea.all,
        Placing::Edges => sea.rim(),
    };
    let placements = all_at_once(&sea, free & liked, &ships, chance)
        .unwrap_or_else(|| one_by_one(&sea, free, liked, &ships, chance));
    ships.iter().zip(placements).map(|(&ship, placement)| sea.ship_on(ship, placement)).collect()
}

/// Rejection sampling: starts afresh whenever two ships clash, which keeps all fleets equally
/// likely.
fn all_at_once(sea: &Sea, free: Cells, ships: &[Ship], chance: &mut Chance) -> Option<List<Cells>> {
    let options: List<Options> =
        ships.iter().map(|ship| sea.placements(ship.length(), free).collect()).collect();
    let mut fleet = List::new();
    'draw: for _ in 0..MOST_DRAWS {
        fleet.clear();
        let mut claimed = 0;
        for placements in &options {
            let placement = *placements.get(chance.below(placements.len()))?;
            if placement & claimed != 0 {
                continue 'draw;
            }
            claimed |= sea.claimed(placement);
            fleet.push(placement);
        }
        return Some(fleet);
    }
    None
}

/// For a crowded grid: each ship takes any placement that leaves room, within `liked` if it can.
fn one_by_one(
    sea: &Sea,
    mut free: Cells,
    liked: Cells,
    ships: &[Ship],
    chance: &mut Chance,
) -> List<Cells> {
    let place = |(index, ship): (usize, &Ship)| {
        let mut placements: Options = sea.placements(ship.length(), free).collect();
        chance.shuffle(&mut placements);
        let those = |is_liked| placements.iter().filter(move |&at| (at & !liked == 0) == is_liked);
        let rest = ships[index + 1..].iter().copied();
        let leaves_room =
            |&placement: &Cells| packing::fits(sea, free & !sea.claimed(placement), rest.clone());
        let mut liked_first = those(true).chain(those(false)).copied();
        let placement = liked_first.find(leaves_room).expect("there was room for every ship");
        free &= !sea.claimed(placement);
        placement
    };
    ships.iter().enumerate().map(place).collect()
}
