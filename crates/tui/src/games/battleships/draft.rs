//! A fleet that was placed at random, and is looked over before it is played.

use boardgames_core::games::Direction;
use boardgames_core::games::battleships::{Cell, Illegal, Placement, Ship, View};

use crate::games::stepped;

/// `ship` from `start`, pushed back inside the grid.
pub fn laid(view: &View, ship: Ship, start: (usize, usize), vertical: bool) -> Option<Placement> {
    let (rows, columns) = starts(view, ship, vertical);
    let start = Cell::at(start.0.min(rows - 1), start.1.min(columns - 1))?;
    Some(Placement::new(ship, start, vertical))
}

/// The rows and the columns in which a ship can start, and at least one of each.
pub fn starts(view: &View, ship: Ship, vertical: bool) -> (usize, usize) {
    let (size, rest) = (view.rules().size(), ship.length() - 1);
    let (down, across) = if vertical { (rest, 0) } else { (0, rest) };
    (size.height().saturating_sub(down).max(1), size.width().saturating_sub(across).max(1))
}

/// The ships that were still to place, one of which is chosen.
pub struct Draft {
    pub ships: Vec<Placement>,
    chosen: usize,
    /// Which of the chosen ship's cells the mouse holds it by.
    grip: Option<usize>,
}

impl Draft {
    pub fn new(view: &View, seed: u64) -> Self {
        Self { ships: view.random_placements(seed), chosen: 0, grip: None }
    }

    /// Whether these are still the ships to place.
    pub fn is_for(&self, view: &View) -> bool {
        !self.ships.is_empty() && self.ships.iter().map(|it| it.ship()).eq(view.to_place())
    }

    pub fn chosen(&self) -> Placement {
        self.ships[self.chosen]
    }

    /// The rule that `ship` breaks where it lies.
    pub fn fault(&self, view: &View, ship: Placement) -> Option<Illegal> {
        let others = self.ships.iter().copied().filter(|&other| other != ship);
        view.check_beside(&others.collect::<Vec<_>>(), ship).err()
    }

    pub fn choose_next(&mut self) {
        self.chosen = (self.chosen + 1) % self.ships.len();
    }

    fn lay(&mut self, view: &View, start: (usize, usize), vertical: bool) {
        let ship = laid(view, self.chosen().ship(), start, vertical);
        if let Some(ship) = ship.filter(|ship| view.rules().contains(ship.end())) {
            self.ships[self.chosen] = ship;
        }
    }

    pub fn shift(&mut self, view: &View, way: Direction) {
        let ship = self.chosen();
        let starts = starts(view, ship.ship(), ship.is_vertical());
        self.lay(view, stepped(ship.start().coordinates(), way, starts), ship.is_vertical());
    }

    pub fn turn(&mut self, view: &View) {
        self.lay(view, self.chosen().start().coordinates(), !self.chosen().is_vertical());
    }

    /// Takes hold of the ship at `place`, or brings the chosen one there.
    pub fn grasp(&mut self, view: &View, place: (usize, usize)) {
        let part = |index: usize| {
            Some((index, self.ships[index].cells().position(|it| it.coordinates() == place)?))
        };
        let found = part(self.chosen).or_else(|| (0..self.ships.len()).find_map(part));
        let (chosen, grip) = found.unwrap_or((self.chosen, 0));
        (self.chosen, self.grip) = (chosen, Some(grip));
        self.drag(view, place);
    }

    /// Moves a ship that is held so that the mouse stays on the same cell of it.
    pub fn drag(&mut self, view: &View, (row, column): (usize, usize)) {
        let (Some(grip), vertical) = (self.grip, self.chosen().is_vertical()) else { return };
        let (down, across) = if vertical { (grip, 0) } else { (0, grip) };
        self.lay(view, (row.saturating_sub(down), column.saturating_sub(across)), vertical);
    }

    pub fn let_go(&mut self) {
        self.grip = None;
    }
}
