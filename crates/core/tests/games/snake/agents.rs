//! Snake's agents and its analyst.

use boardgames_core::games::Direction;
use boardgames_core::games::snake::{Action, Snake, View};
use boardgames_core::{Budget, Chance, Game, Listed, Outcome, Seat, Value, Verdict};
use serde_json::json;

fn start(rules: serde_json::Value, seed: u64) -> Snake {
    Snake::new(&serde_json::from_value(rules).unwrap(), seed).unwrap()
}

/// Plays on until the snake has that `length` or the game is over, and counts the steps.
fn play(game: &mut Snake, length: usize, mut choose: impl FnMut(&View) -> Action) -> usize {
    let mut steps = 0;
    while game.status().outcome().is_none() && game.board().body().len() < length {
        let action = choose(&game.view(Seat::First));
        game.apply(action).unwrap();
        steps += usize::from(action == Action::Tick);
        assert!(steps < 200_000, "it goes round in circles: {}", game.board());
    }
    steps
}

fn agent(name: &str, seed: u64) -> impl FnMut(&View) -> Action + use<> {
    let mut agent = Snake::agent(name, seed).unwrap();
    move |view| agent.choose(view, &mut Budget::default()).unwrap()
}

fn assert_filled(game: &Snake) {
    assert_eq!(game.status().outcome(), Some(Outcome::Won), "{}", game.board());
}

#[test]
fn the_expert_fills_every_small_board() {
    for (width, height) in (2..10).flat_map(|width| (2..10).map(move |height| (width, height))) {
        for seed in 0..16 {
            let mut game =
                start(json!({"size": format!("{width}x{height}"), "wrap": seed % 2 == 1}), seed);
            play(&mut game, usize::MAX, agent(if seed < 4 { "best" } else { "hard" }, seed));
            assert_filled(&game);
        }
    }
}

#[test]
fn the_expert_fills_the_board_with_no_budget_and_no_memory() {
    for (size, seed) in ["8x8", "7x6", "7x7"].into_iter().cycle().zip(0..12) {
        let (mut game, mut chance) = (start(json!({"size": size}), seed), Chance::new(seed));
        play(&mut game, 8, agent("best", seed));
        play(&mut game, usize::MAX, |view| {
            Snake::agent("best", chance.bits())
                .unwrap()
                .choose(view, &mut Budget::nodes(0))
                .unwrap()
        });
        assert_filled(&game);
    }
}

#[test]
fn trying_more_ways_saves_steps() {
    let steps = |name| {
        (0..3)
            .map(|seed| {
                play(&mut start(json!({"size": "16x16"}), seed), usize::MAX, agent(name, seed))
            })
            .sum::<usize>()
    };
    assert!(steps("best") < steps("hard"));
}

#[test]
fn the_expert_takes_over_a_snake_that_lies_anyhow() {
    for (size, seed) in ["12x12", "13x10", "11x11"].into_iter().cycle().zip(0..60) {
        let mut game = start(json!({"size": size, "wrap": seed % 2 == 1}), seed);
        play(&mut game, 5 + seed as usize, agent("medium", seed));
        play(&mut game, usize::MAX, agent("hard", seed));
        assert_filled(&game);
    }
}

#[test]
fn the_expert_copes_with_steps_that_it_did_not_choose() {
    for seed in 0..10 {
        let (mut game, mut chance) = (start(json!({"size": "12x12"}), seed), Chance::new(seed));
        let (mut expert, mut person) = (agent("best", seed), agent("medium", seed));
        play(&mut game, 40, |view| {
            let choice = expert(view);
            if chance.below(8) == 0 { person(view) } else { choice }
        });
        play(&mut game, usize::MAX, expert);
        assert_filled(&game);
    }
}

#[test]
fn caution_outlives_greed() {
    let length = |name| {
        let mut game = start(json!({"size": "12x12"}), 1);
        play(&mut game, usize::MAX, agent(name, 1));
        game.board().body().len()
    };
    assert!((10..length("medium") / 2).contains(&length("easy")));
}

#[test]
fn following_the_hints_fills_the_board() {
    let (mut game, mut analyst) = (start(json!({"size": "10x9"}), 1), Snake::analyst().unwrap());
    play(&mut game, usize::MAX, |view| analyst.analyze(view, &mut Budget::default()).unwrap().best);
    assert_filled(&game);
}

#[test]
fn the_analyst_sees_the_wall_the_trap_and_the_food() {
    // The head has come up to the top wall, and to its left is a pocket of one cell.
    let view = start(json!({"board": "12x12:1,0:dlddddd:4,0"}), 0).view(Seat::First);
    let analysis = Snake::analyst().unwrap().analyze(&view, &mut Budget::default()).unwrap();
    let value = |action| analysis.value_of(&action).unwrap();
    assert_eq!(
        (analysis.best, value(analysis.best)),
        (Action::Turn(Direction::Right), Value::Estimate(-3))
    );
    assert!(matches!(value(Action::Tick), Value::Proven { verdict: Verdict::Loss, .. }));
    assert!(matches!(value(Action::Turn(Direction::Left)), Value::Estimate(value) if value < -144));
}
