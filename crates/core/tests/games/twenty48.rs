//! 2048 against a plain model of its rules.

use boardgames_core::games::Direction::{self, Down, Left, Right, Up};
use boardgames_core::games::twenty48::{Board, Config, Illegal, Twenty48};
use boardgames_core::ndarray::{Array2, Axis};
use boardgames_core::{Chance, Game, Outcome, Referee, Seat};
use serde_json::json;

fn start(rules: serde_json::Value, seed: u64) -> Twenty48 {
    Twenty48::new(&serde_json::from_value(rules).unwrap(), seed).unwrap()
}

/// Squeezes each line, merges pairs from the wall, and pads with zeros.
fn model_slide(mut grid: Array2<u32>, direction: Direction) -> (Array2<u32>, u32) {
    let mut points = 0;
    for mut line in grid.lanes_mut(Axis(usize::from(matches!(direction, Left | Right)))) {
        if matches!(direction, Right | Down) {
            line.invert_axis(Axis(0));
        }
        let mut tiles: Vec<u32> = line.iter().copied().filter(|&tile| tile > 0).collect();
        for at in 0..3 {
            if at + 1 < tiles.len() && tiles[at] == tiles[at + 1] {
                tiles[at] += tiles.remove(at + 1);
                points += tiles[at];
            }
        }
        tiles.resize(4, 0);
        line.iter_mut().zip(tiles).for_each(|(cell, tile)| *cell = tile);
    }
    (grid, points)
}

/// A board of few values, so that many merge, up to tiles of 131072.
fn random_board(chance: &mut Chance) -> Board {
    let least = 1 + chance.below(15);
    let mut tile = |cell| match chance.below(4) {
        3 if cell > 0 => "0".to_owned(),
        above => (1 << (least + above % 3)).to_string(),
    };
    let tiles: Vec<_> = (0..16).map(&mut tile).collect();
    tiles.chunks(4).map(|row| row.join(" ")).collect::<Vec<_>>().join("/").parse().unwrap()
}

#[test]
fn slides_and_motions_match_the_model() {
    let mut chance = Chance::new(1);
    for board in (0..3000).map(|_| random_board(&mut chance)) {
        for direction in Direction::ALL {
            let (grid, points) = model_slide(board.grid(), direction);
            let expected = (grid != board.grid()).then(|| (grid.clone(), points));
            let slid = board.slide(direction).map(|(slid, points)| (slid.grid(), points));
            assert_eq!(slid, expected, "{board} {direction}");

            let mut arrived = Array2::<u32>::zeros((4, 4));
            for motion in board.motions(direction) {
                assert_eq!(board.grid()[motion.from], motion.tile);
                assert_eq!(motion.merges, arrived[motion.to] > 0);
                arrived[motion.to] += motion.tile;
            }
            assert_eq!(arrived, grid);
        }
    }
}

#[test]
fn the_sum_grows_by_the_new_tile_alone_which_is_a_4_one_time_in_ten() {
    let (mut moves, mut fours) = (0, 0);
    for seed in 0..100 {
        let (mut game, mut chance) = (start(json!({}), seed), Chance::new(!seed));
        while let legal @ [_, ..] = &Twenty48::legal(&game.view(Seat::First))[..] {
            let (before, score) = (game.board(), game.score().unwrap());
            game.apply(legal[chance.below(legal.len())]).unwrap();
            let turn = game.view(Seat::First).last_slide.unwrap();
            let new_tile = game.board().grid()[turn.new_tile];
            assert!(matches!(new_tile, 2 | 4));
            assert_eq!(game.board().grid().sum(), before.grid().sum() + new_tile);
            assert_eq!(game.score(), Some(score + u64::from(turn.points)));
            moves += 1;
            fours += usize::from(new_tile == 4);
        }
        assert_eq!(game.status().outcome(), Some(Outcome::Lost));
    }
    assert!((90..110).contains(&(fours * 1000 / moves)), "{fours} of {moves}");
}

#[test]
fn a_slide_that_moves_nothing_is_refused_and_draws_no_tile() {
    let mut game = start(json!({"board": "2 4 0 0/0 0 0 0/0 0 0 0/0 0 0 0"}), 0);
    let before = game.clone();
    assert_eq!([game.apply(Left), game.apply(Up)], [Err(Illegal::NothingMoves); 2]);
    assert_eq!(game, before);
}

#[test]
fn only_a_goal_ends_the_game_as_won() {
    let board = "1024 1024 0 0/0 0 0 0/0 0 0 0/0 0 0 0";
    for (goal, outcome) in [(None, None), (Some(4096), None), (Some(2048), Some(Outcome::Won))] {
        let mut game = start(json!({"board": board, "goal": goal}), 0);
        game.apply(Left).unwrap();
        assert_eq!(game.status().outcome(), outcome);
    }
    for goal in [0, 2, 100, 1 << 21] {
        let config: Config = serde_json::from_value(json!({"goal": goal})).unwrap();
        assert!(Twenty48::new(&config, 0).is_err(), "{goal}");
    }
}

#[test]
fn undo_does_not_draw_the_new_tile_again() {
    let mut referee = Referee::<Twenty48>::new(Config::default(), 5).unwrap();
    let direction = Twenty48::legal(&referee.game().view(Seat::First))[0];
    referee.play(direction).unwrap();
    let first = referee.game().board();
    referee.undo();
    referee.play(direction).unwrap();
    assert_eq!(referee.game().board(), first);
}

#[test]
fn boards_are_read_as_typed_and_refused_when_impossible() {
    let typed: Board = " 2, 2,0 ,0\r\n. . . .\r\n0 0 4 0 / 0 0 0 131072\r\n".parse().unwrap();
    assert_eq!(typed.to_string(), "2 2 0 0/0 0 0 0/0 0 4 0/0 0 0 131072");
    for first_row in ["3 0 0 0", "1 0 0 0", "-2 0 0 0", "2 0 0", "2 0 0 0 0", "0 0 0 0", ""] {
        let text = format!("{first_row}/0 0 0 0/0 0 0 0/0 0 0 0");
        assert!(text.parse::<Board>().is_err(), "{text}");
    }
    let largest: Board = "1048576 1048576 0 0/0 0 0 0/0 0 0 0/0 0 0 0".parse().unwrap();
    assert_eq!(largest.slide(Left), None);
}

/// Every stored game depends on these values.
#[test]
fn a_seed_is_pinned() {
    let mut game = start(json!({}), 1);
    let first = game.board().to_string();
    for direction in [Left, Down, Right, Up].repeat(10) {
        game.apply(direction).ok();
    }
    assert_eq!(
        [first, game.board().to_string()],
        ["0 0 0 0/0 0 0 0/2 0 2 0/0 0 0 0", "4 4 64 16/0 0 0 4/0 0 0 2/0 0 0 0"]
    );
}
