//! File systems whose locks differ from this one's, played by a stand-in for `flock`.
#![cfg(all(target_os = "linux", target_env = "gnu"))]

use crate::stand_ins::command_with;
use crate::support::{Finished, Scratch};

/// Runs `arguments` where locking the file `fd` fails with the error number `errno`, unless that is 0.
fn with_flock(scratch: &Scratch, errno: &str, arguments: &str) -> Finished {
    let source = format!(
        "extern \"C\" {{ fn __errno_location() -> *mut i32; fn fcntl(fd: i32, what: i32, ...) -> i32; }}
         #[no_mangle] pub unsafe extern \"C\" fn flock(fd: i32, _: i32) -> i32 {{
             let errno = {errno};
             *__errno_location() = errno;
             -i32::from(errno != 0)
         }}"
    );
    command_with(scratch, &source, arguments).output().unwrap().into()
}

#[test]
fn without_locks_it_warns_and_goes_on() {
    let (no_such_call, no_locks) = ("38", "37");
    for errno in [no_such_call, no_locks] {
        let scratch = Scratch::new();
        let finished = with_flock(&scratch, errno, "coin enumerate --out here").ok();
        assert!(finished.err.contains("warning: cannot lock here"), "{}", finished.err);
        assert_eq!(scratch.listing("here").split(' ').count(), 8);
    }
}

#[test]
fn the_lock_is_one_that_windows_grants() {
    // F_GETFL is 3, and O_APPEND | O_WRONLY is 0o2001.
    let denied_if_append_only = "if fcntl(fd, 3) & 0o2003 == 0o2001 { 13 } else { 0 }";
    let finished = with_flock(&Scratch::new(), denied_if_append_only, "dice solve --out here").ok();
    assert!(!finished.err.contains("lock"), "{}", finished.err);
}
