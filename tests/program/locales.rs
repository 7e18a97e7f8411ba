//! The language and the characters that a locale asks for.

use boardgames_core::GameId;
use tempfile::TempDir;

use crate::run::command;

const PEOPLE: &str = "--p1 human --p2 human --first p1";

/// Stdout and stderr of a run whose locale is only `variables`.
fn said(home: &TempDir, variables: &str, arguments: &str, typed: &str) -> String {
    let mut command = command(arguments);
    for name in ["LANGUAGE", "LC_ALL", "LC_CTYPE", "LC_MESSAGES", "LANG"] {
        command.env_remove(name);
    }
    command.envs(variables.split(' ').filter_map(|pair| pair.split_once('=')));
    command.env("BOARDGAMES_HOME", home.path());
    let output = assert_cmd::Command::from_std(command).write_stdin(typed).output().unwrap();
    let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    assert!(output.status.success(), "{text}");
    text
}

#[test]
fn the_first_preferred_language_that_we_have_is_chosen() {
    for (variables, is_russian) in [
        ("LANG=uk_UA.UTF-8 LANGUAGE=uk:ru", true),
        ("LANG=ru_RU.UTF-8 LANGUAGE=uk:en_GB:ru", false),
        ("LANG=ru_RU.UTF-8 LANGUAGE=uk", true),
        ("LANG=en_GB.UTF-8 LC_MESSAGES=ru_UA", true),
        ("LANG=ru_RU.UTF-8 LC_ALL=de_DE.UTF-8", false),
        ("LANG=ru_RU.UTF-8 LC_ALL=C LANGUAGE=ru", false),
        ("LANG=ru_RU.UTF-8 LC_ALL=", true),
        #[cfg(target_os = "linux")]
        ("LANGUAGE=uk:ru", true),
    ] {
        let text = said(&TempDir::new().unwrap(), variables, &format!("tictactoe {PEOPLE}"), "");
        assert_eq!(!text.is_ascii(), is_russian, "{variables}: {text}");
    }
}

#[test]
fn another_character_set_gets_english_in_ascii_and_is_told_why() {
    for (variables, flag) in [
        ("LANG=ru_RU.KOI8-R", ""),
        ("LANG=ru_RU.UTF-8 LC_CTYPE=ru_RU.CP1251", ""),
        ("LANG=de_DE@euro", "--lang ru"),
    ] {
        let home = TempDir::new().unwrap();
        let game = format!("tictactoe {PEOPLE} --names Аня,Bob {flag}");
        let text = said(&home, variables, &game, "1\n4\n2\n5\n3\n");
        assert!(text.is_ascii() && text.contains("???: 3"), "{variables}: {text}");
        assert_eq!(text.matches("Russian needs a UTF-8 locale").count(), 1, "{text}");
        let stats = said(&home, variables, "stats", "");
        assert!(stats.is_ascii() && stats.contains("???"), "{stats}");
        assert!(said(&home, "LANG=en_IN", "stats", "").contains("Аня"), "the name was not kept");
    }
}

#[test]
fn line_mode_is_ascii_in_the_c_locale() {
    let games = GameId::ALL.iter().map(|game| game.name()).chain(["tetris --mode sprint"]);
    for game in games {
        let arguments = format!("{game} {PEOPLE}");
        let text = said(&TempDir::new().unwrap(), "LANG=C", &arguments, "help\nback\nquit\n");
        assert!(text.is_ascii(), "{text}");
    }
}
