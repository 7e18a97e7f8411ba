//! What keys and clicks do during a game.

use std::time::Duration;

use boardgames_host::presented::Typed;
use boardgames_host::sound::Effect;
use boardgames_host::tr;
use crossterm::event::KeyCode;

use super::{Overlay, Play, instructions, timing};
use crate::games::{Drawn, Reply, Scene};
use crate::keys::{Command, Key};
use crate::pages::{Context, Flow, Input, Replay};
use crate::paint::{Target, Tone};

/// The keys of a real-time game are still being hit when it ends, and must not start the next.
const END_GRACE: Duration = Duration::from_millis(700);

impl<G: Drawn> Play<G> {
    pub(super) fn control(&mut self, input: &Input, context: &mut Context) -> Flow {
        self.auto_shift.confirm(context);
        match *input {
            Input::Release(key) => self.auto_shift.release(key, context.now),
            Input::FocusLost if self.is_real_time() && self.is_active() => self.pause(),
            _ if self.typed.is_some() => self.type_move(input, context),
            Input::Mouse(pointer, Target::Cell(cell)) if self.is_active() => {
                self.ask_screen(context, |scene, cursor| G::point(scene, cursor, cell, pointer));
            }
            Input::Wheel(_) => {}
            Input::Key(code) if self.is_held(code.into(), context) => {}
            _ => {
                return input
                    .command(&self.keymap)
                    .map_or(Flow::Stay, |command| self.command(command, context));
            }
        }
        Flow::Stay
    }

    /// Notes a press of a key that can be held, and says whether we are repeating it already.
    fn is_held(&mut self, key: Key, context: &Context) -> bool {
        let Some(Command::Go(way)) = self.keymap.command(key) else { return false };
        G::AUTO_SHIFT && self.is_active() && !self.auto_shift.press(key, way, context)
    }

    fn command(&mut self, command: Command, context: &mut Context) -> Flow {
        self.message = None;
        let is_over = self.session.outcome().is_some();
        match (command, &self.overlay) {
            (Command::Back, _) => return Flow::Back,
            (Command::Help, _) => return Flow::Open(instructions(self.session.setup(), context)),
            (Command::Music, _) => context.profile.toggle_sound(),
            (Command::Restart | Command::Confirm, Some(Overlay::Restart)) => self.restart(context),
            (Command::Confirm, Some(Overlay::Curtain)) => {
                (self.viewer, self.cursor) = (self.session.viewer(), G::Cursor::default());
                self.go_on(context);
            }
            (_, Some(Overlay::Curtain)) => {}
            (Command::Restart, _) if is_over => self.next_game(context),
            (Command::Restart, _) if self.session.referee().history().is_empty() => {
                self.restart(context)
            }
            (Command::Restart, _) => self.cover(Overlay::Restart),
            (Command::Confirm | Command::Cancel | Command::Pause, Some(_)) => self.go_on(context),
            (Command::Faster, _) => self.speed = (self.speed + 1).min(timing::SPEEDS.len() - 1),
            (Command::Slower, _) => self.speed = self.speed.saturating_sub(1),
            (Command::Autoplay, _) if self.session.is_solo() && !is_over => {
                self.toggle_autoplay(context)
            }
            (_, Some(_)) => {}
            (Command::Undo, _) => self.undo(context),
            (Command::Confirm, _) if is_over => {
                if !self.is_real_time() || self.ended.is_none_or(|at| context.now >= at + END_GRACE)
                {
                    self.next_game(context);
                }
            }
            (Command::Review, _) if is_over => {
                let (referee, details) =
                    (self.session.referee().clone(), self.session.details().clone());
                return Flow::Open(Replay::open(referee, details, true, context));
            }
            _ if is_over => {}
            (Command::Pause, _) => self.pause(),
            (Command::Cancel, _) if self.is_real_time() => self.pause(),
            (Command::Cancel, _) if self.partial.is_some() => self.partial = None,
            (Command::Confirm, _) if self.awaits_hand_over() => self.cover(Overlay::Curtain),
            (Command::Values, _) if G::SHOWS_VALUES => self.wants_values = !self.wants_values,
            _ if !self.is_active() => self.out_of_turn(command),
            (Command::Hint, _) => self.toggle_hint(),
            (Command::Type, _) => {
                self.typed = Some(String::new());
                self.auto_shift.clear();
            }
            _ => self.ask_screen(context, |scene, cursor| G::command(scene, cursor, command)),
        }
        Flow::Stay
    }

    /// Lets the game's screen answer an input, and plays what it proposes.
    pub(super) fn ask_screen(
        &mut self,
        context: &mut Context,
        ask: impl FnOnce(&Scene<'_, G>, &mut G::Cursor) -> Reply<G::Action>,
    ) {
        let still = Scene::still(self.session.game(), self.viewer, self.session.labels());
        let hint = self.hinted();
        let reply =
            ask(&Scene { active: true, partial: self.partial, hint, ..still }, &mut self.cursor);
        self.obey(reply, context);
    }

    fn obey(&mut self, reply: Reply<G::Action>, context: &mut Context) {
        let outcome = match reply {
            Reply::Nothing => return,
            Reply::Refuse(reason) => Err(reason),
            Reply::Partial(action) => {
                self.partial = Some(action);
                Ok(())
            }
            Reply::Play(actions) => {
                actions.into_iter().try_for_each(|action| self.play(action, context))
            }
        };
        self.message = outcome.err().map(|reason| (reason, Tone::Bad));
        if self.message.is_some() {
            context.profile.sound.play(Effect::Refuse);
        }
    }

    fn play(&mut self, action: G::Action, context: &mut Context) -> Result<(), String> {
        if !self.session.awaits_person() || self.awaits_hand_over() {
            return Err(tr!("refusal-not-your-turn"));
        }
        let before = self.mark(context);
        self.session.play(action)?;
        self.start_clock(context);
        self.moved(before, context);
        Ok(())
    }

    fn type_move(&mut self, input: &Input, context: &mut Context) {
        let Some(line) = &mut self.typed else { return };
        if input.edit(line) {
            return;
        }
        let is_entered = match input {
            Input::Key(KeyCode::Enter) | Input::Mouse(_, Target::Button(Command::Confirm)) => true,
            Input::Key(KeyCode::Esc) | Input::Mouse(_, Target::Button(Command::Cancel)) => false,
            _ => return,
        };
        let (line, labels) = (self.typed.take().unwrap_or_default(), self.session.labels());
        self.go_on(context);
        if is_entered && !line.trim().is_empty() {
            let reply = match self.session.game().read(line.trim(), self.partial, labels) {
                Typed::Moves(actions) => Reply::Play(actions),
                Typed::Partial(action, _) => Reply::Partial(action),
                Typed::Unclear(reason) => Reply::Refuse(reason),
                Typed::Unknown => Reply::Refuse(G::how_to_move(labels)),
            };
            self.obey(reply, context);
        }
    }

    /// The cursor still moves while the other side does, and any other key is told to wait.
    fn out_of_turn(&mut self, command: Command) {
        let scene = Scene::still(self.session.game(), self.viewer, self.session.labels());
        let steers = matches!(command, Command::Go(_))
            && G::command(&scene, &mut self.cursor, command) == Reply::Nothing;
        if self.session.is_solo() {
            self.message = Some((
                tr!("autoplay-take-over", key = self.keymap.label(&[Command::Autoplay])),
                Tone::Accent,
            ));
        } else if !steers && !self.awaits_hand_over() {
            self.message = Some((tr!("refusal-not-your-turn"), Tone::Bad));
        }
    }

    /// In a real-time game hints stay on until the key is pressed again.
    fn toggle_hint(&mut self) {
        self.wants_hint = !(self.wants_hint && self.is_real_time());
        self.aim_at_hint();
    }

    /// The best move, once the player has asked for it and it is known.
    fn hinted(&self) -> Option<G::Action> {
        self.session.advice().filter(|_| self.wants_hint).map(|advice| advice.analysis.best)
    }

    pub(super) fn aim_at_hint(&mut self) {
        if let Some(action) = self.hinted().filter(|_| self.partial.is_none()) {
            G::aim(&mut self.cursor, action);
        }
    }

    fn toggle_autoplay(&mut self, context: &mut Context) {
        self.message = self.session.toggle_autoplay().err().map(|reason| (reason, Tone::Bad));
        self.go_on(context);
        // Whoever takes over a running game needs a moment to see where it stands.
        if self.is_real_time() && self.session.awaits_person() {
            self.pause();
        }
    }

    fn undo(&mut self, context: &mut Context) {
        if self.partial.take().is_some() {
            return;
        }
        if self.session.undo() {
            (self.animation, self.ended, self.wants_hint) = (None, None, false);
            self.follow_turn();
            self.go_on(context);
        } else {
            let reason = if self.is_real_time() { "undo-not-in-real-time" } else { "undo-nothing" };
            self.message = Some((tr!(reason), Tone::Bad));
        }
    }

    fn restart(&mut self, context: &Context) {
        self.session.restart();
        self.begin(context);
    }

    fn next_game(&mut self, context: &Context) {
        self.session.play_again();
        self.begin(context);
    }
}
