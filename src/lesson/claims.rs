//! What `check` shows in a lesson: the answer that a child gets, with the counts kept for the key.

use super::blocks::{Layout, paragraphs};
use super::item::{CommandBlock, View};
use crate::budget::Budget;
use crate::command::Failure;
use crate::command::check::{Check, Checked, response, suits};
use crate::document::{Inline, Prose};
use crate::figure;
use crate::plain_text::capitalized;
use crate::storyboard::diagram::Step;
use crate::tiling::board::Board;
use crate::tiling::conjecture::{Claim, Family};
use crate::tiling::proof::Proof;
use crate::wording::{Wording, say};

impl Layout<'_> {
    /// `typed` are the claims in the teacher's own words. `in_hand` is for a claim that names no boards.
    pub fn check(
        &self,
        typed: &[String],
        checked: &Checked,
        in_hand: Option<&Board>,
        budget: &dyn Budget,
    ) -> Result<CommandBlock, Failure> {
        let wording = &self.look.wording;
        let quoted = |words: &String| {
            let claim = capitalized(words.trim().trim_end_matches('.'));
            Prose::Paragraph(vec![Inline::bold(say!(wording, "claim-quoted", claim = claim))])
        };
        let claims: Vec<Prose> = typed.iter().map(quoted).collect();
        let (mut words, mut steps) = (Vec::new(), Vec::new());
        let compared = compared_on(checked, in_hand, budget);
        let (shown, in_hand) = compared.as_ref().map_or((checked, in_hand), |compared| (compared, None));
        for (quote, claim) in claims.iter().zip(&shown.claims) {
            let response = match in_hand.filter(|_| claim.claim.families().is_none()) {
                Some(board) => shown.respond_on(claim, board, budget)?,
                None => shown.respond(claim, None, budget)?,
            };
            if !self.is_asked || claims.len() > 1 {
                words.push(quote.clone());
            }
            let (headline, verdict) = (response.headline(wording), response.verdict(wording));
            words.push(Prose::Paragraph(vec![Inline::bold(format!("{headline} ")), Inline::text(verdict)]));
            if claims.len() == 1 {
                words.extend(paragraphs([say!(wording, "lesson-claim-next", question = response.question(wording))]));
            }
            steps.extend(response.steps(wording));
        }
        match &shown.apart {
            Some(apart) if apart.game.game.board.size() > 2 && figure::can_draw(&apart.game.game.board) => {
                words.extend(paragraphs([apart.moral(wording)]));
                steps = vec![step_apart(&apart.game, wording)];
            }
            None if claims.len() > 1 => words.extend(paragraphs([say!(wording, "claims-alike")])),
            _ => {}
        }
        let answer = View { words, ..self.side_by_side(steps)? };
        let question = View { words: claims, ..View::default() };
        Ok(CommandBlock { for_teacher: counts(checked, wording), ..CommandBlock::asked(question, answer) })
    }
}

/// The board that every class starts on.
pub fn first_board() -> Board {
    Board::rectangle(4, 4)
}

/// Two claims on just the board in hand, if it tests both. The first board stands in for the two-square one.
fn compared_on(checked: &Checked, in_hand: Option<&Board>, budget: &dyn Budget) -> Option<Checked> {
    let claims: Vec<Claim> = checked.claims.iter().map(|it| it.claim.clone()).collect();
    let on = |board: Board| {
        let suits_both = claims.iter().all(|claim| claim.families().is_none() && suits(claim, &board));
        let check = Check { claims: claims.clone(), families: vec![Family::One(board)] };
        // A board that is too large to search is passed over.
        (claims.len() > 1 && suits_both).then(|| check.run(budget).ok())?
    };
    let tests_both = |compared: &Checked| compared.claims.iter().all(|it| it.families[0].findings.is_tested());
    let is_tiny = checked.apart.as_ref().is_some_and(|apart| apart.game.game.board.size() <= 2);
    let stand_in = || is_tiny.then(first_board).and_then(on).filter(|compared| compared.apart.is_some());
    in_hand.cloned().and_then(on).filter(|compared| compared.apart.is_some() || tests_both(compared)).or_else(stand_in)
}

/// Its title names the winner, since a slide shows no caption.
fn step_apart(proof: &Proof, wording: &Wording) -> Step {
    let (count, squares) = (proof.game.pennies.len(), wording.all_of(&proof.game.pennies));
    let title = say!(wording, "lesson-claims-apart", winner = proof.winner().word());
    let caption = say!(wording, "response-game-pennies", count = count, squares = squares);
    Step::new("apart", title, caption, response::picture(proof, false))
}

fn counts(checked: &Checked, wording: &Wording) -> Vec<Prose> {
    paragraphs(checked.claims.iter().map(|claim| {
        let mut sentences = vec![say!(wording, "lesson-claim-read-as", claim = wording.claim(&claim.claim))];
        for on in &claim.families {
            let (family, cases, failures) = (wording.family(&on.family), on.findings.cases, on.findings.failures);
            sentences.push(if !on.findings.is_tested() {
                say!(wording, "lesson-claim-untested", family = family)
            } else if on.findings.is_of_some_game() {
                say!(wording, "claim-happens-on-family", family = family, cases = on.findings.directions[0].borne_out)
            } else {
                say!(wording, "lesson-claim-count", family = family, cases = cases, failures = failures)
            });
        }
        sentences.join(" ")
    }))
}
