//! The thread that keeps the music going and starts the effects.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use super::playback::Playback;
use super::synth::Clip;
use super::tunes::{self, Effect};

/// How often the players are looked at, which is the longest gap before the tune repeats.
const POLL: Duration = Duration::from_millis(25);
/// An effect is left out if it repeats sooner than this, as it would in a computer's game.
const SOONEST_REPEAT: Duration = Duration::from_millis(80);
const MOST_AT_ONCE: usize = 4;

#[derive(Debug)]
pub(super) enum Request {
    Start,
    /// The sender is dropped once all is silent.
    Stop(Option<Sender<()>>),
    Play(Effect),
}

/// Serves requests until their sender is gone, or every player has failed.
pub(super) fn serve(players: &[PathBuf], requests: &Receiver<Request>) {
    let tune = tunes::music();
    let mut is_on = false;
    for (index, player) in players.iter().enumerate() {
        // A hang shows only when a clip should have ended, so a short one comes first while there
        // is another player to turn to.
        let trial = (index + 1 < players.len()).then(|| tunes::effect(Effect::Move));
        if serve_with(player, trial, &tune, requests, &mut is_on).is_ok() {
            return;
        }
    }
}

/// Only the music can fail a player: some devices refuse an effect while they play it.
fn serve_with(
    player: &Path,
    mut trial: Option<Clip>,
    tune: &Clip,
    requests: &Receiver<Request>,
    is_on: &mut bool,
) -> io::Result<()> {
    let mut music: Option<Playback> = None;
    let mut effects: Vec<Playback> = Vec::new();
    let mut last_effect: Option<(Effect, Instant)> = None;
    loop {
        if *is_on && music.as_mut().map_or(Ok(true), Playback::is_over)? {
            trial.take_if(|_| music.is_some());
            music = Some(Playback::start(player, trial.as_ref().unwrap_or(tune))?);
        }
        effects.retain_mut(|effect| matches!(effect.is_over(), Ok(false)));
        match requests.recv_timeout(if *is_on { POLL } else { Duration::MAX }) {
            Ok(Request::Start) => *is_on = true,
            Ok(Request::Stop(done)) => {
                (*is_on, music) = (false, None);
                effects.clear();
                drop(done);
            }
            Ok(Request::Play(effect)) => {
                let is_repeat = last_effect
                    .is_some_and(|(last, at)| last == effect && at.elapsed() < SOONEST_REPEAT);
                if *is_on && !is_repeat {
                    if effects.len() == MOST_AT_ONCE {
                        effects.remove(0);
                    }
                    effects.extend(Playback::start(player, &tunes::effect(effect)));
                    last_effect = Some((effect, Instant::now()));
                }
            }
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return Ok(()),
        }
    }
}
