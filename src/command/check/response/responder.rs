//! Weighs a claim on the boards in hand, and then on any further ones.

use std::rc::Rc;

use super::{Judgement, Response, games};
use crate::budget::Budget;
use crate::command::Failure;
use crate::command::check::Checked;
use crate::diagnostic::Diagnostic;
use crate::tiling::conjecture::reading::Reason;
use crate::tiling::conjecture::{self, Claim, Family, Findings, Reach, Tested, Warning};
use crate::tiling::proof::{Proof, Side};

pub struct Asked<'a> {
    pub claim: &'a Claim,
    pub reason: Option<&'a Reason>,
    /// The boards that the child has played on. With none, the further boards are judged in their place.
    pub in_hand: &'a [Family],
    /// The child's own games on those boards, the most telling first.
    pub games: &'a [&'a Proof],
    pub further: &'a [Family],
    /// Whether the teacher wants the color argument given.
    pub explains: bool,
}

/// What a search found, or why it was refused.
type Searched = Result<Rc<Findings>, Diagnostic>;

/// A family on which a claim met its test, or failed it.
type Tried = (Family, Rc<Findings>);

pub struct Responder<'a> {
    budget: &'a dyn Budget,
    /// Many groups say the same thing.
    searched: Vec<(Claim, Family, Searched)>,
}

impl<'a> Responder<'a> {
    pub fn new(budget: &'a dyn Budget) -> Self {
        Self { budget, searched: Vec::new() }
    }

    /// Takes in what `check` found, so as not to search again.
    pub fn knowing(mut self, checked: &Checked) -> Self {
        for claim in &checked.claims {
            for on in &claim.families {
                self.searched.push((claim.claim.clone(), on.family.clone(), Ok(Rc::new(on.findings.clone()))));
            }
        }
        self
    }

    pub fn search(&mut self, claim: &Claim, family: &Family) -> Searched {
        if let Some((.., searched)) = self.searched.iter().find(|known| (&known.0, &known.1) == (claim, family)) {
            return searched.clone();
        }
        let searched = conjecture::search(claim, family, self.budget).map(Rc::new);
        self.searched.push((claim.clone(), family.clone(), searched.clone()));
        searched
    }

    pub fn respond(&mut self, asked: &Asked) -> Result<Response, Failure> {
        let trusts_equal_colors = asked.reason.is_some_and(|reason| reason.trusts_equal_colors);
        let mut response = Response {
            judgement: Judgement::Untested,
            boards: if asked.in_hand.is_empty() { asked.further.into() } else { asked.in_hand.into() },
            game: None,
            own_game: None,
            four_pennies: trusts_equal_colors.then(games::four_pennies).transpose()?,
            pennies: asked.claim.penny_count(),
            speaks_of_colors: asked.claim.speaks_of_colors(),
            needer: asked.claim.says_what_is_needed_by(),
            explains: asked.explains,
        };
        if asked.claim.is_of_some_game() {
            return self.seek(asked, response);
        }
        let (mut near, mut far) = (self.tried(asked.claim, asked.in_hand), self.tried(asked.claim, asked.further));
        let refusal = asked.in_hand.iter().find_map(|family| self.search(asked.claim, family).err());
        if near.is_empty() && refusal.is_none() {
            near = std::mem::take(&mut far);
        }
        if near.is_empty() && refusal.is_none() {
            // A claim about some other board is tried on that board.
            near = self.tried(asked.claim, &asked.claim.families().unwrap_or_default());
        }
        let holding: Vec<Tried> = near.iter().filter(|(_, findings)| findings.failures == 0).cloned().collect();
        let failing = near.iter().chain(&far).find(|(_, findings)| findings.failures > 0);
        match failing {
            _ if near.is_empty() => response.judgement = self.why_untried(asked.claim, &response.boards),
            Some((family, findings)) => {
                (response.judgement, response.boards) = if holding.is_empty() {
                    (how_wrong(&near), vec![family.clone()])
                } else {
                    (Judgement::FailsElsewhere, families(&holding))
                };
                response.own_game = games::own_counterexample(asked.claim, asked.games);
                response.game = match response.own_game {
                    Some(place) => Some(asked.games[place].clone()),
                    None => games::counterexample(asked.claim, family, findings, self.budget)?,
                };
            }
            None => {
                response.boards = families(&holding);
                (response.judgement, response.game) = self.how_right(asked, &holding)?;
            }
        }
        Ok(response)
    }

    /// Looks for the game that a claim about some game speaks of: on the boards in hand, and then on further ones.
    fn seek(&mut self, asked: &Asked, mut response: Response) -> Result<Response, Failure> {
        let named = asked.claim.families().unwrap_or_default();
        let mut barren = Vec::new();
        for family in asked.in_hand.iter().chain(asked.further).chain(&named) {
            match self.search(asked.claim, family) {
                Ok(findings) if findings.example.is_some() => {
                    response.game = games::example(asked.claim, family, &findings, self.budget)?;
                    return Ok(Response { judgement: Judgement::Happens, boards: vec![family.clone()], ..response });
                }
                Ok(findings) if findings.is_tested() && !barren.contains(family) => barren.push(family.clone()),
                _ => {}
            }
        }
        if barren.is_empty() {
            return Ok(Response { judgement: self.why_untried(asked.claim, &response.boards), ..response });
        }
        Ok(Response { judgement: Judgement::NeverHappens, boards: barren, ..response })
    }

    /// Those of `families` that put the claim to the test. One where only the two-square board fails it does not.
    fn tried(&mut self, claim: &Claim, families: &[Family]) -> Vec<Tried> {
        let mut tried = Vec::new();
        for family in families {
            let Ok(findings) = self.search(claim, family) else { continue };
            let quibbles = match family {
                Family::Connected(3..) => self.search(claim, &Family::Connected(2)).map_or(0, |tiny| tiny.failures),
                _ => 0,
            };
            if findings.failures > quibbles || findings.reach().is_some() {
                tried.push((family.clone(), findings));
            }
        }
        tried
    }

    fn why_untried(&mut self, claim: &Claim, families: &[Family]) -> Judgement {
        let mut judgement = Judgement::Untested;
        for family in families {
            let is_empty_talk =
                |warning: &Warning| matches!(warning, Warning::NamesNoWinner | Warning::RepeatsItself(_));
            match self.search(claim, family) {
                Err(refusal) => return Judgement::NotChecked(refusal),
                Ok(findings) if findings.warnings().iter().any(is_empty_talk) => judgement = Judgement::NamesNoWinner,
                Ok(_) => {}
            }
        }
        judgement
    }

    fn how_right(&self, asked: &Asked, holding: &[Tried]) -> Result<(Judgement, Option<Proof>), Failure> {
        let mut judgement = Judgement::Right;
        for (family, findings) in holding {
            match findings.reach() {
                Some(Reach::Incomplete(example)) => {
                    let game = games::left_out(asked.claim, family, example, self.budget)?;
                    return Ok((Judgement::Incomplete, game));
                }
                Some(Reach::OneSided(side)) => judgement = Judgement::HalfSaid(side),
                _ => {}
            }
        }
        // A cover makes the better picture, unless the claim speaks only of pennies' wins.
        let winner = match judgement {
            Judgement::HalfSaid(side) => asked.claim.says_what_is_needed_by().unwrap_or(side),
            _ => Side::Paperclips,
        };
        let won_by = |winner| games::borne_out(asked.claim, &holding[0].0, winner, self.budget);
        let game = match won_by(winner)? {
            None if judgement == Judgement::Right => won_by(Side::Pennies)?,
            game => game,
        };
        Ok((judgement, game))
    }
}

fn families(tried: &[Tried]) -> Vec<Family> {
    tried.iter().map(|(family, _)| family.clone()).collect()
}

/// For a claim that fails on every one of `failing`.
fn how_wrong(failing: &[Tried]) -> Judgement {
    let first = &failing[0].1;
    let is_sound = |place: usize, tested: &Tested| {
        tested.borne_out > 0
            && !first.warnings().contains(&Warning::RepeatsItself(Some(tested.direction.clone())))
            && failing.iter().all(|(_, findings)| findings.directions[place].failures == 0)
    };
    let holds = first.directions.iter().enumerate().find(|(place, tested)| is_sound(*place, tested));
    match (holds, first.directions.iter().find(|tested| tested.failures > 0)) {
        (Some((_, holds)), Some(fails)) => {
            Judgement::OneWayOnly { holds: holds.direction.clone().into(), fails: fails.direction.clone().into() }
        }
        _ => Judgement::NotAlways,
    }
}
