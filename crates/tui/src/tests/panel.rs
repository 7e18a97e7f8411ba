//! The panel beside the board, and the end of a match.

use boardgames_core::GameId;
use boardgames_host::Start;
use boardgames_host::settings::Language;
use boardgames_session::{self as session, Catalogue, Participant, Player, Setup};

use super::{Rig, between_people};

#[test]
fn a_long_name_is_whole_in_the_panel_and_in_the_score() {
    let names = [Some("Maximilian Featherstonehaugh".into()), Some("Player 2".into())];
    let setup = Setup { names, ..between_people(GameId::Connect4, "{}") };
    let mut rig = Rig::new(Start::Play(setup, None), |_| ());
    rig.press("0 1 0 1 0 1 0");
    rig.wait_for("play again");
    let (screen, cut) = rig.frame();
    assert!(cut.is_empty() && !screen.contains(".."), "{screen}");
    rig.expect_row(&["Maximilian", "1"]);
    rig.expect_row(&["Player 2", "0"]);
    rig.press("enter");
    rig.expect_row(&["Maximilian", "1"]);
    rig.expect("Featherstonehaugh");
}

#[test]
fn no_figure_touches_the_edge_of_the_window() {
    for &game in GameId::ALL.iter().filter(|&&game| game != GameId::Greed) {
        let screen = Rig::playing(game, "{}").screen();
        assert!(screen.lines().all(|row| row.ends_with(' ')), "{screen}");
    }
}

#[test]
fn levels_and_modes_are_named_in_russian() {
    let russian = session::Language::Russian;
    let is_russian = |text: &str| !text.contains(|letter: char| letter.is_ascii_alphabetic());
    for game in Catalogue::default().games() {
        for &agent in game.agents() {
            let title = Player::from(agent).title(russian);
            assert!(is_russian(&title), "{title}");
        }
    }
    for (game, rules) in [
        (GameId::Pipes, r#"{"mode": "net", "difficulty": "medium"}"#),
        (GameId::Tetris, r#"{"mode": "marathon"}"#),
        (GameId::Battleships, r#"{"fleet": "classic"}"#),
    ] {
        let start = Start::Play(between_people(game, rules), None);
        let screen = Rig::new(start, |settings| settings.language = Language::Russian).screen();
        assert!(is_russian(screen.split("  ").next().unwrap()), "{screen}");
    }
    let stored = Participant { name: "Computer (hard) 2".into(), player: "hard".into() };
    assert_eq!(stored.name_in(russian), "Бот (сильный) 2");
}
