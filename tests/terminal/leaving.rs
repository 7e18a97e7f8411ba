//! However the program is left, the terminal is given back and the game is kept.

use std::fs;

use rustix::process::Signal;
use vt100::MouseProtocolMode;

use super::pty::{PROGRAM, Pty, command};
use super::{TWO, every_game, in_each, playing};

#[track_caller]
fn assert_given_back(pty: &Pty) {
    let (screen, output) = (pty.parser.screen(), String::from_utf8_lossy(&pty.output));
    assert!(
        pty.is_cooked()
            && !screen.alternate_screen()
            && !screen.hide_cursor()
            && !screen.bracketed_paste()
    );
    assert_eq!(screen.mouse_protocol_mode(), MouseProtocolMode::None);
    let (pushed, popped) = (output.matches("\x1b[>7u").count(), output.matches("\x1b[<1u").count());
    assert!(
        pushed > 0 && pushed == popped,
        "keyboard flags were pushed {pushed} times and popped {popped}"
    );
}

fn save(pty: &Pty, game: &str) -> String {
    fs::read_to_string(pty.home.path().join(format!("saves/{game}-1.txt"))).unwrap()
}

/// Tetris with a piece held. Its save is a second behind unless leaving writes it.
fn held(mut pty: Pty) -> Pty {
    pty.wait_for("q back");
    pty.send("acc");
    pty.wait_for("You can hold once");
    assert!(!pty.is_cooked());
    pty
}

#[test]
fn quit_ctrl_c_and_signals_restore_the_terminal_and_save() {
    let ways: [fn(&mut Pty); 5] = [
        |pty| pty.send("qquit\r"),
        |pty| pty.send("\x03"),
        |pty| pty.signal(Signal::TERM),
        |pty| pty.signal(Signal::INT),
        |pty| pty.signal(Signal::HUP),
    ];
    for leave in ways {
        let mut pty = held(playing("tetris"));
        leave(&mut pty);
        assert_eq!(pty.exit_code(), 0);
        assert_given_back(&pty);
        assert!(save(&pty, "tetris").contains("hold"));
    }
}

#[test]
fn every_game_that_is_told_to_stop_gives_the_terminal_back_and_can_be_resumed() {
    in_each(every_game(), |game, mut pty| {
        pty.signal(Signal::TERM);
        assert_eq!(pty.exit_code(), 0);
        assert_given_back(&pty);
        assert!(save(&pty, game.split(' ').next().unwrap()).contains("moves:"));
        let mut resume = assert_cmd::Command::new(PROGRAM);
        resume.arg("--resume").env("BOARDGAMES_HOME", pty.home.path()).assert().success();
    });
}

#[test]
fn a_panic_on_any_thread_restores_the_terminal() {
    const NAME: &str = "leaving::a_panic_on_any_thread_restores_the_terminal";
    if std::env::var_os("PANIC_UNDER_THE_GUARD").is_some() {
        let _guard = boardgames_tui::Guard::take().unwrap();
        std::thread::spawn(|| panic!("on purpose")).join().unwrap();
    }
    let mut this_test = command(
        std::env::current_exe().unwrap().to_str().unwrap(),
        &format!("--exact {NAME} --nocapture"),
    );
    this_test.env("PANIC_UNDER_THE_GUARD", "1");
    this_test.env("RUST_BACKTRACE", "0");
    let mut pty = Pty::spawn(this_test);
    assert_eq!(pty.exit_code(), 1);
    assert_given_back(&pty);
    assert!(pty.screen().contains("on purpose"));
}

#[test]
fn a_closed_terminal_ends_the_program_with_or_without_a_signal() {
    for is_signalled in [true, false] {
        let mut tetris = command(PROGRAM, &format!("tetris {TWO}"));
        tetris.set_controlling_tty(is_signalled);
        let mut pty = held(Pty::spawn(tetris));
        // Paused, it writes nothing, and so cannot learn of the end from a failed write.
        pty.send("p");
        pty.wait_for("Paused");
        pty.hang_up();
        assert_eq!(pty.exit_code(), 0);
        assert!(save(&pty, "tetris").contains("hold"));
    }
}

#[test]
fn ctrl_z_gives_the_shell_back_and_fg_the_game_paused() {
    let mut pty = Pty::spawn(command("sh", "-i"));
    pty.send(&format!("'{PROGRAM}' tetris {TWO}\r"));
    let mut pty = held(pty);
    pty.send("\x1a");
    pty.wait_for("Stopped");
    assert_given_back(&pty);
    pty.send("echo $((6 * 7))\r");
    pty.wait_for("42");
    pty.send("fg\r");
    pty.wait_for("Paused");
    pty.wait_for("Next");
    pty.send("\x03");
    pty.wait_until("the shell", |pty| pty.is_cooked());
}
