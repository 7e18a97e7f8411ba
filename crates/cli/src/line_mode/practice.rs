//! Puzzles and lessons in line mode, and the lists that lead to them.

use std::time::Duration;

use boardgames_host::Practice;
use boardgames_session::daily::{self, Daily};
use boardgames_session::menus::{Menus, Offer};
use boardgames_session::practice::{Course, DailyReport, Stage, Step, Trainer};
use boardgames_session::printable::pad;
use boardgames_session::review::Note;
use boardgames_session::speech::{Narrator, Position, sentences};
use boardgames_session::{Entry, Language, tr};

use super::console::{Console, Next};
use super::game;
use super::replay::without_signs;
use crate::failure::{Failure, Result};

/// Goes through a course until the player leaves or the input ends.
pub fn run(course: Course, console: &mut Console) -> Result<Next> {
    let practice = Practice::open(course, console.profile).map_err(Failure::Usage)?;
    let mut desk = Desk { practice, console, narrator: Narrator::default() };
    desk.begin(true)?;
    while let Some(line) = desk.console.ask(desk.prompt())? {
        if let Some(next) = desk.obey(&line)? {
            return Ok(next);
        }
    }
    Ok(Next::Quit)
}

struct Desk<'a, 'b> {
    practice: Practice,
    console: &'a mut Console<'b>,
    narrator: Narrator,
}

/// The board of a puzzle as it stands.
fn position(trainer: &Trainer) -> Position<'_> {
    let board = trainer.board();
    Position::of(board.game, board.viewer, trainer.labels)
}

impl Desk<'_, '_> {
    fn how_to_move(&self) -> String {
        let trainer = &self.practice.trainer;
        let moves = trainer.played().how_to_move(trainer.labels);
        format!("{moves} {}", tr!(trainer.labels, "line-help-pointer"))
    }

    fn begin(&mut self, says_how: bool) -> Result {
        let says_how = says_how && self.practice.trainer.stage() == Stage::Trying;
        let lines = [Some(self.practice.trainer.title()), says_how.then(|| self.how_to_move())];
        match self.console.speaks() {
            true => self.console.say(sentences(lines))?,
            false => lines.into_iter().flatten().try_for_each(|line| self.console.say(line))?,
        }
        self.narrator.forget();
        self.show()
    }

    /// Says what has changed on the board, and then the words that go with it.
    fn speak(&mut self) -> Result {
        let trainer = &self.practice.trainer;
        let (board, position, stage) = (trainer.board(), position(trainer), trainer.stage());
        let turn = self.narrator.tell(&position);
        // A solution's own words name each move.
        let is_walk = matches!(stage, Stage::Example | Stage::Solution);
        let news = (!is_walk || !turn.follows || board.game.entry.is_secret()).then_some(turn.news);
        let state = position.state().filter(|_| stage == Stage::Trying || !turn.follows);
        self.console.say(sentences([news, state]))?;

        let figure = |(name, value): (String, String)| Some(format!("{name}: {value}"));
        let mut words: Vec<_> = board.notes.iter().map(|note| Some(note.text.clone())).collect();
        words.push(position.key_cells(&board.marks));
        if stage == Stage::Answered {
            words.extend(trainer.standing().into_iter().map(figure));
            let has_failed = trainer.result() == Some(false);
            words.push(has_failed.then(|| tr!(trainer.labels, "trainer-after-failure")));
        } else {
            words.push(trainer.moves_left().and_then(figure));
        }
        self.console.say(sentences(words))
    }

    fn show(&mut self) -> Result {
        if self.console.speaks() {
            return self.speak();
        }
        let trainer = &self.practice.trainer;
        let (board, labels, stage) = (trainer.board(), trainer.labels, trainer.stage());
        let figure = |(name, value): (String, String)| format!("{name}: {value}");
        let picture = board.marks.picture(&*board.game.seen_by(board.viewer), labels);
        let mut lines = vec![format!("\n{picture}")];
        lines.extend(trainer.moves_left().map(figure));
        lines.extend(board.notes.iter().map(Note::signed));
        let is_untouched = stage == Stage::Trying && trainer.is_at_start();
        if stage == Stage::Answered || is_untouched {
            let standing: Vec<_> = trainer.standing().into_iter().map(figure).collect();
            lines.extend(Some(standing.join("   ")).filter(|line| !line.is_empty()));
        }
        if stage == Stage::Answered {
            let report =
                |daily| DailyReport::new(daily, &trainer.progress.dailies, labels.language);
            let share = trainer.daily().and_then(|daily| report(daily).share());
            lines.extend(share.map(|share| format!("\n{share}\n")));
            lines.extend(
                (trainer.result() == Some(false)).then(|| tr!(labels, "trainer-after-failure")),
            );
        }
        self.console.say(lines.join("\n"))
    }

    fn prompt(&self) -> String {
        let trainer = &self.practice.trainer;
        let (played, labels) = (trainer.played(), trainer.labels);
        match (trainer.stage(), played.to_move()) {
            (Stage::Example, _) => tr!(labels, "trainer-example"),
            (Stage::Trying, Some(seat)) => {
                let (seen, name) = (played.seen_by(seat), played.details.name(seat));
                let name =
                    seen.side(seat, labels).map_or(name.clone(), |it| format!("{name} ({it})"));
                let prompt = trainer.prompt(name, seen.task(trainer.partial(), labels));
                prompt.unwrap_or_else(|| tr!(labels, "line-move"))
            }
            _ => tr!(labels, "line-after-game"),
        }
    }

    fn obey(&mut self, line: &str) -> Result<Option<Next>> {
        let trainer = &self.practice.trainer;
        let (stage, language) = (trainer.stage(), trainer.labels.language);
        if let Some(answer) = position(trainer).answer(line) {
            return self.console.say(answer).map(|()| None);
        }
        let is = |word| language.is_word(word, line);
        let (is_over, steps) = (trainer.result().is_some(), line.is_empty() || is("next"));
        match stage {
            _ if is("back") => return Ok(Some(Next::Launcher)),
            _ if is("quit") => return Ok(Some(Next::Quit)),
            _ if is("board") && self.console.speaks() => {
                self.console.say(position(trainer).board())?
            }
            _ if is("board") => self.show()?,
            _ if is("help") => {
                let rules = trainer.game().about("rules", language);
                let moves = trainer.played().how_to_move(trainer.labels);
                let help = without_signs(tr!(language, "trainer-help"), self.console);
                let own = [help, tr!(language, "trainer-commands"), position(trainer).questions()];
                self.console.say([rules, moves, own.join("\n\n").replace('★', "+")].join("\n\n"))?
            }
            _ if is("music") => {
                self.console.profile.toggle_sound();
                self.console.say(self.console.profile.sound_state())?
            }
            Stage::Example if is("prev") => self.take(Step::By(-1))?,
            Stage::Example if steps && trainer.can_step_on() => self.take(Step::By(1))?,
            Stage::Example if steps || is("skip") => return self.next(),
            Stage::Example => self.console.say(tr!(language, "trainer-example-how"))?,
            _ if line.is_empty() => {}
            _ if is("next") || is("skip") => return self.next(),
            _ if trainer.result() == Some(true) && (is("again") || is("restart")) => {
                return self.next();
            }
            _ if is("undo") && trainer.partial().is_some() => self.take(Step::Start(None))?,
            _ if is("restart") || is("retry") || is("undo") || is_over && is("again") => {
                self.step(Step::Retry)?;
                self.begin(false)?
            }
            _ if is("answer") => self.show_solution()?,
            _ if is_over && is("review") => {
                match game::replay(trainer.played().clone(), true, self.console)? {
                    Next::Launcher => self.show()?,
                    Next::Quit => return Ok(Some(Next::Quit)),
                }
            }
            _ if is_over => self.console.say(tr!(language, "trainer-commands"))?,
            _ if is("hint") || is("values") => {
                self.step(Step::Hint)?;
                let notes = self.practice.trainer.board().notes;
                notes.iter().try_for_each(|note| self.console.say(&note.text))?
            }
            _ => self.play(line)?,
        }
        Ok(None)
    }

    /// Takes a step, and says whether it was allowed.
    fn step(&mut self, step: Step) -> Result<bool> {
        match self.practice.step(step, self.console.profile) {
            Ok(()) => Ok(true),
            Err(reason) => self.console.say(reason).map(|()| false),
        }
    }

    fn take(&mut self, step: Step) -> Result {
        self.step(step).and_then(|_| self.show())
    }

    /// Plays a typed move and the replies to it. Of a long refutation only the end is drawn.
    fn play(&mut self, line: &str) -> Result {
        if !self.step(Step::Type(line.into()))? || self.practice.trainer.partial().is_some() {
            return Ok(());
        }
        loop {
            let trainer = &self.practice.trainer;
            let is_replying = trainer.stage() == Stage::Replying;
            let speaks = self.console.speaks();
            let is_drawn = !is_replying || trainer.result().is_none() && !speaks;
            if !speaks {
                self.console.say(trainer.last_move().unwrap_or_default())?;
            }
            is_drawn.then(|| self.show()).transpose()?;
            if !is_replying {
                return Ok(());
            }
            self.step(Step::Reply)?;
        }
    }

    fn show_solution(&mut self) -> Result {
        self.take(Step::Solution)?;
        while self.practice.trainer.can_step_on() {
            self.take(Step::By(1))?;
        }
        Ok(())
    }

    fn next(&mut self) -> Result<Option<Next>> {
        let (was_example, game) =
            (self.practice.trainer.stage() == Stage::Example, self.practice.trainer.game());
        if self.practice.next(Duration::MAX) {
            return self.begin(was_example || game != self.practice.trainer.game()).map(|()| None);
        }
        self.console.say(tr!(self.console.profile.language, "course-over"))?;
        Ok(Some(Next::Launcher))
    }
}

/// What is waiting for the player, if anything is.
pub fn lead(menus: &Menus) -> Vec<String> {
    let say = |key, standing| tr!(menus.language, key, standing = standing);
    let due = menus.puzzle_standing().filter(|_| menus.due() > 0);
    let daily = menus.daily_standing().map(|standing| say("lead-daily", standing));
    daily.into_iter().chain(due.map(|standing| say("lead-due", standing))).collect()
}

/// Today's seeds, and then what is done of the games and puzzles.
pub fn dailies(menus: &Menus) -> String {
    let (language, today) = (menus.language, menus.today);
    let seed = |game: Entry| format!("  {game:13} {}", daily::seed(today, game.name()));
    let mut lines = vec![tr!(language, "daily-title", date = today.to_string())];
    lines.extend(menus.catalogue.games().map(seed));
    lines.push(menus.daily_standing().map_or(tr!(language, "daily-counts"), |it| it + "."));
    lines.extend(menus.dailies().iter().map(row));
    lines.extend(["daily-how", "daily-how-more"].map(|key| tr!(language, key)));
    lines.join("\n")
}

/// Says, before a daily game, what the player may be looking for instead.
pub fn before_daily(game: Entry, console: &mut Console) -> Result {
    let key = match console.profile.first_try(game) {
        Some(_) => "daily-first-saved",
        None if !Daily::has_seed(game) => "daily-has-puzzle",
        None => return Ok(()),
    };
    console.say(tr!(console.profile.language, key, game = game.name()))
}

/// How the puzzles stand, and the ways into them.
pub fn puzzles(menus: &Menus) -> String {
    let games: Vec<_> = Course::games(&menus.catalogue).map(|game| game.name()).collect();
    let mut lines: Vec<_> = menus.puzzles().iter().map(row).collect();
    lines.push(tr!(menus.language, "puzzle-how", games = games.join(", ")));
    lines.push(tr!(menus.language, "puzzles-how-more"));
    lines.join("\n")
}

fn row(offer: &Offer) -> String {
    format!("  {} {}", pad(&offer.label, 26), offer.note)
}

/// Each game's offers by number, and then the text `how`.
pub fn numbered(games: &[(String, Vec<Offer>)], how: &str, language: Language) -> String {
    let row = |(number, offer): (usize, &Offer)| {
        let done =
            (offer.is_done == Some(true)).then(|| format!(" ({})", tr!(language, "list-done")));
        format!(
            "{number:3}. {} {}{}\n",
            pad(&offer.label, 22),
            offer.note,
            done.unwrap_or_default()
        )
    };
    let list = |(game, offers): &(String, Vec<_>)| {
        format!("{game}\n{}", (1..).zip(offers).map(row).collect::<String>())
    };
    games.iter().map(list).collect::<String>() + &tr!(language, how)
}
