//! Building the Morris tables from the set-up.

use crate::pty::Pty;

#[test]
fn a_build_shows_its_progress_and_can_be_cancelled() {
    let mut pty = Pty::run("morris");
    pty.wait_for("only up to 4 stones a side");
    pty.send("\x1b[A\r");
    pty.wait_for("The whole game");
    pty.send("\x1b[B\r");
    pty.wait_for("Building: ");
    pty.send("q");
    pty.wait_for("Stopped.");
    pty.send("q");
    pty.wait_for("Is best perfect?");
}
