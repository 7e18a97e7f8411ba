//! Records, saves, scores and settings, on real files.

mod club;
mod progress;
mod records;
mod saves;
mod scores;
mod settings;

use boardgames_core::GameId;
use boardgames_host::Machine;
use boardgames_host::home::Home;
use boardgames_session::{Details, Entry, Participant, PlayedGame};
use serde_json::Value;
use tempfile::TempDir;

fn machine() -> (TempDir, Machine) {
    let folder = tempfile::tempdir().unwrap();
    let machine = Machine::at(Home::at(folder.path()));
    (folder, machine)
}

/// A game under `rules` after `moves`.
fn played(id: GameId, rules: Value, moves: &str, details: &Details) -> PlayedGame {
    let entry = Entry::from(id);
    let mut game = entry.start(rules.as_object().unwrap(), 7).unwrap();
    entry.split_moves(moves).into_iter().for_each(|word| game.play(word).unwrap());
    PlayedGame { entry, game, details: details.clone() }
}

/// A name and a player for each seat.
fn details(seats: &[(&str, &str)]) -> Details {
    let seat = |&(name, player): &(&str, &str)| Participant {
        name: name.to_owned(),
        player: player.into(),
    };
    Details::new(seats.iter().map(seat).collect(), "2026-12-20T18:30:00Z".parse().ok())
}

/// `text` as Windows editors save it.
fn from_windows(text: &str) -> [Vec<u8>; 4] {
    let text = text.replace('\n', "\r\n");
    let marked = format!("\u{feff}{text}");
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    [
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        utf16(&text, u16::to_le_bytes),
        marked.into_bytes(),
    ]
}
