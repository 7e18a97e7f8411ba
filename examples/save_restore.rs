//! Saves a game of 2048 with serde and restores it, with its history and the tiles still to come.
//!
//! `cargo run --example save_restore`

use boardgames_core::Referee;
use boardgames_core::games::twenty48::{Config, Twenty48};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut original = Referee::<Twenty48>::new(Config::default(), 7)?;
    for word in ["left", "down", "right"] {
        original.play_notation(word)?;
    }

    let saved = serde_json::to_string(&original)?;
    println!("saved: {saved}");

    let mut restored: Referee<Twenty48> = serde_json::from_str(&saved)?;
    original.play_notation("up")?;
    restored.play_notation("up")?;
    assert_eq!(restored.game(), original.game());
    println!("restored and played on: {}", restored.game().board());

    // Restoring replays every move, so a damaged save cannot make an impossible game.
    let damaged = saved.replace("down", "sideways");
    if let Err(error) = serde_json::from_str::<Referee<Twenty48>>(&damaged) {
        println!("refused: {error}");
    }
    Ok(())
}
