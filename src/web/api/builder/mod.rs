//! A claim put together from tappable parts.

mod condition;
mod parts;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use self::condition::Condition;
use self::parts::Idea;
pub use self::parts::Parts;
use super::reply::Result;
use crate::diagnostic::Diagnostic;
use crate::tiling::conjecture::reading::{self, Understood};
use crate::tiling::proof::Side;
use crate::wording::{Wording, say};

const MOST_CONDITIONS: usize = 4;
const PENNY_COUNTS: [u8; 4] = [1, 2, 3, 4];

/// What has been tapped so far.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Draft {
    winner: Option<Winner>,
    link: Option<Link>,
    conditions: Vec<Chosen>,
    /// One for the whole claim, since "a and b or c" has two meanings.
    joint: Option<Joint>,
    /// Two, unless another number was tapped.
    pennies: Option<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Winner {
    Pennies,
    Paperclips,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Link {
    If,
    OnlyIf,
    ExactlyWhen,
    Always,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Joint {
    And,
    Or,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Chosen {
    condition: Condition,
    denied: bool,
}

/// A draft in words.
#[derive(Serialize)]
pub struct Built {
    /// In the page's language, with a gap for each part that is missing.
    sentence: String,
    /// For each condition.
    labels: Vec<String>,
    /// In English, once nothing is missing.
    claim: Option<String>,
    /// What to do about a condition that does not fit the number of pennies.
    misfit: Option<String>,
    /// The conditions on offer, which depend on the number of pennies.
    ideas: Vec<Idea>,
}

impl Winner {
    fn english(self) -> &'static str {
        match self {
            Self::Pennies => "pennies",
            Self::Paperclips => "paperclips",
        }
    }
}

impl Link {
    fn english(self) -> &'static str {
        match self {
            Self::If => "win if",
            Self::OnlyIf => "win only if",
            Self::ExactlyWhen => "win exactly when",
            Self::Always => "always win",
        }
    }

    fn label(self, wording: &Wording) -> String {
        match self {
            Self::If => say!(wording, "part-if"),
            Self::OnlyIf => say!(wording, "part-only-if"),
            Self::ExactlyWhen => say!(wording, "part-exactly-when"),
            Self::Always => say!(wording, "part-always"),
        }
    }
}

impl Joint {
    fn english(self) -> &'static str {
        match self {
            Self::And => " and ",
            Self::Or => " or ",
        }
    }

    fn label(self, wording: &Wording) -> String {
        match self {
            Self::And => say!(wording, "part-and"),
            Self::Or => say!(wording, "part-or"),
        }
    }
}

impl Chosen {
    /// The part that adds just these words to a claim, so that its numbers can be changed.
    fn adding(words: &str, wording: &Wording) -> Self {
        let offered = condition::by_idea(2, wording).into_iter().flat_map(|(_, conditions)| conditions);
        offered
            .flat_map(|condition| condition.variations())
            .flat_map(|condition| [false, true].map(|denied| Self { condition: condition.clone(), denied }))
            .find(|chosen| chosen.condition.english(chosen.denied, 2) == words)
            .unwrap_or_else(|| Self { condition: Condition::Typed { words: words.into() }, denied: false })
    }
}

impl Draft {
    /// How the conditions were joined is not known, so the pupil is asked.
    pub fn starting_from(understood: &Understood, wording: &Wording) -> Self {
        let conditions = understood.conditions.iter().take(MOST_CONDITIONS);
        Self {
            winner: understood.winner.map(|side| match side {
                Side::Pennies => Winner::Pennies,
                Side::Paperclips => Winner::Paperclips,
            }),
            link: understood.link.map(|link| match link {
                reading::Link::If => Link::If,
                reading::Link::OnlyIf => Link::OnlyIf,
                reading::Link::ExactlyWhen => Link::ExactlyWhen,
            }),
            conditions: conditions.map(|words| Chosen::adding(words, wording)).collect(),
            joint: None,
            pennies: None,
        }
    }

    pub fn answer(&self, wording: &Wording) -> Result<Built> {
        if self.conditions.len() > MOST_CONDITIONS {
            let error = Diagnostic::new(format!("the claim is past the limit of {MOST_CONDITIONS} conditions"));
            return Err(error.hint("give fewer, or type the claim").into());
        }
        let pennies = self.penny_count();
        if !PENNY_COUNTS.contains(&pennies) {
            return Err(Diagnostic::new("a built claim has one to four pennies").into());
        }
        let label = |it: &Chosen| it.condition.label(it.denied, pennies, wording);
        let labels: Vec<String> = self.conditions.iter().map(label).collect();
        Ok(Built {
            sentence: self.sentence(&labels, wording),
            labels,
            claim: self.claim(),
            misfit: self.misfit().map(|it| say!(wording, "built-misfit", count = pennies, condition = label(it))),
            ideas: Idea::all(pennies, wording),
        })
    }

    fn penny_count(&self) -> u8 {
        self.pennies.unwrap_or(2)
    }

    /// A condition that was tapped before the number of pennies changed, and means nothing now.
    fn misfit(&self) -> Option<&Chosen> {
        let misfit = self.conditions.iter().find(|it| !it.condition.fits(self.penny_count()));
        misfit.filter(|_| self.link != Some(Link::Always))
    }

    fn claim(&self) -> Option<String> {
        let pennies = self.penny_count();
        let count = match pennies {
            1 => "with one penny, ",
            2 if self.pennies.is_some() => "with two pennies, ",
            3 => "with three pennies, ",
            4 => "with four pennies, ",
            _ => "",
        };
        let opening = format!("{count}{} {}", self.winner?.english(), self.link?.english());
        let conditions: Vec<String> =
            self.conditions.iter().map(|it| it.condition.english(it.denied, pennies)).collect();
        match &conditions[..] {
            _ if self.link == Some(Link::Always) => Some(opening),
            _ if self.misfit().is_some() => None,
            [] => None,
            [only] => Some(format!("{opening} {only}")),
            _ => Some(format!("{opening} {}", conditions.join(self.joint?.english()))),
        }
    }

    fn sentence(&self, labels: &[String], wording: &Wording) -> String {
        let (gap, winner) = (|| say!(wording, "part-gap"), self.winner.map_or("gap", Winner::english));
        let count = self.penny_count();
        if self.link == Some(Link::Always) {
            return match count {
                2 => say!(wording, "built-always", winner = winner),
                _ => say!(wording, "built-counted-always", count = count, winner = winner),
            };
        }
        let joint = self.joint.map_or_else(gap, |joint| joint.label(wording));
        let join =
            |first, second| say!(wording, "built-joined", first = first, joint = joint.as_str(), second = second);
        let conditions = labels.iter().cloned().reduce(join).unwrap_or_else(gap);
        let link = self.link.map_or_else(gap, |link| link.label(wording));
        match count {
            2 => say!(wording, "built-claim", winner = winner, link = link, conditions = conditions),
            _ => say!(
                wording,
                "built-counted-claim",
                count = count,
                winner = winner,
                link = link,
                conditions = conditions
            ),
        }
    }
}
