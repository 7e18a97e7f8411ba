//! Snake in words.

use boardgames_core::games::snake::{Action, Snake, Square};
use boardgames_core::{Game, Seat};

use super::{Choice, Labels, Presented, direction_name, grid_lines};
use crate::texts::{Sources, sources};
use crate::tr;

impl Presented for Snake {
    const TEXTS: Sources = sources!("snake");
    const CHOICES: &'static [Choice] = &[
        Choice { option: "speed", values: &["", "5", "6", "7", "8", "9", "1", "2", "3"] },
        Choice { option: "size", values: &["", "10x10", "18x14"] },
        Choice::flag("wrap"),
    ];

    fn picture(&self, _seat: Seat, _: Labels) -> String {
        let (board, grid) = (self.board(), self.board().grid());
        let head = [" <", " >", " ^", " v"][board.heading() as usize];
        let rows = grid_lines(grid.dim(), |row, column| match grid[[row, column]] {
            Square::Empty => " .",
            Square::Food => " *",
            Square::Head => head,
            _ => " o",
        });
        let (side, along) = if board.wraps() { (":", " -") } else { ("|", "--") };
        let edge = format!("+{}-+", along.repeat(grid.ncols()));
        let rows: String = rows.iter().map(|row| format!("{side}{row} {side}\n")).collect();
        format!("{edge}\n{rows}{edge}")
    }

    fn figures(&self) -> Vec<(String, String)> {
        vec![
            (tr!("figure-length"), self.board().body().len().to_string()),
            (tr!("option-speed"), self.speed().to_string()),
        ]
    }

    fn trophies(&self) -> u64 {
        self.board().body().len() as u64
    }

    fn ending(&self) -> Option<String> {
        Some(match self.view(Seat::First).crash {
            Some(crash) => tr!(&format!("ending-snake-{crash}")),
            None => tr!("ending-snake-full"),
        })
    }

    fn spoken(action: Action, _: Labels) -> String {
        if let Action::Turn(way) = action { direction_name(way) } else { tr!("snake-straight-on") }
    }

    /// Once a turn is waiting, the next step has been chosen.
    fn is_decision(&self, _: Action) -> bool {
        self.view(Seat::First).turns.is_empty()
    }

    /// A longer way to the food costs less than this, and a trap costs more.
    fn mistake_margin(&self) -> i32 {
        self.board().size().area() as i32
    }
}
