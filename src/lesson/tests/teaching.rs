//! What the class sees when, and what the key fills in.

use super::{assert_fits, frames, lesson, printed, task, try_lesson, words};
use crate::document::deck::Slide;
use crate::document::pages::Block;
use crate::document::plain;

/// The number of the first frame that shows `text`.
fn first_with(frames: &[String], text: &str) -> usize {
    frames.iter().position(|frame| frame.contains(text)).unwrap_or_else(|| panic!("{text}: {frames:?}"))
}

#[test]
fn a_held_answer_comes_after_the_tasks_that_it_waits_for() {
    let held = |hold| {
        let first = task("prove 4x4 1,1 4,4").replace("task\n", &format!("task hold={hold}\n::: answer\nAAA\n:::\n"));
        let second = "::: task\nSecond?\n::: answer\nBBB\n:::\n:::\n::: notes\nOf the second.\n:::";
        lesson(&format!("{first}{second}\n# Next\nClosing words"))
    };
    for (hold, order) in [
        ("0", ["Count the light", "AAA", "BBB", "Closing"]),
        ("1", ["BBB", "Count the light", "AAA", "Closing"]),
        ("2", ["BBB", "Closing", "Count the light", "AAA"]),
        ("end", ["BBB", "Closing", "Count the light", "AAA"]),
    ] {
        let built = held(hold);
        for deck in [&built.deck, built.handout.as_ref().unwrap()] {
            assert!(order.map(|text| first_with(&frames(deck), text)).is_sorted(), "hold={hold}");
        }
        let has_note = |slide: &&Slide| slide.notes.iter().any(|it| words(it).contains("second"));
        assert!(built.deck.slides.iter().filter(has_note).all(|slide| plain(&slide.title).starts_with("Task 2")));
        assert_eq!(printed(&built.key.booklets[0]), printed(&held("0").key.booklets[0]));
    }
    for slip in ["::: task hold=soon\nQ\n:::", "::: answer hold=1\nA\n:::"] {
        assert!(try_lesson(slip).err().unwrap().to_string().contains("`hold` belongs on a task"));
    }
}

#[test]
fn a_question_keeps_what_was_on_show_until_a_heading_or_a_break() {
    let ask = "::: task\nWhy?\n::: answer\nBecause.\n:::\n:::\n";
    for (shown, mark) in [("```draw 4x4 1,1 2,1```", "pennies on"), ("| A |\n|---|\n| cell |", "cell")] {
        let asked = |between: &str| {
            let built = lesson(&format!("{shown}\n\n{between}\n\n{ask}{ask}"));
            assert_fits(&built.deck);
            Vec::from_iter(frames(&built.deck).iter().filter(|it| it.contains("Why?")).map(|it| it.contains(mark)))
        };
        assert_eq!([asked(""), asked("---"), asked("# Next")], [[true; 4], [false; 4], [false; 4]]);
    }
    let own = frames(&lesson(&format!("```draw 4x4 1,1 2,1```\n{}", task("draw 2x2"))).deck);
    assert!(!own[1].contains("pennies on"), "{own:?}");
}

#[test]
fn a_held_answer_is_not_kept_on_show_for_the_next_question() {
    let first = task("draw 4x4 1,1 2,1 --answer").replace("task\n", "task hold=1\n");
    let frames = frames(&lesson(&format!("{first}::: task\nWhy?\n:::")).deck);
    assert!(first_with(&frames, "Why?") < first_with(&frames, "7 paperclips"));
}

#[test]
fn an_instruction_to_the_teacher_in_an_answer_gets_a_note() {
    let notes = |block: &str, text: &str| lesson(&format!("::: task\nQ\n::: {block}\n{text}\n:::\n:::")).notes;
    for text in ["Collect every idea, right or wrong.", "Six. Accept any reason.", "- Ask the class why."] {
        assert!(notes("answer", text)[0].contains("may be meant for ::: notes"), "{text}");
        assert!(notes("notes", text).is_empty());
    }
    assert!(notes("answer", "Collect like terms. They accept it.").is_empty());
}

#[test]
fn the_key_prints_a_table_once_and_filled() {
    let head = "| n | Square |\n|---|---|\n";
    for table in
        [format!("{head}| 3 | [nine]{{.answer}} |"), format!("{head}| 3 | |\n::: answer\n{head}| 3 | nine |\n:::")]
    {
        for body in [format!("::: task\nFill it in.\n\n{table}\n:::"), format!("Fill it in.\n\n{table}")] {
            let built = lesson(&body);
            assert_eq!(printed(&built.worksheet.booklets[0]), "Fill it in.\n3  ");
            assert_eq!(printed(&built.key.booklets[0]), "Fill it in.\n3 nine ");
            assert!(frames(&built.deck).last().unwrap().contains("3 nine"));
        }
    }
}

#[test]
fn the_key_keeps_only_the_example_of_a_record_table() {
    let key = |command: &str| lesson(&format!("Play.\n```{command}```")).key.booklets.remove(0);
    assert_eq!(printed(&key("record 4x4 1,4 4,2 --games 11 --columns 2")), "Play.\nExample (1,4) (4,2) Paperclips ");
    assert!(matches!(key("record 4x4 --games 3").blocks[..], [Block::Prose(_)]));
}
