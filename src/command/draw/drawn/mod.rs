//! The boards of a `draw` call, worked out, and their figures.

mod tables;

use crate::command::record::RecordTable;
use crate::command::report::{Field, Report};
use crate::command::{Failure, Figure, Figures, Outcome, Role};
use crate::figure::paper::Paper;
use crate::figure::{Look, life_size, panel, sheet};
use crate::plain_text::counted;
use crate::scene::{Length, Scene};
use crate::storyboard::describe;
use crate::storyboard::diagram::{Diagram, Mark, Tone};
use crate::storyboard::piece::answer_marks;
use crate::tiling::board::Color;
use crate::tiling::certificate::Verdict;
use crate::tiling::piece::PieceProof;
use crate::tiling::proof::{Argument, Proof, Side};
use crate::wording::{Wording, say};

const PUZZLES_A_PAGE: usize = 12;

#[derive(Clone, Copy)]
pub enum Kind {
    /// Each board, so many times over.
    Copies(u8),
    EveryPlacement,
    Puzzles {
        count: u8,
        paperclip_wins: Option<u16>,
        seed: u64,
    },
    LifeSize {
        square: Option<Length>,
    },
}

pub struct Drawn {
    pub boards: Vec<DrawnBoard>,
    pub kind: Kind,
    pub paper: Paper,
    /// The teacher's words for a whole sheet.
    pub heading: Option<String>,
}

#[derive(Clone)]
pub struct DrawnBoard {
    pub diagram: Diagram,
    /// The teacher's words.
    pub caption: Option<String>,
    /// Who wins, if the layers show that.
    pub winner: Option<Side>,
    /// For a puzzle, what its key shows.
    pub key: Option<Key>,
    /// Drawn in place of the board.
    pub table: Option<RecordTable>,
}

#[derive(Clone)]
pub struct Key {
    pub diagram: Diagram,
    ground: Ground,
}

/// Why a puzzle's winner wins.
#[derive(Clone)]
enum Ground {
    Cover,
    Colors { dark: usize, light: usize },
    TooFewNeighbors,
    Pieces(Box<PieceProof>),
}

type Captioned = (Diagram, Option<String>);

impl Key {
    pub(super) fn new(question: &Diagram, proof: &Proof) -> Self {
        let free = &proof.game.free;
        let (marks, ground) = match (&proof.verdict, &proof.argument) {
            (Verdict::Paperclips(tiling), _) => (vec![Mark::Clips(Tone::Plain, tiling.clips().into())], Ground::Cover),
            (_, Argument::Colors) => {
                (Vec::new(), Ground::Colors { dark: free.count(Color::Dark), light: free.count(Color::Light) })
            }
            (Verdict::Pennies(obstruction), _) => (Mark::obstruction(obstruction).into(), Ground::TooFewNeighbors),
        };
        Self { diagram: Diagram { marks, ..question.clone() }, ground }
    }

    pub(super) fn of_pieces(question: &Diagram, proof: PieceProof) -> Self {
        let marks = [answer_marks(&proof), question.marks.clone()].concat();
        Self { diagram: Diagram { marks, ..question.clone() }, ground: Ground::Pieces(Box::new(proof)) }
    }

    pub fn winner(&self) -> Side {
        Side::winning(match &self.ground {
            Ground::Cover => true,
            Ground::Colors { .. } | Ground::TooFewNeighbors => false,
            Ground::Pieces(proof) => proof.has_cover() == Some(true),
        })
    }

    pub fn headline(&self, wording: &Wording) -> String {
        match &self.ground {
            Ground::Pieces(proof) => wording.cover_headline(proof.has_cover()),
            _ => wording.headline(self.winner()),
        }
    }

    /// A few words to go under the winner. A cover speaks for itself.
    pub fn detail(&self, wording: &Wording) -> String {
        match self.ground {
            Ground::Cover => String::new(),
            Ground::Colors { dark, light } => say!(wording, "puzzle-detail-colors", dark = dark, light = light),
            Ground::TooFewNeighbors => say!(wording, "puzzle-detail-stuck"),
            Ground::Pieces(ref proof) => wording.piece_detail(proof),
        }
    }

    fn caption(&self, number: usize, wording: &Wording) -> String {
        match self.ground {
            Ground::Cover => say!(wording, "puzzle-key-cover", number = number),
            Ground::Colors { dark, light } => {
                say!(wording, "puzzle-key-colors", number = number, dark = dark, light = light)
            }
            Ground::TooFewNeighbors => say!(wording, "puzzle-key-stuck", number = number),
            Ground::Pieces(_) if self.winner() == Side::Paperclips => {
                say!(wording, "pieces-puzzle-yes", number = number)
            }
            Ground::Pieces(_) => say!(wording, "pieces-puzzle-no", number = number, detail = self.detail(wording)),
        }
    }
}

impl Drawn {
    /// The teacher's caption, or among every placement the winner.
    pub fn caption(&self, board: &DrawnBoard, wording: &Wording) -> Option<String> {
        match self.kind {
            Kind::EveryPlacement if let Some(key) = &board.key => Some(key.headline(wording)),
            Kind::EveryPlacement => board.winner.map(|winner| wording.headline(winner)),
            _ => board.caption.clone(),
        }
    }

    /// The whole figure, if it has record tables, which cannot be set out board by board.
    pub fn with_tables(&self, look: &Look, columns: Option<usize>) -> Option<Scene> {
        self.boards.iter().any(|board| board.table.is_some()).then(|| tables::scene(&self.boards, columns, look))
    }

    fn keys(&self) -> impl Iterator<Item = &Key> {
        self.boards.iter().flat_map(|board| &board.key)
    }

    fn one_figure(&self, look: &Look, columns: Option<usize>) -> Result<Figure, Failure> {
        if let Some(scene) = self.with_tables(look, columns) {
            return Ok(Figure::new(Role::Main, "", scene));
        }
        let wording = &look.wording;
        let (mut boards, mut descriptions) = (Vec::<Captioned>::new(), Vec::new());
        for board in &self.boards {
            let caption = self.caption(board, wording);
            let (_, description) = describe(&board.diagram, wording);
            descriptions.push(format!("{description} {}", caption.as_deref().unwrap_or_default()));
            boards.push((board.diagram.clone(), caption.filter(|_| look.captions)));
        }
        let scene = match (&boards[..], self.kind) {
            (all, Kind::LifeSize { square }) => {
                let side = square.map_or(life_size::SQUARE, |length| length.0);
                life_size::page(all, side, self.paper, look)?
            }
            ([(diagram, caption)], _) => panel::alone(diagram, caption.as_deref(), look),
            (all, _) => sheet::grid(all, columns, self.heading.as_deref().map(|heading| (heading, "")), look),
        };
        let title = match &boards[..] {
            [(diagram, _)] => describe(diagram, wording).0,
            all => say!(wording, "sheet-of-boards", count = all.len()),
        };
        Ok(Figure::new(Role::Main, "", scene.described(title, descriptions.join(" ").trim())))
    }

    fn puzzle_sheets(&self, look: &Look, columns: Option<usize>) -> Figures {
        let wording = &look.wording;
        let piece = self.boards.first().and_then(|board| board.diagram.piece());
        let title = self.heading.clone().unwrap_or_else(|| match piece {
            Some(piece) => say!(wording, "pieces-puzzles-title", pieces = wording.pieces(piece, 2)),
            None => say!(wording, "puzzles-title"),
        });
        let (mut questions, mut answers) = (Vec::new(), Vec::new());
        for ((number, board), key) in (1..).zip(&self.boards).zip(self.keys()) {
            let (caption, read_aloud) = match piece {
                Some(_) => (
                    say!(wording, "pieces-puzzle-blank", number = number),
                    say!(wording, "pieces-puzzle-blank-aloud", number = number),
                ),
                None => (
                    say!(wording, "puzzle-blank", number = number),
                    say!(wording, "puzzle-blank-aloud", number = number),
                ),
            };
            questions.push(SheetBoard { diagram: &board.diagram, caption, read_aloud });
            let caption = key.caption(number, wording);
            answers.push(SheetBoard { diagram: &key.diagram, read_aloud: caption.clone(), caption });
        }
        let legend = if self.keys().any(|key| matches!(key.ground, Ground::TooFewNeighbors)) {
            say!(wording, "puzzles-legend-with-marks")
        } else {
            say!(wording, "puzzles-legend")
        };
        let task = match piece {
            Some(piece) => say!(wording, "pieces-puzzles-task", pieces = wording.pieces(piece, 2)),
            None => say!(wording, "puzzles-task"),
        };
        let sheets = [
            ("puzzles", questions, title.clone(), task),
            ("key", answers, say!(wording, "puzzles-key-title", title = title), legend),
        ];
        let mut figures = Vec::new();
        for (name, boards, title, words) in sheets {
            for (page, on_page) in (1..).zip(boards.chunks(PUZZLES_A_PAGE)) {
                let name = if boards.len() > PUZZLES_A_PAGE { format!("{name}-{page:02}") } else { name.into() };
                let (mut captioned, mut description) = (Vec::new(), words.clone());
                for board in on_page {
                    captioned.push((board.diagram.clone(), Some(board.caption.clone())));
                    description += &format!(" {} {}", board.read_aloud, describe(board.diagram, wording).1);
                }
                let scene = sheet::grid(&captioned, columns, look.captions.then_some((&title, &words)), look);
                let scene = look.mount(scene.described(&title, description), self.paper);
                figures.push(Figure::new(Role::Other, name, scene));
            }
        }
        Figures::of(figures)
    }
}

struct SheetBoard<'a> {
    diagram: &'a Diagram,
    caption: String,
    /// The caption without its blank, for a screen reader.
    read_aloud: String,
}

impl Outcome for Drawn {
    fn report(&self, wording: &Wording) -> Report {
        let board = |drawn @ DrawnBoard { diagram, key, .. }: &DrawnBoard| {
            // A general board's squares only stand in for it.
            let fixed = Some(diagram).filter(|diagram| !diagram.general.is_general());
            Report::default()
                .given("board", fixed.map(|diagram| &diagram.board))
                .given("pennies", fixed.map(|diagram| &diagram.pennies[..]))
                .found("description", tables::description(drawn, wording))
                .found("winner", key.as_ref().map(Key::winner))
        };
        Report::default().found("boards", Field::list(self.boards.iter().map(board)))
    }

    fn text(&self, wording: &Wording) -> String {
        match (self.kind, &self.boards[..]) {
            (Kind::Puzzles { seed, .. }, all) => {
                let wins = self.keys().filter(|key| key.winner() == Side::Paperclips).count();
                let (count, losses) = (counted(all.len(), "puzzle"), all.len() - wins);
                if all.iter().any(|board| board.diagram.piece().is_some()) {
                    return format!("{count} from seed {seed}: {wins} with a cover, and {losses} with none.\n");
                }
                format!("{count} from seed {seed}: paperclips win {wins}, and pennies win {losses}.\n")
            }
            (_, [only]) => format!("{}\n", tables::description(only, wording)),
            (_, all) if all.iter().any(|board| board.table.is_some()) => {
                all.iter().map(|board| tables::description(board, wording) + "\n").collect()
            }
            (_, all) => format!("A grid of {}.\n", counted(all.len(), "board")),
        }
    }

    fn figures(&self, look: &Look, columns: Option<usize>) -> Result<Figures, Failure> {
        match self.kind {
            Kind::Puzzles { .. } => Ok(self.puzzle_sheets(look, columns)),
            _ => Ok(Figures::of([self.one_figure(look, columns)?])),
        }
    }
}
