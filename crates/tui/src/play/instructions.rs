//! A game's instructions: its rules, the keys as they are bound, and tips.

use boardgames_core::with_game;
use boardgames_host::play::Setup;
use boardgames_host::presented::Presented;
use boardgames_host::printable::pad;
use boardgames_host::texts::about;
use boardgames_host::tr;

use crate::games::Drawn;
use crate::keys::{Command, NAMES};
use crate::pages::{Context, Page, Reading};

const KEYS_WIDTH: usize = 14;
const COLUMN: usize = 38;

pub fn instructions(setup: &Setup, context: &Context) -> Box<dyn Page> {
    let (game, labels) = (setup.game, context.profile.labels(setup.o_starts));
    let (keymap, shows_values, moves) =
        with_game!(game, G => (context.keymap(G::KEYS), G::SHOWS_VALUES, G::how_to_move(labels)));
    let works = |command: Command| match command {
        Command::Values => shows_values,
        Command::Autoplay => setup.sides() == 1,
        _ => true,
    };
    let entry = |&(name, command): &(&str, Command)| {
        let keys: Vec<_> = keymap.keys(command).map(|key| key.to_string()).collect();
        let line = pad(&keys.join(" "), KEYS_WIDTH) + &tr!(&format!("command-{name}"));
        (works(command) && !keys.is_empty()).then_some(line)
    };
    let entries: Vec<_> = NAMES.iter().filter_map(entry).collect();
    let (left, right) = entries.split_at(entries.len().div_ceil(2));
    let beside = right.iter().map(String::as_str).chain([""]);
    let keys: Vec<_> =
        left.iter().zip(beside).map(|(left, right)| pad(left, COLUMN) + right).collect();
    let sections = [
        ("heading-rules", about(game, "rules")),
        ("heading-tips", about(game, "tips")),
        (
            "heading-controls",
            format!("{}\n{moves}\n\n{}", about(game, "controls"), keys.join("\n")),
        ),
    ];
    let text = sections.map(|(heading, text)| format!("# {}\n{text}", tr!(heading))).join("\n\n");
    Reading::open(about(game, "name"), text)
}
