//! One frontend's hold on a match: the whole of a local one, or a place at one that is shared.

mod start;

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::{Duration, Instant};

use boardgames_session::{Command, Event, Session, Source, Time, tr};
pub use start::Start;

use crate::adviser::{Adviser, Purpose};
use crate::club::Playing;
use crate::invitation::Invitation;
use crate::machine::Machine;
use crate::profile::Profile;
use crate::referee::{Dismissal, Place, Referee, Ticket};
use crate::worker::{Task, Waker};

/// A [`Session`] with its clock, its files and its computer players. Dropping it saves the game.
pub struct Sitting {
    hold: Hold,
    machine: Machine,
    waker: Waker,
    /// Hints are worked out for whoever asks, on their own account.
    adviser: Adviser,
    /// It shows the game in a club's lobby. After `hold`, so that the lobby hears of a closed table.
    _playing: Option<Playing>,
    /// After `hold` too, so that the friend is told of the end before their connection is closed.
    invitation: Option<Invitation>,
    _counted: Arc<()>,
}

enum Hold {
    /// No lock and no copy stand between a local game and its frontend.
    Whole(Box<Referee>),
    Shared(Box<Place>),
}

impl Sitting {
    /// The sitting of whoever has opened a match.
    fn of(referee: Referee, listen: Option<SocketAddr>, profile: &Profile) -> Result<Self, String> {
        if referee.session.is_shared() {
            let sitting = Self::join(&referee.share().of(Source::Keyboard), profile)?;
            return Ok(Self { invitation: invite(sitting.tickets(), listen, profile)?, ..sitting });
        }
        let gallery = referee.gallery();
        Ok(Self::holding(Hold::Whole(Box::new(referee)), gallery, profile))
    }

    /// Takes a seat at a match that another has opened, or begins to watch it. Whoever has the
    /// seat is dismissed, for theirs may be a connection that has died unnoticed.
    ///
    /// # Errors
    /// If the match has been closed.
    pub fn join(ticket: &Ticket, profile: &Profile) -> Result<Self, String> {
        let place = ticket.take(profile.waker.clone());
        let place = place.ok_or_else(|| tr!(profile.language, "dismissed-closed"))?;
        let gallery = (place.source() != Source::Watcher).then(|| ticket.of(Source::Watcher));
        Ok(Self::holding(Hold::Shared(Box::new(place)), gallery, profile))
    }

    fn holding(hold: Hold, gallery: Option<Ticket>, profile: &Profile) -> Self {
        Self {
            hold,
            machine: profile.machine.clone(),
            waker: profile.waker.clone(),
            adviser: Adviser::default(),
            _playing: profile.club.as_ref().zip(gallery).map(|(member, game)| member.plays(game)),
            invitation: None,
            _counted: profile.open_games.clone(),
        }
    }

    /// The match, as this frontend's people see it.
    pub fn session(&self) -> &Session {
        match &self.hold {
            Hold::Whole(referee) => &referee.session,
            Hold::Shared(place) => &place.session,
        }
    }

    /// Whether the match moves on by what others do, so that the frontend must [`poll`](Self::poll).
    pub fn is_shared(&self) -> bool {
        matches!(self.hold, Hold::Shared(_))
    }

    /// For the host of a match, the ticket to each friend's seat.
    pub fn tickets(&self) -> Vec<Ticket> {
        match &self.hold {
            Hold::Shared(place) if place.source() == Source::Keyboard => place.ticket.friends(),
            _ => Vec::new(),
        }
    }

    /// For the host of a match, what to tell the friend.
    pub fn invitation(&self) -> Option<&Invitation> {
        self.invitation.as_ref()
    }

    /// Carries out a command of this frontend's people. What others did before it comes first.
    pub fn send(&mut self, command: Command) -> Vec<Event> {
        let events = match &mut self.hold {
            Hold::Whole(referee) => referee.handle(Source::Keyboard, command),
            Hold::Shared(place) => place.send(command),
        };
        self.advise(events)
    }

    /// The events of the next thing that has happened unasked: another's command, or a flag's fall.
    /// The profile's waker tells of the first, and [`flag_falls_at`](Self::flag_falls_at) of the second.
    pub fn poll(&mut self) -> Option<Vec<Event>> {
        if let Hold::Shared(place) = &mut self.hold {
            if place.session.awaits_computer() {
                place.with_referee(|referee| referee.computer_move(Duration::ZERO));
            }
            if let Some(events) = place.next_update() {
                return Some(self.advise(events));
            }
        }
        self.flag_falls_at().filter(|&due| due <= Instant::now())?;
        Some(self.send(Command::CheckClocks)).filter(|events| !events.is_empty())
    }

    /// When this frontend must [`poll`](Self::poll) to end a game that is lost on time.
    pub fn flag_falls_at(&self) -> Option<Instant> {
        let due = self.session().flag_falls_at()?;
        (!self.session().is_onlooker() && self.dismissal().is_none()).then(|| self.started() + due)
    }

    /// The time now, as the session counts it.
    pub fn time(&self) -> Time {
        Time { elapsed: self.started().elapsed(), date: None }
    }

    fn started(&self) -> Instant {
        match &self.hold {
            Hold::Whole(referee) => referee.started,
            Hold::Shared(place) => place.started(),
        }
    }

    /// Why this frontend has no more part in the match, if it has none.
    pub fn dismissal(&self) -> Option<Dismissal> {
        match &self.hold {
            Hold::Whole(_) => None,
            Hold::Shared(place) => place.dismissal(),
        }
    }

    /// In a local game, waits at most `wait` for the computer's move, and plays it.
    pub fn computer_move(&mut self, wait: Duration) -> Vec<Event> {
        let Hold::Whole(referee) = &mut self.hold else { return Vec::new() };
        let events = referee.computer_move(wait);
        self.advise(events)
    }

    /// Starts the analysis that `events` ask for, and stops one that they have overtaken.
    fn advise(&mut self, events: Vec<Event>) -> Vec<Event> {
        let session = match &self.hold {
            Hold::Whole(referee) => &referee.session,
            Hold::Shared(place) => &place.session,
        };
        self.adviser.task.take_if(|_| !session.awaits_advice());
        for event in &events {
            if let Event::Analyse(seat) = *event {
                self.adviser.ask(session.game(), seat, Purpose::Hint, &self.machine, &self.waker);
            }
        }
        events
    }

    /// Waits at most `wait` for advice that was asked for. If any came, returns the events that
    /// came with it.
    pub fn poll_advice(&mut self, wait: Duration) -> Option<Vec<Event>> {
        self.adviser.answer(wait).map(|advice| self.send(Command::Advise(advice)))
    }

    /// The positions that the analyst has searched, while it goes on.
    pub fn advice_progress(&self) -> Option<u64> {
        self.adviser.task.as_ref().map(Task::nodes)
    }

    /// Saves the game now, even if it is one that is saved each second.
    pub fn save(&mut self) {
        if let Hold::Whole(referee) = &mut self.hold {
            referee.save();
        }
    }

    /// Passes on what has gone wrong in storing the game, if it is stored for this person.
    pub fn warn(&mut self, profile: &mut Profile) {
        let warnings = match &mut self.hold {
            Hold::Whole(referee) => Some(referee.take_warnings()),
            Hold::Shared(place) if place.source() == Source::Keyboard || profile.club.is_some() => {
                place.with_referee(Referee::take_warnings)
            }
            Hold::Shared(_) => None,
        };
        warnings.into_iter().flatten().for_each(|warning| profile.warn(warning));
    }

    /// Leaves the match, and stores all that there is to store.
    pub fn close(self, profile: &mut Profile) {
        let warnings = match self.hold {
            Hold::Whole(referee) => referee.close(),
            Hold::Shared(mut place) => place.leave(),
        };
        warnings.into_iter().for_each(|warning| profile.warn(warning));
    }
}

/// Starts to listen for the friend, if the profile has a way to.
fn invite(
    tickets: Vec<Ticket>,
    listen: Option<SocketAddr>,
    profile: &Profile,
) -> Result<Option<Invitation>, String> {
    let language = profile.language;
    match (&profile.inviter, <[_; 1]>::try_from(tickets)) {
        _ if profile.machine.is_guest() => Err(tr!(language, "invitation-from-guest")),
        (Some(inviter), Ok([ticket])) => {
            inviter(ticket, listen, &profile.settings, language).map(Some)
        }
        (Some(_), Err(_)) => Err(tr!(language, "invitation-only-one")),
        (None, _) => Ok(None),
    }
}
