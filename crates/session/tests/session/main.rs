//! The session, its records and its results, with no disk, thread or clock.

mod endgames;
mod explore;
mod help;
mod manners;
mod matches;
mod placement;
mod practice;
mod random;
mod rating;
mod records;
mod results;
mod seats;
mod secrets;
mod table;
mod time;
