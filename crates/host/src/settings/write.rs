//! Settings into TOML, changing no more of the file than is needed.

use toml_edit::{DocumentMut, Item, TableLike, Value};

use super::read::known_as;
use super::{Settings, VERSION};

/// A value, with the names of its table and its key.
type Entry = (Option<&'static str>, String, Value);

/// The text of `document`, which holds `stored`, changed to hold `wanted`.
pub(super) fn edited(mut document: DocumentMut, stored: &Settings, wanted: &Settings) -> String {
    let (stored, wanted) = (entries(stored), entries(wanted));
    let text_in = |entries: &[Entry], (table, key, _): &Entry| {
        let found = entries.iter().find(|entry| entry.0 == *table && entry.1 == *key);
        found.map(|entry| entry.2.to_string())
    };
    set(document.as_table_mut(), "version", VERSION.cast_signed().into());
    for (name, key, _) in stored.iter().filter(|entry| text_in(&wanted, entry).is_none()) {
        let table = table(&mut document, *name);
        table.remove(&spelling(table, key));
    }
    for entry @ (name, key, value) in &wanted {
        if text_in(&stored, entry) != Some(value.to_string()) {
            set(table(&mut document, *name), key, value.clone());
        }
    }
    document.to_string()
}

fn entries(settings: &Settings) -> Vec<Entry> {
    let fixed = [
        (None, "names", settings.names.iter().collect()),
        (None, "key-set", settings.key_set.name().into()),
        (None, "theme", settings.theme.name().into()),
        (None, "ascii", settings.ascii.into()),
        (None, "speech", settings.speech.into()),
        (None, "animation", settings.animation.name().into()),
        (None, "language", settings.language.name().into()),
        (None, "sound", settings.sound.into()),
        (Some("connect4"), "first-column", i64::from(settings.first_column).into()),
        (Some("tetris"), "delay-ms", i64::from(settings.tetris_delay_ms).into()),
        (Some("tetris"), "repeat-ms", i64::from(settings.tetris_repeat_ms).into()),
        (Some("tetris"), "soft-drop-ms", i64::from(settings.tetris_soft_drop_ms).into()),
        (Some("tetris"), "ghost", settings.tetris_ghost.into()),
        (Some("tetris"), "preview", i64::from(settings.tetris_preview).into()),
    ];
    let mut entries = Vec::from(fixed.map(|(table, key, value)| (table, key.to_owned(), value)));
    for (game, player) in &settings.opponents {
        entries.push((Some("opponents"), game.to_string(), player.to_string().into()));
    }
    for binding in &settings.keys {
        entries.push((Some("keys"), binding.command.clone(), binding.keys.iter().collect()));
    }
    entries
}

/// The table of that name, made if need be, or the top level.
fn table<'a>(document: &'a mut DocumentMut, name: Option<&str>) -> &'a mut dyn TableLike {
    let root = document.as_table_mut();
    let Some(name) = name else { return root };
    let item = root.entry(&spelling(root, name)).or_insert_with(toml_edit::table);
    item.as_table_like_mut().expect("reading has refused a file where this is no table")
}

/// `key` as the table spells it.
fn spelling(table: &dyn TableLike, key: &str) -> String {
    table.iter().map(|(typed, _)| typed).find(|typed| known_as(typed) == key).unwrap_or(key).into()
}

fn set(table: &mut dyn TableLike, key: &str, mut value: Value) {
    let item = table.entry(&spelling(table, key)).or_insert(Item::None);
    if let Some(old) = item.as_value() {
        // The comment after a value is part of it.
        *value.decor_mut() = old.decor().clone();
    }
    *item = Item::Value(value);
}
