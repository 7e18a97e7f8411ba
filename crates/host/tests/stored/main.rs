//! Records, saves, scores and settings, on real files.

mod records;
mod saves;
mod scores;
mod settings;

use boardgames_core::{Listed, Referee};
use boardgames_host::home::Home;
use boardgames_host::records::{Details, Participant};
use boardgames_host::rules;
use serde_json::Value;
use tempfile::TempDir;

fn home() -> (TempDir, Home) {
    let folder = tempfile::tempdir().unwrap();
    let home = Home::at(folder.path());
    (folder, home)
}

/// A game under `rules` after `moves`.
fn game<G: Listed>(rules: Value, moves: &str) -> Referee<G> {
    let config = rules::config::<G>(rules.as_object().unwrap()).unwrap();
    let mut referee = Referee::new(config, 7).unwrap();
    G::split_moves(moves).into_iter().for_each(|word| referee.play_notation(word).unwrap());
    referee
}

/// A name and a player for each seat.
fn details(seats: &[(&str, &str)]) -> Details {
    let seat = |&(name, player): &(&str, &str)| Participant {
        name: name.to_owned(),
        player: player.parse().unwrap(),
    };
    Details::new(seats.iter().map(seat).collect())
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
