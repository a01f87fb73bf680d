//! What `check` found, in sentences and pictures, which the terminal, the page and lessons each lay out.

use super::checked::{Apart, Checked, OnFamily};
use super::report;
use crate::command::report::Report;
use crate::command::{Failure, Figure, Figures, Outcome, Role, board_text};
use crate::figure::{self, Look};
use crate::plain_text::capitalized;
use crate::storyboard::diagram::{Mark, Step, Symbol, Tag, Tone};
use crate::tiling::certificate::Verdict;
use crate::tiling::conjecture::Reach;
use crate::tiling::conjecture::reading::Reading;
use crate::tiling::proof::Proof;
use crate::wording::{Wording, say};

/// One paragraph of the account.
pub struct Passage<'a> {
    pub kind: PassageKind,
    opening: String,
    parts: Vec<Part<'a>>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum PassageKind {
    Reading,
    Finding,
}

enum Part<'a> {
    /// The cases for and against one direction.
    Tally(String),
    Remark(String),
    /// What became of the words, which only the terminal says.
    Aside(String),
    Game(Shown<'a>),
}

struct Shown<'a> {
    purpose: Purpose,
    proof: &'a Proof,
    /// What to learn from it.
    moral: String,
}

#[derive(Clone, Copy, PartialEq)]
enum Purpose {
    Counterexample,
    Unexplained,
    Example,
    Apart,
}

impl Checked {
    pub fn passages(&self, wording: &Wording) -> Vec<Passage<'_>> {
        let mut passages = Vec::new();
        for checked in &self.claims {
            let opening = say!(wording, "claim-read-as", claim = wording.claim(&checked.claim));
            let parts = checked.reading.iter().flat_map(|it| asides(it, wording)).map(Part::Aside).collect();
            passages.push(Passage { kind: PassageKind::Reading, opening, parts });
            passages.extend(checked.families.iter().map(|on| on_family(on, wording)));
        }
        if self.claims.len() == 2 {
            passages.push(difference(self.apart.as_ref(), wording));
        }
        passages
    }

    /// Each game that is shown and can be drawn.
    pub fn steps(&self, wording: &Wording) -> Vec<Step> {
        self.drawable_games(wording).iter().map(|game| game.step(wording)).collect()
    }

    fn drawable_games(&self, wording: &Wording) -> Vec<Shown<'_>> {
        let parts = self.passages(wording).into_iter().flat_map(|passage| passage.parts);
        let games = parts.filter_map(|part| if let Part::Game(game) = part { Some(game) } else { None });
        games.filter(|game| figure::can_draw(&game.proof.game.board)).collect()
    }
}

fn asides(reading: &Reading, wording: &Wording) -> Vec<String> {
    let mut asides = Vec::new();
    asides.extend(reading.stem.iter().map(|stem| say!(wording, "claim-stem", stem = stem.as_str())));
    for mend in &reading.mends {
        asides.push(say!(wording, "claim-mended", typed = mend.typed.as_str(), meant = mend.meant.as_str()));
    }
    asides.extend(reading.set_aside.iter().map(|words| say!(wording, "claim-set-aside", words = words.as_str())));
    asides.extend(reading.reason.iter().map(|it| say!(wording, "claim-reason", words = it.words.as_str())));
    asides
}

fn on_family<'a>(on: &'a OnFamily, wording: &Wording) -> Passage<'a> {
    let (findings, mut parts) = (&on.findings, Vec::new());
    if findings.is_of_some_game() && findings.is_tested() {
        let moral = say!(wording, "claim-shown-here");
        parts.extend(on.example.as_ref().map(|proof| Part::Game(Shown { purpose: Purpose::Example, proof, moral })));
        let (family, cases) = (wording.family(&on.family), findings.directions[0].borne_out);
        let opening = say!(wording, "claim-happens-on-family", family = family, cases = cases);
        return Passage { kind: PassageKind::Finding, opening, parts };
    }
    for (tested, counterexample) in findings.directions.iter().zip(&on.counterexamples).filter(|_| findings.is_tested())
    {
        let (statement, cases, against) = (wording.direction(&tested.direction), tested.borne_out, tested.failures);
        parts.push(Part::Tally(say!(
            wording,
            "claim-tally",
            statement = capitalized(&statement),
            cases = cases,
            against = against
        )));
        if let Some(proof) = counterexample {
            let moral = say!(wording, "claim-refuted-here", statement = statement);
            parts.push(Part::Game(Shown { purpose: Purpose::Counterexample, proof, moral }));
        }
    }
    parts.extend(findings.reach().map(|reach| {
        Part::Remark(match reach {
            Reach::Complete => say!(wording, "claim-complete"),
            Reach::OneSided(winner) => say!(wording, "claim-one-sided", winner = winner.word()),
            Reach::Incomplete(_) => say!(wording, "claim-incomplete"),
        })
    }));
    if let Some(proof) = &on.unexplained {
        parts.push(Part::Game(Shown {
            purpose: Purpose::Unexplained,
            proof,
            moral: say!(wording, "claim-silent-here"),
        }));
    }
    for warning in findings.warnings() {
        parts.push(Part::Remark(say!(wording, "claim-warning", warning = wording.warning(&warning))));
    }
    let (family, cases, failures) = (wording.family(&on.family), findings.cases, findings.failures);
    let opening = if findings.is_tested() {
        say!(wording, "claim-on-family", family = family, cases = cases, failures = failures)
    } else {
        say!(wording, "claim-untested-on-family", family = family)
    };
    Passage { kind: PassageKind::Finding, opening, parts }
}

fn difference<'a>(apart: Option<&'a Apart>, wording: &Wording) -> Passage<'a> {
    let Some(apart) = apart else {
        return Passage { kind: PassageKind::Finding, opening: say!(wording, "claims-alike"), parts: Vec::new() };
    };
    let (game, moral) = (&apart.game, apart.moral(wording));
    let opening = say!(wording, "claims-differ", how = moral.clone());
    let parts = vec![Part::Game(Shown { purpose: Purpose::Apart, proof: game, moral })];
    Passage { kind: PassageKind::Finding, opening, parts }
}

impl Apart {
    /// How the game tells the claims apart.
    pub fn moral(&self, wording: &Wording) -> String {
        let which = |is_first: bool| if is_first { "first" } else { "second" };
        match self.holds {
            [true, false] | [false, true] => say!(wording, "claims-one-holds", which = which(self.holds[0])),
            [true, true] => say!(wording, "claims-one-names-winner", which = which(!self.would_hold[0])),
            [false, false] => say!(wording, "claims-both-fail", which = which(self.would_hold[0])),
        }
    }
}

impl Passage<'_> {
    /// Its sentences, less its games.
    pub fn paragraph(&self) -> String {
        let mut sentences = vec![self.opening.as_str()];
        for part in &self.parts {
            if let Part::Tally(sentence) | Part::Remark(sentence) = part {
                sentences.push(sentence);
            }
        }
        sentences.join(" ")
    }

    fn for_the_terminal(&self, wording: &Wording) -> String {
        let mut text = format!("{}\n", self.opening);
        for part in &self.parts {
            text += &match part {
                Part::Tally(sentence) | Part::Remark(sentence) | Part::Aside(sentence) => format!("  {sentence}\n"),
                Part::Game(game) => game.in_characters(wording),
            };
        }
        text
    }
}

impl Shown<'_> {
    fn name(&self) -> &'static str {
        match self.purpose {
            Purpose::Counterexample => "counterexample",
            Purpose::Unexplained => "unexplained",
            Purpose::Example => "example",
            Purpose::Apart => "apart",
        }
    }

    fn title(&self, wording: &Wording) -> String {
        say!(wording, "claim-game-title", purpose = self.name())
    }

    fn in_characters(&self, wording: &Wording) -> String {
        let pennies = &self.proof.game.pennies;
        let sentences = say!(
            wording,
            "claim-game-in-terminal",
            title = self.title(wording),
            count = pennies.len(),
            squares = wording.all_of(pennies),
            winner = self.proof.winner().word(),
            reason = wording.reason(self.proof)
        );
        let mut text = format!("    {sentences}\n");
        for line in board_text::proof(self.proof, wording).lines().filter(|line| !line.is_empty()) {
            text += &format!("    {line}\n");
        }
        text
    }

    fn step(&self, wording: &Wording) -> Step {
        let proof = self.proof;
        let caption = say!(
            wording,
            "claim-game-caption",
            squares = wording.all_of(&proof.game.pennies),
            count = proof.game.pennies.len(),
            winner = proof.winner().word(),
            reason = wording.reason(proof),
            moral = self.moral.as_str()
        );
        let step = |marks: Vec<Mark>| Step::new(self.name(), self.title(wording), caption, proof.game.diagram(marks));
        match &proof.verdict {
            Verdict::Paperclips(tiling) => step(vec![Mark::Clips(Tone::Plain, tiling.clips().into())]),
            Verdict::Pennies(obstruction) => {
                let step = step(Mark::obstruction(obstruction).into());
                let step = step.key(Symbol::Tag(Tag::Stuck), say!(wording, "claim-key-stuck"));
                if obstruction.neighbors().is_empty() {
                    return step;
                }
                step.key(Symbol::Tag(Tag::Partner), say!(wording, "claim-key-partner"))
            }
        }
    }
}

impl Outcome for Checked {
    fn report(&self, wording: &Wording) -> Report {
        report::of(self, wording)
    }

    fn text(&self, wording: &Wording) -> String {
        self.passages(wording).iter().map(|passage| passage.for_the_terminal(wording)).collect::<Vec<_>>().join("\n")
    }

    fn figures(&self, look: &Look, _columns: Option<usize>) -> Result<Figures, Failure> {
        let mut figures = Vec::new();
        for (number, game) in (1..).zip(self.drawable_games(&look.wording)) {
            let role = if game.purpose == Purpose::Apart { Role::Main } else { Role::Other };
            let scene = figure::steps(&[game.step(&look.wording)], look).pop().unwrap_or_default();
            figures.push(Figure::new(role, format!("{number:02}-{}", game.name()), scene));
        }
        Ok(Figures::of(figures))
    }
}
