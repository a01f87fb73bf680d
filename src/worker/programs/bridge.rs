//! What each WebAssembly program shares with worker.js: a request comes in pieces, and a response leaves in pieces.
//!
//! Bytes cross by their address in the program's memory, which only JavaScript follows.

use std::cell::RefCell;

#[link(wasm_import_module = "host")]
unsafe extern "C" {
    safe fn give(start: *const u8, length: usize);
    safe fn panicked();
}

thread_local! {
    static PIECES: RefCell<Vec<Vec<u8>>> = const { RefCell::new(Vec::new()) };
}

/// Where to write the next piece of the request.
#[unsafe(no_mangle)]
extern "C" fn room_for(length: usize) -> *mut u8 {
    let mut piece = vec![0; length];
    let start = piece.as_mut_ptr();
    PIECES.with_borrow_mut(|pieces| pieces.push(piece));
    start
}

pub fn request<const N: usize>() -> [Vec<u8>; N] {
    // Running out of memory stops the program just as a panic does, but without this call.
    std::panic::set_hook(Box::new(|_| panicked()));
    PIECES.take().try_into().expect("worker.js writes every piece")
}

pub fn send(pieces: &[&[u8]]) {
    for piece in pieces {
        give(piece.as_ptr(), piece.len());
    }
}
