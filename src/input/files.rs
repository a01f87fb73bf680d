//! Files by name, from whoever is able to open them.

use super::Page;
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

    /// The pages of the text file or workbook `name`.
    fn pages(&self, name: &str) -> Result<Vec<Page>> {
        super::pages(&self.read(name)?).map_err(|error| error.within(&label(name)))
    }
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

    /// Leads to no reader of workbooks or encodings, so that the pupils' engine is built without them.
    fn pages(&self, name: &str) -> Result<Vec<Page>> {
        self.read(name).map(|_| Vec::new())
    }
}

/// How a file is named in messages.
pub fn label(name: &str) -> String {
    if name == "-" { "standard input".into() } else { quoted(name) }
}
