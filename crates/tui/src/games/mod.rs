//! A screen for each game: how its view is drawn, and how keys and clicks become its moves.

mod battleships;
mod connect4;
mod drawn;
mod erased;
mod geometry;
mod greed;
mod marks;
mod morris;
mod outside;
mod pipes;
mod snake;
mod tetris;
mod tictactoe;
pub(crate) mod twenty48;

use boardgames_core::runtime::GameKind;
use boardgames_core::{GameId, with_game};
pub(crate) use drawn::{ARROWS, DIAGONALS, Pointer, Reply, SIDEWAYS, value_tone};
pub(crate) use erased::{AnyScreen, Moment};
pub(crate) use geometry::stepped;
pub(crate) use marks::look_of;
pub use outside::{Grid, Ink, Press, Screen};

use self::drawn::{Drawn, Scene, value_style};
use self::erased::Typed;
use self::geometry::{scale, way_to};
use self::marks::{draw_marks, draw_marks_at};
use self::outside::{Own, Plain};

type Maker = fn() -> Box<dyn AnyScreen>;

/// The screens that games from outside this project have brought.
#[derive(Clone, Debug, Default)]
pub struct Screens(Vec<(GameKind, Maker)>);

impl Screens {
    /// Adds a screen for its game.
    pub fn add<S: Screen>(&mut self) {
        self.0.push((GameKind::of::<S::Game>(), || Box::new(Own(S::default()))));
    }

    /// The screen for a new game of that kind. One that has none gets its board as plain text.
    pub(crate) fn open(&self, kind: GameKind) -> Box<dyn AnyScreen> {
        let ours = |id: GameId| with_game!(@general id, G => Box::new(Typed::<G>::new()) as Box<dyn AnyScreen>);
        let brought = || self.0.iter().find(|(game, _)| *game == kind).map(|(_, make)| make());
        kind.id().map(ours).or_else(brought).unwrap_or_else(|| Box::new(Plain))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::keys::{COMMON, Command, Keymap, MANNERS, bindings};

    #[test]
    fn no_key_has_two_meanings_in_a_game() {
        for &id in GameId::ALL {
            let tables = [COMMON].iter().chain(with_game!(@general id, G => G::KEYS));
            let keys = tables.flat_map(|table| bindings(table));
            let keys: Vec<_> = keys.filter(|it| !matches!(it.1, Command::Letter(_))).collect();
            for (index, (key, command)) in keys.iter().enumerate() {
                let clash =
                    keys[..index].iter().find(|other| other.0 == *key && other.1 != *command);
                assert_eq!(clash, None, "{id}: {command:?}");
                assert_eq!(key.digit(), None, "{id}: {command:?}");
            }
        }
    }

    #[test]
    fn the_vi_set_leaves_every_command_a_key() {
        use boardgames_host::settings::KeySet;
        for &id in GameId::ALL {
            let manners: &[_] = if id == GameId::Morris { &[MANNERS] } else { &[] };
            let tables = [&[COMMON][..], with_game!(@general id, G => G::KEYS), manners].concat();
            let keymap =
                Keymap::new(&tables[1..], KeySet::Vi, &[], Default::default()).without_letters();
            for (_, command) in tables.iter().flat_map(|table| bindings(table)) {
                let works = keymap.keys(command).any(|key| keymap.command(key) == Some(command));
                assert!(works || matches!(command, Command::Letter(_)), "{id}: {command:?}");
            }
        }
    }
}
