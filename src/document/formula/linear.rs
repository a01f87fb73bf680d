//! A formula along one line. Brackets say what the layout said.

use super::tree::{Mark, Node, Operator, Spacing, Table};

/// In ems, about the width of a digit or an underscore.
const LETTER: f32 = 0.5;

/// A stretch of a formula that is written along one line.
#[derive(Clone, Debug, PartialEq)]
pub struct Run {
    pub text: String,
    pub italic: bool,
    pub shift: Shift,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shift {
    None,
    Up,
    Down,
}

pub fn runs(node: &Node) -> Vec<Run> {
    Line::of(node, true)
}

pub fn plain(node: &Node) -> String {
    Line::of(node, false).into_iter().map(|run| run.text).collect()
}

/// In ems, if `node` is nothing but empty room.
pub fn blank_width(node: &Node) -> Option<f32> {
    match bare(node) {
        Node::Space(ems) => Some(ems.max(0.0)),
        Node::Phantom(body) => Some(blank_width(body).unwrap_or_else(|| LETTER * plain(body).chars().count() as f32)),
        Node::Text { text, .. } if text.trim().is_empty() => Some(LETTER / 2.0 * text.chars().count() as f32),
        Node::Row(nodes) => nodes.iter().map(blank_width).sum(),
        _ => None,
    }
}

struct Line {
    runs: Vec<Run>,
    /// Whether scripts are raised and lowered, or follow `^` and `_`.
    can_shift: bool,
    /// Held back, so that spaces neither double nor trail.
    wants_space: bool,
}

impl Line {
    fn of(node: &Node, can_shift: bool) -> Vec<Run> {
        let mut line = Self { runs: Vec::new(), can_shift, wants_space: false };
        line.node(node);
        line.runs
    }

    fn push(&mut self, text: &str, italic: bool, shift: Shift) {
        if text.is_empty() {
            return;
        }
        if std::mem::take(&mut self.wants_space) && !self.runs.is_empty() {
            self.put(" ");
        }
        match self.runs.last_mut() {
            Some(last) if (last.italic, last.shift) == (italic, shift) => last.text.push_str(text),
            _ => self.runs.push(Run { text: text.into(), italic, shift }),
        }
    }

    fn put(&mut self, text: &str) {
        self.push(text, false, Shift::None);
    }

    fn node(&mut self, node: &Node) {
        match node {
            Node::Letter { text, is_upright } => {
                let slants = text.starts_with(|c: char| c.is_alphabetic() && c < '\u{2000}');
                self.push(text, slants && !is_upright, Shift::None);
            }
            Node::Word(text) | Node::Function(text, _) | Node::Operator(Operator { text, .. }) => self.put(text),
            Node::Text { text, italic, .. } => {
                self.wants_space |= text.starts_with(' ');
                self.push(text.trim(), *italic, Shift::None);
                self.wants_space |= text.ends_with(' ');
            }
            Node::Space(ems) => self.wants_space |= *ems > 0.0,
            Node::Phantom(_) => self.wants_space = true,
            Node::Fenced(nodes) if let Some((top, bottom)) = binomial(nodes) => {
                self.put("C(");
                self.node(top);
                self.put(", ");
                self.node(bottom);
                self.put(")");
            }
            Node::Row(nodes) | Node::Fenced(nodes) => self.row(nodes),
            Node::Sized(_, body) | Node::Colored(_, body) => self.node(body),
            Node::Fraction { top, bottom, has_bar } => {
                self.bracketed(top, !is_product(top));
                self.put(if *has_bar { "/" } else { " above " });
                self.bracketed(bottom, !is_factor(bottom));
            }
            Node::Root { index: Some(index), body } if !self.can_shift => {
                self.put("root(");
                self.node(index);
                self.put(", ");
                self.node(body);
                self.put(")");
            }
            Node::Root { index, body } => {
                if let Some(index) = index {
                    self.script(index, Shift::Up);
                }
                self.put("√");
                self.bracketed(body, !is_atom(body));
            }
            Node::Scripts { base, below, above, .. } => self.scripts(base, below.as_deref(), above.as_deref()),
            Node::Marked(mark, body) => self.marked(*mark, body),
            Node::Table(table) => self.table(table),
        }
    }

    fn row(&mut self, nodes: &[Node]) {
        let nodes: Vec<&Node> = nodes.iter().map(bare).collect();
        let is_ink = |node: &&&Node| !matches!(node, Node::Space(_));
        for (index, &node) in nodes.iter().enumerate() {
            let before = nodes[..index].iter().rev().find(is_ink).copied();
            let after = nodes[index + 1..].iter().find(is_ink).copied();
            let (space_before, space_after) = spaces(node, before);
            self.wants_space |= space_before;
            match (node, before) {
                // A mixed number, as in 2 1/2.
                (Node::Fraction { top, bottom, .. }, Some(Node::Word(_)))
                    if matches!((bare(top), bare(bottom)), (Node::Word(_), Node::Word(_))) && !binds(after) =>
                {
                    self.wants_space = true;
                    self.node(node);
                }
                (Node::Fraction { .. }, _) => {
                    let is_beside_group = before.and_then(sign).is_some_and(Operator::closes)
                        || after.and_then(sign).is_some_and(Operator::opens);
                    self.bracketed(node, is_beside_group || binds(before) || binds(after));
                }
                (Node::Root { index, .. }, _) => {
                    self.bracketed(node, is_operand(after) || (index.is_some() && is_operand(before)));
                }
                _ => self.node(node),
            }
            // Without a gap, `a_1 b` would read as `a_1b`.
            let runs_on = !self.can_shift && matches!(node, Node::Scripts { .. }) && is_operand(after);
            self.wants_space |= space_after || runs_on;
        }
    }

    fn bracketed(&mut self, node: &Node, is_needed: bool) {
        if is_needed {
            self.put("(");
            self.node(node);
            self.wants_space = false;
            self.put(")");
        } else {
            self.node(node);
        }
    }

    fn scripts(&mut self, base: &Node, below: Option<&Node>, above: Option<&Node>) {
        if let Node::Marked(Mark::Overbrace | Mark::Underbrace, _) = bare(base) {
            self.node(base);
            for label in [below, above].into_iter().flatten() {
                self.put(&format!(" [{}]", plain(label)));
            }
            return;
        }
        self.bracketed(base, !is_atom(base));
        if let Some(script) = below {
            self.script(script, Shift::Down);
        }
        if let Some(script) = above {
            self.script(script, Shift::Up);
        }
    }

    fn script(&mut self, script: &Node, shift: Shift) {
        let text = plain(script);
        if text == "∘" && shift == Shift::Up {
            self.put("°");
        } else if text.chars().all(|c| "′″‴".contains(c)) {
            self.put(&text);
        } else if self.can_shift {
            for run in Self::of(script, false) {
                self.push(&run.text, run.italic, shift);
            }
        } else {
            self.put(if shift == Shift::Up { "^" } else { "_" });
            self.bracketed(script, !is_atom(script));
        }
    }

    fn marked(&mut self, mark: Mark, body: &Node) {
        let is_simple = plain(body).chars().all(|c| c.is_ascii_alphanumeric());
        let name = match mark {
            Mark::Underline if let Some(ems) = blank_width(body) => {
                return self.put(&"_".repeat((ems / LETTER).round().max(2.0) as usize));
            }
            Mark::Frame if blank_width(body).is_some() => return self.put("□"),
            Mark::Overline | Mark::Underline | Mark::Cancel { .. } if is_simple => {
                let sign = match mark {
                    Mark::Overline => '\u{305}',
                    Mark::Underline => '\u{332}',
                    _ => '\u{336}',
                };
                for run in Self::of(body, false) {
                    self.push(&run.text.chars().flat_map(|c| [c, sign]).collect::<String>(), run.italic, run.shift);
                }
                return;
            }
            Mark::Accent(sign @ ..'\u{370}', _)
                if matches!(bare(body), Node::Letter { .. }) || plain(body).len() == 1 =>
            {
                self.node(body);
                if let Some(run) = self.runs.last_mut() {
                    run.text.push(sign);
                }
                return;
            }
            Mark::Frame => {
                self.put("[");
                self.node(body);
                return self.put("]");
            }
            Mark::Accent(_, name) => name,
            Mark::Overline => "overline",
            Mark::Underline => "underline",
            Mark::Cancel { .. } => "cancel",
            Mark::Overbrace | Mark::Underbrace => "",
        };
        self.put(name);
        self.bracketed(body, true);
    }

    fn table(&mut self, table: &Table) {
        for (y, row) in table.rows.iter().enumerate() {
            self.wants_space = false;
            self.put(if y > 0 { ";" } else { "" });
            self.wants_space = y > 0;
            let mut is_first = true;
            for (x, cell) in row.iter().enumerate() {
                if table.is_aligned && plain(cell).is_empty() {
                    continue;
                }
                if !std::mem::take(&mut is_first) {
                    let is_joined = (table.is_aligned && x % 2 == 1) || plain(&row[x - 1]).ends_with(',');
                    self.wants_space = false;
                    self.put(if is_joined { "" } else { "," });
                    self.wants_space = true;
                }
                self.node(cell);
            }
        }
    }
}

/// `node` without the wrappers that one line does not show.
fn bare(node: &Node) -> &Node {
    match node {
        Node::Sized(_, body) | Node::Colored(_, body) => bare(body),
        _ => node,
    }
}

fn binomial(nodes: &[Node]) -> Option<(&Node, &Node)> {
    let [Node::Operator(open), middle, _] = nodes else { return None };
    match bare(middle) {
        Node::Fraction { top, bottom, has_bar: false } if open.text == "(" => Some((top, bottom)),
        _ => None,
    }
}

/// Whether a space goes before `node`, and after it.
fn spaces(node: &Node, before: Option<&Node>) -> (bool, bool) {
    let follows_value = match before {
        Some(Node::Operator(last)) => last.closes() || last.is_bar() || last.text.starts_with(['!', '%', '…', '⋯']),
        other => other.is_some(),
    };
    match node {
        Node::Scripts { base, .. } => spaces(bare(base), before),
        Node::Function(_, is_spaced) => (follows_value, *is_spaced),
        Node::Operator(operator) => match (operator.spacing, operator.text.as_str()) {
            _ if operator.is_large() => (follows_value, true),
            (Some(Spacing::Tight), _) | (_, "" | "/" | "!" | "." | "%" | "′" | "¬" | "∀" | "∃") => {
                (false, false)
            }
            (Some(_), _) => (true, true),
            (_, "," | ";") => (false, true),
            (_, "−" | "+" | "±" | "∓") => (follows_value, follows_value),
            _ if operator.opens() || operator.closes() || operator.is_bar() => (false, false),
            _ => (true, true),
        },
        _ => (false, false),
    }
}

fn is_operand(node: Option<&Node>) -> bool {
    !matches!(node, None | Some(Node::Operator(_) | Node::Text { .. }))
}

/// Whether this neighbor of a fraction could be read as part of its top or bottom.
fn binds(neighbor: Option<&Node>) -> bool {
    match neighbor {
        Some(Node::Operator(operator)) => operator.text.starts_with(['/', '÷', '!', '×', '·', '⋅']),
        Some(Node::Scripts { base, .. }) => !matches!(bare(base), Node::Operator(operator) if operator.is_large()),
        other => is_operand(other),
    }
}

/// Whether `node` reads as one thing, with no brackets added.
fn is_atom(node: &Node) -> bool {
    match bare(node) {
        Node::Row(nodes) => nodes.is_empty() || is_in_brackets(nodes),
        Node::Fenced(nodes) => matches!(nodes.first(), Some(Node::Operator(open)) if !open.text.is_empty()),
        Node::Text { text, .. } => !text.trim().contains(' '),
        Node::Fraction { .. } | Node::Root { .. } | Node::Scripts { .. } | Node::Table(_) => false,
        _ => true,
    }
}

fn is_factor(node: &Node) -> bool {
    is_atom(node) || matches!(bare(node), Node::Scripts { .. } | Node::Root { .. })
}

/// Whether `node` is factors side by side, as `n(n + 1)` is.
fn is_product(node: &Node) -> bool {
    let Node::Row(nodes) = bare(node) else { return is_factor(node) };
    depths(nodes).zip(nodes).all(|(depth, node)| match sign(node) {
        Some(operator) => depth > 0 || operator.closes() || operator.text == "!",
        None => depth > 0 || (is_factor(node) && !matches!(node, Node::Function(..))),
    })
}

fn is_in_brackets(nodes: &[Node]) -> bool {
    matches!(nodes.last(), Some(Node::Operator(last)) if last.closes())
        && depths(nodes).position(|depth| depth <= 0) == Some(nodes.len() - 1)
}

/// How many brackets are open after each node.
fn depths(nodes: &[Node]) -> impl Iterator<Item = i32> {
    nodes.iter().scan(0, |depth, node| {
        *depth += sign(node).map_or(0, |operator| i32::from(operator.opens()) - i32::from(operator.closes()));
        Some(*depth)
    })
}

/// The operator that `node` is, with or without scripts.
fn sign(node: &Node) -> Option<&Operator> {
    match bare(node) {
        Node::Operator(operator) => Some(operator),
        Node::Scripts { base, .. } => sign(base),
        _ => None,
    }
}
