//! The promises that the two-player searches rest on.

use std::collections::HashMap;
use std::hash::BuildHasher;
use std::ops::Range;

use rustc_hash::FxBuildHasher;

use super::trial::{Violation, after, each_trial, spread, turn};
use crate::search::{PerfectInformation, Position, Searchable, legal_moves, turns};
use crate::{Chance, Game, Outcome, Seat, Status};

fn is_same_set<T: PartialEq>(one: &[T], other: &[T]) -> bool {
    one.len() == other.len() && one.iter().all(|item| other.contains(item))
}

/// Checks a [`PerfectInformation`] game: either seat's view gives the game back, with the same hash;
/// the seed changes nothing; and games that are equal look alike.
///
/// # Errors
/// The first promise that is broken.
pub fn perfect_information<G: PerfectInformation>(
    config: &G::Config,
    seeds: Range<u64>,
) -> Result<(), Violation> {
    let looks = |game: &G| (game.status(), G::legal(&turn(game).1));
    let mut seen = HashMap::with_hasher(FxBuildHasher);
    each_trial::<G>(config, seeds, |trial| {
        trial.some_states(usize::MAX, |game| {
            for rebuilt in Seat::BOTH.map(|seat| G::from_view(&game.view(seat))) {
                ensure!(rebuilt == *game, "`from_view` gives {rebuilt:?} for {game:?}");
                let [one, other] = [&rebuilt, game].map(|it| FxBuildHasher.hash_one(it));
                ensure!(one == other, "equal games have different hashes");
            }
            let first = seen.entry(game.clone()).or_insert_with(|| looks(game));
            ensure!(*first == looks(game), "it equals a game with another status or other actions");
            Ok(())
        })?;
        trial.whole(|trial| {
            // A start may be dealt at random, as long as its view shows all that follows from it.
            let start = G::from_view(&turn(&trial.states[0]).1);
            let end = trial.moves.iter().try_fold(start, |game, &action| after(&game, action))?;
            ensure!(trial.states.last() == Some(&end), "it has chance that its view does not show");
            Ok(())
        })
    })
}

/// Checks a [`Searchable`] game: the sides take turns; its [`Position`] has the game's moves and
/// results; and positions with different moves have different keys.
///
/// # Errors
/// The first promise that is broken.
pub fn searchable<G: Searchable>(config: &G::Config, seeds: Range<u64>) -> Result<(), Violation> {
    let mut seen = HashMap::with_hasher(FxBuildHasher);
    each_trial::<G>(config, seeds, |trial| {
        let mut chance = Chance::new(trial.seed);
        trial.some_states(usize::MAX, |game| {
            let Status::ToMove(mover) = game.status() else { return Ok(()) };
            let view = game.view(mover);
            let (position, legal) = (G::position(&view), G::legal(&view));
            let moves = legal_moves(&position);
            ensure!(is_same_set(&moves, &legal), "`moves` gives {moves:?}, but `legal` {legal:?}");
            ensure!(position.captures().all(|it| legal.contains(&it)), "a capture is not legal");
            ensure!(
                legal.contains(&position.random_move(&mut chance)),
                "`random_move` is not legal"
            );
            let first = seen.entry(position.key()).or_insert(moves);
            ensure!(is_same_set(first, &legal), "another position has the key {}", position.key());
            spread(&legal, 12).try_for_each(|(_, &action)| {
                let next = after(game, action)?;
                turns::check(&view, mover, action, &next)?;
                follows(&position, mover, action, &next)
            })
        })
    })
}

/// Whether the position after `action` is that of the game `next`.
fn follows<G: Searchable>(
    position: &G::Position,
    mover: Seat,
    action: G::Action,
    next: &G,
) -> Result<(), String> {
    let (child, status) = (position.after(action), Game::status(next));
    let expected = Status::from_verdict(mover.other(), child.verdict());
    // A position does not know of repetitions, and may hold a pass that the game skips.
    let is_excused = child.verdict().is_none()
        && [Status::Over(Outcome::Draw), Status::ToMove(mover)].contains(&status);
    ensure!(
        status == expected || is_excused,
        "after {action} `verdict` means {expected:?}, but `status` is {status:?}"
    );
    let is_same = status != expected || child.key() == G::position(&turn(next).1).key();
    ensure!(is_same, "`after` and `apply` give different positions for {action}");
    let is_shorter =
        position.plies_left().zip(child.plies_left()).is_none_or(|(now, then)| then < now);
    ensure!(is_shorter, "`plies_left` does not fall with {action}");
    Ok(())
}
