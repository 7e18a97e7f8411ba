//! What the generic alpha-beta shares with a game's own: win scores and picking the next move.

use crate::Verdict;

/// The score of a game that is won now. Each move on the way to a win takes one off.
pub(crate) const WIN: i32 = 30_000;
/// Scores past this are wins and losses, not estimates.
pub(crate) const DECISIVE: i32 = 20_000;

/// The score of `verdict` at `ply` moves from the root, where a win at the root scores `win`.
#[inline(always)]
pub(crate) fn verdict_score(verdict: Verdict, win: i32, ply: i32) -> i32 {
    match verdict {
        Verdict::Win => win - ply,
        Verdict::Draw => 0,
        Verdict::Loss => ply - win,
    }
}

/// Mate-score adjustment. A search counts a win's distance from its root, but a transposition
/// table from the stored position: shift by the ply to store a score, and back to read it.
#[inline(always)]
pub(crate) fn shift_decisive(score: i32, plies: i32) -> i32 {
    if score.abs() > DECISIVE { score + score.signum() * plies } else { score }
}

/// One step of selection sort: brings the best of the `ranked` moves to the front and returns it.
/// Most nodes cut off after one move, so a full sort would be wasted.
#[inline(always)]
pub(crate) fn select_best<M: Copy>(ranked: &mut [(i32, M)]) -> M {
    let best =
        (1..ranked.len()).fold(0, |best, i| if ranked[i].0 > ranked[best].0 { i } else { best });
    ranked.swap(0, best);
    ranked[0].1
}
