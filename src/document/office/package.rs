//! The zip of parts, with the lists that say what each is and what it refers to.

use std::borrow::Cow;
use std::io::{self, Cursor, Write};

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, DateTime, ZipWriter};

use super::xml::{Element, element};
use crate::diagnostic::{Diagnostic, Result};

const DECLARATION: &str = "<?xml version=\"1.0\" encoding=\"UTF-8\" standalone=\"yes\"?>\n";

/// The type of each part that is not given one of its own, by its extension.
const DEFAULT_TYPES: [(&str, &str); 6] = [
    ("rels", "application/vnd.openxmlformats-package.relationships+xml"),
    ("xml", "application/xml"),
    ("png", "image/png"),
    ("jpeg", "image/jpeg"),
    ("gif", "image/gif"),
    ("svg", "image/svg+xml"),
];

/// More than the bytes that a picture adds to the zip's lists and to the compressed markup.
const PER_PICTURE: usize = 2000;

const PROPERTIES: &str = "docProps/core.xml";
const APPLICATION: &str = "docProps/app.xml";

pub struct Package {
    /// Such as "Word".
    program: &'static str,
    /// The part that the program opens first.
    main: &'static str,
    parts: Vec<(String, Content)>,
    types: Vec<Element>,
}

pub enum Content {
    Built(Element),
    /// The same in every file.
    Fixed(&'static str),
}

/// What one part refers to: a kind and a target for each of `rId1`, `rId2` and so on.
#[derive(Default)]
pub struct Relationships(Vec<(&'static str, String)>);

impl Package {
    pub fn new(program: &'static str, main: &'static str) -> Self {
        Self { program, main, parts: Vec::new(), types: Vec::new() }
    }

    pub fn add(&mut self, name: &str, kind: &str, content: Content, links: &Relationships) {
        self.types.push(own_type(name, &format!("application/vnd.openxmlformats-officedocument.{kind}+xml")));
        self.parts.push((name.into(), content));
        if !links.0.is_empty()
            && let Some((folder, file)) = name.rsplit_once('/')
        {
            self.parts.push((format!("{folder}/_rels/{file}.rels"), Content::Built(links.list())));
        }
    }

    pub fn add_properties(&mut self, title: &str, language: &str, slides: Option<usize>) {
        let application = element("Properties")
            .with("xmlns", "http://schemas.openxmlformats.org/officeDocument/2006/extended-properties")
            .child(element("Application").text("pennyclip"))
            .children(slides.map(|count| element("Slides").text(count)));
        self.add(APPLICATION, "extended-properties", Content::Built(application), &Relationships::default());
        let properties = element("cp:coreProperties")
            .with("xmlns:cp", "http://schemas.openxmlformats.org/package/2006/metadata/core-properties")
            .with("xmlns:dc", "http://purl.org/dc/elements/1.1/")
            .child(element("dc:title").text(title))
            .child(element("dc:language").text(language));
        self.parts.push((PROPERTIES.into(), Content::Built(properties)));
    }

    pub fn zip(self, media: &[(String, Cow<[u8]>)]) -> Result<Vec<u8>> {
        let program = self.program;
        self.write(media).map_err(|error| Diagnostic::new(format!("the {program} file could not be made: {error}")))
    }

    fn write(self, media: &[(String, Cow<[u8]>)]) -> zip::result::ZipResult<Vec<u8>> {
        let defaults = DEFAULT_TYPES
            .map(|(extension, kind)| element("Default").with("Extension", extension).with("ContentType", kind));
        let types = element("Types")
            .with("xmlns", "http://schemas.openxmlformats.org/package/2006/content-types")
            .children(defaults)
            .child(own_type(PROPERTIES, "application/vnd.openxmlformats-package.core-properties+xml"))
            .children(self.types);
        let links =
            [("officeDocument", self.main), ("core-properties", PROPERTIES), ("extended-properties", APPLICATION)];
        // Programs that guess a file's type look at the first entries.
        let first = [
            ("[Content_Types].xml".to_owned(), Content::Built(types)),
            ("_rels/.rels".to_owned(), Content::Built(Relationships::to(&links).list())),
        ];

        // Growing by doubling would hold tens of megabytes twice over.
        let room = media.iter().map(|(_, bytes)| bytes.len() + PER_PICTURE).sum();
        let mut zip = ZipWriter::new(Cursor::new(Vec::with_capacity(room)));
        let options = SimpleFileOptions::default().last_modified_time(DateTime::default());
        for (name, content) in first.iter().chain(&self.parts) {
            zip.start_file(name, options.compression_method(CompressionMethod::Deflated).compression_level(Some(1)))?;
            zip.write_all(&content.bytes()?)?;
        }
        let folder = self.main.split('/').next().unwrap_or_default();
        for (name, bytes) in media {
            // Most pictures are compressed already, and the rest would take longer than all else here.
            zip.start_file(format!("{folder}/media/{name}"), options.compression_method(CompressionMethod::Stored))?;
            zip.write_all(bytes)?;
        }
        Ok(zip.finish()?.into_inner())
    }
}

fn own_type(part: &str, media_type: &str) -> Element {
    element("Override").with("PartName", format!("/{part}")).with("ContentType", media_type)
}

impl Content {
    fn bytes(&self) -> io::Result<Vec<u8>> {
        let mut writer = quick_xml::Writer::new(Vec::from(DECLARATION));
        match self {
            Self::Built(element) => element.write(&mut writer)?,
            Self::Fixed(markup) => writer.get_mut().extend_from_slice(markup.as_bytes()),
        }
        Ok(writer.into_inner())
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

    /// For a link to a page on the web.
    pub fn add_address(&mut self, link: &str) -> String {
        self.add("hyperlink", address(link))
    }

    fn list(&self) -> Element {
        let mut list =
            element("Relationships").with("xmlns", "http://schemas.openxmlformats.org/package/2006/relationships");
        for (id, (kind, target)) in (1..).zip(&self.0) {
            let kinds = match *kind {
                "core-properties" => "http://schemas.openxmlformats.org/package/2006/relationships/metadata",
                _ => "http://schemas.openxmlformats.org/officeDocument/2006/relationships",
            };
            let mut entry = element("Relationship")
                .with("Id", format!("rId{id}"))
                .with("Type", format!("{kinds}/{kind}"))
                .with("Target", target);
            if *kind == "hyperlink" {
                entry = entry.with("TargetMode", "External");
            }
            list = list.child(entry);
        }
        list
    }
}

/// Office takes a malformed address for a damaged file.
fn address(link: &str) -> String {
    let bytes = link.as_bytes();
    let encode = |(at, &byte): (usize, &u8)| {
        let is_escape =
            byte == b'%' && bytes.get(at + 1..at + 3).is_some_and(|it| it.iter().all(u8::is_ascii_hexdigit));
        if is_escape || byte.is_ascii_alphanumeric() || b"-._~:/?#[]@!$&'()*+,;=".contains(&byte) {
            char::from(byte).to_string()
        } else {
            format!("%{byte:02X}")
        }
    };
    bytes.iter().enumerate().map(encode).collect()
}
