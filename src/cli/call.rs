//! Names a call, for its default folder and for its claim on files.

use std::ffi::OsString;

const LONGEST: usize = 60;

pub struct Call {
    /// The command and its arguments, in a form that every file system accepts.
    pub name: String,
    /// Runs with one owner replace each other's files.
    pub owner: String,
}

impl Call {
    pub fn new(command: &str, words: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let exact = words.into_iter().fold(command.to_string(), |name, word| format!("{name} {}", word.as_ref()));
        let parts = exact.split(|c: char| !c.is_ascii_alphanumeric()).filter(|part| !part.is_empty());
        let mut name = parts.collect::<Vec<_>>().join("-").to_lowercase();
        // Rows of marks and long calls do not survive as words, so a hash keeps them apart.
        if name.len() > LONGEST || !exact.is_ascii() || exact.contains(['#', '/', '\\', '<', '>', '=', '+']) {
            let hash =
                exact.bytes().fold(0x811c_9dc5_u32, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193));
            name = format!("{}-{:06x}", name[..name.len().min(LONGEST)].trim_end_matches('-'), hash >> 8);
        }
        Self { name, owner: command.into() }
    }

    /// Each drawing owns only its own files, so that many can gather in one folder.
    pub fn drawing(words: &[OsString]) -> Self {
        let mut words = words.iter().map(|word| word.to_string_lossy());
        let mut shaping = Vec::new();
        while let Some(word) = words.next() {
            match &*word {
                "-o" | "--output" | "--format" => drop(words.next()),
                "--json" => {}
                _ if ["-o", "--output=", "--format="].iter().any(|flag| word.starts_with(flag)) => {}
                _ => shaping.push(word),
            }
        }
        let name = Self::new("draw", shaping).name;
        Self { owner: name.clone(), name }
    }
}
