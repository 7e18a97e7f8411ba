//! What is played.

use super::synth::{Clip, Voice, render};

/// A short sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    /// A move was made.
    Move,
    /// A move was refused.
    Refuse,
    /// Something was taken, hit, eaten or cleared.
    Capture,
    /// The game was won.
    Win,
    /// The game was lost.
    Lose,
}

/// Sixteen bars in 6/8, in D Dorian, which end where they can begin again.
pub(super) fn music() -> Clip {
    let melody = "
        D5 - A4 E5 - F5 | G5 - E5 B4 - - | C5 - G4 D5 - E5 | A4 - - . . . |
        F5 - C5 G5 - A5 | B5 - G5 D5 - - | E5 G5 E5 C5 - B4 | A4 - - - . . |
        A5 - F5 C5 D5 F5 | G5 - E5 C5 - - | B4 D5 G5 B5 - A5 | E5 - - . . . |
        D5 - A4 E5 - F5 | G5 - E5 B4 - D5 | C5 - E5 A4 - C5 | D5 - - - . . |";
    let bass = "
        D3 - - A3 - F3 | E3 - - B3 - G3 | C3 - - G3 - E3 | A2 - - E3 - A3 |
        F3 - - C4 - A3 | G3 - - D4 - B3 | C3 - - G3 - E3 | A2 - E3 A3 - G3 |
        F3 - - C4 - A3 | C3 - - G3 - E3 | G2 - - D3 - B3 | A2 - - E3 - A3 |
        D3 - - A3 - F3 | E3 - - B3 - G3 | A2 - - E3 - A3 | D3 - - - . . |";
    let melody = Voice { notes: melody, volume: 0.14, edge: 0.3 };
    render(&[melody, Voice { notes: bass, volume: 0.13, edge: 0.6 }], 220)
}

/// The effects are in the key of the music, except the one that should jar.
pub(super) fn effect(effect: Effect) -> Clip {
    let (notes, step_ms, edge) = match effect {
        Effect::Move => ("A4", 50, 0.2),
        Effect::Refuse => ("G#2 . G#2", 60, 1.0),
        Effect::Capture => ("D5 A5 D6", 55, 0.5),
        Effect::Win => ("G4 B4 D5 G5 . D5 G5 - -", 95, 0.5),
        Effect::Lose => ("A4 F4 E4 D4 - -", 170, 0.7),
    };
    render(&[Voice { notes, volume: 0.3, edge }], step_ms)
}
