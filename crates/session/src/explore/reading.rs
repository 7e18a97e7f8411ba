//! What can be typed or pasted at the analysis board.

use boardgames_core::runtime::{Draft, Edit, Piece};
use boardgames_core::{GameId, ReadError, ReadOptions, Seat};

use super::{Answer, Explorer, Step, flaw};
use crate::presented::{Typed, Typing};
use crate::printable::{clean, quoted};
use crate::texts::{Labels, Language};
use crate::tr;

/// What a typed line asks for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    /// A change.
    Step(Step),
    /// The board again.
    Board,
    /// Every move's value, and the best line.
    Values,
    /// The tree.
    Moves,
    /// To take the following lines as one text.
    Paste,
    /// The command line that reopens the position.
    Share,
    /// To play on from here, on the terms that these words give.
    PlayOn(String),
    /// The commands.
    Help,
    /// To go back to where the player came from.
    Back,
    /// To leave the program.
    Quit,
}

/// The commands of one word, by the names that [`Language::is_word`] knows.
const WORDS: &[(&str, Request)] = &[
    ("back", Request::Back),
    ("quit", Request::Quit),
    ("help", Request::Help),
    ("board", Request::Board),
    ("values", Request::Values),
    ("hint", Request::Values),
    ("next", Request::Step(Step::Later)),
    ("prev", Request::Step(Step::Earlier)),
    ("undo", Request::Step(Step::Earlier)),
    ("explore-moves", Request::Moves),
    ("explore-paste", Request::Paste),
    ("explore-share", Request::Share),
    ("explore-best", Request::Step(Step::Best)),
    ("explore-start", Request::Step(Step::Seek(0))),
    ("explore-end", Request::Step(Step::Seek(usize::MAX))),
    ("explore-variation", Request::Step(Step::Variation)),
    ("explore-promote", Request::Step(Step::Promote)),
    ("explore-cut", Request::Step(Step::Cut)),
    ("explore-restore", Request::Step(Step::Restore)),
    ("explore-set-up", Request::Step(Step::SetUp)),
    ("explore-clear", Request::Step(Step::Edit(Edit::Clear))),
    ("explore-done", Request::Step(Step::Done)),
    ("explore-cancel", Request::Step(Step::Cancel)),
];

impl Explorer {
    /// Reads a line that is not blank. What is no command is taken for moves or a board.
    pub fn read(&self, line: &str) -> Request {
        let (line, language) = (line.trim(), self.labels.language);
        let (word, rest) = line.split_once(' ').map_or((line, ""), |(w, rest)| (w, rest.trim()));
        let is = |name| language.is_word(name, word);
        // In Russian, one word means both undo and cancel.
        if self.draft.is_some() && language.is_word("explore-cancel", line) {
            return Request::Step(Step::Cancel);
        }
        match (WORDS.iter().find(|(name, _)| is(name)), rest.parse()) {
            (Some((_, request)), _) if rest.is_empty() => request.clone(),
            (_, Ok(ply)) if is("explore-go") => Request::Step(Step::Seek(ply)),
            _ if is("play") => Request::PlayOn(rest.into()),
            (Some((_, Request::Board | Request::Moves | Request::Paste)), _) => {
                Request::Step(Step::Text(rest.into()))
            }
            (Some((_, Request::Step(Step::SetUp))), _) => Request::Step(Step::Text(rest.into())),
            _ => Request::Step(Step::Text(line.into())),
        }
    }

    /// The side that `word` names: by its pieces, in either language, or by their first letter.
    pub(super) fn seat_named(&self, word: &str) -> Option<Seat> {
        let (seen, labels) = (self.played().seen_by(Seat::First), self.labels());
        let word = match word.to_lowercase().replace('ё', "е").as_str() {
            "х" => "x".into(),
            "о" => "o".into(),
            other => other.to_owned(),
        };
        let is_named = |seat, language| {
            let side = seen.side(seat, Labels { language, ..labels }).unwrap_or_default();
            let side = side.to_lowercase().replace('ё', "е");
            !side.is_empty() && (side == word || side.chars().take(1).eq(word.chars()))
        };
        let languages = [labels.language, Language::English];
        Seat::BOTH.into_iter().find(|&seat| languages.iter().any(|&l| is_named(seat, l)))
    }

    /// Takes moves, a board, or changes to the draft: the first of these that `text` can be.
    pub(super) fn take_text(&mut self, text: &str) -> Answer {
        let (text, labels) = (text.trim(), self.labels());
        let first_try = match self.draft.clone() {
            Some(draft) => self.edited(draft, text).map(|draft| {
                self.draft = Some(draft);
                None
            }),
            None => self.take_moves(text),
        };
        let Err(refusal) = first_try else { return first_try };
        let draft = Draft::of(&self.played().game).expect("the game can be explored");
        // A pasted board is in notation, where X starts.
        let labels = Labels { o_starts: false, ..labels };
        match draft.read(text) {
            Ok(board) => self.start_from(board, labels),
            Err(cause) if cause.flaw().is_some() => Err(flaw(&cause, labels)),
            Err(cause) if looks_like_board(text) => {
                Err(format!("{} {}", tr!(labels, "explore-not-a-board"), flaw(&cause, labels)))
            }
            Err(_) => Err(refusal),
        }
    }

    /// Plays a list of moves: from the start if it is a whole game, and else from here.
    fn take_moves(&mut self, text: &str) -> Answer {
        let (mut game, labels) = (self.played().game.clone(), self.labels());
        let entry = self.played().entry;
        let is_link = text.contains("://") || text.contains("pos=");
        if is_link || text.starts_with("1.") || text.starts_with('[') && text.contains("\n1.") {
            game.rewind(0);
        }
        let typing = Typing { game: &game, partial: self.partial(), labels, seed: 0 };
        let actions = match entry.present(&game.view(Seat::First)).read(text, &typing) {
            Typed::Moves(actions) => actions,
            Typed::Partial(action) => return self.step(Step::Partial(action)),
            Typed::Unreadable(Some(cause)) => return Err(cause),
            // Unlike play, this takes columns that are run together.
            Typed::Unreadable(None) => {
                let mut options = ReadOptions::default();
                options.first_column = labels.first_column;
                let how = self.played().how_to_move(labels);
                match game.read_moves(text, options) {
                    Ok(actions) if !actions.is_empty() => actions,
                    Err(ReadError::Unreadable { number: number @ 2.., .. }) => {
                        return Err(tr!(labels, "explore-unreadable", number = number, how = how));
                    }
                    Err(ReadError::List(cause)) => return Err(clean(&cause.to_string())),
                    _ => return Err(format!("{how} {}", tr!(labels, "line-help-pointer"))),
                }
            }
        };
        self.play(game.history().len(), &actions)?;
        // Lists from elsewhere count columns in either way.
        let is_unclear = entry == GameId::Connect4.into() && actions.len() > 1 && !is_link;
        Ok(is_unclear.then(|| tr!(labels, "explore-columns-read", first = labels.first_column)))
    }

    /// `draft` after a line such as `x 1 5`, `64 13`, `empty d2`, `turn black` or `hands 3 4`.
    fn edited(&self, mut draft: Draft, line: &str) -> Result<Draft, String> {
        let (labels, how) = (self.labels(), || self.how_to_set_up());
        let words: Vec<_> = line.split([' ', ',', '\t']).filter(|word| !word.is_empty()).collect();
        let (word, rest) = words.split_first().ok_or_else(how)?;
        let is = |name| labels.language.is_word(name, word);
        let has_hands = draft.turn_and_hands().is_some();
        match rest {
            [side] if has_hands && is("explore-turn") => {
                draft.edit(Edit::Turn(self.seat_named(side).ok_or_else(how)?));
            }
            [_, _] if has_hands && is("explore-hands") => {
                for (seat, stones) in Seat::BOTH.into_iter().zip(rest) {
                    let stones = stones.parse().ok().filter(|&stones: &u8| stones <= 9);
                    let too_many = || tr!(labels, "explore-flaw-many-stones");
                    draft.edit(Edit::Hand(seat, stones.ok_or_else(too_many)?));
                }
            }
            // A row of 16 tiles is a board, and not one tile with 15 cells.
            [_, ..] if rest.len() < 15 || !self.played().is_solo() => {
                let piece = match () {
                    () if is("explore-empty") => Some(Piece::NONE),
                    () if self.played().is_solo() => word.parse().ok().and_then(Piece::tile),
                    () => self.seat_named(word).map(Piece::of),
                };
                let piece = piece.ok_or_else(how)?;
                for name in rest {
                    let cell = draft.cell_named(name, piece, labels.first_column);
                    let no_cell = || tr!(labels, "explore-no-cell", name = quoted(name));
                    draft.edit(Edit::Put(cell.ok_or_else(no_cell)?, piece));
                }
            }
            _ => return Err(how()),
        }
        Ok(draft)
    }
}

/// Whether `text` has rows or empty cells, so that a board was likelier meant than moves.
fn looks_like_board(text: &str) -> bool {
    let has_rows = text.matches(['/', '|']).count() > 1 && !text.contains("://");
    has_rows || text.contains("....") || text.contains(". . ") || text.contains("[[")
}
