//! Lessons are compared in a short notation: `p(…)` is a paragraph, `{b:…}` bold, `${…}` a formula, and so on.

mod pandoc;
mod promise;
mod rules;
mod typed;

use crate::budget::Unlimited;
use crate::diagnostic::Diagnostic;
use crate::document::pages::{Block, Pages};
use crate::document::{Inline, Prose, Style};
use crate::lesson::compose::Composed;
use crate::lesson::{Choices, Shelf, Surroundings, compose};

fn try_file(text: &str) -> Result<Composed, Diagnostic> {
    let surroundings = Surroundings {
        files: &Shelf,
        budget: &|_| Box::new(Unlimited),
        fonts: Default::default(),
        wording: Default::default(),
    };
    Ok(compose("lesson.md", text.as_bytes(), &Choices::default(), &surroundings)?)
}

/// `body` starts on line 4.
fn lesson(body: &str) -> Composed {
    try_file(&format!("---\ntitle: T\n---\n{body}\n")).unwrap_or_else(|error| panic!("{body}\n{error}"))
}

fn printed(pages: &Pages) -> String {
    blocks(&pages.booklets[0].blocks)
}

fn blocks(all: &[Block]) -> String {
    let block = |block: &Block| match block {
        Block::Heading(level, words) => format!("h{level}({})", inlines(words)),
        Block::Prose(one) => prose(one),
        Block::Table(table) => {
            let row = |row: &Vec<Vec<Inline>>| row.iter().map(|cell| inlines(cell)).collect::<Vec<_>>().join(";");
            format!("table({})", [&table.head].into_iter().chain(&table.rows).map(row).collect::<Vec<_>>().join(" / "))
        }
        Block::Pictures { pictures, .. } => {
            pictures.iter().map(|it| format!("picture({}{})", it.picture.alt, inlines(&it.caption))).collect()
        }
        Block::Beside(beside) => {
            blocks(&beside.text) + &blocks(&[Block::Pictures { pictures: beside.pictures.clone(), columns: 1 }])
        }
        Block::Strips(lines) => prose(&Prose::Lettered(lines.clone())),
        Block::Task { body, .. } => format!("Task({})", blocks(body)),
        Block::Aside(aside, body) => format!("{aside:?}({})", blocks(body)),
        Block::Sheet(_) | Block::Space { .. } | Block::PageBreak => String::new(),
    };
    all.iter().map(block).collect()
}

fn prose(one: &Prose) -> String {
    let all = |all: &[Prose]| all.iter().map(prose).collect::<String>();
    match one {
        Prose::Paragraph(words) => format!("p({})", inlines(words)),
        Prose::Formula(formula) => format!("$${}$$", formula.latex.split_whitespace().collect::<Vec<_>>().join(" ")),
        Prose::List { start, items } => {
            let items: String = items.iter().map(|item| format!("item({})", all(item))).collect();
            format!("list{}({items})", start.map_or(String::new(), |start| start.to_string()))
        }
        Prose::Lettered(lines) => lines.iter().map(|line| format!("part({})", inlines(&line.run_in()))).collect(),
        Prose::Indented(rest) => format!("more({})", all(rest)),
        Prose::Code(code) => format!("code({code})"),
    }
}

fn inlines(all: &[Inline]) -> String {
    let run = |run: &[Inline]| match &run[0] {
        Inline::Text(_, style) => {
            let text = |inline: &Inline| if let Inline::Text(text, _) = inline { text.clone() } else { String::new() };
            styled(&run.iter().map(text).collect::<String>(), style)
        }
        Inline::Formula(formula) => format!("${{{}}}", formula.latex.trim()),
        Inline::Break => "¶".into(),
    };
    all.chunk_by(|a, b| matches!((a, b), (Inline::Text(_, a), Inline::Text(_, b)) if a == b)).map(run).collect()
}

fn styled(text: &str, style: &Style) -> String {
    let flags = [
        (style.bold, "b"),
        (style.italic, "i"),
        (style.struck, "s"),
        (style.underlined, "u"),
        (style.code, "c"),
        (style.raised, "^"),
        (style.lowered, "_"),
        (style.link.is_some(), style.link.as_deref().unwrap_or_default()),
    ];
    let flags: String = flags.iter().filter(|(is_on, _)| *is_on).map(|(_, flag)| *flag).collect();
    if flags.is_empty() { text.into() } else { format!("{{{flags}:{text}}}") }
}
