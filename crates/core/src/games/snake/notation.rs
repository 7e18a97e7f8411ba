//! Actions and boards as text.

use std::fmt;
use std::str::FromStr;

use super::board::MIN_SIDE;
use super::{Action, Board, Crash};
use crate::games::Direction;
use crate::{ParseError, Size};

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Turn(direction) => direction.fmt(f),
            Self::Tick => f.pad("tick"),
        }
    }
}

impl FromStr for Action {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        if text.trim().eq_ignore_ascii_case("tick") {
            return Ok(Self::Tick);
        }
        let unknown = |_| ParseError::new(text, "a move", "use one of left, right, up, down, tick");
        text.parse().map(Self::Turn).map_err(unknown)
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (row, column) = self.head();
        let wraps = if self.wraps { "w" } else { "" };
        let body: String = self.links().map(|link| &link.opposite().name()[..1]).collect();
        write!(f, "{}{wraps}:{column},{row}:{body}:", self.size())?;
        match self.food() {
            Some((row, column)) => write!(f, "{column},{row}"),
            None => f.write_str("-"),
        }
    }
}

impl FromStr for Board {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let bad_board = |fix: &str| ParseError::new(text, "a board", fix);
        let lower = text.trim_start_matches('\u{feff}').to_ascii_lowercase();
        let [size, head, body, food] = lower.split(':').map(str::trim).collect::<Vec<_>>()[..]
        else {
            return Err(bad_board("write SIZE:HEAD:BODY:FOOD, as in 8x6:2,3:ll:6,1"));
        };
        let wraps = size.ends_with('w');
        let size: Size = size.strip_suffix('w').unwrap_or(size).parse()?;
        if size.width().min(size.height()) < MIN_SIDE {
            return Err(bad_board("each side must be 2 or more"));
        }
        let mut board = read_cell(head)
            .and_then(|head| Self::with_head(size, wraps, head))
            .ok_or_else(|| bad_board("the head must be a column,row on the board, from 0,0"))?;
        let no_body = || bad_board("the body is one or more steps of l, r, u and d from the head");
        for letter in body.chars() {
            let step = Direction::ALL.into_iter().find(|way| way.name().starts_with(letter));
            board.extend_tail(step.ok_or_else(no_body)?).map_err(|crash| match crash {
                Crash::Wall => bad_board("the body leaves the board"),
                Crash::Body => bad_board("the body crosses itself"),
            })?;
        }
        if body.is_empty() {
            return Err(no_body());
        }
        if food != "-" || board.body().len() < size.area() {
            read_cell(food).and_then(|cell| board.put_food(cell)).ok_or_else(|| {
                bad_board("the food must be the column,row of a free cell, or - on a full board")
            })?;
        }
        Ok(board)
    }
}

fn read_cell(text: &str) -> Option<(usize, usize)> {
    let (column, row) = text.split_once(',')?;
    row.trim().parse().ok().zip(column.trim().parse().ok())
}

serde_as_notation!(Action, Board);
debug_as_notation!(Board);
