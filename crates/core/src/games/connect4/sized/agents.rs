//! The options, players and knowledge of Connect Four on any board.

use super::{Column, Connect4, View};
use crate::games::connect4::casual::Casual;
use crate::games::connect4::ladder::LADDER;
use crate::games::connect4::playable::Playable;
use crate::games::connect4::{self, Engine, Solver, motifs, reading};
use crate::knowledge::{Case, Knowledge, Lesson};
use crate::ladder::{self, Ladder};
use crate::search::{AlphaBeta, Mcts};
use crate::{
    Agent, AgentError, Analysis, Analyst, Budget, Listed, OptionKind, Random, ReadError,
    ReadOptions, Resources, RuleOption,
};

/// Where many games are played at once, each of another size than 7x6 has a table of its own.
const SMALL_TABLE_BYTES: usize = 8 << 20;

impl Listed for Connect4 {
    const ALIASES: &'static [&'static str] = connect4::Connect4::ALIASES;
    const OPTIONS: &'static [RuleOption] = &[
        RuleOption::new(
            "board",
            OptionKind::Text("BOARD"),
            "Start from these rows of X, O and ., top first, joined by /",
        ),
        RuleOption::new(
            "size",
            OptionKind::Text("WxH"),
            "The columns and rows, from 4x4 to 9x8 [default: 7x6]",
        ),
    ];
    const LADDER: Option<&'static Ladder> = Some(&LADDER);

    agents! { |seed|
        "random" => Random::new(seed),
        "easy" => Casual::easy(seed),
        "medium" => Casual::medium(seed),
        "hard" => AlphaBeta::new(seed).depth(10).nodes(500_000),
        "best" => Best::new(seed, Solver::DEFAULT_TABLE_BYTES),
        "mcts" => Mcts::new(seed),
        _ => ladder::agent,
    }

    fn analyst() -> Option<Box<dyn Analyst<Self>>> {
        Some(Box::new(Best::new(0, Solver::DEFAULT_TABLE_BYTES)))
    }

    fn agent_with(
        name: &str,
        seed: u64,
        resources: &dyn Resources,
    ) -> Option<Box<dyn Agent<Self>>> {
        match name {
            "best" => Some(Box::new(Best::new(seed, table_bytes(resources)))),
            _ => Self::agent(name, seed),
        }
    }

    fn analyst_with(resources: &dyn Resources) -> Option<Box<dyn Analyst<Self>>> {
        Some(Box::new(Best::new(0, table_bytes(resources))))
    }

    fn split_moves(text: &str) -> Vec<&str> {
        connect4::Connect4::split_moves(text)
    }

    fn read_moves(&self, text: &str, options: ReadOptions) -> Result<Vec<Column>, ReadError> {
        reading::moves(self.board(), text, options)
    }
}

fn table_bytes(resources: &dyn Resources) -> usize {
    resources.connect4_solver().map_or(Solver::DEFAULT_TABLE_BYTES, |_| SMALL_TABLE_BYTES)
}

/// An [`Engine`] that is made once the size is known.
struct Best {
    seed: u64,
    table_bytes: usize,
    engine: Option<Engine>,
}

impl Best {
    fn new(seed: u64, table_bytes: usize) -> Self {
        Self { seed, table_bytes, engine: None }
    }

    fn engine(&mut self, view: &View) -> &mut Engine {
        self.engine.get_or_insert_with(|| {
            Engine::with_solver(self.seed, Solver::for_size(view.board.size(), self.table_bytes))
        })
    }
}

impl Agent<Connect4> for Best {
    fn choose(&mut self, view: &View, budget: &mut Budget<'_>) -> Result<Column, AgentError> {
        self.engine(view).best_move(&view.board, budget)
    }
}

impl Analyst<Connect4> for Best {
    fn analyze(
        &mut self,
        view: &View,
        budget: &mut Budget<'_>,
    ) -> Result<Analysis<Column>, AgentError> {
        self.engine(view).values(&view.board, budget)
    }

    fn expected_after(
        &mut self,
        view: &View,
        column: Column,
        budget: &mut Budget<'_>,
    ) -> Vec<Column> {
        self.engine(view).line_after(&view.board, column, budget)
    }
}

impl Knowledge for Connect4 {
    fn threats(&self) -> Vec<(usize, usize)> {
        motifs::threatened(&self.board())
    }

    fn is_provable(&self) -> bool {
        self.board().is_provable()
    }

    fn explain(&self, case: &Case<'_>) -> Option<Lesson> {
        motifs::explain(self.board(), case)
    }
}
