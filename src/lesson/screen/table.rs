//! A table to read, or to type in.

use super::part::Part;
use crate::document::html::escape;
use crate::document::{Inline, Table, markup, plain};
use crate::scene::Align;
use crate::wording::{Wording, say};

const MOST_TYPED: usize = 200;

pub fn part(table: &Table, wording: &Wording) -> Part {
    let mut html = String::new();
    for (number, row) in std::iter::once(&table.head).chain(&table.rows).enumerate() {
        html += "<tr>";
        for (column, (cell, align)) in row.iter().zip(&table.aligns).enumerate() {
            let (tag, inside) = match (number, cell.is_empty()) {
                (0, false) => ("th", markup::inlines(cell)),
                (1.., true) => ("td", field(table, row, number, column, wording)),
                _ => ("td", markup::inlines(cell)),
            };
            let align = match align {
                Align::Left => "start",
                Align::Center => "center",
                Align::Right => "end",
            };
            html += &format!("<{tag} style=\"text-align:{align}\">{inside}</{tag}>");
        }
        html += "</tr>";
    }
    // A wide one scrolls, which a keyboard must be able to do.
    let label = escape(&say!(wording, "screen-table"));
    let html = format!(
        "<div class=\"table\" role=\"group\" aria-label=\"{label}\" tabindex=\"0\"><table>{html}</table></div>"
    );
    if !table.is_form() {
        return Part::Text { html };
    }
    let words = |row: &Vec<Vec<Inline>>| row.iter().map(|cell| plain(cell)).collect();
    Part::Form { html, rows: std::iter::once(&table.head).chain(&table.rows).map(words).collect() }
}

fn field(table: &Table, row: &[Vec<Inline>], number: usize, column: usize, wording: &Wording) -> String {
    let given: Vec<String> = row.iter().filter(|cell| !cell.is_empty()).map(|cell| plain(cell)).collect();
    let label =
        say!(wording, "screen-cell", row = number, given = given.join(" "), column = plain(&table.head[column]));
    format!(
        "<input data-cell=\"{number} {column}\" aria-label=\"{}\" maxlength=\"{MOST_TYPED}\" autocomplete=\"off\">",
        escape(&label)
    )
}
