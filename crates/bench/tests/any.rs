//! The arena for run-time games, against the typed one.

use std::sync::atomic::AtomicBool;

use boardgames_bench::any::{AnyArena, AnyEntrant, Settings};
use boardgames_bench::{Arena, Entrant, Report, Standing};
use boardgames_core::Listed;
use boardgames_core::games::{battleships, greed, morris};
use boardgames_core::runtime::{GameKind, Rules};

const PLAYERS: [&str; 2] = ["random", "easy"];

fn without_times(report: &Report) -> Vec<Standing> {
    let mut players = report.players().to_vec();
    players.iter_mut().for_each(|it| (it.total_move_ms, it.max_move_ms) = (0.0, 0.0));
    players
}

fn assert_alike<G: Listed>() {
    let typed = Arena::<G>::new(PLAYERS.map(|name| Entrant::builtin(name).unwrap()));
    let typed = typed.games(6).seed(5).opening(3).run().unwrap();

    let kind = GameKind::of::<G>();
    let entrant = |name: &'static str| AnyEntrant {
        name: name.into(),
        make: Box::new(move |seed| Ok(kind.agent(name, seed).unwrap())),
        keeps_own_time: false,
    };
    let settings = Settings { games: 6, seed: 5, opening: 3, ..Settings::default() };
    let any =
        AnyArena { kind, rules: Rules::new(), entrants: PLAYERS.map(entrant).into(), settings };
    let any = any.run_with(&AtomicBool::new(false), &|_| {}).unwrap();

    assert_eq!(without_times(&any), without_times(&typed), "{kind}");
    assert_eq!(any.to_json()["plan"], typed.to_json()["plan"], "{kind}");
    assert_eq!(Report::from_json(&any.to_json()), Ok(any));
}

#[test]
fn a_seed_gives_the_same_results_in_both_arenas() {
    assert_alike::<morris::Morris>();
    assert_alike::<battleships::Battleships>();
    assert_alike::<greed::Greed>();
}
