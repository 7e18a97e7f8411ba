//! Information-set Monte Carlo tree search, with a tree for each seat (MO-ISMCTS).

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

use rustc_hash::FxHashMap;

use super::mcts::approximate_ln;
use super::perfect_information::{actions, apply};
use super::visits::Visits;
use crate::{Agent, AgentError, Budget, Chance, Game, Sample, Seat, Status};

/// The effort when the caller sets none.
const USUAL_NODES: u64 = 200_000;
const USUAL_HORIZON: u32 = 300;
/// The trees stop growing at this many actions.
const MAX_TALLIES: usize = 4_000_000;
/// For results that are scaled to lie between 0 and 1.
const EXPLORATION: f64 = 0.7;

/// MCTS for a game with chance or secrets, for one player or two.
///
/// Each simulation plays in another game [drawn](Sample) from the view. A seat chooses only by what
/// it has done and seen since the root, so it never plans on knowing what it will not know. A node
/// of the [`Budget`] is one action played.
///
/// A simulation stops after 300 actions. It is worth its score in a solo game that has one, and
/// else its verdict, a quick win more than a slow one.
#[derive(Clone, Debug)]
pub struct IsMcts<G> {
    chance: Chance,
    horizon: u32,
    worth: Option<fn(&G, Seat) -> f64>,
}

/// For each information set, the visits and total result of each of its actions.
type Trees = FxHashMap<u64, Vec<(u32, f64)>>;

/// The state of one search. Results are those of the seat at the root.
struct Search {
    seat: Seat,
    trees: Trees,
    tallies: usize,
    /// The worst and best results so far, which set the scale of exploration.
    range: (f64, f64),
}

impl<G: Sample<View: Hash>> IsMcts<G> {
    /// A player whose simulations are fixed by `seed`.
    pub fn new(seed: u64) -> Self {
        Self { chance: Chance::new(seed), horizon: USUAL_HORIZON, worth: None }
    }

    /// Stops each simulation after `actions`, or at the end, and takes its result for a seat from
    /// `worth`, on any scale. What is good for one seat is taken to be as bad for the other.
    #[must_use]
    pub fn horizon(self, actions: u32, worth: fn(&G, Seat) -> f64) -> Self {
        Self { horizon: actions.max(1), worth: Some(worth), ..self }
    }

    /// Searches the view of the side to move and returns its actions, the most visited first.
    ///
    /// # Errors
    /// If the game is over, no game has this view, or a worth is not a finite number.
    pub fn search(
        &mut self,
        view: &G::View,
        budget: &mut Budget<'_>,
    ) -> Result<Vec<Visits<G::Action>>, AgentError> {
        let legal = G::legal(view);
        if legal.is_empty() {
            return Err(AgentError::GameOver);
        }
        let game = self.draw(view, Seat::First)?;
        let seat = game.status().to_move().ok_or(AgentError::GameOver)?;
        // Verdicts have a known range. Taken from a few losses, it would end the search for a win.
        let by_verdict = self.worth.is_none() && solo_score(&game).is_none();
        let range = if by_verdict { (-1.0, 1.0) } else { (f64::INFINITY, f64::NEG_INFINITY) };
        let root = hash((seat, view));
        let trees = Trees::from_iter([(root, vec![(0, 0.0); legal.len()])]);
        let mut search = Search { seat, trees, tallies: 0, range };
        budget.or_usual(USUAL_NODES, |budget| {
            // Drawing a game may be slow, so the clock is asked after every simulation.
            while budget.check().is_ok() {
                let game = self.draw(view, seat)?;
                let _ = budget.spend(self.simulate(game, root, &mut search)?.max(1).into());
            }
            Ok::<_, AgentError>(())
        })?;
        let tallies = legal.into_iter().zip(&search.trees[&root]);
        Ok(Visits::ranked(tallies.map(|(action, &(visits, total))| (action, visits, total))))
    }

    fn draw(&mut self, view: &G::View, seat: Seat) -> Result<G, AgentError> {
        let game = G::sample(view, seat, self.chance.bits());
        game.map_err(|cause| AgentError::Failed(cause.to_string()))
    }

    /// Plays one game and counts its result. Returns how many actions that took.
    fn simulate(&mut self, mut game: G, root: u64, search: &mut Search) -> Result<u32, AgentError> {
        // Each seat's information set, until it has tried something new and plays on at random.
        let set_of = |seat| if seat == search.seat { root } else { hash((seat, game.view(seat))) };
        let mut sets = Seat::BOTH.map(|seat| Some(set_of(seat)));
        let (mut choices, mut played) = (Vec::new(), 0);
        while let Some(mover) = game.status().to_move().filter(|_| played < self.horizon) {
            let legal = actions(&game, mover)?;
            let set = sets[mover.index()];
            let chosen = set.and_then(|it| search.select(it, mover, legal.len(), &mut self.chance));
            let action = chosen.map_or_else(|| self.chance.below(legal.len()), |(it, _)| it);
            choices.extend(chosen.and(set).map(|set| (set, action)));
            sets[mover.index()] = set.filter(|_| chosen.is_some_and(|(_, is_new)| !is_new));

            apply(&mut game, legal[action])?;
            played += 1;
            for seat in Seat::BOTH {
                let own = (seat == mover).then_some(action);
                sets[seat.index()] = sets[seat.index()].map(|it| hash((it, own, game.view(seat))));
            }
        }
        let result = self.result(&game, search.seat, played);
        if !result.is_finite() {
            return Err(AgentError::Failed(format!(
                "a worth must be a finite number, not {result}"
            )));
        }
        search.count(&choices, result);
        Ok(played)
    }

    fn result(&self, game: &G, seat: Seat, played: u32) -> f64 {
        match (self.worth, solo_score(game), game.status()) {
            (Some(worth), ..) => worth(game, seat),
            (_, Some(score), _) => score as f64,
            (.., Status::ToMove(_)) => 0.0,
            (.., Status::Over(outcome)) => {
                let haste = 1.0 - f64::from(played) / f64::from(2 * USUAL_HORIZON);
                (f64::from(outcome.verdict(seat) as u8) - 1.0) * haste
            }
        }
    }
}

impl Search {
    /// An action by UCB1, and whether it is tried for the first time. `None` if the trees are full.
    fn select(
        &mut self,
        set: u64,
        mover: Seat,
        actions: usize,
        chance: &mut Chance,
    ) -> Option<(usize, bool)> {
        if self.tallies < MAX_TALLIES && !self.trees.contains_key(&set) {
            self.trees.insert(set, vec![(0, 0.0); actions]);
            self.tallies += actions;
        }
        // Two sets with one hash may differ in their actions.
        let tallies = self.trees.get(&set).filter(|tallies| tallies.len() == actions)?;
        let mut untried = (0..actions).filter(|&action| tallies[action].0 == 0);
        if let Some(action) = untried.nth(chance.below(untried.clone().count())) {
            return Some((action, true));
        }
        let visits = tallies.iter().fold(0, |sum: u32, &(visits, _)| sum.saturating_add(visits));
        let spread = Some(self.range.1 - self.range.0).filter(|&it| it > 0.0).unwrap_or(1.0);
        let (log_visits, sign) = (approximate_ln(visits), if mover == self.seat { 1 } else { -1 });
        let bound = |&(visits, total): &(u32, f64)| {
            let doubt = (f64::from(log_visits) / f64::from(visits)).sqrt();
            f64::from(sign) * total / f64::from(visits) + EXPLORATION * spread * doubt
        };
        let best = tallies.iter().map(bound).enumerate().max_by(|a, b| a.1.total_cmp(&b.1));
        best.map(|(action, _)| (action, false))
    }

    fn count(&mut self, choices: &[(u64, usize)], result: f64) {
        self.range = (self.range.0.min(result), self.range.1.max(result));
        for &(set, action) in choices {
            if let Some(tallies) = self.trees.get_mut(&set) {
                let (visits, total) = &mut tallies[action];
                (*visits, *total) = (visits.saturating_add(1), *total + result);
            }
        }
    }
}

fn solo_score<G: Game>(game: &G) -> Option<u64> {
    game.score().filter(|_| G::seats(&G::Config::default()).len() == 1)
}

fn hash(value: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(value)
}

impl<G: Sample<View: Hash>> Agent<G> for IsMcts<G> {
    fn choose(&mut self, view: &G::View, budget: &mut Budget<'_>) -> Result<G::Action, AgentError> {
        Ok(self.search(view, budget)?[0].action)
    }
}
