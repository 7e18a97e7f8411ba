//! Gives the Nim of `nim.rs` the whole terminal program: the launcher, saves, scores, hints, reviews,
//! line mode and the tools. `Listed` and `TextGame` are all that takes; the screen is an extra.
//!
//! `cargo run --example nim_terminal -- nim`

#[expect(dead_code, reason = "its main is that of the other example")]
mod nim;

use std::process::ExitCode;

use boardgames_cli::{Grid, Ink, Press, Program, Screen, TextGame};
use boardgames_core::games::Direction;
use boardgames_core::search::AlphaBeta;
use boardgames_core::{Agent, Analyst, Listed, Random, RuleOption};
use nim::{Heaps, Nim, Take};

impl Listed for Nim {
    const OPTIONS: &'static [RuleOption] = &[];
    const AGENTS: &'static [&'static str] = &["random", "best"];

    fn agent(name: &str, seed: u64) -> Option<Box<dyn Agent<Self>>> {
        match name {
            "random" => Some(Box::new(Random::new(seed))),
            "best" => Some(Box::new(AlphaBeta::new(seed))),
            _ => None,
        }
    }

    fn analyst() -> Option<Box<dyn Analyst<Self>>> {
        Some(Box::new(AlphaBeta::new(0)))
    }
}

impl TextGame for Nim {
    const TITLE: &'static str = "Nim";
    const BLURB: &'static str = "Take the last stone";
    const RULES: &'static str = "Take any number of stones from one heap. The last stone wins.";
    const MOVES: &'static str = "A move is HEAP:STONES, as in 0:2.";

    fn picture(Heaps(heaps): &Heaps) -> String {
        let line = |(heap, &stones): (usize, &u8)| format!("{heap}:{}", " o".repeat(stones.into()));
        heaps.iter().enumerate().map(line).collect::<Vec<_>>().join("\n")
    }

    fn description(Heaps([first, second, third]): &Heaps) -> Option<String> {
        Some(format!("Heaps 0, 1 and 2 hold {first}, {second} and {third}."))
    }
}

/// The chosen heap, and the stones that are to stay in it.
#[derive(Default)]
struct Cursor {
    heap: usize,
    staying: u8,
}

impl Screen for Cursor {
    type Game = Nim;

    fn draw(&self, Heaps(heaps): &Heaps, grid: &mut Grid) {
        for (heap, &stones) in heaps.iter().enumerate() {
            grid.put(
                2 * heap,
                0,
                &format!("{}{heap}", if heap == self.heap { '>' } else { ' ' }),
                Ink::Dim,
            );
            for stone in 0..stones {
                let is_taken = heap == self.heap && stone >= self.staying.min(stones - 1);
                let (text, ink) = if is_taken { ("[o]", Ink::Accent) } else { (" o ", Ink::Text) };
                grid.put(2 * heap, 4 + 4 * usize::from(stone), text, ink);
            }
        }
    }

    fn press(&mut self, Heaps(heaps): &Heaps, press: Press) -> Option<Take> {
        let most = heaps[self.heap].saturating_sub(1);
        self.staying = self.staying.min(most);
        match press {
            Press::Go(Direction::Up) => self.heap = (self.heap + 2) % 3,
            Press::Go(Direction::Down) => self.heap = (self.heap + 1) % 3,
            Press::Go(Direction::Left) => self.staying = self.staying.saturating_sub(1),
            Press::Go(Direction::Right) => self.staying = most.min(self.staying + 1),
            Press::Confirm => {
                return Some(Take { heap: self.heap, stones: heaps[self.heap] - self.staying });
            }
            _ => {}
        }
        None
    }
}

fn main() -> ExitCode {
    Program::new("nim").game::<Nim>().screen::<Cursor>().run()
}
