//! Moves each footnote to just after the text that marks it, so that it reaches the same readers and the same slide.

use std::collections::BTreeMap;

use super::outline::{Kind, Node};
use super::source::Source;
use crate::diagnostic::{Diagnostic, Result};

struct Note {
    line: usize,
    text: String,
    is_secret: bool,
    is_marked: bool,
}

struct Notes<'a> {
    source: &'a Source,
    /// By their marks, such as `[^1]`.
    all: BTreeMap<String, Note>,
}

pub fn place(nodes: Vec<Node>, source: &Source) -> Result<Vec<Node>> {
    if !source.text.lines().any(|line| opening(line.trim_start()).is_some()) {
        return Ok(nodes);
    }
    let mut notes = Notes { source, all: BTreeMap::new() };
    let nodes = notes.take(nodes, false)?;
    let nodes = notes.attach(nodes, false)?;
    match notes.all.iter().find(|(_, note)| !note.is_marked) {
        Some((mark, note)) => {
            let error = Diagnostic::new("no text has this footnote's mark");
            Err(source.blame(note.line, mark, error.hint(format!("write {mark} where it belongs, or take it out"))))
        }
        None => Ok(nodes),
    }
}

impl Notes<'_> {
    /// `nodes` less their footnotes, and parted at headings.
    fn take(&mut self, nodes: Vec<Node>, is_secret: bool) -> Result<Vec<Node>> {
        let mut kept = Vec::new();
        for node in nodes {
            match node {
                Node::Block(kind, nodes) => kept.push(Node::Block(kind, self.take(nodes, is_secret || hides(kind))?)),
                Node::Markdown { line, text } => {
                    for (line, text) in pieces(line, &text) {
                        let Some((mark, words)) = opening(&text) else {
                            kept.push(Node::Markdown { line, text });
                            continue;
                        };
                        let words = words.lines().map(str::trim_start).collect::<Vec<_>>().join("\n");
                        let note = Note { line, text: format!("{} {words}", shown(mark)), is_secret, is_marked: false };
                        if self.all.insert(mark.into(), note).is_some() {
                            let error = Diagnostic::new("an earlier footnote has this mark");
                            return Err(self.source.blame(line, mark, error.hint("number one of them anew")));
                        }
                    }
                }
                other => kept.push(other),
            }
        }
        Ok(kept)
    }

    fn attach(&mut self, nodes: Vec<Node>, is_secret: bool) -> Result<Vec<Node>> {
        let mut placed = Vec::new();
        for node in nodes {
            match node {
                Node::Block(kind, nodes) => {
                    placed.push(Node::Block(kind, self.attach(nodes, is_secret || hides(kind))?))
                }
                Node::Markdown { line, text } => {
                    // Backticks part code from prose.
                    let mut parts: Vec<String> = text.split('`').map(String::from).collect();
                    let mut marked = Vec::new();
                    for (mark, note) in &mut self.all {
                        if !parts.iter().step_by(2).any(|prose| prose.contains(mark)) {
                            continue;
                        }
                        if note.is_secret && !is_secret {
                            let error = Diagnostic::new("this footnote is hidden from the class, but its mark is not");
                            return Err(self.source.blame(note.line, mark, error.hint("move it out of its block")));
                        }
                        parts.iter_mut().step_by(2).for_each(|prose| *prose = prose.replace(mark, &shown(mark)));
                        note.is_marked = true;
                        marked.push((note.line, note.text.clone()));
                    }
                    marked.sort();
                    let all = [(line, parts.join("`"))].into_iter().chain(marked);
                    placed.extend(all.map(|(line, text)| Node::Markdown { line, text }));
                }
                other => placed.push(other),
            }
        }
        Ok(placed)
    }
}

fn hides(kind: Kind) -> bool {
    matches!(kind, Kind::Answer | Kind::Notes)
}

/// The mark and the words of a footnote.
fn opening(text: &str) -> Option<(&str, &str)> {
    let label = text.strip_prefix("[^")?.split_once("]:")?.0;
    let is_label = !label.is_empty() && label.chars().all(|c| c.is_alphanumeric() || "-_".contains(c));
    is_label.then(|| (&text[..label.len() + 3], &text[label.len() + 4..]))
}

/// In brackets, since a raised number would read as a power. The entities keep it from being a link.
fn shown(mark: &str) -> String {
    mark.replace("[^", "&#91;").replace(']', "&#93;")
}

/// `text` cut before each heading and round each footnote, each piece with its line.
fn pieces(first: usize, text: &str) -> Vec<(usize, String)> {
    let mut pieces: Vec<(usize, String)> = Vec::new();
    let mut is_code = false;
    for (number, line) in (first..).zip(text.lines()) {
        let is_heading = line.starts_with('#') && line.trim_start_matches('#').starts_with(' ');
        let ends_note =
            |last: &str| last.ends_with("\n\n") && !line.starts_with([' ', '\t']) && opening(last).is_some();
        match pieces.last_mut() {
            Some((_, last)) if is_code || !(is_heading || opening(line).is_some() || ends_note(last)) => {
                *last += &format!("{line}\n");
            }
            _ => pieces.push((number, format!("{line}\n"))),
        }
        is_code ^= ["```", "~~~"].iter().any(|fence| line.trim_start().starts_with(fence));
    }
    pieces
}
