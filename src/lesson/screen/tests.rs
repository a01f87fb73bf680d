use serde_json::{Value, json};

use crate::budget::Unlimited;
use crate::diagnostic::Diagnostic;
use crate::document::slideshow;
use crate::input::Files;
use crate::lesson::compose::{Composed, compose};
use crate::lesson::{Choices, Shelf, Surroundings};
use crate::web::page::{Engine, Views};

fn composed(text: &[u8], choices: &Choices) -> Result<Composed, Diagnostic> {
    let (fonts, wording) = Default::default();
    let surroundings = Surroundings { files: &Shelf, budget: &|_| Box::new(Unlimited), fonts, wording };
    Ok(compose("lesson.md", text, choices, &surroundings)?)
}

fn lesson(body: &str) -> Composed {
    composed(format!("---\ntitle: Test\ngroups: 3\n---\n{body}\n").as_bytes(), &Choices::default()).unwrap()
}

fn pages(lesson: &Composed) -> Vec<Value> {
    lesson.screen.shown(&lesson.look).pages.iter().map(|versions| json!(versions)).collect()
}

fn task(inside: &str) -> String {
    format!("::: task lines=0\nWhat happens?\n\n{inside}\n:::\n")
}

fn command(line: &str) -> String {
    task(&format!("```pennyclip\n{line}\n```"))
}

/// The things to do among `parts`, in a word or two each.
fn doing(parts: &Value) -> Vec<String> {
    let of = |part: &Value| match part["kind"].as_str().unwrap() {
        "text" => Vec::new(),
        "row" | "box" | "hint" => doing(&part["parts"]),
        "sketch" => {
            let winner = if part["asksWinner"] == true { " winner" } else { "" };
            let tools: Vec<&str> =
                part["tools"].as_array().unwrap().iter().map(|it| it["kind"].as_str().unwrap()).collect();
            vec![format!("{}{winner}", tools.join("+"))]
        }
        kind => {
            let detail = part["board"].as_str().or(part["challenge"].as_str());
            vec![detail.map_or(kind.into(), |detail| format!("{kind} {detail}"))]
        }
    };
    parts.as_array().unwrap().iter().flat_map(of).collect()
}

#[test]
fn a_task_gets_what_its_commands_and_words_call_for() {
    for (text, expected) in [
        (command("record 6x4 1,1 2,1 --games 3"), "play 6x4"),
        (command("record 40x2 --games 3"), "form"),
        (command("draw 4x4 1,1 4,4"), "clips"),
        (command("draw 4x4 1,1 4,4 --answer + 4x4 1,1 2,1 --answer"), "clips winner, clips winner"),
        (command("prove 4x4 1,1 4,4"), "clips winner"),
        (command("draw 4x4 --puzzles 2"), "clips winner, clips winner"),
        (command("draw 6x4 --graph --key --circuit"), "line"),
        (command("draw 6x4 2,2 3,4 --key --paths"), "line+clips"),
        (command("draw 6x4 2,2 3,4 --circuit --key --paths"), "clips"),
        (command("circuit 3x3"), "line"),
        (command("draw 8x2 4,2 8,1 --key --window C"), "window"),
        (command("draw 2kx2 1,1 2,1 + 4x4 + 4x4 1,1 2,1 --cover"), ""),
        (command("draw 4x4 --life-size"), "play 4x4"),
        (command("check \"pennies win if they are in the same row\" --on 6x6"), "claim 6x6"),
        (command("boxing new --blank"), "boxing"),
        (command("draw redux\nonscreen play\nonscreen build gomory"), "play redux, build gomory"),
        (command("draw 4x4 --life-size --piece L3"), "pieces 4x4"),
        (command("draw 5x5\nonscreen play --piece I3 --pennies 0"), "pieces 5x5"),
        (command("onscreen play 4x4 2,3 --piece L3\nonscreen play --piece domino"), "pieces 4x4, play 4x4"),
        (command("onscreen color 8x8 1,1 --piece straight-tromino"), "coloring 8x8"),
        (command("onscreen conjecture --on narrows"), "conjecture narrows"),
        (command("record 4x4 --games 2\nonscreen still"), "form"),
        (task("| Board | Winner |\n|---|---|\n| 4x4 | |"), "form"),
        (task("```pennyclip\ndraw 6x6\n```\n\nFinish: Pennies win exactly when ..."), "conjecture 6x6"),
        (task("::: order\na: One.\nb after a: Two.\n:::"), "order"),
    ] {
        let task = &pages(&lesson(&text))[0][0]["task"];
        assert_eq!(doing(&task["parts"]).join(", "), expected, "{text}");
        assert_eq!(task["lines"] == 0, !expected.is_empty(), "every task can be answered: {text}");
    }
}

#[test]
fn an_activity_that_could_not_be_done_is_refused() {
    for line in ["play 4x4 1,1", "play --pennies 0", "play 4x4 5,5 --piece L3", "play --piece tromino", "color 31x2"] {
        let text = format!("---\ntitle: Test\n---\n{}", command(&format!("onscreen {line}")));
        assert!(composed(text.as_bytes(), &Choices::default()).is_err(), "{line}");
    }
}

#[test]
fn the_file_holds_no_answer_and_no_note() {
    let secrets = "::: answer\nSECRET\n\n```pennyclip\ndraw 4x4 1,1 2,1 --cover --caption SECRET\n```\n:::\n\n\
        ::: notes\nSECRET\n:::\n\n::: slides\n::: hint\nSECRET\n:::\n:::\n\nThe sum is [SECRET]{.answer}.\n\n\
        ::: order\nSECRET: One.\nb after SECRET: Two.\nwrong: Three.\nbecause: SECRET\n:::\n\n\
        ```pennyclip\ndraw 4x4 1,1 2,1 --key --cover --caption SECRET\nprove 4x4 1,1 4,4\n```";
    let lesson = lesson(&format!("::: notes\nSECRET\n:::\n\n{}\n::: slides\n# SECRET\n:::", task(secrets)));
    let engine = Engine::new(b"", b"");
    let files = lesson.screen.files(&lesson.boards, &lesson.look, Some(&engine), &mut Vec::new()).unwrap();
    assert_eq!(files.iter().map(|(name, _)| *name).collect::<Vec<_>>(), ["play.html", "marking-key.json"]);
    assert!(files[0].1.contains("What happens?") && !files[0].1.contains("SECRET"));
    let data = json!(pages(&lesson)).to_string().to_lowercase();
    for told in ["needs", "pennies win", "paperclips win", "paperclip to"] {
        assert!(!data.contains(told), "{told}");
    }
}

#[test]
fn pages_turn_at_headings_and_after_tasks_and_only_dealt_games_differ_by_group() {
    let worksheet = "::: worksheet\n# Board\n\n```pennyclip\ndraw 4x4 --life-size\n```\n:::";
    let body = format!("Words.\n\n# A\n\nMore.\n\n{}\n{}\n{worksheet}", task(""), command("draw 6x6 --puzzles 1"));
    let outline = |page: &Value| {
        json!([page.as_array().unwrap().len(), page[0]["heading"], page[0]["isNewSection"], page[0]["task"]["number"]])
    };
    let outlines: Vec<Value> = pages(&lesson(&body)).iter().map(outline).collect();
    assert_eq!(json!(outlines), json!([[1, "", false, null], [1, "A", true, 1], [3, "A", false, 2]]));
}

#[test]
fn onscreen_changes_neither_paper_nor_slides() {
    let [plain, with] = ["", "onscreen play narrows\n"].map(|line| {
        let lesson =
            lesson(&format!("```pennyclip\n{line}draw 4x4\n```\n{}", command(&format!("{line}prove 4x4 1,1 4,4"))));
        let figures: Vec<String> = lesson.scenes.iter().map(|(name, _)| name.clone()).collect();
        let slides = slideshow::write(&lesson.deck, &[], &lesson.look.wording);
        (format!("{:?}", lesson.worksheet.booklets[0].blocks), slides, figures, lesson.boards)
    });
    assert!(plain == with);
}

#[test]
fn a_slip_in_onscreen_or_in_views_is_named() {
    for (text, complaint) in [
        (command("onscreen build gomery"), "choose circuit, colors"),
        (command("onscreen play 40x40"), "past the limit of 30x30"),
        (command("onscreen"), "`onscreen` takes play"),
        ("---\nviews: play, proov\n---\nWords.".into(), "did you mean `prove`?"),
    ] {
        let error = composed(text.as_bytes(), &Choices::default()).err().unwrap().to_string();
        assert!(error.contains(complaint), "{error}");
    }
}

#[test]
fn the_flag_and_then_the_front_matter_choose_the_views() {
    let views = |front: &str, flag: Option<&str>| {
        let choices = Choices { views: flag.map(|it| it.parse::<Views>().unwrap()), ..Choices::default() };
        let text = format!("---\ntitle: Test\n{front}\n---\n{}", command("draw 4x4"));
        let lesson = composed(text.as_bytes(), &choices).unwrap();
        json!(lesson.screen.views(&lesson.boards))
    };
    assert_eq!(views("", None), json!(["play"]));
    assert_eq!(views("views:\n  - Build\n  - prove", None), json!(["prove", "build"]));
    assert_eq!(views("views: all", Some("none")), json!([]));
}

#[test]
fn every_built_in_lesson_has_its_tasks_in_order_and_keeps_the_proofs_back() {
    for name in Shelf::names() {
        let lesson = composed(&Shelf.read(&format!("{name}.md")).unwrap(), &Choices::default()).unwrap();
        let numbers: Vec<u64> = pages(&lesson).iter().filter_map(|page| page[0]["task"]["number"].as_u64()).collect();
        let tasks: usize = lesson.screen.editions[0]
            .iter()
            .flat_map(|item| item.inside(super::Kind::Worksheet))
            .map(super::Item::tasks)
            .sum();
        assert_eq!(numbers, Vec::from_iter(1..=tasks as u64), "{name}");
        let views = json!(lesson.screen.views(&lesson.boards)).to_string();
        assert!(!views.contains("prove") && !views.contains("answers"), "{name}");
    }
}
