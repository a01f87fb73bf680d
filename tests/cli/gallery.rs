//! The gallery is the set of reference pictures. `UPDATE_GALLERY=1 cargo test gallery` redraws it.

use std::fs;
use std::path::Path;

use crate::{Scratch, commands_in};

#[test]
fn the_gallery_is_current() {
    let (scratch, gallery) = (Scratch::with_samples(), Path::new(env!("CARGO_MANIFEST_DIR")).join("output/examples"));
    let index = fs::read_to_string(gallery.join("README.md")).unwrap();
    let mut outdated = Vec::new();
    // A lesson's pages become pictures by another program, which the tests do without.
    for command in commands_in(&index).filter(|command| !command.starts_with("lesson")) {
        let name = command.rsplit_once("-o ").unwrap().1;
        assert!(index.contains(&format!("]({name})")), "{name} is not shown");
        scratch.run(command);
        let (fresh, kept) = (scratch.bytes(name), fs::read(gallery.join(name)).unwrap_or_default());
        if fresh == kept || (name.ends_with(".png") && !kept.is_empty() && look_alike(&fresh, &kept)) {
            continue;
        }
        if std::env::var_os("UPDATE_GALLERY").is_some() {
            fs::write(gallery.join(name), fresh).unwrap();
        } else {
            let copy = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
            fs::write(&copy, fresh).unwrap();
            outdated.push(copy);
        }
    }
    assert!(outdated.is_empty(), "these differ from the gallery; look at them before updating it: {outdated:#?}");
    assert_eq!(fs::read_dir(gallery).unwrap().count(), commands_in(&index).count() + 1, "a picture has no command");
}

/// Processors may round the edge of a shape differently.
fn look_alike(a: &[u8], b: &[u8]) -> bool {
    let (a, b) = (pixels(a), pixels(b));
    a.0 == b.0 && a.1.iter().zip(&b.1).all(|(a, b)| a.abs_diff(*b) <= 32)
}

/// The width and height, and the red, green and blue of each pixel.
pub fn pixels(file: &[u8]) -> ((u32, u32), Vec<u8>) {
    let mut reader = png::Decoder::new(std::io::Cursor::new(file)).read_info().unwrap();
    let mut data = vec![0; reader.output_buffer_size().unwrap()];
    let frame = reader.next_frame(&mut data).unwrap();
    ((frame.width, frame.height), data)
}
