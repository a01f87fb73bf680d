//! Finds every meaning of correctly spelled words. A meaning must account for every word that is not light.
//!
//! `words` and `lexicon` turn text into ideas, `setting` takes out what may stand anywhere, and the rules do the rest.

mod board;
mod clause;
mod context;
mod distance;
mod formula;
pub mod gist;
mod known;
mod learner;
mod lexicon;
mod link;
mod loose;
mod outcome;
mod paraphrase;
mod parser;
mod pennies;
mod phrases;
mod predicate;
mod relation;
mod sentence;
mod setting;
mod spot;
mod tail;
mod words;

use std::collections::BTreeSet;
use std::ops::Range;

use super::claim::{Claim, Fact, Prop, Quality};
pub use context::Care;
pub use known::is_known;
use parser::{Parser, distinct};
use setting::Setting;
pub use words::tokens;

pub struct Parsed<T = Claim> {
    /// Every honest reading of the whole text.
    pub claims: Vec<T>,
    /// With no reading, the characters of the first word that no rule got past. `None` if the words ran out.
    pub stopped_at: Option<Range<usize>>,
    /// Whether the bound on work was reached, so that readings may be missing.
    pub is_exhausted: bool,
}

/// Reads a claim. A bare condition is read too, as the claim that it is always so.
pub fn meanings(text: &str, care: Care) -> Parsed {
    parse(text, false, care, |parser| {
        let mut claims = claims(parser);
        if claims.len() > 1 && parser.says(0, parser.tokens.len(), loose::WORDS) {
            let setting = parser.setting.narrowed();
            let narrow = self::claims(&Parser::new(parser.tokens, &setting, false));
            if matches!(&narrow[..], [claim] if loose::is_cautious(claim) && !loose::is_hollow(claim)) {
                return narrow;
            } else if matches!(&narrow[..], [claim] if loose::is_hollow(claim)) {
                claims.retain(|claim| *claim != narrow[0]);
            }
        }
        claims
    })
}

fn claims(parser: &Parser) -> Vec<Claim> {
    let Setting { scope, pennies, .. } = parser.setting;
    let pennies = pennies.filter(|&count| count != 2);
    let sized = |part| match parser.setting.shortest_side {
        Some(side) => link::given(&board::is_at_least(side), part),
        None => part,
    };
    let claim = |parts: Vec<_>| Claim { scope: scope.clone(), pennies, parts: parts.into_iter().map(sized).collect() };
    // "One is three below the other" is no equation.
    let has_signs = parser.tokens.iter().any(|token| token.word.contains(['=', '<', '>']));
    let is_idle = |fact: &Fact| matches!(fact, Fact::Compare(..)) && fact.quantities().is_empty();
    let says_something = |claim: &Claim| has_signs || !claim.directions().iter().flat_map(|it| it.facts()).any(is_idle);
    // "Neither A nor B lets paperclips win" does not say that they win without them.
    if parser.word(0) == "neither"
        && parser.says(0, parser.tokens.len(), &["nor"])
        && !parser.says(0, parser.tokens.len(), &["if", "then", ","])
    {
        return Vec::new();
    }
    parser.claims().into_iter().map(claim).filter(says_something).collect()
}

/// Reads a statement about a board alone, such as "has a hole".
pub fn statements(text: &str) -> Parsed<Prop> {
    parse(text, true, Care::Strict, |parser| {
        distinct(parser.props().iter().map(|prop| prop.settled(&Fact::Board(Quality::Coverable))).collect())
    })
}

/// The characters of a word such as "usually", which leaves room for exceptions.
pub fn hedge(text: &str) -> Option<Range<usize>> {
    let (tokens, setting) = (words::ideas(text), Setting::default());
    let parser = Parser::new(&tokens, &setting, false);
    let end = (0..tokens.len()).find_map(|at| parser.one(at, phrases::HEDGE).pop())?;
    let token = tokens[..end].iter().rfind(|token| !["win", "really"].contains(&&*token.word))?;
    Some(token.start..token.end)
}

/// Every word that the grammar knows, in lower case and without apostrophes.
pub fn vocabulary() -> BTreeSet<&'static str> {
    known::all().chain(gist::vocabulary()).collect()
}

fn parse<T>(text: &str, is_of_boards: bool, care: Care, rule: fn(&Parser) -> Vec<T>) -> Parsed<T> {
    let ideas = match care {
        Care::Strict => words::ideas(text),
        Care::Lenient => learner::in_usual_order(words::ideas(text)),
    };
    let ideas = paraphrase::plainer(ideas, text);
    let (mut setting, tokens) = if is_of_boards { (Setting::default(), ideas) } else { Setting::split_from(&ideas) };
    setting.care = care;
    loop {
        let parser = Parser::new(&tokens, &setting, is_of_boards);
        let claims = rule(&parser);
        let (wanted, is_exhausted) = (parser.pennies_wanted.get(), parser.is_exhausted());
        if !is_exhausted && setting.pennies.is_none() && (3..=4).contains(&wanted) {
            setting.pennies = Some(wanted as u8);
            continue;
        }
        let stopped_at = tokens.get(parser.solid(parser.furthest.get())).filter(|_| claims.is_empty());
        return Parsed { stopped_at: stopped_at.map(|token| token.start..token.end), is_exhausted, claims };
    }
}
