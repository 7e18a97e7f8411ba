//! The history, the saves and the scores as commands of the launcher.

use boardgames_host::Sitting;
use boardgames_host::saves::Save;
use boardgames_session::history::{Filter, History, Kept};
use boardgames_session::results::trend;
use boardgames_session::{Language, tr};

use super::console::{Console, Next};
use super::game;
use crate::failure::{Failure, Result};

/// How many games of the history are said at a time.
const PAGE: usize = 20;

/// The lists as they were last shown. A number means the same game until its list is shown again,
/// whatever is deleted or played meanwhile.
#[derive(Default)]
pub struct Lists {
    games: Option<Games>,
    saves: Option<Vec<Option<Save>>>,
}

struct Games {
    history: History,
    /// `None` is a game that has been deleted.
    listed: Vec<Option<Kept>>,
    said: usize,
}

impl Lists {
    /// Carries out `line`, if it is one of these commands with words after it.
    pub fn obey(&mut self, line: &str, console: &mut Console) -> Option<Result<Next>> {
        let (word, rest) = first_word(line);
        let language = console.profile.language;
        let is = |name| !rest.is_empty() && language.is_word(name, word);
        if is("history") {
            Some(self.history_command(rest, console))
        } else if is("saves") {
            Some(self.saves_command(rest, console))
        } else if is("scores") && console.profile.machine.catalogue.typed(rest, language).is_err() {
            Some(self.games_of_row(rest, console))
        } else {
            None
        }
    }

    /// Lists the first of the games that `filter` lets through.
    pub fn history(
        &mut self,
        filter: impl FnOnce(&History) -> std::result::Result<Filter, String>,
        console: &mut Console,
    ) -> Result<Next> {
        let (history, language) = (console.profile.history(), console.profile.language);
        let filter = filter(&history).map_err(Failure::Usage)?;
        let games = self.games.insert(Games::new(history, &filter));
        match (games.history.games.len(), games.listed.len()) {
            (0, _) => say(tr!(language, "scores-none"), console),
            (_, 0) => say(tr!(language, "history-none-such"), console),
            _ => say(games.page(language) + "\n" + &tr!(language, "history-how"), console),
        }
    }

    /// Lists `saves`.
    pub fn saves(&mut self, saves: Vec<Save>, console: &mut Console) -> Result<Next> {
        let language = console.profile.language;
        let line =
            |(number, save): (usize, &Save)| format!("{number:3}. {}\n", save.describe(language));
        let lines: String = (1..).zip(&saves).map(line).collect();
        let last = if saves.is_empty() { "launcher-no-save" } else { "saves-how" };
        self.saves = Some(saves.into_iter().map(Some).collect());
        say(lines + &tr!(language, last), console)
    }

    fn history_command(&mut self, words: &str, console: &mut Console) -> Result<Next> {
        let ((word, rest), language) = (first_word(words), console.profile.language);
        let verbs = ["more", "replay", "review", "export", "delete"];
        let Some(verb) = verbs.into_iter().find(|verb| language.is_word(verb, word)) else {
            return self.history(|history| history.filter(words), console);
        };
        if verb == "delete" && self.games.is_none() {
            return Err(list_first("history", language));
        }
        // With no list shown, a number counts from the newest game.
        let mut unlisted = None;
        let games = match &mut self.games {
            Some(games) => games,
            None => unlisted.insert(Games::new(console.profile.history(), &Filter::default())),
        };
        if verb == "more" {
            let page = games.page(language);
            self.games = self.games.take().or(unlisted);
            return say(page, console);
        }
        let (number, file) = if verb == "export" { first_word(rest) } else { (rest, "") };
        let (place, kept) = numbered(&games.listed, number, language)?;
        let done = match verb {
            "export" => console.profile.export(&games.history, kept, file),
            "delete" => {
                let done = console.profile.delete_kept(&games.history, kept);
                done.inspect(|_| games.listed[place] = None)
            }
            _ => {
                let played = console.profile.open_kept(kept).map_err(Failure::Usage)?;
                return game::replay(played, verb == "review", console);
            }
        };
        say(done.map_err(Failure::Usage)?, console)
    }

    fn saves_command(&mut self, words: &str, console: &mut Console) -> Result<Next> {
        let ((word, number), language) = (first_word(words), console.profile.language);
        let deletes = language.is_word("delete", word);
        if !deletes && !language.is_word("continue", word) {
            let game = console.profile.machine.catalogue.typed(words, language);
            let how = |reason| Failure::Usage(format!("{reason}\n{}", tr!(language, "saves-how")));
            return self.saves(console.profile.saves(Some(game.map_err(how)?)), console);
        }
        let listed = self.saves.as_mut().ok_or_else(|| list_first("saves", language))?;
        let (place, save) = numbered(listed, number, language)?;
        if !deletes {
            return game::play(Sitting::resume(save, None, console.profile), console);
        }
        let done = save.delete(language).map_err(Failure::Usage)?;
        listed[place] = None;
        say(done, console)
    }

    fn games_of_row(&mut self, number: &str, console: &mut Console) -> Result<Next> {
        let language = console.profile.language;
        let rows = console.profile.scores().map_err(Failure::Usage)?.standings(language);
        let rows: Vec<_> = rows.into_iter().map(Some).collect();
        let (_, row) = numbered(&rows, number, language)?;
        self.history(|_| Ok(Filter::of_standing(row)), console)
    }
}

impl Games {
    fn new(history: History, filter: &Filter) -> Self {
        let places = history.select(filter).into_iter();
        let listed = places.map(|place| Some(history.games[place].clone())).collect();
        Self { history, listed, said: 0 }
    }

    /// The next games that have not been said.
    fn page(&mut self, language: Language) -> String {
        let places = self.said..self.listed.len().min(self.said + PAGE);
        self.said = places.end;
        let line = |place: usize| {
            Some(format!(
                "{:3}. {}",
                place + 1,
                self.history.describe(self.listed[place].as_ref()?)
            ))
        };
        let mut lines: Vec<_> = places.filter_map(line).collect();
        match self.listed.len() - self.said {
            0 if lines.is_empty() => lines.push(tr!(language, "history-no-more")),
            0 => {}
            count => lines.push(tr!(language, "history-more", count = count)),
        }
        lines.join("\n")
    }
}

/// The results, each row with its trend and the command that lists its games.
pub fn scores(console: &Console) -> String {
    let (profile, language) = (&*console.profile, console.profile.language);
    let rows = match profile.scores() {
        Ok(summary) => summary.standings(language),
        Err(reason) => return reason,
    };
    let labels = profile.labels(false);
    let levels: &trend::Levels = if console.is_ascii() { &trend::ASCII } else { &trend::BLOCKS };
    let lines = (1_usize..).zip(&rows).map(|(number, row)| {
        let more = tr!(labels, "scores-row", trend = row.trend.plot(levels), number = number);
        format!("{}\n  {more}\n", row.sentence)
    });
    match lines.collect::<String>() {
        lines if lines.is_empty() => tr!(language, "scores-none"),
        lines => format!("{lines}\n{}", tr!(labels, "scores-key")),
    }
}

fn first_word(line: &str) -> (&str, &str) {
    line.split_once(char::is_whitespace).map_or((line, ""), |(word, rest)| (word, rest.trim()))
}

/// The entry of a list whose number was typed, and its place.
fn numbered<'a, T>(
    list: &'a [Option<T>],
    typed: &str,
    language: Language,
) -> Result<(usize, &'a T)> {
    let number = typed.trim_start_matches('#').trim_end_matches('.').parse::<usize>().ok();
    let reason = match number.and_then(|it| it.checked_sub(1)).map(|it| (it, list.get(it))) {
        Some((place, Some(Some(entry)))) => return Ok((place, entry)),
        Some((_, Some(None))) => tr!(language, "history-was-deleted"),
        _ if list.is_empty() => tr!(language, "history-none-such"),
        _ => tr!(language, "history-no-number", last = list.len()),
    };
    Err(Failure::Usage(reason))
}

fn list_first(name: &str, language: Language) -> Failure {
    let words = tr!(language, &format!("word-{name}"));
    Failure::Usage(tr!(language, "history-list-first", command = first_word(&words).0))
}

fn say(text: String, console: &mut Console) -> Result<Next> {
    console.say(text).map(|()| Next::Launcher)
}
