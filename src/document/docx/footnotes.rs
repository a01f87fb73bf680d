//! Footnotes, lifted out of the text that they follow in print and set at the foot of the page.

use std::collections::BTreeMap;

use super::units::root;
use crate::document::office::package::Relationships;
use crate::document::office::xml::{Element, element};
use crate::document::pages::Block;
use crate::document::{Footnote, Inline, Prose, Style};

const SEPARATORS: &str = concat!(
    r#"<w:footnote w:type="separator" w:id="-1"><w:p><w:r><w:separator/></w:r></w:p></w:footnote>"#,
    r#"<w:footnote w:type="continuationSeparator" w:id="0"><w:p><w:r><w:continuationSeparator/></w:r></w:p></w:footnote>"#,
);

#[derive(Default)]
pub struct Footnotes<'a> {
    /// The paragraphs of each that the booklet in hand both marks and holds, by its label.
    lifted: BTreeMap<&'a str, Vec<&'a [Inline]>>,
    written: Vec<Element>,
    pub links: Relationships,
}

impl<'a> Footnotes<'a> {
    pub fn find(&mut self, blocks: &'a [Block]) {
        self.lifted.clear();
        let mut marked = Vec::new();
        for block in Block::all(blocks) {
            if let Block::Prose(Prose::Paragraph(words)) = block
                && let Some(label) = label_of(words)
            {
                let paragraphs = self.lifted.entry(label).or_default();
                if parts(words).next() == Some(&Footnote::Label) {
                    *paragraphs = vec![&words[1..]];
                } else {
                    paragraphs.push(words);
                }
            }
            for part in block.lines().into_iter().flat_map(parts) {
                if let Footnote::Mark(label) = part {
                    marked.push(&**label);
                }
            }
        }
        self.lifted.retain(|label, _| marked.contains(label));
    }

    pub fn is_lifted(&self, block: &Block) -> bool {
        let Block::Prose(Prose::Paragraph(words)) = block else { return false };
        label_of(words).is_some_and(|label| self.lifted.contains_key(label))
    }

    pub fn paragraphs(&self, label: &str) -> Option<Vec<&'a [Inline]>> {
        self.lifted.get(label).cloned()
    }

    /// Returns the id to refer to it by.
    pub fn add(&mut self, paragraphs: Vec<Element>) -> usize {
        let id = self.written.len() + 1;
        self.written.push(element("w:footnote").with("w:id", id).children(paragraphs));
        id
    }

    pub fn part(self) -> (Element, Relationships) {
        (root("w:footnotes").fixed(SEPARATORS).children(self.written), self.links)
    }
}

fn parts(words: &[Inline]) -> impl Iterator<Item = &Footnote> {
    words.iter().filter_map(|inline| match inline {
        Inline::Text(_, Style { footnote, .. }) => footnote.as_ref(),
        _ => None,
    })
}

/// Of the footnote that this paragraph belongs to.
fn label_of(words: &[Inline]) -> Option<&str> {
    parts(words).find_map(|part| if let Footnote::Words(label) = part { Some(&**label) } else { None })
}
