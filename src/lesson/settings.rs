//! What the front matter settles, and the flags that overrule it.

use super::front_matter::{self, Entry, unquoted};
use super::markdown;
use super::outline::{Node, Piece, Span, Text};
use super::source::{PASSED_OVER, Source};
use crate::choice::Choice;
use crate::diagnostic::{Diagnostic, Result, nearest, quoted};
use crate::document::{Formula, Inline, Style, plain};
use crate::figure::paper::Paper;
use crate::figure::{TextSize, ThemeName, TypeArea};
use crate::scene::Format;
use crate::syntax::numbers::up_to;
use crate::web::page::Views;
use crate::wording::Language;

const NAMES: [&str; 16] = [
    "title",
    "subtitle",
    "paper",
    "theme",
    "groups",
    "seed",
    "language",
    "font",
    "views",
    "variants",
    "lang",
    "fonts",
    "text-size",
    "text_size",
    "textsize",
    "text size",
];
const MAX_GROUPS: u8 = 40;
const MAX_TITLE: usize = 200;

#[derive(clap::Args, Clone, Default)]
pub struct Choices {
    /// The paper to print on [default: the lesson's, or letter]
    #[arg(long, value_name = "letter|a4|a3|tabloid", value_parser = paper)]
    pub paper: Option<Paper>,
    /// The size of the text in the worksheet and the key, up to 24; figures grow with it [default: the lesson's, or 10.5; 14 on A3]
    #[arg(long, value_name = "POINTS", allow_negative_numbers = true)]
    pub text_size: Option<TextSize>,
    /// The inks of the worksheet, the key and the figures [default: the lesson's, or color]
    #[arg(long, value_enum, ignore_case = true)]
    pub theme: Option<ThemeName>,
    /// The language of all that pupils read: en or es [default: the lesson's, or en]
    #[arg(long, value_name = "LANGUAGE", alias = "lang")]
    pub language: Option<Language>,
    /// How many groups get a worksheet with games of their own [default: the lesson's, or 1]
    #[arg(long, value_name = "N", value_parser = up_to::<MAX_GROUPS>, visible_alias = "variants")]
    pub groups: Option<u8>,
    /// Another seed gives other games
    #[arg(long)]
    pub seed: Option<u64>,
    /// What play.html offers besides the tasks, with commas between: play, prove, build, conjecture, boxing, answers; or none [default: the lesson's, or the games that it plays]
    #[arg(long, value_name = "VIEWS")]
    pub views: Option<Views>,
    /// Give slides.pdf a page for each slide, not for each step
    #[arg(long)]
    pub handout: bool,
    /// The formats in figures/, with commas between
    #[arg(long, value_enum, value_delimiter = ',', ignore_case = true, default_value = "svg")]
    pub format: Vec<Format>,
}

pub struct Settings {
    pub title: Vec<Inline>,
    pub subtitle: Vec<Inline>,
    pub paper: Paper,
    text_size: Option<TextSize>,
    pub theme: ThemeName,
    pub groups: u8,
    pub seed: u64,
    pub views: Option<Views>,
    pub language: Option<Language>,
    /// Files, each with its line.
    pub fonts: Vec<(usize, String)>,
    /// How many lines the front matter takes.
    pub lines: usize,
}

impl Settings {
    pub fn read(source: &Source, choices: &Choices) -> Result<Self> {
        let front_matter = front_matter::read(source, &NAMES)?;
        let mut settings = Self {
            title: Vec::new(),
            subtitle: Vec::new(),
            paper: Paper::Letter,
            text_size: None,
            theme: ThemeName::Color,
            groups: 1,
            seed: 1,
            views: None,
            language: None,
            fonts: Vec::new(),
            lines: front_matter.lines,
        };
        for entry in &front_matter.entries {
            settings.set(entry, source).map_err(|error| source.blame(entry.line, "", error))?;
        }
        Ok(Self {
            paper: choices.paper.unwrap_or(settings.paper),
            text_size: choices.text_size.or(settings.text_size),
            theme: choices.theme.unwrap_or(settings.theme),
            groups: choices.groups.unwrap_or(settings.groups),
            language: choices.language.clone().or(settings.language),
            seed: choices.seed.unwrap_or(settings.seed),
            views: choices.views.clone().or(settings.views),
            ..settings
        })
    }

    pub fn area(&self) -> TypeArea {
        TypeArea::new(self.paper, self.text_size)
    }

    /// The documents' language tag, which holds for the teacher's own words even if we lack the language.
    pub fn language_tag(&self) -> String {
        self.language.as_ref().and_then(|language| language.tag.clone()).unwrap_or("en".into())
    }

    /// With no title in the front matter, takes the heading that opens `nodes`, or else the name of the file.
    pub fn find_title(&mut self, nodes: &mut Vec<Node>, name: &str, source: &Source) {
        if self.title.is_empty()
            && let Some(Node::Heading(1, words)) = nodes.first()
            && plain(&title(&words.spans, source)).chars().count() <= MAX_TITLE
        {
            self.title = title(&words.spans, source);
            nodes.remove(0);
        }
        if plain(&self.title).trim().is_empty() {
            let file = name.rsplit(['/', '\\']).next().unwrap_or(name);
            let stem = file.rsplit_once('.').map_or(file, |(stem, _)| stem);
            let stem = if stem.trim_matches(['-', ' ']).is_empty() { "Lesson" } else { stem };
            source.note(1, "Taken as the title, since no `title:` or opening # heading gives one", stem);
            self.title = vec![Inline::text(stem)];
        }
    }

    fn set(&mut self, Entry { line, name, value }: &Entry, source: &Source) -> Result<()> {
        let (line, name, value) = (*line, &**name, &**value);
        let words = || {
            let mut text = Text::default();
            text.push(value, source.text.split_inclusive('\n').take(line - 1).map(str::len).sum());
            // What cannot be read as Markdown is a title all the same.
            markdown::spans(&text, source).map_or(vec![Inline::text(value)], |spans| title(&spans, source))
        };
        let refuse = |hint: &str| Diagnostic::new(format!("{name} cannot be {}", quoted(value))).hint(hint);
        match name {
            "title" | "subtitle" if value.chars().count() > MAX_TITLE => {
                let error = Diagnostic::new(format!("the {name} is past the limit of {MAX_TITLE} characters"));
                return Err(error.hint("shorten it"));
            }
            "title" => self.title = words(),
            "subtitle" => self.subtitle = words(),
            "paper" => self.paper = paper(value).map_err(refuse)?,
            "text-size" | "text_size" | "textsize" | "text size" => {
                self.text_size = Some(value.parse().map_err(|hint: String| refuse(&hint))?);
            }
            "theme" => match ThemeName::find(value) {
                Some(theme) => self.theme = theme,
                None => source.note(line, "Passed over, since the themes are color, gray and bw", value),
            },
            "groups" | "variants" => self.groups = up_to::<MAX_GROUPS>(value).map_err(|hint| refuse(&hint))?,
            "views" => self.views = Some(value.parse().map_err(|hint: String| refuse(&hint))?),
            "seed" => self.seed = value.parse().map_err(|_| refuse("give a whole number"))?,
            "language" | "lang" => self.language = Some(value.parse().map_err(refuse)?),
            "font" | "fonts" => {
                let names = value.trim_matches(['[', ']', ',']).split(',');
                self.fonts.extend(names.map(|name| (line, unquoted(name))));
            }
            "author" | "date" => source.note(line, "Passed over, though `subtitle:` can hold it", &format!("{name}:")),
            _ => match nearest(name, NAMES) {
                Some(known) => {
                    source.note(line, &format!("Passed over, unless you meant `{known}:`"), &format!("{name}:"))
                }
                None => source.note(line, PASSED_OVER, &format!("{name}:")),
            },
        }
        Ok(())
    }
}

/// A title has no fields or pictures.
fn title(spans: &[Span], source: &Source) -> Vec<Inline> {
    let inline = |Span { line, style, piece }: &Span| {
        let pass_over = |typed: &str| {
            source.note(*line, "Left out of the title", typed);
            None
        };
        match piece {
            // A link would be lost against the cover.
            Piece::Text(text) => Some(Inline::Text(text.clone(), Style { link: None, accent: false, ..style.clone() })),
            Piece::Formula { latex, .. } => Some(match Formula::read(latex, false) {
                Ok(formula) => Inline::Formula(formula.into()),
                Err(_) => {
                    source.note(*line, "Printed as typed, since it cannot be read as a formula", latex);
                    Inline::text(format!("${latex}$"))
                }
            }),
            Piece::Break => Some(Inline::text(" ")),
            Piece::Picture(image) => pass_over(&image.address),
            Piece::Mark(label) => pass_over(&format!("[^{label}]")),
            Piece::Answer(_) => pass_over("its answer"),
        }
    };
    spans.iter().filter_map(inline).collect()
}

fn paper(text: &str) -> std::result::Result<Paper, &'static str> {
    let paper = Paper::find(text);
    paper.filter(|paper| *paper != Paper::Fit).ok_or("choose letter, a4, a3 or tabloid")
}
