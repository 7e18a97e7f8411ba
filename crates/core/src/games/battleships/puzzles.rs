//! Battleships's daily puzzle: after many shots at random, one cell must hold a ship.

use super::{Action, Battleships, Config, Placing, Report};
use crate::puzzles::{Aim, Goal, Maker, Puzzle, Recipe, Try};
use crate::{Budget, Chance, Exhausted, Game, Seat, rules};

const GOAL: Goal = Goal { aim: Aim::Hit, within: 1 };
/// With fewer hits than this to follow up, the answer is too plain.
const FEWEST_HITS: usize = 6;
/// Late positions are the quickest to count.
const FEWEST_SHOTS: usize = 45;

pub(super) const MAKER: Maker = Maker { recipes: &[], daily: [GOAL; 7], find, prove: |_, _| None };

fn find(_: Recipe, seed: u64, budget: &mut Budget<'_>) -> Result<Puzzle, Exhausted> {
    let config = Config { practice: Some(Placing::Uniform), ..Config::default() };
    let mut chance = Chance::new(seed);
    loop {
        let seed = chance.below(1 << 30) as u64;
        let mut game = Battleships::new(&config, seed).map_err(|_| Exhausted)?;
        let mut cells: Vec<_> = game.view(Seat::First).targets().collect();
        chance.shuffle(&mut cells);
        for (count, &cell) in (1..).zip(&cells) {
            game.apply(Action::Shoot(cell)).map_err(|_| Exhausted)?;
            let view = game.view(Seat::First);
            let hits = view.shots().iter().filter(|shot| shot.report == Report::Hit).count();
            if game.status().to_move().is_none() {
                break;
            } else if count < FEWEST_SHOTS || hits < FEWEST_HITS {
                continue;
            }
            budget.check()?;
            // With the default budget the count is exact.
            let census = view.census(&mut Budget::default()).ok_or(Exhausted)?;
            let is_sure = |at| census.counts()[at] == census.layouts();
            let sure: Vec<_> = view.targets().filter(|it| is_sure(it.coordinates())).collect();
            let shot = |&cell| Action::Shoot(cell).to_string();
            match &sure[..] {
                [] => {}
                [only] => {
                    return Ok(Puzzle {
                        seed,
                        moves: cells[..count].iter().map(shot).collect(),
                        tries: vec![Try { action: shot(only), is_right: true, ..Try::default() }],
                        ..Puzzle::new(rules::of::<Battleships>(&config), GOAL)
                    });
                }
                _ => break,
            }
        }
    }
}
