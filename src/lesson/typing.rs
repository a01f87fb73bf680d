//! What teachers type that Markdown would misread without a word.

use pulldown_cmark::{Event, Tag};

/// Whether what lies between two dollar signs is English, as in "$5, or 6$".
pub fn is_prices(latex: &str) -> bool {
    let is_word = |word: &str| ["or", "and", "to", "for", "each", "the", "per"].contains(&word);
    latex.starts_with(|c: char| c.is_ascii_digit()) && !latex.contains('\\') && latex.split(' ').any(is_word)
}

/// Whether a line opens like "b) " or "(b) ", and so is a part of its own.
pub fn is_lettered(line: &str) -> bool {
    matches!(line.trim_start_matches([' ', '(']).as_bytes(), [b'a'..=b'z', b')', b' ', ..])
}

/// The complaint and hint for a picture or table that would be printed as its own `source`.
pub fn slip(event: &Event, source: &str) -> Option<(&'static str, &'static str)> {
    let is_rule = |line: &str| line.contains('|') && line.contains("--") && line.chars().all(|c| "|-: ".contains(c));
    match event {
        Event::Html(tag) | Event::InlineHtml(tag) if tag.to_lowercase().contains("<img ") => {
            Some(("a lesson takes no HTML pictures", "write ![what it shows](picture.png)"))
        }
        Event::Text(_) if source.starts_with("![") || source.contains(" ![") => source.contains("](").then_some((
            "this picture cannot be read",
            "put a name with spaces in angle brackets: ![what it shows](<my picture.png>)",
        )),
        Event::Start(Tag::Paragraph) if source.lines().skip(1).any(is_rule) => Some((
            "this table's headings do not match the dashes under them",
            "give both the same number of cells, and write \\| for a bar inside a cell",
        )),
        _ => None,
    }
}

/// LaTeX's `\( \)` and `\[ \]` as dollar signs. Markdown would take them for plain brackets.
pub fn with_dollars(text: &str) -> String {
    let mut is_code = false;
    let line = |line: &str| {
        is_code ^= line.trim_start().starts_with("```");
        if is_code {
            return format!("{line}\n");
        }
        // Inside a sentence, `\[1\]` is how editors write plain square brackets.
        let (opens, closes) = (line.trim_start().starts_with("\\["), line.trim_end().ends_with("\\]"));
        let is_display = (opens && (closes || !line.contains("\\]"))) || (closes && !line.contains("\\["));
        let convert = |(i, part): (usize, &str)| match (i % 2, is_display) {
            (0, true) => part.replace("\\[", "$$").replace("\\]", "$$"),
            (0, false) => part.replace("\\( ", "\\(").replace(" \\)", "\\)").replace("\\(", "$").replace("\\)", "$"),
            _ => part.into(),
        };
        line.split('`').enumerate().map(convert).collect::<Vec<_>>().join("`") + "\n"
    };
    text.lines().map(line).collect()
}
