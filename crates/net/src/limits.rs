//! What a server allows each connection.

use std::time::{Duration, Instant};

/// What a server allows.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// Guests at once.
    pub guests: usize,
    /// Guests at once from one address other than loopback.
    pub guests_per_address: usize,
    /// Connections that are not yet guests. One more ends the oldest from the busiest address.
    pub arrivals: usize,
    /// The time to get in, which includes comparing the fingerprint.
    pub login: Duration,
    /// How long a wrong code or key waits for its answer.
    pub wrong_try: Duration,
    /// The time without a key after which a guest is sent away.
    pub idle: Duration,
    /// How long output may wait for a guest to read it.
    pub stall: Duration,
    /// How long a server that stops gives its guests to save and to be told.
    pub farewell: Duration,
    /// How often a silent client is asked whether it is there. russh asks before the login too, and
    /// OpenSSH then gives up, so this is also the time to type a key's passphrase.
    pub keepalive: Duration,
    /// A client that does not answer for this long has gone. One that shows the fingerprint does
    /// not answer, so this is no less than `login`.
    pub silence: Duration,
    /// Bytes of input a second.
    pub input_rate: usize,
    /// Bytes of input at once, and the most that may wait to be read.
    pub input_burst: usize,
    /// The columns and rows that are used of a larger window.
    pub window: (u16, u16),
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            guests: 256,
            guests_per_address: 32,
            arrivals: 256,
            login: Duration::from_secs(120),
            wrong_try: Duration::from_secs(1),
            idle: Duration::from_secs(3600),
            stall: Duration::from_secs(10),
            farewell: Duration::from_secs(3),
            keepalive: Duration::from_secs(60),
            silence: Duration::from_secs(120),
            input_rate: 4 << 10,
            input_burst: 64 << 10,
            window: (250, 80),
        }
    }
}

impl Limits {
    /// For an invitation: one guest, whose dropped connection is noticed within seconds.
    pub fn of_invitation() -> Self {
        let (keepalive, farewell) = (Duration::from_secs(1), Duration::from_millis(500));
        Self { guests: 1, arrivals: 64, keepalive, farewell, ..Self::default() }
    }
}

/// A token bucket.
pub(crate) struct Bucket {
    rate: f64,
    burst: f64,
    tokens: f64,
    filled: Instant,
}

impl Bucket {
    pub fn new(rate: usize, burst: usize, now: Instant) -> Self {
        Self { rate: rate as f64, burst: burst as f64, tokens: burst as f64, filled: now }
    }

    /// Takes `amount`, and says whether there was that much.
    pub fn take(&mut self, amount: usize, now: Instant) -> bool {
        let elapsed = now.saturating_duration_since(std::mem::replace(&mut self.filled, now));
        self.tokens = self.burst.min(self.tokens + self.rate * elapsed.as_secs_f64());
        self.tokens -= amount as f64;
        self.tokens >= 0.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bucket_allows_its_rate_and_saves_up_one_burst() {
        let start = Instant::now();
        let (mut bucket, at) = (Bucket::new(10, 100, start), |s| start + Duration::from_secs(s));
        assert!(bucket.take(100, at(0)));
        assert!((1..50).all(|second| bucket.take(10, at(second))));
        assert!(bucket.take(100, at(5000)));
        assert!(!bucket.take(11, at(5001)));
    }
}
