//! The messages, against every place that names one.

mod translations;

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;
use std::sync::Arc;

use fluent_syntax::ast::Entry;
use regex::Regex;

use super::Wording;

impl Wording {
    /// English with every character of every message changed, so that no code can recognize one.
    pub(crate) fn garbled() -> Self {
        let mut wording = Self::read("en", "").unwrap();
        let bundle = &mut wording.translation.as_mut().and_then(Arc::get_mut).unwrap().bundle;
        bundle.set_transform(Some(|text| text.chars().map(|c| if c.is_whitespace() { c } else { 'ж' }).collect()));
        wording
    }
}

fn sources(path: &Path, extension: &str) -> Vec<String> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| sources(&entry.unwrap().path(), extension)).collect(),
        Err(_) if path.extension().is_some_and(|it| it == extension) => vec![fs::read_to_string(path).unwrap()],
        Err(_) => Vec::new(),
    }
}

/// `text` up to the bracket that closes a call, less whatever is inside other brackets or strings.
fn own_arguments(text: &str) -> String {
    let (mut own, mut depth, mut is_quoted) = (String::new(), 0, false);
    for c in text.chars() {
        match c {
            '"' => is_quoted = !is_quoted,
            _ if is_quoted => {}
            ')' | ']' | '}' if depth == 0 => break,
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' => depth -= 1,
            _ if depth == 0 => own.push(c),
            _ => {}
        }
    }
    own
}

/// Each use of a message in Rust or in a script, with the names of the values that it is given.
fn uses() -> Vec<(String, BTreeSet<String>)> {
    let src = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut uses = Vec::new();
    for (extension, call, name) in [
        ("rs", r#"say!\(\s*[^"]{1,60},\s*"([a-z0-9-]+)""#, r",\s*(\w+) ="),
        ("rs", r#"cause!\(\s*"([a-z0-9-]+)""#, r",\s*(\w+) ="),
        ("js", r#"\bsay\(\s*"([a-z0-9-]+)"(?:,\s*\{)?"#, r"(?:^|,)\s*(\w+)"),
    ] {
        let (call, name) = (Regex::new(call).unwrap(), Regex::new(name).unwrap());
        for source in sources(&src, extension) {
            let is_comment = |line: &&str| line.trim_start().starts_with(['/', '*']);
            let code = source.lines().filter(|line| !is_comment(line)).collect::<Vec<_>>().join("\n");
            for found in call.captures_iter(&code) {
                let arguments = own_arguments(&code[found.get(0).unwrap().end()..]);
                uses.push((found[1].into(), name.captures_iter(&arguments).map(|it| it[1].into()).collect()));
            }
        }
    }
    uses
}

/// Each message's id, and its parsed pattern as `Debug` prints it.
fn messages() -> BTreeMap<String, String> {
    let wording = Wording::default();
    let written = |entry: &Entry<&str>| match entry {
        Entry::Message(message) => Some((message.id.name.to_string(), format!("{:?}", message.value))),
        _ => None,
    };
    wording.parsed().resources.iter().flat_map(|resource| resource.entries()).filter_map(written).collect()
}

/// Whether only translations have the message.
fn is_beside_its_code(id: &str) -> bool {
    id.starts_with("restated-") || id.starts_with("complaint-")
}

fn named(kind: &str, message: &str) -> BTreeSet<String> {
    let reference = format!(r#"{kind}Reference {{ id: Identifier {{ name: ""#);
    message.split(&reference).skip(1).map(|rest| rest.split('"').next().unwrap().into()).collect()
}

fn variables(id: &str, messages: &BTreeMap<String, String>) -> BTreeSet<String> {
    let referred = named("Message", &messages[id]).into_iter().flat_map(|other| variables(&other, messages));
    referred.chain(named("Variable", &messages[id])).collect()
}

#[test]
fn every_use_names_a_message_and_gives_its_values() {
    let (messages, uses) = (messages(), uses());
    assert!(uses.len() >= messages.len() / 2);
    let mut faults = Vec::new();
    for (id, given) in uses.into_iter().filter(|(id, _)| !is_beside_its_code(id)) {
        if !messages.contains_key(&id) {
            faults.push(format!("{id} is not a message"));
        } else if !variables(&id, &messages).is_subset(&given) {
            faults.push(format!("{id} needs {:?}, and is given {given:?}", variables(&id, &messages)));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn every_message_is_used() {
    let messages = messages();
    let mut used: BTreeSet<String> = uses().into_iter().map(|(id, _)| id).collect();
    used.extend(messages.values().flat_map(|message| named("Message", message)));
    let unused: Vec<&String> = messages.keys().filter(|id| !used.contains(*id)).collect();
    assert!(unused.is_empty(), "{unused:?}");
}
