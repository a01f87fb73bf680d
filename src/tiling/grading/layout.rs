//! Decides what each column holds, from its heading, its cells and the teacher's choices.
//!
//! A heading proposes and the cells may refute it; cells alone speak for a column whose heading says nothing. Where
//! the marks would hang on a guess, the layout carries a `Question`.

use super::cell::{self, Telling};
use super::choice::Choice;
use super::columns::{Column, Columns, Part};
use super::contents::{Holds, may_be_work};
use super::heading::{self, Aside, Heading};
use crate::plain_text::is_in;

const EXAMPLES: usize = 3;

/// How the columns under one row of headings were read.
#[derive(Clone, Debug, Default)]
pub struct Layout {
    /// That of the headings, if there are any.
    pub line: Option<usize>,
    pub columns: Vec<ColumnReading>,
    /// The columns of each game in a row.
    pub games: Vec<Vec<usize>>,
    pub question: Option<Question>,
    /// For each column, its first few cells that are not empty.
    pub examples: Vec<Vec<String>>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ColumnReading {
    pub heading: Heading,
    pub holds: Holds,
    pub role: Column,
    pub basis: Basis,
}

/// What only the teacher can say. Columns count from 0.
#[derive(Clone, Debug, PartialEq)]
pub enum Question {
    /// Each could tell who won, and they do not agree.
    WhichOutcome(Vec<usize>),
    /// One of these tells who won by a yes or a no.
    WhoseYes(Vec<usize>),
    /// It holds squares, among the pennies, under a heading that does not say whose.
    IsPenny(usize),
}

/// Why a column has its role, or has none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Basis {
    Chosen,
    Heading,
    Contents,
    Empty,
    /// The cells are not what the heading suggests.
    Contradicted,
    Prediction,
    Bookkeeping,
    /// Another column has a better claim to the role.
    Outranked,
    Unknown,
}

impl Layout {
    /// `rows` have a cell for each heading.
    pub fn choose(line: Option<usize>, headings: Vec<Heading>, rows: &[Vec<String>], choices: &[Choice]) -> Self {
        let weigh = |(i, heading)| ColumnReading::weigh(heading, Holds::of(rows.iter().map(|row| &row[i])));
        let mut layout =
            Self { line, columns: headings.into_iter().enumerate().map(weigh).collect(), ..Self::default() };
        for (i, column) in layout.columns.iter_mut().enumerate() {
            let filled = rows.iter().map(|row| &row[i]).filter(|text| !text.is_empty());
            layout.examples.push(filled.take(EXAMPLES).cloned().collect());
            if let Some(kind) = column.heading.work.filter(|_| may_be_work(rows.iter().map(|row| &row[i]))) {
                column.set(Column::Work(kind), Basis::Heading);
            }
        }
        let is_foreign = !layout.columns.iter().any(|it| it.role.is_penny() || it.role.is_outcome());
        for choice in choices {
            for i in choice.find(&layout.headings()) {
                layout.columns[i].set(choice.role, Basis::Chosen);
            }
        }
        layout.find_ticks(rows);
        layout.find_players(rows);
        layout.find_pennies(rows);
        layout.divide_into_games();
        for game in 0..layout.games.len() {
            layout.find_outcome(game, rows);
        }
        layout.find_groups(is_foreign);
        layout
    }

    pub fn roles(&self) -> Columns {
        let is_untitled = |it: &ColumnReading| it.role.is_unused() && it.heading.column == Column::Untitled;
        Columns(self.columns.iter().map(|it| if is_untitled(it) { Column::Untitled } else { it.role }).collect())
    }

    pub fn headings(&self) -> Vec<&str> {
        self.columns.iter().map(|column| &*column.heading.text).collect()
    }

    pub fn all(&self, test: impl Fn(&ColumnReading) -> bool) -> Vec<usize> {
        (0..self.columns.len()).filter(|&i| test(&self.columns[i])).collect()
    }

    fn ask(&mut self, question: Question) {
        self.question.get_or_insert(question);
    }

    /// A column headed by each player, for a tick under the winner.
    fn find_ticks(&mut self, rows: &[Vec<String>]) {
        let is_tick = |text: &str| ["", "x", "X", "0", "1"].contains(&text) || cell::yes_or_no(text).is_some();
        let games = rows.iter().filter(|row| row.iter().any(|text| cell::squares(text).is_some()));
        let mut ticked = Vec::new();
        for i in self.all(|it| it.basis != Basis::Chosen && it.heading.text.len() > 2 && !it.holds.is_squares()) {
            if let Some(paperclips) = cell::player(&cell::words(&self.columns[i].heading.text).concat())
                && games.clone().all(|row| is_tick(&row[i]))
            {
                ticked.push((i, if paperclips { Telling::PaperclipsWon } else { Telling::PenniesWon }));
            }
        }
        if ticked.windows(2).any(|pair| pair[0].1 != pair[1].1) {
            for (i, telling) in ticked {
                self.columns[i].set(Column::Outcome(telling), Basis::Heading);
            }
        }
        // The two count alike, though one has crosses for its ticks or has none.
        for i in 1..self.columns.len() {
            let roles = [self.columns[i - 1].role, self.columns[i].role];
            let is_pair =
                [Telling::PaperclipsWon, Telling::PenniesWon].iter().all(|&it| roles.contains(&Column::Outcome(it)));
            let has_ticks = |column: &ColumnReading| column.holds == Holds::YesOrNo;
            let are_ticks = games.clone().all(|row| is_tick(&row[i - 1]) && is_tick(&row[i]))
                && games.clone().any(|row| !row[i - 1].is_empty() || !row[i].is_empty());
            if is_pair && (are_ticks || self.columns[i - 1..=i].iter().any(has_ticks)) {
                (self.columns[i - 1].holds, self.columns[i].holds) = (Holds::YesOrNo, Holds::YesOrNo);
            }
        }
    }

    /// Columns of names under a heading that gives their side.
    fn find_players(&mut self, rows: &[Vec<String>]) {
        let has_pennies = self.columns.iter().any(|it| it.holds.is_squares() || it.is_half());
        let may_be_names = |it: &ColumnReading| {
            let is_words = matches!(it.holds, Holds::Text | Holds::Sentences) || it.holds.is_players();
            let is_taken = it.role.is_outcome() || matches!(it.role, Column::Group | Column::Name);
            has_pennies && is_words && it.basis != Basis::Chosen && !is_taken
        };
        for i in self.all(may_be_names) {
            let heading = &self.columns[i].heading;
            let is_numbered_player = matches!(&cell::words(&heading.text)[..], [noun, number] if is_in(noun, heading::PUPIL) && number.len() == 1);
            if let Some(paperclips) = heading::side_asked_for(&heading.text)
                && !rows.iter().any(|row| cell::squares(&row[i]).is_some())
            {
                self.columns[i].set(Column::Player { paperclips }, Basis::Heading);
            } else if is_numbered_player && self.columns[i].holds.is_players() {
                // A pupil called Penny does not make the column a winner's.
                self.columns[i].set(Column::Other, Basis::Outranked);
            }
        }
    }

    fn find_pennies(&mut self, rows: &[Vec<String>]) {
        // A column is only half of a square if the other half is there.
        let has_halves =
            [Part::X, Part::Y].iter().all(|&part| !self.all(|it| it.role == Column::Penny(part)).is_empty());
        for i in self.all(|it| matches!(it.role, Column::Penny(Part::X | Part::Y)) && it.basis != Basis::Chosen) {
            if !has_halves {
                self.columns[i].set(Column::Other, Basis::Contradicted);
            }
        }
        // A numbered penny stays even if nobody wrote a square for it: without it, another game would be marked.
        let has_squares =
            |i: usize| rows.iter().any(|row| cell::is_square(cell::whole(&row[i])) || cell::squares(&row[i]).is_some());
        let (sure, doubtful): (Vec<usize>, Vec<usize>) = self
            .all(|it| it.role.is_penny())
            .into_iter()
            .partition(|&i| self.columns[i].holds == Holds::Numbers && self.columns[i].is_half() || has_squares(i));
        let has_others = !sure.is_empty() || !self.all(ColumnReading::may_be_pennies).is_empty();
        for i in doubtful {
            let column = &self.columns[i];
            let has_twin = sure.iter().any(|&other| self.columns[other].heading.text == column.heading.text);
            let is_wordy = cell::words(&column.heading.text).len() > 1;
            let is_stray = column.heading.penny.is_none() && (is_wordy || column.role == Column::Pennies);
            if has_others && is_stray && !has_twin && !column.is_half() && column.basis != Basis::Chosen {
                self.columns[i].set(Column::Other, Basis::Contradicted);
            }
        }

        let named = self.all(|it| it.role.is_penny());
        let is_whole_game = named.len() > 1 || named.iter().any(|&i| self.columns[i].role == Column::Pennies);
        let mut unnamed = self.all(ColumnReading::may_be_pennies);
        if !is_whole_game && named.len() + unnamed.len() < 2 {
            unnamed.extend(self.all(|it| it.is_open() && it.holds == Holds::Decimals));
        }
        for i in unnamed {
            let before = self.columns[..i].iter().rev().find(|it| it.role.is_penny() || it.role.is_outcome());
            if !is_whole_game {
                let is_several = self.columns[i].holds == Holds::SeveralSquares;
                let role = if is_several { Column::Pennies } else { Column::Penny(Part::Whole) };
                self.columns[i].set(role, Basis::Contents);
            } else if before.is_some_and(|it| it.role.is_penny()) {
                self.ask(Question::IsPenny(i));
            }
        }
    }

    /// A row holds another game where the headings number it, where a column comes again, or after an outcome.
    fn divide_into_games(&mut self) {
        let columns = &self.columns;
        let is_outcome = |it: &ColumnReading| it.role.is_outcome() || it.may_be_outcome();
        let is_sure_outcome = |it: &ColumnReading| {
            (it.role.is_outcome() || (it.is_open() && it.holds.is_players())) && it.heading.aside.is_none()
        };
        let mut games: Vec<Vec<usize>> = Vec::new();
        for i in self.all(|it| it.role == Column::Game || it.role.is_penny() || is_outcome(it)) {
            let column = &columns[i];
            let number = |game: &[usize]| game.iter().find_map(|&other| columns[other].heading.game);
            let is_repeat = |&other: &usize| {
                let other = &columns[other];
                let is_single = column.role == Column::Game || column.heading.penny.is_some();
                is_single && (other.role, other.heading.penny) == (column.role, column.heading.penny)
            };
            let is_over = |game: &[usize]| {
                let first_penny = game.iter().position(|&other| columns[other].role.is_penny());
                let Some((before, after)) = first_penny.map(|at| game.split_at(at)) else { return false };
                let has_outcome = |part: &[usize]| part.iter().any(|&other| is_sure_outcome(&columns[other]));
                let later = &columns[i + 1..];
                if is_sure_outcome(column) {
                    has_outcome(before) && !has_outcome(after) && later.iter().any(|it| it.role.is_penny())
                } else {
                    column.role.is_penny() && has_outcome(after) && later.iter().any(is_sure_outcome)
                }
            };
            let own = column.heading.game.and_then(|own| games.iter().position(|game| number(game) == Some(own)));
            let goes_on = games.last().is_some_and(|game| {
                let is_another = column.heading.game.is_some() && number(game).is_some();
                !is_another && !game.iter().any(is_repeat) && !is_over(game)
            });
            match own.or_else(|| goes_on.then(|| games.len() - 1)) {
                Some(game) => games[game].push(i),
                None => games.push(vec![i]),
            }
        }
        games.retain(|game| game.iter().any(|&i| columns[i].role.is_penny()));
        for i in self.all(|it| it.role.is_outcome() || it.role == Column::Game) {
            if !games.iter().any(|game| game.contains(&i)) {
                self.columns[i].set(Column::Other, Basis::Outranked);
            }
        }
        self.games = games;
    }

    /// Keeps the columns with the best claim to tell who won. Several are kept only if they never disagree.
    fn find_outcome(&mut self, game: usize, rows: &[Vec<String>]) {
        let ranked: Vec<(usize, Claim)> =
            self.games[game].iter().filter_map(|&i| Some((i, self.columns[i].claim()?))).collect();
        let best = ranked.iter().map(|&(_, claim)| claim).max();
        // Beside an answer key, a prediction may be all that the pupils wrote.
        let is_only_a_key = best != Some(Claim::Chosen)
            && ranked.iter().all(|&(i, claim)| Some(claim) != best || self.columns[i].heading.is_key());
        // Players under an unknown heading may be who played which side, so they do not silence a heading.
        let is_only_by_cells =
            ranked.iter().all(|&(i, claim)| Some(claim) != best || !self.columns[i].role.is_outcome());
        let mut is_disputed = false;
        let mut kept = Vec::new();
        for (i, claim) in ranked {
            let column = &mut self.columns[i];
            let disputes =
                is_only_by_cells && claim > Claim::Faint && column.role.is_outcome() && column.holds != Holds::Nothing;
            is_disputed |= disputes;
            if Some(claim) == best || disputes || (is_only_a_key && claim == Claim::Prediction) {
                kept.push(i);
                if !column.role.is_outcome() {
                    column.set(Column::Outcome(Telling::Winner), Basis::Contents);
                }
            } else if column.role.is_outcome() {
                let is_prediction = column.heading.aside == Some(Aside::Prediction);
                column.set(Column::Other, if is_prediction { Basis::Prediction } else { Basis::Outranked });
            }
        }
        let disagree = |row: &Vec<String>| {
            let told = |&i: &usize| match self.columns[i].role {
                Column::Outcome(telling) => cell::winner(&row[i], telling).ok().map(|(paperclips, _)| paperclips),
                _ => None,
            };
            let winners: Vec<bool> = kept.iter().filter_map(told).collect();
            winners.contains(&true) && winners.contains(&false)
        };
        if is_disputed {
            self.ask(Question::WhichOutcome(kept));
        } else if let Some(&i) = kept.iter().find(|&&i| self.columns[i].is_bare_yes()) {
            self.ask(Question::WhoseYes(if best == Some(Claim::Chosen) { vec![i] } else { kept }));
        } else if rows.iter().any(disagree) {
            self.ask(Question::WhichOutcome(kept));
        }
    }

    fn find_groups(&mut self, is_foreign: bool) {
        for role in [Column::Group, Column::Name, Column::Class, Column::Board] {
            let is_replaced = |it: &ColumnReading| it.role == role || (it.role, role) == (Column::Group, Column::Name);
            if self.games.len() <= 1 && !self.all(|it| it.role == role && it.basis == Basis::Chosen).is_empty() {
                for i in self.all(|it| is_replaced(it) && it.basis != Basis::Chosen) {
                    self.columns[i].set(Column::Other, Basis::Outranked);
                }
            }
        }
        let first_game = self.games.first().map_or(0, |game| game[0]);
        let open = |layout: &Self, holds| layout.all(|it| it.is_open() && it.holds == holds);
        if self.all(|it| matches!(it.role, Column::Group | Column::Name)).is_empty() {
            let is_account = |it: &ColumnReading| it.heading.aside == Some(Aside::Account) && it.basis != Basis::Chosen;
            let accounts = self.all(|it| is_account(it) && it.holds != Holds::Nothing);
            let mut labels = [open(self, Holds::Text), open(self, Holds::Letters)].concat();
            labels.retain(|&i| is_foreign && i < first_game);
            if let Some(&i) = labels.iter().max() {
                self.columns[i].set(Column::Group, Basis::Contents);
            } else if let Some(&i) = accounts.first() {
                self.columns[i].set(Column::Name, Basis::Heading);
            }
        }
        // With no heading known, the rest is read as a table without headings is.
        if is_foreign && let [game] = &self.games[..] {
            let end = game.iter().copied().max().unwrap_or(0);
            if let Some(&i) = open(self, Holds::Sentences).iter().find(|&&i| i > end) {
                self.columns[i].set(Column::Conjecture, Basis::Contents);
            }
            if let Some(&i) = open(self, Holds::Numbers).iter().find(|&&i| i + 1 == first_game) {
                self.columns[i].set(Column::Game, Basis::Contents);
                self.games[0].insert(0, i);
            }
        }
    }
}

/// How good a claim a column has to tell who won, from the weakest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Claim {
    Prediction,
    /// Yes or no, to a question that is not understood.
    YesOrNo,
    /// Only its A and B, or its place under a conjecture's heading, speak for it.
    Faint,
    /// Only its heading does. It outranks those above so that no column is marked for being easier to read.
    Headed,
    /// Yes or no, under a heading about the outcome that does not say whose.
    YesToAnOutcome,
    Good,
    Chosen,
}

impl ColumnReading {
    fn weigh(heading: Heading, holds: Holds) -> Self {
        let words = cell::words(&heading.text);
        let is_wordy = words.len() > 3;
        let is_refuted = match heading.column {
            Column::Penny(Part::X | Part::Y) => holds.is_squares() || holds == Holds::YesOrNo,
            Column::Penny(_) | Column::Pennies => holds == Holds::YesOrNo,
            Column::Outcome(_) => holds.is_squares(),
            Column::Conjecture => matches!(holds, Holds::YesOrNo | Holds::Numbers) || holds.is_squares(),
            Column::Group | Column::Name | Column::Class | Column::Game => {
                // Teams may be called Pennies and Paperclips, but "Student answer" names nobody.
                let is_plain = words.len() == 1 || words.iter().any(|word| word == "name");
                (is_wordy && holds == Holds::YesOrNo) || (!is_plain && holds == Holds::Players)
            }
            Column::Board => holds == Holds::YesOrNo || (is_wordy && (holds.is_squares() || holds.is_players())),
            Column::Width | Column::Height => holds != Holds::Numbers,
            _ => false,
        };
        let (role, basis) = match (heading.column, holds) {
            _ if heading.aside == Some(Aside::Bookkeeping) => (Column::Other, Basis::Bookkeeping),
            (Column::Group | Column::Name | Column::Class | Column::Other | Column::Untitled, Holds::Nothing) => {
                (Column::Other, Basis::Empty)
            }
            _ if is_refuted => (Column::Other, Basis::Contradicted),
            (Column::Other | Column::Untitled, Holds::Times) => (Column::Timestamp, Basis::Contents),
            (Column::Other | Column::Untitled, Holds::Boards) => (Column::Board, Basis::Contents),
            (Column::Other | Column::Untitled, _) => (Column::Other, Basis::Unknown),
            (Column::Penny(Part::Whole), Holds::SeveralSquares) if heading.penny.is_none() => {
                (Column::Pennies, Basis::Contents)
            }
            (column, _) if heading.text.is_empty() => (column, Basis::Contents),
            (column, _) => (column, Basis::Heading),
        };
        Self { heading, holds, role, basis }
    }

    fn set(&mut self, role: Column, basis: Basis) {
        (self.role, self.basis) = (role, basis);
    }

    /// Whether its cells are free to speak for it.
    pub fn is_open(&self) -> bool {
        matches!(self.basis, Basis::Unknown | Basis::Contradicted) && self.heading.aside.is_none()
    }

    fn is_half(&self) -> bool {
        matches!(self.role, Column::Penny(Part::X | Part::Y))
    }

    pub fn may_be_pennies(&self) -> bool {
        self.is_open() && self.holds.is_squares()
    }

    fn may_be_outcome(&self) -> bool {
        let is_unheaded = match self.holds {
            Holds::YesOrNo => matches!(self.basis, Basis::Unknown | Basis::Contradicted),
            holds => holds.is_players() && self.is_open(),
        };
        is_unheaded || (self.role == Column::Conjecture && self.basis != Basis::Chosen && self.holds.is_players())
    }

    fn is_bare_yes(&self) -> bool {
        self.holds == Holds::YesOrNo && matches!(self.role, Column::Outcome(Telling::Winner | Telling::Loser))
    }

    fn claim(&self) -> Option<Claim> {
        Some(match self.holds {
            _ if !self.role.is_outcome() && !self.may_be_outcome() => return None,
            _ if self.basis == Basis::Chosen => Claim::Chosen,
            _ if self.heading.aside == Some(Aside::Prediction) => Claim::Prediction,
            _ if self.is_bare_yes() => Claim::YesToAnOutcome,
            Holds::Players | Holds::Letters | Holds::YesOrNo if self.role.is_outcome() => Claim::Good,
            _ if self.role.is_outcome() => Claim::Headed,
            Holds::Players if self.is_open() => Claim::Good,
            Holds::YesOrNo => Claim::YesOrNo,
            _ => Claim::Faint,
        })
    }
}
