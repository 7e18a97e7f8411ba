//! The flags about the network. They are there in every build, so that one without it can say so.
#![cfg_attr(not(feature = "net"), allow(dead_code))]

use std::net::{IpAddr, SocketAddr};
use std::path::PathBuf;
use std::time::Duration;

use clap::{ArgGroup, Args, value_parser};

#[derive(Args)]
#[command(group = ArgGroup::new("who").required(true))]
pub struct ServeArgs {
    /// Let in the holders of the public keys in this file, one a line
    #[arg(long, value_name = "FILE", group = "who")]
    pub authorized_keys: Option<PathBuf>,
    /// Let in anybody who can reach the address
    #[arg(long, group = "who")]
    open: bool,
    /// Where to listen; 0.0.0.0 is every network, and port 0 a free port
    #[arg(long, value_name = "ADDRESS:PORT", default_value = "127.0.0.1:2222", value_parser = address)]
    pub listen: SocketAddr,
    /// The most guests at once
    #[arg(long, value_name = "N", default_value_t = 256, value_parser = value_parser!(u16).range(1..=4096))]
    pub max_guests: u16,
    /// The most keys whose games are kept; further guests play without
    #[arg(long, value_name = "N", default_value_t = 1000)]
    pub max_members: usize,
    /// How long a guest may press no key
    #[arg(long, value_name = "SECONDS", default_value = "3600", value_parser = seconds)]
    pub max_idle: Duration,
    /// What each guest may store
    #[arg(long, value_name = "KIB", default_value_t = 16384)]
    pub max_stored: u32,
    /// How long the computer may think about one move or hint
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    pub max_thinking: Duration,
}

/// Reads `--listen`. A name is not looked up, so that what is listened on is what was typed.
pub fn address(typed: &str) -> Result<SocketAddr, String> {
    let typed = typed.trim().to_lowercase().replace("localhost", "127.0.0.1");
    typed.parse().map_err(|_| match typed.parse::<IpAddr>() {
        Ok(ip) => format!("add a port, as in {}", SocketAddr::new(ip, 2222)),
        Err(_) => "give an IP address and a port up to 65535, as in 127.0.0.1:2222".into(),
    })
}

fn seconds(typed: &str) -> Result<Duration, &'static str> {
    let seconds = typed.parse().ok().filter(|seconds| (0.001..=1e8).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("give a number of seconds from 0.001 to 100000000")
}

#[cfg(test)]
mod tests {
    use clap::{Command, FromArgMatches};

    use super::*;

    #[test]
    fn a_server_keeps_to_loopback_unless_told_otherwise() {
        let command = ServeArgs::augment_args(Command::new("serve"));
        let matches = command.get_matches_from(["serve", "--open"]);
        assert!(ServeArgs::from_arg_matches(&matches).unwrap().listen.ip().is_loopback());
    }
}
