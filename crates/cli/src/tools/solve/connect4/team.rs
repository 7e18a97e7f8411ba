//! Threads that solve Connect Four positions: one each while they are easy, all on a hard one.

use std::sync::OnceLock;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use boardgames_bench::Effort;
use boardgames_core::Budget;
use boardgames_core::games::connect4::Book;
use boardgames_core::games::connect4::sized::{Board, Solver};

use crate::threads::on_each;

/// The effort that one thread spends before it is worth starting the others.
const ALONE_NODES: u64 = 10_000;
/// The effort that a position of a batch gets from one thread. Later answers wait for it.
const BATCH_NODES: u64 = 200_000;

/// What is asked of each position.
pub struct Question {
    pub book: Book,
    /// Whether the sign of the score is enough.
    pub weak: bool,
}

/// What was spent on a position.
#[derive(Clone, Copy)]
pub struct Work {
    pub nodes: u64,
    pub time: Duration,
}

/// A score, unless the budget ran out.
pub type Attempt = (Option<i32>, Work);

impl Question {
    fn attempt(&self, solver: &mut Solver, board: &Board, mut budget: Budget<'_>) -> Attempt {
        let started = Instant::now();
        let score = match (board.standard().and_then(|it| self.book.score(&it)), self.weak) {
            (Some(score), true) => Ok(score.signum()),
            (Some(score), false) => Ok(score),
            (None, true) => solver.verdict(board, &mut budget).map(|verdict| verdict as i32 - 1),
            (None, false) => solver.score(board, &mut budget),
        };
        (score.ok(), Work { nodes: budget.spent(), time: started.elapsed() })
    }
}

pub struct Team {
    solvers: Vec<Solver>,
    question: Question,
}

impl Team {
    pub fn new(solver: Solver, threads: usize, question: Question) -> Self {
        let mut solvers: Vec<_> = (1..threads).map(|_| solver.teammate()).collect();
        solvers.push(solver);
        Self { solvers, question }
    }

    pub fn clear(&mut self) {
        self.solvers.iter_mut().for_each(Solver::clear);
    }

    pub fn solve(&mut self, board: &Board) -> (i32, Work) {
        let nodes = if self.solvers.len() == 1 { u64::MAX } else { ALONE_NODES };
        let attempt = self.question.attempt(&mut self.solvers[0], board, Budget::nodes(nodes));
        self.finish(board, attempt)
    }

    /// Gives each position a short time on some thread.
    pub fn try_each(&mut self, boards: &[Board]) -> Vec<Attempt> {
        let attempts: Vec<_> = boards.iter().map(|_| OnceLock::new()).collect();
        let next = AtomicUsize::new(0);
        on_each(&mut self.solvers, |solver| {
            let indices = std::iter::repeat_with(|| next.fetch_add(1, Relaxed));
            for index in indices.take_while(|&index| index < boards.len()) {
                let budget = Budget::nodes(BATCH_NODES);
                attempts[index]
                    .get_or_init(|| self.question.attempt(solver, &boards[index], budget));
            }
        });
        attempts.into_iter().filter_map(OnceLock::into_inner).collect()
    }

    /// Puts every thread on the position, unless `attempt` has its score already.
    pub fn finish(&mut self, board: &Board, attempt: Attempt) -> (i32, Work) {
        let work = match attempt {
            (Some(score), work) => return (score, work),
            (None, work) => work,
        };
        let (started, found) = (Instant::now(), OnceLock::new());
        let nodes = on_each(&mut self.solvers, |solver| {
            let budget = Effort::Nodes(u64::MAX).budget(|| found.get().is_some());
            let (score, work) = self.question.attempt(solver, board, budget);
            score.map(|score| found.set(score));
            work.nodes
        });
        let nodes = work.nodes + nodes.iter().sum::<u64>();
        let score = found.into_inner().expect("threads stop only once one has the score");
        (score, Work { nodes, time: work.time + started.elapsed() })
    }
}
