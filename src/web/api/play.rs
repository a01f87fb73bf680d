//! The Play view's questions: a board, and how a game on it stands.

use serde::{Deserialize, Serialize};

use super::figures::Image;
use super::playable::{read_board, read_game};
use super::reply::Result;
use crate::command::squares;
use crate::figure::Look;
use crate::storyboard::diagram::Diagram;
use crate::tiling::board::{Board, Pair, Square, named};
use crate::tiling::proof::{self, Argument, Game, Proof, Side};
use crate::wording::Wording;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Setup {
    board: String,
    /// Unshaded, for other pieces.
    #[serde(default)]
    plain: bool,
}

#[derive(Serialize)]
pub struct BoardRead {
    #[serde(flatten)]
    board: ShownBoard,
    notes: Vec<String>,
}

#[derive(Serialize)]
pub struct ShownBoard {
    word: String,
    rows: Board,
    picture: Image,
}

impl Setup {
    pub fn answer(&self, look: &Look) -> Result<BoardRead> {
        let reading = read_board(&self.board)?;
        let diagram = Diagram { shaded: !self.plain, ..Diagram::new(&reading.board, []) };
        Ok(BoardRead { board: ShownBoard::of(&diagram, look), notes: reading.notes })
    }
}

impl ShownBoard {
    fn new(board: &Board, look: &Look) -> Self {
        Self::of(&Diagram::new(board, []), look)
    }

    pub fn of(diagram: &Diagram, look: &Look) -> Self {
        let board = &diagram.board;
        Self { word: named::word_for(board), rows: board.clone(), picture: Image::of_board(diagram, look) }
    }
}

/// Squares are written as on the command line.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Position {
    board: String,
    pennies: String,
    /// In the order that they were laid.
    #[serde(default)]
    clips: String,
}

#[derive(Serialize)]
pub struct Standing {
    #[serde(flatten)]
    game: Verdict,
    /// For what the paperclips laid so far leave.
    rest: Verdict,
    hint: Option<Hint>,
}

#[derive(Serialize)]
struct Verdict {
    winner: Side,
    reason: String,
    tiling: Vec<Pair>,
    stuck: Vec<Square>,
    partners: Vec<Square>,
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
enum Hint {
    Look,
    Lay { clip: Pair },
    Lift { clip: Pair },
}

impl Position {
    pub fn answer(&self, wording: &Wording) -> Result<Standing> {
        let start = read_game(&self.board, &self.pennies)?;
        let diagram = Diagram { pennies: start.pennies.clone(), ..Diagram::new(&start.board, []) };
        let clips = squares::read_clips(&self.clips, &diagram)?;
        squares::check_clips(&clips, &diagram)?;
        let after = |laid: usize| {
            proof::decide(Game::new(start.board.clone(), [&start.pennies, clips[..laid].as_flattened()].concat()))
        };
        let (game, rest) = (after(0)?, after(clips.len())?);
        let hint = if !game.paperclips_win() {
            Some(Hint::Look)
        } else if let Some(tiling) = rest.tiling() {
            next_clip(&rest.game.free, tiling).map(|clip| Hint::Lay { clip })
        } else {
            let laid: Vec<usize> = (1..=clips.len()).collect();
            let sound = laid.partition_point(|&laid| after(laid).is_ok_and(|proof| proof.paperclips_win()));
            Some(Hint::Lift { clip: clips[sound] })
        };
        Ok(Standing { game: Verdict::new(&game, wording), rest: Verdict::new(&rest, wording), hint })
    }
}

impl Verdict {
    fn new(proof: &Proof, wording: &Wording) -> Self {
        // Counting colors needs no marks.
        let obstruction = proof.verdict.obstruction().filter(|_| !matches!(proof.argument, Argument::Colors));
        Self {
            winner: proof.winner(),
            reason: wording.reason(proof),
            tiling: proof.tiling().unwrap_or_default().into(),
            stuck: obstruction.map(|it| it.squares().into()).unwrap_or_default(),
            partners: obstruction.map(|it| it.neighbors().into()).unwrap_or_default(),
        }
    }

    /// A letter for each of `squares`: `r` or `u` where a paperclip goes right or up from it, `s` and `p` for an
    /// obstruction and its partners, and else a dot. Dots at the end are left off.
    fn letters(&self, squares: &[Square]) -> String {
        let mut letters = vec!['.'; squares.len()];
        let clips = self.tiling.iter().map(|&[a, b]| (a.min(b), if a.y == b.y { 'r' } else { 'u' }));
        let (stuck, partners) = (self.stuck.iter().map(|&it| (it, 's')), self.partners.iter().map(|&it| (it, 'p')));
        for (square, letter) in clips.chain(stuck).chain(partners) {
            if let Ok(index) = squares.binary_search(&square) {
                letters[index] = letter;
            }
        }
        String::from_iter(letters).trim_end_matches('.').into()
    }
}

/// The paperclip of `tiling` that is most nearly forced.
fn next_clip(free: &Board, tiling: &[Pair]) -> Option<Pair> {
    tiling.iter().copied().min_by_key(|clip| clip.iter().map(|&square| free.neighbors(square).count()).min())
}

/// Every placement on a board, worked out in advance for a page with no server.
#[derive(Serialize)]
pub struct WorkedOut {
    #[serde(flatten)]
    board: ShownBoard,
    squares: Vec<Square>,
    reasons: Vec<(Side, String)>,
    /// For each pair of `squares`, in order: its place in `reasons`, a colon, and its [`Verdict::letters`].
    games: Vec<String>,
}

pub fn worked_out(board: &Board, look: &Look) -> Result<WorkedOut> {
    let mut squares: Vec<Square> = board.squares().collect();
    squares.sort();
    let (mut reasons, mut games) = (Vec::new(), Vec::new());
    for (index, &a) in squares.iter().enumerate() {
        for &b in &squares[index + 1..] {
            let verdict = Verdict::new(&proof::decide(Game::new(board.clone(), vec![a, b]))?, &look.wording);
            let letters = verdict.letters(&squares);
            let reason = (verdict.winner, verdict.reason);
            let place = reasons.iter().position(|known| *known == reason).unwrap_or(reasons.len());
            if place == reasons.len() {
                reasons.push(reason);
            }
            games.push(format!("{place}:{letters}"));
        }
    }
    Ok(WorkedOut { board: ShownBoard::new(board, look), squares, reasons, games })
}
