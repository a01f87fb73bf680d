//! A teacher's own notes that stand among the class's words. They stay where they were typed, with a warning.

use super::answers::{is_filled, plain};
use crate::lesson::outline::{Kind, Node, Words};
use crate::lesson::source::Source;

const TEACHERS: &str = "teacher teachers teaching instructor instructors tutor tutors staff ta speaker presenter \
    facilitator profesor profesora profesorado docente docentes maestro maestra";
const NOTES: &str = "note notes guide guidance tip tips copy script reminder reminders instructions nota notas guía";
const WHOSE: &str = "for to only para solo";
const FILLERS: &str = "the s a my use el la los del de";
const PRIVATE: [&str; 14] = [
    "note to self",
    "notes to self",
    "private",
    "private note",
    "private notes",
    "confidential",
    "do not print",
    "not for pupils",
    "not for students",
    "lesson plan",
    "seating plan",
    "differentiation",
    "misconceptions",
    "common misconceptions",
];
/// After "Teacher:", so many words may be a name.
const LONGEST_NAME: usize = 3;

/// A `worksheet` block says that its words are meant to be there.
pub fn warn(nodes: &[Node], source: &Source) {
    for node in nodes {
        match node {
            Node::Paragraph(words) => warn_of_labels(words, false, source),
            Node::Heading(_, words) | Node::Title(_, words) => warn_of_labels(words, true, source),
            Node::Table { rows, .. } => rows.iter().flatten().for_each(|cell| warn_of_labels(cell, false, source)),
            Node::List { items, .. } => items.iter().for_each(|item| warn(item, source)),
            Node::Block(Kind::Task { .. } | Kind::Hint | Kind::Quote, nodes) => warn(nodes, source),
            _ => {}
        }
    }
}

fn warn_of_labels(words: &Words, is_heading: bool, source: &Source) {
    for (below, line) in plain(words).lines().enumerate() {
        let is_private = |stretch: &str| {
            let stretch = stretch.trim();
            let cut = [": ", " - ", "–", "—"].iter().filter_map(|sign| stretch.split_once(sign));
            let (label, rest) = cut.min_by_key(|(label, _)| label.len()).unwrap_or((stretch, ""));
            // A label with a blank after it is a place for the teacher to write.
            !stretch.contains("__") && (rest.is_empty() || is_filled(rest)) && is_label(label, rest, is_heading)
        };
        if line.split(['(', ')', '[', ']', '.', '?', '!']).any(is_private) {
            source.warn_of_private(words.spans[0].line + below, line);
        }
    }
}

/// Whether `label` gives what follows to the teacher, as "Teacher's notes for part 2" and "For teachers" do.
fn is_label(label: &str, rest: &str, is_heading: bool) -> bool {
    let label = label.to_lowercase();
    let is_in = |word: &str, list: &str| list.split(' ').any(|known| known == word);
    let words = Vec::from_iter(label.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()));
    let is_known = |word: &&&str| [TEACHERS, NOTES, WHOSE, FILLERS].iter().any(|list| is_in(word, list));
    let start = Vec::from_iter(words.iter().take_while(is_known));
    let has = |list| start.iter().any(|word| is_in(word, list));
    let is_whole = start.len() == words.len();
    let is_addressed = has(WHOSE) || rest.split_whitespace().count() > LONGEST_NAME || (is_heading && rest.is_empty());
    PRIVATE.contains(&&*words.join(" "))
        || (has(TEACHERS) && if has(NOTES) { is_whole || is_heading } else { is_whole && is_addressed })
}
