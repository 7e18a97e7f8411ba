//! Chance and hidden things, as a search needs them.

use std::fmt::Debug;
use std::hash::Hash;

use crate::{Game, Seat, SetupError};

/// A game that can be drawn at random from what one seat knows: a determinization.
///
/// ```
/// use boardgames_core::games::battleships::{Battleships, Rules, View};
/// use boardgames_core::{Game, Sample, Seat};
///
/// let view = View::from_shots(&Rules::default(), &["A1:hit".parse()?, "A2:miss".parse()?])?;
/// let mut game = Battleships::sample(&view, Seat::First, 7)?;
/// game.apply("B1".parse()?)?;
/// assert_ne!(game.view(Seat::First).shots()[2].to_string(), "B1:miss");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait Sample: Game {
    /// A full game that `seat` sees as `view`. `seed` draws what is hidden, with the odds that the
    /// view implies, and all later chance. A score that the view does not show starts at 0.
    ///
    /// `seat` matters only where the view does not say whose it is, as in Battleships.
    ///
    /// # Errors
    /// If no game has such a view.
    fn sample(view: &Self::View, seat: Seat, seed: u64) -> Result<Self, SetupError>;
}

/// A game in which chance answers each move, with outcomes that can be listed.
///
/// ```
/// use boardgames_core::games::Direction;
/// use boardgames_core::games::twenty48::{Config, Twenty48};
/// use boardgames_core::{Game, Seat, Stochastic};
///
/// let mut config = Config::default();
/// config.board = Some("2 2 0 0/0 0 0 0/0 0 0 0/0 0 0 0".parse()?);
/// let view = Twenty48::new(&config, 0)?.view(Seat::First);
/// let (slid, points) = Twenty48::afterstate(&view, Direction::Left).expect("tiles move");
/// assert_eq!((points, Twenty48::outcomes(&slid).count()), (4, 30));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait Stochastic: Game {
    /// A position after a move and before chance answers it: a chance node.
    type Afterstate: Clone + Debug + Eq + Hash + Send + Sync;

    /// Where `action` leads before chance, and the points that it wins. `None` if it is illegal.
    fn afterstate(view: &Self::View, action: Self::Action) -> Option<(Self::Afterstate, u64)>;

    /// Each view that chance can make of `afterstate`, with its probability. They add up to 1.
    fn outcomes(afterstate: &Self::Afterstate) -> impl Iterator<Item = (Self::View, f64)>;
}
