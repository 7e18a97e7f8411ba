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

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

fn run(name: &str, arguments: &[&str]) -> String {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.current_dir(ROOT).args(["run", "--quiet", "--example", name]);
    cargo.args((!cfg!(debug_assertions)).then_some("--release"));
    let output = cargo.arg("--").args(arguments).output().unwrap();
    assert!(output.status.success(), "{name}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn every_example_runs() {
    for entry in fs::read_dir(format!("{ROOT}/examples")).unwrap() {
        let file = entry.unwrap().file_name().into_string().unwrap();
        // The Python bot is played in engine.rs, and the terminal's Nim in tests/terminal.
        let has_own_test = |name: &&str| ["nim_terminal", "self_play"].contains(name);
        let Some(name) = file.strip_suffix(".rs").filter(|name| !has_own_test(name)) else {
            continue;
        };
        let (_, expected) = EXPECTED.iter().find(|(known, _)| *known == name).expect(name);
        let stdout = run(name, &[]);
        for part in *expected {
            assert!(stdout.contains(part), "{name} does not print {part:?}:\n{stdout}");
        }
    }
}

#[test]
fn self_play_wins_more_for_its_training() {
    let wins = |games| -> u32 {
        let stdout = run("self_play", &[games, "100"]);
        let row = stdout.lines().find_map(|line| line.strip_prefix("learner v easy"));
        row.and_then(|row| row.split_whitespace().next()?.parse().ok()).expect(&stdout)
    };
    let (before, after) = (wins("0"), wins("1000"));
    assert!(after > before + 20, "{before} wins, and then {after}");
}
