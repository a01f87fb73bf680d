//! Bytes to text or to rows of cells, however an editor or a spreadsheet saved them.
//!
//! Knows nothing about what they mean, and opens no file itself.

mod delimited;
mod encoding;
mod files;
mod page;
pub mod table;
mod workbook;

pub use encoding::text;
pub use files::{Files, MAX_FILE_BYTES, NoFiles, label};
pub use page::{Book, Page};

use crate::diagnostic::Result;

/// The pages of a file: one for text, and one for each visible sheet of a workbook that has anything on it.
pub fn book(bytes: &[u8]) -> Result<Book> {
    if workbook::is_workbook(bytes) {
        return workbook::book(bytes);
    }
    Ok(Book { pages: vec![Page::of_text(unfenced(text(bytes)?))], notes: Vec::new() })
}

pub fn pages(bytes: &[u8]) -> Result<Vec<Page>> {
    Ok(book(bytes)?.pages)
}

/// What was typed or pasted, as the page of a text file would hold it.
pub fn typed(text: &str) -> Result<Page> {
    Ok(Page::of_text(unfenced(encoding::decoded(text)?)))
}

/// Text copied from a chat or a Markdown page comes between fences. They are blanked, which keeps the line numbers.
fn unfenced(text: String) -> String {
    if !text.contains("```") {
        return text;
    }
    let mut kept = String::new();
    for line in text.lines() {
        if !line.trim_start().starts_with("```") {
            kept.push_str(line);
        }
        kept.push('\n');
    }
    kept
}
