//! Messages as the patterns that `say.js` fills in.
//!
//! All that does not hang on a script's values is settled here: references, terms and escapes.

use std::collections::BTreeMap;
use std::sync::Arc;

use fluent_bundle::FluentResource;
use fluent_syntax::ast::{self, Entry, Expression, InlineExpression, PatternElement, VariantKey};
use fluent_syntax::unicode::unescape_unicode_to_string;
use serde::Serialize;

/// Messages that refer to each other in a ring are cut off here.
const MAX_DEPTH: usize = 8;

/// What a page is handed.
#[derive(Serialize)]
pub(crate) struct Messages<'a> {
    language: String,
    name: String,
    messages: BTreeMap<&'a str, Vec<Part<'a>>>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Part<'a> {
    Text(String),
    Value { value: &'a str },
    Selection { select: &'a str, variants: Vec<(Key<'a>, Vec<Part<'a>>)>, otherwise: Vec<Part<'a>> },
}

#[derive(Serialize)]
#[serde(untagged)]
enum Key<'a> {
    Word(&'a str),
    Number(f64),
}

/// The messages whose ids start with `prefix`. Those of a later resource replace the earlier.
pub(super) fn messages<'a>(
    resources: &'a [Arc<FluentResource>],
    language: String,
    name: String,
    prefix: &str,
) -> Messages<'a> {
    let scope = Scope { resources, arguments: None, depth: 0 };
    let mut messages = BTreeMap::new();
    for entry in resources.iter().flat_map(|resource| resource.entries()) {
        if let Entry::Message(ast::Message { id, value: Some(pattern), .. }) = entry
            && id.name.starts_with(prefix)
        {
            messages.insert(id.name, scope.pattern(pattern));
        }
    }
    Messages { language, name, messages }
}

#[derive(Clone, Copy)]
struct Scope<'a> {
    resources: &'a [Arc<FluentResource>],
    /// Inside a term, the only values that it sees.
    arguments: Option<&'a [ast::NamedArgument<&'a str>]>,
    depth: usize,
}

impl<'a> Scope<'a> {
    /// The latest first.
    fn entries(self) -> impl Iterator<Item = &'a Entry<&'a str>> {
        self.resources.iter().rev().flat_map(|resource| resource.entries())
    }

    fn pattern(self, pattern: &'a ast::Pattern<&'a str>) -> Vec<Part<'a>> {
        let parts = |element: &'a PatternElement<&'a str>| match element {
            PatternElement::TextElement { value } => vec![Part::Text(value.to_string())],
            PatternElement::Placeable { expression } => self.expression(expression),
        };
        pattern.elements.iter().flat_map(parts).collect()
    }

    fn expression(self, expression: &'a Expression<&'a str>) -> Vec<Part<'a>> {
        let (selector, variants) = match expression {
            Expression::Inline(inline) => return self.inline(inline),
            Expression::Select { selector, variants } => (self.inline(selector), variants),
        };
        let default = variants.iter().find(|variant| variant.default);
        let otherwise = default.map(|variant| self.pattern(&variant.value)).unwrap_or_default();
        match &selector[..] {
            [Part::Value { value }] => {
                let keyed = |variant: &'a ast::Variant<&'a str>| (key(&variant.key), self.pattern(&variant.value));
                vec![Part::Selection { select: value, variants: variants.iter().map(keyed).collect(), otherwise }]
            }
            // Known already, as a term's gender is.
            [Part::Text(known)] => {
                let is_chosen = |variant: &&ast::Variant<&str>| match key(&variant.key) {
                    Key::Word(word) => word == known,
                    Key::Number(number) => known.parse() == Ok(number),
                };
                variants.iter().find(is_chosen).map_or(otherwise, |variant| self.pattern(&variant.value))
            }
            _ => otherwise,
        }
    }

    fn inline(self, inline: &'a InlineExpression<&'a str>) -> Vec<Part<'a>> {
        match inline {
            InlineExpression::StringLiteral { value } => vec![Part::Text(unescape_unicode_to_string(value).into())],
            InlineExpression::NumberLiteral { value } => vec![Part::Text(value.to_string())],
            InlineExpression::Placeable { expression } => self.expression(expression),
            InlineExpression::VariableReference { id } => match self.arguments {
                None => vec![Part::Value { value: id.name }],
                Some(arguments) => match arguments.iter().find(|argument| argument.name == *id) {
                    Some(argument) => self.inline(&argument.value),
                    None => unknown(id),
                },
            },
            InlineExpression::MessageReference { id, attribute } => {
                let found = self.entries().find_map(|entry| match entry {
                    Entry::Message(it) if it.id == *id => named(it.value.as_ref(), &it.attributes, attribute),
                    _ => None,
                });
                self.referred(id, found)
            }
            InlineExpression::TermReference { id, attribute, arguments } => {
                let found = self.entries().find_map(|entry| match entry {
                    Entry::Term(it) if it.id == *id => named(Some(&it.value), &it.attributes, attribute),
                    _ => None,
                });
                let arguments = arguments.as_ref().map_or(&[][..], |arguments| &arguments.named);
                Self { arguments: Some(arguments), ..self }.referred(id, found)
            }
            // A wording is given no functions.
            InlineExpression::FunctionReference { id, .. } => unknown(id),
        }
    }

    fn referred(self, id: &ast::Identifier<&str>, pattern: Option<&'a ast::Pattern<&'a str>>) -> Vec<Part<'a>> {
        match pattern {
            Some(pattern) if self.depth < MAX_DEPTH => Self { depth: self.depth + 1, ..self }.pattern(pattern),
            _ => unknown(id),
        }
    }
}

/// The attribute that a reference names, or else the value.
fn named<'a>(
    value: Option<&'a ast::Pattern<&'a str>>,
    attributes: &'a [ast::Attribute<&'a str>],
    wanted: &Option<ast::Identifier<&'a str>>,
) -> Option<&'a ast::Pattern<&'a str>> {
    match wanted {
        Some(id) => attributes.iter().find(|attribute| attribute.id == *id).map(|attribute| &attribute.value),
        None => value,
    }
}

fn key<'a>(key: &VariantKey<&'a str>) -> Key<'a> {
    match *key {
        VariantKey::Identifier { name } => Key::Word(name),
        VariantKey::NumberLiteral { value } => value.parse().map_or(Key::Word(value), Key::Number),
    }
}

/// Shown in braces, as Fluent shows what it cannot find.
fn unknown<'a>(id: &ast::Identifier<&str>) -> Vec<Part<'a>> {
    vec![Part::Text(format!("{{{}}}", id.name))]
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use crate::wording::Wording;

    fn patterns(file: &str) -> Value {
        serde_json::to_value(Wording::read("es", file).unwrap().for_script("page-")).unwrap()
    }

    #[test]
    fn a_page_gets_its_own_messages_with_their_plurals() {
        let file = "other = No\npage-free = { $count ->\n [0] Ninguna\n *[other] { $count } libres\n}\n";
        let many = json!([{ "value": "count" }, " libres"]);
        let free = json!([{ "select": "count", "variants": [[0.0, ["Ninguna"]], ["other", many]], "otherwise": many }]);
        let handed = patterns(file);
        assert_eq!((&handed["language"], &handed["messages"]["page-free"]), (&json!("es"), &free));
        assert!(handed["messages"].get("other").is_none());
        assert_eq!(handed["messages"]["page-view-play"], json!(["Play"]));
    }

    #[test]
    fn what_needs_no_value_reads_as_it_does_in_fluent() {
        let file = r#"
-penny = { $form ->
    [many] monedas
   *[one] moneda
  }
    .gender = feminine
stop = { "\u00a1" }Alto!
page-all = { stop } { -penny.gender ->
    [feminine] La
   *[other] El
  } { -penny }, { 2 } { -penny(form: "many") }
"#;
        let all = &patterns(file)["messages"]["page-all"];
        let text: String = all.as_array().unwrap().iter().map(|part| part.as_str().unwrap()).collect();
        assert_eq!(text, "¡Alto! La moneda, 2 monedas");
        assert_eq!(text, Wording::read("es", file).unwrap().message("page-all", []));
    }

    #[test]
    fn a_ring_of_references_ends() {
        assert_eq!(patterns("page-a = { page-a }\n")["messages"]["page-a"], json!(["{page-a}"]));
    }
}
