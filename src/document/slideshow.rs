//! Slides as one web page that needs no other file.

use std::collections::HashMap;
use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};

use super::deck::{self, Area, Content, Deck, Part, Slide};
use super::html::{self, escape};
use super::markup::{address, inlines, prose};
use super::{Picture, Prose, Table, plain, slide_controls, stepping};
use crate::scene::{Align, FontFile};
use crate::wording::Wording;

/// Stand-in fonts are embedded whole, up to this many bytes in all. Past it, the viewer's own fonts must do.
const MAX_FONT_BYTES: usize = 2_000_000;

const MODULES: [&str; 4] = [
    stepping::SCRIPT,
    include_str!("assets/slide-frames.js"),
    include_str!("assets/presenter.js"),
    include_str!("assets/slideshow.js"),
];

/// `stand_ins` hold the characters that the usual fonts lack.
pub fn write(deck: &Deck, stand_ins: &[FontFile], wording: &Wording) -> String {
    let mut pictures = Pictures::default();
    let slides: String = (2..).zip(&deck.slides).map(|(number, it)| slide(it, number, &mut pictures)).collect();
    format!(
        include_str!("assets/slideshow.html"),
        language = escape(&deck.language),
        name = escape(&plain(&deck.title)),
        title = inlines(&deck.title),
        subtitle = inlines(&deck.subtitle),
        notes = notes(&deck.notes),
        slides = slides,
        measures = measures(stand_ins),
        style = [stepping::STYLE, include_str!("assets/slideshow.css")].concat(),
        controls = slide_controls::html(wording),
        script = html::script(&MODULES, wording, "slideshow-"),
    )
}

/// The fonts and spacing that the style sheet leaves open.
fn measures(stand_ins: &[FontFile]) -> String {
    let (mut faces, mut families, mut room) = (String::new(), String::new(), MAX_FONT_BYTES);
    for (number, font) in stand_ins.iter().enumerate() {
        // Browsers do not all load a collection.
        if font.data().len() <= room && !font.data().starts_with(b"ttcf") {
            room -= font.data().len();
            let data = BASE64_STANDARD.encode(font.data());
            faces +=
                &format!("@font-face {{ font-family: stand-in-{number}; src: url(data:font/ttf;base64,{data}); }}\n");
            families += &format!(", stand-in-{number}");
        }
    }
    format!(
        "{faces}:root {{ --fallback: sans-serif{families}; --leading: {}; --paragraph-gap: {}em; --item-gap: {}em; \
         --indent: {}em; --cell-padding: {}em; }}\n",
        deck::LEADING,
        deck::PARAGRAPH_GAP,
        deck::ITEM_GAP,
        deck::INDENT,
        deck::CELL_PADDING,
    )
}

/// A part that several frames share is one element, which so stays still while the others change.
fn slide<'a>(slide: &'a Slide, number: usize, pictures: &mut Pictures<'a>) -> String {
    let mut shared: Vec<(&Part, String, Vec<usize>)> = Vec::new();
    for (step, frame) in (1..).zip(&slide.frames) {
        // A new part goes after the one before it in its frame, to keep the order of reading.
        let mut next = 0;
        for part in frame {
            let html = content(&part.content, pictures);
            let known = shared.iter().position(|(other, same, _)| other.area == part.area && *same == html);
            let place = known.unwrap_or_else(|| {
                shared.insert(next, (part, html, Vec::new()));
                next
            });
            shared[place].2.push(step);
            next = place + 1;
        }
    }
    let count = slide.frames.len();
    let mut parts = String::new();
    for (part, html, steps) in shared {
        let html = match &part.content {
            Content::Picture(picture) => pictures.stored(picture).unwrap_or(html),
            _ => html,
        };
        // The last frame is the one that is printed, and shown where scripts do not run.
        let last = if steps.contains(&count) { " last" } else { "" };
        let steps = steps.iter().map(usize::to_string).collect::<Vec<_>>().join(" ");
        parts +=
            &format!("<div class=\"part{last}\" data-steps=\"{steps}\" style=\"{}\">{html}</div>\n", place(part.area));
    }
    format!(
        "<section class=\"slide\" id=\"slide-{number}\" data-count=\"{count}\">\n\
         <div class=\"title\" style=\"{}\"><h2 data-size=\"{size}\" style=\"font-size:{size}px\" dir=\"auto\">{}</h2></div>\n\
         <div class=\"parts\">\n{parts}</div>\n<div class=\"number\" aria-hidden=\"true\">{number}</div>\n{}</section>\n",
        place(deck::TITLE),
        inlines(&slide.title),
        notes(&slide.notes),
        size = slide.title_size,
    )
}

fn place(Area { x, y, width, height }: Area) -> String {
    format!("left:{x:.1}px;top:{y:.1}px;width:{width:.1}px;height:{height:.1}px")
}

fn notes(notes: &[Prose]) -> String {
    if notes.is_empty() { String::new() } else { format!("<div class=\"notes\" hidden>{}</div>\n", prose(notes)) }
}

fn content<'a>(content: &'a Content, pictures: &mut Pictures<'a>) -> String {
    match content {
        Content::Text { prose: text, size, is_centered } => {
            let centered = if *is_centered { " centered" } else { "" };
            format!(
                "<div class=\"text{centered}\" data-size=\"{size}\" style=\"font-size:{size}px\">{}</div>",
                prose(text)
            )
        }
        Content::Table { table: cells, size, widths, heights } => table(cells, *size, widths, heights),
        Content::Picture(picture) => {
            format!("<img data-picture=\"{}\" alt=\"{}\">", pictures.entry(picture).0, escape(&picture.alt))
        }
    }
}

fn table(table: &Table, size: f32, widths: &[f32], heights: &[f32]) -> String {
    let mut html = format!("<table data-size=\"{size}\" style=\"font-size:{size}px\"><colgroup>");
    html.extend(widths.iter().map(|width| format!("<col style=\"width:{width:.1}px\">")));
    html += "</colgroup>";
    for (index, (row, height)) in std::iter::once(&table.head).chain(&table.rows).zip(heights).enumerate() {
        html += &format!("<tr style=\"height:{height:.1}px\"{}>", if index == 0 { " class=\"head\"" } else { "" });
        for (cell, &align) in row.iter().zip(&table.aligns) {
            let tag = if index == 0 && !cell.is_empty() { "th" } else { "td" };
            let align = match align {
                Align::Left => "left",
                Align::Center => "center",
                Align::Right => "right",
            };
            html += &format!("<{tag} style=\"text-align:{align}\">{}</{tag}>", inlines(cell));
        }
        html += "</tr>";
    }
    html + "</table>"
}

/// Each picture's number, and whether its data is in the page yet. The script fills in the later uses.
#[derive(Default)]
struct Pictures<'a>(HashMap<(&'a [u8], &'a str), (usize, bool)>);

impl<'a> Pictures<'a> {
    fn entry(&mut self, picture: &'a Arc<Picture>) -> &mut (usize, bool) {
        let number = self.0.len();
        self.0.entry((&picture.bytes, &picture.alt)).or_insert((number, false))
    }

    /// An image with its data, the first time that it is asked for.
    fn stored(&mut self, picture: &'a Arc<Picture>) -> Option<String> {
        let (number, is_stored) = self.entry(picture);
        if *is_stored {
            return None;
        }
        *is_stored = true;
        Some(format!("<img id=\"picture-{number}\" alt=\"{}\" src=\"{}\">", escape(&picture.alt), address(picture)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::document::pptx::tests::{AWKWARD, sample};

    fn page(deck: &Deck) -> String {
        write(deck, &[], &Wording::default())
    }

    #[test]
    fn text_stays_text() {
        let html = page(&sample());
        assert!(html.contains(&escape(AWKWARD)));
        // One ends the messages, and one the script.
        assert_eq!(html.matches("</script>").count(), 2);
    }

    #[test]
    fn a_picture_is_stored_once_and_a_part_that_stays_is_one_element() {
        let mut deck = sample();
        let stored = |deck: &Deck| page(deck).matches("src=\"data:image").count();
        let once = stored(&deck);
        deck.slides.extend(deck.slides.clone());
        assert_eq!(stored(&deck), once);
        assert_eq!(page(&sample()).matches("Watch the circuit.").count(), 1);
    }
}
