//! Walking the members of a bit set.

/// The indices of the set bits, lowest first.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Bits(pub(crate) u64);

impl Iterator for Bits {
    type Item = u8;

    #[inline]
    fn next(&mut self) -> Option<u8> {
        let index = (self.0 != 0).then(|| self.0.trailing_zeros() as u8)?;
        self.0 &= self.0 - 1;
        Some(index)
    }
}

/// For each number under `N`, its lowest `BITS` bits as a byte each.
pub(crate) const fn spread<const BITS: usize, const N: usize>() -> [[u8; BITS]; N] {
    let (mut table, mut entry) = ([[0; BITS]; N], 0);
    while entry < N * BITS {
        table[entry / BITS][entry % BITS] = ((entry / BITS) >> (entry % BITS)) as u8 & 1;
        entry += 1;
    }
    table
}
