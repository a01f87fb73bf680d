//! A worksheet or key as calls to `pages.typ`, with the choices of what is kept on one page.

use super::literal::{array, joined, points, string};
use super::script::{self, Script, inlines, words};
use crate::diagnostic::quoted;
use crate::document::extent::{self, Room};
use crate::document::fit::{self, ASIDE_INDENT, GUTTER, SHORT, Sizes};
use crate::document::pages::{Aside, Beside, Block, Booklet, Pages, TOP_MARGIN};
use crate::document::{Captioned, Inline, Prose, Table, is_backward, plain};
use crate::figure::TypeArea;
use crate::wording::{Wording, say};

/// In ems, what a strip's letter and margins take of its width.
const STRIP_MARGINS: f32 = 4.0;

pub fn script(pages: &Pages) -> Script {
    let (area, sizes) = (pages.area, Sizes::of(pages.area));
    let lengths = [
        ("area-width", area.width),
        ("area-height", area.height),
        ("top-margin", TOP_MARGIN),
        ("body-size", area.size),
        ("title-size", sizes.title),
        ("subtitle-size", sizes.subtitle),
        ("heading-size", sizes.headings[0]),
        ("subheading-size", sizes.headings[1]),
        ("caption-size", sizes.caption),
        ("notes-size", sizes.notes),
        ("footer-size", sizes.footer),
        ("task-indent", area.task_indent()),
        ("aside-indent", ASIDE_INDENT),
        ("pitch", fit::pitch(area)),
        ("gutter", GUTTER),
    ];
    let mut script = Script::new("");
    script.code.extend(lengths.map(|(name, length)| format!("#let {name}={length}pt\n")));
    script.code += &format!(
        "#let (zoom,padding,has-names-apart)=({},{}em,{})\n\
         #let is-monochrome={}\n#let (names-label,date-label)=({},{})\n{}\n#show:pages.with({},{},{})\n",
        area.zoom(),
        fit::padding(area),
        fit::has_names_apart(area),
        pages.is_monochrome,
        string(&say!(pages.wording, "worksheet-names")),
        string(&say!(pages.wording, "worksheet-date")),
        include_str!("pages.typ"),
        string(&plain(&pages.title)),
        script::language(&pages.language),
        points(&[pages.sheet().x, pages.sheet().y]),
    );
    let mut writer = Writer { script, area, wording: &pages.wording, sections: Vec::new(), follows_heading: false };
    for booklet in &pages.booklets {
        let code = writer.booklet(&pages.title, booklet);
        writer.script.code += &code;
    }
    writer.script
}

struct Writer<'a> {
    wording: &'a Wording,
    script: Script,
    area: TypeArea,
    /// The levels, as given, of the headings whose sections are open.
    sections: Vec<u8>,
    follows_heading: bool,
}

impl Writer<'_> {
    fn booklet(&mut self, title: &[Inline], booklet: &Booklet) -> String {
        self.sections.clear();
        let (page, sizes) = (fit::room(self.area), Sizes::of(self.area));
        let block = |(index, block): (usize, &Block)| match block {
            Block::PageBreak => "pagebreak(weak:true)".into(),
            Block::Sheet(picture) => {
                let (width, height) = (picture.width, picture.height);
                format!("sheet({width}pt,{height}pt,{})", self.script.image(picture, width, height))
            }
            _ => self.first_of(&booklet.blocks[index..], page),
        };
        let body = joined(booklet.blocks.iter().enumerate().map(block));
        let name = string(&fit::running_title(&plain(title), &booklet.label, self.area));
        let title = inlines(title, Room { width: 0.65 * page.width, size: sizes.title });
        let subtitle =
            if booklet.subtitle.is_empty() { "none".into() } else { inlines(&booklet.subtitle, page.less(160.0)) };
        let label = words(&booklet.label, Room { width: 9.5 * page.size, ..page });
        format!("#booklet({name},{title},{subtitle},{label},{},{body})\n", booklet.asks_names)
    }

    fn blocks(&mut self, blocks: &[Block], room: Room) -> String {
        joined((0..blocks.len()).map(|index| self.first_of(&blocks[index..], room)))
    }

    /// Words stay with the picture that they lead up to.
    fn first_of(&mut self, blocks: &[Block], room: Room) -> String {
        let code = self.block(&blocks[0], room);
        self.follows_heading = matches!(blocks[0], Block::Heading(..));
        // Two paragraphs of large print and a picture would leave much of a page empty.
        let reach = if self.area.is_large_print() { 2 } else { 3 };
        match blocks.iter().take(reach).position(|block| !matches!(block, Block::Prose(_))) {
            Some(at @ 1..) if matches!(blocks[at], Block::Pictures { .. }) => {
                format!("block(width:100%,spacing:gap,sticky:true,{code})")
            }
            _ => code,
        }
    }

    fn block(&mut self, block: &Block, room: Room) -> String {
        let code = match block {
            Block::Heading(_, words) if plain(words).trim().is_empty() => "[]".into(),
            Block::Heading(level, words) => {
                // PDF/UA allows no level to be skipped, so a heading is printed at its depth.
                self.sections.retain(|open| open < level);
                self.sections.push(*level);
                let depth = self.sections.len();
                format!("heading(level:{depth},{})", inlines(words, Room { size: 1.5 * room.size, ..room }))
            }
            Block::Prose(prose) => return script::prose(prose, room),
            Block::Table(it) => joined(fit::parts(it, room, self.area).iter().map(|it| table(it, room, self.area))),
            Block::Strips(lines) => {
                format!("strips({})", script::lettered(lines, room.less(STRIP_MARGINS * room.size)))
            }
            Block::Pictures { pictures, columns } => self.pictures(pictures, *columns, room),
            Block::Beside(beside) => {
                let (text, figure) = (self.blocks(&beside.text, text_room(beside, room)), self.figure(beside, room));
                format!("beside({text},{figure})")
            }
            Block::Sheet(picture) => self.pictures(&[Captioned { picture: picture.clone(), caption: vec![] }], 1, room),
            Block::Task { number, body } => self.task(*number, body, room),
            Block::Aside(aside, body) => {
                let (kind, label) = match aside {
                    Aside::Quote => ("quote", String::new()),
                    Aside::Hint => ("hint", say!(self.wording, "worksheet-hint")),
                    Aside::Answer => ("answer", say!(self.wording, "worksheet-answer")),
                    Aside::Notes => ("notes", say!(self.wording, "worksheet-notes")),
                };
                let inner = room.less(ASIDE_INDENT * if *aside == Aside::Quote { 2.0 } else { 1.0 });
                let (opening, rest) = self.opened(body, inner);
                let may_break = bound(body, inner, self.area) > SHORT;
                format!("aside(\"{kind}\",{},{may_break},{opening},{rest})", string(&label))
            }
            Block::Space { lines, is_ruled } => format!("space({lines},{is_ruled})"),
            Block::PageBreak => "colbreak(weak:true)".into(),
        };
        script::directed(runs_backward(block), code)
    }

    /// The opening paragraph, if there is one for a label to run into, and the rest.
    fn opened(&mut self, blocks: &[Block], room: Room) -> (String, String) {
        match blocks {
            [Block::Prose(Prose::Paragraph(words)), rest @ ..] => (inlines(words, room), self.blocks(rest, room)),
            [Block::Beside(beside), rest @ ..] => {
                let (opening, text) = self.opened(&beside.text, text_room(beside, room));
                let figure = self.figure(beside, room);
                (format!("label=>beside(opened(label,{opening},{text}),{figure})"), self.blocks(rest, room))
            }
            _ => ("none".into(), self.blocks(blocks, room)),
        }
    }

    /// The width of a figure beside text, and the figure, as two arguments.
    fn figure(&mut self, Beside { pictures, width, .. }: &Beside, room: Room) -> String {
        format!("{width}pt,{}", self.pictures(pictures, pictures.len(), Room { width: *width, ..room }))
    }

    fn task(&mut self, number: usize, body: &[Block], room: Room) -> String {
        let is_for_key = |block: &Block| matches!(block, Block::Aside(Aside::Answer | Aside::Notes, _));
        let (question, after) = body.split_at(body.iter().position(is_for_key).unwrap_or(body.len()));
        let inner = room.less(self.area.task_indent());
        let most = if self.follows_heading { fit::whole(self.area) } else { self.area.height };
        let (opening, rest) = self.opened(question, inner);
        let code = format!("question({number},{opening},{rest})");
        // Measuring a long run of puzzles would cost more than setting it.
        let question = if pictures_height(question, inner, self.area) > most {
            format!("block(width:100%,{code})")
        } else {
            kept(&code, bound(question, inner, self.area), room, most)
        };
        let after = if after.is_empty() { "none".into() } else { self.blocks(after, inner) };
        format!("task({question},{after})")
    }

    fn pictures(&mut self, pictures: &[Captioned], columns: usize, room: Room) -> String {
        let area = self.area;
        let (columns, column) = fit::columns(pictures, columns, room, area);
        joined(pictures.chunks(columns).map(|row| {
            let cells = array(row.iter().map(|Captioned { picture, caption }| {
                let scale = fit::scale(picture, column, area);
                let mut image = self.script.image(picture, picture.width * scale, picture.height * scale);
                let is_true_size = picture.scene.as_ref().is_some_and(|scene| scene.is_true_size);
                if scale < 0.99 && (is_true_size || scale < column.width / picture.width) {
                    let note = format!("The picture {} was made smaller to fit the page.", quoted(&picture.alt));
                    image = format!("{{metadata({});{image}}}", string(&note));
                }
                format!("({image},{})", if caption.is_empty() { "none".into() } else { inlines(caption, column) })
            }));
            format!(
                "spaced({})",
                kept(
                    &format!("pictures({}pt,{cells})", column.width),
                    row_bound(row, column, area),
                    room,
                    fit::whole(area)
                )
            )
        }))
    }
}

fn text_room(beside: &Beside, room: Room) -> Room {
    room.less(beside.width + GUTTER)
}

/// A task or an aside runs the way that its first words do.
fn runs_backward(block: &Block) -> Option<bool> {
    match block {
        Block::Heading(_, words) => is_backward(words),
        Block::Prose(prose) => prose.is_backward(),
        Block::Strips(lines) => lines.iter().find_map(|line| is_backward(&line.words)),
        Block::Table(table) => table.head.iter().find_map(|cell| is_backward(cell)),
        Block::Pictures { pictures, .. } => pictures.iter().find_map(|it| is_backward(&it.caption)),
        Block::Task { body, .. } | Block::Aside(_, body) => body.iter().find_map(runs_backward),
        Block::Beside(beside) => beside.text.iter().find_map(runs_backward),
        _ => None,
    }
}

/// `code` on one page if it is no taller than `most`. Typst measures it only if `bound` leaves that in doubt.
fn kept(code: &str, bound: f32, room: Room, most: f32) -> String {
    format!("kept({code},{}pt,{most}pt,{})", room.width, bound <= most)
}

fn table(table: &Table, room: Room, area: TypeArea) -> String {
    if table.head.is_empty() {
        return "[]".into();
    }
    let (widths, size, rooms) = table_rooms(table, room, area);
    let heights = row_bounds(table, &rooms, area);
    let rows_may_break = heights.iter().any(|&height| height + heights[0] > area.height);
    let cells = script::cells(table, &rooms);
    let mut code = format!("tabled({},{size}pt,{rows_may_break},{},{cells})", table.is_form(), points(&widths));
    if size < room.size {
        let name = quoted(&plain(&table.head[0]));
        let note = format!("The table headed {name} was set in {size:.1} pt type to fit the page.");
        code = format!("{{metadata({});{code}}}", string(&note));
    }
    let height: f32 = heights.iter().sum();
    format!(
        "spaced({})",
        if table.is_form() || height <= SHORT { kept(&code, height, room, fit::whole(area)) } else { code }
    )
}

fn table_rooms(table: &Table, room: Room, area: TypeArea) -> (Vec<f32>, f32, Vec<Room>) {
    let (widths, size) = extent::columns(table, room, fit::padding(area));
    let rooms = widths.iter().map(|&width| Room { width, size }.less(2.0 * fit::padding(area) * size)).collect();
    (widths, size, rooms)
}

fn row_bounds(table: &Table, rooms: &[Room], area: TypeArea) -> Vec<f32> {
    let row = |row: &Vec<Vec<Inline>>| {
        row.iter().zip(rooms).map(|(cell, room)| extent::bound(cell, *room)).fold(0.0, f32::max)
    };
    std::iter::once(&table.head).chain(&table.rows).map(|cells| row(cells) + fit::pitch(area) / 2.0).collect()
}

fn row_bound(row: &[Captioned], column: Room, area: TypeArea) -> f32 {
    let caption = row.iter().map(|it| extent::bound(&it.caption, column)).fold(0.0, f32::max);
    tallest_in(row, column, area) + caption + column.size
}

fn tallest_in(row: &[Captioned], column: Room, area: TypeArea) -> f32 {
    row.iter().map(|it| it.picture.height * fit::scale(&it.picture, column, area)).fold(0.0, f32::max)
}

/// A height that `blocks` are sure to reach.
fn pictures_height(blocks: &[Block], room: Room, area: TypeArea) -> f32 {
    let one = |block: &Block| match block {
        Block::Pictures { pictures, columns } => {
            let (columns, column) = fit::columns(pictures, *columns, room, area);
            pictures.chunks(columns).map(|row| tallest_in(row, column, area)).sum()
        }
        _ => 0.0,
    };
    blocks.iter().map(one).sum()
}

/// A height that `blocks` are sure to stay within.
fn bound(blocks: &[Block], room: Room, area: TypeArea) -> f32 {
    let one = |block: &Block| match block {
        Block::Heading(_, words) => extent::bound(words, Room { size: 1.5 * room.size, ..room }) + fit::pitch(area),
        Block::Prose(prose) => extent::prose_bound(prose, room),
        Block::Strips(lines) => lines
            .iter()
            .map(|line| extent::bound(&line.words, room.less(STRIP_MARGINS * room.size)) + 1.5 * fit::pitch(area))
            .sum(),
        Block::Table(table) => {
            let height = |part: &Table| row_bounds(part, &table_rooms(part, room, area).2, area).iter().sum::<f32>();
            fit::parts(table, room, area).iter().map(|part| height(part) + room.size).sum()
        }
        Block::Pictures { pictures, columns } => {
            let (columns, column) = fit::columns(pictures, *columns, room, area);
            pictures.chunks(columns).map(|row| row_bound(row, column, area)).sum()
        }
        Block::Task { body, .. } | Block::Aside(_, body) => {
            bound(body, room.less(area.task_indent()), area) + fit::pitch(area)
        }
        Block::Beside(beside) => {
            let figure = Block::Pictures { pictures: beside.pictures.clone(), columns: beside.pictures.len() };
            let figure = bound(&[figure], Room { width: beside.width, ..room }, area);
            bound(&beside.text, text_room(beside, room), area).max(figure)
        }
        Block::Space { lines, .. } => f32::from(*lines) * fit::pitch(area) + room.size,
        Block::Sheet(_) | Block::PageBreak => area.height,
    };
    blocks.iter().map(one).sum()
}
