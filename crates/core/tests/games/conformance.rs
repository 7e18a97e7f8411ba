//! The public conformance suite on every game of the catalogue, under every mode and several sizes,
//! and what this crate's games promise beyond it.

use std::collections::BTreeSet;
use std::sync::Mutex;

use boardgames_core::env::Environment;
use boardgames_core::search::{PerfectInformation, Searchable};
use boardgames_core::{
    Budget, Chance, Game, GameId, Listed, Referee, Sample, Seat, conformance, with_game,
};
use serde_json::json;

use crate::variants::{for_each_variant, walk};

/// The variants of the other tests, and more sizes and mixes of options.
macro_rules! for_all_rules {
    ($test:ident) => {
        for_each_variant!($test);
        for_each_variant! { @ $test
            morris::Morris: {"flying": true}, {"take-from-mills": true};
            battleships::Battleships: {"size": "16x8", "salvo": true}, {"no-touch": true, "size": "8x9"},
                {"extra-turn": true, "size": "4x7", "fleet": "4,1"};
            tetris::Tetris: {"mode": "ultra"};
            snake::Snake: {"size": "5x5"}, {"size": "40x6", "wrap": true, "speed": 9};
            greed::Greed: {"size": "3x3"}, {"size": "30x4", "safe": true};
            pipes::Pipes: {"size": "6x4", "difficulty": "hard"}, {"size": "5x5", "wrap": true},
                {"mode": "flow", "size": "6x5", "difficulty": "easy"}, {"mode": "flow", "size": "14x9"};
        }
    };
}

#[test]
fn every_option_of_every_game_is_tried() {
    static TRIED: Mutex<BTreeSet<(&str, String)>> = Mutex::new(BTreeSet::new());
    fn note<G: Game>(config: G::Config) {
        let (own, usual) = (json!(config), json!(G::Config::default()));
        let changed =
            own.as_object().unwrap().iter().filter(|&(name, value)| usual[name] != *value);
        TRIED.lock().unwrap().extend(changed.map(|(name, _)| (G::NAME, name.clone())));
    }
    for_all_rules!(note);
    for &id in GameId::ALL {
        let (game, options) = with_game!(id, G => (G::NAME, G::OPTIONS));
        for name in options.iter().map(|option| option.name) {
            assert!(TRIED.lock().unwrap().contains(&(game, name.into())), "{game} --{name}");
        }
    }
}

#[test]
fn rules_samples_and_environments() {
    fn test<G: Sample + Environment>(config: G::Config) {
        conformance::rules::<G>(&config, 0..3).unwrap();
        conformance::sample::<G>(&config, 0..1).unwrap();
        conformance::environment::<G>(&config, 0..1).unwrap();
    }
    for_all_rules!(test);
}

#[test]
fn agents_and_analysts() {
    fn test<G: Listed>(config: G::Config) {
        conformance::listed::<G>(&config, 0..1).unwrap();
    }
    for_all_rules!(test);
}

#[test]
fn what_the_searches_rest_on() {
    fn test<G: Searchable + PerfectInformation>(config: G::Config) {
        conformance::searchable::<G>(&config, 0..20).unwrap();
        conformance::perfect_information::<G>(&config, 0..20).unwrap();
    }
    fn chance<G: boardgames_core::Stochastic>(config: G::Config) {
        conformance::stochastic::<G>(&config, 0..5).unwrap();
    }
    for_each_variant! { @ test
        tictactoe::TicTacToe: {};
        connect4::Connect4: {};
        morris::Morris: {}, {"flying": true, "take-from-mills": true};
    }
    for_each_variant! { @ chance twenty48::Twenty48: {}, {"goal": 16}; }
}

#[test]
fn notation_has_no_case_and_a_wrong_record_is_refused() {
    fn test<G: Listed>(config: G::Config) {
        walk::<G>(config, 12, |referee| {
            let view = referee.game().view(referee.status().to_move().unwrap_or(Seat::First));
            assert!(json!(view)["board"].is_string());
            for action in G::legal(&view) {
                let text = action.to_string();
                for typed in [text.to_uppercase(), text.to_lowercase()] {
                    assert_eq!(typed.parse(), Ok(action));
                }
            }
            for (field, wrong) in
                [("version", json!(99)), ("game", json!("go")), ("moves", json!(["?"]))]
            {
                let mut record = json!(referee);
                record[field] = wrong;
                assert!(serde_json::from_value::<Referee<G>>(record).is_err(), "a wrong {field}");
            }
        });
    }
    for_each_variant!(test);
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

#[test]
fn whatever_parses_after_damage_is_a_move_or_view_that_rules_and_agents_can_take() {
    fn test<G: Listed>(config: G::Config) {
        let mut chance = Chance::new(1);
        let mut agent = G::agent("best", 1).or_else(|| G::agent("random", 1)).unwrap();
        walk::<G>(config, 150, |referee| {
            let (game, moves) = (referee.game(), referee.history().len());
            if moves > 8 && moves % 7 != 0 && game.status().outcome().is_none() {
                return;
            }
            let view = game.view(game.status().to_move().unwrap_or(Seat::First));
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
        });
    }
    for_all_rules!(test);
}
