//! Greed against a plain model of its rules.

use boardgames_core::games::greed::{Board, Compass, Greed, Hazard, Illegal};
use boardgames_core::{Chance, Game, Outcome, Seat, SetupError};
use serde_json::{Value, json};

fn start(rules: Value, seed: u64) -> Result<Greed, SetupError> {
    Greed::new(&serde_json::from_value(rules).unwrap(), seed)
}

/// Moves on the notation itself. `None` if the move is fatal.
fn model_move(board: &str, direction: &str) -> Option<(String, u64)> {
    let mut rows: Vec<Vec<char>> = board.split('/').map(|row| row.chars().collect()).collect();
    let mut y = rows.iter().position(|row| row.contains(&'@')).unwrap();
    let mut x = rows[y].iter().position(|&cell| cell == '@').unwrap();
    let sign = |less, more| direction.contains(more) as isize - direction.contains(less) as isize;
    let next = |y: usize, x: usize| {
        y.checked_add_signed(sign('n', 's')).zip(x.checked_add_signed(sign('w', 'e')))
    };
    let (first_y, first_x) = next(y, x)?;
    let steps = rows.get(first_y)?.get(first_x)?.to_digit(10)?;
    for _ in 0..steps {
        rows[y][x] = '.';
        (y, x) = next(y, x)?;
        rows.get(y)?.get(x)?.to_digit(10)?;
        rows[y][x] = '@';
    }
    Some((rows.iter().map(String::from_iter).collect::<Vec<_>>().join("/"), steps.into()))
}

#[test]
fn whole_games_match_the_model() {
    for seed in 0..150 {
        let mut chance = Chance::new(!seed);
        let size = format!("{}x{}", 2 + chance.below(30), 1 + chance.below(20));
        let mut game = start(json!({"size": size}), seed).unwrap();
        assert_eq!(game.status().outcome(), None, "a fresh field has a safe move");
        while game.status().outcome().is_none() {
            let (board, score) = (game.board().to_string(), game.score().unwrap());
            let mut safe = Vec::new();
            for direction in Compass::ALL {
                let mut next = game.clone();
                next.apply(direction).unwrap();
                let seen = (next.board().to_string(), next.score().unwrap() - score);
                if let Some(expected) = model_move(&board, direction.name()) {
                    assert_eq!(seen, expected);
                    safe.push(direction);
                } else {
                    assert_eq!(seen, (board.clone(), 0));
                    assert_eq!(next.status().outcome(), Some(Outcome::Lost));
                    assert_eq!(next.view(Seat::First).safe(), []);
                }
            }
            assert_eq!(game.view(Seat::First).safe(), safe);
            game.apply(safe[chance.below(safe.len())]).unwrap();
        }
        let board = game.board().to_string();
        assert!(Compass::ALL.iter().all(|way| model_move(&board, way.name()).is_none()));
    }
}

#[test]
fn a_path_stops_at_its_hazard() {
    let board: Board = "1311/@3.1/1911".parse().unwrap();
    let path = |direction| (board.path(direction).cells().to_vec(), board.path(direction).hazard());
    assert_eq!(path(Compass::North), (vec![(0, 0)], None));
    assert_eq!(path(Compass::East), (vec![(1, 1)], Some(Hazard::Trail)));
    assert_eq!(path(Compass::SouthEast), (vec![(2, 1)], Some(Hazard::Edge)));
    assert_eq!(path(Compass::West), (vec![], Some(Hazard::Edge)));
}

#[test]
fn the_safe_rule_refuses_fatal_moves() {
    let mut game = start(json!({"board": "1311/@3.1/1911", "safe": true}), 0).unwrap();
    assert_eq!(Greed::legal(&game.view(Seat::First)), [Compass::North, Compass::South]);
    assert_eq!(json!(game.view(Seat::First))["safe"], json!(["n", "s"]));
    assert_eq!(game.apply(Compass::East), Err(Illegal::IntoTrail));
    assert_eq!(game.apply(Compass::West), Err(Illegal::OffField));
    assert_eq!(game.status().outcome(), None);
}

#[test]
fn eating_everything_wins() {
    let mut game = start(json!({"board": "@29/..1"}), 0).unwrap();
    game.apply(Compass::East).unwrap();
    game.apply(Compass::South).unwrap();
    assert_eq!((game.status().outcome(), game.score()), (Some(Outcome::Won), Some(3)));
    assert_eq!(game.board().cleared(), 1.0);
}

#[test]
fn impossible_boards_and_sizes_are_refused() {
    let too_wide = format!("@{}", "1".repeat(200));
    for text in ["", "123/45", "123/456", "@23/45", "@2@", "@0", "@x", &too_wide] {
        assert!(text.parse::<Board>().is_err(), "{text}");
    }
    assert!(start(json!({"size": "1x1"}), 0).is_err());
    assert!(start(json!({"size": "3x3", "board": "@1"}), 0).is_err());
}

/// Every stored game depends on these values.
#[test]
fn a_seed_is_pinned() {
    let small = start(json!({"size": "8x3"}), 1).unwrap();
    let usual = start(json!({}), 1).unwrap();
    assert_eq!(
        (small.board().to_string().as_str(), usual.board().grid().dim(), usual.board().player()),
        ("57682646/@8973765/41528137", (22, 79), (10, 77))
    );
}
