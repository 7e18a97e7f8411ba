//! `move/GAME/AGENT`: one move of every agent of every game, at its usual effort, a few moves into
//! a game. The agent is new each time, so it has no plan or table left from the round before.

use boardgames_core::{Budget, Chance, Game, GameId, Listed, Status, with_game};
use criterion::{BatchSize, Criterion};

use crate::group;

const OPENING_MOVES: usize = 12;

pub fn bench(criterion: &mut Criterion) {
    for &id in GameId::ALL {
        with_game!(id, G => first_move_of_each::<G>(criterion));
    }
}

fn first_move_of_each<G: Listed>(criterion: &mut Criterion) {
    let view = early_view::<G>();
    let mut group = group(criterion, &format!("move/{}", G::NAME));
    for &name in G::AGENTS {
        group.bench_function(name, |bencher| {
            bencher.iter_batched_ref(
                || G::agent(name, 1).expect("the catalogue lists it"),
                |agent| agent.choose(&view, &mut Budget::default()).expect("the game goes on"),
                BatchSize::PerIteration,
            );
        });
    }
}

/// The view after a few random moves: as many as leave a game that is not nearly over.
fn early_view<G: Listed>() -> G::View {
    let config = G::Config::default();
    let config = G::practice(&config).unwrap_or(config);
    let mut game = G::new(&config, 1).expect("the default rules allow a game");
    let mut chance = Chance::new(1);
    let mut views = Vec::new();
    while let (Status::ToMove(seat), true) = (game.status(), views.len() <= 2 * OPENING_MOVES) {
        let view = game.view(seat);
        let mut legal = G::legal(&view);
        chance.shuffle(&mut legal);
        views.push(view);
        let Some(next) = legal.into_iter().find_map(|action| going_on(&game, action)) else {
            break;
        };
        game = next;
    }
    views.swap_remove(views.len() / 2)
}

/// The game after `action`, unless that ends it.
fn going_on<G: Game>(game: &G, action: G::Action) -> Option<G> {
    let mut next = game.clone();
    next.apply(action).ok()?;
    next.status().to_move().map(|_| next)
}
