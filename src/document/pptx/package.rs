//! The zip of parts, with the lists that say what each is and what it refers to.

use std::borrow::Cow;
use std::io::{Cursor, Write};

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, DateTime, ZipWriter};

use super::xml;
use crate::diagnostic::{Diagnostic, Result};

const DECLARATION: &str = "<?xml version=\"1.0\" encoding=\"UTF-8\" standalone=\"yes\"?>\n";

#[derive(Default)]
pub struct Package {
    parts: Vec<(String, String)>,
    types: String,
}

/// What one part refers to: a kind and a target for each of `rId1`, `rId2` and so on.
#[derive(Default)]
pub struct Relationships(Vec<(&'static str, String)>);

impl Package {
    pub fn add(&mut self, name: &str, kind: &str, content: &str, links: &Relationships) {
        self.types += &format!(
            r#"<Override PartName="/{name}" ContentType="application/vnd.openxmlformats-officedocument.{kind}+xml"/>"#
        );
        self.add_plain(name, content);
        if let Some((folder, file)) = name.rsplit_once('/').filter(|_| !links.0.is_empty()) {
            self.add_plain(&format!("{folder}/_rels/{file}.rels"), &links.xml());
        }
    }

    /// A part whose type the fixed list already gives.
    pub fn add_plain(&mut self, name: &str, content: &str) {
        self.parts.push((name.into(), format!("{DECLARATION}{content}")));
    }

    pub fn zip(mut self, media: &[(String, Cow<[u8]>)]) -> Result<Vec<u8>> {
        self.add_plain("_rels/.rels", include_str!("assets/root.rels"));
        self.add_plain("[Content_Types].xml", &format!(include_str!("assets/types.xml"), self.types));
        // Programs that guess a file's type look at the first entries.
        self.parts.rotate_right(2);
        self.parts.swap(0, 1);

        let write = || -> zip::result::ZipResult<Vec<u8>> {
            let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
            let options = SimpleFileOptions::default().last_modified_time(DateTime::default());
            let parts = self.parts.iter().map(|(name, content)| (name, content.as_bytes()));
            for (name, bytes) in parts.chain(media.iter().map(|(name, bytes)| (name, &**bytes))) {
                // Most pictures are compressed already, and the rest would take longer than all else here.
                let options = if name.starts_with("ppt/media/") {
                    options.compression_method(CompressionMethod::Stored)
                } else {
                    options.compression_method(CompressionMethod::Deflated).compression_level(Some(1))
                };
                zip.start_file(name, options)?;
                zip.write_all(bytes)?;
            }
            Ok(zip.finish()?.into_inner())
        };
        write().map_err(|error| Diagnostic::new(format!("the PowerPoint file could not be made: {error}")))
    }
}

impl Relationships {
    pub fn to(targets: &[(&'static str, &str)]) -> Self {
        Self(targets.iter().map(|&(kind, target)| (kind, target.into())).collect())
    }

    /// Returns the id to refer to it by.
    pub fn add(&mut self, kind: &'static str, target: String) -> String {
        let link = (kind, target);
        let index = self.0.iter().position(|known| *known == link).unwrap_or_else(|| {
            self.0.push(link);
            self.0.len() - 1
        });
        format!("rId{}", index + 1)
    }

    fn xml(&self) -> String {
        const KINDS: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
        let entry = |(id, (kind, target)): (usize, &(&str, String))| {
            let mode = if *kind == "hyperlink" { r#" TargetMode="External""# } else { "" };
            format!(r#"<Relationship Id="rId{id}" Type="{KINDS}/{kind}" Target="{}"{mode}/>"#, xml(target))
        };
        let entries: String = (1..).zip(&self.0).map(entry).collect();
        format!(
            r#"<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">{entries}</Relationships>"#
        )
    }
}
