//! Players that follow a list of rules instead of searching.

use rand::seq::IteratorRandom;

use super::board::{Board, CELLS, Cell, LINES, cells};
use super::{TicTacToe, View};
use crate::rng::{AgentRng, agent_rng};
use crate::search::Position;
use crate::{Agent, AgentError, Budget};

const CENTRE: u16 = 0o020;
const CORNERS: u16 = 0o505;
const EDGES: u16 = 0o252;

/// The cells that a rule recommends. It does not apply if none of them is empty.
type Rule = fn(&Board) -> u16;

const BLOCKER: &[Rule] = &[win, block];
const CLASSIC: &[Rule] = &[
    win,
    block,
    |_| CENTRE,
    centre_against_corners,
    |board| if board.mover & CENTRE != 0 { CORNERS } else { 0 },
    |board| edges_of_open_lines(board) & touching(board.mover & CORNERS),
    edges_of_open_lines,
    against_centre,
];
const NEWELL_SIMON: &[Rule] = &[
    win,
    block,
    |board| forks(board.mover, board.waiter),
    stop_forks,
    |_| CENTRE,
    |board| opposite(board.waiter & CORNERS),
    |_| CORNERS,
];

/// Plays a random cell of the first rule that applies, or else any free cell.
pub(super) struct RuleList {
    rules: &'static [Rule],
    rng: AgentRng,
}

impl RuleList {
    pub fn blocker(seed: u64) -> Self {
        Self { rules: BLOCKER, rng: agent_rng(seed) }
    }

    pub fn classic(seed: u64) -> Self {
        Self { rules: CLASSIC, rng: agent_rng(seed) }
    }

    pub fn newell_simon(seed: u64) -> Self {
        Self { rules: NEWELL_SIMON, rng: agent_rng(seed) }
    }
}

impl Agent<TicTacToe> for RuleList {
    fn choose(&mut self, view: &View, _: &mut Budget<'_>) -> Result<Cell, AgentError> {
        let open =
            if view.board.verdict().is_none() { candidates(self.rules, &view.board) } else { 0 };
        cells(open).choose(&mut self.rng).ok_or(AgentError::GameOver)
    }
}

/// The cells that `blocker` chooses from.
pub(super) fn obvious_cells(board: &Board) -> u16 {
    candidates(BLOCKER, board)
}

fn candidates(rules: &[Rule], board: &Board) -> u16 {
    let mut advice = rules.iter().map(|rule| rule(board) & board.empty());
    advice.find(|&cells| cells != 0).unwrap_or(board.empty())
}

fn win(board: &Board) -> u16 {
    threats(board.mover, board.waiter)
}

fn block(board: &Board) -> u16 {
    threats(board.waiter, board.mover)
}

/// The empty cells that complete a line of `own`.
fn threats(own: u16, other: u16) -> u16 {
    let open = LINES.into_iter().filter(|line| line & other == 0 && (line & own).count_ones() == 2);
    open.fold(0, |cells, line| cells | line & !own)
}

/// The empty cells that give `own` two threats at once.
fn forks(own: u16, other: u16) -> u16 {
    select(!(own | other), |cell| threats(own | cell, other).count_ones() >= 2)
}

/// Takes the other side's only fork, or else makes a threat whose forced answer is no fork.
fn stop_forks(board: &Board) -> u16 {
    let their_forks = forks(board.waiter, board.mover);
    if their_forks.count_ones() <= 1 {
        return their_forks;
    }
    select(board.empty(), |cell| {
        let answer = threats(board.mover | cell, board.waiter);
        answer != 0 && answer & forks(board.waiter, board.mover | cell) == 0
    })
}

/// The three corner patterns that `classic` knows when it holds the centre.
fn centre_against_corners(board: &Board) -> u16 {
    let (corners, edges) = (board.waiter & CORNERS, board.waiter & EDGES);
    if board.mover & CENTRE == 0 {
        return 0;
    }
    match (corners.count_ones(), edges.count_ones()) {
        (2, 0) if opposite(corners) == corners => EDGES,
        (1, 1) if touching(corners) & edges == 0 => touching(edges) & CORNERS & !opposite(corners),
        (1, 0) => CORNERS & !opposite(corners),
        _ => 0,
    }
}

/// With the centre held, the edges whose opposite edge is empty.
fn edges_of_open_lines(board: &Board) -> u16 {
    if board.mover & CENTRE != 0 { EDGES & opposite(board.empty()) } else { 0 }
}

/// When the other side holds the centre: a corner first, then the cell opposite its last move.
/// Earlier moves were answered that way too, so any empty cell opposite one of its marks will do.
fn against_centre(board: &Board) -> u16 {
    match (board.waiter & CENTRE != 0, board.mover == 0) {
        (false, _) => 0,
        (true, true) => CORNERS,
        (true, false) => opposite(board.waiter),
    }
}

fn select(set: u16, keep: impl Fn(u16) -> bool) -> u16 {
    cells(set & CELLS).map(Cell::bit).filter(|&cell| keep(cell)).sum()
}

/// The cells across the centre from `set`.
fn opposite(set: u16) -> u16 {
    set.reverse_bits() >> 7
}

/// The cells that share a side with one of `set`.
fn touching(set: u16) -> u16 {
    (set << 3 | set >> 3 | (set & 0o333) << 1 | (set & 0o666) >> 1) & CELLS
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Verdict;

    fn advice(rules: &[Rule], board: &str) -> String {
        cells(candidates(rules, &board.parse().unwrap())).map(|cell| cell.to_string()).collect()
    }

    /// The worst result over every choice that the rules leave and every reply.
    fn worst(rules: &[Rule], board: Board, own_turn: bool) -> Verdict {
        if let Some(verdict) = board.verdict() {
            return if own_turn { verdict } else { verdict.flipped() };
        }
        let choices = if own_turn { candidates(rules, &board) } else { board.empty() };
        cells(choices).map(|cell| worst(rules, board.after(cell), !own_turn)).min().unwrap()
    }

    #[test]
    fn newell_simon_never_loses_from_either_side() {
        for starts in [true, false] {
            assert_eq!(worst(NEWELL_SIMON, Board::default(), starts), Verdict::Draw);
            assert_eq!(worst(BLOCKER, Board::default(), starts), Verdict::Loss);
        }
    }

    #[test]
    fn blocker_wins_before_it_blocks() {
        assert_eq!(advice(BLOCKER, "XX./OO./..."), "3");
        assert_eq!(advice(BLOCKER, "XX./O../..."), "3");
        assert_eq!(advice(BLOCKER, "X../.../..."), "23456789");
    }

    #[test]
    fn classic_follows_each_of_its_rules() {
        for (board, cells, rule) in [
            ("X../.../...", "5", "the centre"),
            ("X../.O./..X", "2468", "an edge against opposite corners"),
            ("X../.OX/...", "3", "the corner between a corner and a far edge"),
            ("X../.O./.X.", "7", "the same, turned"),
            ("O../.X./...", "37", "not opposite a lone corner"),
            (".O./.X./...", "1379", "any corner with the centre"),
            (".../.X./...", "1379", "a corner first against the centre"),
            ("X../.O./...", "2346789", "any free cell"),
            ("XOX/.O./OXX", "6", "a block"),
        ] {
            assert_eq!(advice(CLASSIC, board), cells, "{rule}");
        }
    }
}
