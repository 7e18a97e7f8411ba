//! What a caller can lend to the agents.

use std::sync::Arc;

use crate::games::connect4::Solver;
use crate::games::morris::tables::{Supply, Tables};
use crate::games::twenty48::formation;

/// What a machine has for the agents beyond what this crate holds.
pub trait Resources {
    /// The solved positions of Morris.
    fn morris_tables(&self) -> Option<Box<dyn Supply>> {
        None
    }

    /// The tables to draw Morris endgames from. It may wait for them.
    #[doc(hidden)]
    fn morris_endgames(&self) -> Option<Arc<Tables>> {
        None
    }

    /// The solved formations of 2048.
    #[doc(hidden)]
    fn twenty48_tables(&self) -> Option<Arc<dyn formation::Tables>> {
        None
    }

    /// A Connect Four solver whose table is shared, where many games are played at once.
    #[doc(hidden)]
    fn connect4_solver(&self) -> Option<Solver> {
        None
    }
}
