//! A child process and all that it starts, which end together and do not outlive this program.

use std::io;
use std::process::{Child, Command, ExitStatus};

/// A child that leads a process group of its own, where the system has them. That also keeps the
/// terminal's Ctrl-C from it. A descendant that leaves the group is out of reach.
#[derive(Debug)]
pub(super) struct ProcessGroup {
    pub leader: Child,
    watchdog: Option<Child>,
    killed: bool,
}

impl ProcessGroup {
    pub fn spawn(command: &mut Command) -> io::Result<Self> {
        let leader = system::spawn_group(command)?;
        Ok(Self { watchdog: system::watch(&leader), leader, killed: false })
    }

    /// How the leader ended, if it has. The rest are then killed, for they may hold its pipes open.
    pub fn status(&mut self) -> Option<ExitStatus> {
        let status = self.leader.try_wait().ok().flatten()?;
        self.kill();
        Some(status)
    }

    /// Kills and reaps, only once: the group's number is free for reuse afterwards.
    pub fn kill(&mut self) {
        if std::mem::replace(&mut self.killed, true) {
            return;
        }
        system::kill_group(&self.leader);
        for child in self.watchdog.iter_mut().chain([&mut self.leader]) {
            // Either fails only if the child is gone already.
            let _ = child.kill();
            let _ = child.wait();
        }
    }
}

impl Drop for ProcessGroup {
    fn drop(&mut self) {
        self.kill();
    }
}

#[cfg(unix)]
mod system {
    use std::io;
    use std::os::unix::process::CommandExt;
    use std::process::{Child, Command, Stdio};

    use rustix::process::{Pid, Signal, kill_process_group};

    pub fn spawn_group(command: &mut Command) -> io::Result<Child> {
        command.process_group(0).spawn()
    }

    pub fn kill_group(leader: &Child) {
        // It fails if the group is empty, which is the aim.
        let _ = kill_process_group(Pid::from_child(leader), Signal::KILL);
    }

    /// Starts a process that kills the group of `leader` when our end of its stdin closes. The system
    /// closes it however we die, by SIGKILL too, when none of our own code could run.
    pub fn watch(leader: &Child) -> Option<Child> {
        const SCRIPT: &str = r#"trap '' HUP INT TERM; read -r never; kill -s KILL -- "-$1""#;
        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", SCRIPT, "engine-watchdog", &leader.id().to_string()]).env_clear();
        spawn_group(shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null())).ok()
    }
}

#[cfg(not(unix))]
mod system {
    use std::io;
    use std::process::{Child, Command};

    pub fn spawn_group(command: &mut Command) -> io::Result<Child> {
        command.spawn()
    }

    pub fn kill_group(_: &Child) {}

    pub fn watch(_: &Child) -> Option<Child> {
        None
    }
}
