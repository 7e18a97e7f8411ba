//! A recorded game in line mode: step by step, or as the coach's report.

use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use boardgames_bench::Effort;
use boardgames_host::{Profile, Review};
use boardgames_session::explore::Explorer;
use boardgames_session::presented::Mark;
use boardgames_session::review::{Findings, Mode, Note, Step, Study, Voice};
use boardgames_session::speech::{Narrator, Position, pronounce, sentences};
use boardgames_session::{Language, PlayedGame, tr};
use indicatif::ProgressBar;

use super::console::{Console, Next};
use crate::failure::Result;

/// A review that takes no longer than this is reported whole, with no verdicts ahead of it.
const PATIENCE: Duration = Duration::from_millis(400);
/// How often a review that is being told looks whether a line has been typed.
const GLIMPSE: Duration = Duration::from_millis(20);

/// How the analysis board is opened. It is handed in because it leads to games, and they lead here.
type Explore = fn(Explorer, &mut Console) -> Result<Next>;

/// How the player leaves a replay.
pub enum Exit {
    To(Next),
    /// To play on from this game.
    PlayOn(Box<PlayedGame>),
}

/// Reviews a game to its end, with its progress on stderr if that is a terminal.
pub fn review(played: &PlayedGame, effort: Option<Effort>, profile: &Profile) -> Findings {
    let mut review = Review::replay(played.clone(), profile);
    review.start(effort);
    let progress = ProgressBar::new_spinner();
    progress.enable_steady_tick(Duration::from_millis(200));
    while review.poll(Duration::MAX) {
        progress.set_message(status(&review.study));
    }
    progress.finish_and_clear();
    review.study.findings.take().unwrap_or_else(|| Findings::new(0))
}

/// Steps through a game, starting with its report if it `reviews`.
pub fn step_through(
    played: PlayedGame,
    reviews: bool,
    console: &mut Console,
    explore: Explore,
) -> Result<Exit> {
    let (language, title) = (console.profile.language, played.title(console.profile.language));
    let review = Review::replay(played, console.profile);
    let mut replay = Replay {
        review,
        console,
        explore,
        told: Vec::new(),
        is_keeping: false,
        narrator: Narrator::default(),
    };
    if reviews {
        replay.report()?;
    } else {
        replay.console.say(tr!(language, "replay-title", game = title))?;
        replay.show()?;
    }
    let mut was_steered = reviews;
    while let Some(line) = replay.ask()? {
        was_steered = true;
        if let Some(exit) = replay.obey(&line)? {
            return replay.keep_mistakes().map(|()| exit);
        }
    }
    // With nobody to steer it, as in `replay FILE | less`, the game is shown to its end.
    if !was_steered && !replay.console.profile.is_live {
        for _ in 0..replay.review.study.tour.last_stop() {
            replay.step(Step::By(1))?;
        }
    }
    replay.keep_mistakes().map(|()| Exit::To(Next::Quit))
}

struct Replay<'a, 'b> {
    review: Review,
    console: &'a mut Console<'b>,
    explore: Explore,
    /// The moves, by index, whose verdicts were told ahead of the report.
    told: Vec<usize>,
    /// Whether a review has been started whose mistakes are yet to be kept.
    is_keeping: bool,
    narrator: Narrator,
}

/// The board of a review as it stands.
fn position(study: &Study) -> Position<'_> {
    let shown = study.shown();
    Position::of(shown.game, shown.viewer, study.tour.labels)
}

impl Replay<'_, '_> {
    fn obey(&mut self, line: &str) -> Result<Option<Exit>> {
        let (study, language) = (&self.review.study, self.console.profile.language);
        if let Some(answer) = position(study).answer(line) {
            return self.say(answer);
        }
        let (word, rest) = line.split_once(' ').unwrap_or((line, ""));
        let (is, last_stop) = (|name| language.is_word(name, word), study.tour.last_stop());
        let (mode, plays) = (study.mode(), is("play") || is("retry"));
        let number = if plays { rest.trim() } else { word };
        let step = match number.parse::<usize>() {
            _ if is("back") && mode != Mode::Game || is("game") => Step::Leave,
            _ if is("back") => return Ok(Some(Exit::To(Next::Launcher))),
            _ if is("quit") => return Ok(Some(Exit::To(Next::Quit))),
            _ if is("help") => {
                let commands = without_signs(tr!(language, "review-commands"), self.console);
                return self.say(format!("{commands}\n{}", position(study).questions()));
            }
            _ if is("board") && self.console.speaks() => return self.say(position(study).board()),
            _ if is("board") => return self.show().map(|()| None),
            _ if is("explore") => return self.explore(),
            _ if is("skip") => Step::NextMistake,
            _ if mode == Mode::Trying && (is("answer") || is("hint")) => Step::GiveUp,
            _ if mode == Mode::Trying && is("undo") => Step::Cancel,
            _ if mode == Mode::Trying => Step::Type(line.into()),
            Ok(number) if (1..=last_stop + 1).contains(&number) => Step::To(number - 1),
            _ if line.is_empty() || is("next") => Step::By(1),
            _ if is("prev") => Step::By(-1),
            _ if is("review") => return self.report().map(|()| None),
            _ if number.is_empty() => return self.play_on(),
            _ => match coach_step(word, language) {
                Some(step) => step,
                None => return self.say(tr!(language, "review-no-such-move", all = last_stop)),
            },
        };
        if coach_step(word, language).is_some() && study.findings.is_none() {
            self.start();
        }
        if matches!(step, Step::To(_)) {
            self.review.step(Step::Leave);
        }
        match step {
            Step::Sides => {
                self.step(step)?;
                self.report()?
            }
            Step::To(_) if plays => {
                self.review.step(step);
                return self.play_on();
            }
            // `why 12` is about move 12.
            Step::Line(_) | Step::Practise if !rest.is_empty() => {
                match rest.trim().parse::<usize>() {
                    Ok(number) if (1..=last_stop).contains(&number) => {
                        self.review.step(Step::Leave);
                        self.review.step(Step::To(number - 1));
                        self.step(step)?
                    }
                    _ => return self.say(tr!(language, "review-no-such-move", all = last_stop)),
                }
            }
            _ => self.step(step)?,
        }
        Ok(None)
    }

    fn say(&mut self, text: String) -> Result<Option<Exit>> {
        self.console.say(text).map(|()| None)
    }

    fn explore(&mut self) -> Result<Option<Exit>> {
        let study = &self.review.study;
        match Explorer::within(study.tour.whole(), &study.here().game, study.tour.labels) {
            Err(reason) => self.say(reason),
            Ok(explorer) => match (self.explore)(explorer, self.console)? {
                Next::Launcher => self.show().map(|()| None),
                Next::Quit => Ok(Some(Exit::To(Next::Quit))),
            },
        }
    }

    fn play_on(&mut self) -> Result<Option<Exit>> {
        let here = self.review.study.here();
        match here.game.status().outcome() {
            Some(_) => self.say(tr!(self.console.profile.language, "replay-over")),
            None => Ok(Some(Exit::PlayOn(Box::new(here.clone())))),
        }
    }

    fn step(&mut self, step: Step) -> Result {
        self.review.step(step);
        while self.review.study.mode() == Mode::Judging && self.review.poll(Duration::MAX) {}
        match self.review.study.reply() {
            Some(reply) => self.console.say(&reply.text),
            None => self.show(),
        }
    }

    fn show(&mut self) -> Result {
        let (shown, labels) = (self.review.study.shown(), self.review.study.tour.labels);
        if labels.speech {
            let position = position(&self.review.study);
            let turn = self.narrator.tell(&position);
            // The step before has named the move, and only a shot or chance adds to that.
            let is_news = !turn.follows || shown.game.is_solo() || shown.game.entry.is_secret();
            let state = position.state().filter(|_| shown.game.is_solo() || !turn.follows);
            let notes = shown.notes.iter().map(|note| Some(note.text.clone()));
            let notes = [Some(shown.heading.clone())].into_iter().chain(notes);
            let notes = sentences(notes.chain([position.key_cells(&shown.marks)]));
            let board = sentences([is_news.then_some(turn.news), state]);
            return self.console.say(format!("{board}\n{notes}"));
        }
        let picture = shown.marks.picture(&*shown.game.seen_by(shown.viewer), labels);
        let notes: Vec<_> = shown.notes.iter().map(Note::signed).collect();
        // A line that starts with a sign is a key to the board, and stands by itself.
        let is_signed = shown.notes.first().is_some_and(|note| note.voice != Voice::Plain);
        let gap = if is_signed { "\n  " } else { " " };
        self.console.say(format!("\n{picture}\n{}.{gap}{}", shown.heading, notes.join("\n  ")))
    }

    /// Starts the review. A script waits for all of it, and a person only for a moment.
    fn start(&mut self) {
        self.is_keeping = true;
        if self.console.profile.is_live {
            self.review.start_watched();
            let started = Instant::now();
            while self.review.is_working() && started.elapsed() < PATIENCE {
                self.review.poll(GLIMPSE);
            }
        } else {
            self.review.start(None);
            while self.review.poll(Duration::MAX) {}
        }
    }

    fn report(&mut self) -> Result {
        self.start();
        let text = match self.review.is_working() {
            true => tr!(self.console.profile.language, "review-under-way"),
            false => report(&mut self.review.study),
        };
        self.console.say(text)
    }

    /// Keeps the mistakes that the review has found as puzzles.
    fn keep_mistakes(&mut self) -> Result {
        self.is_keeping = false;
        self.review.keep_mistakes(self.console.profile).map_or(Ok(()), |it| self.console.say(it))
    }

    /// Reads a line, and while it waits tells the verdicts that come in.
    fn ask(&mut self) -> Result<Option<String>> {
        if self.is_keeping && !self.review.is_working() {
            self.keep_mistakes()?;
        }
        let (language, mode) = (self.console.profile.language, self.review.study.mode());
        let key = if mode == Mode::Trying { "practice-prompt" } else { "replay-commands" };
        let (prompt, charset) = (tr!(language, key), self.console.profile.machine.locale.charset);
        // A verdict would give an answer away, or break into a line.
        if !self.review.is_working() || mode != Mode::Game {
            return self.console.ask(prompt);
        }
        let (Self { review, console, told, .. }, is_typed) = (self, AtomicBool::new(false));
        let (output, speaks, asking) =
            (console.output(), console.speaks(), console.as_prompt(&prompt));
        thread::scope(|scope| {
            scope.spawn(|| {
                while review.is_working() && !is_typed.load(Ordering::Relaxed) {
                    review.poll(GLIMPSE);
                    if let Some(news) = news(review, told) {
                        let news = if speaks { pronounce(&news, language) } else { news };
                        let text = format!("\n{news}\n{asking}");
                        // If the terminal has gone, the reading finds that out.
                        let _ = output.print(&charset.sendable(&text));
                    }
                }
            });
            let line = console.ask(&prompt);
            is_typed.store(true, Ordering::Relaxed);
            line
        })
    }
}

/// A help text. Its last line is the key to the board's signs, which speech does not use.
pub fn without_signs(help: String, console: &Console) -> String {
    let cut = help.rfind('\n').filter(|_| console.speaks());
    help[..cut.unwrap_or(help.len())].to_owned()
}

/// The step that a word for the coach asks for.
fn coach_step(word: &str, language: Language) -> Option<Step> {
    let steps = [
        ("mistake", Step::NextMistake),
        ("sides", Step::Sides),
        ("why", Step::Line(Mark::Played)),
        ("better", Step::Line(Mark::Better)),
        ("find", Step::Practise),
    ];
    steps.into_iter().find(|(name, _)| language.is_word(name, word)).map(|(_, step)| step)
}

/// What has not been told: the first verdict, each mistake that is settled, and at last the report.
fn news(review: &mut Review, told: &mut Vec<usize>) -> Option<String> {
    let (is_working, study) = (review.is_working(), &mut review.study);
    if !is_working {
        return Some(if study.follows() { report(study) } else { status(study) });
    }
    let findings = study.findings.as_ref()?;
    let mut settled = study.tour.mistakes(findings).filter(|it| findings.is_settled(it));
    let first = findings.judgements().last().filter(|_| told.is_empty());
    let next = first.or_else(|| settled.rfind(|it| !told.contains(&it.index)))?.clone();
    drop(settled);
    told.push(next.index);
    Some(study.tour.entry(&next))
}

fn status(study: &Study) -> String {
    study.findings.as_ref().map(|findings| study.tour.status(findings)).unwrap_or_default()
}

fn report(study: &mut Study) -> String {
    let Study { tour, findings: Some(findings), .. } = study else { return String::new() };
    let language = tour.labels.language;
    [tour.report(findings), tr!(language, "review-retry"), tr!(language, "review-more")].join("\n")
}
