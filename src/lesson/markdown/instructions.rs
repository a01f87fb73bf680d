//! Words for the teacher that stand in an answer, and so would be projected to the class.

use super::answers::plain;
use crate::lesson::outline::{Kind, Node};
use crate::lesson::source::Source;

/// How a sentence to a teacher opens, in lower case.
const OPENINGS: [&str; 18] = [
    "accept ",
    "collect ",
    "praise ",
    "elicit ",
    "remind ",
    "encourage ",
    "circulate",
    "take a vote",
    "ask the class",
    "ask students",
    "ask pupils",
    "let the class",
    "have students",
    "have pupils",
    "acepta ",
    "recoge ",
    "felicita ",
    "pregunta a la clase",
];
const PROJECTED: &str = "Shown to the class as an answer, though it may be meant for ::: notes";

pub fn warn(nodes: &[Node], is_answer: bool, source: &Source) {
    for node in nodes {
        match node {
            Node::Paragraph(words) if is_answer => {
                if let Some(sentence) = plain(words).split_inclusive(['.', '?', '!']).find(|it| is_instruction(it)) {
                    source.note(words.spans[0].line, PROJECTED, &sentence.replace('\n', " "));
                }
            }
            Node::List { items, .. } => {
                for item in items {
                    warn(item, is_answer, source);
                }
            }
            Node::Block(Kind::Notes | Kind::Worksheet, _) => {}
            Node::Block(kind, nodes) => warn(nodes, is_answer || *kind == Kind::Answer, source),
            _ => {}
        }
    }
}

fn is_instruction(sentence: &str) -> bool {
    let sentence = sentence.trim().to_lowercase();
    // Pupils collect like terms.
    OPENINGS.iter().any(|opening| sentence.starts_with(opening)) && !sentence.contains(" terms")
}
