//! What the analysis board shows around the game's screen.

use boardgames_session::tr;

use super::panel::Panel;
use super::{Explore, editor, moment};
use crate::chrome::{Dialog, Legend, Sheet, draw_legend};
use crate::games::SIDEWAYS;
use crate::keys::Command;
use crate::pages::page::with_caret;
use crate::paint::{Area, Canvas, Tone, width};

const TYPING_ROOM: i32 = 70;
const WIDEST_PANEL: i32 = 48;

impl Explore {
    pub(super) fn look(&mut self, canvas: &mut Canvas<'_>) {
        let (explorer, screen) = (self.board.explorer(), canvas.area());
        let (played, labels, moment) = (explorer.played(), explorer.labels(), moment(explorer));
        let task =
            played.to_move().and_then(|seat| played.seen_by(seat).task(explorer.partial(), labels));
        let standing = match explorer.draft() {
            Some(_) => explorer.draft_turn().unwrap_or_default(),
            None => explorer.standing(self.screen.asks(&moment, task)),
        };
        let typed = self.typed.as_ref().map(|line| format!(":{}", with_caret(line, TYPING_ROOM)));
        let message = typed.map(|line| (line, Tone::Accent)).or(self.message.clone());
        let mut message = Some(message.unwrap_or((standing, Tone::Text)));
        let too_long = message.take_if(|(text, _)| width(text) > screen.w - 2);
        let score = played.game.score().filter(|_| explorer.draft().is_none());
        let figures = score.map(|score| (tr!(labels, "figure-score"), score.to_string()));
        let sheet = Sheet {
            title: explorer.title(),
            message,
            figures: figures.into_iter().collect(),
            ..Sheet::default()
        };
        let room = self.screen.draw(&moment, &sheet, canvas).inset(1, 0);
        let room = Area { w: (screen.w - room.x - 1).clamp(room.w, WIDEST_PANEL), ..room };
        if let Some(tiling) = canvas.targets.board().filter(|_| explorer.draft().is_some()) {
            canvas.cursor(tiling.at(self.editor.cursor));
        }
        let mut panel = Panel { canvas, explorer, keymap: &self.keymap, items: Vec::new() };
        panel.draw(room);
        self.items = panel.items;

        if let Some((text, tone)) = too_long {
            let (title, buttons) = Default::default();
            let dialog = Dialog::new(title, tone, vec![text], buttons);
            dialog.draw(canvas, &self.keymap, screen);
        }
        let (legend, pinned) = self.legend(self.screen.legend(&moment));
        if let Some(terms) = &mut self.terms {
            canvas.targets = Default::default();
            terms.draw(canvas);
        }
        draw_legend(canvas, &self.keymap, &legend, &pinned);
    }

    /// The keys that work now, the most needed first, and those that are always shown.
    fn legend(&self, own: Legend) -> (Legend, Legend) {
        const HELP: (&[Command], &str) = (&[Command::Help], "key-help");
        const CANCEL: (&[Command], &str) = (&[Command::Cancel], "key-cancel");
        if self.typed.is_some() {
            return (vec![(&[Command::Confirm], "explore-key-done")], vec![CANCEL]);
        } else if self.terms.is_some() {
            return (
                vec![(&[Command::Confirm], "key-start"), (SIDEWAYS, "key-change")],
                vec![CANCEL],
            );
        } else if self.explorer().draft().is_some() {
            return (editor::legend(), vec![HELP, CANCEL]);
        }
        let is_news = matches!(self.message, Some((_, Tone::Accent)));
        let restore = (is_news && self.explorer().can_restore())
            .then_some((&[Command::Restart][..], "explore-key-restore"));
        let keys: Legend = vec![
            (&[Command::Earlier], "explore-key-earlier"),
            (&[Command::Later], "explore-key-later"),
            (&[Command::SetUp], "explore-key-set-up"),
            (&[Command::PlayOn], "explore-key-play-on"),
            (&[Command::Share], "explore-key-share"),
        ];
        let more: Legend = vec![
            (&[Command::Hint], "explore-key-best"),
            (&[Command::Variation], "explore-key-variation"),
            (&[Command::Values], "key-values"),
            (&[Command::Type], "key-type"),
        ];
        // A game lists its arrows first, and they need the reminder least.
        let legend =
            restore.into_iter().chain(keys).chain(own.into_iter().rev()).chain(more).collect();
        (legend, vec![HELP, (&[Command::Back], "key-back")])
    }
}
