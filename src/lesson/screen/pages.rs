//! Parts one group's worksheet into pages, and gives each task the things to do that its words and commands call for.

use super::part::{Line, Page, Part, Task, Tool};
use super::table;
use crate::choice::Choice;
use crate::document::html::escape;
use crate::document::{Inline, Prose, markup, plain};
use crate::figure::Look;
use crate::lesson::activity::{Activity, Pencil, Sketch, is_playable};
use crate::lesson::illustration::Illustration;
use crate::lesson::item::{self, CommandBlock, Item, Ordering};
use crate::lesson::outline::Kind;
use crate::lesson::{claims, extras};
use crate::plain_text::capitalized;
use crate::tiling::board::{Board, Square, named};
use crate::web::api::sketchpad;
use crate::wording::say;

/// The points of a printed figure that fill one em. A screen is further from the eye, so figures grow.
const POINTS_TO_AN_EM: f32 = 9.5;
/// For a task that has no lines on paper, and nothing else to answer in.
const LEAST_LINES: u8 = 2;

struct Writer<'a> {
    look: &'a Look,
    pages: Vec<Page>,
    /// The page in hand.
    page: Page,
    tasks: usize,
    /// The last that pupils have seen.
    board: Board,
    /// Each board that pupils have played on so far, with its number of pennies.
    played: Vec<(Board, usize)>,
    /// Whether the task in hand keeps to what is on paper.
    is_still: bool,
}

pub fn of(items: &[Item], look: &Look) -> Vec<Page> {
    let board = claims::first_board();
    let mut writer =
        Writer { look, pages: Vec::new(), page: Page::default(), tasks: 0, board, played: Vec::new(), is_still: false };
    writer.add(items);
    writer.turn_page();
    writer.pages
}

/// Whether games of so many `pennies` on `board` can tell a pupil anything about a claim.
fn can_be_played(pennies: u8, board: &Board) -> bool {
    let pennies = usize::from(pennies);
    pennies == 2 || ((1..board.size()).contains(&pennies) && (board.size() - pennies).is_multiple_of(2))
}

/// The fewest that leave an even number of squares, as in Play.
fn usual_pennies(board: &Board) -> usize {
    if board.size().is_multiple_of(2) { 2 } else { 1 }
}

impl Writer<'_> {
    fn add(&mut self, items: &[Item]) {
        for item in items {
            match item {
                Item::Heading(_, words) => {
                    let heading = markup::inlines(words);
                    self.turn_page();
                    (self.page.heading, self.page.is_new_section) = (heading, true);
                }
                Item::Block(Kind::Worksheet, items) => self.add(items),
                Item::Block(Kind::Quote, items) if item.tasks() > 0 => self.add(items),
                Item::Block(Kind::Task { lines, .. }, items) => {
                    self.page.task = Some(self.task(items, *lines));
                    self.turn_page();
                }
                _ => {
                    let parts = self.parts(std::slice::from_ref(item));
                    let is_activity = parts
                        .iter()
                        .any(|part| matches!(part, Part::Build { .. } | Part::Coloring { .. } | Part::Boxing));
                    self.page.lead.extend(parts);
                    // Each of these fills a screen.
                    if is_activity {
                        self.turn_page();
                    }
                }
            }
        }
    }

    /// A heading with nothing under it, such as one over a life-size board, gets no page.
    fn turn_page(&mut self) {
        if !self.page.lead.is_empty() || self.page.task.is_some() {
            let next = Page { heading: self.page.heading.clone(), ..Page::default() };
            self.pages.push(std::mem::replace(&mut self.page, next));
        }
    }

    fn task(&mut self, items: &[Item], lines: u8) -> Task {
        self.tasks += 1;
        let mut activities = Vec::new();
        visit(items, &mut |item| {
            if let Item::CommandBlock(block) = item {
                activities.extend(&block.screen.activities);
            }
        });
        self.is_still = activities.iter().any(|it| matches!(it, Activity::Still));
        let mut parts = self.parts(items);
        if !self.is_still && !activities.iter().any(|it| matches!(it, Activity::Conjecture { .. })) {
            for stem in extras::stems(items) {
                parts.extend(self.activity(&Activity::Conjecture { stem: Some(stem), board: None }));
            }
        }
        self.is_still = false;
        let lines = if parts.iter().any(Part::takes_work) { lines } else { lines.max(LEAST_LINES) };
        // On paper, one line is for the letters of the order.
        let is_just_an_order = lines == 1 && parts.iter().any(|part| matches!(part, Part::Order { .. }));
        Task { number: self.tasks, question: question(items), parts, lines: if is_just_an_order { 0 } else { lines } }
    }

    fn parts(&mut self, items: &[Item]) -> Vec<Part> {
        let mut parts = Vec::new();
        for item in items {
            match item {
                Item::Block(Kind::Answer | Kind::Notes | Kind::Slides, _) | Item::NewSlide | Item::NewPage => {}
                Item::Block(Kind::Worksheet | Kind::Task { .. }, items) => parts.extend(self.parts(items)),
                Item::Block(Kind::Hint, items) => parts.push(Part::Hint { parts: self.parts(items) }),
                Item::Block(Kind::Quote, items) => parts.push(Part::Box { parts: self.parts(items) }),
                Item::Heading(_, words) => parts.push(text(&[Prose::Paragraph(words.clone())])),
                Item::Prose(prose) => parts.push(text(std::slice::from_ref(prose))),
                Item::Table(cells) => parts.push(table::part(cells, &self.look.wording)),
                Item::CommandBlock(block) => parts.extend(self.command_block(block)),
                Item::Ordering(ordering) => parts.push(order(ordering)),
            }
        }
        parts
    }

    fn command_block(&mut self, CommandBlock { shown, screen, .. }: &CommandBlock) -> Vec<Part> {
        if let Some(board) = screen.board.as_ref().filter(|board| is_playable(board)) {
            self.board = board.clone();
        }
        for activity in &screen.activities {
            match activity {
                Activity::Record { board, pennies, .. } => self.played.push((board.clone(), *pennies)),
                Activity::Play { board, pennies, .. } => {
                    let board = board.as_ref().unwrap_or(&self.board);
                    self.played.push((board.clone(), pennies.map_or(usual_pennies(board), usize::from)));
                }
                _ => {}
            }
        }
        let activities = if self.is_still { &[][..] } else { &screen.activities };
        let mut parts = Vec::new();
        if !shown.words.is_empty() && !activities.iter().any(|it| matches!(it, Activity::Claim { .. })) {
            parts.push(text(&shown.words));
        }
        let runs: Vec<_> = shown.printed_runs().cloned().collect();
        let stills = if runs.is_empty() { shown.illustrations.clone() } else { shown.stills() };
        for row in [stills].iter().chain(&runs).filter(|row| !row.is_empty()) {
            let figure = |(at, illustration): (usize, &Illustration)| match &illustration.sketch {
                Some(sketch) if !self.is_still => self.sketch(sketch, (row.len() > 1).then_some(at)),
                _ => figure(illustration),
            };
            parts.push(Part::Row { parts: row.iter().enumerate().map(figure).collect() });
        }
        if !activities.iter().any(|it| matches!(it, Activity::Record { .. })) {
            parts.extend(shown.tables.iter().map(|cells| table::part(cells, &self.look.wording)));
        }
        parts.extend(activities.iter().filter_map(|activity| self.activity(activity)));
        parts
    }

    fn activity(&self, activity: &Activity) -> Option<Part> {
        let wording = &self.look.wording;
        let word = |board: &Option<Board>| named::word_for(board.as_ref().unwrap_or(&self.board));
        Some(match activity {
            Activity::Play { board, pennies, is_painted } => Part::Play {
                board: word(board),
                games: None,
                pennies: pennies.map(usize::from),
                example: String::new(),
                is_painted: *is_painted,
            },
            Activity::Pieces { board, piece, pennies, placed, is_painted } => Part::Pieces {
                board: word(board),
                piece: piece.to_string(),
                count: *pennies,
                pennies: placed.clone(),
                is_painted: *is_painted,
            },
            Activity::Coloring(game, piece) => Part::Coloring {
                board: named::word_for(&game.board),
                piece: piece.to_string(),
                pennies: game.pennies.clone(),
            },
            Activity::Record { board, games, pennies, example } => {
                let example = example.as_ref().map(|(pennies, winner)| {
                    say!(
                        wording,
                        "screen-example",
                        count = pennies.len(),
                        pennies = wording.all_of(pennies),
                        winner = winner.word()
                    )
                });
                Part::Play {
                    board: named::word_for(board),
                    games: Some(*games),
                    pennies: Some(*pennies),
                    example: example.unwrap_or_default(),
                    is_painted: false,
                }
            }
            Activity::Claim { claim, words, pennies, on, board } => Part::Claim {
                claim: claim.clone(),
                words: say!(wording, "claim-quoted", claim = capitalized(words.trim().trim_end_matches('.'))),
                on: on.clone(),
                board: word(board),
                pennies: Some(*pennies).filter(|&count| can_be_played(count, board.as_ref().unwrap_or(&self.board))),
            },
            Activity::Conjecture { stem, board } => {
                let on = board.as_ref().unwrap_or(&self.board);
                let played = self.played.iter().rfind(|(board, _)| board == on);
                let pennies = played.map_or(usual_pennies(on), |&(_, pennies)| pennies);
                Part::Conjecture { stem: stem.as_deref().map(capitalized), board: word(board), pennies }
            }
            Activity::Build(challenge) => Part::Build { challenge: challenge.word() },
            Activity::Boxing => Part::Boxing,
            Activity::Still => return None,
        })
    }

    /// `place` is among the boards of its row.
    fn sketch(&self, sketch: &Sketch, place: Option<usize>) -> Part {
        let Sketch { diagram, pencil, clips, asks_winner, caption } = sketch;
        let clip = |[a, b]: &[Square; 2]| format!("{},{}:{},{}", a.x, a.y, b.x, b.y);
        Part::Sketch {
            letter: place.map(item::letter).unwrap_or_default(),
            caption: caption.clone().unwrap_or_default(),
            pad: sketchpad(diagram, self.look),
            pennies: diagram.pennies.iter().map(Square::to_string).collect(),
            tools: match *pencil {
                Pencil::Paperclips => vec![Tool::Clips],
                Pencil::Line => vec![Tool::Line],
                Pencil::LineAndPaperclips => vec![Tool::Line, Tool::Clips],
                Pencil::Window { width } => {
                    vec![Tool::Window { width, least: 1, most: (diagram.board.width() + 1).saturating_sub(width) }]
                }
            },
            start: clips.iter().map(clip).collect::<Vec<_>>().join(" "),
            asks_winner: *asks_winner,
        }
    }
}

/// Each item that a task shows without being asked.
fn visit<'a>(items: &'a [Item], act: &mut impl FnMut(&'a Item)) {
    for item in items {
        match item {
            Item::Block(Kind::Worksheet | Kind::Quote, items) => visit(items, act),
            _ => act(item),
        }
    }
}

fn question(items: &[Item]) -> String {
    let mut words = Vec::new();
    visit(items, &mut |item| match item {
        Item::Prose(prose) => words.push(plain_prose(prose)),
        Item::CommandBlock(block) => words.extend(block.shown.words.iter().map(plain_prose)),
        _ => {}
    });
    words.join(" ").split_whitespace().collect::<Vec<_>>().join(" ")
}

fn plain_prose(prose: &Prose) -> String {
    let parts: Vec<String> = match prose {
        Prose::Paragraph(words) => vec![plain(words)],
        Prose::Formula(formula) => vec![formula.plain()],
        Prose::Code(code) => vec![code.clone()],
        Prose::List { items, .. } => items.iter().flatten().map(plain_prose).collect(),
        Prose::Indented(rest) => rest.iter().map(plain_prose).collect(),
        Prose::Lettered(lines) => {
            lines.iter().flat_map(|line| [plain(std::slice::from_ref(&line.letter)), plain(&line.words)]).collect()
        }
    };
    parts.join(" ")
}

fn text(prose: &[Prose]) -> Part {
    Part::Text { html: markup::prose(prose) }
}

fn figure(illustration: &Illustration) -> Part {
    let printed = illustration.printed();
    let (picture, caption) = (&printed.picture, markup::inlines(&printed.caption));
    let caption = if caption.is_empty() { caption } else { format!("<figcaption>{caption}</figcaption>") };
    Part::Text {
        html: format!(
            "<figure style=\"--width:{:.1}em\"><img alt=\"{}\" width=\"{:.0}\" height=\"{:.0}\" src=\"{}\">{caption}</figure>",
            picture.width / POINTS_TO_AN_EM,
            escape(&picture.alt),
            picture.width,
            picture.height,
            markup::address(picture),
        ),
    }
}

fn order(ordering: &Ordering) -> Part {
    let mut lines = Vec::new();
    for (letter, strip) in ('A'..='Z').zip(&ordering.strips) {
        let html = markup::inlines(&[&[strip.letter.clone(), Inline::text("\u{2002}")], &strip.words[..]].concat());
        lines.push(Line { id: letter.into(), text: plain(&strip.words), html });
    }
    Part::Order { lines }
}
