//! Environments and batches, against the plain rules.

use std::collections::HashSet;

use boardgames_core::env::{Arrays, Batch, EnvError, Environment};
use boardgames_core::games::connect4::Connect4;
use boardgames_core::games::pipes::Pipes;
use boardgames_core::games::snake::Snake;
use boardgames_core::games::tetris::{self, Tetris};
use boardgames_core::games::twenty48::Twenty48;
use boardgames_core::ndarray::{Array3, Axis, ShapeBuilder, s};
use boardgames_core::runtime::{GameKind, Registry, Rules};
use boardgames_core::{Chance, Game, Listed, Seat, Verdict};
use serde_json::{from_value, json};

use crate::variants::{for_each_variant, walk};

fn legal(mask: impl IntoIterator<Item = bool>) -> Vec<usize> {
    mask.into_iter().enumerate().filter_map(|(action, legal)| legal.then_some(action)).collect()
}

fn random_actions(arrays: &Arrays, chance: &mut Chance) -> Vec<usize> {
    let pick = |legal: Vec<usize>| legal[chance.below(legal.len())];
    arrays.masks.outer_iter().map(|mask| legal(mask.iter().copied())).map(pick).collect()
}

/// The planes start dirty, to show that all of them is written.
fn observation<G: Environment>(game: &G, seat: Seat) -> Array3<u8> {
    let mut planes = Array3::from_elem(game.spec().shape, 255);
    game.observe(seat, planes.view_mut()).unwrap();
    planes
}

#[test]
fn the_mask_is_the_legal_moves_wherever_play_has_led() {
    fn test<G: Environment + PartialEq>(config: G::Config) {
        let spec = G::new(&config, 1).unwrap().spec();
        let mut moves = 0;
        walk::<G>(config, 150, |referee| {
            let game = referee.game();
            assert_eq!(game.spec(), spec);
            moves += 1;
            if moves > 12 && moves % 7 != 0 && game.status().outcome().is_none() {
                return;
            }
            let actions = legal(game.mask());
            assert_eq!(actions, legal((0..spec.actions + 3).map(|action| game.is_legal(action))));
            assert_eq!(actions.is_empty(), game.status().outcome().is_some());
            for &action in actions.iter().step_by(1 + actions.len() / 20) {
                let (mut stepped, mut played) = (game.clone(), game.clone());
                stepped.play_legal(action, |action| played.apply(action).unwrap());
                assert_eq!(stepped, played);
            }
            if !referee.is_real_time() {
                let rules = G::legal(&game.view(game.status().to_move().unwrap_or(Seat::First)));
                let rules = rules.iter().map(ToString::to_string);
                let rules = rules.filter(|word| !word.starts_with("lock"));
                let masked: HashSet<_> = actions
                    .iter()
                    .map(|&action| game.decode(action).unwrap().to_string())
                    .collect();
                let rules: HashSet<_> = rules.collect();
                // Pipes unlocks a tile to turn it.
                assert!(rules == masked || G::NAME == "pipes" && rules.is_subset(&masked));
            }
            for &seat in &Seat::BOTH[..spec.seats] {
                for (plane, high) in observation(game, seat).outer_iter().zip(&spec.highs) {
                    assert!(plane.iter().all(|value| value <= high), "{plane} is over {high}");
                }
            }
        });
    }
    for_each_variant!(test);
}

#[test]
fn every_action_has_one_name() {
    fn test<G: Environment>(config: G::Config) {
        let game = G::new(&config, 1).unwrap();
        for action in 0..game.spec().actions {
            let name = game.decode(action).unwrap().to_string();
            assert_eq!(game.encode(name.parse().unwrap()), Some(action), "{name}");
        }
        assert_eq!([game.spec().actions, usize::MAX].map(|at| game.decode(at)), [None, None]);
    }
    for_each_variant!(test);
}

#[test]
fn a_batch_plays_as_single_games_do_and_so_do_its_parts() {
    fn test<G: Environment + Listed + PartialEq>(config: G::Config) {
        let rules: Rules = from_value(json!(config)).unwrap();
        let mut batch = GameKind::of::<G>().batch(&rules, 3, 5).unwrap();
        let mut parts = Batch::new::<G>(&config, 3, 9).unwrap().split(2);
        parts.iter_mut().for_each(|part| part.reset(5));
        let (spec, mut arrays, mut chance) = (batch.spec().clone(), batch.arrays(), Chance::new(1));
        arrays.final_observations = Some(arrays.observations.clone());
        let mut shared = arrays.clone();
        let start = |seed| (G::new(&config, seed).unwrap(), 0);
        let mut singles: Vec<_> = batch.seeds().map(start).collect();

        for _ in 0..220 {
            let actions = random_actions(&arrays, &mut chance);
            batch.step(&actions, arrays.buffers()).unwrap();
            let (mut whole, mut rest) = (shared.buffers(), &actions[..]);
            for part in &mut parts {
                let own = rest.split_off(..part.size()).unwrap();
                part.step(own, part.take_buffers(&mut whole).unwrap()).unwrap();
            }
            assert!(shared == arrays);

            for (at, ((game, steps), seed)) in singles.iter_mut().zip(batch.seeds()).enumerate() {
                let (mover, score) = (game.status().to_move().unwrap(), game.score());
                let rewards = game.step(actions[at]).unwrap();
                *steps += 1;
                let outcome = game.status().outcome();
                let expected = |&seat: &Seat| match (score, outcome.map(|end| end.verdict(seat))) {
                    (Some(before), _) => game.score().unwrap() as f32 - before as f32,
                    _ if spec.seats == 1 => -1.0,
                    (_, Some(Verdict::Win)) => 1.0,
                    (_, Some(Verdict::Loss)) => -1.0,
                    _ => 0.0,
                };
                let expected: Vec<_> = G::seats(&config).iter().map(expected).collect();
                assert_eq!(
                    (&rewards[..spec.seats], arrays.rewards.row(at).to_vec()),
                    (&expected[..], expected.clone())
                );
                let is_cut = outcome.is_none() && Some(*steps) == spec.max_steps;
                assert_eq!(
                    (arrays.terminated[at], arrays.truncated[at]),
                    (outcome.is_some(), is_cut)
                );
                if outcome.is_some() || is_cut {
                    let last = arrays.final_observations.as_ref().unwrap().index_axis(Axis(0), at);
                    assert_eq!(last, observation(game, mover));
                    (*game, *steps) = start(seed);
                }
                let seat = game.status().to_move().unwrap();
                assert_eq!(&batch.games::<G>().unwrap()[at], game);
                assert_eq!(usize::from(arrays.to_move[at]), seat.index());
                assert_eq!(arrays.observations.index_axis(Axis(0), at), observation(game, seat));
                assert_eq!(arrays.masks.row(at).to_vec(), game.mask());
            }
        }
    }
    for_each_variant!(test);
}

#[test]
fn a_refused_step_changes_nothing() {
    let mut batch = Batch::new::<Connect4>(&Default::default(), 3, 0).unwrap();
    let mut arrays = batch.arrays();
    (0..6).for_each(|ply| batch.step(&[ply, ply, 0], arrays.buffers()).unwrap());
    let (games, before) = (batch.games::<Connect4>().unwrap().to_vec(), arrays.clone());
    let mut refusal =
        |actions: &[usize]| batch.step(actions, arrays.buffers()).unwrap_err().to_string();
    assert_eq!(
        refusal(&[0, 0, 0]),
        "game 2: action 0 (1) is not legal now: choose one from the mask"
    );
    assert_eq!(refusal(&[0, 7, 1]), "game 1: there is no action 7: use 0 to 6");
    assert_eq!(refusal(&[0, 0]), "actions must have the shape [3], not [2]");
    let mut short = arrays.buffers();
    short.masks = &mut short.masks[1..];
    let refusal = batch.step(&[1, 1, 1], short).unwrap_err();
    assert_eq!(refusal.to_string(), "masks must have the shape [21], not [20]");
    assert_eq!((batch.games().unwrap(), &arrays), (&games[..], &before));

    let last = batch.split(99).pop().unwrap();
    assert!(last.check(&[0]).unwrap_err().to_string().starts_with("game 2"));
    let won = from_value(json!({"board": "XXX/OO./..."})).unwrap();
    let kind = Registry::default().get("tictactoe").unwrap();
    assert!(kind.batch(&won, 1, 0).unwrap_err().to_string().contains("over before"));
    for size in [0, usize::MAX] {
        assert!(kind.batch(&Rules::new(), size, 0).unwrap_err().to_string().contains("use 1 to"));
    }
}

#[test]
fn observations_show_the_board_from_the_seats_side() {
    walk::<Connect4>(Default::default(), 42, |referee| {
        let (game, grid) = (referee.game(), referee.game().board().grid());
        for seat in Seat::BOTH {
            let mut planes = Array3::zeros((2, 6, 7).f());
            game.observe(seat, planes.view_mut()).unwrap();
            for (plane, side) in planes.outer_iter().zip([seat, seat.other()]) {
                assert_eq!(plane, grid.mapv(|disc| u8::from(disc == Some(side))));
            }
        }
        let refusal = game.observe(Seat::First, Array3::zeros((6, 7, 2)).view_mut());
        assert!(matches!(refusal, Err(EnvError::Shape { .. })));
    });

    let config = from_value(json!({"board": "3x2:1,0:ld:2,1"})).unwrap();
    let planes = observation(&Snake::new(&config, 0).unwrap(), Seat::First);
    let expected = [0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 3, 0, 1, 0, 0];
    assert_eq!(planes.as_slice().unwrap(), expected);

    let config = from_value(json!({"board": "##.......#", "queue": "TIIIIL", "level": 2})).unwrap();
    let planes = observation(&Tetris::new(&config, 0).unwrap(), Seat::First);
    let ones: Vec<_> = planes.indexed_iter().filter(|(_, on)| **on == 1).map(|at| at.0).collect();
    let facts = [(0, 2), (1, 0), (2, 0), (3, 0), (4, 0), (5, 6), (7, 0), (8, 0), (8, 1)];
    assert_eq!(ones[..3], [(0, 23, 0), (0, 23, 1), (0, 23, 9)]);
    assert_eq!(ones[3..], facts.map(|(row, column)| (1, row, column)));
}

/// Where the start is symmetric, the images of a game's moves must play the image of that game.
#[test]
fn symmetries_map_whole_games() {
    for (name, rules, count) in [
        ("tictactoe", json!({}), 8),
        ("connect4", json!({}), 2),
        ("morris", json!({}), 16),
        ("battleships", json!({"size": "6x6", "fleet": "3,2,1"}), 8),
        ("battleships", json!({"size": "6x4", "fleet": "3,2", "salvo": true}), 4),
        ("greed", json!({"board": "21212/11111/21@12/11111/21212", "safe": true}), 8),
    ] {
        let kind = Registry::default().get(name).unwrap();
        let start = kind.start(&from_value(rules).unwrap(), 0).unwrap();
        let (spec, symmetries) = (start.spec().unwrap(), start.symmetries().unwrap());
        assert_eq!(symmetries.iter().collect::<HashSet<_>>().len(), count);
        for symmetry in symmetries {
            let (mut games, mut chance) = ([start.clone(), start.clone()], Chance::new(3));
            while let Some(seat) = games[0].status().to_move() {
                let [(planes, mask), image] = games.each_ref().map(|game| {
                    let mut seen = (vec![0; spec.observation_len()], vec![false; spec.actions]);
                    game.write_observation(seat, &mut seen.0).unwrap();
                    game.write_mask(&mut seen.1).unwrap();
                    seen
                });
                assert!(
                    (symmetry.observation(&planes).unwrap(), symmetry.policy(&mask).unwrap())
                        == image,
                    "{name}"
                );
                let legal = legal(mask);
                let action = legal[chance.below(legal.len())];
                assert_eq!(games[0].step(action), games[1].step(symmetry.actions()[action]));
            }
            assert_eq!(games[0].status(), games[1].status());
        }
    }
}

/// Where chance breaks the symmetry, one step is compared: from a board and from its transpose.
#[test]
fn symmetries_map_single_steps_of_solo_games() {
    fn test<G: Environment>(boards: [&str; 2], planes: usize) {
        let games =
            boards.map(|board| G::new(&from_value(json!({"board": board})).unwrap(), 0).unwrap());
        let transpose = &games[0].symmetries()[4];
        let seen = |game: &G| observation(game, Seat::First);
        let image = |game: &G| {
            let planes = transpose.observation(seen(game).as_slice().unwrap()).unwrap();
            Array3::from_shape_vec(game.spec().shape, planes).unwrap()
        };
        assert_eq!(image(&games[0]), seen(&games[1]));
        assert_eq!(transpose.policy(&games[0].mask()).unwrap(), games[1].mask());
        for action in legal(games[0].mask()) {
            let [mut one, mut other] = games.clone();
            assert_eq!(one.step(action), other.step(transpose.actions()[action]));
            assert_eq!(
                image(&one).slice(s![..planes, .., ..]),
                seen(&other).slice(s![..planes, .., ..])
            );
        }
    }
    test::<Twenty48>(["2 2 0 0/4 0 0 0/8 0 0 0/0 0 0 0", "2 4 8 0/2 0 0 0/0 0 0 0/0 0 0 0"], 0);
    test::<Snake>(["4x4:2,1:ll:0,3", "4x4:1,2:uu:3,0"], 3);
    test::<Pipes>(["2x2:1v133", "2x2:8hc8c"], 8);
}

#[test]
fn a_run_time_game_steps_into_its_history() {
    let mut game = Registry::default().get("tetris").unwrap().start(&Rules::new(), 1).unwrap();
    let action = game.encode("hold:0:0").unwrap();
    assert_eq!((action, game.decode(action).unwrap().as_str()), (40, "hold:0:0"));
    let rewards = game.step(action).unwrap();
    assert_eq!(rewards, [game.score().unwrap() as f32, 0.0]);
    let keys: Vec<_> = game.history().map(|(_, key)| key).collect();
    assert_eq!((keys[0], keys[1], keys[keys.len() - 1]), ("hold", "left", "drop"));
    let record = game.record();
    assert!(matches!(game.step(9), Err(EnvError::Masked { .. })));
    assert!(matches!(game.step(80), Err(EnvError::NoSuchAction { .. })));
    assert!(game.encode("left").is_err() && game.write_mask(&mut [false; 7]).is_err());
    assert_eq!(game.record(), record);
}

#[test]
fn a_view_alone_gives_the_observation_the_mask_and_the_moves() {
    fn test<G: Listed>(config: G::Config) {
        let kind = GameKind::of::<G>();
        let mut game = kind.start(&from_value(json!(config)).unwrap(), 1).unwrap();
        let mut chance = Chance::new(1);
        for _ in 0..40 {
            let Some(seat) = game.status().to_move() else {
                return assert!(kind.encoder(&game.view(Seat::First)).is_err());
            };
            let (encoder, spec) = (kind.encoder(&game.view(seat)).unwrap(), game.spec().unwrap());
            let (mut planes, mut mask) =
                (vec![0; spec.observation_len()], vec![false; spec.actions]);
            game.write_observation(seat, &mut planes).unwrap();
            game.write_mask(&mut mask).unwrap();
            assert!(
                encoder.spec() == spec && encoder.observation() == planes && encoder.mask() == mask
            );
            let (legal, before) = (legal(mask), game.history().len());
            let action = legal[chance.below(legal.len())];
            game.step(action).unwrap();
            assert!(
                game.history()
                    .skip(before)
                    .map(|(_, word)| word)
                    .eq(encoder.moves(action).unwrap())
            );
        }
    }
    for_each_variant!(test);
}

#[test]
fn a_tetris_placement_is_legal_if_its_keys_get_there() {
    use tetris::Action::{Anticlockwise, Clockwise, Left, Right};
    let tower = [".#.....#..", ".#......#."].map(|row| [row; 11].join("/")).join("/");
    let queues = ["I", "T", "S", "O", "L"].into_iter();
    for (board, queue) in queues.flat_map(|queue| [(&tower[..], queue), (".#......#.", queue)]) {
        let game =
            Tetris::new(&from_value(json!({"board": board, "queue": queue})).unwrap(), 0).unwrap();
        let shapes = [("O", 1), ("I", 2), ("S", 2)]
            .iter()
            .find(|shape| shape.0 == queue)
            .map_or(4, |shape| shape.1);
        let mut expected = vec![false; 40];
        for (facing, turns) in
            [&[][..], &[Clockwise], &[Clockwise; 2], &[Anticlockwise]][..shapes].iter().enumerate()
        {
            for (shift, times) in (0..10).flat_map(|times| [(Left, times), (Right, times)]) {
                let mut game = game.clone();
                turns.iter().chain(&vec![shift; times]).for_each(|&key| game.apply(key).unwrap());
                let piece = game.view(Seat::First).piece.unwrap();
                let left = piece.cells().iter().map(|cell| cell.0).min().unwrap();
                expected[10 * facing + left as usize] |= piece.facing() as usize == facing;
            }
        }
        assert_eq!(game.mask()[..40], expected, "{queue}");
    }
}

#[test]
fn every_listed_landing_is_played_as_listed() {
    let slot = "##......../#...######/##.#######";
    for level in [1, 20] {
        let config = from_value(json!({"board": slot, "queue": "TI", "level": level})).unwrap();
        let game = Tetris::new(&config, 0).unwrap();
        let view = game.view(Seat::First);
        let landings = view.landings();
        let mut most_points = 0;
        for &landing in &landings {
            let mut game = game.clone();
            assert_eq!(game.land(landing).unwrap()[0] == tetris::Action::Hold, landing.hold);
            let lock = game.view(Seat::First).last_lock.unwrap();
            assert_eq!((lock.piece, lock.clear.spin), (landing.piece, landing.spin));
            most_points = most_points.max(lock.points / level);
        }
        assert_eq!(most_points, 1200, "a T-spin double is among them");
        let mut floating = landings[0];
        floating.piece = "T:0:3,9".parse().unwrap();
        let mut same = game.clone();
        assert_eq!((same.land(floating), same), (None, game));
    }
    let open = Tetris::new(&from_value(json!({"queue": "TO"})).unwrap(), 0).unwrap();
    assert_eq!(open.view(Seat::First).landings().len(), 34 + 9);
}
