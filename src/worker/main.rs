//! The library as a WebAssembly program. worker.js is the other side of these functions.
//!
//! Bytes cross by their address in the engine's memory, which only JavaScript follows.

fn main() {}

#[cfg(target_family = "wasm")]
mod exports {
    use std::cell::RefCell;

    use pennyclip::worker::{Host, Response};

    #[link(wasm_import_module = "host")]
    unsafe extern "C" {
        safe fn now() -> f64;
        safe fn progress(part: f64);
        /// Hands over one piece of the response.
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

    /// Takes the question's name and body. Gives a media type, a file name and a body, and returns the status.
    #[unsafe(no_mangle)]
    extern "C" fn respond() -> u32 {
        // Running out of memory stops the engine just as a panic does, but without this call.
        std::panic::set_hook(Box::new(|_| panicked()));
        let [name, body, _] = PIECES.take().try_into().expect("worker.js writes every piece");
        let host = Host { now: || now(), progress: |part| progress(part) };
        let Response { status, media_type, file_name, bytes } = host.respond(&String::from_utf8_lossy(&name), &body);
        for piece in [media_type.as_bytes(), file_name.as_bytes(), &bytes] {
            give(piece.as_ptr(), piece.len());
        }
        status.into()
    }
}
