//! Stepping through the line that punishes a mistake, or that of the better move.

use boardgames_core::coach::Judgement;

use super::note::{Shown, Voice};
use super::words;
use crate::played::PlayedGame;
use crate::presented::{Mark, Marks};
use crate::texts::Labels;
use crate::tr;

/// How many of a line's moves are listed on each side of the present one.
const LISTED: usize = 5;

/// A line, some of whose moves have been played.
pub(super) struct Walk {
    /// [`Mark::Played`] or [`Mark::Better`], for the move that starts it.
    pub mark: Mark,
    /// With the rest of the line still to be redone.
    pub here: PlayedGame,
    judgement: Judgement,
    /// The cells that matter, and the first move.
    marks: Marks,
    /// Each move in words.
    spoken: Vec<String>,
    reason: Option<String>,
}

impl Walk {
    /// The line of a mistake that was made in `before`, after its first move.
    pub fn new(
        before: &PlayedGame,
        judgement: &Judgement,
        mark: Mark,
        labels: Labels,
    ) -> Option<Self> {
        let (mistake, seen) = (judgement.mistake.as_ref()?, before.seen_by(judgement.seat));
        let (mut here, mut marks) = (before.clone(), Marks::default());
        here.details.early_end = None;
        let line = if mark == Mark::Better { &mistake.best_line } else { &mistake.line };
        let playable = line.iter().take_while(|action| here.game.play(action).is_ok());
        let spoken = playable.map(|action| seen.spoken(action, labels)).collect();
        here.game.rewind(judgement.index + 1);
        match mark {
            Mark::Better => marks.add_best(&*seen, &judgement.analysis),
            _ => marks.add_move(&*seen, &judgement.action, mark),
        }
        marks.add_cells(&mistake.cells, Mark::Key);
        let reason = words::reason(judgement, before, labels).filter(|_| mark == Mark::Played);
        Some(Self { mark, here, judgement: judgement.clone(), marks, spoken, reason })
    }

    fn played(&self) -> usize {
        self.here.game.history().len() - self.judgement.index
    }

    /// Goes on by `moves`, or back, as far as the line allows.
    pub fn step(&mut self, moves: isize) {
        let from = self.played();
        let to = from.saturating_add_signed(moves).min(self.spoken.len());
        self.here.game.rewind(self.judgement.index + to);
        for _ in from..to {
            self.here.game.redo();
        }
    }

    pub fn shown(&self, labels: Labels) -> Shown<'_> {
        let (played, all, here) = (self.played(), self.spoken.len(), &self.here);
        let mut marks = self.marks.clone();
        if played > 1 {
            // By now the first move's piece may have gone, and in a solo game the whole board shifts.
            marks.moves.clear();
            marks.cells.retain(|&(_, mark)| mark == Mark::Key && !here.is_solo());
        }
        let listed =
            (1..).zip(&self.spoken).filter_map(|(number, action): (usize, _)| {
                match number.abs_diff(played) {
                    0 if labels.speech => Some(tr!(labels, "speech-now", action = action)),
                    0 => Some(format!("[{action}]")),
                    1..=LISTED => Some(action.clone()),
                    gap => (gap == LISTED + 1).then(|| "...".into()),
                }
            });
        let mut notes = vec![Voice::Marked(self.mark).says(listed.collect::<Vec<_>>().join(", "))];
        let mover = here.game.history().next_back().zip(self.spoken[..played].last());
        notes.extend(mover.map(|((seat, _), action)| {
            Voice::Plain.says(tr!(
                labels,
                "played",
                name = here.details.name(seat),
                action = action
            ))
        }));
        let voice = if marks.has(Mark::Key) { Voice::Marked(Mark::Key) } else { Voice::Plain };
        notes.extend(self.reason.clone().map(|reason| voice.says(reason)));
        if played == all {
            let end = here.headline(labels).unwrap_or_else(|| tr!(labels, "line-ends"));
            notes.push(Voice::Plain.says(end));
        }
        let key = if self.mark == Mark::Better { "line-better" } else { "line-played" };
        let heading = tr!(labels, key, number = played, all = all);
        Shown { game: here, viewer: self.judgement.seat, marks, values: None, heading, notes }
    }
}
