//! The race of Pipes.

use boardgames_core::games::pipes::flow::{self, Phase, Piece, Square};
use boardgames_core::games::pipes::{Action, Config, Illegal, Pipes, View};
use boardgames_core::{Budget, Game, Listed, Outcome, Seat};
use serde_json::json;

fn start(mut rules: serde_json::Value, seed: u64) -> Pipes {
    rules["mode"] = json!("flow");
    Pipes::new(&serde_json::from_value(rules).unwrap(), seed).unwrap()
}

fn view(game: &Pipes) -> flow::View {
    let View::Flow(view) = game.view(Seat::First) else { panic!("not a race") };
    view
}

fn play(game: &mut Pipes, action: &str) -> Result<(), Illegal> {
    game.apply(action.parse().unwrap())
}

/// Ticks until `done`, and counts the ticks.
fn wait(game: &mut Pipes, done: impl Fn(&flow::View) -> bool) -> u32 {
    let mut ticks = 0;
    while !done(&view(game)) {
        game.apply(game.tick().unwrap().action).unwrap();
        ticks += 1;
    }
    ticks
}

#[test]
fn water_starts_after_the_countdown_and_spills_at_the_end() {
    let mut game = start(json!({"board": ">-.../...../...../....#"}), 0);
    let first = view(&game);
    assert_eq!(wait(&mut game, |view| view.length == 1), first.countdown);
    assert_eq!(wait(&mut game, |view| view.fill() == 0.5), first.pace / 2);
    assert_eq!(view(&game).front().unwrap().cell, (0, 1));
    let refusals = ["lay:a1", "lay:b1", "lay:e4", "lay:f1", "cw:c1"]
        .map(|action| play(&mut game, action).unwrap_err());
    assert_eq!(
        refusals,
        [Illegal::Filled, Illegal::Filled, Illegal::Blocked, Illegal::OffBoard, Illegal::NotInFlow]
    );
    assert_eq!(wait(&mut game, |view| view.phase != Phase::Playing), first.pace / 2);
    assert_eq!(
        (game.status().outcome(), game.score(), game.tick()),
        (Some(Outcome::Lost), Some(50), None)
    );
}

#[test]
fn a_crossing_is_used_twice_and_a_long_pipe_passes_the_level() {
    let mut game = start(json!({"board": ".F7./>+J./.|../...."}), 0);
    play(&mut game, "fast").unwrap();
    assert_eq!(play(&mut game, "fast"), Err(Illegal::AlreadyFast));
    assert_eq!(wait(&mut game, |view| view.phase == Phase::Passed), 1 + 6 * 2);
    let passed = view(&game);
    assert_eq!((passed.length, passed.required, passed.water()[(1, 1)].bits()), (6, 2, 15));
    assert_eq!(game.score(), Some(2 * (2 * 50 + 4 * 100 + 200)));
    assert_eq!(play(&mut game, "lay:d4"), Err(Illegal::LevelOver));
    assert_eq!(Pipes::legal(&game.view(Seat::First)), [Action::Tick]);

    wait(&mut game, |view| view.level == 2);
    let next = view(&game);
    assert!(next.pace < passed.pace && next.required > passed.required && !next.fast);
    assert!(!next.board.grid().iter().any(|square| matches!(square, Square::Pipe(_))));
}

#[test]
fn replacing_costs_points_and_time() {
    let mut game = start(json!({"board": ">--./..../..../...."}), 0);
    wait(&mut game, |view| view.length == 1);
    let queue = view(&game).queue;
    play(&mut game, "lay:a4").unwrap();
    assert_eq!((game.score(), view(&game).filled), (Some(50), 0));
    play(&mut game, "lay:a4").unwrap();
    assert_eq!((game.score(), view(&game).filled), (Some(0), 5));
    assert_eq!(view(&game).board.grid()[(3, 0)], Square::Pipe(queue[1]));
    assert_eq!(view(&game).queue[..3], queue[2..]);
}

#[test]
fn water_crosses_the_edge_only_if_it_wraps() {
    for (wrap, length) in [(false, 1), (true, 3)] {
        let game = start(json!({"board": "-<--/..../..../....", "wrap": wrap}), 0);
        assert_eq!(view(&game).pipeline().count(), length);
    }
}

#[test]
fn every_seven_pieces_are_all_different() {
    let mut game = start(json!({}), 5);
    let mut deal = || {
        let piece = view(&game).queue[0];
        play(&mut game, "lay:a1").unwrap();
        piece
    };
    for _ in 0..4 {
        let mut bag: [Piece; 7] = std::array::from_fn(|_| deal());
        bag.sort();
        assert_eq!(bag, Piece::ALL);
    }
}

/// Every stored game depends on these.
#[test]
fn seeds_are_pinned() {
    let first = view(&start(json!({"size": "6x4"}), 1));
    assert_eq!(
        format!("{} {}", first.board, first.queue.map(Piece::name).concat()),
        "....../..v.../....../...... L7|-+"
    );
}

#[test]
fn bad_set_ups_say_why() {
    for (rules, cause) in [
        (json!({"mode": "flow", "size": "3x9"}), "4 or more"),
        (json!({"mode": "flow", "board": "..../..../..../...."}), "exactly one source"),
        (json!({"mode": "flow", "board": ">.../.../..../...."}), "one length"),
        (json!({"mode": "flow", "board": ">..x/..../..../...."}), "use . (empty)"),
        (json!({"board": ">.../..../..../...."}), "set the mode to flow"),
    ] {
        let config = serde_json::from_value::<Config>(rules).map_err(|cause| cause.to_string());
        let error =
            config.and_then(|config| Pipes::new(&config, 0).map_err(|cause| cause.to_string()));
        assert!(error.as_ref().unwrap_err().contains(cause), "{error:?}");
    }
}

/// A whole game in which `pause` ticks pass after each action.
fn game_of(agent: &str, rules: serde_json::Value, pause: usize) -> Pipes {
    let (mut game, mut agent) = (start(rules, 1), Pipes::agent(agent, 0).unwrap());
    while let Ok(action) = agent.choose(&game.view(Seat::First), &mut Budget::default()) {
        game.apply(action).unwrap();
        for _ in 0..pause {
            _ = game.apply(Action::Tick);
        }
    }
    game
}

#[test]
fn the_expert_passes_every_level_while_time_runs() {
    for rules in [json!({"size": "8x5"}), json!({"size": "7x6", "wrap": true})] {
        assert_eq!(game_of("best", rules, 3).status().outcome(), Some(Outcome::Won));
    }
}

#[test]
fn stronger_agents_score_more() {
    let scores = ["easy", "medium", "hard"].map(|agent| game_of(agent, json!({}), 0).score());
    assert!(scores[0] < scores[1] && scores[1] < scores[2], "{scores:?}");
}

#[test]
fn a_piece_that_leads_into_a_wall_is_replaced() {
    let mut game = start(json!({"board": ">J..../....../....../......"}), 0);
    let mut analyst = Pipes::analyst().unwrap();
    while !view(&game).fast {
        let analysis = analyst.analyze(&game.view(Seat::First), &mut Budget::default()).unwrap();
        game.apply(analysis.best).unwrap();
    }
    assert!(view(&game).pipeline().count() >= 12, "{}", view(&game).board);
}

/// Every stored game depends on these too.
#[test]
fn later_fields_are_pinned() {
    let mut game = start(
        json!({"board": ">-----------7/F-----------J/L---........./............./............./............./............./............."}),
        1,
    );
    wait(&mut game, |view| view.level == 2);
    assert_eq!(
        view(&game).board.to_string(),
        "............./............./............./.....v......./............./............./...........#./............."
    );
}
