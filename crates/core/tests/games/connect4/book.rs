use std::collections::HashSet;

use boardgames_core::games::connect4::{Board, Book, BookBuilder, BookError, Column, Solver};
use boardgames_core::search::{Position, legal_moves};
use boardgames_core::{Budget, Chance, Seat};
use proptest::prelude::*;

use super::{board, cases, quiet_position};

/// The built-in book has every position of up to this many discs.
const FULL_DEPTH: u32 = 8;

/// The same book in each version of the format: the empty board scores 1, and column 4 leaves -1.
const VERSION_1: &[u8] = b"C4BOOK\x01\x02\x04\x08\x10\x20\x40\xc1\x02\x04\x08\x20\x20\x40\xbf";
const VERSION_2: &[u8] = b"C4BOOK\x02\x02\x21\xdf\xff\xff\xff\xff\xff\xff\xff\x03";

fn children(board: Board) -> impl Iterator<Item = Board> {
    legal_moves(&board).into_iter().map(move |column| board.after(column))
}

/// The unfinished positions that `plies` moves reach from `start`, as one of their mirror images.
fn reached(start: Board, plies: u32) -> HashSet<Board> {
    let canonical = |board: Board| std::cmp::min_by_key(board, board.mirrored(), Board::key);
    (0..plies).fold(HashSet::from([start]), |boards, _| {
        let next = boards.into_iter().flat_map(children);
        next.filter(|board| board.verdict().is_none()).map(canonical).collect()
    })
}

#[test]
fn the_first_moves_have_their_published_scores() {
    let (book, start) = (Book::built_in(), Board::default());
    let scores: Vec<_> = children(start).map(|after| -book.score(&after).unwrap()).collect();
    assert_eq!((book.score(&start), scores), (Some(1), vec![-2, -1, 0, 1, 0, -1, -2]));
}

/// John Tromp's data set has the positions after eight moves in which the next move is not forced.
#[test]
fn the_totals_of_tromps_eight_ply_data_set_are_reproduced() {
    let (book, mut totals) = (Book::built_in(), [0; 3]);
    for board in reached(Board::default(), 8) {
        let is_forced = |column| board.after(column).verdict().is_some() || blocks(&board, column);
        if !board.moves().any(is_forced) {
            totals[(book.score(&board).unwrap().signum() + 1) as usize] += 1;
        }
    }
    let [losses, draws, wins] = totals;
    assert_eq!((wins, losses, draws, wins + losses + draws), (44_473, 16_635, 6_449, 67_557));
}

/// Whether O would win by playing in `column`, were it O's turn.
fn blocks(board: &Board, column: Column) -> bool {
    let grid = board.grid();
    let cell = [(Board::HEIGHT - 1 - board.height(column)) as isize, column.index() as isize];
    let run = |[down, right]: [isize; 2]| {
        let at = |step| [(cell[0] + step * down) as usize, (cell[1] + step * right) as usize];
        (1..4).take_while(|&step| grid.get(at(step)) == Some(&Some(Seat::Second))).count()
    };
    [[0, 1], [1, 0], [1, 1], [1, -1]].into_iter().any(|[a, b]| run([a, b]) + run([-a, -b]) >= 3)
}

#[test]
fn the_built_in_book_is_sound_and_at_most_300_kb() {
    let bytes = Book::built_in().to_bytes();
    assert_eq!(Book::from_bytes(&bytes), Ok(Book::built_in()));
    assert!(bytes.len() <= 300_000, "{} bytes", bytes.len());
}

#[test]
fn the_shallow_positions_are_all_there() {
    let book = Book::built_in();
    for board in (0..=FULL_DEPTH).flat_map(|discs| BookBuilder::layer(&Board::default(), discs)) {
        assert!(book.score(&board).is_some(), "{board}");
    }
    let set_up = "......./......./......./......./...X.../...O...";
    assert!(book.score(&set_up.parse().unwrap()).is_some());
}

#[test]
fn every_entry_agrees_with_those_of_its_moves() {
    let (book, mut solver) = (Book::built_in(), Solver::new());
    for (board, score) in book.entries() {
        let mut worth = |after: Board| match after.verdict() {
            Some(_) => solver.score(&after, &mut Budget::unlimited()).ok(),
            None => book.score(&after),
        };
        let worths: Vec<_> = children(board).map(|after| worth(after).map(|it| -it)).collect();
        let best = worths.iter().copied().max().flatten();
        assert!(best <= Some(score), "{board}");
        assert!(best == Some(score) || worths.contains(&None), "{board}");
    }
}

/// The shallower entries follow from these, by the test above.
#[test]
fn samples_solve_to_the_same_scores() {
    let deepest = |(board, _): &(Board, i32)| board.discs() == FULL_DEPTH;
    let entries: Vec<_> = Book::built_in().entries().filter(deepest).collect();
    let (mut chance, mut solver) = (Chance::new(1), Solver::new());
    for _ in 0..30 {
        let (board, score) = entries[chance.below(entries.len())];
        assert_eq!(solver.score(&board, &mut Budget::unlimited()), Ok(score), "{board}");
    }
}

#[test]
fn both_versions_are_read_and_the_second_is_written() {
    let mut book = Book::default();
    book.insert(&board("4"), 5);
    book.insert(&board(""), 1);
    book.insert(&board("4"), -1);
    assert_eq!(book.to_bytes(), VERSION_2);
    assert_eq!([VERSION_1, VERSION_2].map(Book::from_bytes), [Ok(book.clone()), Ok(book)]);
}

#[test]
fn a_mirror_image_is_the_same_entry() {
    let mut book = Book::default();
    book.insert(&board("123"), 2);
    assert_eq!((book.score(&board("765")), book.score(&board("213"))), (Some(2), None));
}

#[test]
fn other_bytes_are_refused() {
    assert_eq!(Book::from_bytes(b"4453 1\n"), Err(BookError::NotABook));
    assert_eq!(Book::from_bytes(b"C4BOOK\x03"), Err(BookError::Version(3)));
    let assert_damaged = |parts: &[&[u8]]| {
        assert_eq!(Book::from_bytes(&parts.concat()), Err(BookError::Damaged), "{parts:?}");
    };

    let (header, first, second) = (&VERSION_1[..7], &VERSION_1[7..14], &VERSION_1[14..]);
    assert_damaged(&[header, second, first]);
    assert_damaged(&[header, first, first]);
    assert_damaged(&[header, first, &second[..3]]);
    assert_damaged(&[header, &[0x40; 7]]);
    assert_damaged(&[header, &first[..6], b"\xff"]);

    let header = &VERSION_2[..7];
    (header.len()..VERSION_2.len()).for_each(|length| assert_damaged(&[&VERSION_2[..length]]));
    assert_damaged(&[VERSION_2, b"\x20"]);
    // A score of 31, a disc in no column, a column of seven, and a number without an end.
    assert_damaged(&[header, b"\x01\x3f"]);
    assert_damaged(&[header, b"\x01\x60"]);
    assert_damaged(&[header, b"\x01\xe0\x87\x80\x80\x80\x80\x80\x07"]);
    assert_damaged(&[header, &[0xff; 20]]);
}

proptest! {
    #![proptest_config(cases(30))]

    #[test]
    fn any_entries_come_back_from_bytes(entries: Vec<(u64, u8)>) {
        let mut book = Book::default();
        for (seed, number) in entries {
            let (board, score) = (quiet_position(seed, seed as u32 % 38), i32::from(number % 37) - 18);
            book.insert(&board, score);
            prop_assert!(book.entries().any(|it| it == (board, score) || it == (board.mirrored(), score)));
        }
        prop_assert_eq!(Book::from_bytes(&book.to_bytes()), Ok(book));
    }

    #[test]
    fn a_layer_has_every_position_that_moves_reach(seed: u64, discs in 0..36u32, added in 1..4u32) {
        let start = quiet_position(seed, discs);
        let layer: HashSet<_> = BookBuilder::layer(&start, added).into_iter().collect();
        for board in reached(start, added) {
            prop_assert!(layer.contains(&board) || layer.contains(&board.mirrored()), "{}", board);
        }
        for board in layer {
            prop_assert_eq!((board.discs(), board.verdict()), (discs + added, None));
            prop_assert_eq!(board.to_string().parse(), Ok(board));
        }
    }
}
