//! Games drawn from views, and the outcomes of chance.

use std::collections::HashMap;
use std::hash::Hash;

use boardgames_core::games::Direction;
use boardgames_core::games::battleships::{self, Battleships, Report};
use boardgames_core::games::pipes::{self, Pipes};
use boardgames_core::games::tetris::{Action, Tetris};
use boardgames_core::games::twenty48::Twenty48;
use boardgames_core::{Budget, Chance, Game, Sample, Seat, Stochastic};
use serde_json::{from_value, json};

use crate::variants::{for_each_variant, walk};

/// Checks draws against their probabilities by Pearson's test, at five standard deviations.
fn assert_odds<T: Eq + Hash>(draws: impl Iterator<Item = T>, odds: &HashMap<T, f64>) {
    let (mut counts, mut total) = (HashMap::<_, f64>::new(), 0.0);
    for draw in draws {
        assert!(odds.contains_key(&draw), "an impossible draw");
        *counts.entry(draw).or_default() += 1.0;
        total += 1.0;
    }
    let term = |(key, chance): (&T, &f64)| {
        (counts.get(key).unwrap_or(&0.0) - total * chance).powi(2) / (total * chance)
    };
    let (statistic, freedom) = (odds.iter().map(term).sum::<f64>(), odds.len() as f64 - 1.0);
    assert!(statistic < freedom + 5.0 * (2.0 * freedom).sqrt(), "{statistic} for {freedom}");
}

#[test]
fn a_drawn_game_shows_the_same_view_and_plays_on() {
    fn test<G: Sample>(config: G::Config) {
        walk::<G>(config.clone(), 200, |referee| {
            for &seat in G::seats(&config) {
                let view = referee.game().view(seat);
                let mut drawn = G::sample(&view, seat, referee.history().len() as u64).unwrap();
                assert_eq!((drawn.view(seat), drawn.status()), (view, referee.status()));
                for _ in 0..3 {
                    let Some(mover) = drawn.status().to_move() else { break };
                    drawn.apply(G::legal(&drawn.view(mover))[0]).unwrap();
                }
            }
        });
    }
    for_each_variant!(test);
}

#[test]
fn tetris_finishes_the_bag_that_the_view_has_begun() {
    /// The next pieces to enter the preview. The first hold deals a piece too, so drops come first.
    fn next(game: &Tetris, count: usize) -> Vec<boardgames_core::games::tetris::Piece> {
        let mut game = game.clone();
        let mut pieces: Vec<_> = (0..count)
            .map(|_| {
                let lowest = game.view(Seat::First).landings().into_iter().filter(|at| !at.hold);
                game.land(lowest.min_by_key(|at| at.piece.bottom()).unwrap()).unwrap();
                game.view(Seat::First).queue.pieces()[4]
            })
            .collect();
        pieces.sort();
        pieces
    }
    for seed in 0..40 {
        let (mut game, mut seen) = (Tetris::new(&Default::default(), seed).unwrap(), 6);
        for piece in 0..9 {
            for holds in [false, true] {
                if holds && seed % 2 == 1 {
                    game.apply(Action::Hold).unwrap();
                    seen += usize::from(piece == 0);
                }
                let drawn = Tetris::from_view(game.view(Seat::First), 1000 + seed).unwrap();
                assert_eq!(next(&drawn, 7 - seen % 7), next(&game, 7 - seen % 7), "{seed} {piece}");
            }
            let lowest = game.view(Seat::First).landings().into_iter().filter(|at| !at.hold);
            game.land(lowest.min_by_key(|at| at.piece.bottom()).unwrap()).unwrap();
            seen += 1;
        }
    }
}

#[test]
fn pipes_finishes_the_bag_that_the_view_has_begun() {
    let lay = |game: &mut Pipes| {
        let pipes::View::Flow(view) = game.view(Seat::First) else { panic!("a race") };
        let grid = view.board.grid();
        let empty = grid.indexed_iter().find(|(_, held)| **held == pipes::flow::Square::Empty);
        let (row, column) = empty.unwrap().0;
        game.apply(pipes::Action::Lay(pipes::Cell::at(row, column).unwrap())).unwrap();
        let pipes::View::Flow(view) = game.view(Seat::First) else { panic!("a race") };
        view.queue[4]
    };
    let mut game = Pipes::new(&from_value(json!({"mode": "flow"})).unwrap(), 1).unwrap();
    for seen in 5..30 {
        let drawn = Pipes::sample(&game.view(Seat::First), Seat::First, seen).unwrap();
        let [drawn, true_ones] = [drawn, game.clone()].map(|mut game| {
            let mut pieces: Vec<_> = (seen % 7..7).map(|_| lay(&mut game)).collect();
            pieces.sort();
            pieces
        });
        assert_eq!(drawn, true_ones);
        lay(&mut game);
    }
}

/// The results of shooting at every untried cell, which tell the fleet.
fn shot_out(mut game: Battleships) -> Vec<battleships::Placement> {
    while let Some(&shot) = Battleships::legal(&game.view(Seat::First)).first() {
        game.apply(shot).unwrap();
    }
    game.view(Seat::First).revealed().unwrap().to_vec()
}

fn told(rules: serde_json::Value, shots: &str) -> battleships::View {
    let rules = battleships::Rules::new(&from_value(rules).unwrap()).unwrap();
    let shots: Vec<_> = shots.split_whitespace().map(|shot| shot.parse().unwrap()).collect();
    battleships::View::from_shots(&rules, &shots).unwrap()
}

#[test]
fn every_fleet_that_fits_is_equally_likely() {
    for (rules, shots) in [
        (json!({"size": "4x3", "fleet": "3,2,2"}), "B2:hit B3:hit A1:miss"),
        (json!({"size": "4x3", "fleet": "3,2"}), "B1:hit B3:hit B2:sunk:destroyer"),
        (json!({"size": "5x3", "fleet": "2,2,1", "no-touch": true}), "A2:hit"),
    ] {
        let view = told(rules, shots);
        let layouts = view.census(&mut Budget::default()).unwrap().layouts() as usize;
        let draw = |seed| shot_out(Battleships::sample(&view, Seat::First, seed).unwrap());
        let fleets: Vec<_> = (0..25 * layouts as u64).map(draw).collect();
        let odds: HashMap<_, _> =
            fleets.iter().map(|fleet| (fleet.clone(), 1.0 / layouts as f64)).collect();
        assert_eq!(odds.len(), layouts);
        assert_odds(fleets.into_iter(), &odds);
    }
}

#[test]
fn a_fleet_is_found_for_scattered_hits_and_on_a_crowded_grid() {
    for (rules, shots) in [
        (json!({}), "A1:hit A10:hit J1:hit J10:hit E5:hit E6:hit"),
        (json!({"fleet": "russian"}), "B2:hit E5:hit H8:hit"),
        (json!({"fleet": "russian", "size": "7x7"}), "A1:hit D4:miss"),
    ] {
        let view = told(rules, shots);
        let fleet = shot_out(Battleships::sample(&view, Seat::First, 1).unwrap());
        let cells: Vec<_> = fleet.iter().flat_map(|ship| ship.cells()).collect();
        assert!(
            view.shots()
                .iter()
                .all(|shot| cells.contains(&shot.cell) == (shot.report == Report::Hit))
        );
    }
}

#[test]
fn new_tiles_come_with_the_listed_probabilities() {
    let config = from_value(json!({"board": "2 2 4 8/4 8 16 0/2 4 0 0/8 2 4 2"})).unwrap();
    let view = Twenty48::new(&config, 0).unwrap().view(Seat::First);
    let (afterstate, points) = Twenty48::afterstate(&view, Direction::Left).unwrap();
    assert_eq!(Some((afterstate.board(), points as u32)), view.board.slide(Direction::Left));
    let odds: HashMap<_, _> =
        Twenty48::outcomes(&afterstate).map(|(view, odds)| (view.board, odds)).collect();
    assert!((odds.values().sum::<f64>() - 1.0).abs() < 1e-12);
    let draw = |seed| {
        let mut game = Twenty48::sample(&view, Seat::First, Chance::derive(1, seed)).unwrap();
        game.apply(Direction::Left).unwrap();
        game.board()
    };
    assert_odds((0..20_000).map(draw), &odds);
}
