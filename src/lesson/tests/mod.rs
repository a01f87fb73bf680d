mod built_in;
mod large_print;
mod order;
mod teaching;
mod twins;

use super::compose::{Composed, compose};
use super::{Choices, Shelf, Surroundings};
use crate::budget::Unlimited;
use crate::diagnostic::Diagnostic;
use crate::document::deck::{self, Content, Deck};
use crate::document::extent::{self, Room};
use crate::document::pages::{Block, Booklet};
use crate::document::{Prose, plain};
use crate::wording::Wording;

fn try_lesson(text: &str) -> Result<Composed, Diagnostic> {
    in_wording(text, Wording::default())
}

fn in_wording(text: &str, wording: Wording) -> Result<Composed, Diagnostic> {
    let surroundings =
        Surroundings { files: &Shelf, budget: &|_| Box::new(Unlimited), fonts: Default::default(), wording };
    Ok(compose("lesson.md", text.as_bytes(), &Choices { handout: true, ..Choices::default() }, &surroundings)?)
}

fn lesson(body: &str) -> Composed {
    try_lesson(&format!("---\ntitle: Test\ngroups: 3\n---\n{body}\n")).unwrap_or_else(|error| panic!("{error}"))
}

fn task(command: &str) -> String {
    format!("::: task\nWhat happens?\n```pennyclip\n{command}\n```\n:::\n")
}

fn words(prose: &Prose) -> String {
    match prose {
        Prose::Paragraph(inlines) => plain(inlines) + "\n",
        Prose::Formula(formula) => formula.plain(),
        Prose::List { items, .. } => items.iter().flatten().map(words).collect(),
        Prose::Lettered(lines) => lines.iter().map(|line| plain(&line.run_in()) + "\n").collect(),
        Prose::Indented(prose) => prose.iter().map(words).collect(),
        Prose::Code(code) => code.clone(),
    }
}

/// Every word, alt text and SVG description included.
fn printed(booklet: &Booklet) -> String {
    fn read(block: &Block) -> String {
        match block {
            Block::Heading(_, inlines) => plain(inlines),
            Block::Prose(prose) => words(prose),
            Block::Table(table) => table.rows.iter().flatten().map(|cell| plain(cell) + " ").collect(),
            Block::Pictures { pictures, .. } => {
                pictures.iter().map(|it| format!("{} {}\n", it.picture.alt, plain(&it.caption))).collect()
            }
            Block::Beside(beside) => {
                let figure = Block::Pictures { pictures: beside.pictures.clone(), columns: 1 };
                beside.text.iter().chain([&figure]).map(read).collect()
            }
            Block::Strips(lines) => words(&Prose::Lettered(lines.clone())),
            Block::Sheet(picture) => picture.alt.clone(),
            Block::Task { body, .. } | Block::Aside(_, body) => body.iter().map(read).collect(),
            Block::Space { .. } | Block::PageBreak => String::new(),
        }
    }
    booklet.blocks.iter().map(read).collect()
}

fn frames(deck: &Deck) -> Vec<String> {
    let text = |content: &Content| match content {
        Content::Text { prose, .. } => prose.iter().map(words).collect(),
        Content::Table { table, .. } => table.rows.iter().flatten().map(|cell| plain(cell) + " ").collect(),
        Content::Picture(picture) => picture.alt.clone(),
    };
    let frames = deck.slides.iter().flat_map(|slide| &slide.frames);
    frames.map(|frame| frame.iter().map(|part| text(&part.content)).collect()).collect()
}

fn assert_fits(deck: &Deck) {
    for part in deck.slides.iter().flat_map(|slide| slide.frames.iter().flatten()) {
        let area = part.area;
        assert!(
            area.x >= 0.0 && area.x + area.width <= deck::WIDTH && area.y + area.height <= deck::HEIGHT,
            "{area:?}"
        );
        if let Content::Text { prose, size, .. } = &part.content {
            assert!(
                *size >= 20.0
                    && extent::slide_height(prose, Room { width: area.width, size: *size }) <= area.height + 0.1
            );
        }
    }
}

const MATCH: &str = concat!("```file m.txt\n", include_str!("../../../samples/match.txt"), "```\n");

#[test]
fn a_question_gives_nothing_away() {
    for (command, giveaway) in [
        ("prove 4x4 1,1 4,4", "Pennies win"),
        ("prove 4x4 1,1 2,1", "7 paperclips"),
        ("draw 4x4 1,2 2,1 --answer", "too few neighbors"),
        ("draw 2x2 --every-placement --answer", "Paperclips win"),
        ("draw 4x4 --puzzles 2", "Paperclips win"),
        ("draw 4x4 --graph --key --circuit --width 5cm", "circuit"),
        ("draw 4x4 --puzzles 2 --key --circuit", "circuit"),
        ("draw 8x2 1,1 2,1 + 8x2 8,1 7,1 --key --window C", "window"),
        ("draw 4x4 1,1 2,1 --circuit --key --paths --cover", "7 paperclips"),
        ("circuit redux", "circuit"),
        ("count 4x4", "36"),
        ("analyze narrows", "color rule"),
        ("check \"pennies win if they are in the same row\" --on 4x4", "Next question"),
        ("boards --squares 4", "5 connected boards"),
        ("boxing replay m.txt", "beats"),
        ("boxing solve m.txt --after 10", "value"),
    ] {
        let built = lesson(&format!("{MATCH}{}", task(command)));
        let (worksheet, key, slides) =
            (printed(&built.worksheet.booklets[0]), printed(&built.key.booklets[0]), frames(&built.deck));
        assert!(!worksheet.contains(giveaway) && !slides[0].contains(giveaway), "{command}: {worksheet}");
        assert!(key.contains(giveaway) && slides.concat().contains(giveaway), "{command}: {key}");
        assert_fits(&built.deck);
    }
}

#[test]
fn what_is_drawn_for_the_key_stays_there_outside_a_task_too() {
    let built = lesson("```draw 4x4 --caption Mine --key --circuit```");
    let (worksheet, key) = (printed(&built.worksheet.booklets[0]), printed(&built.key.booklets[0]));
    assert!(worksheet.contains("Mine") && !worksheet.contains("circuit"), "{worksheet}");
    assert!(key.contains("Mine") && key.contains("circuit"), "{key}");
}

#[test]
fn each_block_reaches_its_own_readers() {
    let names = ["hint", "answer", "notes", "worksheet", "slides"];
    let built =
        lesson(&format!("::: task\nAsk\n{}:::", names.map(|name| format!("::: {name}\nin-{name}\n:::\n")).concat()));
    let holds = |text: String| names.map(|name| text.contains(&format!("in-{name}")));
    assert_eq!(holds(printed(&built.worksheet.booklets[0])), [true, false, false, true, false]);
    assert_eq!(holds(printed(&built.key.booklets[0])), [true, true, true, true, false]);
    assert_eq!(holds(frames(&built.deck).concat()), [true, true, false, false, true]);
    assert_eq!(words(&built.deck.slides[0].notes[0]), "in-notes\n");
}

#[test]
fn a_tasks_notes_are_on_all_of_its_slides_and_no_other() {
    let note = "::: notes\nWait.\n:::\n";
    let proof = "Who wins?\n```pennyclip\ndraw 4x4\n```\n```pennyclip\nprove 4x2 1,1 2,1\n```\n";
    for task in [
        format!("::: task\n{note}{proof}:::\n"),
        format!("::: task\n{proof}{note}:::\n"),
        format!("::: task\n{proof}:::\n{note}"),
    ] {
        let slides = lesson(&format!("Before\n\n{task}\nAfter")).deck.slides;
        let notes: Vec<String> = slides.iter().map(|slide| slide.notes.iter().map(words).collect()).collect();
        let [before, spanned @ .., after] = &notes[..] else { panic!("{notes:?}") };
        assert!(spanned.len() > 1 && spanned.iter().all(|notes| notes == "Wait.\n"), "{task}{notes:?}");
        assert_eq!([before, after], ["", ""], "{task}");
    }
}

#[test]
fn moving_a_penny_moves_the_answer() {
    for (penny, winner) in [("4,4", "pennies"), ("3,4", "paperclips")] {
        let built = lesson(&format!(
            "{}::: answer\nSo {{{{g.winner}}}} win.\n:::",
            task(&format!("prove 4x4 1,1 {penny} --name g"))
        ));
        let key = printed(&built.key.booklets[0]);
        assert!(key.contains(&format!("So {winner} win.")) && key.contains(&format!("({penny})")), "{key}");
    }
}

#[test]
fn each_group_has_its_own_games_and_their_key() {
    let built = lesson(&task("draw 6x6 --puzzles 4"));
    let games = |text: &str| -> Vec<Vec<u32>> {
        let digits = |line: &str| line.chars().filter_map(|c| c.to_digit(10)).take(4).collect();
        text.split("pennies on ").skip(1).map(digits).collect()
    };
    let asked: Vec<_> = built.worksheet.booklets.iter().map(|booklet| games(&printed(booklet))).collect();
    assert!(asked.len() == 3 && asked[0] != asked[1] && asked[1] != asked[2]);
    let key = printed(&built.key.booklets[0]);
    assert_eq!(games(&key), asked.concat());
    for (game, answer) in games(&key).iter().zip(key.split("pennies on ").skip(1)) {
        assert_eq!(answer.contains("Pennies win"), game.iter().sum::<u32>() % 2 == 0, "{answer}");
    }
    let edited = lesson(&format!("A new paragraph.\n\n{}", task("draw 6x6 --puzzles 4")));
    assert_eq!(games(&printed(&edited.worksheet.booklets[1])), asked[1]);
}

#[test]
fn nothing_long_is_lost_from_slides() {
    let run = |tag: &str, count, joint: &str| (0..count).map(|n| format!("{tag}{n}z")).collect::<Vec<_>>().join(joint);
    let (paragraph, list, rows) = (run("w", 600, " "), run("- i", 40, "\n"), run("| r", 40, " |\n"));
    let list = format!("{list}\n\na) {}\n{}", run("p", 300, " "), run("b) s", 40, "\n"));
    let figure = "```pennyclip\nprove 6x6 1,1 2,1\n```";
    let built = lesson(&format!(
        "{paragraph}\n\n{figure}\n\n{list}\n\n| A |\n|---|\n{rows} |\n\n::: task\n{}\n::: answer\n{}\n:::\n:::",
        run("q", 300, " "),
        run("a", 300, " ")
    ));
    for deck in [&built.deck, built.handout.as_ref().unwrap()] {
        let all = frames(deck).concat();
        for (tag, count) in [("w", 600), ("i", 40), ("p", 300), ("b) s", 40), ("r", 40), ("q", 300), ("a", 300)] {
            assert!((0..count).all(|n| all.contains(&format!("{tag}{n}z"))), "{tag}");
        }
        assert_fits(deck);
    }
}

#[test]
fn every_part_keeps_its_answer() {
    let parts = "::: task\nOne\n::: answer\nAAA\n:::\nTwo\n：：： answer\nBBB\n：：：\n::: answer\nCCC\n:::\n:::\n";
    let built = lesson(&format!("{parts}{}", task("prove 4x4 1,1 4,4\nanalyze 4x4 1,1")));
    assert!(printed(&built.key.booklets[0]).starts_with("One\nAAA\nTwo\nBBB\nCCC\n"));
    assert!(!printed(&built.worksheet.booklets[0]).contains("BBB"));
    for deck in [&built.deck, built.handout.as_ref().unwrap()] {
        let all = frames(deck).concat();
        assert!(["AAA", "BBB", "CCC", "Where the second penny wins"].iter().all(|part| all.contains(part)), "{all}");
    }
}

#[test]
fn sums_prices_and_signs_stay_as_typed() {
    for text in ["3*4*5 and 2*x + 3*y", "$5, or 6$ each", "Costs $10. Pay 5$", "a < b & #1 = <Ωж>"] {
        assert_eq!(printed(&lesson(text).worksheet.booklets[0]).trim(), text);
    }
}

#[test]
fn a_footnote_follows_its_mark() {
    let body = "Is 5[^1] `[^1]` odd?\n# Next\n::: answer\nYes.[^a]\n:::\n\n[^1]: A\n  prime\n[^a]: Secret\n\nEnd";
    let built = lesson(body);
    assert_eq!(printed(&built.worksheet.booklets[0]), "Is 5[1] [^1] odd?\n[1] A prime\nNextEnd\n");
    assert!(printed(&built.key.booklets[0]).contains("Yes.[a]\n[a] Secret"));
}

#[test]
fn what_a_word_processor_changes_is_put_back() {
    for (typed, meant) in [
        ("<!-- a —>\nText\n\n‹!– b –>\n<!—c-->", "Text\n"),
        ("•\tone\n•\ttwo", "one\ntwo\n"),
        ("- [ ] one\n- [x] two", "□ one\n⊠ two\n"),
        (r"So \[z^2\] and", "So \nz^2and\n"),
    ] {
        assert_eq!(printed(&lesson(typed).worksheet.booklets[0]), meant);
    }
}

#[test]
fn an_answer_stays_with_its_part() {
    let built = lesson("::: task\n1. First?\n   ::: answer\n   AAA\n   :::\n2. Second?\n:::");
    assert_eq!(printed(&built.key.booklets[0]), "First?\nAAA\nSecond?\n");
    assert!(frames(&built.deck).iter().all(|frame| !(frame.contains("Second?") && frame.contains("AAA"))));
}

#[test]
fn a_picture_in_a_list_shares_a_slide_with_its_own_item() {
    let built = lesson("1. One ![first](grades.svg)\n2. Two ![second](districts.svg)");
    assert_eq!(frames(&built.deck), ["One \nfirst", "Two \nsecond"]);
}

#[test]
fn a_heading_points_to_the_sheet_under_it() {
    let built = lesson("# Play\n```pennyclip\nboxing new --blank\n```");
    assert!(printed(&built.worksheet.booklets[0]).starts_with("PlaySee the next page."));
}

#[test]
fn a_claim_is_answered_as_a_child_would_be_and_only_the_key_counts() {
    let command = "check \"B wins if they are on different colors\" --on 4x4 --on narrows";
    let built = lesson(&format!("# Claims\n```pennyclip\n{command}\n```"));
    let (worksheet, key) = (printed(&built.worksheet.booklets[0]), printed(&built.key.booklets[0]));
    assert!(worksheet.contains("4x4") && worksheet.contains("Next question"), "{worksheet}");
    assert!(!worksheet.contains("False") && !worksheet.contains("120"), "{worksheet}");
    assert!(key.contains("holds in all 120 games"), "{key}");
}

#[test]
fn a_claim_is_judged_on_its_own_board_or_else_on_the_last_one_used() {
    let answer = |before: &str, claim: &str| {
        printed(&lesson(&format!("```pennyclip\n{before}\ncheck \"{claim}\"\n```")).worksheet.booklets[0])
    };
    let on_its_own = answer("draw 4x4\ndraw 2x2", "on a 4x2 board, pennies win if they are in the same row");
    assert!(on_its_own.contains("a game on the 4x2 board"), "{on_its_own}");
    // On two rows of two, a cover is left whenever the pennies share a row.
    let text = answer("draw 4x4\ndraw 2x2", "paperclips win if they are in the same row");
    assert!(text.contains("never wrong on the 2x2 board") && !text.contains("different board"), "{text}");
    let one_penny = answer("draw 4x4", "with one penny, paperclips win if the penny is in a corner");
    assert!(one_penny.contains("never wrong on odd rectangles"), "{one_penny}");
    let right = answer("draw 6x6", "paperclips win exactly when they are on different colors");
    assert!(right.contains("Your rule works!") && right.contains("every game on the 6x6 board"), "{right}");
}

#[test]
fn a_claim_is_told_from_another_on_the_board_in_hand() {
    let both = "check \"pennies win if they are on the same diagonal\" \"pennies win if they are on the same color\"";
    let slides = frames(&lesson(&task(&format!("draw 6x6\n{both}"))).deck).concat();
    assert!(slides.contains("The second claim names the winner") && slides.contains("6x6 board"), "{slides}");
    assert!(!slides.contains("different board"), "{slides}");
    let alike = "check \"B wins iff they are on different colors\" \"B wins iff the same number of dark and light squares remain\"";
    let slides = frames(&lesson(&task(&format!("draw 6x6\n{alike}"))).deck).concat();
    assert!(slides.contains("Your rule works!") && !slides.contains("go wrong"), "{slides}");
}

#[test]
fn a_claim_that_a_pupil_would_be_asked_about_has_its_usual_meaning_and_a_note() {
    for (typed, meant) in [
        ("pennies win if they are 3 squares apart", "the distance is 3"),
        ("paperclips can win if the pennies are in the same row", "paperclips win if the pennies are in the same row"),
    ] {
        let notes = lesson(&task(&format!("check \"{typed}\" --on 4x4"))).notes;
        assert!(notes.iter().any(|note| note.contains(meant) && note.contains("another way")), "{notes:?}");
    }
}

#[test]
fn a_claim_that_no_game_tests_is_not_called_true() {
    let key = printed(&lesson(&task("check \"pennies win if the board has a hole\" --on 4x4")).key.booklets[0]);
    assert!(key.contains("no game puts it to the test") && !key.contains("counterexample"), "{key}");
}

#[test]
fn a_cover_in_a_question_gets_a_note() {
    assert!(lesson(&task("draw 4x4 1,1 2,1 --cover")).notes[0].contains("--answer"));
}

#[test]
fn a_question_about_the_second_penny_shows_the_first() {
    let built = lesson(&task("analyze 4x4 --first 2,2"));
    let (worksheet, key) = (printed(&built.worksheet.booklets[0]), printed(&built.key.booklets[0]));
    assert!(worksheet.contains("a penny on (2,2)") && !worksheet.contains("win"), "{worksheet}");
    assert!(key.contains("(2,2)") && !key.contains("  "), "{key}");
}

#[test]
fn a_command_s_own_paper_and_columns_are_heeded() {
    let blocks = |command: &str| lesson(&format!("```pennyclip\n{command}\n```")).worksheet.booklets.remove(0).blocks;
    let sheet = |command| match &blocks(command)[..] {
        [.., Block::Sheet(picture)] => (picture.width.round(), picture.height.round()),
        _ => panic!("{command} gives no sheet"),
    };
    assert_eq!(sheet("draw 4x4 --life-size"), (612.0, 792.0));
    assert_eq!(sheet("draw 4x4 --life-size --paper a4"), (595.0, 842.0));
    let table = |command| match &blocks(command)[..] {
        [Block::Table(table)] => (table.head.len(), table.rows.len()),
        _ => panic!("{command} gives no table"),
    };
    assert_eq!([table("record 4x4 --games 6"), table("record 4x4 --games 6 --columns 2")], [(4, 6), (8, 3)]);
}

#[test]
fn boards_share_a_row_unless_that_makes_their_squares_too_small() {
    let columns = |command: &str| {
        let blocks = lesson(&task(command)).worksheet.booklets.remove(0).blocks;
        Block::all(&blocks).into_iter().find_map(|block| match block {
            Block::Pictures { columns, .. } => Some(*columns),
            _ => None,
        })
    };
    assert_eq!(columns("draw 8x8 --puzzles 12"), Some(3));
    assert_eq!(columns("draw 10x10 --puzzles 6"), Some(2));
    assert_eq!(columns("draw 20x4 --puzzles 6"), Some(1));
}

#[test]
fn figures_keep_their_order_round_a_proof() {
    let built = lesson("```pennyclip\ndraw 2x2 --caption First\nprove 4x4 1,1 2,1\ncount 6x6\n```");
    for text in [printed(&built.worksheet.booklets[0]), frames(&built.deck).concat()] {
        let places = ["First", "circuit", "6,728"].map(|words| text.find(words).unwrap());
        assert!(places.is_sorted(), "{text}");
    }
    assert!(frames(&built.deck).iter().all(|frame| !frame.contains("6,728") || !frame.contains("pennies on")));
}

#[test]
fn a_proof_steps_in_place() {
    let built = lesson("```pennyclip\nprove 6x6 2,3 5,5\n```");
    let [slide] = &built.deck.slides[..] else { panic!("{} slides", built.deck.slides.len()) };
    let board =
        |frame: &Vec<deck::Part>| frame.iter().find(|part| matches!(part.content, Content::Picture(_))).unwrap().area;
    assert!(slide.frames.len() == 8 && slide.frames.iter().all(|frame| board(frame) == board(&slide.frames[0])));
}

#[test]
fn mistakes_name_their_line() {
    for (body, line, complaint) in [
        ("::: anser\nSecret\n:::", 2, "did you mean `answer`"),
        ("::: task\nWhy?", 2, "never closed"),
        (":: answer\nSecret", 2, "looks like a block"),
        ("Text\n\n```pennyclip\nprove 4x4 1,1 9,9\n```", 5, "9,9"),
        ("```pennyclip\nprove 4x4 --cover\n```", 3, "--cover"),
        ("```pennyclip\nprove 4x4 1,1 2,1\n\n::: answer\nSecret\n:::\n```", 2, "still open"),
        ("\n$\\frak{$", 3, "braces"),
        ("![A map](missing.png)", 2, "missing.png"),
        ("{{game.winner}}", 2, "no command is named"),
        ("::: task\n{{g.winner}}\n```pennyclip\nprove 4x4 1,1 2,1 --name g\n```\n:::", 3, "give an answer away"),
        ("{{g.winner}}\n::: answer\n```pennyclip\nprove 4x4 1,1 2,1 --name g\n```\n:::", 2, "give an answer away"),
        ("![A map](my map.png)", 2, "my map.png"),
        ("| x | y | z |\n|---|---|\n| 1 | 2 |", 2, "headings"),
        ("<!-- open\n::: task\nQ\n:::\n<!-- next -->", 2, "never closed"),
        ("<details>Secret", 2, "</details>"),
        ("'''pennyclip\nprove 4x4\n'''", 2, "outside a fence"),
        ("```draw 4x4 --circuit --key```", 2, "followed by the flags"),
        ("pennyclip prove 4x4", 2, "outside a fence"),
        ("$\\frac{1}{2$ is half", 2, "braces"),
        ("::: task 3\n:::", 2, "number themselves"),
        ("Text[^1]\n::: answer\n[^1]: Secret\n:::", 4, "hidden from the class"),
        ("A \u{10FFFD} here", 2, "U+10FFFD"),
    ] {
        let error = try_lesson(&format!("# Title\n{body}\n")).err().unwrap_or_else(|| panic!("{body}"));
        let error = error.for_command_line();
        let text = error.to_string();
        assert!(text.starts_with(&format!("`lesson.md`, line {line}:")) && text.contains(complaint), "{text}");
        assert!(!error.hints().is_empty(), "{text}");
    }
}

#[test]
fn rewording_leaves_a_lesson_s_figures_forms_and_tasks() {
    let text = include_str!("../../../samples/lesson.md");
    let [english, garbled] = [Wording::default(), Wording::garbled()].map(|wording| {
        let built = in_wording(text, wording).unwrap();
        let tasks = built.worksheet.booklets[0].blocks.iter().filter(|block| matches!(block, Block::Task { .. }));
        let forms: Vec<_> = built.forms.iter().map(|(name, text)| (name.clone(), text.lines().count())).collect();
        (tasks.count(), built.scenes.into_iter().map(|(name, _)| name).collect::<Vec<_>>(), forms, built.notes)
    });
    assert!(english.0 > 0 && !english.1.is_empty());
    assert_eq!(english, garbled);
}

#[test]
fn words_written_after_a_table_stand_under_it() {
    let table = "| Game | Winner |\n|---|---|\n| 1 | |\n";
    let plain = format!("# Play\nBefore\n\n{table}\nAfter\n");
    let asked = format!("::: task\nBefore\n\n{table}\nAfter\n\n::: answer\nPennies\n:::\n:::\n");
    for body in [plain, asked] {
        let deck = lesson(&body).deck;
        assert_fits(&deck);
        for frame in &deck.slides.last().unwrap().frames {
            let [over, table, under] = &frame[..] else { panic!("{body}") };
            assert!(over.area.y < table.area.y && table.area.y + table.area.height < under.area.y);
            assert!(matches!(&under.content, Content::Text { prose, .. } if words(&prose[0]).contains("After")));
        }
    }
}
