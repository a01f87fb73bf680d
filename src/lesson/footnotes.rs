//! Moves each footnote to just after the text that marks it, so that it reaches the same readers and the same slide.

use std::collections::BTreeMap;

use super::outline::{Kind, Node, Piece, Span, Words};
use super::source::Source;
use crate::diagnostic::{Diagnostic, Result};
use crate::document::{Footnote, Style};

struct Note {
    line: usize,
    paragraphs: Vec<Words>,
    is_secret: bool,
    is_marked: bool,
}

struct Notes<'a> {
    source: &'a Source,
    /// By their labels.
    all: BTreeMap<String, Note>,
}

pub fn place(nodes: &mut Vec<Node>, source: &Source) -> Result<()> {
    let mut notes = Notes { source, all: BTreeMap::new() };
    notes.take(nodes, false)?;
    notes.attach(nodes, false)?;
    for (label, note) in notes.all.iter().filter(|(_, note)| !note.is_marked) {
        source.note(note.line, "Left out, as a footnote that no text marks", &format!("[^{label}]"));
    }
    Ok(())
}

/// In brackets, since a raised number would read as a power.
pub fn shown(label: &str) -> String {
    format!("[{label}]")
}

impl Notes<'_> {
    fn take(&mut self, nodes: &mut Vec<Node>, is_secret: bool) -> Result<()> {
        for mut node in std::mem::take(nodes) {
            if let Node::Footnote { line, label, mut paragraphs } = node {
                let mut style = Style::default();
                if paragraphs.iter().all(is_running_text) {
                    style.footnote = Some(Footnote::Label);
                    for span in paragraphs.iter_mut().flat_map(|words| &mut words.spans) {
                        span.style.footnote = Some(Footnote::Words(label.clone()));
                    }
                }
                paragraphs[0].spans.insert(0, Span { line, style, piece: Piece::Text(shown(&label) + " ") });
                if self.all.insert(label.clone(), Note { line, paragraphs, is_secret, is_marked: false }).is_some() {
                    return Err(self.refuse(
                        line,
                        &label,
                        "an earlier footnote has this mark",
                        "number one of them anew",
                    ));
                }
                continue;
            }
            let is_secret = is_secret || hides(&node);
            for children in node.children() {
                self.take(children, is_secret)?;
            }
            nodes.push(node);
        }
        Ok(())
    }

    fn attach(&mut self, nodes: &mut Vec<Node>, is_secret: bool) -> Result<()> {
        let mut waiting = Vec::new();
        for mut node in std::mem::take(nodes) {
            let ends_text = match node {
                Node::Block(kind, _) => kind != Kind::Quote,
                Node::Heading(..) | Node::Commands(_) | Node::NewSlide | Node::NewPage => true,
                _ => false,
            };
            if ends_text {
                nodes.extend(self.notes(std::mem::take(&mut waiting), is_secret)?);
            }
            self.gather(&mut node, is_secret, &mut waiting)?;
            nodes.push(node);
        }
        nodes.extend(self.notes(waiting, is_secret)?);
        Ok(())
    }

    /// Adds the labels that `node` marks to `waiting`. A block with readers of its own gets its own footnotes.
    fn gather(&mut self, node: &mut Node, is_secret: bool, waiting: &mut Vec<String>) -> Result<()> {
        for words in node.words() {
            add_marks(words, waiting);
        }
        match node {
            Node::Block(kind, nodes) if *kind != Kind::Quote => self.attach(nodes, is_secret || kind.is_secret()),
            _ => node.children().iter_mut().flatten().try_for_each(|child| self.gather(child, is_secret, waiting)),
        }
    }

    /// The footnotes of `labels`, and any that those mark in turn.
    fn notes(&mut self, mut labels: Vec<String>, is_secret: bool) -> Result<Vec<Node>> {
        let (mut nodes, mut next) = (Vec::new(), 0);
        while let Some(label) = labels.get(next).cloned() {
            next += 1;
            let Some(note) = self.all.get_mut(&label) else { continue };
            if note.is_secret && !is_secret {
                let (line, complaint) = (note.line, "this footnote is hidden from the class, but its mark is not");
                return Err(self.refuse(line, &label, complaint, "move it out of its block"));
            }
            note.is_marked = true;
            for words in &note.paragraphs {
                add_marks(words, &mut labels);
                nodes.push(Node::Paragraph(words.clone()));
            }
        }
        Ok(nodes)
    }

    fn refuse(&self, line: usize, label: &str, complaint: &str, hint: &str) -> Diagnostic {
        self.source.blame(line, &format!("[^{label}]"), Diagnostic::new(complaint).hint(hint))
    }
}

/// Whether it stays one paragraph, and so can go to the foot of a page in Word.
fn is_running_text(words: &Words) -> bool {
    let is_text = |span: &Span| matches!(span.piece, Piece::Text(_));
    let is_formula = |span: &Span| matches!(span.piece, Piece::Formula { is_display: false, .. });
    words.spans.iter().any(is_text) && words.spans.iter().all(|span| is_text(span) || is_formula(span))
}

fn hides(node: &Node) -> bool {
    matches!(node, Node::Block(kind, _) if kind.is_secret())
}

fn add_marks(words: &Words, labels: &mut Vec<String>) {
    for span in &words.spans {
        if let Piece::Mark(label) = &span.piece
            && !labels.contains(label)
        {
            labels.push(label.clone());
        }
    }
}
