//! A pupil's own work, with each fault drawn on it.

use std::collections::HashSet;

use super::diagram::{Mark, Step, Symbol, Tag, Tone};
use crate::tiling::board::{Pair, Square};
use crate::tiling::proof::Game;
use crate::tiling::verify::{Checked, FaultKind, Outlook, Shown, Work};
use crate::wording::{Wording, say};

/// Past this many, a caption gives the number of faults left. All are drawn.
const MOST_FAULTS_TOLD: usize = 5;
/// So many crosses hide nothing, however little of the work is done.
const MOST_CROSSES: usize = 16;

pub fn work(game: &Game, work: &Work, checked: &Checked, outlook: &Outlook, wording: &Wording) -> Step {
    let caption = wording.work_findings(game, work, checked, outlook, MOST_FAULTS_TOLD).join(" ");
    let step = Step::new("work", wording.work_headline(work, outlook), caption, game.diagram([]));
    let mut picture = Picture { game, checked, wording, step, is_going_well: outlook.is_only_unfinished() };
    // Under the work, and large enough to show round a penny.
    picture.tag(&[FaultKind::OffBoard, FaultKind::OnPenny], Tag::Highlight, say!(wording, "verify-key-not-free"));
    match work {
        Work::Circuit(runs) => picture.circuit(runs),
        Work::Cover(clips) => picture.cover(clips),
        Work::Stuck(squares) => picture.stuck(squares),
    }
    picture.step
}

struct Picture<'a> {
    game: &'a Game,
    checked: &'a Checked,
    wording: &'a Wording,
    step: Step,
    /// Squares that are only still to do get no cross.
    is_going_well: bool,
}

impl Picture<'_> {
    fn circuit(&mut self, runs: &[Vec<Square>]) {
        let wording = self.wording;
        if let Some(Shown::Circuit(circuit) | Shown::CircuitRoundPennies(circuit)) = &self.checked.shown {
            return self.draw(Mark::Circuit(circuit.squares().into()));
        }
        let loops: Vec<&[Square]> = self.faults(FaultKind::Loop).collect();
        let loops: Vec<Vec<Square>> = loops.iter().map(|ring| [ring, &ring[..1]].concat()).collect();
        let looped: HashSet<Square> = loops.iter().flatten().copied().collect();
        let mut others = runs.to_vec();
        others.retain(|run| !run.iter().all(|square| looped.contains(square)));
        if let [only] = &mut others[..]
            && self.checked.is_taken_as_closed()
        {
            only.extend(only.first().copied());
        }
        self.draw(Mark::Lines(Tone::First, self.unbroken(&others)));
        for (index, ring) in loops.iter().enumerate() {
            let tone = Tone::alternating(index + usize::from(!others.is_empty()));
            self.draw(Mark::Lines(tone, self.unbroken(std::slice::from_ref(ring))));
        }
        self.leaps(FaultKind::Jump, say!(wording, "verify-key-jump"));
        self.tag(&[FaultKind::Open], Tag::LooseEnd, say!(wording, "verify-key-open"));
        if self.has_few_left(FaultKind::Missed) {
            self.tag(&[FaultKind::Missed], Tag::LeftOver, say!(wording, "verify-key-missed"));
        }
        self.tag(&[FaultKind::Repeat], Tag::Culprit, say!(wording, "verify-key-repeat"));
    }

    fn cover(&mut self, clips: &[Pair]) {
        let wording = self.wording;
        let laid = clips.iter().copied().filter(|&[a, b]| a.touches(b) && self.is_in_frame(a) && self.is_in_frame(b));
        self.draw(Mark::Clips(Tone::Plain, laid.collect()));
        self.leaps(FaultKind::Apart, say!(wording, "verify-key-apart"));
        if self.has_few_left(FaultKind::Bare) {
            self.tag(&[FaultKind::Bare], Tag::LeftOver, say!(wording, "verify-key-bare"));
        }
        self.tag(&[FaultKind::Overlap], Tag::Culprit, say!(wording, "verify-key-overlap"));
    }

    fn stuck(&mut self, squares: &[Square]) {
        let (wording, written) = (self.wording, HashSet::<&Square>::from_iter(squares));
        let (marked, others): (Vec<Square>, Vec<Square>) =
            self.game.free.squares().partition(|it| written.contains(it));
        let is_neighbor = |square: &Square| {
            square.around().iter().any(|next| self.game.free.contains(*next) && written.contains(next))
        };
        let neighbors: Vec<Square> = others.into_iter().filter(is_neighbor).collect();
        let meanings = [
            say!(wording, "verify-key-marked", count = marked.len()),
            say!(wording, "verify-key-neighbors", count = neighbors.len()),
        ];
        for ((tag, squares), meaning) in [(Tag::Stuck, marked), (Tag::Partner, neighbors)].into_iter().zip(meanings) {
            if !squares.is_empty() {
                self.draw(Mark::Tags(tag, squares));
                self.step.key.push((Symbol::Tag(tag), meaning));
            }
        }
    }

    /// Whether the squares still to do should be crossed. In work that is barely begun, crosses would bury its faults.
    fn has_few_left(&self, kind: FaultKind) -> bool {
        let left: usize = self.faults(kind).map(<[Square]>::len).sum();
        !self.is_going_well && (left <= MOST_CROSSES || 2 * left <= self.game.free.size())
    }

    fn faults(&self, kind: FaultKind) -> impl Iterator<Item = &[Square]> {
        self.checked.faults.iter().filter(move |fault| fault.kind == kind).map(|fault| &fault.squares[..])
    }

    /// A gap has a place in the picture. A square beyond the board's edge is only named.
    fn is_in_frame(&self, square: Square) -> bool {
        (1..=self.game.board.width()).contains(&square.x) && (1..=self.game.board.height()).contains(&square.y)
    }

    /// The stretches of `runs` between jumps.
    fn unbroken(&self, runs: &[Vec<Square>]) -> Vec<Vec<Square>> {
        let is_step = |&a: &Square, &b: &Square| a.touches(b) && self.is_in_frame(a) && self.is_in_frame(b);
        runs.iter().flat_map(|run| run.chunk_by(is_step)).filter(|line| line.len() > 1).map(Vec::from).collect()
    }

    fn draw(&mut self, mark: Mark) {
        self.step.diagram.marks.push(mark);
    }

    fn tag(&mut self, kinds: &[FaultKind], tag: Tag, meaning: String) {
        let squares = kinds.iter().flat_map(|&kind| self.faults(kind)).flatten().copied();
        let squares: Vec<Square> = squares.filter(|&square| self.is_in_frame(square)).collect();
        if !squares.is_empty() {
            self.draw(Mark::Tags(tag, squares));
            self.step.key.push((Symbol::Tag(tag), meaning));
        }
    }

    fn leaps(&mut self, kind: FaultKind, meaning: String) {
        let pairs = self.faults(kind).filter_map(|squares| Pair::try_from(squares).ok());
        let pairs: Vec<Pair> = pairs.filter(|pair| pair.iter().all(|&end| self.is_in_frame(end))).collect();
        if !pairs.is_empty() {
            self.draw(Mark::Leaps(pairs));
            self.step.key.push((Symbol::Leap, meaning));
        }
    }
}
