//! `grade`: how a sheet's columns are read. The sheets are model-written.
//!
//! On 4x4, paperclips win with pennies on a1 and b1, and pennies win with a1 and b2.

use std::io::{Cursor, Write};

use serde_json::{Value, json};

use crate::Scratch;

const GRADE: &str = "grade a.csv --board 4x4 --no-figures";

fn saved(sheet: &str) -> Scratch {
    let scratch = Scratch::new();
    scratch.save("a.csv", sheet);
    scratch
}

/// Each game's group and mark.
fn marks(report: &Value) -> String {
    let mark = |row: &Value| format!("{}: {}", row["group"].as_str().unwrap(), row["status"].as_str().unwrap());
    report["rows"].as_array().unwrap().iter().map(mark).collect::<Vec<_>>().join("; ")
}

#[track_caller]
fn gives(sheet: &str, expected: &str) {
    assert_eq!(marks(&saved(sheet).json(GRADE)), expected, "{sheet}");
}

/// Each sheet is its name, its state and its rows. A cell that starts with `=` is a formula with no value.
fn workbook(sheets: &[(&str, &str, &[&str])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let mut add = |name: &str, xml: String| {
        zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(xml.as_bytes()).unwrap();
    };
    let cell = |text: &str| match text.strip_prefix('=') {
        Some(formula) => format!("<c><f>{formula}</f><v></v></c>"),
        None => format!("<c t=\"inlineStr\"><is><t>{text}</t></is></c>"),
    };
    let (mut list, mut links) = (String::new(), String::new());
    let kinds = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    for (n, (name, state, rows)) in sheets.iter().enumerate() {
        let mut data = String::new();
        for row in *rows {
            data += &format!("<row>{}</row>", row.split(',').map(cell).collect::<String>());
        }
        add(&format!("xl/worksheets/{n}.xml"), format!("<worksheet><sheetData>{data}</sheetData></worksheet>"));
        list += &format!(r#"<sheet name="{name}" state="{state}" r:id="s{n}"/>"#);
        links += &format!(r#"<Relationship Id="s{n}" Type="{kinds}/worksheet" Target="worksheets/{n}.xml"/>"#);
    }
    let main = format!(r#"<Relationship Id="w" Type="{kinds}/officeDocument" Target="xl/workbook.xml"/>"#);
    add("_rels/.rels", format!("<Relationships>{main}</Relationships>"));
    add("xl/workbook.xml", format!(r#"<workbook xmlns:r="{kinds}"><sheets>{list}</sheets></workbook>"#));
    add("xl/_rels/workbook.xml.rels", format!("<Relationships>{links}</Relationships>"));
    zip.finish().unwrap().into_inner()
}

#[test]
fn a_prediction_is_not_marked_in_place_of_the_result() {
    for headings in ["Predicted winner,Actual winner", "Who do you think will win?,What happened?", "Guess,Winner"] {
        gives(&format!("Group,Penny 1,Penny 2,{headings}\nRed,a1,b1,pennies,paperclips\n"), "Red: right");
    }
    gives("Group,Penny 1,Penny 2,Predicted winner,Winner\nRed,a1,b1,pennies,\n", "Red: unreadable");
}

#[test]
fn an_outcome_is_read_the_way_that_it_was_asked() {
    for (heading, covered, stuck) in [
        ("Who lost?", "pennies", "paperclips"),
        ("Who gave up?", "pennies", "paperclips"),
        ("Lost to", "paperclips", "pennies"),
        ("Loser", "A", "pennies won"),
        ("Impossible to cover?", "no", "yes"),
        ("Could you cover all the squares left by the pennies?", "Yes", "No"),
        ("Result", "can be done", "can't be done"),
        ("Did Player A win?", "N", "Y"),
        ("Did the paperclips lose?", "FALSE", "TRUE"),
        ("Result", "Paperclips (we covered it)", "Pennies - no way to cover it"),
    ] {
        gives(&format!("Group,P1,P2,{heading}\nRed,a1,b1,{covered}\nRed,a1,b2,{stuck}\n"), "Red: right; Red: right");
    }
    gives("Team color,P1,P2,Pennies,Paperclips\nRed,a1,b1,0,1\nRed,a1,b2,X,\n", "Red: right; Red: right");
    gives("Group,P1,P2,Pennies won,Paperclips won\nRed,a1,b1,,x\nRed,a1,b2,x,\n", "Red: right; Red: right");
}

#[test]
fn two_winners_that_differ_are_asked_about() {
    let scratch = saved("Group,P1,P2,Winner,Checked winner\nRed,a1,b1,pennies,paperclips\n");
    scratch.refuses(GRADE, "--column winner=\"Checked winner\"");
    assert_eq!(marks(&scratch.json(&format!("{GRADE} --column \"winner=Checked winner\""))), "Red: right");
    assert_eq!(marks(&scratch.json(&format!("{GRADE} --column winner=D"))), "Red: wrong");
    for pupils in ["Student answer", "Your prediction"] {
        saved(&format!("P1,P2,{pupils},Correct answer\na1,b1,pennies,paperclips\n")).refuses(GRADE, pupils);
    }
    saved("P1,P2,I played as,Result\na1,b1,pennies,lost\n").refuses(GRADE, "`I played as` and `Result`");
    gives("Group,P1,P2,Winner,Covered?\nRed,a1,b1,paperclips,yes\n", "Red: right");
}

#[test]
fn a_yes_that_might_mean_either_player_is_asked_about() {
    for heading in ["Did you win?", "Winner", "Was it not covered?", "Any left over?", "Did pennies stop the cover?"] {
        let scratch = saved(&format!("Group,P1,P2,{heading}\nRed,a1,b1,yes\n"));
        scratch.refuses(&format!("{GRADE} --json"), &format!("--column pennies-won=\"{heading}\""));
        assert_eq!(marks(&scratch.json(&format!("{GRADE} --column paperclips-won=D"))), "Red: right");
        assert_eq!(marks(&scratch.json(&format!("{GRADE} --column pennies-won=D"))), "Red: wrong");
    }
}

#[test]
fn a_flag_names_any_column_and_a_slip_in_it_is_refused() {
    let scratch = saved("Team,Hue,u,v,w,z,Fin,Idea\n1,Red,1,1,2,1,B,pennies always win\n");
    let flags = "--column group=hue --column x=u --column y=v --column x=w --column y=z --column winner=Fin";
    let report = scratch.json(&format!("{GRADE} {flags} --column conjecture=Idea"));
    assert_eq!(marks(&report), "Red: right");
    assert_eq!(report["groups"][0]["conjectures"][0]["text"], "pennies always win");
    scratch.refuses(&format!("{GRADE} --column winer=G"), "`winner`");
    scratch.refuses(&format!("{GRADE} {flags} --column game=Nowhere"), "G `Fin`");
}

#[test]
fn the_reading_of_the_columns_is_always_shown() {
    let scratch = saved("Group,Penny 1,Penny 2,Predicted winner,Then\nRed,a1,b1,pennies,paperclips\n");
    let text = scratch.run(GRADE);
    assert!(
        text.contains("winner, going by its cells") && text.contains("D `Predicted winner` (a prediction)"),
        "{text}"
    );
    let last =
        json!({"letter": "E", "heading": "Then", "holds": "players", "role": "winner", "basis": "contents", "game": 1});
    assert_eq!(scratch.json(GRADE)["columns"][0]["columns"][4], last);
}

#[test]
fn no_penny_is_lost_to_its_heading() {
    for headings in [
        "1. Penny 1,2. Penny 2",
        "2. Penny 1,3. Penny 2",
        "Penny 1,\"Penny 2 (e.g. 1,4)\"",
        "Where did Player A put the first penny?,Where did Player A put the second penny?",
        "Where is one penny?,And the other?",
        "Here,There",
    ] {
        let report = saved(&format!("Group,{headings},Who won?\nRed,\"(1,1)\",\"(2,1)\",clips\n")).json(GRADE);
        assert_eq!(report["rows"][0]["pennies"], json!([[1, 1], [2, 1]]), "{headings}");
    }
    let turned = saved("Penny 1 (row then column),Penny 2 (row then column),Winner\n1 3,b1,B\n").json(GRADE);
    assert_eq!(turned["rows"][0]["pennies"], json!([[3, 1], [2, 1]]));
    gives("Group,Penny 1,Penny 1 color,Penny 2,Who placed the pennies?,Winner\nRed,a1,dark,b1,me,B\n", "Red: right");
    saved("Penny 1,Penny 2,Bonus,Winner\na1,b1,c1,A\n").refuses(GRADE, "--column penny=\"Bonus\"");
}

#[test]
fn any_number_of_pennies_is_marked() {
    let four = "Group,Penny 1,Penny 2,Penny 3,Penny 4,Winner\nRed,a1,c1,b1,d1,B\nRed,a1,b1,,,B\nRed,a1,b1,c1,,B\n";
    gives(four, "Red: right; Red: right; Red: unreadable");
    gives("Group,Pennies,Winner\nRed,a1 c1 b1 d1,B\nRed,a1,B\n", "Red: right; Red: unreadable");
    gives("Group,# of pennies,Pennies used,Pennies,Winner\nRed,2.0,2.0,a1 b1,B\n", "Red: right");
    gives("Red,a1,c1,b1,d1,B\n", "Red: right");
    gives("Group,Board,Penny 1,Penny 2,Penny 3,Winner\nRed,3x3,a1,b1,c1,B\n", "Red: right");
    gives("Group,Board,Penny,Winner\nRed,3x3,b2,B\nRed,3x3,b1,A\n", "Red: right; Red: right");
}

#[test]
fn the_players_have_the_names_that_check_takes() {
    let scratch = Scratch::new();
    let names = "coins,counters,the penny player,player A,player one,first player,\
        clips,dominoes,the paperclip player,player B,player two,second player";
    for name in names.split(',') {
        let claim =
            scratch.json(&format!("check \"{name} wins if the pennies are in the same row\" --on 2x2 --no-figures"));
        scratch.save("a.csv", format!("Penny 1,Penny 2,Winner\na1,b1,{name}\n"));
        let claimed = scratch.json(GRADE)["rows"][0]["claimed"].clone();
        assert!(claim["read_as"].as_str().unwrap().starts_with(claimed.as_str().unwrap()), "{name}");
    }
}

#[test]
fn form_tools_export_one_game_a_response() {
    let google = "Timestamp,Total score,Team,Team [Score],Team [Feedback],Penny 1,Penny 1 [Score],Penny 1 [Feedback],\
        Penny 2,Penny 2 [Score],Penny 2 [Feedback],Who won?,Who won? [Score],Who won? [Feedback]\n\
        2026/03/02 9:00:01 AM EST,1.00 / 1,Red,-- / 0,,a1,-- / 0,,b1,-- / 0,,Paperclips,1.00 / 1,\n\
        2026/03/02 9:00:09 AM EST,0.00 / 1,Blue,-- / 0,,a1,-- / 0,,b2,-- / 0,,Paperclips,0.00 / 1,Pennies\n";
    let microsoft = "ID,Start time,Email,Name,Total points,Your name,Points - Your name,Feedback - Your name,Penny 1,\
        Points - Penny 1,Feedback - Penny 1,Penny 2,Points - Penny 2,Feedback - Penny 2,Who won?,Points - Who won?\n\
        1,3/2/26 9:00:01,anonymous,,1,Red,,,a1,0,,b1,0,,Paperclips,1\n\
        2,3/2/26 9:02:01,anonymous,,1,Blue,,,a1,0,,b2,0,,Paperclips,0\n";
    let qualtrics = "StartDate,Finished,RecipientLastName,Q1,Q2,Q3,Q4\n\
        Start Date,Finished,Recipient Last Name,Your group,Where is penny 1?,Where is penny 2?,Who won?\n\
        {\"ImportId\":\"startDate\"},{},{},{\"ImportId\":\"QID1\"},{\"ImportId\":\"QID2\"},{},{}\n\
        2026-03-02 09:00:01,True,,Red,a1,b1,Paperclips\n2026-03-02 09:00:09,True,,Blue,a1,b2,Paperclips\n";
    let canvas = "name,id,section,section_id,submitted,attempt,41: Penny 1,1.0,42: Penny 2,1.0,43: Who won?,1.5,n correct,score\n\
        Red,7,Math 7,3,2026-03-02 16:00:00 UTC,1,a1,1.0,b1,1.0,Paperclips,1.5,3,3.5\n\
        Blue,8,Math 7,3,2026-03-02 16:01:00 UTC,1,a1,1.0,b2,1.0,Paperclips,0.0,2,2.0\n";
    for export in [google, microsoft, qualtrics, canvas] {
        gives(export, "Red: right; Blue: wrong");
    }
}

#[test]
fn a_response_with_no_group_is_not_given_to_the_one_above() {
    let rows = "2026-03-02 09:00,Red,a1,b1,B\n2026-03-02 09:02,,a1,b2,B\n";
    for time in ["created_at", "Marca temporal"] {
        gives(&format!("{time},Group,Penny 1,Penny 2,Who won?\n{rows}"), "Red: right; a: wrong");
    }
    gives("Group,Penny 1,Penny 2,Who won?,Group\nRed,a1,b1,B,\n,a1,b2,A,Blue\n", "Red: right; Blue: right");
}

#[test]
fn groups_of_two_classes_stay_apart() {
    let apart = "Period 1, Red: right; Period 2, Red: right";
    gives("Period,Group,P1,P2,Winner\n1,Red,a1,b1,B\n2,Red,a1,b1,B\n", apart);
    gives("Period 1\nGroup,P1,P2,Winner\nRed,a1,b1,B\nPeriod 2\nGroup,P1,P2,Winner\nRed,a1,b1,B\n", apart);
    gives("Period,Group,P1,P2,Winner\n3,Red,a1,b1,B\n3rd,Red,a1,b1,B\n", "Red: right; Red: right");
    let scratch = Scratch::new();
    for name in ["period1", "2nd-period", "monday", "tuesday"] {
        scratch.save(&format!("{name}.csv"), "Group,P1,P2,Winner\nRed,a1,b1,B\n");
    }
    assert_eq!(marks(&scratch.json("grade period1.csv 2nd-period.csv --board 4x4 --no-figures")), apart);
    assert!(scratch.json("grade monday.csv tuesday.csv --board 4x4 --no-figures").to_string().contains("two classes"));
}

#[test]
fn extra_rows_of_headings_are_no_groups() {
    gives("Group,Penny 1,Penny 2,Winner\nyour team,where it is,where it is,who won\nRed,a1,b1,B\n", "Red: right");
    gives("Group,Game 1,,\n,Penny 1,Penny 2,Winner\nRed,a1,b1,B\n", "Red: right");
}

#[test]
fn what_pupils_write_is_no_row_of_headings() {
    gives("Group,P1,P2,Winner,Notes\nRed,,,Pennies,no result\nRed,a1,b1,B,\n", "Red: unreadable; Red: right");
    for said in ["the pennies are twinsies,it is impossible", "penny 1 is dark, penny 2 is light"] {
        let report = saved(&format!("Group,Conjecture,Reason\nRed,{said}\nBlue,zorp,\n")).json(GRADE);
        assert_eq!([&report["groups"][0]["name"], &report["groups"][1]["name"]], ["Red", "Blue"]);
    }
}

#[test]
fn hidden_sheets_and_unsaved_formulas_are_named() {
    let scratch = Scratch::new();
    let games = ["Group,P1,P2,Winner", "Red,a1,b1,B", "Blue,=B2,=C2,=D2"];
    scratch.save("a.xlsx", workbook(&[("Key", "hidden", &["P1,P2,Winner", "a1,b2,A"]), ("Games", "visible", &games)]));
    let report = scratch.json("grade a.xlsx --board 4x4 --no-figures");
    assert_eq!(marks(&report), "Red: right; Blue: unreadable");
    assert!(report["rows"][1]["reason"].as_str().unwrap().contains("`=B2` is a formula"));
    assert!(report.to_string().contains("hidden sheet `Key`"));
}

#[test]
fn a_folder_gives_its_markdown_sheets() {
    let scratch = Scratch::new();
    scratch.save("class/red.md", "| Penny 1 | Penny 2 | Winner |\n|---|---|---|\n| a1 | b1 | clips |\n");
    assert_eq!(marks(&scratch.json("grade class --board 4x4 --no-figures")), "red: right");
}

#[test]
fn spaces_in_a_cell_count_alike_under_every_separator() {
    let rows = [
        ("Red,a1,b2,pennies,", "right"),
        ("Red,a1,b1,pennies lost,", "right"),
        ("Red,a1,b2,paperclips could not do it,", "right"),
        ("Red,a1,b1,pennies almost,", "unreadable"),
        ("Red,a1,b1,,pennies nearly", "unreadable"),
        ("Red,a1 maybe,b1,paperclips,", "unreadable"),
    ];
    let sheet = format!("Group,Penny 1,Penny 2,Winner,Notes\n{}\n", rows.map(|(row, _)| row).join("\n"));
    for separator in [",", "\t", ", ", " | "] {
        gives(&sheet.replace(',', separator), &rows.map(|(_, mark)| format!("Red: {mark}")).join("; "));
    }
}

#[test]
fn sheets_lined_up_by_eye_are_read() {
    for rows in [
        "Red\ta1\t\tb1\t\tpaperclips\nRed\ta1\tb2\tpennies",
        "Red\ta1 b1 paperclips\nRed\ta1\tb2\tpennies",
        "Red a1 b1 paperclips\nRed\ta1\tb2\tpennies\nRed\t\t\t",
    ] {
        gives(&format!("Group\tPenny 1\tPenny 2\tWinner\n{rows}\n"), "Red: right; Red: right");
    }
}

#[test]
fn words_after_a_winner_are_not_dropped_in_silence() {
    let rows = "Red a1 b1 pennies lost\nRed a1 b2 paperclips could not do it\nRed a1 b1 pennies never\n";
    for headings in ["", "Group P1 P2 Winner\n", "Group P1 P2 Winner Notes\n"] {
        gives(&format!("{headings}{rows}"), "Red: right; Red: right; Red: unreadable");
    }
    for words in ["were beaten by the clips", "thought they won but paperclips did"] {
        gives(&format!("Red a1 b1 pennies {words}\n"), "Red: unreadable");
    }
    gives("Red a1 b2 pennies they win when the colors match\n", "Red: right");
    gives("Group P1 P2 Winner\nRed a1 b1 pennies almost\n", "Red: unreadable");
    gives("Group P1 P2 Winner Notes\nRed a1 b1 paperclips took ages\n", "Red: right");
    gives("Red a1 b2 pennies easy one\n", "Red: right");
    let spaced = saved("Group P1 P2 Winner\nRed a1 b1 paperclips took ages\n").json(GRADE);
    assert_eq!(marks(&spaced), "Red: right");
    assert!(spaced.to_string().contains("the words after the winner on line 2 were not read"));
    let margin = saved("Group  P1  P2  Winner\nRed    a1  b1  paperclips   took ages\n").json(GRADE);
    assert_eq!(marks(&margin), "Red: right");
    assert!(margin.to_string().contains("the words after the winner on line 2 were not read"));
}

#[test]
fn a_pupil_s_name_is_matched_with_the_side_played() {
    for sides in ["Penny player,Paperclip player", "Who played pennies?,Who played paperclips?", "Pennies,Paperclips"] {
        let rows = "Red,Bo,Penny,a1,b1,Penny\nRed,Bo Blue,Penny,a1,b2,bo won\nRed,Bo,Penny,a1,b2,Penny";
        gives(&format!("Group,{sides},P1,P2,Winner\n{rows}\n"), "Red: right; Red: right; Red: wrong");
    }
    let headings = "Group,Penny player,Paperclip player,P1,P2";
    gives(&format!("{headings},Loser\nRed,Bo,Penny,a1,b1,Bo\nRed,Bo,Bo,a1,b1,Bo\n"), "Red: right; Red: unreadable");
    // Among winners that are sides, Penny may be one too.
    gives(
        &format!("{headings},Winner\nRed,Bo,Penny,a1,b1,Paper\nRed,Bo,Penny,a1,b2,Penny\n"),
        "Red: right; Red: unreadable",
    );
    for pupils in ["Player A,Player B", "Partner 1,Partner 2", "Student 1,Student 2"] {
        for name in ["Penny", "Clip", "Domino"] {
            gives(&format!("Group,{pupils},P1,P2,Winner\nRed,Bo,{name},a1,b2,{name}\n"), "Red: unreadable");
        }
    }
    gives("Group,Player 1,Player 2,P1,P2,Winner\nRed,Clips,Pennies,a1,b1,Clips\n", "Red: right");
    let unsided = "Group,Player 1,Player 2,P1,P2,Winner\nRed,Bo,Penny,a1,b1,Penny\n";
    gives(unsided, "Red: unreadable");
    assert_eq!(marks(&saved(unsided).json(&format!("{GRADE} --column paperclip-player=C"))), "Red: right");
}

#[test]
fn merged_headings_stand_over_pennies_and_ticks() {
    for (headings, covered, stuck) in [
        ("Group,Pennies,,Winner (tick one),\n,1st,2nd,Pennies,Paperclips", ",x", "✓,"),
        ("Group,Pennies,,Winner,\n,1,2,Paperclips,Pennies", "1,0", "0,1"),
        ("Group,Penny 1,Penny 2,Who lost?,\n,,,Pennies,Paperclips", "x,", ",x"),
        ("Group,,,Who lost?,\n,Penny 1,Penny 2,Pennies,Paperclips", "✓,", ",✓"),
    ] {
        let sheet = format!("{headings}\nRed,a1,b1,{covered}\n,a1,b2,{stuck}\n");
        gives(&sheet, "Red: right; Red: right");
    }
    let scratch =
        saved("Group,Pennies,,Winner,\n,1st,2nd,Pennies,Paperclips\nRed,a1,b1,,x\nRed,a1,b2,✓,\nRed,a1,b2,✗,\n");
    let chosen = scratch.json(&format!("{GRADE} --column pennies-won=D --column paperclips-won=E"));
    assert_eq!(marks(&chosen), "Red: right; Red: right; Red: unreadable");
}

#[test]
fn a_sheet_of_another_shape_is_refused_with_the_cause() {
    let quiz = saved("name,sis_id,\"1: Pennies are on (1,1) and (2,2). Who wins?\",1.0\nRed,S1,Pennies,1.0\n");
    quiz.refuses(GRADE, "the pennies are in the questions, as in column C of line 1");
    quiz.refuses(&format!("{GRADE} --column winner=C"), "the pennies are in the questions");
    for sheet in [
        ",Game 1,Game 2\nPenny 1,a1,a1\nPenny 2,b1,b2\nWinner,clips,pennies\n",
        "Winner,paperclips,pennies\nPenny 1,a1,a1\nPenny 2,b1,b2\n",
    ] {
        saved(sheet).refuses(GRADE, "the games run across the columns");
    }
}

#[test]
fn labeled_squares_and_markdown_are_read() {
    let rows = "Red,column 1 row 2,Row 1 Col C,paperclips\nRed,x=1 y=1,y=2 x=2,pennies\n";
    let report = saved(&format!("Group,P1,P2,Winner\n{rows}")).json(GRADE);
    assert_eq!(marks(&report), "Red: right; Red: right");
    assert_eq!(report["rows"][0]["pennies"], json!([[1, 2], [3, 1]]));
    let rows =
        "| Red | `a1`, `b2` | *yes* |\n| Red | **a1**, ~~b2~~ **b1** | ~~yes~~ no |\n| Red | a1, b1 | ~~yes~~ |\n";
    gives(&format!("| Group | Pennies | Impossible? |\n|-|-|-|\n{rows}"), "Red: right; Red: right; Red: unreadable");
}
