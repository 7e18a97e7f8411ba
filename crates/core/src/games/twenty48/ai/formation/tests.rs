//! The tables against plain expectimax, and the networks against the tables.

use std::collections::{BTreeMap, HashMap};
use std::sync::{Arc, LazyLock};

use super::super::packed::{Packed, Slider};
use super::network::Network;
use super::task::Outcome;
use super::{Formation, Layer, Solver, Tables, Task, distil, random_start};
use crate::Chance;
use crate::games::Direction;
use crate::games::twenty48::Board;

#[derive(Clone, Default)]
struct Solved(BTreeMap<(Task, u32), Arc<Layer>>);

impl Tables for Solved {
    fn layer(&self, task: Task, sum: u32) -> Option<Arc<Layer>> {
        self.0.get(&(task, sum)).cloned()
    }
}

impl Solved {
    fn with(mut self, task: Task, lowest: u32) -> Self {
        for sum in task.sums().take_while(|&sum| sum >= lowest) {
            let solver = Solver::new(&self, task, sum).unwrap();
            let layer = Layer::join(task, sum, (0..solver.parts()).map(|part| solver.solve(part)));
            let layer = Layer::from_bytes(task, sum, &layer.unwrap().to_bytes());
            self.0.insert((task, sum), Arc::new(layer.unwrap()));
        }
        self
    }
}

static SETTLE: LazyLock<Solved> = LazyLock::new(|| Solved::default().with(Task::Settle, 0));

/// Expectimax by the game's own rules, down to the end of the task.
#[derive(Default)]
struct Plain(HashMap<(Task, Board), f64>);

impl Plain {
    const WALLS: [usize; 5] = [0, 1, 2, 4, 5];

    fn risk(&mut self, task: Task, before: Board, way: Direction) -> f64 {
        let Some((mut after, _)) = before.slide(way) else { return 1.0 };
        let (sixth, rank) = (after.exponents[6], task.rank());
        if Self::WALLS.iter().any(|&cell| after.exponents[cell] != before.exponents[cell]) {
            return 1.0;
        }
        let free: Vec<u8> =
            [3, 7].into_iter().chain(8..16).map(|cell| after.exponents[cell]).collect();
        let is_made = sixth == rank + 1;
        let sum: u32 = free.iter().map(|&rank| 1 << rank & !1).sum();
        if free.iter().any(|&free| free > rank) {
            1.0
        } else if is_made && task == Task::Settle {
            0.0
        } else if is_made {
            after.exponents[6] = 5;
            self.after_tile(Task::Settle, after)
        } else if sixth != rank || sum > task.most() {
            1.0
        } else {
            self.after_tile(task, after)
        }
    }

    fn after_tile(&mut self, task: Task, board: Board) -> f64 {
        if let Some(&risk) = self.0.get(&(task, board)) {
            return risk;
        }
        let empty: Vec<usize> = (0..16).filter(|&cell| board.exponents[cell] == 0).collect();
        let mut risk = 0.0;
        for &cell in &empty {
            for (is_four, share) in [(false, 0.9), (true, 0.1)] {
                let next = board.with_new_tile((cell / 4, cell % 4), is_four).unwrap();
                let fits = Task::free(Packed::of(&next)).sum() <= task.most();
                let risks =
                    Direction::ALL.map(|way| if fits { self.risk(task, next, way) } else { 1.0 });
                risk += share * risks.into_iter().fold(1.0, f64::min) / empty.len() as f64;
            }
        }
        self.0.insert((task, board), risk);
        risk
    }
}

#[test]
fn a_table_equals_plain_expectimax() {
    let (mut plain, mut chance) = (Plain::default(), Chance::new(1));
    for (task, lowest) in [(Task::Settle, 66), (Task::Merge(7), 176)] {
        let tables =
            SETTLE.clone().with(task, if task == Task::Settle { u32::MAX } else { lowest });
        let random = || {
            Packed::from_ranks(std::array::from_fn(|_| {
                chance.below(usize::from(task.rank()) + 1) as u8
            }))
        };
        let free = std::iter::repeat_with(random).map(Task::free);
        let boards = free
            .filter(|free| (lowest..=task.most()).contains(&free.sum()))
            .map(|free| Packed(task.empty().0 | free.0));
        let boards = boards.filter(|&board| matches!(task.outcome(board), Outcome::Open(_)));
        let risks = |board| Formation::at_top_left(task, board).risks(&tables).unwrap();
        let is_in_doubt = |board| risks(board).iter().any(|risk| (0.01..0.99).contains(risk));
        let (doubtful, sure): (Vec<_>, Vec<_>) = boards.take(300).partition(|&it| is_in_doubt(it));
        for &board in doubtful[..4].iter().chain(&sure[..4]) {
            for (way, risk) in Direction::ALL.into_iter().zip(risks(board)) {
                let expected = plain.risk(task, Board { exponents: board.ranks() }, way);
                assert!(
                    (f64::from(risk) - expected).abs() < 1e-4,
                    "{task} {board:x?} {way}: {risk}, {expected}"
                );
            }
        }
    }
}

/// The mean error of a network for `Settle`, on the moves of random starts.
fn error(network: &Network) -> f32 {
    let (task, mut chance, mut errors) = (Task::Settle, Chance::new(2), Vec::new());
    while errors.len() < 2000 {
        let board = random_start(task, &mut chance);
        let Some(layer) = SETTLE.layer(task, Task::free(board).sum()) else { continue };
        for slid in Slider::new().slid(board).into_iter().filter(|&slid| slid != board) {
            if let Outcome::Open(free) = task.outcome(slid) {
                errors.push((network.risk(free) - layer.risk(free).get()).abs());
            }
        }
    }
    errors.iter().sum::<f32>() / errors.len() as f32
}

#[test]
fn a_network_nears_its_table_as_it_learns() {
    let [untrained, hasty] = [u64::MAX, 40].map(|haste| {
        error(&Network::new(Task::Settle, &distil(&*SETTLE, Task::Settle, 1, haste).unwrap()[4..]))
    });
    let shipped = error(Network::shipped(Task::Settle));
    assert!(
        shipped < 0.04 && shipped < hasty && hasty < untrained / 2.0,
        "{shipped}, {hasty}, {untrained}"
    );
}

/// Whatever changes this network changes the three slower ones too: train them again.
#[test]
fn the_first_shipped_network_is_the_one_that_training_makes() {
    let trained = distil(&*SETTLE, Task::Settle, 0, 1).unwrap();
    assert!(include_bytes!("networks.weights").starts_with(&trained));
}

#[test]
fn every_shipped_network_mostly_does_its_task_without_search() {
    for task in Task::ALL {
        let mut chance = Chance::new(3);
        let mut is_made = || {
            let mut board = random_start(task, &mut chance);
            loop {
                let slid =
                    Slider::new().slid(board)[Formation::at_top_left(task, board).glance().0];
                match task.outcome(slid) {
                    Outcome::Open(free) if slid != board && free.sum() <= task.most() => {
                        board = slid.with_new_tile(&mut chance)
                    }
                    outcome => return matches!(outcome, Outcome::Made(_)),
                }
            }
        };
        // Three standard errors below the rates, which are 47% for 512 and at least 82% for the rest.
        let made = (0..2000).filter(|_| is_made()).count();
        assert!(made >= if task.tile() == 512 { 870 } else { 1590 }, "{task}: {made}");
    }
}

#[test]
fn a_changed_layer_is_found_out() {
    let (task, sum) = (Task::Settle, 20);
    let (solver, layer) =
        (Solver::new(&*SETTLE, task, sum).unwrap(), SETTLE.layer(task, sum).unwrap());
    let mut bytes = layer.to_bytes();
    *bytes.last_mut().unwrap() ^= 1;
    let changed = Layer::from_bytes(task, sum, &bytes).unwrap();
    let is_confirmed = |layer| (0..solver.parts()).all(|part| solver.confirms(layer, part));
    assert!(is_confirmed(&layer) && !is_confirmed(&changed));
    assert!(Layer::from_bytes(task, sum, &bytes[2..]).is_none());
    assert!(Layer::from_bytes(task, sum + 2, &bytes).is_none());
}

#[test]
fn a_formation_is_found_in_any_corner_and_with_any_walls() {
    let board = |text: &str| Packed::of(&text.parse().unwrap());
    for (text, task) in [
        ("16384 8192 1024 2/4096 2048 512 0/256 4 0 0/0 0 0 0", Some(Task::Merge(9))),
        ("65536 8192 512 2/4096 1024 128 0/32 4 0 0/0 0 0 0", Some(Task::Merge(7))),
        ("2048 1024 64 2/512 256 16 0/8 4 0 0/0 0 0 0", None),
        ("2048 1024 256 2/512 256 16 0/8 4 0 0/0 0 0 0", None),
        ("2048 1024 512 256/32 64 128 0/8 4 0 0/0 0 0 0", None),
    ] {
        let upright = Formation::of(board(text)).map(|formation| formation.board);
        for turned in board(text).symmetries() {
            let found = Formation::of(turned);
            assert_eq!(
                (found.map(|it| it.task), found.map(|it| it.board)),
                (task, upright),
                "{text}"
            );
        }
    }
}
