//! Who may come in.

use std::fmt;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use rand::RngExt;
use russh::keys::{HashAlg, PublicKey};
use subtle::ConstantTimeEq;

use crate::Error;

/// The most bytes of a keys file.
const MAX_KEYS_FILE: u64 = 4 << 20;

/// Who may come in.
#[derive(Clone, Debug)]
pub enum Admission {
    /// Whoever gives the code as their user name.
    Code(Code),
    /// The holders of the keys in this file, which is read at each login.
    Keys(PathBuf),
    /// Anybody, with a key or without.
    Open,
}

/// A guest's public key.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Identity {
    /// The key's SHA-256 in hexadecimal, which suits any file system.
    pub id: String,
    /// What follows the key in the keys file.
    pub comment: String,
}

impl Admission {
    /// Admits the holders of the keys in a file of OpenSSH's `authorized_keys` format.
    ///
    /// # Errors
    /// If the file cannot be read, has no key, or has a line that would not be honoured.
    pub fn keys(path: &Path) -> Result<Self, Error> {
        let keys =
            read_keys(path, "").and_then(|lines| lines.into_iter().collect::<Result<Vec<_>, _>>());
        let reason = match keys {
            Ok(keys) if !keys.is_empty() => return Ok(Self::Keys(path.to_owned())),
            Ok(_) => "there is no key in it: add each guest's id_ed25519.pub as a line".into(),
            Err(reason) => reason,
        };
        Err(Error::File(path.to_owned(), reason))
    }

    /// Who holds `key`, if they may come in with it.
    pub(crate) fn identify(&self, key: &PublicKey) -> Option<Identity> {
        let comment = match self {
            Self::Code(_) => return None,
            Self::Open => String::new(),
            Self::Keys(path) => {
                // Any stranger can ask this, so only the lines that hold their key are parsed.
                let line = key.to_openssh().ok()?;
                let mut listed =
                    read_keys(path, line.split(' ').nth(1)?).ok()?.into_iter().flatten();
                listed.find(|listed| listed.key_data() == key.key_data())?.comment().to_string()
            }
        };
        let hash = key.fingerprint(HashAlg::Sha256);
        let id = hash.as_bytes().iter().map(|byte| format!("{byte:02x}")).collect();
        Some(Identity { id, comment })
    }
}

/// The key of each line that contains `part`, or what is wrong with the line.
fn read_keys(path: &Path, part: &str) -> Result<Vec<Result<PublicKey, String>>, String> {
    let mut bytes = Vec::new();
    let read =
        File::open(path).and_then(|file| file.take(MAX_KEYS_FILE + 1).read_to_end(&mut bytes));
    if read.map_err(|cause| cause.to_string())? as u64 > MAX_KEYS_FILE {
        return Err("the file is larger than the limit of 4 MiB".into());
    }
    // PowerShell's `>` writes UTF-16.
    let text = match bytes.strip_prefix(b"\xff\xfe") {
        Some(wide) => {
            let units = wide.as_chunks().0.iter().map(|&pair| u16::from_le_bytes(pair));
            String::from_utf16_lossy(&units.collect::<Vec<_>>()).into()
        }
        None => String::from_utf8_lossy(&bytes),
    };
    let lines = (1..).zip(text.trim_start_matches('\u{feff}').lines().map(str::trim));
    let entries = lines.filter(|(_, line)| !line.is_empty() && !line.starts_with('#'));
    let key = |(number, line)| read_key(line).map_err(|why| format!("line {number} {why}"));
    Ok(entries.filter(|(_, line)| line.contains(part)).map(key).collect())
}

fn read_key(line: &str) -> Result<PublicKey, &'static str> {
    let words: Vec<_> = line.split_whitespace().collect();
    let from =
        |start: usize| Some((start, PublicKey::from_openssh(&words[start..].join(" ")).ok()?));
    // These forbid only what no guest gets anyway. To ignore any other would let in too many.
    let is_moot = |option: &str| {
        option == "restrict" || option == "pty" || option.starts_with("no-") && option != "no-pty"
    };
    match (0..words.len().min(32)).find_map(from) {
        Some((0, key)) => Ok(key),
        Some((1, key)) if words[0].split(',').all(is_moot) => Ok(key),
        Some(_) => Err("has options, which this server does not enforce: remove them"),
        None if line.contains("PRIVATE KEY") => Err("starts a private key: use the .pub file"),
        None => Err("is not a public key: it should look like ssh-ed25519 AAAA... ann"),
    }
}

/// The secret of an invitation: 100 random bits.
#[derive(Clone, Debug)]
pub struct Code(String);

impl Code {
    /// A new one, from a generator that the system seeds.
    pub fn random() -> Self {
        // Crockford's base 32, which has no two characters that look alike.
        const DIGITS: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";
        let mut rng = rand::rng();
        Self((0..20).map(|_| char::from(DIGITS[rng.random_range(0..DIGITS.len())])).collect())
    }

    /// Whether `typed` is the code. The time taken does not tell how near it is.
    pub(crate) fn is(&self, typed: &str) -> bool {
        let typed = typed.to_ascii_lowercase().replace('o', "0").replace(['i', 'l'], "1");
        self.0.as_bytes().ct_eq(typed.as_bytes()).into()
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use russh::keys::{Algorithm, PrivateKey};

    use super::*;

    #[test]
    fn every_place_of_a_code_takes_every_digit() {
        let codes: Vec<_> = (0..2000).map(|_| Code::random().0.into_bytes()).collect();
        for place in 0..20 {
            assert_eq!(codes.iter().map(|code| code[place]).collect::<HashSet<_>>().len(), 32);
        }
    }

    #[test]
    fn a_code_may_be_misread_but_not_cut() {
        let code = Code("a01b".into());
        assert!(code.is("AOlb"));
        assert!(["", "a01", "a01bb", "a01c"].iter().all(|typed| !code.is(typed)));
    }

    /// The id names a guest's folder, so it must never change.
    #[test]
    fn an_id_is_the_keys_fingerprint() {
        let key =
            "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIIFEpi0o/nyzBZalCP/AaVF+o3NCRWLD//hJ7uwSR31N";
        let id = Admission::Open.identify(&key.parse().unwrap()).unwrap().id;
        assert_eq!(id, "047381da84ca792789daf6702270b06a999a177f5e3eda13f9ae82d207653a82");
    }

    #[test]
    fn a_keys_file_is_honoured_whole_or_refused() {
        let key = PrivateKey::random(&mut rand::rng(), Algorithm::Ed25519).unwrap();
        let (line, file) = (key.public_key().to_string(), tempfile::NamedTempFile::new().unwrap());
        let read = |text: String| {
            std::fs::write(&file, text).unwrap();
            Admission::keys(file.path()).map_err(|error| error.to_string())
        };
        for text in ["% Ann Lee", "\u{feff}# ours\r\n\r\n  restrict,pty\t%  Ann Lee\r\n"] {
            let admission = read(text.replace("%", &line)).unwrap();
            assert_eq!(admission.identify(key.public_key()).unwrap().comment, "Ann Lee");
        }
        let wide = format!("\u{feff}{line}\r\n");
        let wide: Vec<_> = wide.encode_utf16().flat_map(u16::to_le_bytes).collect();
        std::fs::write(&file, wide).unwrap();
        assert!(Admission::keys(file.path()).unwrap().identify(key.public_key()).is_some());
        for (text, reason) in [
            ("# none", "no key"),
            ("%\nhello", "line 2 is not a public key"),
            ("command=\"make backup\" %", "line 1 has options"),
            ("restrict,from=\"127.0.0.2\" %", "line 1 has options"),
            ("-----BEGIN OPENSSH PRIVATE KEY-----", "use the .pub file"),
        ] {
            assert!(read(text.replace("%", &line)).unwrap_err().contains(reason), "{text}");
        }
    }
}
