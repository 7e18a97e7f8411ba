//! The right to one save, among the running copies of the program.

use std::fs::{File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

/// A lock on a save's name, which the system releases however the program ends.
///
/// It is on a file beside the save, because the save itself is replaced now and then. That file is
/// never removed: two copies could then lock two different files of one name.
#[derive(Debug)]
pub(super) struct Lock {
    file: File,
    save: PathBuf,
}

impl Lock {
    /// The lock of `save`, unless it is held.
    pub fn try_take(save: &Path) -> io::Result<Option<Self>> {
        let file =
            File::options().append(true).read(true).create(true).open(beside(save, "lock"))?;
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => Ok(None),
            // A file system without locks still has to keep saves.
            Ok(()) | Err(TryLockError::Error(_)) => Ok(Some(Self { file, save: save.to_owned() })),
        }
    }

    /// The lock of `save`, unless it is held for longer than listing the saves holds it.
    pub fn wait(save: &Path) -> io::Result<Option<Self>> {
        for _ in 0..20 {
            if let Some(lock) = Self::try_take(save)? {
                return Ok(Some(lock));
            }
            thread::sleep(Duration::from_millis(5));
        }
        Ok(None)
    }

    pub fn save(&self) -> &Path {
        &self.save
    }

    /// Where the holder prepares a new version of the save.
    pub fn draft(&self) -> PathBuf {
        beside(&self.save, "draft")
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        // Closing alone would leave it held by a child process that is just starting.
        let _ = self.file.unlock();
    }
}

fn beside(save: &Path, extension: &str) -> PathBuf {
    let name = save.file_stem().unwrap_or_default().to_string_lossy();
    save.with_file_name(format!(".{name}.{extension}"))
}
