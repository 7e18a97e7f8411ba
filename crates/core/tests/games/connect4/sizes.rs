//! The other boards, against the same plain model.

use boardgames_core::games::connect4::sized::{
    Board, Column, Config, Connect4, Illegal, Solver, View,
};
use boardgames_core::runtime::{GameKind, Rules};
use boardgames_core::search::{Position, legal_moves};
use boardgames_core::{Budget, Chance, Game, GameId, Listed, Seat, Size, Value, conformance};
use serde_json::json;

use super::reference::{Plain, alpha_beta};

fn sizes() -> impl Iterator<Item = Size> {
    (4..=9).flat_map(|width| (4..=8).map(move |height| Size::new(width, height).unwrap()))
}

fn empty(size: &str) -> Board {
    Board::new(size.parse().unwrap()).unwrap()
}

fn config(board: Board) -> Config {
    let mut config = Config::default();
    config.board = Some(board);
    config
}

fn view(board: Board) -> View {
    Connect4::new(&config(board), 0).unwrap().view(Seat::First)
}

/// A position with `left` empty cells, from random moves that give no win in one.
fn quiet_position(size: Size, left: u32, chance: &mut Chance) -> Board {
    let is_quiet = |board: &Board| board.moves().all(|it| board.after(it).verdict().is_none());
    let mut board = Board::new(size).unwrap();
    while board.plies_left() > Some(left) {
        let quiet: Vec<_> = board.moves().map(|it| board.after(it)).filter(is_quiet).collect();
        board = quiet.get(chance.below(quiet.len())).map_or(Board::new(size).unwrap(), |it| *it);
    }
    board
}

#[test]
fn every_size_plays_as_the_plain_model_does() {
    let mut chance = Chance::new(1);
    for size in sizes().flat_map(|size| [size; 4]) {
        let mut game = Connect4::new(&config(Board::new(size).unwrap()), 0).unwrap();
        let mut plain = Plain::empty(size.width(), size.height());
        loop {
            let board = game.board();
            assert_eq!(Plain::of(&board), plain);
            assert_eq!(board.to_string().parse(), Ok(board));
            assert_eq!(Board::from_grid(board.grid().view()), Ok(board));
            let mut four = board.winning_cells();
            four.sort_unstable();
            assert_eq!(four, plain.winning_cells(), "{board}");
            let open = if four.is_empty() { plain.open_columns() } else { Vec::new() };
            assert_eq!(game.status().outcome().is_some(), open.is_empty());
            for index in 0..9 {
                let expected = match () {
                    () if open.is_empty() => Err(Illegal::GameOver),
                    () if index >= size.width() => Err(Illegal::NoSuchColumn),
                    () if !open.contains(&index) => Err(Illegal::ColumnFull),
                    () => Ok(()),
                };
                assert_eq!({ game }.apply(Column::new(index).unwrap()), expected);
            }
            assert!(legal_moves(&board).iter().map(|it| it.index()).eq(open.clone()));
            let Some(&index) = open.get(chance.below(open.len())) else { break };
            game.apply(Column::new(index).unwrap()).unwrap();
            plain = plain.after(index);
        }
    }
}

/// One solver serves them all, so this also shows that no size reads another's entries.
#[test]
fn every_size_scores_as_in_plain_alpha_beta() {
    let (mut chance, mut solver) = (Chance::new(2), Solver::new(empty("4x4").size()));
    for (size, left) in sizes().flat_map(|size| (0..24).map(move |it| (size, 8 + it % 6))) {
        let board = quiet_position(size, left, &mut chance);
        let score = solver.score(&board, &mut Budget::unlimited());
        assert_eq!(score, Ok(alpha_beta(&board, -40, 40)), "{board}");
    }
}

#[test]
fn small_empty_boards_have_their_published_results() {
    for (size, score) in [("4x4", 0), ("5x5", 0), ("6x4", -1), ("4x8", 0), ("7x4", 0), ("6x5", 0)] {
        let board = empty(size);
        assert_eq!(Solver::new(board.size()).score(&board, &mut Budget::unlimited()), Ok(score));
    }
}

#[test]
fn the_quickest_win_on_the_largest_board_has_the_greatest_score() {
    let mut solver = Solver::new(empty("9x8").size());
    for (moves, score) in [("5566", 33), ("55667", -33), ("15566", 33)] {
        let board = empty("9x8").after_moves(moves).unwrap();
        assert_eq!(solver.score(&board, &mut Budget::nodes(10_000)), Ok(score), "{moves}");
    }
}

#[test]
fn an_analysis_has_every_score_and_distance_and_best_takes_the_best() {
    let mut chance = Chance::new(3);
    for size in ["5x5", "6x7", "9x5", "8x7", "9x8"].repeat(4) {
        let board = quiet_position(empty(size).size(), 11, &mut chance);
        let mut analyst = Connect4::analyst().unwrap();
        let analysis = analyst.analyze(&view(board), &mut Budget::default()).unwrap();
        let truth = |column| -alpha_beta(&board.after(column), -40, 40);
        assert!(analysis.moves.iter().all(|it| it.score == Some(truth(it.action))), "{board}");
        let Some(Value::Proven { plies, .. }) = analysis.value_of(&analysis.best) else { panic!() };
        assert_eq!(analysis.line.len(), plies.unwrap_or(11) as usize, "{board}");
        let chosen =
            Connect4::agent("best", 1).unwrap().choose(&view(board), &mut Budget::default());
        assert_eq!(truth(chosen.unwrap()), alpha_beta(&board, -40, 40), "{board}");
    }
}

#[test]
fn what_is_out_of_reach_is_an_estimate_and_the_usual_effort_ends() {
    let (mut analyst, mut budget) = (Connect4::analyst().unwrap(), Budget::default());
    let analysis = analyst.analyze(&view(empty("8x7")), &mut budget).unwrap();
    let is_estimate = |value| matches!(value, Value::Estimate(_));
    assert!(analysis.moves.iter().all(|it| is_estimate(it.value) && it.score.is_none()));
    assert!(budget.spent() < 5_000_000);
}

#[test]
fn it_conforms() {
    for size in ["4x4", "6x7", "9x8"] {
        let config = config(empty(size));
        conformance::rules::<Connect4>(&config, 0..3).unwrap();
        conformance::sample::<Connect4>(&config, 0..1).unwrap();
        conformance::environment::<Connect4>(&config, 0..1).unwrap();
        conformance::listed::<Connect4>(&config, 0..1).unwrap();
        conformance::searchable::<Connect4>(&config, 0..5).unwrap();
        conformance::perfect_information::<Connect4>(&config, 0..5).unwrap();
    }
}

#[test]
fn the_run_time_game_takes_its_type_from_the_size() {
    let kind = GameKind::from(GameId::Connect4);
    let rules = |json| serde_json::from_value::<Rules>(json).unwrap();
    let usual = kind.start(&rules(json!({"size": "7X6"})), 0).unwrap();
    assert!(usual.rules().is_empty() && usual.downcast::<super::Connect4>().is_some());

    let mut wide = kind.start(&rules(json!({"size": "9x5"})), 0).unwrap();
    wide.play("9").unwrap();
    assert_eq!((wide.kind(), wide.spec().unwrap().shape), (kind, [2, 5, 9]));
    let view = kind.view(wide.view(Seat::Second).to_json()).unwrap();
    assert_eq!(kind.encoder(&view).unwrap().mask(), [true; 9]);
    assert_eq!(kind.batch(wide.rules(), 2, 0).unwrap().spec().actions, 9);
    for name in kind.agents().iter().chain(&["level:1", "level:19"]) {
        let mut agent = kind.agent(name, 1).unwrap();
        for (game, view) in [(&wide, &view), (&usual, &usual.view(Seat::First))] {
            assert!(game.legal().contains(&agent.choose(view, &mut Budget::nodes(2000)).unwrap()));
        }
    }
}
