//! The events of a daily game, and the computer's try at the same seed.

use boardgames_core::knowledge::Merit;
use boardgames_core::{Budget, Chance, Seat, Verdict};

use super::event::{DailyResult, End, Event, Fact};
use crate::details::Details;
use crate::played::PlayedGame;
use crate::player::Player;

/// The level that a player is compared with: one that plays a whole game in a second or so.
const RIVAL: &str = "medium";
/// Its game is stopped after this many moves and ticks.
const MOST_MOVES: usize = 100_000;

/// The seat whose daily game this is, if it is one that has been begun: p1's, or else a person's.
fn player(played: &PlayedGame) -> Option<Seat> {
    let details = &played.details;
    let is_own =
        |seat: &Seat| details.seats.get(seat.index()).is_some_and(|it| it.player == Player::Human);
    let seat = [details.p1_seat, details.p1_seat.other()].into_iter().find(is_own)?;
    details.daily.and(played.game.history().find(|&(mover, _)| mover == seat).map(|it| it.0))
}

fn event(played: &PlayedGame, fact: Fact) -> Option<Event> {
    Some(Event { date: played.details.daily?, game: played.entry.name().into(), fact })
}

/// That the try called `id` has been begun, if `played` is a daily game with a move of its player.
pub fn begun(played: &PlayedGame, id: String) -> Option<Event> {
    player(played).and_then(|_| event(played, Fact::DailyBegun { id }))
}

/// That it has ended, or is given up as it stands.
pub fn ended(played: &PlayedGame, id: String) -> Option<Event> {
    let seat = player(played)?;
    let other = played.details.seats.get(seat.other().index()).map(|it| &it.player);
    let computer = other.filter(|it| matches!(it, Player::Builtin(_))).map(Player::to_string);
    let own = DailyResult { computer, helped: played.details.help.any(), ..result(played, seat) };
    event(played, Fact::DailyEnded { id, result: own })
}

fn result(played: &PlayedGame, seat: Seat) -> DailyResult {
    let end = match played.outcome().map(|outcome| outcome.verdict(seat)) {
        Some(Verdict::Win) => End::Won,
        Some(Verdict::Draw) => End::Drawn,
        Some(Verdict::Loss) => End::Lost,
        None => End::Unfinished,
    };
    let moves = played.game.history().filter(|&(mover, _)| mover == seat).count();
    DailyResult { merit: played.merit(), moves, ..DailyResult::new(end) }
}

/// How the computer does in the same solo game, with a new `budget` for each move.
pub fn rival<'a>(played: &PlayedGame, budget: impl Fn() -> Budget<'a>) -> Option<Event> {
    let mut own = PlayedGame { details: Details::new(Vec::new(), None), ..played.clone() };
    let mut agent = own.entry.agent(RIVAL, Chance::derive(own.game.seed(), 1))?;
    own.game.rewind(0);
    while own.to_move().is_some() && own.game.history().len() < MOST_MOVES {
        let mut budget = budget();
        budget.check().ok()?;
        let action = agent.choose(&own.game.view(Seat::First), &mut budget).ok()?;
        own.game.play(&action).ok()?;
    }
    let result = result(&own, Seat::First);
    // It takes no time, so where time is what counts its moves are compared instead.
    let merit = result.merit.filter(|merit| !matches!(merit, Merit::Millis(_)));
    let result = DailyResult { merit, computer: Some(RIVAL.into()), ..result };
    event(played, Fact::DailyComputer { result })
}
