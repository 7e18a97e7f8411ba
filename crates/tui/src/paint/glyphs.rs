//! Stand-ins for the characters that a terminal lacks. Screens draw with all of them.

use ratatui_core::buffer::Buffer;

use crate::terminal::Glyphs;

/// Characters of equal width, each list with what the console's font and ASCII have for it.
const STAND_INS: &[(&str, &str, char)] = &[
    ("─━", "─═", '-'),
    ("═", "═", '='),
    ("╌╎", "··", '.'),
    ("│┃", "│║", '|'),
    ("║", "║", 'H'),
    ("┌┐└┘├┤┬┴┼╭╮╰╯", "┌┐└┘├┤┬┴┼┌┐└┘", '+'),
    ("┏┓┗┛┣┫┳┻╋╔╗╚╝╠╣╦╩╬", "╔╗╚╝╠╣╦╩╬╔╗╚╝╠╣╦╩╬", '+'),
    ("█■▇▆", "█■██", '#'),
    ("▀", "▀", '"'),
    ("▌▐", "▌▐", '#'),
    ("▄▅▃", "▄▄▄", 'm'),
    ("▁▂", "__", '_'),
    ("░▒", "░▒", ':'),
    ("·…", "·.", '.'),
    ("●◆", "■■", '@'),
    ("○□", "oo", 'o'),
    ("★", "*", '*'),
    ("×", "x", 'x'),
    ("←◄«╴╸", "<<«<<", '<'),
    ("→►»╶╺", ">>»>>", '>'),
    ("↑▲╵╹", "^^^^", '^'),
    ("↓▼╷╻", "vvvv", 'v'),
    ("↖↘", "\\\\", '\\'),
    ("↗↙", "//", '/'),
    ("–—", "--", '-'),
];

/// Replaces in a finished frame all that `glyphs` lacks.
pub fn simplify(buffer: &mut Buffer, glyphs: Glyphs) {
    if glyphs == Glyphs::All {
        return;
    }
    for cell in buffer.content.iter_mut().filter(|cell| !cell.symbol().is_ascii()) {
        let stand_in = STAND_INS.iter().find_map(|&(rich, plain, ascii)| {
            let index = rich.chars().position(|glyph| cell.symbol().starts_with(glyph))?;
            if glyphs == Glyphs::Ascii { Some(ascii) } else { plain.chars().nth(index) }
        });
        if let Some(stand_in) = stand_in {
            cell.set_char(stand_in);
        }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_glyph_has_a_plain_stand_in() {
        for (rich, plain, _) in super::STAND_INS {
            assert_eq!(rich.chars().count(), plain.chars().count(), "{rich}");
        }
    }
}
