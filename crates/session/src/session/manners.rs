//! What two people say to each other beyond their moves: resigning, offers and chat.

use boardgames_core::Seat;

use super::{Deed, Event, News, Offer, Refusal, Session, Source, Time};
use crate::details::EarlyEnd;
use crate::printable::clean;

/// The most characters in a line of chat.
pub const LONGEST_CHAT: usize = 120;

impl Session {
    /// The offer that the reader is to answer.
    pub fn offer_to_answer(&self) -> Option<Offer> {
        let (asker, offer) = self.passing.offer?;
        self.is_own(asker.other()).then_some(offer)
    }

    /// The seat that an open offer is put to.
    pub fn asked(&self) -> Option<Seat> {
        self.passing.offer.map(|(asker, _)| asker.other())
    }

    /// The reader's own offer, while the other side has not answered it.
    pub fn offer_made(&self) -> Option<Offer> {
        let (asker, offer) = self.passing.offer?;
        self.is_own(asker).then_some(offer)
    }

    /// The open offer, as it was announced.
    pub fn open_offer(&self) -> Option<News> {
        let (asker, offer) = self.passing.offer?;
        Some(News { name: self.name(asker), deed: Deed::Offered(offer) })
    }

    /// Whether a hint is given at once. Between two people that takes the consent of both.
    pub fn allows_hints(&self) -> bool {
        // Scripts for one keyboard have always had hints for the asking.
        let is_usual = self.surroundings.steps_by_line && !self.is_strict();
        !self.is_between_people()
            || self.played.details.help.hints
            || self.setup.hints.unwrap_or(is_usual)
    }

    /// Whether two people play apart or against the clock, so that neither undoes a move unasked.
    pub fn is_strict(&self) -> bool {
        self.is_between_people() && (self.is_shared() || self.played.details.clocks.is_some())
    }

    pub(super) fn resign(&mut self, source: Source) -> Result<(), Refusal> {
        let seat = self.seat_of(source).ok_or(Refusal::Watching)?;
        self.check_under_way()?;
        self.end_early(EarlyEnd::Resigned(seat));
        Ok(())
    }

    /// Puts an offer to the other side. To offer what they have offered is to accept it.
    pub(super) fn offer(
        &mut self,
        source: Source,
        offer: Offer,
        time: Time,
    ) -> Result<(), Refusal> {
        let seat = self.seat_of(source).ok_or(Refusal::Watching)?;
        match offer {
            Offer::Rematch if !self.is_over() => return Err(Refusal::Unfinished),
            Offer::Rematch => {}
            _ => self.check_under_way()?,
        }
        let own_last = self.game().history().rfind(|&(mover, _)| self.speaks_for(source, mover));
        let asker = match offer {
            Offer::TakeBack => own_last.ok_or(Refusal::NothingToUndo)?.0,
            _ => seat,
        };
        match self.passing.offer {
            _ if offer == Offer::Draw && !self.is_between_people() => Err(Refusal::NoDraw),
            _ if !self.is_between_people() || offer == Offer::Hints && self.allows_hints() => {
                self.grant(asker, offer, time);
                Ok(())
            }
            // Each side's request to take back is about its own move.
            Some((by, open)) if open == offer && (offer != Offer::TakeBack || by == asker) => {
                self.answer(source, offer, true, time).map_err(|_| Refusal::Unanswered)
            }
            Some(_) => Err(Refusal::Unanswered),
            None if self.passing.declined.contains(&(asker, offer)) => Err(Refusal::Declined),
            None => {
                self.passing.offer = Some((asker, offer));
                self.tell(asker, Deed::Offered(offer));
                Ok(())
            }
        }
    }

    pub(super) fn answer(
        &mut self,
        source: Source,
        offer: Offer,
        agrees: bool,
        time: Time,
    ) -> Result<(), Refusal> {
        let is_meant =
            |&(by, open): &(Seat, _)| open == offer && self.speaks_for(source, by.other());
        let (asker, _) = self.passing.offer.filter(is_meant).ok_or(Refusal::NoOffer)?;
        self.passing.offer = None;
        self.tell(asker.other(), Deed::Answered(offer, agrees));
        if agrees {
            self.grant(asker, offer, time);
        } else if self.is_shared() && offer != Offer::Rematch {
            self.passing.declined.push((asker, offer));
        }
        Ok(())
    }

    fn grant(&mut self, asker: Seat, offer: Offer, time: Time) {
        match offer {
            Offer::Draw => self.end_early(EarlyEnd::Agreed),
            Offer::TakeBack => self.take_back(Source::Seat(asker)),
            Offer::Hints => self.setup.hints = Some(true),
            Offer::Rematch => self.play_again(time),
        }
    }

    /// A move answers an offer with no. One's own move leaves one's offer open, but for taking back.
    pub(super) fn lapse_offer(&mut self, mover: Seat) {
        let is_over = self.is_over();
        let lapses = |&mut (by, offer): &mut _| is_over || by != mover || offer == Offer::TakeBack;
        self.passing.offer.take_if(lapses);
        self.passing.declined.clear();
    }

    pub(super) fn chat(&mut self, source: Source, line: &str) -> Result<(), Refusal> {
        let (seat, line) = (self.seat_of(source).ok_or(Refusal::Watching)?, line.trim());
        if !self.is_shared() || !self.is_between_people() {
            return Err(Refusal::NoChat);
        } else if line.is_empty() || line.chars().nth(LONGEST_CHAT).is_some() {
            return Err(Refusal::ChatLength);
        } else if self.absent().is_some() {
            return Err(Refusal::NobodyThere);
        }
        self.tell(seat, Deed::Said(clean(line)));
        Ok(())
    }

    pub(super) fn end_early(&mut self, end: EarlyEnd) {
        self.played.details.early_end = Some(end);
        (self.passing.is_thinking, self.passing.partial, self.passing.offer) = Default::default();
        self.forget_advice();
        self.events.push(Event::Finished);
    }

    pub(super) fn tell(&mut self, seat: Seat, deed: Deed) {
        self.events.push(Event::Told(News { name: self.name(seat), deed }));
    }

    fn check_under_way(&self) -> Result<(), Refusal> {
        match () {
            () if self.is_over() => Err(Refusal::GameOver),
            () if self.played.is_solo() => Err(Refusal::Alone),
            // Nobody gets a result in a game that they never agreed to.
            () if self.expects_friend() => Err(Refusal::NobodyThere),
            () => Ok(()),
        }
    }
}
