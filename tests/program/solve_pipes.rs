//! `boardgames solve pipes`, through the real binary.

use crate::run::run;
use boardgames_core::games::pipes::net::Board;
use boardgames_core::games::pipes::{Tile, Turn};

/// Printed by `sgt-net --generate`: plain, wrapping, with barriers, and allowed to be ambiguous.
const FROM_NET: &str = "\
9x7:314345dc17b83d14b6a398e5bc224b2eaee649e7dd948bb971d12522841d576
7x7w:4193c267db9749416d8288e2bbb6ee5b126b4bd64e21618b6
7x6w:75bahe4vh2h81ch77189badcha64h5cdb5941vbd82v453ch1v3eh1
9x8w:d1892d2592ce16e6712c582ce8a1a3b7ad56be17b51254ddb783a4e548acb8ad52e65836
";

#[test]
fn puzzles_from_net_are_solved_by_turning_their_tiles() {
    let (code, stdout, stderr) = run("solve pipes", FROM_NET);
    assert_eq!((code, stderr.as_str(), stdout.lines().count()), (0, "", 4));
    for (given, answer) in FROM_NET.lines().zip(stdout.lines()) {
        let [puzzle, solved] = [given, answer].map(|id| id.parse::<Board>().unwrap());
        let is_turned = |(from, to): (&Tile, &Tile)| {
            from == to || Turn::ALL.iter().any(|&turn| from.turned(turn) == *to)
        };
        assert!(
            solved.is_solved() && puzzle.grid().iter().zip(solved.grid()).all(is_turned),
            "{answer}"
        );
        assert_eq!(puzzle.to_string(), given);
        let barriers = |id: &str| id.replace(|symbol: char| symbol.is_ascii_hexdigit(), ".");
        assert_eq!(barriers(answer), barriers(given));
    }
}

#[test]
fn bad_lines_are_reported_and_the_rest_solved() {
    let lines = "\u{feff}# mine\r\n3X1:1A1\r\n\r\n2x2:3333\n2x2:883\n999x999:1\n5x5#123\n1x1:0\n";
    let (code, stdout, stderr) = run("solve PIPES", lines);
    assert_eq!((code, stdout.as_str()), (2, "3x1:154\n1x1:0\n"));
    let causes =
        ["line 4: the puzzle has no solution", "needs 4 tiles", "limit of 200", "random seed"];
    assert!(causes.iter().all(|cause| stderr.contains(cause)), "{stderr}");
}

/// Nothing but bends and two ends, on a torus, gives logic nowhere to start.
#[test]
fn a_huge_hard_puzzle_gets_an_answer() {
    let (code, _, stderr) = run("solve pipes", &format!("200x200w:11{}\n", "3".repeat(39_998)));
    assert_eq!(code, 2);
    assert!(stderr.contains("reached its limit") || stderr.contains("no solution"), "{stderr}");
}
