//! Drawing: colours by role, a canvas that clips, and shapes that scale.

mod area;
mod canvas;
mod glyphs;
mod shapes;
mod theme;

pub(crate) use area::{Area, Scroll, Tiling};
pub(crate) use canvas::{Canvas, Target, Targets, width, wrap};
pub(crate) use glyphs::simplify;
pub(crate) use shapes::Weight;
pub(crate) use theme::{Theme, Tone};
