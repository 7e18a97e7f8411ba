//! Numbers as large as their room allows.

use ratatui_core::style::Style;

use super::{Area, Canvas};
use crate::terminal::Glyphs;

/// The digits in 3 by 5 pixels, an octal digit a row.
const PIXELS: [u16; 10] =
    [0o75557, 0o26227, 0o71747, 0o71717, 0o55711, 0o74717, 0o74757, 0o71111, 0o75757, 0o75717];

/// The digits in lines, two columns each.
#[rustfmt::skip]
const STROKES: [&str; 3] = [
    "┏┓ ┓━┓━┓╻╻┏━┏━━┓┏┓┏┓",
    "┃┃ ┃┏┛━┫┗┫┗┓┣┓ ┃┣┫┗┫",
    "┗┛ ╹┗━━┛ ╹━┛┗┛ ╹┗┛━┛",
];

impl Canvas<'_> {
    /// A number in the middle of `area`: in pixels, in lines or in ordinary digits.
    pub fn numeral(&mut self, area: Area, number: u32, style: Style) {
        let text = number.to_string();
        let digits: Vec<_> = text.bytes().map(|digit| usize::from(digit - b'0')).collect();
        let count = digits.len() as i32;
        let scale = ((area.w - 2) / (4 * count - 1)).min((2 * area.h - 2) / 5);
        let columns = ((area.w - 1) / count).min(3);
        if self.theme.glyphs == Glyphs::Ascii || area.h < 3 || columns < 2 {
            self.centre(area, &text, style);
        } else if area.h > 3 && scale > 0 {
            self.in_pixels(area, &digits, scale, style);
        } else {
            self.in_strokes(area.centred(columns * count, 3), &digits, columns > 2, style);
        }
    }

    fn in_pixels(&mut self, area: Area, digits: &[usize], scale: i32, style: Style) {
        let left = (area.w - scale * (4 * digits.len() as i32 - 1)) / 2;
        let top = (2 * area.h - 5 * scale) / 2;
        self.pixels(area, style, |x, y| {
            let (x, y) = ((x - left).div_euclid(scale), (y - top).div_euclid(scale));
            let digit = digits.get(x.div_euclid(4) as usize).filter(|_| (0..5).contains(&y));
            digit.is_some_and(|&digit| x % 4 < 3 && PIXELS[digit] >> (14 - 3 * y - x % 4) & 1 == 1)
        });
    }

    fn in_strokes(&mut self, area: Area, digits: &[usize], is_wide: bool, style: Style) {
        for (y, strokes) in (area.y..).zip(STROKES) {
            let strokes: Vec<_> = strokes.chars().collect();
            let mut row = String::new();
            for &digit in digits {
                let (left, right) = (strokes[2 * digit], strokes[2 * digit + 1]);
                let middle = if "┏┣┗━".contains(left) { '━' } else { ' ' };
                match (is_wide, digit) {
                    (false, _) => row.extend([left, right]),
                    (true, 1) => row.extend([left, right, ' ']),
                    (true, _) => row.extend([left, middle, right]),
                }
            }
            // The console has arrows in place of half lines.
            if self.theme.glyphs == Glyphs::Plain {
                row = row.replace(['╻', '╹'], "┃");
            }
            self.put(area.x, y, &row, style);
        }
    }
}
