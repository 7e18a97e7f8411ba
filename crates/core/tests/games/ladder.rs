use std::collections::BTreeSet;

use boardgames_core::ladder::{LadderFit, Level};
use boardgames_core::runtime::{AnyGame, GameKind, Rules};
use boardgames_core::{Budget, GameId};
use serde_json::json;

const GAMES: [GameId; 2] = [GameId::Connect4, GameId::Morris];

fn after(game: GameId, moves: &str) -> AnyGame {
    let mut game = GameKind::from(game).start(&Rules::new(), 0).unwrap();
    moves.split_whitespace().for_each(|word| game.play(word).unwrap());
    game
}

fn choice(game: &AnyGame, name: &str, seed: u64, mut budget: Budget<'_>) -> String {
    let view = game.view(game.status().to_move().unwrap());
    game.kind().agent(name, seed).unwrap().choose(&view, &mut budget).unwrap()
}

/// In how many of 200 tries `level` plays a move that starts with `start`.
fn times_played(game: &AnyGame, level: u8, start: &str) -> usize {
    let name = format!("level:{level}");
    (0..200).filter(|&seed| choice(game, &name, seed, Budget::default()).starts_with(start)).count()
}

#[test]
fn only_two_games_have_levels_and_only_from_1_to_20() {
    for &game in GameId::ALL {
        let kind = GameKind::from(game);
        for name in ["level:1", "level:20", "level:0", "level:21", "level:07", "level:", "level"] {
            let exists = GAMES.contains(&game) && ["level:1", "level:20"].contains(&name);
            assert_eq!(
                [kind.has_agent(name), kind.agent(name, 0).is_some()],
                [exists; 2],
                "{name}"
            );
        }
    }
}

#[test]
fn the_top_level_is_best() {
    for (game, seed) in GAMES.into_iter().flat_map(|game| (0..10).map(move |seed| (game, seed))) {
        let game = after(game, if game == GameId::Morris { "d2" } else { "4" });
        let [top, best] =
            ["level:20", "best"].map(|it| choice(&game, it, seed, Budget::nodes(500)));
        assert_eq!(top, best);
    }
}

#[test]
fn every_level_plays_whole_games_under_every_rule_set_on_any_budget() {
    let morris = |flying, mills| json!({"flying": flying, "take-from-mills": mills});
    let variants = [(false, false), (true, false), (false, true), (true, true)];
    let variants = variants.map(|(flying, mills)| (GameId::Morris, morris(flying, mills)));
    for (game, rules) in variants.into_iter().chain([(GameId::Connect4, json!({}))]) {
        for level in Level::all() {
            let kind = GameKind::from(game);
            let mut game = kind.start(rules.as_object().unwrap(), 0).unwrap();
            let [mut agent, mut twin] =
                [7; 2].map(|seed| kind.agent(&level.to_string(), seed).unwrap());
            let mut budgets = [3000, 0, 30].into_iter().cycle();
            while let Some((seat, nodes)) = game.status().to_move().zip(budgets.next()) {
                let view = game.view(seat);
                let step = agent.choose(&view, &mut Budget::nodes(nodes)).unwrap();
                assert_eq!(twin.choose(&view, &mut Budget::nodes(nodes)).unwrap(), step);
                game.play(&step).unwrap();
            }
        }
    }
}

#[test]
fn a_larger_budget_makes_no_level_below_the_top_work_harder() {
    for game in [after(GameId::Connect4, "4 4 4 4 3 5 3 2 1"), after(GameId::Morris, "d2 f4")] {
        for level in Level::all().filter(|&level| level != Level::TOP) {
            let (view, mut budget) =
                (game.view(game.status().to_move().unwrap()), Budget::unlimited());
            game.kind().agent(&level.to_string(), 0).unwrap().choose(&view, &mut budget).unwrap();
            assert!(budget.spent() < 1_000_000, "{level} took {}", budget.spent());
        }
    }
}

#[test]
fn the_weakest_level_takes_a_win_and_mostly_sees_its_own_mill() {
    assert_eq!(times_played(&after(GameId::Connect4, "1 4 1 4 1 4"), 1, "1"), 200);
    let closes =
        [1, 3].map(|level| times_played(&after(GameId::Morris, "a7 a1 d7 f4"), level, "g7x"));
    assert!((100..200).contains(&closes[0]) && closes[1] == 200, "{closes:?}");
}

#[test]
fn a_diagonal_is_missed_more_than_a_stack_and_less_as_the_level_rises() {
    let blocks =
        |moves| [1, 4, 12].map(|level| times_played(&after(GameId::Connect4, moves), level, "1"));
    let (stack, diagonal) = (blocks("1 4 1 4 1"), blocks("1 1 2 3 3 5 4 2 1 3 2"));
    assert!(diagonal[0] + 50 < stack[0] && diagonal[1] < stack[1], "{diagonal:?}, {stack:?}");
    assert!(diagonal[0] < diagonal[1] && [diagonal[2], stack[2]] == [200; 2], "{diagonal:?}");
}

#[test]
fn an_open_mill_is_blocked_more_often_as_the_level_rises() {
    let blocks =
        [1, 4, 12].map(|level| times_played(&after(GameId::Morris, "a7 d2 d7"), level, "g7"));
    assert!(blocks[0] < 40 && blocks[0] < blocks[1] && blocks[1] < blocks[2], "{blocks:?}");
}

#[test]
fn the_levels_vary_their_openings() {
    for (game, level) in GAMES.into_iter().flat_map(|game| [1, 6, 12].map(|level| (game, level))) {
        let opening = |seed: u64| {
            let mut game = after(game, "");
            for ply in 0..6 {
                let step =
                    choice(&game, &format!("level:{level}"), 6 * seed + ply, Budget::default());
                game.play(&step).unwrap();
            }
            game.history().map(|(_, step)| step.to_owned()).collect::<Vec<_>>()
        };
        let openings = (0..20).map(opening).collect::<BTreeSet<_>>().len();
        assert!(openings >= 12, "{game} level {level} has {openings}");
    }
}

#[test]
fn the_fit_crowds_the_levels_where_strength_rises_fast() {
    let ladder = GameKind::from(GameId::Connect4).ladder().unwrap();
    let fit = LadderFit { ladder, games: 0, nodes: 0, seed: 0 };
    // One match is won 10 to 1, which is 400 Elo, and the others 2 to 1, which is 120.
    let mut results = vec![[2000, 0, 1000]; fit.matches().count()];
    results[0] = [10_000, 0, 1000];
    let (settings, step) = fit.settings(&results);
    assert_eq!([settings[0], settings[18]], [0, ladder.settings[18]]);
    assert_eq!(f64::from(settings[1]), (50.0 * step / 400.0).round());
    assert!(settings[10] - settings[9] > 3 * settings[1], "{settings:?}");
}

/// The quick matches of `train ladder` are played again. The slow ones stand as it printed them.
#[test]
fn the_settings_are_those_of_the_fit() {
    let printed = include_str!("ladder-fit.txt");
    for (game, printed) in GAMES.into_iter().zip(printed.split("\n\n")) {
        let results_in = |line: &str| {
            let numbers = line.split_once(": ")?.1.split(' ').filter_map(|word| word.parse().ok());
            Vec::try_into(numbers.collect()).ok()
        };
        let results: Vec<[u32; 3]> = printed.lines().filter_map(results_in).collect();
        let ladder = GameKind::from(game).ladder().unwrap();
        let fit = LadderFit { ladder, games: 2000, nodes: u64::MAX, seed: 0 };
        assert_eq!(fit.matches().count(), results.len());
        for (settings, &results) in fit.matches().zip(&results).take(4).step_by(3) {
            assert_eq!(fit.play(settings), results, "{game} {settings:?}");
        }
        assert_eq!(fit.settings(&results).0, ladder.settings);
    }
}
