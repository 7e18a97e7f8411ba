use std::fs;

use boardgames_host::files::FileError;
use boardgames_host::settings::{Animation, Binding, KeySet, Language, Settings, Theme};

use crate::{from_windows, machine};

const MINE: &str = r#"# Mine.
version = 1
names = ["Аня", "Bob"]
# Easier on the eyes.
Theme = "colour-blind" # or light
sound = true

[opponents]
connect-four = "hard"

[keys]
undo = ["u", "f2"]
"#;

fn load(contents: impl AsRef<[u8]>) -> Result<Settings, FileError> {
    let (_folder, machine) = machine();
    fs::write(machine.home.settings(), contents).unwrap();
    Settings::load(&machine)
}

#[test]
fn no_file_and_an_empty_one_give_the_defaults() {
    assert_eq!(Settings::load(&machine().1).unwrap(), Settings::default());
    assert_eq!(load("").unwrap(), Settings::default());
}

#[test]
fn every_setting_is_saved_into_any_file() {
    let settings = Settings {
        names: vec!["A \"n\" n".into(), "Боб".into()],
        opponents: [("morris".into(), "exec:./My Bot".into())].into(),
        theme: Theme::None,
        ascii: true,
        animation: Animation::Off,
        language: Language::Russian,
        sound: true,
        first_column: 1,
        tetris_delay_ms: 100,
        tetris_repeat_ms: 0,
        tetris_soft_drop_ms: 0,
        tetris_ghost: false,
        tetris_preview: 2,
        speech: true,
        key_set: KeySet::Vi,
        keys: vec![Binding { command: "hint".into(), keys: vec!["space".into()], line: None }],
    };
    let others = "tetris.delay_ms = 5\nKeys = { Undo = 'z' }";
    for before in [None, Some(""), Some(MINE), Some(others)] {
        let (_folder, machine) = machine();
        before.inspect(|text| fs::write(machine.home.settings(), text).unwrap());
        settings.save(&machine).unwrap();
        let mut loaded = Settings::load(&machine).unwrap();
        assert!(loaded.keys[0].line.take().is_some());
        assert_eq!(loaded, settings);
    }
}

#[test]
fn saving_changes_only_what_changed() {
    let (_folder, machine) = machine();
    fs::write(machine.home.settings(), MINE).unwrap();
    let mut settings = Settings::load(&machine).unwrap();
    settings.theme = Theme::Dark;
    settings.opponents.insert("connect4".into(), "easy".into());
    settings.save(&machine).unwrap();
    let expected = MINE.replace("colour-blind", "dark").replace("hard", "easy");
    assert_eq!(fs::read_to_string(machine.home.settings()).unwrap(), expected);
}

#[test]
fn a_faulty_file_is_never_overwritten() {
    let (_folder, machine) = machine();
    fs::write(machine.home.settings(), "theme = [").unwrap();
    assert!(Settings::default().save(&machine).is_err());
    assert_eq!(fs::read_to_string(machine.home.settings()).unwrap(), "theme = [");
}

#[test]
fn editors_and_hands_change_nothing() {
    let expected = load(MINE).unwrap();
    assert_eq!((expected.theme, expected.keys[0].line), (Theme::ColourBlind, Some(12)));
    let by_hand = "\n\nNAMES = Аня, Bob\n\ntheme = Color Blind # mine\nSound = TRUE\n\n[Opponents]\n\
                   Connect4 = “HARD”\n\n[KEYS]\nUndo = ['U', 'F2']";
    for contents in from_windows(MINE).into_iter().chain([by_hand.into()]) {
        assert_eq!(load(contents).unwrap(), expected);
    }
}

#[test]
fn an_error_names_its_line_and_cause() {
    for (text, expected) in [
        ("future = 1\nversion = 2", "line 2: the file has version 2"),
        ("\nthem = 'dark'", "line 2: \"them\" is not known here"),
        ("theme = 'pink'", "line 1: theme cannot be \"pink\": use dark, light"),
        ("sound = 'loud'", "line 1: sound cannot be \"loud\": use true, false"),
        ("sound = true\nSOUND = false", "line 2: \"sound\" is given twice"),
        ("names = ['a', 'b', 'c']", "line 1: names cannot be"),
        ("\n\ntheme = \"dark", "line 3: "),
        ("[tetris]\ndelay-ms = -1", "line 2: delay-ms cannot be \"-1\": use 0-1000"),
        ("[connect4]\nfirst-column = -1", "line 2: first-column cannot be \"-1\": use 0, 1"),
        ("[opponents]\nchess = 'easy'", "line 2: there is no game \"chess\""),
        ("[opponents]\nmorris = 'harder'", "line 2: morris cannot be \"harder\": use human, "),
        ("[keys]\nundo = [['u']]", "line 2: undo cannot be"),
        ("tetris = 5", "line 1: \"tetris\" is not known here"),
    ] {
        let error = load(text).unwrap_err().to_string();
        assert!(error.contains(&format!("settings.toml, {expected}")), "{error}");
    }
}
