//! The arena of boardgames: matches between agents, and their statistics.
