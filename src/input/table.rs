//! Text as rows of cells: CSV in its dialects, Markdown, and columns lined up with spaces.

use crate::diagnostic::{Diagnostic, Result};

/// The most text that is read as a table.
const MAX_BYTES: usize = 2 << 20;

/// The most cells of a row, leaving aside empty ones at its end.
const MAX_COLUMNS: usize = 500;

pub struct Table {
    pub separator: Separator,
    /// Those with anything in them.
    pub rows: Vec<Row>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Separator {
    Mark(u8),
    /// Two spaces or more.
    Gutter,
    Space,
}

pub struct Row {
    pub line: usize,
    pub cells: Vec<String>,
}

/// The ways that `text` might be a table, likeliest first. `1,4;4,2` cannot be split without knowing what the cells
/// mean, so the caller chooses.
pub fn readings(text: &str) -> Result<impl Iterator<Item = Table>> {
    if text.len() > MAX_BYTES {
        let error = Diagnostic::new(format!("the table is past the limit of {} MB", MAX_BYTES >> 20));
        return Err(error.hint("take it a class at a time"));
    }
    let is_too_wide = |line: &str| {
        let filled = line.trim_end_matches(['\t', '|', ';', ',', ' ']);
        ["\t", "|", ";", ","].iter().any(|mark| filled.matches(mark).count() >= MAX_COLUMNS)
            || filled.split_whitespace().count() > MAX_COLUMNS
    };
    if let Some(index) = text.lines().position(is_too_wide) {
        let error = Diagnostic::new(format!("line {} is past the limit of {MAX_COLUMNS} columns", index + 1));
        return Err(error.hint("put each game on a line of its own, and clear any stray cells"));
    }
    let marks = b"\t|;,".iter().filter(|mark| text.as_bytes().contains(mark)).map(|&mark| Separator::Mark(mark));
    Ok(marks.chain([Separator::Gutter, Separator::Space]).map(move |separator| {
        let mut rows = match separator {
            Separator::Mark(mark) => delimited(text, mark),
            Separator::Gutter => aligned(text),
            Separator::Space => {
                (1..).zip(text.lines()).map(|(line, text)| row(line, text.split_whitespace())).collect()
            }
        };
        let is_rule = |cell: &String| cell.chars().all(|c| "-=+:|_ ─┼═".contains(c));
        rows.retain(|row| !row.cells.iter().all(is_rule));
        Table { separator, rows }
    }))
}

impl Separator {
    /// What goes between the parts of a sentence that this cut up.
    pub fn joint(self) -> &'static str {
        match self {
            Self::Mark(b',') => ", ",
            Self::Mark(b';') => "; ",
            _ => " ",
        }
    }
}

fn row<'a>(line: usize, cells: impl Iterator<Item = &'a str>) -> Row {
    Row { line, cells: cells.take(MAX_COLUMNS).map(tidy).collect() }
}

/// A cell less its padding, Markdown's emphasis, and the wrappers that keep a spreadsheet from changing it.
fn tidy(cell: &str) -> String {
    let mut cell = cell.trim();
    for (open, close) in [("=\"", "\""), ("\"", "\""), ("“", "”"), ("'", "'"), ("'", ""), ("**", "**"), ("`", "`")]
    {
        cell = cell.strip_prefix(open).and_then(|rest| rest.strip_suffix(close)).unwrap_or(cell);
    }
    // East Asian keyboards type wide forms of ASCII.
    let narrow = |c: char| if ('！'..='～').contains(&c) { char::from((u32::from(c) - 0xfee0) as u8) } else { c };
    cell.split_whitespace().collect::<Vec<_>>().join(" ").chars().map(narrow).collect()
}

fn delimited(text: &str, mark: u8) -> Vec<Row> {
    let (mut rows, lines) = (Vec::new(), text.lines().collect::<Vec<_>>());
    let mut builder = csv::ReaderBuilder::new();
    builder.delimiter(mark).has_headers(false).flexible(true).buffer_capacity(256);
    let mut first = 0;
    while first < lines.len() {
        let count = record_length(&lines[first..], mark.into());
        // A quote that never closes would swallow the rows below it.
        let record = count.map_or_else(|| lines[first].replace('"', ""), |n| lines[first..first + n].join(" "));
        let record = unpadded(&record, mark.into());
        if !record.trim().is_empty() && !record.to_lowercase().starts_with("sep=") {
            let cells = builder.from_reader(record.as_bytes()).into_records().flatten().next();
            rows.extend(cells.map(|cells| row(first + 1, cells.iter())));
        }
        first += count.unwrap_or(1);
    }
    rows
}

/// `record` less the spaces that open its cells, behind which a quote would not count as one.
fn unpadded(record: &str, mark: char) -> String {
    let (mut at_start, mut has_quotes, mut is_quoted) = (true, false, false);
    let is_kept = |&c: &char| {
        if at_start && c == ' ' {
            return false;
        }
        has_quotes = if at_start { c == '"' } else { has_quotes };
        is_quoted ^= has_quotes && c == '"';
        at_start = !is_quoted && c == mark;
        true
    };
    record.chars().filter(is_kept).collect()
}

/// How many lines the first record takes, or `None` if a quoted cell in it does not end as one should.
fn record_length(lines: &[&str], mark: char) -> Option<usize> {
    const MOST_LINES: usize = 20;
    let mut is_quoted = false;
    for (count, line) in (1..=MOST_LINES).zip(lines) {
        let (mut chars, mut at_start) = (line.chars().peekable(), !is_quoted);
        while let Some(c) = chars.next() {
            if c == '"' && is_quoted && chars.next_if_eq(&'"').is_none() {
                if count > 1 && chars.peek().is_some_and(|&next| next != mark && next != ' ') {
                    return None;
                }
                is_quoted = false;
            } else if c == '"' && at_start {
                is_quoted = true;
            }
            at_start = !is_quoted && (c == mark || (at_start && c == ' '));
        }
        if !is_quoted {
            return Some(count);
        }
    }
    None
}

/// A line with cells missing is laid against the last full line above it, so that each cell keeps its column.
fn aligned(text: &str) -> Vec<Row> {
    let mut ruler: Vec<(usize, &str)> = Vec::new();
    let middle = |&(start, cell): &(usize, &str)| 2 * start + cell.chars().count().min(8);
    let mut rows = Vec::new();
    for (line, text) in (1..).zip(text.lines()) {
        let chunks = chunks(text);
        let nearest = |chunk| (0..ruler.len()).min_by_key(|&i| middle(&ruler[i]).abs_diff(middle(chunk)));
        let columns: Vec<usize> = chunks.iter().filter_map(nearest).collect();
        if chunks.len() < ruler.len() && columns.is_sorted_by(|a, b| a < b) {
            let mut cells = vec![""; ruler.len()];
            columns.iter().zip(&chunks).for_each(|(&column, chunk)| cells[column] = chunk.1);
            rows.push(row(line, cells.into_iter()));
        } else {
            rows.push(row(line, chunks.iter().map(|chunk| chunk.1)));
            ruler = chunks;
        }
    }
    rows
}

/// The stretches of a line between gutters, each with the place where it starts.
fn chunks(line: &str) -> Vec<(usize, &str)> {
    let mut next = 0;
    let placed = line.split("  ").map(|part| {
        let start = next + usize::from(part.starts_with(' '));
        next += part.chars().count() + 2;
        (start, part.trim())
    });
    placed.filter(|(_, part)| !part.is_empty()).take(MAX_COLUMNS).collect()
}

/// Rows as CSV that a spreadsheet opens as UTF-8, with no cell that it would run as a formula.
pub fn to_csv(rows: &[Vec<String>]) -> String {
    let mut builder = csv::WriterBuilder::new();
    let mut writer = builder.flexible(true).quote_style(csv::QuoteStyle::NonNumeric).from_writer(Vec::new());
    let inert = |cell: &String| {
        let is_live = cell.starts_with(['\t', '\r']) || cell.trim_start().starts_with(['=', '+', '-', '@']);
        if is_live { format!("'{cell}") } else { cell.clone() }
    };
    for row in rows {
        // Rows of any length, written to memory, cannot fail.
        let _ = writer.write_record(row.iter().map(inert));
    }
    format!("\u{feff}{}", String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stray_quote_spoils_no_other_row() {
        let table = readings("a,\"b\nc,\"d,e\"\n\n\"f\ng\", \"h,i\"\n").unwrap().next().unwrap();
        let rows: Vec<_> = table.rows.iter().map(|row| (row.line, row.cells.join("/"))).collect();
        assert_eq!(rows, [(1, "a/b".into()), (2, "c/d,e".into()), (4, "f g/h,i".into())]);
    }

    #[test]
    fn spaces_count_inside_quotes_and_not_before_them() {
        let table = readings(r#" "Red, ""B"" team",  "1,4", 5" clip, "x""#).unwrap().next().unwrap();
        assert_eq!(table.rows[0].cells, [r#"Red, "B" team"#, "1,4", "5\" clip", "x"]);
    }

    #[test]
    fn no_cell_is_a_formula() {
        for cell in ["=1+1", "+1", "-1", "@a", "\tx", "\rx", " =1"] {
            assert_eq!(to_csv(&[vec![cell.into()]]), format!("\u{feff}\"'{cell}\"\n"));
        }
    }
}
