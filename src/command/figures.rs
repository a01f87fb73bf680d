//! The figures of one result, and the ways to cut them down.

use std::collections::BTreeSet;

use crate::diagnostic::Diagnostic;
use crate::figure::{self, Look};
use crate::plain_text::listed;
use crate::scene::{Format, Scene, Writer, pdf};
use crate::storyboard::diagram::Step;

const MOST_IN_A_STRIP: usize = 60;
const MOST_IN_A_ROW: usize = 4;

#[derive(Default)]
pub struct Figures {
    pub all: Vec<Figure>,
    /// The heading and summary of a page that steps through them, if they are steps.
    pub page: Option<(String, String)>,
    /// On anything that could not be drawn.
    pub notes: Vec<String>,
}

pub struct Figure {
    /// The file name, less its extension. A figure with no name is named after the call.
    pub name: String,
    pub scene: Scene,
    pub role: Role,
    /// Whether the page that steps through it prints it at full size, with nothing else on its sheet.
    pub has_own_sheet: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// The figure meant when only one can be had.
    Main,
    /// One of a run that the page steps through.
    Step,
    Other,
}

impl Figure {
    pub fn new(role: Role, name: impl Into<String>, scene: Scene) -> Self {
        Self { name: name.into(), scene, role, has_own_sheet: role != Role::Step }
    }
}

impl Figures {
    pub fn of(all: impl IntoIterator<Item = Figure>) -> Self {
        Self { all: all.into_iter().collect(), ..Self::default() }
    }

    /// Steps as figures whose names sort in order.
    pub fn of_steps(steps: &[Step], look: &Look) -> Self {
        let digits = steps.len().to_string().len().max(2);
        let mut all = Vec::new();
        for (step, scene) in steps.iter().zip(figure::steps(steps, look)) {
            all.push(Figure::new(Role::Step, format!("step-{:0digits$}-{}", all.len() + 1, step.name), scene));
        }
        Self::of(all)
    }

    /// For a board that is too large to draw.
    pub fn past_the_limit() -> Self {
        let note =
            format!("No figures were drawn: the board is past the limit of {0}x{0} for figures.", figure::MAX_SIDE);
        Self { notes: vec![note], ..Self::default() }
    }

    pub fn on_a_page(self, title: String, summary: String) -> Self {
        Self { page: Some((title, summary)), ..self }
    }

    pub fn one_to_a_sheet(mut self) -> Self {
        for figure in &mut self.all {
            figure.has_own_sheet = true;
        }
        self
    }

    pub fn steps(&self) -> impl Iterator<Item = &Figure> {
        self.all.iter().filter(|figure| figure.role == Role::Step)
    }

    /// Gives each the size that `look` asks for.
    pub fn fit(&mut self, look: &Look) {
        for figure in &mut self.all {
            figure.scene = look.fit(std::mem::take(&mut figure.scene));
        }
    }

    /// A list of the characters that no font has, if there are any.
    pub fn lacking(&self) -> Option<String> {
        let lacking: BTreeSet<char> = self.all.iter().flat_map(|figure| figure.scene.lacking()).collect();
        (!lacking.is_empty()).then(|| listed(lacking.iter().map(|&c| format!("{c} (U+{:04X})", u32::from(c))), "or"))
    }

    /// The main figure, or as PDF every page. `notes` may say why there is none.
    pub fn one_file(&self, writer: Writer, notes: &[String]) -> Result<Vec<u8>, Diagnostic> {
        // Beside a main figure, steps are left out, and so is all else unless there are pages for it.
        let has_main = self.all.iter().any(|figure| figure.role == Role::Main);
        let is_kept = |figure: &&Figure| {
            !has_main || figure.role == Role::Main || (figure.role == Role::Other && writer.format == Format::Pdf)
        };
        match (&self.all.iter().filter(is_kept).collect::<Vec<_>>()[..], writer.format) {
            ([], _) => {
                Err(Diagnostic::new(format!("there is no figure to write. {}", notes.join(" "))).hint("leave out -o"))
            }
            ([only], _) => writer.write(&only.scene),
            (all, Format::Pdf) => pdf::write(&all.iter().map(|figure| &figure.scene).collect::<Vec<_>>()),
            (all, _) => {
                let strip = if self.page.is_some() { "join them with --strip, " } else { "" };
                let error = Diagnostic::new(format!("this call draws {} figures, and -o names one file", all.len()));
                Err(error.hint(format!("{strip}pick one with --only N, or name a folder or a .pdf")))
            }
        }
    }

    /// Joins the steps into one figure.
    pub fn join_steps(&mut self, columns: Option<usize>, look: &Look) -> Result<(), Diagnostic> {
        let (Some((title, summary)), count @ 1..) = (self.page.take(), self.steps().count()) else { return Ok(()) };
        if count > MOST_IN_A_STRIP {
            let error = Diagnostic::new(format!("a strip of {count} steps is past the limit of {MOST_IN_A_STRIP}"));
            return Err(error.command_hint("leave out --strip; -o proof.pdf puts every step in one file"));
        }
        let rows = count.div_ceil(MOST_IN_A_ROW);
        let steps = self.all.drain(..).filter(|figure| figure.role == Role::Step).map(|figure| figure.scene).collect();
        let strip = figure::sheet::strip(steps, columns.unwrap_or(count.div_ceil(rows)), look);
        self.all.push(Figure::new(Role::Main, "strip", strip.described(title, summary)));
        Ok(())
    }

    /// Keeps just the figure with this number, counted from 1.
    pub fn keep_only(&mut self, number: usize) -> Result<(), Diagnostic> {
        let count = self.all.len();
        if number > count {
            let error = Diagnostic::new(format!("there is no figure {number}: this call draws {count}"));
            return Err(error.command_hint("give a smaller number to --only, or leave it out"));
        }
        self.all = vec![self.all.swap_remove(number - 1)];
        self.page = None;
        Ok(())
    }
}
