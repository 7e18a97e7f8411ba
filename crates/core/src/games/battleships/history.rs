//! Checking shots and results that no referee has vouched for.

use super::counting::is_impossible;
use super::evidence::Evidence;
use super::{Action, Cell, Phase, Report, Rules, Shot, View};

refusals! {
    /// Why a shot cannot have had its result.
    pub enum Contradiction {
        OffGrid = "off-grid": "the cell is outside the grid",
        Repeated = "repeated": "that cell has already been shot at",
        NoSuchShip = "no-such-ship": "the fleet has no such ship",
        SunkTwice = "sunk-twice": "that ship has already sunk",
        MustHit = "must-hit": "every fleet that fits the earlier shots has a ship there",
        MustMiss = "must-miss": "no fleet that fits the earlier shots has a ship there",
        MustSink = "must-sink": "a ship there would have sunk, so the result names it",
        CannotSink = "cannot-sink": "no fleet that fits the earlier shots loses that ship there",
    }
}

/// The first shot of a history that no fleet fits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("shot {number}, {shot}, is impossible: {why}")]
#[non_exhaustive]
pub struct ImpossibleShot {
    /// Its place in the history, from 1.
    pub number: usize,
    /// The shot.
    pub shot: Shot,
    /// What is wrong with it.
    pub why: Contradiction,
}

impl View {
    /// The view of someone who shoots at a fleet elsewhere, such as on paper, and has been told
    /// these results in this order. Any agent can choose the next shot from it.
    ///
    /// # Errors
    /// With the first shot after which no fleet fits.
    pub fn from_shots(rules: &Rules, shots: &[Shot]) -> Result<Self, ImpossibleShot> {
        let impossible = |at: usize, why| ImpossibleShot { number: at + 1, shot: shots[at], why };
        let malformed =
            (0..shots.len()).find_map(|at| Some((at, rule_fault(rules, &shots[..at], shots[at])?)));
        let sound = &shots[..malformed.map_or(shots.len(), |(at, _)| at)];
        if !may_fit(rules, sound) {
            let ends: Vec<_> = (1..sound.len()).collect();
            let at = ends.partition_point(|&end| may_fit(rules, &sound[..end]));
            return Err(impossible(at, contradiction(rules, &shots[..at], shots[at])));
        }
        if let Some((at, why)) = malformed {
            return Err(impossible(at, why));
        }
        let goes_on =
            shots.iter().filter_map(|shot| shot.sunk()).count() < rules.fleet().ships().count();
        Ok(Self {
            rules: *rules,
            phase: if goes_on { Phase::Shooting } else { Phase::Over },
            on_turn: goes_on,
            ships: Vec::new(),
            incoming: Vec::new(),
            shots: shots.to_vec(),
            pending: Vec::new(),
            shots_left: goes_on.into(),
            revealed: None,
        })
    }

    /// The view with one more shot of a salvo fired and its result still to come, if `cell` may be
    /// shot at and leaves another.
    pub fn with_pending(&self, cell: Cell) -> Option<Self> {
        self.check(Action::Shoot(cell)).ok()?;
        let mut view = self.clone();
        view.pending.push(cell);
        view.shots_left = (view.shots_left - 1).max(1);
        (view.untried() != 0).then_some(view)
    }
}

fn may_fit(rules: &Rules, shots: &[Shot]) -> bool {
    !is_impossible(&Evidence::new(rules, shots, &[]))
}

/// What is wrong with `shot` wherever the ships lie.
fn rule_fault(rules: &Rules, earlier: &[Shot], shot: Shot) -> Option<Contradiction> {
    let repeated = earlier.iter().any(|other| other.cell == shot.cell);
    let sunk_before = |ship| earlier.iter().any(|other| other.sunk() == Some(ship));
    match shot.sunk() {
        _ if !rules.contains(shot.cell) => Some(Contradiction::OffGrid),
        _ if repeated => Some(Contradiction::Repeated),
        Some(ship) if !rules.fleet().contains(ship) => Some(Contradiction::NoSuchShip),
        Some(ship) if sunk_before(ship) => Some(Contradiction::SunkTwice),
        _ => None,
    }
}

/// Why no fleet that fits the `earlier` shots fits `shot` too.
fn contradiction(rules: &Rules, earlier: &[Shot], shot: Shot) -> Contradiction {
    let would_fit = |report| {
        let instead = Shot { report, ..shot };
        rule_fault(rules, earlier, instead).is_none()
            && may_fit(rules, &[earlier, &[instead]].concat())
    };
    match shot.report {
        Report::Miss => Contradiction::MustHit,
        Report::Sunk(_) => Contradiction::CannotSink,
        Report::Hit if rules.fleet().ships().map(Report::Sunk).any(would_fit) => {
            Contradiction::MustSink
        }
        Report::Hit => Contradiction::MustMiss,
    }
}
