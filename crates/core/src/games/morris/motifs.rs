//! What a mistake overlooked, found by setting the line that follows it beside the better line.
//!
//! A motif counts only if it happens in one line and not in the other.

use super::geometry::{CROSSINGS, in_mills, lines_through, neighbours, points};
use super::{Action, Board, Morris, Point, State};
use crate::knowledge::{Case, Lesson, Motif, Playout};
use crate::search::Position;
use crate::{Game, Seat, Verdict};

/// A side with no more slides than this is all but blocked.
const FEW_SLIDES: usize = 2;
/// The other line must leave it at least so many more.
const MORE_SLIDES: usize = 2;

pub(super) fn explain(game: &Morris, case: &Case<'_>) -> Option<Lesson> {
    let [line, best_line] = case.play_out(game);
    let (played, best) = (*line.moves.first()?, *best_line.moves.first()?);
    if let Some(motif) = case.plain {
        let last = if motif == Motif::MissedWin { best } else { *line.moves.last()? };
        return Some(at(motif, last.to.bit() | bit(last.take)).naming([last]));
    }
    if line.moves.len() <= 2 && line.ends_in(Verdict::Draw, Seat::First) {
        let last = *line.moves.last()?;
        return Some(at(Motif::AllowedDraw, last.to.bit()).naming([last]));
    }
    if (played.from, played.to) == (best.from, best.to) {
        let takes = [played.take?, best.take?];
        return Some(Lesson::new(Motif::WrongRemoval, takes.map(Point::coordinates)).naming(takes));
    }
    // What the other side gains after the move, and what the mover would have gained.
    let theirs = Gain { line: &line, instead: &best_line, first: 1 };
    let ours = Gain { line: &best_line, instead: &line, first: 0 };
    let either = |find: fn(&Gain<'_>) -> Option<Lesson>| find(&theirs).or_else(|| find(&ours));
    (either(|gain| gain.mill().filter(|_| gain.is_ahead())))
        .or_else(|| either(|gain| gain.double_threat()))
        .or_else(|| either(|gain| gain.blockade(0)))
        .or_else(|| either(|gain| gain.running_mill()))
        .or_else(|| either(|gain| gain.stone()))
        .or_else(|| either(|gain| gain.blockade(FEW_SLIDES)))
        .or_else(|| either(|gain| gain.mill()))
        .or_else(|| theirs.crossing())
        .or_else(|| either(|gain| gain.forcing_sequence()))
        .or_else(|| {
            let takes_crossing =
                |step: Action| step.from.is_none() && step.to.bit() & CROSSINGS != 0;
            let lesson = at(Motif::MissedCrossing, best.to.bit()).naming([best.to]);
            (takes_crossing(best) && !takes_crossing(played)).then_some(lesson)
        })
}

/// The motif of a puzzle. All of its lines gain something, so the way to the gain comes first, and
/// a win at once is named by its cause.
pub(super) fn of_puzzle(game: &Morris, case: &Case<'_>) -> Option<Lesson> {
    let [line, best_line] = case.play_out(game);
    let ours = Gain { line: &best_line, instead: &line, first: 0 };
    (ours.running_mill())
        .or_else(|| ours.double_threat())
        .or_else(|| ours.forcing_sequence())
        .or_else(|| explain(game, &Case { plain: None, ..*case }))
}

/// The points at which the side that moved last could close a mill.
pub(super) fn threatened(game: &Morris) -> Vec<(usize, usize)> {
    points(mill_points(&passed(&state(game)))).map(Point::coordinates).collect()
}

/// A line as the side sees it that gains by it.
struct Gain<'a> {
    line: &'a Playout<Morris>,
    /// The line to compare it with.
    instead: &'a Playout<Morris>,
    /// The index of that side's first move in both: 0 for the mover, 1 for the other side.
    first: usize,
}

impl Gain<'_> {
    /// The side's moves in `line`, with their indices.
    fn own<'a>(
        &self,
        line: &'a Playout<Morris>,
    ) -> impl Iterator<Item = (usize, Action)> + use<'a> {
        line.moves.iter().copied().enumerate().skip(self.first).step_by(2)
    }

    /// The stones that the side removes in `line`, less those that it loses.
    fn balance(&self, line: &Playout<Morris>) -> isize {
        let removals = line.moves.iter().enumerate().filter(|(_, step)| step.take.is_some());
        removals.map(|(index, _)| if index % 2 == self.first { 1 } else { -1 }).sum()
    }

    /// Whether the side does better in this line, by the stones or by winning the game.
    fn is_ahead(&self) -> bool {
        let seat = self.line.games[self.first].board().to_move();
        let merit = |line: &Playout<Morris>| (line.ends_in(Verdict::Win, seat), self.balance(line));
        merit(self.line) > merit(self.instead)
    }

    /// Its first move closes a mill, which it does not get to close in the other line's first move.
    fn mill(&self) -> Option<Lesson> {
        let (index, step) = self.own(self.line).next().filter(|(_, step)| step.take.is_some())?;
        let is_prevented = match self.first {
            0 => self.instead.moves[0].take.is_none(),
            _ => state(&self.instead.games[1]).captures().all(|other| other.to != step.to),
        };
        let motif = [Motif::MissedMill, Motif::AllowedMill][self.first];
        let mill = mills_through(step.to, self.line.games[index + 1].board().waiter);
        is_prevented.then(|| at(motif, mill).naming([step]))
    }

    /// Its first move threatens mills on two points, and every answer leaves it one.
    fn double_threat(&self) -> Option<Lesson> {
        let (index, step) = self.own(self.line).next()?;
        let after = state(&self.line.games[index + 1]);
        let threats = mill_points(&passed(&after));
        let is_new = threats & !mill_points(&state(&self.line.games[index])) != 0;
        let is_unstoppable = after.moves().all(|answer| mill_points(&after.after(answer)) != 0);
        let is_carried_out = self.line.moves.get(index + 2)?.take.is_some();
        let motif = [Motif::MissedDoubleThreat, Motif::DoubleThreat][self.first];
        (threats.count_ones() > 1 && is_new && is_unstoppable && is_carried_out && self.is_ahead())
            .then(|| at(motif, threats).naming([step]).naming(points(threats)))
    }

    /// Each of its first moves, two or more, threatens a mill, and each is blocked at
    /// once. In the other line that goes on for fewer moves.
    fn forcing_sequence(&self) -> Option<Lesson> {
        let forced = |line: &Playout<Morris>| {
            let answers = self.own(line).map_while(|(index, _)| {
                let threats = mill_points(&passed(&state(&line.games[index + 1])));
                line.moves
                    .get(index + 1)
                    .map(|answer| answer.to)
                    .filter(|to| to.bit() & threats != 0)
            });
            answers.collect::<Vec<_>>()
        };
        let blocks = forced(self.line);
        let motif = [Motif::MissedForcingSequence, Motif::ForcingSequence][self.first];
        (blocks.len() > forced(self.instead).len().max(1)).then(|| {
            let lesson = Lesson::new(motif, blocks.iter().map(|point| point.coordinates()));
            lesson.naming([self.line.moves[self.first]]).counting(blocks.len())
        })
    }

    /// It slides a stone out of one mill into another, so that the way back closes one too.
    fn running_mill(&self) -> Option<Lesson> {
        let find = |line: &Playout<Morris>| {
            self.own(line).find_map(|(index, step)| {
                let (from, stones) = (step.from?, line.games[index].board().mover);
                let runs = step.take.is_some() && in_mills(stones) & from.bit() != 0;
                let moved = stones ^ from.bit() | step.to.bit();
                let mills = mills_through(from, stones) | mills_through(step.to, moved);
                runs.then_some((from, step.to, mills))
            })
        };
        let (from, to, mills) = find(self.line).filter(|_| find(self.instead).is_none())?;
        let motif = [Motif::MissedRunningMill, Motif::RunningMill][self.first];
        self.is_ahead().then(|| at(motif, mills).naming([from, to]))
    }

    /// It comes out ahead in stones. The removal named is the first that the other line lacks,
    /// or else the one that wins the game.
    fn stone(&self) -> Option<Lesson> {
        let removals = |line| self.own(line).filter(|(_, step)| step.take.is_some());
        let last_to_win = || {
            removals(self.line).last().filter(|&(index, _)| {
                index + 1 == self.line.moves.len() && self.line.end().status().to_move().is_none()
            })
        };
        let (index, step) =
            removals(self.line).nth(removals(self.instead).count()).or_else(last_to_win)?;
        let mill = mills_through(step.to, self.line.games[index + 1].board().waiter);
        let lesson = at([Motif::MissedStone, Motif::LostStone][self.first], mill | bit(step.take));
        self.is_ahead().then(|| lesson.naming([step]).counting(index / 2 + 1))
    }

    /// It leaves its opponent at most `most` slides, which the other line is far from doing.
    fn blockade(&self, most: usize) -> Option<Lesson> {
        let fewest = |line: &Playout<Morris>| {
            let (index, _) = self.own(line).last()?;
            let state = state(&line.games[index + 1]);
            let slides = state.board.mover_hand == 0 && state.board.mover.count_ones() >= 3;
            slides.then(|| (slide_count(&state), state.board, line.moves[index]))
        };
        let (slides, board, step) = fewest(self.line).filter(|&(slides, ..)| slides <= most)?;
        let more = if slides == 0 { 1 } else { MORE_SLIDES };
        let is_freer = fewest(self.instead).is_none_or(|(other, ..)| other >= slides + more);
        let stuck = board.mover & !neighbours(board.empty());
        let motif = [Motif::MissedBlockade, Motif::Blocked][self.first];
        is_freer.then(|| at(motif, stuck).naming([step]).counting(slides))
    }

    /// Within two moves it takes a crossing point that the mover left, or could have taken.
    fn crossing(&self) -> Option<Lesson> {
        let held = |line: &Playout<Morris>| line.games[1].board().waiter & CROSSINGS;
        let given_up = held(self.instead) & !held(self.line);
        let (_, step) =
            self.own(self.line).take(2).find(|(_, step)| step.to.bit() & given_up != 0)?;
        Some(at(Motif::LostCrossing, step.to.bit()).naming([step.to]))
    }
}

fn at(motif: Motif, set: u32) -> Lesson {
    Lesson::new(motif, points(set).map(Point::coordinates))
}

fn bit(point: Option<Point>) -> u32 {
    point.map_or(0, Point::bit)
}

fn state(game: &Morris) -> State {
    game.view(Seat::First).state()
}

/// The same stones with the other side to move.
fn passed(state: &State) -> State {
    let Board { mover, waiter, mover_hand, waiter_hand, turn } = state.board;
    let board = Board {
        mover: waiter,
        waiter: mover,
        mover_hand: waiter_hand,
        waiter_hand: mover_hand,
        turn: turn.other(),
    };
    State::new(board, state.rules)
}

/// The points at which the side to move can close a mill.
fn mill_points(state: &State) -> u32 {
    state.captures().fold(0, |points, step| points | step.to.bit())
}

/// The ways to move a stone, whatever each may remove.
fn slide_count(state: &State) -> usize {
    let mut slides: Vec<_> = state.moves().map(|step| (step.from, step.to)).collect();
    slides.dedup();
    slides.len()
}

/// The mills of `stones` that hold `point`.
fn mills_through(point: Point, stones: u32) -> u32 {
    let mills = lines_through(point).into_iter().filter(|&others| others & !stones == 0);
    mills.fold(point.bit(), |points, others| points | others)
}
