//! Bytes to text, however an editor or a spreadsheet saved them.
//!
//! Knows nothing about what the text means, and opens no file itself.

mod encoding;
pub mod table;
mod workbook;

use crate::diagnostic::{Diagnostic, Result, quoted};

/// The largest file that is read: room for the largest board in the widest encoding.
pub const MAX_FILE_BYTES: u64 = 64 << 20;

/// Where named files come from.
pub trait Files {
    fn exists(&self, name: &str) -> bool;

    /// The text files and workbooks in `name` if it is a folder; else just `name`.
    fn expand(&self, name: &str) -> Vec<String> {
        vec![name.into()]
    }

    /// The bytes of `name`, or of standard input for `-`.
    fn read(&self, name: &str) -> Result<Vec<u8>>;
}

/// For callers that may name no file.
pub struct NoFiles;

impl Files for NoFiles {
    fn exists(&self, _name: &str) -> bool {
        false
    }

    fn read(&self, name: &str) -> Result<Vec<u8>> {
        Err(Diagnostic::new(format!("{} names a file, and files cannot be read here", quoted(name)))
            .hint("give its contents instead"))
    }
}

/// A text file, or one sheet of a workbook as tab-separated text. Lines end in `\n`.
pub struct Page {
    pub sheet: Option<String>,
    pub text: String,
}

/// The pages of a file: one for text, and one for each sheet of a workbook that has anything on it.
pub fn pages(bytes: &[u8]) -> Result<Vec<Page>> {
    if workbook::is_workbook(bytes) {
        workbook::pages(bytes)
    } else {
        Ok(vec![Page { sheet: None, text: unfenced(text(bytes)?) }])
    }
}

/// Text copied from a chat or a Markdown page comes between fences. They are blanked, which keeps the line numbers.
fn unfenced(text: String) -> String {
    if !text.contains("```") {
        return text;
    }
    text.lines().flat_map(|line| [if line.trim_start().starts_with("```") { "" } else { line }, "\n"]).collect()
}

/// The text of a plain-text file.
pub fn text(bytes: &[u8]) -> Result<String> {
    const NOT_TEXT: [(&[u8], &str); 6] = [
        (b"{\\rtf", "rich text (RTF)"),
        (b"%PDF-", "a PDF"),
        (b"\x89PNG", "a picture"),
        (b"\xff\xd8\xff", "a picture"),
        (b"PK\x03\x04", "an office document or a zip archive"),
        (b"\x1f\x8b", "a compressed file"),
    ];
    match NOT_TEXT.iter().find(|(magic, _)| bytes.starts_with(magic)) {
        Some((_, kind)) => Err(not_text(kind)),
        None => encoding::decode(bytes),
    }
}

/// How a file is named in messages.
pub fn label(name: &str) -> String {
    if name == "-" { "standard input".into() } else { quoted(name) }
}

fn not_text(kind: &str) -> Diagnostic {
    Diagnostic::new(format!("this is {kind}, not plain text")).hint("save it as plain text (.txt) or as CSV")
}
