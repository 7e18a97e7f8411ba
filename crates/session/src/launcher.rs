//! What can be typed at the launcher's prompt, in either frontend.

use boardgames_core::GameId;

use crate::catalogue::{Catalogue, Entry};
use crate::practice::{Course, Topic};
use crate::printable::pad;
use crate::tables::Request;
use crate::texts::Language;
use crate::tr;

/// A command of the launcher.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    /// Set a game up.
    Play(Entry),
    /// Go on with the newest unfinished game, of one kind or of any.
    Continue(Option<Entry>),
    /// Play one of today's games, or list them.
    Daily(Option<Entry>),
    /// Solve one game's puzzles, or list the games that have some.
    Puzzles(Option<Entry>),
    /// Solve today's puzzle of a game.
    DailyPuzzle(Entry),
    /// Give today's results as texts to share.
    Share,
    /// List the themes of puzzles, of one game or of all.
    Themes(Option<Entry>),
    /// List the lessons, of one game or of all.
    Lessons(Option<Entry>),
    /// Solve the puzzles of a theme or those that are due, or take a lesson.
    Practise(Course),
    /// Practise won endgames, of one game or of the first that has some.
    Endgames(Option<Entry>),
    /// Review the last finished game, of one kind or of any.
    Review(Option<Entry>),
    /// Open a game on the analysis board, or list the games that have one.
    Explore(Option<Entry>),
    /// Name the moves of a game of 2048 that is played elsewhere.
    Advise,
    /// List the unfinished games, of one kind or of all.
    Saves(Option<Entry>),
    /// List the finished games, of one kind or of all.
    History(Option<Entry>),
    /// On a server, meet its other guests.
    Lobby,
    /// Say how far the Morris tables reach, or build more.
    Tables(Request),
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
type Maker = fn(Option<Entry>) -> Order;

const COMMANDS: &[(&str, Maker)] = &[
    ("continue", Order::Continue),
    ("daily", Order::Daily),
    ("share", |_| Order::Share),
    ("puzzles", Order::Puzzles),
    ("themes", Order::Themes),
    ("lessons", Order::Lessons),
    ("endgames", Order::Endgames),
    ("review", Order::Review),
    ("explore", Order::Explore),
    ("advise", |_| Order::Advise),
    ("saves", Order::Saves),
    ("history", Order::History),
    ("lobby", |_| Order::Lobby),
    ("tables", |_| Order::Tables(Request::default())),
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

    /// Whether it leads to a game.
    pub fn starts_game(self) -> bool {
        use Order::*;
        matches!(
            self,
            Play(_)
                | Continue(_)
                | Daily(Some(_))
                | Puzzles(Some(_))
                | DailyPuzzle(_)
                | Practise(_)
                | Endgames(_)
                | Explore(Some(_))
                | Advise
        )
    }

    /// Reads a line that is not blank.
    ///
    /// # Errors
    /// With the text that says what was not understood.
    pub fn read(line: &str, catalogue: &Catalogue, language: Language) -> Result<Self, String> {
        let line = line.trim();
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let game_named = |typed| catalogue.typed(typed, language);
        let numbered = line
            .parse()
            .ok()
            .and_then(|number: usize| catalogue.games().nth(number.checked_sub(1)?));
        match COMMANDS.iter().find(|(name, _)| language.is_word(name, word)) {
            Some((_, order)) if rest.is_empty() => Ok(order(None)),
            Some(("tables", _)) => Request::read(rest, catalogue, language).map(Self::Tables),
            Some(("puzzles", _)) if language.is_word("due", rest.trim()) => {
                Ok(Self::Practise(Course::Due))
            }
            Some((_, order)) => Self::read_rest(*order, rest, catalogue, language),
            None if rest.trim_start().starts_with("--") => {
                Err(tr!(language, "launcher-no-options"))
            }
            None if language.is_word("play", word) => game_named(rest).map(Self::Play),
            None => numbered.map_or_else(|| game_named(line), Ok).map(Self::Play),
        }
    }

    /// Reads what follows a command: a game, and after some commands a theme or `puzzle`.
    fn read_rest(
        order: Maker,
        rest: &str,
        catalogue: &Catalogue,
        language: Language,
    ) -> Result<Self, String> {
        // A game's name may have spaces, so the longest start that names one is taken.
        let ends = rest.match_indices(' ').map(|(at, _)| at).chain([rest.len()]).rev();
        let mut splits = ends.map(|at| (catalogue.typed(&rest[..at], language), rest[at..].trim()));
        let Some((Ok(game), more)) = splits.find(|(game, _)| game.is_ok()) else {
            return catalogue.typed(rest, language).map(Some).map(order);
        };
        match (order(None), game.id() == Some(GameId::Twenty48)) {
            (Self::Advise, false) => return Err(tr!(language, "advise-only-2048")),
            (Self::Puzzles(_), true) if more.is_empty() => return Ok(Self::Endgames(Some(game))),
            _ => {}
        }
        if let Self::Puzzles(_) | Self::Themes(_) | Self::Lessons(_) = order(None) {
            Course::Of(game, Topic::Rated).check(catalogue, language)?;
        }
        match order(Some(game)) {
            order if more.is_empty() => Ok(order),
            Self::Daily(_) if language.is_word("puzzle", more) => Ok(Self::DailyPuzzle(game)),
            Self::Puzzles(_) | Self::Themes(_) => {
                Course::of_theme(game, more, language).map(Self::Practise)
            }
            Self::Lessons(_) => Course::of_lesson(game, more, language).map(Self::Practise),
            _ => catalogue.typed(rest, language).map(Some).map(order),
        }
    }
}

/// The games, a line for each.
pub fn games(catalogue: &Catalogue, language: Language) -> Vec<String> {
    let line =
        |game: Entry| format!("  {} {}", pad(game.name(), 13), game.about("blurb", language));
    catalogue.games().map(line).collect()
}

/// Every command with what it does.
pub fn help(catalogue: &Catalogue, language: Language) -> String {
    let commands = COMMANDS.iter().map(|(name, _)| {
        let word = tr!(language, &format!("word-{name}"));
        let shown = word.split(' ').next().unwrap_or(name);
        format!("  {} {}", pad(shown, 13), tr!(language, &format!("launcher-about-{name}")))
    });
    let lines =
        [games(catalogue, language), commands.collect(), vec![tr!(language, "launcher-tools")]];
    format!("{}\n{}", tr!(language, "launcher-help"), lines.concat().join("\n"))
}

#[cfg(test)]
mod tests {
    use boardgames_core::puzzles::Theme;

    use super::*;

    #[test]
    fn orders_are_read_as_people_type_them() {
        let read = |line| Order::read(line, &Catalogue::default(), Language::English);
        let of_morris = |topic| Order::Practise(Course::Of(GameId::Morris.into(), topic));
        for (line, order) in [
            (" Connect Four ", Order::Play(GameId::Connect4.into())),
            ("play nine-stone", Order::Play(GameId::Morris.into())),
            ("2048", Order::Play(GameId::Twenty48.into())),
            ("1", Order::Play(GameId::TicTacToe.into())),
            ("DAILY  snake", Order::Daily(Some(GameId::Snake.into()))),
            ("exit", Order::Quit),
            ("conn", Order::Play(GameId::Connect4.into())),
            ("daily Connect Four puzzle", Order::DailyPuzzle(GameId::Connect4.into())),
            ("puzzles due", Order::Practise(Course::Due)),
            ("puzzles nine men's morris Running", of_morris(Topic::Theme(Theme::RunningMill))),
            ("puzzles mor defense", of_morris(Topic::Defence)),
            ("lessons morris 2", of_morris(Topic::Lesson(Theme::Removal))),
        ] {
            assert_eq!(read(line), Ok(order), "{line}");
        }
        assert!(read("conect4").unwrap_err().contains("connect4"));
        assert!(read("t").unwrap_err().contains("tetris"));
        assert!(read("lessons morris fork").unwrap_err().contains("double-threat"));
        assert!(read("themes snake").unwrap_err().contains("connect4, morris"));
    }
}
