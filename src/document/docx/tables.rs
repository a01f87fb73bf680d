//! Tables to read or to write in, and strips to cut apart.

use super::flow::{Grid, Piece, Row, keep_whole};
use super::prose::numbered;
use super::styles::{Named, Ruling};
use super::writer::{Place, Writer};
use crate::document::{Inline, Lettered, Table, extent, fit, plain};

impl Writer<'_> {
    pub fn table(&mut self, table: &Table, place: Place) -> Vec<Piece> {
        if table.head.is_empty() {
            return Vec::new();
        }
        let mut pieces = Vec::new();
        for part in fit::parts(table, place.styled(Named::TableText).room(self.area), self.area) {
            let mut grid = [Piece::Grid(self.grid(&part, place))];
            keep_whole(&mut grid, if part.is_form() { fit::whole(self.area) } else { fit::SHORT });
            if !pieces.is_empty() {
                pieces.push(Piece::Paragraph(self.paragraph(&[], place.styled(Named::TableText))));
            }
            pieces.extend(grid);
        }
        pieces
    }

    fn grid(&mut self, table: &Table, place: Place) -> Grid {
        let (area, room) = (self.area, place.styled(Named::TableText).room(self.area));
        let (widths, size) = extent::columns(table, room, fit::padding(area));
        let ruling = if table.is_form() { Ruling::Form } else { Ruling::Table };
        let (points, padding) = ((size < room.size).then(|| (2.0 * size).floor() / 2.0), ruling.padding(area)[1]);
        // LibreOffice counts a cell's padding on top of its row's height.
        let least_height = if table.is_form() { fit::pitch(area) - ruling.padding(area)[0] } else { 0.0 };
        let mut row = |cells: &Vec<Vec<Inline>>, style| {
            let cell = |(column, (words, width)): (usize, (&Vec<Inline>, &f32))| {
                let mut paragraph = self.paragraph_sized(words, Place::new(style, width - 2.0 * padding), points);
                paragraph.align = table.aligns.get(column).copied();
                vec![Piece::Paragraph(paragraph)]
            };
            Row { cells: cells.iter().zip(&widths).enumerate().map(cell).collect(), least_height }
        };
        let mut rows = vec![row(&table.head, Named::TableHeading)];
        rows.extend(table.rows.iter().map(|cells| row(cells, Named::TableText)));
        if rows.len() > 1 {
            rows[0].keep_with_next();
        }
        let heads: Vec<String> = table.head.iter().map(|cell| plain(cell)).collect();
        let indent = place.indent + (room.width - widths.iter().sum::<f32>()).max(0.0) / 2.0;
        Grid { description: Some(heads.join(", ")), ..Grid::new(ruling, indent, widths, rows) }
    }

    /// Each has room for two lines of text.
    pub fn strips(&mut self, lines: &[Lettered], place: Place) -> Vec<Piece> {
        let (width, hanging) = (place.room(self.area).width, extent::letter_indent(lines) * self.area.size);
        let inner = Place::new(Named::Strip, width - fit::GUTTER).indented(hanging);
        let numbers = self.letters(lines, 0);
        let row = |(line, number): (&Lettered, _)| Row {
            cells: vec![vec![Piece::Paragraph(numbered(self.paragraph(&line.words, inner), number, hanging))]],
            least_height: 2.4 * self.area.size,
        };
        let rows: Vec<Row> = lines.iter().zip(numbers).map(row).collect();
        if rows.is_empty() {
            return Vec::new();
        }
        vec![Piece::Grid(Grid::new(Ruling::Strips, place.indent, vec![width], rows))]
    }
}
