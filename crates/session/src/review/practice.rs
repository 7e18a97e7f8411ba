//! "Find the better move": each mistake is set again, with its answer hidden.

use boardgames_core::coach::{Decision, Judgement};
use boardgames_core::runtime::MoveError;

use super::note::{Note, Shown, Voice};
use super::words::{reason, with_worth};
use crate::played::PlayedGame;
use crate::presented::{Mark, Marks, Typed, Typing};
use crate::session::Refusal;
use crate::texts::Labels;
use crate::tr;

/// One mistake, to be played again.
pub(super) struct Exercise {
    pub mistake: Judgement,
    before: PlayedGame,
    /// After any keys that lead up to a decision, such as those that steer a falling piece.
    pub here: PlayedGame,
    /// The start of a move, whose rest is to be asked for.
    pub partial: Option<String>,
    pub stage: Stage,
    /// The latest try, or at first the mistake.
    tried: Marks,
    reply: Option<Note>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Stage {
    Open,
    Judging,
    Solved,
    GivenUp,
}

impl Exercise {
    /// `before` is the game in which `mistake` is the next move.
    pub fn new(mut before: PlayedGame, mistake: Judgement) -> Self {
        before.details.early_end = None;
        let (here, mut tried) = (before.clone(), Marks::default());
        tried.add_move(&*before.seen_by(mistake.seat), &mistake.action, Mark::Played);
        Self { mistake, before, here, partial: None, stage: Stage::Open, tried, reply: None }
    }

    pub fn refuse(&mut self, reason: String) {
        self.reply = Some(Voice::Bad.says(reason));
    }

    /// Reads a typed try. Where waiting is a choice, as in Snake, an empty line waits.
    pub fn read(&mut self, line: &str, labels: Labels) -> Vec<Decision> {
        let (game, partial) = (&self.here.game, self.partial.as_deref());
        let typed = match (line.trim(), game.tick()) {
            ("", Some(tick)) if game.is_decision(&tick.action) => Typed::Moves(vec![tick.action]),
            ("", _) => Typed::Unreadable(None),
            (line, _) => (self.here.seen_by(self.mistake.seat))
                .read(line, &Typing { game, partial, labels, seed: 0 }),
        };
        match typed {
            Typed::Moves(actions) => return self.play(&actions, labels),
            Typed::Partial(start) => (self.partial, self.reply) = (Some(start), None),
            Typed::Unreadable(cause) => {
                self.refuse(Refusal::Unreadable(cause).explain(&self.here, None, labels))
            }
        }
        Vec::new()
    }

    /// Plays up to the first decision, and returns it with the keys before it, to be judged.
    pub fn play(&mut self, actions: &[String], labels: Labels) -> Vec<Decision> {
        self.reply = None;
        for action in actions {
            let (length, is_decision) =
                (self.here.game.history().len(), self.here.game.is_decision(action));
            if let Err(fault) = self.here.game.play(action) {
                let refusal = match fault {
                    MoveError::Illegal { code, reason, .. } => Refusal::Rule(code, reason),
                    _ => Refusal::Unreadable(None),
                };
                self.refuse(refusal.explain(&self.here, Some(action), labels));
                break;
            } else if is_decision || self.here.to_move().is_none() {
                let mut replay = self.before.game.clone();
                let decide = |(_, key): (_, &str)| {
                    let decision = Decision::new(&replay, key);
                    replay.play(key).ok().map(|()| decision)
                };
                let decisions =
                    self.here.game.history_from(self.mistake.index).map_while(decide).collect();
                self.here.game.rewind(length);
                (self.stage, self.partial, self.tried) = (Stage::Judging, None, Marks::default());
                self.tried.add_move(&*self.here.seen_by(self.mistake.seat), action, Mark::Played);
                return decisions;
            }
        }
        Vec::new()
    }

    /// Takes the verdict on the try: that on its first key that was a mistake, or else on its last.
    pub fn hear(&mut self, verdict: Option<Judgement>, labels: Labels) {
        let action = self.tried.moves.first().map_or("", |(action, _)| action);
        let spoken = self.here.seen_by(self.mistake.seat).spoken(action, labels);
        // The review's own values are believed before those of a second look.
        let is_single = self.here.game.history().len() == self.mistake.index;
        let holds = match &verdict {
            _ if is_single && action == self.mistake.action => false,
            _ if is_single && action == self.mistake.analysis.best => true,
            verdict => verdict.as_ref().is_some_and(|verdict| verdict.mistake.is_none()),
        };
        let value = self.mistake.analysis.value_of(&action.to_owned()).filter(|_| is_single);
        let told = value.map_or(spoken.clone(), |value| with_worth(spoken, value, labels));
        if holds {
            self.reply = Some(Voice::Good.says(tr!(labels, "practice-holds", action = told)));
            self.tried.cells.iter_mut().for_each(|cell| cell.1 = Mark::Better);
            self.tried.moves.iter_mut().for_each(|action| action.1 = Mark::Better);
            self.stage = Stage::Solved;
        } else {
            self.refuse(tr!(labels, "practice-fails", action = told));
            (self.here, self.stage) = (self.before.clone(), Stage::Open);
        }
    }

    pub fn give_up(&mut self) {
        *self = Self::new(self.before.clone(), self.mistake.clone());
        self.tried.add_best(&*self.before.seen_by(self.mistake.seat), &self.mistake.analysis);
        self.stage = Stage::GivenUp;
    }

    /// Takes back the start of a try, and says whether there was one.
    pub fn take_back(&mut self) -> bool {
        let was_begun = self.here.game.history().len() > self.mistake.index;
        self.here = self.before.clone();
        self.partial.take().is_some() || was_begun
    }

    pub fn shown(&self, heading: String, labels: Labels) -> Shown<'_> {
        let (mistake, seen) = (&self.mistake, self.before.seen_by(self.mistake.seat));
        let (name, action) =
            (self.before.details.name(mistake.seat), seen.spoken(&mistake.action, labels));
        let played = tr!(labels, "practice-played", name = name, action = action);
        let is_marked = self.tried.moves.contains(&(mistake.action.clone(), Mark::Played));
        let voice = if is_marked { Voice::Marked(Mark::Played) } else { Voice::Plain };
        let mut notes = vec![voice.says(played)];
        notes.extend(self.reply.clone());
        match self.stage {
            Stage::Open if self.partial.is_some() => notes.extend(
                seen.task(self.partial.as_deref(), labels).map(|task| Voice::Plain.says(task)),
            ),
            Stage::Open if self.reply.is_some() => {}
            Stage::Open => notes.push(Voice::Plain.says(tr!(labels, "practice-task"))),
            Stage::Judging => notes.push(Voice::Plain.says(tr!(labels, "practice-judging"))),
            Stage::Solved | Stage::GivenUp => {
                notes.extend(reason(mistake, &self.before, labels).map(|it| Voice::Plain.says(it)));
            }
        }
        if self.stage == Stage::GivenUp {
            let best = with_worth(seen.advised(&mistake.analysis, labels), mistake.best, labels);
            notes.push(Voice::Marked(Mark::Better).says(tr!(
                labels,
                "review-better",
                action = best
            )));
        }
        let marks = self.tried.clone();
        Shown { game: &self.here, viewer: mistake.seat, marks, values: None, heading, notes }
    }
}
