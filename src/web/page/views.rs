//! What a teacher lets pupils have on the page.

use std::str::FromStr;

use serde::{Serialize, Serializer};
use strum::VariantArray;

use crate::choice::Choice;
use crate::diagnostic::{nearest, quoted};
use crate::plain_text::listed;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray, strum::EnumMessage, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum View {
    Play,
    Prove,
    Build,
    #[strum(to_string = "conjecture", serialize = "conjectures")]
    Conjecture,
    #[strum(to_string = "boxing", serialize = "paper-boxing")]
    Boxing,
    /// No tab of its own: Play's hints, answers and computer, and the review of a match.
    #[strum(to_string = "answers", serialize = "answer")]
    Answers,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Views(pub Vec<View>);

impl Views {
    pub fn all() -> Self {
        Self(View::VARIANTS.into())
    }

    pub fn has_a_tab(&self) -> bool {
        self.0.iter().any(|&view| view != View::Answers)
    }
}

/// A list as a flag or front matter gives it: `play,build`, `[Play, Paper Boxing]`, `all` or `none`.
impl FromStr for Views {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let text = text.to_lowercase().replace("paper boxing", "boxing");
        let mut views = Vec::new();
        for word in text.split(|c: char| c.is_whitespace() || ",;[]\"'".contains(c)) {
            match word {
                "" | "and" | "none" => {}
                "all" => views.extend(Self::all().0),
                _ => views.push(View::find(word).ok_or_else(|| unknown(word))?),
            }
        }
        Ok(Self(View::VARIANTS.iter().copied().filter(|view| views.contains(view)).collect()))
    }
}

fn unknown(word: &str) -> String {
    let names = || View::VARIANTS.iter().map(|view| view.word());
    match nearest(word, names()) {
        Some(meant) => format!("{} is not a view; did you mean `{meant}`?", quoted(word)),
        None => format!("{} is not a view; choose from {}, or give all or none", quoted(word), listed(names(), "and")),
    }
}

impl Serialize for Views {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.iter().map(|view| view.word()))
    }
}

#[test]
fn views_are_read_as_teachers_list_them() {
    for text in ["play,boxing", "[Paper Boxing, 'Play']", "boxing and play; play"] {
        assert_eq!(text.parse(), Ok(Views(vec![View::Play, View::Boxing])), "{text}");
    }
    assert_eq!(("all".parse(), "none".parse()), (Ok(Views::all()), Ok(Views(Vec::new()))));
    assert_eq!("play,biuld".parse::<Views>(), Err("`biuld` is not a view; did you mean `build`?".into()));
}
