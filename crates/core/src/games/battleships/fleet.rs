//! Ships and fleets, and their names.

use std::fmt;
use std::str::FromStr;

use crate::ParseError;
use crate::notation::words;

/// The name of a ship of each length, from 1.
const CLASSES: [&str; Ship::MAX_LENGTH] =
    ["boat", "destroyer", "cruiser", "battleship", "carrier", "dreadnought"];
/// By custom the second ship of three cells has a name of its own.
const SUBMARINE: Ship = Ship { length: 3, number: 2 };

/// One ship of a fleet, named for its length: `boat` 1, `destroyer` 2, `cruiser` and `submarine` 3,
/// `battleship` 4, `carrier` 5, `dreadnought` 6. Further ships of a length are numbered: `boat2`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Ship {
    length: u8,
    number: u8,
}

impl Ship {
    /// The cells of the longest ship there can be.
    pub const MAX_LENGTH: usize = 6;

    /// The cells that it covers.
    pub const fn length(self) -> usize {
        self.length as usize
    }

    /// Its name without a number, to look up a translation by.
    pub fn class(self) -> &'static str {
        if self == SUBMARINE { "submarine" } else { CLASSES[self.length() - 1] }
    }

    /// The number that follows the class in its name, if one does.
    pub fn number(self) -> Option<usize> {
        (self.number > 1 && self != SUBMARINE).then_some(self.number.into())
    }
}

impl fmt::Display for Ship {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.number() {
            Some(number) => f.pad(&format!("{}{number}", self.class())),
            None => f.pad(self.class()),
        }
    }
}

impl FromStr for Ship {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let name = text.trim().to_ascii_lowercase();
        let class = name.trim_end_matches(|c: char| c.is_ascii_digit());
        let numbered = || {
            let length = CLASSES.iter().position(|&known| known == class)? as u8 + 1;
            let digits = &name[class.len()..];
            let number = if digits.is_empty() { 1 } else { digits.parse().ok()? };
            (1..=Fleet::MAX_SHIPS as u8).contains(&number).then_some(Self { length, number })
        };
        (name == "submarine").then_some(SUBMARINE).or_else(numbered).ok_or_else(|| {
            let fix = "use carrier, battleship, cruiser, submarine or destroyer \
                       (other fleets add dreadnought, boat, and numbers as in boat2)";
            ParseError::new(text, "a ship", fix)
        })
    }
}

/// The ships that each side hides: `classic`, `russian`, or their lengths, as in `4,3,3,2`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Fleet {
    /// Longest first, then zeros.
    lengths: [u8; Self::MAX_SHIPS],
    pub(super) keeps_apart: bool,
}

impl Fleet {
    /// The most ships in a fleet.
    pub const MAX_SHIPS: usize = 10;
    /// Carrier 5, battleship 4, cruiser 3, submarine 3, destroyer 2.
    pub const CLASSIC: Self = Self { lengths: [5, 4, 3, 3, 2, 0, 0, 0, 0, 0], keeps_apart: false };
    /// One ship of 4, two of 3, three of 2 and four of 1, which may never touch.
    pub const RUSSIAN: Self = Self { lengths: [4, 3, 3, 2, 2, 2, 1, 1, 1, 1], keeps_apart: true };

    /// A fleet, if there are 1 to [`MAX_SHIPS`](Self::MAX_SHIPS) lengths, each from 1 to
    /// [`Ship::MAX_LENGTH`].
    pub fn new(lengths: &[usize]) -> Option<Self> {
        let mut fleet = Self { lengths: [0; Self::MAX_SHIPS], keeps_apart: false };
        for (slot, &length) in fleet.lengths.get_mut(..lengths.len())?.iter_mut().zip(lengths) {
            *slot = (1..=Ship::MAX_LENGTH).contains(&length).then_some(length as u8)?;
        }
        fleet.lengths.sort_unstable_by(|a, b| b.cmp(a));
        (!lengths.is_empty()).then_some(fleet)
    }

    /// The ships, longest first.
    pub fn ships(self) -> impl Iterator<Item = Ship> + Clone {
        let none = Ship { length: 0, number: 0 };
        self.lengths.into_iter().take_while(|&length| length > 0).scan(none, |last, length| {
            let number = if last.length == length { last.number + 1 } else { 1 };
            *last = Ship { length, number };
            Some(*last)
        })
    }

    /// Whether `ship` is one of them.
    pub fn contains(self, ship: Ship) -> bool {
        self.ships().any(|own| own == ship)
    }
}

impl Default for Fleet {
    fn default() -> Self {
        Self::CLASSIC
    }
}

impl fmt::Display for Fleet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if *self == Self::RUSSIAN {
            return f.pad("russian");
        }
        let lengths: Vec<_> = self.ships().map(|ship| ship.length.to_string()).collect();
        f.pad(&lengths.join(","))
    }
}

impl FromStr for Fleet {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let fleet = match text.trim().to_ascii_lowercase().as_str() {
            "classic" | "standard" => Some(Self::CLASSIC),
            "russian" => Some(Self::RUSSIAN),
            list => {
                let lengths: Option<Vec<_>> = words(list).map(|word| word.parse().ok()).collect();
                lengths.as_deref().and_then(Self::new)
            }
        };
        fleet.ok_or_else(|| {
            let (ships, cells) = (Self::MAX_SHIPS, Ship::MAX_LENGTH);
            let fix = format!(
                "use classic, russian, or lengths as in 5,4,3,3,2, \
                 up to the limit of {ships} ships of 1 to {cells} cells"
            );
            ParseError::new(text, "a fleet", fix)
        })
    }
}

serde_as_notation!(Ship, Fleet);
debug_as_notation!(Ship, Fleet);
