//! Searches a game in which a side can move again, and whose position is not `Copy`. In Kalah you
//! sow the seeds of one of your houses counter-clockwise, skipping the other side's store. A last
//! seed in your store earns another turn. A last seed in an empty house of yours captures itself
//! and the seeds opposite, if there are any. Once a row is empty, each side stores what it has left.
//!
//! `cargo run --release --example kalah`

use std::cmp::Ordering;
use std::error::Error;
use std::fmt;
use std::str::FromStr;

use boardgames_bench::{Arena, Effort, Entrant};
use boardgames_core::search::{Minimax, PerfectInformation, Puct, playouts};
use boardgames_core::{
    AgentError, Analysis, Analyst, Budget, Chance, Game, Outcome, ParseError, Random, Refusal,
    Seat, SetupError, Status, Value, Verdict, conformance,
};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Config {
    houses: u8,
    seeds: u8,
}

impl Default for Config {
    fn default() -> Self {
        Self { houses: 6, seeds: 4 }
    }
}

/// A move: one of the mover's houses, counted from 1 towards its store.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct House(usize);

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for House {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        text.parse().map(Self).map_err(|_| ParseError::new(text, "a house", "write its number"))
    }
}

#[derive(Debug)]
struct NoSeeds;

impl fmt::Display for NoSeeds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("you have no seeds in such a house")
    }
}

impl Error for NoSeeds {}
impl Refusal for NoSeeds {}

/// Nothing is hidden, so the game is its own view.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
struct Kalah {
    /// The mover's houses and store, then the other side's.
    pits: Vec<u16>,
    mover: Seat,
}

impl Kalah {
    /// The index of the mover's store.
    fn store(&self) -> usize {
        self.pits.len() / 2 - 1
    }

    fn is_over(&self) -> bool {
        let mut rows = self.pits.chunks(self.store() + 1);
        rows.any(|row| row[..self.store()].iter().all(|&seeds| seeds == 0))
    }

    fn can_sow(&self, House(house): House) -> bool {
        (1..=self.store()).contains(&house) && self.pits[house - 1] > 0 && !self.is_over()
    }
}

impl Game for Kalah {
    const NAME: &'static str = "kalah";
    type Config = Config;
    type Action = House;
    type View = Self;
    type Error = NoSeeds;

    fn new(&Config { houses, seeds }: &Config, _seed: u64) -> Result<Self, SetupError> {
        if !(1..=100).contains(&houses) || seeds == 0 {
            return Err(SetupError::new("Kalah needs 1 to 100 houses, and a seed in each"));
        }
        let row = [vec![seeds.into(); houses.into()], vec![0]].concat();
        Ok(Self { pits: row.repeat(2), mover: Seat::First })
    }

    fn status(&self) -> Status {
        if !self.is_over() {
            return Status::ToMove(self.mover);
        }
        let (own, other) = self.pits.split_at(self.store() + 1);
        Status::Over(match own.iter().sum::<u16>().cmp(&other.iter().sum()) {
            Ordering::Greater => Outcome::win_for(self.mover),
            Ordering::Less => Outcome::win_for(self.mover.other()),
            Ordering::Equal => Outcome::Draw,
        })
    }

    fn view(&self, _seat: Seat) -> Self {
        self.clone()
    }

    fn legal(view: &Self) -> Vec<House> {
        (1..=view.store()).map(House).filter(|&house| view.can_sow(house)).collect()
    }

    fn apply(&mut self, house: House) -> Result<(), NoSeeds> {
        if !self.can_sow(house) {
            return Err(NoSeeds);
        }
        let (store, mut last) = (self.store(), house.0 - 1);
        for _ in 0..std::mem::take(&mut self.pits[last]) {
            last = (last + 1) % (2 * store + 1);
            self.pits[last] += 1;
        }
        if last < store && self.pits[last] == 1 && self.pits[2 * store - last] > 0 {
            self.pits[store] += 1 + std::mem::take(&mut self.pits[2 * store - last]);
            self.pits[last] = 0;
        }
        if last != store {
            self.pits.rotate_left(store + 1);
            self.mover = self.mover.other();
        }
        Ok(())
    }
}

/// All that the searches need. They learn of the extra turn from `status`.
impl PerfectInformation for Kalah {
    fn from_view(view: &Self) -> Self {
        view.clone()
    }

    fn evaluate(&self) -> i32 {
        i32::from(self.pits[self.store()]) - i32::from(self.pits[2 * self.store() + 1])
    }

    /// Moves that earn another turn first, then those nearest the store.
    fn priority(&self, House(house): House) -> i16 {
        let moves_again = house - 1 + usize::from(self.pits[house - 1]) == self.store();
        house as i16 + 100 * i16::from(moves_again)
    }
}

fn analyze(game: &Kalah, nodes: u64) -> Result<Analysis<House>, AgentError> {
    Analyst::<Kalah>::analyze(&mut Minimax::new(0), game, &mut Budget::nodes(nodes))
}

/// Plain negamax to the end: the result of `house` for the side that sows it.
fn negamax(game: &Kalah, house: House) -> Verdict {
    let mut next = game.clone();
    next.apply(house).expect("the house has seeds");
    let best = Kalah::legal(&next).into_iter().map(|reply| negamax(&next, reply)).max();
    match (next.status(), best) {
        (Status::Over(outcome), _) => outcome.verdict(game.mover),
        (_, Some(verdict)) if next.mover == game.mover => verdict,
        (_, verdict) => verdict.expect("an unfinished game has a move").flipped(),
    }
}

/// Solves the endings of random games both ways, and counts the values that were compared.
fn compare_with_negamax(games: u64) -> Result<usize, Box<dyn Error>> {
    let (mut compared, mut chance) = (0, Chance::new(1));
    for _ in 0..games {
        let mut game = Kalah::new(&Config { houses: 4, seeds: 3 }, 0)?;
        while let legal @ [_, ..] = &Kalah::legal(&game)[..] {
            let stored = game.pits[game.store()] + game.pits[2 * game.store() + 1];
            if 24 - stored <= 8 {
                for valued in analyze(&game, u64::MAX)?.moves {
                    let truth = negamax(&game, valued.action);
                    let is_right =
                        matches!(valued.value, Value::Proven { verdict, .. } if verdict == truth);
                    assert!(is_right, "{valued:?} is no {truth} in {game:?}");
                    compared += 1;
                }
            }
            game.apply(legal[chance.below(legal.len())])?;
        }
    }
    Ok(compared)
}

fn main() -> Result<(), Box<dyn Error>> {
    for config in [Config::default(), Config { houses: 2, seeds: 9 }] {
        conformance::rules::<Kalah>(&config, 0..3)?;
        conformance::perfect_information::<Kalah>(&config, 0..3)?;
    }
    println!("{} proven values agree with plain negamax\n", compare_with_negamax(40)?);

    for (houses, seeds) in [(3, 1), (3, 2), (4, 2), (6, 4)] {
        let game = Kalah::new(&Config { houses, seeds }, 0)?;
        let analysis = analyze(&game, 100_000)?;
        let (value, depth) = (analysis.value_of(&analysis.best), analysis.depth);
        let (value, depth) = value.zip(depth).ok_or("Minimax gives both")?;
        let line = Vec::from_iter(analysis.line.iter().map(House::to_string)).join(" ");
        println!("Kalah({houses},{seeds}): {value:?} at depth {depth}, by {line}");
    }

    let players = [
        Entrant::new("minimax", Minimax::new),
        Entrant::new("puct", |seed| Puct::new(playouts(seed))),
        Entrant::new("random", Random::new),
    ];
    print!("\n{}", Arena::<Kalah>::new(players).games(6).effort(Effort::Nodes(100)).run()?);
    Ok(())
}
