//! `boardgames train`, through the real binary.

use crate::run::{assert_refused, text};

#[test]
fn a_seed_fixes_the_weights() {
    let train = |seed| text(&format!("train tetris-10x10 --rounds 1 --seed {seed}"));
    let weights = train(1);
    assert!(weights.starts_with("landing-height "), "{weights}");
    assert_eq!(weights, train(1));
    assert_ne!(weights, train(2));
}

#[test]
fn the_small_well_is_reported_with_its_interval() {
    let report = text("train tetris-10x10 --play 3");
    assert!(report.contains("lines a game in 3 games (95% interval "), "{report}");
}

#[test]
fn bad_usage_is_refused() {
    assert_refused("train tetris --rounds 0", "--rounds");
    assert_refused("train 2048 --seed -1", "--seed");
    assert_refused("train tetris-10x10 --play 1", "--play");
    assert_refused("train tetris-10x10 --look-ahead", "--play");
}
