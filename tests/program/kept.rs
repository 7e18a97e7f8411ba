//! Nothing that a person wrote or played is lost.
