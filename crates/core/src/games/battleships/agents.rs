//! Battleships's entry in the catalogue.

use rand::seq::IteratorRandom;
use rand::{Rng, RngExt};

use super::evidence::Evidence;
use super::hunt::{along_wounds, around_wounds, chequered, open_water};
use super::sea::{Cells, members};
use super::{Action, Battleships, Config, Phase, Placing, View, heatmap};
use crate::rng::{AgentRng, agent_rng};
use crate::{
    Agent, AgentError, Analysis, Analyst, Budget, Listed, MoveValue, OptionKind, RuleOption, Value,
};

impl Listed for Battleships {
    const ALIASES: &'static [&'static str] = &["battleship", "sea-battle"];
    const OPTIONS: &'static [RuleOption] = &[
        RuleOption::new("no-touch", OptionKind::Flag, "Ships keep apart, at their corners too"),
        RuleOption::new(
            "salvo",
            OptionKind::Flag,
            "A shot for each ship afloat, with the results told after the last",
        ),
        RuleOption::new("extra-turn", OptionKind::Flag, "A hit earns another turn"),
        RuleOption::new(
            "size",
            OptionKind::Text("WxH"),
            "The grid: at most 16 a side and 128 cells (default 10x10)",
        ),
        RuleOption::new(
            "fleet",
            OptionKind::Text("FLEET"),
            "classic, russian, or up to ten lengths from 1 to 6, such as 4,3,3,2",
        ),
        RuleOption::new(
            "practice",
            OptionKind::Text("PLACING"),
            "Shoot alone at a hidden fleet, placed as uniform or along the edges",
        ),
    ];
    const AGENTS: &'static [&'static str] =
        &["random", "easy", "medium", "hard", "best", "hunt", "parity", "heatmap"];

    fn agent(name: &str, seed: u64) -> Option<Box<dyn Agent<Self>>> {
        let method = match name {
            "random" => Method::Random,
            "easy" => Method::Careless,
            "hunt" => Method::Hunt,
            "medium" | "parity" => Method::Parity,
            "hard" | "heatmap" | "best" => Method::Heatmap,
            _ => return None,
        };
        Some(Box::new(Gunner { method, rng: agent_rng(seed) }))
    }

    fn analyst() -> Option<Box<dyn Analyst<Self>>> {
        Some(Box::new(Gunner { method: Method::Heatmap, rng: agent_rng(0) }))
    }

    fn practice(config: &Config) -> Option<Config> {
        Some(Config { practice: config.practice.or(Some(Placing::Uniform)), ..*config })
    }
}

/// How often `easy` shoots elsewhere although it has a ship to finish.
const DISTRACTION: f64 = 0.55;

#[derive(Clone, Copy, Debug)]
enum Method {
    Random,
    Careless,
    Hunt,
    Parity,
    Heatmap,
}

/// An agent that places its ships uniformly and shoots by one method.
struct Gunner {
    method: Method,
    rng: AgentRng,
}

impl Gunner {
    /// The cells that the method likes equally.
    fn targets(&mut self, evidence: &Evidence) -> Cells {
        let preferences: &[fn(&Evidence) -> Cells] = match self.method {
            Method::Random => &[],
            Method::Careless if self.rng.random_bool(DISTRACTION) => &[open_water],
            Method::Careless => &[around_wounds, open_water],
            Method::Hunt => &[along_wounds, around_wounds, open_water],
            Method::Parity => &[along_wounds, around_wounds, chequered, open_water],
            Method::Heatmap => &[hottest],
        };
        let mut choices = preferences.iter().map(|preference| preference(evidence));
        choices.find(|&cells| cells != 0).unwrap_or(evidence.untried)
    }
}

fn hottest(evidence: &Evidence) -> Cells {
    let heat = heatmap::heat(evidence);
    let most = heat.iter().max();
    members(evidence.untried).filter(|&i| Some(&heat[i]) == most).fold(0, |all, i| all | 1 << i)
}

impl Agent<Battleships> for Gunner {
    fn choose(&mut self, view: &View, _: &mut Budget<'_>) -> Result<Action, AgentError> {
        let action = match view.phase() {
            _ if !view.on_turn() => None,
            Phase::Placing => {
                view.random_placements(self.rng.next_u64()).first().copied().map(Action::Place)
            }
            _ => {
                let evidence = view.evidence();
                let target = members(self.targets(&evidence)).choose(&mut self.rng);
                target.map(|index| Action::Shoot(evidence.sea.cell(index)))
            }
        };
        action.ok_or(AgentError::GameOver)
    }
}

impl Analyst<Battleships> for Gunner {
    fn analyze(
        &mut self,
        view: &View,
        budget: &mut Budget<'_>,
    ) -> Result<Analysis<Action>, AgentError> {
        let best = self.choose(view, budget)?;
        let heat = view.heatmap();
        let cells: usize = view.rules().fleet().ships().map(|ship| ship.length()).sum();
        let unhit = cells.saturating_sub(view.evidence().hits.count_ones() as usize);
        let scale = unhit as f64 / heat.sum().max(1) as f64;
        let value = |action| match action {
            Action::Shoot(cell) => Value::Chance((heat[cell.index()] as f64 * scale).min(1.0)),
            Action::Place(_) => Value::Estimate(0),
        };
        let moves = view.legal().into_iter().map(|action| MoveValue::new(action, value(action)));
        Ok(Analysis::new(best, moves.collect()))
    }
}
