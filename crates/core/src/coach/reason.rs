//! Why a move was a mistake, found by trying moves under the game's own rules.

use crate::runtime::State;
use crate::{Seat, Value, Verdict};

/// The plainest thing that was wrong with a move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Motif {
    /// The better move won at once.
    MissedWin,
    /// It ended the game as lost.
    Fatal,
    /// It let the other side win at once with this move.
    AllowedWin(String),
    /// It let the other side make the first move, which threatens to win by each of the others.
    AllowedDoubleThreat(String, Vec<String>),
    /// It let the other side take something with this move.
    AllowedCapture(String),
    /// The better move took something.
    MissedCapture,
    /// It turned a won game into a lost one.
    ThrewAway,
    /// It gave up a forced win.
    GaveUpWin,
    /// It loses by force.
    Loses,
    /// The engine judges it to be much worse.
    Worse,
}

impl Motif {
    /// Its stable name.
    pub fn code(&self) -> &'static str {
        match self {
            Self::MissedWin => "missed-win",
            Self::Fatal => "fatal",
            Self::AllowedWin(_) => "allowed-win",
            Self::AllowedDoubleThreat(..) => "double-threat",
            Self::AllowedCapture(_) => "allowed-capture",
            Self::MissedCapture => "missed-capture",
            Self::ThrewAway | Self::GaveUpWin | Self::Loses | Self::Worse => "other",
        }
    }

    /// The other side's move that it names.
    pub(super) fn reply(&self) -> Option<&String> {
        match self {
            Self::AllowedWin(reply)
            | Self::AllowedDoubleThreat(reply, _)
            | Self::AllowedCapture(reply) => Some(reply),
            _ => None,
        }
    }

    /// What the values alone say.
    pub(super) fn of_values(played: Value, best: Value) -> Self {
        let is =
            |value, wanted| matches!(value, Value::Proven { verdict, .. } if verdict == wanted);
        match (is(played, Verdict::Loss), is(best, Verdict::Win)) {
            (true, true) => Self::ThrewAway,
            (true, false) => Self::Loses,
            (false, true) => Self::GaveUpWin,
            (false, false) => Self::Worse,
        }
    }

    /// What a look of a few moves shows to be wrong with `played`, as against `best`.
    pub(super) fn tactic(
        before: &dyn State,
        played: &str,
        best: &str,
        is_solo: bool,
        is_secret: bool,
    ) -> Option<Self> {
        let seat = before.turn().to_move()?;
        let (actual, ideal) = (&*before.after(played)?, &*before.after(best)?);
        match (verdict(actual, seat), verdict(ideal, seat)) {
            (_, Some(Verdict::Win)) if !is_secret => return Some(Self::MissedWin),
            (Some(Verdict::Loss), _) => return Some(Self::Fatal),
            // The referee's game knows what the player could not.
            _ if is_solo || is_secret => return None,
            _ => {}
        }
        let (other, captures) = (seat.other(), |game: &dyn State| game.knowledge().captures());
        let double = || {
            replies(actual, other).find_map(|(reply, game)| {
                Some(Self::AllowedDoubleThreat(reply, threats(&*game, other)?))
            })
        };
        let capture = |game: &dyn State| {
            let taking = replies(game, other).find(|(_, next)| captures(&**next) > captures(game));
            taking.map(|(reply, _)| reply)
        };
        let at_once = wins(actual, other).into_iter().next().map(Self::AllowedWin);
        at_once
            .or_else(double)
            .or_else(|| (captures(ideal) > captures(actual)).then_some(Self::MissedCapture))
            .or_else(|| {
                capture(actual).filter(|_| capture(ideal).is_none()).map(Self::AllowedCapture)
            })
    }
}

fn verdict(game: &dyn State, seat: Seat) -> Option<Verdict> {
    game.turn().outcome().map(|outcome| outcome.verdict(seat))
}

/// Each move of `seat` with the game after it; none unless `seat` is to move.
fn replies(game: &dyn State, seat: Seat) -> impl Iterator<Item = (String, Box<dyn State>)> {
    let is_on_turn = game.turn().to_move() == Some(seat);
    let legal = if is_on_turn { game.seen_by(seat).legal() } else { Vec::new() };
    legal.into_iter().filter_map(|action| game.after(&action).map(|next| (action, next)))
}

/// The moves by which `seat` wins at once.
fn wins(game: &dyn State, seat: Seat) -> Vec<String> {
    let winning =
        replies(game, seat).filter(|(_, next)| verdict(&**next, seat) == Some(Verdict::Win));
    winning.map(|(action, _)| action).collect()
}

/// The wins that `seat` threatens, if they are several and no answer stops them all.
fn threats(game: &dyn State, seat: Seat) -> Option<Vec<String>> {
    let left_open =
        |(_, next): (_, Box<dyn State>)| Some(wins(&*next, seat)).filter(|wins| !wins.is_empty());
    let answers: Vec<_> = replies(game, seat.other()).map(left_open).collect::<Option<_>>()?;
    // A threat outlasts every answer but its block. Other wins are an answer's own making.
    let outlasts = |win: &String| answers.iter().filter(|open| !open.contains(win)).count() <= 1;
    let threats: Vec<_> = game.seen_by(seat.other()).legal().into_iter().filter(outlasts).collect();
    Some(threats)
        .filter(|threats| threats.len() > 1 && threats.len() <= answers.len())
        .filter(|threats| threats.iter().all(|win| answers.iter().any(|open| open.contains(win))))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::runtime::{Registry, Rules};

    /// The tactic that makes `played` worse than `best` after `moves`.
    fn tactic(game: &str, moves: &str, played: &str, best: &str) -> Option<Motif> {
        let mut game = Registry::default().get(game).unwrap().start(&Rules::new(), 0).unwrap();
        moves.split_whitespace().for_each(|word| game.play(word).unwrap());
        Motif::tactic(game.state(), played, best, false, false)
    }

    #[test]
    fn the_plainest_reason_is_found() {
        assert_eq!(tactic("ttt", "1 4 2 5", "9", "3"), Some(Motif::MissedWin));
        assert_eq!(tactic("c4", "4 1 4 1 4", "1", "4"), Some(Motif::AllowedWin("4".into())));
        let double = Motif::AllowedDoubleThreat("2".into(), vec!["1".into(), "5".into()]);
        assert_eq!(tactic("c4", "3 3 4", "4", "5"), Some(double));
        assert_eq!(tactic("morris", "a7 a1 d7 c5", "b4", "g7xa1"), Some(Motif::MissedCapture));
        let allowed = tactic("morris", "a7 a1 d7", "c5", "g7");
        assert!(matches!(allowed, Some(Motif::AllowedCapture(reply)) if reply.starts_with("g7x")));
        assert_eq!(tactic("c4", "", "1", "4"), None);
    }
}
