//! The rules and the AIs, through the public API. One program, because each would compile the
//! generic search again.

mod battleships {
    mod agents;
    mod counts;
    mod hiding;
    mod rules;
}
mod coach;
mod conformance;
mod connect4;
mod environments;
mod greed {
    mod agents;
    mod rules;
}
mod ladder;
mod morris {
    mod distances;
    mod perfect;
    mod rules;
}
mod open_search;
mod pipes {
    mod flow;
    mod net;
}
mod puzzles;
mod runtime;
mod sampling;
mod search;
mod serialising;
mod snake {
    mod agents;
    mod rules;
}
mod tetris;
mod themed_puzzles;
mod tictactoe;
mod tile_agents;
mod twenty48;
mod variants;
mod views;
