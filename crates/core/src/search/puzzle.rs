//! Positions with one way to win in so many moves, found in random games and proven exhaustively.

use super::Position;
use crate::{Budget, Chance, Exhausted, Verdict};

/// How many of a random game's last positions are tried, beyond the length of the win itself.
const POSITIONS_PER_GAME: usize = 12;

/// Whether the side to move can force a win with at most `moves` moves of its own.
fn wins_within<P: Position>(
    position: &P,
    moves: u32,
    budget: &mut Budget<'_>,
) -> Result<bool, Exhausted> {
    if let Some(verdict) = position.verdict() {
        return Ok(verdict == Verdict::Win);
    }
    // Shorter wins first: they are far cheaper to find, and most wins are short.
    for moves in (1..=moves.min(1)).chain((moves > 1).then_some(moves)) {
        for step in position.moves() {
            if loses_within(&position.after(step), moves - 1, budget)? {
                return Ok(true);
            }
        }
    }
    Ok(false)
}

/// Whether the side to move has lost, or loses to at most `moves` of the other's whatever it does.
fn loses_within<P: Position>(
    position: &P,
    moves: u32,
    budget: &mut Budget<'_>,
) -> Result<bool, Exhausted> {
    budget.spend(1)?;
    if position.verdict().is_some() || moves == 0 {
        return Ok(position.verdict() == Some(Verdict::Loss));
    }
    // The likeliest defence is tried first, for one that holds settles the question.
    let likeliest = position.moves().max_by_key(|&step| position.priority(step));
    for step in
        likeliest.into_iter().chain(position.moves().filter(|&step| Some(step) != likeliest))
    {
        if !wins_within(&position.after(step), moves, budget)? {
            return Ok(false);
        }
    }
    Ok(true)
}

/// A position that play from `start` can reach, in which the side to move wins in exactly `moves`
/// by one first move and no other. `seed` fixes which. `moves` is taken as at least 1.
///
/// # Errors
/// If the budget runs out first. Set a limit where the game may have no such position.
pub fn puzzle<P: Position>(
    start: P,
    moves: u32,
    seed: u64,
    budget: &mut Budget<'_>,
) -> Result<P, Exhausted> {
    let (mut chance, moves) = (Chance::new(seed), moves.max(1));
    loop {
        budget.spend(1)?;
        let game = careful_game(start, &mut chance, budget)?;
        for position in game.iter().rev().take(2 * moves as usize + POSITIONS_PER_GAME) {
            if position.moves().nth(1).is_some() && !wins_within(position, moves - 1, budget)? {
                let mut winning = 0;
                for step in position.moves() {
                    winning += usize::from(
                        winning < 2 && loses_within(&position.after(step), moves - 1, budget)?,
                    );
                }
                if winning == 1 {
                    return Ok(*position);
                }
            }
        }
    }
}

/// The unfinished positions of a random game in which neither side walks into a loss in one.
fn careful_game<P: Position>(
    mut position: P,
    chance: &mut Chance,
    budget: &mut Budget<'_>,
) -> Result<Vec<P>, Exhausted> {
    let mut positions = Vec::new();
    while position.verdict().is_none() {
        positions.push(position);
        let mut steps: Vec<_> = position.moves().collect();
        chance.shuffle(&mut steps);
        let mut next = position.after(steps[0]);
        for &step in &steps[1..] {
            if wins_within(&next, 1, budget)? {
                next = position.after(step);
            }
        }
        position = next;
    }
    Ok(positions)
}
