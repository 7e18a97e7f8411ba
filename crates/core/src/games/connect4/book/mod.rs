//! The opening book: exact scores of positions that take the solver long.

mod scholar;

use std::borrow::Cow;
use std::fmt;

pub use self::scholar::{Findings, Scholar};
use super::board::STRIDE;
use super::solver::Bounds;
use super::{Board, Column};

const MAGIC: &[u8] = b"C4BOOK";
const VERSION: u8 = 1;
const MOST_SCORE: i32 = 18;

/// A position's key in the upper 49 bits, big-endian, and its score plus 64 in the lowest 7.
type Record = [u8; 7];
const SCORE_BITS: u32 = 7;
const SCORE_OFFSET: i32 = 1 << (SCORE_BITS - 1);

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
    records: Cow<'static, [Record]>,
}

/// Why bytes are not a [`Book`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BookError {
    /// They do not start as a book does.
    #[error("it is not a Connect Four book")]
    NotABook,
    /// They are a book in this other version of the format.
    #[error("it is a book of version {0}, and this program reads version {VERSION}")]
    Version(u8),
    /// An entry is cut short, out of order or impossible.
    #[error("the book is damaged")]
    Damaged,
}

impl Book {
    /// The book that comes with the library. It costs nothing to open.
    pub fn built_in() -> Self {
        let (records, _) = include_bytes!("book.bin")[MAGIC.len() + 1..].as_chunks();
        Self { records: Cow::Borrowed(records) }
    }

    /// Reads what [`to_bytes`](Self::to_bytes) wrote.
    ///
    /// # Errors
    /// If the bytes are anything else.
    #[doc(hidden)]
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, BookError> {
        let (records, rest) = match bytes.strip_prefix(MAGIC) {
            Some([VERSION, records @ ..]) => records.as_chunks(),
            Some([version, ..]) => return Err(BookError::Version(*version)),
            _ => return Err(BookError::NotABook),
        };
        let is_possible =
            |(key, score): (u64, i32)| score.abs() <= MOST_SCORE && board_of(key).is_some();
        let is_sound = rest.is_empty()
            && records.iter().map(unpack).all(is_possible)
            && records.is_sorted_by(|a, b| unpack(a).0 < unpack(b).0);
        is_sound.then(|| Self { records: records.to_vec().into() }).ok_or(BookError::Damaged)
    }

    /// The book as a file holds it.
    #[doc(hidden)]
    pub fn to_bytes(&self) -> Vec<u8> {
        [MAGIC, &[VERSION], self.records.as_flattened()].concat()
    }

    /// The score for the side to move, if the book has it.
    pub fn score(&self, board: &Board) -> Option<i32> {
        self.find(board.symmetric_key()).ok().map(|index| unpack(&self.records[index]).1)
    }

    /// What is known of a position's score without a search.
    pub(super) fn bounds(&self, board: &Board) -> Bounds {
        self.score(board).map_or_else(|| Bounds::at_a_glance(board), Bounds::exactly)
    }

    /// Adds a position, or replaces its score.
    ///
    /// # Panics
    /// If no game can end with that score.
    #[doc(hidden)]
    pub fn insert(&mut self, board: &Board, score: i32) {
        assert!(score.abs() <= MOST_SCORE, "{score} is not a score");
        let key = board.symmetric_key();
        let [_, record @ ..] = (key << SCORE_BITS | (score + SCORE_OFFSET) as u64).to_be_bytes();
        match self.find(key) {
            Ok(index) => self.records.to_mut()[index] = record,
            Err(index) => self.records.to_mut().insert(index, record),
        }
    }

    /// Every position, as one of its two mirror images, with its score.
    pub fn entries(&self) -> impl ExactSizeIterator<Item = (Board, i32)> {
        let entry = |(key, score)| (board_of(key).expect("a book holds only positions"), score);
        self.records.iter().map(unpack).map(entry)
    }

    fn find(&self, key: u64) -> Result<usize, usize> {
        self.records.binary_search_by_key(&key, |record| unpack(record).0)
    }
}

impl fmt::Debug for Book {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Book({} positions)", self.records.len())
    }
}

fn unpack(record: &Record) -> (u64, i32) {
    let word = record.iter().fold(0, |word, &byte| word << 8 | u64::from(byte));
    (word >> SCORE_BITS, (word % (1 << SCORE_BITS)) as i32 - SCORE_OFFSET)
}

/// The position that has `key`, if there is one.
fn board_of(key: u64) -> Option<Board> {
    let mut filled = 0;
    for shift in Column::all().map(|column| column.index() * usize::from(STRIDE)) {
        let height = (key >> shift & 0x7f).checked_ilog2()?;
        filled |= ((1 << height) - 1) << shift;
    }
    let board = Board { mover: key & filled, filled };
    (board.symmetric_key() == key && board.mover.count_ones() == board.discs() / 2).then_some(board)
}
