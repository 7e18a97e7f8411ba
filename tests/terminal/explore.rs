//! The analysis board on the full screen.

use crate::pty::Pty;

/// Clicks on the first character of `text`.
fn click(pty: &mut Pty, text: &str) {
    pty.wait_for(text);
    let screen = pty.screen();
    let (row, line) = (1..).zip(screen.lines()).find(|(_, line)| line.contains(text)).unwrap();
    let column = line[..line.find(text).unwrap()].chars().count() + 1;
    pty.send(&format!("\x1b[<0;{column};{row}M\x1b[<0;{column};{row}m"));
}

#[test]
fn a_variation_is_shared_and_the_command_left_in_the_shell_reopens_it() {
    let mut pty = Pty::run("");
    pty.wait_for("Explore");
    pty.send("explore morris\r");
    pty.wait_for("White: place a stone");
    pty.send("\x1b[200~1. d2 d6\r2. f4 b4\x1b[201~,,");
    pty.wait_for("[2.d6] 3.f4");
    pty.send("g7\r");
    pty.wait_for("([3.g7])");
    click(&mut pty, "y share");
    pty.wait_for("opens the same position");
    pty.send("\x03");
    assert_eq!(pty.exit_code(), 0);
    let shell = pty.screen();
    assert_eq!(shell.trim(), "boardgames explore morris --moves 'd2 d6 g7'");
    Pty::run(shell.trim().strip_prefix("boardgames ").unwrap()).wait_for("1.d2 2.d6 [3.g7]");
}

#[test]
fn a_position_is_set_up_and_played_on_from() {
    let mut pty = Pty::run("explore tictactoe --animation off");
    pty.wait_for("Values, all proven");
    pty.send("b\r\x1b[C\r");
    pty.wait_for("X starts, so it must");
    pty.send("b");
    pty.wait_for("as many pieces as O, or one more.");
    pty.send("\x1b[B2\x1b[D2b");
    pty.wait_for("wins in 1");
    pty.send("g\x1b[C\x1b[B\x1b[C");
    pty.wait_for("Your side");
    pty.send("\r");
    pty.wait_for("play again");
    pty.send("q");
    pty.wait_for("Move 1: X to play");
}

#[test]
fn it_opens_at_a_move_of_a_review_and_goes_back_there() {
    let mut pty = crate::playing("tictactoe --moves 1,4,2,5");
    pty.send("3");
    pty.wait_for("play again");
    pty.send("e\x1b[H\x1b[C");
    pty.wait_for("Move 2 of 5");
    click(&mut pty, "x explore");
    pty.wait_for("[1.1] 2.4 3.2");
    pty.send("q");
    pty.wait_for("Move 2 of 5");
}

#[test]
fn a_disc_is_put_on_the_cell_that_is_clicked() {
    let mut pty = Pty::run("explore connect4 --theme none");
    pty.wait_for("Move 1");
    pty.send("b");
    pty.wait_for("Set up a position");
    click(&mut pty, "·");
    pty.wait_for("A disc floats");
}

#[test]
fn once_the_values_are_proven_nothing_more_is_drawn() {
    let mut pty = Pty::run("explore connect4 --moves 4453346252");
    pty.wait_for("Values, all proven");
    pty.wait_until("every distance", |pty| {
        pty.screen().matches("s in ").count() + pty.screen().matches("   draw\n").count() == 7
    });
    pty.settle();
    assert!(!pty.read(std::time::Duration::from_millis(500)));
}
