//! The corners of the rules that games often get wrong.

use serde_json::{Value, json};

use crate::run::{assert_refused, json, run};

fn show(arguments: &str) -> Value {
    json(&format!("show {arguments}"))
}

fn legal(arguments: &str) -> Vec<String> {
    serde_json::from_value(show(arguments)["legal"].take()).unwrap()
}

#[test]
fn a_snake_turns_twice_in_two_steps_ignores_a_reversal_and_follows_its_tail() {
    for (board, moves, after) in [
        ("8x6:2,3:ll:6,1", "up left tick tick", "8x6:1,2:rd:6,1"),
        ("8x6:2,3:ll:6,1", "left tick", "8x6:3,3:ll:6,1"),
        ("4x4:1,1:dlu:3,3", "left tick", "4x4:0,1:rdl:3,3"),
    ] {
        let shown = show(&format!("snake --board {board} --moves '{moves}'"));
        assert_eq!((&shown["board"], &shown["outcome"]), (&json!(after), &Value::Null));
    }
}

#[test]
fn a_snake_that_fills_the_board_wins() {
    assert_eq!(show("snake --board 2x2:1,0:ld:1,1 --moves 'down tick'")["outcome"], "won");
}

#[test]
fn a_tetris_piece_is_held_once_and_cannot_spin_for_ever() {
    assert_refused("show tetris --moves 'hold hold'", "hold works once");
    let after_turns = |turns: usize| {
        let moves = format!("cw{} ", " tick".repeat(20)).repeat(turns);
        show(&format!("tetris --queue O --moves 'sink {moves}'"))["board"].take()
    };
    assert_eq!(after_turns(15), "");
    assert_eq!(after_turns(16), "....##..../....##....");
}

#[test]
fn tiles_merge_once_and_a_slide_must_move_one() {
    let slid = show("2048 --board '2 2 2 2/4 2 2 0/0 0 0 0/0 0 0 0' --moves left");
    let rows: Vec<_> = slid["board"].as_str().unwrap().split('/').collect();
    assert!(rows[0].starts_with("4 4") && rows[1].starts_with("4 4") && slid["score"] == 12);
    assert_refused("show 2048 --board '2 4 0 0/0 0 0 0/0 0 0 0/0 0 0 0' --moves left", "no tile");
}

#[test]
fn the_last_disc_can_win() {
    let board = "XOXOOO./XOXOXXX/OXOXOXO/OXOXOXO/XOXOXOX/XOXOXOX";
    assert_eq!(show(&format!("connect4 --board {board} --moves 7"))["outcome"], "second");
}

#[test]
fn a_mill_takes_from_a_mill_when_all_are_in_one_and_sliding_waits_for_that() {
    let last_stone = "morris --board 'WW.......W...........BBB w 1 0'";
    assert!(legal(last_stone).contains(&"g7xa1".into()));
    assert_refused(&format!("show {last_stone} --moves g7"), "must remove");
    let sliding = legal("morris --board 'WW.B.....W...........BBB w 1 0' --moves g7xb6");
    assert!(!sliding.is_empty() && sliding.iter().all(|step| step.contains('-')));
}

#[test]
fn a_side_that_is_blocked_as_placing_ends_loses_under_every_variant() {
    for variant in ["", "--flying", "--take-from-mills"] {
        let blocked =
            format!("morris {variant} --board 'WBW......B....B......W.W b 0 1' --moves d1");
        assert_eq!(show(&blocked)["outcome"], "second");
    }
}

#[test]
fn shuffling_is_a_draw_with_its_reason() {
    let start = "morris --p1 human --p2 human --board 'W..W..W...........B.B..B w 0 0'";
    let (_, played, _) = run(start, &"a7-d7\ng1-g4\nd7-a7\ng4-g1\n".repeat(2));
    assert!(played.contains("third time"), "{played}");
}

#[test]
fn a_cell_is_shot_at_once() {
    let (_, played, _) = run("battleships --practice uniform --p1 human --seed 1", "E5\nE5\n");
    assert!(played.contains("already shot there") && !played.contains("2 shots"), "{played}");
    assert_refused("show battleships --practice uniform --moves 'E5 E5'", "already");
}

#[test]
fn the_advice_goes_on_with_the_ship_beside_a_wreck_unless_ships_keep_apart() {
    let beside = json("analyze battleships --shots 'B1:hit A1:hit A2:sunk:destroyer'");
    assert!(["B2", "B3", "C1", "D1"].contains(&beside["best"].as_str().unwrap()), "{beside}");
    let apart = json("analyze battleships --no-touch --shots 'A1:hit A2:sunk:destroyer'");
    assert!(
        [(0, 2), (1, 0), (1, 1), (1, 2)]
            .iter()
            .all(|&(row, column)| apart["counts"][row][column] == 0)
    );
}

#[test]
fn every_level_takes_a_win_in_one() {
    for (game, board, win) in [
        ("tictactoe", "XX./OO./...", "3"),
        ("connect4", "......./......./......./...X.../O..X.../OO.X...", "4"),
        ("morris", "WW.BB.........W....B.... w 0 0", "g4-g7x"),
    ] {
        let rules = json!({ "board": board });
        let ask =
            |seed| format!("newgame {game} {seed} {rules}\nposition startpos\ngo nodes 5000\n");
        let questions: String = (0..10).map(ask).collect();
        for level in ["easy", "medium", "hard", "best"] {
            let (_, answers, _) = run(&format!("engine {game} --player {level}"), &questions);
            assert_eq!(
                answers.matches(&format!("bestmove {win}")).count(),
                10,
                "{level}: {answers}"
            );
        }
    }
}
