//! The weights of the solver's move order, against their trainer.

use boardgames_core::games::connect4::OrderTrainer;
use boardgames_core::games::connect4::sized::Board;

const BUILT_IN: [(&str, &str); 2] = [
    ("7x6", include_str!("../../../src/games/connect4/solver/even.weights")),
    ("7x5", include_str!("../../../src/games/connect4/solver/odd.weights")),
];

fn train(size: &str, walks: u32) -> String {
    let mut trainer = OrderTrainer::new(&Board::new(size.parse().unwrap()).unwrap(), walks, 0);
    trainer.by_ref().for_each(drop);
    trainer.to_string()
}

#[test]
fn a_short_training_points_the_way_of_the_built_in_weights() {
    let numbers = |text: &str| -> Vec<f64> {
        text.split_whitespace().filter_map(|word| word.parse().ok()).collect()
    };
    let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
    for ((size, built_in), walks) in BUILT_IN.into_iter().zip([60, 30]) {
        let (short, full) = (numbers(&train(size, walks)), numbers(built_in));
        let cosine = dot(&short, &full) / (dot(&short, &short) * dot(&full, &full)).sqrt();
        // Unrelated weights would give 0, give or take 0.1.
        assert!(cosine > 0.4, "{size}: {cosine}");
    }
}

#[test]
#[ignore = "it takes minutes"]
fn the_whole_training_makes_them() {
    for (size, built_in) in BUILT_IN {
        assert_eq!(train(size, OrderTrainer::USUAL_WALKS), built_in);
    }
}
