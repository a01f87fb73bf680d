//! Slides as a PowerPoint file whose titles, text, tables and notes can be edited.

mod media;
mod package;
mod shapes;
mod text;

use media::Media;
use package::{Package, Relationships};
use shapes::Shapes;

use super::deck::Deck;
use super::{Prose, escape};
use crate::diagnostic::Result;

const NAMESPACES: &str = concat!(
    r#"xmlns:a="http://schemas.openxmlformats.org/drawingml/2006/main" "#,
    r#"xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships" "#,
    r#"xmlns:p="http://schemas.openxmlformats.org/presentationml/2006/main""#,
);

/// How every tree of shapes begins.
const TREE: &str = r#"<p:nvGrpSpPr><p:cNvPr id="1" name=""/><p:cNvGrpSpPr/><p:nvPr/></p:nvGrpSpPr><p:grpSpPr/>"#;

/// In the order of their files.
#[derive(Clone, Copy)]
enum Layout {
    Cover = 1,
    TitleAndText,
    TitleOnly,
}

/// The cover, then a slide for each frame.
pub fn write(deck: &Deck) -> Result<Vec<u8>> {
    let media = Media::of(deck)?;
    let language = xml(&deck.language);
    let mut slides = vec![(Shapes::cover(deck, &language), &deck.notes)];
    for slide in &deck.slides {
        for frame in &slide.frames {
            slides.push((Shapes::frame(slide, frame, slides.len() + 1, &media, &language), &slide.notes));
        }
    }

    let mut package = Package::default();
    add_presentation(&mut package, deck, slides.len());
    add_masters(&mut package);
    for (number, (shapes, notes)) in (1..).zip(slides) {
        let Shapes { xml: shapes, mut links, layout, .. } = shapes;
        links.add("slideLayout", format!("../slideLayouts/slideLayout{}.xml", layout as u8));
        if !notes.is_empty() {
            links.add("notesSlide", format!("../notesSlides/notesSlide{number}.xml"));
            add_notes(&mut package, notes, number, &language);
        }
        let slide = format!(
            "<p:sld {NAMESPACES}><p:cSld><p:spTree>{TREE}{shapes}</p:spTree></p:cSld>\
             <p:clrMapOvr><a:masterClrMapping/></p:clrMapOvr></p:sld>"
        );
        package.add(&format!("ppt/slides/slide{number}.xml"), "presentationml.slide", &slide, &links);
    }
    package.zip(&media.files)
}

fn add_presentation(package: &mut Package, deck: &Deck, count: usize) {
    let mut links = Relationships::to(&[
        ("slideMaster", "slideMasters/slideMaster1.xml"),
        ("notesMaster", "notesMasters/notesMaster1.xml"),
        ("theme", "theme/theme1.xml"),
        ("presProps", "presProps.xml"),
        ("viewProps", "viewProps.xml"),
        ("tableStyles", "tableStyles.xml"),
    ]);
    let entry = |number: usize| {
        let link = links.add("slide", format!("slides/slide{number}.xml"));
        format!(r#"<p:sldId id="{}" r:id="{link}"/>"#, 255 + number)
    };
    let slides: String = (1..=count).map(entry).collect();
    let presentation = format!(include_str!("assets/presentation.xml"), namespaces = NAMESPACES, slides = slides);
    package.add("ppt/presentation.xml", "presentationml.presentation.main", &presentation, &links);

    let none = Relationships::default();
    let tables = format!(r#"<a:tblStyleLst {NAMESPACES} def="{{5C22544A-7EE6-4342-B048-85BDC9FD1C3A}}"/>"#);
    package.add("ppt/tableStyles.xml", "presentationml.tableStyles", &tables, &none);
    package.add("ppt/presProps.xml", "presentationml.presProps", &format!("<p:presentationPr {NAMESPACES}/>"), &none);
    package.add("ppt/viewProps.xml", "presentationml.viewProps", &format!("<p:viewPr {NAMESPACES}/>"), &none);
    package.add("docProps/app.xml", "extended-properties", &format!(include_str!("assets/app.xml"), count), &none);
    let core = format!(include_str!("assets/core.xml"), title = xml(&deck.title), language = xml(&deck.language));
    package.add_plain("docProps/core.xml", &core);
}

fn add_masters(package: &mut Package) {
    macro_rules! asset {
        ($name:literal) => {
            &format!(include_str!($name), namespaces = NAMESPACES, tree = TREE)
        };
    }
    let links = Relationships::to(&[
        ("slideLayout", "../slideLayouts/slideLayout1.xml"),
        ("slideLayout", "../slideLayouts/slideLayout2.xml"),
        ("slideLayout", "../slideLayouts/slideLayout3.xml"),
        ("theme", "../theme/theme1.xml"),
    ]);
    package.add("ppt/slideMasters/slideMaster1.xml", "presentationml.slideMaster", asset!("assets/master.xml"), &links);

    let links = Relationships::to(&[("slideMaster", "../slideMasters/slideMaster1.xml")]);
    let layouts = [asset!("assets/cover.xml"), asset!("assets/title-and-text.xml"), asset!("assets/title-only.xml")];
    for (number, layout) in (1..).zip(layouts) {
        package.add(&format!("ppt/slideLayouts/slideLayout{number}.xml"), "presentationml.slideLayout", layout, &links);
    }

    let links = Relationships::to(&[("theme", "../theme/theme2.xml")]);
    let master = asset!("assets/notes-master.xml");
    package.add("ppt/notesMasters/notesMaster1.xml", "presentationml.notesMaster", master, &links);
    // PowerPoint repairs a file whose two masters share one theme.
    for name in ["ppt/theme/theme1.xml", "ppt/theme/theme2.xml"] {
        package.add(name, "theme", include_str!("assets/theme.xml"), &Relationships::default());
    }
}

fn add_notes(package: &mut Package, notes: &[Prose], number: usize, language: &str) {
    let mut links = Relationships::to(&[("notesMaster", "../notesMasters/notesMaster1.xml")]);
    links.add("slide", format!("../slides/slide{number}.xml"));
    let text = text::Pen::new(12.0, language, &mut links).prose(notes);
    let page = format!(include_str!("assets/notes.xml"), namespaces = NAMESPACES, tree = TREE, text = text);
    package.add(&format!("ppt/notesSlides/notesSlide{number}.xml"), "presentationml.notesSlide", &page, &links);
}

/// `text` escaped, and without the characters that XML cannot hold.
fn xml(text: &str) -> String {
    let text = text.replace(['\n', '\r'], " ");
    escape(&text.replace(|c| c != '\t' && matches!(c, ..' ' | '\u{fffe}' | '\u{ffff}'), ""))
}

/// Points in the format's own unit.
fn emu(points: f32) -> i64 {
    (f64::from(points) * 12_700.0).round() as i64
}

#[cfg(test)]
pub(super) mod tests;
