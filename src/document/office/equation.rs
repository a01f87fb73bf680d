//! A formula's tree as an Office equation, which Word and PowerPoint can edit.

use super::xml::{Element, element};
use crate::document::Formula;
use crate::document::formula::linear;
use crate::document::formula::tree::{Mark, Node, Operator, Spacing, Table};
use crate::scene::Align;

pub const NAMESPACE: &str = "http://schemas.openxmlformats.org/officeDocument/2006/math";
pub const FONT: &str = "Cambria Math";

/// Where a part is empty, Office would draw a dotted box to type in.
const NOTHING: &str = "\u{200b}";

/// LibreOffice takes these for commands of its own, unless they are set as text.
const RESERVED: [char; 8] = ['#', '%', '&', '_', '^', '~', '`', '\\'];

/// How a run of an equation looks. Each program has its own way to say it.
#[derive(Clone, Copy, Default)]
pub struct Lettering<'a> {
    /// Words are in the font of the text round the equation.
    pub is_words: bool,
    pub is_bold: bool,
    pub is_italic: bool,
    /// With six hexadecimal digits.
    pub color: Option<&'a str>,
}

pub fn inline(formula: &Formula, properties: &dyn Fn(Lettering) -> Element) -> Element {
    element("m:oMath").children(Writer { properties, color: None }.node(&formula.tree))
}

pub fn displayed(formula: &Formula, properties: &dyn Fn(Lettering) -> Element) -> Element {
    element("m:oMathPara").child(inline(formula, properties))
}

#[derive(Clone, Copy)]
struct Writer<'a> {
    properties: &'a dyn Fn(Lettering) -> Element,
    color: Option<&'a str>,
}

impl<'a> Writer<'a> {
    fn node(self, node: &'a Node) -> Vec<Element> {
        self.row(std::slice::from_ref(node))
    }

    fn single(self, node: &'a Node) -> Vec<Element> {
        let one = match node {
            Node::Row(nodes) => return self.row(nodes),
            Node::Sized(_, body) => return self.node(body),
            Node::Colored(color, body) => return Self { color: Some(color), ..self }.node(body),
            Node::Operator(operator) if operator.text.is_empty() => return Vec::new(),
            Node::Space(ems) if *ems <= 0.0 => return Vec::new(),
            Node::Letter { text, .. } if text.starts_with(RESERVED) => self.literal(text),
            Node::Letter { text, is_upright: false } => {
                self.run(text, None, Lettering { is_italic: true, ..self.plain() })
            }
            Node::Letter { text, .. } | Node::Word(text) => self.upright(text),
            Node::Function(name, _) => self.literal(name),
            Node::Operator(sign) if is_literal(sign) => self.literal(&sign.text),
            Node::Operator(operator) => self.upright(&operator.text),
            Node::Text { text, bold, italic } => {
                let lettering = Lettering { is_words: true, is_bold: *bold, is_italic: *italic, ..self.plain() };
                self.run(text, Some(element("m:nor")), lettering)
            }
            Node::Space(ems) => self.literal(&spaces(*ems)),
            // Not Office's own phantom, whose content other programs print, and which may be an answer.
            Node::Phantom(_) => self.literal(&spaces(linear::blank_width(node).unwrap_or(0.0))),
            Node::Fenced(nodes) => self.fenced(nodes),
            Node::Fraction { top, bottom, has_bar } => element("m:f")
                .children((!has_bar).then(|| element("m:fPr").child(setting("m:type", "noBar"))))
                .child(self.part("m:num", top))
                .child(self.part("m:den", bottom)),
            Node::Root { index: Some(index), body } => {
                element("m:rad").child(self.part("m:deg", index)).child(self.part("m:e", body))
            }
            Node::Root { body, .. } => element("m:rad")
                .child(element("m:radPr").child(setting("m:degHide", 1)))
                .child(element("m:deg"))
                .child(self.part("m:e", body)),
            Node::Scripts { base, below, above, is_stacked: true } => self.stacked(base, below, above),
            Node::Scripts { base, below, above, .. } => {
                self.scripts(self.node(base), below.as_deref(), above.as_deref())
            }
            // LibreOffice draws no frame, so one that is to be written in has a line as well.
            Node::Marked(Mark::Frame, body) if linear::blank_width(body).is_some() => {
                marked(Mark::Frame, element("m:e").child(marked(Mark::Underline, self.part("m:e", body))))
            }
            Node::Marked(mark, body) => marked(*mark, self.part("m:e", body)),
            Node::Table(table) => self.table(table),
        };
        vec![one]
    }

    fn row(self, all: &'a [Node]) -> Vec<Element> {
        let (mut elements, mut nodes) = (Vec::new(), all);
        // LibreOffice shows an error where a sign has nothing on one side.
        if all.first().and_then(operator).is_some_and(|sign| joins(sign) && !sign.text.starts_with(['+', '−', '±']))
        {
            elements.push(self.literal(NOTHING));
        }
        while let [node, rest @ ..] = nodes {
            nodes = rest;
            if let Some(sign) = operator(base(node)).filter(|sign| sign.is_large()) {
                let (term, after) = rest.split_at(term_length(rest));
                elements.push(self.large(sign, node, term));
                nodes = after;
            } else if let Some((open, at)) = operator(node).and_then(|open| Some((open, closing(open, rest)?))) {
                elements.push(self.paired(open, &rest[..at], &rest[at]));
                nodes = &rest[at + 1..];
            } else if let Node::Function(name, is_spaced) = node {
                let gap = |is_wanted| if is_wanted { "\u{2009}" } else { "" };
                elements.push(self.literal(&[gap(!elements.is_empty()), name, gap(*is_spaced)].concat()));
            } else {
                elements.extend(self.single(node));
            }
        }
        if all.last().and_then(operator).is_some_and(joins) {
            elements.push(self.literal(NOTHING));
        }
        elements
    }

    /// Brackets that keep their size. Any scripts on `close` belong to the whole.
    fn paired(self, open: &Operator, inside: &'a [Node], close: &'a Node) -> Element {
        let end = operator(base(close)).map_or("", |sign| &sign.text);
        let settings = brackets(&open.text, end).child(setting("m:grow", u8::from(open.height.is_some())));
        let whole = element("m:d").child(settings).child(self.holding("m:e", self.row(inside)));
        match close {
            Node::Scripts { below, above, .. } => self.scripts(vec![whole], below.as_deref(), above.as_deref()),
            _ => whole,
        }
    }

    /// A sum or an integral, which in Office holds the term that follows it.
    fn large(self, sign: &Operator, node: &'a Node, term: &'a [Node]) -> Element {
        let (below, above, is_stacked) = match node {
            Node::Scripts { below, above, is_stacked, .. } => (below.as_deref(), above.as_deref(), *is_stacked),
            _ => (None, None, false),
        };
        let settings = element("m:naryPr")
            .child(setting("m:chr", &sign.text))
            .child(setting("m:limLoc", if is_stacked { "undOvr" } else { "subSup" }))
            .children(below.is_none().then(|| setting("m:subHide", 1)))
            .children(above.is_none().then(|| setting("m:supHide", 1)));
        let limit = |name, limit: Option<&'a Node>| limit.map_or(element(name), |limit| self.part(name, limit));
        let term = self.holding("m:e", self.row(term));
        element("m:nary").child(settings).child(limit("m:sub", below)).child(limit("m:sup", above)).child(term)
    }

    fn fenced(self, nodes: &'a [Node]) -> Element {
        let (open, inside, close) = match nodes {
            [Node::Operator(open), inside @ .., Node::Operator(close)] => (&*open.text, inside, &*close.text),
            [Node::Operator(open), inside @ ..] => (&*open.text, inside, ""),
            _ => ("", nodes, ""),
        };
        element("m:d").child(brackets(open, close)).child(self.holding("m:e", self.row(inside)))
    }

    fn scripts(self, base: Vec<Element>, below: Option<&'a Node>, above: Option<&'a Node>) -> Element {
        let name = match (below, above) {
            (Some(_), Some(_)) => "m:sSubSup",
            (Some(_), None) => "m:sSub",
            (None, _) => "m:sSup",
        };
        element(name)
            .child(self.holding("m:e", base))
            .children(below.map(|script| self.part("m:sub", script)))
            .children(above.map(|script| self.part("m:sup", script)))
    }

    fn stacked(self, base: &'a Node, below: &'a Option<Box<Node>>, above: &'a Option<Box<Node>>) -> Element {
        let mut whole = self.node(base);
        for (name, script) in [("m:limLow", below), ("m:limUpp", above)] {
            if let Some(script) = script {
                whole = vec![element(name).child(self.holding("m:e", whole)).child(self.part("m:lim", script))];
            }
        }
        whole.pop().unwrap_or_else(|| self.literal(NOTHING))
    }

    /// Office has no rules in a matrix. A line over each cell, or a column of bars, stands in for one.
    fn table(self, table: &'a Table) -> Element {
        let mut columns: Vec<Option<usize>> = (0..table.aligns.len()).map(Some).collect();
        for &before in table.column_rules.iter().rev() {
            columns.insert(before.min(table.aligns.len()), None);
        }
        let column = |column: &Option<usize>| {
            let align = match column.map(|column| table.aligns[column]) {
                Some(Align::Left) => "left",
                Some(Align::Right) => "right",
                _ => "center",
            };
            element("m:mc").child(element("m:mcPr").child(setting("m:count", 1)).child(setting("m:mcJc", align)))
        };
        let row = |(y, cells): (usize, &'a Vec<Node>)| {
            let cell = |column: &Option<usize>| match column {
                None => element("m:e").child(self.literal("│")),
                Some(x) if table.row_rules.contains(&y) => {
                    element("m:e").child(marked(Mark::Overline, self.part("m:e", &cells[*x])))
                }
                Some(x) => self.part("m:e", &cells[*x]),
            };
            element("m:mr").children(columns.iter().map(cell))
        };
        if columns.is_empty() {
            return self.literal(NOTHING);
        }
        let settings = element("m:mPr").child(element("m:mcs").children(columns.iter().map(column)));
        element("m:m").child(settings).children(table.rows.iter().enumerate().map(row))
    }

    fn part(self, name: &'static str, node: &'a Node) -> Element {
        self.holding(name, self.node(node))
    }

    fn holding(self, name: &'static str, elements: Vec<Element>) -> Element {
        if elements.is_empty() { element(name).child(self.literal(NOTHING)) } else { element(name).children(elements) }
    }

    fn plain(self) -> Lettering<'a> {
        Lettering { color: self.color, ..Lettering::default() }
    }

    fn upright(self, text: &str) -> Element {
        self.run(text, Some(setting("m:sty", "p")), self.plain())
    }

    /// Set as it is, with none of the slant or spacing of maths.
    fn literal(self, text: &str) -> Element {
        self.run(text, Some(element("m:nor")), self.plain())
    }

    fn run(self, text: &str, manner: Option<Element>, lettering: Lettering) -> Element {
        element("m:r")
            .children(manner.map(|manner| element("m:rPr").child(manner)))
            .child((self.properties)(lettering))
            .child(element("m:t").with("xml:space", "preserve").text(text))
    }
}

fn setting(name: &'static str, value: impl ToString) -> Element {
    element(name).with("m:val", value)
}

fn marked(mark: Mark, body: Element) -> Element {
    let brace = |sign, side, rest| {
        let settings = [setting("m:chr", sign), setting("m:pos", side), setting("m:vertJc", rest)];
        element("m:groupChr").child(element("m:groupChrPr").children(settings))
    };
    let bar = |side| element("m:bar").child(element("m:barPr").child(setting("m:pos", side)));
    let start = match mark {
        Mark::Accent(sign, "arc") => brace(sign, "top", "bot"),
        Mark::Accent(sign, _) => element("m:acc").child(element("m:accPr").child(setting("m:chr", sign))),
        Mark::Overline => bar("top"),
        Mark::Underline => bar("bot"),
        Mark::Overbrace => brace('⏞', "top", "bot"),
        Mark::Underbrace => brace('⏟', "bot", "top"),
        Mark::Frame => element("m:borderBox"),
        Mark::Cancel { rises, falls } => {
            let settings = element("m:borderBoxPr")
                .children(["m:hideTop", "m:hideBot", "m:hideLeft", "m:hideRight"].map(|side| setting(side, 1)))
                .children(rises.then(|| setting("m:strikeBLTR", 1)))
                .children(falls.then(|| setting("m:strikeTLBR", 1)));
            element("m:borderBox").child(settings)
        }
    };
    start.child(body)
}

fn brackets(open: &str, close: &str) -> Element {
    element("m:dPr").child(setting("m:begChr", open)).child(setting("m:endChr", close))
}

fn operator(node: &Node) -> Option<&Operator> {
    if let Node::Operator(operator) = node { Some(operator) } else { None }
}

/// `node` without its scripts.
fn base(node: &Node) -> &Node {
    if let Node::Scripts { base, .. } = node { base } else { node }
}

/// A bracket with no partner, or a comma with no space after it, as in 1{,}000.
fn is_literal(sign: &Operator) -> bool {
    let is_tight_comma = sign.text == "," && sign.spacing == Some(Spacing::Tight);
    sign.opens() || sign.closes() || sign.is_bar() || is_tight_comma || sign.text.starts_with(RESERVED)
}

/// Whether it stands between two things.
fn joins(sign: &Operator) -> bool {
    !is_literal(sign) && !sign.is_large() && !sign.text.is_empty() && !sign.text.starts_with([',', '.', '!', '…', '⋯'])
}

/// Which of the nodes after `open` closes it, if it is a bracket.
fn closing(open: &Operator, after: &[Node]) -> Option<usize> {
    let is_bar = open.is_bar() && open.spacing != Some(Spacing::Relation);
    if !open.opens() && !is_bar {
        return None;
    }
    let mut depth = 0;
    for (at, sign) in after.iter().enumerate().filter_map(|(at, node)| Some((at, operator(base(node))?))) {
        depth += i32::from(sign.opens()) - i32::from(sign.closes());
        if depth < 0 {
            return (!is_bar).then_some(at);
        }
        if is_bar && depth == 0 && sign.text == open.text {
            return Some(at);
        }
    }
    None
}

/// How many of `nodes` come before the first sign that ends a term.
fn term_length(nodes: &[Node]) -> usize {
    let mut depth = 0;
    let ends_term = |node: &Node| {
        let Node::Operator(operator) = node else { return false };
        depth += i32::from(operator.opens()) - i32::from(operator.closes());
        depth < 0 || (depth == 0 && operator.text.starts_with(['+', '−', '=', '≠', '<', '>', '≤', '≥', '≈', '≡', ',']))
    };
    nodes.iter().position(ends_term).unwrap_or(nodes.len())
}

/// Em spaces, then sixths of an em.
fn spaces(ems: f32) -> String {
    let sixths = (6.0 * ems).round().max(1.0) as usize;
    "\u{2003}".repeat(sixths / 6) + &"\u{2006}".repeat(sixths % 6)
}
