//! Which words belong to which game.

use boardgames_core::runtime::{AnyView, Rules};
use boardgames_core::{Game, GameId};

use super::form::Form;
use super::plain::{self, Plain, TextGame};
use super::{
    Presented, battleships, connect4, greed, morris, pipes, snake, tetris, tictactoe, twenty48,
};
use crate::texts::{Labels, Language};

/// A game's words, as far as they need no view.
pub(crate) struct Presentation {
    pub present: fn(&AnyView) -> Option<Box<dyn Presented>>,
    pub form: Form,
    /// How a move is typed, where that depends on the rules and the labels.
    pub how_to_move: Option<fn(&Rules, Labels) -> String>,
    /// The texts of a game that has none in the Fluent files.
    pub own_texts: Option<fn(&str, Language) -> String>,
}

impl Presentation {
    const fn new<G: Game<View: Presented>>(form: Form) -> Self {
        let present = |view: &AnyView| Some(Box::new(view.general().downcast::<G>()?.clone()) as _);
        Self { present, form, how_to_move: None, own_texts: None }
    }

    pub fn of(id: GameId) -> &'static Self {
        use boardgames_core::games as g;
        match id {
            GameId::TicTacToe => const { &Self::new::<g::tictactoe::TicTacToe>(tictactoe::FORM) },
            GameId::Connect4 => {
                const {
                    let usual = Self::new::<g::connect4::sized::Connect4>(connect4::FORM);
                    &Self { how_to_move: Some(connect4::how_to_move), ..usual }
                }
            }
            GameId::Morris => const { &Self::new::<g::morris::Morris>(morris::FORM) },
            GameId::Battleships => {
                const { &Self::new::<g::battleships::Battleships>(battleships::FORM) }
            }
            GameId::Twenty48 => const { &Self::new::<g::twenty48::Twenty48>(twenty48::FORM) },
            GameId::Tetris => const { &Self::new::<g::tetris::Tetris>(tetris::FORM) },
            GameId::Snake => const { &Self::new::<g::snake::Snake>(snake::FORM) },
            GameId::Greed => const { &Self::new::<g::greed::Greed>(greed::FORM) },
            GameId::Pipes => const { &Self::new::<g::pipes::Pipes>(pipes::FORM) },
            _ => unreachable!("{id} has no words"),
        }
    }

    pub fn plain<G: TextGame>() -> &'static Self {
        const {
            &Self {
                present: |view| Some(Box::new(Plain::<G>(view.downcast::<G>()?.clone()))),
                form: Form::offering(&[]),
                how_to_move: None,
                own_texts: Some(plain::text::<G>),
            }
        }
    }
}
