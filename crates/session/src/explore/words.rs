//! The analysis board in words.

use std::cmp::Reverse;

use boardgames_core::runtime::Draft;
use boardgames_core::{GameId, MoveValue, Seat, Value, Verdict};

use super::{Explorer, Token, flaw};
use crate::played::PlayedGame;
use crate::tr;
use crate::words::{brief, worth};

/// Past this many moves a game of 2048 is shared as its board, so that the line stays short.
const MOST_SHARED_SLIDES: usize = 100;

/// A legal move with what is known of it.
#[derive(Clone, Debug, PartialEq)]
pub struct Valued {
    /// The move in notation.
    pub action: String,
    /// The move as it is shown.
    pub label: String,
    /// Its worth to the side that plays it.
    pub value: Value,
    /// That worth as it is shown: a proof in words, and an estimate as a number after `~`.
    pub worth: String,
}

impl Explorer {
    /// What is being explored.
    pub fn title(&self) -> String {
        tr!(self.labels, "explore-title", game = self.played().title(self.labels.language))
    }

    /// Whose move it is, given any `task` that is more than a move, or how the game ended.
    pub fn standing(&self, task: Option<String>) -> String {
        let (played, labels) = (self.played(), self.labels());
        let Some(seat) = played.to_move() else {
            let parts = played.headline(labels).into_iter().chain(played.cause_of_end(labels));
            return parts
                .reduce(|a, b| format!("{}. {b}", a.trim_end_matches(['.', '!'])))
                .unwrap_or_default();
        };
        let (number, side) = (played.game.history().len() + 1, played.details.name(seat));
        match task {
            _ if played.is_solo() => tr!(labels, "explore-move", number = number),
            Some(task) => tr!(labels, "explore-task", number = number, side = side, task = task),
            None => tr!(labels, "explore-to-move", number = number, side = side),
        }
    }

    /// A move as it is shown.
    pub fn spoken(&self, action: &str) -> String {
        self.played().seen_by(Seat::First).spoken(action, self.labels())
    }

    /// Every legal move, the best first. Empty until there is advice.
    pub fn values(&self) -> Vec<Valued> {
        let Some(analysis) = self.advice().map(|advice| &advice.analysis) else { return vec![] };
        let language = self.labels.language;
        let valued = |&MoveValue { ref action, value, .. }: &MoveValue<String>| {
            let worth = worth(value, language).unwrap_or_else(|| brief(value, language));
            Valued { action: action.clone(), label: self.spoken(action), value, worth }
        };
        let mut values: Vec<_> = analysis.moves.iter().map(valued).collect();
        values.sort_by_key(|entry| (entry.action != analysis.best, Reverse(rank(entry.value))));
        values
    }

    /// How sure the values are, and whether the search goes on.
    pub fn certainty(&self) -> Option<String> {
        self.played().to_move()?;
        let is_proven = |entry: &MoveValue<String>| matches!(entry.value, Value::Proven { .. });
        let key = match self.advice() {
            None => "explore-searching",
            Some(advice) if advice.analysis.moves.iter().all(is_proven) => "explore-proven",
            Some(advice) if advice.is_final => "explore-estimated",
            Some(_) => "explore-so-far",
        };
        Some(tr!(self.labels, key))
    }

    /// The moves that are expected from here, as they are shown.
    pub fn best_line(&self) -> Vec<String> {
        let line =
            self.advice().iter().flat_map(|advice| &advice.analysis.line).collect::<Vec<_>>();
        line.into_iter().map(|action| self.spoken(action)).collect()
    }

    /// The certainty, the values and the best line, on a line each.
    pub fn analysis(&self) -> Option<String> {
        let values: Vec<_> =
            self.values().iter().map(|entry| format!("{}: {}", entry.label, entry.worth)).collect();
        let line = self.best_line().join(if self.labels.speech { ", " } else { " " });
        let line = format!("{}: {line}", tr!(self.labels, "explore-line"));
        let found = self.advice().map(|_| format!("\n{}\n{line}", values.join(", ")));
        Some(self.certainty()? + &found.unwrap_or_default())
    }

    /// The tree on one line, with variations in round brackets and the latest move in square ones.
    pub fn moves(&self) -> String {
        let (tree, mut text) = (self.tree(), String::new());
        if self.labels.speech && !tree.tokens().is_empty() {
            return self.spoken_moves();
        }
        for token in tree.tokens() {
            if token != Token::Close && !text.is_empty() && !text.ends_with('(') {
                text.push(' ');
            }
            text += &match token {
                Token::Open => "(".into(),
                Token::Close => ")".into(),
                Token::Move(place) => {
                    let (number, action) = tree.move_to(place);
                    let written = format!("{number}.{}", self.spoken(action));
                    if place == tree.here() { format!("[{written}]") } else { written }
                }
            };
        }
        if text.is_empty() { tr!(self.labels, "explore-no-moves") } else { text }
    }

    fn spoken_moves(&self) -> String {
        let (tree, labels) = (self.tree(), self.labels);
        let said = |token| match token {
            Token::Open => tr!(labels, "speech-tree-open"),
            Token::Close => tr!(labels, "speech-tree-close"),
            Token::Move(place) => {
                let (number, action) = tree.move_to(place);
                let said =
                    tr!(labels, "speech-tree-move", number = number, action = self.spoken(action));
                if place == tree.here() { tr!(labels, "speech-now", action = said) } else { said }
            }
        };
        tree.tokens().into_iter().map(said).collect::<Vec<_>>().join("; ")
    }

    /// Why the position that is being set up is impossible, if it is.
    pub fn flaw(&self) -> Option<String> {
        let draft = self.draft()?;
        draft.read(&draft.shown().1).err().map(|cause| flaw(&cause, self.labels()))
    }

    /// Who is to move in the position that is being set up, where that is a choice.
    pub fn draft_turn(&self) -> Option<String> {
        let (seat, _) = self.draft()?.turn_and_hands()?;
        Some(tr!(self.labels, "explore-draft-turn", side = self.played().details.name(seat)))
    }

    /// What can be typed to change the position that is being set up.
    pub fn how_to_set_up(&self) -> String {
        let (entry, first) = (self.played().entry, self.labels.first_column);
        tr!(self.labels, &format!("explore-set-up-{entry}"), first = first, last = first + 6)
    }

    /// Every command that can be typed.
    pub fn help(&self) -> String {
        let how = self.played().how_to_move(self.labels());
        let [commands, values] =
            ["explore-commands", "explore-about-values"].map(|k| tr!(self.labels, k));
        format!("{how}\n{commands}\n{}\n{values}", self.how_to_set_up())
    }

    /// The command for a POSIX shell that reopens this position.
    pub fn command_line(&self) -> String {
        let (PlayedGame { entry, game, .. }, labels) = (self.played(), self.labels());
        let is_long = self.played().is_solo() && game.history().len() > MOST_SHARED_SLIDES;
        let board = Draft::of(game).filter(|_| is_long).map(|draft| draft.shown().1);
        let restarted = board.and_then(|board| self.game_from(board).ok());
        let game = restarted.as_ref().unwrap_or(game);

        let mut words = ["boardgames", "explore", entry.name()].map(String::from).to_vec();
        let mut flag = |name: &str, value: Option<String>| {
            words.extend([format!("--{name}")].into_iter().chain(value));
        };
        for (name, value) in game.rules() {
            let text = value.as_str().map_or_else(|| value.to_string(), Into::into);
            flag(name, Some(text).filter(|_| !value.is_boolean()));
        }
        if self.played().is_solo() {
            flag("seed", Some(game.seed().to_string()));
        }
        if labels.o_starts {
            flag("mark", Some("o".into()));
        }
        // The other person then sees the numbers that this one sees.
        if *entry == GameId::Connect4.into() {
            flag("first-column", Some(labels.first_column.to_string()));
        }
        let seen = self.played().seen_by(Seat::First);
        let moves: Vec<_> = game.history().map(|(_, action)| seen.label(action, labels)).collect();
        if !moves.is_empty() {
            flag("moves", Some(moves.join(" ")));
        }
        shlex::try_join(words.iter().map(String::as_str)).expect("notation holds no NUL")
    }
}

/// Orders values from worst to best: a quick loss, a slow one, estimates, a slow win, a quick one.
fn rank(value: Value) -> (i8, i64) {
    let length = |plies: Option<u32>| i64::from(plies.unwrap_or(u32::MAX));
    match value {
        Value::Proven { verdict: Verdict::Win, plies } => (1, -length(plies)),
        Value::Proven { verdict: Verdict::Loss, plies } => (-1, length(plies)),
        Value::Estimate(points) => (0, points.into()),
        _ => (0, 0),
    }
}
