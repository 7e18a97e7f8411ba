//! Beside the analysis board: the values, the best line and the tree, all of which can be clicked.

use boardgames_core::Value;
use boardgames_core::runtime::Draft;
use boardgames_session::explore::{Explorer, Step, Token};
use boardgames_session::tr;

use super::editor;
use crate::games::value_tone;
use crate::keys::{Command, Keymap};
use crate::paint::{Area, Canvas, Target, Tone, width};

/// More of the tree on each side of the present move than any panel has room for.
const NEAR: usize = 400;

pub struct Panel<'a, 'b> {
    pub canvas: &'a mut Canvas<'b>,
    pub explorer: &'a Explorer,
    pub keymap: &'a Keymap,
    /// What a click on each item does.
    pub items: Vec<Step>,
}

/// A move in running text.
struct Word {
    /// In dim ink before it: a bracket, its number.
    before: String,
    text: String,
    after: String,
    step: Step,
    is_here: bool,
}

impl Word {
    fn width(&self) -> i32 {
        width(&self.before) + width(&self.text) + width(&self.after)
    }
}

impl Panel<'_, '_> {
    pub fn draw(&mut self, room: Area) {
        if let Some(draft) = self.explorer.draft() {
            return self.draw_editor(draft, room);
        }
        // The heights do not depend on what has been found, so that nothing jumps as it comes in.
        let (line_rows, mut rest) = ((room.h / 8).max(1), room);
        if let Some(certainty) = self.explorer.certainty() {
            let legal = self.explorer.played().game.legal().len() as i32;
            let rows = legal.min((room.h - line_rows - 5) * 2 / 3);
            rest = self.heading(rest, &certainty);
            self.draw_values(Area { h: rows, ..rest });
            rest = self.heading(rest.below(rows + 1), &tr!(self.keymap.language, "explore-line"));
            self.draw_best_line(Area { h: line_rows, ..rest });
            rest = rest.below(line_rows + 1);
        }
        rest = self.heading(rest, &tr!(self.keymap.language, "explore-tree"));
        self.draw_tree(rest);
    }

    fn heading(&mut self, area: Area, text: &str) -> Area {
        self.canvas.left(area.row(0), text, self.canvas.bold(Tone::Accent));
        area.below(1)
    }

    fn item(&mut self, area: Area, step: Step) {
        self.canvas.target(area, Target::Item(self.items.len()));
        self.items.push(step);
    }

    fn draw_values(&mut self, area: Area) {
        let values = self.explorer.values();
        let shown = if values.len() as i32 > area.h { area.h - 1 } else { area.h };
        for (row, entry) in (0..shown).map(|index| area.row(index)).zip(&values) {
            let style = match entry.value {
                Value::Proven { .. } => self.canvas.bold(value_tone(entry.value)),
                _ => self.canvas.ink(Tone::Dim),
            };
            let end = self.canvas.left(row, &entry.label, self.canvas.ink(Tone::Text));
            self.canvas.right(
                Area { w: row.w.min(24), ..row }.after(end + 1 - row.x),
                &entry.worth,
                style,
            );
            self.item(row, Step::Play(vec![entry.action.clone()]));
        }
        if shown < area.h {
            let more =
                tr!(self.keymap.language, "explore-more", count = values.len() as i32 - shown);
            self.button(area.row(shown), &[Command::Values], &more);
        }
    }

    fn button(&mut self, row: Area, commands: &[Command], text: &str) {
        let keys = self.keymap.label(commands);
        let end = self.canvas.left(row, &keys, self.canvas.bold(Tone::Accent));
        self.canvas.left(row.after(end + 1 - row.x), text, self.canvas.ink(Tone::Text));
        self.canvas.target(row, Target::Button(commands[0]));
    }

    fn draw_best_line(&mut self, area: Area) {
        let Some(advice) = self.explorer.advice() else { return };
        let word = |(index, text)| Word {
            before: String::new(),
            text,
            after: String::new(),
            step: Step::Play(advice.analysis.line[..=index].to_vec()),
            is_here: false,
        };
        self.draw_words(
            area,
            self.explorer.best_line().into_iter().enumerate().map(word).collect(),
        );
    }

    fn draw_tree(&mut self, area: Area) {
        let tree = self.explorer.tree();
        let tokens = tree.tokens();
        let here = tokens.iter().position(|&token| token == Token::Move(tree.here())).unwrap_or(0);
        // The window moves in jumps, so that the lines do not break anew at every step.
        let near = tokens.iter().skip((here / NEAR).saturating_sub(1) * NEAR).take(3 * NEAR);
        let (mut words, mut bracket) = (Vec::<Word>::new(), "");
        for &token in near {
            match token {
                Token::Open => bracket = "(",
                Token::Close => words.last_mut().into_iter().for_each(|word| word.after.push(')')),
                Token::Move(place) => {
                    let ((number, action), is_here) = (tree.move_to(place), place == tree.here());
                    let (open, close) = if is_here { ("[", "]") } else { ("", "") };
                    words.push(Word {
                        before: format!("{}{open}{number}.", std::mem::take(&mut bracket)),
                        text: self.explorer.spoken(action),
                        after: close.into(),
                        step: Step::GoTo(place),
                        is_here,
                    });
                }
            }
        }
        self.draw_words(area, words);
    }

    /// Draws as many rows of words as fit, around the present move if it is among them.
    fn draw_words(&mut self, area: Area, words: Vec<Word>) {
        let (mut x, mut row, mut placed) = (0, 0, Vec::new());
        for word in words {
            if x > 0 && x + word.width() > area.w {
                (x, row) = (0, row + 1);
            }
            let next = x + word.width() + 1;
            placed.push((std::mem::replace(&mut x, next), row, word));
        }
        let here = placed.iter().find(|(.., word)| word.is_here).map_or(0, |&(_, row, _)| row);
        let first = (here - area.h / 2).min(row + 1 - area.h).max(0);
        for (x, row, word) in placed.into_iter().filter(|p| (first..first + area.h).contains(&p.1))
        {
            let at = Area::new(area.x + x, area.y + row - first, word.width(), 1);
            let canvas = &mut *self.canvas;
            if word.is_here {
                canvas.fill(at, Tone::Focus);
            }
            let frame = canvas.ink(if word.is_here { Tone::Text } else { Tone::Dim });
            let x = canvas.put(at.x, at.y, &word.before, frame);
            let x = canvas.put(x, at.y, &word.text, canvas.bold(Tone::Text));
            canvas.put(x, at.y, &word.after, frame);
            self.item(at, word.step);
        }
    }

    fn draw_editor(&mut self, draft: &Draft, room: Area) {
        let language = self.keymap.language;
        let mut rest = self.heading(room, &tr!(language, "explore-draft-title"));
        for (commands, text) in editor::keys(draft) {
            self.button(rest.row(0), commands, &tr!(language, text));
            rest = rest.below(1);
        }
        let (text, tone) = match self.explorer.flaw() {
            Some(flaw) => (flaw, Tone::Bad),
            None => (tr!(language, "explore-draft-sound"), Tone::Good),
        };
        self.canvas.paragraph(rest.below(1), &text, self.canvas.ink(tone));
    }
}
