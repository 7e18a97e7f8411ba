//! Exhaustive search for a goal. The attacker is the side that is to reach it.

use std::cmp::Reverse;
use std::fmt::Display;

use super::puzzle::{Aim, Goal, Try};
use crate::search::Position;
use crate::{Budget, Exhausted, Verdict};

/// A position whose pieces can be counted.
pub(crate) trait Material: Position<Move: Display> {
    /// The pieces of the side to move, less those of the other.
    fn material(&self) -> i32 {
        0
    }

    /// Whether two moves differ only in what they take.
    fn is_same_idea(one: Self::Move, other: Self::Move) -> bool {
        one == other
    }
}

/// Searches for one goal.
pub(super) struct Prover<'a, 'b> {
    /// The attacker's material at which the goal is reached. Winning the game always reaches it.
    target: i32,
    budget: &'a mut Budget<'b>,
}

type Proven<T> = Result<T, Exhausted>;

impl<'a, 'b> Prover<'a, 'b> {
    /// For `aim` as it is set to the side to move in `position`.
    pub fn new(position: &impl Material, aim: Aim, budget: &'a mut Budget<'b>) -> Self {
        let target = match aim {
            Aim::Stone => position.material() + 1,
            Aim::TwoStones => position.material() + 2,
            Aim::Keep => 1 - position.material(),
            _ => i32::MAX,
        };
        Self { target, budget }
    }

    /// Whether the attacker, who is to move, reaches the goal with at most `moves` moves.
    pub fn reaches<P: Material>(&mut self, position: &P, moves: u32) -> Proven<bool> {
        if let Some(verdict) = position.verdict() {
            return Ok(verdict == Verdict::Win);
        }
        // A single move first: it is far cheaper to find, and settles most positions.
        for moves in (1..=moves.min(1)).chain((moves > 1).then_some(moves)) {
            for step in position.moves() {
                if self.is_forced(&position.after(step), moves - 1)? {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    /// Whether the goal is reached, or will be in `moves` more whatever the defender plays now.
    fn is_forced<P: Material>(&mut self, position: &P, moves: u32) -> Proven<bool> {
        self.budget.spend(1)?;
        if let Some(verdict) = position.verdict() {
            return Ok(verdict == Verdict::Loss);
        } else if self.is_ahead_for_good(position) {
            return Ok(true);
        } else if moves == 0 {
            return Ok(false);
        }
        // The likeliest defence is tried first, for one that holds settles the question.
        let likeliest = position.moves().max_by_key(|&step| position.priority(step));
        let others = position.moves().filter(|&step| Some(step) != likeliest);
        for step in likeliest.into_iter().chain(others) {
            if !self.reaches(&position.after(step), moves)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Whether the attacker has the material, and keeps it and the game through the reply.
    fn is_ahead_for_good<P: Material>(&self, position: &P) -> bool {
        let keeps =
            |after: P| after.material() >= self.target && after.verdict() != Some(Verdict::Loss);
        -position.material() >= self.target && position.moves().all(|it| keeps(position.after(it)))
    }

    /// The fewest moves in which the attacker, who is to move, reaches the goal, up to `most`.
    fn distance<P: Material>(&mut self, position: &P, most: u32) -> Proven<Option<u32>> {
        for moves in 0..=most {
            if self.reaches(position, moves)? {
                return Ok(Some(moves));
            }
        }
        Ok(None)
    }

    fn is_right<P: Material>(&mut self, after: &P, goal: Goal) -> Proven<bool> {
        match goal.aim.is_defence() {
            true => self.reaches(after, goal.within).map(|loses| !loses),
            false => self.is_forced(after, goal.within - 1),
        }
    }

    /// The moves that meet `goal`. It gives up at the first one that is a second idea.
    pub fn only_idea<P: Material>(&mut self, position: &P, goal: Goal) -> Proven<Vec<P::Move>> {
        let mut right = Vec::new();
        for step in position.moves() {
            if self.is_right(&position.after(step), goal)? {
                if right.first().is_some_and(|&first| !P::is_same_idea(first, step)) {
                    return Ok(Vec::new());
                }
                right.push(step);
            }
        }
        Ok(right)
    }

    /// Every move with what comes of it, the likeliest first.
    pub fn tries<P: Material>(&mut self, position: &P, goal: Goal) -> Proven<Vec<Try>> {
        let mut tries = Vec::new();
        for step in likeliest_first(position) {
            let (after, left) = (position.after(step), goal.within - 1);
            let is_right = self.is_right(&after, goal)?;
            let mut next = Vec::new();
            let then = match (goal.aim.is_defence(), is_right) {
                (true, true) => Vec::new(),
                (true, false) => self.attack(after, goal.within)?,
                (false, true) if self.is_forced(&after, 0)? => Vec::new(),
                (false, true) => {
                    let reply = self.defence(&after, left)?;
                    next = self.tries(&after.after(reply), Goal { within: left, ..goal })?;
                    vec![reply]
                }
                (false, false) if after.verdict().is_some() => Vec::new(),
                (false, false) => vec![self.defence(&after, left)?],
            };
            let then = then.iter().map(ToString::to_string).collect();
            tries.push(Try { action: step.to_string(), is_right, then, next });
        }
        Ok(tries)
    }

    /// The defender's move that puts the goal off for longest, looking `moves` ahead.
    fn defence<P: Material>(&mut self, position: &P, moves: u32) -> Proven<P::Move> {
        let steps = likeliest_first(position);
        let mut longest = (0, steps[0]);
        for step in steps {
            match self.distance(&position.after(step), moves)? {
                None => return Ok(step),
                Some(distance) if distance > longest.0 => longest = (distance, step),
                Some(_) => {}
            }
        }
        Ok(longest.1)
    }

    /// The attacker's quickest way to the goal against the longest defence.
    fn attack<P: Material>(&mut self, mut position: P, most: u32) -> Proven<Vec<P::Move>> {
        let mut line = Vec::new();
        for left in (0..self.distance(&position, most)?.unwrap_or(0)).rev() {
            for step in likeliest_first(&position) {
                if self.is_forced(&position.after(step), left)? {
                    line.push(step);
                    position = position.after(step);
                    break;
                }
            }
            if self.is_forced(&position, 0)? {
                break;
            }
            let reply = self.defence(&position, left)?;
            line.push(reply);
            position = position.after(reply);
        }
        Ok(line)
    }
}

fn likeliest_first<P: Position>(position: &P) -> Vec<P::Move> {
    let mut steps: Vec<_> = position.moves().collect();
    steps.sort_by_key(|&step| Reverse(position.priority(step)));
    steps
}
