//! Nine Men's Morris by ear.

use std::any::Any;
use std::ops::Range;

use boardgames_core::games::morris::{Action, Morris, Point, View};
use boardgames_core::{Game, Seat};

use crate::presented::Presented;
use crate::speech::pronounce::sentences;
use crate::speech::spoken::{Cell, Move, Spoken, joined, list};
use crate::texts::Labels;
use crate::tr;

const SIDE: usize = 7;

fn side(view: &View, seat: Seat, labels: Labels) -> String {
    view.side(seat, labels).unwrap_or_default()
}

fn stones(view: &View, seat: Seat) -> impl Iterator<Item = Point> {
    Point::all().filter(move |&point| view.board.stone(point) == Some(seat))
}

impl Spoken for View {
    fn size(&self) -> Cell {
        (SIDE, SIDE)
    }

    fn content(&self, (row, column): Cell, labels: Labels) -> Option<String> {
        let key = match self.board.stone(Point::at(row, column)?) {
            Some(Seat::First) => "speech-morris-white",
            Some(Seat::Second) => "speech-morris-black",
            None => "speech-empty",
        };
        Some(tr!(labels, key))
    }

    fn overview(&self, labels: Labels) -> String {
        match Seat::BOTH.map(|seat| self.board.on_board(seat)) {
            [0, 0] => tr!(labels, "speech-morris-start"),
            _ => sentences(Seat::BOTH.map(|seat| Some(self.pieces(seat, true, labels)))),
        }
    }

    fn pieces(&self, seat: Seat, _: bool, labels: Labels) -> String {
        let (side, cells) = (side(self, seat, labels), list(stones(self, seat), labels));
        tr!(labels, "speech-pieces", side = side, cells = cells)
    }

    fn state(&self, labels: Labels) -> Option<String> {
        let [white, black] = Seat::BOTH.map(|seat| self.board.in_hand(seat));
        (white + black > 0)
            .then(|| tr!(labels, "speech-morris-hands", white = white, black = black))
    }

    fn told(&self, &Move { name, seat, action }: &Move<'_>, labels: Labels) -> Option<String> {
        let Action { from, to, take, .. } = action.parse().ok()?;
        let (from, to) = (from.map(|point| point.to_string()), to.to_string());
        let moved = match from {
            Some(from) => tr!(labels, "speech-morris-slide", name = name, from = from, to = to),
            None => tr!(labels, "speech-morris-place", name = name, to = to),
        };
        let mill = take.map(|taken| {
            let left = self.board.on_board(seat.other()) + self.board.in_hand(seat.other());
            let (taken, side) = (taken.to_string(), side(self, seat.other(), labels));
            tr!(labels, "speech-morris-mill", taken = taken, side = side, left = left)
        });
        Some(sentences([Some(moved), mill]))
    }

    /// Each stone once, with its points. A removal is asked for when it is due.
    fn legal(&self, labels: Labels) -> Option<String> {
        let mut steps: Vec<_> = Morris::legal(self).iter().map(|it| (it.from, it.to)).collect();
        steps.sort_by_key(|(from, to)| (from.map(Point::coordinates), to.coordinates()));
        steps.dedup();
        let of_stone = |steps: &[(Option<Point>, Point)]| {
            let to = list(steps.iter().map(|step| step.1), labels);
            let from = steps[0].0.map(|point| point.to_string());
            from.map_or(to.clone(), |from| tr!(labels, "speech-step", from = from, to = to))
        };
        let moves =
            joined(steps.chunk_by(|one, other| one.0 == other.0).map(of_stone), "; ", labels);
        Some(tr!(labels, "speech-legal", moves = moves))
    }

    fn row_name(&self, row: usize, _: Labels) -> String {
        (SIDE - row).to_string()
    }

    fn column_name(&self, column: usize, _: Labels) -> String {
        char::from(b'a' + column as u8).into()
    }

    fn short_name(&self, (row, column): Cell, _: Labels) -> Option<String> {
        Point::at(row, column).map(|point| point.to_string())
    }

    fn around(&self, (row, column): Cell, labels: Labels) -> Option<String> {
        let point = Point::at(row, column)?;
        let held = |it: Point| Some(format!("{it} {}", self.content(it.coordinates(), labels)?));
        let cells = list(point.neighbours().filter_map(held), labels);
        let mill = self.board.in_mill(point).then(|| tr!(labels, "speech-morris-in-mill"));
        Some(sentences([mill, Some(tr!(labels, "speech-beside", cells = cells))]))
    }

    fn rows_to_read(&self) -> Range<usize> {
        0..SIDE
    }

    fn questions(&self) -> &'static [&'static str] {
        &["mills"]
    }

    fn answer(&self, _: &str, _: Option<&dyn Any>, labels: Labels) -> String {
        sentences(Seat::BOTH.map(|seat| {
            let cells = list(stones(self, seat).filter(|&it| self.board.in_mill(it)), labels);
            Some(tr!(labels, "speech-morris-mills", side = side(self, seat, labels), cells = cells))
        }))
    }
}
