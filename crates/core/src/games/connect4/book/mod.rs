//! The opening book: exact scores of the positions that take the solver long.

mod builder;
mod entry;
mod format;

use std::borrow::Cow;
use std::fmt;
use std::sync::LazyLock;

pub use self::builder::BookBuilder;
use self::entry::{Entry, key_of};
pub use self::format::BookError;
use super::Board;
use super::playable::Playable;
use super::solver::Bounds;

static BUILT_IN: LazyLock<Vec<Entry>> =
    LazyLock::new(|| format::read(include_bytes!("book.bin")).expect("a test reads this book"));

/// Scores by position, on the scale of [`Solver`](super::Solver). A position and its mirror image
/// are one entry. The default is empty.
///
/// ```
/// use boardgames_core::games::connect4::{Board, Book};
///
/// assert_eq!(Book::built_in().score(&Board::default()), Some(1));
/// ```
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Book {
    /// In order of their keys.
    entries: Cow<'static, [Entry]>,
}

impl Book {
    /// The book that comes with the library: every unfinished position of up to eight discs.
    /// The first call unpacks it, and later calls cost nothing.
    pub fn built_in() -> Self {
        Self { entries: Cow::Borrowed(&BUILT_IN) }
    }

    /// Reads what [`to_bytes`](Self::to_bytes) wrote, in this release or an earlier one.
    ///
    /// # Errors
    /// If the bytes are anything else.
    #[doc(hidden)]
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, BookError> {
        let entries = format::read(bytes)?;
        let is_sound = entries.iter().all(Entry::is_possible);
        is_sound.then(|| Self { entries: entries.into() }).ok_or(BookError::Damaged)
    }

    /// The book as a file holds it.
    #[doc(hidden)]
    pub fn to_bytes(&self) -> Vec<u8> {
        format::write(&self.entries)
    }

    /// The score for the side to move, if the book has it.
    pub fn score(&self, board: &Board) -> Option<i32> {
        self.find(key_of(board)).ok().map(|index| self.entries[index].score)
    }

    /// What is known of a position's score without a search.
    pub(super) fn bounds(&self, board: &impl Playable) -> Bounds {
        let Some(board) = &board.standard() else { return Bounds::without_search(board) };
        if let Some(score) = self.score(board) {
            return Bounds::exactly(score);
        }
        let mut bounds = Bounds::without_search(board);
        if bounds.score().is_none() {
            // No move into this position got the other side more than its best move would have.
            for score in board.predecessors().filter_map(|before| self.score(&before)) {
                bounds.lower = (-score).clamp(bounds.lower, bounds.upper);
            }
        }
        bounds
    }

    /// Adds a position, or replaces its score.
    ///
    /// # Panics
    /// If no game can end with that score.
    #[doc(hidden)]
    pub fn insert(&mut self, board: &Board, score: i32) {
        let entry = Entry { key: key_of(board), score };
        assert!(entry.is_possible(), "{score} is not a score");
        match self.find(entry.key) {
            Ok(index) => self.entries.to_mut()[index] = entry,
            Err(index) => self.entries.to_mut().insert(index, entry),
        }
    }

    /// Every position, as one of its two mirror images, with its score.
    pub fn entries(&self) -> impl ExactSizeIterator<Item = (Board, i32)> {
        self.entries.iter().map(|entry| (entry.board(), entry.score))
    }

    fn find(&self, key: u64) -> Result<usize, usize> {
        self.entries.binary_search_by_key(&key, |entry| entry.key)
    }
}

impl fmt::Debug for Book {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Book({} positions)", self.entries.len())
    }
}
