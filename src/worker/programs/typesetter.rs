//! The engine with Typst, which the site fetches for lessons and slides.

mod bridge;
mod host;

fn main() {}

#[unsafe(no_mangle)]
extern "C" fn respond() -> u32 {
    let [name, body, engine] = bridge::request();
    let response = host::HOST.typeset(&name, &body, &engine);
    bridge::send(&response.pieces());
    response.status.into()
}
