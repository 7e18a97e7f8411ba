//! The graph of a game, as lines of text.

use std::ops::Range;

/// Standings as bars up and down from an axis.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chart {
    /// From the top: `#` for a bar and `-` for the axis, which is blank where nothing is judged.
    pub rows: Vec<String>,
    /// The moves that each column stands for.
    pub columns: Vec<Range<usize>>,
}

/// Some moves in a row, and the lowest and highest of their bars, if any is known.
struct Column(Range<usize>, Option<(i32, i32)>);

impl Column {
    fn joined(&self, next: &Self) -> Self {
        let extent = self.1.into_iter().chain(next.1).reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)));
        Self(self.0.start..next.0.end, extent)
    }
}

impl Chart {
    /// Draws `standings` from -1 to 1 in `half` rows each way and at most `width` columns. Moves
    /// that are most alike share a column first, so every swing keeps its own while there is room.
    /// A shared column reaches to both of its extremes.
    pub fn new(standings: &[Option<f32>], width: usize, half: usize) -> Self {
        let height = |standing: f32| (standing * half as f32).round() as i32;
        let single = |(index, standing): (usize, &Option<f32>)| {
            Column(index..index + 1, standing.map(|standing| (height(standing), height(standing))))
        };
        let mut columns: Vec<_> = standings.iter().enumerate().map(single).collect();
        while columns.len() > width.max(1) {
            let pairs = columns.windows(2).map(|pair| pair[0].joined(&pair[1])).enumerate();
            let spread = |column: &Column| column.1.map_or(0, |(low, high)| high - low);
            if let Some((at, both)) = pairs.min_by_key(|(_, both)| (spread(both), both.0.len())) {
                columns.splice(at..at + 2, [both]);
            }
        }
        let row = |level: i32| {
            let symbol = |column: &Column| match column.1 {
                Some(_) if level == 0 => '-',
                Some((low, high)) if (low.min(0)..=high.max(0)).contains(&level) => '#',
                _ => ' ',
            };
            columns.iter().map(symbol).collect()
        };
        let rows = (-(half as i32)..=half as i32).rev().map(row).collect();
        Self { rows, columns: columns.into_iter().map(|column| column.0).collect() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bars_rise_and_fall_from_the_axis() {
        let standings = [Some(0.0), Some(1.0), None, Some(-0.5)];
        assert_eq!(Chart::new(&standings, 9, 2).rows, [" #  ", " #  ", "-- -", "   #", "    "]);
        assert_eq!(Chart::new(&standings, 1, 1).rows, ["#", "-", "#"]);
    }

    #[test]
    fn every_swing_keeps_a_column() {
        let standing = |index| if (20..32).contains(&index) && index % 2 == 0 { -1.0 } else { 1.0 };
        let standings: Vec<_> = (0..42).map(|index| Some(standing(index))).collect();
        for width in 13..42 {
            let chart = Chart::new(&standings, width, 2);
            assert_eq!(chart.rows[4].matches(" #").count(), 6, "{chart:?}");
            assert_eq!(chart.columns.into_iter().flatten().collect::<Vec<_>>().len(), 42);
        }
    }
}
