//! The games that run on a clock.

use std::fs;
use std::time::Duration;

use rustix::process::Signal;

use super::{REAL_TIME, in_each, playing};

#[test]
fn a_stall_of_seconds_pauses() {
    in_each(REAL_TIME, |_, mut pty| {
        pty.signal(Signal::STOP);
        std::thread::sleep(Duration::from_secs(2));
        pty.signal(Signal::CONT);
        pty.wait_for("Paused");
    });
}

#[test]
fn a_window_that_was_too_small_leaves_the_game_paused() {
    in_each(REAL_TIME, |_, mut pty| {
        pty.resize(20, 5);
        pty.wait_for("needs 80x24");
        pty.resize(80, 24);
        pty.wait_for("Paused");
    });
}

#[test]
fn tetris_shifts_on_while_a_turn_is_tapped_where_releases_are_reported() {
    const TAP_X: &str = "\x1b[120;1:1u\x1b[120;1:3u";
    const HOLD_LEFT: &str = "\x1b[1;1:1D";
    let mut pty = playing("tetris --queue O");
    pty.send(&[TAP_X, HOLD_LEFT, TAP_X].concat());
    pty.wait_until("four shifts", |pty| {
        let save = fs::read_to_string(pty.home.path().join("saves/tetris-1.txt"));
        save.is_ok_and(|save| save.rsplit("cw").next().unwrap().matches("left").count() >= 3)
    });
}
