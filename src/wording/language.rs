//! The languages that we have, and the names that people ask for them by.

use std::str::FromStr;
use std::sync::LazyLock;

use super::{Wording, say};
use crate::plain_text::{listed, unaccented};

/// Each is the file of that name beside this one.
macro_rules! translations {
    ($($tag:literal),*) => { &[$(($tag, include_str!(concat!($tag, ".ftl")))),*] };
}

pub(super) const TRANSLATIONS: &[(&str, &str)] = translations!("es");

/// A language that a teacher asked for, which we may lack.
#[derive(Clone, Debug)]
pub(crate) struct Language {
    asked: String,
    /// For a document's language tag. `None` for a name that we do not know.
    pub tag: Option<String>,
    pub wording: Option<Wording>,
}

/// Takes a tag such as `es` or `es-MX`, or a name such as Spanish or español.
impl FromStr for Language {
    type Err = &'static str;

    fn from_str(asked: &str) -> Result<Self, Self::Err> {
        let word = unaccented(asked.trim().split(['-', '_', ' ', '(', '.']).next().unwrap_or_default());
        if word.chars().count() < 2 || !word.chars().all(char::is_alphabetic) {
            return Err("give a code such as en or es, or a name such as Spanish");
        }
        let wording = Wording::all().iter().find(|wording| wording.answers_to(&word));
        let is_tag = word.len() <= 3 && word.is_ascii();
        Ok(Self {
            asked: asked.trim().into(),
            tag: wording.map(Wording::language).or(is_tag.then_some(word)),
            wording: wording.map(Wording::fixed),
        })
    }
}

impl Language {
    /// What to tell the teacher, if we lack it.
    pub fn note(&self) -> Option<String> {
        let known = listed(Wording::all().iter().map(|it| format!("{} ({})", it.language(), it.name())), "and");
        let asked = crate::diagnostic::quoted(&self.asked);
        let note =
            format!("There is no translation for {asked}, so pennyclip's own words are in English. It has {known}.");
        self.wording.is_none().then_some(note)
    }

    /// The wording of the language that was asked for, or else English.
    pub fn wording_of(language: Option<&Self>) -> Wording {
        language.and_then(|it| it.wording.clone()).unwrap_or_default()
    }
}

impl Wording {
    /// English, and then each translation.
    pub(crate) fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<Wording>> = LazyLock::new(|| {
            let read =
                |(tag, messages): &(&str, &str)| Wording::read(tag, messages).expect("a test reads each language");
            [Wording::default()].into_iter().chain(TRANSLATIONS.iter().map(read)).collect()
        });
        &ALL
    }

    /// The language's name for itself.
    pub(crate) fn name(&self) -> String {
        say!(self, "language-name")
    }

    /// So that a page offers no other.
    pub(crate) fn fixed(&self) -> Self {
        Self { is_chosen: true, ..self.clone() }
    }

    /// What a page may offer in place of this one: nothing, if the teacher chose it.
    pub(crate) fn alternatives(&self) -> impl Iterator<Item = &'static Self> {
        Self::all().iter().filter(|other| !self.is_chosen && other.language() != self.language())
    }

    fn answers_to(&self, word: &str) -> bool {
        let names = format!("{}, {}, {}", self.language(), self.name(), say!(self, "language-other-names"));
        names.split(',').any(|name| unaccented(name.trim()) == word)
    }

    /// The translation whose language `text` is written in, going by its common words.
    pub(crate) fn written_in(text: &str) -> Option<&'static Self> {
        let text = unaccented(text);
        let mut words: Vec<&str> = text.split(|c: char| !c.is_alphabetic()).filter(|word| word.len() > 1).collect();
        words.sort_unstable();
        words.dedup();
        Self::all()[1..].iter().find(|wording| {
            let common = unaccented(&say!(wording, "language-common-words"));
            // One such word in an English sentence is more likely a slip of the finger.
            match common.split_whitespace().filter(|word| words.contains(word)).count() {
                0 => false,
                1 => words.len() <= 2,
                _ => true,
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_language_answers_to_its_tags_and_names() {
        for (tag, names) in [
            (
                "es",
                &["es", "ES", "es-MX", "es_419", "es_ES.UTF-8", "Spanish", "español", "Espan\u{303}ol", "espanol"][..],
            ),
            ("en", &["en", "en-GB", "English", "inglés"]),
        ] {
            for name in names {
                let language: Language = name.parse().unwrap();
                assert_eq!((language.note(), language.tag.as_deref()), (None, Some(tag)), "{name}");
                assert_eq!(language.wording.unwrap().alternatives().count(), 0);
            }
        }
        assert_eq!(Wording::default().alternatives().count(), TRANSLATIONS.len());
    }

    #[test]
    fn a_language_that_we_lack_gets_a_note() {
        for (name, tag) in [("zh-Hans", Some("zh")), ("Klingon", None), ("中文", None)] {
            let language: Language = name.parse().unwrap();
            assert!(language.note().unwrap().contains(name));
            assert_eq!(language.tag.as_deref(), tag);
        }
        assert!(["", "12", "e", "\"><b>"].iter().all(|name| name.parse::<Language>().is_err()));
    }

    #[test]
    fn spanish_is_told_from_english_with_slips() {
        for text in ["Ganan las monedas si están en la misma fila", "mismo color", "pennies win si estan juntas"] {
            assert_eq!(Wording::written_in(text).map(Wording::language).as_deref(), Some("es"), "{text}");
        }
        for text in ["pennies win if they are en the same row", "clips win if no penny is on a diagonal", "x1 = y2", ""]
        {
            assert!(Wording::written_in(text).is_none(), "{text}");
        }
    }
}
