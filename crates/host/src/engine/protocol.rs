//! The lines that a host and an engine exchange. `>` marks the host's.
//!
//! ```text
//! > boardgames 1
//! > newgame tictactoe 7 {}
//! > isready
//! readyok
//! > position {"board":"X../.../..."}
//! > legal 2 3 4 5 6 7 8 9
//! > go movetime 100
//! bestmove 5
//! > gameover draw {"board":"XXO/OOX/XOX"}
//! > quit
//! ```

use std::fmt;
use std::str::FromStr;

use boardgames_bench::Effort;
use boardgames_core::runtime::Rules;
use boardgames_core::{ParseError, Verdict};
use serde::de::DeserializeOwned;
use serde_json::Value;

/// The version that is spoken.
pub const VERSION: u64 = 1;

/// A line from the host.
#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    /// The first line: the version of the protocol.
    Version(u64),
    /// A game begins.
    NewGame {
        /// Its name.
        game: String,
        /// A seed for the engine's own choices.
        seed: u64,
        /// The options that differ from the default.
        rules: Rules,
    },
    /// Asks for [`Reply::ReadyOk`].
    IsReady,
    /// The view of the seat to move.
    Position(Value),
    /// The position after these moves from the start. A person finds it easier to type than a view.
    Moves(String),
    /// The moves open to the seat to move.
    Legal(Vec<String>),
    /// Asks for [`Reply::BestMove`].
    Go(Effort),
    /// The game has ended.
    GameOver {
        /// The result for the engine, unless the game was cut short.
        result: Option<Verdict>,
        /// Its last view.
        view: Value,
    },
    /// The engine is to exit.
    Quit,
}

impl fmt::Display for Request {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Version(version) => write!(f, "boardgames {version}"),
            Self::NewGame { game, seed, rules } => {
                write!(f, "newgame {game} {seed} {}", Value::Object(rules.clone()))
            }
            Self::IsReady => f.write_str("isready"),
            Self::Position(view) => write!(f, "position {view}"),
            Self::Moves(moves) => write!(f, "position startpos moves {moves}"),
            Self::Legal(moves) => write!(f, "legal {}", moves.join(" ")),
            Self::Go(Effort::Nodes(nodes)) => write!(f, "go nodes {nodes}"),
            Self::Go(Effort::MoveMs(millis)) => write!(f, "go movetime {millis}"),
            Self::Go(_) => f.write_str("go"),
            Self::GameOver { result: Some(result), view } => write!(f, "gameover {result} {view}"),
            Self::GameOver { result: None, view } => write!(f, "gameover unfinished {view}"),
            Self::Quit => f.write_str("quit"),
        }
    }
}

impl FromStr for Request {
    type Err = ParseError;

    fn from_str(line: &str) -> Result<Self, ParseError> {
        let (keyword, rest) = first_word(line);
        let (request, form) = match keyword.as_str() {
            "boardgames" => (rest.parse().ok().map(Self::Version), "boardgames VERSION"),
            "newgame" => (new_game(rest), "newgame GAME [SEED [RULES as JSON]]"),
            "isready" => (Some(Self::IsReady), ""),
            "position" => {
                (position(rest), "position VIEW as JSON, or position startpos [moves ...]")
            }
            "legal" => (Some(Self::Legal(rest.split_whitespace().map(Into::into).collect())), ""),
            "go" => (effort(rest).map(Self::Go), "go, go nodes N or go movetime MILLISECONDS"),
            "gameover" => (game_over(rest), "gameover win|draw|loss|unfinished VIEW as JSON"),
            "quit" => (Some(Self::Quit), ""),
            _ => (None, "boardgames, newgame, isready, position, legal, go, gameover or quit"),
        };
        request.ok_or_else(|| ParseError::new(line, "a request", format!("write {form}")))
    }
}

fn new_game(text: &str) -> Option<Request> {
    let (game, rest) = first_word(text);
    let (seed, rules) = first_word(rest);
    let seed = if seed.is_empty() { 0 } else { seed.parse().ok()? };
    let rules = if rules.is_empty() { Rules::new() } else { json(rules)? };
    (!game.is_empty()).then_some(Request::NewGame { game, seed, rules })
}

fn position(text: &str) -> Option<Request> {
    let (start, rest) = first_word(text);
    if start != "startpos" {
        return json(text).map(Request::Position);
    }
    let (keyword, moves) = first_word(rest);
    matches!(keyword.as_str(), "" | "moves").then(|| Request::Moves(moves.to_owned()))
}

fn effort(text: &str) -> Option<Effort> {
    let (unit, amount) = first_word(text);
    match unit.as_str() {
        "" => Some(Effort::Usual),
        "nodes" => amount.parse().ok().map(Effort::Nodes),
        "movetime" => amount.parse().ok().map(Effort::MoveMs),
        _ => None,
    }
}

fn game_over(text: &str) -> Option<Request> {
    let (result, view) = first_word(text);
    let result = match result.as_str() {
        "unfinished" => None,
        _ => Some(serde_json::from_value(result.into()).ok()?),
    };
    Some(Request::GameOver { result, view: json(view)? })
}

fn json<T: DeserializeOwned>(text: &str) -> Option<T> {
    serde_json::from_str(text).ok()
}

/// The first word in lower case, and the rest.
fn first_word(text: &str) -> (String, &str) {
    let text = text.trim();
    let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    (word.to_ascii_lowercase(), rest.trim_start())
}

/// A line from the engine.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reply {
    /// It has dealt with every line so far.
    ReadyOk,
    /// Its move.
    BestMove(String),
    /// It cannot do what was asked, for this reason.
    Error(String),
}

impl Reply {
    /// `None` for any other line, such as `info`, which a host passes over.
    pub fn parse(line: &str) -> Option<Self> {
        let (keyword, rest) = first_word(line);
        match keyword.as_str() {
            "readyok" => Some(Self::ReadyOk),
            "bestmove" => Some(Self::BestMove(rest.split_whitespace().take(1).collect())),
            "error" => Some(Self::Error(rest.to_owned())),
            _ => None,
        }
    }
}

impl fmt::Display for Reply {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::ReadyOk => f.write_str("readyok"),
            Self::BestMove(action) => write!(f, "bestmove {action}"),
            Self::Error(reason) => write!(f, "error {reason}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn every_request_reads_back_as_it_is_written() {
        for line in [
            "boardgames 1",
            r#"newgame morris 7 {"flying":true}"#,
            "isready",
            r#"position {"board":"X../.../..."}"#,
            "position startpos moves 4 4 5",
            "legal d2 d2-d3xg7",
            "go",
            "go nodes 0",
            "go movetime 100",
            r#"gameover loss {"board":"XXX/OO./..."}"#,
            "gameover unfinished {}",
            "quit",
        ] {
            assert_eq!(line.parse::<Request>().unwrap().to_string(), line);
        }
    }

    #[test]
    fn a_request_that_is_nearly_right_is_refused() {
        for line in
            ["go depth 3", "go nodes -1", "go nodes", "newgame", "position startpos 4", "uci"]
        {
            assert!(line.parse::<Request>().is_err(), "{line}");
        }
    }

    #[test]
    fn a_reply_may_have_capitals_and_words_to_spare() {
        assert_eq!(Reply::parse("BestMove\tE5 ponder E6"), Some(Reply::BestMove("E5".into())));
        assert_eq!(Reply::parse("info bestmove 4"), None);
    }

    proptest! {
        #[test]
        fn whatever_is_read_reads_back(
            line in r#"(newgame|position|go|gameover|legal)( (startpos|moves|nodes|win|\{\}|[0-9]{1,3}|\PC)){0,4}"#
        ) {
            if let Ok(request) = line.parse::<Request>() {
                prop_assert_eq!(request.to_string().parse(), Ok(request));
            }
        }
    }
}
