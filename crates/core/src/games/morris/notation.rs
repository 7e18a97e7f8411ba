//! Points, moves and boards as text.

use std::fmt;
use std::str::FromStr;

use ndarray::Array2;

use super::board::{Action, Board, STONES};
use super::geometry::Point;
use crate::notation::words;
use crate::{ParseError, Seat};

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (row, column) = self.coordinates();
        write!(f, "{}{}", char::from(b'a' + column as u8), 7 - row)
    }
}

impl FromStr for Point {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let point = match *text.trim().to_ascii_lowercase().as_bytes() {
            [file @ b'a'..=b'g', rank @ b'1'..=b'7'] => {
                Self::at((b'7' - rank).into(), (file - b'a').into())
            }
            _ => None,
        };
        point.ok_or_else(|| {
            let names: Vec<_> = Self::all().map(|point| point.to_string()).collect();
            ParseError::new(text, "a point", format!("the points are {}", names.join(" ")))
        })
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(from) = self.from {
            write!(f, "{from}-")?;
        }
        write!(f, "{}", self.to)?;
        self.take.map_or(Ok(()), |take| write!(f, "x{take}"))
    }
}

impl FromStr for Action {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let point = |part: &str| match part.trim().len() {
            2 => part.parse(),
            _ => Err(ParseError::new(text, "a move", "write d2, d2-d3, or d2-d3xg7 to remove g7")),
        };
        let (path, take) = match text.split_once(['x', 'X']) {
            Some((path, take)) => (path, Some(point(take)?)),
            None => (text, None),
        };
        Ok(match path.split_once('-') {
            Some((from, to)) => Self { from: Some(point(from)?), to: point(to)?, take },
            None => Self { from: None, to: point(path)?, take },
        })
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let symbol = |point| self.stone(point).map_or('.', |seat| ['W', 'B'][seat.index()]);
        let stones: String = Point::all().map(symbol).collect();
        let [white, black] = Seat::BOTH.map(|seat| self.in_hand(seat));
        write!(f, "{stones} {} {white} {black}", ['w', 'b'][self.turn.index()])
    }
}

impl FromStr for Board {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let bad = |fix: &str| ParseError::new(text, "a board", fix);
        let wrong_shape = || {
            bad(
                "write 24 of W, B and ., then w or b to move, then White's and Black's stones in hand",
            )
        };
        let lower = text.to_ascii_lowercase();
        let [symbols, turn, white_hand, black_hand] = words(&lower).take(5).collect::<Vec<_>>()[..]
        else {
            return Err(wrong_shape());
        };
        let turn = match turn {
            "w" => Seat::First,
            "b" => Seat::Second,
            _ => return Err(wrong_shape()),
        };
        let (Ok(white_hand), Ok(black_hand)) = (white_hand.parse::<u8>(), black_hand.parse())
        else {
            return Err(wrong_shape());
        };
        if symbols.len() != 24 || !symbols.bytes().all(|symbol| b"wb.".contains(&symbol)) {
            return Err(wrong_shape());
        }

        let hands = [white_hand, black_hand];
        let stones = [b'w', b'b'].map(|colour| {
            let own = Point::all().zip(symbols.bytes()).filter(|&(_, symbol)| symbol == colour);
            own.map(|(point, _)| point.bit()).sum::<u32>()
        });
        let totals = [0, 1].map(|side| stones[side].count_ones() + u32::from(hands[side]));
        if totals.iter().any(|&total| total > STONES.into()) {
            return Err(bad("a side has at most nine stones, on the board and in hand together")
                .impossible("many-stones"));
        }
        if totals.iter().all(|&total| total < 3) {
            return Err(bad("both sides have under three stones, and only one can lose")
                .impossible("few-stones"));
        }
        Ok(Self::of_sides(stones, hands, turn))
    }
}

impl Board {
    /// The board with these stones, whether or not play could lead to it.
    pub(crate) fn unchecked(grid: &Array2<Option<Seat>>, hands: [u8; 2], turn: Seat) -> Self {
        let stones = Seat::BOTH.map(|seat| {
            Point::all()
                .filter(|point| grid[point.coordinates()] == Some(seat))
                .map(Point::bit)
                .sum()
        });
        Self::of_sides(stones, hands, turn)
    }

    fn of_sides(stones: [u32; 2], hands: [u8; 2], turn: Seat) -> Self {
        let (mover, waiter) = (turn.index(), turn.other().index());
        Self {
            mover: stones[mover],
            waiter: stones[waiter],
            mover_hand: hands[mover],
            waiter_hand: hands[waiter],
            turn,
        }
    }
}

serde_as_notation!(Point, Action, Board);
debug_as_notation!(Point, Action, Board);
