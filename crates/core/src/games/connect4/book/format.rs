//! A book as bytes. `docs/formats.md` describes both versions.

use super::entry::{Entry, column_shifts, key_of};
use crate::games::connect4::Board;
use crate::games::connect4::bitboard::Bitboard;

const MAGIC: &[u8] = b"C4BOOK";
const VERSION: u8 = 2;

/// An entry's first byte has its score, plus an offset, in this many low bits.
const SCORE_BITS: u32 = 6;
const SCORE_OFFSET: i32 = 1 << (SCORE_BITS - 1);
/// The other two bits hold the gap from the previous key, or this if the gap follows as a varint.
const LONG_GAP: u8 = 3;

/// Why bytes are not a [`Book`](super::Book).
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BookError {
    /// They do not start as a book does.
    #[error("it is not a Connect Four book")]
    NotABook,
    /// They are a book in this other version of the format.
    #[error("it is a book of version {0}, and this program reads versions 1 to {VERSION}")]
    Version(u8),
    /// An entry is missing, cut short, out of order or impossible.
    #[error("the book is damaged")]
    Damaged,
}

/// Writes `entries`, which are in order of their keys.
pub(super) fn write(entries: &[Entry]) -> Vec<u8> {
    let mut bytes = [MAGIC, &[VERSION]].concat();
    write_varint(entries.len() as u64, &mut bytes);
    let mut next_key = 0;
    for entry in entries {
        let gap = entry.key - next_key;
        let short_gap = gap.min(LONG_GAP.into()) as u8;
        bytes.push(short_gap << SCORE_BITS | (entry.score + SCORE_OFFSET) as u8);
        if short_gap == LONG_GAP {
            write_varint(gap, &mut bytes);
        }
        next_key = entry.key + 1;
    }
    bytes
}

/// The entries in order of their keys. The caller checks that each is possible.
pub(super) fn read(bytes: &[u8]) -> Result<Vec<Entry>, BookError> {
    let entries = match bytes.strip_prefix(MAGIC) {
        Some([1, body @ ..]) => read_version_1(body),
        Some([VERSION, body @ ..]) => read_version_2(body),
        Some([version, ..]) => return Err(BookError::Version(*version)),
        _ => return Err(BookError::NotABook),
    };
    entries.ok_or(BookError::Damaged)
}

fn read_version_2(mut body: &[u8]) -> Option<Vec<Entry>> {
    let count = read_varint(&mut body)?;
    let mut entries = Vec::with_capacity(body.len().min(count as usize));
    let mut next_key: u64 = 0;
    for _ in 0..count {
        let byte = *body.split_off_first()?;
        let gap = match byte >> SCORE_BITS {
            LONG_GAP => read_varint(&mut body)?,
            gap => gap.into(),
        };
        let key = next_key.checked_add(gap)?;
        entries.push(Entry { key, score: i32::from(byte % (1 << SCORE_BITS)) - SCORE_OFFSET });
        next_key = key.checked_add(1)?;
    }
    body.is_empty().then_some(entries)
}

/// Records of 7 bytes in rising order: a [`Board::symmetric_key`], and the score plus 64 in 7 bits.
fn read_version_1(body: &[u8]) -> Option<Vec<Entry>> {
    let (records, []) = body.as_chunks::<7>() else { return None };
    let words = records.iter().map(|it| it.iter().fold(0, |word, &b| word << 8 | u64::from(b)));
    if !words.clone().is_sorted_by(|a, b| a >> 7 < b >> 7) {
        return None;
    }
    let entry = |word: u64| {
        let board = from_symmetric_key(word >> 7)?;
        Some(Entry { key: key_of(&board), score: (word & 0x7f) as i32 - 64 })
    };
    let mut entries: Vec<_> = words.map(entry).collect::<Option<_>>()?;
    entries.sort_by_key(|entry| entry.key);
    Some(entries)
}

fn from_symmetric_key(key: u64) -> Option<Board> {
    let mut filled = 0;
    for shift in column_shifts() {
        let height = (key >> shift & 0x7f).checked_ilog2()?;
        filled |= ((1 << height) - 1) << shift;
    }
    let board = Board { mover: key & filled, filled };
    (board.symmetric_key() == key).then_some(board)
}

/// LEB128: seven bits a byte, lowest first, with the top bit set on every byte but the last.
fn write_varint(mut number: u64, bytes: &mut Vec<u8>) {
    while number >= 0x80 {
        bytes.push(number as u8 | 0x80);
        number >>= 7;
    }
    bytes.push(number as u8);
}

/// Takes a varint of up to 63 bits off the front of `bytes`.
fn read_varint(bytes: &mut &[u8]) -> Option<u64> {
    let mut number = 0;
    for shift in (0..63).step_by(7) {
        let byte = *bytes.split_off_first()?;
        number |= u64::from(byte & 0x7f) << shift;
        if byte < 0x80 {
            return Some(number);
        }
    }
    None
}
