//! The promises of [`Sample`], [`Stochastic`] and [`Environment`].

use std::ops::Range;

use super::trial::{Checked, Violation, after, each_trial, spread, turn};
use crate::env::Environment;
use crate::{Sample, Seat, Stochastic};

/// Checks that a game which [`Sample`] draws has the view and the status that it was drawn from,
/// and plays on.
///
/// # Errors
/// The first promise that is broken.
pub fn sample<G: Sample>(config: &G::Config, seeds: Range<u64>) -> Result<(), Violation> {
    let mut draws = 0..;
    each_trial::<G>(config, seeds, |trial| {
        trial.some_states(100, |game| {
            for (&seat, seed) in G::seats(config).iter().zip(&mut draws) {
                let view = game.view(seat);
                let drawn = G::sample(&view, seat, seed);
                let mut drawn =
                    drawn.map_err(|cause| format!("`sample` refuses a view: {cause}"))?;
                let is_alike = drawn.view(seat) == view && drawn.status() == game.status();
                ensure!(is_alike, "{seat:?} can tell the game from the one that `sample` drew");
                for _ in 0..3 {
                    let Some(&action) = G::legal(&turn(&drawn).1).first() else { break };
                    drawn = after(&drawn, action)?;
                }
            }
            Ok(())
        })
    })
}

/// Checks that the outcomes of a [`Stochastic`] game have probabilities that add up to 1, and
/// include what really happens, for the same points.
///
/// # Errors
/// The first promise that is broken.
pub fn stochastic<G: Stochastic>(config: &G::Config, seeds: Range<u64>) -> Result<(), Violation> {
    // Views are compared by where they lead, for a real one may also show the last move.
    let choices = |view: &G::View| {
        Vec::from_iter(G::legal(view).into_iter().map(|it| (it, G::afterstate(view, it))))
    };
    each_trial::<G>(config, seeds, |trial| {
        trial.some_states(100, |game| {
            let (seat, view) = turn(game);
            for action in G::legal(&view) {
                let afterstate = G::afterstate(&view, action);
                let (afterstate, points) =
                    afterstate.ok_or(format!("{action} has no afterstate"))?;
                let (next, outcomes) =
                    (after(game, action)?, Vec::from_iter(G::outcomes(&afterstate)));
                let sum: f64 = outcomes.iter().map(|(_, probability)| probability).sum();
                ensure!((sum - 1.0).abs() < 1e-6, "the outcomes of {action} add up to {sum}");
                let real = choices(&next.view(seat));
                let is_listed =
                    outcomes.iter().any(|(it, odds)| *odds > 0.0 && choices(it) == real);
                ensure!(is_listed, "what follows {action} is not among its outcomes");
                let score = game.score().map(|before| before + points);
                ensure!(
                    next.score() == score,
                    "{action} does not win the {points} points of its afterstate"
                );
            }
            Ok(())
        })
    })
}

/// Checks an [`Environment`]: its spec stays the same; the mask is `is_legal`; an action has one
/// name, and does what the game's own actions do; and an observation is written whole and within
/// its bounds.
///
/// # Errors
/// The first promise that is broken.
pub fn environment<G: Environment>(config: &G::Config, seeds: Range<u64>) -> Result<(), Violation> {
    each_trial::<G>(config, seeds, |trial| {
        trial.some_states(30, |game| {
            ensure!(game.spec() == trial.states[0].spec(), "its `spec` changes during the game");
            masks_and_steps(game)?;
            G::seats(config).iter().try_for_each(|&seat| observes(game, seat))
        })
    })
}

fn masks_and_steps<G: Environment>(game: &G) -> Checked {
    let mask = game.mask();
    let legal = Vec::from_iter((0..=mask.len()).filter(|&action| game.is_legal(action)));
    let masked = (0..mask.len()).filter(|&action| mask[action]);
    ensure!(masked.eq(legal.iter().copied()), "the mask is not what `is_legal` says");
    let is_over = game.status().outcome().is_some();
    ensure!(legal.is_empty() == is_over, "the mask must be empty exactly when the game is over");
    for (_, &action) in spread(&legal, 20) {
        let name = game.decode(action).map(|it| it.to_string()).unwrap_or_default();
        let number = name.parse().ok().and_then(|it| game.encode(it));
        ensure!(
            number == Some(action),
            "action {action} is named {name:?}, which encodes as {number:?}"
        );
        let (mut stepped, mut played) = (game.clone(), Ok(game.clone()));
        stepped.play_legal(action, |it| played = played.clone().and_then(|game| after(&game, it)));
        let played = played?;
        let is_alike = turn(&stepped) == turn(&played) && stepped.status() == played.status();
        ensure!(is_alike, "action {action} does not do what the actions that it reports do");
    }
    Ok(())
}

fn observes<G: Environment>(game: &G, seat: Seat) -> Checked {
    let spec = game.spec();
    let [clean, dirty] = [0, u8::MAX].map(|before| {
        let mut planes = vec![before; spec.observation_len()];
        game.write_observation(seat, &mut planes);
        planes
    });
    ensure!(clean == dirty, "`write_observation` leaves some of the planes as they were");
    let planes = clean.chunks((spec.shape[1] * spec.shape[2]).max(1));
    for (index, (plane, high)) in planes.zip(&spec.highs).enumerate() {
        ensure!(
            plane.iter().all(|value| value <= high),
            "plane {index} passes its bound of {high}"
        );
    }
    Ok(())
}
