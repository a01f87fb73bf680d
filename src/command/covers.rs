//! `count --all`, `--sample` and `--grouped`: the covers themselves.

use num_bigint::BigUint;
use rayon::prelude::*;

use super::count::{Count, Counted};
use super::limits::require_at_most;
use super::report::{Field, Report};
use super::{Failure, Figure, Figures, Outcome, Role};
use crate::budget::Budget;
use crate::diagnostic::Diagnostic;
use crate::figure::gallery::{self, Group};
use crate::figure::{self, Look};
use crate::plain_text::grouped;
use crate::scene::{Point, Scene};
use crate::storyboard;
use crate::tiling::board::Board;
use crate::tiling::certificate::Tiling;
use crate::tiling::proof::Game;
use crate::tiling::solve::count::Counter;
use crate::tiling::solve::numbered;
use crate::wording::{Wording, say};

/// Finding one cover takes about as long as counting those of the board a hundred times.
const MOST_SQUARES: usize = 600;
/// Enough for the 281 covers of 6x4.
const MOST_DRAWN: usize = 300;
const MOST_SQUARES_IN_ALL: usize = 12_000;
/// Past this, a count would not fit on a line of the figure.
const MOST_DIGITS_SHOWN: usize = 30;

pub struct DrawCovers {
    pub game: Game,
    pub which: Which,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Which {
    All,
    /// All those of a board of two rows, by how they end.
    Grouped,
    Sample {
        size: usize,
        seed: u64,
    },
}

pub struct Gallery {
    pub counted: Counted,
    which: Which,
    /// Whether a board of two columns was laid on its side, to be grouped.
    is_turned: bool,
    /// In the order drawn.
    pub covers: Vec<Tiling>,
}

impl DrawCovers {
    pub fn run(self, budget: &dyn Budget) -> Result<Gallery, Failure> {
        let Self { mut game, which } = self;
        require_at_most(MOST_SQUARES, &game.board, "drawing covers")?;
        figure::require_drawable(&game.board)?;
        let is_turned = which == Which::Grouped && is_two_columns(&game);
        if is_turned {
            game = Game::new(Board::rectangle(game.board.height(), 2), Vec::new());
        }
        if which == Which::Grouped {
            require_two_rows(&game)?;
        }
        let counted = Count { game }.run(budget)?;
        let free = &counted.game.free;
        let numbers = which.numbers(&counted.covers, &counted.game.board)?;
        budget.stage("finding covers");
        let counter = Counter::up_to(free.size());
        let find = |number| match budget.is_spent() {
            true => Err(Failure::stopped()),
            false => Ok(numbered::cover(free, number, &counter)?),
        };
        let mut covers: Vec<Tiling> = numbers.par_iter().map(find).collect::<Result<_, _>>()?;
        if which == Which::Grouped {
            covers.sort_by_key(|cover| !ends_upright(cover));
        }
        Ok(Gallery { counted, which, is_turned, covers })
    }
}

impl Which {
    /// For when so many covers were `drawn`.
    pub(super) fn notes(self, drawn: usize) -> Vec<String> {
        match self {
            Self::Sample { size, .. } if (1..size).contains(&drawn) => {
                vec![format!("There are fewer than {} covers, so all are drawn.", grouped(size))]
            }
            _ => Vec::new(),
        }
    }

    /// The numbers of the covers to draw, of the `count` that `board` has.
    pub(super) fn numbers(self, count: &BigUint, board: &Board) -> Result<Vec<BigUint>, Diagnostic> {
        let most = MOST_DRAWN.min(MOST_SQUARES_IN_ALL / board.size());
        let wanted = match self {
            Self::Sample { size, .. } => count.clone().min(size.into()),
            Self::All | Self::Grouped => count.clone(),
        };
        let Some(size) = usize::try_from(&wanted).ok().filter(|&size| size <= most) else {
            let error = format!("{} covers are past the limit of {most} that are drawn of this board", grouped(wanted));
            return Err(match self {
                Self::Grouped => Diagnostic::new(error).hint("use a board of at most 12 columns"),
                _ => Diagnostic::new(error)
                    .hint(format!("draw a sample of {most} or fewer"))
                    .command_hint("try --sample 12"),
            });
        };
        Ok(match self {
            Self::Sample { seed, .. } => numbered::sample(count, size, seed),
            Self::All | Self::Grouped => (0..size).map(BigUint::from).collect(),
        })
    }
}

fn is_two_columns(Game { board, pennies, .. }: &Game) -> bool {
    board.is_rectangle() && board.width() == 2 && board.height() >= 3 && pennies.is_empty()
}

fn require_two_rows(Game { board, pennies, .. }: &Game) -> Result<(), Diagnostic> {
    if board.is_rectangle() && board.height() == 2 && board.width() >= 3 && pennies.is_empty() {
        return Ok(());
    }
    let error = Diagnostic::new("grouping needs a rectangle of two rows and at least three columns, with no pennies");
    Err(error.hint("use a board such as 5x2").command_hint("--all draws the covers of any board"))
}

/// On two rows, whether the last column holds one upright paperclip.
fn ends_upright(cover: &Tiling) -> bool {
    cover.clips().last().is_some_and(|[a, b]| a.x == b.x)
}

impl Gallery {
    /// The covers, on as few pages of this size as hold them legibly.
    pub fn pages(&self, page: Point, columns: Option<usize>, look: &Look) -> Vec<Scene> {
        let wording = &look.wording;
        gallery::pages(&self.title(wording), &self.summary(wording), &self.groups(wording), page, columns, look)
    }

    /// For [`Which::Grouped`]: those that end in one upright paperclip, and those that end in two flat ones.
    fn halves(&self) -> (&[Tiling], &[Tiling]) {
        self.covers.split_at(self.covers.partition_point(ends_upright))
    }

    fn is_whole(&self) -> bool {
        self.counted.covers == self.covers.len().into()
    }

    fn title(&self, wording: &Wording) -> String {
        let (Game { board, pennies, .. }, count) = (&self.counted.game, self.covers.len());
        let board = say!(wording, "covers-game", board = wording.board(board), pennies = pennies.len());
        match self.is_whole() {
            true => say!(wording, "covers-title-all", count = count, board = board),
            false => say!(wording, "covers-title-sample", count = count, board = board),
        }
    }

    fn summary(&self, wording: &Wording) -> String {
        let (digits, (upright, flat)) = (self.counted.covers.to_string(), self.halves());
        match self.which {
            Which::Grouped => {
                say!(wording, "covers-rule", upright = upright.len(), flat = flat.len(), count = self.covers.len())
            }
            _ if self.is_whole() => String::new(),
            _ if digits.len() > MOST_DIGITS_SHOWN => say!(wording, "covers-sampled-of-many", digits = digits.len()),
            _ => say!(wording, "covers-sampled", covers = wording.number(digits)),
        }
    }

    fn groups(&self, wording: &Wording) -> Vec<Group> {
        let game = &self.counted.game;
        let group = |heading, covers: &[Tiling], kept: Option<u16>| {
            let shown = |cover: &Tiling| {
                let diagram = match kept {
                    Some(columns) => storyboard::cover_and_its_end(game, cover, columns),
                    None => storyboard::cover(game, cover),
                };
                let clips = cover.clips().iter().map(|[a, b]| format!("{a}–{b}"));
                (diagram, clips.collect::<Vec<_>>().join(", "))
            };
            Group { heading, boards: covers.iter().map(shown).collect() }
        };
        if self.which != Which::Grouped {
            return vec![group(String::new(), &self.covers, None)];
        }
        let ((upright, flat), width) = (self.halves(), game.board.width());
        let rest = |columns| wording.board(&Board::rectangle(columns, 2));
        let upright_heading = say!(wording, "covers-end-upright", count = upright.len(), rest = rest(width - 1));
        let flat_heading = say!(wording, "covers-end-flat", count = flat.len(), rest = rest(width - 2));
        vec![group(upright_heading, upright, Some(width - 1)), group(flat_heading, flat, Some(width - 2))]
    }
}

impl Outcome for Gallery {
    fn report(&self, wording: &Wording) -> Report {
        let groups = (self.which == Which::Grouped).then(|| {
            let (upright, flat) = self.halves();
            Report::default().found("upright", upright.len()).found("flat", flat.len())
        });
        self.counted.report(wording).found("covers", Field::list(&self.covers)).found("groups", groups)
    }

    fn text(&self, wording: &Wording) -> String {
        let drawn = match self.which {
            Which::Grouped => {
                let headings = self.groups(wording).into_iter().map(|group| group.heading + "\n");
                format!("\n{}{}\n", String::from_iter(headings), self.summary(wording))
            }
            Which::Sample { seed, .. } if !self.is_whole() => format!("\n{}, from seed {seed}.\n", self.title(wording)),
            _ => String::new(),
        };
        self.counted.text(wording) + &drawn
    }

    fn notes(&self, _wording: &Wording) -> Vec<String> {
        let length = self.counted.game.board.width();
        let turned = self.is_turned.then(|| format!("2x{length} was turned to {length}x2, so that it has two rows."));
        turned.into_iter().chain(self.which.notes(self.covers.len())).collect()
    }

    fn figures(&self, look: &Look, columns: Option<usize>) -> Result<Figures, Failure> {
        let pages = if self.covers.is_empty() { Vec::new() } else { self.pages(figure::sheet::PAGE, columns, look) };
        Ok(pages_as_figures(pages))
    }
}

pub(super) fn pages_as_figures(pages: Vec<Scene>) -> Figures {
    if pages.is_empty() {
        return Figures { notes: vec!["There is no cover to draw.".into()], ..Figures::default() };
    }
    let is_alone = pages.len() == 1;
    Figures::of((1..).zip(pages).map(|(number, page)| match is_alone {
        true => Figure::new(Role::Main, "covers", page),
        false => Figure::new(Role::Other, format!("covers-page-{number}"), page),
    }))
}
