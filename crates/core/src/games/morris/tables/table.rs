//! The bytes of a solved subspace.

use std::ops::Range;

/// The bytes of one table, wherever they lie: in a `Vec`, or in a file that the caller has mapped.
pub trait Table: Send + Sync {
    /// The bytes in `range`, or `None` if they cannot be had or trusted. Every look-up calls this.
    fn bytes(&self, range: Range<usize>) -> Option<&[u8]>;
}

impl Table for Vec<u8> {
    fn bytes(&self, range: Range<usize>) -> Option<&[u8]> {
        self.get(range)
    }
}
