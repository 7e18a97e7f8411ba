//! Where ships may be placed, and placing them at random.

use super::sea::{Cells, Sea};
use super::{Illegal, Placement, Placing, Rules, Ship, packing};
use crate::Chance;
use crate::games::require;

/// Whole fleets to draw before giving up on equal chances. The Russian fleet needs about 4,000.
const MOST_DRAWS: usize = 100_000;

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

/// Every placement that may join `placed`.
pub(super) fn legal(rules: &Rules, placed: &[Placement]) -> Vec<Placement> {
    let sea = rules.sea();
    let (free, ships) = (sea.free(placed), unplaced(rules, placed));
    let mut legal = Vec::new();
    for ship in ships.clone() {
        let rest = ships.clone().filter(|&other| other != ship);
        let leaves_room =
            |&placement: &Cells| packing::fits(&sea, free & !sea.claimed(placement), rest.clone());
        let placements = sea.placements(ship.length(), free).filter(leaves_room);
        legal.extend(placements.map(|placement| sea.ship_on(ship, placement)));
    }
    legal
}

/// Places the ships that are not among `placed`, for which there must be room. Saved practice games
/// depend on every draw made here.
pub(super) fn complete(
    rules: &Rules,
    placed: &[Placement],
    placing: Placing,
    chance: &mut Chance,
) -> Vec<Placement> {
    let sea = rules.sea();
    let (free, ships) = (sea.free(placed), unplaced(rules, placed).collect::<Vec<_>>());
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
fn all_at_once(sea: &Sea, free: Cells, ships: &[Ship], chance: &mut Chance) -> Option<Vec<Cells>> {
    let options: Vec<Vec<Cells>> =
        ships.iter().map(|ship| sea.placements(ship.length(), free).collect()).collect();
    let mut fleet = Vec::with_capacity(ships.len());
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
) -> Vec<Cells> {
    let place = |(index, ship): (usize, &Ship)| {
        let mut placements: Vec<_> = sea.placements(ship.length(), free).collect();
        chance.shuffle(&mut placements);
        placements.sort_by_key(|placement| placement & !liked != 0);
        let rest = ships[index + 1..].iter().copied();
        let leaves_room =
            |&placement: &Cells| packing::fits(sea, free & !sea.claimed(placement), rest.clone());
        let placement =
            placements.into_iter().find(leaves_room).expect("there was room for every ship");
        free &= !sea.claimed(placement);
        placement
    };
    ships.iter().enumerate().map(place).collect()
}
