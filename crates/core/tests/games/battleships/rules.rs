//! The rules of Battleships, its variants and its notation.

use boardgames_core::games::battleships::{
    Action, Battleships, Cell, Config, Illegal, Phase, Placement, Rules, Ship, View,
};
use boardgames_core::{Chance, Game, Outcome, Seat, Status};
use serde_json::{Value, json};

const TWO_SMALL_FLEETS: &str = "cruiser:A1-A3 destroyer:C1-D1 cruiser:J1-J3 destroyer:E5-E6";

fn config(options: Value) -> Config {
    serde_json::from_value(options).unwrap()
}

fn play(options: Value, moves: &str) -> Battleships {
    let mut game = Battleships::new(&config(options), 0).unwrap();
    go_on(&mut game, moves);
    game
}

fn go_on(game: &mut Battleships, moves: &str) {
    for action in moves.split_whitespace() {
        game.apply(action.parse().unwrap()).unwrap_or_else(|rule| panic!("{action}: {rule}"));
    }
}

fn refusal(game: &Battleships, action: &str) -> Illegal {
    game.clone().apply(action.parse().unwrap()).unwrap_err()
}

fn spelt(items: &[impl ToString]) -> String {
    items.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_refused_move_names_its_rule() {
    let game = play(json!({"no-touch": true}), "carrier:B2-B6");
    for (action, rule) in [
        ("E5", Illegal::StillPlacing),
        ("boat:J1", Illegal::NoSuchShip),
        ("carrier:J1-J5", Illegal::AlreadyPlaced),
        ("cruiser:J9-J11", Illegal::ShipOffGrid),
        ("cruiser:A3-C3", Illegal::Overlaps),
        ("cruiser:C7-C9", Illegal::Touches),
    ] {
        assert_eq!(refusal(&game, action), rule, "{action}");
    }
    let mut game = play(json!({"fleet": "3,2"}), TWO_SMALL_FLEETS);
    go_on(&mut game, "B2 B2");
    assert_eq!(refusal(&game, "B2"), Illegal::AlreadyShot);
    assert_eq!(refusal(&game, "K1"), Illegal::ShotOffGrid);
    assert_eq!(refusal(&game, "cruiser:G1-G3"), Illegal::PlacingOver);
}

#[test]
fn the_last_sinking_wins_and_reveals_the_fleets() {
    let mut game = play(json!({"fleet": "3,2"}), TWO_SMALL_FLEETS);
    go_on(&mut game, "E5 A1 E6 B1 J2 B2 J1 B3");
    assert_eq!(game.view(Seat::Second).revealed(), None);
    go_on(&mut game, "J3");
    assert_eq!(game.status(), Status::Over(Outcome::First));
    let view = game.view(Seat::Second);
    assert_eq!(spelt(view.incoming()), "E5:hit E6:sunk:destroyer J2:hit J1:hit J3:sunk:cruiser");
    assert_eq!(spelt(view.revealed().unwrap()), "cruiser:A1-A3 destroyer:C1-D1");
}

#[test]
fn a_salvo_has_a_shot_for_each_ship_afloat_and_is_told_at_its_end() {
    let mut game = play(json!({"fleet": "3,2", "salvo": true}), TWO_SMALL_FLEETS);
    go_on(&mut game, "E5");
    let view = game.view(Seat::First);
    assert_eq!((view.shots().len(), view.shots_left()), (0, 1));
    assert_eq!(spelt(view.pending()), "E5");
    assert_eq!(refusal(&game, "E5"), Illegal::AlreadyShot);
    go_on(&mut game, "E6");
    assert_eq!(spelt(game.view(Seat::First).shots()), "E5:hit E6:sunk:destroyer");
    assert_eq!(game.view(Seat::Second).shots_left(), 1);
}

#[test]
fn a_salvo_shrinks_to_the_cells_that_are_left() {
    let options = json!({"fleet": "1,1", "size": "3x1", "salvo": true});
    let game = play(options, "boat:A1 boat2:A3 boat:A1 boat2:A3 A1 A2 A2");
    assert_eq!(game.view(Seat::First).shots_left(), 1);
}

#[test]
fn only_a_hit_earns_an_extra_turn() {
    let mut game = play(json!({"fleet": "3,2", "extra-turn": true}), TWO_SMALL_FLEETS);
    go_on(&mut game, "E5 E6");
    assert_eq!(game.status(), Status::ToMove(Seat::First));
    go_on(&mut game, "E7");
    assert_eq!(game.status(), Status::ToMove(Seat::Second));
}

#[test]
fn a_setup_past_a_limit_or_without_room_is_refused() {
    for (options, cause) in [
        (json!({"size": "12x12"}), "limit"),
        (json!({"size": "17x2"}), "limit"),
        (json!({"size": "4x4"}), "cannot fit"),
        (json!({"size": "6x6", "fleet": "russian"}), "without touching"),
        (json!({"size": "6x6", "fleet": "4,4,4,4,4,4,4,4,4"}), "cannot fit"),
        (json!({"size": "11x11", "fleet": "6,6,6,6,6,6,6,6,6", "no-touch": true}), "cannot fit"),
    ] {
        let error = Rules::new(&config(options)).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
    assert!(Rules::new(&config(json!({"size": "7x7", "fleet": "russian"}))).is_ok());
    for fleet in ["", "0", "7", "5,x", "1,1,1,1,1,1,1,1,1,1,1"] {
        assert!(serde_json::from_value::<Config>(json!({"fleet": fleet})).is_err(), "{fleet}");
    }
}

/// Whether `ships` can join `placed`, by trying every cell for each.
fn can_finish(rules: &Rules, placed: &mut Vec<Placement>, ships: &[Ship]) -> bool {
    let Some((&ship, rest)) = ships.split_first() else { return true };
    let ways = rules.cells().flat_map(|cell| [false, true].map(|v| Placement::new(ship, cell, v)));
    ways.into_iter().any(|next| leads_on(rules, placed, next, rest))
}

fn leads_on(rules: &Rules, placed: &mut Vec<Placement>, next: Placement, rest: &[Ship]) -> bool {
    let apart = |a: Cell, b: Cell| {
        a.row().abs_diff(b.row()).max(a.column().abs_diff(b.column())) > rules.no_touch().into()
    };
    let clear = |cell| placed.iter().flat_map(|ship| ship.cells()).all(|other| apart(cell, other));
    if !next.cells().all(|cell| rules.contains(cell) && clear(cell)) {
        return false;
    }
    placed.push(next);
    let finished = can_finish(rules, placed, rest);
    placed.pop();
    finished
}

#[test]
fn a_placement_is_legal_exactly_if_the_fleet_can_still_be_finished() {
    let mut chance = Chance::new(5);
    let mut stranding = 0;
    for (size, fleet, no_touch) in [
        ("4x3", "4,3,3,2", false),
        ("3x4", "3,3,2,2,1", false),
        ("5x4", "3,2,2,1", true),
        ("5x5", "5,3,2,1", true),
        ("1x9", "3,2,1", true),
    ] {
        let mut game = play(json!({"size": size, "fleet": fleet, "no-touch": no_touch}), "");
        while game.view(Seat::First).phase() == Phase::Placing {
            let view = game.view(game.status().to_move().unwrap());
            let legal = Battleships::legal(&view);
            for (ship, cell) in
                view.to_place().flat_map(|s| view.rules().cells().map(move |c| (s, c)))
            {
                for next in [false, true].map(|vertical| Placement::new(ship, cell, vertical)) {
                    let rest: Vec<_> = view.to_place().filter(|&other| other != ship).collect();
                    let expected = leads_on(view.rules(), &mut view.ships().to_vec(), next, &rest);
                    let checked = view.check(Action::Place(next));
                    assert_eq!(checked.is_ok(), expected, "{next} in {view}");
                    assert_eq!(legal.contains(&Action::Place(next)), expected);
                    stranding += usize::from(checked == Err(Illegal::NoRoomLeft));
                }
            }
            game.apply(legal[chance.below(legal.len())]).unwrap();
        }
    }
    assert!(stranding > 0);
}

fn practice_fleet(options: Value, seed: u64) -> Vec<Placement> {
    let mut game = Battleships::new(&config(options), seed).unwrap();
    while let Some(&shot) = Battleships::legal(&game.view(Seat::First)).first() {
        game.apply(shot).unwrap();
    }
    assert_eq!(game.status(), Status::Over(Outcome::Won));
    game.view(Seat::First).revealed().unwrap().to_vec()
}

/// Stored practice games depend on these.
#[test]
fn practice_fleets_are_pinned() {
    let fleets = [
        json!({"practice": "uniform"}),
        json!({"practice": "edges"}),
        json!({"practice": "uniform", "fleet": "russian", "size": "7x7"}),
    ];
    assert_eq!(
        fleets.map(|options| spelt(&practice_fleet(options, 1))),
        [
            "carrier:A2-E2 battleship:D8-G8 cruiser:B7-D7 submarine:G1-I1 destroyer:D5-D6",
            "carrier:F1-J1 battleship:J6-J9 cruiser:E10-G10 submarine:A2-A4 destroyer:C1-D1",
            "battleship:A5-D5 cruiser:D3-F3 submarine:A1-C1 destroyer:A3-B3 destroyer2:F1-G1 \
             destroyer3:F5-G5 boat:E7 boat2:C7 boat3:G7 boat4:A7"
        ]
    );
}

#[test]
fn practice_fleets_are_equally_likely() {
    let mut seen = std::collections::HashMap::new();
    for seed in 0..3000 {
        let fleet =
            practice_fleet(json!({"practice": "uniform", "size": "4x1", "fleet": "2,1"}), seed);
        *seen.entry(fleet).or_insert(0) += 1;
    }
    assert_eq!(seen.len(), 6);
    assert!(seen.values().all(|times| (420..580).contains(times)), "{seen:?}");
}

#[test]
fn moves_are_read_as_people_type_them() {
    for (typed, meant) in [
        (" e10 ", "E10"),
        ("Carrier:a5-A1", "carrier:A1-A5"),
        ("cruiser2:c1-a1", "submarine:A1-C1"),
        ("boat3:b2-b2", "boat3:B2"),
    ] {
        assert_eq!(typed.parse::<Action>().unwrap().to_string(), meant);
    }
    for wrong in
        ["", "E0", "E+5", "5E", "é5", "E5:hit", "carrier:A1-A4", "cruiser:A1-C3", "raft:A1"]
    {
        assert!(wrong.parse::<Action>().is_err(), "{wrong}");
    }
}

#[test]
fn a_view_shows_both_grids_and_no_hidden_ship() {
    let options = json!({"fleet": "2,1", "size": "4x2"});
    let game = play(options, "destroyer:A1-A2 boat:B4 destroyer:A3-B3 boat:A1 A1 A2 B2 B1");
    let view = json!(game.view(Seat::First));
    assert_eq!(view["board"], "#.../.o.. Sx../o..S");
    assert!(!view.to_string().contains("A3"));
    for (field, wrong) in [
        ("shots", json!(["A1:sunk:boat", "A1:miss"])),
        ("shots", json!(["A1:sunk:carrier", "B2:miss"])),
        ("pending", json!(["C1"])),
        ("ships", json!(["destroyer:A4-A5"])),
        ("shots_left", json!(0)),
    ] {
        let mut view = view.clone();
        view[field] = wrong;
        assert!(serde_json::from_value::<View>(view).is_err(), "{field}");
    }
}
