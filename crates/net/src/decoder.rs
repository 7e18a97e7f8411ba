//! A terminal's bytes as key and mouse events.

use std::collections::VecDeque;

use crossterm::event::Event;

const ESCAPE: u8 = 0x1b;
const PASTE_START: &[u8] = b"\x1b[200~";
/// Longer sequences are dropped, so that one that never ends cannot take all input for ever.
const LONGEST: usize = 64;
const LONGEST_PASTE: usize = 64 << 10;

/// Holds a sequence of which only the start has come.
#[derive(Default)]
pub(crate) struct Decoder {
    sequence: Vec<u8>,
}

impl Decoder {
    /// Takes bytes from `input` up to the end of the next event.
    pub fn next(&mut self, input: &mut VecDeque<u8>) -> Option<Event> {
        while let Some(byte) = input.pop_front() {
            let is_paste = self.sequence.starts_with(PASTE_START);
            if byte == ESCAPE && !is_paste {
                self.sequence.clear();
            }
            self.sequence.push(byte);
            // A terminal sends a sequence in one piece, so an escape with nothing after it is the key.
            if self.sequence == [ESCAPE] && input.front().is_some_and(|&next| next != ESCAPE) {
                continue;
            }
            let longest = if is_paste { LONGEST_PASTE } else { LONGEST };
            match terminput::Event::parse_from(&self.sequence) {
                Ok(None) if self.sequence.len() < longest => {}
                parsed => {
                    self.sequence.clear();
                    match parsed.ok().flatten().map(terminput_crossterm::to_crossterm) {
                        // The size comes from SSH, where it is limited.
                        Some(Ok(Event::Resize(..))) => {}
                        Some(Ok(event)) => return Some(event),
                        _ => {}
                    }
                }
            }
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use crossterm::event::{KeyCode, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind};
    use proptest::prelude::*;
    use proptest::test_runner::{Config, RngSeed};

    use super::*;

    fn events(pieces: &[&[u8]]) -> Vec<Event> {
        let (mut decoder, mut events) = (Decoder::default(), Vec::new());
        for piece in pieces {
            let mut input = VecDeque::from(piece.to_vec());
            events.extend(std::iter::from_fn(|| decoder.next(&mut input)));
        }
        events
    }

    fn key(code: KeyCode) -> Event {
        Event::Key(code.into())
    }

    #[test]
    fn keys_are_read_however_the_packets_fall() {
        let read = events(&[b"4\x1b[A\x1b\x1b[", b"B\xd1", b"\x8f\r\x1b"]);
        use KeyCode::{Char, Down, Enter, Esc, Up};
        assert_eq!(read, [Char('4'), Up, Esc, Down, Char('я'), Enter, Esc].map(key));
    }

    #[test]
    fn clicks_pastes_chords_and_releases_are_read() {
        let read = events(&[b"\x1b[<0;10;5M\x1b[200~a\x1b", b"b\x1b[201~\x03\x1b[97;1:3u"]);
        let [Event::Mouse(click), Event::Paste(text), Event::Key(chord), Event::Key(up)] =
            &read[..]
        else {
            panic!("{read:?}")
        };
        let left = MouseEventKind::Down(MouseButton::Left);
        assert_eq!((click.kind, click.column, click.row), (left, 9, 4));
        assert_eq!(text, "a\x1bb");
        assert_eq!((chord.code, chord.modifiers), (KeyCode::Char('c'), KeyModifiers::CONTROL));
        assert_eq!((up.code, up.kind), (KeyCode::Char('a'), KeyEventKind::Release));
    }

    proptest! {
        #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), ..Config::default() })]

        #[test]
        fn after_any_sequence_the_next_is_read(noise in r"(\x1b[\[O]?[<?M]?([019;:]{0,7})[Mmu~RA ]{0,3}){1,6}") {
            let read = events(&[noise.as_bytes(), b"\x1b[A"]);
            prop_assert_eq!(read.last(), Some(&key(KeyCode::Up)));
        }
    }
}
