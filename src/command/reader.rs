//! Opens the boards, claims and matches that a command names, and keeps the notes on how they were read.

use crate::boxing::match_file::{self, MatchFile};
use crate::command::check;
use crate::command::verify::own_circuit;
use crate::diagnostic::{Diagnostic, Result, quoted};
use crate::figure::paper::Paper;
use crate::input::{self, Files};
use crate::tiling::board::{Board, Reading, graph, notation, penny};
use crate::tiling::certificate::Circuit;
use crate::tiling::conjecture::reading;
use crate::tiling::proof::Game;
use crate::tiling::verify::{self, Kind, Work};
use crate::wording::Wording;

const MAX_MATCHES: usize = 200;

pub struct Reader<'a> {
    pub files: &'a dyn Files,
    /// For a command that names no paper.
    pub paper: Paper,
    /// Added to every seed, so that each group of a lesson gets games of its own.
    pub seed: u64,
    /// For the names of players that a match does not name.
    pub wording: Wording,
    /// Whether a claim that may mean something unusual is taken in its usual meaning, with a note, and not asked about.
    pub takes_face_value: bool,
    pub notes: Vec<String>,
    /// Every board that has been read.
    pub boards: Vec<Board>,
}

impl<'a> Reader<'a> {
    pub fn new(files: &'a dyn Files) -> Self {
        Self::in_words_of(&Wording::default(), files)
    }

    pub fn in_words_of(wording: &Wording, files: &'a dyn Files) -> Self {
        Self {
            files,
            paper: Paper::default(),
            seed: 0,
            wording: wording.clone(),
            takes_face_value: false,
            notes: Vec::new(),
            boards: Vec::new(),
        }
    }

    /// Reads a BOARD, with a note if it is in pieces.
    pub fn board(&mut self, word: &str) -> Result<Board> {
        let Reading { board, notes } = notation::read(word, self.files).map_err(|error| error.about(word))?;
        self.notes.extend(notes);
        if let pieces @ 2.. = graph::pieces(&board) {
            self.notes.push(format!("The board is in {pieces} separate pieces."));
        }
        self.boards.push(board.clone());
        Ok(board)
    }

    pub fn claim(&mut self, text: &str, stem: Option<&str>) -> Result<reading::Reading> {
        check::understand(text, stem).or_else(|unread| {
            let Some(reading) = unread.at_face_value.filter(|_| self.takes_face_value) else {
                return Err(unread.error);
            };
            let (typed, claim) = (quoted(text), &reading.claim);
            self.notes.push(format!("{typed} was read as \"{claim}\". Pupils may take it another way."));
            Ok(reading)
        })
    }

    pub fn game(&mut self, board: &str, pennies: &[String]) -> Result<Game> {
        let board = self.board(board)?;
        let pennies = penny::place(&board, pennies)?;
        Ok(Game::new(board, pennies))
    }

    /// Reads a pupil's work from `word`, or from the file that it names.
    pub fn work(&self, kind: Kind, word: &str, game: &Game) -> Result<Work> {
        let work = if word == "-" || self.files.exists(word) {
            let read = |bytes: Vec<u8>| {
                verify::notation::read_file(kind, &bytes, game).map_err(|error| error.within(&input::label(word)))
            };
            self.files.read(word).and_then(read)
        } else {
            let is_like_a_name = !word.is_empty() && !word.contains([' ', '\n', ',']);
            verify::notation::read(kind, word, game).map_err(|error| match is_like_a_name {
                true => error.command_hint("work can also be in a file, but there is no file of that name"),
                false => error,
            })
        };
        work.map_err(|error| error.about(word))
    }

    /// Reads a pupil's circuit, which must be sound.
    pub fn circuit(&self, word: &str, board: &Board) -> Result<Circuit> {
        let work = self.work(Kind::Circuit, word, &Game::new(board.clone(), Vec::new()))?;
        own_circuit(board, &work).map_err(|error| error.about(word))
    }

    /// The players of a new match. `typed` are none or two.
    pub fn players(&self, typed: &[String]) -> Result<[String; 2]> {
        match_file::names([0, 1].map(|seat| typed.get(seat).map_or("", String::as_str)), &self.wording.player_names())
    }

    /// Reads a match that may stop at a slip.
    pub fn partial_match(&self, name: &str) -> Result<MatchFile> {
        let bytes = self.files.read(name).map_err(|error| error.about(name))?;
        match_file::read_as(&bytes, &self.wording.player_names())
            .map_err(|error| error.within(&input::label(name)).about(name))
    }

    /// Reads a match in which a slip is an error.
    pub fn whole_match(&self, name: &str) -> Result<MatchFile> {
        let mut file = self.partial_match(name)?;
        let Some(slip) = file.slip.take() else { return Ok(file) };
        let error = slip.within(&input::label(name)).about(name);
        Err(error.command_hint("`boxing replay --partial` draws the match up to this slip"))
    }

    /// The files that `names` stand for, with each folder opened.
    pub fn match_names(&self, names: &[String]) -> Result<Vec<String>> {
        let mut files: Vec<String> = names.iter().flat_map(|name| self.files.expand(name)).collect();
        // Markdown in a folder may be a record sheet, but beside matches it is notes.
        let is_notes = |file: &str| [".md", ".markdown"].iter().any(|end| file.to_lowercase().ends_with(end));
        files.retain(|file| names.contains(file) || !is_notes(file));
        match files.len() {
            0 if !names.is_empty() => Err(Diagnostic::new(format!("{} holds no match file", input::label(&names[0])))
                .hint("name a .txt or .json file")),
            ..=MAX_MATCHES => Ok(files),
            count => Err(Diagnostic::new(format!("{count} files are past the limit of {MAX_MATCHES}"))
                .hint("take them a class at a time")),
        }
    }
}
