//! Every text fits 80x24 in every language, and every glyph has a stand-in.

use boardgames_core::{Budget, Game, GameId, with_game};
use boardgames_host::play::Setup;
use boardgames_host::presented::{Labels, Presented};
use boardgames_host::settings::{Language, Settings, Theme};

use super::{Rig, between_people};
use crate::Start;

const LANGUAGES: [Language; 2] = [Language::English, Language::Russian];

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
fn look(rig: &mut Rig) {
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
            + &"down right ".repeat(38);
        for keys in
            ["? down down", "up up enter", "up up up enter", "up up up up enter enter", "x enter"]
        {
            visit(Start::Launcher, language, keys);
        }
        visit(Start::Launcher, language, &format!("up enter {through_settings}"));
    }
}

#[test]
fn every_answer_of_every_set_up_fits() {
    for (language, &game) in
        LANGUAGES.into_iter().flat_map(|l| GameId::ALL.iter().map(move |g| (l, g)))
    {
        let keys = format!("down {}", "right ".repeat(12)).repeat(10);
        visit(Start::SetUp(Setup::new(game, &Settings::default())), language, &keys);
    }
}

/// Types a random game to its end, or far enough, and then reviews it.
fn play_through<G: Presented>(game: GameId, rules: &str, language: Language) {
    let setup = between_people(game, rules);
    let mut shadow =
        G::new(&boardgames_host::rules::config::<G>(&setup.rules).unwrap(), 1).unwrap();
    let mut rig = visit(Start::Play(setup), language, "? pagedown pagedown q");
    if G::SECRET || shadow.tick().is_some() {
        rig.press("enter");
    }
    rig.enter("?");
    look(&mut rig);
    let mut agent = G::agent("random", 5).unwrap();
    for _ in 0..400 {
        let Some(seat) = shadow.status().to_move() else { break };
        let action = agent.choose(&shadow.view(seat), &mut Budget::default()).unwrap();
        shadow.apply(action).unwrap();
        rig.enter(&G::label(action, Labels::default()));
        look(&mut rig);
        if G::SECRET && shadow.status().to_move().is_some_and(|next| next != seat) {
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
    ];
    for language in LANGUAGES {
        for (game, rules) in GameId::ALL.iter().map(|&game| (game, "{}")).chain(variants) {
            with_game!(game, G => play_through::<G>(game, rules, language));
        }
    }
}

#[test]
fn every_refusal_fits_its_line() {
    use boardgames_core::Refusal;
    use boardgames_host::texts::{self, find};

    for (language, &game) in
        texts::Language::ALL.into_iter().flat_map(|l| GameId::ALL.iter().map(move |g| (l, g)))
    {
        language.choose();
        let codes = with_game!(game, G => <G as Game>::Error::CODES);
        for text in codes.iter().filter_map(|code| find(&format!("refusal-{game}-{code}"), None)) {
            assert!(crate::paint::width(&text) <= 78, "{text}");
        }
    }
}

#[test]
fn a_hostile_name_stays_text_and_moves_nothing() {
    let board = |name: &str| {
        let setup =
            Setup { names: [Some(name.into()), None], ..between_people(GameId::Connect4, "{}") };
        let mut rig = Rig::new(Start::Play(setup), |settings| settings.theme = Theme::None);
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
