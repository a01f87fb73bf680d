//! `draw`: one figure for a teacher's own document.

mod panel;
mod puzzles;

use serde::Serialize;

pub use panel::Panel;

use super::{Answer, Context, Failure, Figure, Role};
use crate::board::Color::{Dark, Light};
use crate::board::{Board, Square};
use crate::diagnostic::Diagnostic;
use crate::draw::Length;
use crate::figure::paper::Paper;
use crate::figure::{self, Look, life_size, sheet};
use crate::proof::diagram::{Diagram, Mark, Tone};
use crate::proof::{Argument, Proof};
use crate::words::{counted, grouped};

const MAX_BOARDS: usize = 120;
const MAX_SQUARES: usize = 100_000;
const PUZZLES_A_PAGE: usize = 12;

/// The flags that belong to the whole figure, whichever board they follow.
#[derive(clap::Args, Debug)]
#[command(next_help_heading = "Sheets")]
pub struct Sheet {
    /// Repeat the board, for students to fill in
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..), group = "kind")]
    pub copies: Option<u16>,
    /// Draw every placement of two pennies on the board
    #[arg(long, group = "kind", conflicts_with = "pennies")]
    pub every_placement: bool,
    /// Make a sheet of this many practice games, and its key
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..), group = "kind",
        conflicts_with_all = ["pennies", "cover", "obstruction", "answer", "paths", "clip"])]
    pub puzzles: Option<u16>,
    /// How many of the puzzles paperclips win [default: half]
    #[arg(long, value_name = "N", requires = "puzzles")]
    pub paperclip_wins: Option<u16>,
    /// Another seed gives other puzzles
    #[arg(long, default_value_t = 1, requires = "puzzles")]
    pub seed: u64,
    /// A page to play on with real pennies and paperclips, with a ruler to check the print
    #[arg(long, group = "kind", conflicts_with_all = ["width", "height"])]
    pub life_size: bool,
    /// The paper for puzzles or a life-size board
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    pub paper: Paper,
    /// The side of a life-size square, for larger coins [default: 21mm]
    #[arg(long, value_name = "LENGTH", requires = "life_size")]
    pub square: Option<Length>,
}

#[derive(Serialize)]
pub struct Report {
    boards: Vec<Drawn>,
}

#[derive(Serialize)]
struct Drawn {
    /// Absent for a general board, as its pennies are.
    board: Option<Board>,
    pennies: Option<Vec<Square>>,
    description: String,
    /// Only for puzzles.
    winner: Option<&'static str>,
}

type Captioned = (Diagram, Option<String>);

impl Sheet {
    pub fn answer(&self, panels: &[Panel], context: &Context) -> Result<Answer<Report>, Failure> {
        let mut notes = Vec::new();
        let bare = panels.iter().map(|panel| panel.bare(context, &mut notes)).collect::<Result<Vec<_>, _>>()?;
        let is_single = self.every_placement || self.puzzles.is_some() || self.life_size;
        if is_single && (bare.len() > 1 || bare[0].general.is_general()) {
            let error = Diagnostic::new("--every-placement, --puzzles and --life-size take one board of a fixed size");
            return Err(error.hint("give a single board, such as 4x4").into());
        }
        let size = bare[0].board.size();
        let repeats =
            if self.every_placement { size * (size - 1) / 2 } else { self.copies.or(self.puzzles).unwrap_or(1).into() };
        require_room(repeats * bare.len(), repeats * bare.iter().map(|diagram| diagram.board.size()).sum::<usize>())?;
        if let Some(count) = self.puzzles {
            return self.puzzle_sheets(count.into(), &panels[0], &bare[0], notes, context);
        }

        let mut boards: Vec<Captioned> = Vec::new();
        for (panel, diagram) in panels.iter().zip(bare) {
            if self.every_placement {
                for pennies in puzzles::placements(&diagram.board) {
                    let diagram = panel.layered(Diagram { pennies: pennies.into(), ..diagram.clone() }, context)?;
                    let is_covered = diagram.marks.iter().any(|mark| matches!(mark, Mark::Clips(..) | Mark::Wires(_)));
                    let winner = panel.answer.then(|| if is_covered { "Paperclips win" } else { "Pennies win" }.into());
                    boards.push((diagram, winner));
                }
            } else {
                boards.extend(vec![(panel.layered(diagram, context)?, panel.caption.clone()); repeats]);
            }
        }
        let drawn: Vec<Drawn> = boards.iter().map(|(diagram, _)| Drawn::new(diagram, None)).collect();
        let heading = panels[0].caption.as_deref().filter(|_| self.every_placement);
        let figures = context.look.map(|look| self.figure(boards, heading, &look, context)).transpose()?;
        let text = match &drawn[..] {
            [only] => format!("{}\n", only.description),
            all => format!("A grid of {}.\n", counted(all.len(), "board")),
        };
        Ok(Answer { notes, figures: figures.into_iter().collect(), ..Answer::new(Report { boards: drawn }, text) })
    }

    fn figure(
        &self,
        mut boards: Vec<Captioned>,
        heading: Option<&str>,
        look: &Look,
        context: &Context,
    ) -> Result<Figure, Failure> {
        let described = |(diagram, caption): &Captioned| {
            format!("{} {}", panel::words(diagram).1, caption.as_deref().unwrap_or_default())
        };
        let description = boards.iter().map(described).collect::<Vec<_>>().join(" ");
        boards.iter_mut().for_each(|(_, caption)| *caption = caption.take().filter(|_| look.captions));
        let (scene, title) = match &boards[..] {
            [(diagram, caption)] if self.life_size => {
                let side = self.square.map_or(life_size::SQUARE, |length| length.0);
                (life_size::page(diagram, caption.as_deref(), side, self.paper, &look.theme)?, panel::words(diagram).0)
            }
            [(diagram, caption)] => (figure::panel::alone(diagram, caption.as_deref(), look), panel::words(diagram).0),
            all => (
                sheet::grid(all, context.columns, heading.map(|title| (title, "")), &look.theme),
                counted(all.len(), "board"),
            ),
        };
        Ok(Figure::new(Role::Main, "", scene.described(title, description.trim())))
    }

    fn puzzle_sheets(
        &self,
        count: usize,
        panel: &Panel,
        bare: &Diagram,
        notes: Vec<String>,
        context: &Context,
    ) -> Result<Answer<Report>, Failure> {
        let wins = self.paperclip_wins.map_or(count.div_ceil(2), usize::from);
        let proofs = puzzles::choose(&bare.board, count, wins, self.seed, context)?;
        let (mut asked, mut answered, mut drawn) = (Vec::new(), Vec::new(), Vec::new());
        for (number, proof) in (1..).zip(&proofs) {
            let diagram = panel.layered(Diagram { pennies: proof.game.pennies.clone(), ..bare.clone() }, context)?;
            drawn.push(Drawn::new(&diagram, Some(proof.winner())));
            let (marks, why) = key(proof);
            answered.push((Diagram { marks, ..diagram.clone() }, Some(format!("{number}. {}{why}", proof.headline()))));
            asked.push((diagram, Some(format!("{number}. Winner: ______________"))));
        }

        let title = panel.caption.as_deref().unwrap_or("Pennies vs Paperclips");
        let task = "Can paperclips cover every square that has no penny? Each covers two squares that share a side. \
                    Draw a cover, or say why there is none.";
        let mut legend = String::from("Any full cover is right; one is shown.");
        if answered.iter().any(|(diagram, _)| matches!(diagram.marks[..], [Mark::Tags(..), ..])) {
            legend += " Diamonds mark squares with too few neighbors, and rings mark those neighbors.";
        }
        let mut figures = Vec::new();
        for (name, boards, title, words) in
            [("puzzles", &asked, title, task), ("key", &answered, &format!("{title}: key"), &legend)]
        {
            let Some(look) = context.look else { break };
            for (page, boards) in (1..).zip(boards.chunks(PUZZLES_A_PAGE)) {
                let name = if count > PUZZLES_A_PAGE { format!("{name}-{page:02}") } else { name.into() };
                let games = boards.iter().map(|(diagram, caption)| {
                    format!("{} {}", caption.as_deref().unwrap_or_default(), panel::words(diagram).1)
                });
                let description = format!("{words} {}", games.collect::<Vec<_>>().join(" ").replace('_', ""));
                let scene = sheet::grid(boards, context.columns, look.captions.then_some((title, words)), &look.theme);

                figures.push(Figure::new(
                    Role::Other,
                    name,
                    look.mount(scene.described(title, description), self.paper),
                ));
            }
        }
        let text = format!(
            "{} from seed {}: paperclips win {wins}, and pennies win {}.\n",
            counted(count, "puzzle"),
            self.seed,
            count - wins
        );
        Ok(Answer { notes, figures, ..Answer::new(Report { boards: drawn }, text) })
    }
}

impl Drawn {
    fn new(diagram: &Diagram, winner: Option<&'static str>) -> Self {
        let fixed = (!diagram.general.is_general()).then(|| (diagram.board.clone(), diagram.pennies.clone()));
        let (board, pennies) = fixed.unzip();
        Self { board, pennies, description: panel::words(diagram).1, winner }
    }
}

/// What the key shows for a puzzle, and the words that follow its winner.
fn key(proof: &Proof) -> (Vec<Mark>, String) {
    let free = &proof.game.free;
    match (proof.verdict.obstruction(), &proof.argument) {
        (Some(_), Argument::Colors) => {
            (Vec::new(), format!(": {} dark and {} light are free", free.count(Dark), free.count(Light)))
        }
        (Some(obstruction), _) => (Mark::obstruction(obstruction).into(), ": too few neighbors".into()),
        (None, _) => (vec![Mark::Clips(Tone::Plain, proof.tiling().unwrap_or_default().into())], String::new()),
    }
}

fn require_room(boards: usize, squares: usize) -> Result<(), Diagnostic> {
    let limit = format!("{MAX_BOARDS} boards, or {} squares in all", grouped(MAX_SQUARES));
    match boards {
        0 => Err(Diagnostic::new("the board has no room for two pennies").hint("use a board of at least two squares")),
        _ if boards > MAX_BOARDS || squares > MAX_SQUARES => {
            let error =
                Diagnostic::new(format!("a sheet of {} is past the limit of {limit}", counted(boards, "board")));
            Err(error.hint("draw fewer boards, or smaller ones"))
        }
        _ => Ok(()),
    }
}
