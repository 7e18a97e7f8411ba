use boardgames_core::games::connect4::{Board, Column, Connect4, Illegal};
use boardgames_core::{Game, Outcome, Seat, Status};
use proptest::prelude::*;

use super::reference::Plain;
use super::{board, cases, view};

proptest! {
    #![proptest_config(cases(300))]

    #[test]
    fn games_follow_the_plain_rules(tries in prop::collection::vec(0..7usize, 70)) {
        let (mut game, mut plain) = (Connect4::default(), Plain::default());
        for x in tries {
            let is_won = !plain.winning_cells().is_empty();
            let open = if is_won { Vec::new() } else { plain.open_columns() };
            let mover = Seat::BOTH[plain.discs() % 2];
            let status = match (is_won, open.is_empty()) {
                (true, _) => Status::Over(Outcome::win_for(mover.other())),
                (false, true) => Status::Over(Outcome::Draw),
                (false, false) => Status::ToMove(mover),
            };
            let board = game.board();
            let legal: Vec<_> = Connect4::legal(&view(board)).iter().map(|c| c.index()).collect();
            let mut winning = board.winning_cells();
            winning.sort_unstable();
            prop_assert_eq!((game.status(), &legal, winning), (status, &open, plain.winning_cells()));
            prop_assert_eq!(&Plain::of(&board), &plain);
            prop_assert_eq!(board.to_string().parse(), Ok(board));
            prop_assert_eq!(board.mirrored().grid(), board.grid().slice_move(boardgames_core::ndarray::s![.., ..;-1]));

            let refusal = if open.is_empty() { Illegal::GameOver } else { Illegal::ColumnFull };
            let expected = if open.contains(&x) { Ok(()) } else { Err(refusal) };
            prop_assert_eq!(game.apply(Column::new(x).unwrap()), expected);
            if expected.is_ok() {
                plain = plain.after(x);
            }
        }
    }
}

#[test]
fn perft_gives_the_published_counts() {
    let counts = [1, 7, 49, 343, 2401, 16807, 117_649, 823_536, 5_673_234];
    assert_eq!([0, 1, 2, 3, 4, 5, 6, 7, 8].map(|depth| Connect4::default().perft(depth)), counts);
}

#[test]
fn the_last_disc_can_win_or_draw() {
    use boardgames_core::Verdict;
    use boardgames_core::search::Position;

    let full_boards = (0..).map(|seed| super::quiet_position(seed, 40)).flat_map(|board| {
        let last_two = |first| {
            board
                .after(first)
                .moves()
                .map(|last| board.after(first).after(last))
                .collect::<Vec<_>>()
        };
        board.moves().flat_map(last_two).collect::<Vec<_>>()
    });
    let mut won = 0;
    for board in full_boards.take(200) {
        let is_won = !Plain::of(&board).winning_cells().is_empty();
        assert_eq!(board.verdict(), Some(if is_won { Verdict::Loss } else { Verdict::Draw }));
        won += usize::from(is_won);
    }
    assert!((1..200).contains(&won), "{won} of 200 were won");
}

#[test]
fn impossible_boards_are_refused() {
    let empty = "......./......./......./.......";
    for (bottom, cause) in
        [("X....../.......", "floats"), ("......./XX.....", "X"), ("OOOO.../XXXX...", "both")]
    {
        let error = format!("{empty}/{bottom}").parse::<Board>().unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_bad_move_of_a_game_is_named() {
    assert_eq!(board(""), Board::default());
    for (moves, cause) in [
        ("448", "at move 3, \"8\" is not a column"),
        ("4é", "at move 2, \"é\" is not a column"),
        ("1111111", "at move 7, the column is full"),
        ("12121212", "at move 8, the game is over"),
    ] {
        let error = Board::from_moves(moves).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}
