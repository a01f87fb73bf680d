//! Each translation of a built-in lesson, against the English one.

use regex::Regex;

use super::{frames, printed, try_lesson};
use crate::lesson::Shelf;

/// Each lesson's file, a language's tag, and the text in English and in that language.
fn twins() -> Vec<(&'static str, &'static str, &'static str, &'static str)> {
    let twin = |(tag, files): (&'static str, Vec<(&'static str, &'static str)>)| {
        let (file, text) = files[0];
        (file, tag, Shelf::files(file.trim_end_matches(".md"), None).unwrap()[0].1, text)
    };
    Shelf::all().filter(|(tag, _)| *tag != "en").map(twin).collect()
}

/// What no translation may change: blocks, commands, labels, and each paragraph's numbers, formulas and fields.
fn skeleton(text: &str) -> Vec<String> {
    let regex = |pattern| Regex::new(pattern).unwrap();
    let (captions, facts) = (regex(r#"(--caption|--stem|name:) .?[^"]*"?"#), regex(r"\{\{.*?\}\}|\$.*?\$|\d+"));
    let opening = regex(r"^(#+ |!\[|\||> |- |[a-z]+( after [a-z, ]+)?: )");
    let (mut bones, mut numbers, mut blocks, mut is_fenced) = (Vec::new(), Vec::new(), Vec::new(), false);
    for line in text.lines().filter(|line| !line.starts_with("language:")).chain([""]) {
        is_fenced ^= line.starts_with("```");
        let is_markup = [":::", "```", "---", "\\newpage", "board:"].iter().any(|mark| line.starts_with(mark));
        if line.is_empty() || is_markup {
            numbers.sort_unstable();
            numbers.dedup();
            bones.extend((!numbers.is_empty()).then(|| numbers.join(" ")));
            numbers.clear();
        }
        if is_fenced || is_markup {
            bones.push(captions.replace_all(line, "$1").into());
        } else if !blocks.contains(&"notes") {
            // Only an ordering task has labels; elsewhere a line may happen to start with a word and a colon.
            let start = opening.find(line).map(|found| found.as_str());
            let is_label = |start: &&str| start.ends_with(": ");
            bones.extend(start.filter(|start| !is_label(start) || blocks.contains(&"order")).map(String::from));
            numbers.extend(facts.find_iter(line).map(|found| found.as_str()));
        }
        match line.strip_prefix(":::").map(str::trim) {
            Some("") => blocks.truncate(blocks.len() - 1),
            Some(name) => blocks.push(name),
            None => {}
        }
    }
    bones
}

#[test]
fn each_has_the_same_tasks_commands_activities_and_numbers() {
    assert!(twins().len() >= Shelf::names().count());
    for (file, tag, english, translated) in twins() {
        assert!(translated.contains(&format!("\nlanguage: {tag}\n")), "{tag}/{file}");
        let (english, translated) = (skeleton(english), skeleton(translated));
        for (at, (model, own)) in english.iter().zip(&translated).enumerate() {
            assert_eq!(model, own, "{tag}/{file}, after {:?}", &english[at.saturating_sub(4)..at]);
        }
        assert_eq!(english.len(), translated.len(), "{tag}/{file}");
    }
}

#[test]
fn an_edit_to_one_twin_is_noticed() {
    let text = Shelf::files("circuits", None).unwrap()[0].1;
    for (old, new) in [
        ("draw 6x4 2,2 5,3", "draw 6x4 2,2 5,4"),
        ("onscreen build gomory\n", ""),
        ("lines=2 hold=1", "lines=2"),
        ("10 dark and 12 light", "10 dark and 11 light"),
        ("cut after comb:", "cut:"),
        ("\"A graph\" + ", "\"A graph\" --cover + "),
        ("# The comb\n", ""),
    ] {
        assert_ne!(skeleton(text), skeleton(&text.replace(old, new)), "{old}");
    }
}

#[test]
fn no_english_is_left_on_paper_or_on_a_slide() {
    let english = "(?i)\\b(the|and|of|is|are|on|with|pennies|penny|paperclips?|wins?|board|squares?|game|group|round|\
        task|hint|answer|start|blue|narrows|mixed)\\b";
    let english = Regex::new(english).unwrap();
    for (file, tag, _, text) in twins() {
        let built = try_lesson(text).unwrap();
        for words in [printed(&built.worksheet.booklets[0]), printed(&built.key.booklets[0])] {
            assert_eq!(english.find(&words), None, "{tag}/{file}: {words}");
        }
        for words in frames(&built.deck) {
            assert_eq!(english.find(&words), None, "{tag}/{file}: {words}");
        }
    }
}
