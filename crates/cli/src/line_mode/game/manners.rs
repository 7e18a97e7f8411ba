//! Two people in line mode: their commands, their clocks, and the wait for another's move.

use std::time::{Duration, Instant};

use boardgames_core::Seat;
use boardgames_session::speech::is_question;
use boardgames_session::{Command, Deed, News, Offer, Session, tr, words};

use super::{Effect, Table};
use crate::failure::Result;
use crate::line_mode::console::{Heard, Held, Next};

/// The commands that need no turn, even from a script.
const AT_ANY_TIME: [&str; 5] = ["say", "board", "help", "music", "speech"];
/// Those that need none from a person who types them while waiting.
const WHILE_WAITING: [&str; 9] =
    ["back", "quit", "set", "resign", "offer-draw", "take-back", "undo", "accept", "decline"];
/// Those that a script holds back until the friend has come.
const FOR_A_FRIEND: [&str; 7] =
    ["say", "resign", "offer-draw", "take-back", "undo", "hint", "values"];
/// How often a watcher is shown a real-time game.
const GLANCE: Duration = Duration::from_secs(1);

impl Table<'_, '_> {
    /// Carries out a line that is addressed to the other side, if it is one.
    pub(super) fn obey_manners(&mut self, line: &str) -> Option<Result<Effect>> {
        let (session, language) = (self.session(), self.labels().language);
        let (first, rest) = line.split_once(' ').unwrap_or((line, ""));
        let (is, asked) = (|word| language.is_word(word, line), session.offer_to_answer());
        let command = match () {
            () if session.played().is_solo() => return None,
            () if is("resign") => Command::Resign,
            () if is("offer-draw") => Command::Offer(Offer::Draw),
            () if is("take-back") => Command::Offer(Offer::TakeBack),
            () if is("accept") || is("decline") => {
                Command::Answer(asked.unwrap_or(Offer::Draw), is("accept"))
            }
            () if language.is_word("say", first) => Command::Say(rest.into()),
            () if session.is_over() => Some(Command::Again)
                .filter(|_| self.sitting.is_shared() && (is("again") || is("restart")))?,
            () if (is("hint") || is("values")) && !session.allows_hints() => {
                Command::Offer(Offer::Hints)
            }
            () => Command::Answer(asked.filter(|_| is("yes"))?, true),
        };
        Some(self.send(command))
    }

    pub(super) fn tell(&mut self, news: &News) -> Result {
        let (session, labels) = (self.sitting.session(), self.labels());
        self.console.say(news.in_words(labels.language))?;
        match (&news.deed, session.asked()) {
            (Deed::Offered(_), Some(seat)) if session.is_own(seat) => {
                self.console.say(tr!(labels, "line-answer", name = session.name(seat)))
            }
            _ => Ok(()),
        }
    }

    /// The clocks in a line, if there are any.
    pub(super) fn clocks(&self) -> Option<String> {
        let (session, time) = (self.session(), self.sitting.time());
        let p1 = session.played().details.clocks.map(|_| session.played().details.p1_seat)?;
        let clock = |seat: Seat| {
            Some(format!("{} {}", session.name(seat), words::clock(session.time_left(seat, time)?)))
        };
        Some([p1, p1.other()].into_iter().filter_map(clock).collect::<Vec<_>>().join("   "))
    }

    fn time_to_flag(&self) -> Duration {
        let due = self.sitting.flag_falls_at();
        due.map_or(Duration::MAX, |due| due.saturating_duration_since(Instant::now()))
    }

    /// Asks for a line at one keyboard. If a flag falls first, there is none.
    pub(super) fn ask_in_time(&mut self) -> Result<Heard> {
        if self.sitting.flag_falls_at().is_none() {
            return Ok(self.console.ask(self.prompt())?.map_or(Heard::End, Heard::Line));
        }
        self.console.prompt(self.prompt())?;
        loop {
            match self.console.wait(self.time_to_flag())? {
                Heard::Nothing if self.sitting.poll().is_none() => {}
                heard => return Ok(heard),
            }
        }
    }

    /// Plays or watches a match in which others act too. Lines wait for their turn.
    pub(super) fn run_shared(&mut self) -> Result<Next> {
        let (mut effect, mut has_asked, mut waiting) = (Effect::Changed, false, None);
        let mut next_look = Instant::now();
        if self.session().is_onlooker() && self.session().played().entry.is_secret() {
            let name = self.session().name(self.session().viewer());
            self.console.say(tr!(self.labels(), "watching-from", name = name))?;
        }
        self.session().open_offer().map_or(Ok(()), |news| self.tell(&news))?;
        loop {
            match std::mem::replace(&mut effect, Effect::None) {
                Effect::None => {}
                Effect::Changed => waiting = self.show().map(|_| None)?,
                Effect::Leave(next) => return Ok(next),
            }
            let now = self.session().waiting(self.labels());
            if std::mem::replace(&mut waiting, now) != waiting {
                waiting.iter().try_for_each(|text| self.console.say(text))?;
            }
            if has_turn(self.session()) && !std::mem::replace(&mut has_asked, true) {
                self.sitting.warn(self.console.profile);
                self.console.prompt(self.prompt())?;
            }
            // Asked first, so that all that came before it is told.
            let dismissal = self.sitting.dismissal();
            let rest = next_look.checked_duration_since(Instant::now());
            let looks = rest.is_none() || dismissal.is_some();
            if let Some(events) = looks.then(|| self.sitting.poll()).flatten() {
                if self.session().game().is_real_time() {
                    next_look = Instant::now() + GLANCE;
                }
                if std::mem::take(&mut has_asked) {
                    self.console.leave_prompt()?;
                }
                effect = self.hear(&events)?;
                continue;
            }
            let due = self.console.held().position(|(held, is_next)| self.is_due(held, is_next));
            match (due.filter(|_| dismissal.is_none() || self.session().is_over()), dismissal) {
                (Some(place), _) => {
                    let Some(line) = self.console.take_held(place) else { return Ok(Next::Quit) };
                    (effect, has_asked) = (self.obey(&line)?, false);
                }
                (None, Some(why)) => {
                    self.console.drop_held();
                    has_asked.then(|| self.console.leave_prompt()).transpose()?;
                    self.console.say(why.in_words(self.labels().language))?;
                    return Ok(Next::Launcher);
                }
                (None, None) => self.listen(rest.unwrap_or_else(|| self.time_to_flag()))?,
            }
        }
    }

    /// Waits for a line, another's deed or the timeout. A person is told that an early move is kept.
    fn listen(&mut self, timeout: Duration) -> Result {
        let has_come = self.console.listen(timeout)?;
        let last = self.console.held().last().filter(|_| has_come && self.console.profile.is_live);
        match last.is_some_and(|(held, is_next)| !self.is_due(held, is_next)) {
            true => self.console.say(tr!(self.labels(), "line-held")),
            false => Ok(()),
        }
    }

    /// Whether a line is to be carried out now, given whether it `is_next` in the order typed.
    fn is_due(&self, held: &Held, is_next: bool) -> bool {
        let (session, language) = (self.session(), self.labels().language);
        let line = held.line.as_deref().unwrap_or("quit");
        let first = line.split(' ').next().unwrap_or_default();
        let is_any = |words: &[&str]| words.iter().any(|word| language.is_word(word, first));
        if session.expects_friend() && !self.console.profile.is_live && is_any(&FOR_A_FRIEND) {
            return false;
        }
        let is_answer =
            session.offer_to_answer().is_some() && is_any(&["accept", "decline", "yes"]);
        let needs_no_turn = is_answer
            || is_any(&AT_ANY_TIME)
            || is_question(line, language)
            || session.is_over() && is_any(&["back", "quit"]);
        let is_prompt = line.is_empty() || session.is_onlooker() || is_any(&WHILE_WAITING);
        is_next && has_turn(session)
            || (is_next || !held.is_scripted) && needs_no_turn
            || !held.is_scripted && is_prompt
    }
}

/// Whether the reader is to move, or to say what follows the game.
fn has_turn(session: &Session) -> bool {
    session.awaits_person() || session.is_over() && session.offer_made().is_none()
}
