//! Pieces that are told by a few words, in whatever order they stand.

mod table;

use super::lexicon;
use super::piece::Kind;
use crate::tiling::conjecture::claim::{Fact, Logic};
use crate::tiling::conjecture::grammar::formula::Test;
use crate::tiling::conjecture::grammar::parser::{Found, Parser, longest};
pub use table::words;
use table::{CUES, Cues};

/// No piece has more words than this.
const LONGEST: usize = 24;

pub fn pieces(parser: &Parser, at: usize) -> Found<Kind> {
    let mut found = Vec::new();
    for cues in CUES.iter().filter(|cues| cues.pennies.contains(&parser.setting.count())) {
        let needed: Vec<&str> = cues.needed.split(' ').collect();
        let search = Search { parser, cues, needed: &needed, start: at };
        search.go_on(at, &Seen::default(), &mut found);
    }
    found
}

struct Search<'a> {
    parser: &'a Parser<'a>,
    cues: &'a Cues,
    needed: &'a [&'a str],
    start: usize,
}

#[derive(Clone, Default)]
struct Seen {
    /// A bit for each needed word.
    needed: u32,
    amounts: Vec<Test>,
    is_denied: bool,
}

impl Search<'_> {
    fn go_on(&self, at: usize, seen: &Seen, found: &mut Found<Kind>) {
        let word = lexicon::in_digits(self.parser.word(at));
        if word.is_empty() || at > self.start + LONGEST || !self.parser.spend() {
            return;
        }
        let is_open = |slot: &usize| seen.needed >> slot & 1 == 0;
        let open = || (0..self.needed.len()).filter(is_open);
        let with = |slot: usize| Seen { needed: seen.needed | 1 << slot, ..seen.clone() };
        if let Some(slot) = open().find(|&slot| self.needed[slot] == "#").filter(|_| self.parser.solid(at) == at) {
            for (end, amount) in longest(self.parser.amount(at)) {
                self.reach(end, &Seen { amounts: [&seen.amounts[..], &[amount]].concat(), ..with(slot) }, found);
            }
        }
        if let Some(slot) = open().find(|&slot| self.needed[slot].split('|').any(|needed| needed == word)) {
            self.reach(at + 1, &with(slot), found);
        } else if self.cues.allowed.split(' ').any(|allowed| allowed == word) {
            // A joint neither starts a piece nor ends one.
            match (lexicon::JOINTS.contains(&word), at == self.start) {
                (true, true) => {}
                (true, false) => self.go_on(at + 1, seen, found),
                (false, _) => self.reach(at + 1, seen, found),
            }
        } else if self.cues.denials.contains(&word) && !seen.is_denied {
            self.go_on(at + 1, &Seen { is_denied: true, ..seen.clone() }, found);
        } else if at > self.start && lexicon::is_idle(self.parser, at) {
            self.go_on(at + 1, seen, found);
        }
    }

    /// After a word that may be the piece's last.
    fn reach(&self, end: usize, seen: &Seen, found: &mut Found<Kind>) {
        if seen.needed.count_ones() as usize == self.needed.len() {
            let kind = (self.cues.meaning)(&seen.amounts).and_then(|kind| denied_if(kind, seen.is_denied));
            found.extend(kind.map(|kind| (end, kind)));
        }
        self.go_on(end, seen, found);
    }
}

fn denied_if(kind: Kind, is_denied: bool) -> Option<Kind> {
    match kind {
        _ if !is_denied => Some(kind),
        Kind::Verdict(paperclips_win) => Some(Kind::Verdict(!paperclips_win)),
        Kind::Fact(prop @ Logic::Is(Fact::Pair(_) | Fact::EvenlyLeft | Fact::FreeCircuit)) => {
            Some(Kind::Fact(prop.negated()))
        }
        Kind::Fact(Logic::Not(inner)) => Some(Kind::Fact(*inner)),
        _ => None,
    }
}
