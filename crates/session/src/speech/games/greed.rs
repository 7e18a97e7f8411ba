//! Greed by ear.

use std::any::Any;

use boardgames_core::Seat;
use boardgames_core::games::greed::{Compass, Greed, Hazard, View};
use boardgames_core::runtime::AnyView;

use crate::speech::pronounce::sentences;
use crate::speech::spoken::{Cell, Spoken, extent, list};
use crate::texts::Labels;
use crate::tr;

fn name(way: Compass, labels: Labels) -> String {
    tr!(labels, &format!("spoken-compass-{way}"))
}

impl Spoken for View {
    fn size(&self) -> Cell {
        self.board.grid().dim()
    }

    fn content(&self, cell: Cell, labels: Labels) -> Option<String> {
        Some(match self.board.grid()[cell] {
            _ if cell == self.board.player() => tr!(labels, "speech-greed-you"),
            0 => tr!(labels, "speech-greed-eaten"),
            digit => digit.to_string(),
        })
    }

    fn overview(&self, labels: Labels) -> String {
        sentences([extent(self.size(), labels), self.pieces(Seat::First, true, labels)].map(Some))
    }

    fn pieces(&self, _: Seat, _: bool, labels: Labels) -> String {
        tr!(labels, "speech-greed-place", cell = self.cell_name(self.board.player(), labels))
    }

    fn state(&self, labels: Labels) -> Option<String> {
        let length = |way| format!("{} {}", name(way, labels), self.board.path(way).cells().len());
        Some(tr!(labels, "greed-safe", ways = list(self.safe().into_iter().map(length), labels)))
    }

    fn change(&self, before: &AnyView, labels: Labels) -> Option<String> {
        let eaten = before.downcast::<Greed>()?.board.remaining() - self.board.remaining();
        let cell = self.cell_name(self.board.player(), labels);
        (eaten > 0).then(|| tr!(labels, "speech-greed-ate", eaten = eaten, cell = cell))
    }

    fn legal(&self, labels: Labels) -> Option<String> {
        self.state(labels).map(|safe| safe + ".")
    }

    fn holds_numbers(&self) -> bool {
        true
    }

    fn questions(&self) -> &'static [&'static str] {
        &["around"]
    }

    /// Where each move ends, and how many would be safe from there.
    fn answer(&self, _: &str, _: Option<&dyn Any>, labels: Labels) -> String {
        let ahead = |&compass: &Compass| {
            let (mut board, way) = (self.board.clone(), name(compass, labels));
            Some(match board.eat(compass) {
                Ok(length) => {
                    let (cell, exits) =
                        (self.cell_name(board.player(), labels), board.safe_moves().count());
                    tr!(
                        labels,
                        "speech-greed-way",
                        way = way,
                        length = length,
                        cell = cell,
                        exits = exits
                    )
                }
                Err(Hazard::Edge) => tr!(labels, "speech-greed-edge", way = way),
                Err(Hazard::Trail) => tr!(labels, "speech-greed-trail", way = way),
            })
        };
        sentences(Compass::ALL.iter().map(ahead))
    }
}
