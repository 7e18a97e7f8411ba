//! Building what a folder lacks.

use std::collections::BTreeSet;
use std::fs::{self, File, TryLockError};
use std::io;
use std::path::PathBuf;

use boardgames_core::games::morris::tables::{OneThread, Scope, Step, Subspace, Tables};
use rayon::ThreadPoolBuilder;

use super::file::{self, Damage};
use super::folder::{Folder, SMALL};
use super::threads::Threads;

/// Why tables were not built.
#[derive(Debug, thiserror::Error)]
pub enum BuildError {
    /// Another process is building in the folder.
    #[error("another build is at work in {}: wait for it to end", .0.display())]
    Busy(PathBuf),
    /// The disk has too little room.
    #[error("{} has {} MB free, and the tables need {} MB: make room, or build fewer with --max-stones", .0.display(), .1 / 1_000_000, .2.div_ceil(1_000_000))]
    NoRoom(PathBuf, u64, u64),
    /// A table that the build had relied on was changed under it.
    #[error("the table {0} was changed during the build: run the command again")]
    Changed(Subspace),
    /// A later release wrote this table.
    #[error("{0}: it is left alone. Use the newer boardgames, or delete the table")]
    Newer(Damage),
    /// A file could not be written.
    #[error("cannot write to {}: {}", .0.display(), .1)]
    Write(PathBuf, io::Error),
    /// The threads could not be started.
    #[error("cannot start threads: {0}")]
    Threads(#[from] rayon::ThreadPoolBuildError),
}

/// What is left to do for a folder to hold a scope.
#[derive(Debug)]
pub struct Build {
    folder: Folder,
    steps: Vec<Step>,
    missing: BTreeSet<Subspace>,
    /// The tables that were found unfit.
    pub damaged: Vec<Damage>,
}

impl Build {
    /// Checks every table of `scope` that is there, and plans the others.
    pub fn plan(folder: &Folder, scope: Scope) -> Self {
        let (mut intact, mut missing, mut damaged) = (BTreeSet::new(), BTreeSet::new(), Vec::new());
        for subspace in scope.subspaces() {
            match folder.check(subspace) {
                Some(Ok(_)) => intact.insert(subspace),
                other => {
                    damaged.extend(other.and_then(Result::err));
                    missing.insert(subspace)
                }
            };
        }
        let (mut wanted, mut steps) = (missing.clone(), Vec::new());
        for step in scope.steps().into_iter().rev() {
            if step.solves().iter().any(|subspace| wanted.contains(subspace)) {
                wanted.extend(step.needs().into_iter().filter(|needed| !intact.contains(needed)));
                steps.insert(0, step);
            }
        }
        Self { folder: folder.clone(), steps, missing, damaged }
    }

    /// Says whether the tables that it would replace may be replaced.
    ///
    /// # Errors
    /// If a later release wrote one of them.
    pub fn check(&self) -> Result<(), BuildError> {
        let newer = self.damaged.iter().find(|damage| damage.is_newer());
        newer.map_or(Ok(()), |newer| Err(BuildError::Newer(newer.clone())))
    }

    /// The number of tables that it will write.
    pub fn tables(&self) -> usize {
        self.missing.len()
    }

    /// The bytes that it will write.
    pub fn disk(&self) -> u64 {
        self.missing.iter().copied().map(file::size).sum()
    }

    /// About the most memory that it will take, in bytes.
    pub fn memory(&self) -> u64 {
        let peak = |(index, step): (usize, &Step)| {
            let passing = self.steps[..index].iter().filter(|step| !step.is_kept());
            let held = passing.flat_map(Step::solves).filter(|&held| self.is_needed(held, index));
            let read: BTreeSet<_> = held.chain(step.needs()).collect();
            step.memory() + read.iter().map(|subspace| subspace.bytes() as u64).sum::<u64>()
        };
        self.steps.iter().enumerate().map(peak).max().unwrap_or(0)
    }

    /// Builds on `threads` threads, writing each table as soon as it is solved. `progress` hears
    /// the step at hand and the share of all the work that is done.
    ///
    /// # Errors
    /// As for [`check`](Self::check), or if the folder is in use or
    /// cannot take the tables. Those already written stay.
    pub fn run(
        &self,
        threads: usize,
        mut progress: impl FnMut(&Step, f64),
    ) -> Result<(), BuildError> {
        if self.steps.is_empty() {
            return Ok(());
        }
        self.check()?;
        let _lock = self.claim()?;
        let pool = ThreadPoolBuilder::new().num_threads(threads).build()?;
        let total = self.steps.iter().map(Step::effort).sum::<u64>() as f64;
        let (mut known, mut done) = (Tables::new(self.folder.flying), 0.0);
        for (index, step) in self.steps.iter().enumerate() {
            for needed in step.needs() {
                if let (None, Some(Ok(file))) = (known.table(needed), self.folder.file(needed)) {
                    known.insert(needed, file);
                }
                known.table(needed).ok_or(BuildError::Changed(needed))?;
            }
            let effort = step.effort() as f64 / total;
            let progress = &mut |part| progress(step, done + part * effort);
            progress(0.0);
            let solved = step.solve(&known, &mut Threads { pool: &pool, progress });
            // Files are read anew for each step, so that their copies do not pile up.
            known
                .retain(|held| !self.folder.path(held).exists() && self.is_needed(held, index + 1));
            for (subspace, table) in solved.expect("these threads never stop") {
                if self.missing.contains(&subspace) {
                    self.write(subspace, &table)?;
                } else if !step.is_kept() {
                    known.insert(subspace, table);
                }
            }
            done += effort;
        }
        Ok(())
    }

    /// Whether a step from `first` on reads the table of `subspace`.
    fn is_needed(&self, subspace: Subspace, first: usize) -> bool {
        self.steps[first..].iter().any(|step| step.needs().contains(&subspace))
    }

    fn write(&self, subspace: Subspace, table: &[u8]) -> Result<(), BuildError> {
        let path = self.folder.path(subspace);
        file::write(&path, subspace, self.folder.flying, table)
            .map_err(|error| BuildError::Write(path, error))
    }

    /// Makes the folder, checks its room and locks it until the result is dropped.
    fn claim(&self) -> Result<File, BuildError> {
        let root = &self.folder.root;
        let failed = |error| BuildError::Write(root.clone(), error);
        fs::create_dir_all(root).map_err(failed)?;
        #[cfg(unix)]
        if let Ok(disk) = rustix::fs::statvfs(root) {
            let free = disk.f_bavail.saturating_mul(disk.f_frsize);
            if disk.f_blocks > 0 && free < self.disk() {
                return Err(BuildError::NoRoom(root.clone(), free, self.disk()));
            }
        }
        let lock = File::create(root.join("lock")).map_err(failed)?;
        match lock.try_lock() {
            Err(TryLockError::WouldBlock) => Err(BuildError::Busy(root.clone())),
            // A file system without locks is no reason to refuse.
            _ => Ok(lock),
        }
    }
}

impl Folder {
    /// [`open`](Self::open), after building the endgames with up to [`SMALL`] stones a side. If the
    /// folder is busy or cannot be written, they are solved in memory.
    pub fn open_with_small(&self, threads: usize) -> Tables {
        let build = Build::plan(self, Scope::Endgames(SMALL));
        build.damaged.iter().for_each(|damage| self.damage.add(damage.clone()));
        let _ = build.run(threads, |_, _| {});
        self.solve_small()
    }

    /// Opens the tables, and solves in memory the small ones that are not there.
    pub(super) fn solve_small(&self) -> Tables {
        let mut tables = self.open();
        tables.solve_endgames(SMALL, &mut OneThread).expect("one thread never stops");
        tables
    }
}
