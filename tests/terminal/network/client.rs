//! Runs `ssh` with nothing of the user's: no settings, keys, agent or known hosts.

use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;

use super::piped::Piped;
use crate::pty::{self, PROGRAM, Pty};

pub fn is_installed() -> bool {
    std::env::var_os("CI").is_some() || Command::new("ssh").arg("-V").output().is_ok()
}

/// `boardgames` on pipes.
pub fn program(arguments: &str, home: &Path) -> Piped {
    let mut command = Command::new(PROGRAM);
    command.args(shlex::split(arguments).unwrap()).current_dir(home);
    command.env("BOARDGAMES_HOME", home).env("LC_ALL", "C.UTF-8");
    Piped::spawn(command)
}

/// Makes a key in `folder`, and returns the path of its private half.
pub fn key(folder: &Path, name: &str, kind: &str) -> PathBuf {
    let (path, mut keygen) = (folder.join(name), Command::new("ssh-keygen"));
    keygen.args(["-q", "-N", "", "-t", kind, "-C", &format!("{name}@home"), "-f"]).arg(&path);
    assert!(keygen.status().unwrap().success());
    path
}

/// Where a printed `ssh` command leads.
pub struct Door {
    pub port: u16,
    pub user: String,
    folder: TempDir,
}

impl Door {
    /// From the first such command in `text`.
    pub fn in_text(text: &str) -> Self {
        let mut words = text.split_once("ssh -p ").expect(text).1.split_whitespace();
        let port = words.next().unwrap().parse().unwrap();
        let user = words.next().unwrap().strip_suffix("@127.0.0.1").expect(text).into();
        Self { port, user, folder: TempDir::new().unwrap() }
    }

    /// From the command that a program prints as a line of its own.
    pub fn of(host: &mut Piped) -> Self {
        host.wait_for("\nssh -p ");
        Self::in_text(&format!("ssh -p {}", host.wait_for("\n")))
    }

    /// The fingerprint of the key that `ssh` was shown.
    pub fn fingerprint(&self) -> String {
        let mut keygen = Command::new("ssh-keygen");
        let listed = keygen.arg("-lf").arg(self.folder.path().join("known")).output().unwrap();
        String::from_utf8(listed.stdout).unwrap().split(' ').nth(1).unwrap().into()
    }

    /// Options may follow the destination, and so may a command.
    fn arguments(&self, more: &str) -> String {
        let (folder, Self { port, user, .. }) = (self.folder.path().display(), self);
        format!(
            "-F none -o UserKnownHostsFile='{folder}/known' -o GlobalKnownHostsFile=/dev/null \
             -o StrictHostKeyChecking=accept-new -o IdentityAgent=none -o IdentityFile=none \
             -o LogLevel=ERROR -e none -p {port} {user}@127.0.0.1 {more}"
        )
    }

    /// A guest on pipes.
    pub fn ssh(&self, more: &str) -> Piped {
        let mut command = Command::new("ssh");
        command.args(shlex::split(&self.arguments(more)).unwrap());
        Piped::spawn(command)
    }

    /// A guest in a terminal.
    pub fn in_terminal(&self, term: &str, more: &str) -> Pty {
        let mut command = pty::command("ssh", &self.arguments(more));
        command.env("TERM", term);
        Pty::spawn(command)
    }
}
