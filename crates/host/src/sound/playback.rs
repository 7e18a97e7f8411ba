//! One run of the system's player, tied to the life of this process.

use std::io::{self, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use tempfile::NamedTempFile;

use super::synth::Clip;

/// Runs the player `$1` on the file `$2`, beside a watcher that waits for its input to close. The
/// system closes that pipe even after `kill -9`. The watcher then removes the file and ends its
/// process group, which holds only itself and the player.
const WATCHED: &str = r#"exec 3<&0 </dev/null
{ read -r _ <&3; command -p rm -f -- "$2"; kill -s KILL 0; } &
exec "$1" "$2" 3<&-"#;

/// A player that runs this long past its clip has hung, as `pw-play` does with no sink.
const OVERRUN: Duration = Duration::from_secs(3);

/// A clip being played. Dropping it stops the sound.
#[derive(Debug)]
pub(super) struct Playback {
    player: Child,
    ends: Instant,
    _file: NamedTempFile,
}

impl Playback {
    pub fn start(player: &Path, clip: &Clip) -> io::Result<Self> {
        let mut file = tempfile::Builder::new().prefix("boardgames-").suffix(".wav").tempfile()?;
        file.write_all(&clip.wav)?;
        let mut shell = shell_in_own_group()?;
        shell.args(["-c", WATCHED, "sh"]).arg(player).arg(file.path());
        let player = shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        Ok(Self { player: player.spawn()?, ends: Instant::now() + clip.length, _file: file })
    }

    /// Whether the player has finished and the clip's time is up, so that a player that returns at
    /// once is not started over and over. It is an error if the player failed or hangs.
    pub fn is_over(&mut self) -> io::Result<bool> {
        match self.player.try_wait()? {
            Some(status) if !status.success() => Err(io::Error::other(status.to_string())),
            None if Instant::now() >= self.ends + OVERRUN => Err(io::ErrorKind::TimedOut.into()),
            status => Ok(status.is_some() && Instant::now() >= self.ends),
        }
    }
}

impl Drop for Playback {
    fn drop(&mut self) {
        // Either fails only if the player is gone already. Waiting also closes the watcher's pipe.
        let _ = self.player.kill();
        let _ = self.player.wait();
    }
}

#[cfg(unix)]
fn shell_in_own_group() -> io::Result<Command> {
    use std::os::unix::process::CommandExt;

    let mut shell = Command::new("/bin/sh");
    shell.process_group(0);
    Ok(shell)
}

#[cfg(not(unix))]
fn shell_in_own_group() -> io::Result<Command> {
    Err(io::ErrorKind::Unsupported.into())
}
