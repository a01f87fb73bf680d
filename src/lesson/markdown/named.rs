//! What a block is, from its name: one of ours, or another tool's box, callout or fold.
//!
//! Careful on purpose: an answer that was misspelled or folded away must not reach the worksheet.

use super::html;
use crate::diagnostic::{Diagnostic, Result, nearest, quoted};
use crate::lesson::outline::Kind;
use crate::plain_text::capitalized;

const OURS: [&str; 6] = ["task", "hint", "answer", "notes", "worksheet", "slides"];
const MAX_LINES: u8 = 25;
pub const ANSWERS: [&str; 14] = [
    "answer",
    "answers",
    "ans",
    "solution",
    "solutions",
    "sol",
    "soln",
    "key",
    "solución",
    "respuesta",
    "réponse",
    "corrigé",
    "lösung",
    "antwort",
];
const FOR_TEACHERS: [&str; 4] = ["teacher", "teachers", "instructor", "hidden"];
const HINTS: [&str; 5] = ["hint", "hints", "clue", "tip", "nudge"];
/// Boxes that are printed under their name.
const LABELS: [&str; 22] = [
    "proof",
    "theorem",
    "lemma",
    "corollary",
    "proposition",
    "conjecture",
    "claim",
    "definition",
    "example",
    "remark",
    "problem",
    "question",
    "exercise",
    "note",
    "tip",
    "warning",
    "caution",
    "important",
    "summary",
    "abstract",
    "rule",
    "activity",
];
/// Quarto names a box by the start of its id.
const SHORT_LABELS: [(&str, &str); 9] = [
    ("thm", "theorem"),
    ("lem", "lemma"),
    ("cor", "corollary"),
    ("prp", "proposition"),
    ("cnj", "conjecture"),
    ("def", "definition"),
    ("exm", "example"),
    ("exr", "exercise"),
    ("rem", "remark"),
];
/// Boxes that are named for their color.
const UNLABELED: [&str; 6] = ["info", "success", "danger", "quote", "box", "callout"];

/// What opens a block.
#[derive(Default)]
pub struct Opening<'a> {
    /// In lower case, the first being the chief.
    pub names: Vec<String>,
    pub title: &'a str,
    pub is_folded: bool,
    /// If it has one of our names.
    pub kind: Option<Kind>,
    /// Attributes that mean nothing on paper.
    pub unused: Vec<&'a str>,
}

/// Reads what follows the colons of a block.
pub fn opening(words: &str) -> Result<Opening<'_>> {
    let (mut opening, mut sizes, mut hold) = (Opening::default(), Vec::new(), None);
    let (mut rest, mut is_braced) = (words, false);
    loop {
        let next = rest.trim_start_matches([' ', '\t', '{', '}', ',']);
        is_braced =
            rest[..rest.len() - next.len()].rfind(['{', '}']).map_or(is_braced, |at| rest[at..].starts_with('{'));
        let (word, after) = next.split_at(next.find([' ', '\t', '=', '{', '}', '[']).unwrap_or(next.len()));
        let key = word.trim_matches(['.', '"']).to_lowercase();
        let is_size = matches!(&*key, "lines" | "blank");
        if next.is_empty() {
            break;
        } else if after.trim_start().starts_with('=') || (is_size && !opening.names.is_empty()) {
            let typed = after.trim_start_matches([' ', '=']);
            let (value, after) = html::value(typed).unwrap_or((typed, &typed[typed.len()..]));
            // A value without quotes takes the closing brace with it.
            let bare = if typed.starts_with(value) { value.trim_end_matches('}') } else { value };
            rest = if bare.len() < value.len() { &typed[bare.len()..] } else { after };
            match &*key {
                _ if is_size => sizes.push((key, bare)),
                "hold" => hold = Some(bare),
                "title" | "name" => opening.title = bare,
                "collapse" => opening.is_folded = bare != "false",
                _ => opening.unused.push(&next[..next.len() - rest.len()]),
            }
        } else if !word.is_empty() && (is_braced || opening.names.is_empty()) {
            opening.names.push(key);
            rest = after;
        } else {
            opening.title = next.strip_prefix('[').and_then(|title| title.strip_suffix(']')).unwrap_or(next);
            break;
        }
    }
    // An id says less than a class.
    opening.names.sort_by_key(|name| name.starts_with('#'));
    opening.is_folded |= opening.names.iter().any(|name| name == "spoiler" || name == "details");
    opening.kind = opening.names.iter().find_map(|name| ours(name));
    check(&mut opening, &sizes)?;
    if let Some(count) = hold {
        hold_answer(&mut opening, count)?;
    }
    Ok(opening)
}

/// Reads the `[!name]- Title` that opens a quote.
pub fn callout(line: &str) -> Option<Opening<'_>> {
    let (name, rest) = line.strip_prefix("[!")?.split_once(']')?;
    let is_name = !name.is_empty() && name.chars().all(|c| c.is_alphanumeric() || "-_|".contains(c));
    is_name.then(|| Opening {
        names: vec![name.to_lowercase()],
        title: rest.strip_prefix(['-', '+']).unwrap_or(rest).trim(),
        is_folded: rest.starts_with('-'),
        ..Opening::default()
    })
}

impl Opening<'_> {
    /// Whether it holds lines to put in order.
    pub fn is_order(&self) -> bool {
        self.kind.is_none() && self.names.iter().any(|name| name == "order")
    }

    /// Who may read another tool's block. What was folded away is taken for an answer, unless it is called a hint.
    pub fn readers(&self, title: &str) -> Kind {
        let is_named = |list: &[&str]| self.names.iter().any(|name| holds(name, list) && !name.starts_with("key-"));
        // "Answer these questions" and "Key idea" head no answer.
        let mut words = title.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
        let (first, second) = (words.next().unwrap_or_default(), words.next().map(str::to_lowercase));
        let is_heading = second.is_none_or(|word| ["to", "of", "for", "key"].contains(&&*word));
        let is_titled = |list| if self.is_folded { holds(title, list) } else { is_heading && holds(first, list) };
        if is_named(&ANSWERS) || is_titled(&ANSWERS) {
            Kind::Answer
        } else if is_named(&FOR_TEACHERS) || is_titled(&FOR_TEACHERS) {
            Kind::Notes
        } else if is_named(&HINTS[..2]) || is_titled(&HINTS[..2]) || (self.is_folded && is_titled(&HINTS)) {
            Kind::Hint
        } else if self.is_folded {
            Kind::Answer
        } else {
            Kind::Quote
        }
    }

    /// The word that a box is printed under, which may be none. Nothing if it is not known to be a box.
    pub fn label(&self) -> Option<String> {
        self.names.iter().find_map(|name| {
            let name = name.strip_prefix("callout-").unwrap_or(name);
            let id = name.strip_prefix('#').and_then(|id| id.split_once('-')).map(|(start, _)| start);
            let name = SHORT_LABELS.iter().find(|(short, _)| Some(*short) == id).map_or(name, |(_, long)| long);
            if LABELS.contains(&name) { Some(capitalized(name)) } else { UNLABELED.contains(&name).then(String::new) }
        })
    }
}

/// Whether `tag` opens a `<div>` that is named as an answer, or is hidden.
pub fn hides(tag: &html::Tag) -> bool {
    tag.name == "div" && is_answer_tag(tag)
}

pub fn is_answer_tag(tag: &html::Tag) -> bool {
    let is_named = |name| tag.attribute(name).is_some_and(is_answer);
    let is_hidden = tag.attribute("hidden").is_some() && tag.role().is_some();
    is_named("class") || is_named("id") || is_hidden
}

/// Whether a class or a name is that of an answer. A "key" alone may be a key word.
pub fn is_answer(name: &str) -> bool {
    holds(&name.to_lowercase().replace("key", " "), &ANSWERS)
}

pub fn is_for_teachers(name: &str) -> bool {
    holds(name, &FOR_TEACHERS) || holds(name, &["spoiler"])
}

/// Whether `title` says no more than the label of a hint or an answer does.
pub fn is_label(title: &str) -> bool {
    let word = title.trim_matches(|c: char| !c.is_alphanumeric()).to_lowercase();
    ["hint", "answer", "solution"].contains(&&*word)
}

/// Whether the title of a fold is a question, which the class must see though what it folds is hidden.
pub fn is_question(title: &str) -> bool {
    title.contains(['?', '？']) && !holds(title, &ANSWERS)
}

/// Such as `:: answer`, `;;; answer` or `So pennies win. :::`.
pub fn is_stray_marker(line: &str) -> bool {
    let name = line.trim_start_matches([':', ';', ' ']);
    let is_named =
        name.len() < line.len() && name.split(' ').next().is_some_and(|word| OURS.contains(&&*word.to_lowercase()));
    let has_colons = |outside_code: &str| outside_code.contains(":::") || outside_code.contains("：：：");
    is_named || line == "::" || line.split('`').step_by(2).any(has_colons)
}

fn holds(text: &str, words: &[&str]) -> bool {
    text.to_lowercase().split(|c: char| !c.is_alphabetic()).any(|word| words.contains(&word))
}

fn ours(name: &str) -> Option<Kind> {
    Some(match name {
        "task" | "question" | "exercise" => Kind::Task { lines: 3, is_ruled: true, hold: 0 },
        "hint" | "hints" => Kind::Hint,
        "answer" | "answers" | "solution" => Kind::Answer,
        "notes" | "note" | "teacher" => Kind::Notes,
        "worksheet" => Kind::Worksheet,
        "slides" | "slide" => Kind::Slides,
        _ => return None,
    })
}

fn hold_answer(opening: &mut Opening, count: &str) -> Result<()> {
    let count = if count == "end" { Ok(u8::MAX) } else { count.parse() };
    match (&mut opening.kind, count) {
        (Some(Kind::Task { hold, .. }), Ok(count)) => {
            *hold = count;
            Ok(())
        }
        _ => Err(Diagnostic::new("`hold` belongs on a task, with the number of tasks that its answer waits for")
            .hint("write ::: task hold=1, or hold=end for the last slides")),
    }
}

/// Refuses slips, and gives a task its writing space.
fn check(opening: &mut Opening, sizes: &[(String, &str)]) -> Result<()> {
    let misplaced = |word: &str| Diagnostic::new(format!("{} does not belong on this line", quoted(word)));
    if let (None, None, Kind::Quote, [name, ..]) =
        (opening.kind, opening.label(), opening.readers(""), &opening.names[..])
        && let Some(meant) = nearest(name, OURS.into_iter().chain(["order", "solution", "teacher"]))
        && !["aside", "border", "center", "order", "section"].contains(&&**name)
    {
        let error = Diagnostic::new(format!("{} is not a kind of block", quoted(name)));
        return Err(error.hint(format!("did you mean `{meant}`?")));
    }
    if let (Some(Kind::Task { .. }), Ok(count)) = (opening.kind, opening.title.parse::<u8>()) {
        let hint = format!("tasks number themselves; for writing space, write lines={count}");
        return Err(misplaced(opening.title).hint(hint));
    }
    for (word, count) in sizes {
        let Some(Kind::Task { lines, is_ruled, .. }) = &mut opening.kind else {
            return Err(misplaced(word).hint("only a task has writing space"));
        };
        let refuse = || {
            Diagnostic::new(format!("{word} needs a number from 0 to the limit of {MAX_LINES}"))
                .hint(format!("write {word}=6"))
        };
        *lines = count.trim_end_matches('.').parse().ok().filter(|&count| count <= MAX_LINES).ok_or_else(refuse)?;
        *is_ruled = word == "lines";
    }
    Ok(())
}
