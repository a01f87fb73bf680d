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

use std::borrow::Cow;
use std::fmt;
use std::sync::{Arc, LazyLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use crate::diagnostic::{Diagnostic, Result};
use crate::direction;
use crate::plain_text::grouped;
pub(crate) use language::Language;
pub(crate) use script::Messages;

const ENGLISH: &str = concat!(
    include_str!("en/common.ftl"),
    include_str!("en/proofs.ftl"),
    include_str!("en/pieces.ftl"),
    include_str!("en/verify.ftl"),
    include_str!("en/grading.ftl"),
    include_str!("en/response.ftl"),
    include_str!("en/ordering.ftl"),
    include_str!("en/boxing.ftl"),
    include_str!("en/figures.ftl"),
    include_str!("en/commands.ftl"),
    include_str!("en/counting.ftl"),
    include_str!("en/documents.ftl"),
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

/// The messages of one language. Cheap to clone.
#[derive(Clone)]
pub struct Wording {
    bundle: Arc<FluentBundle<Arc<FluentResource>>>,
    /// English, and then the messages that replace it. Kept because a bundle cannot list its messages.
    resources: Vec<Arc<FluentResource>>,
    /// Whether a teacher asked for it, and so a page offers no other.
    is_chosen: bool,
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

impl Wording {
    /// Reads a Fluent file in `language`, a tag such as `es`. A message that it lacks stays English.
    pub(crate) fn read(language: &str, messages: &str) -> Result<Self> {
        let refuse = |fault: &dyn fmt::Debug| Diagnostic::new(format!("the wording cannot be read: {fault:?}"));
        let mut bundle = FluentBundle::new_concurrent(vec![language.parse().map_err(|fault| refuse(&fault))?]);
        // Isolating marks reach terminals and spreadsheets too, so only the words that need them get them.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(match language {
            "en" => |value, _| printed(value, grouped),
            _ => |value, _| printed(value, spaced),
        }));
        let mut resources = Vec::new();
        for file in [ENGLISH, messages] {
            let resource = Arc::new(FluentResource::try_new(file.into()).map_err(|(_, faults)| refuse(&faults))?);
            bundle.add_resource_overriding(resource.clone());
            resources.push(resource);
        }
        Ok(Self { bundle: Arc::new(bundle), resources, is_chosen: false })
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
        self.bundle.locales[0].to_string()
    }

    /// The messages whose ids start with `prefix`, for a page's scripts.
    pub(crate) fn for_script(&self, prefix: &str) -> script::Messages<'_> {
        script::messages(&self.resources, self.language(), self.name(), prefix)
    }

    /// Called through [`say!`].
    pub(crate) fn message<'a>(&self, id: &str, values: impl IntoIterator<Item = (&'a str, FluentValue<'a>)>) -> String {
        let pattern = self.bundle.get_message(id).and_then(|message| message.value());
        let (values, mut faults) = (FluentArgs::from_iter(values), Vec::new());
        let text = pattern.map(|pattern| self.bundle.format_pattern(pattern, Some(&values), &mut faults));
        debug_assert!(text.is_some() && faults.is_empty(), "the message `{id}` is missing or faulty: {faults:?}");
        text.map_or_else(|| id.into(), Cow::into_owned)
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

/// English.
impl Default for Wording {
    fn default() -> Self {
        static PARSED: LazyLock<Wording> =
            LazyLock::new(|| Wording::read("en", "").expect("a test reads the built-in wording"));
        PARSED.clone()
    }
}

impl fmt::Debug for Wording {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Wording({})", self.language())
    }
}
