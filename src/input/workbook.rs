//! Spreadsheet workbooks (xlsx, xls, ods) as tab-separated pages.

use std::io::Cursor;

use calamine::{Data, Reader, Sheets};

use super::Page;
use crate::diagnostic::{Diagnostic, Result};

/// The most cells, empty ones included, between A1 and the last one filled in.
const MAX_CELLS: u64 = 5_000_000;

type Workbook<'a> = Sheets<Cursor<&'a [u8]>>;

/// A filled cell: row, column and what it shows.
type Cell = (u32, u32, String);

pub fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xd0\xcf\x11\xe0")
}

pub fn pages(bytes: &[u8]) -> Result<Vec<Page>> {
    let mut workbook = calamine::open_workbook_auto_from_rs(Cursor::new(bytes)).map_err(unreadable)?;
    let mut pages = Vec::new();
    for name in workbook.sheet_names() {
        let cells = cells(&mut workbook, &name)?;
        if !cells.is_empty() {
            pages.push(Page { sheet: Some(name), text: tab_separated(cells)? });
        }
    }
    Ok(pages)
}

fn cells(workbook: &mut Workbook, name: &str) -> Result<Vec<Cell>> {
    let mut cells = Vec::new();
    let mut keep = |row, column, value: &Data| {
        let text = value.to_string();
        if !text.trim().is_empty() {
            cells.push((row, column, text));
        }
        if cells.len() as u64 > MAX_CELLS { Err(too_large()) } else { Ok(()) }
    };
    // Streaming keeps one stray cell in the far corner from allocating the whole sheet.
    if let Sheets::Xlsx(xlsx) = workbook {
        let mut reader = match xlsx.worksheet_cells_reader(name) {
            Err(calamine::XlsxError::NotAWorksheet(_)) => return Ok(Vec::new()),
            other => other.map_err(unreadable)?,
        };
        while let Some(cell) = reader.next_cell().map_err(unreadable)? {
            let (row, column) = cell.get_position();
            keep(row, column, &cell.get_value().clone().into())?;
        }
    } else {
        let range = workbook.worksheet_range(name).map_err(unreadable)?;
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, value) in range.used_cells() {
            keep(top + row as u32, left + column as u32, value)?;
        }
    }
    Ok(cells)
}

fn tab_separated(mut cells: Vec<Cell>) -> Result<String> {
    cells.sort();
    let extent = |of: fn(&Cell) -> u32| u64::from(cells.iter().map(of).max().unwrap_or(0)) + 1;
    if extent(|cell| cell.0).saturating_mul(extent(|cell| cell.1)) > MAX_CELLS {
        return Err(too_large());
    }
    let (mut text, mut at) = (String::new(), (0, 0));
    for (row, column, value) in cells {
        if row > at.0 {
            text.extend((at.0..row).map(|_| '\n'));
            at.1 = 0;
        }
        text.extend((at.1..column).map(|_| '\t'));
        at = (row, column);
        let value = value.replace(|c: char| c.is_whitespace(), " ");
        text += &if value.contains('"') { format!("\"{}\"", value.replace('"', "\"\"")) } else { value };
    }
    Ok(text + "\n")
}

fn unreadable<E>(_: E) -> Diagnostic {
    Diagnostic::new("this is neither plain text nor a spreadsheet that can be opened")
        .hint("save it as plain text, CSV or xlsx, without a password")
}

fn too_large() -> Diagnostic {
    Diagnostic::new(format!("a sheet is past the limit of {MAX_CELLS} cells"))
        .hint("clear any stray cells far below or to the right of the table")
}
