//! Battleships as a [`Game`]: whose turn it is, and what each shot does.

use arrayvec::ArrayVec;

use super::action::fire;
use super::sea::Cells;
use super::{
    Action, Cell, Config, Fleet, Illegal, Phase, Placement, Report, Rules, Shot, View, placing,
};
use crate::{Chance, Game, Outcome, Seat, SetupError, Status};

/// A game of Battleships. The default is the start of a classic game for two.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Battleships {
    pub(super) rules: Rules,
    pub(super) solo: bool,
    /// Each seat's own ships.
    pub(super) fleets: [Vec<Placement>; 2],
    /// The shots that each seat has fired and been told the results of.
    pub(super) shots: [Vec<Shot>; 2],
    pub(super) tallies: [Tally; 2],
    /// The mover's salvo so far.
    pub(super) pending: Vec<Cell>,
    /// The shots whose results were told last.
    pub(super) last_volley: usize,
    pub(super) status: Status,
}

/// A seat's shots summed up, so that a step need not go through them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Tally {
    pub tried: Cells,
    pub hits: Cells,
    pub sinkings: ArrayVec<Shot, { Fleet::MAX_SHIPS }>,
}

impl Default for Battleships {
    fn default() -> Self {
        Self::start(Rules::default())
    }
}

impl Battleships {
    pub(super) fn start(rules: Rules) -> Self {
        let (fleets, shots, tallies, pending, last_volley) = Default::default();
        let status = Status::ToMove(Seat::First);
        Self { rules, solo: false, fleets, shots, tallies, pending, last_volley, status }
    }

    /// The rules in force.
    pub const fn rules(&self) -> &Rules {
        &self.rules
    }

    pub(super) fn ships(&self) -> usize {
        self.rules.fleet().ships().count()
    }

    pub(super) fn phase(&self) -> Phase {
        match self.status {
            Status::Over(_) => Phase::Over,
            _ if self.fleets[Seat::Second.index()].len() < self.ships() => Phase::Placing,
            _ => Phase::Shooting,
        }
    }

    pub(super) fn afloat(&self, seat: Seat) -> usize {
        self.ships() - self.tallies[seat.other().index()].sinkings.len()
    }

    /// The shots in a whole turn of `seat`.
    pub(super) fn volley(&self, seat: Seat) -> usize {
        let untried = self.rules.size().area() - self.shots[seat.index()].len();
        if self.rules.salvo() { self.afloat(seat).min(untried) } else { 1 }
    }

    pub(super) fn hide_practice_fleet(&mut self, config: &Config, seed: u64) {
        if let Some(placing) = config.practice {
            self.solo = true;
            let fleet = placing::complete(&self.rules, &[], placing, &mut Chance::new(seed));
            self.fleets[Seat::Second.index()].extend(fleet);
        }
    }

    /// A cell's place in a set of cells, and its action.
    #[inline]
    pub(super) fn number(&self, cell: Cell) -> usize {
        cell.row() * self.rules.size().width() + cell.column()
    }

    /// Tells `seat` the result of a shot.
    #[inline]
    pub(super) fn tell(&mut self, seat: Seat, shot: Shot) {
        let (cell, tally) = (1 << self.number(shot.cell), &mut self.tallies[seat.index()]);
        tally.tried |= cell;
        tally.hits |= if shot.report == Report::Miss { 0 } else { cell };
        tally.sinkings.extend(shot.sunk().map(|_| shot));
        self.shots[seat.index()].push(shot);
    }

    /// Plays a legal action.
    pub(super) fn make(&mut self, seat: Seat, action: Action) {
        match action {
            Action::Place(placement) => {
                self.fleets[seat.index()].push(placement);
                if self.fleets[seat.index()].len() == self.ships() {
                    self.status = Status::ToMove(seat.other());
                }
            }
            Action::Shoot(cell) => {
                self.pending.push(cell);
                if self.pending.len() == self.volley(seat) {
                    self.resolve(seat);
                }
            }
        }
    }

    /// Tells the results of the pending shots, in the order fired, and ends the turn.
    fn resolve(&mut self, seat: Seat) {
        let mut any_hit = false;
        self.last_volley = self.pending.len();
        for index in 0..self.last_volley {
            let (targets, earlier) =
                (&self.fleets[seat.other().index()], &self.shots[seat.index()]);
            let shot = fire(targets, earlier, self.pending[index]);
            any_hit |= shot.report != Report::Miss;
            self.tell(seat, shot);
        }
        self.pending.clear();
        self.status = if self.afloat(seat.other()) == 0 {
            Status::Over(if self.solo { Outcome::Won } else { Outcome::win_for(seat) })
        } else if self.solo || any_hit && self.rules.extra_turn() {
            Status::ToMove(seat)
        } else {
            Status::ToMove(seat.other())
        };
    }
}

impl Game for Battleships {
    const NAME: &'static str = "battleships";

    type Config = Config;
    type Action = Action;
    type View = View;
    type Error = Illegal;

    fn new(config: &Config, seed: u64) -> Result<Self, SetupError> {
        let mut game = Self::start(Rules::new(config)?);
        game.hide_practice_fleet(config, seed);
        Ok(game)
    }

    fn seats(config: &Config) -> &'static [Seat] {
        if config.practice.is_some() { &Seat::SOLO } else { &Seat::BOTH }
    }

    fn status(&self) -> Status {
        self.status
    }

    fn view(&self, seat: Seat) -> View {
        let (own, other, phase) = (seat.index(), seat.other().index(), self.phase());
        let on_turn = self.status == Status::ToMove(seat);
        let shooting = on_turn && phase == Phase::Shooting;
        View {
            rules: self.rules,
            phase,
            on_turn,
            ships: self.fleets[own].clone(),
            incoming: self.shots[other].clone(),
            shots: self.shots[own].clone(),
            pending: if shooting { self.pending.clone() } else { Vec::new() },
            shots_left: if shooting { self.volley(seat) - self.pending.len() } else { 0 },
            revealed: (phase == Phase::Over).then(|| self.fleets[other].clone()),
        }
    }

    fn legal(view: &View) -> Vec<Action> {
        view.legal()
    }

    fn apply(&mut self, action: Action) -> Result<(), Illegal> {
        let seat = self.status.to_move().ok_or(Illegal::GameOver)?;
        self.view(seat).check(action)?;
        self.make(seat, action);
        Ok(())
    }
}
