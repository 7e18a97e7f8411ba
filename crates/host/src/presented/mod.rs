//! Each game in words, for both frontends: its board as text, its moves as people type them, and
//! what a set-up form offers.

mod battleships;
mod connect4;
mod greed;
mod morris;
mod pipes;
mod snake;
mod tetris;
mod tictactoe;
mod twenty48;

use std::time::Duration;

pub use battleships::{ship_name, ship_names};
use boardgames_core::games::Direction;
use boardgames_core::games::battleships::Cell;
use boardgames_core::{Listed, ReadError, ReadOptions, Seat, Value, Verdict};
pub use tetris::clear_name;

use crate::play::{Advice, First};
use crate::scores::Merit;
use crate::texts::Sources;
use crate::tr;

/// How marks, rows and columns are named to the players. Notation and records are never affected.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Labels {
    /// The number over Connect Four's leftmost column.
    pub first_column: usize,
    /// Whether the side that starts plays O.
    pub o_starts: bool,
    /// Whether Battleships' rows are А Б В, as in Russian.
    pub cyrillic_rows: bool,
}

impl Labels {
    /// The names that notation uses.
    pub const NOTATION: Self = Self { first_column: 1, o_starts: false, cyrillic_rows: false };

    /// The name of a cell in Battleships.
    pub fn cell(self, cell: Cell) -> String {
        if self.cyrillic_rows { cell.cyrillic_name() } else { cell.to_string() }
    }

    /// `X` or `O`.
    pub fn mark(self, seat: Seat) -> char {
        if (seat == Seat::First) != self.o_starts { 'X' } else { 'O' }
    }
}

/// A rule option that the set-up offers, with its values. The first is the game's default.
#[derive(Clone, Copy, Debug)]
pub struct Choice {
    /// The name of one of [`Listed::OPTIONS`].
    pub option: &'static str,
    /// Values as flags take them; `""` leaves the option out, and `"on"` sets a flag.
    pub values: &'static [&'static str],
}

impl Choice {
    const fn flag(option: &'static str) -> Self {
        Self { option, values: &["", "on"] }
    }
}

/// What a player's words turned out to be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Typed<A> {
    /// Moves to play, in order.
    Moves(Vec<A>),
    /// The start of a move, and the question that asks for the rest.
    Partial(A, String),
    /// A move that could be misread, and the reason.
    Unclear(String),
    /// No move at all.
    Unknown,
}

/// A game as players read and type it.
pub trait Presented: Listed {
    /// Its file of the catalogue of texts.
    const TEXTS: Sources;
    /// The rule options that the set-up offers.
    const CHOICES: &'static [Choice] = &[];
    /// Who starts unless the players say otherwise.
    const FIRST: First = First::P1;
    /// Whether the side that starts chooses between X and O.
    const PICKS_MARK: bool = false;
    /// Whether each side has something to hide from the other.
    const SECRET: bool = false;
    /// Whether its analyst proves every move if given the time, so that hints should wait for it.
    const PROVABLE: bool = false;
    /// The moves in its hardest "win in N" puzzle, or 0 if it has none.
    const LONGEST_PUZZLE: u32 = 0;
    /// Whether it has won endgames to practise on.
    const HAS_ENDGAMES: bool = false;

    /// The board as `seat` sees it, in lines of ASCII but for its words.
    fn picture(&self, seat: Seat, labels: Labels) -> String;

    /// What a seat plays with, such as `X` or `White`.
    fn side(_seat: Seat, _labels: Labels) -> Option<String> {
        None
    }

    /// A move as the player would type it.
    fn label(action: Self::Action, _labels: Labels) -> String {
        action.to_string()
    }

    /// Reads a line that the side to move typed, which may complete a `partial` move.
    fn read(
        &self,
        line: &str,
        _partial: Option<Self::Action>,
        labels: Labels,
    ) -> Typed<Self::Action> {
        read_typed(self, line, labels)
    }

    /// The answer to a line that holds no move.
    fn how_to_move(_labels: Labels) -> String {
        tr!(&format!("moves-{}", Self::NAME))
    }

    /// What the side to move is asked for, where that is more than "a move".
    fn prompt(&self) -> Option<String> {
        None
    }

    /// What the player called `name` did with the move that was just played, unless it is secret.
    fn told(&self, name: &str, _: Seat, action: Self::Action, labels: Labels) -> Option<String> {
        Some(tr!("played", name = name, action = Self::label(action, labels)))
    }

    /// The figures worth showing beside the board, other than the score, each with its name.
    fn figures(&self) -> Vec<(String, String)> {
        Vec::new()
    }

    /// Why the game, which is over, ended.
    fn ending(&self) -> Option<String>;

    /// The words for a draw between the players of these names.
    fn stalemate(_names: [&str; 2]) -> String {
        tr!("draw")
    }

    /// A count of what has been taken, hit, eaten or cleared, whose rise is worth a sound.
    fn trophies(&self) -> u64 {
        0
    }

    /// A milestone that the latest move reached, though the game goes on.
    fn milestone(&self) -> Option<String> {
        None
    }

    /// A move in words, where its notation is not the player's language.
    fn spoken(action: Self::Action, labels: Labels) -> String {
        Self::label(action, labels)
    }

    /// What `advice` about this position recommends, in words.
    fn advised(&self, advice: &Advice<Self::Action>, labels: Labels) -> String {
        Self::spoken(advice.analysis.best, labels)
    }

    /// Whether playing `action` now is a choice for the coach to judge.
    fn is_decision(&self, action: Self::Action) -> bool {
        self.tick().is_none_or(|tick| tick.action != action)
    }

    /// How far below the best an estimate is when the coach calls the move a mistake.
    fn mistake_margin(&self) -> i32 {
        100
    }

    /// Where moves have no value that says who is winning: the first seat's lead, from -1 to 1.
    fn lead(&self) -> Option<f32> {
        None
    }

    /// The start of a puzzle that the side to move wins in so many `moves`, from 1 to
    /// [`LONGEST_PUZZLE`](Self::LONGEST_PUZZLE).
    fn puzzle(_moves: u32, _seed: u64) -> Option<Self::Config> {
        None
    }

    /// The start of an endgame that the side to move wins.
    fn endgame(_seed: u64) -> Option<Self::Config> {
        None
    }

    /// Where a hint takes several moves, the cells that they lead to. It may search.
    fn goal_cells(_view: &Self::View) -> Vec<(usize, usize)> {
        Vec::new()
    }

    /// Where a hint has a reason, the code of its text. It may search.
    fn reason_code(_view: &Self::View) -> Option<&'static str> {
        None
    }

    /// Where a hint outlasts a move, a number that stays the same for as long as it holds.
    fn situation(&self) -> Option<u64> {
        None
    }

    /// In line mode, the ticks that follow a line whose last move was `last`.
    fn step(&self, last: Option<Self::Action>) -> usize {
        usize::from(self.tick().is_some_and(|tick| Some(tick.action) != last))
    }

    /// What a solo game that has taken `played` is ranked by.
    fn merit(&self, _played: Duration) -> Option<Merit> {
        self.score().map(Merit::Points)
    }

    /// Whether a restart sets the same task again, instead of drawing a new one.
    fn restarts_alike(&self) -> bool {
        false
    }
}

fn read_typed<G: Listed>(game: &G, line: &str, labels: Labels) -> Typed<G::Action> {
    let mut options = ReadOptions::default();
    options.typed = true;
    options.first_column = labels.first_column;
    options.sees_latin_rows = !labels.cyrillic_rows;
    match game.read_moves(line, options) {
        Ok(actions) if !actions.is_empty() => Typed::Moves(actions),
        Err(ReadError::WrongHeight { named, lands, .. }) => {
            Typed::Unclear(tr!("connect4-wrong-height", named = named, lands = lands))
        }
        Err(ReadError::LookAlike { cyrillic, latin, .. }) => {
            let (cyrillic, latin) = (cyrillic.to_string(), latin.to_string());
            Typed::Unclear(tr!("battleships-look-alike", cyrillic = cyrillic, latin = latin))
        }
        _ => Typed::Unknown,
    }
}

fn direction_name(way: Direction) -> String {
    tr!(&format!("direction-{way}"))
}

/// The hint that `advice` gives for `game`.
pub fn hint<G: Presented>(game: &G, advice: &Advice<G::Action>, labels: Labels) -> String {
    let action = game.advised(advice, labels);
    match advice.analysis.value_of(&advice.analysis.best).and_then(worth) {
        Some(worth) => tr!("hint-with-worth", action = action, worth = worth),
        None => tr!("hint", action = action),
    }
}

/// A proven value or a chance in words: "wins in 3", "draw", "41%". An estimate has none.
pub fn worth(value: Value) -> Option<String> {
    match value {
        Value::Proven { verdict: Verdict::Draw, .. } => Some(tr!("worth-draw")),
        Value::Proven { verdict, plies: None } => Some(tr!(&format!("worth-{verdict}"))),
        Value::Proven { verdict, plies: Some(plies) } => {
            Some(tr!(&format!("worth-{verdict}-in"), moves = plies.div_ceil(2)))
        }
        Value::Chance(chance) => Some(percent(chance)),
        _ => None,
    }
}

/// A share from 0 to 1 as a whole percentage, which is 100 only when it is all.
pub fn percent(share: f64) -> String {
    let rounded = (share * 100.0).round();
    format!("{}%", if share < 1.0 { rounded.min(99.0) } else { rounded })
}

/// A time as `m:ss.t`.
pub fn minutes(time: Duration) -> String {
    format!("{}:{:02}.{}", time.as_secs() / 60, time.as_secs() % 60, time.subsec_millis() / 100)
}

/// What a solo game achieved, without its unit where that is points.
pub fn merit_text(merit: Merit) -> String {
    match merit {
        Merit::Points(points) => points.to_string(),
        Merit::Millis(millis) => minutes(Duration::from_millis(millis)),
        Merit::Shots(shots) => tr!("merit-shots", shots = shots),
    }
}

/// `rows` of `columns` cells, each as `cell` writes it.
fn grid_lines<T: AsRef<str>>(
    (rows, columns): (usize, usize),
    cell: impl Fn(usize, usize) -> T,
) -> Vec<String> {
    let line = |row| (0..columns).fold(String::new(), |line, c| line + cell(row, c).as_ref());
    (0..rows).map(line).collect()
}
