//! A match under `--speech`, and the questions that plain line mode answers too.

use boardgames_core::Seat;
use boardgames_session::speech::{Position, duration, sentences};
use boardgames_session::{Command, Labels, Session, tr};

use super::{Effect, Table};
use crate::failure::Result;

fn position(session: &Session, labels: Labels) -> Position<'_> {
    Position { played: session.played(), viewer: session.viewer(), view: session.view(), labels }
}

impl Table<'_, '_> {
    /// Says what has changed and what a move needs. Returns whether there is still any input.
    pub(super) fn speak(&mut self) -> Result<bool> {
        let (session, labels) = (self.sitting.session(), self.labels());
        // A computer that moves several times running is told of once, after the last.
        let last_mover = session.game().history().next_back().map(|(seat, _)| seat);
        let goes_on = session.played().to_move() == last_mover && !session.is_watched();
        if session.awaits_computer() && (goes_on || self.narrator.has_told(session.game())) {
            return Ok(true);
        }
        let turn = self.narrator.tell(&position(session, labels));
        let undone = std::mem::take(&mut self.took_back).then(|| tr!(labels, "speech-taken-back"));
        let mut news = sentences([undone, Some(turn.news), session.seen().milestone(labels)]);
        if let Some(seat) = session.hand_over_to() {
            let prompt = tr!(labels, "line-hand-over", name = session.name(seat));
            self.console.say(std::mem::take(&mut news))?;
            // What was asked about one's fleet must not be found by reading back.
            self.console.scroll_away()?;
            if self.console.ask(prompt)?.is_none() {
                return Ok(false);
            }
            self.sitting.send(Command::HandOver);
        }
        let session = self.sitting.session();
        let is_awaited = session.awaits_person() || session.played().is_solo();
        let state = is_awaited
            .then(|| sentences([position(session, labels).state(), self.spoken_clocks()]));
        match session.played().is_solo() {
            true => self.console.say(format!("{news}\n{}", state.unwrap_or_default()))?,
            false => self.console.say(sentences([Some(news), state]))?,
        }
        if let Some(end) = session.ending(labels) {
            let daily = self.console.profile.daily_report(session.played());
            let daily = daily.into_iter().flat_map(|report| report.lines());
            let lines = [end.headline].into_iter().chain(end.lines).chain(daily);
            self.console.say(sentences(lines.map(Some)))?;
        }
        Ok(true)
    }

    fn spoken_clocks(&self) -> Option<String> {
        let (session, time, labels) = (self.session(), self.sitting.time(), self.labels());
        session.played().details.clocks?;
        Some(sentences(Seat::BOTH.map(|seat| {
            let seconds = session.time_left(seat, time)?.as_secs_f32().ceil();
            let left = duration(std::time::Duration::from_secs_f32(seconds), labels.language);
            Some(tr!(labels, "speech-clock", name = session.name(seat), time = left))
        })))
    }

    /// What can be asked.
    pub(super) fn questions(&self) -> String {
        let (session, labels) = (self.session(), self.labels());
        format!("{} {}", position(session, labels).questions(), tr!(labels, "questions-in-play"))
    }

    /// Answers `line`, if it is a question or switches speech.
    pub(super) fn obey_by_ear(&mut self, line: &str) -> Option<Result<Effect>> {
        let (session, labels) = (self.sitting.session(), self.labels());
        let (is, position) =
            (|word| labels.language.is_word(word, line), position(session, labels));
        let answer = match () {
            () if is("board") && labels.speech => position.board(),
            () if position.is_move(line) => return None,
            () if is("ask-questions") => self.questions(),
            () if is("score") => {
                let figures = session.figures(session.viewer(), labels).into_iter();
                let figures = figures.map(|(name, value)| Some(format!("{name}: {value}")));
                let tally = (!session.played().is_solo()).then(|| session.match_score(labels));
                sentences(figures.chain([tally, self.spoken_clocks()]))
            }
            () if is("speech") => {
                self.console.profile.settings.speech ^= true;
                self.narrator.forget();
                self.untold = 0;
                let state = tr!(labels, if labels.speech { "speech-off" } else { "speech-on" });
                return Some(self.console.say(state).map(|()| Effect::Changed));
            }
            () => position.answer(line)?,
        };
        Some(self.console.say(answer).map(|()| Effect::None))
    }
}
