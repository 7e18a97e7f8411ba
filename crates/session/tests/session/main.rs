//! The session, its records and its results, with no disk, thread or clock.

mod explore;
mod help;
mod manners;
mod matches;
mod puzzles;
mod random;
mod records;
mod results;
mod seats;
mod secrets;
mod table;
mod time;
