use boardgames_core::games::connect4::{Board, Column, Connect4, Engine, Solver};
use boardgames_core::search::{Position, legal_moves};
use boardgames_core::{Agent, Analysis, Analyst, Budget, Chance, Listed, Value, Verdict};
use proptest::prelude::*;

use super::{board, cases, quiet_position, random_position, view};

/// The score of each move for the side that plays it.
fn truth(board: &Board) -> Vec<(Column, i32)> {
    let mut solver = Solver::new();
    let mut score = |column| -solver.score(&board.after(column), &mut Budget::unlimited()).unwrap();
    legal_moves(board).into_iter().map(|column| (column, score(column))).collect()
}

fn best_moves(truth: &[(Column, i32)]) -> Vec<Column> {
    let best = truth.iter().map(|&(_, score)| score).max();
    truth.iter().filter(|&&(_, score)| Some(score) == best).map(|&(column, _)| column).collect()
}

fn analyze(board: Board, mut budget: Budget<'_>) -> Analysis<Column> {
    Engine::new(0).analyze(&view(board), &mut budget).unwrap()
}

proptest! {
    #![proptest_config(cases(40))]

    #[test]
    fn the_plies_of_an_analysis_are_those_of_the_game(seed: u64, discs in 19..34u32) {
        let start = quiet_position(seed, discs);
        let analysis = analyze(start, Budget::unlimited());
        let scores: Vec<_> = analysis.moves.iter().map(|it| (it.action, it.score.unwrap())).collect();
        prop_assert_eq!(&scores, &truth(&start));
        prop_assert!(best_moves(&scores).contains(&analysis.best));

        let mut player = Engine::new(seed);
        for entry in analysis.moves {
            let mut board = start.after(entry.action);
            while board.verdict().is_none() {
                board = board.after(player.choose(&view(board), &mut Budget::default()).unwrap());
            }
            let plies = board.discs() - discs;
            let played = match board.verdict() {
                Some(Verdict::Draw) => Value::Proven { verdict: Verdict::Draw, plies: None },
                _ if plies % 2 == 1 => Value::Proven { verdict: Verdict::Win, plies: Some(plies) },
                _ => Value::Proven { verdict: Verdict::Loss, plies: Some(plies) },
            };
            prop_assert_eq!(entry.value, played);
        }
    }

    #[test]
    fn a_small_budget_claims_only_what_is_true(seed: u64, nodes in 0..6000u64) {
        let board = quiet_position(seed, 17);
        for (entry, (_, score)) in analyze(board, Budget::nodes(nodes)).moves.iter().zip(truth(&board)) {
            prop_assert!(entry.score.is_none_or(|claimed| claimed == score));
            if let Value::Proven { verdict, plies } = entry.value {
                prop_assert_eq!(verdict as i32 - 1, score.signum());
                prop_assert_eq!(plies.is_some(), entry.score.is_some_and(|score| score != 0));
            }
        }
    }

    #[test]
    fn without_a_win_it_leaves_the_most_ways_to_go_wrong(seed: u64, discs in 22..32u32) {
        let board = quiet_position(seed, discs);
        let scores = truth(&board);
        let (best, score) = (best_moves(&scores), scores.iter().map(|it| it.1).max().unwrap());
        let traps = |column: Column| {
            truth(&board.after(column)).iter().filter(|(_, reply)| *reply < -score.signum()).count()
        };
        let chosen = Engine::new(seed).choose(&view(board), &mut Budget::default()).unwrap();
        prop_assert!(best.contains(&chosen));
        prop_assert!(score > 0 || best.iter().all(|&other| traps(other) <= traps(chosen)));
    }
}

/// Column 4 throws away the win in each.
#[test]
fn best_keeps_a_win_in_an_opening_that_it_did_not_choose() {
    for moves in ["67151", "17527", "36511", "76173"] {
        let start = board(moves);
        let analysis = analyze(start, Budget::nodes(0));
        let scores: Vec<_> =
            analysis.moves.iter().map(|it| (it.action, it.score.unwrap())).collect();
        assert!(scores[3].1 <= 0 && scores.iter().any(|&(_, score)| score > 0), "{moves}");
        let chosen = Engine::new(0).choose(&view(start), &mut Budget::default()).unwrap();
        assert!(best_moves(&scores).contains(&chosen), "{moves}");
    }
}

/// Here the book bounds the moves without holding them.
#[test]
fn just_past_the_book_the_usual_effort_is_exact() {
    let mut chance = Chance::new(1);
    for discs in [8, 8, 8, 9] {
        let start = random_position(&mut chance, discs);
        let (analysis, truth) = (analyze(start, Budget::default()), truth(&start));
        let scores: Vec<_> =
            analysis.moves.iter().map(|it| (it.action, it.score.unwrap())).collect();
        assert_eq!(scores, truth, "{start}");
        let chosen = Engine::new(0).choose(&view(start), &mut Budget::default()).unwrap();
        assert!(best_moves(&truth).contains(&chosen), "{start}");
    }
}

#[test]
fn what_it_cannot_prove_is_an_estimate() {
    let analysis = analyze(board("1771177126"), Budget::nodes(300));
    assert!(
        analysis
            .moves
            .iter()
            .any(|it| matches!(it.value, Value::Estimate(_)) && it.score.is_none())
    );
}

#[test]
fn on_no_budget_it_still_wins_and_blocks() {
    for (moves, right) in [("17711771262626", "2"), ("1771177126262", "2")] {
        let chosen = Engine::new(0).choose(&view(board(moves)), &mut Budget::nodes(0));
        assert_eq!(chosen.unwrap().to_string(), right);
    }
}

#[test]
fn best_wins_the_games_that_it_starts() {
    for (seed, level) in (0..).zip(["random", "easy", "medium", "hard", "best"]) {
        let mut players = ["best", level].map(|name| Connect4::agent(name, seed).unwrap());
        let mut board = Board::default();
        while board.verdict().is_none() {
            let player = &mut players[board.to_move().index()];
            board = board.after(player.choose(&view(board), &mut Budget::default()).unwrap());
        }
        assert_eq!((board.verdict(), board.discs() % 2), (Some(Verdict::Loss), 1), "{level}");
    }
}
