//! The teacher's word on what a column holds, which overrules its heading and its cells.

use std::str::FromStr;

use super::cell;
use super::columns::{Column, ROLES, letters};
use crate::diagnostic::{Diagnostic, Result, nearest, quoted};
use crate::plain_text::listed;

/// Written `ROLE=COLUMN`.
#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    pub role: Column,
    /// A heading, a part of just one heading, or the column's letters.
    pub column: String,
    /// If given, it is only for tables with just these headings.
    pub under: Option<Vec<String>>,
}

impl FromStr for Choice {
    type Err = Diagnostic;

    fn from_str(text: &str) -> Result<Self> {
        let roles = || ROLES.iter().map(|&(word, _)| word);
        let Some((role, column)) = text.split_once('=').filter(|(_, column)| !column.trim().is_empty()) else {
            let error = Diagnostic::new(format!("{} does not give a role and a column", quoted(text)));
            return Err(error.hint("write the role, then a heading or a column's letter, as in winner=E"));
        };
        let word = role.trim().to_lowercase().replace([' ', '_'], "-");
        let Some(&(_, role)) = ROLES.iter().find(|(known, _)| *known == word) else {
            let mut error = Diagnostic::new(format!("{} is not a role for a column", quoted(role)));
            if let Some(near) = nearest(&word, roles()) {
                error = error.hint(format!("did you mean `{near}`?"));
            }
            return Err(error.hint(format!("the roles are {}", listed(roles(), "and"))));
        };
        Ok(Self { role, column: column.trim().into(), under: None })
    }
}

impl Choice {
    /// The columns that it names. A heading that is repeated names each of them.
    pub fn find(&self, headings: &[&str]) -> Vec<usize> {
        if let Some(own) = &self.under {
            let is_named = |&i: &usize| own == headings && letters(i) == self.column;
            return (0..headings.len()).filter(is_named).collect();
        }
        let all = |test: &dyn Fn(usize) -> bool| (0..headings.len()).filter(|&i| test(i)).collect::<Vec<_>>();
        let wanted = cell::words(&self.column);
        let is_letters = self.column.len() <= 2 && self.column.bytes().all(|byte| byte.is_ascii_alphabetic());
        let holding = all(&|i| {
            !is_letters && !wanted.is_empty() && cell::words(headings[i]).windows(wanted.len()).any(|it| it == wanted)
        });
        let ways = [
            all(&|i| headings[i] == self.column),
            all(&|i| letters(i) == self.column),
            all(&|i| !wanted.is_empty() && cell::words(headings[i]) == wanted),
            all(&|i| letters(i).eq_ignore_ascii_case(&self.column)),
            if holding.len() == 1 { holding } else { Vec::new() },
        ];
        ways.into_iter().find(|found| !found.is_empty()).unwrap_or_default()
    }
}

/// The flag that gives column `index` a role, in words that any shell passes on as they are.
pub fn flag(role: Column, index: usize, headings: &[&str]) -> String {
    let heading = headings[index];
    let is_safe = heading.chars().all(|c| c.is_alphanumeric() || " ?.,:()/'#-_".contains(c));
    let is_clear = (1..=60).contains(&heading.len()) && headings.iter().filter(|&&other| other == heading).count() == 1;
    let column = if is_safe && is_clear { format!("\"{heading}\"") } else { letters(index) };
    format!("--column {}={column}", role.word())
}
