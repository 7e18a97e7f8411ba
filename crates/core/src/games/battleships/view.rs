//! What one side knows.

use ndarray::Array2;
use serde::{Deserialize, Serialize};

use super::evidence::Evidence;
use super::sea::{Cells, members};

use super::{Action, Cell, Illegal, Placement, Placing, Rules, Ship, Shot, heatmap, placing};
use crate::Chance;

/// The stage that a game is at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Phase {
    /// One side or both have ships to place.
    Placing,
    /// The sides exchange shots.
    Shooting,
    /// A fleet has sunk.
    Over,
}

/// What one side sees: its own waters, and the results of its shots.
///
/// `Display` gives its `board`: the other side's grid, a space, and its own, each as rows joined by
/// `/`. A cell is `.` untried, `o` a miss, `x` a hit, `#` a shot that sank a ship, `?` a shot whose
/// result is still to come, or `S` a whole part of an own ship.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct View {
    pub(super) rules: Rules,
    pub(super) phase: Phase,
    pub(super) on_turn: bool,
    pub(super) ships: Vec<Placement>,
    pub(super) incoming: Vec<Shot>,
    pub(super) shots: Vec<Shot>,
    pub(super) pending: Vec<Cell>,
    pub(super) shots_left: usize,
    pub(super) revealed: Option<Vec<Placement>>,
}

impl View {
    /// The size, the fleet and the variants.
    pub const fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The stage that the game is at.
    pub const fn phase(&self) -> Phase {
        self.phase
    }

    /// Whether this side is to move.
    pub const fn on_turn(&self) -> bool {
        self.on_turn
    }

    /// This side's ships, in the order placed. In practice there are none.
    pub fn ships(&self) -> &[Placement] {
        &self.ships
    }

    /// The ships that this side has still to place, longest first.
    pub fn to_place(&self) -> impl Iterator<Item = Ship> {
        placing::unplaced(&self.rules, &self.ships).filter(|_| self.phase == Phase::Placing)
    }

    /// Places for those ships, drawn with equal chances by `seed`.
    pub fn random_placements(&self, seed: u64) -> Vec<Placement> {
        if self.phase != Phase::Placing {
            return Vec::new();
        }
        placing::complete(&self.rules, &self.ships, Placing::Uniform, &mut Chance::new(seed))
            .to_vec()
    }

    /// The other side's shots at this one, in the order fired.
    pub fn incoming(&self) -> &[Shot] {
        &self.incoming
    }

    /// This side's shots whose results are known, in the order fired.
    pub fn shots(&self) -> &[Shot] {
        &self.shots
    }

    /// This side's shots in a salvo that is not yet complete.
    pub fn pending(&self) -> &[Cell] {
        &self.pending
    }

    /// The shots that this side has left in this turn.
    pub const fn shots_left(&self) -> usize {
        self.shots_left
    }

    /// The other side's ships that have sunk, in that order.
    pub fn sunk(&self) -> impl Iterator<Item = Ship> {
        self.shots.iter().filter_map(|shot| shot.sunk())
    }

    /// This side's ships that have sunk, in that order.
    pub fn lost(&self) -> impl Iterator<Item = Ship> {
        self.incoming.iter().filter_map(|shot| shot.sunk())
    }

    /// The cells that the results prove to be of sunk ships. Where ships touch, a hit may stay in
    /// doubt.
    pub fn wrecks(&self) -> Vec<Cell> {
        let evidence = self.evidence();
        members(evidence.wrecks).map(|index| evidence.sea.cell(index)).collect()
    }

    /// The other side's fleet, once the game is over.
    pub fn revealed(&self) -> Option<&[Placement]> {
        self.revealed.as_deref()
    }

    /// For each untried cell, the ways that each ship afloat could cover it, taking every ship
    /// alone. Ways through a hit on a ship afloat count many times over. Tried cells are 0.
    pub fn heatmap(&self) -> Array2<u64> {
        let evidence = self.evidence();
        let heat = heatmap::heat(&evidence);
        evidence.sea.grid(|index| heat[index])
    }

    /// Whether this side may make `action` now.
    ///
    /// # Errors
    /// With the rule that it breaks.
    pub fn check(&self, action: Action) -> Result<(), Illegal> {
        match (self.phase, action) {
            (Phase::Over, _) => Err(Illegal::GameOver),
            _ if !self.on_turn => Err(Illegal::NotYourTurn),
            (Phase::Placing, Action::Place(next)) => placing::check(&self.rules, &self.ships, next),
            (Phase::Placing, Action::Shoot(_)) => Err(Illegal::StillPlacing),
            (Phase::Shooting, Action::Place(_)) => Err(Illegal::PlacingOver),
            (_, Action::Shoot(cell)) if !self.rules.contains(cell) => Err(Illegal::ShotOffGrid),
            (_, Action::Shoot(cell)) if self.tried().any(|t| t == cell) => {
                Err(Illegal::AlreadyShot)
            }
            (_, Action::Shoot(_)) => Ok(()),
        }
    }

    /// Whether `ship` could be placed if the `planned` ones were placed too.
    #[doc(hidden)]
    pub fn check_beside(&self, planned: &[Placement], ship: Placement) -> Result<(), Illegal> {
        placing::check(&self.rules, &[&self.ships, planned].concat(), ship)
    }

    pub(super) fn legal(&self) -> Vec<Action> {
        let sea = self.rules.sea();
        match self.phase {
            Phase::Placing if self.on_turn => {
                placing::legal(&self.rules, &self.ships).into_iter().map(Action::Place).collect()
            }
            Phase::Shooting if self.on_turn => {
                members(self.untried()).map(|index| Action::Shoot(sea.cell(index))).collect()
            }
            _ => Vec::new(),
        }
    }

    pub(super) fn tried(&self) -> impl Iterator<Item = Cell> {
        self.shots.iter().map(|shot| shot.cell).chain(self.pending.iter().copied())
    }

    pub(super) fn untried(&self) -> Cells {
        let sea = self.rules.sea();
        sea.all & !sea.set(self.tried())
    }

    pub(super) fn evidence(&self) -> Evidence {
        Evidence::new(&self.rules, &self.shots, &self.pending)
    }
}
