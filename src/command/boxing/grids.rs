//! `boxing draw`: grids on their own, with no score and no winner. There is nothing to work out, so the request is
//! its own result.

use crate::boxing::{Bout, Grid, NamedGrid};
use crate::command::report::{Field, Report};
use crate::command::{Failure, Figure, Figures, Outcome, Role};
use crate::figure::Look;
use crate::figure::boxing::plain;
use crate::scene::Scene;
use crate::wording::Wording;

pub struct Grids {
    pub subject: Subject,
    pub caption: Option<String>,
}

pub enum Subject {
    Played { bout: Box<Bout>, players: Vec<usize>, marks_choices: bool },
    Named(Vec<NamedGrid>),
    Lone(Box<Grid>),
    Blank,
}

impl Grids {
    /// Both grids of `bout`, with the paths so far.
    pub fn of(bout: Bout) -> Self {
        Self {
            subject: Subject::Played { bout: Box::new(bout), players: vec![0, 1], marks_choices: false },
            caption: None,
        }
    }

    pub fn scene(&self, look: &Look) -> Scene {
        plain::row(self.each(look), self.caption.as_deref().filter(|_| look.captions), look)
    }

    /// A scene for each grid, with no caption.
    pub fn apart(&self, look: &Look) -> Vec<Scene> {
        self.each(look).into_iter().map(|grid| plain::row(vec![grid], None, look)).collect()
    }

    fn each(&self, look: &Look) -> Vec<Scene> {
        match &self.subject {
            Subject::Played { bout, players, marks_choices } => {
                players.iter().map(|&player| plain::player(bout, player, *marks_choices, look)).collect()
            }
            Subject::Named(all) => {
                all.iter().map(|named| plain::named(&look.wording.grid_name(*named), &named.grid(), look)).collect()
            }
            Subject::Lone(grid) => vec![plain::lone(grid, look)],
            Subject::Blank => vec![plain::empty(look)],
        }
    }

    fn description(&self, wording: &Wording) -> String {
        self.scene(&Look { wording: wording.clone(), ..Look::default() }).description
    }
}

impl Outcome for Grids {
    fn report(&self, wording: &Wording) -> Report {
        let grids: Vec<Grid> = match &self.subject {
            Subject::Played { bout, players, .. } => players.iter().map(|&player| bout.grids[player]).collect(),
            Subject::Named(all) => all.iter().map(|named| named.grid()).collect(),
            Subject::Lone(grid) => vec![**grid],
            Subject::Blank => Vec::new(),
        };
        Report::default().given("grids", Field::list(&grids)).found("description", self.description(wording))
    }

    fn text(&self, wording: &Wording) -> String {
        format!("{}\n", self.description(wording))
    }

    fn figures(&self, look: &Look, _columns: Option<usize>) -> Result<Figures, Failure> {
        Ok(Figures::of([Figure::new(Role::Main, "grids", self.scene(look))]))
    }
}
