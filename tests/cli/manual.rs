//! Every command that the manual shows must run, and every link must lead somewhere.

use std::fs;
use std::path::{Path, PathBuf};

use regex::Regex;

use crate::site::write_a_site;
use crate::{Scratch, commands_in};

fn in_checkout(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

fn text(page: &Path) -> String {
    fs::read_to_string(page).unwrap()
}

fn docs() -> impl Iterator<Item = PathBuf> {
    fs::read_dir(in_checkout("docs")).unwrap().map(|entry| entry.unwrap().path()).filter(|path| path.is_file())
}

fn pages() -> impl Iterator<Item = PathBuf> {
    docs().chain(["README.md", "lessons/README.md"].map(in_checkout))
}

/// The page less its examples, whose headings and links are only shown.
fn prose(page: &Path) -> String {
    let examples = Regex::new(r"(?ms)^````.*?^````|^```.*?^```").unwrap();
    examples.replace_all(&text(page), "").into_owned()
}

/// Where each link within the checkout leads.
fn links(page: &Path) -> Vec<String> {
    let (code_or_link, prose) = (Regex::new(r"`[^`\n]*`|\]\(([^)]+)\)").unwrap(), prose(page));
    let targets = code_or_link.captures_iter(&prose).filter_map(|found| Some(found.get(1)?.as_str().to_string()));
    targets.filter(|target| !target.starts_with("https://")).collect()
}

/// The names that GitHub gives to the headings.
fn anchors(page: &Path) -> Vec<String> {
    let anchor = |heading: &str| {
        let words = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
        words.chars().filter(|letter| letter.is_alphanumeric() || *letter == '-').collect()
    };
    prose(page).lines().filter(|line| line.starts_with('#')).map(anchor).collect()
}

#[test]
fn the_commands_in_the_manual_run() {
    let mut count = 0;
    for page in pages() {
        let (scratch, text) = (Scratch::with_samples(), text(&page));
        let unindented = text.lines().find(|line| line.starts_with("pennyclip ") && line.contains(" --"));
        assert_eq!(unindented, None, "{}: indent a command, so that it is run", page.display());
        if text.contains("--engine output/site") {
            write_a_site(&scratch, "output/site");
            scratch.save("handed-in/group-1.json", scratch.bytes("samples/hand-in.json"));
        }
        for command in commands_in(&text) {
            if command.starts_with("serve") {
                // A test opens no port to other machines.
                scratch.command(&format!("{command} --help")).assert().success();
            } else {
                scratch.command(command).write_stdin("\n").assert().success();
            }
            count += 1;
        }
    }
    assert!(count > 10);
}

#[test]
fn every_link_leads_to_a_file_and_a_heading() {
    let (mut count, mut broken) = (0, Vec::new());
    for page in pages().chain([in_checkout("output/examples/README.md")]) {
        for link in links(&page) {
            let (file, heading) = link.split_once('#').unwrap_or((&link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            if !target.exists() || !(heading.is_empty() || anchors(&target).iter().any(|anchor| anchor == heading)) {
                broken.push(format!("{}: {link}", page.display()));
            }
            count += 1;
        }
    }
    assert!(count > 100 && broken.is_empty(), "{broken:#?}");
}

#[test]
fn every_page_is_in_both_lists_of_contents() {
    let (index, readme) = (links(&in_checkout("docs/README.md")), links(&in_checkout("README.md")));
    for page in docs() {
        let name = page.file_name().unwrap().to_str().unwrap().to_string();
        assert!(readme.contains(&format!("docs/{name}")), "README.md lacks {name}");
        assert!(name == "README.md" || index.contains(&name), "docs/README.md lacks {name}");
    }
}

#[test]
fn the_first_lesson_shows_the_sample_sheet_and_its_marks() {
    let (scratch, walk) = (Scratch::with_samples(), text(&in_checkout("docs/README.md")));
    let marks = scratch.run("grade samples/records.csv --board 4x4 --no-figures");
    assert!(walk.contains(marks.lines().next().unwrap()), "{marks}");
    let bare = |line: &str| line.replace(['|', ',', '"', ' '], "");
    let sheet: Vec<String> = scratch.text("samples/records.csv").lines().map(bare).collect();
    let shown: Vec<String> = walk.lines().filter(|line| line.starts_with("| Group")).map(bare).collect();
    assert!(shown.len() > 1 && shown.iter().all(|row| sheet.contains(row)), "{shown:?}");
}
