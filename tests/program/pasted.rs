//! Positions, moves and shots in the forms that people bring from elsewhere.
