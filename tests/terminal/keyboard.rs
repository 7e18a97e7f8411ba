//! Keys as terminals report them under the kitty keyboard protocol.

use std::fs;

use super::playing;
use super::pty::Pty;

const PRESS_LEFT: &str = "\x1b[D";
const REPEAT_LEFT: &str = "\x1b[1;1:2D";
const TAP_RIGHT: &str = "\x1b[C\x1b[1;1:3C";
const TAP_X: &str = "x\x1b[120;1:3u";
const REPEAT_A: &str = "\x1b[97;1:2u";
const RELEASE_A: &str = "\x1b[97;1:3u";

/// How often the saved game of Tetris has `action`.
fn count(pty: &Pty, action: &str) -> usize {
    let save = fs::read_to_string(pty.home.path().join("saves/tetris-1.txt")).unwrap_or_default();
    let moves = save.split_once("moves:").unwrap_or_default().1.split_whitespace();
    let runs = moves.map(|word| word.split_once('*').unwrap_or((word, "1")));
    runs.filter(|run| run.0 == action).map(|run| run.1.parse().unwrap_or(0)).sum()
}

/// Tetris after `keys` and a second and a half of its own time, in which a held key would repeat.
fn tetris_after(keys: impl FnOnce(&Pty) -> String) -> Pty {
    let mut pty = playing("tetris --queue O");
    let keys = keys(&pty);
    pty.send(&keys);
    pty.wait_until("the ticks", |pty| count(pty, "tick") >= 90);
    pty
}

#[test]
fn a_text_key_whose_release_never_comes_is_one_move() {
    let pty = tetris_after(|_| [TAP_RIGHT, TAP_X, "a", "s", "s"].concat());
    assert_eq!(["right", "left", "down"].map(|action| count(&pty, action)), [1, 1, 2]);
}

#[test]
fn a_click_on_a_key_is_one_move() {
    let pty = tetris_after(|pty| {
        let screen = pty.screen();
        let (row, line) = screen.lines().enumerate().find(|row| row.1.contains('↓')).unwrap();
        let place = format!("{};{}", line.chars().position(|c| c == '↓').unwrap() + 1, row + 1);
        format!("{TAP_RIGHT}\x1b[<0;{place}M\x1b[<0;{place}m")
    });
    assert_eq!(count(&pty, "down"), 1);
}

#[test]
fn a_held_key_shifts_on_once_the_terminal_shows_that_it_reports_releases() {
    std::thread::scope(|scope| {
        for keys in [
            &[PRESS_LEFT, REPEAT_LEFT][..],
            &[PRESS_LEFT, TAP_X],
            &["a", REPEAT_A],
            &["a", RELEASE_A, "a"],
        ] {
            scope.spawn(|| {
                let mut pty = playing("tetris --queue O");
                pty.send(&keys.concat());
                pty.wait_until("four shifts", |pty| count(pty, "left") >= 4);
            });
        }
    });
}

#[test]
fn a_release_ends_the_shifting_even_with_another_case_or_a_modifier() {
    let pty = tetris_after(|_| ["a", RELEASE_A, "A", "\x1b[97;9:3u"].concat());
    assert_eq!(count(&pty, "left"), 2);
}

#[test]
fn ctrl_c_leaves_in_any_layout() {
    // English, Russian, Serbian, Greek, Hebrew, Arabic, Thai and Georgian.
    for letter in "cсцψבؤแც".chars() {
        let mut pty = playing("tictactoe");
        pty.send(&format!("\x1b[{}::99;5u", u32::from(letter)));
        assert_eq!(pty.exit_code(), 0, "{letter}");
    }
}

#[test]
fn a_chord_plays_no_move_and_other_chords_do_not_leave() {
    let mut pty = playing("tictactoe");
    // Alt, Ctrl, both, Super, Hyper and Meta with 5.
    for modifiers in [3, 5, 7, 9, 17, 33] {
        pty.send(&format!("\x1b[53;{modifiers}u"));
    }
    for letter in "aöфαש".chars() {
        pty.send(&format!("\x1b[{};5u", u32::from(letter)));
    }
    // With Num Lock on, which is no chord.
    pty.send("\x1b[49;129u\x03");
    assert_eq!(pty.exit_code(), 0);
    let save = fs::read_to_string(pty.home.path().join("saves/tictactoe-1.txt")).unwrap();
    let words = save.split_once("moves:").unwrap().1.split_whitespace();
    assert_eq!(words.filter(|word| word.len() == 1).collect::<String>(), "1", "{save}");
}
