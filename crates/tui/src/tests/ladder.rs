//! The ladder in the set-up, the rating at the end of a game, and its curve.

use std::time::{Duration, Instant};

use boardgames_core::GameId;
use boardgames_host::Start;

use super::{Rig, usual};

#[test]
fn a_level_is_clicked_in_the_set_up_and_a_game_against_it_is_rated() {
    let mut rig = Rig::new(Start::SetUp(usual(GameId::Connect4), None), |_| ());
    rig.expect("medium");
    rig.click("13 ");
    for text in ["[13]", "Computer (level 13)", "Level 13 of 20, rated "] {
        rig.expect(text);
    }
    rig.press(&["left"; 13].join(" "));
    rig.expect("Gives Player 1 an even game: now level 7");
    rig.press("enter");

    let mut columns = ["0", "1", "2", "3", "4", "5", "6"].into_iter().cycle();
    let started = Instant::now();
    while !rig.screen().contains("Rating: ") {
        assert!(started.elapsed().as_secs() < 120, "no rating in\n{}", rig.screen());
        rig.press(columns.next().unwrap());
        std::thread::sleep(Duration::from_millis(1));
        rig.wait(200);
    }
    rig.press("q");
    rig.send(crossterm::event::Event::Paste("scores".into()));
    rig.press("enter");
    for text in ["rating ", "▄", "The rating after each game"] {
        rig.expect(text);
    }
    rig.press("enter");
    rig.expect("level 7");
}
