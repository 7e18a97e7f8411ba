//! The tables of 2048's formations: a file for each layer, with a header and a checksum.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use boardgames_core::Chance;
use boardgames_core::games::twenty48::formation::{Layer, Solver, Tables, Task};
use rayon::ThreadPoolBuilder;
use rayon::prelude::*;

use super::build::{BuildError, claim};
use super::file::{self, Damage, DamageList, Fault, VERSION};
use crate::home::Home;
use crate::lock::locked;

const MAGIC: &[u8; 8] = b"BGTILES\0";
const HEADER: usize = 16;
/// The layers of a larger tile's table are too many to keep. Only the latest few stay in memory.
const LARGEST_KEPT: u32 = 256;

/// The folder with the tables of 2048, and the layers that have been read from it.
#[derive(Debug)]
pub struct Formations {
    root: PathBuf,
    damage: DamageList,
    read: Mutex<BTreeMap<(Task, u32), Arc<Layer>>>,
}

/// What a folder lacks of some tables.
#[derive(Debug, Default)]
pub struct Lack {
    /// The layers, by task and sum, in the order to solve them.
    pub layers: Vec<(Task, u32)>,
    /// Those of them that are there but unfit.
    pub damaged: Vec<Damage>,
}

fn header(task: Task, sum: u32, checksum: u32) -> Vec<u8> {
    /// In a header, 4 stands for 128, whose rank is 7.
    const RANK_OFFSET: u8 = 3;
    let number = if let Task::Merge(rank) = task { rank - RANK_OFFSET } else { 0 };
    [&MAGIC[..], &[VERSION, number], &(sum as u16).to_le_bytes(), &checksum.to_le_bytes()].concat()
}

impl Formations {
    pub(super) fn new(home: &Home, damage: DamageList) -> Self {
        Self { root: home.tables().join("2048"), damage, read: Mutex::default() }
    }

    /// Where it is.
    pub fn root(&self) -> &Path {
        &self.root
    }

    /// The file of a layer.
    pub fn path(&self, task: Task, sum: u32) -> PathBuf {
        self.root.join(format!("{task}-{sum}.risk"))
    }

    /// About the bytes of a task's whole table.
    pub fn size(task: Task) -> u64 {
        let megabytes = match task.tile() {
            32 => 16,
            128 => 134,
            256 => 413,
            _ => 1126,
        };
        megabytes * 1_000_000
    }

    /// Reads a layer against its checksum. `None` if it is not there.
    pub fn check(&self, task: Task, sum: u32) -> Option<Result<Layer, Damage>> {
        let path = self.path(task, sum);
        let found = fs::metadata(&path).ok()?;
        let read = || {
            // Nothing but a file of a layer's size is read, whatever lies there.
            if !found.is_file() || found.len() > Self::size(task) / 8 {
                return Err(Fault::Foreign);
            }
            let bytes = fs::read(&path)?;
            match bytes.strip_prefix(MAGIC).and_then(<[u8]>::first) {
                Some(&VERSION) => {}
                Some(&version) => return Err(Fault::Version(version)),
                None => return Err(Fault::Foreign),
            }
            let (front, body) = bytes.split_at_checked(HEADER).ok_or(Fault::Checksum)?;
            let expected = header(task, sum, crc32fast::hash(body));
            match Layer::from_bytes(task, sum, body) {
                _ if front[..12] != expected[..12] => Err(Fault::Misplaced),
                Some(layer) if front == expected => Ok(layer),
                _ => Err(Fault::Checksum),
            }
        };
        Some(read().map_err(|fault| Damage::new(path.clone(), fault)))
    }

    /// Whether a part of a sound layer, drawn at random, is what solving it again gives. `None` if a
    /// layer that it rests on is missing.
    pub fn confirms(
        &self,
        task: Task,
        sum: u32,
        layer: &Layer,
        chance: &mut Chance,
    ) -> Option<bool> {
        let solver = Solver::new(self, task, sum)?;
        Some(solver.confirms(layer, chance.below(solver.parts())))
    }

    /// Checks every layer of `tasks` that is there, and lists the others.
    pub fn lack(&self, tasks: &[Task]) -> Lack {
        let mut lack = Lack::default();
        for (task, sum) in tasks.iter().flat_map(|&task| task.sums().map(move |sum| (task, sum))) {
            let checked = self.check(task, sum);
            if !matches!(checked, Some(Ok(_))) {
                lack.layers.push((task, sum));
                lack.damaged.extend(checked.and_then(Result::err));
            }
        }
        lack
    }

    /// Solves what is lacking on `threads` threads, and writes each layer at once. `progress` hears
    /// the task at hand and the share of the work that is done.
    ///
    /// # Errors
    /// If a later release wrote one of the layers, or the folder is in use or cannot take them. Those
    /// already written stay.
    pub fn build(
        &self,
        lack: &Lack,
        threads: usize,
        mut progress: impl FnMut(Task, f64),
    ) -> Result<(), BuildError> {
        if let Some(newer) = lack.damaged.iter().find(|damage| damage.is_newer()) {
            return Err(BuildError::Newer(newer.clone()));
        }
        if lack.layers.is_empty() {
            return Ok(());
        }
        let _lock = claim(&self.root, lack.disk(), "--max-tile")?;
        let pool = ThreadPoolBuilder::new().num_threads(threads).build()?;
        let mut done = 0;
        for &(task, sum) in &lack.layers {
            progress(task, done as f64 / lack.disk() as f64);
            let changed = || BuildError::Changed(task.to_string());
            let solver = Solver::new(self, task, sum).ok_or_else(changed)?;
            let parts = (0..solver.parts()).into_par_iter().with_max_len(1);
            let parts: Vec<_> = pool.install(|| parts.map(|part| solver.solve(part)).collect());
            let body = Layer::join(task, sum, parts).expect("these are its parts").to_bytes();
            let (path, header) = (self.path(task, sum), header(task, sum, crc32fast::hash(&body)));
            file::write_whole(&path, &header, &body)
                .map_err(|error| BuildError::Write(path, error))?;
            done += share(task, sum);
        }
        Ok(())
    }
}

/// About the bytes of a layer, which grow roughly with its sum.
fn share(task: Task, sum: u32) -> u64 {
    let weight = |sum: u32| u64::from(sum) + 2;
    Formations::size(task) * weight(sum) / task.sums().map(weight).sum::<u64>()
}

impl Lack {
    /// About the bytes that building it writes.
    pub fn disk(&self) -> u64 {
        self.layers.iter().map(|&(task, sum)| share(task, sum)).sum()
    }
}

impl Tables for Formations {
    fn layer(&self, task: Task, sum: u32) -> Option<Arc<Layer>> {
        let read = || locked(&self.read);
        if let Some(layer) = read().get(&(task, sum)) {
            return Some(layer.clone());
        }
        let layer =
            Arc::new(self.check(task, sum)?.map_err(|damage| self.damage.add(damage)).ok()?);
        let mut read = read();
        if task.tile() > LARGEST_KEPT {
            read.retain(|&(other, at), _| other != task || at.abs_diff(sum) <= 4);
        }
        read.insert((task, sum), layer.clone());
        Some(layer)
    }
}
