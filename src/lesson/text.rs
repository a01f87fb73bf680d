//! Spans to what is printed: fields filled in, formulas read, and the teacher's pictures loaded.

use std::collections::HashMap;
use std::sync::Arc;

use super::fields::Fields;
use super::footnotes;
use super::illustration::Illustration;
use super::item::{CommandBlock, Item, View};
use super::markdown;
use super::outline::{Image, Piece, Span};
use super::source::Source;
use crate::diagnostic::{Diagnostic, Result};
use crate::document::formula::Macros;
use crate::document::{Footnote, Formula, Inline, Lettered, Picture, Prose, Style, pdf, plain};
use crate::input::{self, Files};
use crate::scene::Fonts;

/// Where editors keep the pictures that `![[name]]` shows.
const PICTURE_FOLDERS: [&str; 6] = ["", "attachments/", "Attachments/", "assets/", "images/", "img/"];

/// What is slow to read, and the same for every group.
#[derive(Default)]
pub struct Kept {
    formulas: HashMap<(String, bool), Arc<Formula>>,
    /// By address, description, caption and width.
    pictures: HashMap<[String; 4], Illustration>,
}

/// Sets one group's text, in the order of the file.
pub struct Setter<'a> {
    pub source: &'a Source,
    pub files: &'a dyn Files,
    pub fields: &'a Fields,
    pub fonts: &'a Fonts,
    pub is_in_color: bool,
    pub kept: &'a mut Kept,
    pub macros: Macros,
    pub is_on_worksheet: bool,
}

impl Setter<'_> {
    /// One paragraph, parted by its pictures and by formulas that have lines of their own.
    pub fn paragraph(&mut self, spans: &[Span]) -> Result<Vec<Item>> {
        let (mut items, mut inlines, mut pictures) = (Vec::new(), Vec::new(), Vec::new());
        for span in spans {
            let is_gap = match &span.piece {
                Piece::Text(text) => text.trim().is_empty(),
                Piece::Picture(_) | Piece::Break => true,
                _ => false,
            };
            if !is_gap {
                items.extend(row(std::mem::take(&mut pictures)));
            }
            if let Piece::Formula { latex, is_display: true } = &span.piece {
                if let Some(formula) = self.formula(latex, true, span.line)? {
                    items.extend(words(std::mem::take(&mut inlines)));
                    items.push(Item::Prose(Prose::Formula(formula)));
                }
            } else if let Some(picture) = self.span(span, &mut inlines)? {
                if inlines.iter().any(|inline| !is_space(inline)) {
                    items.extend(row(std::mem::take(&mut pictures)));
                }
                items.extend(words(std::mem::take(&mut inlines)));
                pictures.push(picture);
            }
        }
        items.extend(row(pictures).into_iter().chain(words(inlines)));
        Ok(items)
    }

    /// A heading or a cell. It has no room for `pictures`, which the caller shows after it.
    pub fn line(&mut self, spans: &[Span], pictures: &mut Vec<Illustration>) -> Result<Vec<Inline>> {
        let mut inlines = Vec::new();
        for span in spans {
            if let (Some(picture), Piece::Picture(image)) = (self.span(span, &mut inlines)?, &span.piece) {
                self.source.note(span.line, "Shown after the table or heading that holds it", &image.address);
                pictures.push(picture);
            }
        }
        Ok(inlines)
    }

    /// Nothing if it only defines macros.
    pub fn formula(&mut self, typed: &str, is_display: bool, line: usize) -> Result<Option<Arc<Formula>>> {
        let blame = |error: Diagnostic| self.source.blame(line, typed, error);
        let filled = self.fields.fill(typed, self.is_on_worksheet, true, "").map_err(blame)?;
        let key = (self.macros.expand(&filled), is_display);
        if key.0.trim().is_empty() {
            return Ok(None);
        }
        if !self.kept.formulas.contains_key(&key) {
            let formula = Formula::read(&key.0, is_display).map_err(blame)?;
            self.kept.formulas.insert(key.clone(), Arc::new(formula));
        }
        Ok(self.kept.formulas.get(&key).cloned())
    }

    /// Adds `span` to `inlines`, unless it is a picture to show.
    fn span(&mut self, Span { line, style, piece }: &Span, inlines: &mut Vec<Inline>) -> Result<Option<Illustration>> {
        let text = |text| Inline::Text(text, style.clone());
        match piece {
            Piece::Text(code) if style.code => inlines.push(text(code.clone())),
            Piece::Text(words) => {
                let filled = text(self.filled(words, inlines, *line)?);
                match (inlines.last_mut(), filled) {
                    (Some(Inline::Text(last, own)), Inline::Text(words, _)) if own == style => *last += &words,
                    (_, filled) => inlines.push(filled),
                }
            }
            Piece::Formula { latex, .. } => inlines.extend(self.formula(latex, false, *line)?.map(Inline::Formula)),
            Piece::Mark(label) => {
                let footnote = Some(Footnote::Mark(label.clone()));
                inlines.push(Inline::Text(footnotes::shown(label), Style { footnote, ..style.clone() }));
            }
            Piece::Answer(_) => inlines.push(text(markdown::BLANK.into())),
            Piece::Break => inlines.push(Inline::Break),
            Piece::Picture(image) => {
                if let Some(address) = &style.link {
                    self.source.note(*line, "Left out, as the link of a picture", address);
                }
                return self.picture(image, *line, inlines);
            }
        }
        Ok(None)
    }

    fn filled(&self, words: &str, before: &[Inline], line: usize) -> Result<String> {
        if !words.contains("{{") {
            return Ok(words.into());
        }
        let filled = self.fields.fill(words, self.is_on_worksheet, false, &plain(before));
        filled.map_err(|error| self.source.blame_command(line, error.into()).into())
    }

    /// One that is not to be had leaves its description in `inlines`.
    fn picture(&mut self, image: &Image, line: usize, inlines: &mut Vec<Inline>) -> Result<Option<Illustration>> {
        let Image { address, description, caption, width, is_embedded } = image;
        let (source, files) = (self.source, self.files);
        let (alt, caption) = (plain(&self.line(description, &mut Vec::new())?), self.filled(caption, &[], line)?);
        let key = [address.clone(), alt.clone(), caption.clone(), format!("{:?}", width.map(|width| width.0))];
        if let Some(picture) = self.kept.pictures.get(&key) {
            return Ok(Some(picture.clone()));
        }
        let mut pass_over = |fate: &str| {
            source.note(line, fate, address);
            let words = format!("{alt} {caption}");
            if !words.trim().is_empty() {
                inlines.push(Inline::Text(format!("[{}]", words.trim()), Style { italic: true, ..Style::default() }));
            }
            Ok(None)
        };
        if address.contains("://") || address.starts_with("data:") {
            return pass_over("Not shown, since a picture must be a file in the lesson's folder");
        }
        let folders = if *is_embedded { &PICTURE_FOLDERS[..] } else { &[""] };
        let spellings = [address.clone(), file_name(address)];
        let mut names = folders.iter().flat_map(|folder| spellings.iter().map(move |name| format!("{folder}{name}")));
        let name = names.find(|name| files.exists(name)).unwrap_or_else(|| file_name(address));
        let described = if alt.trim().is_empty() { name.rsplit('/').next().unwrap_or_default() } else { &alt };
        let read = |bytes| {
            let picture = Picture::image(bytes, described.into(), self.fonts)?;
            let picture = if self.is_in_color { picture } else { picture.in_gray()? };
            pdf::require_pixels(&picture).map(|()| picture)
        };
        let picture = match files.read(&name).map(read) {
            Ok(Ok(picture)) => Illustration::image(picture, &caption, *width),
            Err(_) if *is_embedded && !files.exists(&name) => {
                return pass_over("Not shown, since no picture in the lesson's folder has this name");
            }
            Err(error) | Ok(Err(error)) if *is_embedded => {
                return pass_over(&format!("Not shown, since {}", error.message()));
            }
            Err(error) => return Err(source.blame(line, address, error)),
            Ok(Err(error)) => return Err(source.blame(line, address, error.within(&input::label(&name)))),
        };
        if alt.trim().is_empty() {
            source.note(line, "Shown with no description for readers who cannot see it", address);
        }
        self.kept.pictures.insert(key, picture.clone());
        Ok(Some(picture))
    }
}

/// Pictures side by side.
pub fn row(pictures: Vec<Illustration>) -> Option<Item> {
    (!pictures.is_empty()).then(|| Item::CommandBlock(CommandBlock::given(View::of(pictures)).into()))
}

/// A paragraph, then the lettered parts that its lines open.
fn words(inlines: Vec<Inline>) -> Vec<Item> {
    let (mut opening, mut parts) = (Vec::new(), Vec::<Lettered>::new());
    for line in inlines.split_inclusive(|inline| matches!(inline, Inline::Break)) {
        match part(line) {
            Some(part) => parts.push(part),
            None => parts.last_mut().map_or(&mut opening, |part| &mut part.words).extend_from_slice(line),
        }
    }
    let opening = trimmed(opening);
    let parts: Vec<_> = parts.into_iter().map(|part| Lettered { words: trimmed(part.words), ..part }).collect();
    let prose = [
        (!opening.is_empty()).then_some(Prose::Paragraph(opening)),
        (!parts.is_empty()).then_some(Prose::Lettered(parts)),
    ];
    prose.into_iter().flatten().map(Item::Prose).collect()
}

/// A line that opens like "b) ".
fn part(line: &[Inline]) -> Option<Lettered> {
    let [Inline::Text(text, style @ Style { code: false, .. }), rest @ ..] = line else { return None };
    let (letter, after) = text.split_once(' ').unwrap_or((text, ""));
    markdown::letter(letter).and(markdown::letter(&plain(line)))?;
    let words = [&[Inline::Text(after.into(), style.clone())], rest].concat();
    Some(Lettered { letter: Inline::Text(letter.into(), style.clone()), words })
}

/// Less the space at its ends.
fn trimmed(mut inlines: Vec<Inline>) -> Vec<Inline> {
    inlines.truncate(inlines.iter().rposition(|inline| !is_space(inline)).map_or(0, |last| last + 1));
    inlines.drain(..inlines.iter().take_while(|inline| is_space(inline)).count());
    if let Some(Inline::Text(text, Style { code: false, .. })) = inlines.first_mut() {
        *text = text.trim_start_matches(' ').into();
    }
    inlines
}

fn is_space(inline: &Inline) -> bool {
    match inline {
        Inline::Text(text, _) => text.trim_matches(' ').is_empty(),
        Inline::Formula(_) => false,
        Inline::Break => true,
    }
}

/// The file that an address stands for, less any `?raw=true`, and with `%20` and the like read.
fn file_name(address: &str) -> String {
    let mut pieces = address.split(['?', '#']).next().unwrap_or_default().split('%');
    let mut bytes = Vec::from(pieces.next().unwrap_or_default());
    for piece in pieces {
        match piece.get(..2).and_then(|digits| u8::from_str_radix(digits, 16).ok()) {
            Some(byte) => bytes.extend([byte].into_iter().chain(piece[2..].bytes())),
            None => bytes.extend(format!("%{piece}").bytes()),
        }
    }
    String::from_utf8_lossy(&bytes).replace('\\', "/")
}
