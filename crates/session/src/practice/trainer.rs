//! A course as a person steers it. Both frontends only send steps and show the result.

use boardgames_core::Seat;
use boardgames_core::puzzles::{Aim, Puzzle};

use super::attempt::Attempt;
use super::course::{Course, Topic};
use super::plan::LESSON_PUZZLES;
use super::request::Set;
use super::walk::Walk;
use super::words;
use crate::catalogue::Entry;
use crate::daily::{Daily, Date};
use crate::details::{Details, Participant};
use crate::played::PlayedGame;
use crate::player::Player;
use crate::presented::{Mark, Marks};
use crate::progress::{Event, Fact, Progress};
use crate::review::{Note, Voice};
use crate::texts::Labels;
use crate::tr;

/// What a person asks of a [`Trainer`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Step {
    /// A move.
    Play(Vec<String>),
    /// The start of a move, or with `None` no longer that.
    Start(Option<String>),
    /// A move, as it was typed.
    Type(String),
    /// Lets the next move that is not the solver's be played.
    Reply,
    /// Shows the right move. The puzzle then counts as not solved.
    Hint,
    /// Gives up, if it is not over, and goes into the solution.
    Solution,
    /// On by so many moves of the solution or the example, or back.
    By(isize),
    /// The same puzzle from its start, which no longer counts.
    Retry,
}

/// What a [`Trainer`] is showing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// A lesson's example.
    Example,
    /// A puzzle that waits for a move.
    Trying,
    /// One that waits for [`Step::Reply`].
    Replying,
    /// One that is solved or failed.
    Answered,
    /// Its solution.
    Solution,
}

/// A board, and the words that go with it.
pub struct Board<'a> {
    /// The game at this point.
    pub game: &'a PlayedGame,
    /// The solver's seat.
    pub viewer: Seat,
    /// What is pointed out on the board.
    pub marks: Marks,
    /// What there is to say about it.
    pub notes: Vec<Note>,
}

/// The puzzle of a course that is on the board.
pub struct Trainer {
    /// Which puzzles these are.
    pub course: Course,
    /// The sums, with every try here.
    pub progress: Progress,
    /// How things are named.
    pub labels: Labels,
    /// The solver's name.
    name: String,
    /// From 1; a lesson's example is 0.
    number: u32,
    /// How many of the course's puzzles were solved at the first try.
    solved: u32,
    on: OnBoard,
}

/// What is forgotten with each puzzle.
struct OnBoard {
    puzzle: Puzzle,
    start: PlayedGame,
    attempt: Attempt,
    walk: Option<Walk>,
    /// Whether it had been set before, or came from a review.
    is_known: bool,
    /// How the first try went, and what that did to the rating.
    first: Option<(bool, i32)>,
    /// Whether this try is a later one, or has had a hint.
    is_retry: bool,
    /// Whether the right move is pointed out now.
    shows_hint: bool,
}

impl OnBoard {
    fn new(
        Set { game: entry, puzzle }: Set,
        name: &str,
        progress: &Progress,
        labels: Labels,
    ) -> Self {
        let game = puzzle.start(*entry).expect("a request gives a puzzle that starts");
        let (p1_seat, computer) =
            (game.status().to_move().unwrap_or(Seat::First), entry.level("best"));
        let seated = |&seat: &Seat| match seat == p1_seat {
            true => Participant { name: name.into(), player: Player::Human },
            false => {
                Participant { name: computer.title(labels.language), player: computer.clone() }
            }
        };
        let details = Details::new(game.seats().iter().map(seated).collect(), None);
        let start = PlayedGame { entry, game, details: Details { p1_seat, ..details } };
        Self {
            attempt: Attempt::new(start.clone(), &puzzle),
            is_known: progress.has_seen(entry, &puzzle),
            walk: None,
            first: None,
            is_retry: false,
            shows_hint: false,
            puzzle,
            start,
        }
    }
}

impl Trainer {
    /// A course at its first puzzle, for the person called `name`.
    pub fn new(course: Course, set: Set, name: String, progress: Progress, labels: Labels) -> Self {
        let mut on = OnBoard::new(set, &name, &progress, labels);
        let is_lesson = matches!(course, Course::Of(_, Topic::Lesson(_)));
        if is_lesson {
            let mut walk = Walk::new(&on.start, &on.puzzle, true, labels);
            let idea = tr!(labels, &format!("lesson-{}-{}", on.start.entry, on.puzzle.theme));
            walk.introduce(&on.start, idea);
            on.walk = Some(walk);
        }
        Self { course, progress, labels, name, number: u32::from(!is_lesson), solved: 0, on }
    }

    /// Puts the course's next puzzle on the board.
    pub fn present(&mut self, set: Set) {
        self.on = OnBoard::new(set, &self.name, &self.progress, self.labels);
        self.number += 1;
    }

    /// What it is showing.
    pub fn stage(&self) -> Stage {
        match &self.on {
            _ if self.number == 0 => Stage::Example,
            OnBoard { walk: Some(_), .. } => Stage::Solution,
            on if !on.attempt.replies.is_empty() => Stage::Replying,
            on if on.attempt.result.is_some() => Stage::Answered,
            _ => Stage::Trying,
        }
    }

    /// The game of the puzzle.
    pub fn game(&self) -> Entry {
        self.on.start.entry
    }

    /// Whether this try succeeded, once that is settled.
    pub fn result(&self) -> Option<bool> {
        self.on.attempt.result
    }

    /// This try so far, as a game.
    pub fn played(&self) -> &PlayedGame {
        &self.on.attempt.here
    }

    /// The start of a move, whose rest is to be asked for.
    pub fn partial(&self) -> Option<&str> {
        self.on.attempt.partial.as_deref()
    }

    /// Whether no move of this try has been begun.
    pub fn is_at_start(&self) -> bool {
        self.on.attempt.made == 0 && self.partial().is_none()
    }

    /// What the solver, called `name`, is asked for, given their `task` if it is more than a move.
    pub fn prompt(&self, name: String, task: Option<String>) -> Option<String> {
        match task {
            task if self.played().is_solo() => task,
            Some(task) => Some(tr!(self.labels, "turn-to", name = name, task = task)),
            None => Some(tr!(self.labels, "turn", name = name)),
        }
    }

    /// The last move of this try, in words.
    pub fn last_move(&self) -> Option<String> {
        let (seat, action) = self.played().game.history().next_back()?;
        let name = self.played().details.name(seat);
        Some(self.played().seen_by(seat).told(&name, action, 1, self.labels))
    }

    /// The right move, while a hint shows it.
    pub fn hint(&self) -> Option<&str> {
        self.on.attempt.right_move().filter(|_| self.on.shows_hint)
    }

    /// Whether the solution or the example has a move after this one.
    pub fn can_step_on(&self) -> bool {
        self.on.walk.as_ref().is_some_and(|walk| !walk.is_at_end())
    }

    /// Takes a step on the day `today`, and returns what the log is to be told of it.
    ///
    /// # Errors
    /// With the reason why a move is refused.
    pub fn step(&mut self, step: Step, today: Date) -> Result<Vec<Event>, String> {
        let (stage, labels, on) = (self.stage(), self.labels, &mut self.on);
        let made = on.attempt.made;
        let done = match (step, stage) {
            (Step::Play(actions), Stage::Trying) => on.attempt.play(&actions),
            (Step::Type(line), Stage::Trying) => on.attempt.read(&line, labels),
            (step, stage) => {
                Self::steer(on, step, stage, labels);
                Ok(())
            }
        };
        done.map_err(|(refusal, at)| refusal.explain(&on.attempt.here, at.as_deref(), labels))?;
        on.shows_hint &= on.attempt.made == made;
        let result = on.attempt.result.or(on.shows_hint.then_some(false));
        Ok(result.filter(|_| on.first.is_none()).map_or(Vec::new(), |it| self.count(it, today)))
    }

    fn steer(on: &mut OnBoard, step: Step, stage: Stage, labels: Labels) {
        match (step, stage) {
            (Step::Start(start), Stage::Trying) => on.attempt.partial = start,
            (Step::Hint, Stage::Trying) => (on.shows_hint, on.is_retry) = (true, true),
            (Step::Reply, Stage::Replying) => on.attempt.reply(),
            (Step::By(by), Stage::Example | Stage::Solution) => {
                on.walk.iter_mut().for_each(|walk| walk.step(by))
            }
            (Step::By(_), Stage::Answered) | (Step::Solution, Stage::Trying | Stage::Answered) => {
                on.attempt.result.get_or_insert(false);
                on.walk = Some(Walk::new(&on.start, &on.puzzle, false, labels));
            }
            (Step::Retry, _) if stage != Stage::Example => {
                on.attempt = Attempt::new(on.start.clone(), &on.puzzle);
                (on.walk, on.shows_hint, on.is_retry) = (None, false, on.first.is_some());
            }
            _ => {}
        }
    }

    /// Counts the first try.
    fn count(&mut self, solved: bool, today: Date) -> Vec<Event> {
        let (game, topic) = (self.game(), self.topic());
        let date = if let Some(Topic::Daily(date)) = topic { date } else { today };
        let daily = matches!(topic, Some(Topic::Daily(_)));
        let mut facts = vec![Fact::Puzzle { solved, daily, puzzle: self.on.puzzle.abridged() }];
        if let (Some(Topic::Lesson(theme)), LESSON_PUZZLES) = (topic, self.number) {
            facts.push(Fact::Lesson { theme });
        }
        let event = |fact| Event { date, game: game.name().into(), fact };
        let events: Vec<_> = facts.into_iter().map(event).collect();
        let before = self.progress.standing(game).rating.rounded();
        events.iter().for_each(|event| self.progress.add(event.clone()));
        self.on.first = Some((solved, self.progress.standing(game).rating.rounded() - before));
        self.solved += u32::from(solved);
        events
    }

    fn topic(&self) -> Option<Topic> {
        if let Course::Of(_, topic) = self.course { Some(topic) } else { None }
    }

    /// The game, the puzzle's place in the course, and what it asks.
    pub fn title(&self) -> String {
        let (language, number) = (self.labels.language, self.number);
        let goal = words::goal(self.on.puzzle.goal, language);
        let own = match self.topic() {
            Some(Topic::Lesson(theme)) => {
                let (theme, all) = (words::theme_name(theme, language), LESSON_PUZZLES);
                tr!(language, "lesson-title", theme = theme, number = number, all = all)
            }
            Some(Topic::Daily(date)) => {
                tr!(language, "puzzle-of-day", date = date.to_string(), goal = goal)
            }
            _ => tr!(language, "puzzle-heading", number = number, goal = goal),
        };
        format!("{}. {own}", self.on.start.title(language))
    }

    /// The moves that are left to reach the goal in, with that figure's name.
    pub fn moves_left(&self) -> Option<(String, String)> {
        let (goal, made) = (self.on.puzzle.goal, self.on.attempt.made);
        let is_counted = matches!(goal.aim, Aim::Win | Aim::Stone | Aim::TwoStones);
        let left = goal.within.saturating_sub(made).to_string();
        (is_counted && self.on.walk.is_none())
            .then(|| (tr!(self.labels, "figure-moves-left"), left))
    }

    /// The rating with its change and the streak, each with its name, where puzzles are rated.
    pub fn standing(&self) -> Vec<(String, String)> {
        let standing = self.progress.standing(self.game());
        let rating = match self.on.first {
            None | Some((_, 0)) => standing.rating.rounded().to_string(),
            Some((_, change)) => format!("{} ({change:+})", standing.rating.rounded()),
        };
        let figures =
            [("figure-puzzle-rating", rating), ("figure-streak", standing.streak.to_string())];
        let figures = figures.into_iter().filter(|_| self.on.puzzle.rating.is_some());
        figures.map(|(key, value)| (tr!(self.labels, key), value)).collect()
    }

    /// The board and the words for now.
    pub fn board(&self) -> Board<'_> {
        let (on, labels) = (&self.on, self.labels);
        let viewer = on.start.details.p1_seat;
        if let Some(frame) = on.walk.as_ref().and_then(|walk| walk.frames.get(walk.at)) {
            let (marks, notes) = (frame.marks.clone(), frame.notes.clone());
            return Board { game: &frame.here, viewer, marks, notes };
        }
        let (game, mut marks) = (&on.attempt.here, Marks::default());
        let mut notes = match self.stage() {
            Stage::Answered => self.verdict(),
            _ if on.attempt.made == 0 => self.task(),
            _ if on.attempt.result.is_none() => vec![Voice::Good.says(tr!(labels, "puzzle-go-on"))],
            _ => Vec::new(),
        };
        if let Some(action) = self.hint() {
            let seen = game.seen_by(viewer);
            marks.add_move(&*seen, action, Mark::Better);
            notes =
                vec![Voice::Good.says(tr!(labels, "hint", action = seen.spoken(action, labels)))];
        }
        Board { game, viewer, marks, notes }
    }

    fn task(&self) -> Vec<Note> {
        let (on, language) = (&self.on, self.labels.language);
        let remark = match self.topic() {
            _ if on.is_retry || on.puzzle.goal.aim == Aim::Better => None,
            _ if on.is_known => Some(tr!(language, "puzzle-seen")),
            Some(Topic::Theme(theme)) => Some(words::theme_name(theme, language) + "."),
            _ => None,
        };
        let task = words::task(&on.puzzle, &on.start, self.labels);
        remark.into_iter().chain([task]).map(|text| Voice::Plain.says(text)).collect()
    }

    /// What is said once a try is over, with the course's end if this is its last puzzle.
    fn verdict(&self) -> Vec<Note> {
        let (on, labels, language) = (&self.on, self.labels, self.labels.language);
        let plain = |text| Voice::Plain.says(text);
        let mut notes = match on.attempt.result {
            Some(true) => vec![Voice::Good.says(tr!(labels, "puzzle-solved"))],
            _ => vec![Voice::Bad.says(tr!(labels, "puzzle-failed"))],
        };
        match (&on.attempt.wrong, on.attempt.result) {
            (_, Some(true)) => notes.extend(on.attempt.here.cause_of_end(labels).map(plain)),
            (wrong, _) => {
                let aim = on.puzzle.goal.aim;
                notes.extend(wrong.iter().map(|it| words::refutation(it, aim, &on.start, labels)));
                notes.push(words::solution(&on.puzzle, &on.start, labels));
            }
        }
        notes.extend(words::about(&on.puzzle, language).map(plain));
        if let Some((false, _)) = on.first {
            let is_late = on.attempt.result == Some(true);
            notes.extend(is_late.then(|| plain(tr!(labels, "puzzle-too-late"))));
            notes.push(plain(tr!(labels, "puzzle-returns")));
        }
        if let (Some(Topic::Lesson(_)), LESSON_PUZZLES) = (self.topic(), self.number) {
            let over = tr!(labels, "lesson-over", solved = self.solved, all = LESSON_PUZZLES);
            notes.push(Voice::Good.says(over));
        }
        notes
    }

    /// The daily puzzle that this is, if it is one.
    pub fn daily(&self) -> Option<Daily> {
        let Course::Of(game, Topic::Daily(date)) = self.course else { return None };
        Some(Daily { game, date, is_puzzle: true })
    }
}
