use std::collections::HashMap;
use std::ops::ControlFlow;

use boardgames_core::games::connect4::{Board, Solver};
use boardgames_core::search::{Position, legal_moves};
use boardgames_core::{Budget, Exhausted};
use proptest::prelude::*;

use super::reference::{Plain, alpha_beta};
use super::{board, cases, quiet_position};

fn score(solver: &mut Solver, board: &Board) -> i32 {
    solver.score(board, &mut Budget::unlimited()).unwrap()
}

proptest! {
    #![proptest_config(cases(60))]

    /// The children include finished games, and wins and losses in one.
    #[test]
    fn late_positions_score_as_in_plain_negamax(seed: u64, discs in 33..=40u32) {
        let (parent, mut solver, mut seen) = (quiet_position(seed, discs), Solver::new(), HashMap::new());
        for board in legal_moves(&parent).into_iter().map(|column| parent.after(column)).chain([parent]) {
            prop_assert_eq!(score(&mut solver, &board), Plain::of(&board).score(&mut seen), "{}", board);
        }
    }

    #[test]
    fn a_mirror_image_and_the_weak_solver_agree(seed: u64, discs in 16..26u32) {
        let board = quiet_position(seed, discs);
        let exact = score(&mut Solver::new(), &board);
        prop_assert_eq!(score(&mut Solver::new(), &board.mirrored()), exact);
        let verdict = Solver::new().verdict(&board, &mut Budget::unlimited()).unwrap();
        prop_assert_eq!(verdict as i32 - 1, exact.signum());
    }

    #[test]
    fn a_score_is_the_best_of_its_moves(seed: u64, discs in 17..26u32) {
        let board = quiet_position(seed, discs);
        let best = board.moves().map(|column| -score(&mut Solver::new(), &board.after(column))).max();
        prop_assert_eq!(Some(score(&mut Solver::with_table_bytes(0), &board)), best);
    }
}

/// One solver takes them all, so a key that two unlike positions shared would show too.
#[test]
fn endings_score_as_in_plain_alpha_beta() {
    let mut solver = Solver::new();
    for seed in 0..1200 {
        let board = quiet_position(seed, 28 + seed as u32 % 6);
        assert_eq!(score(&mut solver, &board), alpha_beta(&board, -22, 22), "{board}");
    }
}

#[test]
#[allow(clippy::disallowed_methods, reason = "this test is the caller")]
fn threads_change_no_score() {
    for seed in 0..12 {
        let board = quiet_position(seed, 15);
        let alone = score(&mut Solver::new(), &board);
        let first = Solver::new();
        std::thread::scope(|scope| {
            for mut solver in [first.teammate(), first.teammate(), first] {
                scope.spawn(move || assert_eq!(score(&mut solver, &board), alone, "{board}"));
            }
        });
    }
}

#[test]
fn a_search_that_is_stopped_again_and_again_ends_with_the_same_score() {
    for seed in 0..10 {
        let (board, mut solver) = (quiet_position(seed, 16), Solver::new());
        let resumed = (0..10_000).find_map(|_| solver.score(&board, &mut Budget::nodes(700)).ok());
        assert_eq!(resumed, Some(score(&mut Solver::new(), &board)));
    }
}

#[test]
fn a_limit_or_the_callback_stops_it() {
    let mut budget = Budget::nodes(5000);
    assert_eq!(Solver::new().score(&Board::default(), &mut budget), Err(Exhausted));
    assert_eq!(budget.spent(), 5001);

    let stop =
        |nodes| if nodes < 3000 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) };
    let mut budget = Budget::unlimited().with_callback(stop);
    assert_eq!(Solver::new().score(&Board::default(), &mut budget), Err(Exhausted));
    assert!(budget.spent() < 5000);
}

#[test]
fn a_cleared_solver_repeats_its_work_exactly() {
    let (board, mut solver) = (board("444444333"), Solver::new());
    let nodes = |solver: &mut Solver| {
        let mut budget = Budget::unlimited();
        solver.score(&board, &mut budget).unwrap();
        budget.spent()
    };
    let fresh = nodes(&mut solver);
    assert!(nodes(&mut solver) < fresh / 10);
    solver.clear();
    assert_eq!(nodes(&mut solver), fresh);
}

#[test]
fn a_table_larger_than_the_machine_is_cut_down() {
    assert_eq!(score(&mut Solver::with_table_bytes(usize::MAX), &board("4455")), 18);
}
