//! The real binary through pipes, and the files that it reads.

mod analyze;
mod arena;
mod battleships_tools;
mod docs;
mod engine;
mod examples;
mod explore;
mod fixtures;
mod fuzz;
mod history;
mod kept;
mod line_commands;
mod locales;
mod manners;
mod morris_tables;
mod pasted;
mod play;
mod release;
mod review;
mod review_moves;
mod rule_corners;
mod run;
mod solve_connect4;
mod solve_pipes;
mod stats;
mod train;
