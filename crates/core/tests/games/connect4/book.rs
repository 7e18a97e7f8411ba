use boardgames_core::games::connect4::{Board, Book, BookError, Findings, Scholar, Solver};
use boardgames_core::search::Position;
use boardgames_core::{Budget, Chance};

use super::{board, quiet_position};

/// The built-in book has every position of up to this many discs.
const FULL_DEPTH: u32 = 4;

/// Version 1 of the format: the empty board scores 1, and column 4 leaves -1.
const FIXTURE: &[u8] = b"C4BOOK\x01\x02\x04\x08\x10\x20\x40\xc1\x02\x04\x08\x20\x20\x40\xbf";

#[test]
fn the_first_moves_have_their_published_scores() {
    let (book, start) = (Book::built_in(), Board::default());
    let scores: Vec<_> = start.moves().map(|it| -book.score(&start.after(it)).unwrap()).collect();
    assert_eq!((book.score(&start), scores), (Some(1), vec![-2, -1, 0, 1, 0, -1, -2]));
}

#[test]
fn the_built_in_book_is_sound_and_under_a_megabyte() {
    let bytes = Book::built_in().to_bytes();
    assert_eq!(Book::from_bytes(&bytes), Ok(Book::built_in()));
    assert!(bytes.len() <= 1_000_000);
}

#[test]
fn the_shallow_positions_are_all_there_and_agree_with_their_moves() {
    let (book, mut layer) = (Book::built_in(), vec![Board::default()]);
    for _ in 0..FULL_DEPTH {
        for board in &layer {
            let worth = |column| -book.score(&board.after(column)).expect("it is shallow");
            assert_eq!(book.score(board), board.moves().map(worth).max(), "{board}");
        }
        layer = Scholar::successors(&layer);
    }
}

/// Entries are hard by design, so each gets a limit, and those that pass it are left out.
#[test]
fn samples_solve_to_the_same_scores() {
    let entries: Vec<_> = Book::built_in().entries().collect();
    let (mut chance, mut solver, mut solved) = (Chance::new(1), Solver::new(), 0);
    for _ in 0..12 {
        let (board, score) = entries[chance.below(entries.len())];
        if let Ok(found) = solver.score(&board, &mut Budget::nodes(800_000)) {
            assert_eq!(found, score, "{board}");
            solved += 1;
        }
    }
    assert!(solved >= 3, "only {solved} were solved");
}

#[test]
fn version_1_is_read_and_written() {
    let mut book = Book::default();
    book.insert(&board("4"), 5);
    book.insert(&board(""), 1);
    book.insert(&board("4"), -1);
    assert_eq!(book.to_bytes(), FIXTURE);
    assert_eq!(Book::from_bytes(FIXTURE), Ok(book));
}

#[test]
fn a_mirror_image_is_the_same_entry() {
    let mut book = Book::default();
    book.insert(&board("123"), 2);
    assert_eq!((book.score(&board("765")), book.score(&board("213"))), (Some(2), None));
}

#[test]
fn other_bytes_are_refused() {
    let (header, first, second) = (&FIXTURE[..7], &FIXTURE[7..14], &FIXTURE[14..]);
    assert_eq!(Book::from_bytes(b"4453 1\n"), Err(BookError::NotABook));
    assert_eq!(Book::from_bytes(b"C4BOOK\x02"), Err(BookError::Version(2)));
    let bad_score = [&first[..6], b"\xff"].concat();
    for records in [
        [second, first],
        [first, first],
        [first, &second[..3]],
        [&[0x40; 7], &[]],
        [&bad_score, &[]],
    ] {
        let bytes = [header, &records.concat()].concat();
        assert_eq!(Book::from_bytes(&bytes), Err(BookError::Damaged));
    }
}

#[test]
fn a_scholar_skips_an_easy_position_and_goes_on_from_one_that_the_book_has() {
    let mut scholar = Scholar::new(Solver::new());
    let mut prepare = |board, book| scholar.prepare(&board, &book, &mut Budget::unlimited());
    assert_eq!(prepare(quiet_position(1, 26), Book::default()), Ok(Findings::default()));

    let findings = prepare(Board::default(), Book::built_in()).unwrap();
    assert_eq!((findings.entries, findings.next), (vec![], Scholar::successors(&[board("4")])));
}

#[test]
fn a_scholar_keeps_a_hard_position_with_its_best_moves() {
    let hard = board("44444");
    let mut scholar = Scholar::new(Solver::new());
    let findings = scholar.prepare(&hard, &Book::default(), &mut Budget::unlimited()).unwrap();
    let (&last, best) = findings.entries.split_last().unwrap();
    assert_eq!(last, (hard, -1));
    assert!(!best.is_empty() && best.iter().all(|&(_, reply)| reply == 1));
    assert!(!findings.next.is_empty() && findings.next.iter().all(|it| it.discs() == 7));
}
