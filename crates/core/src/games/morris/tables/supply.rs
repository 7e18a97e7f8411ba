//! How a player comes by its tables.

use std::sync::Arc;

use super::super::View;
use super::Tables;
use crate::Budget;

/// Where an [`Engine`](super::super::Engine) gets its tables. It asks before each move, so that
/// tables can arrive during a game.
pub trait Supply: Send + Sync {
    /// The tables to use in `view`. To wait for them, call [`Budget::check`] meanwhile.
    fn tables(&self, view: &View, budget: &mut Budget<'_>) -> Option<Arc<Tables>>;
}

impl Supply for Arc<Tables> {
    fn tables(&self, _: &View, _: &mut Budget<'_>) -> Option<Arc<Tables>> {
        Some(self.clone())
    }
}

impl Supply for Box<dyn Supply> {
    fn tables(&self, view: &View, budget: &mut Budget<'_>) -> Option<Arc<Tables>> {
        (**self).tables(view, budget)
    }
}
