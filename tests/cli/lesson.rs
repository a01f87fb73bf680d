use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use crate::Scratch;

const LESSON: &str =
    "---\ntitle: Corners\n---\n::: task\nWho wins?\n```pennyclip\nprove 4x4 1,1 4,4\nrecord 4x4 --games 2\n```\n:::\n";
const DOCUMENTS: [&str; 5] = ["key.pdf", "slides.html", "slides.pdf", "slides.pptx", "worksheet.pdf"];

#[test]
fn every_built_in_lesson_builds_with_nothing_shrunk() {
    let scratch = Scratch::new();
    let lessons = scratch.json("lesson --list")["lessons"].as_array().unwrap().clone();
    assert_eq!(lessons.len(), 7);
    for name in lessons.iter().map(|lesson| lesson["name"].as_str().unwrap()) {
        let report = scratch.json(&format!("lesson {name} -o {name}"));
        assert_eq!(report["notes"], serde_json::json!([]), "{name}");
        assert!(DOCUMENTS.iter().all(|file| scratch.bytes(&format!("{name}/{file}")).len() > 10_000));
        assert!(scratch.list(&format!("{name}/figures")).len() > 10);
    }
}

#[test]
fn a_copy_brings_its_pictures_and_replaces_no_edit() {
    let scratch = Scratch::new();
    scratch.run("lesson paper-boxing --copy -o mine");
    assert_eq!(scratch.list("mine"), ["districts.svg", "grades.svg", "paper-boxing.md"]);
    scratch.save("mine/paper-boxing.md", "edited");
    scratch.refuses("lesson paper-boxing --copy -o mine", "in the way");
    scratch.refuses("lesson circuit", "did you mean `circuits`");
}

#[test]
fn a_mistake_leaves_the_earlier_files_whole() {
    let scratch = Scratch::new();
    scratch.save("a.md", LESSON);
    scratch.run("lesson a.md -o class");
    let files = || (scratch.list("class/figures"), DOCUMENTS.map(|file| scratch.bytes(&format!("class/{file}"))));
    let before = files();
    scratch.save("a.md", LESSON.replace("4,4", "5,4"));
    scratch.refuses("lesson a.md -o class", "`a.md`, line 7");
    scratch.refuses("lesson a.md -o other", "`a.md`, line 7");
    assert!(files() == before);
}

#[test]
fn the_record_sheet_is_graded_and_kept() {
    let scratch = Scratch::new();
    scratch.save("a.md", LESSON);
    scratch.run("lesson a.md -o class --groups 2");
    let filled = scratch.text("class/record-sheet.csv").replace(",2,\"\",\"\",\"\"", ",2,a1,d4,Pennies");
    scratch.save("class/record-sheet.csv", &filled);
    let report = scratch.json("grade class/record-sheet.csv --no-figures");
    let marks: Vec<_> =
        report["rows"].as_array().unwrap().iter().map(|row| format!("{} {}", row["group"], row["status"])).collect();
    assert_eq!(marks, [r#""Group 1" "right""#, r#""Group 2" "right""#]);
    scratch.run("lesson a.md -o class --groups 2");
    assert_eq!(scratch.text("class/record-sheet.csv"), filled);
}

#[test]
fn a_lesson_reads_only_its_own_folder() {
    let scratch = Scratch::new();
    scratch.save("private/board.txt", "##\n##\n");
    let mut names = vec!["../private/board.txt".to_string(), scratch.path("private/board.txt").display().to_string()];
    scratch.save("mine/a.md", "");
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink("../private/board.txt", scratch.path("mine/link.txt")).unwrap();
        names.push("link.txt".into());
    }
    for name in &names {
        scratch.save("mine/a.md", format!("# Title\n```pennyclip\ndraw \"{name}\"\n```\n"));
        scratch.refuses("lesson mine/a.md", "outside the lesson's folder");
    }
    scratch.run("lesson mine/a.md --allow private");
}

#[test]
fn a_font_beside_the_lesson_supplies_its_letters() {
    let scratch = Scratch::new();
    let is_libertinus = |bytes: &[u8]| bytes.windows(15).any(|word| word == b"LibertinusSerif");
    scratch.save("mine/signs.otf", typst_assets::fonts().find(|font| is_libertinus(font)).unwrap());
    let lesson = "---\ntitle: Letters\nfont: signs.otf\n---\nPart Ⅻ.\n";
    scratch.save("mine/a.md", lesson);
    scratch.run("lesson mine/a.md -o class");
    assert!(
        ["worksheet", "key", "slides"].iter().all(|pdf| is_libertinus(&scratch.bytes(&format!("class/{pdf}.pdf"))))
    );
    scratch.save("mine/signs.otf", "not a font");
    scratch.refuses("lesson mine/a.md", "line 3");
}

#[test]
fn watching_survives_a_mistake() {
    let scratch = Scratch::new();
    scratch.save("a.md", "# First\n::: task\n");
    let mut command = Command::new(env!("CARGO_BIN_EXE_pennyclip"));
    command.current_dir(scratch.path("")).args(["lesson", "a.md", "--watch", "-o", "class"]);
    let mut child = command.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(child.stderr.take().unwrap()).lines().map(Result::unwrap);
    let mut said = || lines.by_ref().take_while(|line| !line.starts_with("Waiting")).collect::<String>();
    let first = said();
    scratch.save("a.md", "# Second title\nText\n");
    let second = said();
    child.kill().unwrap();
    child.wait().unwrap();
    assert!(first.contains("never closed") && second.is_empty(), "{first} {second}");
    assert!(scratch.text("class/slides.html").contains("Second title"));
}
