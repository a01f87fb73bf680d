//! A worksheet or key as a Word file that can be edited: named styles, numbered lists, tables, equations and footnotes.

mod body;
mod flow;
mod footnotes;
mod numbering;
mod picture;
mod prose;
mod sections;
mod styles;
mod tables;
#[cfg(test)]
mod tests;
mod text;
mod units;
mod writer;

use super::office::THEME;
use super::office::media::Media;
use super::office::package::Content::{Built, Fixed};
use super::office::package::{Package, Relationships};
use super::office::xml::element;
use super::pages::{Block, Pages};
use super::{Picture, plain};
use crate::diagnostic::Result;
use sections::Margins;
use units::{root, setting};
use writer::Writer;

/// Pixels to the point, for programs that cannot draw SVG: 200 to the inch.
const DENSITY: f32 = 200.0 / 72.0;

const SETTINGS: &str = concat!(
    r#"<w:footnotePr><w:footnote w:id="-1"/><w:footnote w:id="0"/></w:footnotePr>"#,
    // Without this Word opens the file as one from 2007.
    r#"<w:compat><w:compatSetting w:name="compatibilityMode" w:uri="http://schemas.microsoft.com/office/word" w:val="15"/></w:compat>"#,
    r#"<m:mathPr><m:mathFont m:val="Cambria Math"/><m:dispDef/><m:defJc m:val="centerGroup"/></m:mathPr>"#,
);

pub fn write(pages: &Pages) -> Result<Vec<u8>> {
    let media = Media::of(pictures(pages))?;
    let mut package = Package::new("Word", "word/document.xml");
    let mut writer = Writer::new(pages, &media);
    let mut margins = Margins::new(pages, &mut package);
    let body = element("w:body").children(sections::all(&mut writer, &mut margins));

    let Writer { mut links, numbering, footnotes, .. } = writer;
    let (notes, note_links) = footnotes.part();
    let settings = root("w:settings").fixed(SETTINGS).child(setting("w:themeFontLang", &pages.language));
    let none = Relationships::default();
    for (kind, content, own_links) in [
        ("styles", styles::part(pages), &none),
        ("numbering", numbering.part(pages), &none),
        ("footnotes", notes, &note_links),
        ("settings", settings, &none),
        ("fontTable", styles::fonts(), &none),
    ] {
        links.add(kind, format!("{kind}.xml"));
        package.add(&format!("word/{kind}.xml"), &format!("wordprocessingml.{kind}"), Built(content), own_links);
    }
    links.add("theme", "theme/theme1.xml".to_owned());
    package.add("word/theme/theme1.xml", "theme", Fixed(THEME), &none);
    package.add("word/document.xml", "wordprocessingml.document.main", Built(root("w:document").child(body)), &links);
    package.add_properties(&plain(&pages.title), &pages.language, None);
    package.zip(&media.files)
}

/// Each with the most pixels across that it needs.
fn pictures(pages: &Pages) -> Vec<(&Picture, f32)> {
    let (area, mut pictures) = (pages.area, Vec::new());
    for block in pages.booklets.iter().flat_map(|booklet| Block::all(&booklet.blocks)) {
        if let Block::Sheet(sheet) = block {
            pictures.push((&**sheet, sheet.width * DENSITY));
        }
        for shown in block.pictures() {
            let scale = super::fit::scale(&shown.picture, super::fit::room(area), area);
            pictures.push((&*shown.picture, shown.picture.width * scale * DENSITY));
        }
    }
    pictures
}
