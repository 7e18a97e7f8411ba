//! One table as a file: a header, a checksum for each chunk of the table, and the table.

use std::fs::{self, File};
use std::io::{self, Write};
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};

use boardgames_core::games::morris::tables::{Subspace, Table};
use memmap2::Mmap;

const MAGIC: &[u8; 8] = b"BGMORRIS";
const VERSION: u8 = 1;
const HEADER: usize = 16;
/// A chunk is checked when it is first read, so that a look-up never waits for a whole file.
const CHUNK: usize = 1 << 14;

/// Why a table's file is not used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{} {fault}", path.display())]
pub struct Damage {
    path: PathBuf,
    fault: String,
}

fn header(subspace: Subspace, flying: bool) -> Vec<u8> {
    [&MAGIC[..], &[VERSION, flying.into()], &subspace.on_board(), &subspace.in_hand(), &[0; 2]]
        .concat()
}

/// The size of the file for `subspace`.
pub fn size(subspace: Subspace) -> u64 {
    (HEADER + 4 * subspace.bytes().div_ceil(CHUNK) + subspace.bytes()) as u64
}

/// Writes a table so that `path` never holds half of it. The caller holds the folder's lock.
pub fn write(path: &Path, subspace: Subspace, flying: bool, table: &[u8]) -> io::Result<()> {
    // One name for every draft, so that what a killed build leaves is reused by the next.
    let draft = path.with_file_name("unfinished");
    let mut front = header(subspace, flying);
    front.extend(table.chunks(CHUNK).flat_map(|chunk| crc32fast::hash(chunk).to_le_bytes()));
    let written = File::create(&draft).and_then(|mut file| {
        file.write_all(&front)?;
        file.write_all(table)?;
        fs::rename(&draft, path)
    });
    written.inspect_err(|_| drop(fs::remove_file(&draft)))
}

/// A table's file, mapped into memory.
pub struct Mapped {
    path: PathBuf,
    map: Mmap,
    /// Whether each chunk has been found to match its checksum.
    checked: Vec<AtomicBool>,
    damage: OnceLock<Damage>,
}

impl Mapped {
    /// Maps a file and checks its header and length. `None` if there is no such file.
    pub fn open(path: PathBuf, subspace: Subspace, flying: bool) -> Option<Result<Self, Damage>> {
        let damage = |fault: String| Some(Err(Damage { path: path.clone(), fault }));
        if !fs::metadata(&path).ok()?.is_file() {
            return damage("is not a file".into());
        }
        #[allow(unsafe_code)]
        // SAFETY: the program never changes a table's file; it renames a new one over it.
        let map = match File::open(&path).and_then(|file| unsafe { Mmap::map(&file) }) {
            Ok(map) => map,
            Err(error) => return damage(format!("cannot be read: {error}")),
        };
        let size = size(subspace);
        match map.strip_prefix(MAGIC).and_then(<[u8]>::first) {
            None => damage("is not a Morris table".into()),
            Some(&version) if version != VERSION => {
                damage(format!("has version {version}, and this program reads version {VERSION}"))
            }
            _ if map.len() >= HEADER && map[..HEADER] != header(subspace, flying) => {
                damage("is the table of other rules or other stones".into())
            }
            _ if map.len() as u64 != size => {
                damage(format!("has {} bytes in place of {size}", map.len()))
            }
            _ => {
                let checked = (0..subspace.bytes().div_ceil(CHUNK)).map(|_| false.into()).collect();
                Some(Ok(Self { path, map, checked, damage: OnceLock::new() }))
            }
        }
    }

    /// The whole table, checked.
    pub fn whole(&self) -> Result<&[u8], Damage> {
        (0..self.checked.len()).try_for_each(|chunk| self.check(chunk))?;
        Ok(self.table())
    }

    fn table(&self) -> &[u8] {
        &self.map[HEADER + 4 * self.checked.len()..]
    }

    #[cold]
    fn check(&self, chunk: usize) -> Result<(), Damage> {
        let bytes = self.table().chunks(CHUNK).nth(chunk).unwrap_or_default();
        if crc32fast::hash(bytes).to_le_bytes() != self.map[HEADER + 4 * chunk..][..4] {
            return Err(Damage { path: self.path.clone(), fault: "fails its checksum".into() });
        }
        self.checked[chunk].store(true, Ordering::Relaxed);
        Ok(())
    }
}

impl Table for Mapped {
    fn bytes(&self, range: Range<usize>) -> Option<&[u8]> {
        let bytes = self.table().get(range.clone()).filter(|_| self.damage.get().is_none())?;
        for chunk in range.start / CHUNK..range.end.div_ceil(CHUNK) {
            if !self.checked[chunk].load(Ordering::Relaxed)
                && let Err(damage) = self.check(chunk)
            {
                super::report(self.damage.get_or_init(|| damage).clone());
                return None;
            }
        }
        Some(bytes)
    }
}
