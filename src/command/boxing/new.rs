//! `boxing new`: grids to play on, and a match file to fill in.

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use super::grid_text;
use crate::boxing::match_file::text;
use crate::boxing::{Bout, Grid, NamedGrid, Rules};
use crate::command::report::{Field, Report};
use crate::command::{Failure, Figure, Figures, Outcome, Role, TextFile};
use crate::figure::Look;
use crate::figure::boxing::pages;
use crate::figure::paper::Paper;
use crate::wording::Wording;

pub struct Deal {
    pub rules: Rules,
    pub names: [String; 2],
    /// For each player, a named grid or else a random one. With `None` the grids are left blank.
    pub grids: Option<[Option<NamedGrid>; 2]>,
    pub seed: u64,
    pub count: u8,
    pub paper: Paper,
}

pub struct Dealt {
    request: Deal,
    /// `None` for blank grids.
    matches: Vec<Option<Bout>>,
}

impl Deal {
    pub fn run(self) -> Dealt {
        let mut rng = ChaCha8Rng::seed_from_u64(self.seed);
        let mut deal = |wanted: [Option<NamedGrid>; 2]| {
            let grids = wanted.map(|named| named.map_or_else(|| Grid::random(self.rules, &mut rng), NamedGrid::grid));
            let mut bout = Bout::new(self.rules, grids);
            bout.names = self.names.clone();
            bout
        };
        let matches = (0..self.count).map(|_| self.grids.map(&mut deal)).collect();
        Dealt { request: self, matches }
    }
}

impl Dealt {
    /// Each match, with the end of its files' names.
    fn numbered(&self) -> impl Iterator<Item = (String, Option<&Bout>)> {
        let suffix = |number: usize| if self.matches.len() > 1 { format!("-{number:02}") } else { String::new() };
        (1..).map(suffix).zip(self.matches.iter().map(Option::as_ref))
    }
}

impl Outcome for Dealt {
    fn report(&self, _wording: &Wording) -> Report {
        let pairs = self.matches.iter().flatten().map(|bout| Field::list(&bout.grids));
        Report::default().given("rules", self.request.rules).given("grids", Field::list(pairs))
    }

    fn text(&self, wording: &Wording) -> String {
        let grids: String = self.matches.iter().flatten().map(|bout| format!("\n{}", grid_text::grids(bout))).collect();
        format!("{}.\n{grids}", wording.rules(self.request.rules))
    }

    fn figures(&self, look: &Look, _columns: Option<usize>) -> Result<Figures, Failure> {
        let Deal { rules, names, paper, .. } = &self.request;
        Ok(Figures::of(self.numbered().flat_map(|(suffix, bout)| {
            let sheets = look.mount_all(pages::to_play_on(bout, *rules, names, look), *paper);
            sheets.into_iter().map(move |sheet| Figure::new(Role::Other, format!("grids{suffix}"), sheet))
        })))
    }

    fn forms(&self) -> Vec<TextFile> {
        let Deal { rules, names, .. } = &self.request;
        let form = |(suffix, bout): (String, Option<&Bout>)| {
            (format!("match{suffix}.txt"), text::template(*rules, names, bout.map(|bout| &bout.grids)))
        };
        self.numbered().map(form).collect()
    }
}
