//! Pictures with their descriptions and captions: in rows, or filling a sheet.

use super::flow::{Grid, Paragraph, Piece, Row};
use super::styles::{GAP, Named, Ruling};
use super::writer::{Place, Writer};
use crate::document::deck::Area;
use crate::document::extent::Room;
use crate::document::fit::{self, ASIDE_INDENT};
use crate::document::office::drawing::{self, RECTANGLE};
use crate::document::office::xml::{Element, element, emu};
use crate::document::{Captioned, Picture};
use crate::scene::Align;

const AT_THE_PAGES_CORNER: &str = concat!(
    r#"<wp:simplePos x="0" y="0"/>"#,
    r#"<wp:positionH relativeFrom="page"><wp:posOffset>0</wp:posOffset></wp:positionH>"#,
    r#"<wp:positionV relativeFrom="page"><wp:posOffset>0</wp:posOffset></wp:positionV>"#,
);

impl Writer<'_> {
    pub fn pictures(&mut self, pictures: &[Captioned], columns: usize, place: Place) -> Vec<Piece> {
        let room = place.room(self.area);
        let (columns, column) = fit::columns(pictures, columns, room, self.area);
        if columns == 1 {
            return pictures.iter().flat_map(|picture| self.captioned(picture, column.width, place)).collect();
        }
        // In an aside the table reaches back to its line, and carries it on.
        let bar = place.style.bar(self.pages);
        let reach = if bar.is_some() { ASIDE_INDENT - 1.5 } else { 0.0 };
        let share = (room.width + reach) / columns as f32;
        // Cells have no margins, so an indent keeps a caption off its neighbor and off that line.
        let inside = Place::new(Named::Figure, share).indented(share - column.width);
        let row = |row: &[Captioned]| {
            let cell = |picture| self.captioned(picture, column.width, inside);
            let mut cells: Vec<_> = row.iter().map(cell).collect();
            cells.resize_with(columns, Vec::new);
            Row::new(cells)
        };
        let rows = pictures.chunks(columns).map(row).collect();
        vec![Piece::Grid(Grid { bar, ..Grid::new(Ruling::Layout, place.indent - reach, vec![share; columns], rows) })]
    }

    pub fn captioned(&mut self, Captioned { picture, caption }: &Captioned, width: f32, place: Place) -> Vec<Piece> {
        let area = self.area;
        let scale = fit::scale(picture, Room { width, size: area.size }, area);
        // In an aside they take its style, and so its line.
        let place_for = |style| if place.is_aside() { place } else { place.styled(style) };
        let align = place.is_aside().then_some(Align::Center);
        let figure = Paragraph {
            align,
            keeps_with_next: !caption.is_empty(),
            runs: vec![self.drawing(element("wp:inline"), picture, scale, None)],
            height: picture.height * scale + GAP * area.size,
            ..place_for(Named::Figure).paragraph(area)
        };
        let caption =
            (!caption.is_empty()).then(|| Paragraph { align, ..self.paragraph(caption, place_for(Named::Caption)) });
        [figure].into_iter().chain(caption).map(Piece::Paragraph).collect()
    }

    /// Pinned to the page, so that no margin can shrink it or push it on.
    pub fn sheet(&mut self, picture: &Picture) -> Paragraph {
        let mut anchor = element("wp:anchor").with("relativeHeight", 1);
        for (name, value) in
            [("simplePos", 0), ("behindDoc", 0), ("locked", 1), ("layoutInCell", 1), ("allowOverlap", 1)]
        {
            anchor = anchor.with(name, value);
        }
        let run = self.drawing(anchor.fixed(AT_THE_PAGES_CORNER), picture, 1.0, Some(element("wp:wrapNone")));
        Paragraph { runs: vec![run], ..Paragraph::new(Named::Figure, self.area) }
    }

    fn drawing(&mut self, holder: Element, picture: &Picture, scale: f32, wrapping: Option<Element>) -> Element {
        self.pictures += 1;
        let (id, stored) = (self.pictures, self.media.get(picture));
        let identity =
            |name| element(name).with("id", id).with("name", format!("Picture {id}")).with("descr", &picture.alt);
        let shown = Area { x: 0.0, y: 0.0, width: picture.width * scale, height: picture.height * scale };
        // A photo on its side has its size as stored, and the room that it takes once turned as a margin.
        let stored_area = drawing::unturned(shown, stored.orientation);
        let (across, down) = (emu(stored_area.x), emu(stored_area.y));
        let turned = element("wp:effectExtent").with("l", across).with("t", down).with("r", across).with("b", down);
        let image = element("pic:pic")
            .child(element("pic:nvPicPr").child(identity("pic:cNvPr")).child(element("pic:cNvPicPr")))
            .child(drawing::fill("pic:blipFill", stored, "media", &mut self.links))
            .child(element("pic:spPr").child(drawing::turned_place(shown, stored.orientation)).fixed(RECTANGLE));
        let data = element("a:graphicData").with("uri", "http://schemas.openxmlformats.org/drawingml/2006/picture");
        let holder = ["distT", "distB", "distL", "distR"].into_iter().fold(holder, |holder, side| holder.with(side, 0));
        let holder = holder
            .child(element("wp:extent").with("cx", emu(stored_area.width)).with("cy", emu(stored_area.height)))
            .child(turned)
            .children(wrapping)
            .child(identity("wp:docPr"))
            .fixed(r#"<wp:cNvGraphicFramePr><a:graphicFrameLocks noChangeAspect="1"/></wp:cNvGraphicFramePr>"#)
            .child(element("a:graphic").child(data.child(image)));
        element("w:r").child(element("w:drawing").child(holder))
    }
}
