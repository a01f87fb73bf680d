//! Runs Typst in a world that holds only the script, its pictures and the fonts.

use std::sync::{Arc, LazyLock};

use rustybuzz::ttf_parser::Face;
use typst::diag::{FileError, FileResult, SourceDiagnostic};
use typst::foundations::{Bytes, Datetime, Duration, NativeElement, Smart, Value};
use typst::introspection::{Introspector, MetadataElem};
use typst::syntax::{FileId, Source};
use typst::text::{Font, FontBook};
use typst::utils::LazyHash;
use typst::visualize::{ExchangeFormat, RasterImage};
use typst::{Library, LibraryExt};
use typst_layout::PagedDocument;
use typst_pdf::{PdfOptions, PdfStandard, PdfStandards};

use super::script::Script;
use crate::diagnostic::{Diagnostic, Result};
use crate::document::picture::{self, Kind, Picture};
use crate::scene::FontFile;
use crate::threads;

/// Unoptimized, Typst has large stack frames.
const STACK: usize = 64 << 20;
/// How many documents later Typst forgets what it has not used again.
const MEMORY: usize = 6;

static LIBRARY: LazyLock<LazyHash<Library>> = LazyLock::new(|| LazyHash::new(Library::default()));

static FONT_FILES: LazyLock<Vec<(&[u8], Face)>> = LazyLock::new(|| {
    let text = [notosans::REGULAR_TTF, notosans::BOLD_TTF, notosans::ITALIC_TTF, notosans::BOLD_ITALIC_TTF];
    let parse = |data| Some((data, Face::parse(data, 0).ok()?));
    let code_and_maths: &[&[u8]] = include!(concat!(env!("OUT_DIR"), "/fonts.rs"));
    text.iter().chain(code_and_maths).copied().filter_map(parse).collect()
});

static FONTS: LazyLock<Vec<Font>> =
    LazyLock::new(|| FONT_FILES.iter().filter_map(|(data, _)| Font::new(Bytes::new(*data), 0)).collect());

pub struct Typeset {
    pub bytes: Vec<u8>,
    pub pages: usize,
    /// What had to be made smaller to fit, in sentences.
    pub notes: Vec<String>,
}

/// Whether a built-in font can set `c` in running text.
pub fn has_glyph(c: char) -> bool {
    FONT_FILES.iter().any(|(_, face)| face.glyph_index(c).is_some())
}

/// Decodes a JPEG now, while its name is known. Typst remembers the pixels, so the work is not done twice.
pub fn require_pixels(picture: &Picture) -> Result<()> {
    if picture.kind == Kind::Jpeg {
        RasterImage::plain(Bytes::new(picture.bytes.clone()), ExchangeFormat::Jpg).map_err(picture::damaged)?;
    }
    Ok(())
}

/// Typst shares its work among the threads of the current pool, so all of them need a large stack.
pub fn with_room<T: Send>(work: impl FnOnce() -> Result<T> + Send) -> Result<T> {
    let failed = |error| Diagnostic::new(format!("the PDF could not be made: {error}"));
    let typeset = threads::with_pool(STACK, work).map_err(failed)?;
    comemo::evict(MEMORY);
    typeset
}

pub fn set(script: Script, stand_ins: &[FontFile]) -> Result<PagedDocument> {
    let stand_ins = stand_ins.iter().filter_map(|font| Font::new(Bytes::new(font.clone()), font.index()));
    let fonts: Vec<Font> = FONTS.iter().cloned().chain(stand_ins).collect();
    let world = World {
        source: Source::detached(script.code),
        pictures: script.pictures.into_iter().map(|picture| Bytes::new(Lent(picture))).collect(),
        book: LazyHash::new(FontBook::from_fonts(&fonts)),
        fonts,
    };
    let compiled = typst::compile(&world);
    // Typst only warns when it drops misplaced content.
    match compiled.warnings.iter().position(|warning| warning.message.contains("ignored")) {
        Some(index) => Err(failure(&compiled.warnings[index..])),
        None => compiled.output.map_err(|errors| failure(&errors)),
    }
}

pub fn export(document: &PagedDocument) -> Result<Typeset> {
    let mut notes = Vec::new();
    for found in document.introspector().query(&MetadataElem::ELEM.select()) {
        if let Some(Value::Str(note)) = found.to_packed::<MetadataElem>().map(|metadata| &metadata.value)
            && !notes.contains(&note.to_string())
        {
            notes.push(note.to_string());
        }
    }
    let write = |standard| {
        let standards = PdfStandards::new(&[standard]).unwrap_or_default();
        let creator = Smart::Custom(Some("pennyclip".into()));
        typst_pdf::pdf(document, &PdfOptions { creator, standards, ..PdfOptions::default() })
    };
    // A character that no font has should not cost a teacher the whole worksheet.
    let bytes = write(PdfStandard::Ua_1).or_else(|errors| {
        let why = errors.first().map_or("", |error| error.message.trim_start_matches("PDF/UA-1 error: "));
        notes.push(format!("The PDF is tagged, but falls short of the PDF/UA standard: {why}."));
        write(PdfStandard::V_1_7)
    });
    Ok(Typeset { bytes: bytes.map_err(|errors| failure(&errors))?, pages: document.pages().len(), notes })
}

fn failure(errors: &[SourceDiagnostic]) -> Diagnostic {
    let why = errors.first().map_or("", |error| &error.message);
    let error = Diagnostic::new(format!("the PDF could not be made: {why}"));
    // Most pictures' pixels are first read here. Their own reader checks only that the file is whole.
    if ["image", "PNG", "JPEG", "SVG"].iter().any(|word| why.contains(word)) {
        return error.hint("one of the lesson's pictures is damaged: open each in an editor, and save it again");
    }
    error
}

/// A picture's bytes, without a copy.
struct Lent(Arc<Picture>);

impl AsRef<[u8]> for Lent {
    fn as_ref(&self) -> &[u8] {
        &self.0.bytes
    }
}

struct World {
    source: Source,
    /// Each is a file named by its index.
    pictures: Vec<Bytes>,
    book: LazyHash<FontBook>,
    fonts: Vec<Font>,
}

impl typst::World for World {
    fn library(&self) -> &LazyHash<Library> {
        &LIBRARY
    }

    fn book(&self) -> &LazyHash<FontBook> {
        &self.book
    }

    fn main(&self) -> FileId {
        self.source.id()
    }

    fn source(&self, id: FileId) -> FileResult<Source> {
        if id == self.main() { Ok(self.source.clone()) } else { Err(FileError::AccessDenied) }
    }

    fn file(&self, id: FileId) -> FileResult<Bytes> {
        let index = id.vpath().file_stem().and_then(|stem| stem.parse::<usize>().ok());
        index.and_then(|index| self.pictures.get(index)).cloned().ok_or(FileError::AccessDenied)
    }

    fn font(&self, index: usize) -> Option<Font> {
        self.fonts.get(index).cloned()
    }

    fn today(&self, _: Option<Duration>) -> Option<Datetime> {
        None
    }
}
