//! Morris's distances against their definition, and the engine that follows them.

use std::sync::{Arc, LazyLock};

use boardgames_core::games::morris::tables::{OneThread, Scope, Tables};
use boardgames_core::games::morris::{Board, Engine, Morris, State};
use boardgames_core::search::Position;
use boardgames_core::{Agent, Analyst, Budget, Chance, Game, Outcome, Seat, Value, Verdict};

use super::perfect::{SMALL, samples, start, state};

/// The small tables with their distances, without flying and with.
static TIMED: [LazyLock<Arc<Tables>>; 2] =
    [LazyLock::new(|| solve(false)), LazyLock::new(|| solve(true))];

fn solve(flying: bool) -> Arc<Tables> {
    let mut tables = Tables::clone(&SMALL[usize::from(flying)]);
    tables.solve_distances(4, &mut OneThread).unwrap();
    Arc::new(tables)
}

fn engine(flying: bool) -> Engine {
    Engine::new(1).with_tables(Arc::clone(&TIMED[usize::from(flying)]))
}

fn distance(board: &Board, flying: bool) -> Option<u32> {
    TIMED[usize::from(flying)].distance(board)
}

/// Whether the game is over within `plies` by plain minimax: won if that is odd, and else lost.
fn ends_within(state: &State, plies: u32) -> bool {
    if state.verdict().is_some() || plies == 0 {
        return state.verdict() == Some(Verdict::Loss) && plies.is_multiple_of(2);
    }
    let mut ends = state.moves().map(|step| ends_within(&state.after(step), plies - 1));
    if plies % 2 == 1 { ends.any(|ends| ends) } else { ends.all(|ends| ends) }
}

#[test]
fn each_distance_is_the_best_that_its_moves_give_and_agrees_with_who_wins() {
    for (flying, subspace) in
        Scope::Endgames(4).subspaces().into_iter().flat_map(|of| [(0, of), (1, of)])
    {
        let mut mixed = Tables::clone(&TIMED[flying]);
        assert_eq!(mixed.check_distances(subspace, 3000, &mut Chance::new(1)), Ok(()));
        let of_other_rules = TIMED[1 - flying].distance_table(subspace).unwrap();
        mixed.insert_distances(subspace, of_other_rules.to_vec());
        assert!(mixed.check_distances(subspace, 3000, &mut Chance::new(1)).is_err());
    }
}

#[test]
fn short_distances_are_those_of_plain_minimax_with_stones_in_hand_too() {
    let placing = [
        "WW.......BB.B........... w 1 0",
        "W...W....BB............. w 1 1",
        "W....W...BB............. w 2 1",
        ".W.......B..B........... w 2 1",
        "W.......W.BB..B......... b 2 0",
    ];
    let mut decided = 0;
    for board in samples(false, 300).into_iter().chain(placing.map(|it| it.parse().unwrap())) {
        let plain = (0..=5).find(|&plies| ends_within(&state(board, false), plies));
        assert_eq!(distance(&board, false).filter(|&plies| plies <= 5), plain, "{board}");
        decided += usize::from(plain.is_some());
    }
    assert!(decided >= 40, "{decided}");
}

#[test]
fn distances_are_those_of_an_outside_solver() {
    for (board, flying, plies) in [
        ("BB.BW.....W..........W.. w 0 0", false, 21),
        ("...W.....W..B.B.BW...... w 0 0", false, 10),
        ("......W.WB.W..B..B.B.... w 0 0", true, 21),
        ("WWB.B...........WW.....B w 0 0", true, 26),
        (".W....B.......B....WBW.B w 0 0", true, 29),
    ] {
        assert_eq!(distance(&board.parse().unwrap(), flying), Some(plies), "{board}");
    }
    assert_eq!(distance(&"WW.W.W.W.BB.B.B......... w 0 0".parse().unwrap(), false), None);
}

#[test]
fn the_winner_hurries_the_loser_delays_and_the_analyst_says_how_long_it_takes() {
    for flying in [false, true] {
        for board in samples(flying, 60) {
            let Some(plies) = distance(&board, flying) else { continue };
            let (mut game, mut engine) = (start(board, flying), engine(flying));
            let analysis = engine.analyze(&game.view(Seat::First), &mut Budget::nodes(0)).unwrap();
            let verdict = if plies % 2 == 1 { Verdict::Win } else { Verdict::Loss };
            let value = Value::Proven { verdict, plies: Some(plies) };
            assert_eq!(analysis.value_of(&analysis.best), Some(value), "{board}");
            assert_eq!(analysis.line.len(), plies as usize, "{board}");
            assert_eq!(play_out(&mut game, &mut engine), plies, "{board}");
        }
    }
}

/// Plays both sides to the end, and returns the plies.
fn play_out(game: &mut Morris, engine: &mut Engine) -> u32 {
    let mut plies = 0;
    while let Some(seat) = game.status().to_move() {
        game.apply(engine.choose(&game.view(seat), &mut Budget::nodes(100_000)).unwrap()).unwrap();
        plies += 1;
    }
    plies
}

#[test]
fn a_win_that_was_put_off_steers_clear_of_both_draw_rules() {
    let (mut chance, mut tried) = (Chance::new(2), 0);
    for board in samples(false, 400).into_iter().filter(|it| it.on_board(Seat::Second) == 4) {
        // White dawdles without spoiling the win, and Black without being lost at once.
        let mut game = start(board, false);
        for _ in 0..92 {
            let view = game.view(Seat::First);
            let mut idle = Morris::legal(&view);
            idle.retain(|&step| {
                let next = view.state().after(step).board();
                let is_won =
                    |plies: u32| plies > 2 && (plies % 2 == 1) == (next.to_move() == Seat::First);
                step.take.is_none()
                    && !view.earlier.contains(&next)
                    && distance(&next, false).is_some_and(is_won)
            });
            let Some(&step) = idle.get(chance.below(idle.len())) else { break };
            game.apply(step).unwrap();
        }
        let view = game.view(Seat::First);
        if view.earlier.len() == 92 && removes_within(&view.state(), 7) {
            play_out(&mut game, &mut engine(false));
            assert_eq!(game.status().outcome(), Some(Outcome::First), "{board}");
            tried += 1;
        }
    }
    assert!(tried >= 10, "{tried}");
}

/// Whether White can force a removal that keeps its win within `plies`.
fn removes_within(state: &State, plies: u32) -> bool {
    let is_white = state.board().to_move() == Seat::First;
    let mut gains = state.moves().map(|step| {
        let next = state.after(step);
        let keeps_win = distance(&next.board(), false).is_some_and(|it| (it % 2 == 0) == is_white);
        keeps_win && (step.take.is_some() || plies > 1 && removes_within(&next, plies - 1))
    });
    if is_white { gains.any(|gains| gains) } else { gains.all(|gains| gains) }
}
