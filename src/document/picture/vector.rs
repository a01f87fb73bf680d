//! A teacher's SVG, reduced to shapes that look the same everywhere and refer to nothing else.

use std::collections::BTreeSet;
use std::sync::Arc;

use resvg::usvg::{self, fontdb, roxmltree};

use crate::diagnostic::{Diagnostic, Result, printable, quoted};
use crate::scene::{Face, Fonts, font};

/// The readers recurse, so depth is bounded before they start.
const MAX_DEPTH: usize = 100;

/// Its size in pixels, and the file rewritten with its text as outlines.
pub fn outlined(bytes: &[u8], fonts: &Fonts) -> Result<([f32; 2], Vec<u8>)> {
    let text = match str::from_utf8(bytes) {
        Ok(text) => text.into(),
        // What older drawing programs write.
        Err(_) => encoding_rs::WINDOWS_1252.decode(bytes).0,
    };
    if depth(&text) > MAX_DEPTH {
        let error = Diagnostic::new(format!("the SVG is past the limit of {MAX_DEPTH} groups, one inside another"));
        return Err(error.hint("ungroup the drawing, or export it as PNG"));
    }
    let parsing = roxmltree::ParsingOptions { allow_dtd: true, ..Default::default() };
    let document = roxmltree::Document::parse_with_options(&text, parsing).map_err(unreadable)?;
    if document.root_element().tag_name().name() != "svg" {
        return Err(unreadable("it does not start with <svg>"));
    }
    document.descendants().try_for_each(require_self_contained)?;
    let options = usvg::Options { fontdb: Arc::new(fonts_for(&document, fonts)?), ..options() };
    let tree = usvg::Tree::from_xmltree(&document, &options).map_err(unreadable)?;
    if !tree.root().has_children() {
        return Err(Diagnostic::new("the SVG has nothing in it that can be drawn").hint("export it again, or as PNG"));
    }
    let (width, height) = (tree.size().width(), tree.size().height());
    let written = tree.to_string(&usvg::WriteOptions { indent: usvg::Indent::None, ..Default::default() });
    // Without a view box some programs crop it and do not scale it.
    let scalable = written.replacen("<svg ", &format!("<svg viewBox=\"0 0 {width} {height}\" "), 1);
    Ok(([width, height], scalable.into_bytes()))
}

/// Of an outlined SVG.
pub fn is_plain(svg: &[u8]) -> bool {
    let text = String::from_utf8_lossy(svg);
    !["<image", "<filter", "<mask", "<pattern"].iter().any(|tag| text.contains(tag))
}

/// An outlined SVG on a white ground, `width` pixels across.
pub fn png(svg: &[u8], width: f32) -> Result<Vec<u8>> {
    let tree = usvg::Tree::from_data(svg, &options()).map_err(unreadable)?;
    let size = tree.size();
    let [width, height] = [width, width * size.height() / size.width()].map(|side| side.round().clamp(1.0, 4000.0));
    let mut pixmap = tiny_skia::Pixmap::new(width as u32, height as u32).ok_or_else(|| unreadable("it has no size"))?;
    pixmap.fill(tiny_skia::Color::WHITE);
    let scale = tiny_skia::Transform::from_scale(width / size.width(), height / size.height());
    resvg::render(&tree, scale, &mut pixmap.as_mut());

    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, pixmap.width(), pixmap.height());
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_compression(png::Compression::Fast);
    encoder.write_header().and_then(|mut writer| writer.write_image_data(pixmap.data())).map_err(unreadable)?;
    Ok(bytes)
}

fn options() -> usvg::Options<'static> {
    let mut options = usvg::Options { font_family: font::FAMILY.into(), ..Default::default() };
    // The default reads files.
    options.image_href_resolver.resolve_string = Box::new(|_, _| None);
    options
}

fn unreadable(cause: impl ToString) -> Diagnostic {
    let cause: String = cause.to_string().chars().take(200).map(printable).collect();
    Diagnostic::new(format!("the SVG cannot be read: {cause}")).hint("export it again as plain SVG, or as PNG")
}

/// About how deeply the elements nest.
fn depth(text: &str) -> usize {
    let tags = text.split('<').skip(1).filter_map(|rest| Some(rest.split_once('>')?.0));
    let depths = tags.scan(0usize, |depth, tag| {
        if tag.starts_with('/') {
            *depth = depth.saturating_sub(1);
        } else if !tag.starts_with(['!', '?']) && !tag.ends_with('/') {
            *depth += 1;
        }
        Some(*depth)
    });
    depths.max().unwrap_or(0)
}

/// Refuses what would otherwise be left out of the picture without a word.
fn require_self_contained(node: roxmltree::Node) -> Result<()> {
    let name = node.tag_name().name();
    let has_fallback = node.parent().is_some_and(|parent| parent.tag_name().name() == "switch");
    if name == "foreignObject" && !has_fallback {
        let error = Diagnostic::new("the SVG holds HTML (a foreignObject), which only a browser can draw");
        return Err(error.hint("export it with plain text labels, or as PNG"));
    }
    let addresses = node.attributes().filter(|attribute| attribute.name() == "href");
    let mut addresses = addresses.map(|attribute| attribute.value().trim());
    match addresses.find(|address| !address.is_empty() && !address.starts_with('#') && !address.starts_with("data:")) {
        Some(address) if matches!(name, "image" | "use" | "feImage") => {
            let error = Diagnostic::new(format!("the SVG links to another file, {}", quoted(address)));
            Err(error.hint("embed that image in the SVG, or export the whole as PNG"))
        }
        _ => Ok(()),
    }
}

fn fonts_for(document: &roxmltree::Document, fonts: &Fonts) -> Result<fontdb::Database> {
    let is_lettering = |node: &roxmltree::Node| {
        node.is_text() && node.parent().is_some_and(|it| matches!(it.tag_name().name(), "text" | "tspan" | "textPath"))
    };
    let letters: BTreeSet<char> =
        document.descendants().filter(is_lettering).filter_map(|node| node.text()).flat_map(str::chars).collect();
    let mut needed = [Face::Regular, Face::Bold, Face::Italic].map(|face| face.built_in().clone()).to_vec();
    let mut lacking = String::new();
    for letter in letters.into_iter().filter(|letter| !letter.is_whitespace()) {
        match fonts.font_for(Face::Regular, letter) {
            Some(font) if needed.contains(&font) => {}
            Some(font) => needed.push(font),
            None => lacking.push(letter),
        }
    }
    if !lacking.is_empty() {
        let error = Diagnostic::new(format!("no font has these characters of the SVG: {}", quoted(&lacking)));
        return Err(error
            .hint("convert the SVG's text to paths")
            .command_hint("or give a font that has them with --font"));
    }
    let mut database = fontdb::Database::new();
    for font in needed {
        database.load_font_source(fontdb::Source::Binary(Arc::new(font)));
    }
    // Every family that is not found falls back on this one.
    database.set_serif_family(font::FAMILY);
    Ok(database)
}
