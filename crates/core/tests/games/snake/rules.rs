//! Snake against a plain model of its rules.

use boardgames_core::games::Direction::{self, Down, Left, Right, Up};
use boardgames_core::games::snake::{Action, Board, Crash, Snake, Square};
use boardgames_core::{Chance, Game, Outcome, Seat, SetupError};
use serde_json::{Value, json};

fn start(rules: Value, seed: u64) -> Result<Snake, SetupError> {
    Snake::new(&serde_json::from_value(rules).unwrap(), seed)
}

fn after(board: &str, moves: &str) -> Snake {
    let mut game = start(json!({"board": board}), 0).unwrap();
    moves.split(' ').for_each(|word| game.apply(word.parse().unwrap()).unwrap());
    game
}

/// The body after a step, as a plain list. `None` is a crash.
fn model_step(board: &Board, way: Direction) -> Option<Vec<(usize, usize)>> {
    let mut body: Vec<_> = board.body().collect();
    let (height, width) = (board.size().height() as isize, board.size().width() as isize);
    let (row, column) = (body[0].0 as isize + way.offset().0, body[0].1 as isize + way.offset().1);
    let inside = (0..height).contains(&row) && (0..width).contains(&column);
    let head = (row.rem_euclid(height) as usize, column.rem_euclid(width) as usize);
    if board.food() != Some(head) {
        body.pop();
    }
    ((inside || board.wraps()) && !body.contains(&head)).then(|| [vec![head], body].concat())
}

#[test]
fn whole_games_match_the_model_and_the_snake_never_overlaps_itself() {
    let mut longest = 0;
    for seed in 0..200 {
        let mut chance = Chance::new(!seed);
        let size = format!("{}x{}", 2 + chance.below(6), 2 + chance.below(6));
        let mut game = start(json!({"size": size, "wrap": seed % 2 == 0}), seed).unwrap();
        let first_length = game.board().body().len();
        for _ in 0..600 {
            let before = game.board().clone();
            let mut ways = Direction::ALL.to_vec();
            ways.retain(|&way| way != before.heading().opposite());
            chance.shuffle(&mut ways);
            let safe = ways.iter().find(|&&way| model_step(&before, way).is_some());
            let way = *safe.filter(|_| chance.below(200) > 0).unwrap_or(&ways[0]);
            game.apply(Action::Turn(way)).unwrap();
            game.apply(Action::Tick).unwrap();

            let board = game.board();
            let Some(body) = model_step(&before, way) else {
                assert_eq!((game.status().outcome(), board), (Some(Outcome::Lost), &before));
                break;
            };
            assert_eq!(board.body().collect::<Vec<_>>(), body);
            let covered = board.grid().mapv(|cell| matches!(cell, Square::Head | Square::Body(_)));
            assert_eq!(covered.iter().filter(|&&covered| covered).count(), body.len());
            assert_eq!(game.score(), Some((body.len() - first_length) as u64));
            assert_eq!(board.to_string().parse().as_ref(), Ok(board));
            longest = longest.max(body.len());
            let Some(food) = board.food() else { break };
            assert!(!body.contains(&food));
        }
    }
    assert!(longest > 12, "the games must get crowded, not stop at {longest}");
}

#[test]
fn two_quick_turns_take_two_steps() {
    let game = after("8x6:3,3:lll:7,0", "up left tick tick");
    assert_eq!(game.board().to_string(), "8x6:2,2:rdl:7,0");
    assert_eq!(game.status().outcome(), None);
}

#[test]
fn reversals_repeats_and_a_fourth_turn_are_ignored() {
    let turns = |moves| after("8x6:3,3:ll:7,0", moves).view(Seat::First).turns;
    assert_eq!(turns("left right"), []);
    assert_eq!(turns("up up down"), [Up]);
    assert_eq!(turns("up left down right"), [Up, Left, Down]);
    assert_eq!(after("8x6:3,3:ll:7,0", "left tick").board().heading(), Right);
}

#[test]
fn the_cell_that_the_tail_leaves_is_free() {
    assert_eq!(after("8x6:3,3:lur:7,0", "up tick").status().outcome(), None);
    let view = after("8x6:3,3:lurr:7,0", "up tick").view(Seat::First);
    assert_eq!((view.crash, view.next_step()), (Some(Crash::Body), Up));
}

#[test]
fn a_wall_kills_unless_the_board_wraps() {
    assert_eq!(after("4x4:3,1:l:0,0", "tick").view(Seat::First).crash, Some(Crash::Wall));
    assert_eq!(after("4x4w:3,1:l:0,0", "tick").board().head(), (1, 0));
}

#[test]
fn filling_the_board_wins() {
    let mut game = start(json!({"size": "6x2"}), 3).unwrap();
    while game.tick().is_some() {
        let round_the_edge = match game.board().head() {
            (1, 5) => Up,
            (0, 0) => Down,
            (1, _) => Right,
            _ => Left,
        };
        game.apply(Action::Turn(round_the_edge)).unwrap();
        game.apply(Action::Tick).unwrap();
    }
    assert_eq!((game.status().outcome(), game.board().body().len()), (Some(Outcome::Won), 12));
}

#[test]
fn each_speed_is_faster_than_the_last() {
    let step = |speed| start(json!({"speed": speed}), 0).unwrap().tick().unwrap().after;
    assert!(Snake::SPEEDS.map(step).is_sorted_by(|slower, faster| slower > faster));
}

#[test]
fn impossible_boards_and_rules_are_refused() {
    let bodies = ["4x4:1,1::0,0", "4x4:1,1:lr:0,0", "4x4:1,1:ll:0,0", "4x4:1,1:x:0,0"];
    let others = ["", "4x4:4,1:l:0,0", "4x4:1,1:l:0,1", "4x4:1,1:l:-", "4x1:1,0:l:3,0"];
    for text in bodies.into_iter().chain(others) {
        assert!(text.parse::<Board>().is_err(), "{text}");
    }
    let mismatch = json!({"size": "5x5", "board": "4x4:1,1:l:0,0"});
    for rules in [json!({"speed": 0}), json!({"speed": 10}), json!({"size": "9x1"}), mismatch] {
        assert!(start(rules.clone(), 0).is_err(), "{rules}");
    }
}

/// Every stored game depends on these values.
#[test]
fn a_seed_is_pinned() {
    let first = start(json!({}), 1).unwrap().board().to_string();
    assert_eq!(
        [first, after("8x6:3,3:ll:4,3", "tick").board().to_string()],
        ["26x18:6,9:ll:2,9", "8x6:4,3:lll:2,1"]
    );
}
