//! What the tests of both kinds of file read them with.

use std::collections::BTreeMap;
use std::io::{Cursor, Read};

use resvg::usvg::roxmltree::{Document, Node};

use super::equation;
use super::xml::element;
use crate::document::Formula;

pub type Parts = BTreeMap<String, String>;

/// Each part by its name, having checked that it parses and that its references resolve.
pub fn parts(file: Vec<u8>) -> Parts {
    let mut zip = zip::ZipArchive::new(Cursor::new(file)).unwrap();
    let part = |index| {
        let (mut file, mut bytes) = (zip.by_index(index).ok()?, Vec::new());
        file.read_to_end(&mut bytes).unwrap();
        Some((String::from_utf8_lossy(file.name_raw()).into(), String::from_utf8_lossy(&bytes).into()))
    };
    let parts: Parts = (0..).map_while(part).collect();
    for (name, content) in parts.iter().filter(|(name, _)| !name.ends_with(".png")) {
        let document = Document::parse(content).unwrap_or_else(|error| panic!("{name}: {error}"));
        let (folder, file) = name.rsplit_once('/').unwrap_or(("", name));
        for node in document.descendants() {
            let values = node.attributes().map(|it| it.value());
            for id in values.filter(|it| it.starts_with("rId") && !name.ends_with(".rels")) {
                let links = &parts[&format!("{folder}/_rels/{file}.rels")];
                assert!(links.contains(&format!("Id=\"{id}\"")), "{name}: {id}");
            }
            let target = node.attribute("Target").filter(|_| !node.has_attribute("TargetMode"));
            let path = match target.map(|target| target.strip_prefix("../").ok_or(target)) {
                Some(Ok(rest)) => format!("ppt/{rest}"),
                Some(Err(target)) => format!("{}{target}", folder.trim_end_matches("_rels")),
                None => node.attribute("PartName").map_or(name.clone(), |part| part[1..].into()),
            };
            assert!(parts.contains_key(&path), "{name}: {path}");
        }
    }
    parts
}

/// An equation's elements, less its runs' own, with its settings and its text.
fn outline(node: Node) -> String {
    let inside: String = node.children().map(outline).collect();
    match node.tag_name().name() {
        "" => node.text().unwrap_or_default().replace('\u{2003}', "_").replace('\u{200b}', "∅"),
        "rPr" => String::new(),
        "oMath" | "r" | "t" => inside,
        name if name.ends_with("Pr") => inside,
        name => format!("{name}({}{inside})", node.attributes().next().map_or("", |it| it.value())),
    }
}

#[test]
fn an_equation_keeps_the_formulas_shape() {
    for (latex, expected) in [
        (r"3 + \underline{\qquad}", "3+bar(pos(bot)e(__))"),
        (r"\underline{\phantom{42}}", "bar(pos(bot)e(_))"),
        (r"\frac{n^2}{2}", "f(num(sSup(e(n)sup(2)))den(2))"),
        (r"\sqrt{x_1}", "rad(degHide(1)deg()e(sSub(e(x)sub(1))))"),
        (r"\sum_{k=1}^n 2k = s", "nary(chr(∑)limLoc(undOvr)sub(k=1)sup(n)e(2k))=s"),
        (r"\binom{n}{2}", "d(begChr(()endChr())e(f(type(noBar)num(n)den(2))))"),
        (r"(x+1)^2", "sSup(e(d(begChr(()endChr())grow(0)e(x+1)))sup(2))"),
        (r"= |a| +", "∅=d(begChr(|)endChr(|)grow(0)e(a))+∅"),
        (r"{}^{n}C", "sSup(e(∅)sup(n))C"),
        (r"\boxed{a < b}", "borderBox(e(a<b))"),
        (r"\begin{cases}1\\0\end{cases}", "d(begChr({)endChr()e(m(mcs(mc(count(1)mcJc(left)))mr(e(1))mr(e(0)))))"),
    ] {
        let equation = equation::inline(&Formula::read(latex, true).unwrap(), &|_| element("m:rPr"));
        let mut writer = quick_xml::Writer::new(Vec::new());
        equation.with("xmlns:m", equation::NAMESPACE).write(&mut writer).unwrap();
        let text = String::from_utf8(writer.into_inner()).unwrap();
        assert_eq!(outline(Document::parse(&text).unwrap().root_element()), expected, "{latex}");
    }
}
