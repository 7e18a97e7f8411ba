//! A replay or a review as a person steers it. Both frontends only send steps and show the result.

use boardgames_core::coach::{Decision, Judgement};

use super::findings::Findings;
use super::note::{Note, Shown, Voice};
use super::practice::{Exercise, Stage};
use super::tour::Tour;
use super::walk::Walk;
use crate::played::PlayedGame;
use crate::presented::{Mark, Marks};
use crate::texts::Labels;
use crate::tr;

/// What a person asks of a [`Study`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Step {
    /// To this stop of the game.
    To(usize),
    /// On by so many moves of the game or the line, or back. In practice, on to the next mistake.
    By(isize),
    /// To the next mistake.
    NextMistake,
    /// To the one before.
    PreviousMistake,
    /// Between one's own mistakes and those of both sides.
    Sides,
    /// Into the line that starts with the mistake's move of that mark.
    Line(Mark),
    /// Into "find the better move", from this mistake or else the first.
    Practise,
    /// A try, as moves.
    Play(Vec<String>),
    /// The start of a try.
    Start(String),
    /// A try, as it was typed.
    Type(String),
    /// No try can start that way, for this reason.
    Refuse(String),
    /// Shows the better move instead.
    GiveUp,
    /// Takes back the start of a try, or else returns to the game.
    Cancel,
    /// Returns to the game.
    Leave,
}

/// What a [`Study`] is showing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// The game as it was played.
    Game,
    /// A line from a mistake.
    Line,
    /// A mistake, and it waits for a try.
    Trying,
    /// The same, while the try is judged.
    Judging,
    /// The same, once the better move has been found or shown.
    Answered,
}

enum Detour {
    Line(Box<Walk>),
    Practice(Box<Exercise>),
}

/// A recorded game, what the coach has found in it, and where the person is.
pub struct Study {
    /// The game as it was played.
    pub tour: Tour,
    /// `None` in a replay without the coach.
    pub findings: Option<Findings>,
    detour: Option<Detour>,
    /// Until the person steers, the study goes to the turning point of what has been found.
    follows: bool,
    /// The mistakes of this round of practice, by index, and whether each was solved.
    practised: Vec<(usize, bool)>,
    /// The answer to the last step.
    reply: Option<Note>,
}

impl Study {
    /// A replay of a game, at its first move.
    pub fn new(played: PlayedGame, labels: Labels) -> Self {
        let (tour, practised) = (Tour::new(played, labels), Vec::new());
        Self { tour, findings: None, detour: None, follows: true, practised, reply: None }
    }

    /// What it is showing.
    pub fn mode(&self) -> Mode {
        match &self.detour {
            None => Mode::Game,
            Some(Detour::Line(_)) => Mode::Line,
            Some(Detour::Practice(exercise)) => match exercise.stage {
                Stage::Open => Mode::Trying,
                Stage::Judging => Mode::Judging,
                Stage::Solved | Stage::GivenUp => Mode::Answered,
            },
        }
    }

    /// The game that is on the board, which in a line is not the one that was played.
    pub fn here(&self) -> &PlayedGame {
        match &self.detour {
            None => self.tour.here(),
            Some(Detour::Line(walk)) => &walk.here,
            Some(Detour::Practice(exercise)) => &exercise.here,
        }
    }

    /// The start of a try, whose rest is to be asked for.
    pub fn partial(&self) -> Option<&str> {
        let Some(Detour::Practice(exercise)) = &self.detour else { return None };
        exercise.partial.as_deref()
    }

    /// The answer to the last step, if it needs one.
    pub fn reply(&self) -> Option<&Note> {
        self.reply.as_ref()
    }

    /// Whether the person has yet to take a step.
    pub fn follows(&self) -> bool {
        self.follows
    }

    /// The mistakes that are shown, in the order of play.
    pub fn mistakes(&self) -> impl DoubleEndedIterator<Item = &Judgement> {
        self.findings.iter().flat_map(|findings| self.tour.mistakes(findings))
    }

    fn judgement(&self) -> Option<&Judgement> {
        self.tour.judgement(self.findings.as_ref()?)
    }

    /// The mistake at the present stop, by either side.
    pub fn mistake(&self) -> Option<&Judgement> {
        self.judgement().filter(|judgement| judgement.mistake.is_some())
    }

    fn turning_point(&self) -> Option<usize> {
        Some(self.tour.stop_of(self.findings.as_ref()?.turning_point(&self.tour.seats())?))
    }

    /// Follows new findings: to the turning point, or without one to the last move that is judged.
    pub fn catch_up(&mut self) {
        let last = self.findings.as_ref().and_then(|findings| findings.judgements().last());
        let stop = self.turning_point().or(last.map(|last| self.tour.stop_of(last)));
        if let Some(stop) = stop.filter(|&stop| self.follows && stop != self.tour.stop()) {
            self.tour.go_to(stop);
        }
    }

    /// Takes a step. If that is a try, it returns the decisions for [`hear`](Self::hear).
    pub fn step(&mut self, step: Step) -> Vec<Decision> {
        let (labels, stop, mode) = (self.tour.labels, self.tour.stop(), self.mode());
        self.follows &= step == Step::Sides;
        self.reply = None;
        match (step, &mut self.detour) {
            (step, Some(Detour::Practice(exercise))) if step != Step::Leave => match (step, mode) {
                (Step::Play(actions), Mode::Trying) => return exercise.play(&actions, labels),
                (Step::Type(line), Mode::Trying) => return exercise.read(&line, labels),
                (Step::Start(start), Mode::Trying) => exercise.partial = Some(start),
                (Step::Refuse(reason), Mode::Trying) => exercise.refuse(reason),
                (Step::GiveUp, Mode::Trying | Mode::Judging) => exercise.give_up(),
                (Step::Cancel, _) => {
                    let stays = mode == Mode::Trying && exercise.take_back();
                    self.detour.take_if(|_| !stays);
                }
                (Step::By(1..) | Step::NextMistake | Step::Practise, _) => self.next_exercise(),
                (Step::Line(mark), Mode::Answered) => self.open_line(mark),
                _ => {}
            },
            (Step::By(moves), Some(Detour::Line(walk))) => walk.step(moves),
            (Step::By(moves), _) => self.go_to(stop.saturating_add_signed(moves)),
            (Step::To(stop), _) => self.go_to(stop),
            (Step::NextMistake, _) => {
                self.go_to_mistake(|stops| stops.iter().find(|&&at| at > stop))
            }
            (Step::PreviousMistake, _) => {
                self.go_to_mistake(|stops| stops.iter().rfind(|&&at| at < stop))
            }
            (Step::Sides, _) => self.switch_sides(),
            (Step::Line(mark), Some(Detour::Line(walk))) if walk.mark == mark => self.detour = None,
            (Step::Line(mark), _) => self.open_line(mark),
            (Step::Practise, _) => {
                self.practised.clear();
                self.next_exercise();
            }
            (Step::Cancel | Step::Leave, _) => self.detour = None,
            _ => {}
        }
        Vec::new()
    }

    /// Takes the verdict on a try: that on its first decision that was a mistake, or else its last.
    pub fn hear(&mut self, verdict: Option<Judgement>) {
        if let Some(Detour::Practice(exercise)) = &mut self.detour
            && exercise.stage == Stage::Judging
        {
            exercise.hear(verdict, self.tour.labels);
            if let Some(last) = self.practised.last_mut() {
                last.1 = exercise.stage == Stage::Solved;
            }
        }
    }

    fn say(&mut self, voice: Voice, key: &str) {
        self.reply = Some(voice.says(tr!(self.tour.labels, key)));
    }

    fn go_to(&mut self, stop: usize) {
        self.detour = None;
        self.tour.go_to(stop);
    }

    fn go_to_mistake(&mut self, choose: impl Fn(&[usize]) -> Option<&usize>) {
        let stops: Vec<_> = self.mistakes().map(|mistake| self.tour.stop_of(mistake)).collect();
        match choose(&stops) {
            Some(&stop) => self.go_to(stop),
            None => self.say(Voice::Plain, "review-no-more"),
        }
    }

    fn switch_sides(&mut self) {
        if !self.tour.has_other_side() {
            return self.say(Voice::Plain, "review-all-shown");
        }
        self.tour.shows_both ^= true;
        self.say(Voice::Plain, if self.tour.shows_both { "review-both" } else { "review-own" });
        self.catch_up();
    }

    fn open_line(&mut self, mark: Mark) {
        let (before, labels) = (self.tour.here(), self.tour.labels);
        match self.mistake().and_then(|mistake| Walk::new(before, mistake, mark, labels)) {
            Some(walk) => self.detour = Some(Detour::Line(Box::new(walk))),
            None => self.say(Voice::Bad, "line-none"),
        }
    }

    fn is_to_practise(&self, mistake: &Judgement) -> bool {
        self.practised.iter().all(|&(index, _)| index != mistake.index)
    }

    fn next_exercise(&mut self) {
        let left = || self.mistakes().filter(|mistake| self.is_to_practise(mistake));
        let next = match self.mistake() {
            Some(here) if self.is_to_practise(here) => Some(here),
            Some(here) => {
                left().find(|mistake| mistake.index > here.index).or_else(|| left().next())
            }
            None => left().next(),
        };
        let Some(mistake) = next.cloned() else {
            self.detour = None;
            let (found, all) =
                (self.practised.iter().filter(|it| it.1).count(), self.practised.len());
            let summary = tr!(self.tour.labels, "practice-over", found = found, all = all);
            self.reply = Some(Voice::Good.says(summary));
            return;
        };
        self.go_to(self.tour.stop_of(&mistake));
        self.practised.push((mistake.index, false));
        let exercise = Exercise::new(self.tour.here().clone(), mistake);
        self.detour = Some(Detour::Practice(Box::new(exercise)));
    }

    /// The board and the words for now.
    pub fn shown(&self) -> Shown<'_> {
        let (tour, labels) = (&self.tour, self.tour.labels);
        match &self.detour {
            Some(Detour::Line(walk)) => return walk.shown(labels),
            Some(Detour::Practice(exercise)) => {
                let number = self.practised.len();
                let all = number + self.mistakes().filter(|it| self.is_to_practise(it)).count();
                let heading = tr!(labels, "practice-heading", number = number, all = all);
                return exercise.shown(heading, labels);
            }
            None => {}
        }
        let (game, viewer, judgement) = (tour.here(), tour.viewer(), self.judgement());
        let mut marks = Marks::default();
        let mut notes: Vec<_> =
            tour.commentary(judgement).into_iter().map(|line| Voice::Plain.says(line)).collect();
        if let Some((judgement, mistake)) =
            judgement.and_then(|it| Some((it, it.mistake.as_ref()?)))
        {
            let seen = game.seen_by(viewer);
            marks.add_move(&*seen, &judgement.action, Mark::Played);
            marks.add_best(&*seen, &judgement.analysis);
            marks.add_cells(&mistake.cells, Mark::Key);
            // The commentary on a mistake: the move, the verdict, the reason and the better move.
            let reason = if marks.has(Mark::Key) { Voice::Marked(Mark::Key) } else { Voice::Plain };
            let [played, better] = [Mark::Played, Mark::Better].map(Voice::Marked);
            for (note, voice) in notes.iter_mut().zip([played, Voice::Bad, reason, better]) {
                note.voice = voice;
            }
            if self.turning_point() == Some(tour.stop()) {
                notes.insert(1, Voice::Bad.says(tr!(labels, "review-turning-point")));
            }
        }
        let values = judgement.map(|judgement| &judgement.analysis);
        Shown { game, viewer, marks, values, heading: tour.heading(), notes }
    }
}
