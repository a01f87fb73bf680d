//! Files that the page sends or is sent.

use std::cell::RefCell;
use std::collections::BTreeMap;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::diagnostic::{Diagnostic, Result, quoted};
use crate::input::Files;

#[derive(Clone, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct File {
    pub name: String,
    #[serde(rename = "data", serialize_with = "encode", deserialize_with = "decode")]
    pub bytes: Vec<u8>,
}

impl From<(String, Vec<u8>)> for File {
    fn from((name, bytes): (String, Vec<u8>)) -> Self {
        Self { name, bytes }
    }
}

fn encode<S: Serializer>(bytes: &[u8], serializer: S) -> std::result::Result<S::Ok, S::Error> {
    serializer.serialize_str(&BASE64_STANDARD.encode(bytes))
}

fn decode<'de, D: Deserializer<'de>>(deserializer: D) -> std::result::Result<Vec<u8>, D::Error> {
    BASE64_STANDARD.decode(String::deserialize(deserializer)?).map_err(serde::de::Error::custom)
}

/// The files of a question, which are all that it can read.
pub struct Folder<'a> {
    files: &'a [File],
    /// By the name that each was asked for.
    read: RefCell<BTreeMap<String, &'a File>>,
}

impl<'a> Folder<'a> {
    pub fn new(files: &'a [File]) -> Self {
        Self { files, read: RefCell::default() }
    }

    /// The files that were read, each under the name that it was asked for.
    pub fn used(&self) -> Vec<File> {
        self.read.borrow().iter().map(|(name, file)| File { name: name.clone(), bytes: file.bytes.clone() }).collect()
    }

    /// A browser seldom tells a file's folder, so `pictures/map.png` finds `map.png`. Several are equally good fits.
    fn find(&self, name: &str) -> Vec<&'a File> {
        let parts = |path: &str| -> Vec<String> { path.rsplit(['/', '\\']).map(String::from).collect() };
        let wanted = parts(name);
        let fit = |file: &File| {
            let shared = parts(&file.name).iter().zip(&wanted).take_while(|(own, wanted)| own == wanted).count();
            (file.name == name, shared)
        };
        let best = self.files.iter().map(fit).max().filter(|&(_, shared)| shared > 0);
        self.files.iter().filter(|file| Some(fit(file)) == best).collect()
    }
}

impl Files for Folder<'_> {
    fn exists(&self, name: &str) -> bool {
        !self.find(name).is_empty()
    }

    fn read(&self, name: &str) -> Result<Vec<u8>> {
        match self.find(name)[..] {
            [file] => {
                self.read.borrow_mut().insert(name.into(), file);
                Ok(file.bytes.clone())
            }
            [] => Err(Diagnostic::new(format!("the file {} has not been added", quoted(name)))
                .hint("add it to this page, or check its spelling, capitals included")),
            _ => Err(Diagnostic::new(format!("{} could be any of several files", quoted(name)))
                .hint("remove all but one, or give its folder too")),
        }
    }
}
