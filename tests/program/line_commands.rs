//! What line mode does by command that the full screen does by key or form, and `--moves` in play.

use crate::play::{Home, TWO};

#[test]
fn play_goes_on_from_given_moves_which_count_from_one_unless_the_flag_says_otherwise() {
    let home = Home::new();
    home.says(
        &format!("connect4 {TWO} --moves '1. d1 e1 2. d2 e2 3. d3 e3'"),
        "3\n",
        &["Ann wins"],
    );
    home.says(&format!("connect4 {TWO} --moves 343434 --first-column 0"), "3\n", &["Ann wins"]);
    // A restart goes back to them, and the next game does not.
    let out = home.says(
        &format!("tictactoe {TWO} --moves 1,4,2,5"),
        "9\nrestart\n3\nagain\n",
        &["Ann wins"],
    );
    assert!(out.rsplit_once("Ann wins").unwrap().1.contains(" 1 | 2 | 3"), "{out}");
    for (flags, cause) in [
        ("connect4 --moves 1111111", "move 7"),
        ("tictactoe --moves 1,4,2,5,3", "the game is over"),
        ("daily greed --moves n", "leave --moves out"),
    ] {
        let run = home.run(flags, "");
        assert!(run.code == 2 && run.err.contains(cause), "{flags}: {}", run.err);
    }
}

#[test]
fn a_solo_game_from_given_moves_is_the_one_that_the_tools_show() {
    let home = Home::new();
    let shown = home.run("show 2048 --moves left,up,right", "").out;
    let rows: Vec<_> = shown.lines().take(4).collect();
    home.says("2048 --moves left,up,right", "", &rows);
}

#[test]
fn auto_places_the_fleet_that_the_seed_fixes() {
    let fleet =
        |seed| Home::new().run(&format!("battleships {TWO} --seed {seed}"), "auto\nauto\nA1\n").out;
    assert_eq!(fleet(1), fleet(1));
    assert_ne!(fleet(1), fleet(2));
}

#[test]
fn autoplay_takes_some_moves_or_the_rest_of_a_solo_game() {
    let home = Home::new();
    let out = home.says(
        "pipes --size 5x5 --seed 1",
        "autoplay x\nautoplay 2\nautoplay\n",
        &["autoplay 10", "Turns: 2\nYour move", "You did it!", "not ranked"],
    );
    assert_eq!(out.matches("Your move").count(), 3);
    home.says(&format!("tictactoe {TWO}"), "autoplay\n", &["only a solo game"]);
}

#[test]
fn set_starts_again_under_another_rule_and_keeps_the_game() {
    let home = Home::new();
    let parts =
        ["mode: marathon, sprint, ultra, dig", "sprint, ultra", "Tetris, sprint", "Lines: 0/40"];
    home.says("tetris --seed 1", "drop\nset\nset mode fast\nset mode sprint\n", &parts);
    home.says("tetris --resume", "", &["Tetris\n"]);
    home.says("2048 --lang ru", "правило\n", &["нет правил"]);
}

#[test]
fn settings_are_changed_and_stored_from_the_launcher() {
    let home = Home::new();
    let typed = "settings theme pink\nsettings [\nsettings connect4.first-column = 1\nsettings language ru\n";
    home.says(
        "--plain",
        typed,
        &["theme cannot be \"pink\"", "name and value", "is changed", "изменена"],
    );
    home.says(&format!("connect4 {TWO}"), "", &["от 1 до 7"]);
}

/// Each position of this game has 160,000 moves, whose values must not all be kept.
#[cfg(target_os = "linux")]
#[test]
fn a_review_of_the_largest_puzzle_fits_in_little_memory() {
    let home = Home::new();
    let moves = "cw:a1 cw:b1 ".repeat(40);
    home.run(
        &format!("pipes --size 200x200 --difficulty easy --moves '{moves}' --record game.txt"),
        "",
    );
    let mut limited = std::process::Command::new("sh");
    let review = home.command("");
    limited.args(["-c", "ulimit -d 150000 && exec \"$0\" review game.txt --move-ms 1 --json"]);
    limited.arg(review.get_program()).current_dir(review.get_current_dir().unwrap());
    let output =
        limited.env("BOARDGAMES_HOME", review.get_current_dir().unwrap()).output().unwrap();
    let report: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(report["moves"].as_array().unwrap().len(), 80);
}

#[test]
fn a_newcomers_slip_is_answered_with_its_fix() {
    for (line, fix) in [
        ("analyze connect4 4453", r#"--moves "4453""#),
        ("tetris sprint", r#"--mode "sprint""#),
        ("morris hard", r#"--p2 "hard""#),
        ("connect4 --p1 me", "a person is human"),
        ("morris --p2 adaptiv", "adaptive follows your rating"),
        ("lessons 2048", "2048 has no lessons"),
    ] {
        crate::run::assert_refused(line, fix);
    }
}
