use std::sync::Arc;

use resvg::usvg::roxmltree::Document;

use crate::document::deck::{Area, BODY, Content, Deck, Part, Slide};
use crate::document::office::{self, tests::Parts};
use crate::document::picture::tests::DRAWING;
use crate::document::{Formula, Inline, Picture, Prose, Style, Table};
use crate::figure::{self, Look};
use crate::scene::Align;
use crate::{Method, Square};

pub const AWKWARD: &str = r#"a < b & #1 costs $2 \ "so" </script> {x} Ελένη Юля 数学"#;

pub fn sample() -> Deck {
    let words = |text: &str| Prose::Paragraph(vec![Inline::text(text)]);
    let text = |area, prose| Part { area, content: Content::Text { prose, size: 24.0, is_centered: false } };
    let slide = |title: &str, frames| Slide {
        title: vec![Inline::text(title)],
        title_size: 34.0,
        frames,
        notes: vec![words("Ask for a guess first.")],
    };
    let placed = |picture: Picture| {
        let scale = (500.0 / picture.width).min(BODY.height / picture.height);
        let area = Area { x: 412.0, y: BODY.y, width: picture.width * scale, height: picture.height * scale };
        Part { area, content: Content::Picture(Arc::new(picture)) }
    };
    let formula = |latex, is_display| Arc::new(Formula::read(latex, is_display).unwrap());
    let link = Style { link: Some("https://example.org/a b?c=1&d=é".into()), ..Style::default() };
    let inner = Prose::List { start: None, items: vec![vec![words("A bell\u{7} is dropped.")]] };
    let prose = vec![
        words(AWKWARD),
        Prose::Paragraph(vec![Inline::label("Answer. "), Inline::Formula(formula("x^2 + a_1", false))]),
        Prose::List {
            start: Some(3),
            items: vec![vec![words("Color it."), words("Count."), inner], vec![words("Cover it.")]],
        },
        Prose::Formula(formula(r"\frac{n+1}{2}", true)),
        Prose::Paragraph(vec![Inline::Text("A link".into(), link)]),
        Prose::Code("#.#\n###".into()),
    ];
    let row = |cells: [&str; 2]| cells.map(|cell| vec![Inline::text(cell)]).to_vec();
    let table = Table {
        head: row(["Board", "Tilings"]),
        rows: vec![row(["4 by 4", "36"]), vec![vec![Inline::text("6 by 6")], vec![]]],
        aligns: vec![Align::Left, Align::Right],
    };
    let table = Content::Table { table, size: 24.0, widths: vec![200.0, 130.0], heights: vec![44.0; 3] };
    let table = Part { area: Area { width: 330.0, height: 132.0, ..BODY }, content: table };
    let drawing = Picture::image(DRAWING.into(), AWKWARD.into(), &Default::default()).unwrap();

    let proof = crate::prove(&"8x8".parse().unwrap(), &[Square::new(2, 3), Square::new(6, 6)], Method::Auto).unwrap();
    let aside = text(Area { width: 340.0, ..BODY }, vec![words("Watch the circuit.")]);
    let scenes = figure::steps(&crate::storyboard::proof(&proof, &Default::default()), &Look::default());
    let steps = scenes.into_iter().map(|scene| vec![aside.clone(), placed(Picture::figure(scene))]).collect();
    Deck {
        title: vec![Inline::text("Pennies & Paperclips")],
        subtitle: vec![Inline::text(AWKWARD)],
        language: "en".into(),
        notes: vec![words(AWKWARD)],
        slides: vec![
            slide("Text", vec![vec![text(BODY, prose[..2].to_vec())], vec![text(BODY, prose)]]),
            slide("A table and a drawing", vec![vec![table, placed(drawing)]]),
            slide("The proof", steps),
        ],
    }
}

fn parts(deck: &Deck) -> Parts {
    office::tests::parts(super::write(deck, &Default::default()).unwrap())
}

#[test]
fn a_formula_is_an_equation_and_also_text() {
    let parts = parts(&sample());
    let slide = Document::parse(&parts["ppt/slides/slide3.xml"]).unwrap();
    let form = |name| slide.descendants().find(|it| it.tag_name().name() == name).unwrap();
    let equations = |name| form(name).descendants().filter(|it| it.tag_name().name() == "oMath").count();
    assert_eq!((equations("Choice"), equations("Fallback")), (2, 0));
    let text: String = form("Fallback").descendants().filter(|it| it.is_text()).filter_map(|it| it.text()).collect();
    assert!(text.contains("(n + 1)/2"), "{text}");
    assert!(!parts["ppt/slides/slide4.xml"].contains("AlternateContent"));
}

#[test]
fn text_stays_text() {
    let parts = parts(&sample());
    let has = |name: &str, text| Document::parse(&parts[name]).unwrap().descendants().any(|it| it.text() == Some(text));
    assert!(has("ppt/slides/slide3.xml", AWKWARD));
    assert!(has("ppt/slides/slide3.xml", "A bell is dropped."));
    assert!(has("ppt/notesSlides/notesSlide1.xml", AWKWARD));
    assert!(parts["ppt/slides/_rels/slide3.xml.rels"].contains("https://example.org/a%20b?c=1&amp;d=%C3%A9"));
}

#[test]
fn the_file_is_the_same_each_time_and_holds_each_picture_once() {
    let mut deck = sample();
    assert!(super::write(&deck, &Default::default()).unwrap() == super::write(&sample(), &Default::default()).unwrap());
    let pictures = |deck: &Deck| parts(deck).keys().filter(|name| name.starts_with("ppt/media/")).count();
    let once = pictures(&deck);
    deck.slides.extend(deck.slides.clone());
    assert_eq!(pictures(&deck), once);
}
