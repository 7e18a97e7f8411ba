//! Real-time games against a clock that stutters and stalls.

use boardgames_core::GameId;
use crossterm::event::{Event, KeyEventKind};

use super::{Rig, moves};

/// Snake steps every 125 ms at its usual speed, from a second after it opens.
fn snake() -> Rig {
    let mut rig = Rig::playing(GameId::Snake, r#"{"wrap": true}"#);
    rig.wait(1000);
    rig
}

#[test]
fn late_frames_lose_no_ticks() {
    let (mut snake, mut tetris) = (snake(), Rig::playing(GameId::Tetris, "{}"));
    tetris.wait(1000);
    for millis in [3, 900, 1, 46, 700, 350, 999, 2] {
        snake.wait(millis);
        tetris.wait(millis);
    }
    assert_eq!(moves(&snake.leave()), "tick*24");
    assert_eq!(moves(&tetris.leave()), "tick*180");
}

#[test]
fn a_stall_of_seconds_pauses_and_the_game_goes_on_from_there() {
    let mut rig = snake();
    rig.wait(500);
    rig.wait(5000);
    rig.expect("Paused");
    assert_eq!(rig.app.wake_at(), None);
    rig.press("p");
    rig.wait(375);
    assert_eq!(moves(&rig.leave()), "tick*7");
}

#[test]
fn two_turns_within_a_step_take_two_steps() {
    let mut rig = Rig::playing(GameId::Snake, r#"{"board": "8x6:4,3:ll:0,0"}"#);
    rig.press("up left");
    rig.wait(250);
    let game = rig.leave().replay().unwrap().game;
    let snake = game.downcast::<boardgames_core::games::snake::Snake>().unwrap();
    assert_eq!(snake.board().to_string(), "8x6:3,2:rd:0,0");
}

#[test]
fn a_small_window_stops_the_clock_and_leaves_the_game_paused() {
    let mut rig = snake();
    rig.wait(375);
    for (w, h) in [(20, 5), (1, 1), (0, 0)] {
        rig.send(Event::Resize(w, h));
        rig.wait(600);
        assert_eq!(rig.screen().contains("needs 80x24"), w == 20);
    }
    rig.send(Event::Resize(80, 24));
    rig.wait(600);
    rig.expect("Paused");
    assert_eq!(moves(&rig.leave()), "tick*3");
}

#[test]
fn a_held_key_goes_on_shifting_while_another_is_tapped() {
    let mut rig = Rig::playing(GameId::Tetris, "{}");
    rig.key("enter", KeyEventKind::Release);
    rig.press("left");
    rig.wait(100);
    rig.key("left", KeyEventKind::Repeat);
    rig.press("x");
    rig.key("x", KeyEventKind::Release);
    // Repeats are due at 167, 200 and 233 ms.
    rig.wait(140);
    rig.key("left", KeyEventKind::Release);
    rig.wait(500);
    let moves = moves(&rig.leave());
    let keys: Vec<_> = moves.split(' ').filter(|word| !word.starts_with("tick")).collect();
    assert_eq!(keys, ["left", "cw", "left", "left", "left"]);
}

#[test]
fn without_releases_each_press_is_one_shift() {
    let mut rig = Rig::playing(GameId::Tetris, "{}");
    rig.press("left left");
    rig.wait(501);
    assert_eq!(moves(&rig.leave()), "left left tick*30");
}

#[test]
fn an_idle_turn_based_game_asks_for_no_frame() {
    for game in
        [GameId::TicTacToe, GameId::Connect4, GameId::Morris, GameId::Twenty48, GameId::Greed]
    {
        let mut rig = Rig::playing(game, "{}");
        rig.press("left enter");
        rig.wait(1000);
        assert!(!rig.wait(1000) && rig.app.wake_at().is_none(), "{game}");
    }
}

#[test]
fn keys_during_an_animation_all_count() {
    let mut rig = Rig::playing(GameId::Twenty48, r#"{"board": "0 0 0 2/0 0 0 0/0 0 0 0/0 0 0 0"}"#);
    rig.press("left down right up");
    assert_eq!(moves(&rig.leave()), "left down right up");
}

#[test]
fn keys_that_were_meant_for_the_game_leave_its_result_on_the_screen() {
    for (game, rules) in
        [(GameId::Tetris, "{}"), (GameId::Snake, "{}"), (GameId::Pipes, r#"{"mode": "flow"}"#)]
    {
        let mut rig = Rig::playing(game, rules);
        while !rig.screen().contains("Game over") {
            rig.press(if game == GameId::Pipes { "f" } else { "space" });
            rig.wait(300);
        }
        for key in ["space", "left", "enter", "space", "space"] {
            rig.wait(600);
            rig.press(key);
            rig.expect("r play again");
        }
        rig.wait(1000);
        rig.press("space");
        assert!(!rig.screen().contains("Game over"), "{game}");
    }
}
