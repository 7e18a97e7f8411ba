//! Puzzles against the alpha-beta analyst, which shares no code with their proof.

use boardgames_core::games::{connect4, morris};
use boardgames_core::search::{AlphaBeta, Searchable, puzzle};
use boardgames_core::{Analyst, Budget, Seat, Value, Verdict};

/// How many first moves win in exactly `moves`, having checked that none wins sooner.
fn ways_to_win<G: Searchable>(config: &G::Config, moves: u32) -> usize {
    let view = G::new(config, 0).unwrap().view(Seat::First);
    let mut search = AlphaBeta::new(0).depth(2 * moves - 1);
    let analysis = Analyst::<G>::analyze(&mut search, &view, &mut Budget::unlimited()).unwrap();
    let lengths = analysis.moves.iter().filter_map(|entry| match entry.value {
        Value::Proven { verdict: Verdict::Win, plies } => plies,
        _ => None,
    });
    lengths.inspect(|&plies| assert_eq!(plies, 2 * moves - 1)).count()
}

#[test]
fn a_connect_four_puzzle_has_one_way_to_win_in_its_number_of_moves() {
    for (moves, seed) in (1..=5).flat_map(|moves| (0..3).map(move |seed| (moves, seed))) {
        let mut config = connect4::Config::default();
        config.board = puzzle(config.board, moves, seed, &mut Budget::unlimited()).unwrap();
        assert_eq!(ways_to_win::<connect4::Connect4>(&config, moves), 1, "{config:?}");
    }
}

#[test]
fn a_morris_puzzle_has_one_way_to_win_in_its_number_of_moves() {
    for (moves, seed) in (1..=4).flat_map(|moves| (0..3).map(move |seed| (moves, seed))) {
        let mut config = morris::Config::default();
        let start = morris::State::new(config.board, morris::Rules::default());
        config.board = puzzle(start, moves, seed, &mut Budget::unlimited()).unwrap().board();
        assert_eq!(ways_to_win::<morris::Morris>(&config, moves), 1, "{config:?}");
    }
}

#[test]
fn a_search_for_a_puzzle_that_cannot_exist_ends_with_its_budget() {
    let start = boardgames_core::games::tictactoe::Board::default();
    assert!(puzzle(start, 6, 0, &mut Budget::nodes(100_000)).is_err());
}
