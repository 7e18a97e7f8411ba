//! What `best`'s placing costs each shooter, beside a uniformly random fleet.

use boardgames_core::games::battleships::{Action, Battleships, Placement};
use boardgames_core::{Agent, Budget, Game, Listed, Seat};

/// The games after which a learner has seen all the fleets that it remembers.
const WARM_UP: u64 = 20;

fn fleet(placer: &str, seed: u64) -> Vec<Placement> {
    let (mut game, mut agent) = (Battleships::default(), Battleships::agent(placer, seed).unwrap());
    while game.view(Seat::First).on_turn() {
        game.apply(agent.choose(&game.view(Seat::First), &mut Budget::default()).unwrap()).unwrap();
    }
    game.view(Seat::First).ships().to_vec()
}

/// The shots that `shooter` takes to sink `fleet`, and the finished game. The replies miss for as
/// long as they can.
fn sink(shooter: &mut dyn Agent<Battleships>, fleet: &[Placement]) -> (f64, Battleships) {
    let mut game = Battleships::default();
    fleet.iter().chain(fleet).for_each(|&ship| game.apply(Action::Place(ship)).unwrap());
    let mut replies: Vec<_> = game.rules().cells().collect();
    replies.sort_by_key(|&cell| fleet.iter().all(|ship| ship.cells().all(|part| part != cell)));
    loop {
        let shot = shooter.choose(&game.view(Seat::First), &mut Budget::default());
        game.apply(shot.unwrap()).unwrap();
        if game.status().outcome().is_some() {
            return (game.view(Seat::First).shots().len() as f64, game);
        }
        game.apply(Action::Shoot(replies.pop().unwrap())).unwrap();
    }
}

/// The mean shots over `games` fleets of `placer`, and half its 95% interval.
fn cost(shooter: &str, learns: bool, placer: &str, games: u64) -> (f64, f64) {
    let (mut agent, skipped) =
        (Battleships::agent(shooter, 1).unwrap(), WARM_UP * u64::from(learns));
    let play = |seed| {
        let (shots, game) = sink(&mut *agent, &fleet(placer, 2026 + seed));
        if learns {
            agent.game_over(&game, Seat::First);
        }
        shots
    };
    let shots: Vec<_> = (0..skipped + games).map(play).collect();
    let (shots, count) = (&shots[skipped as usize..], games as f64);
    let mean = shots.iter().sum::<f64>() / count;
    let variance = shots.iter().map(|it| (it - mean).powi(2)).sum::<f64>() / (count - 1.0);
    (mean, 1.96 * (variance / count).sqrt())
}

#[test]
fn ships_touch_less_often_than_by_chance_but_not_seldom_enough_to_rely_on() {
    let touches = |fleet: &Vec<Placement>| {
        let cells = |ship: &Placement| ship.cells().map(|it| it.coordinates()).collect::<Vec<_>>();
        let beside =
            |a: &(usize, usize), b: &(usize, usize)| a.0.abs_diff(b.0) + a.1.abs_diff(b.1) == 1;
        (0..fleet.len()).any(|index| {
            let earlier: Vec<_> = fleet[..index].iter().flat_map(cells).collect();
            cells(&fleet[index]).iter().any(|a| earlier.iter().any(|b| beside(a, b)))
        })
    };
    let [hidden, uniform] = ["best", "random"]
        .map(|placer| (0..200).map(|seed| fleet(placer, seed)).filter(touches).count());
    assert!(hidden >= 50 && hidden + 30 <= uniform, "{hidden} {uniform}");
}

#[test]
#[ignore = "takes minutes: it prints the figures of docs/figures.md"]
#[expect(clippy::disallowed_macros, reason = "a test may print")]
fn hiding_figures() {
    for (shooter, learns, games) in [
        ("easy", false, 10_000),
        ("hunt", false, 10_000),
        ("parity", false, 10_000),
        ("heatmap", false, 5_000),
        ("exact", false, 1_000),
        ("best", false, 1_000),
        ("best", true, 2_000),
    ] {
        let [(hidden, a), (uniform, b)] =
            ["best", "random"].map(|placer| cost(shooter, learns, placer, games));
        println!(
            "{shooter} learns={learns} {games}: {hidden:.2} ± {a:.2}, uniform {uniform:.2} ± {b:.2}"
        );
    }
}
