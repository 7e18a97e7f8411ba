//! `solve connect4` and `analyze connect4`, through the real binary.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use crate::run::{assert_refused, command, json, run, text};

const SCORES: &str = include_str!("../fixtures/connect4-scores.txt");

fn solve(flags: &str, stdin: &str) -> String {
    let (code, stdout, stderr) = run(&format!("solve connect4 {flags}"), stdin);
    assert_eq!((code, stderr.as_str()), (0, ""));
    stdout
}

#[test]
fn scores_are_the_same_under_every_flag() {
    for flags in ["", "--no-book --fresh", "--threads 3", "--threads 2 --fresh", "--table-mib 1"] {
        assert_eq!(solve(flags, SCORES), SCORES, "{flags}");
    }
    assert_eq!(text("solve connect4 tests/fixtures/connect4-scores.txt"), SCORES);
}

#[test]
fn threads_share_a_hard_position() {
    let hard = "4444443332\n4455\n";
    assert_eq!(solve("--no-book --threads 2", hard), solve("--no-book", hard));
}

#[test]
fn weak_prints_the_sign() {
    let sign = |line: &str| {
        let (moves, score) = line.split_once(' ').unwrap();
        format!("{moves} {}\n", score.parse::<i32>().unwrap().signum())
    };
    assert_eq!(solve("--weak", SCORES), SCORES.lines().map(sign).collect::<String>());
    assert_eq!(solve("--weak", "1\n"), "1 1\n");
}

#[test]
fn the_empty_board_and_a_finished_game_have_scores() {
    assert_eq!(solve("", "-\n1212121\n"), "- 1\n1212121 -18\n");
}

#[test]
fn stats_show_that_fresh_forgets() {
    let nodes = |flags: &str| -> Vec<u64> {
        let out = solve(flags, &"444444333\n".repeat(2));
        let words = out.lines().map(|line| line.split(' ').collect::<Vec<_>>());
        words
            .inspect(|words| assert_eq!(words.len(), 4))
            .map(|words| words[2].parse().unwrap())
            .collect()
    };
    let (kept, fresh) = (nodes("--stats --no-book"), nodes("--stats --no-book --fresh"));
    assert!(kept[1] < kept[0]);
    assert_eq!(fresh, [kept[0]; 2]);
}

#[test]
fn a_file_as_people_save_it_is_read() {
    assert_eq!(solve("", "\u{feff}# mine\r\n\r\n 4455 \r\n4455\t-3"), "4455 18\n4455 18\n");
}

#[test]
fn bad_lines_are_named_and_the_rest_are_solved() {
    for flags in ["", "--threads 2"] {
        let lines = "4455\n1111111\n4 4 5\n\n48\n44,4\n4455 x\n-\n";
        let (code, stdout, stderr) = run(&format!("solve connect4 {flags}"), lines);
        assert_eq!((code, stdout.as_str()), (2, "4455 18\n- 1\n"));
        let causes = [(2, "full"), (3, "together"), (5, "1 to 7"), (6, "together"), (7, "score")];
        assert_eq!(stderr.lines().count(), causes.len() + 1);
        for (line, (number, cause)) in stderr.lines().zip(causes) {
            assert!(line.contains(&format!("line {number}: ")) && line.contains(cause), "{line}");
        }

        let (code, _, stderr) = run(&format!("solve connect4 {flags}"), &"4".repeat(2 << 20));
        assert!(code == 2 && stderr.contains("1 MiB"), "{stderr}");
    }
}

#[test]
fn an_answer_does_not_wait_for_the_next_line() {
    for flags in ["", "--threads 2"] {
        let mut command = command(&format!("solve connect4 {flags}"));
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
        for _ in 0..2 {
            writeln!(child.stdin.as_mut().unwrap(), "4455").unwrap();
            assert_eq!(answers.next().unwrap().unwrap(), "4455 18");
        }
        assert!(child.wait().unwrap().success());
    }
}

#[test]
fn the_game_goes_by_any_of_its_names() {
    for name in ["CONNECT4", "Connect-Four", "c4"] {
        assert_eq!(run(&format!("solve {name} --weak"), "4455").1, "4455 1\n");
    }
    assert_refused("solve conect4", "did you mean connect4?");
    assert_refused("solve snake", "snake has no solver");
}

#[test]
fn wrong_arguments_are_refused() {
    assert_refused("solve connect4 no-such-file", "cannot read no-such-file");
    assert_refused("solve connect4 tests", "cannot read tests");
    assert_refused("solve connect4 --threads 0", "--threads");
    assert_refused("solve connect4 --table-mib 99999", "--table-mib");
}

#[test]
fn analyze_proves_every_first_move() {
    let analysis = json("analyze connect4");
    let field =
        |name| analysis["moves"].as_array().unwrap().iter().map(move |it| it[name].to_string());
    assert_eq!(analysis["best"], "4");
    assert_eq!(field("score").collect::<Vec<_>>().join(" "), "-2 -1 0 1 0 -1 -2");
    assert_eq!(field("result").nth(2).unwrap(), "\"draw\"");
}
