//! Tetris's settings, its half turn and the size of its well.

use boardgames_core::GameId;
use boardgames_host::Start;
use boardgames_host::settings::Settings;
use crossterm::event::{Event, KeyEventKind};

use super::{Rig, between_people, moves};

fn with(flags: impl FnOnce(&mut Settings)) -> Rig {
    Rig::new(Start::Play(between_people(GameId::Tetris, r#"{"queue": "OOOOOO"}"#), None), flags)
}

/// How often a game's record has `key`.
fn count(rig: Rig, key: &str) -> usize {
    rig.leave().replay().unwrap().game.history().filter(|step| step.1 == key).count()
}

#[test]
fn a_held_soft_drop_goes_at_the_speed_of_its_setting() {
    for (millis, key, times) in [(100, "down", 2), (33, "down", 4), (16, "down", 7), (0, "sink", 7)]
    {
        let mut rig = with(|settings| settings.tetris_soft_drop_ms = millis);
        rig.key("enter", KeyEventKind::Release);
        rig.press("down");
        rig.wait(105);
        assert_eq!(count(rig, key), times, "{millis} ms");
    }
}

#[test]
fn without_releases_a_fast_soft_drop_goes_further_with_each_press() {
    for (millis, key, times) in [(100, "down", 1), (33, "down", 1), (8, "down", 4), (0, "sink", 1)]
    {
        let mut rig = with(|settings| settings.tetris_soft_drop_ms = millis);
        rig.press("down");
        assert_eq!(count(rig, key), times, "{millis} ms");
    }
}

#[test]
fn the_ghost_and_the_preview_follow_their_settings() {
    let drawn = |ghost, preview| {
        let screen = with(|it| (it.tetris_ghost, it.tetris_preview) = (ghost, preview)).screen();
        // An O is eight characters.
        (screen.matches('░').count() / 8, screen.matches('█').count() / 8 - 1)
    };
    assert_eq!([drawn(true, 5), drawn(false, 2), drawn(true, 0)], [(1, 5), (0, 2), (1, 0)]);
}

#[test]
fn the_half_turn_has_a_key_where_the_rules_have_it() {
    let mut rig = Rig::playing(GameId::Tetris, "{}");
    rig.press("f");
    rig.expect("The half turn is");
    let mut rig = Rig::playing(GameId::Tetris, r#"{"half-turn": true}"#);
    rig.press("f");
    rig.expect("f 180");
    assert_eq!(moves(&rig.leave()), "half");
}

#[test]
fn speed_and_finesse_are_shown() {
    let mut rig = with(|_| ());
    rig.press("left right space space space");
    (0..4).for_each(|_| _ = rig.wait(501));
    let words = rig.screen().split_whitespace().collect::<Vec<_>>().join(" ");
    assert!(words.contains("Pieces a second 1.50") && words.contains("faults 1 "), "{words}");
}

#[test]
fn the_well_grows_with_the_window() {
    let mut rig = with(|_| ());
    for (window, cell) in
        [((80, 24), 2), ((120, 36), 3), ((150, 45), 4), ((200, 60), 5), ((80, 60), 2)]
    {
        rig.send(Event::Resize(window.0, window.1));
        rig.expect(&format!("┗{}┛", "━".repeat(10 * cell)));
    }
}
