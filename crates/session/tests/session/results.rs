//! The log of results, and the sums over it.

use boardgames_core::runtime::Rules;
use boardgames_core::{GameId, Verdict};
use boardgames_session::results::{Summary, heading, line, mode};
use boardgames_session::{Catalogue, Language};
use serde_json::json;

use crate::table::{played, rules};

#[test]
fn results_are_the_persons_whichever_seat_they_had() {
    let (zoe, hard) = (("Zoe", "human"), ("Computer", "hard"));
    let games = [([zoe, hard], "4545454"), ([hard, zoe], "4545454"), ([zoe, hard], "45")];
    let lines = games.map(|(seats, moves)| line(&played(GameId::Connect4, moves, &seats)));
    let log = heading() + &lines.concat();
    let summary = Summary::of(&log, &Catalogue::default(), Language::English);
    let [pairing] = &summary.pairings[..] else { panic!("not one pairing") };
    assert_eq!((&*pairing.player, &*pairing.opponent), ("Zoe", "hard"));
    assert_eq!(pairing.verdicts, [Verdict::Win, Verdict::Loss]);
}

#[test]
fn modes_are_pinned() {
    assert_eq!(mode(&Rules::new()), "standard");
    assert_eq!(mode(&rules(json!({"wrap": true, "size": "12x8"}))), "size=12x8 wrap");
    assert_eq!(mode(&rules(json!({"mode": "sprint", "level": 5}))), "level=5 sprint");
    let pangram = json!({"board": "The quick brown fox jumps over the lazy dog"});
    assert_eq!(mode(&rules(pangram)), "board=#414fa339");
}
