//! Which games are one group's, across sheets and classes.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::source::{Source, stem};
use crate::diagnostic::quoted;
use crate::plain_text::capitalized;
use crate::plain_text::is_in;
use crate::tiling::grading::cell::{is_number, runs, words};
use crate::tiling::grading::entry::Author;
use crate::tiling::grading::heading::CLASS;
use crate::tiling::grading::sheet::Sheet;

#[derive(Default)]
pub struct Roster {
    /// The classes that have a group of each name, by their keys, as each was first written.
    classes: BTreeMap<String, BTreeMap<String, String>>,
    /// Whether some name is used in two classes. Only then are groups named by their class too.
    has_namesakes: bool,
    pub notes: Vec<String>,
}

impl Roster {
    /// Also gives each author that has no group or class the one that its file or sheet names.
    pub fn of(sheets: &mut [(Rc<Source>, Sheet)], files: &[String]) -> Self {
        let mut roster = Self::default();
        let mut spellings = BTreeMap::new();
        for (source, sheet) in sheets.iter_mut() {
            let unnamed = source.group(files);
            let titles = [source.sheet.as_deref(), Some(stem(&source.file))];
            let titled = titles.into_iter().flatten().find_map(class_in_title);
            let games = sheet.entries.iter_mut().map(|it| &mut it.author);
            let conjectures = sheet.conjectures.iter_mut().map(|it| &mut it.author);
            let work = sheet.work.iter_mut().map(|it| &mut it.author);
            for author in games.chain(work).chain(conjectures).chain(sheet.jottings.iter_mut().map(|it| &mut it.author))
            {
                let classes =
                    roster.classes.entry(key(author.group.get_or_insert_with(|| unnamed.clone()))).or_default();
                author.class = author.class.take().or(titled.clone());
                if let Some(class) = &author.class {
                    let spelling: &String = spellings.entry(class_key(class)).or_insert_with(|| class.clone());
                    classes.insert(class_key(class), spelling.clone());
                }
            }
        }
        roster.has_namesakes = roster.classes.values().any(|classes| classes.len() > 1);
        roster.notes.extend(roster.merger(sheets));
        roster
    }

    pub fn name(&self, author: &Author) -> String {
        let group = author.group.clone().unwrap_or_default();
        let Some(classes) = self.classes.get(&key(&group)).filter(|_| self.has_namesakes) else { return group };
        let class = match &author.class {
            Some(class) => classes.get(&class_key(class)),
            None => classes.values().next().filter(|_| classes.len() == 1),
        };
        class.map_or(group.clone(), |class| format!("{class}, {group}"))
    }

    /// A note on the first group with games on two sheets, which may be two days' work or two classes'.
    fn merger(&self, sheets: &[(Rc<Source>, Sheet)]) -> Option<String> {
        let mut first_seen = BTreeMap::new();
        for (source, sheet) in sheets {
            for entry in &sheet.entries {
                let name = self.name(&entry.author);
                let first = *first_seen.entry(key(&name)).or_insert(source);
                if first != source {
                    return Some(format!(
                        "{} has games in {} and in {}, and counts as one group; if these are two classes, \
                         put a line such as `Class: 7B` at the top of each.",
                        quoted(&name),
                        first.label(),
                        source.label()
                    ));
                }
            }
        }
        None
    }
}

/// "Group 1", "group1" and "GROUP-1" are one group, and so is "Grupo 1".
pub fn key(name: &str) -> String {
    name.to_lowercase().replace([' ', '-', '_'], "").replacen("grupo", "group", 1)
}

/// "Period 3", "3rd" and "P3" are one class.
fn class_key(name: &str) -> String {
    words(name).into_iter().filter(|word| !is_in(word, CLASS) && !is_in(word, "p per pd st nd rd th")).collect()
}

/// The "period 2" of "Games, period 2"; or a title such as "7B".
fn class_in_title(title: &str) -> Option<String> {
    const NOUNS: &str = "class period per pd section block hour clase periodo sección seccion curso";
    let mut words = runs(title);
    // "2nd period" is period 2.
    if let Some(at) = words.windows(3).position(|it| is_in(&it[1], "st nd rd th") && is_in(&it[2], NOUNS)) {
        words = vec![words[at + 2].clone(), words[at].clone()];
    }
    let is_letter = |word: &String| word.chars().count() == 1 && !is_number(word);
    if matches!(&words[..], [year, letter] if is_number(year) && is_letter(letter)) {
        return Some(title.into());
    }
    let is_named = |pair: &[String]| is_in(&pair[0], NOUNS) && (is_number(&pair[1]) || is_letter(&pair[1]));
    let at = words.windows(2).position(is_named)?;
    let letter = words.get(at + 2).filter(|word| is_letter(word)).map_or("", |word| word);
    Some(format!("{} {}", capitalized(&words[at]), format!("{}{letter}", words[at + 1]).to_uppercase()))
}
