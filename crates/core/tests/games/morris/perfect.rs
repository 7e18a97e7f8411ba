//! Morris's tables against totals that a plain solver counted, and the engine against the tables.

use std::sync::{Arc, LazyLock};

use boardgames_core::games::morris::tables::{
    Job, OneThread, Scope, Stopped, Subspace, Tables, Workers,
};
use boardgames_core::games::morris::{Board, Config, Engine, Fit, Morris, Rules, State};
use boardgames_core::search::Position;
use boardgames_core::{
    Agent, Analyst, Budget, Chance, Game, Listed, Outcome, Seat, Status, Value, Verdict,
};

/// The endgames with up to four stones a side, without flying and with.
pub static SMALL: [LazyLock<Arc<Tables>>; 2] =
    [LazyLock::new(|| solve(false)), LazyLock::new(|| solve(true))];

fn solve(flying: bool) -> Arc<Tables> {
    let mut tables = Tables::new(flying);
    tables.solve_endgames(4, &mut OneThread).unwrap();
    Arc::new(tables)
}

pub fn start(board: Board, flying: bool) -> Morris {
    let mut config = Config::default();
    (config.board, config.flying) = (board, flying);
    Morris::new(&config, 0).unwrap()
}

pub fn state(board: Board, flying: bool) -> State {
    let mut rules = Rules::default();
    rules.flying = flying;
    State::new(board, rules)
}

fn perfect(flying: bool, seed: u64) -> Engine {
    Engine::new(seed).with_tables(Arc::clone(&SMALL[usize::from(flying)]))
}

fn play_out(mut game: Morris, players: [&mut dyn Agent<Morris>; 2], nodes: u64) -> Outcome {
    loop {
        match game.status() {
            Status::Over(outcome) => return outcome,
            Status::ToMove(seat) => {
                let step =
                    players[seat.index()].choose(&game.view(seat), &mut Budget::nodes(nodes));
                game.apply(step.unwrap()).unwrap();
            }
        }
    }
}

/// Positions from every small table in turn, that are not over.
pub fn samples(flying: bool, count: usize) -> Vec<Board> {
    let (mut chance, subspaces) = (Chance::new(7), Scope::Endgames(4).subspaces());
    let boards = subspaces.iter().cycle().map(|subspace| subspace.sample(&mut chance));
    boards.filter(|&board| state(board, flying).verdict().is_none()).take(count).collect()
}

#[test]
fn the_totals_are_those_of_a_plain_solver() {
    let expected = [
        [
            [1_442_092, 614_124, 635_704],
            [2_539_616, 33_128, 9_540_896],
            [11_343_844, 9_712, 760_084],
            [33_567_089, 2_330_144, 15_585_737],
        ],
        [
            [2_232_160, 4_112, 455_648],
            [1_629_336, 10_484_304, 0],
            [1_201_560, 10_863_360, 48_720],
            [2_456, 51_480_175, 339],
        ],
    ];
    for (tables, expected) in SMALL.iter().zip(expected) {
        let totals = |subspace: Subspace| subspace.totals(tables.table(subspace).unwrap());
        assert_eq!(tables.subspaces().map(totals).collect::<Vec<_>>(), expected);
    }
}

#[test]
fn checking_passes_a_true_table_and_catches_that_of_other_rules() {
    for subspace in Scope::Endgames(4).subspaces() {
        let mut mixed = Tables::clone(&SMALL[0]);
        assert_eq!(mixed.check(subspace, 2000, &mut Chance::new(1)), Ok(()));
        mixed.insert(subspace, SMALL[1].table(subspace).unwrap().to_vec());
        assert!(mixed.check(subspace, 2000, &mut Chance::new(1)).is_err());
    }
}

#[test]
fn a_placing_step_gives_each_position_the_best_of_its_moves() {
    let (mut tables, mut chance, mut checked) = (Tables::clone(&SMALL[0]), Chance::new(3), 0);
    for step in Scope::Whole.steps() {
        let is_placing = step.solves()[0].in_hand() != [0, 0];
        if is_placing && step.needs().into_iter().all(|needed| tables.table(needed).is_some()) {
            for (subspace, table) in step.solve(&tables, &mut OneThread).unwrap() {
                tables.insert(subspace, table);
                assert_eq!(tables.check(subspace, 2000, &mut chance), Ok(()));
                checked += 1;
            }
        }
    }
    assert!(checked >= 15, "{checked}");
}

#[test]
fn the_steps_of_the_whole_game_need_only_earlier_ones() {
    let mut solved = Vec::new();
    for step in Scope::Whole.steps() {
        assert!(step.needs().iter().all(|needed| solved.contains(needed)), "{step}");
        solved.extend(step.solves());
    }
    assert!(
        Scope::Whole.subspaces().iter().map(|kept| kept.bytes()).sum::<usize>() < 2_500_000_000
    );
}

#[test]
fn the_order_of_jobs_does_not_matter_and_a_stop_is_heard() {
    struct Backwards(u32);
    impl Workers for Backwards {
        fn run(&mut self, jobs: Vec<Job<'_>>) -> Result<(), Stopped> {
            self.0 = self.0.checked_sub(1).ok_or(Stopped)?;
            jobs.into_iter().rev().for_each(|job| job());
            Ok(())
        }
    }
    let mut tables = Tables::new(false);
    assert_eq!(tables.solve_endgames(3, &mut Backwards(5)), Err(Stopped));
    tables.solve_endgames(3, &mut Backwards(u32::MAX)).unwrap();
    let subspace = Scope::Endgames(3).subspaces()[0];
    assert!(tables.table(subspace) == SMALL[0].table(subspace));
}

#[test]
fn what_no_table_covers_has_no_value() {
    assert_eq!(SMALL[0].value(&Board::default()), None);
    assert_eq!(SMALL[0].value(&"WW.W.W.W.BB.B.B......... w 0 0".parse().unwrap()), None);
    assert_eq!(
        SMALL[0].value(&"WW.......BB.B........... w 1 0".parse().unwrap()),
        Some(Verdict::Win)
    );
    assert_eq!(Fit::new(&SMALL[0], 1, 0), None);
}

#[test]
fn nearly_all_sampled_wins_are_converted_even_on_a_small_budget() {
    for flying in [false, true] {
        let mut chance = Chance::new(5);
        let converts = |&seed: &u64| {
            let board = SMALL[usize::from(flying)].won_endgame(&mut chance).unwrap();
            let players: [&mut dyn Agent<Morris>; 2] =
                [&mut perfect(flying, seed), &mut perfect(flying, seed)];
            play_out(start(board, flying), players, 20_000) == Outcome::First
        };
        assert!((0..40).filter(converts).count() >= 37);
    }
}

#[test]
fn with_tables_it_keeps_the_value_even_on_no_budget() {
    for flying in [false, true] {
        let tables = &SMALL[usize::from(flying)];
        for board in samples(flying, 200) {
            let view = start(board, flying).view(Seat::First);
            let step = perfect(flying, 0).choose(&view, &mut Budget::nodes(0)).unwrap();
            let after = tables.value(&view.state().after(step).board());
            assert_eq!(after.map(Verdict::flipped), tables.value(&board), "{board}");
        }
    }
}

#[test]
fn what_search_alone_proves_is_what_the_tables_prove() {
    let mut proofs = 0;
    for flying in [false, true] {
        for board in samples(flying, 60) {
            let view = start(board, flying).view(Seat::First);
            let truth = perfect(flying, 0).analyze(&view, &mut Budget::nodes(0)).unwrap();
            assert!(truth.moves.iter().all(|entry| matches!(entry.value, Value::Proven { .. })));
            for entry in Engine::new(0).analyze(&view, &mut Budget::nodes(30_000)).unwrap().moves {
                if matches!(entry.value, Value::Proven { .. }) {
                    assert_eq!(truth.value_of(&entry.action), Some(entry.value), "{board}");
                    proofs += 1;
                }
            }
        }
    }
    assert!(proofs > 500, "{proofs}");
}

#[test]
fn the_tables_of_other_rules_are_not_used() {
    let view = start("W..B.W...B..W..B..W..B.. w 0 0".parse().unwrap(), true).view(Seat::First);
    let analysis = perfect(false, 0).analyze(&view, &mut Budget::nodes(0)).unwrap();
    assert!(analysis.moves.iter().all(|entry| matches!(entry.value, Value::Estimate(_))));
}

#[test]
fn the_fitted_weights_rate_won_positions_above_lost_ones() {
    for flying in [false, true] {
        let mean = |verdict| {
            let states = samples(flying, 20_000).into_iter().map(|board| state(board, flying));
            let quiet = states.filter(|state| state.captures().next().is_none());
            let alike = quiet
                .filter(|state| SMALL[usize::from(flying)].value(&state.board()) == Some(verdict));
            let estimates: Vec<_> = alike.map(|state| state.evaluate()).collect();
            estimates.iter().sum::<i32>() / estimates.len() as i32
        };
        let [loss, draw, win] = [Verdict::Loss, Verdict::Draw, Verdict::Win].map(mean);
        assert!(loss < draw && draw < win, "{loss} {draw} {win}");
    }
}

#[test]
fn a_winning_player_steers_clear_of_a_repetition() {
    // White is far ahead, and its next slide back would be the third time.
    let mut game = start("W..WW.W..W.W........B.BB b 0 0".parse().unwrap(), false);
    for step in "f2-f4 a7-d7 f4-f2 d7-a7 f2-f4 a7-d7 f4-f2".split(' ') {
        game.apply(step.parse().unwrap()).unwrap();
    }
    for name in ["medium", "hard", "best"] {
        let [mut white, mut black] = [name, "easy"].map(|name| Morris::agent(name, 1).unwrap());
        assert_eq!(
            play_out(game.clone(), [&mut *white, &mut *black], 20_000),
            Outcome::First,
            "{name}"
        );
    }
}
