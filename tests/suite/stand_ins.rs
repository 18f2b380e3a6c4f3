//! Runs the command with some of the C library's functions replaced by ones that can be made to fail.
#![cfg(all(target_os = "linux", target_env = "gnu"))]

use crate::support::{Finished, Scratch};
use std::process::Command;

/// `FAULT` names a kind of call, the numbers of the first and the last that fail, and their error.
/// The file whose name is in the file `held` cannot be renamed, replaced or removed.
/// Nothing sleeps, so that a test does not wait for the retries.
const STAND_INS: &str = r#"
    use std::ffi::{CStr, c_char, c_void};
    use std::sync::atomic::{AtomicI32, Ordering};
    type Name = *const c_char;
    extern "C" {
        fn __errno_location() -> *mut i32;
        fn renameat2(from_in: i32, from: Name, to_in: i32, to: Name, flags: u32) -> i32;
        fn unlinkat(folder: i32, name: Name, flags: i32) -> i32;
        fn writev(file: i32, parts: &(*const c_void, usize), count: i32) -> isize;
    }
    static CALLS: AtomicI32 = AtomicI32::new(0);
    unsafe fn fails(call: &str) -> bool {
        let fault = std::env::var("FAULT").unwrap_or_default();
        let Some(numbers) = fault.strip_prefix(call) else { return false };
        let numbers = Vec::from_iter(numbers.split_whitespace().map(|word| word.parse().unwrap()));
        *__errno_location() = numbers[2];
        (numbers[0]..=numbers[1]).contains(&(CALLS.fetch_add(1, Ordering::SeqCst) + 1))
    }
    unsafe fn is_held(name: Name) -> bool {
        let held = std::fs::read_to_string("held").unwrap_or_default();
        *__errno_location() = 13;
        CStr::from_ptr(name).to_string_lossy().rsplit('/').next() == Some(&held)
    }
    #[no_mangle] pub unsafe extern "C" fn fsync(_: i32) -> i32 { -(fails("fsync") as i32) }
    #[no_mangle] pub unsafe extern "C" fn rename(from: Name, to: Name) -> i32 {
        if is_held(from) || is_held(to) || fails("move") { -1 } else { renameat2(-100, from, -100, to, 0) }
    }
    #[no_mangle] pub unsafe extern "C" fn unlink(name: Name) -> i32 {
        if is_held(name) || fails("move") { -1 } else { unlinkat(-100, name, 0) }
    }
    #[no_mangle] pub unsafe extern "C" fn write(file: i32, from: *const c_void, size: usize) -> isize {
        if file > 2 && fails("write") { -1 } else { writev(file, &(from, size), 1) }
    }
    #[no_mangle] pub extern "C" fn nanosleep() -> i32 { 0 }
    #[no_mangle] pub extern "C" fn clock_nanosleep() -> i32 { 0 }"#;

pub fn command(scratch: &Scratch, arguments: &str) -> Command {
    command_with(scratch, STAND_INS, arguments)
}

/// The same with the functions in some other Rust source.
pub fn command_with(scratch: &Scratch, source: &str, arguments: &str) -> Command {
    let library = scratch.path("libstand_ins.so");
    if !library.exists() {
        scratch.write("stand_ins.rs", source);
        let mut rustc = Command::new("rustc");
        rustc.args(["--crate-type=cdylib", "--edition=2021", "--cap-lints=allow", "stand_ins.rs"]);
        Finished::from(rustc.current_dir(scratch.path("")).output().unwrap()).ok();
    }
    let mut command = scratch.command(arguments);
    command.env("LD_PRELOAD", library);
    command
}
