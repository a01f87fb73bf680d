//! The reader of a lesson's text. Everything typed is printed, in order, or a note names it.
//!
//! It reads CommonMark together with what teachers and their editors add, in one parse that rewrites nothing: first
//! the [`blocks`], then the [`inline`] spans of each. A parser of plain CommonMark cannot serve, since formulas and
//! comments must outrank its lists, headings and cells.

mod answers;
mod blocks;
mod columns;
mod drawn;
mod emphasis;
mod fence;
mod html;
mod inline;
mod instructions;
mod latex;
mod lines;
mod link;
mod marks;
mod maths;
mod named;
mod order;
mod private;
mod start;
mod table;
#[cfg(test)]
mod tests;

pub use latex::BLANK;
pub use start::{BULLETS, is_dashes, letter};

use super::outline::{Node, Outline, Span, Text};
use super::source::Source;
use crate::diagnostic::Result;
use link::Definitions;

/// Reads what follows the first `skipped` lines.
pub fn read(source: &Source, skipped: usize) -> Result<Outline> {
    let (mut outline, mut definitions) = blocks::read(source, skipped)?;
    read_spans(&mut outline.nodes, false, source, &mut definitions)?;
    answers::warn(&outline.nodes, source);
    private::warn(&outline.nodes, source);
    instructions::warn(&outline.nodes, false, source);
    definitions.note_unused(source);
    Ok(outline)
}

/// The spans of words that stand outside the text, as a title does.
pub fn spans(text: &Text, source: &Source) -> Result<Vec<Span>> {
    let mut definitions = Definitions::default();
    let spans = inline::read(text, source, &mut definitions)?;
    if let Some(Node::Footnote { line, .. }) = definitions.inline_footnotes.first() {
        source.note(*line, "Printed without its footnote", text.as_str());
    }
    Ok(spans)
}

fn read_spans(nodes: &mut Vec<Node>, is_secret: bool, source: &Source, definitions: &mut Definitions) -> Result<()> {
    for mut node in std::mem::take(nodes) {
        for words in node.words() {
            words.spans = inline::read(&words.text, source, definitions)?;
        }
        let footnotes = std::mem::take(&mut definitions.inline_footnotes);
        let hides = is_secret || matches!(node, Node::Block(kind, _) if kind.is_secret());
        for children in node.children() {
            read_spans(children, hides, source, definitions)?;
        }
        nodes.extend([node].into_iter().chain(footnotes).flat_map(|node| answers::lifted(node, is_secret)));
    }
    Ok(())
}
