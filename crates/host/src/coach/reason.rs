//! Why a move was a mistake, found by trying moves under the game's own rules.

use boardgames_core::{Game, Seat, Value, Verdict};

use super::Decision;
use crate::presented::Presented;

/// The plainest thing that was wrong with a move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason<A> {
    /// The better move won at once.
    MissedWin,
    /// It ended the game as lost.
    Fatal,
    /// It let the other side win at once with this move.
    AllowedWin(A),
    /// It let the other side make the first move, which threatens to win by each of the others.
    AllowedDoubleThreat(A, Vec<A>),
    /// It let the other side take something with this move.
    AllowedCapture(A),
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

impl<A: Copy + Eq> Reason<A> {
    pub(super) fn find<G: Presented<Action = A>>(
        decision: &Decision<G>,
        best: A,
        (played, better): (Value, Value),
        is_solo: bool,
    ) -> Self {
        let (game, seat) = (&decision.game, decision.seat);
        let Some((actual, ideal)) = after(game, decision.played).zip(after(game, best)) else {
            return Self::Worse;
        };
        let verdict = |game: &G| game.status().outcome().map(|outcome| outcome.verdict(seat));
        let is =
            |value, wanted| matches!(value, Value::Proven { verdict, .. } if verdict == wanted);
        let tactic = match (verdict(&actual), verdict(&ideal)) {
            (_, Some(Verdict::Win)) if !G::SECRET => Some(Self::MissedWin),
            (Some(Verdict::Loss), _) => Some(Self::Fatal),
            // The referee's game knows what the player could not.
            _ if is_solo || G::SECRET => None,
            _ => Self::tactic(&actual, &ideal, seat.other()),
        };
        tactic.unwrap_or(match () {
            () if is(played, Verdict::Loss) && is(better, Verdict::Win) => Self::ThrewAway,
            () if is(played, Verdict::Loss) => Self::Loses,
            () if is(better, Verdict::Win) => Self::GaveUpWin,
            () => Self::Worse,
        })
    }

    /// What `other` can do in the `actual` game and not in the `ideal` one.
    fn tactic<G: Presented<Action = A>>(actual: &G, ideal: &G, other: Seat) -> Option<Self> {
        let double = || {
            replies(actual, other).find_map(|(reply, game)| {
                Some(Self::AllowedDoubleThreat(reply, threats(&game, other)?))
            })
        };
        let capture = |game: &G| {
            replies(game, other)
                .find(|(_, next)| next.trophies() > game.trophies())
                .map(|(reply, _)| reply)
        };
        let at_once = wins(actual, other).first().copied().map(Self::AllowedWin);
        at_once
            .or_else(double)
            .or_else(|| (ideal.trophies() > actual.trophies()).then_some(Self::MissedCapture))
            .or_else(|| {
                capture(actual).filter(|_| capture(ideal).is_none()).map(Self::AllowedCapture)
            })
    }
}

fn after<G: Game>(game: &G, action: G::Action) -> Option<G> {
    let mut next = game.clone();
    next.apply(action).ok().map(|()| next)
}

/// Each move of `seat` with the game after it; none unless `seat` is to move.
fn replies<G: Game>(game: &G, seat: Seat) -> impl Iterator<Item = (G::Action, G)> {
    let legal =
        if game.status().to_move() == Some(seat) { G::legal(&game.view(seat)) } else { Vec::new() };
    legal.into_iter().filter_map(|action| Some((action, after(game, action)?)))
}

/// The moves by which `seat` wins at once.
fn wins<G: Game>(game: &G, seat: Seat) -> Vec<G::Action> {
    let has_won = |game: &G| {
        game.status().outcome().is_some_and(|outcome| outcome.verdict(seat) == Verdict::Win)
    };
    replies(game, seat).filter(|(_, next)| has_won(next)).map(|(action, _)| action).collect()
}

/// The wins that `seat` threatens, if they are several and no answer stops them all.
fn threats<G: Game>(game: &G, seat: Seat) -> Option<Vec<G::Action>> {
    let left_open = |(_, next): (_, G)| Some(wins(&next, seat)).filter(|wins| !wins.is_empty());
    let answers: Vec<_> = replies(game, seat.other()).map(left_open).collect::<Option<_>>()?;
    // A threat outlasts every answer but its block. Other wins are an answer's own making.
    let outlasts = |win: &G::Action| answers.iter().filter(|open| !open.contains(win)).count() <= 1;
    let threats: Vec<_> = G::legal(&game.view(seat.other())).into_iter().filter(outlasts).collect();
    Some(threats)
        .filter(|threats| threats.len() > 1 && threats.len() <= answers.len())
        .filter(|threats| threats.iter().all(|win| answers.iter().any(|open| open.contains(win))))
}

#[cfg(test)]
mod tests {
    use boardgames_core::Referee;
    use boardgames_core::games::connect4::Connect4;
    use boardgames_core::games::morris::Morris;
    use boardgames_core::games::tictactoe::TicTacToe;

    use super::*;

    /// The reason why the last of `moves` was worse than `best`, as notation.
    fn reason<G: Presented>(moves: &str, best: &str) -> String {
        let mut referee = Referee::<G>::new(G::Config::default(), 0).unwrap();
        moves.split(' ').for_each(|word| referee.play_notation(word).unwrap());
        let decision = crate::coach::decisions(&referee).remove(0);
        let values = (Value::Estimate(-500), Value::Estimate(0));
        format!("{:?}", Reason::find(&decision, best.parse().unwrap(), values, false))
    }

    #[test]
    fn the_plainest_reason_is_found() {
        assert_eq!(reason::<TicTacToe>("1 4 2 5 9", "3"), "MissedWin");
        assert_eq!(reason::<Connect4>("4 1 4 1 4 1", "4"), "AllowedWin(Column(4))");
        assert_eq!(
            reason::<Connect4>("3 3 4 4", "5"),
            "AllowedDoubleThreat(Column(2), [Column(1), Column(5)])"
        );
        assert_eq!(reason::<Morris>("a7 a1 d7 c5 b4", "g7xa1"), "MissedCapture");
        assert!(reason::<Morris>("a7 a1 d7 c5", "g7").starts_with("AllowedCapture(Action(g7x"));
        assert_eq!(reason::<Connect4>("1", "4"), "Worse");
    }
}
