//! How many nodes an exact analysis takes. Run them with `--ignored --nocapture`.
#![allow(clippy::disallowed_macros, reason = "a test may print")]

use boardgames_core::games::connect4::{Board, Connect4, Engine};
use boardgames_core::search::Position;
use boardgames_core::{Analyst, Budget, Chance, Listed};

use super::{random_position, view};

/// The nodes that `analyst` takes, at its usual effort, to score every move.
fn nodes_to_analyze(analyst: &mut Engine, board: Board) -> u64 {
    let mut budget = Budget::default();
    let analysis = analyst.analyze(&view(board), &mut budget).unwrap();
    assert!(analysis.moves.iter().all(|entry| entry.score.is_some()), "{board}");
    budget.spent()
}

/// The mean, and half the width of its 95% interval.
fn mean(samples: &[u64]) -> String {
    let count = samples.len() as f64;
    let mean = samples.iter().sum::<u64>() as f64 / count;
    let variance = samples.iter().map(|&it| (it as f64 - mean).powi(2)).sum::<f64>() / (count - 1.);
    format!("{mean:.0} ± {:.0}", 1.96 * (variance / count).sqrt())
}

/// Up to seven discs the book has every move, and from 15 on the searches are short.
#[test]
#[ignore = "it takes ten minutes"]
fn in_random_positions() {
    const SAMPLES: usize = 1000;
    /// About a second.
    const SLOW: u64 = 5_000_000;
    for discs in 8..=14 {
        let mut chance = Chance::new(1000 + u64::from(discs));
        let fresh = |_| nodes_to_analyze(&mut Engine::new(0), random_position(&mut chance, discs));
        let nodes: Vec<_> = (0..SAMPLES).map(fresh).collect();
        let (slow, most) = (nodes.iter().filter(|&&it| it > SLOW).count(), nodes.iter().max());
        println!("{discs} discs: mean {}, {slow} slow, most {}", mean(&nodes), most.unwrap());
    }
}

/// One analyst follows each game, as the coach does.
#[test]
#[ignore = "it takes minutes"]
fn over_whole_games() {
    const GAMES: u64 = 100;
    for level in ["random", "medium"] {
        let (mut nodes, mut positions) = (Vec::new(), 0);
        for seed in 1000..1000 + GAMES {
            let (mut player, mut analyst) = (Connect4::agent(level, seed).unwrap(), Engine::new(0));
            let (mut board, mut total) = (Board::default(), 0);
            while board.verdict().is_none() {
                total += nodes_to_analyze(&mut analyst, board);
                board = board.after(player.choose(&view(board), &mut Budget::default()).unwrap());
            }
            nodes.push(total);
            positions += u64::from(board.discs());
        }
        let each = nodes.iter().sum::<u64>() / positions;
        println!("{level}: {} a game, {each} in each of {positions} positions", mean(&nodes));
    }
}
