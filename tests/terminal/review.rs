//! The review at a terminal, in the full screen and in line mode.

use super::playing;
use super::pty::Pty;

#[test]
fn a_mistake_is_shown_walked_through_and_tried_again() {
    let mut pty = playing("tictactoe");
    pty.send("1259476");
    pty.wait_for("e review");
    pty.send("e");
    for text in ["1 mistake found", "Accuracy", "Turning point", "? Bob: 2", "★ Better: 5"] {
        pty.wait_for(text);
    }
    pty.send("w");
    pty.wait_for("After the mistake: 1 of");
    pty.send("b");
    pty.wait_for("The better line: 1 of");
    pty.send("f");
    pty.wait_for("Find a better move");
    pty.settle();
    assert!(!pty.screen().contains(['★']) && !pty.screen().contains("draw"), "{}", pty.screen());
    pty.send("9");
    pty.wait_for("No, 9");
    // A click on the middle cell.
    pty.send("\x1b[<0;27;12M\x1b[<0;27;12m");
    pty.wait_for("5 (draw) holds");
    pty.send("\r");
    pty.wait_for("Found: 1 of 1");
}

#[test]
fn line_mode_gives_a_verdict_and_answers_while_the_review_goes_on() {
    let record = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/records/morris.txt");
    let mut pty = Pty::run(&format!("review '{record}' --plain"));
    pty.wait_for("of 43. ");
    assert!(!pty.screen().contains("Accuracy"), "{}", pty.screen());
    pty.send("2\r");
    pty.wait_for("Move 2 of 43");
    pty.send("quit\r");
    assert_eq!(pty.exit_code(), 0);
}
