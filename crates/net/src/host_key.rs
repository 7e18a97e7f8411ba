//! The key by which guests know this machine.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use russh::keys::ssh_key::LineEnding;
use russh::keys::{Algorithm, HashAlg, PrivateKey};

use crate::Error;

/// An Ed25519 key, kept in OpenSSH's format.
pub struct HostKey(pub(crate) PrivateKey);

impl HostKey {
    /// The key in `path`, which is made if there is none.
    ///
    /// # Errors
    /// If it cannot be made or read, is damaged, or can be read by others. It is never replaced.
    pub fn open(path: &Path) -> Result<Self, Error> {
        let open = || {
            if !path.try_exists()? {
                make(path)?;
            }
            check_private(path)?;
            let key = PrivateKey::from_openssh(fs::read(path)?).ok();
            key.filter(|key| !key.is_encrypted()).map(Self).ok_or_else(|| {
                io::Error::other(
                    "the host key is damaged: restore it, or remove it to get a new one",
                )
            })
        };
        open().map_err(|cause: io::Error| Error::File(path.to_owned(), cause.to_string()))
    }

    /// As `ssh` shows it: `SHA256:...`.
    pub fn fingerprint(&self) -> String {
        self.0.fingerprint(HashAlg::Sha256).to_string()
    }
}

fn make(path: &Path) -> io::Result<()> {
    let key = PrivateKey::random(&mut rand::rng(), Algorithm::Ed25519);
    let text = key.and_then(|key| key.to_openssh(LineEnding::LF)).map_err(io::Error::other)?;
    let folder = path.parent().unwrap_or(Path::new(""));
    fs::create_dir_all(folder)?;
    // A temporary file is its owner's alone from the start.
    let mut draft = tempfile::NamedTempFile::new_in(folder)?;
    draft.write_all(text.as_bytes())?;
    draft.as_file().sync_data()?;
    match draft.persist_noclobber(path) {
        // Another copy of the program may have been quicker, and then its key is the one.
        Err(failure) if !path.exists() => Err(failure.error),
        _ => Ok(()),
    }
}

#[cfg(unix)]
fn check_private(path: &Path) -> io::Result<()> {
    use std::os::unix::fs::PermissionsExt;

    match path.metadata()?.permissions().mode() & 0o077 {
        0 => Ok(()),
        _ => Err(io::Error::other("others can read the host key: run chmod 600 on it")),
    }
}

/// There the user's folder keeps others out.
#[cfg(not(unix))]
fn check_private(_: &Path) -> io::Result<()> {
    Ok(())
}
