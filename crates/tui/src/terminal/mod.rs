//! The real terminal: taking it over, giving it back, and hearing from it.

mod abilities;
mod events;
mod guard;
mod screen;

pub use abilities::{Abilities, can_fill_screen, can_print_colour, is_live};
pub(crate) use abilities::{Colours, Glyphs};
pub(crate) use events::{Event, Events};
pub use guard::Guard;
pub(crate) use screen::Screen;
