//! Terminals of every size and ability.

use std::time::Duration;

use vt100::Color;

use super::pty::{PROGRAM, Pty, command};
use super::{TWO, playing};

fn connect4_under(variable: &str, value: &str) -> Pty {
    let mut connect4 = command(PROGRAM, &format!("connect4 {TWO}"));
    connect4.env(variable, value);
    let mut pty = Pty::spawn(connect4);
    pty.wait_for("Ann");
    pty.send(if value == "dumb" { "3\r4\r" } else { "34" });
    pty.wait_for("Bob: 4");
    pty.settle();
    pty
}

fn colours(pty: &Pty) -> impl Iterator<Item = Color> {
    let cells = (0..24).flat_map(move |row| {
        (0..80).filter_map(move |column| pty.parser.screen().cell(row, column))
    });
    cells.flat_map(|cell| [cell.fgcolor(), cell.bgcolor()])
}

#[test]
fn a_tiny_window_says_what_it_needs_and_loses_nothing() {
    let mut pty = playing("connect4");
    pty.send("34");
    pty.wait_for("Bob: 4");
    pty.settle();
    let before = pty.screen();
    pty.resize(20, 5);
    pty.wait_for("needs 80x24");
    for side in [1, 0] {
        pty.resize(side, side);
        pty.settle();
    }
    pty.resize(80, 24);
    pty.wait_until("the game as it was", |pty| pty.screen() == before);
}

#[test]
fn an_idle_game_writes_nothing_and_asks_the_terminal_nothing() {
    let mut pty = playing("morris");
    pty.settle();
    assert!(!pty.read(Duration::from_millis(1200)));
    let output = String::from_utf8_lossy(&pty.output);
    assert!(["\x1b[6n", "\x1b[c", "\x1b[?u"].iter().all(|query| !output.contains(query)));
}

#[test]
fn without_colours_letters_tell_the_discs_apart() {
    let pty = connect4_under("NO_COLOR", "1");
    assert!(colours(&pty).all(|colour| colour == Color::Default));
    assert!(pty.screen().contains("█X█") && pty.screen().contains("►O◄"), "{}", pty.screen());
}

#[test]
fn the_linux_console_gets_sixteen_colours_and_its_own_glyphs() {
    let pty = connect4_under("TERM", "linux");
    assert!(colours(&pty).all(|colour| matches!(colour, Color::Idx(0..16))));
    assert!(
        pty.screen().chars().all(|glyph| glyph.is_ascii() || "█▀▄·".contains(glyph)),
        "{}",
        pty.screen()
    );
}

#[test]
fn the_c_locale_gets_ascii() {
    assert!(connect4_under("LANG", "C").output.is_ascii());
}

#[test]
fn a_dumb_terminal_gets_line_mode() {
    assert!(!connect4_under("TERM", "dumb").output.contains(&0x1b));
}

#[test]
fn the_locale_chooses_russian_and_its_layout_and_caps_lock_still_work() {
    let mut tictactoe = command(PROGRAM, &format!("tictactoe {TWO}"));
    tictactoe.env("LANG", "ru_RU.UTF-8");
    let mut pty = Pty::spawn(tictactoe);
    pty.wait_for("Ann, ваш ход");
    for undo in ["г", "U"] {
        pty.send("5");
        pty.wait_for("Bob, ваш ход");
        pty.send(undo);
        pty.wait_for("Ann, ваш ход");
    }
}

#[test]
fn line_mode_hides_a_fleet_before_the_other_person_looks() {
    let mut pty = Pty::run(&format!("battleships --plain {TWO}"));
    pty.send("A1-A5\r");
    pty.wait_for("S  S  S  S  S");
    pty.send("auto\r");
    pty.wait_for("Pass the keyboard to Bob");
    pty.send("\r");
    pty.wait_for("Bob: place the carrier");
    assert!(!pty.screen().contains(" S"), "{}", pty.screen());
}
