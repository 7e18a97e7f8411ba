//! The agents and analysts of 2048 and Tetris, through the real rules.

use boardgames_core::games::Direction;
use boardgames_core::games::tetris::{Action, Spin, Tetris, View, play_ten_by_ten};
use boardgames_core::games::twenty48::Twenty48;
use boardgames_core::{Analysis, Budget, Chance, Game, Listed, Outcome, Seat, Value, Verdict};
use serde_json::json;

fn start<G: Game>(rules: serde_json::Value, seed: u64) -> G {
    G::new(&serde_json::from_value(rules).unwrap(), seed).unwrap()
}

/// Lets an agent play until the game ends or `is_done`. `meanwhile` runs before each of its moves.
fn play<G: Listed>(
    mut game: G,
    (name, nodes): (&str, u64),
    is_done: impl Fn(&G::View) -> bool,
    mut meanwhile: impl FnMut(&mut G),
) -> G {
    let mut agent = G::agent(name, 1).unwrap();
    loop {
        meanwhile(&mut game);
        let view = game.view(Seat::First);
        if game.status().outcome().is_some() || is_done(&view) {
            return game;
        }
        game.apply(agent.choose(&view, &mut Budget::nodes(nodes)).unwrap()).unwrap();
    }
}

fn analysis<G: Listed>(game: &G) -> Analysis<G::Action> {
    G::analyst().unwrap().analyze(&game.view(Seat::First), &mut Budget::default()).unwrap()
}

fn measure(game: &impl Game, name: &str) -> f64 {
    game.measures().into_iter().find(|measure| measure.name == name).unwrap().value
}

mod twenty48 {
    use super::*;

    fn finish(rules: serde_json::Value, seed: u64, agent: (&str, u64)) -> Twenty48 {
        play(start(rules, seed), agent, |_| false, |_| ())
    }

    #[test]
    fn each_level_outscores_the_one_below() {
        let total = |name| -> u64 {
            let game = |seed| finish(json!({}), seed, (name, 10_000));
            (0..5).filter_map(|seed| game(seed).score()).sum()
        };
        let totals = ["random", "easy", "medium", "hard"].map(total);
        assert!(totals.is_sorted_by(|a, b| a < b), "{totals:?}");
    }

    #[test]
    fn best_wins_most_endgames_whatever_the_size_of_the_tiles() {
        for top in [8192, 131_072] {
            let (second, third) = (top / 2, top / 4);
            let board = format!("{top} {second} {third} 1024/0 0 256 512/0 0 0 0/2 0 0 0");
            let has_merged = |view: &<Twenty48 as Game>::View| {
                view.board.grid().iter().filter(|&&tile| tile == 512 || tile == 1024).count() == 0
            };
            let wins = (0..6).filter(|&seed| {
                let game = start::<Twenty48>(json!({"board": board}), seed);
                play(game, ("best", 20_000), has_merged, |_| ()).status().outcome().is_none()
            });
            assert!(wins.count() >= 4, "with {top}");
        }
    }

    #[test]
    fn a_chain_above_32768_is_merged_to_its_end() {
        let board = "65536 32768 16384 8192/1024 1024 2048 4096/2 4 2 0/0 0 0 0";
        let game = finish(json!({"board": board, "goal": 131_072}), 1, ("best", 20_000));
        assert_eq!(game.status().outcome(), Some(Outcome::Won));
        assert_eq!(measure(&game, "reached_32768"), 1.0);
    }

    #[test]
    fn the_goal_is_taken_at_once() {
        let rules = json!({"board": "2 4 2 4/4 32 32 2/2 4 2 4/8 8 0 0", "goal": 64});
        let found = analysis(&start::<Twenty48>(rules.clone(), 0));
        let win = Value::Proven { verdict: Verdict::Win, plies: Some(1) };
        assert_eq!(found.value_of(&found.best), Some(win));
        assert_eq!(finish(rules, 0, ("easy", 0)).score(), Some(64 + 16));
    }

    #[test]
    fn the_analyst_sees_a_move_that_loses_whatever_appears() {
        let board = "32 8 16 8/16 32 8 16/8 16 32 8/0 32 8 16";
        let found = analysis(&start::<Twenty48>(json!({"board": board}), 0));
        assert_eq!(found.best, Direction::Down);
        assert_eq!(found.value_of(&Direction::Down), Some(Value::Estimate(0)));
        assert_eq!(found.value_of(&Direction::Left), Some(Value::Estimate(-1000)));
    }
}

mod tetris {
    use super::*;

    const ENOUGH: u64 = 1_000_000;

    fn placed(pieces: u64) -> impl Fn(&View) -> bool {
        move |view| view.last_lock.is_some_and(|lock| lock.number >= pieces)
    }

    fn assert_plays_well(game: &Tetris, difficult_share: f64) {
        assert_eq!(measure(game, "topped_out"), 0.0);
        assert!(measure(game, "fours_and_spins") > difficult_share, "{:?}", game.measures());
    }

    #[test]
    fn best_takes_a_persons_time_and_survives_the_last_level() {
        let game =
            play(start::<Tetris>(json!({"level": 20}), 1), ("best", ENOUGH), placed(1000), |_| ());
        assert_plays_well(&game, 0.9);
        assert!(game.view(Seat::First).elapsed().as_secs() > 1000 / 6, "over six pieces a second");
    }

    #[test]
    fn best_is_not_put_off_by_a_clock_that_runs_on() {
        for level in [1, 9, 12, 20] {
            let mut chance = Chance::new(level);
            let ticks = |game: &mut Tetris| {
                (0..chance.below(12)).for_each(|_| game.apply(Action::Tick).unwrap());
            };
            let game = start(json!({"level": level}), level);
            assert_plays_well(&play(game, ("best", ENOUGH), placed(200), ticks), 0.8);
        }
    }

    #[test]
    fn best_recovers_from_other_peoples_keys() {
        let mut chance = Chance::new(1);
        let meddle = |game: &mut Tetris| {
            let keys = [Action::Left, Action::Right, Action::Clockwise, Action::Down, Action::Hold];
            if let Some(&key) = keys.get(chance.below(100)) {
                // A second hold is refused.
                let _ = game.apply(key);
            }
        };
        assert_plays_well(&play(start(json!({}), 1), ("best", ENOUGH), placed(300), meddle), 0.5);
    }

    #[test]
    fn only_the_first_key_of_a_piece_needs_a_search() {
        let mut game = start::<Tetris>(json!({"queue": "OOOOOOO"}), 0);
        let (mut agent, mut searches) = (Tetris::agent("best", 0).unwrap(), 0);
        while game.view(Seat::First).last_lock.is_none() {
            let mut budget = Budget::default();
            game.apply(agent.choose(&game.view(Seat::First), &mut budget).unwrap()).unwrap();
            searches += u32::from(budget.spent() > 0);
        }
        assert_eq!(searches, 1);
    }

    #[test]
    fn each_level_outscores_the_one_below() {
        let score =
            |name| play(start::<Tetris>(json!({}), 1), (name, ENOUGH), placed(500), |_| ()).score();
        let scores = ["random", "easy", "medium", "best"].map(score);
        assert!(scores.is_sorted_by(|a, b| a < b), "{scores:?}");
    }

    #[test]
    fn the_analysts_keys_lead_to_the_hint_and_give_up_nothing() {
        let board = "###......./##...#####/###.######";
        let mut game = start::<Tetris>(json!({"board": board, "queue": "TOOOOO"}), 0);
        let landing = game.view(Seat::First).hint(&mut Budget::default()).unwrap();
        assert_eq!((landing.hold, landing.spin), (false, Some(Spin::Full)));
        assert!(matches!(analysis(&game).value_of(&Action::Drop), Some(Value::Estimate(..0))));
        while game.view(Seat::First).last_lock.is_none() {
            let found = analysis(&game);
            assert_eq!(found.value_of(&found.best), Some(Value::Estimate(0)));
            game.apply(found.best).unwrap();
        }
        let lock = game.view(Seat::First).last_lock.unwrap();
        assert_eq!((lock.piece, lock.clear.lines), (landing.piece, 2));
    }

    #[test]
    fn the_ten_by_ten_weights_clear_thousands_of_lines() {
        assert!((0..10).map(|seed| play_ten_by_ten(seed, false)).sum::<u64>() > 10 * 1000);
    }
}
