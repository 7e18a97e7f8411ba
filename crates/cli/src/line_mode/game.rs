//! One match in line mode: the board after each move, and a move or a command on each line.

use std::time::Duration;

use boardgames_core::Seat;
use boardgames_host::play::Session;
use boardgames_host::presented::{Presented, Typed, hint, worth};
use boardgames_host::texts::{about, is_word};
use boardgames_host::tr;

use super::{Console, Next, replay};
use crate::failure::Result;

/// Plays until the player leaves or the input ends.
pub fn play<G: Presented>(session: Session<G>, console: &mut Console) -> Result<Next> {
    let mut table =
        Table { viewer: None, told: session.moves_told(), partial: None, session, console };
    let next = table.run();
    let Table { session, console, .. } = table;
    session.close().into_iter().for_each(|warning| console.profile.warn(warning));
    next
}

struct Table<'a, G: Presented> {
    session: Session<G>,
    console: &'a mut Console,
    /// Whose side was shown last.
    viewer: Option<Seat>,
    /// How many moves have been announced.
    told: usize,
    /// The start of a move, and the question that asks for the rest.
    partial: Option<(G::Action, String)>,
}

/// What a line came to.
enum Effect {
    /// The game is as it was.
    None,
    Changed,
    Leave(Next),
}

impl<G: Presented> Table<'_, G> {
    fn run(&mut self) -> Result<Next> {
        let (title, labels) = (self.session.setup().title(), self.session.labels());
        self.console.say(format!(
            "{title}\n{} {}",
            G::how_to_move(labels),
            tr!("line-help-pointer")
        ))?;
        loop {
            if !self.show()? {
                return Ok(Next::Quit);
            }
            if self.session.to_move().is_some() && !self.session.awaits_person() {
                self.computer_turn();
                continue;
            }
            loop {
                self.session.save();
                self.session
                    .take_warnings()
                    .into_iter()
                    .for_each(|warning| self.console.profile.warn(warning));
                let Some(line) = self.console.ask(self.prompt())? else { return Ok(Next::Quit) };
                match self.obey(&line)? {
                    Effect::None => {}
                    Effect::Changed => break,
                    Effect::Leave(next) => return Ok(next),
                }
            }
        }
    }

    /// Lets the computer play until there is something to see.
    fn computer_turn(&mut self) {
        let (mover, told) = (self.session.to_move(), self.session.moves_told());
        let situation = self.session.game().situation();
        while self.session.computer_move(Duration::MAX) && self.session.to_move() == mover {
            let is_seen = match self.session.is_solo() {
                true => situation.is_none() || situation != self.session.game().situation(),
                false => self.session.moves_told() != told,
            };
            if is_seen {
                break;
            }
        }
    }

    /// Tells the latest moves and prints the board. Returns whether there is still any input.
    fn show(&mut self) -> Result<bool> {
        self.partial = None;
        let (told, all) = (self.session.told(), self.session.moves_told());
        let untold = all - std::mem::replace(&mut self.told, all);
        for line in told.iter().skip(told.len().saturating_sub(untold)) {
            self.console.say(line)?;
        }
        if !self.hand_over()? {
            return Ok(false);
        }
        let session = &self.session;
        self.console
            .say(format!("\n{}", session.game().picture(session.viewer(), session.labels())))?;
        let figures: Vec<_> =
            session.figures().iter().map(|(name, value)| format!("{name}: {value}")).collect();
        let ending =
            session.ending().map(|end| [vec![end.headline], end.lines].concat().join("\n"));
        let figures = Some(figures.join("   ")).filter(|line| !line.is_empty());
        for line in [figures, session.game().milestone(), ending].into_iter().flatten() {
            self.console.say(line)?;
        }
        Ok(true)
    }

    /// Between two people at one terminal, clears one's secrets away before showing the other's.
    fn hand_over(&mut self) -> Result<bool> {
        let seat = self.session.viewer();
        let changes_hands = self.viewer.replace(seat).is_some_and(|before| before != seat);
        if !(changes_hands && self.session.needs_hand_over() && self.console.is_live) {
            return Ok(true);
        }
        self.console.scroll_away()?;
        if let Some(result) = self.session.told().back() {
            self.console.say(result)?;
        }
        Ok(self.console.ask(tr!("line-hand-over", name = self.session.name(seat)))?.is_some())
    }

    fn prompt(&self) -> String {
        let session = &self.session;
        let Some(seat) = session.to_move() else { return tr!("line-after-game") };
        let task = self
            .partial
            .as_ref()
            .map(|partial| partial.1.clone())
            .or_else(|| session.game().prompt());
        let name = match G::side(seat, session.labels()) {
            Some(side) => format!("{} ({side})", session.name(seat)),
            None => session.name(seat),
        };
        match (task, session.is_solo()) {
            (task, true) => task.unwrap_or_else(|| tr!("line-move")),
            (Some(task), false) => tr!("turn-to", name = name, task = task),
            (None, false) => tr!("turn", name = name),
        }
    }

    fn obey(&mut self, line: &str) -> Result<Effect> {
        let (session, is) = (&mut self.session, |word| is_word(word, line));
        let (game, is_over) = (session.setup().game, session.outcome().is_some());
        let answer = match () {
            () if is("back") => return Ok(Effect::Leave(Next::Launcher)),
            () if is("quit") => return Ok(Effect::Leave(Next::Quit)),
            () if is("board") => return Ok(Effect::Changed),
            () if is("undo") && (self.partial.is_some() || session.undo()) => {
                return Ok(Effect::Changed);
            }
            () if is("undo") && session.referee().is_real_time() => tr!("undo-not-in-real-time"),
            () if is("undo") => tr!("undo-nothing"),
            () if is_over && (is("again") || is("restart")) => {
                session.play_again();
                self.console.say(session.setup().title())?;
                return Ok(Effect::Changed);
            }
            () if is_over && is("review") => {
                let (referee, details) = (session.referee().clone(), session.details().clone());
                match replay::step_through(referee, details, true, self.console)? {
                    Next::Launcher => return Ok(Effect::Changed),
                    Next::Quit => return Ok(Effect::Leave(Next::Quit)),
                }
            }
            () if is("restart") => {
                session.save_and_restart();
                return Ok(Effect::Changed);
            }
            () if is("help") => {
                let moves = G::how_to_move(session.labels());
                [about(game, "rules"), about(game, "tips"), moves, tr!("line-commands")]
                    .join("\n\n")
            }
            () if is("music") => {
                self.console.profile.toggle_sound();
                self.console.profile.sound_state()
            }
            () if line.is_empty() && (is_over || !session.referee().is_real_time()) => {
                return Ok(Effect::None);
            }
            () if is_over => tr!("refusal-game-over"),
            () if is("hint") || is("values") => self.advise(is("values")),
            () => return self.make_move(line),
        };
        self.console.say(answer)?;
        Ok(Effect::None)
    }

    fn make_move(&mut self, line: &str) -> Result<Effect> {
        let (labels, session) = (self.session.labels(), &mut self.session);
        let partial = self.partial.as_ref().map(|partial| partial.0);
        let read = if line.is_empty() {
            Typed::Moves(Vec::new())
        } else {
            session.game().read(line, partial, labels)
        };
        let actions = match read {
            Typed::Moves(actions) => actions,
            Typed::Partial(action, question) => {
                self.partial = Some((action, question));
                return Ok(Effect::None);
            }
            Typed::Unclear(reason) => {
                self.console.say(reason)?;
                return Ok(Effect::None);
            }
            Typed::Unknown => {
                self.console.say(format!(
                    "{} {}",
                    G::how_to_move(labels),
                    tr!("line-help-pointer")
                ))?;
                return Ok(Effect::None);
            }
        };
        for (played, &action) in actions.iter().enumerate() {
            let refusal = match session.awaits_person() || session.outcome().is_some() {
                true => session.play(action).err(),
                false => Some(tr!("refusal-not-your-turn")),
            };
            if let Some(reason) = refusal {
                self.console.say(format!("{}: {reason}", G::label(action, labels)))?;
                return Ok(if played == 0 { Effect::None } else { Effect::Changed });
            }
        }
        session.pass_ticks(session.game().step(actions.last().copied()));
        Ok(Effect::Changed)
    }

    /// The hint, or with `all` the value of every move that has one.
    fn advise(&mut self, all: bool) -> String {
        let (labels, session) = (self.session.labels(), &mut self.session);
        session.ask_advice();
        while session.poll_advice(Duration::MAX) {}
        let Some(advice) = session.advice() else { return tr!("values-none") };
        if !all {
            return hint(session.game(), advice, labels);
        }
        let moves = advice.analysis.moves.iter();
        let values: Vec<_> = moves
            .filter_map(|m| Some(format!("{}: {}", G::label(m.action, labels), worth(m.value)?)))
            .collect();
        if values.is_empty() { tr!("values-none") } else { values.join(", ") }
    }
}
