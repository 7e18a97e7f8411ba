//! Drawing the other side's whole fleet, with equal chances among all that fit the shots.
//!
//! Dynamic programming counts the ways to give each ship a placement so that every hit is covered
//! once, ignoring clashes on open water. One way is drawn by those counts, and drawn again if two
//! ships clash. That rejection keeps all fleets equally likely, however scattered the hits are.

use std::collections::BTreeMap;

use super::evidence::Evidence;
use super::sea::Cells;
use super::{Battleships, Phase, Placement, View, packing};
use crate::games::require;
use crate::{Chance, Outcome, Sample, Seat, SetupError, Status};

/// Whole fleets to draw before giving up on equal chances. The Russian fleet needs about 4,000.
const MOST_DRAWS: usize = 200_000;
/// The limit on the counts to keep, and on the placements that backtracking tries.
const MOST_NODES: usize = 1_000_000;

struct Sampler<'a> {
    evidence: &'a Evidence,
    /// For each ship, its placements by the hits that they cover.
    options: Vec<BTreeMap<Cells, Vec<Cells>>>,
    /// For each ship, the ways for it and the later ones to cover a set of hits.
    ways: Vec<BTreeMap<Cells, f64>>,
    nodes: usize,
}

impl<'a> Sampler<'a> {
    fn new(evidence: &'a Evidence) -> Self {
        let mut options = vec![BTreeMap::<_, Vec<_>>::new(); evidence.ships.len()];
        for (options, ship) in options.iter_mut().zip(&evidence.ships) {
            for &placement in &ship.placements {
                options.entry(placement & evidence.hits).or_default().push(placement);
            }
        }
        let ways = vec![BTreeMap::new(); options.len()];
        Self { evidence, options, ways, nodes: 0 }
    }

    /// Fills in `ways`. `None` past the limit.
    fn count(&mut self, ship: usize, hits: Cells) -> Option<f64> {
        let most_hits = |options: &BTreeMap<Cells, _>| options.keys().map(|k| k.count_ones()).max();
        if ship == self.options.len() || self.ways[ship].contains_key(&hits) {
            return Some(self.ways(ship, hits));
        }
        self.nodes = Some(self.nodes + 1).filter(|&nodes| nodes < MOST_NODES)?;
        let mut total = 0.0;
        if hits.count_ones() <= self.options[ship..].iter().filter_map(most_hits).sum() {
            let within: Vec<_> =
                self.within(ship, hits).map(|(rest, places)| (rest, places.len())).collect();
            for (rest, places) in within {
                total += places as f64 * self.count(ship + 1, rest)?;
            }
        }
        self.ways[ship].insert(hits, total);
        Some(total)
    }

    fn ways(&self, ship: usize, hits: Cells) -> f64 {
        let Some(ways) = self.ways.get(ship) else { return (hits == 0).into() };
        ways.get(&hits).copied().unwrap_or(0.0)
    }

    /// The ship's placements that cover no hits but `hits`, by the hits that they leave.
    fn within(&self, ship: usize, hits: Cells) -> impl Iterator<Item = (Cells, &[Cells])> {
        let options = self.options[ship].iter().filter(move |(covered, _)| *covered & !hits == 0);
        options.map(move |(covered, placements)| (hits & !covered, &placements[..]))
    }

    /// Draws a placement for each ship into `fleet`. `None` if two clash.
    fn draw(&self, fleet: &mut Vec<Cells>, chance: &mut Chance) -> Option<()> {
        let (mut hits, mut claimed) = (self.evidence.hits, 0);
        fleet.clear();
        for ship in 0..self.options.len() {
            let mut pick =
                self.ways(ship, hits) * (chance.bits() >> 11) as f64 / (1_u64 << 53) as f64;
            let (rest, placements) = self.within(ship, hits).find(|&(rest, placements)| {
                pick -= placements.len() as f64 * self.ways(ship + 1, rest);
                pick < 0.0
            })?;
            let placement = placements[chance.below(placements.len())];
            (placement & claimed == 0).then_some(())?;
            (hits, claimed) = (rest, claimed | self.evidence.sea.claimed(placement));
            fleet.push(placement);
        }
        Some(())
    }

    /// For a crowded grid: backtracking in a random order, which can find any fleet that fits.
    fn search(
        &mut self,
        fleet: &mut Vec<Cells>,
        (hits, free): (Cells, Cells),
        chance: &mut Chance,
    ) -> bool {
        let (ship, Evidence { sea, ships, .. }) = (fleet.len(), self.evidence);
        if ship == ships.len() {
            return true;
        }
        let water = ships[ship..].iter().flat_map(|ship| &ship.placements);
        let water = water.filter(|&placement| placement & !free == 0).fold(0, |all, one| all | one);
        if hits & !water != 0 || !packing::fits(sea, water, ships[ship..].iter().map(|s| s.ship)) {
            return false;
        }
        let possible = self.within(ship, hits).filter(|&(rest, _)| self.ways(ship + 1, rest) > 0.0);
        let placements = possible.flat_map(|(_, placements)| placements.iter().copied());
        let mut placements: Vec<_> = placements.filter(|place| place & !free == 0).collect();
        chance.shuffle(&mut placements);
        for placement in placements {
            self.nodes += 1;
            fleet.push(placement);
            let rest = (hits & !placement, free & !sea.claimed(placement));
            if self.nodes < MOST_NODES && self.search(fleet, rest, chance) {
                return true;
            }
            fleet.pop();
        }
        false
    }
}

fn hidden_fleet(view: &View, chance: &mut Chance) -> Option<Vec<Placement>> {
    let evidence = view.evidence();
    let (mut sampler, mut fleet) = (Sampler::new(&evidence), Vec::new());
    sampler.count(0, evidence.hits).filter(|&ways| ways > 0.0)?;
    if !(0..MOST_DRAWS).any(|_| sampler.draw(&mut fleet, chance).is_some()) {
        fleet.clear();
        sampler.search(&mut fleet, (evidence.hits, evidence.sea.all), chance).then_some(())?;
    }
    let ships = evidence.ships.iter().zip(fleet);
    Some(ships.map(|(ship, cells)| evidence.sea.ship_on(ship.ship, cells)).collect())
}

/// Every fleet that fits the seat's shots is equally likely. On a grid so crowded that fewer than
/// about one in 50,000 random fleets is free of clashes, every fleet is possible, but the chances
/// may differ.
///
/// While the other side places its ships or fires a salvo, it is taken to have just begun. A view
/// with no ships of its own, such as [`View::from_shots`] gives, becomes a game of practice.
impl Sample for Battleships {
    fn sample(view: &View, seat: Seat, seed: u64) -> Result<Self, SetupError> {
        Self::behind(view, seat, seed).map_err(SetupError::new)
    }
}

impl Battleships {
    fn behind(view: &View, seat: Seat, seed: u64) -> Result<Self, &'static str> {
        let mut game = Self::start(view.rules);
        game.solo = view.phase != Phase::Placing && view.ships.is_empty();
        // Only the first seat practises, and only the second waits with no ship placed.
        let seat = match view.phase {
            Phase::Placing if !view.on_turn && view.ships.is_empty() => Seat::Second,
            Phase::Placing if !view.on_turn => Seat::First,
            _ if game.solo => Seat::First,
            _ => seat,
        };
        let (own, other) = (seat.index(), seat.other().index());
        if view.phase != Phase::Placing || view.on_turn && seat == Seat::Second {
            let drawn = || hidden_fleet(view, &mut Chance::new(seed));
            let fleet = view.revealed.clone().or_else(drawn);
            game.fleets[other] = fleet.ok_or("no fleet was found that fits the shots")?;
        }
        game.fleets[own].clone_from(&view.ships);
        view.shots.iter().for_each(|&shot| game.tell(seat, shot));
        view.incoming.iter().for_each(|&shot| game.tell(seat.other(), shot));
        game.pending.clone_from(&view.pending);
        game.status = match (game.afloat(seat), game.afloat(seat.other())) {
            (_, 0) if game.solo => Status::Over(Outcome::Won),
            (_, 0) => Status::Over(Outcome::win_for(seat)),
            (0, _) => Status::Over(Outcome::win_for(seat.other())),
            _ => Status::ToMove(if view.on_turn { seat } else { seat.other() }),
        };
        let is_placed =
            game.solo || view.phase == Phase::Placing || view.ships.len() == game.ships();
        let has_shot_left = game.pending.is_empty() || game.pending.len() < game.volley(seat);
        let has_turn = view.on_turn || !game.solo || view.phase == Phase::Over;
        let fits = is_placed && has_shot_left && has_turn && game.phase() == view.phase;
        require(fits, "the phase and the turn do not go with the ships and the shots")?;
        Ok(game)
    }
}
