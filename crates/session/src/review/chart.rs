//! The graph of a game, as lines of text.

/// `standings` from -1 to 1 as bars up and down from an axis, `half` rows each way and at most
/// `columns` wide. A column shows the last of its moves, or with `worst` the lowest. The axis is
/// blank under what has not been judged. Returns the rows, and the moves that a column stands for.
pub fn chart(
    standings: &[Option<f32>],
    columns: usize,
    half: usize,
    worst: bool,
) -> (Vec<String>, usize) {
    let per_column = standings.len().div_ceil(columns.max(1)).max(1);
    let shown = |moves: &[Option<f32>]| {
        let mut known = moves.iter().flatten().copied();
        if worst { known.reduce(f32::min) } else { known.next_back() }
    };
    let bars: Vec<_> = standings.chunks(per_column).map(shown).collect();
    let half = half as i32;
    let row = |level: i32| {
        let symbol = |bar: &Option<f32>| match bar.map(|bar| (bar * half as f32).round() as i32) {
            Some(_) if level == 0 => '-',
            Some(height) if (height.min(0)..=height.max(0)).contains(&level) => '#',
            _ => ' ',
        };
        bars.iter().map(symbol).collect()
    };
    ((-half..=half).rev().map(row).collect(), per_column)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bars_rise_and_fall_from_the_axis() {
        let standings = [Some(0.0), Some(1.0), None, Some(-0.5)];
        assert_eq!(chart(&standings, 9, 2, false).0, [" #  ", " #  ", "-- -", "   #", "    "]);
        assert_eq!(chart(&standings, 2, 1, true), (vec!["  ".into(), "--".into(), " #".into()], 2));
    }
}
