//! The page on which any game is played. What differs between games is in their screens.

mod auto_shift;
mod controls;
mod instructions;
mod look;
mod timing;

use std::path::PathBuf;
use std::time::Instant;

use boardgames_core::{Seat, with_game};
use boardgames_host::pacer::Pacer;
use boardgames_host::play::{Session, Setup};
use boardgames_host::saves::Save;
pub use instructions::instructions;

use self::auto_shift::AutoShift;
use crate::games::Drawn;
use crate::keys::Keymap;
use crate::pages::{Context, Flow, Input, Page};
use crate::paint::{Canvas, Tone};

/// The page of a new game.
pub fn start(setup: Setup, context: &Context) -> Result<Box<dyn Page>, String> {
    let (profile, waker) = (&context.profile, context.waker.clone());
    with_game!(setup.game, G => Ok(open(Session::<G>::start(setup, profile, waker)?, context)))
}

/// The page of a saved game.
pub fn resume(
    save: &Save,
    record: Option<PathBuf>,
    context: &Context,
) -> Result<Box<dyn Page>, String> {
    let (profile, waker) = (&context.profile, context.waker.clone());
    with_game!(save.record.game, G => Ok(open(Session::<G>::resume(save, record, profile, waker)?, context)))
}

/// The page of a session.
pub fn open<G: Drawn>(session: Session<G>, context: &Context) -> Box<dyn Page> {
    let mut play = Play {
        keymap: context.keymap(G::KEYS),
        cursor: G::Cursor::default(),
        viewer: session.viewer(),
        overlay: None,
        typed: None,
        partial: None,
        message: None,
        wants_hint: false,
        wants_values: false,
        animation: None,
        ended: None,
        pacer: Pacer::starting(context.now),
        computer_due: context.now,
        speed: timing::NORMAL_SPEED,
        auto_shift: AutoShift::default(),
        session,
    };
    play.begin(context);
    Box::new(play)
}

/// What stops the game until it is answered.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Overlay {
    Paused,
    Restart,
    Milestone(String),
    /// Neither side's secrets are shown while the keyboard changes hands.
    Curtain,
}

struct Play<G: Drawn> {
    session: Session<G>,
    keymap: Keymap,
    cursor: G::Cursor,
    /// Whose side is shown. It lags behind the turn until the keyboard is handed over.
    viewer: Seat,
    overlay: Option<Overlay>,
    /// The move that is being typed in notation.
    typed: Option<String>,
    partial: Option<G::Action>,
    /// The answer to the last key, which stands in place of the prompt.
    message: Option<(String, Tone)>,
    wants_hint: bool,
    wants_values: bool,
    /// When the last move began to be shown, until it has been.
    animation: Option<Instant>,
    /// When the game ended.
    ended: Option<Instant>,
    pacer: Pacer,
    /// The earliest that the computer's next move is played.
    computer_due: Instant,
    /// An index into the speeds at which computers are watched.
    speed: usize,
    auto_shift: AutoShift,
}

impl<G: Drawn> Play<G> {
    /// Whether the person in front of the screen may move now.
    fn is_active(&self) -> bool {
        self.session.awaits_person() && self.overlay.is_none() && !self.awaits_hand_over()
    }

    fn awaits_hand_over(&self) -> bool {
        self.session.needs_hand_over()
            && self.session.to_move().is_some_and(|seat| seat != self.viewer)
    }

    fn is_real_time(&self) -> bool {
        self.session.referee().is_real_time()
    }

    /// Whether the computer is playing with nobody to wait for.
    fn is_watched(&self) -> bool {
        G::seats(self.session.referee().config()).iter().all(|&seat| !self.session.is_person(seat))
    }
}

impl<G: Drawn> Page for Play<G> {
    fn draw(&mut self, canvas: &mut Canvas<'_>, context: &Context) {
        self.look(canvas, context);
    }

    fn input(&mut self, input: Input, context: &mut Context) -> Flow {
        self.control(&input, context)
    }

    fn advance(&mut self, context: &mut Context) -> bool {
        let changed = self.catch_up(context);
        self.session.take_warnings().into_iter().for_each(|warning| context.profile.warn(warning));
        changed
    }

    fn wake_at(&self, context: &Context) -> Option<Instant> {
        self.next_due(context)
    }

    fn show(&mut self, _: &mut Context) {
        self.session.set_paused(self.overlay.is_some());
    }

    fn hide(&mut self, _: &mut Context) {
        if self.is_real_time() || self.is_watched() {
            self.pause();
        }
        self.session.set_paused(true);
    }

    fn close(self: Box<Self>, context: &mut Context) {
        self.session.close().into_iter().for_each(|warning| context.profile.warn(warning));
    }
}
