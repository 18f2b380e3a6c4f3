//! Waits for a file that another program holds for a moment, as a virus scanner does with a new one.

use std::time::Duration;

const PAUSE: Duration = Duration::from_millis(100);
const RETRIES: usize = 3;

/// Does something, and if that fails tries it again after a pause, a few times.
pub(super) fn retry<E>(mut act: impl FnMut() -> Result<(), E>) -> Result<(), E> {
    for _ in 0..RETRIES {
        if act().is_ok() {
            return Ok(());
        }
        std::thread::sleep(PAUSE);
    }
    act()
}
