//! What a caller can lend to the agents.

use std::sync::Arc;

use crate::games::morris::tables::{Supply, Tables};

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
}
