//! What passes between two people on the page of a game: offers, resigning, chat and the clocks.

use std::time::{Duration, Instant};

use boardgames_core::Seat;
use boardgames_host::sound::Effect;
use boardgames_session::{Command as Order, Deed, Event, Labels, News, Offer, tr, words};

use super::{Overlay, Play};
use crate::chrome::{Dialog, Legend};
use crate::keys::Command;
use crate::pages::Context;
use crate::paint::{Canvas, Tone, width};

/// How many pieces of news are kept among the moves.
const KEPT_NEWS: usize = 12;

/// Draws a line of chat that needs more rows than the message has, over the bottom of the board.
pub(super) fn draw_long_chat(canvas: &mut Canvas<'_>, text: &str) {
    let (screen, mut rows) = (canvas.area(), vec![String::new()]);
    let words = text.split_inclusive(' ').flat_map(|word| match width(word) > screen.w / 2 {
        true => word.split_inclusive(|_| true).collect(),
        false => vec![word],
    });
    for word in words {
        match rows.last_mut().filter(|row| width(&format!("{row}{word}")) <= screen.w - 2) {
            Some(row) => row.push_str(word),
            None => rows.push(word.to_owned()),
        }
    }
    for (up, text) in (2..).zip(rows.iter().rev()) {
        let row = screen.row(screen.h - up);
        canvas.fill(row, Tone::Raised);
        canvas.left(row.inset(1, 0), text, canvas.bold(Tone::Accent));
    }
}

impl Play {
    /// Answers a key that concerns the other side, and says whether it was one.
    pub(super) fn manners(&mut self, command: Command, context: &Context) -> bool {
        let (session, in_menu) = (self.session(), self.overlay == Some(Overlay::Offers));
        let order = match (command, &self.overlay) {
            (Command::Confirm, Some(Overlay::Resign)) => Order::Resign,
            (_, Some(_)) if !in_menu => return false,
            (Command::Chat, _) if session.is_shared() && session.is_between_people() => {
                self.go_on(context);
                (self.typed, self.is_chatting) = (Some(String::new()), true);
                return true;
            }
            (Command::Accept | Command::Decline, _) => match session.offer_to_answer() {
                Some(offer) => Order::Answer(offer, command == Command::Accept),
                None => return false,
            },
            _ if session.is_over() => return false,
            (Command::Offers | Command::Resign, _) => {
                self.cover(if command == Command::Offers {
                    Overlay::Offers
                } else {
                    Overlay::Resign
                });
                return true;
            }
            (Command::Restart, _) if session.is_shared() => {
                self.cover(Overlay::Offers);
                return true;
            }
            (Command::Draw, _) => Order::Offer(Offer::Draw),
            (Command::Undo, _) if in_menu => Order::Offer(Offer::TakeBack),
            (Command::Hint | Command::Values, _) if !session.allows_hints() => {
                if command == Command::Values && !self.screen.manner().shows_values {
                    return false;
                }
                // What was asked for is shown as soon as the other agrees.
                (self.wants_hint, self.wants_values) =
                    (command == Command::Hint, command == Command::Values);
                Order::Offer(Offer::Hints)
            }
            _ => return false,
        };
        self.go_on(context);
        self.send(order, context);
        true
    }

    pub(super) fn hear(&mut self, news: &News, context: &Context) {
        let text = news.in_words(context.language());
        match news.deed {
            // An offer has a dialog, and an empty seat has the prompt.
            Deed::Offered(_) => return context.profile.sound.play(Effect::Move),
            Deed::Came | Deed::Left if !self.session().is_over() => self.message = None,
            Deed::Answered(Offer::Hints, true) if self.wants_hint => {}
            _ => self.message = Some((text.clone(), Tone::Accent)),
        }
        if news.deed == Deed::Answered(Offer::Hints, false) {
            (self.wants_hint, self.wants_values) = (false, false);
        }
        if !matches!(news.deed, Deed::Answered(..)) {
            self.news.push((0, text));
            self.news.drain(..self.news.len().saturating_sub(KEPT_NEWS));
        }
    }

    /// The latest moves with the news among them, oldest first.
    pub(super) fn log(&self, labels: Labels) -> Vec<String> {
        let mut log = self.session().log(labels);
        let moves = log.len();
        for (moves_since, text) in self.news.iter().rev() {
            moves.checked_sub(*moves_since).into_iter().for_each(|at| log.insert(at, text.clone()));
        }
        log
    }

    pub(super) fn offers_dialog(&self, labels: Labels) -> Dialog {
        let session = self.session();
        let buttons: [(bool, &'static [Command], _); 5] = [
            (session.is_between_people(), &[Command::Draw], "key-offer-draw"),
            (true, &[Command::Undo], "key-ask-undo"),
            (!session.allows_hints(), &[Command::Hint], "key-ask-hints"),
            (true, &[Command::Resign], "key-resign"),
            (true, &[Command::Cancel], "key-go-on"),
        ];
        let buttons = buttons.into_iter().filter(|key| key.0).map(|key| (key.1, key.2)).collect();
        Dialog::new(tr!(labels, "offers-title"), Tone::Accent, vec![], buttons)
    }

    pub(super) fn resign_dialog(&self, labels: Labels) -> Dialog {
        let name = self.session().name(self.session().viewer());
        let buttons: Legend =
            vec![(&[Command::Confirm], "key-resign"), (&[Command::Cancel], "key-go-on")];
        Dialog::new(tr!(labels, "resign-title", name = name), Tone::Bad, vec![], buttons)
    }

    /// The other side's offer. It stops nothing: to move is to decline it.
    pub(super) fn question(&self, labels: Labels) -> Option<Dialog> {
        let session = self.session();
        let title = session.offer_to_answer().and(session.open_offer())?.in_words(labels.language);
        let buttons: Legend =
            vec![(&[Command::Accept], "key-accept"), (&[Command::Decline], "key-decline")];
        Some(Dialog::new(title, Tone::Accent, vec![], buttons))
    }

    /// What the clock of `seat` shows now.
    pub(super) fn clock(&self, seat: Seat) -> Option<String> {
        self.session().time_left(seat, self.sitting.time()).map(words::clock)
    }

    /// What the stopwatch shows now, in a puzzle that is ranked by time.
    pub(super) fn stopwatch(&self) -> Option<String> {
        let taken = self.session().stopwatch(self.sitting.time())?;
        Some(words::clock(Duration::from_secs(taken.as_secs())))
    }

    /// When the running clock or the stopwatch next shows another second.
    pub(super) fn next_second(&self, now: Instant) -> Option<Instant> {
        if let Some(taken) = self.session().stopwatch(self.sitting.time()) {
            let runs = self.overlay.is_none() && !self.session().is_over();
            return runs.then(|| now + Duration::from_secs(taken.as_secs() + 1) - taken);
        }
        let left = self.session().flag_falls_at().filter(|_| self.dismissal.is_none())?;
        let left = left.checked_sub(self.sitting.time().elapsed);
        let rest = left.map(|left| Duration::from_nanos(left.subsec_nanos().into()));
        rest.map(|rest| now + rest).or(self.sitting.flag_falls_at())
    }

    /// Takes in what others have done and what the clocks say, and says whether the screen has changed.
    pub(super) fn follow_others(&mut self, context: &Context) -> bool {
        // Asked first, so that all that came before it is shown.
        let dismissal = self.sitting.dismissal();
        let mut changed = std::mem::replace(&mut self.dismissal, dismissal) != dismissal;
        loop {
            let before = self.session().played().details.played;
            let Some(events) = self.sitting.poll() else { break };
            // An offer leaves the last line of chat to be read.
            self.message.take_if(|_| events.iter().any(|event| !matches!(event, Event::Told(_))));
            self.show_events(&events, before, context);
            changed = true;
        }
        if dismissal.is_some() || self.shown_invitation().is_some() {
            (self.overlay, self.typed) = (None, None);
            return changed;
        }
        let clock = self.session().played().to_move().and_then(|seat| self.clock(seat));
        let clock = clock.or_else(|| self.stopwatch());
        changed | (std::mem::replace(&mut self.clock_shown, clock) != self.clock_shown)
    }
}
