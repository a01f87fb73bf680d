//! Words come last: under another wording, every command gives the same values and the same figures' names.

use std::ffi::OsString;

use super::args::{self, Job};
use super::commands;
use super::deliver::Delivery;
use super::disk::Disk;
use crate::command::Outcome;
use crate::command::report::{Field, Report};
use crate::figure::Look;
use crate::scene::Item;
use crate::syntax::Reader;
use crate::wording::Wording;

/// Words are parted by spaces, and `_` stands for a space inside one.
const COMMANDS: [&str; 32] = [
    "prove 6x6 2,3 5,5",
    "prove 4x4 1,1 4,4",
    "prove 4x4 1,2 2,1 3,3 3,4",
    "prove 8x2 2,1 6,2 --method induction",
    "prove narrows 1,3 2,3",
    "prove 5x5 2,3 --piece L3",
    "prove 4x4 1,1 --piece L3",
    "analyze 5x5 --piece I3",
    "count 4x3 --piece L3 --all",
    "draw 5x5 --piece L3 --puzzles 2",
    "circuit redux",
    "circuit 3x3",
    "verify 4x4 --circuit a1_b1_b2_b1_d4",
    "verify 4x4 a1 b2 --stuck c1 --hint",
    "count 4x4",
    "count 4x2 --grouped",
    "count 4x4 --sample 2",
    "analyze 3x3 --pennies 1",
    "analyze 6x2 --pennies 4",
    "draw 3x3 2,2 --record 2",
    "analyze narrows",
    "analyze 4x4 --first 2,2",
    "draw 4x4 1,2 2,1 --answer",
    "draw 4x4 --puzzles 2",
    "draw 4x4 --life-size",
    "boxing replay samples/match.txt",
    "boxing solve samples/match.txt --after 10",
    "boxing new --blank",
    "boxing tournament --deals 5",
    "boards --squares 4",
    "check pennies_win_if_they_are_in_the_same_row --on 4x4",
    "grade samples/records.csv --board 4x4",
];

fn outcome(line: &str) -> Box<dyn Outcome> {
    let words = ["pennyclip"].into_iter().chain(line.split(' ')).chain(["--no-figures"]);
    let words: Vec<OsString> = words.map(|word| word.replace('_', " ").into()).collect();
    let command = match args::parse(&words).unwrap() {
        Job::Command(command) => command,
        Job::Verify(verify) => {
            return Box::new(verify.words.read(&mut Reader::new(&Disk)).unwrap().run(&crate::Unlimited).unwrap());
        }
        _ => panic!("{line}"),
    };
    let call = commands::call(&command, &words[1..]);
    let delivery = Delivery::new(&call, command.parts().1).unwrap();
    let worked = commands::work_out(&command, &mut Reader::new(&Disk), &delivery);
    worked.map_err(crate::Diagnostic::from).unwrap_or_else(|error| panic!("{line}: {error}"))
}

/// Every field that is not a sentence.
fn values(report: &Report) -> String {
    fn of(field: &Field) -> String {
        match field {
            Field::Text(_) => String::new(),
            Field::List(items) => items.iter().map(of).collect::<Vec<_>>().join(","),
            Field::Record(report) => values(report),
            value => serde_json::to_string(value).unwrap(),
        }
    }
    report.entries().iter().map(|entry| format!("{}: {}\n", entry.name, of(&entry.field))).collect()
}

#[test]
fn rewording_changes_nothing_but_words() {
    let looks = [Wording::default(), Wording::garbled()].map(|wording| Look { wording, ..Look::default() });
    for line in COMMANDS {
        let outcome = outcome(line);
        let [english, garbled] = looks.each_ref().map(|look| {
            let figures = outcome.figures(look, None).map_err(crate::Diagnostic::from).unwrap();
            // Longer words may take more pages.
            let is_later_page = |name: &String| name.contains("-page-") && !name.ends_with("-page-1");
            let names = figures.all.into_iter().map(|figure| figure.name).filter(|name| !is_later_page(name));
            (values(&outcome.report(&look.wording)), names.collect::<Vec<_>>(), outcome.forms())
        });
        assert_eq!(english, garbled, "{line}");
    }
}

#[test]
fn no_figure_has_a_word_from_outside_the_wording() {
    let look = Look { wording: Wording::garbled(), ..Look::default() };
    // The last two quote a claim, which stays in English.
    for line in &COMMANDS[..COMMANDS.len() - 2] {
        for figure in outcome(line).figures(&look, None).map_err(crate::Diagnostic::from).unwrap().all {
            let mut text = format!("{} {}", figure.scene.title, figure.scene.description);
            for item in &figure.scene.items {
                if let Item::Text(line) = item {
                    text += &format!(" {}", line.content);
                }
            }
            let words = text.split(|c: char| !c.is_ascii_alphabetic());
            // The names of players and strategies are the user's own words.
            let names = ["Red", "Blue", "greedy", "random", "win", "small"];
            let stray: Vec<&str> = words.filter(|word| word.len() > 2 && !names.contains(word)).collect();
            assert!(stray.is_empty(), "{line}, {}: {stray:?}", figure.name);
        }
    }
}
