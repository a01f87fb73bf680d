//! The two kinds of play.html, and `grade` on the files that a lesson on screen ends in.

use serde_json::{Value, json};

use crate::Scratch;

const SAMPLE: &str = include_str!("../../samples/hand-in.json");
/// A page whose engine is never run.
const ENGINE: &str = r#"<script type="text/plain" id="unpacker">AA==</script><script type="text/plain" id="engine" data-source="0">AA==</script>"#;
const ORDERING: &str = "---\ntitle: Order\n---\n::: task\nProve it.\n\n::: order\ncount: The colors differ in number.\n\
    win after count: So there is no cover.\nwrong: Corners always win.\nbecause: Not these two.\n:::\n:::\n";

fn column(list: &Value, field: &str) -> String {
    list.as_array().unwrap().iter().map(|item| item[field].as_str().unwrap_or("-")).collect::<Vec<_>>().join(" ")
}

fn changed(change: impl FnOnce(&mut Value)) -> String {
    let mut file = serde_json::from_str(SAMPLE).unwrap();
    change(&mut file);
    file.to_string()
}

#[test]
fn version_1_is_marked_again_and_its_answers_go_to_the_teacher() {
    let scratch = Scratch::with_samples();
    let report = scratch.json("grade samples/hand-in.json -o out");
    assert_eq!(column(&report["rows"], "game"), "1a 2.1 2.2 2.3 5a 5b 1");
    assert_eq!(column(&report["rows"], "status"), "right right right wrong right right right");
    assert_eq!((&report["rows"][1]["task"], &report["rows"][1]["line"]), (&json!(2), &Value::Null));
    assert_eq!(column(&report["work"], "status"), "right right");
    assert_eq!(column(&report["answers"], "kind"), "writing claim conjecture sketch table order order match");
    assert_eq!(column(&report["answers"], "status"), "- wrong - - - - wrong -");
    // It fails on narrows, where the group also played, but the task asked about 4x4.
    assert_eq!(report["groups"][0]["conjectures"][0]["feedback"]["verdict"], "right");

    let answers = scratch.text("out/answers.csv");
    assert!(
        answers.contains("\"Group 1\",\"Pennies, because the corner (1,1) has no free neighbor.\",\"1 game: 1 right")
    );
    assert!(answers.contains(",11,\"Can you be sure?\",\"Group 1\",\"\",\"\""), "{answers}");
    let text = scratch.run("grade samples/hand-in.json --no-figures");
    assert!(
        text.contains("  Task 1: Pennies, because the corner") && text.contains("  Task 2, (2,2) and (2,3): wrong.")
    );
}

#[test]
fn games_with_other_pieces_and_colorings_are_judged_afresh() {
    let scratch = Scratch::new();
    let game = |penny, winner| json!({ "kind": "pieces", "board": "5x5", "piece": "straight-tromino", "pennies": [penny], "winner": winner });
    let coloring = |colors| json!({ "kind": "coloring", "board": "5x5", "piece": "straight-tromino", "pennies": ["(1,1)"], "colors": colors });
    let work = [
        game("(3,3)", "paperclips"),
        game("(3,3)", "pennies"),
        game("(1,1)", "pennies"),
        game("(9,9)", "pennies"),
        coloring("BCABC/ABCAB/CABCA/BCABC/ABCAB"),
        coloring("ABABA/BABAB/ABABA/BABAB/ABABA"),
        coloring("ABC"),
    ];
    scratch.save("red.json", changed(|file| file["tasks"] = json!([{ "number": 1, "work": work }])));
    let report = scratch.json("grade red.json -o out");
    assert_eq!(column(&report["answers"], "status"), "right wrong right unreadable right - unreadable");
    assert_eq!(report["answers"][5]["reason"], "This coloring does not rule out a cover.");
}

#[test]
fn nothing_in_the_file_is_trusted() {
    let scratch = Scratch::new();
    let forged = changed(|file| {
        file["name"] = json!("=1+1 <b>");
        file["tasks"][0]["work"][1]["text"] = json!("=cmd()\u{1b}[2J");
        file["tasks"][1]["work"][2]["status"] = json!("right");
        file["tasks"][2]["work"][0]["board"] = json!("secret.txt");
        file["tasks"][4]["work"][1]["cover"] = json!("2,1:2,2 3,1:4,2 3,2:4,1");
        file["tasks"][5]["work"][0]["circuit"] = json!("1,1 2,1 2,2 1,2 1,1");
        file["tasks"][6]["work"][0] = json!({ "kind": "medal" });
        file["tasks"][7]["work"][0]["order"] = json!("C Z");
        file["tasks"][8]["work"][0]["order"] = json!("99");
        file["tasks"][9]["work"][0]["match"]["players"][0]["moves"] = json!(["N", "N"]);
    });
    scratch.save("forged.json", forged);
    scratch.save("secret.txt", "##\n##\n");
    let report = scratch.json("grade forged.json -o out");
    assert_eq!(
        (&report["rows"][3]["status"], column(&report["work"], "status")),
        (&json!("wrong"), "wrong wrong".into())
    );
    assert_eq!(column(&report["answers"], "status"), "- unreadable - - unreadable unreadable unreadable");
    assert!(report["notes"].to_string().contains("left out some work in task 7"));
    assert!(scratch.text("out/answers.csv").contains("\"'=1+1 <b>\",\"'=cmd()"));
    assert!(!scratch.run("grade forged.json --no-figures").contains('\u{1b}'));
}

#[test]
fn a_folder_may_hold_sheets_repeats_namesakes_and_damaged_files() {
    let scratch = Scratch::new();
    let later = changed(|file| {
        file["saved"] = json!("2026-03-02T10:45:00.000Z");
        file["tasks"][1]["work"][2]["winner"] = json!("paperclips");
    });
    scratch.save("class/a (1).json", format!("\u{feff}{later}\r\n"));
    scratch.save("class/a.json", SAMPLE);
    scratch.save("class/b.json", changed(|file| file["tag"] = json!("ZZXQV")));
    scratch.save("class/cut.json", &SAMPLE[..400]);
    scratch.save("class/new.json", changed(|file| file["version"] = json!(2)));
    scratch.save("class/paper.csv", "Group,Board,Penny 1,Penny 2,Winner\nGroup 2,4x4,a1,a2,Paperclips\n");
    scratch.save(
        "class/words.json",
        changed(|file| {
            file["name"] = json!(" ");
            file["tasks"] = json!([{ "number": 1, "work": [{ "kind": "writing", "text": "Only words." }] }]);
        }),
    );
    let report = scratch.json("grade class --no-figures");
    assert_eq!(column(&report["groups"], "name"), "Group 2 Group 1 (KBTRW) Group 1 (ZZXQV) words");
    assert_eq!([1, 2].map(|group| report["groups"][group]["wrong"].clone()), [0, 1]);
    assert!(report["notes"].to_string().contains("Passed over `class/a.json`") || cfg!(windows), "{}", report["notes"]);
    let unread = report["unread"].to_string();
    assert!(unread.contains("cut short") && unread.contains("from a newer pennyclip"), "{unread}");
}

#[test]
fn an_order_is_marked_by_the_teachers_key_and_by_no_other() {
    let scratch = Scratch::new();
    scratch.save("engine.html", ENGINE);
    scratch.save("order.md", ORDERING);
    assert_eq!(scratch.json("lesson order.md --engine engine.html -o class")["on_screen"], true);
    let key: Value = serde_json::from_str(&scratch.text("class/marking-key.json")).unwrap();
    let lines: Vec<&str> = key["orders"][0].as_array().unwrap().iter().map(|it| it["text"].as_str().unwrap()).collect();
    let letter = |start: &str| ["A", "B", "C"][lines.iter().position(|line| line.starts_with(start)).unwrap()];
    let orders = [&["The", "So"][..], &["So", "The"], &["The", "Corners"], &["The"]].map(|starts| {
        let order = starts.iter().map(|start| letter(start)).collect::<Vec<_>>().join(" ");
        json!({ "kind": "order", "lines": lines, "order": order })
    });
    scratch.save("pupil.json", changed(|file| file["tasks"] = json!([{ "number": 1, "work": orders }])));

    let marked = scratch.json("grade pupil.json class/marking-key.json --no-figures");
    assert_eq!(column(&marked["answers"], "status"), "right wrong wrong wrong");
    assert!(marked["answers"][2]["reason"].as_str().unwrap().starts_with("Line 2 of your order does not belong"));

    let mut forged = key.clone();
    forged["orders"][0].as_array_mut().unwrap().iter_mut().for_each(|line| line["needs"] = json!([]));
    scratch.save("forged.json", forged.to_string());
    for files in ["pupil.json", "pupil.json forged.json class/marking-key.json"] {
        let unmarked = scratch.json(&format!("grade {files} --no-figures"));
        assert_eq!(column(&unmarked["answers"], "status"), "- - - -");
        assert!(unmarked["notes"].to_string().contains("Add the marking-key.json"));
    }
}

#[test]
fn with_no_engine_the_boards_are_there_to_play_and_the_build_says_how_to_get_more() {
    let scratch = Scratch::with_samples();
    scratch.save("engine.html", ENGINE);
    let shelf = |folder: &str| {
        let page = scratch.text(&format!("{folder}/play.html"));
        (page.contains("Who wins with pennies"), page.contains(r#""shelf":"lesson (\"Two corners\", [\"4x4\"])""#))
    };
    scratch.run("lesson samples/lesson.md --engine engine.html -o whole");
    assert_eq!(shelf("whole"), (true, true));
    let text = scratch.run("lesson samples/lesson.md -o boards");
    // A ready-made program has an engine of its own.
    assert_eq!(shelf("boards"), (!text.contains("but not its tasks"), true));
    scratch.refuses("lesson samples/lesson.md --views play,proov", "did you mean `prove`?");
    scratch.refuses("serve --port 0 --no-open --views none", "nothing on it");
}
