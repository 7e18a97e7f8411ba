//! The life of one connection: its SSH session, its guest's output, and its deadlines.

use std::sync::Arc;
use std::time::Instant;

use russh::ChannelId;
use russh::server::{Config, Handle, start_stream};
use tokio::net::TcpStream;
use tokio::sync::mpsc::{self, Receiver};
use tokio::time::{sleep, timeout, timeout_at};

use crate::guest::Outgoing;
use crate::handler::{Handler, House};
use crate::limits::Limits;
use crate::link::{Dismissal, Link};
use crate::metered::Metered;
use crate::roster::Place;

/// The writes that may wait before a guest's thread has to.
const OUTBOX: usize = 8;
/// SSH's number for standard error.
const STDERR: u32 = 1;

pub(crate) async fn run(
    socket: TcpStream,
    place: Arc<Place>,
    house: Arc<House>,
    config: Arc<Config>,
) {
    /// Dismisses the guest however the task ends.
    struct Ending(Arc<Place>);
    impl Drop for Ending {
        fn drop(&mut self) {
            self.0.link.dismiss(Dismissal::Gone);
        }
    }

    let (link, limits, _ending) = (place.link.clone(), house.limits, Ending(place.clone()));
    // Without it a frame could wait for the last one's acknowledgement.
    let _ = socket.set_nodelay(true);
    let (stream, (sender, outbox)) =
        (Metered::new(socket, &limits, link.clone()), mpsc::channel(OUTBOX));
    let talk = async {
        let handler = Handler::new(house, place, sender);
        let Ok((handle, session)) = start_stream(config, stream, handler).await else { return };
        tokio::select! {
            _ = session => {}
            _ = deliver(outbox, &handle, &limits) => {}
        }
    };
    tokio::select! {
        () = talk => {}
        () = watch(&link, &limits) => {}
    }
}

/// Sends the guest's output, until they have stopped reading or have had time to read the last.
async fn deliver(
    mut outbox: Receiver<(ChannelId, Outgoing)>,
    handle: &Handle,
    limits: &Limits,
) -> Option<()> {
    loop {
        let (channel, outgoing) = outbox.recv().await?;
        let is_last = matches!(outgoing, Outgoing::Exit(_));
        let send = async {
            match outgoing {
                Outgoing::Output(bytes) => handle.data(channel, bytes).await.ok(),
                Outgoing::Errors(bytes) => handle.extended_data(channel, STDERR, bytes).await.ok(),
                Outgoing::Exit(code) => {
                    handle.exit_status_request(channel, code).await.ok()?;
                    handle.eof(channel).await.ok()?;
                    handle.close(channel).await.ok()
                }
            }
        };
        timeout(limits.stall, send).await.ok()??;
        if is_last {
            sleep(limits.stall).await;
            return None;
        }
    }
}

/// Ends when the connection must: it has not got in, or its guest was dismissed a while ago.
async fn watch(link: &Link, limits: &Limits) {
    let (arrived, last_key) = (Instant::now(), || link.state().last_key);
    while link.dismissal().is_none() {
        match last_key().map_or(arrived + limits.login, |key| key + limits.idle) {
            due if due <= Instant::now() => link.dismiss(Dismissal::Idle),
            due => drop(timeout_at(due.into(), link.alert.notified()).await),
        }
    }
    if last_key().is_some() {
        sleep(limits.stall).await;
    }
}
