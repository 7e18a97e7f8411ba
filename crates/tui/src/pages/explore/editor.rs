//! Setting up a position with keys and the mouse.

use boardgames_core::runtime::{Draft, Edit, Piece};
use boardgames_session::explore::Step;

use crate::chrome::Legend;
use crate::games::{ARROWS, Pointer, stepped};
use crate::keys::Command;

/// The cell that the keys act on.
#[derive(Default)]
pub struct Editor {
    pub cursor: (usize, usize),
}

impl Editor {
    pub fn command(&mut self, command: Command, draft: &Draft) -> Option<Step> {
        let cell = self.cursor;
        let edit = match (command, draft.turn_and_hands()) {
            (Command::SetUp, _) => return Some(Step::Done),
            (Command::Cancel | Command::Back, _) => return Some(Step::Cancel),
            (Command::Go(way), _) => {
                let next = |&cell: &_| Some(stepped(cell, way, draft.size()));
                self.cursor = std::iter::successors(next(&cell), next).find(|&to| draft.has(to))?;
                return None;
            }
            (Command::Autoplay, Some((turn, _))) => Edit::Turn(turn.other()),
            (Command::Faster, Some((turn, hands))) => Edit::Hand(turn, hands[turn.index()] + 1),
            (Command::Slower, Some((turn, hands))) => {
                Edit::Hand(turn, hands[turn.index()].saturating_sub(1))
            }
            (Command::Confirm | Command::Faster, _) => Edit::Raise(cell),
            (Command::Slower, _) => Edit::Lower(cell),
            (Command::Digit(digit), _) => Edit::Put(cell, Piece(digit)),
            (Command::Undo, _) => Edit::Put(cell, Piece::NONE),
            (Command::Cut, _) => Edit::Clear,
            _ => return None,
        };
        Some(Step::Edit(edit))
    }

    pub fn point(&mut self, cell: (usize, usize), pointer: Pointer, draft: &Draft) -> Option<Step> {
        self.cursor = Some(cell).filter(|&cell| draft.has(cell))?;
        match pointer {
            Pointer::Click => Some(Step::Edit(Edit::Raise(cell))),
            Pointer::RightClick => Some(Step::Edit(Edit::Lower(cell))),
            _ => None,
        }
    }
}

/// The keys that change the draft, for the panel.
pub fn keys(draft: &Draft) -> Legend {
    let mut keys: Legend = vec![
        (&[Command::Confirm], "explore-key-raise"),
        (&[Command::Undo], "explore-key-empty"),
        (&[Command::Cut], "explore-key-clear"),
    ];
    match draft.turn_and_hands() {
        Some(_) => keys.extend::<Legend>(vec![
            (&[Command::Autoplay], "explore-key-turn"),
            (&[Command::Faster], "explore-key-hand-more"),
            (&[Command::Slower], "explore-key-hand-fewer"),
        ]),
        None => keys.insert(1, (&[Command::Slower], "explore-key-lower")),
    }
    keys
}

/// The keys for the last row.
pub fn legend() -> Legend {
    vec![
        (&[Command::SetUp], "explore-key-done"),
        (ARROWS, "key-choose"),
        (&[Command::Type], "key-type"),
    ]
}
