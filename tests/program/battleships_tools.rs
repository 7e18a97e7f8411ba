//! `boardgames analyze battleships` and `boardgames advise battleships`, through the real binary.

use std::io::Read;

use crate::run::{BINARY, assert_refused, json, run, text};
use portable_pty::{CommandBuilder, PtySize, native_pty_system};
use serde_json::json;

const TINY: &str = "--size 4x2 --fleet 3,2";

#[test]
fn the_counts_are_those_of_plain_enumeration() {
    let analysis =
        json("analyze battleships --shots 'e10:HIT, J10:miss E1:miss D10:hit B9:hit C10:hit'");
    assert_eq!((&analysis["layouts"], &analysis["exact"]), (&json!(126_110_858), &json!(true)));
    assert_eq!(analysis["counts"][0][8], 41_714_242);
    assert_eq!(analysis["counts"][1][8], analysis["layouts"]);
    assert_eq!(analysis["moves"].as_array().unwrap().len(), 94);
    assert_eq!(json("analyze battleships")["layouts"], 30_093_975_536_u64);
}

#[test]
fn the_heatmap_reads_without_colour() {
    let heatmap = text(&format!("analyze battleships {TINY} --shots 'A1:miss B2:hit B3:hit'"));
    let expected = "    1   2   3   4
A   o  40  80  60
B  60   x   x  60
";
    assert!(heatmap.replace('*', " ").replace(" \n", "\n").starts_with(expected), "{heatmap}");
    assert!(heatmap.contains("Exactly 5 fleets fit.\nlikeliest: A3 (80.0%)\nbest: "), "{heatmap}");
}

#[test]
fn a_terminal_gets_colour_unless_it_is_refused() {
    for (no_color, coloured) in [("", true), ("1", false)] {
        let terminal = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut command = CommandBuilder::new(BINARY);
        command.args(["analyze", "battleships"]);
        command.env("TERM", "xterm-256color");
        command.env("BOARDGAMES_HOME", env!("CARGO_TARGET_TMPDIR"));
        command.env("NO_COLOR", no_color);
        let mut child = terminal.slave.spawn_command(command).unwrap();
        drop(terminal.slave);
        let mut shown = String::new();
        terminal.master.try_clone_reader().unwrap().read_to_string(&mut shown).unwrap();
        assert!(child.wait().unwrap().success());
        assert_eq!(shown.contains("\x1b[48;5;"), coloured, "{shown}");
    }
}

#[test]
fn a_sample_says_so() {
    let analysis = json("analyze battleships --fleet russian");
    assert_eq!((&analysis["exact"], &analysis["samples"]), (&json!(false), &json!(2000)));
    assert!(text("analyze battleships --fleet russian").contains("2,000 were sampled"));
}

#[test]
fn a_finished_game_has_counts_and_no_best_shot() {
    let analysis = json("analyze battleships --fleet 2 --shots A1:hit,A2:sunk:destroyer");
    assert_eq!((&analysis["layouts"], &analysis["best"]), (&json!(1), &json!(null)));
}

#[test]
fn bad_input_is_named() {
    for (arguments, cause) in [
        ("--shots 'A1:hit A2:miss B1:miss C5:miss'", "shot 3, B1:miss, is impossible"),
        ("--shots K1:miss", "outside the grid"),
        ("--shots E5", "write E5:miss"),
        ("--size 4x4", "cannot fit"),
    ] {
        assert_refused(&format!("analyze battleships {arguments}"), cause);
        assert_refused(&format!("advise battleships {arguments}"), cause);
    }
    assert_refused("analyze battleships --nodes 0", "raise --nodes");
    assert_refused("analyze connect4 --shots E5:miss", "--shots is for battleships");
    assert_refused("advise connect4", "advise takes battleships");
}

/// What the adviser says after its help, less the heatmaps.
fn advice(arguments: &str, typed: &str) -> Vec<String> {
    let (code, stdout, stderr) = run(&format!("advise battleships {arguments}"), typed);
    assert_eq!((code, stderr.as_str()), (0, ""));
    let is_grid =
        |line: &&str| line.is_empty() || line.starts_with(' ') || line[1..].starts_with(' ');
    let is_caption = |line: &&str| line.starts_with("Chance") || line.starts_with("Exactly");
    let said = stdout.lines().skip(1).filter(|line| !is_grid(line) && !is_caption(line));
    said.map(str::to_owned).collect()
}

#[test]
fn the_adviser_calls_a_game_to_its_end() {
    let said = advice("--size 5x1 --fleet 3", "\u{feff}HIT\r\n\r\nA1 h\nsunk 3\nignored\n");
    assert_eq!(said[0], "Shot 1: fire at A3 (100.0%)");
    assert_eq!(said[2..], ["Shot 3: fire at A2 (100.0%)", "The whole fleet has sunk, in 3 shots."]);
}

#[test]
fn undo_asks_about_the_same_shot_again() {
    let said = advice("", "undo\nmiss\nhit\nundo\nundo\nshots\nquit\nmiss\n");
    assert_eq!(said[1], "There is nothing to undo.");
    assert_eq!([&said[4], &said[5]], [&said[2], &said[0]]);
    assert_eq!(said[6..], ["No result has been entered."]);
}

#[test]
fn a_wrong_entry_is_explained_and_changes_nothing() {
    for (typed, reply) in [
        ("splash\x1b[2J", r#""splash\u{1b}[2j" is not a result"#),
        ("B1", "\"B1\" is not a shot with its result"),
        ("B1 miss", "B1:miss is impossible: every fleet that fits the earlier shots has a ship"),
        ("A2:miss", "already been shot at"),
        ("J9 miss Z9 hit", "outside the grid"),
        ("sunk 6", "name or length of a ship afloat: carrier 5, battleship 4"),
        ("B1 sunk carrier", "no fleet that fits the earlier shots loses that ship there"),
        ("hit hit", "more results than shots"),
        ("salvo 6", "from 1 to 5"),
    ] {
        let said = advice("--shots A1:hit,A2:miss", &format!("{typed}\nshots\n"));
        assert!(said[1].contains(reply), "{typed}: {said:?}");
        assert_eq!(said.last().unwrap(), "A1:hit A2:miss");
    }
}

#[test]
fn a_salvo_is_called_whole() {
    let said = advice("--salvo", "m m\nm,m,m\nsalvo 2\n");
    let calls: Vec<_> = said.iter().map(|line| line.matches('%').count()).collect();
    assert_eq!(calls, [5, 3, 5, 2]);
    assert!(said[2].starts_with("Shot 6:"));
}
