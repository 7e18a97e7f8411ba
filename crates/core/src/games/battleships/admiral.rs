//! `best`, which is also the game's analyst.

use super::counting::{Prior, Tally, USUAL_NODES};
use super::evidence::Evidence;
use super::habits::Habits;
use super::sea::any_of;
use super::{Action, Battleships, Phase, View, aim, heatmap, hiding};
use crate::rng::{AgentRng, agent_rng};
use crate::{Agent, AgentError, Analysis, Analyst, Budget, Game, MoveValue, Seat, Value};

/// Hides its fleet, plans its shots from whole-fleet counts, and learns its opponent's habits.
pub(super) struct Admiral {
    rng: AgentRng,
    habits: Option<Habits>,
}

impl Admiral {
    pub fn new(seed: u64) -> Self {
        Self { rng: agent_rng(seed), habits: None }
    }

    /// The evidence as the opponent's habits have it read, and the fleets that fit it.
    fn survey(&self, view: &View, budget: &mut Budget<'_>) -> (Evidence, Option<Tally>) {
        let habits = self.habits.as_ref().filter(|habits| habits.rules == view.rules);
        let prior = habits.map_or(Prior::UNIFORM, |habits| &habits.prior);
        if !view.rules.no_touch() && habits.is_some_and(Habits::keeps_apart) {
            let evidence = Evidence::new(&view.rules.kept_apart(), &view.shots, &view.pending);
            if let Some(tally) = Tally::new(&evidence, prior, budget) {
                return (evidence, Some(tally));
            }
        }
        let evidence = view.evidence();
        let tally = Tally::new(&evidence, prior, budget);
        (evidence, tally)
    }

    fn shoot(&mut self, evidence: &Evidence, tally: Option<&Tally>) -> Option<Action> {
        let planned =
            tally.map(|tally| aim::best_cells(evidence, tally)).filter(|&cells| cells != 0);
        let cells = planned.unwrap_or_else(|| heatmap::hottest(evidence));
        any_of(cells, &mut self.rng).map(|index| Action::Shoot(evidence.sea.cell(index)))
    }
}

impl Agent<Battleships> for Admiral {
    fn choose(&mut self, view: &View, budget: &mut Budget<'_>) -> Result<Action, AgentError> {
        let action = match view.phase() {
            _ if !view.on_turn() => None,
            Phase::Placing => hiding::hide(view, &mut self.rng).map(Action::Place),
            _ => {
                let (evidence, tally) =
                    budget.or_usual(USUAL_NODES, |budget| self.survey(view, budget));
                self.shoot(&evidence, tally.as_ref())
            }
        };
        action.ok_or(AgentError::GameOver)
    }

    fn game_over(&mut self, game: &Battleships, seat: Seat) {
        if let View { rules, revealed: Some(fleet), .. } = game.view(seat) {
            self.habits.take_if(|habits| habits.rules != rules);
            self.habits.get_or_insert_with(|| Habits::new(rules)).learn(&fleet);
        }
    }
}

/// Gives each shot its chance of a hit, and recommends the shot of a `best` that has learnt nothing.
pub(super) struct Adviser;

impl Analyst<Battleships> for Adviser {
    fn analyze(
        &mut self,
        view: &View,
        budget: &mut Budget<'_>,
    ) -> Result<Analysis<Action>, AgentError> {
        let (mut admiral, legal) = (Admiral::new(0), view.legal().into_iter());
        if view.phase() != Phase::Shooting || !view.on_turn() {
            let level = legal.map(|action| MoveValue::new(action, Value::Estimate(0)));
            return Ok(Analysis::new(admiral.choose(view, budget)?, level.collect()));
        }
        let (evidence, tally) = admiral.survey(view, budget);
        let best = admiral.shoot(&evidence, tally.as_ref()).ok_or(AgentError::GameOver)?;
        let chances = match tally {
            Some(tally) => tally.cover(&evidence.sea).map(|weight| weight / tally.total),
            None => heatmap::rough_chances(&evidence),
        };
        let valued = legal.filter_map(|action| {
            let Action::Shoot(cell) = action else { return None };
            Some(MoveValue::new(action, Value::Chance(chances[evidence.sea.index(cell)].min(1.0))))
        });
        Ok(Analysis::new(best, valued.collect()))
    }
}
