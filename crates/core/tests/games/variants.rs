//! Every game under rules that reach each of its modes and options.

/// Calls `$test::<G>(config)` for each.
macro_rules! for_each_variant {
    ($test:ident) => {
        $crate::variants::for_each_variant! { @ $test
            tictactoe::TicTacToe: {}, {"board": "X../.O./..."};
            connect4::Connect4: {}, {"board": "......./......./......./......./......./...X..."};
            morris::Morris: {},
                {"flying": true, "take-from-mills": true, "board": "WW.BB..W.W..B......B.... w 0 0"};
            battleships::Battleships: {}, {"practice": "uniform"},
                {"size": "6x5", "fleet": "3,2,1", "no-touch": true, "salvo": true, "extra-turn": true},
                {"size": "5x2", "fleet": "3,3,2"};
            twenty48::Twenty48: {}, {"goal": 4}, {"goal": 32, "board": "2 2 0 0/0 0 0 0/0 0 0 0/0 0 0 4"};
            tetris::Tetris: {}, {"mode": "sprint"}, {"mode": "dig", "garbage": 12, "half-turn": true},
                {"mode": "ultra", "level": 20, "queue": "OOO", "board": "####..####"};
            snake::Snake: {}, {"size": "3x3", "wrap": true, "speed": 2}, {"board": "4x3:2,1:ll:0,0"};
            greed::Greed: {}, {"size": "9x9", "safe": true}, {"board": "@111/1121/2111"};
            pipes::Pipes: {}, {"size": "3x3", "wrap": true, "difficulty": "easy"}, {"board": "2x2:1v133"},
                {"mode": "flow"}, {"mode": "flow", "difficulty": "hard", "board": ">--./..../.#../...."};
        }
    };
    (@ $test:ident $($module:ident::$game:ident: $($config:tt),+;)+) => {$($(
        let config = serde_json::json!($config);
        let test = || $test::<boardgames_core::games::$module::$game>(serde_json::from_value(config.clone()).unwrap());
        assert!(std::panic::catch_unwind(test).is_ok(), "in {} {config}", stringify!($module));
    )+)+};
}
pub(crate) use for_each_variant;

use boardgames_core::{Chance, Game, Referee};

/// Calls `visit` at each position of a random game, for up to `moves` moves.
pub fn walk<G: Game>(config: G::Config, moves: usize, mut visit: impl FnMut(&Referee<G>)) {
    let (mut referee, mut chance) = (Referee::<G>::new(config, 1).unwrap(), Chance::new(2));
    for _ in 0..=moves {
        visit(&referee);
        let Some(seat) = referee.status().to_move() else { return };
        let legal = G::legal(&referee.game().view(seat));
        referee.play(legal[chance.below(legal.len())]).unwrap();
    }
}
