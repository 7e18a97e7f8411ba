//! Nine Men's Morris as a [`Game`]: the history that repetition needs, and why a move is refused.

use serde::Serialize;

use super::board::{Action, Board};
use super::geometry::neighbours;
use super::state::{Rules, SLIDE_LIMIT, State};
use crate::game::perft_by_children;
use crate::games::require;
use crate::search::{self, PerfectInformation, Position, Searchable};
use crate::{Game, Seat, SetupError, Status, Verdict};

/// The fewest slides after which a position can stand for the third time.
const QUICKEST_REPETITION: u32 = 8;

/// A game of Nine Men's Morris. The default is the start, with no variant.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Morris {
    pub(super) view: View,
}

config! {
    /// How a game starts.
    #[derive(Clone, Debug, Default, PartialEq, Eq)]
    pub struct Config {
        /// See [`Rules::flying`].
        pub flying: bool,
        /// See [`Rules::take_from_mills`].
        pub take_from_mills as "take-from-mills": bool,
        /// The start position.
        pub board: Board,
    }
}

validated! {
    /// What either side sees.
    #[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize)]
    pub struct View {
        /// The position.
        pub board: Board,
        /// The variants in force.
        pub rules: Rules,
        /// The positions before this one since the last placement or removal, oldest first.
        pub earlier: Vec<Board>,
    }
}

/// The rule that drew a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum DrawRule {
    /// A position stood for the third time.
    Repetition,
    /// There were 100 slides in a row with no removal.
    NoRemoval,
}

refusals! {
    /// Why a move cannot be made.
    pub enum Illegal {
        GameOver = "game-over": "the game is over",
        StillPlacing = "still-placing": "stones in hand are placed before any slides",
        HandEmpty = "hand-empty": "no stone is left in hand, so one has to slide, as in d2-d3",
        NotOwnStone = "not-own-stone": "the side to move has no stone there to slide",
        PointTaken = "point-taken": "the point is taken",
        NotAdjacent = "not-adjacent": "a stone slides along a line to the next point only",
        RemovalMissing = "removal-missing": "the move closes a mill and must remove a stone, as in d2xg7",
        NoMill = "no-mill": "the move closes no mill and may remove nothing",
        NotTheirStone = "not-their-stone": "the other side has no stone there to remove",
        Protected = "protected": "a stone in a mill is safe while its side has one outside any mill",
    }
}

impl View {
    /// The position in the form that generates moves.
    pub fn state(&self) -> State {
        let slides = self.earlier.len().min(SLIDE_LIMIT.into()) as u8;
        State { board: self.board, rules: self.rules, slides }
    }

    /// The rule that has drawn the game, if one has.
    pub fn drawn_by(&self) -> Option<DrawRule> {
        match self.state().verdict() {
            Some(Verdict::Draw) => Some(DrawRule::NoRemoval),
            Some(_) => None,
            None => (self.times_before() >= 2).then_some(DrawRule::Repetition),
        }
    }

    /// The times that the position has stood before.
    pub(super) fn times_before(&self) -> usize {
        let same_mover = self.earlier.iter().rev().skip(1).step_by(2);
        same_mover.filter(|&&board| board == self.board).count()
    }

    /// Whether the side to move has lost because no stone of its own can move.
    #[doc(hidden)]
    pub fn is_blocked(&self) -> bool {
        let stones = self.board.mover.count_ones() + u32::from(self.board.mover_hand);
        stones >= 3 && self.state().verdict() == Some(Verdict::Loss)
    }

    /// Whether the side to move may make `step`.
    ///
    /// # Errors
    /// With the first rule that it breaks, in the order of the move's parts: from, to, removal.
    pub fn check(&self, step: Action) -> Result<(), Illegal> {
        let (state, board) = (self.state(), self.board);
        require(self.verdict().is_none(), Illegal::GameOver)?;
        match step.from {
            None => require(board.mover_hand > 0, Illegal::HandEmpty)?,
            Some(from) => {
                require(board.mover_hand == 0, Illegal::StillPlacing)?;
                require(board.mover & from.bit() != 0, Illegal::NotOwnStone)?;
            }
        }
        require(board.empty() & step.to.bit() != 0, Illegal::PointTaken)?;
        let adjacent = step.from.is_none_or(|from| neighbours(from.bit()) & step.to.bit() != 0);
        require(adjacent || state.flies(), Illegal::NotAdjacent)?;

        let closes_mill = state.milling_points(step.from) & step.to.bit() != 0;
        let Some(take) = step.take else { return require(!closes_mill, Illegal::RemovalMissing) };
        require(closes_mill, Illegal::NoMill)?;
        require(board.waiter & take.bit() != 0, Illegal::NotTheirStone)?;
        require(state.removable() & take.bit() != 0, Illegal::Protected)
    }

    /// The view after a legal move.
    pub(super) fn after(&self, step: Action) -> Self {
        let mut next = self.clone();
        next.play(step);
        next
    }

    /// The result for the side that makes a legal move, if that ends the game.
    pub(super) fn verdict_after(&self, step: Action) -> Option<Verdict> {
        self.after(step).verdict().map(Verdict::flipped)
    }

    pub(super) fn play(&mut self, step: Action) {
        let next = self.state().after(step);
        if next.slides == 0 {
            self.earlier.clear();
        } else {
            self.earlier.push(self.board);
        }
        self.board = next.board;
    }

    fn verdict(&self) -> Option<Verdict> {
        self.state().verdict().or_else(|| self.drawn_by().map(|_| Verdict::Draw))
    }

    fn validate(&self) -> Result<(), &'static str> {
        const FAULT: &str = "slides do not lead through the earlier positions to the board";
        let Some((&board, later)) = self.earlier.split_first() else { return Ok(()) };
        let mut replayed = Self { board, rules: self.rules, earlier: Vec::new() };
        for next in later.iter().chain([&self.board]) {
            let leads_on = |&step: &Action| replayed.state().after(step).board == *next;
            let step = Morris::legal(&replayed).into_iter().find(leads_on).ok_or(FAULT)?;
            replayed.play(step);
        }
        require(replayed == *self, FAULT)
    }
}

impl Morris {
    /// The position.
    pub fn board(&self) -> Board {
        self.view.board
    }
}

impl Game for Morris {
    const NAME: &'static str = "morris";
    type Config = Config;
    type Action = Action;
    type View = View;
    type Error = Illegal;

    fn new(config: &Config, _seed: u64) -> Result<Self, SetupError> {
        let rules = Rules { flying: config.flying, take_from_mills: config.take_from_mills };
        Ok(Self { view: View { board: config.board, rules, earlier: Vec::new() } })
    }

    fn status(&self) -> Status {
        Status::from_verdict(self.view.board.turn, self.view.verdict())
    }

    fn view(&self, _seat: Seat) -> View {
        self.view.clone()
    }

    fn legal(view: &View) -> Vec<Action> {
        if view.verdict().is_some() { Vec::new() } else { view.state().moves().collect() }
    }

    fn apply(&mut self, step: Action) -> Result<(), Illegal> {
        self.view.check(step)?;
        self.view.play(step);
        Ok(())
    }

    fn perft(&self, depth: u32) -> u64 {
        // A `State` knows nothing of repetition, so it counts only where none can end the game.
        let board = &self.view.board;
        let placements = 2 * u32::from(board.mover_hand.min(board.waiter_hand));
        let slides =
            depth.saturating_sub(placements).saturating_add(self.view.earlier.len() as u32);
        if slides <= QUICKEST_REPETITION {
            search::perft(&self.view.state(), depth)
        } else {
            perft_by_children(self, depth)
        }
    }
}

impl PerfectInformation for Morris {
    fn from_view(view: &View) -> Self {
        Self { view: view.clone() }
    }

    fn evaluate(&self) -> i32 {
        self.view.state().evaluate()
    }

    fn priority(&self, action: Self::Action) -> i16 {
        self.view.state().priority(action)
    }
}

impl Searchable for Morris {
    type Position = State;

    fn position(view: &View) -> State {
        view.state()
    }

    fn earlier(view: &View) -> Vec<u64> {
        view.earlier.iter().map(Board::key).collect()
    }
}
