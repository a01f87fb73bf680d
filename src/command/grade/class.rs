//! Gathers the sheets of a class into groups, and marks every game on its board.

use std::collections::HashMap;
use std::rc::Rc;

use fluent_bundle::types::{FluentNumber, FluentNumberOptions, FluentNumberType};

use super::columns;
use super::hand_in::{self, HandIn, Handed, MarkingKey, Read};
use super::roster::{self, Roster};
pub use super::said::NamedBoard;
use super::said::{Group, Said};
use super::source::{Source, stem};
use super::work::MarkedWork;
use crate::command::Failure;
use crate::diagnostic::{Diagnostic, quoted};
use crate::figure::{self, MAX_SIDE};
use crate::input::{self, Files};
use crate::plain_text::grouped;
use crate::tiling::board::{Board, notation};
use crate::tiling::grading::choice::Choice;
use crate::tiling::grading::entry::{Author, Entry};
use crate::tiling::grading::habit::{self, Habit};
use crate::tiling::grading::layout::Layout;
use crate::tiling::grading::marking::{self, Marked};
use crate::tiling::grading::remark::{Fault, Mend};
use crate::tiling::grading::sheet::{self, Sheet};
use crate::tiling::grading::spanish;
use crate::tiling::grading::stem::are_for_each_player;
use crate::wording::{Wording, say};

const MAX_FILES: usize = 200;
const MAX_GAMES: usize = 5000;
const MAX_WORK: usize = 2000;
const MAX_GROUPS: usize = 500;
const MAX_CONJECTURES: usize = 500;
/// Repeats included, since all are held until every sheet is read.
const MAX_SENTENCES: usize = 100_000;

#[derive(Default)]
pub struct Class {
    /// Row by row, and left to right.
    pub games: Vec<Played>,
    /// Circuits, covers and stuck squares, in the same order.
    pub work: Vec<MarkedWork>,
    pub groups: Vec<Group>,
    /// How the columns of each table were read.
    pub layouts: Vec<(Rc<Source>, Layout)>,
    pub notes: Vec<String>,
    pub unread: Vec<Diagnostic>,
    /// The tasks of lessons on screen, each with its group.
    pub handed: Vec<(Rc<Source>, usize, Handed)>,
    pub key: MarkingKey,
    /// The same, until their groups are known.
    waiting: Vec<(Rc<Source>, Author, Vec<Handed>)>,
    usual_board: Option<Rc<NamedBoard>>,
    boards: HashMap<String, Result<Rc<NamedBoard>, Fault>>,
}

pub struct Played {
    pub source: Rc<Source>,
    pub group: usize,
    /// Among its group's games, from 1.
    pub place: usize,
    pub entry: Entry,
    pub board: Option<Rc<NamedBoard>>,
    pub marked: Marked,
}

impl Class {
    pub fn read(
        names: &[String],
        board: Option<(String, Board)>,
        choices: &[Choice],
        disk: &dyn Files,
    ) -> Result<Self, Failure> {
        let mut class = Self::default();
        if let Some((name, board)) = board {
            class.usual_board = Some(named(&name, board).ok_or_else(|| {
                Diagnostic::new(format!(
                    "the board {} is past the limit of {MAX_SIDE}x{MAX_SIDE} for grading",
                    quoted(&name)
                ))
                .command_hint("`pennyclip prove` decides one game on a larger board")
            })?);
        }
        let mut files: Vec<String> = Vec::new();
        for file in names.iter().flat_map(|name| disk.expand(name)) {
            if !files.contains(&file) {
                files.push(file);
            }
            within_limit(files.len(), MAX_FILES, "files")?;
        }
        let mut sheets = class.open(&files, choices, disk)?;
        for (source, sheet) in &sheets {
            class.layouts.extend(sheet.layouts.iter().map(|layout| (source.clone(), layout.clone())));
        }
        columns::require_found(choices, &class.layouts)?;
        if let Some(question) =
            sheets.iter().find_map(|(source, sheet)| Some(sheet.question()?.within(&source.label())))
        {
            return Err(question.into());
        }
        let roster = Roster::of(&mut sheets, &files);
        class.notes.extend(roster.notes.iter().cloned());
        for (source, sheet) in sheets {
            class.add(sheet, &roster, source.clone())?;
            if let Some(at) = class.waiting.iter().position(|(own, ..)| *own == source) {
                let (_, mut author, tasks) = class.waiting.remove(at);
                author.group.get_or_insert_with(|| source.group(&files));
                let group = class.group(&roster.name(&author))?;
                class.handed.extend(tasks.into_iter().map(|task| (source.clone(), group, task)));
            }
        }
        if class.groups.is_empty() {
            let error = Diagnostic::new(format!("{} holds no record sheet", input::label(&names[0])));
            return Err(class.unread.into_iter().next().unwrap_or(error.hint("name a CSV, TSV or xlsx file")).into());
        }
        let first = class.games.first().map(|game| &game.source).or(class.work.first().map(|work| &work.source));
        if let (Some(first), None, true) = (first, &class.usual_board, class.boards.is_empty()) {
            let error = Diagnostic::new(format!("{} does not say which board was played", first.label()));
            return Err(error.command_hint("name it with --board, as in --board 4x4, or add a Board column").into());
        }
        Ok(class)
    }

    pub(super) fn open(
        &mut self,
        files: &[String],
        choices: &[Choice],
        disk: &dyn Files,
    ) -> Result<Vec<(Rc<Source>, Sheet)>, Failure> {
        let (mut sheets, mut games, mut work, mut sentences) = (Vec::new(), 0, 0, 0);
        let mut count = |sheet: &Sheet, answers: usize| {
            games += sheet.entries.len();
            sentences += sheet.conjectures.len() + sheet.jottings.len() + answers;
            work += sheet.work.len();
            within_limit(games, MAX_GAMES, "games")?;
            within_limit(work, MAX_WORK, "circuits, covers and sets of stuck squares")?;
            within_limit(sentences, MAX_SENTENCES, "cells of writing")
        };
        let mut hand_ins: Vec<(Source, HandIn)> = Vec::new();
        for file in files {
            let label = input::label(file);
            let book = match disk.read(file).and_then(|bytes| input::book(&bytes).map_err(|error| error.within(&label)))
            {
                Ok(book) => book,
                Err(error) => {
                    self.unread.push(error);
                    continue;
                }
            };
            self.notes.extend(book.notes.iter().map(|note| format!("{label}: {note}.")));
            for page in &book.pages {
                let sheet = page.sheet.clone().filter(|_| book.pages.len() > 1);
                let source = Source { file: file.clone(), sheet, is_hand_in: false };
                if let Some(read) = hand_in::read(&page.text) {
                    match read {
                        Ok(Read::HandIn(file)) => hand_ins.push((Source { is_hand_in: true, ..source }, file)),
                        Ok(Read::Key(key)) => self.key.join(key),
                        Err(error) => self.unread.push(error.within(&source.label())),
                    }
                    continue;
                }
                match sheet::read_page(page, choices) {
                    Ok(sheet) => {
                        count(&sheet, 0)?;
                        sheets.push((Rc::new(source), sheet));
                    }
                    Err(error) => {
                        let error = book.notes.iter().fold(error, |error, note| error.hint(note));
                        self.unread.push(error.within(&source.label()));
                    }
                }
            }
        }
        for (source, file) in hand_in::latest(hand_ins, &mut self.notes) {
            let (source, author, (sheet, tasks)) = (Rc::new(source), file.author(), file.parted());
            count(&sheet, tasks.iter().map(|task| 1 + task.answers.len()).sum())?;
            self.waiting.push((source.clone(), author, tasks));
            sheets.push((source, sheet));
        }
        Ok(sheets)
    }

    pub fn games_of(&self, group: usize) -> impl Iterator<Item = &Played> {
        self.games.iter().filter(move |game| game.group == group)
    }

    pub fn work_of(&self, group: usize) -> impl Iterator<Item = &MarkedWork> {
        self.work.iter().filter(move |work| work.group == group)
    }

    fn add(&mut self, sheet: Sheet, roster: &Roster, source: Rc<Source>) -> Result<(), Failure> {
        self.notes.extend(sheet.notes.iter().map(|note| format!("{}: {note}.", source.label())));
        for entry in sheet.entries {
            let group = self.group(&roster.name(&entry.author))?;
            let board = self.board_of_row(entry.board.as_deref(), entry.board_above.as_deref());
            let on = board.as_ref().map(|named| &named.board);
            let mut marked = marking::mark(&entry, on)?;
            if let (None, Some(above), Ok(used)) = (&entry.board, &entry.board_above, &board)
                && !self.board(above).is_ok_and(|above| above.board == used.board)
            {
                marked.mends.push(Mend::UsualBoard(used.name.clone()));
            }
            let place = self.games_of(group).count() + 1;
            self.games.push(Played { source: source.clone(), group, place, entry, board: board.ok(), marked });
        }
        for entry in sheet.work {
            let group = self.group(&roster.name(&entry.author))?;
            let board = self.board_of_row(entry.board.as_deref(), entry.board_above.as_deref());
            self.work.push(MarkedWork::new(source.clone(), group, entry, board)?);
        }
        let mut places = Vec::new();
        for conjecture in sheet.conjectures {
            let group = self.group(&roster.name(&conjecture.author))?;
            let keeps_to_board = source.is_hand_in && conjecture.board.is_some();
            let board = conjecture.board.map_or(self.usual_board.clone(), |name| self.board(&name).ok());
            let said = &mut self.groups[group].conjectures;
            let name = |board: &Option<Rc<NamedBoard>>| board.as_ref().map(|named| named.name.clone());
            let earlier = said.iter().position(|earlier| {
                earlier.text.eq_ignore_ascii_case(&conjecture.text)
                    && !are_for_each_player(earlier.stem.as_deref(), conjecture.stem.as_deref())
                    && (!keeps_to_board || name(&earlier.board) == name(&board))
            });
            places.push((group, earlier.unwrap_or(said.len())));
            if earlier.is_none() {
                said.push(Said {
                    text: conjecture.text,
                    board,
                    keeps_to_board,
                    stem: conjecture.stem,
                    reading: None,
                    reason: None,
                    row: conjecture.row.as_ref().map(|row| (source.clone(), row.line)),
                    group_above: conjecture.row.and_then(|row| row.author_above).map(|author| roster.name(&author)),
                    points_nowhere: false,
                });
                let count = self.groups.iter().map(|group| group.conjectures.len()).sum();
                within_limit(count, MAX_CONJECTURES, "conjectures")?;
            }
        }
        for jotting in sheet.jottings {
            let (group, place) = match jotting.beside.map(|place| places[place]) {
                Some((group, place)) => (group, Some(place)),
                None => (self.group(&roster.name(&jotting.author))?, None),
            };
            let text = quoted(&jotting.text);
            if !self.groups[group].jot(jotting.kind, jotting.text, place) {
                self.notes.push(format!(
                    "{}: the reading {text} is beside no conjecture, so it was not used.",
                    source.label()
                ));
            }
        }
        Ok(())
    }

    fn group(&mut self, name: &str) -> Result<usize, Diagnostic> {
        let wanted = roster::key(name);
        if let Some(known) = self.groups.iter().position(|group| roster::key(&group.name) == wanted) {
            return Ok(known);
        }
        self.groups.push(Group { name: name.into(), ..Group::default() });
        within_limit(self.groups.len(), MAX_GROUPS, "groups").map(|()| self.groups.len() - 1)
    }

    fn board_of_row(&mut self, own: Option<&str>, above: Option<&str>) -> Result<Rc<NamedBoard>, Fault> {
        match (own, &self.usual_board, above) {
            (Some(name), ..) | (None, None, Some(name)) => self.board(name),
            (None, Some(usual), _) => Ok(usual.clone()),
            (None, None, None) => Err(Fault::NoBoard),
        }
    }

    /// A cell opens no file, since students write it; but it may name the one given to `--board`.
    fn board(&mut self, name: &str) -> Result<Rc<NamedBoard>, Fault> {
        let usual = self.usual_board.as_ref().filter(|usual| usual.name == name || stem(&usual.name) == name);
        let too_large = || Fault::BoardTooLarge(name.into(), MAX_SIDE);
        let is_a_huge_size = || {
            notation::size_or_name(name).is_some()
                && name.split(|c: char| !c.is_ascii_digit()).any(|digits| digits.len() > 3)
        };
        let read = || match (name.parse().or_else(|error| spanish::board(name).ok_or(error)?.parse()), usual) {
            (Ok(board), _) => named(name, board).ok_or_else(too_large),
            (Err(_), Some(usual)) => Ok(usual.clone()),
            (Err(_), None) if is_a_huge_size() => Err(too_large()),
            (Err(_), None) => Err(Fault::NotABoard(name.into())),
        };
        self.boards.entry(name.into()).or_insert_with(read).clone()
    }
}

/// The worked example is left out: the worksheet names its squares, not the group.
pub fn habits(games: &[&Played]) -> Result<Vec<Habit>, Failure> {
    let own =
        games.iter().filter(|game| !["ex", "ej"].iter().any(|start| game.entry.game.to_lowercase().starts_with(start)));
    let own: Vec<_> = own.filter_map(|game| Some((&game.board.as_ref()?.board, &game.marked))).collect();
    Ok(habit::notice(&own)?)
}

/// How a game is named to its group.
pub enum Label {
    Number(String),
    Words(String),
    /// For a game that has neither: its place among the group's.
    Place(usize),
}

impl Label {
    pub fn in_words(&self, wording: &Wording) -> String {
        match self {
            Self::Number(number) => say!(wording, "feedback-game-number", number = number.as_str()),
            Self::Words(words) => words.clone(),
            Self::Place(place) => {
                let ordinal = FluentNumberOptions { r#type: FluentNumberType::Ordinal, ..Default::default() };
                say!(wording, "feedback-game-place", place = FluentNumber::new(*place as f64, ordinal))
            }
        }
    }

    /// Without a period of the group's own, as in "Ex.", since one will follow.
    pub fn as_opening(&self, wording: &Wording) -> String {
        match self {
            Self::Number(number) => Self::Number(number.trim_end_matches('.').into()).in_words(wording),
            Self::Words(words) => words.trim_end_matches('.').into(),
            Self::Place(_) => self.in_words(wording),
        }
    }
}

impl Played {
    pub fn label(&self) -> Label {
        match format!("{:.20}", self.entry.game) {
            game if game.is_empty() => Label::Place(self.place),
            game if game.starts_with(|c: char| c.is_ascii_digit()) => Label::Number(game),
            game => Label::Words(game),
        }
    }

    pub fn pennies(&self, wording: &Wording) -> String {
        let as_written = |text: &String| format!("{:.30}", if text.is_empty() { "?" } else { text });
        match &self.marked.places {
            Some(places) => wording.all_of(places.iter().map(|[x, y]| format!("({x},{y})"))),
            None => wording.all_of(self.entry.pennies.iter().map(as_written)),
        }
    }
}

/// `None` if it is too large to draw.
fn named(name: &str, board: Board) -> Option<Rc<NamedBoard>> {
    let name = if name.chars().count() > 60 { format!("{name:.60}…") } else { name.into() };
    figure::can_draw(&board).then(|| Rc::new(NamedBoard { name, board }))
}

fn within_limit(count: usize, most: usize, things: &str) -> Result<(), Diagnostic> {
    if count <= most {
        return Ok(());
    }
    Err(Diagnostic::new(format!("the sheets are past the limit of {} {things}", grouped(most)))
        .hint("take them a class at a time"))
}
