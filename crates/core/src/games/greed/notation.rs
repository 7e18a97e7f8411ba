//! Boards as text.

use std::fmt::{self, Write};
use std::str::FromStr;

use ndarray::Array2;

use super::Board;
use crate::notation::rows;
use crate::{ParseError, Size};

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (cell, &digit) in self.digits.indexed_iter() {
            if cell.0 > 0 && cell.1 == 0 {
                f.write_char('/')?;
            }
            f.write_char(match digit {
                0 if cell == self.player => '@',
                0 => '.',
                _ => char::from(b'0' + digit),
            })?;
        }
        Ok(())
    }
}

impl FromStr for Board {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let bad_board = |fix: &str| ParseError::new(text, "a board", fix);
        let (mut digits, mut players, mut width, mut height) = (Vec::new(), Vec::new(), 0, 0);
        for row in rows(text) {
            for (column, symbol) in row.chars().filter(|c| !c.is_whitespace()).enumerate() {
                if symbol == '@' {
                    players.push((height, column));
                }
                digits.push(match symbol {
                    '1'..='9' => symbol as u8 - b'0',
                    '.' | '@' => 0,
                    _ => return Err(bad_board("use the digits 1 to 9, @ and . (eaten)")),
                });
            }
            height += 1;
            if height == 1 {
                width = digits.len();
            } else if digits.len() != height * width {
                return Err(bad_board("write rows of one length, joined by /"));
            }
        }
        let [player] = players[..] else {
            return Err(bad_board("it needs exactly one @, the player"));
        };
        if Size::new(width, height).is_none() {
            return Err(bad_board(&format!("a side is over the limit of {}", Size::MAX_SIDE)));
        }
        let digits = Array2::from_shape_vec((height, width), digits).expect("rows of one length");
        Ok(Self { digits, player })
    }
}

serde_as_notation!(Board);
debug_as_notation!(Board);
