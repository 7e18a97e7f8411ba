//! Adds a game of your own, and gets search and the arena for it. In Nim the sides take turns to
//! remove stones from one heap, and whoever takes the last stone wins.
//!
//! `cargo run --example nim`

use std::fmt;
use std::str::FromStr;

use boardgames_bench::{Arena, Effort, Entrant};
use boardgames_core::search::{self, AlphaBeta, Mcts, Position, Searchable};
use boardgames_core::{
    Analyst, Budget, Game, ParseError, Random, Refusal, Seat, SetupError, Status, Verdict,
};
use serde::{Deserialize, Serialize};

/// The stones in each heap. This is the game's config, its view and its position for search.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Heaps(pub [u8; 3]);

impl Default for Heaps {
    fn default() -> Self {
        Self([3, 4, 5])
    }
}

/// A move, written `HEAP:STONES`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Take {
    /// From 0.
    pub heap: usize,
    /// At least one.
    pub stones: u8,
}

impl fmt::Display for Take {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.heap, self.stones)
    }
}

impl FromStr for Take {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let read = |(heap, stones): (&str, &str)| {
            Some(Self { heap: heap.parse().ok()?, stones: stones.parse().ok()? })
        };
        let take = text.split_once(':').and_then(read);
        take.ok_or_else(|| ParseError::new(text, "a move", "write HEAP:STONES, as in 0:2"))
    }
}

impl Position for Heaps {
    type Move = Take;

    fn verdict(&self) -> Option<Verdict> {
        (self.0 == [0; 3]).then_some(Verdict::Loss)
    }

    fn moves(&self) -> impl Iterator<Item = Take> {
        (0..3).flat_map(|heap| (1..=self.0[heap]).map(move |stones| Take { heap, stones }))
    }

    fn after(&self, take: Take) -> Self {
        let mut next = *self;
        next.0[take.heap] -= take.stones;
        next
    }

    fn key(&self) -> u64 {
        self.0.iter().fold(0, |key, &stones| key << 8 | u64::from(stones))
    }
}

/// The one rule that a move can break.
#[derive(Debug)]
pub struct NoSuchStones;

impl fmt::Display for NoSuchStones {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a move takes from one stone to all of a heap")
    }
}

impl std::error::Error for NoSuchStones {}
impl Refusal for NoSuchStones {}

/// A game of Nim.
#[derive(Clone, Debug)]
pub struct Nim {
    heaps: Heaps,
    turn: Seat,
}

impl Game for Nim {
    const NAME: &'static str = "nim";
    type Config = Heaps;
    type Action = Take;
    type View = Heaps;
    type Error = NoSuchStones;

    fn new(&heaps: &Heaps, _seed: u64) -> Result<Self, SetupError> {
        Ok(Self { heaps, turn: Seat::First })
    }

    fn status(&self) -> Status {
        Status::from_verdict(self.turn, self.heaps.verdict())
    }

    fn view(&self, _seat: Seat) -> Heaps {
        self.heaps
    }

    fn legal(heaps: &Heaps) -> Vec<Take> {
        search::legal_moves(heaps)
    }

    fn apply(&mut self, take: Take) -> Result<(), NoSuchStones> {
        if !Self::legal(&self.heaps).contains(&take) {
            return Err(NoSuchStones);
        }
        *self = Self { heaps: self.heaps.after(take), turn: self.turn.other() };
        Ok(())
    }
}

impl Searchable for Nim {
    type Position = Heaps;

    fn position(&heaps: &Heaps) -> Heaps {
        heaps
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let analyst: &mut dyn Analyst<Nim> = &mut AlphaBeta::new(0);
    let analysis = analyst.analyze(&Heaps::default(), &mut Budget::default())?;
    println!("the winning move is {}\n", analysis.best);

    let players = [
        Entrant::new("alpha-beta", AlphaBeta::new),
        Entrant::new("mcts", Mcts::new),
        Entrant::new("random", Random::new),
    ];
    print!("{}", Arena::<Nim>::new(players).games(40).effort(Effort::Nodes(5_000)).run()?);
    Ok(())
}
