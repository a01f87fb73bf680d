//! What teachers type that Markdown would misread without a word.

use pulldown_cmark::{Event, Tag};

use super::call::Call;

/// `text` with the marks that keyboards and word processors change put back.
pub fn mended(text: &str) -> String {
    let mut text = text.replace("：：：", ":::").replace("‹!", "<!");
    for dash in ["—", "–"] {
        text = text.replace(&format!("<!{dash}"), "<!--");
    }
    let line = |line: &str| {
        let words = line.trim_start_matches([' ', '\t']);
        match words.strip_prefix(['•', '◦', '▪', '\u{f0b7}']).filter(|item| item.starts_with([' ', '\t'])) {
            Some(item) => format!("{}- {}\n", &line[..line.len() - words.len()], item.trim_start()),
            None => format!("{line}\n"),
        }
    };
    text.lines().map(line).collect()
}

/// A comment's last words and what follows it, if it ends in `line`.
pub fn comment_end(line: &str) -> Option<(&str, &str)> {
    ["-->", "—>", "–>"].iter().filter_map(|end| line.split_once(end)).min_by_key(|(within, _)| within.len())
}

/// Whether what lies between two dollar signs is English, as in "$5, or 6$".
pub fn is_prices(latex: &str) -> bool {
    let is_word = |word: &str| ["or", "and", "to", "for", "each", "the", "per"].contains(&word);
    let has_sentence = latex.split(". ").skip(1).any(|rest| rest.starts_with(char::is_uppercase));
    latex.starts_with(|c: char| c.is_ascii_digit())
        && !latex.contains('\\')
        && (has_sentence || latex.split(' ').any(is_word))
}

/// Whether a line opens like "b) " or "(b) ", and so is a part of its own.
pub fn is_lettered(line: &str) -> bool {
    matches!(line.trim_start_matches([' ', '(']).as_bytes(), [b'a'..=b'z', b')', b' ', ..])
}

/// The complaint and hint for something that would be printed as its own `source`.
pub fn slip(event: &Event, source: &str) -> Option<(&'static str, &'static str)> {
    let is_rule = |line: &str| line.contains('|') && line.contains("--") && line.chars().all(|c| "|-: ".contains(c));
    match event {
        Event::Html(tag) | Event::InlineHtml(tag) if tag.to_lowercase().contains("<img ") => {
            Some(("a lesson takes no HTML pictures", "write ![what it shows](picture.png)"))
        }
        Event::Html(tag) | Event::InlineHtml(tag) if tag.to_lowercase().contains("<details") => {
            Some(("paper cannot fold this away", "put it in a ::: answer or ::: hint block"))
        }
        Event::Start(Tag::Paragraph) if source.lines().any(is_unfenced) => Some((
            "this command is outside a fence, so nothing would be drawn",
            "put a line of ```pennyclip above it and of ``` below, in backticks; or write it as `code` to print it",
        )),
        Event::Start(Tag::Paragraph) if source.contains("\\begin{") && !source.contains(['$', '`']) => {
            Some(("this maths is not between dollar signs", "put a line of $$ above it, and one below"))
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

/// Whether `line` is a command, or a fence typed with quotation marks.
fn is_unfenced(line: &str) -> bool {
    let bare = line.trim().trim_start_matches(['\'', '‘', '’', '´', '"']);
    let mut words = bare.split(' ');
    let is_named = words.next() == Some("pennyclip");
    let is_command = words.next().is_some_and(|word| Call::names().any(|name| name == word));
    is_named && (is_command || (bare == "pennyclip" && bare != line.trim()))
}

/// The complaint and hint for maths that was left as `words` of a line that is `written` so.
pub fn stray_maths(words: &str, written: &str) -> Option<(&'static str, &'static str)> {
    let written = written.replace("\\$", "");
    let has_command = words.split('\\').skip(1).any(|rest| rest.starts_with(|c: char| c.is_ascii_lowercase()));
    let has_power =
        words.split('$').skip(1).step_by(2).any(|inner| inner.contains('^')) && written.matches('$').count() > 1;
    if !(has_command || has_power) || !words.contains('$') || !written.contains('$') || written.contains("\\\\") {
        None
    } else if words.matches('{').count() != words.matches('}').count() {
        Some(("the braces of this maths do not pair up", "close each { with a }"))
    } else {
        Some((
            "this maths is not between a pair of dollar signs",
            "leave no space just inside them, as in $2 \\times 2$; write \\$ for a dollar",
        ))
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
        let inner = line.split_once("\\[").and_then(|(_, rest)| rest.split_once("\\]")).unwrap_or_default().0;
        let is_maths = inner.contains(['^', '=']) && !inner.starts_with('^');
        let is_display = is_maths || (opens && (closes || !line.contains("\\]"))) || (closes && !line.contains("\\["));
        let convert = |(i, part): (usize, &str)| match (i % 2, is_display) {
            (0, true) => part.replace("\\[", "$$").replace("\\]", "$$"),
            (0, false) => part.replace("\\( ", "\\(").replace(" \\)", "\\)").replace("\\(", "$").replace("\\)", "$"),
            _ => part.into(),
        };
        line.split('`').enumerate().map(convert).collect::<Vec<_>>().join("`") + "\n"
    };
    text.lines().map(line).collect()
}
