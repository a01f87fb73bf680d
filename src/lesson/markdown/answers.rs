//! Answers that stand among the class's words. One marked up as such moves to the key. One that only looks like an
//! answer may be a worked example or a place to write, so it stays, with a warning.

use super::latex::BLANK;
use super::maths;
use super::named::ANSWERS;
use crate::lesson::outline::{Kind, Node, Piece, Span, Words};
use crate::lesson::source::Source;

const QUALIFIERS: [&str; 12] = [
    "the",
    "worked",
    "model",
    "sample",
    "correct",
    "final",
    "possible",
    "suggested",
    "teacher",
    "teachers",
    "hints",
    "and",
];
const BLANKS: [&str; 7] = ["__", "……", "....", "….", ". . .", "----", "□"];
/// In bytes.
const LONGEST_LABEL: usize = 80;

/// `node` with a blank for each marked answer, and then those answers. What is secret already keeps its own.
pub fn lifted(node: Node, is_secret: bool) -> Vec<Node> {
    if let Node::Table { aligns, rows } = &node
        && !is_secret
        && can_be_filled_in(rows)
    {
        let table = |cell: fn(&Words) -> Vec<Span>| {
            let row = |row: &Vec<Words>| row.iter().map(|it| Words { spans: cell(it), ..it.clone() }).collect();
            Node::Table { aligns: aligns.clone(), rows: rows.iter().map(row).collect() }
        };
        let filled = table(|cell| blanked(cell.spans.clone(), None));
        return vec![table(to_write_in), Node::Block(Kind::Answer, vec![filled])];
    }
    let mut nodes = Vec::new();
    for mut node in parted(node, is_secret) {
        let mut answers = Vec::new();
        for words in node.words() {
            words.spans = blanked(std::mem::take(&mut words.spans), (!is_secret).then_some(&mut answers));
        }
        nodes.push(node);
        nodes.extend((!answers.is_empty()).then_some(Node::Block(Kind::Answer, answers)));
    }
    nodes
}

/// Whether a table has answers under its head, and nothing that printing it again would double.
fn can_be_filled_in(rows: &[Vec<Words>]) -> bool {
    let holds = |rows: &[Vec<Words>], wanted: fn(&Piece) -> bool| {
        rows.iter().flatten().flat_map(|cell| &cell.spans).any(|span| wanted(&span.piece))
    };
    let is_answer = |piece: &Piece| matches!(piece, Piece::Answer(_));
    holds(rows, is_answer)
        && !holds(&rows[..1], is_answer)
        && !holds(rows, |piece| matches!(piece, Piece::Mark(_) | Piece::Picture(_)))
}

/// A cell that is all answer is left empty, which gives it room to write in.
fn to_write_in(cell: &Words) -> Vec<Span> {
    match &cell.spans[..] {
        [Span { piece: Piece::Answer(_), .. }] => Vec::new(),
        spans => blanked(spans.into(), Some(&mut Vec::new())),
    }
}

/// A paragraph is parted where a line with an answer ends, so that the answer stays with its question.
fn parted(node: Node, is_secret: bool) -> Vec<Node> {
    match node {
        Node::Paragraph(words) if !is_secret && words.spans.iter().any(|it| matches!(it.piece, Piece::Answer(_))) => {
            let mut has_answer = false;
            let lines = words.spans.split(|span| {
                has_answer |= matches!(span.piece, Piece::Answer(_));
                matches!(span.piece, Piece::Break) && std::mem::take(&mut has_answer)
            });
            lines.map(|spans| Node::Paragraph(Words { spans: spans.into(), ..Words::default() })).collect()
        }
        node => vec![node],
    }
}

fn blanked(spans: Vec<Span>, mut answers: Option<&mut Vec<Node>>) -> Vec<Span> {
    let mut kept = Vec::new();
    for span in spans {
        match (span.piece, &mut answers) {
            (Piece::Answer(inner), None) => kept.extend(blanked(inner, None)),
            (Piece::Answer(inner), Some(answers)) => {
                answers.push(Node::Paragraph(Words { spans: blanked(inner, None), ..Words::default() }));
                kept.push(Span { piece: Piece::Text(BLANK.into()), ..span });
            }
            (piece, _) => kept.push(Span { piece, ..span }),
        }
    }
    kept
}

/// Warns of what looks like an answer on the worksheet. A `worksheet` block says that it is meant to be there.
pub fn warn(nodes: &[Node], source: &Source) {
    for (index, node) in nodes.iter().enumerate() {
        match node {
            Node::Paragraph(words) | Node::Heading(_, words) | Node::Title(_, words) => {
                let text = plain(words);
                let is_alone = !warn_of_run_in(words, source) && is_label(&text) && is_filled(&text);
                if is_alone && nodes.get(index + 1).is_some_and(|next| is_answer_under(&text, node, next)) {
                    source.warn_of_answer(words.spans[0].line, &text);
                }
            }
            Node::Table { rows, .. } => {
                for (column, head) in rows.iter().take(1).flatten().enumerate() {
                    let is_full = rows.len() > 1 && rows[1..].iter().all(|row| is_filled(&plain(&row[column])));
                    if is_full && is_label(&plain(head)) {
                        source.warn_of_answer(head.spans[0].line, &plain(head));
                    }
                }
                for cell in rows.iter().flatten() {
                    warn_of_run_in(cell, source);
                }
            }
            Node::List { items, .. } => items.iter().for_each(|item| warn(item, source)),
            Node::Block(Kind::Task { .. } | Kind::Hint | Kind::Quote, nodes) => warn(nodes, source),
            _ => {}
        }
    }
}

/// As in "Answer: 34" and "Who wins? (Solution – pennies)". Tells whether it found one.
fn warn_of_run_in(words: &Words, source: &Source) -> bool {
    let (text, mut is_found) = (plain(words), false);
    for (at, sign) in text.match_indices([':', '：', '=', '–', '—', '-', '.']) {
        let (before, after) =
            (&text[text.ceil_char_boundary(at.saturating_sub(LONGEST_LABEL))..at], &text[at + sign.len()..]);
        let sentence = before.rsplit(['.', '?', '!', '_', '…', ':', '\n']).next().unwrap_or_default().trim();
        let bracketed = sentence.rsplit(['(', '[']).next().unwrap_or_default();
        let Some(label) = [sentence, bracketed].into_iter().find(|it| is_label(it)) else { continue };
        // A full stop or a hyphen is more often part of a sentence.
        if ".-".contains(sign) && (!after.starts_with(' ') || label.split(' ').count() > 2) {
            continue;
        }
        let rest = maths::within_reach(after).trim_start().lines().next().unwrap_or_default();
        let is_next_question = after.trim_start_matches(' ').starts_with('\n') && is_question(rest);
        if is_filled(rest) && !is_next_question {
            let line = words.spans[0].line + text[..at].matches('\n').count();
            source.warn_of_answer(line, &format!("{label}{sign} {rest}"));
            is_found = true;
        }
    }
    is_found
}

/// Whether `text` only heads an answer, as "Worked solutions to part 2" and "Answer key (do not copy)" do.
fn is_label(text: &str) -> bool {
    let text = text.to_lowercase();
    let (text, aside) = text.rsplit_once(" (").unwrap_or((&text, ""));
    if aside.split_once(')').is_some_and(|(_, after)| after.contains(char::is_alphanumeric)) {
        return false;
    }
    let is_number = |word: &str| word.chars().count() == 1 || word.contains(char::is_numeric);
    let words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let words = Vec::from_iter(words.skip_while(|word| is_number(word) || QUALIFIERS.contains(word)));
    let rest = match &words[..] {
        ["answer", "key" | "keys", ..] | ["mark" | "marking", "scheme", ..] => return words.len() <= 6,
        ["key", ..] if !text.contains("teacher") => return false,
        [name, rest @ ..] if ANSWERS.contains(name) => rest,
        _ => return false,
    };
    match rest {
        [] => true,
        [word] => is_number(word),
        [word, ..] => ["to", "for", "of"].contains(word) && rest.len() <= 5 && !text.contains('?'),
    }
}

fn is_question(text: &str) -> bool {
    let first = text.split(' ').next().unwrap_or_default();
    text.contains('?') || (first.len() <= 4 && first.ends_with(['.', ')']) && text.trim().len() > first.len())
}

/// A lone "Answer:" is mostly a place to write, with the next question under it.
fn is_answer_under(text: &str, label: &Node, next: &Node) -> bool {
    let is_prompt = !matches!(label, Node::Heading(..))
        && text.trim_matches(|c: char| !c.is_alphabetic()).eq_ignore_ascii_case("answer");
    match next {
        Node::Paragraph(words) => is_filled(&plain(words)) && !(is_prompt && is_question(&plain(words))),
        Node::List { items, .. } => {
            !is_prompt && items.iter().filter_map(|item| item.first()).any(|it| is_answer_under(text, label, it))
        }
        Node::Formula { .. } => true,
        Node::Block(kind, _) => !is_prompt && !kind.is_secret(),
        _ => !is_prompt,
    }
}

/// Whether its first sentence has more than the marks to be had, and no room to write.
pub(super) fn is_filled(text: &str) -> bool {
    let blank = BLANKS.iter().filter_map(|blank| text.find(blank)).min();
    let is_room = blank.is_some_and(|at| !text[..at].contains('?') && !text[..at].contains(". "));
    let is_marks = text.starts_with(['(', '[']) && (text.contains(" mark") || text.contains(" point"));
    text.contains(char::is_alphanumeric) && !is_room && !is_marks
}

/// The words without their styles, on the lines that they were typed on.
pub(super) fn plain(words: &Words) -> String {
    let (mut text, mut line) = (String::new(), words.spans.first().map_or(0, |span| span.line));
    for span in &words.spans {
        text += &"\n".repeat(span.line.saturating_sub(line));
        line = line.max(span.line);
        text += match &span.piece {
            Piece::Text(words) => words,
            Piece::Formula { latex, .. } if ["\\_", "\\hspace", "phantom"].iter().any(|it| latex.contains(it)) => BLANK,
            Piece::Formula { latex, .. } => latex.trim().lines().next().unwrap_or_default(),
            Piece::Picture(image) => &image.address,
            Piece::Break => " ",
            Piece::Mark(_) | Piece::Answer(_) => "",
        };
    }
    text.replace('\u{a0}', " ")
}
