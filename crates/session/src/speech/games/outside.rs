//! A game from outside this project by ear: its own description, or failing that its picture.

use boardgames_core::Seat;
use boardgames_core::runtime::AnyView;

use crate::presented::Presented;
use crate::speech::pronounce::sentences;
use crate::speech::spoken::{Cell, Spoken};
use crate::texts::Labels;

pub(super) struct Outside(pub Box<dyn Presented>);

impl Spoken for Outside {
    fn size(&self) -> Cell {
        (0, 0)
    }

    fn content(&self, _: Cell, _: Labels) -> Option<String> {
        None
    }

    fn overview(&self, labels: Labels) -> String {
        sentences([self.0.description().or_else(|| Some(self.0.picture(labels)))])
    }

    fn pieces(&self, _: Seat, _: bool, labels: Labels) -> String {
        self.overview(labels)
    }

    /// Nothing is known of what its moves change, so the position follows each.
    fn change(&self, _: &AnyView, labels: Labels) -> Option<String> {
        Some(self.overview(labels))
    }
}
