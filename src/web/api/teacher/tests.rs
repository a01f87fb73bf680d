use std::collections::BTreeSet;

use regex::Regex;
use serde_json::{Value, json};

use super::flags::command_line;
use super::{File, Folder, Job, Press};
use crate::budget::Unlimited;
use crate::diagnostic::Diagnostic;
use crate::figure::Look;
use crate::input::Files;
use crate::lesson::Typesetter;
use crate::tiling::grading::columns::ROLES;
use crate::web::api::{Question, Reply};

fn reply(name: &str, body: &Value, press: Option<&dyn Press>) -> Result<Value, Diagnostic> {
    let question = Question::read(name, body.to_string().as_bytes())?;
    match question.answer_with(press, &Look::default(), &Unlimited, &Unlimited)? {
        Reply::Json(bytes) => Ok(serde_json::from_slice(&bytes).unwrap()),
        Reply::File { .. } => panic!("a file"),
    }
}

/// With a press only if the question is said to need one.
fn ask(name: &str, body: Value) -> Value {
    reply(name, &body, Job::needs_documents(name).then_some(&Typesetter::default() as _)).unwrap()
}

fn file(name: &str, text: &str) -> File {
    File { name: name.into(), bytes: text.into() }
}

fn bytes(file: &Value) -> Vec<u8> {
    serde_json::from_value::<File>(file.clone()).unwrap().bytes
}

fn counts(marked: &Value) -> Vec<String> {
    let statuses = |group: &Value| {
        let all = group["marks"].as_array().unwrap().iter().map(|mark| mark["status"].as_str().unwrap());
        format!("{}: {}", group["name"].as_str().unwrap(), all.collect::<Vec<_>>().join(" "))
    };
    marked["results"]["groups"].as_array().unwrap().iter().map(statuses).collect()
}

#[test]
fn a_figure_that_no_command_could_make_is_refused() {
    for (panel, sheet, style, complaint) in [
        (json!({ "board": "4x4", "pennies": ["1,1"] }), json!({ "puzzles": 2 }), json!({}), "its own pennies"),
        (json!({ "board": "4x4", "answer": true }), json!({ "puzzles": 2 }), json!({}), "only in their key"),
        (json!({ "board": "4x4" }), json!({ "life-size": true }), json!({ "width": "4cm" }), "no width"),
        (json!({ "board": "4x4" }), json!({ "copies": 2, "seed": 3 }), json!({}), "more than one kind"),
        (json!({ "board": "4x4", "cover": true }), json!({ "all": true }), json!({}), "nothing on it but pennies"),
        (json!({ "board": "3x3" }), json!({ "sample": 2 }), json!({}), "no cover to draw"),
        (json!({ "board": "4x4" }), json!({ "puzzles": 2, "pennies": 200 }), json!({}), "limit of 1 to 8"),
        (json!({ "board": "4x4" }), json!({ "copies": 0 }), json!({}), "from 1 to 120"),
        (json!({ "board": "4x4" }), json!({}), json!({ "width": "4" }), "the width cannot be `4`"),
        (json!({ "board": "4x4", "output": "a.png" }), json!({}), json!({}), "unknown field `output`"),
        (json!({ "board": "Cargo.toml" }), json!({}), json!({}), "is not a board"),
    ] {
        let body = json!({ "panels": [panel], "sheet": sheet, "style": style, "format": "svg", "wanted": "file" });
        let error = reply("teacher-figure", &body, None).unwrap_err();
        assert!(error.message().contains(complaint), "{body}: {error}");
    }
}

#[test]
fn words_are_quoted_only_where_a_shell_would_change_them() {
    let words = ["2k-1,2:2k,2", "##/#.", "Red & Blue", "It's", "It's $5", ""].map(String::from);
    assert_eq!(command_line(&words), r###"2k-1,2:2k,2 "##/#." "Red & Blue" "It's" 'It'\''s $5' """###);
}

#[test]
fn nothing_is_marked_on_a_guess() {
    let sheets = [file("red.csv", "Penny 1,Penny 2,Did you win?\na1,b1,yes\na1,b2,yes\n")];
    let first = ask("teacher-marking", json!({ "sheets": sheets }));
    assert_eq!((&first["needs_board"], &first["results"]), (&json!(true), &Value::Null));
    let table = &first["tables"][0];
    assert_eq!(table["columns"][1]["examples"], json!(["b1", "b2"]));
    assert!(ask("teacher-marking", json!({ "sheets": sheets, "board": "4x4" }))["results"].is_null());

    let answers = table["question"]["answers"].as_array().unwrap();
    for (answer, expected) in answers.iter().zip(["red: right wrong", "red: wrong right"]) {
        let correction = json!({ "headings": table["headings"], "letter": answer["letter"], "role": answer["role"] });
        let marked = ask("teacher-marking", json!({ "sheets": sheets, "board": "4x4", "columns": [correction] }));
        assert_eq!(counts(&marked), [expected]);
    }
    assert_eq!(answers.len(), 2);
}

#[test]
fn a_correction_touches_only_tables_with_its_headings() {
    let sheets = [
        file("red.csv", "Penny 1,Penny 2,Winner\na1,b1,Pennies\n"),
        file("green.csv", "Penny 1,Penny 2,Winner\na1,b2,Paperclips\n"),
        file("blue.csv", "Penny 1,Penny 2,Result\na1,b1,Paperclips\n"),
        file("empty.csv", ""),
    ];
    let columns = json!([
        { "headings": ["Penny 1", "Penny 2", "Winner"], "letter": "C", "role": "loser" },
        { "headings": ["Of a sheet", "since removed"], "letter": "A", "role": "ignore" },
    ]);
    let marked = ask("teacher-marking", json!({ "sheets": sheets, "board": "4x4", "columns": columns }));
    assert_eq!(counts(&marked), ["red: right", "green: right", "blue: right"]);
    assert_eq!(marked["tables"][0]["sources"], json!(["`red.csv`", "`green.csv`"]));
    assert!(marked["left_out"][0]["message"].as_str().unwrap().contains("empty.csv"));
}

#[test]
fn a_game_with_no_board_is_pointed_out_among_others() {
    let sheets = [
        file("red.csv", "Board,Penny 1,Penny 2,Winner\n4x4,a1,b2,Pennies\n"),
        file("blue.csv", "Penny 1,Penny 2,Winner\na1,b2,Pennies\n"),
    ];
    let marked = ask("teacher-marking", json!({ "sheets": sheets }));
    assert_eq!((&marked["lacks_board"], &marked["needs_board"]), (&json!(true), &json!(false)));
    assert_eq!(counts(&marked), ["red: right", "blue: unreadable"]);
}

#[test]
fn a_reading_settles_one_groups_words_as_a_reading_column_would() {
    let reading = "pennies always win";
    let rows = |own: &str| format!("Group,Board,Conjecture,Reading\nRed,2x2,twinsies,{own}\nBlue,2x2,twinsies,\n");
    let readings = json!([{ "group": "Red", "text": "twinsies", "reading": reading }]);
    let tapped = json!({ "sheets": [file("a.csv", &rows(""))], "readings": readings });
    let groups = &ask("teacher-marking", tapped.clone())["results"]["groups"];
    assert_eq!(groups[0]["conjectures"][0]["headline"], "Not always true.");
    assert_eq!(groups[1]["conjectures"][0]["unread"]["marked"], json!(["", "twinsies", ""]));
    let feedback = |marking: Value| ask("teacher-feedback", json!({ "marking": marking }))["files"].clone();
    assert_eq!(feedback(tapped), feedback(json!({ "sheets": [file("a.csv", &rows(reading))] })));
}

#[test]
fn the_menu_of_roles_has_every_role() {
    let script = include_str!("../../page/assets/teacher/marking-columns.js");
    let menu = script.split_once("const ROLES").unwrap().1.split_once(".flat()").unwrap().0;
    let word = Regex::new(r#""([a-z-]+)""#).unwrap();
    let offered: BTreeSet<&str> = word.captures_iter(menu).map(|found| found.get(1).unwrap().as_str()).collect();
    assert_eq!(offered, ROLES.iter().map(|&(word, _)| word).collect());
}

#[test]
fn a_file_is_found_without_its_folder_unless_that_is_a_guess() {
    let files = [file("map.png", "top"), file("a/key.png", "a"), file("b/key.png", "b"), file("a/map.png", "inner")];
    let folder = Folder::new(&files);
    for (name, expected) in [("map.png", "top"), ("./a/map.png", "inner"), ("old\\b\\key.png", "b")] {
        assert_eq!(folder.read(name).unwrap(), expected.as_bytes(), "{name}");
    }
    assert!(folder.read("key.png").unwrap_err().message().contains("several"));
    assert!(folder.read("Cargo.toml").unwrap_err().message().contains("has not been added"));
}

#[test]
fn a_mistake_is_at_the_lessons_own_line() {
    for (text, line, complaint) in [
        ("# T\n\n::: anser\n:::\n", 3, "anser"),
        ("# T\n\n![A map](map.png)\n", 3, "has not been added"),
        ("# T\n\n```pennyclip\ndraw 4x4\ncheck \"twinsies win\"\n```\n", 5, "twinsies"),
        ("# T\n\n\n\n```pennyclip\ndraw board.txt\n```\n", 6, "board.txt"),
    ] {
        let lesson = json!({ "name": "a.md", "text": text, "files": [file("board.txt", "##\n#?\n")] });
        let mistake = &ask("teacher-preview", json!({ "lesson": lesson, "part": "key" }))["mistake"];
        assert!(mistake["line"] == line && mistake["message"].as_str().unwrap().contains(complaint), "{mistake}");
    }
}

#[test]
fn a_lessons_zip_holds_its_files_and_its_source_and_stays_in_its_folder() {
    let text = "# Maps\n\n```pennyclip\ndraw ../../board.txt\n```\n";
    let files = [file("board.txt", "##\n##\n"), file("private.txt", "not named")];
    let lesson = json!({ "name": "maps.md", "text": text, "files": files, "choices": { "format": "png" } });
    assert!(reply("teacher-lesson", &lesson, None).unwrap_err().message().contains("cannot typeset"));
    let made = ask("teacher-lesson", lesson);
    let mut zip = zip::ZipArchive::new(std::io::Cursor::new(bytes(&made["zip"]))).unwrap();
    let mut expected =
        vec![("source/maps.md".to_string(), text.into()), ("source/board.txt".into(), b"##\n##\n".to_vec())];
    for (folder, files) in [("", &made["files"]), ("figures/", &made["figures"])] {
        let path = |file: &Value| format!("{folder}{}", file["name"].as_str().unwrap());
        expected.extend(files.as_array().unwrap().iter().map(|file| (path(file), bytes(file))));
    }
    assert_eq!(zip.len(), expected.len());
    assert!(expected.iter().any(|(path, bytes)| path.starts_with("figures/") && bytes.starts_with(b"\x89PNG")));
    for (path, bytes) in expected {
        let mut unpacked = Vec::new();
        std::io::copy(&mut zip.by_name(&path).unwrap(), &mut unpacked).unwrap();
        assert!(unpacked == bytes, "{path}");
    }
}
