//! The variants, as chosen and as checked.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::sea::Sea;
use super::{Cell, Fleet, packing};
use crate::{ParseError, SetupError, Size};

const USUAL_SIZE: Size = Size::new(10, 10).unwrap();

config! {
    /// How a game is played. The default is the classic fleet on 10x10, with no variant.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    pub struct Config {
        /// Ships keep apart, at their corners too.
        pub no_touch as "no-touch": bool,
        /// A turn has a shot for each ship that the shooter has afloat. Results are told after the
        /// last.
        pub salvo: bool,
        /// A turn with a hit in it earns another.
        pub extra_turn as "extra-turn": bool,
        /// The grid, within [`Rules::MAX_SIDE`] and [`Rules::MAX_CELLS`].
        pub size: Size,
        /// The ships.
        pub fleet: Fleet,
        /// One seat plays alone, and shoots at a fleet that the game's seed places in this way.
        pub practice: Option<Placing>,
    }
}

impl Default for Config {
    fn default() -> Self {
        let (size, fleet) = (USUAL_SIZE, Fleet::CLASSIC);
        Self { no_touch: false, salvo: false, extra_turn: false, size, fleet, practice: None }
    }
}

/// A way to place a fleet at random.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Placing {
    /// Every fleet is as likely as any other.
    Uniform,
    /// Every ship lies along an edge, as far as there is room.
    Edges,
}

impl std::fmt::Display for Placing {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(match self {
            Self::Uniform => "uniform",
            Self::Edges => "edges",
        })
    }
}

impl FromStr for Placing {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        match text.trim().to_ascii_lowercase().as_str() {
            "uniform" | "random" => Ok(Self::Uniform),
            "edges" => Ok(Self::Edges),
            _ => Err(ParseError::new(text, "a way to place ships", "use uniform or edges")),
        }
    }
}

serde_as_notation!(Placing);

/// The rules of a [`Config`] whose fleet fits its grid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "ExplicitRules", try_from = "ExplicitRules")]
pub struct Rules(Config);

impl Rules {
    /// The longest side of a grid.
    pub const MAX_SIDE: usize = 16;
    /// The most cells in a grid.
    pub const MAX_CELLS: usize = 128;

    /// Checks a config.
    ///
    /// # Errors
    /// If the grid is past a limit, or the fleet cannot fit it.
    pub fn new(config: &Config) -> Result<Self, SetupError> {
        let Config { size, fleet, .. } = *config;
        let (side, cells) = (Self::MAX_SIDE, Self::MAX_CELLS);
        if size.width().max(size.height()) > side || size.area() > cells {
            return Err(SetupError::new(format!(
                "{size} is past the limit of a Battleships grid: \
                 use at most {side} a side and {cells} cells, such as 11x11 or 12x10"
            )));
        }
        let no_touch = config.no_touch || fleet.keeps_apart;
        let rules = Self(Config { no_touch, practice: None, ..*config });
        let sea = rules.sea();
        if !packing::fits(&sea, sea.all, fleet.ships()) {
            let how = if no_touch { " without touching" } else { "" };
            return Err(SetupError::new(format!(
                "the fleet {fleet} cannot fit {size}{how}: use a larger size or fewer ships"
            )));
        }
        Ok(rules)
    }

    /// The columns and rows of each side's grid.
    pub const fn size(&self) -> Size {
        self.0.size
    }

    /// The ships of each side.
    pub const fn fleet(&self) -> Fleet {
        self.0.fleet
    }

    /// Whether ships keep apart, by [`Config::no_touch`] or as [`Fleet::RUSSIAN`] does.
    pub const fn no_touch(&self) -> bool {
        self.0.no_touch
    }

    /// See [`Config::salvo`].
    pub const fn salvo(&self) -> bool {
        self.0.salvo
    }

    /// See [`Config::extra_turn`].
    pub const fn extra_turn(&self) -> bool {
        self.0.extra_turn
    }

    /// Whether `cell` is on the grid.
    pub const fn contains(&self, cell: Cell) -> bool {
        cell.row() < self.size().height() && cell.column() < self.size().width()
    }

    /// The cells of the grid, row by row.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let width = self.size().width();
        (0..self.size().area()).map(move |index| Cell::on_grid(index / width, index % width))
    }

    /// The same rules with no touching, under which the fleet may not fit.
    pub(super) const fn kept_apart(&self) -> Self {
        Self(Config { no_touch: true, ..self.0 })
    }

    pub(super) fn sea(&self) -> Sea {
        Sea::new(self.size(), self.no_touch())
    }
}

/// The rules with nothing left out, so that an outside engine need know no default.
#[derive(Serialize, Deserialize)]
struct ExplicitRules {
    size: Size,
    fleet: Fleet,
    no_touch: bool,
    salvo: bool,
    extra_turn: bool,
}

impl From<Rules> for ExplicitRules {
    fn from(Rules(Config { size, fleet, no_touch, salvo, extra_turn, .. }): Rules) -> Self {
        Self { size, fleet, no_touch, salvo, extra_turn }
    }
}

impl TryFrom<ExplicitRules> for Rules {
    type Error = SetupError;

    fn try_from(explicit: ExplicitRules) -> Result<Self, SetupError> {
        let ExplicitRules { size, fleet, no_touch, salvo, extra_turn } = explicit;
        Self::new(&Config { size, fleet, no_touch, salvo, extra_turn, practice: None })
    }
}
