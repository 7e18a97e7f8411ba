//! What can be typed at the launcher's prompt, in either frontend.

use boardgames_core::GameId;

use crate::printable::pad;
use crate::texts::{about, game_named, is_word};
use crate::tr;

/// A command of the launcher.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    /// Set a game up.
    Play(GameId),
    /// Go on with the newest unfinished game, of one kind or of any.
    Continue(Option<GameId>),
    /// Play one of today's games, or list them.
    Daily(Option<GameId>),
    /// Solve one game's puzzles, or list the games that have some.
    Puzzles(Option<GameId>),
    /// Practise won endgames, of one game or of the first that has some.
    Endgames(Option<GameId>),
    /// Review the last finished game, of one kind or of any.
    Review(Option<GameId>),
    /// Show the results so far.
    Scores,
    /// Change the settings.
    Settings,
    /// Switch the music on or off.
    Music,
    /// List the commands.
    Help,
    /// Leave.
    Quit,
}

/// How an order is made from the game that may follow its name.
type Maker = fn(Option<GameId>) -> Order;

const COMMANDS: &[(&str, Maker)] = &[
    ("continue", Order::Continue),
    ("daily", Order::Daily),
    ("puzzles", Order::Puzzles),
    ("endgames", Order::Endgames),
    ("review", Order::Review),
    ("scores", |_| Order::Scores),
    ("settings", |_| Order::Settings),
    ("music", |_| Order::Music),
    ("help", |_| Order::Help),
    ("quit", |_| Order::Quit),
];

impl Order {
    /// The name that its texts are found by.
    pub fn name(self) -> &'static str {
        let same_kind =
            |order: Self| std::mem::discriminant(&order) == std::mem::discriminant(&self);
        COMMANDS.iter().find(|(_, order)| same_kind(order(None))).map_or("play", |(name, _)| name)
    }

    /// Reads a line that is not blank.
    ///
    /// # Errors
    /// With the text that says what was not understood.
    pub fn read(line: &str) -> Result<Self, String> {
        let line = line.trim();
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let numbered =
            line.parse().ok().and_then(|number: usize| GameId::ALL.get(number.checked_sub(1)?));
        match COMMANDS.iter().find(|(name, _)| is_word(name, word)) {
            Some((_, order)) if rest.is_empty() => Ok(order(None)),
            Some((_, order)) => game_named(rest).map(Some).map(order),
            None if rest.trim_start().starts_with("--") => Err(tr!("launcher-no-options")),
            None if is_word("play", word) => game_named(rest).map(Self::Play),
            None => numbered.map_or_else(|| game_named(line), |&id| Ok(id)).map(Self::Play),
        }
    }
}

/// The games, a line for each.
pub fn games() -> Vec<String> {
    let line = |&id: &GameId| format!("  {} {}", pad(id.name(), 13), about(id, "blurb"));
    GameId::ALL.iter().map(line).collect()
}

/// Every command with what it does.
pub fn help() -> String {
    let commands = COMMANDS.iter().map(|(name, _)| {
        let word = tr!(&format!("word-{name}"));
        let shown = word.split(' ').next().unwrap_or(name);
        format!("  {} {}", pad(shown, 13), tr!(&format!("launcher-about-{name}")))
    });
    let lines = [games(), commands.collect(), vec![tr!("launcher-tools")]];
    format!("{}\n{}", tr!("launcher-help"), lines.concat().join("\n"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn orders_are_read_as_people_type_them() {
        for (line, order) in [
            (" Connect Four ", Order::Play(GameId::Connect4)),
            ("play nine-stone", Order::Play(GameId::Morris)),
            ("2048", Order::Play(GameId::Twenty48)),
            ("1", Order::Play(GameId::TicTacToe)),
            ("DAILY  snake", Order::Daily(Some(GameId::Snake))),
            ("exit", Order::Quit),
        ] {
            assert_eq!(Order::read(line), Ok(order), "{line}");
        }
        assert!(Order::read("conect4").unwrap_err().contains("connect4"));
    }
}
