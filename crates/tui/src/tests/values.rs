//! Values laid over a board in play.

use boardgames_core::GameId;

use super::Rig;

/// The board after `v`, once `text` is on the screen.
fn valued(rig: &mut Rig, text: &str) -> String {
    rig.wait_for(text);
    let (screen, cut) = rig.frame();
    assert_eq!(cut, [""; 0], "in\n{screen}");
    screen.lines().take(22).flat_map(|line| line.chars().take(52)).collect()
}

#[test]
fn morris_has_a_value_at_each_point_to_place_on_and_each_stone_to_remove() {
    let mut rig = Rig::playing(GameId::Morris, "{}");
    rig.enter("a7 a1 d7 c5");
    rig.press("v");
    assert_eq!(valued(&mut rig, "is an estimate").matches('~').count(), 20);
    rig.enter("g7");
    assert_eq!(valued(&mut rig, "Remove a stone").matches('~').count(), 2);
}

#[test]
fn morris_tells_a_proven_slide_from_an_estimated_one() {
    // White wins by g4-g7, which leaves Black two stones.
    let rules = r#"{"board": "WW........B...W.B...B..W w 0 0"}"#;
    let mut rig = Rig::playing(GameId::Morris, rules);
    rig.press("v");
    let board = valued(&mut rig, "↑win 1");
    assert!(board.contains('→') && board.contains('↓'), "{board}");
    rig.press("enter");
    let board = valued(&mut rig, "(a4)");
    assert!(!board.contains(['↑', '→', '↓']) && !board.contains("win 1"), "{board}");
}

#[test]
fn twenty48_has_a_value_at_each_edge() {
    let mut rig = Rig::playing(GameId::Twenty48, "{}");
    rig.press("v");
    let board = valued(&mut rig, "is an estimate");
    assert!(board.contains("~0") && board.matches('~').count() >= 2, "{board}");
}
