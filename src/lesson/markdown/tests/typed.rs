//! What teachers and their editors type.

use super::{inlines, lesson, printed, try_file};

pub fn read_as(cases: &[(&str, &str)]) {
    let read = |(typed, meant): &(&str, &str)| {
        let read = printed(&lesson(typed).key);
        (read != *meant).then(|| format!("{typed:?}\n  read as {read:?}\n  and not {meant:?}\n"))
    };
    let faults: String = cases.iter().filter_map(read).collect();
    assert!(faults.is_empty(), "{faults}");
}

#[test]
fn blanks_prices_and_signs_stay_as_typed() {
    for text in [
        "On (___,___) and (___,___).",
        "(__,__), (_,_) or (*,*)",
        "A ___by___ board costs $___ or $___.",
        "____________",
        "Boards cost $2-$4, $3/$5 or 2$-4$ each.",
        "Pay $5 and $6, or 5 $ and 6 $.",
        "2**3**4 and a == b == c",
        "Rows [[1,2],[3,4]], [[n/2]] and [^none]",
        "Dotted ........ and dashed ------",
    ] {
        read_as(&[(text, &format!("p({text})"))]);
    }
    read_as(&[
        (r"1\) Who wins (on board 2\)?", "p(1) Who wins (on board 2)?)"),
        (r"Count \(both colors\) first \[1\].", "p(Count (both colors) first [1].)"),
        (r"\[Draw it here\]", "p([Draw it here])"),
        ("A 6\" board, \"size 6\", the 8's", "p(A 6″ board, “size 6”, the 8’s)"),
        ("1. ___\n2. ___", "list1(item(p(___))item(p(___)))"),
    ]);
}

#[test]
fn a_formula_outranks_the_blocks_around_it() {
    read_as(&[
        ("$$\nT = 8\n+ 6\n- 2\n=\n12\n$$", "$$T = 8 + 6 - 2 = 12$$"),
        ("So\n\\[ a\n+ b \\]\nholds", "p(So )$$a + b$$p(holds)"),
        ("$$\na\n\n+ b\n$$", "$$a + b$$"),
        ("> $$\n> a\n> - b\n> $$", "Quote($$a - b$$)"),
        ("- $$a\n- b$$\n- c", "list(item($$a - b$$)item(p(c)))"),
        ("\\begin{align}\nx&=1\n\\end{align}", "$$\\begin{align} x&=1 \\end{align}$$"),
        ("```math\nx^2\n```\n$`y`$", "$$x^2$$p(${y})"),
        (r"$\text{if $n$ is even}$, \( k \), $ x^2 $", r"p(${\text{if $n$ is even}}, ${k}, ${x^2})"),
        ("$5 buys $x^2$", "p($5 buys ${x^2})"),
        ("| $|x|$ | y |\n|---|---|\n| $a|b$ | `c|d` |\n|5$|6$|", "table(${|x|};y / ${a|b};{c:c|d} / 5$;6$)"),
        ("Costs $$\n\n- cheap\n\n$$x$$", "p(Costs $$)list(item(p(cheap)))$$x$$"),
    ]);
}

#[test]
fn macros_hold_from_their_definition_on() {
    read_as(&[
        ("$$\\newcommand{\\n}{7}$$\n\n::: task\n$\\n$\n:::", "Task(p(${7}))"),
        ("\\newcommand{\\n}{7}\n\\def\\m{8}\n\n$\\n$ $\\renewcommand{\\n}{9}$$\\n+\\m$", "p(${7} ${9+8})"),
    ]);
}

#[test]
fn a_list_keeps_what_it_holds_in_order() {
    read_as(&[
        ("1. A\n\n   | L |\n   |---|\n\n   B\n2. C", "list1(item(p(A)))table(L)more(p(B))list2(item(p(C)))"),
        ("- A ![M](grades.svg) B\n- C", "list(item(p(A )))picture(M)more(p(B))list(item(p(C)))"),
        ("1. A\n   - B\n     > Q\n   - C", "list1(item(p(A)list(item(p(B)))))Quote(p(Q))more(list(item(p(C))))"),
        ("1. A\n   ::: answer\nB\n:::\n2. C", "list1(item(p(A)))Answer(p(B))list2(item(p(C)))"),
        ("1. Try\n   a. Corners\n   b. Edges", "list1(item(p(Try)part(a. Corners)part(b. Edges)))"),
        ("Pick\nA. One\nB. Two", "p(Pick)part(A. One)part(B. Two)"),
        ("(a) One\nand more\n___\n\n**(b)** $x$", "part((a) One and more¶___)part({b:(b)} ${x})"),
        ("`a)` is code", "p({c:a)} is code)"),
        ("It goes to\nB. Then stop.", "p(It goes to B. Then stop.)"),
    ]);
    let drawn = printed(&lesson("1. ```pennyclip\n   draw 2x2\n   ```\n2. Last").key);
    assert!(drawn.starts_with("list1(item())picture(") && drawn.ends_with("list2(item(p(Last)))"), "{drawn}");
}

#[test]
fn a_pasted_table_is_a_table() {
    read_as(&[
        (
            "Games:\nGame\tPenny\tWinner\nEx.\t(1,4)\tPaper\n1\t\t\nDone",
            "p(Games:)table(Game;Penny;Winner / Ex.;(1,4);Paper / 1;;)p(Done)",
        ),
        ("Sums\n\n\tA\tB\nx\t1\t2", "p(Sums)table(;A;B / x;1;2)"),
        ("a.\tOne\nb.\tTwo", "part(a. One)part(b. Two)"),
    ]);
}

#[test]
fn other_tools_markup_is_set() {
    read_as(&[
        ("::: task\n[Rules][r]\n:::\n\n[r]: https://x.example", "Task(p({https://x.example:Rules}))"),
        ("2<sup>10</sup> a<sub>1</sub> <u>x</u> ==y==", "p(2{^:10} a{_:1} {u:x} {b:y})"),
        ("> [!NOTE]\n> Colors", "Quote(p({b:Note. })p(Colors))"),
        ("> [!tip] Key idea\n> Colors", "Quote(p({b:Tip. }{b:Key idea})p(Colors))"),
        (":::proof\nColors\n:::", "Quote(p({b:Proof. })p(Colors))"),
        ("::: {#thm-two}\n## Two\nColors\n:::", "Quote(p({b:Theorem. }{b:Two})p(Colors))"),
        ("::: {.task lines=2}\nWhy?\n:::", "Task(p(Why?))"),
        ("![[grades.svg|200]] ![](districts.svg =90x)", "picture(grades.svg)picture(districts.svg)"),
        ("<img src=\"grades.svg\" alt=\"G\" width=\"50%\">", "picture(G)"),
        ("See [[Parity|the colors]].", "p(See the colors.)"),
    ]);
}

#[test]
fn what_is_hidden_stays_off_the_worksheet() {
    for (typed, is_in_key) in [
        ("%%SECRET%%", false),
        ("%%\n\n- SECRET\n\n::: task\n%%", false),
        ("<details><summary>Solution</summary>SECRET</details>", true),
        ("Or? <details>SECRET</details> So.", true),
        ("<details>\n<summary>\n<b>Click</b>\n</summary>\n\n    SECRET\n\n</details>", true),
        ("<details open><summary>Hint and answer</summary>\nSECRET\n</details>", true),
        ("1. Or?\n   <details>\n\nSECRET\n</details>", true),
        ("> [!success]- Look\n> SECRET", true),
        ("> [!answer]\n> SECRET", true),
        ("> [!note] Solution 2\nSECRET", true),
        (":::spoiler\nSECRET\n:::", true),
        ("::: {.callout-tip collapse=\"true\"}\nSECRET\n:::", true),
        ("::: {.callout-note}\n## Answer\nSECRET\n:::", true),
        ("::: {#sol-one}\nSECRET\n:::", true),
        ("<div class=\"solution\">\n<div>So</div>\n\nSECRET\n</div>", true),
    ] {
        let built = lesson(&format!("Ask\n\n{typed}\n\nNext"));
        let (worksheet, key) = (printed(&built.worksheet), printed(&built.key));
        assert!(!worksheet.contains("SECRET") && worksheet.ends_with("p(Next)"), "{typed}: {worksheet}");
        assert_eq!(key.contains("SECRET"), is_in_key, "{typed}: {key}");
        assert!(!built.notes.is_empty(), "{typed}");
    }
    read_as(&[
        ("<details><summary>Hint</summary>\n\nCount\n\n</details>", "Hint(p(Count))"),
        ("> [!question]- Who wins?\n> Pennies", "p(Who wins?)Answer(p(Pennies))"),
        ("> [!note]- <your rule>\n> Why?", "Answer(p({b:<your rule>})p(Why?))"),
        ("> [!note] Answer these\n> Why?", "Quote(p({b:Note. }{b:Answer these})p(Why?))"),
        ("`%%` and `<details>` `%%`", "p({c:%%} and {c:<details>} {c:%%})"),
    ]);
}

#[test]
fn an_unclosed_div_hides_no_more_than_its_own_answer() {
    let div = "<div class=\"solution\">\nSECRET\n\nMore";
    for (typed, meant) in [
        (format!("Ask\n\n{div}"), "p(Ask)Answer(p(SECRET)p(More))"),
        (format!("{div}\n# Next"), "Answer(p(SECRET)p(More))h1(Next)"),
        (format!("{div}\n::: task\nWhy?\n:::"), "Answer(p(SECRET)p(More))Task(p(Why?))"),
        (format!("::: task\nWhy?\n{div}\n:::\nNext"), "Task(p(Why?)Answer(p(SECRET)p(More)))p(Next)"),
        (format!("::: task\nWhy?\n{div}\n:::\n</div>"), "Task(p(Why?)Answer(p(SECRET)p(More)))"),
    ] {
        let built = lesson(&typed);
        assert_eq!(printed(&built.key), meant);
        assert!(!printed(&built.worksheet).contains("SECRET"), "{typed}");
        assert!(built.notes.iter().any(|note| note.contains("for want of </div>")), "{:?}", built.notes);
    }
}

#[test]
fn a_quoted_command_that_cannot_be_run_is_printed_with_a_note() {
    for (fence, command, why) in [
        ("pennyclip", "prove 4x4 --covr", "--covr"),
        ("pennyclip", "prove 4x4 9,9 1,1", "9,9"),
        ("pennyclip", "serve", "not a command that"),
        ("penyclip", "prove 4x4", "not a command"),
        ("file", "##", "no name"),
    ] {
        let built = lesson(&format!("> ```{fence}\n> {command}\n> ```"));
        assert_eq!(printed(&built.worksheet), format!("Quote(code({command}))"));
        assert!(built.notes[0].starts_with("Printed as code") && built.notes[0].contains(why), "{:?}", built.notes);
    }
}

#[test]
fn an_embedded_file_that_is_no_picture_is_not_called_missing() {
    let notes = lesson("![[redux.md]] ![[gone.png]]").notes.join("\n");
    assert!(notes.contains("is not a PNG, JPEG, GIF or SVG image: `redux.md` (line 4)."), "{notes}");
    assert!(notes.contains("has this name: `gone.png` (line 4)."), "{notes}");
}

#[test]
fn a_note_names_what_is_passed_over() {
    for (typed, named) in [
        ("![](grades.svg)", "grades.svg"),
        ("![Map](https://x.example/m.png)", "https://x.example/m.png"),
        ("![[Other note]]", "Other note"),
        ("[Answer]: 42", "[Answer]: 42"),
        ("[^1]: Lost", "[^1]"),
        ("[Next](next.md)", "next.md"),
        ("## Part {#one}", "{#one}"),
        ("<style>p { color: red }</style>", "<style>p { color: red }</style>"),
        ("::: columns\nWords\n:::", "::: columns"),
        ("- 2. two\n  5. five", "5."),
        ("50%% off", "%% off"),
    ] {
        let notes = lesson(&format!("{typed}\n\nWords")).notes;
        assert!(notes.iter().any(|note| note.contains(&format!("`{named}` (line "))), "{typed}: {notes:?}");
    }
}

#[test]
fn a_title_is_markdown_among_other_tools_settings() {
    for (opening, title, notes) in [
        ("# The $4 \\times 4$ *board* #", "The ${4 \\times 4} {i:board}", 0),
        ("Boards\n===", "Boards", 0),
        ("---\ntitle: 'Euler''s path'\n---", "Euler’s path", 0),
        ("---\ntitle: >-\n  Long: and\n  folded\n---", "Long: and folded", 0),
        ("---\nlayout: post\ntitle: A\ntags:\n- b\nformat:\n  html:\n    title: C\n    theme: d\n---", "A", 1),
        ("---\ntheme: gaia\ngrups: 2\n---\n# A", "A", 2),
        ("+++\ntitle = \"A\"\n+++", "A", 0),
        ("", "lesson", 1),
    ] {
        let built = try_file(&format!("{opening}\n\nWords\n")).unwrap();
        assert_eq!((&*inlines(&built.worksheet.title), built.notes.len()), (title, notes), "{:?}", built.notes);
        assert_eq!(printed(&built.key), "p(Words)");
    }
}

#[test]
fn games_are_not_moved_by_commands_in_comments_or_quotes() {
    let deal = "```pennyclip\ndraw 6x6 --puzzles 2\n```";
    let last = |before: &str| {
        printed(&lesson(&format!("{before}\n\n# Last\n{deal}")).worksheet).split("Last").last().map(String::from)
    };
    assert_eq!(last(&format!("%%\n{deal}\n%%")), last(deal));
    assert_eq!(last(&format!("> {}", deal.replace('\n', "\n> "))), last(""));
    assert_ne!(last(deal), last(""));
}

#[test]
fn notes_for_the_teacher_on_the_worksheet_get_a_warning() {
    let is_warned = |body: &str| super::lesson(body).notes.iter().any(|note| note.contains("`::: notes`"));
    for body in [
        "## Teacher notes\nDo not mention colors.",
        "## Teacher’s notes for part 2",
        "### For teachers",
        "## Notas para el docente",
        "**Note to self:** bring coins.",
        "Play a game.\nTeacher: do not mention the colors yet",
        "- Play a game. [Teacher note: no hints]",
        "## Timings (do not print)",
    ] {
        assert!(is_warned(body), "{body}");
    }
    for body in [
        "Show it to your teacher.",
        "Teacher: ________",
        "Teacher's notes: ________",
        "Teacher: Room 4",
        "## Notes",
        "## Teaching a friend",
        "::: notes\n## Teacher notes\nNo hints.\n:::",
        "::: worksheet\n## Teacher notes\n:::",
    ] {
        assert!(!is_warned(body), "{body}");
    }
}
