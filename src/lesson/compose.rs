//! From a lesson's text to its pages and slides, as values that are not yet written in any format.

use super::item::Item;
use super::resolve::Resolver;
use super::screen::Screen;
use super::settings::{Choices, Settings};
use super::slides::Purpose;
use super::source::Source;
use super::{Surroundings, extras, footnotes, letters, markdown, paper, slides};
use crate::command::Failure;
use crate::document::deck::Deck;
use crate::document::pages::Pages;
use crate::document::plain;
use crate::figure::{Look, ThemeName};
use crate::input;
use crate::scene::{FontFile, Scene};
use crate::syntax::Command;
use crate::tiling::board::Board;
use crate::wording::Language;

pub struct Composed {
    pub worksheet: Pages,
    pub key: Pages,
    pub deck: Deck,
    pub handout: Option<Deck>,
    pub scenes: Vec<(String, Scene)>,
    pub forms: Vec<(String, String)>,
    /// For playing in a browser.
    pub boards: Vec<Board>,
    pub screen: Screen,
    /// For the characters that the built-in fonts lack.
    pub fonts: Vec<FontFile>,
    /// In color, and with the lesson's own fonts.
    pub look: Look,
    pub notes: Vec<String>,
}

impl Composed {
    pub fn is_heavy(&self) -> bool {
        self.worksheet.is_heavy() || self.key.is_heavy()
    }
}

pub fn compose(name: &str, bytes: &[u8], choices: &Choices, surroundings: &Surroundings) -> Result<Composed, Failure> {
    let source = Source::new(name, bytes)?;
    let mut settings = Settings::read(&source, choices)?;
    let mut outline = markdown::read(&source, settings.lines)?;
    settings.find_title(&mut outline.nodes, name, &source);
    if outline.nodes.is_empty() && outline.files.is_empty() {
        let hint = "`pennyclip lesson --list` names lessons to copy and edit";
        return Err(source.refuse(settings.lines.max(1), "the lesson has nothing but its title", hint).into());
    }
    footnotes::place(&mut outline.nodes, &source)?;
    let mut fonts = surroundings.fonts.clone();
    for (line, file) in &settings.fonts {
        let add = |data| fonts.with_file(data).map_err(|error| error.within(&input::label(file)));
        fonts = surroundings.files.read(file).and_then(add).map_err(|error| source.blame(*line, file, error))?;
    }
    let titles = plain(&settings.title) + &plain(&settings.subtitle);
    letters::require_in_source(&source, settings.lines, &titles, &fonts)?;

    let language = settings.language.as_ref();
    let wording = &language.and_then(|it| it.wording.clone()).unwrap_or_else(|| surroundings.wording.fixed());
    let look = Look { fonts, wording: wording.clone(), ..Look::default() };
    let resolver = |look| Resolver::new(&source, &outline, &settings, surroundings, look);
    let mut printed = resolver(Look { theme: settings.theme.theme(), area: settings.area(), ..look.clone() });
    let editions = (0..settings.groups).map(|group| printed.edition(group)).collect::<Result<Vec<_>, _>>()?;
    // A command can bring in names from other files.
    let mut text = source.text.clone() + &titles;
    for (call, worked) in &editions[0].commands {
        let report = worked.report.texts();
        letters::require(&report, &look.fonts).map_err(|error| source.blame_command(call.line, error.into()))?;
        text += &report;
    }
    let is_as_on_screen = settings.theme == ThemeName::Color && settings.area() == look.area;
    let on_screen = (!is_as_on_screen).then(|| resolver(look.clone()).edition(0)).transpose()?;
    let shown = &on_screen.as_ref().unwrap_or(&editions[0]).items;

    let (commands, items) =
        (&editions[0].commands, editions.iter().map(|edition| &edition.items[..]).collect::<Vec<_>>());
    let notes =
        commands.iter().flat_map(|(call, it)| it.notes.iter().map(|note| format!("Line {}: {note}", call.line)));
    let notes = language.and_then(Language::note).into_iter().chain(notes);
    let deck = slides::deck(&settings, shown, Purpose::Screen, wording);
    let others = editions[1..].iter().filter(|_| shown.iter().any(Item::varies));
    let screen = Screen {
        title: settings.title.clone(),
        subtitle: settings.subtitle.clone(),
        editions: [shown].into_iter().chain(others.map(|edition| &edition.items)).cloned().collect(),
        views: settings.views.clone(),
        has_boxing: commands.iter().any(|(call, _)| matches!(call.command(), Some(Command::Boxing(_)))),
    };
    Ok(Composed {
        screen,
        worksheet: paper::worksheet(&settings, &items, wording),
        key: paper::key(&settings, &items, wording),
        notes: source.notes().into_iter().chain(notes).chain(slides::cramped(&deck)).collect(),
        deck,
        handout: choices.handout.then(|| slides::deck(&settings, shown, Purpose::Handout, wording)),
        scenes: extras::figures(&editions[0]),
        forms: extras::forms(&editions, wording),
        boards: extras::boards(&editions[0]),
        fonts: letters::stand_ins(&text, &look.fonts),
        look,
    })
}
