//! A puzzle's solution, or a lesson's example, a move at a time with a word on each.

use boardgames_core::Seat;
use boardgames_core::puzzles::{Aim, Puzzle};

use crate::played::PlayedGame;
use crate::presented::{Mark, Marks};
use crate::review::{Note, Voice};
use crate::texts::Labels;
use crate::tr;

/// One board of a walk.
pub(super) struct Frame {
    pub here: PlayedGame,
    pub marks: Marks,
    pub notes: Vec<Note>,
}

pub(super) struct Walk {
    pub frames: Vec<Frame>,
    pub at: usize,
}

impl Walk {
    /// The solution from `start`. With `shows_danger`, a defence begins with what a wrong move allows.
    pub fn new(start: &PlayedGame, puzzle: &Puzzle, shows_danger: bool, labels: Labels) -> Self {
        let wrong = puzzle.tempting().filter(|_| shows_danger && puzzle.goal.aim.is_defence());
        let lines = wrong.map(|wrong| (wrong.line(), Mark::Played)).into_iter();
        let lines = lines.chain([(puzzle.solution(), Mark::Better)]);
        let frames = lines.flat_map(|(line, mark)| frames(start, puzzle, &line, mark, labels));
        Self { frames: frames.collect(), at: 0 }
    }

    /// Puts a frame of words before the others.
    pub fn introduce(&mut self, start: &PlayedGame, text: String) {
        let (marks, notes) = (Marks::default(), vec![Voice::Plain.says(text)]);
        self.frames.insert(0, Frame { here: start.clone(), marks, notes });
    }

    pub fn step(&mut self, by: isize) {
        self.at = self.at.saturating_add_signed(by).min(self.frames.len().saturating_sub(1));
    }

    pub fn is_at_end(&self) -> bool {
        self.at + 1 >= self.frames.len()
    }
}

/// The start with the line's first move marked, and then the board after each move.
fn frames(
    start: &PlayedGame,
    puzzle: &Puzzle,
    line: &[String],
    mark: Mark,
    labels: Labels,
) -> Vec<Frame> {
    let (solver, aim) = (start.to_move().unwrap_or(Seat::First), puzzle.goal.aim);
    let (seen, Some(first)) = (start.seen_by(solver), line.first()) else { return Vec::new() };
    let side = |seat| seen.side(seat, labels).unwrap_or_else(|| start.details.name(seat));
    let mut marks = Marks::default();
    marks.add_move(&*seen, first, mark);
    let key = match aim {
        _ if mark == Mark::Played => "walk-suppose",
        Aim::Hold | Aim::Keep => "walk-holds",
        Aim::Hit => "walk-sure",
        _ => "walk-begin",
    };
    let opening = Voice::Marked(mark).says(tr!(labels, key, action = seen.spoken(first, labels)));
    let mut frames = vec![Frame { here: start.clone(), marks, notes: vec![opening] }];

    let (mut here, is_attacked) = (start.clone(), mark == Mark::Played || aim.is_defence());
    let attacker = if is_attacked { solver.other() } else { solver };
    for (index, action) in line.iter().enumerate() {
        let Some(mover) = here.to_move().filter(|_| here.game.play(action).is_ok()) else { break };
        let is_defence = index > 0 && mover != attacker && aim != Aim::Better;
        let key = if is_defence { "walk-defence" } else { "walk-move" };
        let told = tr!(labels, key, side = side(mover), action = seen.spoken(action, labels));
        let (mut notes, mut marks) = (vec![Voice::Plain.says(told)], Marks::default());
        let is_last = index + 1 == line.len();
        if let Some(end) = here.cause_of_end(labels) {
            notes.push(Voice::Plain.says(end));
        } else if is_last && matches!(aim, Aim::Stone | Aim::TwoStones) {
            notes.push(Voice::Plain.says(tr!(labels, "walk-ahead")));
        } else if mover == attacker && !is_last {
            marks.add_cells(&here.game.knowledge().threats(), Mark::Key);
            let threats = tr!(labels, "walk-threats", count = marks.cells.len());
            notes.extend(marks.has(Mark::Key).then(|| Voice::Marked(Mark::Key).says(threats)));
        }
        frames.push(Frame { here: here.clone(), marks, notes });
    }
    frames
}
