//! Every sentence that a pupil reads, as whole Fluent messages.
//!
//! Code names a message with [`say!`] and hands it values. No code reads what comes back.

mod boxing;
mod complaint;
mod conjecture;
mod gomory;
mod grading;
mod language;
mod names;
mod ordering;
mod restatement;
mod script;
#[cfg(test)]
mod tests;
mod tiling;

use std::fmt;
use std::sync::{Arc, LazyLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use crate::diagnostic::{Diagnostic, Result};
use crate::direction;
use crate::plain_text::grouped;
pub(crate) use language::Language;
pub(crate) use script::Messages;

/// All that the commonest commands say. It is a third of the whole, and so lets them start sooner.
const EVERYDAY_ENGLISH: &str = concat!(
    include_str!("en/common.ftl"),
    include_str!("en/proofs.ftl"),
    include_str!("en/figures.ftl"),
    include_str!("en/commands.ftl"),
    include_str!("en/counting.ftl"),
    include_str!("en/documents.ftl"),
);

const OTHER_ENGLISH: &str = concat!(
    include_str!("en/pieces.ftl"),
    include_str!("en/verify.ftl"),
    include_str!("en/grading.ftl"),
    include_str!("en/response.ftl"),
    include_str!("en/ordering.ftl"),
    include_str!("en/boxing.ftl"),
    include_str!("en/page.ftl"),
    include_str!("en/teacher.ftl"),
    include_str!("en/builder.ftl"),
    include_str!("en/build.ftl"),
    include_str!("en/page-pieces.ftl"),
    include_str!("en/screen.ftl"),
    include_str!("en/discussion.ftl"),
);

/// The script that words the messages of [`Wording::for_script`] in a browser.
pub(crate) const SAY_JS: &str = include_str!("say.js");

/// The most items that a list names before it says how many more there are.
const MOST_LISTED: usize = 10;

/// The messages of one language, by default English. Cheap to clone.
#[derive(Clone, Default)]
pub struct Wording {
    /// `None` for English, which is parsed only once something is said.
    translation: Option<Arc<Parsed>>,
    /// Whether a teacher asked for it, and so a page offers no other.
    is_chosen: bool,
}

struct Parsed {
    bundle: FluentBundle<Arc<FluentResource>>,
    /// English, and then the messages that replace it. Kept because a bundle cannot list its messages.
    resources: Vec<Arc<FluentResource>>,
}

/// `say!(wording, "cover-caption", count = clips.len())`. The id is a literal, so that a test can check every use.
///
/// A whole number chooses a plural and is printed with its thousands parted. Anything else goes in as text.
macro_rules! say {
    ($wording:expr, $id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $wording.message($id, [$((stringify!($name), fluent_bundle::FluentValue::from($value))),*])
    };
}
pub(crate) use say;

impl Parsed {
    fn read(language: &str, files: &[&str]) -> Result<Self> {
        let refuse = |fault: &dyn fmt::Debug| Diagnostic::new(format!("the wording cannot be read: {fault:?}"));
        let mut bundle = FluentBundle::new_concurrent(vec![language.parse().map_err(|fault| refuse(&fault))?]);
        // Isolating marks reach terminals and spreadsheets too, so only the words that need them get them.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(match language {
            "en" => |value, _| printed(value, grouped),
            _ => |value, _| printed(value, spaced),
        }));
        let mut resources = Vec::new();
        for &file in files {
            let resource = Arc::new(FluentResource::try_new(file.into()).map_err(|(_, faults)| refuse(&faults))?);
            bundle.add_resource_overriding(resource.clone());
            resources.push(resource);
        }
        Ok(Self { bundle, resources })
    }

    fn english(files: &[&str]) -> Self {
        Self::read("en", files).expect("a test reads the built-in wording")
    }

    /// The message as far as it can be worded, and whether that is all of it.
    fn format(&self, id: &str, values: &FluentArgs) -> (String, bool) {
        let (pattern, mut faults) = (self.bundle.get_message(id).and_then(|message| message.value()), Vec::new());
        match pattern {
            Some(pattern) => (self.bundle.format_pattern(pattern, Some(values), &mut faults).into(), faults.is_empty()),
            None => (id.into(), false),
        }
    }
}

impl Wording {
    /// Reads a Fluent file in `language`, a tag such as `es`. A message that it lacks stays English.
    pub(crate) fn read(language: &str, messages: &str) -> Result<Self> {
        Ok(Self {
            translation: Some(Arc::new(Parsed::read(language, &[EVERYDAY_ENGLISH, OTHER_ENGLISH, messages])?)),
            is_chosen: false,
        })
    }

    fn parsed(&self) -> &Parsed {
        static IN_ENGLISH: LazyLock<Parsed> = LazyLock::new(|| Parsed::english(&[EVERYDAY_ENGLISH, OTHER_ENGLISH]));
        self.translation.as_deref().unwrap_or_else(|| &IN_ENGLISH)
    }

    pub(crate) fn is_english(&self) -> bool {
        self.language() == "en"
    }

    /// A whole number of any size, as a message prints one.
    pub(crate) fn number(&self, number: impl fmt::Display) -> String {
        if self.is_english() { grouped(number) } else { spaced(number) }
    }

    /// A tag such as `en`.
    pub(crate) fn language(&self) -> String {
        self.translation.as_ref().map_or("en".into(), |it| it.bundle.locales[0].to_string())
    }

    /// The messages whose ids start with `prefix`, for a page's scripts.
    pub(crate) fn for_script(&self, prefix: &str) -> script::Messages<'_> {
        script::messages(&self.parsed().resources, self.language(), self.name(), prefix)
    }

    /// Called through [`say!`], from too many places to be copied into each.
    #[inline(never)]
    pub(crate) fn message<'a>(&self, id: &str, values: impl IntoIterator<Item = (&'a str, FluentValue<'a>)>) -> String {
        self.format(id, &FluentArgs::from_iter(values))
    }

    fn format(&self, id: &str, values: &FluentArgs) -> String {
        static EVERYDAY: LazyLock<Parsed> = LazyLock::new(|| Parsed::english(&[EVERYDAY_ENGLISH]));
        if self.translation.is_none()
            && let (text, true) = EVERYDAY.format(id, values)
        {
            return text;
        }
        let (text, is_whole) = self.parsed().format(id, values);
        debug_assert!(is_whole, "the message `{id}` is missing or faulty: {text}");
        text
    }

    /// "a", "a and b", "a, b and c"; a long list ends "and 12 more".
    pub(crate) fn all_of(&self, items: impl IntoIterator<Item = impl fmt::Display>) -> String {
        self.list(items, |most, last| say!(self, "list-and", most = most, last = last))
    }

    /// The same with "or".
    pub(crate) fn one_of(&self, items: impl IntoIterator<Item = impl fmt::Display>) -> String {
        self.list(items, |most, last| say!(self, "list-or", most = most, last = last))
    }

    fn list(
        &self,
        items: impl IntoIterator<Item = impl fmt::Display>,
        join: impl Fn(String, String) -> String,
    ) -> String {
        let mut items = items.into_iter();
        let mut shown: Vec<String> = items.by_ref().take(MOST_LISTED).map(|item| item.to_string()).collect();
        if let more @ 1.. = items.count() {
            shown.push(say!(self, "list-more", count = more));
        }
        match shown.pop() {
            Some(last) if !shown.is_empty() => join(shown.join(", "), last),
            last => last.unwrap_or_default(),
        }
    }
}

fn printed(value: &FluentValue, whole: fn(f64) -> String) -> Option<String> {
    match value {
        FluentValue::Number(number) if number.value >= 0.0 && number.value.fract() == 0.0 => Some(whole(number.value)),
        FluentValue::String(words) => direction::isolated(words),
        _ => None,
    }
}

/// Much of the world reads a comma as a decimal point, and everyone reads a space as parting thousands.
fn spaced(number: impl fmt::Display) -> String {
    let digits = number.to_string();
    if digits.len() <= 4 { digits } else { grouped(digits).replace(',', "\u{a0}") }
}

impl fmt::Debug for Wording {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Wording({})", self.language())
    }
}
