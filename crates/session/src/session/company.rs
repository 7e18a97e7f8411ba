//! Who speaks for which seat, who is there, and what each of them is shown.

use boardgames_core::Seat;
use boardgames_core::runtime::AnyView;

use super::{Deed, Session, Source, Time};
use crate::played::PlayedGame;
use crate::player::Player;
use crate::presented::Presented;

/// Whether a friend is at the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Presence {
    /// The match is new, and they have not yet come.
    Expected,
    Here,
    Away,
}

impl Session {
    /// Whether a seat is a friend's, so that the players do not share a screen.
    pub fn is_shared(&self) -> bool {
        self.played.details.seats.iter().any(|seated| seated.player == Player::Friend)
    }

    /// Whether two people play each other, here or apart.
    pub fn is_between_people(&self) -> bool {
        !self.played.is_solo() && Seat::BOTH.iter().all(|&seat| self.is_person(seat))
    }

    /// A copy whose answers are for `source`: its viewer, its verdict and its own hints.
    #[must_use]
    pub fn seen_from(&self, source: Source) -> Self {
        let mut seen = Self { reader: source, ..self.clone() };
        if source != Source::Keyboard {
            seen.viewer = self.seat_of(source).unwrap_or(self.played.details.p1_seat);
        }
        if self.mover(source).is_err() {
            seen.passing.partial = None;
            seen.forget_advice();
        }
        seen
    }

    /// Whether the reader has no part in the match.
    pub fn is_onlooker(&self) -> bool {
        self.reader == Source::Watcher || self.is_shared() && self.seat_of(self.reader).is_none()
    }

    /// Whether the reader makes the moves of `seat`.
    pub fn is_own(&self, seat: Seat) -> bool {
        self.speaks_for(self.reader, seat)
    }

    /// What the reader may see: the viewer's side, but for an onlooker no secret until the end.
    pub fn view(&self) -> AnyView {
        let is_hidden = self.is_onlooker() && !self.is_over();
        let public = is_hidden.then(|| self.game().knowledge().public_view(self.viewer));
        public.flatten().unwrap_or_else(|| self.game().view(self.viewer))
    }

    /// That [view](Self::view), ready to be put into words.
    pub fn seen(&self) -> Box<dyn Presented> {
        self.played.entry.present(&self.view())
    }

    /// Whether an onlooker can be shown the game without its secrets.
    pub fn is_watchable(&self) -> bool {
        !self.played.entry.is_secret() || self.game().knowledge().public_view(Seat::First).is_some()
    }

    /// The game [as the reader would keep it](PlayedGame::as_kept_by).
    pub fn own_game(&self) -> PlayedGame {
        match self.reader {
            Source::Friend(side) => self.played.as_kept_by(Some(side)),
            Source::Watcher => self.played.as_kept_by(None),
            Source::Keyboard | Source::Seat(_) => self.played.clone(),
        }
    }

    /// A friend's seat that is empty.
    pub fn absent(&self) -> Option<Seat> {
        self.game().seats().iter().copied().find(|&seat| self.presence(seat) != Presence::Here)
    }

    /// Whether a friend has yet to come to this match for the first time.
    pub fn expects_friend(&self) -> bool {
        self.game().seats().iter().any(|&seat| self.presence(seat) == Presence::Expected)
    }

    /// Whether a friend has come to this match, even if they have left again.
    pub(super) fn has_had_friend(&self) -> bool {
        let mut sides = self.setup.players.iter().zip(self.presence);
        sides.any(|(player, presence)| *player == Player::Friend && presence != Presence::Expected)
    }

    fn presence(&self, seat: Seat) -> Presence {
        let details = &self.played.details;
        let is_friend = details.seats[seat.index()].player == Player::Friend;
        if is_friend { self.presence[details.side(seat)] } else { Presence::Here }
    }

    pub(super) fn speaks_for(&self, source: Source, seat: Seat) -> bool {
        let details = &self.played.details;
        let is_friend = details.seats[seat.index()].player == Player::Friend;
        match source {
            Source::Keyboard => self.is_person(seat) && !is_friend,
            Source::Friend(side) => is_friend && details.side(seat) == side,
            Source::Seat(own) => own == seat,
            Source::Watcher => false,
        }
    }

    /// The seat that `source` acts for. Of two at one keyboard, it is the one whose side is shown.
    pub(super) fn seat_of(&self, source: Source) -> Option<Seat> {
        let mut seats = [self.viewer].into_iter().chain(self.game().seats().iter().copied());
        seats.find(|&seat| self.speaks_for(source, seat))
    }

    /// A friend takes their seat, or leaves it. Time counts only while all are there.
    pub(super) fn set_present(&mut self, source: Source, is_here: bool, time: Time) {
        let (Source::Friend(side), Some(seat)) = (source, self.seat_of(source)) else { return };
        self.presence[side] = if is_here { Presence::Here } else { Presence::Away };
        self.passing.offer.take_if(|&mut (asker, _)| asker == seat);
        if self.played.to_move() == Some(seat) {
            self.passing.partial = None;
            self.forget_advice();
        }
        self.pause(self.absent().is_some(), time);
        self.tell(seat, if is_here { Deed::Came } else { Deed::Left });
    }
}
