//! Drawing: colours by role, a canvas that clips, and shapes that scale.

mod area;
mod canvas;
mod digits;
mod glyphs;
mod shapes;
mod theme;
mod wrap;

pub(crate) use area::{Area, Scroll, Tiling};
pub(crate) use canvas::{Canvas, Target, Targets, width};
pub(crate) use glyphs::simplify;
pub(crate) use shapes::{Arms, Weight};
pub(crate) use theme::{Theme, Tone};
pub(crate) use wrap::wrap;
