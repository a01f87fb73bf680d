//! The questions of the Conjecture view.

use serde::{Deserialize, Serialize};

use super::builder::Draft;
use super::figures::ShownStep;
use super::playable::{read_board, require_playable};
use super::reply::Result;
use crate::budget::Budget;
use crate::command::Outcome;
use crate::command::check::{self, Check, CheckTyped, PassageKind};
use crate::command::report::Report;
use crate::diagnostic::Diagnostic;
use crate::figure::Look;
use crate::input::NoFiles;
use crate::storyboard::diagram::Step;
use crate::tiling::board::{Board, named};
use crate::tiling::conjecture::reading::{Reading, Trouble, Unread};
use crate::tiling::conjecture::{self, Family};
use crate::wording::{Wording, say};

const MAX_FAMILIES: usize = 4;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TypedClaim {
    claim: String,
    /// The start of a sentence that the claim may finish.
    stem: Option<String>,
    #[serde(default)]
    on: Vec<String>,
    /// The board in hand, for a claim that names no boards when `on` names none.
    board: Option<String>,
    /// How many pennies the pupil has been playing with.
    pennies: Option<usize>,
}

/// What is to be checked, and where.
struct Plan {
    reading: Reading,
    families: Vec<Family>,
    in_hand: Option<Board>,
    on_own_boards: bool,
}

#[derive(Serialize)]
pub struct ClaimRead {
    read_as: String,
}

/// What a pupil is told of their words, read or not.
#[derive(Serialize)]
#[serde(untagged)]
pub enum Understanding {
    Read {
        read_as: String,
        /// What was mended, and what was set aside.
        notes: Vec<String>,
    },
    Unread {
        trouble: String,
        /// The words before the fault, the fault, and the rest.
        marked: Option<[String; 3]>,
        readings: Vec<String>,
        draft: Draft,
    },
}

#[derive(Serialize)]
pub struct ClaimChecked {
    response: Answer,
    /// With no `on`, the claim chose the boards: it names them, or its pennies do not suit the board in hand.
    on_own_boards: bool,
    report: Report,
    findings: Vec<String>,
    games: Vec<GameToPlay>,
}

/// `Answer` in replies.js.
#[derive(Serialize)]
struct Answer {
    judgement: &'static str,
    headline: String,
    verdict: String,
    /// The game to try, and then the four-penny game if the pupil's reason calls for it.
    games: Vec<GameToPlay>,
    question: String,
}

#[derive(Serialize)]
struct GameToPlay {
    board: String,
    #[serde(flatten)]
    step: ShownStep,
}

impl TypedClaim {
    pub fn read(&self, wording: &Wording) -> Result<ClaimRead> {
        Ok(ClaimRead { read_as: self.reading(wording)?.claim.to_string() })
    }

    pub fn understand(&self, wording: &Wording) -> Understanding {
        match self.understood() {
            Ok(reading) => Understanding::Read {
                read_as: wording.claim_for_a_child(&reading.claim),
                notes: notes(&reading, wording),
            },
            Err(unread) => refusal(&unread, wording),
        }
    }

    fn understood(&self) -> std::result::Result<Reading, Box<Unread>> {
        let reading = check::understand(&self.claim, self.stem.as_deref())?;
        Ok(Reading { claim: reading.claim.after_playing(self.pennies.unwrap_or(2), &self.claim), ..reading })
    }

    fn reading(&self, wording: &Wording) -> Result<Reading> {
        self.understood().map_err(|unread| {
            let lines = format!("{}\n{}", trouble(&unread.trouble, wording).0, say!(wording, "page-reading-build"));
            if wording.is_english() { unread.error.into() } else { unread.error.reworded(&lines).into() }
        })
    }

    /// One that will be refused is not.
    pub fn is_large(&self) -> bool {
        self.plan(&Wording::default()).is_ok_and(|Plan { reading, families, in_hand, .. }| {
            let check = Check { claims: vec![reading.claim.clone()], families };
            let mut families = check.families().into_iter().chain(in_hand.map(Family::One));
            families.any(|family| conjecture::is_large(&reading.claim, &family))
        })
    }

    fn plan(&self, wording: &Wording) -> Result<Plan> {
        if self.on.len() > MAX_FAMILIES {
            let error = Diagnostic::new(format!("the check is past the limit of {MAX_FAMILIES} families"));
            return Err(error.hint("give fewer").into());
        }
        let reading = self.reading(wording)?;
        let in_hand = self.board.as_deref().map(read_board).transpose()?.map(|reading| reading.board);
        let in_hand = in_hand.filter(|_| reading.claim.families().is_none());
        let is_suited = in_hand.as_ref().is_some_and(|board| check::suits(&reading.claim, board));
        let mut families = Vec::new();
        for word in &self.on {
            families.push(Family::read(word, &NoFiles)?);
        }
        let on_own_boards = families.is_empty() && !is_suited;
        if families.is_empty() {
            families.extend(in_hand.as_ref().map(|board| check::nearest_family(&reading.claim, board)));
        }
        for family in (Check { claims: vec![reading.claim.clone()], families: families.clone() }).families() {
            if let Family::One(board) = family {
                require_playable(&board)?;
            }
        }
        Ok(Plan { reading, families, in_hand, on_own_boards })
    }

    pub fn check(&self, look: &Look, budget: &dyn Budget) -> Result<ClaimChecked> {
        let Plan { reading, families, in_hand, on_own_boards } = self.plan(&look.wording)?;
        let (checked, wording) = (CheckTyped { readings: vec![reading], families }.run(budget)?, &look.wording);
        let passages = checked.passages(wording);
        let findings = passages.iter().filter(|passage| passage.kind == PassageKind::Finding);
        let game =
            |step: &Step| GameToPlay { board: named::word_for(&step.diagram.board), step: ShownStep::new(step, look) };
        let response = checked.respond(&checked.claims[0], in_hand.as_ref(), budget)?;
        Ok(ClaimChecked {
            response: Answer {
                judgement: response.judgement.word(),
                headline: response.headline(wording),
                verdict: response.verdict(wording),
                games: response.steps(wording).iter().map(game).collect(),
                question: response.question(wording),
            },
            on_own_boards,
            report: checked.report(wording),
            findings: findings.map(|passage| passage.paragraph()).collect(),
            games: checked.steps(wording).iter().map(game).collect(),
        })
    }
}

fn notes(reading: &Reading, wording: &Wording) -> Vec<String> {
    let mends = reading.mends.iter();
    let mends = mends.map(|mend| say!(wording, "read-mended", typed = &mend.typed, meant = &mend.meant));
    let set_aside = reading.set_aside.iter().map(|words| say!(wording, "read-set-aside", words = words));
    let reason = reading.reason.iter().map(|reason| say!(wording, "read-reason", words = &reason.words));
    mends.chain(set_aside).chain(reason).collect()
}

/// What stopped the reading, and whether that blames a word.
fn trouble(trouble: &Trouble, wording: &Wording) -> (String, bool) {
    match trouble {
        Trouble::OtherLanguage => (say!(wording, "unread-other-language"), false),
        Trouble::Ending => (say!(wording, "unread-ending"), false),
        Trouble::SeveralMeanings => (say!(wording, "unread-several-meanings"), false),
        Trouble::UnknownWord(word) => (say!(wording, "unread-unknown-word", word = word), true),
        Trouble::MisplacedWord(word) => (say!(wording, "unread-misplaced-word", word = word), true),
        Trouble::Hedge(word) => (say!(wording, "unread-hedge", word = word), true),
        Trouble::Unfinished => (say!(wording, "unread-unfinished"), false),
        Trouble::PastLimit => (say!(wording, "unread-past-limit"), false),
    }
}

pub fn refusal(unread: &Unread, wording: &Wording) -> Understanding {
    let (trouble, blames_a_word) = trouble(&unread.trouble, wording);
    Understanding::Unread {
        trouble,
        marked: unread.error.parted_line().filter(|_| blames_a_word),
        readings: unread.error.readings().into(),
        draft: Draft::starting_from(&unread.understood, wording),
    }
}
