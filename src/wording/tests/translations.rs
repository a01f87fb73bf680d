//! Each translation, against English and against the code that uses it.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey};

use super::{is_beside_its_code, uses};
use crate::command::check::understand;
use crate::diagnostic::{Diagnostic, cause};
use crate::tiling::conjecture;
use crate::wording::language::TRANSLATIONS;
use crate::wording::{EVERYDAY_ENGLISH, Language, OTHER_ENGLISH, Wording};

const PLURALS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

/// What a message does with its values, with those of the messages that it refers to.
#[derive(Default)]
struct Shape {
    printed: BTreeSet<String>,
    /// For each selection: the value that it goes by, and its keys.
    selections: Vec<(String, BTreeSet<String>)>,
    referred: BTreeSet<String>,
}

impl Shape {
    fn values(&self) -> BTreeSet<String> {
        self.printed.iter().chain(self.selections.iter().map(|(value, _)| value)).cloned().collect()
    }

    fn keys(&self, value: &str) -> BTreeSet<&str> {
        self.selections.iter().filter(|it| it.0 == value).flat_map(|it| it.1.iter().map(String::as_str)).collect()
    }

    fn add(&mut self, pattern: &Pattern<&str>, all: &BTreeMap<&str, Pattern<&str>>) {
        for element in &pattern.elements {
            let PatternElement::Placeable { expression } = element else { continue };
            match expression {
                Expression::Inline(InlineExpression::VariableReference { id }) => {
                    self.printed.insert(id.name.into());
                }
                Expression::Inline(InlineExpression::MessageReference { id, .. }) => {
                    self.referred.insert(id.name.into());
                    self.add(all.get(id.name).unwrap_or_else(|| panic!("{} is not a message", id.name)), all);
                }
                Expression::Select { selector: InlineExpression::VariableReference { id }, variants } => {
                    let key = |key: &VariantKey<&str>| match *key {
                        VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key } => key.into(),
                    };
                    self.selections.push((id.name.into(), variants.iter().map(|it| key(&it.key)).collect()));
                    for variant in variants {
                        self.add(&variant.value, all);
                    }
                }
                _ => {}
            }
        }
    }
}

fn shapes(file: &str) -> BTreeMap<&str, Shape> {
    let mut all = BTreeMap::new();
    for entry in fluent_syntax::parser::parse(file).unwrap().body {
        if let Entry::Message(message) = entry {
            assert!(
                all.insert(message.id.name, message.value.unwrap()).is_none(),
                "{} is there twice",
                message.id.name
            );
        }
    }
    let shape = |pattern| {
        let mut shape = Shape::default();
        shape.add(pattern, &all);
        shape
    };
    all.iter().map(|(id, pattern)| (*id, shape(pattern))).collect()
}

/// The plural forms that counts in `language` can take.
fn plurals(language: &str) -> BTreeSet<String> {
    let variants = PLURALS.map(|form| format!(" {}[{form}] {form}\n", if form == "other" { "*" } else { "" }));
    let wording = Wording::read(language, &format!("form = {{ $count ->\n{}}}\n", variants.concat())).unwrap();
    (0..200).map(|count| wording.message("form", [("count", count.into())])).collect()
}

/// What keeps `file` from being a complete translation. Spanish is the model for the messages that English lacks.
fn faults(language: &str, file: &str) -> Vec<String> {
    let english = [EVERYDAY_ENGLISH, OTHER_ENGLISH].concat();
    let (own, english, uses, plurals) = (shapes(file), shapes(&english), uses(), plurals(language));
    let spanish = shapes(TRANSLATIONS[0].1);
    let is_for_pupils = |id: &&str| !id.starts_with("teacher-") && !id.starts_with("page-teacher-");
    let mut faults = Vec::new();
    let used: BTreeSet<&str> = uses.iter().map(|(id, _)| &**id).filter(is_for_pupils).collect();
    for &id in &used {
        let Some(shape) = own.get(id) else {
            faults.push(format!("{id} is missing"));
            continue;
        };
        for (_, given) in uses.iter().filter(|it| it.0 == id) {
            faults.extend(shape.values().difference(given).map(|value| format!("{id} is not given ${value}")));
        }
        let Some(model) = if is_beside_its_code(id) { &spanish } else { &english }.get(id) else { continue };
        faults.extend(model.printed.difference(&shape.values()).map(|value| format!("{id} leaves out ${value}")));
        for (value, keys) in &model.selections {
            // English has "two" only in ordinals, which other languages form in their own ways.
            let is_a_count = keys.contains("one") && !keys.contains("two");
            let words = keys.iter().filter(|key| !PLURALS.contains(&key.as_str()));
            let wanted = words.chain(plurals.iter().filter(|_| is_a_count));
            let lacking = wanted.filter(|key| !shape.keys(value).contains(key.as_str()));
            faults.extend(lacking.map(|key| format!("{id} has no [{key}] for ${value}")));
        }
    }
    let is_referred_to = |id: &str| own.values().any(|shape| shape.referred.contains(id));
    let idle = own.keys().filter(|id| !uses.iter().any(|it| it.0 == **id) && !is_referred_to(id));
    faults.extend(idle.map(|id| format!("{id} is not used")));
    faults
}

#[test]
fn each_translation_is_complete() {
    for (language, file) in TRANSLATIONS {
        let faults = faults(language, file);
        assert!(faults.is_empty(), "{language}.ftl:\n{}", faults.join("\n"));
    }
}

#[test]
fn a_lost_message_value_choice_or_plural_is_noticed() {
    let spanish = TRANSLATIONS[0].1;
    let spoiled = spanish
        .replace("\nworksheet-date =", "\nworksheet-day =")
        .replace("Tarea { $number }", "Tarea { $numero }")
        .replace("    [wrong] Mal\n", "")
        .replace("    [one] { $count } tablero\n", "");
    let found = faults("es", &spoiled);
    for fault in [
        "worksheet-date is missing",
        "worksheet-day is not used",
        "slides-task is not given $numero",
        "slides-task leaves out $number",
        "feedback-mark has no [wrong] for $status",
        "sheet-of-boards has no [one] for $count",
    ] {
        assert!(found.iter().any(|it| it == fault), "{fault}: {found:?}");
    }
    assert!(faults("pl", spanish).iter().any(|it| it == "sheet-of-boards has no [few] for $count"));
}

fn spanish() -> Wording {
    "es".parse::<Language>().unwrap().wording.unwrap()
}

#[test]
fn a_claim_is_restated_from_its_meaning() {
    for (typed, restated) in [
        (
            "pennies win if they are on the same color",
            "ganan las monedas si las monedas están en casillas del mismo color",
        ),
        (
            "paperclips win only if a penny is in a corner",
            "ganan los clips solo si al menos una moneda está en una esquina",
        ),
        ("pennies win iff the distance is even", "ganan las monedas exactamente cuando la distancia es par"),
        ("on the narrows board, paperclips always win", "en el tablero Estrecho, siempre ganan los clips"),
        (
            "with three pennies, pennies win if no two pennies are in the same row",
            "con tres monedas, ganan las monedas si no hay dos monedas en la misma fila",
        ),
        ("pennies win if x1 - (y1 - x2) > 2 * y2", "ganan las monedas si x1 - (y1 - x2) > 2 × y2"),
    ] {
        assert_eq!(spanish().claim(&conjecture::read(typed).unwrap()), restated);
    }
}

#[test]
fn claims_that_differ_in_english_differ_in_each_translation() {
    let places = "on dark|on light|on the edge|not on the edge|in a corner|in the top row|in the last column|in row 2|\
        in column 2|at (2,3)|in the left half|in the right half|in the top half|in the bottom half|in the very middle|\
        in the top left corner|in the top right corner|in the bottom left corner|in the bottom right corner|\
        next to a corner|on the majority color|on the minority color|in an even row|in an odd row|in an even column|\
        in an odd column";
    let relations = "on the same color|in the same row|in the same column|side by side|corner to corner|\
        on the same diagonal|in opposite corners|in adjacent corners|a knight's move apart|side by side in a column|\
        side by side in a row|on the same edge|on the same long diagonal|on opposite edges";
    let mut conditions = Vec::new();
    for subject in ["the first penny is", "the second penny is", "exactly one penny is", "at least one penny is"] {
        conditions.extend(places.split('|').map(|place| format!("{subject} {place}")));
    }
    for subject in ["the pennies are", "the pennies are not"] {
        conditions.extend(relations.split('|').map(|relation| format!("{subject} {relation}")));
    }
    for quantity in
        ["the distance", "the width", "the height", "the number of squares", "the number of free dark squares"]
    {
        let signs = ["is", "is not", "is less than", "is at most", "is more than", "is at least", "is a multiple of"];
        conditions.extend(signs.map(|sign| format!("{quantity} {sign} 3")));
    }
    let claims: Vec<_> =
        conditions.iter().map(|it| conjecture::read(&format!("pennies win if {it}")).unwrap()).collect();
    for wording in &Wording::all()[1..] {
        let mut seen = BTreeMap::new();
        for claim in &claims {
            let (english, restated) = (claim.to_string(), wording.claim(claim));
            assert_eq!(*seen.entry(restated.clone()).or_insert(english.clone()), english, "{restated}");
        }
    }
}

#[test]
fn typed_spanish_is_refused_as_such_and_a_spanish_reason_or_stem_does_no_harm() {
    use conjecture::reading::Trouble;
    for typed in ["Ganan las monedas si son del mismo color", "pennies win si están en la misma fila", "siempre"] {
        assert_eq!(understand(typed, None).unwrap_err().trouble, Trouble::OtherLanguage, "{typed}");
    }
    let meant = conjecture::read("pennies win if they are in the same row").unwrap();
    for (typed, stem) in [
        ("pennies win if they are in the same row because los clips no caben en la fila", None),
        ("they are in the same row", Some("Ganan las monedas si")),
        ("pennies win if they are in the same row", Some("Escribe una regla para el tablero")),
    ] {
        assert_eq!(understand(typed, stem).unwrap().claim, meant, "{typed}");
    }
}

#[test]
fn an_error_is_translated_once_and_english_is_left_alone() {
    let error = Diagnostic::new("over").hint("start again").because(cause!("complaint-match-over")).within("Rojo");
    assert_eq!(Wording::default().complaint(error.clone()), error);
    let translated = spanish().complaint(spanish().complaint(error));
    assert_eq!(translated.to_string(), "Rojo: el combate ya terminó\nhint: empieza uno nuevo");
    assert!(spanish().complaint(Diagnostic::new("rare")).hints()[0].ends_with("tu docente: `rare`"));
}

#[test]
fn thousands_are_not_parted_by_what_reads_as_a_decimal_comma() {
    assert_eq!([2016, 12_988_816].map(|number| spanish().number(number)), ["2016", "12\u{a0}988\u{a0}816"]);
    assert_eq!(spanish().message("list-more", [("count", 12_000.into())]), "12\u{a0}000 más");
}
