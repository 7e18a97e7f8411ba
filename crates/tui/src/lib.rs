//! The full-screen frontend of boardgames.
