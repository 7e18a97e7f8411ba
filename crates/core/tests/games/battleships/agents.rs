//! The agents of Battleships: fair, sound in every variant, and as strong as they claim.

use std::collections::HashSet;

use boardgames_core::games::battleships::{
    Action, Battleships, Cell, Config, Phase, Placement, Rules, Shot, View,
};
use boardgames_core::{Agent, Budget, Chance, Game, Listed, Seat};
use serde_json::{Value, json};

type Player = Box<dyn Agent<Battleships>>;

fn agent(name: &str, seed: u64) -> Player {
    Battleships::agent(name, seed).unwrap()
}

fn start(options: &Value, seed: u64) -> Battleships {
    Battleships::new(&serde_json::from_value::<Config>(options.clone()).unwrap(), seed).unwrap()
}

fn choice(agent: &mut Player, view: &View) -> Action {
    agent.choose(view, &mut Budget::default()).unwrap()
}

/// The shots that `agent` takes to win a practice game, which it is then shown.
fn shots_to_win(agent: &mut Player, mut game: Battleships) -> usize {
    while game.status().outcome().is_none() {
        game.apply(choice(agent, &game.view(Seat::First))).unwrap();
    }
    agent.game_over(&game, Seat::First);
    game.view(Seat::First).shots().len()
}

fn mean(counts: impl ExactSizeIterator<Item = usize>) -> f64 {
    let games = counts.len();
    counts.sum::<usize>() as f64 / games as f64
}

/// A game for two in which the second seat has placed `fleet`.
fn facing(fleet: &[Placement]) -> Battleships {
    let mut game = Battleships::default();
    for &ship in game.view(Seat::First).random_placements(0).iter().chain(fleet) {
        game.apply(Action::Place(ship)).unwrap();
    }
    game
}

/// Plays one shot of the first seat, and a reply that lets the game last.
fn exchange(game: &mut Battleships, shot: Action) {
    game.apply(shot).unwrap();
    let view = game.view(Seat::Second);
    let own = game.view(Seat::First);
    let is_ship = |cell| own.ships().iter().flat_map(|ship| ship.cells()).any(|part| part == cell);
    let replies = Battleships::legal(&view).into_iter();
    if let Some(reply) =
        replies.min_by_key(|&reply| matches!(reply, Action::Shoot(c) if is_ship(c)))
    {
        game.apply(reply).unwrap();
    }
}

/// The shots that `agent` takes to sink `fleet`, which it is then shown.
fn shots_to_sink(agent: &mut Player, fleet: &[Placement]) -> usize {
    let mut game = facing(fleet);
    while game.status().outcome().is_none() {
        let shot = choice(agent, &game.view(Seat::First));
        exchange(&mut game, shot);
    }
    agent.game_over(&game, Seat::First);
    game.view(Seat::First).shots().len()
}

fn fleet_of(agent: &mut Player, options: &Value) -> Vec<Placement> {
    let mut game = start(options, 0);
    while game.view(Seat::First).on_turn() {
        game.apply(choice(agent, &game.view(Seat::First))).unwrap();
    }
    game.view(Seat::First).ships().to_vec()
}

/// `fleet` with every ship that `shots` have not met moved to other water that they have not met.
fn with_unseen_ships_moved(
    fleet: &[Placement],
    shots: &[Shot],
    chance: &mut Chance,
) -> Vec<Placement> {
    let is_unseen =
        |ship: &Placement| ship.cells().all(|c| shots.iter().all(|shot| shot.cell != c));
    let mut game = Battleships::default();
    for &ship in fleet.iter().filter(|ship| !is_unseen(ship)) {
        game.apply(Action::Place(ship)).unwrap();
    }
    loop {
        let view = game.view(Seat::First);
        let moved = view.random_placements(chance.bits());
        if moved.iter().all(is_unseen) {
            return [view.ships(), &moved].concat();
        }
    }
}

#[test]
fn no_choice_changes_when_unseen_ships_move() {
    let mut chance = Chance::new(3);
    for name in Battleships::AGENTS {
        let mut moves_of_ships = 0;
        for length in [0, 6, 15, 25] {
            let fleet = Battleships::default().view(Seat::First).random_placements(chance.bits());
            let play = |fleet: &[Placement]| {
                let (mut player, mut game) = (agent(name, length), facing(fleet));
                for _ in 0..length {
                    let shot = choice(&mut player, &game.view(Seat::First));
                    exchange(&mut game, shot);
                }
                let view = game.view(Seat::First);
                (view.shots().to_vec(), choice(&mut player, &view))
            };
            let (shots, next) = play(&fleet);
            let moved = with_unseen_ships_moved(&fleet, &shots, &mut chance);
            moves_of_ships += moved.iter().filter(|ship| !fleet.contains(ship)).count();
            assert_eq!(play(&moved), (shots, next), "{name}");
        }
        assert!(moves_of_ships > 5);
    }
}

#[test]
fn every_agent_finishes_every_variant() {
    for options in [
        json!({"no-touch": true, "extra-turn": true}),
        json!({"salvo": true, "extra-turn": true}),
        json!({"fleet": "russian", "salvo": true}),
        json!({"fleet": "russian", "size": "7x7"}),
        json!({"fleet": "6,6,1", "size": "16x8"}),
        json!({"fleet": "4,3,3,2", "size": "4x3"}),
        json!({"fleet": "2,1", "size": "1x16"}),
    ] {
        for (seed, name) in (0..).zip(Battleships::AGENTS) {
            let (mut player, mut game) = (agent(name, seed), start(&options, 0));
            while let Some(seat) = game.status().to_move() {
                let action = player.choose(&game.view(seat), &mut Budget::nodes(400)).unwrap();
                game.apply(action).unwrap_or_else(|why| panic!("{name}, {options}: {why}"));
            }
            assert_eq!(game.view(Seat::First).phase(), Phase::Over);
            player.game_over(&game, Seat::First);
        }
    }
}

/// The cells that each agent but `random` and `easy` shoots at after `shots`, over several seeds.
fn targets(options: Value, shots: &str) -> HashSet<Cell> {
    let rules: Rules = *start(&options, 0).rules();
    let shots: Vec<_> = shots.split(' ').map(|shot| shot.parse().unwrap()).collect();
    let view = View::from_shots(&rules, &shots).unwrap();
    let names = ["hunt", "parity", "heatmap", "exact", "best"];
    let players = names.into_iter().flat_map(|name| (0..8).map(move |seed| agent(name, seed)));
    players.map(|mut player| choice(&mut player, &view).to_string().parse().unwrap()).collect()
}

#[test]
fn a_sinking_leaves_the_hits_on_the_ship_beside_it_to_follow_up() {
    let cells = targets(json!({}), "E5:hit F5:hit E4:miss E6:hit G5:miss D5:miss E7:sunk:cruiser");
    // `best` may skip a cell of the ship's row, for one that its later search needs anyway.
    let in_line = ["F3", "F4", "F6", "F7"].map(|cell| cell.parse().unwrap());
    assert!(cells.is_subset(&in_line.into()), "{cells:?}");
}

#[test]
fn the_water_around_a_wreck_is_skipped_when_ships_keep_apart() {
    let options = json!({"no-touch": true, "size": "4x3", "fleet": "3,2"});
    let cells = targets(options, "A1:hit A2:hit A3:sunk:cruiser");
    assert!(cells.iter().all(|cell| cell.row() == 2), "{cells:?}");
}

#[test]
fn the_methods_need_their_known_numbers_of_shots() {
    let practice = json!({"practice": "uniform"});
    for (name, games, expected, leeway) in [
        ("random", 50, 95.4, 2.0),
        ("hunt", 300, 60.0, 2.5),
        ("parity", 300, 51.0, 2.0),
        ("heatmap", 300, 45.0, 1.5),
        ("exact", 30, 44.5, 4.0),
        ("best", 30, 43.7, 4.0),
    ] {
        let play =
            |seed: u32| shots_to_win(&mut agent(name, seed.into()), start(&practice, seed.into()));
        let shots = mean((0..games).map(play));
        assert!((shots - expected).abs() < leeway, "{name} took {shots}");
    }
}

#[test]
fn best_learns_an_edge_hugger_in_ten_games() {
    let (mut best, edges) = (agent("best", 1), json!({"practice": "edges"}));
    let shots: Vec<_> = (0..20).map(|seed| shots_to_win(&mut best, start(&edges, seed))).collect();
    assert!(mean(shots[10..].iter().copied()) < 36.0, "{shots:?}");

    // What it has learnt neither blinds it nor outlasts the rules.
    assert!(shots_to_win(&mut best, start(&json!({"practice": "uniform"}), 0)) < 80);
    let small = json!({"practice": "uniform", "size": "5x5", "fleet": "3,2"});
    let view = start(&small, 0).view(Seat::First);
    let cell: Cell = choice(&mut best, &view).to_string().parse().unwrap();
    assert!(
        [cell.row(), cell.column()].iter().all(|line| (1..4).contains(line)),
        "{cell} is on the edge"
    );
}

#[test]
fn best_learns_a_fleet_that_is_used_again() {
    let fleet = Battleships::default().view(Seat::First).random_placements(7);
    let mut best = agent("best", 1);
    let shots: Vec<_> = (0..4).map(|_| shots_to_sink(&mut best, &fleet)).collect();
    assert!(shots[3] <= 20, "{shots:?}");
}

#[test]
fn best_learns_that_ships_are_kept_apart_and_notices_when_they_are_not() {
    let (mut best, mut placer) = (agent("best", 1), agent("random", 1));
    for _ in 0..3 {
        shots_to_sink(&mut best, &fleet_of(&mut placer, &json!({"no-touch": true})));
    }
    let after = |shots: &str| {
        let shots: Vec<_> = shots.split(' ').map(|shot| shot.parse().unwrap()).collect();
        View::from_shots(&Rules::default(), &shots).unwrap()
    };
    let wreck = "E5:hit E6:sunk:destroyer";
    let beside_the_wreck = after(&format!("{wreck} C5:hit C4:miss"));
    assert_ne!(choice(&mut best, &beside_the_wreck).to_string(), "D5");
    let touching = after(&format!("{wreck} D5:hit D4:miss D6:miss"));
    assert!(["B5", "C5"].contains(&choice(&mut best, &touching).to_string().as_str()));
}

#[test]
fn best_hides_from_the_heatmap_without_repeating_itself() {
    let fleets: Vec<_> =
        (0..400).map(|seed| fleet_of(&mut agent("best", seed), &json!({}))).collect();
    let sink =
        |(seed, fleet): (usize, &Vec<_>)| shots_to_sink(&mut agent("heatmap", seed as u64), fleet);
    let shots = mean(fleets.iter().enumerate().map(sink));
    assert!(shots >= 47.0, "{shots}");
    let cells: Vec<_> = fleets.iter().flatten().flat_map(|ship| ship.cells()).collect();
    for cell in Rules::default().cells() {
        let times = cells.iter().filter(|&&other| other == cell).count();
        assert!((8..200).contains(&times), "{cell} is used in {times} of 400 fleets");
    }
}
