//! Greed's agents and its analyst.

use boardgames_core::games::greed::{Board, Compass, Greed};
use boardgames_core::{Budget, Chance, Game, Listed, Seat, Value, Verdict};
use serde_json::json;

fn start(rules: serde_json::Value, seed: u64) -> Greed {
    Greed::new(&serde_json::from_value(rules).unwrap(), seed).unwrap()
}

/// The score of a whole game, in which no move may be fatal.
fn score(agent: &str, mut game: Greed, budget: impl Fn() -> Budget<'static>) -> u64 {
    let mut agent = Greed::agent(agent, 0).unwrap();
    while let Ok(way) = agent.choose(&game.view(Seat::First), &mut budget()) {
        assert_eq!(game.board().path(way).hazard(), None);
        game.apply(way).unwrap();
    }
    assert!(game.status().outcome().is_some());
    game.score().unwrap()
}

/// The most that can be eaten, by trying every line.
fn most_to_eat(board: &Board) -> usize {
    let after = |way| {
        let mut next = board.clone();
        next.eat(way).unwrap() + most_to_eat(&next)
    };
    board.safe_moves().map(after).max().unwrap_or(0)
}

#[test]
fn the_expert_is_perfect_on_a_small_field() {
    for seed in 0..30 {
        let game = start(json!({"size": "9x7"}), seed);
        assert_eq!(score("best", game.clone(), Budget::default), most_to_eat(game.board()) as u64);
    }
}

#[test]
fn each_level_eats_more_than_the_one_before() {
    let total = |agent| {
        (0..3).map(|seed| score(agent, start(json!({}), seed), Budget::default)).sum::<u64>()
    };
    let totals = ["easy", "medium", "hard"].map(total);
    assert!(totals[0] < totals[1] && totals[1] < totals[2], "{totals:?}");
}

#[test]
fn rehearsing_eats_more_than_one_beam() {
    let total = |agent| {
        (0..2)
            .map(|seed| score(agent, start(json!({"size": "24x14"}), seed), Budget::default))
            .sum::<u64>()
    };
    assert!(total("best") > total("hard"));
}

#[test]
fn the_expert_narrows_its_beam_to_a_small_budget() {
    let eaten = score("best", start(json!({}), 1), || Budget::nodes(1000));
    assert!(eaten > 79 * 22 * 2 / 3, "{eaten}");
}

#[test]
fn a_kept_plan_survives_other_moves_and_undoing() {
    let (mut chance, mut agent) = (Chance::new(1), Greed::agent("best", 0).unwrap());
    let mut games = vec![start(json!({"size": "16x12"}), 1)];
    // The first budget is too small for a rehearsal.
    for nodes in [300, 12_000].into_iter().flat_map(|nodes| [nodes; 100]) {
        let mut game = games[games.len() - 1].clone();
        let view = game.view(Seat::First);
        let Ok(way) = agent.choose(&view, &mut Budget::nodes(nodes)) else {
            games.truncate(1 + chance.below(games.len() - 1));
            continue;
        };
        let safe = view.safe();
        assert!(safe.contains(&way));
        game.apply(if chance.below(4) == 0 { safe[chance.below(safe.len())] } else { way })
            .unwrap();
        games.push(game);
    }
}

#[test]
fn the_analyst_counts_what_each_move_leads_to() {
    let view = start(json!({"board": "21@1111"}), 0).view(Seat::First);
    let analysis = Greed::analyst().unwrap().analyze(&view, &mut Budget::default()).unwrap();
    assert_eq!(analysis.best, Compass::East);
    let values =
        [Compass::East, Compass::West, Compass::North].map(|way| analysis.value_of(&way).unwrap());
    let fatal = Value::Proven { verdict: Verdict::Loss, plies: Some(1) };
    assert_eq!(values, [Value::Estimate(4), Value::Estimate(1), fatal]);
}
