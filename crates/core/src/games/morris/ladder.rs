//! Morris's numbered levels. None but the top uses tables, so they play alike on every machine.

use rand::RngExt;

use super::geometry::closing_points;
use super::{Action, Engine, Morris, State, View, evaluate};
use crate::ladder::{self, Graded, Ladder, Sight, Skill};
use crate::rng::AgentRng;
use crate::{Agent, Budget, Seat};

/// The settings are from `boardgames train ladder morris`, and the results from the `arena`
/// commands in docs/figures.md.
#[rustfmt::skip]
pub(super) const LADDER: Ladder = Ladder {
    settings: [
        0, 96, 150, 200, 254, 298, 356, 398, 452, 500, 574, 664, 758, 852, 926, 1001, 1055, 1120,
        1300,
    ],
    steps: [
        [274, 0, 126], [265, 0, 135], [280, 0, 120], [275, 0, 125], [282, 0, 118],
        [281, 1, 118], [283, 2, 115], [272, 3, 125], [285, 5, 110], [280, 12, 108],
        [278, 28, 94], [254, 36, 110], [273, 40, 87], [249, 75, 76], [212, 102, 86],
        [211, 134, 55], [133, 209, 58], [166, 209, 25], [39, 55, 6],
    ],
    named: &[("easy", 2, [196, 0, 204]), ("medium", 10, [193, 28, 179]), ("hard", 14, [162, 110, 128])],
    duel: ladder::duel::<Morris>,
};

/// What a stone, and two in a line, are worth to one who minds only its own plans.
const NAIVE_STONE: i32 = 100;
const NAIVE_PAIR: i32 = 20;
/// Less than the noise of the weakest level, which now and then misses a mill of its own.
const MOST_STONE_BONUS: i32 = 400;

impl Graded for Morris {
    const MARKS: &'static [Skill] = &[
        Skill { plies: 1.0, noise: 600.0, oversight: 1.0, ..Skill::NO_CALCULATION },
        Skill { plies: 1.0, noise: 200.0, oversight: 1.0, ..Skill::NO_CALCULATION },
        Skill { plies: 1.0, noise: 160.0, oversight: 0.6, ..Skill::NO_CALCULATION },
        Skill { plies: 1.0, noise: 130.0, oversight: 0.25, ..Skill::NO_CALCULATION },
        Skill { plies: 1.2, noise: 90.0, oversight: 0.08, ..Skill::NO_CALCULATION },
        Skill { plies: 1.7, noise: 60.0, oversight: 0.0, ..Skill::NO_CALCULATION },
        Skill { plies: 2.3, noise: 35.0, oversight: 0.0, ..Skill::NO_CALCULATION },
        Skill { plies: 3.0, noise: 18.0, oversight: 0.0, care: 0.0, nodes: 1_000.0 },
        Skill { plies: 3.0, noise: 10.0, oversight: 0.0, care: 1.0, nodes: 1_000.0 },
        Skill { plies: 3.0, noise: 10.0, oversight: 0.0, care: 1.0, nodes: 3_000.0 },
        Skill { plies: 3.0, noise: 10.0, oversight: 0.0, care: 1.0, nodes: 10_000.0 },
        Skill { plies: 3.0, noise: 10.0, oversight: 0.0, care: 1.0, nodes: 35_000.0 },
        Skill { plies: 3.0, noise: 10.0, oversight: 0.0, care: 1.0, nodes: 120_000.0 },
        Skill { plies: 3.0, noise: 10.0, oversight: 0.0, care: 1.0, nodes: 250_000.0 },
    ];

    type Expert = Engine;

    fn expert(seed: u64) -> Engine {
        Engine::new(seed)
    }

    fn sight(view: &View, skill: &Skill, rng: &mut AgentRng) -> impl Sight<State> + use<> {
        Glance {
            seat: view.board.turn,
            is_attentive: rng.random::<f64>() >= skill.oversight,
            stone_bonus: (2 * skill.noise as i32).min(MOST_STONE_BONUS),
        }
    }

    fn calculate(
        engine: &mut Engine,
        view: &View,
        guess: Action,
        budget: &mut Budget<'_>,
    ) -> Action {
        engine.choose(view, budget).unwrap_or(guess)
    }
}

/// How a level judges positions on one turn.
struct Glance {
    seat: Seat,
    /// Whether it gives a thought to the other side's mills.
    is_attentive: bool,
    /// Added to the worth of a stone, so that noise seldom hides a mill: even a beginner counts stones.
    stone_bonus: i32,
}

impl Sight<State> for Glance {
    fn evaluate(&self, state: &State) -> i32 {
        let board = &state.board;
        let stones = |on_board: u32, hand: u8| on_board.count_ones() as i32 + i32::from(hand);
        let lead = stones(board.mover, board.mover_hand) - stones(board.waiter, board.waiter_hand);
        if self.is_attentive {
            return evaluate::estimate(state) + self.stone_bonus * lead;
        }
        let pairs = |stones| (closing_points(stones) & board.empty()).count_ones() as i32;
        let own_pairs =
            if board.turn == self.seat { pairs(board.mover) } else { -pairs(board.waiter) };
        (NAIVE_STONE + self.stone_bonus) * lead + NAIVE_PAIR * own_pairs
    }

    fn sees_replies(&self) -> bool {
        self.is_attentive
    }
}
