//! Courses of puzzles, lessons and daily games, and what the log makes of them.

use boardgames_core::puzzles::{Puzzle, Theme};
use boardgames_core::{Budget, GameId};
use boardgames_session::daily::{Daily, Date};
use boardgames_session::practice::{Course, DailyReport, Plan, Set, Stage, Step, Topic, Trainer};
use boardgames_session::progress::{Event, Progress, daily_game};
use boardgames_session::{Catalogue, Entry, Language, PlayedGame};

use crate::table::{ENGLISH, RUSSIAN, played};

const MONDAY: Date = Date::constant(2026, 12, 21);

fn day(after: usize) -> Date {
    (0..after).fold(MONDAY, |date, _| date.tomorrow().unwrap())
}

/// A course on one day, with its log.
struct Desk {
    plan: Plan,
    trainer: Trainer,
    puzzle: Puzzle,
    today: Date,
}

fn make(plan: &mut Plan, progress: &Progress) -> Option<Set> {
    Some(plan.next(progress)?.make(&mut Budget::unlimited()).unwrap())
}

impl Desk {
    fn open(course: Course, progress: Progress, today: Date) -> Option<Self> {
        let seed = today.day() as u64;
        let mut plan = Plan::new(course, &Catalogue::default(), &progress, today, seed);
        let set = make(&mut plan, &progress)?;
        let (puzzle, name) = (set.puzzle.clone(), "Ann".into());
        let trainer = Trainer::new(course, set, name, progress, ENGLISH);
        Some(Self { plan, trainer, puzzle, today })
    }

    fn of(game: GameId, topic: Topic) -> Self {
        Self::open(Course::Of(game.into(), topic), Progress::default(), MONDAY).unwrap()
    }

    fn step(&mut self, step: Step) -> Vec<Event> {
        let events = self.trainer.step(step, self.today).unwrap();
        while self.trainer.stage() == Stage::Replying {
            self.trainer.step(Step::Reply, self.today).unwrap();
        }
        events
    }

    fn solve(&mut self) -> Vec<Event> {
        let own = self.puzzle.solution().into_iter().step_by(2);
        let events = own.flat_map(|action| self.step(Step::Play(vec![action]))).collect();
        assert_eq!(self.trainer.result(), Some(true));
        events
    }

    fn fail(&mut self) -> Vec<Event> {
        self.step(Step::Play(vec![self.puzzle.tempting().unwrap().action.clone()]))
    }

    fn next(&mut self) -> bool {
        let Some(set) = make(&mut self.plan, &self.trainer.progress) else { return false };
        self.puzzle = set.puzzle.clone();
        self.trainer.present(set);
        true
    }

    fn words(&self) -> String {
        self.trainer.board().notes.iter().map(|note| note.signed() + "\n").collect()
    }

    fn rating_and_streak(&self) -> (i32, u32) {
        let standing = self.trainer.progress.standing(self.trainer.game());
        (standing.rating.rounded(), standing.streak)
    }
}

#[test]
fn only_the_first_try_moves_the_rating_and_the_streak() {
    let mut desk = Desk::of(GameId::Connect4, Topic::Rated);
    let (start, _) = desk.rating_and_streak();
    desk.solve();
    desk.next();
    desk.solve();
    let (risen, streak) = desk.rating_and_streak();
    assert!(risen > start && streak == 2);
    desk.next();
    assert_eq!(desk.fail().len(), 1);
    assert!(desk.words().contains("Solution: "), "{}", desk.words());
    let fallen = desk.rating_and_streak();
    assert!(fallen.0 < risen && fallen.1 == 0);
    desk.step(Step::Retry);
    assert_eq!((desk.solve().len(), desk.rating_and_streak()), (0, fallen));
}

#[test]
fn a_hint_or_a_look_at_the_solution_fails_a_puzzle_and_an_illegal_move_does_not() {
    for step in [Step::Hint, Step::Solution] {
        let mut desk = Desk::of(GameId::Connect4, Topic::Defence);
        for typed in ["9", "what", "1 2"] {
            assert!(desk.trainer.step(Step::Type(typed.into()), MONDAY).is_err());
        }
        assert_eq!(desk.trainer.progress.due(desk.trainer.game(), day(1)).count(), 0);
        desk.step(step);
        assert_eq!(desk.trainer.progress.due(desk.trainer.game(), day(1)).count(), 1);
    }
}

#[test]
fn a_failed_puzzle_returns_on_each_later_day_until_it_is_solved() {
    let mut first = Desk::of(GameId::Morris, Topic::Theme(Theme::DoubleThreat));
    assert_eq!(first.puzzle.theme, Theme::DoubleThreat);
    let mut log = first.fail();
    let due =
        |log: &[Event], days| Desk::open(Course::Due, log.iter().cloned().collect(), day(days));
    assert!(due(&log, 0).is_none());
    let mut second = due(&log, 1).unwrap();
    assert_eq!(second.puzzle, first.puzzle);
    log.extend(second.fail());
    assert!(!second.next() && due(&log, 1).is_none());
    let mut third = due(&log, 5).unwrap();
    log.extend(third.solve());
    assert!(due(&log, 5).is_none() && due(&log, 6).is_none());
    assert_eq!(third.rating_and_streak(), first.rating_and_streak());
}

#[test]
fn every_lesson_has_its_idea_an_example_and_three_puzzles_of_its_theme() {
    for game in Course::games(&Catalogue::default()) {
        for theme in Course::themes(game) {
            let mut desk = Desk::of(game.id().unwrap(), Topic::Lesson(theme));
            let idea = |language: Language| language.find(&format!("lesson-{game}-{theme}"));
            assert_eq!(desk.words().trim(), idea(ENGLISH.language).unwrap());
            assert_ne!(idea(RUSSIAN.language), idea(ENGLISH.language));
            let mut boards = 1;
            while desk.trainer.can_step_on() {
                assert_eq!(desk.step(Step::By(1)), []);
                boards += 1;
            }
            assert!(boards >= 3, "{theme}");
            for _ in 0..3 {
                assert!(!desk.trainer.progress.has_learnt(game, theme) && desk.next());
                assert_eq!(desk.puzzle.theme, theme);
                desk.solve();
            }
            assert!(desk.trainer.progress.has_learnt(game, theme) && !desk.next());
        }
    }
}

#[test]
fn the_daily_puzzles_are_pinned() {
    let games = [GameId::TicTacToe, GameId::Connect4, GameId::Morris, GameId::Battleships];
    let days = games.into_iter().flat_map(|game| [0, 1, 5].map(|days| (game, day(days))));
    let found = days.map(|(game, date)| {
        let puzzle = Desk::of(game, Topic::Daily(date)).puzzle;
        let board = puzzle.rules.get("board").and_then(|it| it.as_str()).unwrap_or("-");
        format!("{date} {board} {} {}\n", puzzle.seed, puzzle.moves.len())
    });
    assert_eq!(found.collect::<String>(), include_str!("daily-puzzles.txt"));
}

#[test]
fn a_daily_puzzles_text_is_the_same_whatever_was_played_and_names_no_theme() {
    let share = |step: fn(&mut Desk) -> Vec<Event>| {
        let mut desk = Desk::of(GameId::Morris, Topic::Daily(MONDAY));
        step(&mut desk);
        let daily = desk.trainer.daily().unwrap();
        DailyReport::new(daily, &desk.trainer.progress.dailies, Language::English).share()
    };
    let text = share(Desk::fail).unwrap();
    let start = "boardgames 2026-12-21: Nine Men's Morris puzzle\n\
        Today, win a stone in 2: not solved\nThe computer needs level ";
    assert!(text.strip_prefix(start).unwrap().parse::<u8>().is_ok(), "{text}");
    assert_eq!(share(|desk| desk.step(Step::Hint)).unwrap(), text);
    assert_eq!(share(Desk::solve).unwrap(), text.replace("not solved", "solved"));
    assert_eq!(share(|_| Vec::new()), None);
}

/// A daily game of Greed by `level`, for at most `moves` moves.
fn greed(date: Date, level: &str, moves: usize) -> PlayedGame {
    let mut played = played(GameId::Greed, "", &[("Ann", "human")]);
    let mut agent = played.entry.agent(level, 1).unwrap();
    while let Some(seat) = played.to_move().filter(|_| played.game.history().len() < moves) {
        let action = agent.choose(&played.game.view(seat), &mut Budget::default()).unwrap();
        played.game.play(&action).unwrap();
    }
    played.details.daily = Some(date);
    played
}

fn report(log: &[Event], date: Date) -> DailyReport {
    let daily = Daily { game: Entry::from(GameId::Greed), date, is_puzzle: false };
    DailyReport::new(daily, &log.iter().cloned().collect::<Progress>().dailies, Language::English)
}

#[test]
fn the_first_try_at_a_daily_game_counts_even_if_it_is_given_up() {
    let (short, whole) = (greed(MONDAY, "easy", 2), greed(MONDAY, "easy", 999));
    let points = |played: &PlayedGame| format!("Today: {}", played.game.score().unwrap());
    assert_eq!(daily_game::begun(&greed(MONDAY, "easy", 0), "unplayed".into()), None);
    let mut log = Vec::from_iter(daily_game::begun(&short, "one".into()));
    assert!(report(&log, MONDAY).is_begun() && !report(&log, MONDAY).is_done());
    log.extend(daily_game::ended(&whole, "two".into()));
    log.extend(daily_game::rival(&whole, Budget::default));
    let lines = report(&log, MONDAY).lines();
    assert_eq!(lines[0], points(&whole) + ", not the first try");
    assert!(lines[1].starts_with("Computer (medium): "), "{lines:?}");
    log.extend(daily_game::ended(&short, "one".into()));
    assert_eq!(report(&log, MONDAY).lines()[0], points(&short) + ", given up");
}

#[test]
fn a_streak_lasts_until_a_whole_day_is_missed() {
    let finished = |days| daily_game::ended(&greed(day(days), "random", 999), days.to_string());
    let progress: Progress = [0, 2, 3, 4].into_iter().flat_map(finished).collect();
    assert_eq!(
        [0, 1, 2, 4, 5, 6].map(|days| progress.dailies.streak(day(days))),
        [1, 1, 1, 3, 3, 0]
    );
}
