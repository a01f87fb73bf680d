//! The flags and JSON fields that programs may rely on. `UPDATE_INTERFACE=1 cargo test interface` adds new ones.

use std::collections::BTreeSet;
use std::fs;

use serde_json::Value;

use crate::Scratch;

const KEPT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cli/interface.txt");

const CALLS: &[&str] = &[
    "prove 4x4 1,1 2,1",
    "prove narrows 3,4 4,2",
    "prove 8x8 1,1 --piece straight-tromino",
    "prove 4x4 1,1 --piece L-tromino",
    "count 4x3 --piece L-tromino --all",
    "analyze 5x5 --piece L-tromino",
    "circuit redux",
    "verify 4x2 --cover a1:b1 b2:c2",
    "draw 4x4 --puzzles 2",
    "check \"pennies win if they are in the same row\" --on 4x4",
    "check \"pennies win if they are in the same row\" \"pennies win if they are in the same column\" --on 4x4",
    "analyze narrows",
    "analyze 6x2 --pennies 4",
    "count 4x4",
    "count 4x2 --grouped",
    "boards --squares 4",
    "grade samples/records.csv --board 4x4",
    "grade samples/conjectures.csv --on 4x2",
    "grade samples/hand-in.json",
    "boxing replay samples/match.json --review",
    "boxing solve samples/match.json",
    "boxing new",
    "boxing draw samples/match.txt",
    "boxing tournament --deals 5",
    "lesson samples/lesson.md",
    "lesson --list",
    "names",
];

/// Each command, with its help.
fn commands(scratch: &Scratch, name: &str) -> Vec<(String, String)> {
    let help = scratch.run(&format!("{name} --help"));
    let listed = help.lines().skip_while(|line| *line != "Commands:").skip(1).take_while(|line| !line.is_empty());
    let words = listed
        .filter_map(|line| line.strip_prefix("  ")?.split(' ').next())
        .filter(|word| !["", "help"].contains(word));
    let mut all: Vec<_> = words.flat_map(|word| commands(scratch, format!("{name} {word}").trim())).collect();
    all.push((name.into(), help));
    all
}

fn fields(value: &Value, path: String, found: &mut BTreeSet<String>) {
    match value {
        Value::Object(object) => object.iter().for_each(|(key, value)| fields(value, format!("{path}.{key}"), found)),
        Value::Array(items) if !items.is_empty() => {
            items.iter().for_each(|item| fields(item, format!("{path}[]"), found))
        }
        _ => drop(found.insert(path)),
    }
}

#[test]
fn no_flag_or_field_is_lost() {
    let (scratch, mut found) = (Scratch::with_samples(), BTreeSet::new());
    for (name, help) in commands(&scratch, "") {
        let flags = help
            .lines()
            .filter(|line| line.trim_start().starts_with('-'))
            .filter_map(|line| line.split(' ').find(|word| word.starts_with("--")));
        found.extend(flags.filter(|flag| *flag != "--help").map(|flag| format!("{name} {flag}").trim().into()));
    }
    for call in CALLS {
        let name = call.split(' ').take(if call.starts_with("boxing") { 2 } else { 1 }).collect::<Vec<_>>().join(" ");
        fields(&scratch.json(call), format!("{name} "), &mut found);
    }
    let kept: BTreeSet<String> = fs::read_to_string(KEPT).unwrap().lines().map(String::from).collect();
    assert_eq!(kept.difference(&found).collect::<Vec<_>>(), [""; 0], "these were released, and must stay");
    if std::env::var_os("UPDATE_INTERFACE").is_some() {
        fs::write(KEPT, found.iter().map(|line| format!("{line}\n")).collect::<String>()).unwrap();
    } else {
        assert_eq!(found.difference(&kept).collect::<Vec<_>>(), [""; 0], "these are new, and not yet listed");
    }
}

#[test]
fn each_help_opens_with_an_example_that_runs() {
    let scratch = Scratch::with_samples();
    for (name, help) in commands(&scratch, "") {
        let example =
            help.lines().next().unwrap().strip_prefix("Example: pennyclip ").unwrap_or_else(|| panic!("{name}"));
        assert!(example.starts_with(&name), "{name}: {example}");
        // The one never ends, and the other needs an engine.
        if name != "serve" && name != "site" {
            scratch.command(example).write_stdin("\n").assert().success();
        }
    }
}

#[test]
fn completions_know_the_flags() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        assert!(Scratch::new().run(&format!("completions {shell}")).contains("life-size"), "{shell}");
    }
}
