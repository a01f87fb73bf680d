//! Reads each conjecture, answers it on the boards that its group played, and counts its cases for the teacher.

use std::rc::Rc;

use super::class::{Label, NamedBoard, Played};
use super::said::Said;
use crate::command::check::response::{Asked, Responder, Response, TOO_SMALL};
use crate::command::{Failure, check};
use crate::diagnostic::{Diagnostic, quoted};
use crate::tiling::certificate::Flaw;
use crate::tiling::conjecture::reading::{Reading, Reason, Trouble, Understood, Unread};
use crate::tiling::conjecture::{self, Claim, Family, Reach, Warning};
use crate::tiling::grading::marking::Status;
use crate::tiling::proof::{self, Game, Proof};
use crate::wording::{Wording, say};

pub struct Conjecture {
    /// The group's own words.
    pub text: String,
    /// The board named beside it, or else the class's.
    pub board: Option<Rc<NamedBoard>>,
    pub teachers_reading: Option<String>,
    /// A reason written in a column of its own.
    pub reason_apart: Option<String>,
    pub claim: Result<Claim, Diagnostic>,
    pub reading: Option<Reading>,
    /// Why the group's own words could not be read.
    pub trouble: Option<Trouble>,
    /// Whether it is a ditto or the like with no one reading. That is raised with the teacher alone.
    pub points_nowhere: bool,
    pub response: Option<Response>,
    /// The group's name for the game in the response, if it is one of theirs.
    pub own_counterexample: Option<Label>,
    pub own_games: Option<Trial>,
    pub boards: Vec<Trial>,
    /// The families that the teacher asked for.
    pub further: Vec<Trial>,
    /// The lesson's families, which the group is not told of.
    pub families: Vec<Trial>,
    /// The boards that the verdict is about, besides the further ones.
    judged_on: Vec<Family>,
}

pub struct Trial {
    on: Ground,
    /// Or why the search was refused.
    pub tally: Result<Tally, Diagnostic>,
}

enum Ground {
    /// With those that the claim fails on.
    OwnGames(Vec<Label>),
    Board(Rc<NamedBoard>),
    Family(Family),
}

#[derive(Clone, Default)]
pub struct Tally {
    pub cases: u64,
    pub failures: u64,
    pub warnings: Vec<Warning>,
    /// Whether it holds, yet leaves some games unexplained.
    pub is_incomplete: bool,
    /// No game there is of the kind that the claim speaks of.
    pub is_untested: bool,
    /// For a claim about some game, how many cases show it.
    showing: Option<u64>,
    counterexample: Option<Proof>,
}

pub struct Checker<'a> {
    pub responder: Responder<'a>,
    /// For sheets that give none.
    pub stem: Option<&'a str>,
    pub further: &'a [Family],
    pub explains: bool,
}

impl Checker<'_> {
    /// `other_reasons` are those of the group that stand beside no conjecture.
    /// Its words are read, unless their meaning is `known`.
    pub fn check(
        &mut self,
        said: &Said,
        known: Option<Reading>,
        other_reasons: &[String],
        games: &[&Played],
    ) -> Result<Conjecture, Failure> {
        let (words, stem) = (said.words(), said.stem.as_deref().or(self.stem));
        let points_nowhere = said.points_nowhere && said.reading.is_none();
        let is_on_its_board = |game: &&Played| {
            !said.keeps_to_board || game.board.as_ref().map(|it| &it.board) == said.board.as_ref().map(|it| &it.board)
        };
        let games = &games.iter().copied().filter(is_on_its_board).collect::<Vec<_>>()[..];
        let read = match known {
            Some(reading) => Ok(reading),
            None if points_nowhere => Err(unclear_pointer(words)),
            None => check::understand(words, stem).map(|reading| Reading {
                claim: reading.claim.after_playing(pennies_played(said, games), words),
                ..reading
            }),
        };
        let mut conjecture = Conjecture {
            text: said.text.clone(),
            board: said.board.clone(),
            teachers_reading: said.reading.clone(),
            reason_apart: said.reason.clone(),
            claim: read.as_ref().map(|reading| reading.claim.clone()).map_err(|unread| unread.error.clone()),
            reading: read.as_ref().ok().cloned(),
            trouble: read.as_ref().err().filter(|_| said.reading.is_none()).map(|unread| unread.trouble.clone()),
            points_nowhere,
            response: None,
            own_counterexample: None,
            own_games: None,
            boards: Vec::new(),
            further: Vec::new(),
            families: Vec::new(),
            judged_on: Vec::new(),
        };
        let Ok(Reading { claim, reason, .. }) = read else { return Ok(conjecture) };

        let mut in_hand = Vec::new();
        let mut alike = games.to_vec();
        alike.retain(|game| pennies_in(game) == Some(claim.penny_count().into()));
        // A board that was played only with some other number of pennies is not one that the claim is about.
        let is_mixed = !alike.is_empty() && games.iter().filter_map(|game| pennies_in(game)).count() > alike.len();
        for named in boards_played(said, if is_mixed { &alike } else { games }) {
            let family = Family::One(named.board.clone());
            let tally = self.tally(&claim, &family)?;
            // Such a board has no game to show against the claim.
            let is_a_quibble = named.board.size() <= TOO_SMALL && tally.as_ref().is_ok_and(|it| it.failures > 0);
            if !is_a_quibble {
                in_hand.push(family);
            }
            conjecture.boards.push(Trial { tally, on: Ground::Board(named) });
        }
        if in_hand.is_empty() && self.further.is_empty() {
            let [rectangles, _] = Family::usual(claim.penny_count());
            in_hand = claim.families().unwrap_or(vec![rectangles]);
        }
        conjecture.own_games = on_own_games(&claim, games);
        conjecture.further = self.trials(&claim, self.further)?;
        conjecture.families = self.trials(&claim, &Family::lesson())?;

        // A game that they marked rightly is one that they already believe.
        let mut own: Vec<(&Played, &Proof)> =
            games.iter().filter_map(|&game| Some((game, game.marked.proof.as_ref().ok()?))).collect();
        own.sort_by_key(|(game, _)| game.marked.status() != Status::Right);
        let apart = said.reason.iter().chain(other_reasons).filter_map(|reason| as_a_reason(words, reason, stem));
        let reason = reason.into_iter().chain(apart).find(|reason| reason.trusts_equal_colors);
        let response = self.responder.respond(&Asked {
            claim: &claim,
            reason: reason.as_ref(),
            in_hand: &in_hand,
            games: &own.iter().map(|&(_, proof)| proof).collect::<Vec<_>>(),
            further: self.further,
            explains: self.explains,
        })?;
        conjecture.own_counterexample = response.own_game.map(|place| own[place].0.label());
        conjecture.response = Some(response);
        conjecture.judged_on = in_hand;
        Ok(conjecture)
    }

    fn trials(&mut self, claim: &Claim, families: &[Family]) -> Result<Vec<Trial>, Flaw> {
        let trial =
            |family: &Family| Ok(Trial { tally: self.tally(claim, family)?, on: Ground::Family(family.clone()) });
        families.iter().map(trial).collect()
    }

    fn tally(&mut self, claim: &Claim, family: &Family) -> Result<Result<Tally, Diagnostic>, Flaw> {
        let findings = match self.responder.search(claim, family) {
            Ok(findings) => findings,
            Err(refusal) => return Ok(Err(refusal)),
        };
        let game = findings.counterexamples().first().map(|it| Game::new(it.board.clone(), it.pennies.clone()));
        Ok(Ok(Tally {
            cases: findings.cases,
            failures: findings.failures,
            warnings: findings.warnings(),
            is_incomplete: matches!(findings.reach(), Some(Reach::Incomplete(_))),
            is_untested: !findings.is_tested(),
            showing: findings.is_of_some_game().then(|| findings.directions[0].borne_out),
            counterexample: game.map(proof::decide).transpose()?,
        }))
    }
}

fn unclear_pointer(words: &str) -> Box<Unread> {
    let error = Diagnostic::new(format!("{} seems to point to another conjecture, but not to just one", quoted(words)));
    Box::new(Unread {
        error,
        trouble: Trouble::SeveralMeanings,
        understood: Understood::default(),
        at_face_value: None,
    })
}

/// A reason from another cell, read as if it had followed the claim.
fn as_a_reason(claim: &str, reason: &str, stem: Option<&str>) -> Option<Reason> {
    let joint = if reason.to_lowercase().starts_with("because") { "" } else { "because " };
    check::understand(&format!("{} {joint}{reason}", claim.trim_end_matches(['.', '!'])), stem).ok()?.reason
}

fn pennies_in(game: &Played) -> Option<usize> {
    Some(game.marked.proof.as_ref().ok()?.game.pennies.len())
}

/// How many pennies the group has been playing with: on the board beside its words, if it played there, and two if
/// any of those games had two.
fn pennies_played(said: &Said, games: &[&Played]) -> usize {
    let is_beside = |game: &Played| game.board.as_ref().map(|it| &it.board) == said.board.as_ref().map(|it| &it.board);
    let has_played_there = games.iter().any(|game| is_beside(game));
    let nearest = games.iter().filter(|game| is_beside(game) || !has_played_there);
    let counts: Vec<usize> = nearest.filter_map(|game| pennies_in(game)).filter(|&count| count > 0).collect();
    counts.first().copied().filter(|_| !counts.contains(&2)).unwrap_or(2)
}

fn boards_played(said: &Said, games: &[&Played]) -> Vec<Rc<NamedBoard>> {
    let mut boards: Vec<Rc<NamedBoard>> = Vec::new();
    for named in games.iter().flat_map(|game| &game.board) {
        if boards.iter().all(|known| known.board != named.board) {
            boards.push(named.clone());
        }
    }
    if boards.is_empty() {
        boards.extend(said.board.clone());
    }
    boards
}

/// Goes by who really wins each game, whatever the group wrote.
fn on_own_games(claim: &Claim, games: &[&Played]) -> Option<Trial> {
    let (mut tally, mut against) = (Tally::default(), Vec::new());
    for game in games {
        let Ok(proof) = &game.marked.proof else { continue };
        match conjecture::holds_on(claim, &proof.game.board, &[&proof.game.pennies]) {
            Ok(_) if !conjecture::speaks_of(claim, &proof.game.board, proof.game.pennies.len()) => {}
            Ok(holds) if holds == [true] => tally.cases += 1,
            Ok(_) => {
                tally.cases += 1;
                against.push(game.label());
                tally.failures += 1;
                tally.counterexample.get_or_insert_with(|| proof.clone());
            }
            Err(refusal) => return Some(Trial { on: Ground::OwnGames(against), tally: Err(refusal) }),
        }
    }
    (tally.cases > 0 && !claim.is_of_some_game()).then_some(Trial { on: Ground::OwnGames(against), tally: Ok(tally) })
}

impl Trial {
    pub fn counterexample(&self) -> Option<&Proof> {
        self.tally.as_ref().ok()?.counterexample.as_ref()
    }

    /// What the claim was tried on.
    pub fn ground(&self, wording: &Wording) -> String {
        match &self.on {
            Ground::OwnGames(_) => say!(wording, "trial-own-games"),
            Ground::Board(named) => say!(wording, "trial-board", name = wording.board_name(&named.name)),
            Ground::Family(family) => wording.family(family),
        }
    }

    fn finding(&self, wording: &Wording) -> String {
        let (ground, summary, tally) = (self.ground(wording), self.summary(wording), self.tally.as_ref().ok());
        let mut sentences = vec![if tally.is_some_and(|tally| tally.is_incomplete) {
            say!(wording, "trial-finding-incomplete", ground = ground, summary = summary)
        } else {
            say!(wording, "trial-finding", ground = ground, summary = summary)
        }];
        let warnings = tally.iter().filter(|tally| !tally.is_untested).flat_map(|tally| &tally.warnings);
        sentences.extend(warnings.map(|warning| wording.warning(warning)));
        sentences.join(" ")
    }

    pub fn summary(&self, wording: &Wording) -> String {
        match (&self.tally, &self.on) {
            (Err(refusal), _) => {
                say!(wording, "trial-refused", why = wording.complaint(refusal.clone()).message().to_string())
            }
            (Ok(tally), Ground::OwnGames(against)) => {
                let against = wording.all_of(against.iter().map(|label| label.in_words(wording)));
                say!(wording, "trial-games-summary", games = tally.cases, failures = tally.failures, against = against)
            }
            (Ok(tally), _) if tally.is_untested => say!(wording, "trial-untested"),
            (Ok(Tally { showing: Some(cases), .. }), _) => say!(wording, "trial-happens", cases = *cases),
            (Ok(tally), _) => say!(wording, "trial-summary", cases = tally.cases, failures = tally.failures),
        }
    }
}

impl Conjecture {
    /// Those that the verdict rests on, and those on other boards.
    fn trials(&self) -> [Vec<&Trial>; 2] {
        let is_new = |trial: &&Trial| {
            let is_same =
                |asked: &Trial| matches!((&asked.on, &trial.on), (Ground::Family(a), Ground::Family(b)) if a == b);
            !self.further.iter().any(is_same)
        };
        let counts = |trial: &&Trial| matches!(&trial.on, Ground::Family(family) if self.judged_on.contains(family));
        let (usual, others): (Vec<_>, Vec<_>) = self.families.iter().filter(is_new).partition(counts);
        [self.own_games.iter().chain(&self.boards).chain(&self.further).chain(usual).collect(), others]
    }

    /// Their reason, from a column of its own or from after "because".
    pub fn reason(&self) -> Option<&str> {
        let within = self.reading.as_ref().and_then(|reading| reading.reason.as_ref());
        self.reason_apart.as_deref().or(within.map(|reason| &*reason.words))
    }

    /// For the teacher: how it was read, what the group is told, and a line for each trial.
    pub fn findings(&self, wording: &Wording) -> Vec<String> {
        let (Some(reading), Some(response)) = (&self.reading, &self.response) else { return Vec::new() };
        let mut lines = vec![say!(wording, "claim-read-as", claim = wording.claim(&reading.claim))];
        lines.extend(reading.stem.as_deref().map(|stem| say!(wording, "claim-stem", stem = stem)));
        for mend in &reading.mends {
            lines.push(say!(wording, "claim-mended", typed = mend.typed.as_str(), meant = mend.meant.as_str()));
        }
        lines.extend(reading.set_aside.iter().map(|words| say!(wording, "claim-set-aside", words = words.as_str())));
        lines.extend(self.reason().map(|words| say!(wording, "claim-reason", words = words)));
        let (headline, verdict) = (response.headline(wording), response.verdict(wording));
        lines.push(say!(wording, "trial-told", headline = headline, verdict = verdict));
        let headings = [say!(wording, "trial-counts"), say!(wording, "trial-counts-elsewhere")];
        for (heading, trials) in headings.into_iter().zip(self.trials()).filter(|(_, trials)| !trials.is_empty()) {
            lines.push(heading);
            lines.extend(trials.iter().map(|trial| format!("  {}", trial.finding(wording))));
        }
        lines
    }
}
