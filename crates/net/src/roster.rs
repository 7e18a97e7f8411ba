//! Every connection of a server, and which of them have a seat as guests.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use crate::limits::Limits;
use crate::link::{Dismissal, Link};

/// How often a thread that waits for others to leave looks again.
const GLIMPSE: Duration = Duration::from_millis(5);

pub(crate) struct Roster {
    pub limits: Limits,
    /// Oldest first.
    entries: Mutex<Vec<Entry>>,
}

struct Entry {
    link: Arc<Link>,
    origin: IpAddr,
    is_seated: bool,
}

/// A connection's entry, until both its task and its thread have ended.
pub(crate) struct Place {
    roster: Arc<Roster>,
    pub link: Arc<Link>,
    origin: IpAddr,
}

impl Roster {
    pub fn new(limits: Limits) -> Arc<Self> {
        Arc::new(Self { limits, entries: Mutex::default() })
    }

    fn entries(&self) -> MutexGuard<'_, Vec<Entry>> {
        self.entries.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Enters a new connection. It is never refused, or strangers could keep a friend out.
    pub fn arrive(self: &Arc<Self>, address: IpAddr) -> Arc<Place> {
        let (link, origin, mut entries) = (Link::new(), origin(address), self.entries());
        entries.push(Entry { link: link.clone(), origin, is_seated: false });
        let arrivals =
            || entries.iter().filter(|it| !it.is_seated && it.link.dismissal().is_none());
        if arrivals().count() > self.limits.arrivals {
            let mut counts = HashMap::<_, usize>::new();
            arrivals().for_each(|entry| *counts.entry(entry.origin).or_default() += 1);
            // Of equals, `max_by_key` takes the last.
            let oldest = arrivals().rev().max_by_key(|entry| counts[&entry.origin]);
            oldest.inspect(|entry| entry.link.dismiss(Dismissal::Full));
        }
        Arc::new(Place { roster: self.clone(), link, origin })
    }

    /// How many guests have a seat.
    pub fn guests(&self) -> usize {
        self.entries().iter().filter(|entry| entry.is_seated).count()
    }

    pub fn dismiss_all(&self, reason: Dismissal) {
        self.entries().iter().for_each(|entry| entry.link.dismiss(reason));
    }

    /// Waits at most `patience` until every guest has left, and has been sent their last output.
    pub fn wait_for_guests(&self, patience: Duration) {
        let started = Instant::now();
        let is_guest = |entry: &Entry| entry.link.state().last_key.is_some();
        while self.entries().iter().any(is_guest) && started.elapsed() < patience {
            thread::sleep(GLIMPSE);
        }
    }
}

impl Place {
    /// Takes a seat if one is free.
    pub fn sit(&self) -> Result<(), Dismissal> {
        let (limits, mut entries) = (&self.roster.limits, self.roster.entries());
        let seated = || entries.iter().filter(|entry| entry.is_seated);
        let neighbours = seated().filter(|it| it.origin == self.origin && !it.origin.is_loopback());
        if seated().count() >= limits.guests || neighbours.count() >= limits.guests_per_address {
            return Err(Dismissal::Full);
        }
        self.own(&mut entries).for_each(|entry| entry.is_seated = true);
        Ok(())
    }

    /// Takes the only seat, unless whoever has it still answers. A connection can drop without a
    /// word, and its owner should not have to wait until it times out.
    pub fn sit_or_replace(&self) -> Result<(), Dismissal> {
        let (asked, keepalive) = (Instant::now(), self.roster.limits.keepalive);
        while self.sit().is_err() {
            for Entry { link, .. } in self.roster.entries().iter().filter(|it| it.is_seated) {
                // What it sent just as it ended is no sign of life.
                let has_answered = link.state().last_heard > asked + keepalive / 4;
                if has_answered && link.dismissal().is_none() {
                    return Err(Dismissal::Taken);
                } else if asked.elapsed() > 4 * keepalive {
                    link.dismiss(Dismissal::Taken);
                }
            }
            self.link.dismissal().map_or(Ok(()), Err)?;
            thread::sleep(GLIMPSE);
        }
        Ok(())
    }

    /// Frees the seat.
    pub fn rise(&self) {
        self.own(&mut self.roster.entries()).for_each(|entry| entry.is_seated = false);
    }

    fn own<'a>(&self, entries: &'a mut [Entry]) -> impl Iterator<Item = &'a mut Entry> {
        entries.iter_mut().filter(|entry| Arc::ptr_eq(&entry.link, &self.link))
    }
}

impl Drop for Place {
    fn drop(&mut self) {
        self.roster.entries().retain(|entry| !Arc::ptr_eq(&entry.link, &self.link));
    }
}

/// What counts as one address. In IPv6 a household has a whole /64.
fn origin(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(ip) if !ip.is_loopback() => Ipv6Addr::from_bits(ip.to_bits() >> 64 << 64).into(),
        ip => ip,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn arrive(roster: &Arc<Roster>, address: &str) -> Arc<Place> {
        roster.arrive(address.parse().unwrap())
    }

    #[test]
    fn a_crowd_from_one_address_pushes_out_only_its_own() {
        let roster = Roster::new(Limits { arrivals: 3, ..Limits::default() });
        let friend = arrive(&roster, "192.0.2.1");
        let crowd: Vec<_> = (0..9).map(|n| arrive(&roster, &format!("2001:db8::{n}"))).collect();
        let stays = |place: &Arc<Place>| place.link.dismissal().is_none();
        assert!(stays(&friend) && crowd[7..].iter().all(stays) && !crowd[..7].iter().any(stays));
    }

    #[test]
    fn one_address_cannot_take_every_seat() {
        let roster = Roster::new(Limits { guests: 4, guests_per_address: 1, ..Limits::default() });
        let from = ["192.0.2.1", "::ffff:192.0.2.1", "192.0.2.2", "::1", "::1", "192.0.2.3"];
        let places = from.map(|address| arrive(&roster, address));
        assert_eq!(
            places.each_ref().map(|it| it.sit().is_ok()),
            [true, false, true, true, true, false]
        );
        places[0].rise();
        assert_eq!(places[1].sit(), Ok(()));
    }
}
