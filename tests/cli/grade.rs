//! `grade`: marks, conjectures, and the files for the class.

use serde_json::Value;

use crate::Scratch;

fn column(list: &Value, field: &str) -> String {
    list.as_array().unwrap().iter().map(|item| item[field].as_str().unwrap_or("-")).collect::<Vec<_>>().join(" ")
}

#[test]
fn the_sample_is_marked_and_each_group_gets_a_page() {
    let scratch = Scratch::with_samples();
    let report = scratch.json("grade samples/records.csv --board 4x4 -o out");
    assert_eq!(
        column(&report["rows"], "status"),
        "right right right right right wrong wrong right right unreadable wrong right"
    );
    let same_row = &report["groups"][1]["conjectures"][0];
    assert_eq!(same_row["own_games"]["failures"], 1);
    // Each of the four rows has four pairs of different colors.
    assert_eq!((&same_row["boards"][0]["cases"], &same_row["boards"][0]["failures"]), (&120.into(), &16.into()));
    assert_eq!(column(&report["groups"][0]["conjectures"][0]["families"], "verdict"), "holds refuted");
    assert!(scratch.text("out/summary.csv").contains("\"Group 2\",2,2,0,"));
    assert!(scratch.text("out/feedback-02-group-2-page-1.svg").contains("Group 2"));

    scratch.save("one.csv", "a1,a2,B\n");
    scratch.run("grade one.csv --board 4x4 -o out");
    let files = "discussion.html discussion.pdf discussion.pptx feedback-01-one-page-1.svg index.html summary.csv";
    assert_eq!(scratch.list("out").join(" "), files);
}

#[test]
fn a_bad_board_conjecture_or_file_stops_nothing() {
    let scratch = Scratch::new();
    scratch.save(
        "class/a.csv",
        "Group,Board,Penny 1,Penny 2,Winner,Conjecture\n=1+1,6x2,e1,f1,B,zorp\nB,banana,a1,a2,B,\nC,redux,a3,g4,A,\n",
    );
    scratch.save("class/b.csv", "nothing\n");
    let report = scratch.json("grade class -o out");
    assert_eq!(column(&report["rows"], "status"), "right unreadable wrong");
    assert!(report["groups"][0]["conjectures"][0]["error"].as_str().unwrap().contains("zorp"));
    assert!(report["unread"][0].as_str().unwrap().contains("b.csv"));
    assert!(scratch.text("out/summary.csv").contains("\"'=1+1\""));
}

#[test]
fn long_feedback_goes_on_to_more_pages() {
    let scratch = Scratch::new();
    scratch.save("long.csv", "a1,a2,pennies\n".repeat(30));
    assert!(scratch.json("grade long.csv --board 4x4")["figures"].as_array().unwrap().len() > 2);
    scratch.run("grade long.csv --board 4x4 --paper a4 -o feedback.pdf");
    assert!(scratch.bytes("feedback.pdf").starts_with(b"%PDF"));
}

#[test]
fn refusals_say_how_to_mend_them() {
    let scratch = Scratch::with_samples();
    scratch.save("empty.csv", "Game,Penny 1,Penny 2,Winner\n1,,,\n");
    scratch.save("many.csv", "a1,a2,B\n".repeat(5001));
    scratch.refuses("grade samples/records.csv", "--board");
    scratch.refuses("grade samples/records.csv --board 101x2", "limit");
    scratch.refuses("grade many.csv --board 4x4", "limit");
    scratch.refuses("grade empty.csv --board 4x4", "no game");
    scratch.refuses("grade missing.csv --board 4x4", "missing.csv");
}

#[test]
fn a_workbook_is_marked_as_its_csv_is() {
    let scratch = Scratch::with_samples();
    let [csv, xlsx] =
        ["csv", "xlsx"].map(|kind| scratch.json(&format!("grade samples/records.{kind} --board 4x4 --no-figures")));
    assert_eq!((column(&xlsx["rows"], "reason"), &xlsx["groups"]), (column(&csv["rows"], "reason"), &csv["groups"]));
}

#[test]
fn cells_past_the_limit_are_not_dropped_silently() {
    let scratch = Scratch::new();
    scratch.save("wide.csv", format!("Penny 1,Penny 2,Winner\na1,a2,B{}a1,a3,B\n", ",".repeat(600)));
    scratch.refuses("grade wide.csv --board 4x4", "limit");
}

#[test]
fn a_conjecture_is_answered_on_the_boards_that_were_played() {
    let scratch = Scratch::with_samples();
    let report = scratch.json("grade samples/conjectures.csv --text live -o out");
    let said = |group: usize| &report["groups"][group - 1]["conjectures"][0];
    let verdicts: Vec<&str> = (1..=9).map(|group| said(group)["feedback"]["verdict"].as_str().unwrap_or("-")).collect();
    assert_eq!(verdicts.join(" "), "right not_always one_way_only incomplete half_said half_said right - right");
    assert_eq!(said(2)["feedback"]["game"]["pennies"], report["rows"][4]["pennies"]);
    assert_eq!(said(5)["feedback"]["four_pennies"]["winner"], "pennies");
    assert_eq!(said(7)["text"], "the pennies are twinsies");

    let page = |group: usize| scratch.text(&format!("out/feedback-0{group}-group-{group}-page-1.svg"));
    assert!(page(1).contains("Well done") && !page(1).contains("cases"));
    assert!(page(1).contains("From your teacher") && page(1).contains("Pennies win exactly when the pennies"));
    assert!(page(3).contains("Play your 2nd game again"));
    // The game that answers the conjecture is not pictured twice, and the other correction shares its page.
    assert!(!page(2).contains("Game 2. Here is a cover") && page(2).contains("Game 3. There is no cover"));
    assert!(!page(2).contains("light"));
    scratch.run("grade samples/conjectures.csv --explain --text live -o out");
    assert!(page(2).contains("light"));
}

#[test]
fn a_group_is_shown_a_real_game_and_what_was_left_out_of_its_words() {
    let scratch = Scratch::new();
    scratch.save(
        "a.csv",
        "Group,Board,Penny 1,Penny 2,Winner,Conjecture\nRed,2x1,a1,b1,Paperclips,pennies always win lol\n",
    );
    let report = scratch.json("grade a.csv --text live -o out");
    assert_eq!(report["groups"][0]["conjectures"][0]["feedback"]["game"]["winner"], "paperclips");
    let page = scratch.text("out/feedback-01-red-page-1.svg");
    assert!(page.contains("found its winner") && page.contains("did not need “lol”"), "{page}");
}

#[test]
fn a_claim_is_not_said_to_hold_where_no_game_tests_it() {
    let scratch = Scratch::new();
    scratch.save("a.csv", "Group,Conjecture\nRed,pennies win if the board has a hole\n");
    let summary = scratch.run("grade a.csv --board 4x4 --no-figures");
    assert!(summary.contains("Not tested") && !summary.contains("Holds on all 120"), "{summary}");
}

#[test]
fn an_ending_needs_a_stem_and_is_never_marked_false() {
    let scratch = Scratch::new();
    let answer = |sheet: &str, flags: &str| {
        scratch.save("a.csv", sheet);
        scratch.json(&format!("grade a.csv --board 4x4 --no-figures {flags}"))["groups"][0]["conjectures"][0].clone()
    };
    let bare = "Group,Conjecture\nRed,they are on the same color\n";
    let unread = answer(bare, "");
    assert!(unread["feedback"].is_null() && unread["error"].is_string());
    assert_eq!(answer(bare, "--stem \"Pennies win exactly when\"")["feedback"]["verdict"], "right");
    for sheet in [
        "Group,Pennies win exactly when ...\nRed,they are on the same color\n",
        "P1,P2,Winner\na1,a2,B\nConjecture: Pennies win exactly when ...\nthey are on the same color\n",
        "P1,P2,Winner\na1,a2,B\nPennies win exactly when: they are on the same color\n",
    ] {
        assert_eq!(answer(sheet, "--on narrows")["feedback"]["verdict"], "fails_elsewhere", "{sheet}");
    }
}

#[test]
fn a_lesson_hands_its_stem_to_grade() {
    let scratch = Scratch::new();
    let task = "::: task\nFinish this: **\"Pennies win exactly when ...\"**\n:::\n";
    scratch.save("a.md", format!("# Play\n\n```pennyclip\nrecord 4x4 --games 1\n```\n\n{task}"));
    scratch.run("lesson a.md -o class");
    let filled = scratch.text("class/record-sheet.csv").replace(r#""","","","""#, "a1,a2,B,they are on the same color");
    scratch.save("filled.csv", filled);
    let report = scratch.json("grade filled.csv --no-figures");
    assert_eq!(report["groups"][0]["conjectures"][0]["feedback"]["verdict"], "right");
}

#[test]
fn feedback_is_tagged_and_its_boards_are_described() {
    let scratch = Scratch::with_samples();
    scratch.run("grade samples/records.csv --board 4x4 -o feedback.pdf");
    let pdf = String::from_utf8_lossy(&scratch.bytes("feedback.pdf")).replace(" /", "/");
    assert!(["/S/H1", "/S/H2", "/S/Table", "/S/TH", "/S/P", "/Lang"].iter().all(|tag| pdf.contains(tag)));
    assert!(pdf.contains("/S/Figure") && pdf.matches("/S/Figure").count() == pdf.matches("/Alt").count());
}

#[test]
fn the_discussion_hides_names_unless_they_are_asked_for() {
    let scratch = Scratch::new();
    let sheet = "Group,Penny 1,Penny 2,Winner,Conjecture\nRed <b>,a1,a2,B,pennies win if they are in the same row\n";
    scratch.save("class.csv", sheet);
    for (flag, is_shown) in [("", false), ("--names", true)] {
        let written = scratch.json(&format!("grade class.csv --board 4x4 -o class {flag}"));
        assert_eq!(written["slides"].as_array().unwrap().len(), 3);
        let slides = scratch.text("class/discussion.html");
        assert!(slides.contains("in the same row") && !slides.contains("Red <b>"));
        assert_eq!(slides.contains("Red &lt;b&gt;"), is_shown);
    }
}

#[test]
fn large_print_feedback_has_the_same_words_at_the_size_asked_for() {
    let scratch = Scratch::with_samples();
    let lettering = regex::Regex::new(r#"<text[^>]* font-size="([\d.]+)"[^>]*>([^<]*)<"#).unwrap();
    let written = |folder: &str, flags: &str| {
        scratch.run(&format!("grade samples/records.csv --board 4x4 --text live -o {folder} {flags}"));
        let pages = scratch.list(folder).into_iter().filter(|name| name.starts_with("feedback-02"));
        let svg: String = pages.map(|name| scratch.text(&format!("{folder}/{name}"))).collect();
        let lines = lettering.captures_iter(&svg).map(|it| (it[1].parse::<f32>().unwrap(), it[2].trim().to_string()));
        // The stamp on a penny is part of its picture.
        lines.filter(|(_, line)| line != "1¢").collect::<Vec<_>>()
    };
    let usual = written("usual", "");
    for (folder, flags, size) in
        [("a", "--text-size 18", 18.0), ("b", "--text-size 24", 24.0), ("c", "--paper a3", 14.0)]
    {
        let large = written(folder, flags);
        assert!(large.iter().all(|(points, _)| *points >= 0.78 * size), "{flags}: {large:?}");
        let words: Vec<&str> = large.iter().flat_map(|(_, line)| line.split(' ')).collect();
        // A narrow table sets its notes under their rows, with no heading.
        let mut wanted = usual.iter().flat_map(|(_, line)| line.split(' ')).filter(|&word| word != "Note");
        assert_eq!(wanted.find(|word| !words.contains(word)), None, "{flags}");
    }
    assert!(usual.len() > 20);
    scratch.refuses("grade samples/records.csv --board 4x4 --text-size 25", "the limit of 24");
}
