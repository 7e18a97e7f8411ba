//! The rows of a table: the sets of occupied points, one for each class under symmetry.

use std::sync::OnceLock;

use super::super::geometry::POINTS;
use super::super::symmetry::{Symmetry, images};

/// The most stones on a board.
pub(super) const MOST_STONES: usize = 18;
/// Every slide is between one of these points and one of the others.
const ODD_POINTS: u32 = 0xaa_55aa;
const BUCKET_SHIFT: u32 = 8;

/// The number of rows for each count of stones, so that sizes are known without listing them.
pub(super) const ROW_COUNTS: [usize; MOST_STONES + 1] = [
    1, 4, 30, 158, 757, 2_830, 8_774, 22_188, 46_879, 82_880, 124_124, 157_668, 170_854, 157_668,
    124_124, 82_880, 46_879, 22_188, 8_774,
];

/// The rows with one number of stones: the even ones and then the odd, each in rising order.
///
/// A row is odd if it has an odd number of [`ODD_POINTS`], so a slide always changes parity.
pub(super) struct Rows {
    pub sets: Vec<u32>,
    /// The number of even rows.
    pub even: usize,
    /// Where the rows with each value of a sort key's high bits begin.
    buckets: Vec<u32>,
}

#[inline(always)]
fn sort_key(set: u32) -> u32 {
    ((set & ODD_POINTS).count_ones() & 1) << 24 | set
}

impl Rows {
    /// The rows with `stones` stones, which are listed on first use.
    pub fn of(stones: usize) -> &'static Self {
        static ROWS: [OnceLock<Rows>; MOST_STONES + 1] =
            [const { OnceLock::new() }; MOST_STONES + 1];
        ROWS[stones].get_or_init(|| Self::list(stones))
    }

    fn list(stones: usize) -> Self {
        let next_of_same_size = |&set: &u32| {
            let carried = set + (set & set.wrapping_neg());
            (set != 0).then(|| carried | (set ^ carried) >> 2 >> set.trailing_zeros())
        };
        let mut sets: Vec<u32> = std::iter::successors(Some((1 << stones) - 1), next_of_same_size)
            .take_while(|&set| set <= POINTS)
            .filter(|&set| images(set).iter().fold(true, |least, &image| least & (set <= image)))
            .collect();
        sets.sort_by_key(|&set| sort_key(set) >> 24);
        let mut buckets = vec![0; (2 << 24 >> BUCKET_SHIFT) + 1];
        for &set in &sets {
            buckets[(sort_key(set) >> BUCKET_SHIFT) as usize + 1] += 1;
        }
        for bucket in 1..buckets.len() {
            buckets[bucket] += buckets[bucket - 1];
        }
        Self { even: buckets[1 << 24 >> BUCKET_SHIFT] as usize, sets, buckets }
    }

    /// The row that stands for `set`, and the symmetry that turns `set` into it.
    #[inline(always)]
    pub fn locate(&self, set: u32) -> (usize, Symmetry) {
        let (least, symmetry) = Symmetry::least(set);
        let bucket = (sort_key(least) >> BUCKET_SHIFT) as usize;
        let (start, end) = (self.buckets[bucket] as usize, self.buckets[bucket + 1] as usize);
        (start + self.sets[start..end].partition_point(|&row| row < least), symmetry)
    }
}

/// How many points of `set` come before the point `bit`.
#[inline(always)]
pub(super) fn rank(set: u32, bit: u32) -> u8 {
    (set & (bit - 1)).count_ones() as u8
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_counts_of_rows_are_right() {
        assert_eq!(std::array::from_fn(|stones| Rows::of(stones).sets.len()), ROW_COUNTS);
    }
}
