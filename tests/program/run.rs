//! Runs the tool commands of the real binary.

use std::path::Path;
use std::process::Command;

use serde_json::Value;

pub const BINARY: &str = env!("CARGO_BIN_EXE_boardgames");

/// The program with the arguments in `line`, which is split as a shell would.
pub fn command(line: &str) -> Command {
    let mut command = Command::new(BINARY);
    command.args(shlex::split(line).expect("the quotes are closed"));
    command.env("BOARDGAMES_HOME", Path::new(env!("CARGO_TARGET_TMPDIR")).join("tools-home"));
    command
}

/// The exit code, stdout and stderr of a run that reads `stdin`.
pub fn run(line: &str, stdin: &str) -> (i32, String, String) {
    let output = assert_cmd::Command::from_std(command(line)).write_stdin(stdin).output().unwrap();
    let [stdout, stderr] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
    (output.status.code().expect("no signal ended it"), stdout, stderr)
}

/// What a run prints, which must succeed and leave stderr empty.
pub fn text(line: &str) -> String {
    let (code, stdout, stderr) = run(line, "");
    assert_eq!((code, stderr.as_str()), (0, ""), "{line}");
    stdout
}

/// What such a run prints with `--json`.
pub fn json(line: &str) -> Value {
    serde_json::from_str(&text(&format!("{line} --json"))).unwrap()
}

/// Checks that a run exits with 2, prints no result and names `cause`.
pub fn assert_refused(line: &str, cause: &str) {
    let (code, stdout, stderr) = run(line, "");
    assert_eq!((code, stdout.as_str()), (2, ""), "{line}: {stderr}");
    assert!(stderr.contains(cause), "{line}: {stderr}");
}

/// Whether the example bot can be run. Only CI insists, so that testing needs nothing but Rust.
#[cfg(unix)]
pub fn has_python() -> bool {
    std::env::var_os("CI").is_some() || Command::new("python3").arg("--version").output().is_ok()
}
