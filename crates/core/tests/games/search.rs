//! Alpha-beta and Monte Carlo tree search against plain negamax, on small positions.

use boardgames_core::games::connect4::Connect4;
use boardgames_core::games::morris::{self, Morris};
use boardgames_core::games::tictactoe::TicTacToe;
use boardgames_core::search::{AlphaBeta, Mcts, Position, Searchable};
use boardgames_core::{Agent, Analysis, Analyst, Budget, Chance, Seat, Value, Verdict};

/// The worth of a win at once. Each move on the way to it takes one off.
const WIN: i32 = 1_000_000;
const MAX_ESTIMATE: i32 = 10_000;

/// The worth of a position to the side to move, `ply` moves from the root, with no pruning and no
/// table. Past `depth` a side may settle for the estimate or capture.
fn negamax<P: Position>(position: &P, depth: u32, ply: i32) -> i32 {
    let worth = |step| -negamax(&position.after(step), depth.saturating_sub(1), ply + 1);
    match position.verdict() {
        Some(verdict) => (verdict as i32 - 1) * (WIN - ply),
        None if depth > 0 => position.moves().map(worth).max().unwrap(),
        None => {
            let estimate = position.evaluate().clamp(-MAX_ESTIMATE, MAX_ESTIMATE);
            position.captures().map(worth).fold(estimate, i32::max)
        }
    }
}

fn worth_of<G: Searchable>(view: &G::View, step: G::Action, depth: u32) -> i32 {
    -negamax(&G::position(view).after(step), depth - 1, 1)
}

fn best_worth<G: Searchable>(view: &G::View, depth: u32) -> i32 {
    negamax(&G::position(view), depth, 0)
}

/// The views after `moves` random moves, each of a game that goes on.
fn views<G: Searchable>(moves: usize) -> impl Iterator<Item = G::View> {
    (0..).filter_map(move |seed| {
        let (mut game, mut chance) = (G::new(&G::Config::default(), 0).unwrap(), Chance::new(seed));
        for _ in 0..moves {
            let mut legal = G::legal(&game.view(Seat::First));
            chance.shuffle(&mut legal);
            game = legal.into_iter().find_map(|step| {
                let mut next = game.clone();
                next.apply(step).unwrap();
                next.status().to_move().map(|_| next)
            })?;
        }
        Some(game.view(Seat::First))
    })
}

fn analyze<G: Searchable>(mut search: AlphaBeta, view: &G::View) -> Analysis<G::Action> {
    Analyst::<G>::analyze(&mut search, view, &mut Budget::unlimited()).unwrap()
}

fn choose<G: Searchable>(mut agent: impl Agent<G>, view: &G::View) -> G::Action {
    agent.choose(view, &mut Budget::nodes(20_000_000)).unwrap()
}

/// To a fixed depth, the analyst's estimates and the agent's choice are those of negamax.
fn check_to_depth<G: Searchable>(view: &G::View, depth: u32) {
    let search = AlphaBeta::new(1).depth(depth);
    for valued in analyze::<G>(search.clone(), view).moves {
        let worth = worth_of::<G>(view, valued.action, depth);
        match valued.value {
            Value::Proven { verdict, .. } if worth.abs() > MAX_ESTIMATE => {
                assert_eq!(verdict as i32 - 1, worth.signum(), "{} in {view:?}", valued.action);
            }
            value => assert_eq!(value, Value::Estimate(worth), "{} in {view:?}", valued.action),
        }
    }
    let chosen = choose::<G>(search, view);
    assert_eq!(worth_of::<G>(view, chosen, depth), best_worth::<G>(view, depth), "{view:?}");
}

/// Searched to the end, every value is proven and exact, and both agents play perfectly.
fn check_to_end<G: Searchable>(view: &G::View) {
    let depth = G::position(view).plies_left().unwrap();
    for valued in analyze::<G>(AlphaBeta::new(1), view).moves {
        let worth = worth_of::<G>(view, valued.action, depth);
        let verdict = [Verdict::Loss, Verdict::Draw, Verdict::Win][(worth.signum() + 1) as usize];
        let plies = (worth != 0).then_some((WIN - worth.abs()) as u32);
        assert_eq!(valued.value, Value::Proven { verdict, plies }, "{} in {view:?}", valued.action);
    }
    let best = best_worth::<G>(view, depth);
    assert_eq!(worth_of::<G>(view, choose::<G>(AlphaBeta::new(1), view), depth), best, "{view:?}");
    let sampled = worth_of::<G>(view, choose::<G>(Mcts::new(1), view), depth);
    assert_eq!(sampled.signum(), best.signum(), "{view:?}");
}

#[test]
fn tic_tac_toe_is_solved() {
    for moves in 1..9 {
        views::<TicTacToe>(moves).take(4 * moves).for_each(|view| check_to_end::<TicTacToe>(&view));
    }
}

#[test]
fn connect_four_endgames_are_solved() {
    views::<Connect4>(31).take(150).for_each(|view| check_to_end::<Connect4>(&view));
}

#[test]
fn connect_four_estimates_are_those_of_negamax() {
    for (moves, depth) in [(2, 5), (9, 1), (14, 4), (20, 5)] {
        views::<Connect4>(moves).take(8).for_each(|view| check_to_depth::<Connect4>(&view, depth));
    }
}

/// While stones are placed no position comes twice, which plain negamax could not allow for.
#[test]
fn morris_estimates_are_those_of_negamax() {
    for (moves, depth) in [(3, 3), (8, 2), (12, 1), (14, 3)] {
        views::<Morris>(moves).take(3).for_each(|view| check_to_depth::<Morris>(&view, depth));
    }
}

#[test]
fn both_searches_find_the_forced_wins_of_morris() {
    let wins_in_three = |view: &_| best_worth::<Morris>(view, 3) == WIN - 3;
    let fresh = |mut view: morris::View| {
        view.earlier.clear();
        view
    };
    for view in views::<Morris>(110).map(fresh).filter(wins_in_three).take(6) {
        assert_eq!(
            worth_of::<Morris>(&view, choose::<Morris>(AlphaBeta::new(1), &view), 3),
            WIN - 3
        );
        // The win that the tree proves first need not be the quickest.
        let sampled = choose::<Morris>(Mcts::new(1), &view);
        let value = analyze::<Morris>(AlphaBeta::new(1).depth(7), &view).value_of(&sampled);
        assert!(matches!(value, Some(Value::Proven { verdict: Verdict::Win, .. })), "{view:?}");
    }
}
