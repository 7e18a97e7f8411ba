//! Every text fits 80x24 in every language, and every glyph has a stand-in.

use boardgames_core::{Budget, GameId};
use boardgames_host::Start;
use boardgames_host::settings::{Language, Theme};
use boardgames_session::explore::Explorer;
use boardgames_session::practice::{Course, Topic};
use boardgames_session::{self as session, Catalogue, Labels, Setup};

use super::{Rig, between_people};

const LANGUAGES: [Language; 2] = [Language::English, Language::Russian];

/// The language that a setting chooses.
fn spoken(setting: Language) -> session::Language {
    match setting {
        Language::Russian => session::Language::Russian,
        _ => session::Language::English,
    }
}

/// Opens `start` in ASCII and presses `keys`, looking at every frame.
fn visit(start: Start, language: Language, keys: &str) -> Rig {
    let mut rig =
        Rig::new(start, |settings| (settings.language, settings.ascii) = (language, true));
    look(&mut rig);
    for key in keys.split_whitespace() {
        rig.press(key);
        look(&mut rig);
    }
    rig
}

#[track_caller]
pub(super) fn look(rig: &mut Rig) {
    let (screen, cut) = rig.frame();
    assert_eq!(cut, [""; 0], "in\n{screen}");
    let odd = screen.chars().find(|c| !c.is_ascii() && !c.is_alphabetic());
    assert_eq!(odd, None, "in\n{screen}");
}

#[test]
fn the_menus_and_the_settings_fit() {
    for language in LANGUAGES {
        let through_settings = "down right ".repeat(2)
            + "down down right right right down down down "
            + &"down right ".repeat(43);
        for keys in [
            "? down down",
            "s c o r e s enter",
            "h i s t o r y enter",
            "e x p l o r e enter",
            "l e s s o n s enter",
            "p u z z l e s enter",
            "d a i l y enter up up up up up up",
            "x enter",
        ] {
            visit(Start::Launcher, language, keys);
        }
        visit(Start::Launcher, language, &format!("s e t t i n g s enter {through_settings}"));
    }
}

#[test]
fn the_lessons_and_the_puzzles_fit() {
    let catalogue = Catalogue::default();
    for language in LANGUAGES {
        let making = session::tr!(spoken(language), "puzzle-making");
        let go_through = |course, keys: &str| {
            let mut rig = visit(Start::Practise(course), language, "");
            for key in keys.split_whitespace() {
                rig.press(key);
                while rig.screen().contains(&making) {
                    std::thread::sleep(std::time::Duration::from_millis(1));
                }
                rig.wait(1000);
                look(&mut rig);
            }
        };
        let walk = "right ".repeat(12);
        for game in Course::games(&catalogue) {
            for theme in Course::themes(game) {
                let keys = format!("{walk} n h n s n s {walk} r enter enter enter ? q");
                go_through(Course::Of(game, Topic::Lesson(theme)), &keys);
            }
        }
        for game in [GameId::TicTacToe, GameId::Connect4, GameId::Morris, GameId::Battleships] {
            let daily = Topic::Daily(boardgames_host::clock::today());
            go_through(
                Course::Of(game.into(), daily),
                &format!("enter enter h s {walk} r h enter"),
            );
        }
    }
}

#[test]
fn the_history_the_saves_and_the_scores_fit() {
    for language in LANGUAGES {
        for (page, keys) in [
            ("history", "end d esc x esc : z enter esc 1 1 2 3 4 1 1 1 1 1 1 1 1 d enter q"),
            ("saves", "d esc q up up delete enter q"),
            ("snake", "down delete esc q"),
            ("daily", "down up tab esc up up up up down down down down down down down"),
            ("puzzles", "down enter s n q up enter"),
            ("themes", "up enter"),
            ("scores", "down enter q end enter"),
        ] {
            let mut rig = Rig::with_games(|set| (set.language, set.ascii) = (language, true));
            rig.send(crossterm::event::Event::Paste(page.into()));
            for key in ["enter"].into_iter().chain(keys.split(' ')) {
                rig.press(key);
                look(&mut rig);
            }
        }
    }
}

#[test]
fn every_level_and_its_rating_fits() {
    for (language, game) in LANGUAGES.into_iter().zip([GameId::Connect4, GameId::Morris]) {
        let names = [Some("Ж".repeat(200)), None];
        let setup = Setup { names, ..Setup::new(game.into(), spoken(language)) };
        let mut rig = Rig::new(Start::SetUp(setup, None), |set| set.language = language);
        for key in format!("down down down {}", "right ".repeat(28)).split_whitespace() {
            rig.press(key);
            let (screen, cut) = rig.frame();
            assert!(cut.iter().all(|text| text.starts_with('Ж')), "{cut:?} in\n{screen}");
        }
    }
}

#[test]
fn every_answer_of_every_set_up_fits() {
    for (language, &game) in
        LANGUAGES.into_iter().flat_map(|l| GameId::ALL.iter().map(move |g| (l, g)))
    {
        let keys = format!("down {}", "right ".repeat(12)).repeat(10);
        visit(Start::SetUp(Setup::new(game.into(), spoken(language)), None), language, &keys);
    }
}

/// Types a random game to its end, or far enough, and then reviews it.
fn play_through(game: GameId, rules: &str, language: Language) {
    let setup = Setup { language: spoken(language), ..between_people(game, rules) };
    let (entry, mut shadow) = (setup.game, setup.game.start(&setup.rules, 1).unwrap());
    let labels = Labels { language: spoken(language), ..Labels::default() };
    let mut rig = visit(Start::Play(setup, None), language, "? pagedown pagedown q");
    if entry.is_secret() || shadow.tick().is_some() {
        rig.press("enter");
    }
    if entry.is_secret() {
        for key in ["a", "tab", "x", "down", "esc"] {
            rig.press(key);
            look(&mut rig);
        }
    }
    rig.enter("?");
    look(&mut rig);
    let mut agent = entry.agent("random", 5).unwrap();
    for _ in 0..400 {
        let Some(seat) = shadow.status().to_move() else { break };
        let action = agent.choose(&shadow.view(seat), &mut Budget::default()).unwrap();
        rig.enter(&entry.present(&shadow.view(seat)).label(&action, labels));
        shadow.play(&action).unwrap();
        look(&mut rig);
        if entry.is_secret() && shadow.status().to_move().is_some_and(|next| next != seat) {
            rig.press("enter");
            look(&mut rig);
            rig.press("enter");
        }
    }
    if shadow.tick().is_none() {
        rig.wait(1000);
    }
    look(&mut rig);
    for key in ["e", "home", "right", "end"] {
        rig.press(key);
        look(&mut rig);
    }
}

#[test]
fn every_game_fits_from_start_to_end() {
    let variants = [
        (GameId::Battleships, r#"{"fleet": "russian", "salvo": true}"#),
        (GameId::Pipes, r#"{"mode": "flow"}"#),
        (GameId::Connect4, r#"{"size": "9x8"}"#),
        (GameId::Tetris, r#"{"mode": "dig", "half-turn": true}"#),
    ];
    for language in LANGUAGES {
        for (game, rules) in GameId::ALL.iter().map(|&game| (game, "{}")).chain(variants) {
            play_through(game, rules, language);
        }
    }
}

#[test]
fn the_analysis_board_fits() {
    let keys = "? pagedown q , n r h enter down left h h h h , , up right enter , n v q c q delete r \
        g right right right down right esc b enter right enter down 2 tab + b delete b esc : x enter";
    for (language, game) in
        LANGUAGES.into_iter().flat_map(|l| Explorer::games().map(move |g| (l, g)))
    {
        let labels = Labels { language: spoken(language), ..Labels::default() };
        let explorer = Explorer::at_start(game, labels).unwrap();
        let mut rig = visit(Start::Explore(Box::new(explorer)), language, "");
        let searching = session::tr!(labels, "explore-searching");
        let spare = keys.replace(" b ", " s ").replace(" c ", " y ").replace(" g ", " t ");
        let keys = if game.name() == "morris" { &spare } else { keys };
        for key in keys.split_whitespace() {
            rig.press(key);
            while rig.screen().contains(&searching) {
                std::thread::sleep(std::time::Duration::from_millis(1));
            }
            look(&mut rig);
        }
    }
}

#[test]
fn every_refusal_fits_its_line() {
    for language in session::Language::ALL {
        for game in Catalogue::default().games() {
            let text = |code| language.find(&format!("refusal-{game}-{code}"));
            for text in game.refusal_codes().iter().filter_map(text) {
                assert!(crate::paint::width(&text) <= 78, "{text}");
            }
        }
    }
}

#[test]
fn a_hostile_name_stays_text_and_moves_nothing() {
    let board = |name: &str| {
        let setup =
            Setup { names: [Some(name.into()), None], ..between_people(GameId::Connect4, "{}") };
        let mut rig = Rig::new(Start::Play(setup, None), |settings| settings.theme = Theme::None);
        rig.press("3 3");
        rig.wait(1000);
        let screen = rig.screen();
        assert!(!screen.contains(['\x1b', '\x07']));
        screen.lines().take(22).map(|line| line.chars().take(52).collect()).collect::<Vec<String>>()
    };
    for name in
        ["A".repeat(200), "山田太郎".repeat(20), "👩‍👩‍👧🎲".repeat(30), "\x1b[2J\x1b]0;x\x07\n".into()]
    {
        assert_eq!(board(&name), board("Ann"));
    }
}
