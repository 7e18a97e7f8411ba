//! The real binary in a real pseudo-terminal. `INSTA_UPDATE=always` rewrites the snapshots.
#![cfg(unix)]

mod games;
mod kinds;
mod leaving;
mod pty;

use pty::Pty;

const TWO: &str = "--p1 human --p2 human --first p1 --names Ann,Bob --seed 1 --animation off";

/// A game between Ann and Bob, or of Ann alone, with its first frame drawn.
fn playing(game: &str) -> Pty {
    let mut pty = Pty::run(&format!("{game} {TWO}"));
    pty.wait_for("q back");
    pty
}
