//! Stand-in fonts, for characters that the built-in one lacks: the user's own first, then the system's.

use std::path::PathBuf;
use std::sync::LazyLock;

use super::disk::Disk;
use crate::diagnostic::{Diagnostic, Result, quoted};
use crate::draw::font;
use crate::input::Files;

pub fn offer(files: &[PathBuf]) -> Result<()> {
    let mut own = Vec::new();
    for name in files.iter().map(|path| path.to_string_lossy()) {
        let data = Disk.read(&name)?;
        if rustybuzz::Face::from_slice(&data, 0).is_none() {
            return Err(
                Diagnostic::new(format!("{} is not a font", quoted(&name))).hint("give a .ttf, .otf or .ttc file")
            );
        }
        own.push(data);
    }
    let find = move |c| {
        own.iter().find(|data| font::can_draw(data, 0, c)).map(|data| (data.clone(), 0)).or_else(|| from_system(c))
    };
    font::find_stand_ins_with(Box::new(find));
    Ok(())
}

fn from_system(c: char) -> Option<(Vec<u8>, u32)> {
    static SYSTEM: LazyLock<fontdb::Database> = LazyLock::new(|| {
        let mut database = fontdb::Database::new();
        database.load_system_fonts();
        database
    });
    // In a fixed order, plain sans-serif faces first, so that the same call finds the same font.
    let mut faces: Vec<&fontdb::FaceInfo> =
        SYSTEM.faces().filter(|face| !face.post_script_name.contains("LastResort")).collect();
    faces.sort_by_key(|face| {
        let name = &face.post_script_name;
        (
            face.style != fontdb::Style::Normal,
            face.weight.0.abs_diff(400),
            face.monospaced,
            !name.contains("Sans"),
            name,
        )
    });
    let take = |data: &[u8], index| font::can_draw(data, index, c).then(|| (data.to_vec(), index));
    faces.into_iter().find_map(|face| SYSTEM.with_face_data(face.id, take)?)
}
