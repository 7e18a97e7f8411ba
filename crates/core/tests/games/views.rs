//! A view deserialises if a game could show it, and not otherwise.

use boardgames_core::games::greed::Greed;
use boardgames_core::games::morris::Morris;
use boardgames_core::games::pipes::Pipes;
use boardgames_core::games::snake::Snake;
use boardgames_core::games::tetris::Tetris;
use boardgames_core::games::twenty48::Twenty48;
use boardgames_core::{Budget, Game, Listed, Referee, Seat};
use serde_json::{Value, from_value, json};

/// Plays `moves`, and checks that each change alone makes the view unreadable.
fn refuses<G: Game>(config: Value, moves: &str, changes: &[(&str, Value)]) {
    let mut referee = Referee::<G>::new(from_value(config).unwrap(), 1).unwrap();
    moves.split_whitespace().for_each(|word| referee.play_notation(word).unwrap());
    let sound = json!(referee.game().view(Seat::First));
    from_value::<G::View>(sound.clone()).unwrap();
    for (field, wrong) in changes {
        let mut view = sound.clone();
        *view.pointer_mut(field).unwrap() = wrong.clone();
        assert!(from_value::<G::View>(view).is_err(), "{field} = {wrong} in {sound}");
    }
}

/// Reads back every view of a game between agents, which get further than random play does.
fn accepts<G: Listed>(config: Value, agent: &str) {
    let mut game = G::new(&from_value(config).unwrap(), 1).unwrap();
    let mut agent = G::agent(agent, 1).unwrap();
    loop {
        let view = game.view(game.status().to_move().unwrap_or(Seat::First));
        assert_eq!(from_value::<G::View>(json!(view)).as_ref().ok(), Some(&view));
        let Ok(action) = agent.choose(&view, &mut Budget::nodes(300)) else { break };
        game.apply(action).unwrap();
    }
    assert!(game.status().outcome().is_some());
}

#[test]
fn every_view_of_a_whole_game_is_read_back() {
    accepts::<Morris>(json!({"board": "WW.BB..W.W..B......B.... w 0 0"}), "hard");
    accepts::<Twenty48>(json!({"goal": 256}), "medium");
    accepts::<Tetris>(json!({"mode": "sprint"}), "best");
    accepts::<Tetris>(json!({"mode": "ultra", "level": 20}), "best");
    accepts::<Tetris>(json!({"mode": "dig", "garbage": 14, "half-turn": true}), "best");
    accepts::<Snake>(json!({"size": "4x4"}), "best");
    accepts::<Pipes>(json!({"mode": "flow", "size": "5x5", "difficulty": "hard"}), "best");
}

#[test]
fn morris_refuses_a_history_that_slides_cannot_give() {
    let start = "WW.BB..W.W..B......B.... w 0 0";
    let changes = [
        ("/earlier", json!([start])),
        ("/earlier/0", json!("........................ w 9 9")),
        ("/board", json!(start)),
    ];
    refuses::<Morris>(json!({"board": start}), "d7-g7 d6-f6", &changes);
}

#[test]
fn twenty48_refuses_a_slide_that_leads_elsewhere() {
    let changes = [
        ("/goal", json!(3)),
        ("/last_slide/points", json!(8)),
        ("/last_slide/direction", json!("up")),
        ("/last_slide/new_tile", json!([4, 0])),
        ("/last_slide/new_tile", json!([0, 0])),
    ];
    refuses::<Twenty48>(json!({"board": "2 2 0 0/0 0 0 0/0 0 0 0/0 0 0 0"}), "left", &changes);
}

#[test]
fn tetris_refuses_an_impossible_piece_ending_or_lock() {
    let changes = [
        ("/level", json!(0)),
        ("/level", json!(21)),
        ("/queue", json!("")),
        ("/piece", json!(null)),
        ("/piece", json!("O:0:4,0")),
        ("/ending", json!("time-up")),
        ("/can_hold", json!(false)),
        ("/spin", json!("full")),
        ("/lines", json!(40)),
        ("/garbage", json!(1)),
        ("/mode", json!("dig")),
        ("/timers/resets", json!(16)),
        ("/timers/lowest", json!(39)),
        ("/last_lock/cleared", json!(u64::MAX)),
        ("/last_lock/clear/lines", json!(1)),
        ("/last_lock/ticks", json!(1)),
    ];
    refuses::<Tetris>(json!({"queue": "OI", "mode": "sprint"}), "drop", &changes);
}

#[test]
fn snake_refuses_an_ignored_turn_and_a_crash_into_nothing() {
    let changes = [
        ("/turns", json!(["left"])),
        ("/turns", json!(["up", "left", "up", "left"])),
        ("/crash", json!("wall")),
    ];
    refuses::<Snake>(json!({"board": "8x6:2,3:ll:6,1"}), "up", &changes);
}

#[test]
fn greed_refuses_a_fatal_move_that_was_not() {
    let changes = [("/fatal_move", json!("e")), ("/safe_only", json!(true))];
    refuses::<Greed>(json!({"board": "@111/1111"}), "n", &changes);
}

#[test]
fn pipes_refuses_locks_and_water_that_are_not_on_the_board() {
    refuses::<Pipes>(json!({"size": "5x5"}), "lock:a1", &[("/locked/0", json!("f1"))]);
    let changes = [
        ("/level", json!(0)),
        ("/level", json!(13)),
        ("/pace", json!(0)),
        ("/required", json!(0)),
        ("/length", json!(1)),
        ("/filled", json!(1000)),
        ("/phase", json!("won")),
    ];
    refuses::<Pipes>(json!({"mode": "flow"}), "tick", &changes);
}

#[test]
fn pipes_plays_on_from_any_number_of_turns() {
    let game = Pipes::new(&from_value(json!({"size": "5x5"})).unwrap(), 1).unwrap();
    let mut worn = json!(game.view(Seat::First));
    worn["turns"] = json!(u64::MAX);
    let choice = |view| Pipes::agent("best", 1).unwrap().choose(&view, &mut Budget::default());
    assert_eq!(choice(from_value(worn).unwrap()).unwrap(), choice(game.view(Seat::First)).unwrap());
}
