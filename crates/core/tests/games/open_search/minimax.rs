//! `Minimax` against plain minimax.

use std::collections::HashMap;

use boardgames_core::games::connect4::Connect4;
use boardgames_core::search::{AlphaBeta, Minimax, PerfectInformation};
use boardgames_core::{Agent, Analysis, Analyst, Budget, Chance, Game, Seat, Value, Verdict};

use super::Number;
use super::maze::{Fault, Maze, WIN};

fn analyze(maze: &Maze, depth: u32, nodes: u64) -> Analysis<Number> {
    let mut search = Minimax::new(0).depth(depth);
    Analyst::<Maze>::analyze(&mut search, maze, &mut Budget::nodes(nodes)).unwrap()
}

fn truth(worth: i32) -> (Verdict, Option<u32>) {
    let verdict = [Verdict::Loss, Verdict::Draw, Verdict::Win][(worth.signum() + 1) as usize];
    (verdict, (worth != 0).then_some((WIN - worth.abs()) as u32))
}

#[test]
fn with_time_enough_it_proves_every_value_and_its_line_gets_there() {
    let mut seen = HashMap::new();
    for maze in Maze::many().take(400) {
        let (known, analysis) = (&mut HashMap::new(), analyze(&maze, 100, u64::MAX));
        for valued in &analysis.moves {
            let (verdict, plies) = truth(maze.worth(valued.action, known));
            assert_eq!(valued.value, Value::Proven { verdict, plies }, "{maze:?}");
            *seen.entry(verdict).or_insert(0) += 1;
        }
        let best = Maze::legal(&maze).into_iter().map(|it| maze.worth(it, known)).max().unwrap();
        let chosen = Agent::<Maze>::choose(&mut Minimax::new(1), &maze, &mut Budget::unlimited());
        assert_eq!([chosen.unwrap(), analysis.best].map(|it| maze.worth(it, known)), [best; 2]);

        let mut end = maze;
        analysis.line.iter().for_each(|&step| end.apply(step).unwrap());
        let (verdict, plies) = truth(best);
        assert_eq!(end.status().outcome().map(|it| it.verdict(maze.mover)), Some(verdict));
        assert!(plies.is_none_or(|plies| plies as usize == analysis.line.len()), "{maze:?}");
    }
    assert!(seen.len() == 3 && seen.values().all(|&count| count > 100), "{seen:?}");
}

#[test]
fn cut_short_it_calls_nothing_proven_that_is_not() {
    let (mut proofs, mut estimates) = (0, 0);
    for maze in Maze::many().take(400) {
        let known = &mut HashMap::new();
        let limits = (1..14).map(|depth| (depth, u64::MAX));
        for (depth, nodes) in limits.chain([0, 30, 100, 300, 1000].map(|nodes| (100, nodes))) {
            let analysis = analyze(&maze, depth, nodes);
            assert!((1..=depth).contains(&analysis.depth.unwrap()));
            for valued in analysis.moves {
                let Value::Proven { verdict, plies } = valued.value else {
                    estimates += 1;
                    continue;
                };
                let truth = truth(maze.worth(valued.action, known));
                assert_eq!((verdict, plies.or(truth.1)), truth, "{maze:?} to depth {depth}");
                proofs += 1;
            }
        }
    }
    assert!(proofs > 2000 && estimates > 2000, "{proofs} and {estimates}");
}

/// Connect Four has no captures, and a position lies at one depth only, so the two must agree.
#[test]
fn its_estimates_are_those_of_alpha_beta() {
    let (mut game, mut chance) = (Connect4::default(), Chance::new(3));
    while let legal @ [_, ..] = &Connect4::legal(&game.view(Seat::First))[..] {
        let view = game.view(Seat::First);
        assert_eq!(Connect4::from_view(&view), game);
        let searches: [&mut dyn Analyst<Connect4>; 2] =
            [&mut Minimax::new(0).depth(5), &mut AlphaBeta::new(0).depth(5)];
        let [ours, theirs] = searches.map(|it| it.analyze(&view, &mut Budget::default()).unwrap());
        assert_eq!((ours.moves, ours.depth), (theirs.moves, theirs.depth));
        game.apply(legal[chance.below(legal.len())]).unwrap();
    }
}

#[test]
fn alpha_beta_refuses_to_analyse_a_game_with_extra_turns() {
    let mut search = AlphaBeta::new(0);
    let result = Analyst::<Maze>::analyze(&mut search, &Maze::default(), &mut Budget::default());
    assert!(result.unwrap_err().to_string().contains("a side can move twice"));
}

#[test]
fn broken_rules_are_named() {
    for (fault, text) in [(Fault::NoPass, "no action"), (Fault::RefusesTheLegal, "called legal")] {
        let maze = Maze { fault, ..Maze::default() };
        let result = Analyst::<Maze>::analyze(&mut Minimax::new(0), &maze, &mut Budget::default());
        assert!(result.unwrap_err().to_string().contains(text));
    }
}
