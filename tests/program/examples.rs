//! Every program in examples/ runs and prints what it is there to show.

use std::fs;
use std::process::Command;

const EXPECTED: &[(&str, &[&str])] = &[
    ("heatmap", &["after E5:", "  10\nA ", " 100", "\nJ "]),
    ("kalah", &["proven values agree with plain negamax", "Kalah(3,1): Proven", "minimax v puct"]),
    ("nim", &["the winning move is 0:2", "alpha-beta v mcts"]),
    ("own_agent", &["connect4: 200 games a match", "careful v medium"]),
    ("play", &["refused: the column is full", "outcome: first"]),
    ("save_restore", &[r#""moves":["left","down","right"]"#, "played on", "refused: move 2"]),
];

#[test]
fn every_example_runs() {
    let root = env!("CARGO_MANIFEST_DIR");
    for entry in fs::read_dir(format!("{root}/examples")).unwrap() {
        let file = entry.unwrap().file_name().into_string().unwrap();
        // The Python bot is played in engine.rs, and the terminal's Nim in tests/terminal.
        let Some(name) = file.strip_suffix(".rs").filter(|&name| name != "nim_terminal") else {
            continue;
        };
        let (_, expected) = EXPECTED.iter().find(|(known, _)| *known == name).expect(name);

        let mut cargo = Command::new(env!("CARGO"));
        cargo.current_dir(root).args(["run", "--quiet", "--example", name]);
        let output = cargo.args((!cfg!(debug_assertions)).then_some("--release")).output().unwrap();
        assert!(output.status.success(), "{name}: {}", String::from_utf8_lossy(&output.stderr));
        let stdout = String::from_utf8(output.stdout).unwrap();
        for part in *expected {
            assert!(stdout.contains(part), "{name} does not print {part:?}:\n{stdout}");
        }
    }
}
