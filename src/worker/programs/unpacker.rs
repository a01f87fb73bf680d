//! Unpacks an engine. Browsers unpack only gzip, in which the engines are two fifths larger.

mod bridge;

use std::io::Read;

fn main() {}

#[unsafe(no_mangle)]
extern "C" fn respond() -> u32 {
    let ([packed], mut bytes) = (bridge::request(), Vec::new());
    let is_whole = lzma_rust2::LzipReader::new(&packed[..]).read_to_end(&mut bytes).is_ok();
    bridge::send(&[&bytes]);
    if is_whole { 200 } else { 400 }
}
