//! The language and the characters that a locale asks for.
