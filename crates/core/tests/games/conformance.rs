//! What every game of the catalogue promises, checked on random games.

use boardgames_core::{
    Budget, Chance, Game, GameId, Listed, OptionKind, Referee, Refusal, Seat, Status, with_game,
};
use proptest::prelude::*;
use proptest::test_runner::{RngSeed, TestRunner};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

const MOST_MOVES: usize = 300;

/// Runs `property` on seeded random inputs.
fn check<S: Strategy>(cases: u32, inputs: S, property: impl Fn(S::Value)) {
    let config = ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    };
    let outcome = TestRunner::new(config).run(&inputs, |input| {
        property(input);
        Ok(())
    });
    outcome.unwrap();
}

/// Defines a test that holds a property of a seed for every game.
macro_rules! for_every_game {
    ($($property:ident: $cases:literal,)*) => {
        mod every_game {
            use super::*;
            $(#[test]
            fn $property() {
                for &id in GameId::ALL {
                    check($cases, any::<u64>(), |seed| with_game!(id, G => super::$property::<G>(seed)));
                }
            })*
        }
    };
}

for_every_game! {
    applies_exactly_the_legal_moves: 12,
    round_trips_notation_and_views: 8,
    plays_the_same_from_the_same_seed: 8,
    restores_from_serde: 8,
    undoes_and_redoes: 8,
    counts_perft_by_its_rules: 4,
    has_agents_that_play_legally_on_any_budget: 3,
    has_an_analyst_that_values_each_legal_move: 3,
    survives_damaged_notation: 12,
}

/// The default rules with some of the game's flags switched on.
fn some_config<G: Listed>(chance: &mut Chance) -> G::Config {
    let flags = G::OPTIONS.iter().filter(|option| option.kind == OptionKind::Flag);
    let chosen = flags.map(|flag| (flag.name.to_owned(), json!(chance.below(2) == 0)));
    serde_json::from_value(Value::Object(chosen.collect())).unwrap()
}

fn view_of_mover<G: Game>(game: &G) -> G::View {
    game.view(game.status().to_move().unwrap_or(Seat::First))
}

/// A random game, and its state before the first move and after each.
fn random_game<G: Listed>(seed: u64) -> (Referee<G>, Vec<G>) {
    let mut chance = Chance::new(seed);
    let mut referee = Referee::<G>::new(some_config::<G>(&mut chance), seed).unwrap();
    let mut states = vec![referee.game().clone()];
    while states.len() <= MOST_MOVES && referee.status().outcome().is_none() {
        let legal = G::legal(&view_of_mover(referee.game()));
        referee.play(legal[chance.below(legal.len())]).unwrap();
        states.push(referee.game().clone());
    }
    (referee, states)
}

/// A few of a game's states, the last among them.
fn some_states<G: Listed>(seed: u64, count: usize) -> Vec<G> {
    let (_, states) = random_game::<G>(seed);
    let step = states.len().div_ceil(count);
    states.into_iter().rev().step_by(step).collect()
}

/// All that can be seen of a game from outside.
fn observe<G: Game>(game: &G) -> ([G::View; 2], Status, Option<u64>) {
    (Seat::BOTH.map(|seat| game.view(seat)), game.status(), game.score())
}

fn through_json<T: Serialize + DeserializeOwned>(value: &T) -> T {
    serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap()
}

fn applies_exactly_the_legal_moves<G: Listed>(seed: u64) {
    // Moves that are legal somewhere else make the likeliest illegal ones.
    let elsewhere = some_states::<G>(!seed, 12);
    let mut tried: Vec<_> = elsewhere.iter().flat_map(|g| G::legal(&view_of_mover(g))).collect();
    Chance::new(seed).shuffle(&mut tried);
    tried.truncate(60);
    for game in some_states::<G>(seed, 30) {
        let legal = G::legal(&view_of_mover(&game));
        assert_eq!(legal.is_empty(), game.status().outcome().is_some(), "{game:?}");
        for (index, action) in legal.iter().enumerate() {
            assert!(!legal[..index].contains(action), "{action} is listed twice");
        }
        for &action in legal.iter().chain(&tried) {
            let mut next = game.clone();
            let result = next.apply(action);
            assert_eq!(result.is_ok(), legal.contains(&action), "{action} in {game:?}");
            if let Err(refusal) = result {
                assert_eq!(format!("{next:?}"), format!("{game:?}"), "{action} was refused");
                assert!(G::Error::CODES.contains(&refusal.code()));
            }
        }
    }
}

fn round_trips_notation_and_views<G: Listed>(seed: u64) {
    for game in some_states::<G>(seed, 30) {
        for view in Seat::BOTH.map(|seat| game.view(seat)) {
            assert_eq!(through_json(&view), view);
            assert!(json!(view)["board"].is_string(), "{} has no board", G::NAME);
        }
        for action in G::legal(&view_of_mover(&game)) {
            let text = action.to_string();
            assert_eq!(G::split_moves(&format!(" {text},\r\n{text}")), [&text, &text]);
            for typed in [text.to_uppercase(), text.to_lowercase()] {
                assert_eq!(typed.parse(), Ok(action));
            }
        }
    }
}

fn plays_the_same_from_the_same_seed<G: Listed>(seed: u64) {
    let [first, second] = [seed; 2].map(|seed| random_game::<G>(seed).1);
    assert!(first.iter().map(observe).eq(second.iter().map(observe)));
}

fn restores_from_serde<G: Listed>(seed: u64) {
    let (referee, _) = random_game::<G>(seed);
    let restored = through_json(&referee);
    assert_eq!(restored.config(), referee.config());
    assert_eq!(restored.history(), referee.history());
    assert_eq!(observe(restored.game()), observe(referee.game()));

    for (field, wrong) in [("version", json!(99)), ("game", json!("go")), ("moves", json!(["?"]))] {
        let mut record = json!(referee);
        record[field] = wrong;
        assert!(serde_json::from_value::<Referee<G>>(record).is_err(), "a wrong {field}");
    }
}

fn undoes_and_redoes<G: Listed>(seed: u64) {
    let (mut referee, states) = random_game::<G>(seed);
    for earlier in states.iter().rev().skip(1).take(3) {
        referee.undo().unwrap();
        assert_eq!(observe(referee.game()), observe(earlier));
    }
    referee.rewind(0);
    assert_eq!(referee.undo(), None);
    for state in &states[1..] {
        referee.redo().unwrap();
        assert_eq!(observe(referee.game()), observe(state));
    }
    assert_eq!(referee.redo(), None);
}

fn counts_perft_by_its_rules<G: Listed>(seed: u64) {
    for game in some_states::<G>(seed, 6) {
        let replies = G::legal(&view_of_mover(&game)).into_iter().map(|action| {
            let mut next = game.clone();
            next.apply(action).unwrap();
            G::legal(&view_of_mover(&next)).len() as u64
        });
        assert_eq!(game.perft(2), replies.sum::<u64>());
    }
}

fn has_agents_that_play_legally_on_any_budget<G: Listed>(seed: u64) {
    assert!(G::agent("nobody", seed).is_none());
    for name in G::AGENTS {
        let [mut agent, mut twin] = [seed; 2].map(|seed| G::agent(name, seed).unwrap());
        for (game, nodes) in some_states::<G>(seed, 8).iter().zip([2000, 0, 30].iter().cycle()) {
            let view = view_of_mover(game);
            let choice = agent.choose(&view, &mut Budget::nodes(*nodes));
            assert_eq!(twin.choose(&view, &mut Budget::nodes(*nodes)), choice, "{name} varies");
            match choice {
                Ok(action) => assert!(G::legal(&view).contains(&action), "{name}: {action}"),
                Err(error) => assert!(G::legal(&view).is_empty(), "{name}: {error}"),
            }
        }
    }
}

fn has_an_analyst_that_values_each_legal_move<G: Listed>(seed: u64) {
    let Some(mut analyst) = G::analyst() else { return };
    for (game, nodes) in some_states::<G>(seed, 6).iter().zip([2000, 0].iter().cycle()) {
        let view = view_of_mover(game);
        let legal = G::legal(&view);
        match analyst.analyze(&view, &mut Budget::nodes(*nodes)) {
            Ok(analysis) => {
                assert!(legal.contains(&analysis.best));
                assert_eq!(analysis.line.first(), Some(&analysis.best));
                assert_eq!(analysis.moves.len(), legal.len());
                assert!(legal.iter().all(|action| analysis.value_of(action).is_some()));
            }
            Err(error) => assert!(legal.is_empty(), "{error}"),
        }
    }
}

/// Swaps, drops or doubles one character.
fn damage(text: &str, chance: &mut Chance) -> String {
    const STRAYS: [char; 12] = ['0', '9', '1', 'x', '.', '/', ' ', '-', ':', 'é', '\u{1b}', '#'];
    let mut symbols: Vec<char> = text.chars().chain([' ']).collect();
    let (at, other) = (chance.below(symbols.len()), symbols[chance.below(symbols.len())]);
    match chance.below(4) {
        0 => drop(symbols.remove(at)),
        1 => symbols.insert(at, other),
        2 => symbols[at] = other,
        _ => symbols[at] = STRAYS[chance.below(STRAYS.len())],
    }
    symbols.into_iter().collect()
}

/// Whatever still parses after damage is a move or a view that the rules and agents can take.
fn survives_damaged_notation<G: Listed>(seed: u64) {
    let mut chance = Chance::new(seed);
    let mut agent = G::agent("best", seed).or_else(|| G::agent("random", seed)).unwrap();
    for game in some_states::<G>(seed, 10) {
        let view = view_of_mover(&game);
        let legal = G::legal(&view);
        for action in legal.iter().take(10) {
            if let Ok(action) = damage(&action.to_string(), &mut chance).parse() {
                assert_eq!(game.clone().apply(action).is_ok(), legal.contains(&action));
            }
        }
        let text = serde_json::to_string(&view).unwrap();
        for _ in 0..10 {
            if let Ok(view) = serde_json::from_str::<G::View>(&damage(&text, &mut chance))
                && let Ok(action) = agent.choose(&view, &mut Budget::nodes(50))
            {
                assert!(G::legal(&view).contains(&action));
            }
        }
    }
}
