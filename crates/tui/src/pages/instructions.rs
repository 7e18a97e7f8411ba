//! A game's instructions: its rules, the keys as they are bound, and tips.

use boardgames_session::printable::pad;
use boardgames_session::{Setup, tr};

use super::{Context, Page, Reading};
use crate::keys::{Command, Key, NAMES};

const KEYS_WIDTH: usize = 14;
const COLUMN: usize = 38;

pub fn instructions(setup: &Setup, context: &Context) -> Box<dyn Page> {
    let (game, labels) = (setup.game, context.profile.labels(setup.o_starts));
    let (manner, moves) =
        (context.screen(game).manner(), game.how_to_move_under(&setup.rules, labels));
    let (keymap, about) =
        (context.keymap_of_game(setup, manner.keys), |topic| game.about(topic, labels.language));
    let works = |command: Command| match command {
        Command::Values => manner.shows_values,
        Command::Autoplay => setup.sides() == 1,
        _ => true,
    };
    let entry = |&(name, command): &(&str, Command)| {
        let shown = |key: Key| match command {
            // Where its letter starts a move, it is in the menu of offers.
            Command::Draw | Command::Resign if keymap.is_letter(key) => {
                format!("{}, {}", keymap.label(&[Command::Offers]), key.shown(labels.language))
            }
            _ => key.shown(labels.language),
        };
        let keys: Vec<_> = keymap.keys(command).map(shown).collect();
        let line = pad(&keys.join(" "), KEYS_WIDTH) + &tr!(labels, &format!("command-{name}"));
        (works(command) && !keys.is_empty()).then_some(line)
    };
    let entries: Vec<_> = NAMES.iter().filter_map(entry).collect();
    let (left, right) = entries.split_at(entries.len().div_ceil(2));
    let beside = right.iter().map(String::as_str).chain([""]);
    let keys: Vec<_> =
        left.iter().zip(beside).map(|(left, right)| pad(left, COLUMN) + right).collect();
    let sections = [
        ("heading-rules", about("rules")),
        ("heading-tips", about("tips")),
        ("heading-controls", format!("{}\n{moves}\n\n{}", about("controls"), keys.join("\n"))),
    ];
    let text = sections
        .iter()
        .filter(|(_, text)| !text.is_empty())
        .map(|&(heading, ref text)| format!("# {}\n{text}", tr!(labels, heading)));
    Reading::open(about("name"), text.collect::<Vec<_>>().join("\n\n"))
}
