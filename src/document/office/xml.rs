//! XML as values. quick-xml writes them out, so that a teacher's text can only ever be text.

use std::io;

use quick_xml::Writer;
use quick_xml::events::{BytesText, Event};

pub struct Element {
    name: &'static str,
    attributes: Vec<(&'static str, String)>,
    children: Vec<Child>,
}

enum Child {
    Element(Element),
    Text(String),
    Fixed(&'static str),
}

pub fn element(name: &'static str) -> Element {
    Element { name, attributes: Vec::new(), children: Vec::new() }
}

/// Points in the format's own unit.
pub fn emu(points: f32) -> i64 {
    (f64::from(points) * 12_700.0).round() as i64
}

impl Element {
    /// Adds an attribute.
    pub fn with(mut self, name: &'static str, value: impl ToString) -> Self {
        self.attributes.push((name, allowed(&value.to_string())));
        self
    }

    pub fn child(mut self, child: Self) -> Self {
        self.children.push(Child::Element(child));
        self
    }

    pub fn children(mut self, children: impl IntoIterator<Item = Self>) -> Self {
        self.children.extend(children.into_iter().map(Child::Element));
        self
    }

    pub fn text(mut self, text: impl ToString) -> Self {
        self.children.push(Child::Text(allowed(&text.to_string())));
        self
    }

    /// Adds children that never vary, as they are written.
    pub fn fixed(mut self, markup: &'static str) -> Self {
        self.children.push(Child::Fixed(markup));
        self
    }

    pub fn write(&self, writer: &mut Writer<Vec<u8>>) -> io::Result<()> {
        let attributes = self.attributes.iter().map(|(name, value)| (*name, value.as_str()));
        let start = writer.create_element(self.name).with_attributes(attributes);
        if self.children.is_empty() {
            start.write_empty()?;
            return Ok(());
        }
        start.write_inner_content(|writer| {
            for child in &self.children {
                match child {
                    Child::Element(element) => element.write(writer)?,
                    Child::Text(text) => writer.write_event(Event::Text(BytesText::new(text)))?,
                    Child::Fixed(markup) => writer.write_event(Event::Text(BytesText::from_escaped(*markup)))?,
                }
            }
            Ok(())
        })?;
        Ok(())
    }
}

/// `text` on one line, without the characters that XML cannot hold even when escaped.
fn allowed(text: &str) -> String {
    let text = text.replace(['\n', '\r'], " ");
    text.replace(|c| c != '\t' && matches!(c, ..' ' | '\u{fffe}' | '\u{ffff}'), "")
}
