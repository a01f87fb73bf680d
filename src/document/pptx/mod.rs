//! Slides as a PowerPoint file whose titles, text, tables and notes can be edited.

mod shapes;
mod text;

use shapes::{Layout, Shapes};

use super::deck::{Content, Deck};
use super::office::THEME;
use super::office::media::Media;
use super::office::package::Content::{Built, Fixed};
use super::office::package::{Package, Relationships};
use super::office::xml::{Element, element};
use super::{Prose, plain};
use crate::diagnostic::Result;
use crate::scene::Fonts;

/// How every tree of shapes begins.
const TREE: &str = r#"<p:nvGrpSpPr><p:cNvPr id="1" name=""/><p:cNvGrpSpPr/><p:nvPr/></p:nvGrpSpPr><p:grpSpPr/>"#;

/// Pixels to the point, which makes a slide 1920 by 1080.
const DENSITY: f32 = 2.0;

/// The format allows no lower one.
const FIRST_SLIDE_ID: usize = 256;

/// The cover, then a slide for each frame.
pub fn write(deck: &Deck, fonts: &Fonts) -> Result<Vec<u8>> {
    let parts = deck.slides.iter().flat_map(|slide| &slide.frames).flatten();
    let media = Media::of(parts.filter_map(|part| match &part.content {
        Content::Picture(picture) => Some((&**picture, part.area.width * DENSITY)),
        _ => None,
    }))?;
    let language = &deck.language;
    let mut slides = vec![(Shapes::cover(deck, fonts, language), &deck.notes)];
    for slide in &deck.slides {
        for frame in &slide.frames {
            slides.push((Shapes::frame(slide, frame, slides.len() + 1, &media, language), &slide.notes));
        }
    }

    let mut package = Package::new("PowerPoint", "ppt/presentation.xml");
    add_presentation(&mut package, deck, slides.len());
    add_masters(&mut package);
    for (number, (shapes, notes)) in (1..).zip(slides) {
        let Shapes { elements, mut links, layout, .. } = shapes;
        links.add("slideLayout", format!("../slideLayouts/slideLayout{}.xml", layout.number()));
        if !notes.is_empty() {
            links.add("notesSlide", format!("../notesSlides/notesSlide{number}.xml"));
            add_notes(&mut package, notes, number, language);
        }
        let slide = page("p:sld", element("p:spTree").fixed(TREE).children(elements));
        package.add(&format!("ppt/slides/slide{number}.xml"), "presentationml.slide", Built(slide), &links);
    }
    package.zip(&media.files)
}

/// The outermost element of a part of the presentation.
fn root(name: &'static str) -> Element {
    element(name)
        .with("xmlns:a", "http://schemas.openxmlformats.org/drawingml/2006/main")
        .with("xmlns:r", "http://schemas.openxmlformats.org/officeDocument/2006/relationships")
        .with("xmlns:p", "http://schemas.openxmlformats.org/presentationml/2006/main")
}

/// A slide or a page of notes, in its master's colors.
fn page(name: &'static str, shapes: Element) -> Element {
    root(name).child(element("p:cSld").child(shapes)).fixed("<p:clrMapOvr><a:masterClrMapping/></p:clrMapOvr>")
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
    let mut slides = element("p:sldIdLst");
    for index in 0..count {
        let link = links.add("slide", format!("slides/slide{}.xml", index + 1));
        slides = slides.child(element("p:sldId").with("id", FIRST_SLIDE_ID + index).with("r:id", link));
    }
    let presentation = root("p:presentation")
        .fixed(r#"<p:sldMasterIdLst><p:sldMasterId id="2147483648" r:id="rId1"/></p:sldMasterIdLst>"#)
        .fixed(r#"<p:notesMasterIdLst><p:notesMasterId r:id="rId2"/></p:notesMasterIdLst>"#)
        .child(slides)
        .fixed(include_str!("assets/presentation-defaults.xml"));
    package.add("ppt/presentation.xml", "presentationml.presentation.main", Built(presentation), &links);

    let none = Relationships::default();
    let tables = root("a:tblStyleLst").with("def", "{5C22544A-7EE6-4342-B048-85BDC9FD1C3A}");
    package.add("ppt/tableStyles.xml", "presentationml.tableStyles", Built(tables), &none);
    package.add("ppt/presProps.xml", "presentationml.presProps", Built(root("p:presentationPr")), &none);
    package.add("ppt/viewProps.xml", "presentationml.viewProps", Built(root("p:viewPr")), &none);
    package.add_properties(&plain(&deck.title), &deck.language, Some(count));
}

fn add_masters(package: &mut Package) {
    let links = Relationships::to(&[
        ("slideLayout", "../slideLayouts/slideLayout1.xml"),
        ("slideLayout", "../slideLayouts/slideLayout2.xml"),
        ("slideLayout", "../slideLayouts/slideLayout3.xml"),
        ("theme", "../theme/theme1.xml"),
    ]);
    let master = Fixed(include_str!("assets/master.xml"));
    package.add("ppt/slideMasters/slideMaster1.xml", "presentationml.slideMaster", master, &links);

    let links = Relationships::to(&[("slideMaster", "../slideMasters/slideMaster1.xml")]);
    for (layout, markup) in [
        (Layout::Cover, include_str!("assets/cover.xml")),
        (Layout::TitleAndText, include_str!("assets/title-and-text.xml")),
        (Layout::TitleOnly, include_str!("assets/title-only.xml")),
    ] {
        let name = format!("ppt/slideLayouts/slideLayout{}.xml", layout.number());
        package.add(&name, "presentationml.slideLayout", Fixed(markup), &links);
    }

    let links = Relationships::to(&[("theme", "../theme/theme2.xml")]);
    let master = Fixed(include_str!("assets/notes-master.xml"));
    package.add("ppt/notesMasters/notesMaster1.xml", "presentationml.notesMaster", master, &links);
    // PowerPoint repairs a file whose two masters share one theme.
    for name in ["ppt/theme/theme1.xml", "ppt/theme/theme2.xml"] {
        package.add(name, "theme", Fixed(THEME), &Relationships::default());
    }
}

fn add_notes(package: &mut Package, notes: &[Prose], number: usize, language: &str) {
    let mut links = Relationships::to(&[("notesMaster", "../notesMasters/notesMaster1.xml")]);
    links.add("slide", format!("../slides/slide{number}.xml"));
    let notes = text::either_way(text::has_formula(notes), |maths| {
        let paragraphs = text::Pen::new(12.0, language, maths, &mut links).prose(notes);
        element("p:sp").fixed(include_str!("assets/notes-placeholder.xml")).child(text::body("p:txBody", paragraphs))
    });
    let shapes = element("p:spTree").fixed(TREE).fixed(include_str!("assets/notes-slide-image.xml")).child(notes);
    let name = format!("ppt/notesSlides/notesSlide{number}.xml");
    package.add(&name, "presentationml.notesSlide", Built(page("p:notes", shapes)), &links);
}

#[cfg(test)]
pub(super) mod tests;
