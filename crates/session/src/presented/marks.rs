//! Moves and cells that are pointed out on a board.

use boardgames_core::Analysis;

use super::Presented;
use crate::texts::Labels;

/// Why something is pointed out. A later one is drawn over an earlier one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mark {
    /// A cell that the reason for a mistake is about.
    Key,
    /// The move that was a mistake.
    Played,
    /// The better move.
    Better,
}

impl Mark {
    /// Its sign on a board of text.
    pub const fn sign(self) -> char {
        ['!', '?', '+'][self as usize]
    }
}

/// All that is pointed out on one board.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Marks {
    /// Moves, in notation.
    pub moves: Vec<(String, Mark)>,
    /// Cells as `(row, column)`, with those of the moves.
    pub cells: Vec<((usize, usize), Mark)>,
}

impl Marks {
    /// Nothing.
    pub const NONE: &Self = &Self { moves: Vec::new(), cells: Vec::new() };

    /// Adds a move from the position that is `seen`.
    pub fn add_move(&mut self, seen: &dyn Presented, action: &str, mark: Mark) {
        self.moves.push((action.to_owned(), mark));
        self.add_cells(&seen.cells(action), mark);
    }

    /// Adds the move that an analysis of the position that is `seen` recommends.
    pub fn add_best(&mut self, seen: &dyn Presented, analysis: &Analysis<String>) {
        self.moves.push((analysis.best.clone(), Mark::Better));
        self.add_cells(&seen.advised_cells(analysis), Mark::Better);
    }

    /// Adds cells.
    pub fn add_cells(&mut self, cells: &[(usize, usize)], mark: Mark) {
        self.cells.extend(cells.iter().map(|&cell| (cell, mark)));
        self.cells.sort_by_key(|&(_, mark)| mark);
    }

    /// Whether any cell has that mark.
    pub fn has(&self, mark: Mark) -> bool {
        self.cells.iter().any(|cell| cell.1 == mark)
    }

    /// The board as text, with the sign of each mark at its cell.
    pub fn picture(&self, seen: &dyn Presented, labels: Labels) -> String {
        let picture = seen.picture(labels);
        let mut lines: Vec<Vec<_>> = picture.split('\n').map(|l| l.chars().collect()).collect();
        for &(cell, mark) in &self.cells {
            let Some((row, column)) = seen.mark_place(cell) else { continue };
            if let Some(line) = lines.get_mut(row) {
                line.resize(line.len().max(column + 1), ' ');
                line[column] = mark.sign();
            }
        }
        lines.into_iter().map(String::from_iter).collect::<Vec<_>>().join("\n")
    }
}
