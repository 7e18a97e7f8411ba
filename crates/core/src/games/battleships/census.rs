//! The fleets that fit the shots so far, cell by cell.

use ndarray::Array2;

use super::counting::{FleetCount, Prior};
use super::sea::{highest, members};
use super::{Cell, View};
use crate::Budget;

/// How many whole fleets fit the shots, and how many of those cover each cell. Ships have names,
/// so a fleet with two ships of one length exchanged is another fleet.
///
/// ```
/// use boardgames_core::Budget;
/// use boardgames_core::games::battleships::{Rules, View};
///
/// let view = View::from_shots(&Rules::default(), &["E5:hit".parse()?])?;
/// let census = view.census(&mut Budget::default()).expect("a fleet fits");
/// assert!(census.is_exact());
/// assert_eq!(census.counts()[[4, 4]], census.layouts());
/// assert!(census.chances()[[4, 5]] > 0.4);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Census {
    layouts: u128,
    counts: Array2<u128>,
    samples: Option<u32>,
    likeliest: Option<Cell>,
}

impl Census {
    fn new(view: &View, budget: &mut Budget<'_>) -> Option<Self> {
        let evidence = view.evidence();
        let (sea, fleet_count) =
            (evidence.sea, FleetCount::new(&evidence, Prior::UNIFORM, budget)?);
        let (cover, layouts) =
            (fleet_count.cover(&sea), (fleet_count.total.round() as u128).max(1));
        let counts = sea.grid(|cell| match evidence.hits >> cell & 1 {
            0 => (cover[cell].round() as u128).min(layouts),
            _ => layouts,
        });
        let likeliest = members(highest(evidence.untried, |cell| cover[cell])).next();
        let likeliest = likeliest.filter(|&cell| cover[cell] > 0.0).map(|cell| sea.cell(cell));
        Some(Self { layouts, counts, samples: fleet_count.samples, likeliest })
    }

    /// The number of fleets that fit.
    pub const fn layouts(&self) -> u128 {
        self.layouts
    }

    /// For each cell, how many of those fleets cover it. All of them cover a hit.
    pub const fn counts(&self) -> &Array2<u128> {
        &self.counts
    }

    /// For each cell, the probability of a ship if all fleets are equally likely.
    pub fn chances(&self) -> Array2<f64> {
        self.counts.mapv(|count| count as f64 / self.layouts as f64)
    }

    /// The first of the untried cells that most fleets cover, unless all ships have sunk.
    pub const fn likeliest(&self) -> Option<Cell> {
        self.likeliest
    }

    /// Whether the fleets were counted, rather than estimated from [`samples`](Self::samples).
    pub const fn is_exact(&self) -> bool {
        self.samples.is_none()
    }

    /// How many fleets were drawn at random, where counting them all would have taken too long.
    pub const fn samples(&self) -> Option<u32> {
        self.samples
    }
}

impl View {
    /// Counts the whole fleets that fit the results, or samples them where that is too slow for
    /// the variant or for `budget`. With the default budget the classic game is always exact.
    ///
    /// `None` if no fleet was found before the budget ran out.
    pub fn census(&self, budget: &mut Budget<'_>) -> Option<Census> {
        Census::new(self, budget)
    }
}
