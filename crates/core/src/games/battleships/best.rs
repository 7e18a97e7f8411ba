//! `best`, which is also the game's analyst.

use super::counting::{FleetCount, Prior, USUAL_NODES};
use super::evidence::Evidence;
use super::habits::Habits;
use super::sea::any_of;
use super::{Action, Battleships, Phase, View, aim, heatmap, hiding};
use crate::rng::{AgentRng, agent_rng};
use crate::{Agent, AgentError, Analysis, Analyst, Budget, Game, MoveValue, Seat, Value};

/// Hides its fleet, plans its shots from whole-fleet counts, and learns its opponent's habits.
pub(super) struct BestAgent {
    rng: AgentRng,
    habits: Option<Habits>,
}

impl BestAgent {
    pub fn new(seed: u64) -> Self {
        Self { rng: agent_rng(seed), habits: None }
    }

    /// The evidence and the fleets that fit it, both adjusted for the opponent's habits.
    fn count_fleets(&self, view: &View, budget: &mut Budget<'_>) -> (Evidence, Option<FleetCount>) {
        let habits = self.habits.as_ref().filter(|habits| habits.rules == view.rules);
        let prior = habits.map_or(Prior::UNIFORM, |habits| &habits.prior);
        if !view.rules.no_touch() && habits.is_some_and(Habits::keeps_apart) {
            let evidence = Evidence::new(&view.rules.kept_apart(), &view.shots, &view.pending);
            if let Some(fleet_count) = FleetCount::new(&evidence, prior, budget) {
                return (evidence, Some(fleet_count));
            }
        }
        let evidence = view.evidence();
        let fleet_count = FleetCount::new(&evidence, prior, budget);
        (evidence, fleet_count)
    }

    fn shoot(&mut self, evidence: &Evidence, fleet_count: Option<&FleetCount>) -> Option<Action> {
        let planned = fleet_count
            .map(|fleet_count| aim::best_cells(evidence, fleet_count))
            .filter(|&cells| cells != 0);
        let cells = planned.unwrap_or_else(|| heatmap::hottest(evidence));
        any_of(cells, &mut self.rng).map(|index| Action::Shoot(evidence.sea.cell(index)))
    }
}

impl Agent<Battleships> for BestAgent {
    fn choose(&mut self, view: &View, budget: &mut Budget<'_>) -> Result<Action, AgentError> {
        let action = match view.phase() {
            _ if !view.on_turn() => None,
            Phase::Placing => hiding::hide(view, &mut self.rng).map(Action::Place),
            _ => {
                let (evidence, fleet_count) =
                    budget.or_usual(USUAL_NODES, |budget| self.count_fleets(view, budget));
                self.shoot(&evidence, fleet_count.as_ref())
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

/// Gives each shot its chance of a hit. It recommends what `best` would shoot with no habits
/// learnt.
pub(super) struct ShotAnalyst;

impl Analyst<Battleships> for ShotAnalyst {
    fn analyze(
        &mut self,
        view: &View,
        budget: &mut Budget<'_>,
    ) -> Result<Analysis<Action>, AgentError> {
        let (mut agent, legal) = (BestAgent::new(0), view.legal().into_iter());
        if view.phase() != Phase::Shooting || !view.on_turn() {
            let level = legal.map(|action| MoveValue::new(action, Value::Estimate(0)));
            return Ok(Analysis::new(agent.choose(view, budget)?, level.collect()).followed_by([]));
        }
        let (evidence, fleet_count) = agent.count_fleets(view, budget);
        let best = agent.shoot(&evidence, fleet_count.as_ref()).ok_or(AgentError::GameOver)?;
        let chances = match fleet_count {
            Some(fleet_count) => {
                fleet_count.cover(&evidence.sea).map(|weight| weight / fleet_count.total)
            }
            None => heatmap::rough_chances(&evidence),
        };
        let valued = legal.filter_map(|action| {
            let Action::Shoot(cell) = action else { return None };
            Some(MoveValue::new(action, Value::Chance(chances[evidence.sea.index(cell)].min(1.0))))
        });
        Ok(Analysis::new(best, valued.collect()).followed_by([]))
    }
}
