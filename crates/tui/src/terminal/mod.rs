//! The real terminal: taking it over, giving it back, and hearing from it.

mod abilities;
mod events;
mod guard;
pub(crate) mod modes;
mod screen;

pub use abilities::{Abilities, can_fill_screen, can_print_colour, is_live};
pub(crate) use abilities::{Colours, Glyphs};
pub use events::Event;
pub(crate) use events::Events;
pub use guard::Guard;
pub(crate) use screen::Screen;
