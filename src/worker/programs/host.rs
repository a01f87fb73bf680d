//! What worker.js lends to an engine.

use pennyclip::worker::Host;

#[link(wasm_import_module = "host")]
unsafe extern "C" {
    safe fn now() -> f64;
    safe fn progress(part: f64);
}

pub const HOST: Host = Host { now: || now(), progress: |part| progress(part) };
