//! A game from outside the repository, as `examples/nim_terminal.rs` adds it.

use std::process::Command;
use std::sync::LazyLock;

use serde_json::Value;
use tempfile::TempDir;

use crate::pty::{Pty, command};

static NIM: LazyLock<String> = LazyLock::new(|| {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.current_dir(env!("CARGO_MANIFEST_DIR"));
    cargo.args(["build", "--quiet", "--example", "nim_terminal", "--message-format", "json"]);
    let output = cargo.args((!cfg!(debug_assertions)).then_some("--release")).output().unwrap();
    let messages = serde_json::Deserializer::from_slice(&output.stdout).into_iter::<Value>();
    let built =
        messages.flatten().find_map(|message| Some(message["executable"].as_str()?.to_owned()));
    built.unwrap_or_else(|| panic!("{}", String::from_utf8_lossy(&output.stderr)))
});

#[test]
fn it_is_in_the_launcher_and_plays_on_its_own_screen() {
    let mut pty = Pty::spawn(command(&NIM, "--animation off"));
    pty.wait_for("Take the last stone");
    pty.send("nim\r");
    pty.wait_for("Computer (best)");
    pty.send("\r");
    pty.wait_for("[o] [o] [o]");
    pty.send("h");
    pty.wait_for("Hint: 0:2");
    pty.send("\x1b[C\r");
    pty.wait_for("Player 1: 0:2");
    pty.wait_for("Computer (best): ");
    pty.send("q");
    pty.wait_for("Nim: Player 1 - ");
}

#[test]
fn it_has_line_mode_saves_scores_reviews_and_the_tools() {
    let home = TempDir::new().unwrap();
    let run = |arguments: &str, input: &str| {
        let mut nim = assert_cmd::Command::new(&*NIM);
        nim.args(arguments.split(' ')).env("BOARDGAMES_HOME", home.path()).env("LC_ALL", "C.UTF-8");
        String::from_utf8(nim.write_stdin(input).assert().success().get_output().stdout.clone())
            .unwrap()
    };
    let first = run("nim --p1 human --p2 human --names Ann,Bob", "0:9\nwhat\n0:3\nundo\n0:3\n");
    for part in ["2: o o o o o", "0:9: a move takes from one stone", "as in 0:2. Type help"] {
        assert!(first.contains(part), "{part}: {first}");
    }
    assert!(run("--resume", "1:4 2:5\n").contains("Ann wins"));
    let spoken = run("nim --speech --p1 human --p2 human --names Ann,Bob", "0:3\nrow 1\n1:4 2:5\n");
    for part in ["Ann: 0:3. Heaps 0, 1 and 2 hold 0, 4 and 5.", "Questions: mine", "Ann wins"] {
        assert!(spoken.contains(part) && !spoken.contains(" o "), "{part}: {spoken}");
    }
    assert!(run("stats", "").contains("nim"));
    assert!(run("review", "").contains("A blunder (proven)"));
    assert!(run("analyze nim --json", "").contains(r#""best":"0:2""#));
    assert!(run("arena nim best random --games 4", "").contains("nim: 4 games"));
}
