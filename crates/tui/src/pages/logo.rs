//! The program's name in large letters.

use crate::paint::{Area, Canvas, Tone};

/// Each letter in five rows of five pixels, a bit a pixel.
const LETTERS: [[u8; 5]; 10] = {
    const A: [u8; 5] = [0b01110, 0b10001, 0b11111, 0b10001, 0b10001];
    [
        [0b11110, 0b10001, 0b11110, 0b10001, 0b11110],
        [0b01110, 0b10001, 0b10001, 0b10001, 0b01110],
        A,
        [0b11110, 0b10001, 0b11110, 0b10010, 0b10001],
        [0b11110, 0b10001, 0b10001, 0b10001, 0b11110],
        [0b01111, 0b10000, 0b10011, 0b10001, 0b01111],
        A,
        [0b10001, 0b11011, 0b10101, 0b10001, 0b10001],
        [0b11111, 0b10000, 0b11110, 0b10000, 0b11111],
        [0b01111, 0b10000, 0b01110, 0b00001, 0b11110],
    ]
};

/// Draws it in the middle of `area`, which has three rows or more.
pub fn draw(canvas: &mut Canvas<'_>, area: Area) {
    use Tone::*;
    if canvas.theme.glyphs == crate::terminal::Glyphs::Ascii {
        return canvas.centre(area, "B O A R D G A M E S", canvas.bold(Accent));
    }
    let word = area.centred(6 * LETTERS.len() as i32 - 1, 3);
    let tones = [Red, Orange, Yellow, Green, Cyan, Blue, Purple].into_iter().cycle();
    for ((index, rows), tone) in (0..).zip(LETTERS).zip(tones) {
        let letter = Area { w: 5, ..word.after(6 * index) };
        canvas.pixels(letter, canvas.theme.blocks(tone), |x, y| {
            rows.get(y as usize).is_some_and(|row| row >> (4 - x) & 1 == 1)
        });
    }
}
