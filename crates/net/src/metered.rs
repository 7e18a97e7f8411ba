//! A socket that fails when the other end sends too much, whatever the packets are for.

use std::io;
use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll, ready};
use std::time::Instant;

use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio::net::TcpStream;

use crate::limits::{Bucket, Limits};
use crate::link::{Dismissal, Link};

/// Room for the protocol's own bytes, as a multiple of the limits on input.
const OVERHEAD: usize = 8;

pub(crate) struct Metered {
    socket: TcpStream,
    bucket: Bucket,
    link: Arc<Link>,
}

impl Metered {
    pub fn new(socket: TcpStream, limits: &Limits, link: Arc<Link>) -> Self {
        let (rate, burst) = (OVERHEAD * limits.input_rate, OVERHEAD * limits.input_burst);
        Self { socket, bucket: Bucket::new(rate, burst, Instant::now()), link }
    }
}

impl AsyncRead for Metered {
    fn poll_read(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
        buffer: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        let before = buffer.filled().len();
        ready!(Pin::new(&mut self.socket).poll_read(context, buffer))?;
        let (count, now) = (buffer.filled().len() - before, Instant::now());
        if count > 0 {
            self.link.state().last_heard = now;
        }
        if !self.bucket.take(count, now) {
            self.link.dismiss(Dismissal::Flooding);
            buffer.set_filled(before);
            return Poll::Ready(Err(io::ErrorKind::QuotaExceeded.into()));
        }
        Poll::Ready(Ok(()))
    }
}

impl AsyncWrite for Metered {
    fn poll_write(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        Pin::new(&mut self.socket).poll_write(context, bytes)
    }

    fn poll_flush(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.socket).poll_flush(context)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.socket).poll_shutdown(context)
    }
}
