//! What a player does at the screens, and what comes of it.

use boardgames_core::GameId;
use boardgames_host::home::Home;
use boardgames_host::settings::{Settings, Theme};
use boardgames_host::{Machine, Start};
use boardgames_session::{Language, Player, Setup};
use crossterm::event::{Event, KeyEventKind};

use super::{Rig, between_people, moves, usual};

fn against(game: GameId, level: &str) -> Rig {
    let players = [Player::Human, Player::Builtin(level.into())];
    Rig::new(Start::Play(Setup { players, ..between_people(game, "{}") }, None), |_| ())
}

#[test]
fn enter_alone_starts_every_game_and_q_comes_back() {
    for (index, game) in GameId::ALL.iter().enumerate() {
        let mut rig = Rig::new(Start::Launcher, |_| ());
        (0..index).for_each(|_| rig.press("down"));
        rig.press("enter");
        rig.expect("Start");
        rig.press("enter");
        rig.expect("? help  q back");
        rig.press("?");
        rig.expect("Rules");
        rig.press("q q");
        rig.expect("or type a game's name");
        assert!(!rig.app.is_finished(), "{game}");
    }
}

#[test]
fn the_set_up_takes_names_but_no_blank_one_and_a_mark_in_either_case() {
    let mut rig = Rig::new(Start::SetUp(usual(GameId::TicTacToe), None), |_| ());
    rig.press("down down space enter");
    rig.expect("A name cannot be blank.");
    rig.press("backspace Q u y down down down O enter");
    rig.expect("O Quy");
}

#[test]
fn a_refused_move_says_why_and_costs_nothing() {
    let mut rig = Rig::playing(GameId::Connect4, "{}");
    rig.press("0 0 0 0 0 0 0");
    rig.expect("That column is full");
    rig.press("7");
    rig.expect("0 to 6");
    rig.press("1");
    assert_eq!(moves(&rig.leave()), "1*6 2");
}

#[test]
fn the_keys_reach_every_column_of_another_board_and_no_more() {
    let mut wide = Rig::playing(GameId::Connect4, r#"{"size": "9x8"}"#);
    wide.press("enter 8 7 9");
    wide.expect("0 to 8");
    wide.press("right right enter");
    assert_eq!(moves(&wide.leave()), "5 9 8 1");
    let mut narrow = Rig::playing(GameId::Connect4, r#"{"size": "4x4"}"#);
    narrow.press("4");
    narrow.expect("0 to 3");
}

#[test]
fn a_release_is_no_second_move() {
    let mut rig = Rig::playing(GameId::Connect4, "{}");
    rig.press("3");
    rig.key("3", KeyEventKind::Release);
    assert_eq!(moves(&rig.leave()), "4");
}

#[test]
fn the_mouse_plays_and_presses_buttons() {
    let mut rig = Rig::playing(GameId::TicTacToe, "{}");
    for text in ["7", "3", "undo", "9"] {
        rig.click(text);
    }
    assert_eq!(moves(&rig.leave()), "7 9");
}

#[test]
fn a_mill_asks_for_a_removal_and_a_wrong_slide_goes_back() {
    let mut rig = Rig::playing(GameId::Morris, r#"{"board": "WW.BBB..B.....W.....W... w 0 0"}"#);
    rig.press("enter right right enter");
    rig.expect("It goes back");
    rig.enter("g4 g7");
    rig.expect("Remove a stone");
    rig.enter("d6");
    rig.expect("A stone in a mill is safe");
    rig.enter("e5");
    assert_eq!(moves(&rig.leave()), "g4-g7xe5");
}

#[test]
fn two_people_never_see_each_others_fleet() {
    const CARRIER: &str = "▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀";
    let mut rig = Rig::playing(GameId::Battleships, "{}");
    rig.expect("Pass the keyboard to Ann");
    rig.press("enter enter");
    rig.expect(CARRIER);
    rig.press("a enter enter");
    for (key, text) in [("a", "Pass the keyboard to Bob"), ("enter", "Bob: place the carrier")] {
        rig.press(key);
        rig.expect(text);
        // Bob's own carrier is shown where he may put it.
        assert!(rig.screen().matches(CARRIER).count() <= usize::from(key == "enter"));
        assert!(!rig.screen().contains(['◄', '▐']));
    }
}

#[test]
fn undo_takes_back_the_computers_answer_too_and_a_hint_marks_the_game() {
    let mut rig = against(GameId::TicTacToe, "best");
    rig.press("1");
    rig.wait_for("Bob: 5");
    rig.press("u 9");
    rig.wait_for("Bob: 5");
    rig.press("h");
    rig.wait_for("(draw)");
    let record = rig.leave();
    assert_eq!(
        (moves(&record).as_str(), record.details.help.to_string().as_str()),
        ("9 5", "hints undo")
    );
}

#[test]
fn the_match_is_scored_and_the_other_side_starts_next() {
    let mut rig = Rig::playing(GameId::TicTacToe, "{}");
    rig.press("1 4 2 5 3");
    rig.wait_for("Ann wins");
    rig.expect_row(&["Ann", "1"]);
    rig.expect_row(&["Bob", "0"]);
    rig.press("enter");
    rig.expect("Bob, your move");
    rig.press("5 1 9 3 2 8 4 6 7");
    rig.wait_for("Draws");
    rig.expect_row(&["Draws", "1"]);
}

#[test]
fn restart_asks_first() {
    let mut rig = Rig::playing(GameId::TicTacToe, "{}");
    rig.press("1 r esc 2 r enter 3");
    assert_eq!(moves(&rig.leave()), "3");
}

#[test]
fn the_tile_2048_is_celebrated_and_play_goes_on() {
    let mut rig =
        Rig::playing(GameId::Twenty48, r#"{"board": "1024 1024 0 0/0 0 0 0/0 0 0 0/0 0 0 0"}"#);
    rig.press("left down");
    rig.expect("You made 2048!");
    rig.press("enter right");
    assert_eq!(moves(&rig.leave()), "left right");
    Rig::playing(GameId::Twenty48, r#"{"board": "131072 2 0 0/0 0 0 0/0 0 0 0/0 0 0 0"}"#)
        .expect("  131072  ");
}

#[test]
fn a_best_score_is_announced_and_then_shown() {
    let mut rig = Rig::playing(GameId::Greed, r#"{"board": "@33319"}"#);
    rig.press("right right");
    rig.expect("A new best!");
    rig.press("enter");
    rig.expect("Best 4");
}

#[test]
fn the_review_goes_to_the_mistake_and_play_goes_on_from_there() {
    let mut rig = Rig::playing(GameId::TicTacToe, "{}");
    rig.press("1 2 5 9 4 7 6 e");
    rig.wait_for("1 mistake found");
    rig.expect("Move 2 of 7");
    rig.expect("Better: 5 (draw)");
    rig.press("enter 5");
    assert_eq!(moves(&rig.leave()), "1 5");
}

#[test]
fn the_computer_can_take_over_a_solo_game_and_give_it_back() {
    let mut rig = Rig::playing(GameId::Tetris, "{}");
    rig.press("tab + + + +");
    rig.wait_for("Level                   2");
    rig.press("tab");
    rig.expect("Paused");
    assert!(rig.leave().details.help.autoplay);
}

#[test]
fn settings_take_effect_and_are_stored_but_flags_are_not() {
    let mut rig = Rig::new(Start::Launcher, |settings| settings.ascii = true);
    rig.send(Event::Paste("settings".into()));
    rig.press("enter E v e down down right");
    for _ in 0..50 {
        if !rig.screen().contains("> Key: undo") {
            rig.press("down");
        }
    }
    rig.press("enter h");
    rig.expect("h already does something else");
    rig.press("enter f2 esc");
    let stored = Settings::load(&Machine::at(Home::at(rig.folder.path()))).unwrap();
    assert_eq!((&stored.names[0][..], stored.theme, stored.ascii), ("Eve", Theme::Light, false));
    rig.send(Event::Paste("connect4".into()));
    rig.press("enter enter");
    rig.expect("F2 undo");
}

#[test]
fn a_pipes_hint_gives_its_reason_and_enter_follows_it() {
    use boardgames_core::games::pipes::net::Reason;

    let mut rig = Rig::playing(GameId::Pipes, r#"{"board": "3x1:1a4"}"#);
    rig.press("h");
    rig.wait_for("any other way points into a wall");
    rig.press("enter");
    rig.expect("You did it!");
    for reason in Reason::ALL {
        assert!(Language::English.find(&format!("pipes-because-{}", reason.code())).is_some());
    }
}

#[test]
fn enter_plays_the_hint_where_there_is_no_cursor_and_nothing_without_one() {
    for game in [GameId::Twenty48, GameId::Greed] {
        let mut rig = Rig::playing(game, "{}");
        rig.press("enter h");
        rig.wait_for("Hint: ");
        rig.press("enter enter");
        assert_eq!(moves(&rig.leave()).split(' ').count(), 1, "{game}");
    }
}

#[test]
fn no_wall_of_pipes_runs_into_the_title_or_the_message() {
    for rules in ["{}", r#"{"mode": "flow"}"#, r#"{"size": "40x40"}"#] {
        let screen = Rig::playing(GameId::Pipes, rules).screen();
        let rows: Vec<_> = screen.lines().collect();
        assert!(!rows[0].contains(['━', '╌']) && !rows[22].contains(['━', '╌']), "{screen}");
    }
}

#[test]
fn a_missing_sound_player_is_reported_once() {
    let mut rig = Rig::playing(GameId::TicTacToe, "{}");
    rig.press("m");
    rig.expect("no player was found");
    rig.wait(60_000);
    rig.press("m m");
    assert!(!rig.screen().contains("no player"));
    rig.expect("music off");
}
