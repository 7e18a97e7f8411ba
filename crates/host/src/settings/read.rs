//! Settings from TOML, as people type it.

use std::collections::HashSet;
use std::fmt::Display;
use std::ops::RangeInclusive;
use std::path::Path;

use boardgames_core::GameId;
use boardgames_session::fault::{Fault, field_name, switch};
use boardgames_session::{Catalogue, Player};
use toml_edit::{Document, Item, TableLike, Value};

use super::{
    Animation, Binding, KeySet, Language, Settings, TETRIS_DELAY_MS, TETRIS_PREVIEW,
    TETRIS_REPEAT_MS, Theme, VERSION,
};
use crate::files::{FileError, line_at, read_text};
use boardgames_session::printable::clean;

const TEMPLATE: &str = include_str!("template.toml");
const MAX_MIB: u64 = 1;
const TOP_LEVEL: &str = "version, names, theme, ascii, speech, animation, language, sound, \
                         key-set, [opponents], [connect4], [tetris], [keys]";

/// The file as TOML, or the commented defaults if there is no file.
pub(super) fn document(path: &Path) -> Result<Document<String>, FileError> {
    let text = match read_text(path, MAX_MIB) {
        Err(error) if error.is_absent() => TEMPLATE.to_owned(),
        text => text?,
    };
    parse(text, path)
}

pub(super) fn parse(text: String, path: &Path) -> Result<Document<String>, FileError> {
    Document::parse(text.clone()).or_else(|_| {
        let mended: String = text.lines().map(|line| with_quotes(line) + "\n").collect();
        Document::parse(mended.clone()).map_err(|error| {
            let line = error.span().map(|span| line_at(mended.as_bytes(), span.start));
            FileError::new(path, line, Fault::Syntax(clean(error.message())))
        })
    })
}

/// Makes TOML of a line such as `theme = Dark`, whose quotes are missing or curly.
fn with_quotes(line: &str) -> String {
    let line = line.replace(['“', '”'], "\"").replace('\u{a0}', " ");
    let Some((key, rest)) = line.split_once('=') else { return line };
    let (value, comment) = rest.split_at(rest.find(" #").unwrap_or(rest.len()));
    let value = value.trim();
    let is_bare = value.starts_with(char::is_alphanumeric) && value.parse::<Value>().is_err();
    if is_bare && !key.contains('#') {
        return format!("{key}= {}{comment}", Value::from(value));
    }
    line
}

/// `settings` with what `document` sets.
pub(super) fn settings(
    settings: Settings,
    document: &Document<String>,
    path: &Path,
    catalogue: &Catalogue,
) -> Result<Settings, FileError> {
    let mut reader = Reader { text: document.raw(), path, catalogue, settings };
    // A newer file is refused for its version, not for a setting that this release lacks.
    let is_version = |entry: &&Entry| entry.name == "version";
    let entries = reader.entries(document.as_table())?;
    for entry in entries.iter().filter(is_version).chain(&entries) {
        match entry.item.as_table_like() {
            Some(table) if TOP_LEVEL.contains(&format!("[{}]", entry.name)) => {
                for inner in reader.entries(table)? {
                    reader
                        .set(&entry.name, &inner)
                        .map_err(|fault| FileError::new(path, inner.line, fault))?;
                }
            }
            _ => reader.set("", entry).map_err(|fault| FileError::new(path, entry.line, fault))?,
        }
    }
    Ok(reader.settings)
}

/// The name under which a key of the file is known, whichever way it is spelt.
pub(super) fn known_as(key: &str) -> String {
    let game = key.parse::<GameId>().ok();
    game.map_or_else(|| field_name(key), |game| game.to_string())
}

struct Reader<'a> {
    text: &'a str,
    path: &'a Path,
    catalogue: &'a Catalogue,
    settings: Settings,
}

impl Reader<'_> {
    fn entries<'t>(&self, table: &'t dyn TableLike) -> Result<Vec<Entry<'t>>, FileError> {
        let line_starts: Vec<_> = self.text.match_indices('\n').map(|(end, _)| end + 1).collect();
        let mut seen = HashSet::new();
        let entry = |(key, item)| {
            let span = table.key(key).and_then(|key| key.span());
            let line = span.map(|span| 1 + line_starts.partition_point(|&at| at <= span.start));
            let name = known_as(key);
            if !seen.insert(name.clone()) {
                return Err(FileError::new(self.path, line, Fault::Repeated(name)));
            }
            Ok(Entry { name, item, line })
        };
        table.iter().map(entry).collect()
    }

    fn set(&mut self, table: &str, entry: &Entry) -> Result<(), Fault> {
        let settings = &mut self.settings;
        let unknown = |known: &str| {
            Err(Fault::UnknownField { found: entry.name.clone(), known: known.to_owned() })
        };
        match (table, entry.name.as_str()) {
            ("", "version") => match entry.text().parse() {
                Ok(1..=VERSION) => {}
                Ok(newer @ 1..) => return Err(Fault::Newer(newer)),
                _ => return Err(entry.refusal(VERSION.to_string())),
            },
            ("", "key-set") => settings.key_set = entry.choice(&KeySet::ALL)?,
            ("", "names") => settings.names = entry.names()?,
            ("", "theme") => settings.theme = entry.choice(&Theme::ALL)?,
            ("", "ascii") => settings.ascii = entry.switch()?,
            ("", "speech") => settings.speech = entry.switch()?,
            ("", "animation") => settings.animation = entry.choice(&Animation::ALL)?,
            ("", "language") => settings.language = entry.choice(&Language::ALL)?,
            ("", "sound") => settings.sound = entry.switch()?,
            ("connect4", "first-column") => settings.first_column = entry.choice(&[0, 1])?,
            ("connect4", _) => return unknown("first-column"),
            ("tetris", "delay-ms") => settings.tetris_delay_ms = entry.number(TETRIS_DELAY_MS)?,
            ("tetris", "repeat-ms") => {
                settings.tetris_repeat_ms = entry.number(TETRIS_REPEAT_MS)?
            }
            ("tetris", "soft-drop-ms") => {
                settings.tetris_soft_drop_ms = entry.number(TETRIS_REPEAT_MS)?
            }
            ("tetris", "ghost") => settings.tetris_ghost = entry.switch()?,
            ("tetris", "preview") => settings.tetris_preview = entry.number(TETRIS_PREVIEW)?,
            ("tetris", _) => return unknown("delay-ms, repeat-ms, soft-drop-ms, ghost, preview"),
            ("opponents", game) => {
                let game = self.catalogue.get(game)?;
                settings.opponents.insert(game.to_string(), entry.opponent(game)?);
            }
            ("keys", command) => {
                let keys = entry.list().ok_or_else(|| entry.refusal(r#"["u", "f2"]"#))?;
                let keys = keys.iter().map(|key| key.to_lowercase()).collect();
                settings.keys.push(Binding { command: command.to_owned(), keys, line: entry.line });
            }
            _ => return unknown(TOP_LEVEL),
        }
        Ok(())
    }
}

/// One `name = value` of the file.
struct Entry<'a> {
    name: String,
    item: &'a Item,
    line: Option<usize>,
}

impl Entry<'_> {
    fn text(&self) -> String {
        self.item.as_value().and_then(scalar).unwrap_or_else(|| self.item.type_name().to_owned())
    }

    fn refusal(&self, expected: impl Into<String>) -> Fault {
        Fault::bad_value(&self.name, &self.text(), expected)
    }

    fn switch(&self) -> Result<bool, Fault> {
        switch(&self.text()).ok_or_else(|| self.refusal("true, false"))
    }

    fn number(&self, range: RangeInclusive<u16>) -> Result<u16, Fault> {
        let number = self.text().trim().parse().ok().filter(|number| range.contains(number));
        number.ok_or_else(|| self.refusal(format!("{}-{}", range.start(), range.end())))
    }

    fn choice<T: Copy + Display>(&self, all: &[T]) -> Result<T, Fault> {
        let typed = field_name(&self.text()).replace("color", "colour");
        let names: Vec<_> = all.iter().map(T::to_string).collect();
        // A minus sign is no space between words.
        let found = names.iter().position(|name| *name == typed && !self.text().starts_with('-'));
        found.map(|index| all[index]).ok_or_else(|| self.refusal(names.join(", ")))
    }

    /// A list, or a lone value as a list of one.
    fn list(&self) -> Option<Vec<String>> {
        match self.item.as_value()? {
            Value::Array(values) => values.iter().map(scalar).collect(),
            value => Some(vec![scalar(value)?]),
        }
    }

    fn names(&self) -> Result<Vec<String>, Fault> {
        let typed = match self.item.as_str() {
            Some(as_in_the_flag) => Some(as_in_the_flag.split(',').map(str::to_owned).collect()),
            None => self.list(),
        };
        let typed = typed.filter(|names: &Vec<String>| names.len() <= 2);
        let typed = typed.ok_or_else(|| self.refusal(r#"["Ann"], ["Ann", "Bob"]"#))?;
        Ok(typed.iter().map(|name| clean(name.trim())).collect())
    }

    fn opponent(&self, game: boardgames_session::Entry) -> Result<Player, Fault> {
        let (player, agents) = (Player::from(&*self.text()), game.agent_list());
        let player = game.knows(&player).then_some(player);
        player.ok_or_else(|| self.refusal(format!("human, {agents}, exec:COMMAND")))
    }
}

fn scalar(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text.value().clone()),
        Value::Integer(number) => Some(number.value().to_string()),
        Value::Float(number) => Some(number.value().to_string()),
        Value::Boolean(on) => Some(on.value().to_string()),
        _ => None,
    }
}
