use boardgames_core::games::connect4::Connect4;
use boardgames_core::{Budget, Listed};

use super::{board, view};

/// In how many of 200 tries `level` plays `column` after `moves`.
fn times_played(level: &str, moves: &str, column: &str) -> usize {
    let choose = |seed| {
        let mut agent = Connect4::agent(level, seed).unwrap();
        agent.choose(&view(board(moves)), &mut Budget::default()).unwrap().to_string()
    };
    (0..200).filter(|&seed| choose(seed) == column).count()
}

#[test]
fn the_lower_levels_always_take_a_win_in_one() {
    for level in ["easy", "medium"] {
        assert_eq!(times_played(level, "141414", "1"), 200);
    }
}

#[test]
fn a_diagonal_is_overlooked_more_than_a_stack_and_by_easy_more_than_by_medium() {
    let blocks =
        |level| [times_played(level, "14141", "1"), times_played(level, "11233542132", "1")];
    let ([easy_stack, easy_diagonal], [medium_stack, medium_diagonal]) =
        (blocks("easy"), blocks("medium"));
    assert!(easy_diagonal < easy_stack && easy_stack < medium_stack && medium_stack == 200);
    assert!(easy_diagonal < medium_diagonal && medium_diagonal < 200);
}
