//! The pages of text that the analysis board opens.

use boardgames_session::explore::Explorer;
use boardgames_session::printable::pad;
use boardgames_session::{Language, tr};

use crate::keys::{Command, Keymap};

/// The keys as they are bound, and what can be typed.
pub fn text(explorer: &Explorer, keymap: &Keymap) -> String {
    const KEYS: [(Command, &str); 11] = [
        (Command::Earlier, "command-earlier"),
        (Command::Later, "command-later"),
        (Command::Variation, "command-variation"),
        (Command::Hint, "explore-about-best"),
        (Command::Values, "explore-about-list"),
        (Command::Cut, "command-cut"),
        (Command::Restart, "explore-about-restore"),
        (Command::SetUp, "command-set-up"),
        (Command::PlayOn, "command-play-on"),
        (Command::Share, "command-share"),
        (Command::Type, "explore-about-type"),
    ];
    let language = keymap.language;
    let keys =
        KEYS.map(|(command, about)| pad(&keymap.label(&[command]), 10) + &tr!(language, about));
    let [controls, mouse, typed] =
        ["heading-controls", "explore-about-mouse", "explore-heading-typed"]
            .map(|k| tr!(language, k));
    let own = explorer.played().entry.about("controls", language);
    format!("# {controls}\n{own}\n{mouse}\n\n{}\n\n# {typed}\n{}", keys.join("\n"), explorer.help())
}

/// A command line, and where it can be copied from.
pub fn shared(line: &str, language: Language) -> String {
    format!(
        "# {}\n\n{line}\n\n{}",
        tr!(language, "explore-shared"),
        tr!(language, "explore-in-shell")
    )
}
