//! The agents that place their ships uniformly and shoot by one plain method.

use rand::{Rng, RngExt};

use super::counting::{FleetCount, Prior, USUAL_NODES};
use super::evidence::Evidence;
use super::heatmap::hottest;
use super::hunt::{along_hits, around_hits, chequered, open_water};
use super::sea::{Cells, any_of, highest};
use super::{Action, Battleships, Phase, View};
use crate::rng::{AgentRng, agent_rng};
use crate::{Agent, AgentError, Budget};

/// How often `easy` shoots elsewhere although it has a ship to finish.
const DISTRACTION: f64 = 0.55;

#[derive(Clone, Copy, Debug)]
pub(super) enum Method {
    Random,
    Forgetful,
    Hunt,
    Parity,
    Heatmap,
    Exact,
}

pub(super) struct SimpleAgent {
    method: Method,
    rng: AgentRng,
}

impl SimpleAgent {
    pub fn new(method: Method, seed: u64) -> Self {
        Self { method, rng: agent_rng(seed) }
    }

    /// The cells that the method likes equally.
    fn targets(&mut self, evidence: &Evidence, budget: &mut Budget<'_>) -> Cells {
        let preferences: &[fn(&Evidence) -> Cells] = match self.method {
            Method::Random => &[],
            Method::Forgetful if self.rng.random_bool(DISTRACTION) => &[open_water],
            Method::Forgetful => &[around_hits, open_water],
            Method::Hunt => &[along_hits, around_hits, open_water],
            Method::Parity => &[along_hits, around_hits, chequered, open_water],
            Method::Heatmap => &[hottest],
            Method::Exact => {
                return likeliest(evidence, budget).unwrap_or_else(|| hottest(evidence));
            }
        };
        let mut choices = preferences.iter().map(|preference| preference(evidence));
        choices.find(|&cells| cells != 0).unwrap_or(evidence.untried)
    }
}

/// The untried cells that most whole fleets cover.
fn likeliest(evidence: &Evidence, budget: &mut Budget<'_>) -> Option<Cells> {
    let fleet_count =
        budget.or_usual(USUAL_NODES, |budget| FleetCount::new(evidence, Prior::UNIFORM, budget))?;
    let cover = fleet_count.cover(&evidence.sea);
    Some(highest(evidence.untried, |cell| cover[cell]))
}

impl Agent<Battleships> for SimpleAgent {
    fn choose(&mut self, view: &View, budget: &mut Budget<'_>) -> Result<Action, AgentError> {
        let action = match view.phase() {
            _ if !view.on_turn() => None,
            Phase::Placing => {
                view.random_placements(self.rng.next_u64()).first().copied().map(Action::Place)
            }
            _ => {
                let evidence = view.evidence();
                let target = any_of(self.targets(&evidence, budget), &mut self.rng);
                target.map(|index| Action::Shoot(evidence.sea.cell(index)))
            }
        };
        action.ok_or(AgentError::GameOver)
    }
}
