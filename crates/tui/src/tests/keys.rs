//! The vi set, and the keys in the bottom line.

use boardgames_core::GameId;
use boardgames_host::home::Home;
use boardgames_host::settings::{KeySet, Settings};
use boardgames_host::{Machine, Start};
use crossterm::event::{Event, MouseButton, MouseEventKind};

use super::{Rig, between_people, moves, usual};

fn with_vi(start: Start) -> Rig {
    Rig::new(start, |settings| settings.key_set = KeySet::Vi)
}

fn playing(game: GameId, rules: &str) -> Rig {
    with_vi(Start::Play(between_people(game, rules), None))
}

#[test]
fn the_vi_set_is_one_choice_and_says_what_it_moves() {
    let mut rig = Rig::new(Start::Launcher, |_| ());
    rig.send(Event::Paste("settings".into()));
    rig.press("enter");
    while !rig.screen().contains("► Keys that move") {
        rig.press("down");
    }
    rig.press("right");
    rig.expect("A hint is now on i, Pipes locks with c, and Greed has yubn");
    rig.expect("jk choose  hl change");
    let stored = Settings::load(&Machine::at(Home::at(rig.folder.path()))).unwrap();
    assert_eq!((stored.key_set, stored.keys), (KeySet::Vi, vec![]));
}

#[test]
fn vi_keys_move_and_what_they_displace_is_shown_where_it_went() {
    let mut rig = playing(GameId::Twenty48, r#"{"board": "0 0 0 2/0 0 0 0/0 0 0 0/0 0 0 0"}"#);
    rig.expect("hjkl slide  u undo  i hint");
    rig.press("h j l k ?");
    rig.send(Event::Resize(80, 60));
    rig.expect_row(&["i", "hint"]);
    rig.expect_row(&["h", "←", "a", "left"]);
    assert_eq!(moves(&rig.leave()), "left down right up");

    let mut rig = playing(GameId::Greed, r#"{"board": "11111/11111/11@11/11111/11111"}"#);
    rig.press("y u n b backspace");
    assert_eq!(moves(&rig.leave()), "nw ne se");

    let mut rig = playing(GameId::Pipes, "{}");
    rig.press("l c");
    assert_eq!(moves(&rig.leave()), "lock:f4");
}

#[test]
fn j_and_k_pass_over_text_that_has_not_been_started() {
    let mut rig = with_vi(Start::Launcher);
    rig.press("j j k");
    rig.expect("► Connect Four");
    rig.press("s n a k");
    rig.expect("> snak");

    let mut rig = with_vi(Start::SetUp(usual(GameId::TicTacToe), None));
    rig.press("j j j k J a c k enter");
    rig.expect("X Jack");
}

/// The keys that the bottom line names, each with its column.
fn named_keys(rig: &mut Rig) -> Vec<(String, u16)> {
    let screen = rig.screen();
    let (line, mut keys) = (screen.lines().next_back().unwrap(), Vec::new());
    let mut start = 0;
    for entry in line.split("  ") {
        let mut column = start + entry.chars().take_while(|&it| it == ' ').count();
        for label in entry.split_whitespace().take(1).flat_map(|label| label.split('/')) {
            let is_word = label.starts_with(char::is_uppercase);
            for name in label.split_inclusive(|_| !is_word) {
                let arrow = ["←", "→", "↑", "↓"].iter().position(|&arrow| arrow == name);
                let key = arrow.map_or(name, |way| ["left", "right", "up", "down"][way]);
                keys.push((key.to_lowercase(), column as u16));
                column += name.chars().count();
            }
            column += 1;
        }
        start += entry.chars().count() + 2;
    }
    keys
}

#[test]
fn a_click_on_any_key_in_the_bottom_line_does_what_the_key_does() {
    let typed = |start: Start, keys: &str| {
        let mut rig = Rig::new(start, |_| ());
        keys.split_whitespace().for_each(|key| rig.press(key));
        rig
    };
    let game = |game, keys| typed(Start::Play(between_people(game, "{}"), None), keys);
    let pages: [&dyn Fn() -> Rig; 8] = [
        &|| typed(Start::Launcher, "s n a"),
        &|| typed(Start::SetUp(between_people(GameId::Snake, "{}"), None), "down down down"),
        &|| game(GameId::TicTacToe, ""),
        &|| game(GameId::TicTacToe, ": 5"),
        &|| game(GameId::Twenty48, "?"),
        &|| game(GameId::Greed, ""),
        &|| game(GameId::Tetris, ""),
        &|| game(GameId::Battleships, "enter"),
    ];
    for open in pages {
        let keys = named_keys(&mut open());
        assert!(keys.len() >= 2);
        // A hint comes from another thread, in its own time.
        for (key, column) in keys.into_iter().filter(|(key, _)| key != "h" && key != "v") {
            let (mut clicked, mut pressed) = (open(), open());
            let before = clicked.screen();
            clicked.mouse(MouseEventKind::Moved, (column, 23));
            assert_eq!(clicked.screen(), before, "hovering over {key}");
            clicked.mouse(MouseEventKind::Down(MouseButton::Left), (column, 23));
            pressed.press(&key);
            assert_eq!(clicked.screen(), pressed.screen(), "{key} in\n{before}");
        }
    }
}
