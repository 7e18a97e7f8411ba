//! Places on the screen. They are signed, so that no size of window can make a layout overflow.

/// A rectangle of character cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Area {
    pub x: i32,
    pub y: i32,
    pub w: i32,
    pub h: i32,
}

impl Area {
    pub const fn new(x: i32, y: i32, w: i32, h: i32) -> Self {
        Self { x, y, w, h }
    }

    /// The first column past it.
    pub const fn right(self) -> i32 {
        self.x + self.w
    }

    /// The first row past it.
    pub const fn bottom(self) -> i32 {
        self.y + self.h
    }

    pub const fn middle(self) -> (i32, i32) {
        (self.x + (self.w - 1) / 2, self.y + (self.h - 1) / 2)
    }

    pub fn contains(self, x: i32, y: i32) -> bool {
        (self.x..self.right()).contains(&x) && (self.y..self.bottom()).contains(&y)
    }

    /// An area of that size in its middle.
    pub const fn centred(self, w: i32, h: i32) -> Self {
        Self::new(self.x + (self.w - w) / 2, self.y + (self.h - h) / 2, w, h)
    }

    /// Less these margins on each side; negative ones grow it.
    pub const fn inset(self, x: i32, y: i32) -> Self {
        Self::new(self.x + x, self.y + y, self.w - 2 * x, self.h - 2 * y)
    }

    pub const fn shifted(self, x: i32, y: i32) -> Self {
        Self::new(self.x + x, self.y + y, self.w, self.h)
    }

    /// One of its rows, from 0.
    pub const fn row(self, index: i32) -> Self {
        Self::new(self.x, self.y + index, self.w, 1)
    }

    /// All of it below its first `rows`.
    pub const fn below(self, rows: i32) -> Self {
        Self::new(self.x, self.y + rows, self.w, self.h - rows)
    }

    /// All of it right of its first `columns`.
    pub const fn after(self, columns: i32) -> Self {
        Self::new(self.x + columns, self.y, self.w - columns, self.h)
    }

    /// The part of it that lies in `other`.
    pub fn within(self, other: Self) -> Self {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        Self::new(x, y, self.right().min(other.right()) - x, self.bottom().min(other.bottom()) - y)
    }

    /// The area at `share` of the way from this one to `other`.
    pub fn towards(self, other: Self, share: f32) -> Self {
        let part = |from: i32, to: i32| ((to - from) as f32 * share).round() as i32;
        self.shifted(part(self.x, other.x), part(self.y, other.y))
    }
}

/// A board's cells laid out on the screen, perhaps only a window on them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tiling {
    pub area: Area,
    /// The columns and rows that one cell takes.
    pub cell: (i32, i32),
    /// The `(row, column)` of the cell at the top left.
    pub first: (usize, usize),
}

impl Tiling {
    pub const fn new(area: Area, cell: (i32, i32)) -> Self {
        Self { area, cell, first: (0, 0) }
    }

    /// Where the cell at `(row, column)` is.
    pub const fn at(self, (row, column): (usize, usize)) -> Area {
        let (down, right) = (row as i32 - self.first.0 as i32, column as i32 - self.first.1 as i32);
        let (w, h) = self.cell;
        Area::new(self.area.x + right * w, self.area.y + down * h, w, h)
    }

    /// The cell that covers a place on the screen.
    pub fn cell_at(self, x: i32, y: i32) -> (usize, usize) {
        let (down, right) = ((y - self.area.y) / self.cell.1, (x - self.area.x) / self.cell.0);
        (self.first.0 + down as usize, self.first.1 + right as usize)
    }

    /// The cells in view.
    pub fn cells(self) -> impl Iterator<Item = (usize, usize)> {
        let (rows, columns) = self.cell_at(self.area.right(), self.area.bottom());
        (self.first.0..rows).flat_map(move |row| (self.first.1..columns).map(move |c| (row, c)))
    }

    pub fn shows(self, cell: (usize, usize)) -> bool {
        self.area.contains(self.at(cell).x, self.at(cell).y)
    }
}

/// The window on a board that is larger than its room.
#[derive(Clone, Copy, Debug, Default)]
pub struct Scroll((usize, usize));

impl Scroll {
    /// Lays a board of `(rows, columns)` in the middle of `room`, moving the window no more than
    /// keeps `margin` cells in view around `focus`.
    pub fn follow(
        &mut self,
        room: Area,
        (rows, columns): (usize, usize),
        cell: (i32, i32),
        focus: (usize, usize),
        margin: usize,
    ) -> Tiling {
        let axis = |first: &mut usize, fits: i32, all: usize, focus: usize| {
            let shown = (fits.max(1) as usize).min(all);
            let margin = margin.min((shown - 1) / 2);
            let least = (focus + margin + 1).saturating_sub(shown);
            *first = (*first).clamp(least, focus.saturating_sub(margin)).min(all - shown);
            shown as i32
        };
        let h = cell.1 * axis(&mut self.0.0, room.h / cell.1, rows, focus.0);
        let w = cell.0 * axis(&mut self.0.1, room.w / cell.0, columns, focus.1);
        Tiling { area: room.centred(w, h), cell, first: self.0 }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_window_keeps_the_focus_in_view_and_the_board_under_it() {
        let (room, mut scroll) = (Area::new(3, 2, 21, 7), Scroll::default());
        for focus in [(0, 0), (49, 29), (20, 3), (21, 29), (0, 15)] {
            let tiling = scroll.follow(room, (50, 30), (2, 1), focus, 9);
            assert!(tiling.shows(focus));
            assert_eq!(tiling.cells().filter(|&(row, column)| row < 50 && column < 30).count(), 70);
        }
    }
}
