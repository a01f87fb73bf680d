//! `grade` on a teacher's own mark book: private comments, shorthand, and rules that take several cells.

use serde_json::Value;

use crate::Scratch;

const GRADE: &str = "grade a.csv --board 4x4 --no-figures";
const SAME_COLOR: &str = "Pennies win exactly when they are on the same color";

fn saved(sheet: &str) -> Scratch {
    let scratch = Scratch::new();
    scratch.save("a.csv", sheet);
    scratch
}

fn each(list: &Value, say: impl Fn(&Value) -> String, joint: &str) -> String {
    list.as_array().unwrap().iter().map(say).collect::<Vec<_>>().join(joint)
}

/// Each group, with the verdict on each of its conjectures.
fn verdicts(sheet: &str) -> String {
    let verdict = |said: &Value| said["feedback"]["verdict"].as_str().unwrap_or("unread").into();
    let group = |it: &Value| format!("{}: {}", it["name"].as_str().unwrap(), each(&it["conjectures"], verdict, " "));
    each(&saved(sheet).json(GRADE)["groups"], group, "; ")
}

/// All the feedback.
fn pages(scratch: &Scratch, flags: &str) -> String {
    scratch.run(&format!("grade a.csv --board 4x4 --text live -o out {flags}"));
    let names = scratch.list("out").into_iter().filter(|name| name.ends_with(".svg"));
    names.map(|name| scratch.text(&format!("out/{name}"))).collect()
}

#[test]
fn the_teacher_is_warned_that_comments_are_printed() {
    let sheet = |heading| saved(&format!("Name,Penny 1,Penny 2,Winner,{heading}\nRed,a1,d4,Pennies,phone home\n"));
    for heading in ["Comments", "Teacher's feedback"] {
        let text = sheet(heading).run(GRADE);
        let warning = text.lines().last().unwrap();
        assert!(warning.contains("CHECK BEFORE PRINTING") && warning.contains("phone home"), "{text}");
        let flag = &warning[warning.find("--column").unwrap()..].replace("ignore=\"", "\"ignore=");
        assert!(pages(&sheet(heading), "").contains("phone home"));
        assert!(!pages(&sheet(heading), flag).contains("phone home"));
    }
    assert!(!pages(&sheet("Private comments"), "").contains("phone home"));
}

#[test]
fn the_parts_of_a_rule_are_judged_together() {
    let halves = "Name,Pennies win when...,Paperclips win when...\n";
    let endings = "Group,Pennies win exactly when ...\n";
    let whole = "Group,Conjecture\n";
    for (headings, rows, expected) in [
        (halves, "Red,same colour,different colours", "right"),
        (halves, "Red,same colour,they are in the same row", "one_way_only"),
        (halves, "Red,same colour,same colour", "one_way_only"),
        (halves, "Red,same colour,zorp", "half_said unread"),
        (endings, "Red,they are both on black\nRed,or both on white", "right"),
        (endings, "Red,they are both on black or\n,they are both on white", "right"),
        (endings, "Red,they are on the\nRed,same color", "right"),
        (endings, "Red,they are both on black\nRed,or both on zorp", "unread"),
        (whole, "Red,Pennies win if they are on the same color\nRed,Paperclips win on different colors", "right"),
        (whole, "Red,Pennies win if both are on black\nRed,Pennies win if both are on white", "half_said"),
        // Second thoughts are not parts.
        (endings, "Red,they are in the same row\nRed,they are on the same color", "not_always right"),
        (whole, "Red,Pennies win in the same row\nRed,Pennies win on the same color", "not_always half_said"),
        (whole, "Red,Pennies win if both are on black\nRed,Pennies win on the same color", "incomplete half_said"),
    ] {
        assert_eq!(verdicts(&format!("{headings}{rows}\n")), format!("Red: {expected}"), "{rows}");
    }
    let two_groups = format!("{endings}Red,they are both on black\nBlue,or both on white\n");
    assert_eq!(verdicts(&two_groups), "Red: one_way_only; Blue: unread");
}

#[test]
fn a_conjecture_that_points_to_one_other_is_that_one() {
    let sheet = |rows: &str| verdicts(&format!("Name,Conjecture\n{}\n", rows.replace("RULE", SAME_COLOR)));
    assert_eq!(sheet("Red,RULE\nBlue,same as Red\nGreen,\"\"\"\""), "Red: right; Blue: right; Green: right");
    assert_eq!(sheet("Red,see Blue's\nBlue,RULE\nBlue,ditto"), "Red: right; Blue: right");
    assert_eq!(sheet("Red,same as Blue\nBlue,same as Red"), "Red: unread; Blue: unread");
    assert_eq!(sheet("Red 1,RULE\nRed 2,RULE\nBlue,same as Red"), "Red 1: right; Red 2: right; Blue: unread");
    assert_eq!(sheet("Red,RULE\nBlue,\nGreen,ditto"), "Red: right; Green: unread");
    assert_eq!(sheet("Red,RULE\nBlue,absent\nGreen,ditto"), "Red: right");
    let form = format!("Timestamp,Name,Conjecture\n2026-01-05 9:00,Red,{SAME_COLOR}\n2026-01-05 9:01,Blue,ditto\n");
    assert_eq!(verdicts(&form), "Red: right; Blue: unread");
}

#[test]
fn shorthand_is_raised_with_the_teacher_and_reaches_no_pupil() {
    let scratch = saved(
        "Name,Penny 1,Penny 2,Winner,Conjecture\nRed,a1,b1,\"\"\"\",same as Pink\nRed,a1,d4,Pennies,\n\
         Blue,ditto,c1,\"\"\"\",none\nGreen,,,,absent\nGold,Absent,,,\n",
    );
    let report = scratch.json(GRADE);
    assert_eq!(each(&report["groups"], |group| group["name"].as_str().unwrap().into(), " "), "Red Blue");
    assert_eq!(
        each(&report["rows"], |row| format!("{} {}", row["line"], row["status"]), " "),
        r#"3 "right" 4 "right""#
    );
    let text = scratch.run(GRADE);
    for told in ["nothing to repeat on line 2", "cell above it on line 4", "(Green, line 5)", "Red  `same as Pink`"] {
        assert!(text.contains(told), "{told}: {text}");
    }
    let pages = pages(&scratch, "");
    assert!(["Pink", "Unreadable", "absent", "conjecture"].iter().all(|word| !pages.contains(word)));
}

#[test]
fn the_report_ends_with_what_needs_the_teacher() {
    let text = saved(&format!("Group,Conjecture\nRed,{SAME_COLOR}\nBlue,pennies win if zorp\n")).run(GRADE);
    assert!(text.starts_with("2 conjectures, and no games.\n") && !text.contains("Unreadable"), "{text}");
    let (report, end) = text.split_once("For you to settle").unwrap();
    assert!(end.contains("1 conjecture could not") && end.contains("Blue") && end.contains("Reading"), "{end}");
    let (own_board, other_boards) = report.split_once("on other boards").unwrap();
    assert!(own_board.contains("Holds on all 120") && !own_board.contains("Fails") && other_boards.contains("Fails"));
    assert!(!saved(&format!("Group,Conjecture\nRed,{SAME_COLOR}\n")).run(GRADE).contains("to settle"));
}
