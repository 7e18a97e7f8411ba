//! The evaluation that steers into the formation: it wants the large tiles in a block at the top
//! left, falling to the right and downwards.

use std::sync::LazyLock;

use super::line_weights::{MAX_COST, curve, power};
use super::lines::{Axis, Lines};
use super::packed::slid_both_ways;
use crate::training::read_weights;

pub(super) static TRAINED: LazyLock<Lines> =
    LazyLock::new(|| lines(&read_weights::<{ START.len() }>(include_str!("corner.weights"))));

/// The weights, and where training starts them, on the scale of those of
/// [`line_weights`](super::line_weights).
pub(super) const START: [(&str, i32); 22] = [
    ("tile", 500),
    ("pair", 850),
    ("mass-small", 200),
    ("mass-middling", 850),
    ("mass-large", 1200),
    ("step-small", 600),
    ("step-middling", 1400),
    ("step-large", 1450),
    ("fall", -900),
    ("rise-in-second-line", -75),
    ("rise-in-far-lines", 50),
    ("column-2", -800),
    ("column-3", -350),
    ("column-4", -200),
    ("row-2", -650),
    ("row-3", -100),
    ("row-4", -400),
    ("loss", 2100),
    ("loose-row-1", -800),
    ("loose-row-2", -700),
    ("loose-column-1", -800),
    ("loose-column-2", -800),
];

/// The tables for values in the order of [`START`].
pub(super) fn lines(values: &[i32]) -> Lines {
    let (tile, pair) = (power(values[0]), power(values[1]));
    let (mass, level) = (curve(&values[2..5]), curve(&values[5..8]));
    let (fall, second, far) = (power(values[8]), power(values[9]), power(values[10]));
    // Each step away from the corner adds a share of a tile's level to its cost.
    let axis = |steps: &[i32], loose: &[i32]| {
        let loose = [power(loose[0]), power(loose[1]), 0.0, 0.0];
        let [a, b, c] = [0, 1, 2].map(|step| power(steps[step]));
        let distances = [0.0, a, a + b, a + b + c];
        Axis::new(|ranks| {
            let (mut cost, mut previous) = (0.0, 0);
            for (rank, distance) in ranks.into_iter().zip(distances).filter(|cell| cell.0 != 0) {
                cost += if rank == previous { tile - pair } else { tile };
                cost += mass[usize::from(rank)] + distance * level[usize::from(rank)];
                previous = rank;
            }
            let mut rises = 0.0;
            for cells in ranks.windows(2) {
                let step = level[usize::from(cells[1])] - level[usize::from(cells[0])];
                (rises, cost) = (rises + step.max(0.0), cost - fall * step.min(0.0));
            }
            // A line that can slide outwards takes its first tile along when that move is forced.
            let exposed =
                if slid_both_ways(ranks)[1] == ranks { 0.0 } else { level[usize::from(ranks[0])] };
            std::array::from_fn(|line| {
                let cost = cost + [1.0, second, far, far][line] * rises + loose[line] * exposed;
                cost.clamp(-MAX_COST, MAX_COST) as i32
            })
        })
    };
    let loss = power(values[17]).min(MAX_COST) as i32;
    Lines {
        rows: axis(&values[11..14], &values[18..20]),
        columns: axis(&values[14..17], &values[20..22]),
        loss,
    }
}
