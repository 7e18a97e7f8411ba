//! What stands in place of the board while the friend's seat is empty.

use boardgames_host::Invitation;
use boardgames_session::tr;

use super::Play;
use crate::paint::{Area, Canvas, Tone, wrap};

/// The columns that the text is wrapped to.
const WIDTH: i32 = 78;

impl Play {
    /// The invitation, if it is on the screen.
    pub(super) fn shown_invitation(&self) -> Option<&Invitation> {
        let is_needed = self.session().absent().is_some() && !self.session().is_over();
        self.sitting.invitation().filter(|_| is_needed)
    }
}

pub(super) fn draw(invitation: &Invitation, canvas: &mut Canvas<'_>, area: Area) {
    let (language, plain, dim) = (canvas.language, canvas.ink(Tone::Text), canvas.ink(Tone::Dim));
    let gap = (String::new(), plain);
    let parts = [
        (tr!(language, "invitation-send"), plain),
        gap.clone(),
        (invitation.command.clone(), canvas.bold(Tone::Accent)),
        gap.clone(),
        (tr!(language, "invitation-select"), dim),
        gap.clone(),
        (tr!(language, "invitation-key"), plain),
        (invitation.fingerprint.clone(), plain),
        gap,
        (invitation.reach(language), plain),
    ];
    let mut lines = Vec::new();
    for (text, style) in parts {
        let wrapped = if text.is_empty() { vec![text] } else { wrap(&text, WIDTH) };
        lines.extend(wrapped.into_iter().map(|line| (line, style)));
    }
    let block = area.centred(WIDTH, lines.len() as i32);
    for (row, (line, style)) in (0..).zip(lines) {
        canvas.centre(block.row(row), &line, style);
    }
}
