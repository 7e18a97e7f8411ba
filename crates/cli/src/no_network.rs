//! What stands in for `network` in a build without the feature `net`.

use std::sync::Arc;

use boardgames_host::{Inviter, Machine};
use boardgames_session::tr;
use boardgames_tui::Screens;

use crate::failure::{Failure, Result};
use crate::serve_args::ServeArgs;

pub fn serve(_: &ServeArgs, _: &Machine, _: &Screens) -> Result {
    Err(Failure::Usage(tr!(boardgames_session::Language::English, "network-not-built")))
}

pub fn inviter(_: &Machine, _: &Screens) -> Inviter {
    Arc::new(|_, _, _, language| Err(tr!(language, "network-not-built")))
}
