//! The words of `verify`.

use clap::{ArgGroup, Args};

use crate::command::Reader;
use crate::command::verify::Verify;
use crate::diagnostic::Result;
use crate::tiling::verify::Kind;

#[derive(Args)]
#[group(skip)]
#[command(group = ArgGroup::new("work").required(true).args(["circuit", "cover", "stuck"]))]
pub struct VerifyWords {
    /// A size (8x6), a name (redux), rows from the top ("###/#.#/###"), a file, or - for standard input
    pub board: String,
    /// Column and row from the lower left: 2,3 or "(2,3)" or b3
    #[arg(value_name = "PENNY")]
    pub pennies: Vec<String>,
    /// A circuit's squares in order, as "a1 a2 b2 b1"; or a file, or -
    #[arg(long, value_name = "SQUARES", num_args = 1..)]
    pub circuit: Vec<String>,
    /// The two squares of each paperclip, as "1,1:1,2 2,1:2,2"; or a file, or -
    #[arg(long, value_name = "PAPERCLIPS", num_args = 1..)]
    pub cover: Vec<String>,
    /// Squares with too few free neighbors, or a walled-off part, as "a1 c1"; or a file, or -
    #[arg(long, value_name = "SQUARES", num_args = 1..)]
    pub stuck: Vec<String>,
    /// For unfinished work, give one next move, or the move to take back
    #[arg(long)]
    pub hint: bool,
}

impl VerifyWords {
    pub fn read(&self, reader: &mut Reader) -> Result<Verify> {
        let game = reader.game(&self.board, &self.pennies)?;
        let (kind, words) = match (&self.circuit[..], &self.cover[..]) {
            ([], []) => (Kind::Stuck, &self.stuck),
            ([], _) => (Kind::Cover, &self.cover),
            _ => (Kind::Circuit, &self.circuit),
        };
        Ok(Verify { work: reader.work(kind, &words.join(" "), &game)?, game, gives_hint: self.hint })
    }
}
