//! Music and effects, synthesised here and played by the system's own player.

mod jukebox;
mod playback;
mod synth;
mod tunes;

use std::env;
use std::ffi::OsStr;
use std::path::PathBuf;
use std::sync::mpsc::{self, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use self::jukebox::Request;
pub use self::tunes::Effect;

/// The programs that can play a WAV file, in the order in which they are tried.
pub const PLAYERS: [&str; 4] = ["pw-play", "paplay", "aplay", "afplay"];

/// Why there is no sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Silence {
    /// None of the [`PLAYERS`] is on the `PATH`.
    #[error("no sound player was found: install one of {}", PLAYERS.join(", "))]
    NoPlayer,
    /// Each one that is there has failed, as happens without a sound device.
    #[error("no sound player works here: check the sound device")]
    PlayersFailed,
    /// It would come out of the server.
    #[error("there is no sound over the network")]
    Guest,
}

/// The program's sound, which starts off. Dropping it ends every sound, and so does the end of the
/// process, however it comes.
#[derive(Debug)]
pub struct Sound {
    /// Where players are looked for. A guest has none.
    folders: Option<Vec<PathBuf>>,
    state: State,
    is_on: bool,
}

#[derive(Debug)]
enum State {
    Unused,
    /// The thread ends early only when it has no player left.
    Working(Sender<Request>, JoinHandle<()>),
    /// With the reason, until it has been told.
    Silent(Option<Silence>),
}

impl Default for Sound {
    fn default() -> Self {
        Self::searching(&env::var_os("PATH").unwrap_or_default())
    }
}

impl Sound {
    /// Sound that looks for its player in `path`, where the default looks in `PATH`.
    pub fn searching(path: &OsStr) -> Self {
        let folders = env::split_paths(path).filter(|folder| folder.is_absolute()).collect();
        Self { folders: Some(folders), state: State::Unused, is_on: false }
    }

    /// Sound that never starts a player.
    pub(crate) fn of_guest() -> Self {
        Self { folders: None, state: State::Unused, is_on: false }
    }

    /// Whether sound is on and can be heard.
    pub fn is_on(&self) -> bool {
        self.is_on && matches!(&self.state, State::Working(_, thread) if !thread.is_finished())
    }

    /// Turns the music and the effects on or off.
    pub fn set_on(&mut self, on: bool) {
        self.is_on = on;
        if on && matches!(self.state, State::Unused) {
            self.state = self.start();
        }
        self.send(if on { Request::Start } else { Request::Stop(None) });
    }

    /// Plays an effect over the music, if sound is on.
    pub fn play(&self, effect: Effect) {
        if self.is_on {
            self.send(Request::Play(effect));
        }
    }

    /// Falls silent before the process is stopped. Alone of these methods it waits, briefly.
    pub fn suspend(&self) {
        let (done, wait) = mpsc::channel();
        self.send(Request::Stop(Some(done)));
        let _ = wait.recv_timeout(Duration::from_millis(500));
    }

    /// Starts the music again after [`suspend`](Self::suspend), if sound is on.
    pub fn resume(&mut self) {
        self.set_on(self.is_on);
    }

    /// Why sound cannot be heard, once. A missing player is known as soon as sound is turned on,
    /// and a failing one a moment later.
    pub fn take_silence(&mut self) -> Option<Silence> {
        if matches!(&self.state, State::Working(_, thread) if thread.is_finished()) {
            self.state = State::Silent(Some(Silence::PlayersFailed));
        }
        match &mut self.state {
            State::Silent(reason) => reason.take(),
            _ => None,
        }
    }

    fn start(&self) -> State {
        let Some(folders) = &self.folders else { return State::Silent(Some(Silence::Guest)) };
        let find = |name| folders.iter().map(|folder| folder.join(name)).find(|p| p.is_file());
        let players: Vec<_> = PLAYERS.iter().filter_map(find).collect();
        if players.is_empty() {
            return State::Silent(Some(Silence::NoPlayer));
        }
        let (requests, inbox) = mpsc::channel();
        match thread::Builder::new().spawn(move || jukebox::serve(&players, &inbox)) {
            Ok(thread) => State::Working(requests, thread),
            Err(_) => State::Silent(Some(Silence::PlayersFailed)),
        }
    }

    fn send(&self, request: Request) {
        if let State::Working(requests, _) = &self.state {
            // That the thread has ended is for `take_silence` to tell.
            let _ = requests.send(request);
        }
    }
}

impl Drop for Sound {
    fn drop(&mut self) {
        self.suspend();
    }
}
