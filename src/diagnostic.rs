//! A complaint about input: what is wrong, where, and how to mend it.

use std::fmt;

use serde::Serialize;
use unicode_width::UnicodeWidthStr;

/// How many characters of a long line are shown before the fault, and how many get carets.
const MOST_BEFORE: usize = 50;
const MOST_MARKED: usize = 50;

/// Input that cannot be used, with the cause and a way to mend it.
///
/// It is serialized as `{message, place, hints}`. The place is null or `{line, text, start, length}`, which counts in
/// characters of `text` from 0.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Diagnostic {
    message: Box<str>,
    place: Option<Box<Place>>,
    hints: Vec<String>,
    /// For a refused claim, the claims that it may have meant.
    #[serde(skip_serializing_if = "Option::is_none")]
    readings: Option<Box<[String]>>,
    /// Hints that name a flag, a command or a file, which only someone typing commands can follow.
    #[serde(skip)]
    command_hints: Box<[String]>,
    /// The word at fault, for a caller that knows where it was typed.
    #[serde(skip)]
    culprit: Option<Box<str>>,
    /// The lesson's line that led to the fault, which may itself be in another file or within a claim.
    #[serde(skip)]
    lesson_line: Option<u32>,
    #[serde(skip)]
    words: Option<Box<Words>>,
}

/// How an error that a pupil can meet gets into their language.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Words {
    From(Cause),
    Already,
}

/// The message that says an error in a translation, and its values.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Cause {
    pub id: &'static str,
    pub values: Vec<(&'static str, String)>,
    /// The files or players that it is about, the innermost first.
    pub sources: Vec<String>,
}

/// `cause!("complaint-not-a-board", word = quoted(word))`. The id is a literal, so that a test can check every use.
macro_rules! cause {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::diagnostic::Cause { id: $id, values: vec![$((stringify!($name), $value.to_string())),*], sources: Vec::new() }
    };
}
pub(crate) use cause;

/// A stretch of one line, counted in characters.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
struct Place {
    line: Option<usize>,
    text: String,
    start: usize,
    length: usize,
}

pub(crate) type Result<T> = std::result::Result<T, Diagnostic>;

impl Diagnostic {
    #[cold]
    pub(crate) fn new(message: impl Into<String>) -> Self {
        Self {
            message: message.into().into(),
            place: None,
            hints: Vec::new(),
            readings: None,
            command_hints: Box::default(),
            culprit: None,
            lesson_line: None,
            words: None,
        }
    }

    pub(crate) fn hint(mut self, hint: impl Into<String>) -> Self {
        self.hints.push(hint.into());
        self
    }

    /// A hint that is shown only in the terminal and for a lesson's commands.
    pub(crate) fn command_hint(mut self, hint: impl Into<String>) -> Self {
        self.command_hints = self.command_hints.into_iter().chain([hint.into()]).collect();
        self
    }

    /// Lets it be translated, for a pupil.
    pub(crate) fn because(mut self, cause: Cause) -> Self {
        self.words = Some(Box::new(Words::From(cause)));
        self
    }

    pub(crate) fn cause(&self) -> Option<&Cause> {
        match self.words.as_deref() {
            Some(Words::From(cause)) => Some(cause),
            _ => None,
        }
    }

    /// Marks it as being in the pupil's language already.
    pub(crate) fn worded(self) -> Self {
        Self { words: Some(Box::new(Words::Already)), ..self }
    }

    pub(crate) fn is_worded(&self) -> bool {
        self.words.as_deref() == Some(&Words::Already)
    }

    /// With the first of `lines` for its message, and the others for its hints.
    pub(crate) fn reworded(self, lines: &str) -> Self {
        let mut lines = lines.lines().map(String::from);
        Self { message: lines.next().unwrap_or_default().into(), hints: lines.collect(), ..self }.worded()
    }

    pub(crate) fn with_readings(mut self, readings: Vec<String>) -> Self {
        self.readings = Some(readings.into());
        self
    }

    /// With its command hints on show.
    pub(crate) fn for_command_line(mut self) -> Self {
        self.hints.extend(std::mem::take(&mut self.command_hints));
        self
    }

    /// Blames `word`, unless a part of it is blamed already.
    pub(crate) fn about(mut self, word: &str) -> Self {
        self.culprit.get_or_insert_with(|| word.into());
        self
    }

    pub(crate) fn culprit(&self) -> Option<&str> {
        self.culprit.as_deref()
    }

    pub(crate) fn on_lesson_line(self, line: usize) -> Self {
        Self { lesson_line: line.try_into().ok(), ..self }
    }

    pub(crate) fn lesson_line(&self) -> Option<u32> {
        self.lesson_line
    }

    /// Points at `length` characters of `text`, from character `start`.
    pub(crate) fn at(mut self, line: Option<usize>, text: &str, start: usize, length: usize) -> Self {
        self.place = Some(Box::new(Place { line, text: text.into(), start, length }));
        self
    }

    /// The same, unless it already points somewhere.
    pub(crate) fn or_at(self, line: Option<usize>, text: &str, start: usize, length: usize) -> Self {
        if self.place.is_some() { self } else { self.at(line, text, start, length) }
    }

    /// Names the file, or the part of one, that the complaint is about.
    pub(crate) fn within(mut self, source: &str) -> Self {
        self.message = format!("{source}: {}", self.message).into();
        if let Some(Words::From(cause)) = self.words.as_deref_mut() {
            cause.sources.push(source.into());
        }
        self
    }

    /// The line at fault in three: what comes before the fault, the fault, and the rest.
    pub(crate) fn parted_line(&self) -> Option<[String; 3]> {
        let place = self.place.as_ref()?;
        let mut line = place.text.chars();
        Some([place.start, place.length, usize::MAX].map(|count| line.by_ref().take(count).collect()))
    }

    /// The line at fault, over carets that point into it.
    pub(crate) fn pointer(&self) -> Option<String> {
        let place = self.place.as_ref()?;
        let skipped = place.start.saturating_sub(MOST_BEFORE);
        let shown: Vec<char> =
            place.text.chars().skip(skipped).take(MOST_BEFORE + MOST_MARKED).map(printable).collect();
        let mut margin = place.line.map_or("  ".into(), |line| format!("  {line} | "));
        if skipped > 0 {
            margin.push('…');
        }
        // A place may lie past the end of the line, where something is missing.
        let padded = || shown.iter().copied().chain(std::iter::repeat(' '));
        let before: String = padded().take(place.start - skipped).collect();
        let marked: String = padded().skip(place.start - skipped).take(place.length.min(MOST_MARKED)).collect();
        let indent = " ".repeat(margin.width() + before.width());
        let carets = "^".repeat(marked.width().max(1));
        Some(format!("{margin}{}\n{indent}{carets}", String::from_iter(&shown)))
    }

    /// What is wrong.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// For a refused claim, the claims that it may have meant. There may be none.
    pub fn readings(&self) -> &[String] {
        self.readings.as_deref().unwrap_or_default()
    }

    /// Ways to mend it.
    pub fn hints(&self) -> &[String] {
        &self.hints
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)?;
        if let Some(pointer) = self.pointer() {
            write!(f, "\n{pointer}")?;
        }
        for hint in &self.hints {
            write!(f, "\nhint: {hint}")?;
        }
        Ok(())
    }
}

impl std::error::Error for Diagnostic {}

/// A user's words in backticks, cut short enough to read and safe to print.
pub(crate) fn quoted(text: &str) -> String {
    let shown: String = text.chars().take(80).map(printable).collect();
    format!("`{shown}{}`", if text.chars().nth(80).is_some() { "…" } else { "" })
}

/// Control characters would move the cursor, or worse.
pub(crate) fn printable(c: char) -> char {
    if c.is_control() { ' ' } else { c }
}

/// The known word that `word` is most likely a slip for.
pub(crate) fn nearest<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let word: String = word.to_lowercase().chars().take(40).collect();
    let allowed = word.chars().count().div_ceil(3);
    known
        .into_iter()
        .map(|candidate| (strsim::damerau_levenshtein(&word, candidate), candidate))
        .filter(|&(distance, _)| distance <= allowed)
        .min_by_key(|&(distance, _)| distance)
        .map(|(_, candidate)| candidate)
}

#[cfg(test)]
mod tests {
    use super::Diagnostic;

    #[test]
    fn carets_stand_under_the_fault() {
        let pointer = |line, text, start, length| Diagnostic::new("").at(line, text, start, length).pointer().unwrap();
        assert_eq!(pointer(Some(3), "##o#", 2, 1), "  3 | ##o#\n        ^");
        assert_eq!(pointer(None, "赤 青 x", 2, 1), "  赤 青 x\n     ^^");
        assert_eq!(pointer(None, "e\u{301} ?", 3, 1), "  e\u{301} ?\n    ^");
        assert_eq!(pointer(None, "x +", 4, 0), "  x +\n      ^");
    }

    #[test]
    fn a_diagnostic_is_serialized_without_its_command_hints() {
        let error = Diagnostic::new("wrong").hint("mend it").command_hint("add --flag").at(Some(2), "é?", 1, 1);
        let place = serde_json::json!({ "line": 2, "text": "é?", "start": 1, "length": 1 });
        let expected = serde_json::json!({ "message": "wrong", "place": place, "hints": ["mend it"] });
        assert_eq!(serde_json::to_value(error).unwrap(), expected);
    }
}
