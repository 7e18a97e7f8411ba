//! The counts of whole fleets, against listing every fleet and replaying the shots on it.

use std::ops::ControlFlow;

use boardgames_core::games::battleships::{
    Action, Battleships, Cell, Census, Contradiction, Placement, Report, Rules, Ship, Shot, View,
};
use boardgames_core::ndarray::Array2;
use boardgames_core::{Budget, Chance, Game, Listed, Seat, Value};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::json;

/// Small enough to list, with up to six ships, rings of four, twins, and grids one cell wide.
const SMALL: [(&str, &str, bool); 12] = [
    ("4x4", "4,3,3,2", false),
    ("5x3", "3,3,2,2", false),
    ("3x4", "3,2,2,2,1", false),
    ("3x3", "2,2,1,1,1,1", false),
    ("6x3", "6,5,3,2", false),
    ("16x2", "6,2", false),
    ("1x9", "3,2,2,1", false),
    ("5x5", "3,2,2,1", true),
    ("6x3", "4,2,1", true),
    ("4x5", "2,2,1,1,1", true),
    ("2x16", "6,3", true),
    ("12x1", "3,2,1,1", true),
];

fn rules(options: serde_json::Value) -> Rules {
    Rules::new(&serde_json::from_value(options).unwrap()).unwrap()
}

fn shots(text: &str) -> Vec<Shot> {
    text.split_whitespace().map(|shot| shot.parse().unwrap()).collect()
}

fn census(rules: &Rules, shots: &[Shot]) -> Census {
    View::from_shots(rules, shots).unwrap().census(&mut Budget::default()).unwrap()
}

fn every_fleet(rules: &Rules) -> Vec<Vec<Placement>> {
    let apart = |a: Cell, b: Cell| {
        a.row().abs_diff(b.row()).max(a.column().abs_diff(b.column())) > rules.no_touch().into()
    };
    let add = |fleets: Vec<Vec<Placement>>, ship: Ship| {
        let ways = |cell| [false, true].map(|vertical| Placement::new(ship, cell, vertical));
        let mut places: Vec<_> = rules.cells().flat_map(ways).collect();
        places.dedup();
        places.retain(|place| rules.contains(place.end()));
        let mut longer = Vec::new();
        for fleet in fleets {
            let taken: Vec<_> = fleet.iter().flat_map(|place| place.cells()).collect();
            let is_clear =
                |place: &&Placement| place.cells().all(|a| taken.iter().all(|&b| apart(a, b)));
            longer.extend(
                places.iter().filter(is_clear).map(|&place| [&fleet[..], &[place]].concat()),
            );
        }
        longer
    };
    rules.fleet().ships().fold(vec![Vec::new()], add)
}

fn report(fleet: &[Placement], earlier: &[Shot], cell: Cell) -> Report {
    let is_shot = |part| part == cell || earlier.iter().any(|shot| shot.cell == part);
    match fleet.iter().find(|place| place.cells().any(|part| part == cell)) {
        Some(place) if place.cells().all(is_shot) => Report::Sunk(place.ship()),
        Some(_) => Report::Hit,
        None => Report::Miss,
    }
}

fn assert_counts(census: &Census, fleets: &[Vec<Placement>], shots: &[Shot]) {
    let mut counts = Array2::<u128>::zeros(census.counts().dim());
    for cell in fleets.iter().flatten().flat_map(|place| place.cells()) {
        counts[cell.coordinates()] += 1;
    }
    assert!(census.is_exact());
    assert_eq!((census.layouts(), census.counts()), (fleets.len() as u128, &counts), "{shots:?}");
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 3, max_shrink_iters: 0, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default()
    })]

    /// Plays a random game in each variant. After each turn the counts must be right, and every
    /// result that no fleet would give to the next shot must be refused.
    #[test]
    fn counts_equal_brute_force_in_every_variant(seed: u64) {
        let mut chance = Chance::new(seed);
        for (size, fleet, no_touch) in SMALL {
            let (salvo, extra_turn) = (chance.below(2) == 0, chance.below(2) == 0);
            let options = json!({"size": size, "fleet": fleet, "no-touch": no_touch,
                "salvo": salvo, "extra-turn": extra_turn, "practice": "uniform"});
            let config = serde_json::from_value(options).unwrap();
            let mut game = Battleships::new(&config, chance.bits()).unwrap();
            let (rules, mut known) = (*game.rules(), 0);
            let mut fleets = every_fleet(&rules);
            loop {
                let view = game.view(Seat::First);
                let told = view.shots();
                for (at, &shot) in told.iter().enumerate().skip(known) {
                    assert_refuses_just_the_impossible(&rules, &fleets, &told[..at], shot.cell);
                    fleets.retain(|fleet| report(fleet, &told[..at], shot.cell) == shot.report);
                }
                known = told.len();
                assert_counts(&view.census(&mut Budget::default()).unwrap(), &fleets, told);
                let legal = Battleships::legal(&view);
                let Some(&shot) = legal.get(chance.below(legal.len())) else { break };
                game.apply(shot).unwrap();
            }
        }
    }
}

fn assert_refuses_just_the_impossible(
    rules: &Rules,
    fleets: &[Vec<Placement>],
    earlier: &[Shot],
    cell: Cell,
) {
    for told in rules.fleet().ships().map(Report::Sunk).chain([Report::Miss, Report::Hit]) {
        let shots = [earlier, &[Shot { cell, report: told }]].concat();
        let is_possible = fleets.iter().any(|fleet| report(fleet, earlier, cell) == told);
        let refused = View::from_shots(rules, &shots).err().map(|fault| fault.number);
        assert_eq!(refused, (!is_possible).then_some(shots.len()), "{shots:?}");
    }
}

#[test]
fn the_empty_grid_has_the_published_number_of_fleets() {
    let census = census(&Rules::default(), &[]);
    assert_eq!(census.layouts(), 30_093_975_536);
    assert_eq!(census.counts().sum(), 17 * census.layouts());
    assert_eq!(census.counts().t(), census.counts());
}

/// The largest counts that are exact must still add up to the last unit.
#[test]
fn the_largest_counts_are_not_rounded() {
    for (size, fleet, no_touch) in
        [("16x8", "2,2,2,2,2,2", false), ("8x16", "6,6,5,5,4", false), ("11x11", "6,2,2,1", true)]
    {
        let rules = rules(json!({"size": size, "fleet": fleet, "no-touch": no_touch}));
        let all = census(&rules, &[]);
        let cells: usize = rules.fleet().ships().map(Ship::length).sum();
        assert!(all.is_exact());
        assert_eq!(all.counts().sum(), cells as u128 * all.layouts());
        let missed = census(&rules, &shots("D4:miss"));
        assert_eq!(missed.layouts(), all.layouts() - all.counts()[[3, 3]], "{size}");
    }
}

#[test]
fn a_count_too_large_to_hold_is_not_called_exact() {
    let rules = rules(json!({"fleet": "2,2,2,2,2,2,2,2,2,2"}));
    let census = census(&rules, &shots("B2:hit B5:hit B8:hit E2:hit E5:hit E8:hit"));
    assert!(census.layouts() > 1 << 53 && !census.is_exact());
}

#[test]
fn scattered_hits_are_still_counted_exactly() {
    for hits in ["C3 H8 C8 G4", "C4 H7 D8 G3 E5", "D4 G7 D7 G4 E5", "C4 G7 D7 G4 E5 F6"] {
        let hits: Vec<_> = hits.split(' ').map(|cell| format!("{cell}:hit")).collect();
        assert!(census(&Rules::default(), &shots(&hits.join(" "))).is_exact());
    }
}

#[test]
fn the_order_of_shots_matters() {
    let layouts = |text| census(&Rules::default(), &shots(text)).layouts();
    let either_side = layouts("A1:hit A3:hit A2:sunk:destroyer");
    assert!(either_side > layouts("A1:hit A2:sunk:destroyer A3:hit"));
}

#[test]
fn the_first_impossible_shot_is_named_with_its_reason() {
    for (text, number, why) in [
        ("A1:miss K1:miss", 2, Contradiction::OffGrid),
        ("A1:miss B2:hit A1:miss", 3, Contradiction::Repeated),
        ("A1:sunk:boat", 1, Contradiction::NoSuchShip),
        ("A1:sunk:carrier K1:miss", 1, Contradiction::CannotSink),
        ("A1:hit A2:sunk:destroyer C1:hit C2:sunk:destroyer", 4, Contradiction::SunkTwice),
        ("A1:hit A2:miss B1:miss J9:miss J10:hit", 3, Contradiction::MustHit),
        ("A2:miss B1:miss A1:hit", 3, Contradiction::MustMiss),
        ("A3:miss B1:miss B2:miss A1:hit A2:hit", 5, Contradiction::MustSink),
    ] {
        let fault = View::from_shots(&Rules::default(), &shots(text)).unwrap_err();
        assert_eq!((fault.number, fault.why), (number, why), "{text}");
    }
    let russian = rules(json!({"fleet": "russian"}));
    let fault = View::from_shots(&russian, &shots("E5:hit F6:hit")).unwrap_err();
    assert_eq!((fault.number, fault.why), (2, Contradiction::MustMiss));
}

#[test]
fn a_sample_comes_near_the_exact_count_and_says_that_it_is_one() {
    let rules = rules(json!({"no-touch": true, "fleet": "5,4,3,3,2,2"}));
    let view = View::from_shots(&rules, &shots("E5:hit B2:miss H8:hit")).unwrap();
    let exact = view.census(&mut Budget::default()).unwrap();
    let sampled = view.census(&mut Budget::nodes(50_000)).unwrap();
    assert!(exact.is_exact() && sampled.samples().is_some_and(|samples| samples > 1000));
    assert!((sampled.layouts() as f64 / exact.layouts() as f64 - 1.0).abs() < 0.1);
    assert!((sampled.chances() - exact.chances()).iter().all(|error| error.abs() < 0.06));
    assert!(!census(&self::rules(json!({"fleet": "russian"})), &[]).is_exact());
}

#[test]
fn the_analyst_gives_exact_chances_and_stops_when_told() {
    let view = View::from_shots(&Rules::default(), &shots("E5:hit E6:miss")).unwrap();
    let chances = view.census(&mut Budget::default()).unwrap().chances();
    let mut analyst = Battleships::analyst().unwrap();
    let analysis = analyst.analyze(&view, &mut Budget::default()).unwrap();
    assert_eq!(analysis.moves.len(), 98);
    for valued in &analysis.moves {
        let Action::Shoot(cell) = valued.action else { panic!("{valued:?}") };
        assert_eq!(valued.value, Value::Chance(chances[cell.coordinates()]));
    }

    let view = View::from_shots(&rules(json!({"no-touch": true})), &[]).unwrap();
    let stop =
        |nodes| if nodes < 2000 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) };
    let mut budget = Budget::unlimited().with_callback(stop);
    assert_eq!(analyst.analyze(&view, &mut budget).unwrap().moves.len(), 100);
    assert!(budget.spent() < 4000);
}
