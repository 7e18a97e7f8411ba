//! Fires a few shots in Battleships and prints the heatmap for the next, from its `ndarray`.
//!
//! `cargo run --example heatmap`

use boardgames_core::games::battleships::{Battleships, Config, Placing};
use boardgames_core::{Game, Seat};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut config = Config::default();
    config.practice = Some(Placing::Uniform);
    let mut game = Battleships::new(&config, 3)?;
    for cell in ["E5", "F6", "C3", "H8"] {
        game.apply(cell.parse()?)?;
    }

    let view = game.view(Seat::First);
    let shots: Vec<_> = view.shots().iter().map(ToString::to_string).collect();
    println!("after {}, in percent of the hottest cell:", shots.join(" "));

    let heat = view.heatmap();
    let hottest = heat.fold(1, |most, &cell| cell.max(most));
    let percent = heat.mapv(|cell| 100 * cell / hottest);
    println!(" {}", (1..=percent.ncols()).map(|column| format!("{column:4}")).collect::<String>());
    for (letter, row) in ('A'..).zip(percent.rows()) {
        println!("{letter}{}", row.iter().map(|cell| format!("{cell:4}")).collect::<String>());
    }
    Ok(())
}
