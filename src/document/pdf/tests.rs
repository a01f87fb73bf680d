use std::sync::Arc;

use typst::layout::{Frame, FrameItem, Point};
use typst_layout::PagedDocument;

use super::world;
use crate::document::deck::{self, Area, Content, Deck, Part, Slide};
use crate::document::pages::{Aside, Block, Booklet, Pages, TOP_MARGIN};
use crate::document::{Captioned, Formula, Inline, Picture, Prose, Style, Table};
use crate::figure::TypeArea;
use crate::figure::paper::Paper;
use crate::scene::{Align, Scene};

fn words(text: &str) -> Prose {
    Prose::Paragraph(vec![Inline::text(text)])
}

fn paragraph(text: &str) -> Block {
    Block::Prose(words(text))
}

fn formula(latex: &str) -> Block {
    Block::Prose(Prose::Formula(Arc::new(Formula::read(latex, true).unwrap_or_else(|error| panic!("{error}")))))
}

fn picture(width: f32, height: f32) -> Arc<Picture> {
    Arc::new(Picture::figure(Scene::new(width, height).described("A board", "Empty.")))
}

fn table(columns: usize, rows: usize, text: &str) -> Table {
    let row = vec![vec![Inline::text(text)]; columns];
    Table { head: row.clone(), rows: vec![row; rows], aligns: vec![Align::Left; columns] }
}

fn worksheet(blocks: Vec<Block>) -> Pages {
    let booklet = Booklet { subtitle: Vec::new(), label: "Key".into(), asks_names: true, blocks };
    Pages {
        title: vec![Inline::text("Tiles")],
        paper: Paper::A4,
        area: TypeArea::USUAL,
        is_monochrome: false,
        language: "en".into(),
        wording: Default::default(),
        booklets: vec![booklet],
    }
}

/// Each page's text, having checked that none of it passes the right margin or the footer.
fn printed(blocks: Vec<Block>) -> (Vec<String>, Vec<String>) {
    fn read(frame: &Frame, corner: Point, text: &mut String) {
        for (at, item) in frame.items() {
            let at = corner + *at;
            match item {
                FrameItem::Group(group) => read(&group.frame, at, text),
                FrameItem::Text(run) => {
                    assert!((at.x + run.width()).to_pt() < 541.0 && at.y.to_pt() < 760.0, "{} at {at:?}", run.text);
                    text.push_str(&run.text);
                }
                _ => {}
            }
        }
    }
    let mut texts = Vec::new();
    let typeset = world::with_room(|| {
        let document: PagedDocument = world::set(super::pages::script(&worksheet(blocks)), &[])?;
        texts.resize(document.pages().len(), String::new());
        document.pages().iter().zip(&mut texts).for_each(|(page, text)| read(&page.frame, Point::zero(), text));
        world::export(&document)
    });
    (texts, typeset.unwrap().notes)
}

#[test]
fn markup_stays_text() {
    let text = r#"#panic() $x$ \ <a> & "q" @r *b* _i_ ]}) // --"#;
    let blocks = vec![Block::Heading(1, vec![Inline::text(text)]), paragraph(text), Block::Table(table(1, 1, text))];
    let (pages, notes) = printed(blocks);
    assert_eq!((pages[0].matches(text).count(), notes), (4, vec![]));
    assert!(printed(vec![formula(r#"\text{") \#panic() ("}"#)]).0[0].contains("#panic()"));
}

#[test]
fn words_move_with_their_picture() {
    let pictures =
        Block::Pictures { pictures: vec![Captioned { picture: picture(200.0, 300.0), caption: vec![] }], columns: 1 };
    let (pages, _) = printed(vec![Block::Space { lines: 18, is_ruled: true }, paragraph("Look here"), pictures]);
    assert!(!pages[0].contains("Look here") && pages[1].contains("Look here"), "{pages:?}");
}

#[test]
fn a_task_moves_whole_with_its_heading() {
    let lines = |lines| Block::Space { lines, is_ruled: true };
    let task = Block::Task { number: 1, body: vec![paragraph("Why?"), lines(10)] };
    let (pages, _) = printed(vec![lines(18), Block::Heading(1, vec![Inline::text("Proof")]), task]);
    assert!(pages[1].starts_with("Proof1Why?"), "{pages:?}");
}

#[test]
fn headings_of_one_level_are_printed_alike() {
    let headings = [2, 2, 4, 4, 2, 1, 3, 3].map(|level| Block::Heading(level, vec![Inline::text("Play")]));
    let code = super::pages::script(&worksheet(headings.into())).code;
    let depths: String = code.split("heading(level:").skip(1).map(|rest| &rest[..1]).collect();
    assert_eq!(depths, "11221122");
}

#[test]
fn what_is_taller_than_a_page_breaks() {
    let long = || vec![paragraph("Line"); 45];
    let blocks = [
        Block::Task { number: 1, body: long() },
        Block::Aside(Aside::Answer, long()),
        Block::Table(table(1, 44, "Line")),
    ];
    for block in blocks {
        let (pages, _) = printed(vec![block]);
        assert!(pages.len() == 2 && pages.iter().all(|page| page.matches("Line").count() > 5), "{pages:?}");
    }
}

#[test]
fn what_is_too_large_wraps_or_shrinks() {
    let code = Inline::Text("y".repeat(200), Style { code: true, ..Style::default() });
    let (_, notes) = printed(vec![
        paragraph(&"x".repeat(200)),
        Block::Prose(Prose::Paragraph(vec![code])),
        Block::Prose(Prose::Code("z".repeat(200))),
        formula(&"a+".repeat(40)),
        Block::Table(table(14, 1, "paperclip")),
        Block::Pictures { pictures: vec![Captioned { picture: picture(100.0, 900.0), caption: vec![] }], columns: 1 },
    ]);
    let subjects: Vec<_> = notes.iter().filter_map(|note| note.split(' ').nth(1)).collect();
    assert_eq!(subjects, ["formula", "table", "picture"]);
}

#[test]
fn sheets_cause_no_blank_pages() {
    let sheet = || Block::Sheet(picture(792.0, 612.0));
    let blocks =
        vec![Block::PageBreak, sheet(), sheet(), Block::PageBreak, paragraph("After"), sheet(), Block::PageBreak];
    assert_eq!(printed(blocks).0.len(), 5);
}

#[test]
fn pages_are_tagged_and_repeatable() {
    let write = || super::pages(&worksheet(vec![formula(r"\frac12")]), &[]).unwrap().bytes;
    let text = String::from_utf8_lossy(&write()).into_owned();
    assert!(["/StructTreeRoot", "pdfuaid:part", "/Formula", "(1/2)"].iter().all(|mark| text.contains(mark)));
    assert_eq!(write(), write());
}

#[test]
fn crowded_slides_shrink() {
    let slide = |title: &str, height| {
        let content = Content::Text { prose: vec![words("One"); 3], size: 28.0, is_centered: false };
        let frames = vec![vec![Part { area: Area { height, ..deck::BODY }, content }]; 2];
        Slide { title: vec![Inline::text(title)], title_size: 32.0, frames, notes: vec![] }
    };
    let slides = vec![slide("Roomy", 28.0 * (3.0 * deck::LEADING + 2.0 * deck::PARAGRAPH_GAP)), slide("Tight", 100.0)];
    let deck =
        Deck { title: vec![Inline::text("Tiles")], subtitle: Vec::new(), language: "en".into(), notes: vec![], slides };
    let typeset = super::slides(&deck, &[]).unwrap();
    assert_eq!(
        (typeset.pages, typeset.notes),
        (5, vec!["The text of slide 3, `Tight`, was made smaller to fit.".into()])
    );
}

/// In points, where the run that holds `letter` starts and how wide it is.
fn run_with(letter: char, block: Block) -> (f64, f64) {
    fn find(frame: &Frame, corner: Point, letter: char) -> Option<(f64, f64)> {
        frame.items().find_map(|(at, item)| match item {
            FrameItem::Group(group) => find(&group.frame, corner + *at, letter),
            FrameItem::Text(run) if run.text.contains(letter) => Some(((corner + *at).x.to_pt(), run.width().to_pt())),
            _ => None,
        })
    }
    let mut found = None;
    let typeset = world::with_room(|| {
        let document: PagedDocument = world::set(super::pages::script(&worksheet(vec![block])), &[])?;
        found = find(&document.pages()[0].frame, Point::zero(), letter);
        world::export(&document)
    });
    typeset.unwrap();
    found.unwrap()
}

#[test]
fn backward_text_starts_at_the_right_margin() {
    let list = Block::Prose(Prose::List { start: None, items: vec![vec![words("باب")]] });
    for block in [paragraph("باب"), list, Block::Task { number: 1, body: vec![paragraph("باب")] }] {
        assert!(run_with('ب', block).0 > 400.0);
    }
    assert!(run_with('z', paragraph("zigzag باب")).0 < 100.0);
}

#[test]
fn a_backtick_has_room_of_its_own() {
    let (_, width) = run_with('`', paragraph("`"));
    assert!(width > 2.0, "{width}");
}

/// For each page, how far down its type area the lowest thing on it reaches, from 0 to 1.
pub fn filled_shares(pages: &Pages) -> Vec<f32> {
    fn lowest(frame: &Frame, top: f32, footer: f32) -> f32 {
        let foot = |(at, item): &(Point, FrameItem)| {
            let y = top + at.y.to_pt() as f32;
            match item {
                _ if y > footer => 0.0,
                FrameItem::Group(group) => lowest(&group.frame, y, footer),
                FrameItem::Image(_, size, _) => y + size.y.to_pt() as f32,
                _ => y,
            }
        };
        frame.items().map(foot).fold(0.0, f32::max)
    }
    let (mut shares, height) = (Vec::new(), pages.area.height);
    let typeset = world::with_room(|| {
        let document: PagedDocument = world::set(super::pages::script(pages), &[])?;
        let share = |frame| (lowest(frame, 0.0, TOP_MARGIN + height + 1.0) - TOP_MARGIN) / height;
        shares = document.pages().iter().map(|page| share(&page.frame)).collect();
        world::export(&document)
    });
    typeset.unwrap();
    shares
}

#[test]
fn every_character_of_typst_s_fonts_for_code_and_maths_can_be_set() {
    let faces = typst_assets::fonts().map(|data| rustybuzz::ttf_parser::Face::parse(data, 0).unwrap());
    // For a font's private use, or not assigned.
    let is_spare = |c: &char| matches!(c, '\u{e000}'..='\u{f8ff}' | '\u{58b}' | '\u{58c}' | '\u{13f6}' | '\u{13f7}');
    for face in faces.filter(|face| face.is_monospaced() || (face.tables().math.is_some() && !face.is_bold())) {
        let mut lacking = String::new();
        for table in face.tables().cmap.unwrap().subtables.into_iter().filter(|table| table.is_unicode()) {
            table.codepoints(|code| {
                let drawn = char::from_u32(code).filter(|&c| face.glyph_index(c).is_some());
                lacking.extend(drawn.filter(|c| !is_spare(c) && !super::has_glyph(*c)));
            });
        }
        assert_eq!(lacking, "");
    }
}
