//! The words of `draw`: one or more boards, each with its own flags, and the flags of the whole sheet.

use std::ffi::OsString;

use clap::{Args, Parser};

use super::numbers::{Patience, up_to};
use super::piece::PieceWord;
use crate::command::Reader;
use crate::command::draw::{Draw, Kind, MAX_BOARDS, MAX_RECORDED, TypedPanel};
use crate::diagnostic::Result;
use crate::figure::paper::Paper;
use crate::scene::Length;
use crate::storyboard::diagram::Coordinates;
use crate::tiling::board::penny::MOST_PLACED;

#[derive(Args)]
#[group(skip)]
pub struct DrawWords {
    // Clap sees every board's words as one board's, so this only checks them.
    #[command(flatten)]
    run_together: PanelWords,
    #[arg(skip)]
    pub panels: Vec<PanelWords>,
    #[command(flatten)]
    pub patience: Patience,
    #[command(flatten)]
    pub sheet: SheetWords,
}

#[derive(Args)]
#[group(skip)]
pub struct PanelWords {
    /// A size (8x6), a general size (2kx2, 2kx2m), a name, rows from the top, a file, or -
    pub board: String,
    /// Column and row from the lower left: 2,3 or b3; on a general board, 2k-1,2. A lone + starts another board
    #[arg(value_name = "PENNY")]
    pub pennies: Vec<String>,
    #[command(flatten)]
    pub piece: PieceWord,
    /// Leave the dark squares white
    #[arg(long)]
    pub blank: bool,
    /// How to label columns and rows
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    pub coordinates: Coordinates,
    /// Show the board as a graph
    #[arg(long)]
    pub graph: bool,
    /// Show a Hamiltonian circuit
    #[arg(long)]
    pub circuit: bool,
    /// Show the circuit with arrows, and the comb's numbered moments
    #[arg(long)]
    pub moments: bool,
    /// Show the paths that the pennies cut the circuit into
    #[arg(long)]
    pub paths: bool,
    /// Use a circuit of your own, written as for `verify`: "a1 a2 b2 b1", or a file
    #[arg(long, value_name = "CIRCUIT")]
    pub along: Option<String>,
    /// Show a cover
    #[arg(long)]
    pub cover: bool,
    /// Show squares that have too few neighbors; with --piece, the coloring that rules out a cover
    #[arg(long, visible_alias = "coloring")]
    pub obstruction: bool,
    /// Show a cover or an obstruction, whichever there is
    #[arg(long)]
    pub answer: bool,
    /// On two rows, show the paperclips that pennies on one color force, and the odd run that is left
    #[arg(long)]
    pub forced: bool,
    /// Highlight squares: 2,3 4,5
    #[arg(long, value_name = "SQUARE", num_args = 1..)]
    pub highlight: Vec<String>,
    /// Lay paperclips of your own: 1,1:2,1 3,1:3,2
    #[arg(long, value_name = "SQUARE:SQUARE", num_args = 1.., visible_alias = "paperclip")]
    pub clip: Vec<String>,
    /// Label a square, inside it or with a pointer: --label 2,3 A --label 1,1 "start here"
    #[arg(long, value_names = ["SQUARE", "TEXT"], num_args = 2, allow_hyphen_values = true)]
    pub label: Vec<String>,
    /// Draw arrows, which may bend at squares on the way: 1,1:3,2 1,4:1,2:2,2
    #[arg(long, value_name = "SQUARE:SQUARE", num_args = 1..)]
    pub arrow: Vec<String>,
    /// Frame a window: between two corners, as 1,1:4,2, or for the induction's case A, B or C
    #[arg(long, value_name = "WINDOW")]
    pub window: Option<String>,
    /// Give the size of the board, and of the window, in braces
    #[arg(long)]
    pub braces: bool,
    /// In place of the board, a table to record this many games in. Pennies make its example row
    #[arg(long, value_name = "GAMES", value_parser = up_to::<MAX_RECORDED>)]
    pub record: Option<u8>,
    /// Words under the board, or over the table
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub caption: Option<String>,
}

// The flags that belong to the whole figure, whichever board they follow.
#[derive(Args)]
#[group(skip)]
#[command(next_help_heading = "Sheets")]
pub struct SheetWords {
    /// Repeat the board, for students to fill in
    #[arg(long, value_name = "N", value_parser = up_to::<MAX_BOARDS>, group = "kind")]
    pub copies: Option<u8>,
    /// Draw every placement of the pennies on the board
    #[arg(long, group = "kind", conflicts_with = "pennies")]
    pub every_placement: bool,
    /// Make a sheet of this many practice games, and its key
    #[arg(long, value_name = "N", value_parser = up_to::<MAX_BOARDS>, group = "kind",
        conflicts_with_all = ["pennies", "cover", "obstruction", "answer", "paths", "clip", "forced"])]
    pub puzzles: Option<u8>,
    /// How many pennies are in a puzzle, a placement or a record table, from 1 to 8 [default: 2; 1 in puzzles on an odd board; with --piece, the fewest that could leave a cover]
    #[arg(long = "pennies", value_name = "N", value_parser = up_to::<MOST_PLACED>)]
    pub penny_count: Option<u8>,
    /// How many of the puzzles paperclips win [default: half]
    #[arg(long, value_name = "N", requires = "puzzles")]
    pub paperclip_wins: Option<u16>,
    /// Another seed gives other puzzles
    #[arg(long, default_value_t = 1, requires = "puzzles")]
    pub seed: u64,
    /// A page to play on with real pennies and paperclips, with a ruler to check the print
    #[arg(long, group = "kind", conflicts_with_all = ["width", "height"])]
    pub life_size: bool,
    /// The paper for puzzles or a life-size board [default: letter]
    #[arg(long, value_enum, ignore_case = true)]
    pub paper: Option<Paper>,
    /// The side of a life-size square, for larger coins [default: 21mm]
    #[arg(long, value_name = "LENGTH", requires = "life_size")]
    pub square: Option<Length>,
}

impl DrawWords {
    /// Parses each stretch between `+` signs again, with its own flags. `words` follow the command's name.
    pub fn part_panels<Options: Args>(&mut self, words: &[OsString]) -> std::result::Result<(), clap::Error> {
        #[derive(Parser)]
        #[command(name = "pennyclip draw", no_binary_name = true, args_override_self = true)]
        struct Stretch<Options: Args> {
            #[command(flatten)]
            words: DrawWords,
            #[command(flatten)]
            options: Options,
        }
        for stretch in words.split(|word| word == "+") {
            self.panels.push(Stretch::<Options>::try_parse_from(stretch)?.words.run_together);
        }
        Ok(())
    }

    pub fn read(&self, reader: &mut Reader) -> Result<Draw> {
        let sheet = &self.sheet;
        let kind = if let Some(count) = sheet.puzzles {
            Kind::Puzzles { count, paperclip_wins: sheet.paperclip_wins, seed: sheet.seed.wrapping_add(reader.seed) }
        } else if sheet.every_placement {
            Kind::EveryPlacement
        } else if sheet.life_size {
            Kind::LifeSize { square: sheet.square }
        } else {
            Kind::Copies(sheet.copies.unwrap_or(1))
        };
        let panels = self.panels.iter().map(|panel| panel.typed().read(reader)).collect::<Result<_>>()?;
        Ok(Draw { panels, kind, pennies: sheet.penny_count, paper: sheet.paper.unwrap_or(reader.paper) })
    }
}

impl PanelWords {
    fn typed(&self) -> TypedPanel {
        TypedPanel {
            board: self.board.clone(),
            pennies: self.pennies.clone(),
            piece: self.piece.word.clone(),
            blank: self.blank,
            coordinates: self.coordinates,
            graph: self.graph,
            circuit: self.circuit,
            moments: self.moments,
            paths: self.paths,
            along: self.along.clone(),
            cover: self.cover,
            obstruction: self.obstruction,
            answer: self.answer,
            forced: self.forced,
            label: self.label.clone(),
            arrow: self.arrow.clone(),
            record: self.record,
            highlight: self.highlight.clone(),
            clip: self.clip.clone(),
            window: self.window.clone(),
            braces: self.braces,
            caption: self.caption.clone(),
        }
    }
}
