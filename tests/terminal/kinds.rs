//! Terminals of every size and ability.

use std::collections::BTreeSet;
use std::time::Duration;

use vt100::Color;

use super::pty::{PROGRAM, Pty, command};
use super::{TURN_BASED, TWO, every_game, in_each, in_each_prepared};

/// Checks every game with a variable set, once it has drawn a move and a dialog.
fn under(variable: &str, value: &str, check: impl Fn(&str, &Pty) + Sync) {
    in_each_prepared(
        every_game(),
        |start| start.env(variable, value),
        |game, mut pty| {
            pty.send("p");
            pty.wait_for("Paused");
            pty.settle();
            check(game, &pty);
        },
    );
}

fn colours(pty: &Pty) -> impl Iterator<Item = Color> {
    let cells = (0..24).flat_map(move |row| {
        (0..80).filter_map(move |column| pty.parser.screen().cell(row, column))
    });
    cells.flat_map(|cell| [cell.fgcolor(), cell.bgcolor()])
}

/// Connect Four with a disc of each side, under these variables and flags.
fn discs(variables: &[(&str, &str)], flags: &str) -> Pty {
    let mut start = command(PROGRAM, &format!("connect4 {TWO} {flags}"));
    variables.iter().for_each(|(name, value)| start.env(name, value));
    let mut pty = Pty::spawn(start);
    pty.wait_for("q back");
    pty.send("34p");
    pty.wait_for("Paused");
    pty.send("p");
    pty.wait_until("play", |pty| !pty.screen().contains("Paused"));
    pty.settle();
    pty
}

fn has_many_colours(pty: &Pty) -> bool {
    colours(pty).any(|colour| matches!(colour, Color::Idx(16..)))
}

#[test]
fn a_tiny_window_says_what_it_needs_and_loses_nothing() {
    in_each(every_game(), |game, mut pty| {
        if !TURN_BASED.iter().any(|listed| listed.0 == game) {
            pty.send("p");
            pty.wait_for("Paused");
        }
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
    });
}

#[test]
fn an_idle_game_writes_nothing_and_asks_the_terminal_nothing() {
    // Pipes shows a running clock.
    in_each(TURN_BASED.into_iter().filter(|(game, _)| *game != "pipes"), |_, mut pty| {
        pty.settle();
        assert!(!pty.read(Duration::from_millis(1200)));
        let output = String::from_utf8_lossy(&pty.output);
        assert!(["\x1b[6n", "\x1b[c", "\x1b[?u"].iter().all(|query| !output.contains(query)));
    });
}

#[test]
fn without_colours_letters_and_shapes_tell_the_pieces_apart() {
    under("NO_COLOR", "1", |game, pty| {
        assert!(colours(pty).all(|colour| colour == Color::Default));
        let marks: &[&str] = match game {
            "tictactoe" => &["█X█"],
            "connect4" => &["█X█", "►O◄"],
            "morris" => &["►W◄"],
            "greed" => &["@"],
            _ => &[],
        };
        let drawn = String::from_utf8_lossy(&pty.output);
        assert!(
            marks.iter().all(|mark| pty.screen().contains(mark) || drawn.contains(mark)),
            "{}",
            pty.screen()
        );
    });
}

#[test]
fn the_linux_console_gets_sixteen_colours_and_its_own_glyphs() {
    const CODE_PAGE_437: &str = "█▀▄▌▐░▒·■«»─│┌┐└┘├┤┬┴┼═║╔╗╚╝╠╣╦╩╬";
    under("TERM", "linux", |_, pty| {
        assert!(colours(pty).all(|colour| matches!(colour, Color::Idx(0..16))));
        let output = String::from_utf8_lossy(&pty.output);
        assert!(!output.contains("8;5;"), "a colour is in the form for 256");
        assert_eq!(
            output.chars().find(|&glyph| !glyph.is_ascii() && !CODE_PAGE_437.contains(glyph)),
            None
        );
    });
}

#[test]
fn the_c_locale_gets_ascii() {
    under("LANG", "C", |_, pty| assert!(pty.output.is_ascii(), "{}", pty.screen()));
}

#[test]
fn vte_is_no_vt100_and_a_locale_without_a_character_set_is_utf8() {
    let pty = discs(&[("TERM", "vte-256color"), ("LANG", "en_IN")], "");
    assert!(has_many_colours(&pty) && pty.screen().contains('←'), "{}", pty.screen());
    let pty = discs(&[("TERM", "vt100")], "--theme light");
    assert!(colours(&pty).all(|colour| colour == Color::Default) && pty.output.is_ascii());
}

#[test]
fn another_character_set_is_sent_only_ascii() {
    let mut start = command(PROGRAM, "connect4 --p1 human --p2 human --names Аня,漢字");
    start.env("LANG", "ru_RU.KOI8-R");
    let mut pty = Pty::spawn(start);
    pty.wait_for("Russian needs a UTF-8 locale");
    pty.wait_for("q back");
    pty.wait_for("????");
    pty.send("\x03");
    assert_eq!(pty.exit_code(), 0);
    assert!(pty.output.is_ascii());
}

#[test]
fn each_theme_has_its_own_sixteen_colours() {
    let looks = ["dark", "light", "high-contrast", "colour-blind"].map(|theme| {
        let pty = discs(&[("TERM", "xterm")], &format!("--theme {theme}"));
        assert!(!String::from_utf8_lossy(&pty.output).contains("8;5;"), "{theme}");
        let is_red_or_green = |colour| matches!(colour, Color::Idx(1 | 2 | 9 | 10));
        assert!(theme != "colour-blind" || !colours(&pty).any(is_red_or_green));
        format!("{:?}", colours(&pty).collect::<Vec<_>>())
    });
    assert_eq!(BTreeSet::from(looks).len(), 4);
}

#[test]
fn a_chosen_theme_beats_no_color() {
    assert!(has_many_colours(&discs(&[("NO_COLOR", "1")], "--theme dark")));
    for (theme, is_chosen) in [("light", true), ("dark", false)] {
        let mut start = command("sh", "-c");
        let write = format!("echo 'theme = \"{theme}\"' > \"$BOARDGAMES_HOME/settings.toml\"");
        start.arg(format!("{write}; NO_COLOR=1 exec '{PROGRAM}' connect4 {TWO}"));
        let mut pty = Pty::spawn(start);
        pty.wait_for("q back");
        assert_eq!(has_many_colours(&pty), is_chosen, "{theme}");
    }
}

#[test]
fn a_dumb_terminal_gets_line_mode() {
    for (game, _) in every_game() {
        let mut start = command(PROGRAM, &format!("{game} {TWO}"));
        start.env("TERM", "dumb");
        let mut pty = Pty::spawn(start);
        pty.send("\rboard\rquit\r");
        assert_eq!(pty.exit_code(), 0, "{game}");
        assert!(pty.output.len() > 100 && !pty.output.contains(&0x1b), "{}", pty.screen());
    }
}

#[test]
fn a_key_works_once_with_its_release_with_caps_lock_and_in_other_layouts() {
    const PRESS_AND_RELEASE: &str = "\x1b[112;1:1u\x1b[112;1:3u";
    in_each(every_game(), |_, mut pty| {
        for pause in [PRESS_AND_RELEASE, "P", "з", "π", "פ"] {
            pty.send(pause);
            pty.wait_for("Paused");
            pty.settle();
            assert!(pty.screen().contains("Paused"), "{pause:?}");
            pty.send("p");
            pty.wait_until("play", |pty| !pty.screen().contains("Paused"));
        }
    });
}

#[test]
fn a_long_name_with_an_escape_sequence_stays_text() {
    let name = format!("\x1b[2J\x1b]0;owned\x07{}", "漢字🎲".repeat(70));
    for (game, _) in &TURN_BASED[..4] {
        let mut pty = Pty::run(&format!("{game} --p1 human --p2 easy --first p1 --names '{name}'"));
        pty.wait_for("q back");
        pty.settle();
        let screen = pty.screen();
        assert!(screen.contains("漢字") && screen.ends_with("q back"), "{screen}");
        assert!(!String::from_utf8_lossy(&pty.output).contains("\x1b]"), "{game}");
    }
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
