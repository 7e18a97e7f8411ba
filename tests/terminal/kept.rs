//! Nothing that a person played in full screen is lost.
