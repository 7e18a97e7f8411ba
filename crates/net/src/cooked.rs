//! Line editing for a terminal that can only print. Asking for a terminal makes `ssh` turn the
//! guest's own editing and echo off.

use std::io::{self, BufRead, Read, Write};

const LONGEST_LINE: usize = 4096;

/// Gives whole lines of `keys`, and echoes them as they are typed.
pub(crate) struct Cooked<R, W> {
    keys: R,
    echo: W,
    /// What has not been read of the last line.
    line: io::Cursor<Vec<u8>>,
    after_return: bool,
}

impl<R: BufRead, W: Write> Cooked<R, W> {
    pub fn new(keys: R, echo: W) -> Self {
        Self { keys, echo, line: io::Cursor::default(), after_return: false }
    }

    /// The next line with its ending, or nothing at the end.
    fn edit(&mut self) -> io::Result<Vec<u8>> {
        let mut line = Vec::new();
        while let Some(byte) = self.keys.by_ref().bytes().next().transpose()? {
            let after_return = std::mem::replace(&mut self.after_return, byte == b'\r');
            match byte {
                b'\n' if after_return => {}
                b'\r' | b'\n' => {
                    line.push(b'\n');
                    return self.echo.write_all(b"\n").map(|()| line);
                }
                // Ctrl-C, and Ctrl-D on an empty line.
                0x03 => break,
                0x04 if line.is_empty() => break,
                0x08 | 0x7f if !line.is_empty() => {
                    let is_continuation = |byte: u8| byte & 0xc0 == 0x80;
                    while line.pop().is_some_and(is_continuation) {}
                    self.echo.write_all(b"\x08 \x08")?;
                }
                _ if byte.is_ascii_control() || line.len() >= LONGEST_LINE => {}
                _ => {
                    line.push(byte);
                    self.echo.write_all(&[byte])?;
                }
            }
        }
        Ok(Vec::new())
    }
}

impl<R: BufRead, W: Write> Read for Cooked<R, W> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.line.fill_buf()?.is_empty() {
            self.line = io::Cursor::new(self.edit()?);
        }
        self.line.read(buffer)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_are_edited_and_echoed_until_ctrl_c() {
        let (mut echo, mut lines) = (Vec::new(), String::new());
        let keys = "\x7faя\x7fb\r\n\r4\nlost\x03more\r".as_bytes();
        Cooked::new(keys, &mut echo).read_to_string(&mut lines).unwrap();
        assert_eq!(lines, "ab\n\n4\n");
        assert_eq!(String::from_utf8(echo).unwrap(), "aя\x08 \x08b\n\n4\nlost");
    }
}
