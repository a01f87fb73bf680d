//! Settings under the names of their flags, so that one value gives both the work and the command that does the same.

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use crate::diagnostic::{Diagnostic, Result};

/// Those that a command takes by their place, in order.
const UNNAMED: [&str; 2] = ["board", "pennies"];

#[derive(Default, Deserialize)]
pub struct Flags(Map<String, Value>);

impl Flags {
    pub fn read<T: DeserializeOwned>(&self) -> Result<T> {
        T::deserialize(&self.0).map_err(|error| {
            Diagnostic::new(format!("the settings cannot be read: {error}"))
                .hint("change that setting, or reload the page")
        })
    }

    /// As a command line has them.
    pub fn words(&self) -> Vec<String> {
        self.words_after(&UNNAMED)
    }

    /// The same for settings that are all flags, even one that is called `pennies`.
    pub fn named_words(&self) -> Vec<String> {
        self.words_after(&[])
    }

    /// Whether it gives no more than a board, its pennies and its piece.
    pub fn is_bare(&self) -> bool {
        self.0.keys().all(|name| UNNAMED.contains(&name.as_str()) || name == "piece")
    }

    fn words_after(&self, unnamed: &[&str]) -> Vec<String> {
        let mut words: Vec<String> = unnamed.iter().filter_map(|&name| self.0.get(name)).flat_map(values).collect();
        for (name, value) in self.0.iter().filter(|(name, _)| !unnamed.contains(&name.as_str())) {
            if *value == Value::Bool(true) {
                words.push(format!("--{name}"));
            }
            let values = values(value);
            if name == "label" {
                // It takes just a square and its words, and is given again for the next.
                words.extend(values.chunks(2).flat_map(|pair| [&["--label".into()], pair].concat()));
                continue;
            }
            // These would be taken for a flag, or for the start of another board.
            if values.iter().any(|value| value.starts_with('-') || value == "+") {
                words.extend(values.iter().map(|value| format!("--{name}={value}")));
            } else if !values.is_empty() {
                words.push(format!("--{name}"));
                words.extend(values);
            }
        }
        words
    }
}

fn values(value: &Value) -> Vec<String> {
    match value {
        Value::String(text) => vec![text.clone()],
        Value::Number(number) => vec![number.to_string()],
        Value::Array(all) => all.iter().flat_map(values).collect(),
        Value::Bool(_) | Value::Null | Value::Object(_) => Vec::new(),
    }
}

/// A line for a terminal. Double quotes suit every shell, so single ones are only for what sh would change inside them.
pub fn command_line(words: &[String]) -> String {
    let quoted = |word: &String| {
        if !word.is_empty() && word.chars().all(|c| c.is_ascii_alphanumeric() || "-+,.:/_".contains(c)) {
            word.clone()
        } else if !word.contains(['"', '$', '`', '\\', '!']) {
            format!("\"{word}\"")
        } else {
            format!("'{}'", word.replace('\'', "'\\''"))
        }
    };
    words.iter().map(quoted).collect::<Vec<_>>().join(" ")
}
