//! What is known of Battleships beyond its rules.

use std::time::Duration;

use super::{Action, Battleships, Cell, Report, Ship, Shot, View};
use crate::knowledge::{Case, Knowledge, Lesson, Merit, Motif};
use crate::puzzles::Maker;
use crate::runtime::AnyView;
use crate::{Game, Seat, Value};

impl Knowledge for Battleships {
    fn maker() -> Option<Maker> {
        Some(super::puzzles::MAKER)
    }

    fn is_decision(&self, word: &str) -> Option<bool> {
        Some(matches!(word.parse(), Ok(Action::Shoot(_))))
    }

    /// Twice the share of a fleet by which the first seat has hit more.
    fn lead(&self) -> Option<f32> {
        let view = self.view(Seat::First);
        let cells: usize = view.rules().fleet().ships().map(Ship::length).sum();
        let ahead = hits(view.shots()) as f32 - hits(view.incoming()) as f32;
        Some((2.0 * ahead / cells as f32).clamp(-1.0, 1.0))
    }

    fn captures(&self) -> u64 {
        let view = self.view(Seat::First);
        (hits(view.shots()) + hits(view.incoming())) as u64
    }

    fn moves_revealed(&self) -> usize {
        if self.pending.is_empty() { self.last_volley } else { 0 }
    }

    fn public_view(&self, seat: Seat) -> Option<AnyView> {
        Some(AnyView::new::<Self>(View {
            ships: Vec::new(),
            pending: Vec::new(),
            ..self.view(seat)
        }))
    }

    fn merit(&self, _: Duration) -> Option<Merit> {
        Some(Merit::Shots(self.view(Seat::First).shots().len() as u64))
    }

    fn explain(&self, case: &Case<'_>) -> Option<Lesson> {
        let [Action::Shoot(played), Action::Shoot(best)] = case.moves::<Self>()? else {
            return None;
        };
        let heat = self.view(self.status().to_move()?).heatmap();
        let has_room = heat[played.coordinates()] > 0 || case.played != Value::Chance(0.0);
        let motif = if has_room { Motif::PoorChance } else { Motif::NoRoom };
        let shots = [played, best];
        Some(Lesson::new(motif, shots.map(Cell::coordinates)).naming(shots.map(Action::Shoot)))
    }
}

fn hits(shots: &[Shot]) -> usize {
    shots.iter().filter(|shot| shot.report != Report::Miss).count()
}
