//! A position as one reader may hear it.

use boardgames_core::Seat;
use boardgames_core::runtime::{AnyGame, AnyView};

use super::games;
use super::pronounce::sentences;
use super::spoken::{Cell, Move, Spoken, list, runs};
use crate::played::PlayedGame;
use crate::presented::{Mark, Marks};
use crate::texts::Labels;
use crate::tr;

/// A long line of numbers is read in groups of so many, so that the listener keeps their place.
const GROUP: usize = 10;

/// A game at one moment, and what its reader may see of it.
pub struct Position<'a> {
    /// The game up to this moment. Only the moves that all may see are told from it.
    pub played: &'a PlayedGame,
    /// The seat whose view it is.
    pub viewer: Seat,
    /// That view, or as much of it as an onlooker may see.
    pub view: AnyView,
    /// How things are named.
    pub labels: Labels,
}

impl<'a> Position<'a> {
    /// The game as `viewer` sees it.
    pub fn of(played: &'a PlayedGame, viewer: Seat, labels: Labels) -> Self {
        Self { played, viewer, view: played.game.view(viewer), labels }
    }

    pub(super) fn spoken(&self) -> Box<dyn Spoken> {
        games::spoken(self.played.entry, &self.view)
    }

    /// The position, for someone who has not followed the moves.
    pub fn overview(&self) -> String {
        self.spoken().overview(self.labels)
    }

    /// What a player needs to hear before each move, while the game is on.
    pub fn state(&self) -> Option<String> {
        self.played.to_move().and_then(|_| self.spoken().state(self.labels))
    }

    /// The overview, and then a line for each row where the board is small enough.
    pub fn board(&self) -> String {
        let spoken = self.spoken();
        let overview = sentences([Some(spoken.overview(self.labels)), self.state()]);
        let rows = spoken.rows_to_read().map(|row| self.row(&*spoken, row));
        [overview].into_iter().chain(rows).collect::<Vec<_>>().join("\n")
    }

    /// The cells that a review or a lesson points out as mattering, if there are any.
    pub fn key_cells(&self, marks: &Marks) -> Option<String> {
        let cells = marks.cells.iter().filter(|cell| cell.1 == Mark::Key).map(|cell| cell.0);
        let cells = Some(Vec::from_iter(cells)).filter(|cells| !cells.is_empty())?;
        let names = self.spoken().cell_names(&cells, self.labels);
        Some(tr!(self.labels, "speech-key-cells", cells = names))
    }

    pub(super) fn row(&self, spoken: &dyn Spoken, row: usize) -> String {
        let cells = (0..spoken.size().1).map(|column| (row, column));
        let cells = self.line(spoken, cells, |cell| spoken.column_name(cell.1, self.labels));
        tr!(self.labels, "speech-row", row = spoken.row_name(row, self.labels), cells = cells)
    }

    pub(super) fn column(&self, spoken: &dyn Spoken, column: usize) -> String {
        let (rows, labels) = (spoken.size().0, self.labels);
        let cell = |step| (if spoken.has_gravity() { rows - 1 - step } else { step }, column);
        let cells = self.line(spoken, (0..rows).map(cell), |cell| spoken.row_name(cell.0, labels));
        tr!(labels, "speech-column", column = spoken.column_name(column, labels), cells = cells)
    }

    /// What `cells` hold, each after its short name or else its `place` along the line.
    fn line(
        &self,
        spoken: &dyn Spoken,
        cells: impl Iterator<Item = Cell>,
        place: impl Fn(Cell) -> String,
    ) -> String {
        let name = |cell| spoken.short_name(cell, self.labels).unwrap_or_else(|| place(cell));
        let named = |cell| Some((name(cell), spoken.content(cell, self.labels)?));
        let items: Vec<_> = cells.filter_map(named).collect();
        let group = |group: &[(String, String)]| {
            let cells = list(group.iter().map(|item| &item.1), self.labels);
            match items.len() > GROUP {
                true => tr!(self.labels, "speech-from-place", place = &group[0].0, cells = cells),
                false => cells,
            }
        };
        match spoken.holds_numbers() {
            true => items.chunks(GROUP).map(group).collect::<Vec<_>>().join("; "),
            false => runs(&items, self.labels).join("; "),
        }
    }

    /// Whether moves are told one by one, rather than by what they change.
    pub(super) fn tells_moves(&self) -> bool {
        !self.played.is_solo() || self.played.entry.is_secret()
    }

    /// Plays the rest of this game's moves on `earlier`, and tells those that all may see.
    pub(super) fn catch_up(&self, earlier: &mut AnyGame) -> Vec<String> {
        let (PlayedGame { entry, game, details }, labels) = (self.played, self.labels);
        let (mut told, heard) = (Vec::new(), earlier.history().len());
        for (seat, action) in game.history_from(heard) {
            let is_played = earlier.play(action).is_ok();
            let revealed = earlier.knowledge().moves_revealed();
            if is_played && revealed > 0 && self.tells_moves() {
                let (view, name) = (earlier.view(seat), &details.name(seat));
                let own = games::spoken(*entry, &view).told(&Move { name, seat, action }, labels);
                let usual = || entry.present(&view).told(name, action, revealed, labels);
                told.push(own.unwrap_or_else(usual));
            }
        }
        told
    }
}
