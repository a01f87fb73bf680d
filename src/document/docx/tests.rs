use std::sync::Arc;

use resvg::usvg::roxmltree::{Document, Node};

use super::numbering::Marker;
use crate::document::office::tests::{Parts, parts};
use crate::document::pages::{Aside, Beside, Block, Booklet, Pages};
use crate::document::pptx::tests::AWKWARD;
use crate::document::{Captioned, Footnote, Inline, Lettered, Picture, Prose, Style, Table};
use crate::figure::TypeArea;
use crate::figure::paper::Paper;
use crate::scene::{Align, Scene};

fn words(text: &str) -> Prose {
    Prose::Paragraph(vec![Inline::text(text)])
}

fn paragraph(text: &str) -> Block {
    Block::Prose(words(text))
}

fn picture(width: f32, height: f32) -> Arc<Picture> {
    Arc::new(Picture::figure(Scene::new(width, height).described("A board", "Empty.")))
}

fn figure() -> Vec<Captioned> {
    vec![Captioned { picture: picture(100.0, 100.0), caption: Vec::new() }]
}

fn pages(copies: usize, blocks: Vec<Block>) -> Pages {
    let booklet = |group| Booklet {
        subtitle: Vec::new(),
        label: format!("Group {group}"),
        asks_names: false,
        blocks: blocks.clone(),
    };
    Pages {
        title: vec![Inline::text("Tiles")],
        paper: Paper::A4,
        area: TypeArea::USUAL,
        is_monochrome: false,
        language: "es".into(),
        wording: Default::default(),
        booklets: (1..=copies).map(booklet).collect(),
    }
}

fn written(pages: &Pages) -> Parts {
    parts(super::write(pages).unwrap())
}

fn all<'a, 'b>(node: Node<'a, 'b>, name: &str) -> Vec<Node<'a, 'b>> {
    node.descendants().filter(|it| it.tag_name().name() == name).collect()
}

fn value<'a>(node: Node<'a, '_>, name: &str) -> &'a str {
    node.attributes().find(|it| it.name() == name).map_or("", |it| it.value())
}

fn text(node: Node) -> String {
    all(node, "t").iter().filter_map(Node::text).collect()
}

/// Each paragraph after the title and the label: its style, `#` if it is numbered, `+` if kept with the next, its text.
fn outline(blocks: Vec<Block>) -> Vec<String> {
    let parts = written(&pages(1, blocks));
    let document = Document::parse(&parts["word/document.xml"]).unwrap();
    let line = |paragraph: &Node| {
        let style = value(all(*paragraph, "pStyle")[0], "val");
        assert!(parts["word/styles.xml"].contains(&format!("w:styleId=\"{style}\"")), "{style}");
        let sign = |name, sign| if all(*paragraph, name).is_empty() { "" } else { sign };
        format!("{style}{}{} {}", sign("numPr", "#"), sign("keepNext", "+"), text(*paragraph)).trim().to_string()
    };
    all(document.root(), "p").iter().skip(2).map(line).collect()
}

#[test]
fn a_question_stays_with_its_figure_and_its_lines() {
    let body = vec![
        paragraph(AWKWARD),
        Block::Pictures { pictures: figure(), columns: 1 },
        Block::Aside(Aside::Hint, vec![paragraph("Count.")]),
        Block::Space { lines: 2, is_ruled: true },
    ];
    let blocks = vec![Block::Heading(2, vec![Inline::text("Play")]), Block::Task { number: 1, body }];
    let task = format!("Task#+ {AWKWARD}");
    assert_eq!(
        outline(blocks),
        ["Heading1 Play", &task, "Figure+", "Hint+ Hint. Count.", "WritingLine+", "WritingLine"]
    );
}

#[test]
fn a_task_taller_than_a_page_may_break() {
    let lines = outline(vec![Block::Task { number: 1, body: vec![paragraph("Line"); 60] }]);
    assert!(lines.len() == 60 && lines.iter().all(|line| !line.contains('+')), "{lines:?}");
}

#[test]
fn a_task_beside_its_figure_keeps_its_number() {
    let text = vec![paragraph("Who wins?"), Block::Space { lines: 1, is_ruled: true }];
    let body = vec![Block::Beside(Beside { text, pictures: figure(), width: 100.0 })];
    assert_eq!(outline(vec![Block::Task { number: 1, body }]), ["Task# Who wins?", "WritingLine", "Figure", "Gap"]);
}

#[test]
fn lists_are_numbered_by_word() {
    let lettered = |letter: &str| Lettered { letter: Inline::text(letter), words: vec![Inline::text("Part")] };
    let list = Prose::List { start: Some(3), items: vec![vec![words("One"), words("More")], vec![words("Two")]] };
    let blocks = vec![Block::Prose(list), Block::Prose(Prose::Lettered(vec![lettered("(b)")]))];
    let expected = ["ListParagraph# One", "ListParagraph More", "ListParagraph# Two", "ListParagraph# Part"];
    assert_eq!(outline(blocks), expected);

    let series =
        |letters: &str| match Marker::of_series(&letters.split(' ').map(String::from).collect::<Vec<_>>(), false) {
            Some((Marker::Count { format, before, after, .. }, start)) => {
                format!("{before}{format}{after} from {start}")
            }
            _ => "none".into(),
        };
    assert_eq!(series("(b) (c)"), "(lowerLetter) from 2");
    assert_eq!(series("i. ii."), "lowerRoman. from 1");
    assert_eq!(series("I) J)"), "upperLetter) from 9");
    assert_eq!(series("a. c."), "none");
}

#[test]
fn each_group_starts_its_tasks_and_pages_from_one() {
    let task = |number| Block::Task { number, body: vec![paragraph("Why?")] };
    let parts = written(&pages(2, vec![task(1), task(2)]));
    let document = Document::parse(&parts["word/document.xml"]).unwrap();
    let lists: Vec<&str> = all(document.root(), "numId").into_iter().map(|it| value(it, "val")).collect();
    assert_eq!(lists, ["1", "1", "2", "2"]);
    assert_eq!(all(document.root(), "pgNumType").len(), 2);
    let has = |kind: &str, words| parts.iter().any(|(name, part)| name.contains(kind) && part.contains(words));
    assert!(has("header", "Group 2") && has("footer", " PAGE ") && has("styles", r#"<w:lang w:val="es"/>"#));
}

#[test]
fn a_table_has_a_head_that_repeats() {
    let row = vec![vec![Inline::text("Game")]; 2];
    let table = Block::Table(Table { head: row.clone(), rows: vec![row; 3], aligns: vec![Align::Left; 2] });
    let parts = written(&pages(1, vec![table.clone(), table]));
    let document = Document::parse(&parts["word/document.xml"]).unwrap();
    let heads: Vec<usize> = all(document.root(), "tr").into_iter().map(|row| all(row, "tblHeader").len()).collect();
    assert_eq!(heads, [1, 0, 0, 0, 1, 0, 0, 0]);
    assert!(!parts["word/document.xml"].contains("</w:tbl><w:tbl>"));
}

#[test]
fn a_footnote_goes_to_the_foot_unless_nothing_marks_it() {
    let part = |text: &str, part| Inline::Text(text.into(), Style { footnote: Some(part), ..Style::default() });
    let line = |words| Block::Prose(Prose::Paragraph(words));
    let note =
        |label: &str| line(vec![part("[n] ", Footnote::Label), part("Small print", Footnote::Words(label.into()))]);
    let blocks = vec![line(vec![Inline::text("See"), part("[a]", Footnote::Mark("a".into()))]), note("a"), note("b")];
    assert_eq!(outline(blocks.clone()), ["BodyText See[]", "BodyText [n] Small print"]);
    let parts = written(&pages(1, blocks));
    assert_eq!(text(Document::parse(&parts["word/footnotes.xml"]).unwrap().root()), ". Small print");
    assert!(parts["word/document.xml"].contains(r#"<w:footnoteReference w:id="1"/>"#));
}

#[test]
fn a_sheet_keeps_its_size_at_any_size_of_text() {
    let blocks = vec![Block::Pictures { pictures: figure(), columns: 1 }, Block::Sheet(picture(792.0, 612.0))];
    let parts = written(&Pages { area: TypeArea { size: 21.0, ..TypeArea::USUAL }, ..pages(1, blocks) });
    let document = Document::parse(&parts["word/document.xml"]).unwrap();
    let values =
        |name, attribute| all(document.root(), name).into_iter().map(|it| value(it, attribute)).collect::<Vec<_>>();
    assert_eq!(values("extent", "cx"), [(200 * 12_700).to_string(), (792 * 12_700).to_string()]);
    assert_eq!(values("pgSz", "w"), ["11906", "15840"]);
    assert_eq!(values("docPr", "descr"), ["A board. Empty."; 2]);
    assert_eq!(values("svgBlip", "embed").len(), 2);
}

#[test]
fn the_file_is_the_same_each_time_and_holds_each_picture_once() {
    let pages = || pages(3, vec![Block::Pictures { pictures: figure(), columns: 1 }]);
    assert!(super::write(&pages()).unwrap() == super::write(&pages()).unwrap());
    let names: Vec<String> = written(&pages()).into_keys().filter(|name| name.contains("media")).collect();
    assert_eq!(names, ["word/media/image1.png", "word/media/image1.svg"]);
}
