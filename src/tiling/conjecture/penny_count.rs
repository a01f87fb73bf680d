//! Whether a claim has one meaning with its number of pennies.

use super::cases::MAX_PENNIES;
use super::claim::{Claim, Fact, Logic, Prop, Quantity, Relation, Who};
use super::restate::{self, number_of_pennies};
use crate::diagnostic::{Diagnostic, Result};

impl Claim {
    /// The same claim, of games with `count` pennies.
    pub fn with_pennies(self, count: u8) -> Result<Self> {
        if let Some(own) = self.pennies.filter(|&own| own != count) {
            let (own, asked) = (number_of_pennies(own), number_of_pennies(count));
            let error = Diagnostic::new(format!("the claim speaks of {own}, so it cannot be checked with {asked}"));
            return Err(error.command_hint("leave out --pennies"));
        }
        let claim = Self { pennies: Some(count), ..self };
        claim.require_meaning().and(Ok(claim))
    }

    /// The claim as it is meant by a pupil who has been playing with `count` pennies: of that many, unless `words`
    /// give a number of their own, or say what only two pennies can do.
    pub fn after_playing(self, count: usize, words: &str) -> Self {
        match u8::try_from(count) {
            Ok(count) if count != 2 && !speak_of_two(words) => self.clone().with_pennies(count).unwrap_or(self),
            _ => self,
        }
    }

    /// Refuses what is said of two pennies, such as their distance, when there are not two.
    pub fn require_meaning(&self) -> Result<()> {
        let count = self.penny_count();
        if count > MAX_PENNIES {
            let error = Diagnostic::new(format!("the claim is past the limit of {MAX_PENNIES} pennies"));
            return Err(error.hint("use fewer pennies"));
        }
        let directions = self.directions();
        let mut props = directions.iter().flat_map(|it| it.premise.iter().chain([&it.conclusion]));
        let Some(unclear) = props.find_map(|prop| unclear_in(prop, count)) else { return Ok(()) };
        let (words, pennies) = (restate::prop(unclear, 2), number_of_pennies(count));
        let error = Diagnostic::new(format!("with {pennies}, \"{words}\" has no one meaning"));
        Err(error.with_readings(Vec::new()).hint(match (count, unclear.atoms()[0]) {
            (0, _) => "say something of the board, or say how many pennies there are".into(),
            (1, _) => "say where the penny is, as in \"the penny is on dark\"".into(),
            (_, &Fact::Pair(relation)) => {
                let [some, every] = [Fact::SomePair(relation), Fact::EveryPair(relation)].map(Logic::Is);
                let is_denied = matches!(unclear, Logic::Not(_));
                let [some, every] = [some, every].map(|prop| restate::prop(&prop.negated_if(is_denied), count));
                if relation.is_sameness() {
                    format!("say \"{some}\", or \"{every}\"")
                } else {
                    format!("say \"{some}\"")
                }
            }
            _ => "count the pennies, as in \"exactly two pennies are on dark\"".into(),
        }))
    }
}

/// A claim that is read keeps no trace of this, since two is the usual number.
fn speak_of_two(words: &str) -> bool {
    let words = words.to_lowercase();
    let words: Vec<&str> = words.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let is_two = |pair: &[&str]| matches!(pair, ["two" | "2", "pennies" | "coins" | "squares"]);
    words.contains(&"both") || words.windows(2).any(is_two)
}

fn unclear_in(prop: &Prop, count: u8) -> Option<&Prop> {
    match prop {
        Logic::Is(fact) => (!is_clear(fact, count)).then_some(prop),
        Logic::Not(inner) => match **inner {
            // "In different rows" could be all different, or not all the same. With two colors it is the second.
            Logic::Is(Fact::Pair(relation)) if count != 2 && relation != Relation::SameColor => Some(prop),
            Logic::Is(_) => unclear_in(inner, count).and(Some(prop)),
            _ => unclear_in(inner, count),
        },
        Logic::All(items) | Logic::Any(items) => items.iter().find_map(|item| unclear_in(item, count)),
    }
}

fn is_clear(fact: &Fact, count: u8) -> bool {
    match fact {
        _ if count == 2 => true,
        Fact::Pair(relation) => count > 2 && relation.is_sameness(),
        Fact::EveryPair(_) | Fact::SomePair(_) => count > 2,
        Fact::OneEach(..) | Fact::Pennies(Who::Second, _) => false,
        Fact::Pennies(Who::First, _) => count == 1,
        Fact::Pennies(..) | Fact::Count(..) | Fact::Taken(_) => count > 0,
        _ => fact.quantities().iter().all(|quantity| match quantity {
            Quantity::X1 | Quantity::Y1 => count == 1,
            Quantity::X2 | Quantity::Y2 | Quantity::Distance => false,
            _ => true,
        }),
    }
}
