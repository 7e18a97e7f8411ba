//! The progress log: two writers, damage, and a newer version.

use std::{fs, thread};

use boardgames_core::puzzles::Theme;
use boardgames_host::home::Home;
use boardgames_host::{ProgressLog, Warning};
use boardgames_session::daily::Date;
use boardgames_session::progress::{Event, Fact};
use tempfile::TempDir;

fn event(game: impl ToString) -> Event {
    let (date, game) = (Date::constant(2026, 12, 25), game.to_string());
    Event { date, game, fact: Fact::Lesson { theme: Theme::Mill } }
}

fn fresh() -> (TempDir, Home, ProgressLog) {
    let folder = TempDir::new().unwrap();
    let home = Home::at(folder.path().join("home"));
    (folder, home.clone(), ProgressLog::new(&home))
}

#[test]
fn writers_at_the_same_time_lose_nothing_even_while_the_log_is_mended() {
    let (_folder, home, log) = fresh();
    log.add(&[event("first")]);
    fs::write(home.progress(), fs::read_to_string(home.progress()).unwrap() + "{\"da").unwrap();
    thread::scope(|scope| {
        for writer in 0..4 {
            let log = ProgressLog::new(&home);
            scope.spawn(move || (0..25).for_each(|n| drop(log.add(&[event(25 * writer + n)]))));
        }
    });
    let (events, warning) = log.read();
    assert!(warning.is_none());
    assert_eq!(events.len(), 101);
    assert!((0..100).all(|number| events.contains(&event(number))));
}

#[test]
fn a_log_cut_at_any_byte_keeps_its_whole_lines_and_is_set_aside_as_it_was() {
    let (_folder, home, log) = fresh();
    log.add(&[event(1), event(2)]);
    let whole = fs::read_to_string(home.progress()).unwrap();
    for length in (0..whole.len()).step_by(7).chain([whole.len() - 1]) {
        let cut = &whole[..length];
        fs::write(home.progress(), cut).unwrap();
        match log.add(&[event(3)]) {
            Some(Warning::SetAside(_, aside)) => {
                assert_eq!(fs::read_to_string(aside).unwrap(), cut)
            }
            other => {
                assert!(other.is_none() && (cut.is_empty() || cut.ends_with(['1', '}', '\n'])))
            }
        }
        let kept: Vec<_> = (1..=cut.matches('}').count()).chain([3]).map(event).collect();
        assert!(matches!(log.read(), (events, None) if events == kept), "{cut}");
    }
}

#[test]
fn a_log_that_notepad_saved_is_read_and_added_to() {
    let (_folder, home, log) = fresh();
    log.add(&[event(1)]);
    let text = format!("\u{feff}{}", fs::read_to_string(home.progress()).unwrap());
    let units: Vec<_> =
        text.replace('\n', "\r\n").encode_utf16().flat_map(u16::to_le_bytes).collect();
    fs::write(home.progress(), units).unwrap();
    assert!(log.add(&[event(2)]).is_none());
    assert_eq!(log.read().0, [event(1), event(2)]);
}

#[test]
fn a_newer_log_is_left_alone() {
    let (_folder, home, log) = fresh();
    log.add(&[event(1)]);
    let newer = fs::read_to_string(home.progress()).unwrap().replace("progress 1", "progress 2");
    fs::write(home.progress(), &newer).unwrap();
    assert!(matches!(log.read(), (events, Some(Warning::LeftAlone(_))) if events.is_empty()));
    assert!(matches!(log.add(&[event(2)]), Some(Warning::LeftAlone(_))));
    assert_eq!(fs::read_to_string(home.progress()).unwrap(), newer);
}
