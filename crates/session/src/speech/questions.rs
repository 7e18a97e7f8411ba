//! Questions about a position. None takes a turn, and none counts as help.

use boardgames_core::ReadOptions;

use super::position::Position;
use super::pronounce::sentences;
use super::spoken::{Cell, Spoken, cells, joined, list};
use crate::texts::{Labels, Language};
use crate::tr;

/// The questions of every game, by the names that follow `word-ask-` in the texts.
const COMMON: [&str; 9] =
    ["row", "column", "cell", "mine", "theirs", "legal", "moves", "position", "questions"];
/// Those that some game has.
const OWN: [&str; 7] = ["heights", "mills", "ships", "around", "queue", "pace", "loose"];
/// How many of the latest moves are told, unless a number is given.
const LATEST_MOVES: usize = 10;

fn question(line: &str, language: Language) -> Option<(&'static str, &str)> {
    let (word, rest) = line.trim().split_once(' ').unwrap_or((line.trim(), ""));
    let is_asked = |name: &&str| language.is_word(&format!("ask-{name}"), word);
    Some((COMMON.into_iter().chain(OWN).find(is_asked)?, rest.trim()))
}

/// Whether `line` starts with the word of a question.
pub fn is_question(line: &str, language: Language) -> bool {
    question(line, language).is_some() || language.is_word("score", line)
}

impl Position<'_> {
    /// Whether the game's own reader finds a move in `line`.
    pub fn is_move(&self, line: &str) -> bool {
        let mut options = ReadOptions::default();
        options.typed = true;
        self.played.game.read_moves(line, options).is_ok_and(|moves| !moves.is_empty())
    }

    /// The answer to `line`, if it is a question. What the game reads as a move is never one.
    pub fn answer(&self, line: &str) -> Option<String> {
        let (labels, game) = (self.labels, &self.played.game);
        let (name, rest) = question(line, labels.language)?;
        if self.is_move(line) {
            return None;
        }
        let spoken = &*self.spoken();
        let has_grid = spoken.size() != (0, 0);
        Some(match name {
            "row" | "column" if has_grid => self.row_or_column(spoken, name == "row", rest),
            "cell" if has_grid => self.cell(spoken, rest),
            "mine" => spoken.pieces(self.viewer, true, labels),
            "theirs" if self.tells_moves() => spoken.pieces(self.viewer.other(), false, labels),
            "legal" => self.legal(spoken),
            "moves" => self.moves_so_far(rest),
            "position" => sentences([Some(spoken.overview(labels)), self.state()]),
            own if spoken.questions().contains(&own) => {
                spoken.answer(own, game.knowledge().scenery().as_deref(), labels)
            }
            _ => self.questions(),
        })
    }

    /// What can be asked in this game.
    pub fn questions(&self) -> String {
        let (labels, spoken) = (self.labels, self.spoken());
        let (rows, columns) = spoken.size();
        let example = cells((rows, columns)).filter(|&it| spoken.content(it, labels).is_some());
        let example = example.take(1).map(|cell| {
            let (row, column) =
                (spoken.row_name(cell.0, labels), spoken.column_name(cell.1, labels));
            let cell = spoken.cell_name(cell, labels).replace(',', "");
            tr!(labels, "questions-grid", row = row, column = column, cell = cell)
        });
        let theirs = self.tells_moves().then_some("theirs");
        let names = ["mine"].into_iter().chain(theirs).chain(["legal", "moves", "position"]);
        let names = names.chain(spoken.questions().iter().copied());
        let all = example.chain(names.map(|name| tr!(labels, &format!("questions-{name}"))));
        tr!(labels, "questions", questions = joined(all, "; ", labels))
    }

    /// The one `among` these that `typed` is the `name` of, in the reader's language or in English.
    fn find<T: Copy>(
        &self,
        mut among: impl Iterator<Item = T>,
        typed: &str,
        name: impl Fn(T, Labels) -> String,
    ) -> Option<T> {
        let (typed, english) = (typed.to_lowercase(), Language::English);
        let both = [self.labels, Labels { language: english, ..self.labels }];
        among.find(|&it| both.iter().any(|&labels| name(it, labels).to_lowercase() == typed))
    }

    fn row_named(&self, spoken: &dyn Spoken, typed: &str) -> Option<usize> {
        self.find(0..spoken.size().0, typed, |row, labels| spoken.row_name(row, labels))
    }

    fn column_named(&self, spoken: &dyn Spoken, typed: &str) -> Option<usize> {
        self.find(0..spoken.size().1, typed, |column, labels| spoken.column_name(column, labels))
    }

    fn row_or_column(&self, spoken: &dyn Spoken, is_row: bool, typed: &str) -> String {
        let (labels, (rows, columns)) = (self.labels, spoken.size());
        if is_row {
            let mut ends = [0, rows - 1].map(|row| spoken.row_name(row, labels));
            ends.sort_by_key(|name| (name.len(), name.clone()));
            let [first, last] = ends;
            let how = || tr!(labels, "question-which-row", first = first, last = last);
            self.row_named(spoken, typed).map_or_else(how, |row| self.row(spoken, row))
        } else {
            let [first, last] = [0, columns - 1].map(|column| spoken.column_name(column, labels));
            let how = || tr!(labels, "question-which-column", first = first, last = last);
            self.column_named(spoken, typed).map_or_else(how, |it| self.column(spoken, it))
        }
    }

    /// A cell by its short name, or by its row and column in the order that they are said.
    fn cell_named(&self, spoken: &dyn Spoken, typed: &str) -> Option<Cell> {
        let is = |name, word: &str| self.labels.language.is_word(name, word);
        let words: Vec<_> = typed.split([' ', ',']).filter(|word| !word.is_empty()).collect();
        let (row, column) = match words[..] {
            [name] => {
                let short = |cell, labels| spoken.short_name(cell, labels).unwrap_or_default();
                return self.find(cells(spoken.size()), name, short);
            }
            [first, row, _, column] if is("ask-row", first) => (row, column),
            [first, column, _, row] if is("ask-column", first) => (row, column),
            [column, row] if spoken.has_gravity() || self.row_named(spoken, column).is_none() => {
                (row, column)
            }
            [row, column] => (row, column),
            _ => return None,
        };
        self.row_named(spoken, row).zip(self.column_named(spoken, column))
    }

    fn cell(&self, spoken: &dyn Spoken, typed: &str) -> String {
        let labels = self.labels;
        let found = |cell| Some((cell, spoken.content(cell, labels)?));
        let Some((cell, content)) = self.cell_named(spoken, typed).and_then(found) else {
            let example = spoken.cell_name((0, 0), labels).replace(',', "");
            return tr!(labels, "question-which-cell", cell = example);
        };
        let name = spoken.cell_name(cell, labels);
        let held = tr!(labels, "speech-cell", cell = name, content = content);
        sentences([Some(held), spoken.around(cell, labels)])
    }

    fn legal(&self, spoken: &dyn Spoken) -> String {
        let (labels, seen) = (self.labels, self.played.entry.present(&self.view));
        match self.played.to_move() {
            None => tr!(labels, "refusal-game-over"),
            Some(seat) if seat != self.viewer => tr!(labels, "refusal-not-your-turn"),
            Some(_) => spoken.legal(labels).unwrap_or_else(|| {
                let moves = self.view.legal().into_iter().map(|it| seen.label(&it, labels));
                tr!(labels, "speech-legal", moves = list(moves, labels))
            }),
        }
    }

    /// The latest moves, or so many as `typed` says.
    fn moves_so_far(&self, typed: &str) -> String {
        let (labels, game) = (self.labels, &self.played.game);
        let mut start = game.clone();
        start.rewind(0);
        let told = if self.tells_moves() {
            self.catch_up(&mut start)
        } else {
            let (seen, tick) = (self.played.entry.present(&self.view), start.tick());
            let is_key = |action: &&str| tick.as_ref().is_none_or(|tick| tick.action != *action);
            let keys = game.history().map(|(_, action)| action).filter(is_key);
            keys.map(|action| seen.spoken(action, labels)).collect()
        };
        let is_all = labels.language.is_word("ask-all", typed);
        let wanted = if is_all { usize::MAX } else { typed.parse().unwrap_or(LATEST_MOVES) };
        let (all, said) = (told.len(), wanted.clamp(1, told.len().max(1)));
        let heading = match all {
            0 => tr!(labels, "explore-no-moves"),
            _ if said == all => tr!(labels, "speech-moves", all = all),
            _ => tr!(labels, "speech-latest-moves", all = all, said = said),
        };
        sentences(
            [heading].into_iter().chain(told.into_iter().skip(all.saturating_sub(said))).map(Some),
        )
    }
}
