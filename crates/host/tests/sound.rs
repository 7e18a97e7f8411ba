//! Sound, through stand-in players.
#![cfg(unix)]

use std::ffi::OsStr;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use boardgames_host::sound::{Effect, Silence, Sound};
use tempfile::TempDir;

/// Keeps the file that it is given, notes its process and that file, and then plays on and on.
const LISTENER: &str = r#"cp "$1" "$0.$$.wav"; echo "$$ $1" >> "$0.log"; exec sleep 60"#;

/// A folder of players. There is one at a time, because a script cannot be run while a process
/// forked by another test still has it open for writing.
struct Players {
    folder: TempDir,
    _turn: MutexGuard<'static, ()>,
}

/// One start of the listener.
struct Run {
    process: String,
    given: PathBuf,
    kept: PathBuf,
}

impl Players {
    fn new(scripts: &[(&str, &str)]) -> Self {
        static TURN: Mutex<()> = Mutex::new(());
        let _turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
        let folder = tempfile::tempdir().unwrap();
        for (name, script) in scripts {
            let path = folder.path().join(name);
            fs::write(&path, format!("#!/bin/sh\n{script}\n")).unwrap();
            fs::set_permissions(path, fs::Permissions::from_mode(0o755)).unwrap();
        }
        Self { folder, _turn }
    }

    /// Waits for the run of `aplay` with this index.
    fn run(&self, index: usize) -> Run {
        let log = || fs::read_to_string(self.folder.path().join("aplay.log")).ok();
        let line = eventually(|| Some(log()?.lines().nth(index)?.to_owned()));
        let (process, given) = line.split_once(' ').unwrap();
        let kept = self.folder.path().join(format!("aplay.{process}.wav"));
        Run { process: process.to_owned(), given: given.into(), kept }
    }
}

impl Run {
    fn is_playing(&self) -> bool {
        let state = fs::read_to_string(format!("/proc/{}/stat", self.process)).unwrap_or_default();
        let process = rustix::process::Pid::from_raw(self.process.parse().unwrap()).unwrap();
        // An orphan stays a zombie where nothing reaps it, as in some containers.
        rustix::process::test_kill_process(process).is_ok() && !state.contains(") Z")
    }
}

fn turned_on(folder: impl AsRef<OsStr>) -> Sound {
    let mut sound = Sound::searching(folder.as_ref());
    sound.set_on(true);
    sound
}

fn eventually<T>(mut look: impl FnMut() -> Option<T>) -> T {
    let started = Instant::now();
    loop {
        if let Some(found) = look() {
            return found;
        }
        assert!(started.elapsed() < Duration::from_secs(30), "it never happened");
        thread::sleep(Duration::from_millis(5));
    }
}

/// The length of a WAV file that is audible, does not clip, and does not click at either end.
fn checked_seconds(path: &Path) -> f64 {
    let wav = hound::WavReader::open(path).unwrap();
    let spec = wav.spec();
    assert_eq!((spec.channels, spec.bits_per_sample), (1, 16));
    let levels: Vec<_> = wav.into_samples::<i16>().map(|s| s.unwrap().unsigned_abs()).collect();
    assert!((3000..30_000).contains(levels.iter().max().unwrap()));
    assert!(levels[0] < 100 && levels[levels.len() - 1] < 100);
    levels.len() as f64 / f64::from(spec.sample_rate)
}

#[test]
fn the_first_player_that_works_gets_the_tune_and_each_effect() {
    let players = Players::new(&[("pw-play", "exit 1"), ("aplay", LISTENER)]);
    let mut sound = turned_on(players.folder.path());
    assert!((15.0..30.0).contains(&checked_seconds(&players.run(0).kept)));
    let effects = [Effect::Move, Effect::Refuse, Effect::Capture, Effect::Win, Effect::Lose];
    for (effect, index) in effects.into_iter().zip(1..) {
        sound.play(effect);
        assert!((0.04..1.5).contains(&checked_seconds(&players.run(index).kept)));
    }
    assert_eq!((sound.take_silence(), sound.is_on()), (None, true));
    drop(sound);
    for run in (0..=effects.len()).map(|index| players.run(index)) {
        eventually(|| (!run.is_playing() && !run.given.exists()).then_some(()));
    }
}

#[test]
fn a_player_that_hangs_gives_way_to_the_next() {
    let players = Players::new(&[("pw-play", "exec sleep 600"), ("aplay", LISTENER)]);
    let _sound = turned_on(players.folder.path());
    assert!(checked_seconds(&players.run(0).kept) > 15.0);
}

#[test]
fn a_player_that_ends_its_short_trial_keeps_its_place() {
    let is_long = format!(r#"[ "$(wc -c < "$1")" -lt 100000 ] || {{ {LISTENER}; }}"#);
    let players = Players::new(&[("aplay", &is_long), ("afplay", "exit 1")]);
    let _sound = turned_on(players.folder.path());
    assert!(checked_seconds(&players.run(0).kept) > 15.0);
}

#[test]
fn suspending_and_turning_off_end_the_music() {
    let players = Players::new(&[("aplay", LISTENER)]);
    let mut sound = turned_on(players.folder.path());
    let first = players.run(0);
    assert!(first.is_playing());
    sound.suspend();
    eventually(|| (!first.is_playing()).then_some(()));
    sound.resume();
    let second = players.run(1);
    sound.set_on(false);
    eventually(|| (!second.is_playing()).then_some(()));
    assert!(!sound.is_on());
}

#[test]
fn silence_is_explained_once() {
    let failing = [("paplay", "exit 1")];
    for (scripts, reason) in [(&[][..], Silence::NoPlayer), (&failing, Silence::PlayersFailed)] {
        let players = Players::new(scripts);
        let mut sound = turned_on(players.folder.path());
        assert_eq!(eventually(|| sound.take_silence()), reason);
        sound.set_on(true);
        sound.play(Effect::Move);
        assert_eq!((sound.take_silence(), sound.is_on()), (None, false));
    }
}

#[test]
fn a_killed_program_takes_its_music_with_it() {
    const ROLE: &str = "PLAY_UNTIL_KILLED_WITH";
    if let Some(folder) = env::var_os(ROLE) {
        let _sound = turned_on(folder);
        return thread::sleep(Duration::from_secs(60));
    }
    let players = Players::new(&[("aplay", LISTENER)]);
    let mut program = Command::new(env::current_exe().unwrap());
    program.arg("a_killed_program").env(ROLE, players.folder.path()).stdout(Stdio::null());
    let mut program = program.spawn().unwrap();
    let music = players.run(0);
    assert!(music.is_playing() && music.given.exists());
    program.kill().unwrap();
    program.wait().unwrap();
    eventually(|| (!music.is_playing() && !music.given.exists()).then_some(()));
}
