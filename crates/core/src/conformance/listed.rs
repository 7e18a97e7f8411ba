//! The promises of [`Listed`].

use std::ops::Range;

use super::rules;
use super::trial::{Checked, Trial, Violation, after, each_trial, turn};
use crate::{Agent, Analyst, Budget, Listed};

/// The budgets that are tried in turn.
const NODES: [u64; 3] = [2000, 0, 30];
/// The effort and the length of the game that an agent plays.
const PLAY_NODES: u64 = 100;
const PLAY_MOVES: usize = 1500;

/// Checks a [`Listed`] game: its options name its config's fields; each
/// agent plays legally on any budget, and alike for a seed; and the analyst values every action
/// and gives a legal line. The agent `best` also plays a game, which may reach ends that random
/// play does not, and that is checked as in [`rules`](super::rules()).
///
/// # Errors
/// The first promise that is broken.
pub fn listed<G: Listed>(config: &G::Config, seeds: Range<u64>) -> Result<(), Violation> {
    let mut budgets = NODES.into_iter().cycle();
    let mut next_nodes = || budgets.next().unwrap_or(0);
    each_trial::<G>(config, seeds, |trial| {
        trial.whole(has_its_options)?;
        trial.some_states(10, splits_its_moves)?;
        for name in G::AGENTS {
            let mut twins = [(); 2].map(|()| G::agent(name, trial.seed));
            trial.some_states(6, |game| {
                let [Some(agent), Some(twin)] = &mut twins else {
                    return Err(format!("`AGENTS` lists {name}, which `agent` does not know"));
                };
                let nodes = next_nodes();
                plays_legally([&mut **agent, &mut **twin], game, nodes)
                    .map_err(|fault| format!("on {nodes} nodes the agent {name} {fault}"))
            })?;
        }
        if let Some(mut analyst) = G::analyst() {
            trial.some_states(6, |game| values_all(&mut *analyst, game, next_nodes()))?;
        }
        let Some(mut best) = G::agent("best", trial.seed) else { return Ok(()) };
        rules::check(&Trial::<G>::play(config, trial.seed, PLAY_MOVES, |view, legal| {
            let choice = best.choose(view, &mut Budget::nodes(PLAY_NODES));
            let action = choice.map_err(|cause| format!("the agent best fails: {cause}"))?;
            ensure!(legal.contains(&action), "the agent best plays {action}, which is illegal");
            Ok(action)
        })?)
    })
}

fn has_its_options<G: Listed>(trial: &Trial<'_, G>) -> Checked {
    ensure!(G::agent("no such agent", 0).is_none(), "`agent` takes a name that it does not list");
    for name in crate::rules::of::<G>(trial.config).keys() {
        let is_listed = G::OPTIONS.iter().any(|option| option.name == name);
        ensure!(is_listed, "the config's field {name:?} is not among its `OPTIONS`");
    }
    Ok(())
}

fn splits_its_moves<G: Listed>(game: &G) -> Checked {
    for text in G::legal(&turn(game).1).iter().map(ToString::to_string) {
        let list = format!(" {text},\r\n{text}");
        ensure!(G::split_moves(&list) == [&text, &text], "`split_moves` misreads {list:?}");
    }
    Ok(())
}

fn plays_legally<G: Listed>(twins: [&mut dyn Agent<G>; 2], game: &G, nodes: u64) -> Checked {
    let view = turn(game).1;
    let [choice, again] = twins.map(|agent| agent.choose(&view, &mut Budget::nodes(nodes)));
    ensure!(choice == again, "gives {choice:?} and then {again:?} for one seed");
    match choice {
        Ok(action) => {
            ensure!(G::legal(&view).contains(&action), "plays {action}, which is illegal")
        }
        Err(cause) => ensure!(G::legal(&view).is_empty(), "fails: {cause}"),
    }
    Ok(())
}

fn values_all<G: Listed>(analyst: &mut dyn Analyst<G>, game: &G, nodes: u64) -> Checked {
    let view = turn(game).1;
    let legal = G::legal(&view);
    let analysis = match analyst.analyze(&view, &mut Budget::nodes(nodes)) {
        Ok(analysis) => analysis,
        Err(_) if legal.is_empty() => return Ok(()),
        Err(cause) => return Err(format!("on {nodes} nodes the analyst fails: {cause}")),
    };
    let (best, line) = (analysis.best, &analysis.line);
    ensure!(legal.contains(&best), "the analyst's best is {best}, which is illegal");
    let has_all = legal.iter().all(|action| analysis.value_of(action).is_some());
    ensure!(
        has_all && analysis.moves.len() == legal.len(),
        "the analyst's moves are not the legal ones"
    );
    ensure!(
        line.first().is_none_or(|&first| first == best),
        "the analyst's line starts with another move than its best"
    );
    let end = line.iter().try_fold(game.clone(), |game, &action| after(&game, action));
    ensure!(end.is_ok(), "the analyst's line {line:?} is illegal");
    Ok(())
}
