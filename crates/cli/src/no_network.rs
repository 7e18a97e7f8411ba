//! What stands in for `network` in a build without the feature `net`.

use std::net::SocketAddr;
use std::sync::Arc;

use boardgames_host::Inviter;
use boardgames_session::tr;

use crate::failure::{Failure, Result};
use crate::look::Frontends;
use crate::serve_args::ServeArgs;

pub fn serve(_: &ServeArgs, _: &Frontends) -> Result {
    Err(Failure::Usage(tr!(boardgames_session::Language::English, "network-not-built")))
}

pub fn inviter(_: Option<SocketAddr>, _: &Frontends) -> Inviter {
    Arc::new(|_, language| Err(tr!(language, "network-not-built")))
}
