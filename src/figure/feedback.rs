//! A group's feedback, flowed onto as many pages as it needs.

use super::{Look, TypeArea, key, panel};
use crate::scene::structure::Kind;
use crate::scene::{Align, Path, Point, Scene, TextStyle, point};
use crate::storyboard::describe;
use crate::storyboard::diagram::{Diagram, Step};
use crate::wording::say;

/// How much more of the sheet it takes than a worksheet does, across and down.
const INTO_MARGINS: f32 = 20.0;
/// The room that a later page's title and one heading take, and that a board's labels take.
const HEADINGS: f32 = 48.0;
const AXES: f32 = 40.0;
/// The least width for words beside a board.
const NARROWEST_TEXT: f32 = 165.0;
const GUTTER: f32 = 12.0;
const BODY: f32 = 11.0;

/// The gap between lines to write on.
const RULING: f32 = 22.0;

/// Where each column of the table of games starts and ends, as shares of the width.
const COLUMNS: [[f32; 2]; 5] = [[0.0, 0.132], [0.132, 0.32], [0.32, 0.456], [0.456, 0.62], [0.62, 1.0]];
const NARROW_COLUMNS: [[f32; 2]; 5] = [[0.0, 0.22], [0.22, 0.5], [0.5, 0.76], [0.76, 1.0], [0.22, 1.0]];
/// In ems, what five columns need.
const TABLE_WIDTH: f32 = 44.0;

/// The sides of a square in a row of boards, from the best to the least that is still clear.
const SIDES: [f32; 4] = [22.0, 19.0, 17.0, 15.0];

/// Longer text is cut, so that no one block is taller than a page.
const MOST_CHARACTERS: usize = 700;

pub enum Block {
    Heading(String),
    Text(String),
    /// Small print.
    Aside(String),
    /// A headline, and the sentences under it.
    Verdict(String, String),
    /// A board, with its title and caption beside it.
    Game(Step),
    /// A label, and a question with room to answer it.
    Question(String, String),
    /// Column headings, repeated on each page, and rows with whether each is to stand out.
    Table([String; 5], Vec<([String; 5], bool)>),
    Boards(Vec<(Diagram, String)>),
}

pub fn pages(title: &str, summary: &str, blocks: &[Block], look: &Look) -> Vec<Scene> {
    let page = text_as(Kind::Title, title, look.bold(look.theme.ink, 18.0), 0.0, look);
    let mut flow = Flow { pages: Vec::new(), page, waiting: None, title, look };
    let body = |text, space_above| words(text, look.regular(look.theme.ink, BODY), space_above, look);
    flow.add(body(summary, 0.0));
    for block in blocks {
        match block {
            Block::Heading(text) => {
                flow.waiting = Some(text_as(Kind::Heading, text, look.bold(look.theme.ink, 12.0), 12.0, look))
            }
            Block::Text(text) => flow.add(body(text, 3.0)),
            Block::Aside(text) => flow.add(words(text, look.regular(look.theme.muted, small(look)), 3.0, look)),
            Block::Verdict(headline, text) => {
                flow.add_together(vec![words(headline, look.bold(look.theme.ink, 15.0), 10.0, look), body(text, 2.0)]);
            }
            Block::Game(step) => flow.add_together(game(step, look)),
            Block::Question(label, text) => flow.add(question(label, text, look)),
            Block::Table(headings, rows) => {
                for (i, (cells, stands_out)) in rows.iter().enumerate() {
                    let row = table_row(cells, if *stands_out { 4 } else { 0 }, look);
                    if i == 0 || !flow.has_room(&row) {
                        let mut headed = Scene::new(row.width, 4.0);
                        stack(&mut headed, table_row(headings, 5, look));
                        stack(&mut headed, row);
                        flow.add(headed);
                    } else {
                        flow.add(row);
                    }
                }
            }
            Block::Boards(boards) => flow.add_boards(boards),
        }
    }
    flow.pages.push(flow.page);
    let language = look.wording.language();
    let finished =
        |page: Scene| Scene { language: Some(language.clone()), ..page.scaled(zoom(look)).described(title, summary) };
    flow.pages.into_iter().map(finished).collect()
}

/// A page is laid out for text of the size [`BODY`], and then enlarged this many times.
fn zoom(look: &Look) -> f32 {
    if look.area == TypeArea::USUAL { 1.0 } else { look.area.size / BODY }
}

/// The area inside the margins, before it is enlarged.
fn page(look: &Look) -> Point {
    point(look.area.width + INTO_MARGINS, look.area.height + INTO_MARGINS) * (1.0 / zoom(look))
}

/// The size of small print, which large print has none of.
fn small(look: &Look) -> f32 {
    if zoom(look) > 1.0 { BODY } else { 9.0 }
}

struct Flow<'a> {
    pages: Vec<Scene>,
    page: Scene,
    /// A heading, held back so that it stays with what follows.
    waiting: Option<Scene>,
    title: &'a str,
    look: &'a Look,
}

impl Flow<'_> {
    fn room(&self) -> f32 {
        page(self.look).y - self.page.height - self.waiting.as_ref().map_or(0.0, |heading| heading.height)
    }

    fn has_room(&self, scene: &Scene) -> bool {
        scene.height <= self.room()
    }

    /// Smaller, if that saves a page.
    fn add_boards(&mut self, boards: &[(Diagram, String)]) {
        let widest = boards.iter().map(|(diagram, _)| diagram.board.width()).max().unwrap_or(1);
        let (most, narrowest) = match widest {
            ..=6 if boards.len() > 2 => (3, 150.0),
            ..=6 => (2, 150.0),
            7..=16 => (2, 220.0),
            _ => (1, 1.0),
        };
        let look = self.look;
        let across = ((page(look).x / narrowest) as usize).clamp(1, most);
        let rows = |side: f32| boards.chunks(across).map(move |row| board_row(row, across, side, look));
        let fits = |&side: &f32| {
            rows(side).try_fold(self.room(), |room, row| Some(room - row.height).filter(|&left| left >= 0.0)).is_some()
        };
        rows(SIDES.into_iter().find(fits).unwrap_or(SIDES[0])).for_each(|row| self.add(row));
    }

    /// On one page, if a fresh one would hold them under its headings.
    fn add_together(&mut self, scenes: Vec<Scene>) {
        let size = page(self.look);
        if scenes.iter().map(|scene| scene.height).sum::<f32>() > size.y - HEADINGS {
            return scenes.into_iter().for_each(|scene| self.add(scene));
        }
        let mut whole = Scene::new(size.x, 0.0);
        scenes.into_iter().for_each(|scene| stack(&mut whole, scene));
        self.add(whole);
    }

    fn add(&mut self, scene: Scene) {
        let look = self.look;
        if !self.has_room(&scene) {
            let turn = say!(look.wording, "feedback-turn-over");
            let turn = words(&turn, look.regular(look.theme.muted, small(look)), 8.0, look);
            if self.page.height + turn.height <= page(look).y {
                stack(&mut self.page, turn);
            }
            let title = say!(look.wording, "figure-later-page", title = self.title, page = self.pages.len() + 2);
            let next = text_as(Kind::Heading, &title, look.bold(look.theme.muted, 12.0), 0.0, look);
            self.pages.push(std::mem::replace(&mut self.page, next));
        }
        for part in self.waiting.take().into_iter().chain([scene]) {
            stack(&mut self.page, part);
        }
    }
}

fn stack(onto: &mut Scene, scene: Scene) {
    let corner = point(0.0, onto.height);
    onto.height += scene.height;
    onto.place(scene, corner, 1.0);
}

/// Backticks suit a terminal, and quotation marks suit paper.
fn printed(text: &str) -> String {
    let mut marks = ['“', '”'].into_iter().cycle();
    let shown = text.chars().take(MOST_CHARACTERS).map(|c| if c == '`' { marks.next().unwrap_or(c) } else { c });
    let mut shown: String = shown.collect();
    if text.chars().count() > MOST_CHARACTERS {
        shown.push('…');
    }
    shown
}

fn words(text: &str, style: TextStyle, space_above: f32, look: &Look) -> Scene {
    text_as(Kind::Paragraph, text, style, space_above, look)
}

fn text_as(kind: Kind, text: &str, style: TextStyle, space_above: f32, look: &Look) -> Scene {
    let width = page(look).x;
    let mut scene = Scene::new(width, space_above);
    scene.height += paragraph(&mut scene, kind, text, point(0.0, space_above), width, style);
    scene
}

/// Returns its height.
fn paragraph(onto: &mut Scene, kind: Kind, text: &str, corner: Point, width: f32, style: TextStyle) -> f32 {
    let mut scene = Scene::default();
    let height = scene.paragraph(&printed(text), corner, width, Align::Left, style);
    onto.place(scene.tagged(kind), Point::default(), 1.0);
    height
}

/// A board, with its description for a reader who cannot see it.
fn figure(diagram: &Diagram, caption: Option<&str>, side: f32, narrowest: f32, look: &Look) -> Scene {
    let mut description = describe(diagram, &look.wording).1;
    if let Some(caption) = caption {
        description = format!("{description} {caption}");
    }
    panel::draw(diagram, caption, side, narrowest, look).tagged(Kind::Figure(description))
}

/// The board beside its words, or over them on a page that is too narrow for that.
fn game(step: &Step, look: &Look) -> Vec<Scene> {
    let (columns, rows) = (f32::from(step.diagram.board.width()), f32::from(step.diagram.board.height()));
    let size = page(look);
    // Squares stay large enough to draw on, while the board leaves room for its words.
    let most = (size.x - AXES).min(0.6 * size.y).min(260.0);
    let side = (120.0 / rows).clamp(18.0, 26.0).min(most / columns.max(rows));
    let board = figure(&step.diagram, None, side, 0.0, look);
    let is_beside = size.x - board.width - GUTTER >= NARROWEST_TEXT;
    let (mut scene, left) =
        (Scene::new(size.x, board.height + 8.0), if is_beside { board.width + GUTTER } else { 0.0 });
    scene.place(board, point(0.0, 8.0), 1.0);

    let (mut text, width) = (Scene::new(size.x, if is_beside { 16.0 } else { 2.0 }), size.x - left);
    for (words, style) in
        [(&step.title, look.bold(look.theme.ink, BODY)), (&step.caption, look.regular(look.theme.ink, BODY))]
    {
        let corner = point(left, text.height);
        text.height += paragraph(&mut text, Kind::Paragraph, words, corner, width, style) + 2.0;
    }
    if !step.key.is_empty() {
        let key = key::draw(&step.key, width, look.regular(look.theme.ink, 9.0), look);
        let (corner, height) = (point(left, text.height), key.height);
        text.place(key.tagged(Kind::Figure(step.key_description(&look.wording))), corner, 1.0);
        text.height += height;
    }
    if !is_beside {
        return vec![scene, text];
    }
    scene.height = scene.height.max(text.height);
    scene.place(text, Point::default(), 1.0);
    vec![scene]
}

fn question(label: &str, text: &str, look: &Look) -> Scene {
    let mut scene = words(label, look.bold(look.theme.ink, BODY), 8.0, look);
    stack(&mut scene, words(text, look.regular(look.theme.ink, BODY), 2.0, look));
    for _ in 0..2 {
        scene.height += RULING;
        rule_off(&mut scene, look);
    }
    scene.height += 4.0;
    scene
}

fn rule_off(scene: &mut Scene, look: &Look) {
    scene.stroke(Path::line(point(0.0, scene.height), point(scene.width, scene.height)), look.theme.rule.line(0.5));
}

/// The first `bold` cells are set in bold: all of them, in a row of headings. On a narrow page the last goes under the rest.
fn table_row(cells: &[String; 5], bold: usize, look: &Look) -> Scene {
    let mut scene = Scene::new(page(look).x, 0.0);
    let (is_head, is_narrow) = (bold == cells.len(), scene.width < TABLE_WIDTH * small(look));
    let columns = if is_narrow { NARROW_COLUMNS } else { COLUMNS };
    for (i, (text, [start, end])) in cells.iter().zip(columns).enumerate() {
        let is_under = is_narrow && i + 1 == cells.len();
        if is_under && (is_head || text.is_empty()) {
            continue;
        }
        let style =
            if i < bold { look.bold(look.theme.ink, small(look)) } else { look.regular(look.theme.ink, small(look)) };
        let corner = point(start * scene.width, if is_under { scene.height - 2.0 } else { 2.0 });
        let width = (end - start) * scene.width - 6.0;
        // A little smaller is better than a word that is cut in two.
        let fitted = text.split(' ').map(|word| style.fitted(word, 0.99 * width).size).fold(style.size, f32::min);
        let style = if is_narrow { style.sized(fitted.max(0.8 * style.size)) } else { style };
        let height =
            paragraph(&mut scene, if is_head { Kind::HeadCell } else { Kind::Cell }, text, corner, width, style);
        scene.height = scene.height.max(corner.y + height + 2.0);
    }
    rule_off(&mut scene, look);
    scene.tagged(Kind::Row)
}

fn board_row(boards: &[(Diagram, String)], across: usize, largest: f32, look: &Look) -> Scene {
    let size = page(look);
    let (mut scene, share) = (Scene::new(size.x, 0.0), size.x / across as f32);
    for (i, (diagram, caption)) in boards.iter().enumerate() {
        let (columns, rows) = (f32::from(diagram.board.width()), f32::from(diagram.board.height()));
        let side = ((share - GUTTER - 30.0) / columns).min(0.6 * size.y / rows).min(largest);
        let panel = figure(diagram, Some(&printed(caption)), side, (share - GUTTER).min(220.0), look);
        scene.height = scene.height.max(panel.height + 6.0);
        let corner = point(share * i as f32 + (share - panel.width) / 2.0, 6.0);
        scene.place(panel, corner, 1.0);
    }
    scene
}
