//! How long a player waits for a puzzle.

use std::thread;
use std::time::{Duration, Instant};

use boardgames_core::puzzles::{Aim, Goal, Puzzle};
use boardgames_core::{GameId, runtime::Rules};
use boardgames_host::home::Home;
use boardgames_host::{Machine, Practice, Profile, clock};
use boardgames_session::practice::{Course, Topic};
use boardgames_session::progress::{Event, Fact};
use criterion::Criterion;

/// The puzzles in the player's log.
const TRIED: usize = 1_000;

pub fn bench(criterion: &mut Criterion) {
    let mut group = crate::group(criterion, "puzzles");
    // A solver gives the worker a second at least. One who skips at once gives it no time.
    for (name, pause) in [("next", Duration::from_secs(1)), ("skip", Duration::ZERO)] {
        group.measurement_time(Duration::from_secs(3));
        for id in [GameId::Connect4, GameId::Morris] {
            for rating in [700, 1300, 1900].into_iter().filter(|&it| pause.is_zero() || it > 1300) {
                let mut waits = Vec::new();
                group.bench_function(format!("{name}/{id}/{rating}"), |bencher| {
                    let (home, course) = (tempfile::tempdir().unwrap(), id.into());
                    let mut profile = rated(Home::at(home.path()), id, rating);
                    let mut practice =
                        Practice::open(Course::Of(course, Topic::Rated), &mut profile).unwrap();
                    let mut wait = || {
                        thread::sleep(pause);
                        let started = Instant::now();
                        assert!(practice.next(Duration::MAX));
                        waits.push(started.elapsed());
                        waits[waits.len() - 1]
                    };
                    bencher.iter_custom(|rounds| (0..rounds).map(|_| wait()).sum());
                });
                report_tail(waits);
            }
        }
    }
}

/// A player who has solved every other puzzle of that rating.
fn rated(home: Home, id: GameId, rating: u32) -> Profile {
    let tried = |number: usize| {
        let puzzle = Puzzle::new(Rules::new(), Goal { aim: Aim::Win, within: 1 });
        Puzzle { moves: vec![number.to_string()], rating: Some(rating), ..puzzle }
    };
    let event = |number| Event {
        date: clock::today(),
        game: id.to_string(),
        fact: Fact::Puzzle { solved: number % 2 == 0, daily: false, puzzle: tried(number) },
    };
    let mut profile = Profile::open(Machine::at(home), |_| ());
    profile.log_progress(&(0..TRIED).map(event).collect::<Vec<_>>());
    profile
}

/// Criterion gives the mean, and it is the long waits that a player notices.
fn report_tail(mut waits: Vec<Duration>) {
    waits.sort();
    if let Some(longest) = waits.last() {
        let (count, median) = (waits.len(), waits[waits.len() / 2]);
        let late = waits.iter().filter(|wait| wait.as_millis() >= 100).count();
        println!(
            "{count} puzzles: median {median:.1?}, longest {longest:.1?}, {late} over 100 ms\n"
        );
    }
}
