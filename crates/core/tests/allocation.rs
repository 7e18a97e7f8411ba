//! A batch allocates nothing. This is a program of its own because the counting allocator fills
//! zeroed memory by hand, which would touch every page of the solver's tables in the other tests.

#[allow(dead_code)]
#[path = "games/variants.rs"]
mod variants;

use boardgames_core::games::battleships::Battleships;
use boardgames_core::games::pipes::Pipes;
use boardgames_core::runtime::Registry;
use boardgames_core::{Chance, Game};
use serde_json::{from_value, json};

fn test<G: Game>(config: G::Config) {
    let (kind, rules) = (Registry::default().get(G::NAME).unwrap(), json!(config));
    let mut batch = kind.batch(rules.as_object().unwrap(), 2, 1).unwrap();
    let (mut arrays, mut chance) = (batch.arrays(), Chance::new(1));
    arrays.final_observations = Some(arrays.observations.clone());
    let mut restarts = 0;
    while restarts < 6 {
        let actions = Vec::from_iter(arrays.masks.outer_iter().map(|mask| {
            let legal = Vec::from_iter((0..mask.len()).filter(|&action| mask[action]));
            legal[chance.below(legal.len())]
        }));
        let step = || batch.step(&actions, arrays.buffers()).unwrap();
        assert_eq!(allocation_counter::measure(step).count_total, 0);
        restarts += arrays.terminated.iter().chain(&arrays.truncated).filter(|&&end| end).count();
    }
}

#[test]
fn a_batch_steps_and_restarts_without_allocating() {
    variants::for_each_variant!(test);
    test::<Battleships>(from_value(json!({"fleet": "russian", "practice": "edges"})).unwrap());
    test::<Pipes>(from_value(json!({"size": "16x16", "difficulty": "hard"})).unwrap());
}
