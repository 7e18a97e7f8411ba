//! The part of a table whose free tiles have one sum.

use std::fmt;
use std::sync::Arc;

use super::super::packed::Packed;
use super::Task;
use super::numbering::{BLOCK, Numbering, Rows};
use super::task::Outcome;

/// Where the layers of the tables come from.
pub trait Tables: Send + Sync {
    /// The layer of `task` whose free tiles add up to `sum`, if it is there.
    fn layer(&self, task: Task, sum: u32) -> Option<Arc<Layer>>;
}

/// The risk of failing at a task from each position of one sum, after a slide and before its new
/// tile.
pub struct Layer {
    task: Task,
    numbering: Numbering,
    blocks: Vec<Block>,
    risks: Vec<Risk>,
}

/// Which of 32 positions have a risk stored, and where the first is. The others are lost, or no
/// slide leads to them.
#[derive(Clone, Copy)]
struct Block {
    stored: u32,
    first: u32,
}

/// The positions of a [`Layer`] that have the same square.
#[derive(Debug, Default)]
pub struct Part {
    pub(super) stored: Vec<u32>,
    pub(super) risks: Vec<Risk>,
}

/// A probability in 16 bits, as its square root, which keeps small risks apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Risk(u16);

impl Risk {
    pub(super) const NONE: Self = Self(0);
    pub(super) const LOST: Self = Self(u16::MAX);

    pub(super) fn new(risk: f32) -> Self {
        Self((risk.sqrt() * f32::from(u16::MAX) + 0.5) as u16)
    }

    #[inline(always)]
    pub(super) fn get(self) -> f32 {
        let root = f32::from(self.0) * (1.0 / f32::from(u16::MAX));
        root * root
    }

    /// After a slide: by `open`, the layer of its sum, or if it made the tile, by the next task's.
    #[inline(always)]
    pub(super) fn after(slid: Packed, open: &Layer, next: Option<&Layer>) -> Self {
        match (open.task.outcome(slid), next) {
            (Outcome::Open(free), _) => open.risk(free),
            (Outcome::Made(free), Some(next)) => next.risk(free),
            (Outcome::Made(_), None) => Self::NONE,
            (Outcome::Broken, _) => Self::LOST,
        }
    }
}

impl Layer {
    /// The layer that all its parts make, in their order. `None` if they do not fit the sum.
    pub fn join(task: Task, sum: u32, parts: impl IntoIterator<Item = Part>) -> Option<Self> {
        let numbering = Numbering::new(Rows::of(task), sum as usize / 2);
        let (mut blocks, mut risks, mut first) = (Vec::new(), Vec::new(), 0);
        for part in parts {
            blocks.extend(part.stored.into_iter().map(|stored| {
                first += stored.count_ones();
                Block { stored, first: first - stored.count_ones() }
            }));
            risks.extend(part.risks);
        }
        (blocks.len() * BLOCK == numbering.len && first as usize == risks.len()).then_some(Self {
            task,
            numbering,
            blocks,
            risks,
        })
    }

    /// Which positions are stored, a bit each, and then their risks. All numbers are little-endian.
    pub fn to_bytes(&self) -> Vec<u8> {
        let stored = self.blocks.iter().flat_map(|block| block.stored.to_le_bytes());
        stored.chain(self.risks.iter().flat_map(|risk| risk.0.to_le_bytes())).collect()
    }

    /// Reads what [`to_bytes`](Self::to_bytes) wrote. `None` if its length does not fit the sum.
    pub fn from_bytes(task: Task, sum: u32, bytes: &[u8]) -> Option<Self> {
        let blocks = Numbering::new(Rows::of(task), sum as usize / 2).len / BLOCK;
        let (stored, risks) = bytes.split_at_checked(4 * blocks)?;
        let (risks, []) = risks.as_chunks() else { return None };
        let stored = stored.as_chunks().0.iter().copied().map(u32::from_le_bytes).collect();
        let risks = risks.iter().map(|&bytes| Risk(u16::from_le_bytes(bytes))).collect();
        Self::join(task, sum, [Part { stored, risks }])
    }

    /// The risk of free cells that have just slid, and have this layer's sum.
    #[inline(always)]
    pub(super) fn risk(&self, free: Packed) -> Risk {
        let number = self.numbering.of(free);
        let (Block { stored, first }, bit) = (self.blocks[number / BLOCK], 1 << (number % BLOCK));
        if stored & bit == 0 {
            return Risk::LOST;
        }
        self.risks[(first + (stored & (bit - 1)).count_ones()) as usize]
    }
}

impl fmt::Debug for Layer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Layer").field("task", &self.task).finish_non_exhaustive()
    }
}
