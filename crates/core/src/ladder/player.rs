//! The agent of a level.

use std::cmp::Reverse;

use rand::RngExt;
use rand::seq::SliceRandom;

use super::Level;
use super::lookahead::{Candidate, Lookahead, Sight};
use super::skill::Skill;
use crate::rng::{AgentRng, agent_rng};
use crate::search::{Position, Searchable};
use crate::{Agent, AgentError, Budget, Chance, Listed, Seat, Status, Verdict};

/// How far a level looks when the budget allows nothing: enough to take a win or stop one.
const FREE_PLIES: u32 = 2;

/// What a game supplies to have a ladder.
pub(crate) trait Graded: Searchable + Listed {
    /// Skills from the weakest to the strongest, evenly spaced on the dial.
    const MARKS: &'static [Skill];

    /// What calculates for the upper levels, and keeps its tables from turn to turn.
    type Expert: Send;

    fn expert(seed: u64) -> Self::Expert;

    /// What a player of that skill notices on this turn.
    fn sight(
        view: &Self::View,
        skill: &Skill,
        rng: &mut AgentRng,
    ) -> impl Sight<Self::Position> + use<Self>;

    /// The move to play after calculating, when `guess` looked best at first sight.
    fn calculate(
        expert: &mut Self::Expert,
        view: &Self::View,
        guess: Self::Action,
        budget: &mut Budget<'_>,
    ) -> Self::Action;
}

/// The agent for a name such as `level:7`.
pub(crate) fn agent<G: Graded>(name: &str, seed: u64) -> Option<Box<dyn Agent<G>>> {
    match G::LADDER?.settings.get(Level::named(name)?.index()) {
        Some(&setting) => Some(Box::new(Player::new(setting, seed))),
        None => G::agent("best", seed),
    }
}

/// A [`Duel`](super::Duel) under the usual rules.
pub(crate) fn duel<G: Graded>(settings: [u16; 2], seed: u64) -> (Verdict, u64) {
    let mut players =
        [0, 1].map(|side| Player::<G>::new(settings[side], Chance::derive(seed, side as u64)));
    let mut game = G::new(&G::Config::default(), seed).expect("the usual rules allow a game");
    let mut budget = Budget::default();
    loop {
        let seat = match game.status() {
            Status::ToMove(seat) => seat,
            Status::Over(outcome) => return (outcome.verdict(Seat::First), budget.spent()),
        };
        let step = players[seat.index()].choose(&game.view(seat), &mut budget);
        game.apply(step.expect("the game is not over")).expect("a level's move is legal");
    }
}

struct Player<G: Graded> {
    skill: Skill,
    rng: AgentRng,
    expert: Option<G::Expert>,
}

impl<G: Graded> Player<G> {
    fn new(setting: u16, seed: u64) -> Self {
        Self { skill: Skill::at(G::MARKS, setting), rng: agent_rng(seed), expert: None }
    }

    /// The one of `moves` that looks best at first sight.
    fn guess(
        &mut self,
        view: &G::View,
        mut moves: Vec<G::Action>,
        budget: &mut Budget<'_>,
    ) -> G::Action {
        let (position, earlier, rng) = (G::position(view), G::earlier(view), &mut self.rng);
        moves.shuffle(rng);
        moves.sort_by_key(|&step| Reverse(position.priority(step)));
        let candidate = |step| Candidate {
            step,
            bias: (self.skill.noise * rng.random_range(-1.0..1.0)) as i32,
            repeats: earlier.contains(&position.after(step).key()),
        };
        let candidates: Vec<_> = moves.into_iter().map(candidate).collect();
        let plies = (self.skill.plies + rng.random::<f64>()) as u32;
        let sight = G::sight(view, &self.skill, rng);
        let pick = |plies, budget: &mut Budget<'_>| {
            Lookahead::new(&sight, budget).pick(&position, &candidates, plies)
        };
        pick(plies, budget)
            .or_else(|_| pick(plies.min(FREE_PLIES), &mut Budget::unlimited()))
            .expect("an unlimited budget lasts")
    }
}

impl<G: Graded> Agent<G> for Player<G> {
    fn choose(&mut self, view: &G::View, budget: &mut Budget<'_>) -> Result<G::Action, AgentError> {
        let mut moves = G::legal(view);
        if moves.len() <= 1 {
            return moves.pop().ok_or(AgentError::GameOver);
        }
        let guess = self.guess(view, moves, budget);
        if self.rng.random::<f64>() >= self.skill.care {
            return Ok(guess);
        }
        // An uneven effort keeps the games of the noiseless levels from repeating.
        let nodes = (self.skill.nodes * self.rng.random_range(0.5..1.5)) as u64;
        let expert = self.expert.get_or_insert_with(|| G::expert(self.rng.random()));
        Ok(budget.at_most(nodes, |budget| G::calculate(expert, view, guess, budget)))
    }
}
