//! Battleships as an [`Environment`].

use super::sea::{Cells, Sea, members};
use super::{Action, Battleships, Cell, Config, Fleet, Phase, Placement, Ship, placing};
use crate::env::{Environment, Spec, Symmetry, Transform, duel_rewards};
use crate::{Game, Seat, SetupError};

/// The actions that place one ship along one axis.
#[derive(Clone, Copy)]
struct Block {
    ship: Ship,
    vertical: bool,
    first: usize,
    /// The rows and columns in which the ship can start.
    starts: (usize, usize),
}

impl Block {
    fn end(self) -> usize {
        self.first + self.starts.0 * self.starts.1
    }

    fn action(self, (row, column): (usize, usize)) -> usize {
        self.first + row * self.starts.1 + column
    }
}

/// The first actions are the shots, row by row. Then, except in practice, come the places on the
/// grid of each ship from the longest: across and then down, each by its start, row by row.
///
/// A win is worth 1 and a loss -1. In practice every shot is worth -1.
///
/// | plane | holds |
/// |---|---|
/// | 0, 1 | the seat's misses, and its hits |
/// | 2 | on each of its shots that sank a ship, that ship's length |
/// | 3 | its shots whose results are still to come |
/// | 4 | on each cell of its own ships, the ship's length |
/// | 5 | the other side's shots |
/// | 6 | in every cell, the shots that it has left in this turn |
impl Environment for Battleships {
    type Move = Action;

    fn spec(&self) -> Spec {
        let size = self.rules.size();
        let actions = self.blocks().last().map_or(size.area(), Block::end);
        let (longest, salvo) = (Ship::MAX_LENGTH as u8, Fleet::MAX_SHIPS as u8);
        let highs = [1, 1, longest, 1, longest, 1, salvo];
        Spec::new(if self.solo { 1 } else { 2 }, actions, &highs, (size.height(), size.width()))
    }

    #[inline]
    fn decode(&self, action: usize) -> Option<Action> {
        let cell = |number: usize, width: usize| Cell::on_grid(number / width, number % width);
        if action < self.rules.size().area() {
            return Some(Action::Shoot(cell(action, self.rules.size().width())));
        }
        let block = self.blocks().find(|block| action < block.end())?;
        let start = cell(action - block.first, block.starts.1);
        Some(Action::Place(Placement::new(block.ship, start, block.vertical)))
    }

    fn encode(&self, step: Action) -> Option<usize> {
        match step {
            Action::Shoot(cell) => self.rules.contains(cell).then(|| self.number(cell)),
            Action::Place(place) => {
                let key = (place.ship(), place.is_vertical());
                let block = self.blocks().find(|block| (block.ship, block.vertical) == key)?;
                self.rules.contains(place.end()).then(|| block.action(place.start().coordinates()))
            }
        }
    }

    fn is_legal(&self, action: usize) -> bool {
        let Some(seat) = self.status.to_move() else { return false };
        if self.phase() == Phase::Shooting {
            return action < self.rules.size().area() && self.tried(seat) >> action & 1 == 0;
        }
        let Some(Action::Place(next)) = self.decode(action) else { return false };
        placing::check(&self.rules, &self.fleets[seat.index()], next).is_ok()
    }

    fn write_mask(&self, mask: &mut [bool]) {
        mask.fill(false);
        let Some(seat) = self.status.to_move() else { return };
        if self.phase() == Phase::Shooting {
            let area = self.rules.size().area();
            return write_cells(self.tried(seat), &mut mask[..area], |tried| tried == 0);
        }
        let room = placing::Room::new(&self.rules, &self.fleets[seat.index()]);
        for block in self.blocks() {
            write_starts(&room.sea, block, room.starts(block.ship, block.vertical), mask);
        }
    }

    fn write_observation(&self, seat: Seat, planes: &mut [u8]) {
        let area = self.rules.size().area();
        planes.fill(0);
        let (own, other) = (&self.tallies[seat.index()], &self.tallies[seat.other().index()]);
        for (plane, cells) in [(0, own.tried ^ own.hits), (1, own.hits), (5, other.tried)] {
            write_cells(cells, &mut planes[plane * area..][..area], |bit| bit);
        }
        let mut set = |plane: usize, cell, value| planes[plane * area + self.number(cell)] = value;
        for shot in &own.sinkings {
            shot.sunk().inspect(|ship| set(2, shot.cell, ship.length() as u8));
        }
        for place in &self.fleets[seat.index()] {
            place.cells().for_each(|cell| set(4, cell, place.ship().length() as u8));
        }
        if self.status.to_move() == Some(seat) && self.phase() == Phase::Shooting {
            self.pending.iter().for_each(|&cell| set(3, cell, 1));
            planes[6 * area..].fill((self.volley(seat) - self.pending.len()) as u8);
        }
    }

    fn play_legal(&mut self, action: usize, mut played: impl FnMut(Action)) -> [f32; 2] {
        let (seat, step) =
            self.status.to_move().zip(self.decode(action)).expect("the action is legal");
        self.make(seat, step);
        played(step);
        if self.solo { [-1.0, 0.0] } else { duel_rewards(self.status()) }
    }

    fn symmetries(&self) -> Vec<Symmetry> {
        let symmetry = |transform: Transform| {
            let of = |cell: Cell| {
                let (row, column) = transform.cell(cell.coordinates());
                Cell::on_grid(row, column)
            };
            transform.symmetry(self, |step| match step {
                Action::Shoot(cell) => Action::Shoot(of(cell)),
                Action::Place(place) => {
                    let (one, other) = (of(place.start()), of(place.end()));
                    let vertical = one.row() != other.row();
                    Action::Place(Placement::new(place.ship(), one.min(other), vertical))
                }
            })
        };
        let size = self.rules.size();
        Transform::all((size.height(), size.width())).map(symmetry).collect()
    }

    fn restart(&mut self, config: &Config, seed: u64) -> Result<(), SetupError> {
        fn clear<T>(list: &mut Vec<T>, capacity: usize) {
            list.clear();
            list.reserve(capacity);
        }
        self.fleets.iter_mut().for_each(|fleet| clear(fleet, Fleet::MAX_SHIPS));
        self.shots.iter_mut().for_each(|shots| clear(shots, self.rules.size().area()));
        clear(&mut self.pending, Fleet::MAX_SHIPS);
        self.tallies = Default::default();
        (self.last_volley, self.status) = (0, crate::Status::ToMove(Seat::First));
        self.hide_practice_fleet(config, seed);
        Ok(())
    }
}

impl Battleships {
    #[inline]
    fn tried(&self, seat: Seat) -> Cells {
        let told = self.tallies[seat.index()].tried;
        self.pending.iter().fold(told, |tried, &cell| tried | 1 << self.number(cell))
    }

    fn blocks(&self) -> impl Iterator<Item = Block> {
        let size = self.rules.size();
        let ships = self.rules.fleet().ships().filter(|_| !self.solo);
        let axes = ships.flat_map(|ship| [(ship, false), (ship, true)]);
        axes.scan(size.area(), move |next, (ship, vertical)| {
            let along = |side: usize| (side + 1).saturating_sub(ship.length());
            let starts = match vertical {
                false => (size.height(), along(size.width())),
                true if ship.length() == 1 => (0, 0),
                true => (along(size.height()), size.width()),
            };
            let block = Block { ship, vertical, first: *next, starts };
            *next = block.end();
            Some(block)
        })
    }
}

fn write_starts(sea: &Sea, block: Block, starts: Cells, mask: &mut [bool]) {
    members(starts).for_each(|start| mask[block.action(sea.cell(start).coordinates())] = true);
}

/// Writes the `value` of each cell's bit, eight cells at a time.
#[inline]
fn write_cells<T>(cells: Cells, out: &mut [T], value: impl Fn(u8) -> T) {
    static BITS: [[u8; 8]; 256] = crate::bits::spread();
    let (whole, rest) = out.as_chunks_mut();
    let bytes = cells.to_le_bytes();
    for (out, byte) in whole.iter_mut().zip(bytes) {
        *out = BITS[usize::from(byte)].map(&value);
    }
    let last = bytes.get(whole.len()).map_or([0; 8], |&byte| BITS[usize::from(byte)]);
    rest.iter_mut().zip(last).for_each(|(out, bit)| *out = value(bit));
}
