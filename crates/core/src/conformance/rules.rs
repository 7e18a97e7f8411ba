//! The promises of [`Game`].

use std::ops::Range;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::trial::{Checked, Trial, Violation, after, each_trial, spread, turn};
use crate::{Game, Referee, Refusal, Seat, Status};

/// Checks a [`Game`]: `apply` takes exactly the legal actions and a refusal changes nothing;
/// notation, views, the config and a [`Referee`] are read back as written; a seed replays; undo and
/// redo work; and `perft`, `seats`, `tick` and `measures` agree with the rules.
///
/// # Errors
/// The first promise that is broken.
pub fn rules<G: Game>(config: &G::Config, seeds: Range<u64>) -> Result<(), Violation> {
    each_trial::<G>(config, seeds, check)
}

pub(super) fn check<G: Game>(trial: &Trial<'_, G>) -> Result<(), Violation> {
    // Actions that are legal somewhere else make the likeliest illegal ones.
    let mut tried = Vec::new();
    for (_, game) in spread(&Trial::<G>::random(trial.config, !trial.seed)?.states, 12) {
        tried.extend(spread(&G::legal(&turn(game).1), 7).map(|(_, &action)| action));
    }
    let names = |game: &G| Vec::from_iter(game.measures().into_iter().map(|it| it.name));
    trial.some_states(30, |game| {
        let seat = turn(game).0;
        ensure!(G::seats(trial.config).contains(&seat), "{seat:?} moves, but is not in `seats`");
        ensure!(names(game) == names(&trial.states[0]), "the names of its `measures` change");
        applies_exactly_the_legal_actions(game, &tried)?;
        reads_back_what_it_writes(game)
    })?;
    trial.some_states(4, counts_perft_by_its_rules)?;
    trial.whole(replays)
}

fn applies_exactly_the_legal_actions<G: Game>(game: &G, tried: &[G::Action]) -> Checked {
    let (legal, before) = (G::legal(&turn(game).1), format!("{game:?}"));
    let is_over = game.status().outcome().is_some();
    ensure!(!is_over || legal.is_empty(), "it is over, but `legal` lists {}", legal[0]);
    for (index, &action) in legal.iter().enumerate() {
        ensure!(!legal[..index].contains(&action), "`legal` lists {action} twice");
        after(game, action)?;
    }
    for &action in tried.iter().filter(|action| !legal.contains(action)) {
        let mut next = game.clone();
        let Err(refusal) = next.apply(action) else {
            return Err(format!("`apply` takes {action}, which `legal` does not list"));
        };
        ensure!(format!("{next:?}") == before, "`apply` refuses {action}, but changes the game");
        let code = refusal.code();
        ensure!(G::Error::CODES.contains(&code), "the refusal {code:?} is not among its `CODES`");
    }
    let tick = game.tick().map(|tick| tick.action);
    ensure!(tick.is_none_or(|action| legal.contains(&action)), "its `tick` is not legal");
    Ok(())
}

fn reads_back_what_it_writes<G: Game>(game: &G) -> Checked {
    for view in Seat::BOTH.map(|seat| game.view(seat)) {
        ensure!(through_json(&view)? == view, "JSON changes the view {view:?}");
    }
    for action in G::legal(&turn(game).1) {
        let text = action.to_string();
        let is_word =
            !text.is_empty() && !text.contains(|it: char| it == ',' || it.is_whitespace());
        ensure!(is_word, "the notation {text:?} is not one word with no comma in it");
        ensure!(text.parse() == Ok(action), "the notation {text:?} is not read back as {action:?}");
    }
    Ok(())
}

fn counts_perft_by_its_rules<G: Game>(game: &G) -> Checked {
    let mut count = 0;
    for action in G::legal(&turn(game).1) {
        count += G::legal(&turn(&after(game, action)?).1).len() as u64;
    }
    ensure!(game.perft(2) == count, "`perft(2)` is {}, but the rules give {count}", game.perft(2));
    Ok(())
}

/// All that can be seen of a game from outside.
fn looks<G: Game>(game: &G) -> ([G::View; 2], Status, Option<u64>) {
    (Seat::BOTH.map(|seat| game.view(seat)), game.status(), game.score())
}

fn replays<G: Game>(trial: &Trial<'_, G>) -> Checked {
    let mut referee =
        Referee::<G>::new(trial.config.clone(), trial.seed).map_err(|it| it.to_string())?;
    let is_at =
        |referee: &Referee<G>, moves: usize| looks(referee.game()) == looks(&trial.states[moves]);
    for (moves, &action) in trial.moves.iter().enumerate() {
        ensure!(
            is_at(&referee, moves) && referee.play(action).is_ok(),
            "the same seed and moves give another game the second time, from move {moves} on"
        );
    }
    let (restored, all) = (through_json(&referee)?, trial.moves.len());
    ensure!(restored.config() == trial.config, "JSON changes the config");
    ensure!(restored.history() == referee.history(), "JSON changes the moves");
    ensure!(is_at(&restored, all), "a `Referee` restored from JSON holds another game");
    for moves in (0..all).rev().take(3) {
        ensure!(referee.undo().is_some() && is_at(&referee, moves), "undo gives another game");
    }
    referee.rewind(0);
    while referee.redo().is_some() {}
    ensure!(is_at(&referee, all), "redo gives another game");
    Ok(())
}

fn through_json<T: Serialize + DeserializeOwned>(value: &T) -> Result<T, String> {
    let text = serde_json::to_string(value).map_err(|cause| format!("it is not JSON: {cause}"))?;
    serde_json::from_str(&text).map_err(|cause| format!("{text} is not read back: {cause}"))
}
