//! `boardgames train`, through the real binary.

use std::fs;
use std::path::Path;

use boardgames_core::Budget;
use boardgames_core::games::connect4::{Book, Solver};

use crate::run::{assert_refused, command, text};

/// Runs `train connect4` on the file at `path`, and reads it.
fn train_book(path: &Path, flags: &str) -> Book {
    let printed = text(&format!("train connect4 '{}' --table-mib 16 {flags}", path.display()));
    let book = Book::from_bytes(&fs::read(path).unwrap()).unwrap();
    assert_eq!(printed, format!("{} positions\n", book.entries().len()));
    book
}

fn assert_scores_are_right(book: &Book) {
    let mut solver = Solver::new();
    for (board, score) in book.entries() {
        assert_eq!(solver.score(&board, &mut Budget::unlimited()), Ok(score), "{board}");
    }
}

#[test]
fn a_book_that_was_stopped_goes_on_to_the_same_result() {
    const FLAGS: &str = "--moves 44444433322 --depth 2";
    let folder = tempfile::tempdir().unwrap();
    let whole = train_book(&folder.path().join("whole"), &format!("{FLAGS} --threads 2"));
    assert_scores_are_right(&whole);

    // A stopped run leaves some of the deepest layer.
    let (path, mut part) = (folder.path().join("part"), Book::default());
    for (board, score) in whole.entries().filter(|(board, _)| board.discs() == 13).step_by(2) {
        part.insert(&board, score);
    }
    fs::write(&path, part.to_bytes()).unwrap();
    assert_eq!(train_book(&path, &format!("{FLAGS} --threads 1")), whole);

    // What the file holds is not solved again: a false score stays.
    let (board, score) = part.entries().next().unwrap();
    let false_score = i32::from(score == 0);
    part.insert(&board, false_score);
    fs::write(&path, part.to_bytes()).unwrap();
    assert_eq!(train_book(&path, FLAGS).score(&board), Some(false_score));
}

#[test]
fn a_book_of_version_2_opens() {
    let book = Book::from_bytes(include_bytes!("../fixtures/book-2.bin")).unwrap();
    assert_eq!(book.entries().len(), 40);
    assert_scores_are_right(&book);
}

#[test]
fn another_kind_of_file_is_not_overwritten_with_a_book() {
    let file = tempfile::NamedTempFile::new().unwrap();
    for (content, cause) in [
        ("my notes", "not a Connect Four book"),
        ("C4BOOK\x03", "version 3"),
        ("C4BOOK\x02\x05", "damaged"),
    ] {
        fs::write(&file, content).unwrap();
        assert_refused(&format!("train connect4 '{}'", file.path().display()), cause);
        assert_eq!(fs::read_to_string(&file).unwrap(), content);
    }
}

#[test]
fn a_seed_fixes_the_weights() {
    let train = |seed| text(&format!("train tetris-10x10 --rounds 1 --seed {seed}"));
    let weights = train(1);
    assert!(weights.starts_with("landing-height "), "{weights}");
    assert_eq!(weights, train(1));
    assert_ne!(weights, train(2));
}

/// Whatever changes this first of 600 rounds changes the built-in weights too: train them again.
#[test]
fn the_aim_of_battleships_is_trained_as_it_was_for_the_built_in_weights() {
    let (trained, built_in) = (
        text("train battleships --rounds 1"),
        include_str!("../../crates/core/src/games/battleships/aim.weights"),
    );
    let column = |text: &str, first| -> Vec<String> {
        text.split_whitespace().skip(first).step_by(2).map(String::from).collect()
    };
    assert_eq!(column(&trained, 0), column(built_in, 0));
    assert_eq!(column(&trained, 1).join(" "), "-34 -40 0 -40 13 48 68 82 1 -74");
}

/// The length and a hash of the weights that `train` writes.
fn fingerprint(arguments: &str) -> (usize, u32) {
    let run =
        command(&format!("train {arguments}")).env("RAYON_NUM_THREADS", "3").output().unwrap();
    assert!(run.status.success(), "{}", String::from_utf8_lossy(&run.stderr));
    let mix = |hash: u32, &byte: &u8| hash.wrapping_mul(31).wrapping_add(byte.into());
    (run.stdout.len(), run.stdout.iter().fold(0, mix))
}

/// Whatever changes a first round changes the built-in weights too: train them again.
#[test]
fn training_starts_as_it_did_for_the_built_in_weights() {
    for (subject, expected) in [
        ("tetris", (336, 2_430_810_498)),
        ("tetris-dig", (373, 3_995_274_392)),
        ("tetris-10x10", (443, 2_615_448_233)),
        ("2048", (177, 227_502_004)),
        ("2048-endgame", (73_766, 3_727_829_364)),
    ] {
        assert_eq!(fingerprint(&format!("{subject} --rounds 1")), expected, "{subject}");
    }
}

/// Its first round only plays, and the second learns.
#[test]
fn the_value_network_of_2048_is_trained_as_it_was_on_any_number_of_threads() {
    assert_eq!(fingerprint("2048-value --rounds 2"), (421_651, 841_160_204));
}

#[test]
fn the_small_well_is_reported_with_its_interval() {
    let report = text("train tetris-10x10 --play 3");
    assert!(report.contains("lines a game in 3 games (95% interval "), "{report}");
}

#[test]
fn bad_usage_is_refused() {
    assert_refused("train tetris --rounds 0", "--rounds");
    assert_refused("train 2048 --seed -1", "--seed");
    assert_refused("train tetris-10x10 --play 1", "--play");
    assert_refused("train tetris-10x10 --look-ahead", "--play");
}
