//! The daily puzzle at a terminal.

use super::pty::Pty;

#[test]
fn a_daily_puzzle_is_marked_as_done_and_its_text_is_left_in_the_shell() {
    let mut pty = Pty::run("daily conn");
    pty.wait_for("s solution");
    pty.send("s");
    pty.wait_for("r try again");
    pty.send("q");
    pty.wait_for("1 of 10 done");
    pty.send("daily\r");
    pty.wait_for("★ not solved");
    pty.send("\x1b[B\t");
    pty.wait_for("to copy");
    pty.send("quit\r");
    assert_eq!(pty.exit_code(), 0);
    pty.wait_for(": Connect Four puzzle\nToday, ");
}
