//! The board's 16 symmetries: quarter turns, a mirror, and turning the rings inside out.

/// One of the symmetries.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Symmetry(u8);

/// For each ring and each set of its points, the 16 images.
static IMAGES: [[[u32; 16]; 256]; 3] = {
    let mut images = [[[0; 16]; 256]; 3];
    let mut entry = 0;
    while entry < 3 * 256 * 16 {
        let (ring, set, symmetry) = (entry / 4096, entry / 16 % 256, entry % 16);
        let mirrored = if symmetry & 4 == 0 { set as u8 } else { mirror(set as u8) };
        let turned = mirrored.rotate_left(2 * (symmetry as u32 & 3)) as u32;
        images[ring][set][symmetry] =
            turned << (8 * if symmetry & 8 == 0 { ring } else { 2 - ring });
        entry += 1;
    }
    images
};

/// Mirrors a ring in the diagonal through its first corner.
const fn mirror(ring: u8) -> u8 {
    ring.reverse_bits().rotate_left(1)
}

/// A set of points under each symmetry.
#[inline(always)]
pub(super) fn images(set: u32) -> [u32; 16] {
    let [outer, middle, inner] =
        [0, 1, 2].map(|ring| &IMAGES[ring][(set >> (8 * ring)) as usize & 255]);
    std::array::from_fn(|index| outer[index] | middle[index] | inner[index])
}

impl Symmetry {
    pub const NONE: Self = Self(0);

    /// The one at that index of [`images`], modulo 16.
    #[inline(always)]
    pub fn numbered(number: u8) -> Self {
        Self(number & 15)
    }

    /// The inverse. Every symmetry is its own, except a plain or inside-out quarter turn.
    #[inline(always)]
    pub fn inverse(self) -> Self {
        if self.0 & 5 == 1 { Self(self.0 ^ 2) } else { self }
    }

    /// The canonical form of `set`, which is its least image, and a symmetry that gives it.
    #[inline(always)]
    pub fn least(set: u32) -> (u32, Self) {
        let images = images(set);
        let least =
            (0..16).fold(u32::MAX, |least, index| least.min(images[index] << 4 | index as u32));
        (least >> 4, Self::numbered(least as u8))
    }

    /// The image of a set of points.
    #[inline(always)]
    pub fn of(self, set: u32) -> u32 {
        let ring = |ring: usize| {
            IMAGES[ring][(set >> (8 * ring)) as usize & 255][usize::from(self.0 & 15)]
        };
        ring(0) | ring(1) | ring(2)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use proptest::prelude::*;

    use super::super::geometry::{POINTS, closing_points, neighbours};
    use super::*;

    #[test]
    fn the_symmetries_are_distinct() {
        assert_eq!(HashSet::from(images(0b11)).len(), 16);
    }

    proptest! {
        #[test]
        fn symmetries_keep_slides_and_mills(set in 0..=POINTS) {
            prop_assert_eq!(images(neighbours(set)), images(set).map(neighbours));
            prop_assert_eq!(images(closing_points(set)), images(set).map(closing_points));
            let (least, symmetry) = Symmetry::least(set);
            prop_assert_eq!(symmetry.of(set), least);
            prop_assert_eq!(symmetry.inverse().of(least), set);
            prop_assert!(images(set).iter().all(|&image| Symmetry::least(image).0 == least));
        }
    }
}
