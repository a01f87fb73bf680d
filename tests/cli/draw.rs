use resvg::usvg::roxmltree;

use std::collections::BTreeSet;

use crate::Scratch;
use crate::gallery::pixels;

fn size(svg: &str) -> [f32; 2] {
    let document = roxmltree::Document::parse(svg).unwrap();
    ["width", "height"]
        .map(|side| document.root_element().attribute(side).unwrap().trim_end_matches("pt").parse().unwrap())
}

#[test]
fn the_same_call_gives_the_same_bytes_in_every_format() {
    let scratch = Scratch::new();
    for (format, start) in [("svg", &b"<svg"[..]), ("png", b"\x89PNG"), ("pdf", b"%PDF"), ("tikz", b"% Needs")] {
        let draw =
            || scratch.command(&format!("draw redux 1,3 7,4 --paths --format {format} -o -")).output().unwrap().stdout;
        let first = draw();
        assert!(first.starts_with(start) && first == draw(), "{format}");
    }
    assert!(scratch.list("").is_empty());
}

#[test]
fn sizes_are_true() {
    let scratch = Scratch::new();
    assert_eq!(size(&scratch.run("draw 8x8 --width 2in -o -"))[0], 144.0);
    assert_eq!(size(&scratch.run("prove 4x4 --strip --width 50cm --height 25.4mm -o -"))[1], 72.0);
    scratch.run("draw 8x8 --width 2in --dpi 300 -o a.png");
    assert_eq!(pixels(&scratch.bytes("a.png")).0.0, 600);
}

#[test]
fn a_life_size_square_is_21_mm() {
    let scratch = Scratch::new();
    scratch.run("draw 1x1 --life-size --paper a4 --dpi 254 -o a.png");
    let ((width, height), data) = pixels(&scratch.bytes("a.png"));
    assert_eq!((width, height), (2100, 2970));
    let shaded = |row: &[u8]| row.chunks(3).filter(|pixel| *pixel == [0xd3, 0xd8, 0xde]).count();
    // Tenths of a millimeter, less the 9 or 10 under the outline.
    assert!((199..=201).contains(&data.chunks(3 * 2100).map(shaded).max().unwrap()));
    scratch.refuses("draw 10x10 --life-size", "--paper a3");
}

#[test]
fn life_size_boards_share_a_page_and_keep_their_size() {
    let scratch = Scratch::new();
    let shaded = |boards: &str| {
        scratch.run(&format!("draw {boards} --life-size --paper a4 --dpi 100 -o a.png"));
        let (size, data) = pixels(&scratch.bytes("a.png"));
        (size, data.chunks(3).filter(|pixel| *pixel == [0xd3, 0xd8, 0xde]).count() as f64)
    };
    let (one, two) = (shaded("2x2"), shaded("2x2 + 2x2"));
    assert_eq!(one.0, two.0);
    assert!((two.1 / one.1 - 2.0).abs() < 0.1, "{one:?} {two:?}");
    scratch.refuses("draw 8x8 + 8x8 --life-size", "these boards need");
    scratch.refuses("draw 4x4 + 2kx2 --life-size", "fixed size");
}

#[test]
fn themes_keep_to_their_inks() {
    for call in ["prove 4x4 1,1 2,1 --strip", "prove narrows 3,4 4,2 --strip", "draw 2kx2 --highlight 1,1 --window B"] {
        let inks = |theme| -> BTreeSet<String> {
            Scratch::new()
                .run(&format!("{call} --theme {theme} -o -"))
                .split("=\"#")
                .skip(1)
                .map(|rest| rest[..6].into())
                .collect()
        };
        assert_eq!(inks("bw"), ["000000".into(), "ffffff".into()].into());
        assert!(inks("gray").iter().all(|ink| ink[..2] == ink[2..4] && ink[..2] == ink[4..]));
    }
}

#[test]
fn a_caption_stays_text() {
    let (scratch, caption) = (Scratch::new(), "<b>&$x_1%#{=");
    let svg = scratch.run(&format!("draw 8x8 --caption {caption} --text live -o -"));
    let document = roxmltree::Document::parse(&svg).unwrap();
    for tag in ["text", "desc"] {
        assert!(
            document.descendants().any(|node| node.has_tag_name(tag) && node.text().unwrap().contains(caption)),
            "{tag}"
        );
    }
    assert!(scratch.run("draw 8x8 --caption &$x_1%#{ --format tikz -o -").contains(r"{\&\$x\_1\%\#\{}"));
    assert!(!scratch.run(r"draw 8x8 --caption \end{document} --format tikz -o -").contains("document"));
    assert!(scratch.run("draw 8x8 --caption \u{10fffd} -o a.png").contains("U+10FFFD"));
}

#[test]
fn puzzles_have_the_mix_asked_for() {
    let scratch = Scratch::new();
    let sheet =
        |seed| scratch.json(&format!("draw 4x4 --puzzles 9 --paperclip-wins 2 --seed {seed} -o out"))["boards"].clone();
    let boards = sheet(5);
    assert!(boards == sheet(5) && boards != sheet(6));
    let mut wins = 0;
    for board in boards.as_array().unwrap() {
        let pennies: [[u8; 2]; 2] = serde_json::from_value(board["pennies"].clone()).unwrap();
        assert_eq!(board["winner"] == "paperclips", pennies.as_flattened().iter().sum::<u8>() % 2 == 1);
        wins += u8::from(board["winner"] == "paperclips");
    }
    assert_eq!((wins, scratch.list("out")), (2, vec!["key.svg".into(), "puzzles.svg".into()]));
    scratch.refuses("draw 2x2 --puzzles 6", "pennies win only 2 of the 6 placements");
}

#[test]
fn drawings_gather_in_one_folder() {
    let scratch = Scratch::new();
    scratch.run("draw 4x4 -o out");
    scratch.run("draw 4x4 --graph -o out --format svg,pdf");
    assert_eq!(scratch.list("out"), ["draw-4x4-graph.pdf", "draw-4x4-graph.svg", "draw-4x4.svg"]);
}

#[test]
fn what_does_not_fit_is_named() {
    let scratch = Scratch::new();
    for (call, complaint) in [
        ("draw 4x4 --clip 1,1:2,2", "share no side"),
        ("draw 4x4 --clip 4,1:5,1", "`5,1` is off the board"),
        ("draw 4x4 1,1 --clip a1-b1", "lies on the penny at (1,1)"),
        ("draw 4x4 --clip 1,1:2,1 --clip 2,1:3,1", "overlaps another at (2,1)"),
        ("draw 4x4 1,1 2,2 --cover", "no cover to draw"),
        ("draw 4x4 1,1 2,1 --obstruction", "paperclips win"),
        ("draw handle --circuit", "no circuit to draw"),
        ("draw 2kx2 6,1", "no column `6`"),
        ("draw 101x2", "limit"),
        ("draw 8x8 --every-placement", "limit"),
        ("draw 8x8 --width 100in --dpi 600 -o big/a.png", "limit"),
        ("draw 8x8 --width 40", "40mm"),
        ("draw 8x8 -o a.jpg", "`jpg` is not a format"),
        ("draw 8x8 -o a.png --format pdf", "does not match"),
        ("prove 8x8 -o a.png", "--strip"),
        ("prove 8x8 --only 40", "no figure 40"),
    ] {
        scratch.refuses(call, complaint);
    }
}
