//! The fingerprint by which a file is known again.

use crate::base::task;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Write};
use std::path::{Path, PathBuf};

pub(super) const BUFFER_BYTES: usize = 1 << 16;

/// The length and the CRC-32 of some bytes. It guards against accidents, and not against forgery.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Fingerprint {
    pub bytes: u64,
    pub crc32: u32,
}

impl Fingerprint {
    /// The fingerprint of a file as it is, and then as it was before a checkout on Windows gave it CRLF.
    /// Each reads the whole file. What cannot be read, or is no plain file, has none.
    pub fn of_file(path: PathBuf) -> impl Iterator<Item = Self> {
        [true, false].into_iter().map_while(move |keeps_returns| Self::read(&path, keeps_returns))
    }

    fn read(path: &Path, keeps_returns: bool) -> Option<Self> {
        // Opening a named pipe would wait for ever.
        if !path.is_file() {
            return None;
        }
        let mut file = BufReader::with_capacity(BUFFER_BYTES, File::open(path).ok()?);
        let mut fingerprint = Self::default();
        while let piece @ [_, ..] = file.fill_buf().ok()? {
            task::checkpoint();
            fingerprint = if keeps_returns {
                fingerprint.followed_by(piece)
            } else {
                piece.split(|&byte| byte == b'\r').fold(fingerprint, Self::followed_by)
            };
            let size = piece.len();
            file.consume(size);
        }
        Some(fingerprint)
    }

    /// The fingerprint of the same bytes with `more` behind them.
    pub fn followed_by(self, more: &[u8]) -> Self {
        let mut hasher = crc32fast::Hasher::new_with_initial(self.crc32);
        hasher.update(more);
        Self { bytes: self.bytes + more.len() as u64, crc32: hasher.finalize() }
    }
}

/// Keeps the fingerprint of all that is written through it.
pub(super) struct FingerprintWriter<W> {
    pub inner: W,
    pub fingerprint: Fingerprint,
}

impl<W> FingerprintWriter<W> {
    pub fn new(inner: W) -> Self {
        Self { inner, fingerprint: Fingerprint::default() }
    }
}

impl<W: Write> Write for FingerprintWriter<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let written = self.inner.write(bytes)?;
        self.fingerprint = self.fingerprint.followed_by(&bytes[..written]);
        Ok(written)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.inner.flush()
    }
}
