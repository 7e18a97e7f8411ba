//! Simulated players of fixed strength against `adaptive`.

use boardgames_core::ladder::Level;
use boardgames_core::runtime::{GameKind, Rules};
use boardgames_core::{Budget, Chance, GameId, Seat, Verdict};
use boardgames_session::rating::{RatedGame, Ratings};

const GAMES: [GameId; 2] = [GameId::Connect4, GameId::Morris];
const PLACING_GAMES: usize = 15;
const LATER_GAMES: usize = 40;

/// Plays `levels[0]`, who sits at the seat, against `levels[1]`, and gives the former's result.
type Play = fn(GameKind, [Level; 2], Seat, &mut Chance) -> Verdict;

/// A result drawn from the levels' measured ratings.
fn by_elo(kind: GameKind, levels: [Level; 2], _: Seat, chance: &mut Chance) -> Verdict {
    let [own, rival] = levels.map(|level| kind.ladder().unwrap().rating(level));
    let expected = 1.0 / (1.0 + 10_f64.powf((rival - own) / 400.0));
    if (chance.below(10_000) as f64) < expected * 10_000.0 { Verdict::Win } else { Verdict::Loss }
}

/// The result of a real game.
fn on_the_board(kind: GameKind, levels: [Level; 2], seat: Seat, chance: &mut Chance) -> Verdict {
    let mut agents = levels.map(|level| kind.agent(&level.to_string(), chance.bits()).unwrap());
    let mut game = kind.start(&Rules::new(), 0).unwrap();
    while let Some(mover) = game.status().to_move() {
        let agent = &mut agents[usize::from(mover != seat)];
        game.play(&agent.choose(&game.view(mover), &mut Budget::default()).unwrap()).unwrap();
    }
    game.status().outcome().unwrap().verdict(seat)
}

/// For each of `count` newcomers as strong as `own`: 1 if placed within two levels, or else 0, and
/// the share of the points in the games that follow.
fn simulate(game: GameId, own: Level, count: u64, play: Play, seed: u64) -> Vec<[f64; 2]> {
    let kind = GameKind::from(game);
    let ladder = kind.ladder().unwrap();
    let mut chance = Chance::new(Chance::derive(seed, own.number().into()));
    let newcomer = |_| {
        let mut ratings = Ratings::default();
        let games: Vec<_> = (Seat::BOTH.into_iter().cycle().take(PLACING_GAMES + LATER_GAMES))
            .map(|seat| {
                let level = ratings.level_for("Ann", ladder);
                let (verdict, rival) =
                    (play(kind, [own, level], seat, &mut chance), ladder.rating(level));
                ratings.count(RatedGame { ladder, person: "Ann", rival, verdict, daily: "" });
                (level, f64::from(verdict as u8) / 2.0)
            })
            .collect();
        let later = &games[PLACING_GAMES..];
        let is_placed = later[0].0.number().abs_diff(own.number()) <= 2;
        [f64::from(is_placed), later.iter().map(|game| game.1).sum::<f64>() / LATER_GAMES as f64]
    };
    (0..count).map(newcomer).collect()
}

/// The mean of each figure, with half the width of its 95% interval.
fn means(players: &[[f64; 2]]) -> [(f64, f64); 2] {
    let count = players.len() as f64;
    [0, 1].map(|figure| {
        let mean = players.iter().map(|player| player[figure]).sum::<f64>() / count;
        let squares: f64 = players.iter().map(|player| (player[figure] - mean).powi(2)).sum();
        (mean, 1.96 * (squares / (count - 1.0) / count).sqrt())
    })
}

#[track_caller]
fn assert_placed(game: GameId, own: Level, count: u64, play: Play) {
    let [(placed, _), (points, _)] = means(&simulate(game, own, count, play, 0));
    assert!(placed >= 0.85 && (0.4..=0.6).contains(&points), "{game} {own}: {placed}, {points}");
}

#[test]
fn a_player_of_any_rating_is_placed_in_15_games_and_then_scores_about_half() {
    for game in GAMES {
        Level::all().for_each(|own| assert_placed(game, own, 100, by_elo));
    }
}

#[test]
fn so_is_a_level_that_plays_real_games() {
    for game in GAMES {
        assert_placed(game, Level::new(3).unwrap(), 20, on_the_board);
    }
}

#[test]
#[ignore = "prints the figures, in a few minutes"]
#[expect(clippy::disallowed_macros, reason = "the figures are printed")]
fn placement_figures() {
    let models: [(&str, Play, u64, &[u8]); 2] = [
        ("by Elo", by_elo, 1000, &Vec::from_iter(1..=20)),
        ("on the board", on_the_board, 50, &[1, 4, 7, 10, 13, 16]),
    ];
    for (game, (name, play, count, levels)) in
        GAMES.into_iter().flat_map(|g| models.map(|m| (g, m)))
    {
        let report = |who: String, players: &[[f64; 2]]| {
            let percent = |(mean, margin): (f64, f64)| {
                format!("{:.1}% ± {:.1}", 100.0 * mean, 100.0 * margin)
            };
            let [placed, points] = means(players).map(percent);
            println!("{game} {name}, {} of {who}: placed {placed}, then {points}", players.len());
        };
        let mut all = Vec::new();
        for own in levels.iter().filter_map(|&number| Level::new(number)) {
            let players = simulate(game, own, count, play, 1717);
            report(own.to_string(), &players);
            all.extend(players);
        }
        report("all levels".into(), &all);
    }
}
