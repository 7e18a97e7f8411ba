//! Shapes that grow with the window.

use boardgames_core::games::Direction;
use ratatui_core::style::Style;

use super::{Area, Canvas, Tiling, Tone};

/// The sides of a cell that a line leaves by.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Arms(u8);

impl Arms {
    pub const fn has(self, way: Direction) -> bool {
        self.0 & 1 << way as u8 != 0
    }
}

impl FromIterator<Direction> for Arms {
    fn from_iter<I: IntoIterator<Item = Direction>>(ways: I) -> Self {
        Self(ways.into_iter().fold(0, |arms, way| arms | 1 << way as u8))
    }
}

/// How a line is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Weight {
    Thin,
    Round,
    Double,
}

impl Weight {
    fn junction(self, arms: Arms) -> char {
        // Indexed by the bits of `Arms`: left, right, up, down.
        let glyphs = match self {
            Self::Thin => " ───│┘└┴│┐┌┬│┤├┼",
            Self::Round => " ───│╯╰┴│╮╭┬│┤├┼",
            Self::Double => " ═══║╝╚╩║╗╔╦║╣╠╬",
        };
        glyphs.chars().nth(arms.0.into()).unwrap_or(' ')
    }

    fn straight(self, way: Direction) -> char {
        self.junction(Arms::from_iter([way]))
    }
}

impl Canvas<'_> {
    /// Draws in square pixels, two to a character: those at which `lit(x, y)` holds.
    pub fn pixels(&mut self, area: Area, style: Style, lit: impl Fn(i32, i32) -> bool) {
        for (row, x) in (0..area.h).flat_map(|row| (0..area.w).map(move |x| (row, x))) {
            let glyph = match (lit(x, 2 * row), lit(x, 2 * row + 1)) {
                (true, true) => "█",
                (true, false) => "▀",
                (false, true) => "▄",
                (false, false) => continue,
            };
            self.put(area.x + x, area.y + row, glyph, style);
        }
    }

    /// Draws a shape whose coordinates run from -1 to 1 across `area`.
    pub fn shape(&mut self, area: Area, style: Style, inside: impl Fn(f32, f32) -> bool) {
        let scaled = |pixel: i32, pixels: i32| (2 * pixel + 1) as f32 / pixels as f32 - 1.0;
        self.pixels(area, style, |x, y| inside(scaled(x, area.w), scaled(y, 2 * area.h)));
    }

    /// A round piece with its letter. Without colours, a `hollow` one is a ring.
    pub fn disc(&mut self, area: Area, tone: Tone, letter: &str, hollow: bool) {
        let hollow = hollow && !self.theme.has_colour();
        // The lowest row of pixels stays clear, so that discs in a stack do not touch.
        let (radius, middle) = (area.h as f32 - 0.5, ((area.w - 1) / 2, area.h - 1));
        let radii = if hollow { radius - 1.0 } else { 0.0 }..radius;
        let distance = |x: i32, y: i32| ((x - middle.0) as f32).hypot((y - middle.1) as f32);
        self.pixels(area, self.theme.blocks(tone), |x, y| radii.contains(&distance(x, y)));
        self.centre(area, letter, if hollow { Style::new() } else { self.theme.fill(tone) }.bold());
    }

    /// Lines from the middle of `area` to some of its sides.
    pub fn lines(&mut self, area: Area, arms: Arms, weight: Weight, style: Style) {
        let (x, y) = area.middle();
        for way in Direction::ALL.into_iter().filter(|&way| arms.has(way)) {
            let arm = match way {
                Direction::Left => Area::new(area.x, y, x - area.x, 1),
                Direction::Right => Area::new(x, y, area.right() - x, 1),
                Direction::Up => Area::new(x, area.y, 1, y - area.y),
                Direction::Down => Area::new(x, y, 1, area.bottom() - y),
            };
            self.repeat(arm, weight.straight(way), style);
        }
        self.repeat(Area::new(x, y, 1, 1), weight.junction(arms), style);
    }

    /// A border on the outermost cells of `area`.
    pub fn frame(&mut self, area: Area, style: Style) {
        self.sides(area, ['─', '│'], style);
        self.corners(area, "╭╮╰╯", style);
    }

    /// The sides of a border, with a character for those across and one for those down.
    pub fn sides(&mut self, area: Area, [across, down]: [char; 2], style: Style) {
        for (x, y) in [(area.x, area.y), (area.right() - 1, area.bottom() - 1)] {
            self.repeat(Area::new(area.x, y, area.w, 1), across, style);
            self.repeat(Area::new(x, area.y + 1, 1, area.h - 2), down, style);
        }
    }

    /// The border of a window on a board of `(rows, columns)`, broken where the board goes on.
    pub fn walls(&mut self, tiling: Tiling, (rows, columns): (usize, usize), wraps: bool) {
        let (edge, style) = (tiling.area.inset(-1, -1), self.ink(Tone::Dim));
        self.sides(edge, ['╌', '╎'], style);
        let last = (rows - 1, columns - 1);
        let sides = [
            ((0, tiling.first.1), edge.row(0), '━'),
            ((last.0, tiling.first.1), edge.row(edge.h - 1), '━'),
            ((tiling.first.0, 0), Area { w: 1, ..edge }, '┃'),
            ((tiling.first.0, last.1), edge.after(edge.w - 1), '┃'),
        ];
        for (_, side, glyph) in sides.into_iter().filter(|side| !wraps && tiling.shows(side.0)) {
            self.repeat(side, glyph, style);
        }
        self.corners(edge, if wraps { "╭╮╰╯" } else { "┏┓┗┛" }, style);
    }

    /// Four characters in the corners of `area`, in reading order.
    pub fn corners(&mut self, area: Area, glyphs: &str, style: Style) {
        let (right, bottom) = (area.right() - 1, area.bottom() - 1);
        let places = [(area.x, area.y), (right, area.y), (area.x, bottom), (right, bottom)];
        for ((x, y), glyph) in places.into_iter().zip(glyphs.chars()) {
            self.repeat(Area::new(x, y, 1, 1), glyph, style);
        }
    }

    /// Two characters at the ends of the middle row of `area`.
    pub fn flank(&mut self, area: Area, [left, right]: [&str; 2], style: Style) {
        self.put(area.x, area.middle().1, left, style);
        self.put(area.right() - 1, area.middle().1, right, style);
    }

    /// Marks `area` as the one that Enter acts on.
    pub fn cursor(&mut self, area: Area) {
        let style = self.bold(Tone::Accent);
        if area.h > 1 {
            self.corners(area, "┏┓┗┛", style)
        } else {
            self.flank(area, ["[", "]"], style)
        }
    }
}
