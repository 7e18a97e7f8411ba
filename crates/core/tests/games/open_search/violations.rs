//! The conformance suite finds what is wrong with a game.

use boardgames_core::conformance::{perfect_information, rules, searchable};

use super::maze::{Fault, Maze};

#[test]
fn each_fault_is_named_with_the_way_to_it() {
    let faulty = |fault| Maze { fault, ..Maze::default() };
    rules::<Maze>(&Maze::default(), 0..20).unwrap();
    perfect_information::<Maze>(&Maze::default(), 0..20).unwrap();
    for (result, text) in [
        (rules::<Maze>(&faulty(Fault::NoPass), 0..20), "not even a pass"),
        (rules::<Maze>(&faulty(Fault::TakesAnything), 0..20), "`legal` does not list"),
        (rules::<Maze>(&faulty(Fault::RefusesTheLegal), 0..20), "but `apply` says"),
        (rules::<Maze>(&faulty(Fault::MovesWhenItRefuses), 0..20), "but changes the game"),
        (perfect_information::<Maze>(&faulty(Fault::ViewForgetsTheMover), 0..20), "`from_view`"),
        (searchable::<Maze>(&Maze::default(), 0..20), "a side can move twice"),
    ] {
        let violation = result.unwrap_err().to_string();
        assert!(violation.contains(text) && violation.contains(", moves ["), "{violation}");
    }
    assert!(rules::<Maze>(&Maze::default(), 0..0).is_err());
}
