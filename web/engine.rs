//! The library as a WebAssembly module. A request and each reply pass through its memory as bytes.
//!
//! The word `unsafe` is here only because linking by name requires it. No pointer is followed on this
//! side, and the worker reads and writes just the bytes whose place and length it is given.
#![cfg(target_family = "wasm")]

#[cfg(not(target_feature = "simd128"))]
compile_error!("the page needs the flags in .cargo/config.toml, which RUSTFLAGS overrules");

use std::cell::RefCell;
use warodds::page::{Browser, Server};

#[link(wasm_import_module = "worker")]
unsafe extern "C" {
    safe fn seconds() -> f64;
    safe fn send(start: *const u8, length: usize, is_json: bool);
}

thread_local! {
    static REQUEST: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
    static SERVER: RefCell<Server> = RefCell::default();
}

const BROWSER: Browser = Browser {
    seconds: || seconds(),
    send: |bytes, is_json| send(bytes.as_ptr(), bytes.len(), is_json),
};

/// Where to write a request of this length.
#[unsafe(no_mangle)]
extern "C" fn make_room(length: usize) -> *mut u8 {
    REQUEST.with_borrow_mut(|request| {
        request.resize(length, 0);
        request.as_mut_ptr()
    })
}

/// Answers the request that was written there.
#[unsafe(no_mangle)]
extern "C" fn serve() {
    REQUEST.with_borrow(|request| SERVER.with_borrow_mut(|server| server.serve(request, BROWSER)));
}
