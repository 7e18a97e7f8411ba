//! What the judgements of a game add up to. They are given in the order of play.

use super::decision::Judgement;
use crate::Seat;

/// From 0 to 100, the mean credit of the moves of `seat` at which there was something to lose, so
/// that forced moves and a lost game's last moves do not flatter it. `None` if it has no move.
pub fn accuracy(judgements: &[Judgement], seat: Seat) -> Option<f32> {
    let own = || judgements.iter().filter(|judgement| judgement.seat == seat);
    let credits: Vec<_> = own().filter_map(|judgement| judgement.grade.credit).collect();
    own().next().map(|_| match credits.len() {
        0 => 100.0,
        count => 100.0 * credits.iter().sum::<f32>() / count as f32,
    })
}

/// The mistake by one of `seats` that lost the most for good. If the other side handed everything
/// back, it is the one that lost the most at the time, and of equals the last.
pub fn turning_point<'a>(judgements: &'a [Judgement], seats: &[Seat]) -> Option<&'a Judgement> {
    let weight = |judgement: &Judgement| {
        let grade = judgement.grade;
        let later = judgements.iter().filter(|later| {
            grade.is_contest && later.seat == judgement.seat && later.index > judgement.index
        });
        let regained = later.map(|later| later.grade.before).fold(grade.after, f32::max);
        let hundredths = |loss: f32| (loss.max(0.0) * 100.0) as u32;
        (hundredths(grade.before - regained), hundredths(grade.before - grade.after))
    };
    let mistakes = judgements.iter().filter(|j| j.mistake.is_some() && seats.contains(&j.seat));
    mistakes.max_by_key(|judgement| (weight(judgement), judgement.grade.severity))
}
