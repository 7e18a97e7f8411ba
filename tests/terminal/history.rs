//! The history, the saves and the scores in full screen.

use std::fs;

use super::playing;
use super::pty::Pty;

const DELETE: &str = "\x1b[3~";
const DOWN: &str = "\x1b[B";
const ESCAPE: &str = "\x1b";

/// Sends each group of keys, and waits for the text that goes with it.
#[track_caller]
fn go(pty: &mut Pty, steps: &[(&str, &str)]) {
    for (keys, text) in steps {
        pty.send(keys);
        pty.wait_for(text);
    }
}

fn records_in(pty: &Pty, folder: &str) -> usize {
    let files = fs::read_dir(pty.home.path().join(folder)).unwrap().flatten();
    files.filter(|file| file.path().extension().is_some_and(|it| it == "txt")).count()
}

/// The launcher, after Ann has won a game and Bob the next, each having begun it.
fn after_two_games() -> Pty {
    let mut pty = playing("tictactoe");
    go(&mut pty, &[("14253", "Ann wins"), ("r14253", "Bob wins"), ("q", "History")]);
    pty
}

#[test]
fn a_game_is_found_replayed_exported_and_deleted() {
    let mut pty = after_two_games();
    let (notes, copy) = (pty.home.path().join("notes"), pty.home.path().join("notes.txt"));
    fs::write(&notes, "milk").unwrap();
    go(
        &mut pty,
        &[
            ("history\r", "2 of 2"),
            (":snake\r", "no such game"),
            (":zed\r", "\"zed\" is no game"),
            ("\x7f\x7f\x7f\r", "2 of 2"),
            ("1", "Game: Tic-tac-toe"),
            ("\r", "step"),
            ("q", "2 of 2"),
            ("e", "mistakes"),
            ("q", "2 of 2"),
            (&format!("x{}\r", notes.display()), "Not exported"),
            (".txt\r", "Written to"),
            (DELETE, "for good?"),
            (ESCAPE, "Enter replay"),
        ],
    );
    assert_eq!(fs::read_to_string(notes).unwrap(), "milk");
    assert!(fs::read_to_string(copy).unwrap().contains("result: p2 wins"));
    assert_eq!(records_in(&pty, "history"), 2);
    go(&mut pty, &[(DELETE, "for good?"), ("\r", "1 of 1")]);
    assert_eq!(records_in(&pty, "history"), 1);
}

#[test]
fn a_row_of_the_scores_has_its_trend_and_opens_its_games() {
    let mut pty = after_two_games();
    go(&mut pty, &[("scores\r", "1-0-1"), ("", "▇▁"), ("\r", "2 of 2"), ("", "Opponent: Bob")]);
}

#[test]
fn the_oldest_save_is_reached_and_the_newest_deleted() {
    let mut pty = playing("tictactoe");
    go(&mut pty, &[("1425q", "4 moves")]);
    let saves = pty.home.path().join("saves");
    for number in 2..=5 {
        let text = "boardgames record 1\ngame: tictactoe\nmoves: 5\n";
        let path = saves.join(format!("tictactoe-{number}.txt"));
        fs::write(&path, text).unwrap();
        // The system's own dates are too coarse to put these after the game's save.
        let file = fs::File::options().append(true).open(path).unwrap();
        file.set_modified(std::time::SystemTime::now()).unwrap();
    }
    go(&mut pty, &[("saves\r", "Moves"), (DELETE, "for good?"), ("\r", "Deleted")]);
    assert_eq!(records_in(&pty, "saves"), 4);
    go(&mut pty, &[(&format!("{}\r", DOWN.repeat(3)), "u undo"), ("3", "Ann wins")]);
}
