//! Deciding what goes in the book.

use super::Book;
use crate::games::connect4::choices::Choices;
use crate::games::connect4::solver::Bounds;
use crate::games::connect4::{Board, Solver};
use crate::search::{Position, legal_moves};
use crate::{Budget, Exhausted};

/// A win is easy if its score and move take fewer nodes than this from an empty table. That is
/// half of what [`Engine`](crate::games::connect4::Engine) allows itself.
const HARD_NODES: u64 = 1_500_000;
/// The same for a draw or a loss, where a mistake by the other side may lead to a harder position.
const TRIVIAL_NODES: u64 = 400_000;
/// The effort for finding other moves as good as the best one.
const EQUALS_NODES: u64 = 100_000;

/// Works out the entries of a [`Book`], a position at a time. The caller keeps the list of
/// positions, the file and the threads: a scholar for each.
#[derive(Debug)]
pub struct Scholar {
    solver: Solver,
    /// Starts afresh on each position, as a player might have to.
    novice: Solver,
}

/// What a [`Scholar`] found out about a position.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Findings {
    /// The positions to add to the book, with their scores.
    pub entries: Vec<(Board, i32)>,
    /// The positions to study next.
    pub next: Vec<Board>,
}

impl Scholar {
    /// A scholar that solves hard positions with `solver`, whose table should be large.
    pub fn new(solver: Solver) -> Self {
        Self { solver, novice: Solver::new() }
    }

    /// The positions that can stand one move after any of `boards`, with the game not over, each
    /// as one of its mirror images. Those that are alike come together, which suits the table.
    pub fn successors(boards: &[Board]) -> Vec<Board> {
        let children = |board: &Board| {
            let board = *board;
            legal_moves(&board).into_iter().map(move |column| board.after(column))
        };
        Self::distinct(boards.iter().flat_map(children).filter(|b| b.verdict().is_none()).collect())
    }

    /// `boards` without repeats or mirror images of each other, in a fixed order.
    pub fn distinct(mut boards: Vec<Board>) -> Vec<Board> {
        boards.sort_by_key(Board::symmetric_key);
        boards.dedup_by_key(|board| board.symmetric_key());
        boards
    }

    /// Scores a position, however easy it is, with what `book` knows of its moves.
    ///
    /// # Errors
    /// If the budget runs out.
    pub fn score(
        &mut self,
        board: &Board,
        book: &Book,
        budget: &mut Budget<'_>,
    ) -> Result<Findings, Exhausted> {
        let score = match book.score(board).or(Bounds::at_a_glance(board).score()) {
            Some(score) => score,
            None => Choices::new(board, book).solve(&mut self.solver, budget)?,
        };
        Ok(Findings { entries: vec![(*board, score)], next: Vec::new() })
    }

    /// Studies a position in which a perfect player is to move. Unless it is easy, it and its best
    /// moves become entries, and every reply to those moves comes next.
    ///
    /// # Errors
    /// If the budget runs out.
    pub fn prepare(
        &mut self,
        board: &Board,
        book: &Book,
        budget: &mut Budget<'_>,
    ) -> Result<Findings, Exhausted> {
        let mut findings = Findings::default();
        if board.verdict().is_some() {
            return Ok(findings);
        }
        let mut choices = Choices::new(board, book);
        if !choices.are_from_book() {
            self.novice.clear();
            let spent_before = budget.spent();
            match budget.at_most(HARD_NODES, |budget| choices.solve(&mut self.novice, budget)) {
                Ok(1..) => return Ok(findings),
                Ok(_) if budget.spent() - spent_before < TRIVIAL_NODES => return Ok(findings),
                Ok(_) => {}
                Err(Exhausted) => budget.check()?,
            }
            let is_hard = choices.bounds().score().is_none();
            let solver = if is_hard { &mut self.solver } else { &mut self.novice };
            let score = choices.solve(solver, budget)?;
            if score <= 0 {
                choices.find_equals(score, EQUALS_NODES, solver, budget);
                budget.check()?;
            }
            findings.entries = choices.best().map(|choice| (choice.after, -score)).collect();
            findings.entries.push((*board, score));
        }
        let best: Vec<_> = choices.best().map(|choice| choice.after).collect();
        findings.next = Self::successors(&best);
        Ok(findings)
    }
}
