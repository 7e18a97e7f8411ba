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
    file: Option<File>,
    save: PathBuf,
}

impl Lock {
    /// The lock of `save`, unless it is held.
    pub fn try_take(save: &Path) -> io::Result<Option<Self>> {
        let path = lock_path(save);
        let opened = File::options().append(true).read(true).create(true).open(&path);
        // Another user's lock file cannot be written, but reading is enough to lock it.
        let file = opened.or_else(|refusal| File::open(&path).map_err(|_| refusal))?;
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => Ok(None),
            // A file system without locks still has to keep saves.
            Ok(()) | Err(TryLockError::Error(_)) => {
                Ok(Some(Self { file: Some(file), save: save.to_owned() }))
            }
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

    /// Stands in for a lock that cannot be had, so that the game stays in its one save.
    pub fn unheld(save: &Path) -> Self {
        Self { file: None, save: save.to_owned() }
    }

    /// Whether anything has the name of the lock file of `save`.
    pub fn has_file(save: &Path) -> bool {
        lock_path(save).symlink_metadata().is_ok()
    }

    pub fn save(&self) -> &Path {
        &self.save
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        // Closing alone would leave it held by a child process that is just starting.
        let _ = self.file.as_ref().map(File::unlock);
    }
}

fn lock_path(save: &Path) -> PathBuf {
    let name = save.file_stem().unwrap_or_default().to_string_lossy();
    save.with_file_name(format!(".{name}.lock"))
}
