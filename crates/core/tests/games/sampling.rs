//! Games drawn from views, and the outcomes of chance.

use std::collections::HashMap;
use std::hash::Hash;

use boardgames_core::games::Direction;
use boardgames_core::games::battleships::{self, Battleships, Cell, Placement, Report};
use boardgames_core::games::pipes::{self, Pipes, flow};
use boardgames_core::games::snake::{self, Snake};
use boardgames_core::games::tetris::{Action, Piece, Tetris};
use boardgames_core::games::twenty48::{self, Twenty48};
use boardgames_core::{Chance, Game, Sample, Seat, Stochastic, ndarray};
use serde_json::{from_value, json};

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
    assert!(statistic <= freedom + 5.0 * (2.0 * freedom).sqrt(), "{statistic} for {freedom}");
}

/// The odds of a pick from `cases`, which may repeat.
fn equal_odds<T: Eq + Hash>(cases: Vec<T>) -> HashMap<T, f64> {
    let (each, mut odds) = (1.0 / cases.len() as f64, HashMap::new());
    cases.into_iter().for_each(|case| *odds.entry(case).or_default() += each);
    odds
}

/// Every order of a bag of seven.
fn bags<T: Copy + PartialEq>(pieces: [T; 7]) -> Vec<Vec<T>> {
    (0..7).fold(vec![Vec::new()], |starts, _| {
        let longer = |start: &Vec<T>| {
            let rest = pieces.iter().filter(|piece| !start.contains(piece));
            rest.map(|&piece| [&start[..], &[piece]].concat()).collect::<Vec<_>>()
        };
        starts.iter().flat_map(longer).collect()
    })
}

#[test]
fn tetris_finishes_the_bag_that_the_view_has_begun() {
    /// The next pieces to enter the preview. The first hold deals a piece too, so drops come first.
    fn next(game: &Tetris, count: usize) -> Vec<Piece> {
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
fn tetris_deals_the_rest_of_the_bag_in_any_order() {
    let drop = |game: &mut Tetris| {
        game.apply(Action::Drop).unwrap();
        game.view(Seat::First).queue.pieces()[4]
    };
    let mut game = Tetris::new(&Default::default(), 1).unwrap();
    let [_last_of_its_bag, shown @ ..] = [(); 3].map(|()| drop(&mut game));
    let bags = bags(Piece::ALL).into_iter().filter(|bag| bag.starts_with(&shown));
    let draw = |seed| {
        let mut drawn = Tetris::sample(&game.view(Seat::First), Seat::First, seed).unwrap();
        [drop(&mut drawn), drop(&mut drawn)]
    };
    assert_odds((0..1000).map(draw), &equal_odds(bags.map(|bag| [bag[2], bag[3]]).collect()));
}

/// The field starts with pieces on it, so they do not tell where in the bag the queue stands.
#[test]
fn pipes_weighs_every_place_in_the_bag_that_fits_the_queue() {
    let config = json!({"mode": "flow", "board": ">..../...../-----/....."});
    let (mut game, bags) =
        (Pipes::new(&from_value(config).unwrap(), 1).unwrap(), bags(flow::Piece::ALL));
    for _ in 0..7 {
        let view = game.view(Seat::First);
        let pipes::View::Flow(flow::View { queue, .. }) = view else { panic!("a race") };
        // The pairs of bags in which the queue and then `next` come from some place on.
        let ways = |next| {
            let run = [&queue[..], &[next]].concat();
            let from = |place: usize| {
                let (old, new) = run.split_at(run.len().min(7 - place));
                let holding =
                    |part, at| bags.iter().filter(|bag| bag[at..].starts_with(part)).count();
                holding(old, place) * holding(new, 0)
            };
            (next, (0..7).map(from).sum::<usize>() as f64)
        };
        let mut odds = HashMap::from(flow::Piece::ALL.map(ways));
        let total: f64 = odds.values().sum();
        odds.retain(|_, ways| *ways > 0.0);
        odds.values_mut().for_each(|ways| *ways /= total);
        let draw = |seed| lay(&mut Pipes::sample(&view, Seat::First, seed).unwrap());
        assert_odds((0..2000).map(draw), &odds);
        lay(&mut game);
    }
}

#[test]
fn new_food_falls_on_any_free_cell() {
    let game = Snake::new(&from_value(json!({"board": "9x8:2,1:ll:3,1"})).unwrap(), 0).unwrap();
    let draw = |seed| {
        let mut drawn = Snake::sample(&game.view(Seat::First), Seat::First, seed).unwrap();
        drawn.apply(snake::Action::Tick).unwrap();
        drawn.board().food().unwrap()
    };
    let free = ndarray::indices((8, 9)).into_iter().filter(|&(row, column)| row != 1 || column > 3);
    assert_odds((0..3000).map(draw), &equal_odds(free.collect()));
}

/// Lays a piece on an empty cell, and returns the one that joins the queue.
fn lay(game: &mut Pipes) -> flow::Piece {
    let pipes::View::Flow(view) = game.view(Seat::First) else { panic!("a race") };
    let grid = view.board.grid();
    let empty = grid.indexed_iter().find(|(_, held)| **held == flow::Square::Empty);
    let (row, column) = empty.unwrap().0;
    game.apply(pipes::Action::Lay(pipes::Cell::at(row, column).unwrap())).unwrap();
    let pipes::View::Flow(view) = game.view(Seat::First) else { panic!("a race") };
    view.queue[4]
}

#[test]
fn pipes_finishes_the_bag_that_the_view_has_begun() {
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
fn shot_out(mut game: Battleships) -> Vec<Placement> {
    while let Some(&shot) = Battleships::legal(&game.view(Seat::First)).first() {
        game.apply(shot).unwrap();
    }
    let mut fleet = game.view(Seat::First).revealed().unwrap().to_vec();
    fleet.sort_by_key(ToString::to_string);
    fleet
}

/// Tries every place for every ship, and keeps the fleets that would have answered as `view` shows.
fn all_fleets(view: &battleships::View) -> Vec<Vec<Placement>> {
    let (rules, mut fleets) = (view.rules(), vec![Vec::<Placement>::new()]);
    let (rows, columns) = (rules.size().height(), rules.size().width());
    let clash = |one: Placement, other: &Placement| {
        let apart =
            |a: Cell, b: Cell| a.row().abs_diff(b.row()).max(a.column().abs_diff(b.column()));
        one.cells().any(|a| other.cells().any(|b| apart(a, b) <= rules.no_touch().into()))
    };
    for ship in rules.fleet().ships() {
        let places = ndarray::indices((rows, columns, ship.length().min(2))).into_iter();
        let places =
            places.map(|at| Placement::new(ship, Cell::at(at.0, at.1).unwrap(), at.2 == 1));
        let mut longer = Vec::new();
        for place in places.filter(|at| at.end().row() < rows && at.end().column() < columns) {
            let open = fleets.iter().filter(|fleet| !fleet.iter().any(|other| clash(place, other)));
            longer.extend(open.map(|fleet| [&fleet[..], &[place]].concat()));
        }
        fleets = longer;
    }
    fleets.retain(|fleet| {
        let mut tried = Vec::new();
        view.shots().iter().all(|shot| {
            tried.push(shot.cell);
            let struck = fleet.iter().find(|ship| ship.cells().any(|cell| cell == shot.cell));
            shot.report
                == match struck {
                    Some(at) if at.cells().all(|cell| tried.contains(&cell)) => {
                        Report::Sunk(at.ship())
                    }
                    Some(_) => Report::Hit,
                    None => Report::Miss,
                }
        })
    });
    fleets.iter_mut().for_each(|fleet| fleet.sort_by_key(ToString::to_string));
    fleets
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
        let odds = equal_odds(all_fleets(&view));
        let draw = |seed| shot_out(Battleships::sample(&view, Seat::First, seed).unwrap());
        assert_odds((0..25 * odds.len() as u64).map(draw), &odds);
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
    let (slid, mut cases) = (afterstate.board().grid(), Vec::new());
    for (cell, _) in slid.indexed_iter().filter(|(_, tile)| **tile == 0) {
        for tile in [2, 2, 2, 2, 2, 2, 2, 2, 2, 4] {
            let mut grid = slid.clone();
            grid[cell] = tile;
            cases.push(twenty48::Board::from_grid(grid.view()).unwrap());
        }
    }
    let plain = equal_odds(cases);
    assert_eq!(plain.len(), odds.len());
    assert!(plain.iter().all(|(board, chance)| (odds[board] - chance).abs() < 1e-12));
    let draw = |seed| {
        let mut game = Twenty48::sample(&view, Seat::First, Chance::derive(1, seed)).unwrap();
        game.apply(Direction::Left).unwrap();
        game.board()
    };
    assert_odds((0..20_000).map(draw), &odds);
}
