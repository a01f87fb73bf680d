//! `{{name.field}}`: a computed value in a lesson's text.

use std::cell::Cell;
use std::collections::BTreeMap;

use crate::command::report::{Field, Report};
use crate::diagnostic::{Diagnostic, Result, nearest, quoted};
use crate::plain_text::capitalized;
use crate::wording::{Wording, say};

/// A field can be a whole cover, and a lesson can name it any number of times.
const MAX_BYTES: usize = 1_000_000;

pub struct Fields {
    named: BTreeMap<String, Named>,
    wording: Wording,
    /// The length of all the values given so far.
    spent: Cell<usize>,
}

struct Named {
    report: Field,
    shown: Shown,
}

/// How much of a command the worksheet may tell.
#[derive(PartialEq)]
pub enum Shown {
    All,
    Question,
    Nothing,
}

impl Fields {
    pub fn new(wording: Wording) -> Self {
        Self { named: BTreeMap::new(), wording, spent: Cell::default() }
    }

    pub fn add(&mut self, name: &str, report: Report, shown: Shown) -> Result<()> {
        let refuse =
            |fault: &str, hint: &str| Err(Diagnostic::new(format!("the name {} {fault}", quoted(name))).hint(hint));
        if name.is_empty() || !name.chars().all(|c| c.is_alphanumeric() || c == '-' || c == '_') {
            return refuse("is not one word", "use letters, digits and hyphens");
        }
        match self.named.insert(name.into(), Named { report: report.into(), shown }) {
            Some(_) => refuse("is taken by an earlier command", "choose another"),
            None => Ok(()),
        }
    }

    /// `text` with its fields filled in. In maths, double braces that name no command are LaTeX's own.
    pub fn fill(&self, mut text: &str, is_on_worksheet: bool, is_maths: bool, before: &str) -> Result<String> {
        let mut filled = String::new();
        while let Some(end) = text.find("{{").and_then(|start| Some(start + text[start..].find("}}")?)) {
            let start = text[..end].rfind("{{").unwrap_or_default();
            let path = text[start + 2..end].trim();
            let name = path.split('.').next().unwrap_or_default();
            if !self.named.contains_key(name)
                && (is_maths || !name.starts_with(char::is_alphabetic) || name.contains(','))
            {
                filled += &text[..end + 2];
            } else {
                filled += &text[..start];
                let (value, so_far) = (self.value(path, is_on_worksheet)?, format!("{before}{filled}"));
                let opens_sentence = so_far.is_empty() || [". ", "? ", "! "].iter().any(|end| so_far.ends_with(end));
                filled += &match (is_maths, opens_sentence) {
                    (true, _) => {
                        format!("\\text{{{}}}", value.replace(['\\', '{', '}', '$', '#', '%', '&', '^', '_'], ""))
                    }
                    (_, true) => capitalized(&value),
                    _ => value,
                };
            }
            text = &text[end + 2..];
        }
        Ok(filled + text)
    }

    fn value(&self, path: &str, is_on_worksheet: bool) -> Result<String> {
        let mut parts = path.split('.');
        let name = parts.next().unwrap_or_default();
        let Some(Named { report, shown }) = self.named.get(name) else {
            let error = Diagnostic::new(format!("no command is named {}", quoted(name)));
            return Err(error.hint(match nearest(name, self.named.keys().map(String::as_str)) {
                Some(known) => format!("did you mean `{known}`?"),
                None => "give a command --name game, then write {{game.winner}}".into(),
            }));
        };
        let (mut field, mut is_given) = (report.clone(), false);
        for part in parts {
            let missing =
                || Diagnostic::new(format!("there is no {} in {}", quoted(part), quoted(path))).hint(choices(&field));
            field = if let Field::Record(record) = &field {
                let entry = record.entries().iter().find(|entry| entry.name == part).ok_or_else(missing)?;
                is_given |= entry.is_given;
                entry.field.clone()
            } else {
                let index = part.parse::<usize>().ok();
                index.and_then(|index| field.items()?.into_iter().nth(index)).ok_or_else(missing)?
            };
        }
        let may_be_shown = match shown {
            Shown::All => true,
            Shown::Question => is_given,
            Shown::Nothing => false,
        };
        if is_on_worksheet && !may_be_shown {
            let error = Diagnostic::new(format!("{} would give an answer away on the worksheet", quoted(path)));
            return Err(error.hint("move it into ::: answer, or make the command a worked example, outside any task"));
        }
        let words = in_words(&field, &self.wording);
        self.spent.update(|spent| spent + words.as_ref().map_or(0, String::len));
        if self.spent.get() > MAX_BYTES {
            let error =
                Diagnostic::new(format!("the fields are past the limit of {} MB in all", MAX_BYTES / 1_000_000));
            return Err(error.hint("draw a large cover instead of listing it"));
        }
        words.ok_or_else(|| match field {
            Field::Absent => {
                Diagnostic::new(format!("{} does not apply to this game", quoted(path))).hint("use another field")
            }
            _ => Diagnostic::new(format!("{} is not a single value", quoted(path))).hint(choices(&field)),
        })
    }
}

fn choices(field: &Field) -> String {
    if let Field::Record(record) = field {
        let mut names: Vec<&str> = record.entries().iter().map(|entry| entry.name).collect();
        names.sort_unstable();
        return format!("the fields there are {}", names.join(", "));
    }
    match field.items().map_or(0, |items| items.len()) {
        0 => "nothing more can follow there".into(),
        count => format!("number its items from 0 to {}", count - 1),
    }
}

fn in_words(field: &Field, wording: &Wording) -> Option<String> {
    Some(match field {
        Field::Absent | Field::Record(_) => return None,
        Field::Flag(true) => say!(wording, "field-yes"),
        Field::Flag(false) => say!(wording, "field-no"),
        Field::Count(count) => wording.number(count),
        Field::LargeCount(digits) => wording.number(digits),
        Field::Integer(number) => crate::plain_text::signed(*number),
        Field::Real(real) => to_two_places(*real),
        Field::Exact(number) => to_two_places(number.to_f64()),
        Field::Word(word) => word.to_string(),
        Field::Text(text) => text.clone(),
        Field::Side(side) => wording.side(*side),
        Field::Square(square) => square.to_string(),
        Field::Board(board) => wording.board(board),
        Field::Score([first, second]) => format!("{first}–{second}"),
        Field::Player(player) => player.name.clone(),
        Field::Squares(_) | Field::Pairs(_) | Field::List(_) => {
            wording.all_of(field.items()?.iter().map(|item| in_words(item, wording)).collect::<Option<Vec<_>>>()?)
        }
    })
}

fn to_two_places(real: f64) -> String {
    // Adding zero turns −0 into 0.
    ((real * 100.0).round() / 100.0 + 0.0).to_string().replace('-', "−")
}
