//! What a worker has that WebAssembly lacks.

use serde_json::Value as Json;
use std::io::{self, Write};

/// The functions by which the engine calls the browser. What is written to this goes to the page as the
/// parts of a file.
#[derive(Clone, Copy)]
pub struct Browser {
    /// Gives the seconds since some fixed moment.
    pub seconds: fn() -> f64,
    /// Sends some bytes, and says whether they are JSON.
    pub send: fn(&[u8], bool),
}

impl Browser {
    /// A reply, or news before it.
    pub(super) fn tell(self, message: &Json) {
        (self.send)(message.to_string().as_bytes(), true);
    }
}

impl Write for Browser {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        (self.send)(bytes, false);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
