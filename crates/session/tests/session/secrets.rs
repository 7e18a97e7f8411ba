//! Battleships: the hand-over, random fleets, and what each viewer is told.

use boardgames_core::{GameId, Seat};
use boardgames_session::{Command, Event, Labels, Refusal, Setup, Surroundings};
use serde_json::{Value, json};

use crate::table::{ENGLISH, FIRST, RUSSIAN, SECOND, Table, against, people, plain, play};

/// Two people elsewhere, who have placed these fleets.
fn placed(options: Value, fleets: [&str; 2]) -> Table {
    let mut table = Table::new(people(GameId::Battleships, options));
    for (source, fleet) in [FIRST, SECOND].into_iter().zip(fleets) {
        let events = table.handle(source, play(fleet));
        let is_unseen = |event: &Event| matches!(event, Event::Moved { is_seen: false, .. });
        assert!(events.0.iter().all(is_unseen), "{events:?}");
    }
    table
}

const TOP: &str = "carrier:A1-A5 battleship:B1-B4 cruiser:C1-C3 submarine:D1-D3 destroyer:E1-E2";
/// It shares only its destroyer with [`TOP`].
const LOW: &str = "carrier:J1-J5 battleship:I1-I4 cruiser:H1-H3 submarine:G1-G3 destroyer:E1-E2";

#[test]
fn the_keyboard_is_handed_over_before_the_other_side_is_shown() {
    let one_screen = || Surroundings { hands_over: true, ..plain() };
    let mut table = Table::within(against(GameId::Battleships, "human"), one_screen());
    assert_eq!(table.hand_over_to(), None);
    table.enter("auto");
    assert_eq!((table.viewer(), table.hand_over_to()), (Seat::First, Some(Seat::Second)));
    assert_eq!(table.enter("auto").refusal(), Refusal::NotYourTurn);
    assert_eq!(table.send(Command::Hint).told(), "");
    table.send(Command::HandOver);
    assert_eq!((table.viewer(), table.hand_over_to()), (Seat::Second, None));
    table.enter("auto");
    assert_eq!((table.viewer(), table.hand_over_to()), (Seat::Second, Some(Seat::First)));

    assert!(!Table::within(against(GameId::Connect4, "human"), one_screen()).keeps_secrets());
    assert!(!Table::new(against(GameId::Battleships, "human")).keeps_secrets());
    let mut alone = Table::within(against(GameId::Battleships, "easy"), one_screen());
    alone.enter("auto");
    assert_eq!((alone.viewer(), alone.hand_over_to()), (Seat::First, None));
}

#[test]
fn an_undo_of_the_others_shot_does_not_show_their_side() {
    let one_screen = Surroundings { hands_over: true, ..plain() };
    let mut table = Table::within(against(GameId::Battleships, "human"), one_screen);
    for _ in Seat::BOTH {
        table.enter("auto");
        table.send(Command::HandOver);
    }
    table.enter("A1");
    table.send(Command::HandOver);
    table.send(Command::Undo);
    assert_eq!((table.viewer(), table.hand_over_to()), (Seat::Second, Some(Seat::First)));
}

#[test]
fn a_random_fleet_is_fixed_by_the_seed_and_the_seat() {
    let fleets = |seed, entropy| {
        let setup = Setup { seed: Some(seed), ..against(GameId::Battleships, "human") };
        let mut table = Table::within(setup, Surroundings { entropy, ..plain() });
        table.enter("auto");
        table.send(Command::Type("Авто".into(), RUSSIAN));
        table.moves().split(' ').map(String::from).collect::<Vec<_>>()
    };
    let ships = fleets(1, 1);
    assert_eq!((ships.len(), &ships), (10, &fleets(1, 2)));
    assert!(ships[..5] != ships[5..] && ships != fleets(2, 1));
}

/// All that a viewer in `seat` can be given.
fn shown(table: &Table, seat: Seat, labels: Labels) -> (Value, String, Vec<String>, String) {
    let (view, seen) = (table.game().view(seat).to_json(), table.played().seen_by(seat));
    (view, seen.picture(labels), table.log(labels), format!("{:?}", table.figures(seat, labels)))
}

#[test]
fn what_each_viewer_is_told_does_not_depend_on_the_others_ships() {
    let mut tables = [[TOP, TOP], [TOP, LOW], [LOW, TOP]].map(|fleets| placed(json!({}), fleets));
    for shot in ["F9", "E1", "E1", "E2", "E2", "A10"] {
        for table in &mut tables {
            assert_eq!(table.send(play(shot)).told(), "Moved");
        }
        let ann = tables.each_ref().map(|table| shown(table, Seat::First, ENGLISH));
        let bob = tables.each_ref().map(|table| shown(table, Seat::Second, RUSSIAN));
        assert_eq!((&ann[0], &bob[0]), (&ann[1], &bob[2]));
        assert!(ann[0].1 != ann[2].1 && bob[0].1 != bob[1].1, "each sees their own ships");
    }
    assert_eq!(tables[0].log(ENGLISH)[..2], ["Ann: F9 miss", "Bob: E1 hit"]);
    assert_eq!(tables[0].log(RUSSIAN)[..2], ["Ann: Е9 мимо", "Bob: Д1 ранил"]);
}

#[test]
fn a_salvo_is_told_whole() {
    let mut table = placed(json!({"salvo": true}), [TOP, LOW]);
    for shot in ["E1", "E2", "A1", "J1"] {
        let events = table.handle(FIRST, play(shot));
        assert!(matches!(events.0[..], [Event::Moved { is_seen: false, has_captured: false }]));
        assert!(table.log(ENGLISH).is_empty());
    }
    let events = table.handle(FIRST, play("A2"));
    assert!(matches!(events.0[..], [Event::Moved { is_seen: true, has_captured: true }]));
    let told = "Ann: E1 hit, E2 sank the destroyer, A1 miss, J1 hit, A2 miss";
    assert_eq!(table.log(ENGLISH), [told]);
}
