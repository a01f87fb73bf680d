//! `circuit`: a Hamiltonian circuit of a board, or why there is none.

use super::report::Report;
use super::{Failure, Figures, Outcome, board_text};
use crate::budget::Budget;
use crate::figure::{self, Look};
use crate::storyboard;
use crate::storyboard::diagram::Diagram;
use crate::tiling::board::{Board, Square};
use crate::tiling::solve::circuit::{self, Search};
use crate::wording::{Wording, say};

pub struct FindCircuit {
    pub board: Board,
}

#[derive(Debug)]
pub struct Searched {
    pub board: Board,
    pub search: Search,
}

impl FindCircuit {
    pub fn run(self, budget: &dyn Budget) -> Result<Searched, Failure> {
        Ok(Searched { search: circuit::search(&self.board, budget)?, board: self.board })
    }
}

impl Searched {
    /// Whether there is one, as a caption.
    pub fn headline(&self, wording: &Wording) -> String {
        say!(wording, "circuit-headline", status = status(&self.search))
    }
}

impl Outcome for Searched {
    fn report(&self, wording: &Wording) -> Report {
        Report::default().given("board", &self.board).found("circuit", report(&self.board, Some(&self.search), wording))
    }

    fn text(&self, wording: &Wording) -> String {
        let Self { board, search } = self;
        let (headline, reason) = (self.headline(wording), wording.circuit_reason(board, search));
        format!("{headline}.\n{reason}\n\n{}", board_text::circuit(board, search, wording))
    }

    fn notes(&self, _wording: &Wording) -> Vec<String> {
        match self.search {
            Search::Unknown => vec!["--time-limit gives the search longer.".into()],
            _ => Vec::new(),
        }
    }

    fn figures(&self, look: &Look, _columns: Option<usize>) -> Result<Figures, Failure> {
        let (Self { board, search }, wording) = (self, &look.wording);
        if !figure::can_draw(board) {
            return Ok(Figures::past_the_limit());
        }
        let figures = Figures::of_steps(&storyboard::circuit(board, search, wording), look);
        Ok(figures.on_a_page(board_title(board, wording), verdict(board, search, wording)))
    }
}

fn status(search: &Search) -> &'static str {
    match search {
        Search::Found(_) => "found",
        Search::Unknown => "unknown",
        _ => "none",
    }
}

/// Whether there is a circuit, then why.
pub fn verdict(board: &Board, search: &Search, wording: &Wording) -> String {
    say!(wording, "circuit-and-reason", status = status(search), reason = wording.circuit_reason(board, search))
}

/// The `circuit` field of every command that has one.
pub fn report(board: &Board, search: Option<&Search>, wording: &Wording) -> Report {
    let Some(search) = search else { return fields("skipped", None, say!(wording, "circuit-not-sought")) };
    let squares = if let Search::Found(circuit) = search { Some(circuit.squares()) } else { None };
    let report = fields(status(search), squares, wording.circuit_reason(board, search));
    let Search::NoLoops(shortage) = search else { return report };
    let certificate = Report::default()
        .found("squares", shortage.squares())
        .found("needed", shortage.needed())
        .found("available", shortage.available());
    report.found("shortage", certificate)
}

pub fn fields(status: &'static str, squares: Option<&[Square]>, reason: String) -> Report {
    Report::default().found("status", status).found("squares", squares).found("reason", reason)
}

pub fn board_title(board: &Board, wording: &Wording) -> String {
    storyboard::describe(&Diagram::new(board, []), wording).0
}
