//! Puzzles as the game IDs of Simon Tatham's Net.

use std::fmt::{self, Write};
use std::str::FromStr;

use super::Board;
use crate::games::Direction;
use crate::games::pipes::Tile;
use crate::{ParseError, Size};

const BARRIERS: [(char, Direction); 2] = [('v', Direction::Right), ('h', Direction::Down)];

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}:", self.size(), if self.wraps { "w" } else { "" })?;
        for (cell, tile) in self.tiles.indexed_iter() {
            f.write_char(char::from(b"0123456789abcdef"[usize::from(tile.bits())]))?;
            for (letter, side) in BARRIERS {
                if self.has_barrier(cell, side) {
                    f.write_char(letter)?;
                }
            }
        }
        Ok(())
    }
}

impl FromStr for Board {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let bad_puzzle = |fix: &str| ParseError::new(text, "a puzzle", fix);
        let lower = text.trim_start_matches('\u{feff}').to_ascii_lowercase();
        let Some((parameters, description)) = lower.split_once(':') else {
            return Err(bad_puzzle(if lower.contains('#') {
                "that is one of Net's random seeds; copy its game ID, which has a colon"
            } else {
                "write the size, a colon and a hex digit for each tile, as in 3x1:1a1"
            }));
        };
        let (size, wraps) = read_parameters(parameters.trim())?;
        let mut board = Self::blank(size, wraps);
        let mut count = 0;
        for symbol in description.chars().filter(|symbol| !symbol.is_whitespace()) {
            let barrier = BARRIERS.iter().find(|(letter, _)| *letter == symbol);
            if let Some(bits) = symbol.to_digit(16) {
                let cell = board.cell(count);
                if let Some(tile) = board.tiles.get_mut(cell) {
                    *tile = Tile(bits as u8);
                }
                count += 1;
            } else if let (Some(&(_, side)), 1..) = (barrier, count) {
                board.add_barrier(board.cell((count - 1) % size.area()), side);
            } else {
                return Err(bad_puzzle(
                    "write a hex digit for each tile, then v or h for its barriers",
                ));
            }
        }
        if count != size.area() {
            return Err(bad_puzzle(&format!("{size} needs {} tiles, not {count}", size.area())));
        }
        Ok(board)
    }
}

/// Reads `7x5w`. Net also writes `7` for a square, and may add settings of its generator, which say
/// nothing about a given puzzle: `b0.5` for the share of barriers and `a` to allow ambiguity.
fn read_parameters(text: &str) -> Result<(Size, bool), ParseError> {
    let (size, settings) = text.split_at(text.find(['w', 'b', 'a']).unwrap_or(text.len()));
    let is_known = |setting: char| matches!(setting, 'w' | 'a' | 'b' | '.' | '0'..='9');
    if !settings.chars().all(is_known) {
        return Err(ParseError::new(text, "a size", "write WxH, and w after it to wrap"));
    }
    let square = size.parse().ok().and_then(|side| Size::new(side, side));
    Ok((square.map_or_else(|| size.parse(), Ok)?, settings.contains('w')))
}

serde_as_notation!(Board);
debug_as_notation!(Board);
