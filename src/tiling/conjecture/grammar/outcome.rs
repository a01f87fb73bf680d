//! Who wins, however it is put: a subject, some helping words, and a verb of winning or of covering.

use super::parser::{Found, Parser, after, distinct, from_each, mapped, meant};
use super::phrases as say;
use crate::tiling::conjecture::claim::{Fact, Logic, Prop, Quality};

/// "Paperclips win", and how it was put.
#[derive(Clone, PartialEq)]
pub struct Outcome {
    pub prop: Prop,
    /// As in "paperclips only win if".
    pub has_only: bool,
    /// As in "pennies can always win". They choose their squares, so with no condition some one choice may be meant.
    pub needs_condition: bool,
}

/// The words between a subject and its verb.
#[derive(Clone, Copy, Default, PartialEq)]
struct Helpers {
    is_denied: bool,
    has_only: bool,
    has_can: bool,
    has_always: bool,
}

#[derive(Clone, PartialEq)]
enum Subject {
    /// True for the paperclips.
    Player(bool),
    /// "You" or "he", with each side that it may stand for.
    Person(Vec<bool>),
    /// What is covered.
    Thing(Fact),
    Unsaid,
}

pub fn wins(is_paperclips: bool) -> Prop {
    Logic::Is(Fact::PaperclipsWin).negated_if(!is_paperclips)
}

impl Parser<'_> {
    pub(super) fn player(&self, at: usize) -> Found<bool> {
        let named = |at| self.pick(at, &[(say::CLIP_PLAYER, true), (say::PENNY_PLAYER, false)]);
        let mut found = from_each(self.maybe(&[at], say::HOLDER), named);
        found.extend(after(found.clone(), |at, side| meant(self.one(at, say::SIDE_OF_GAME), side)));
        found
    }

    /// A player by name or by pronoun, with each side that is possible.
    pub(super) fn someone(&self, at: usize) -> Found<bool> {
        let person = |end: usize| self.setting.sides(self.word(end - 1)).into_iter().map(|side| (end, side)).collect();
        [self.player(at), from_each(self.one(at, say::PERSON), person)].concat()
    }

    /// An outcome, perhaps said twice over: "you can't do it, so pennies win".
    pub(super) fn outcome(&self, at: usize) -> Found<Outcome> {
        distinct(after(self.single_outcome(at), |end, outcome| {
            meant([vec![end], self.said_again(end, &outcome.prop)].concat(), outcome)
        }))
    }

    pub(super) fn single_outcome(&self, at: usize) -> Found<Outcome> {
        // A question starts with its helping word.
        let starts = [vec![(at, false)], meant(self.one(at, say::CAN), true)].concat();
        let mut found = after(starts, |at, has_can| {
            after(self.subjects(at), |at, subject| self.said(at, &subject, Helpers { has_can, ..Helpers::default() }))
        });
        let nobody = Helpers { is_denied: true, ..Helpers::default() };
        found.extend(from_each(self.one(at, say::NOBODY), |at| self.said(at, &Subject::Person(Vec::new()), nobody)));
        let plain = |prop| Outcome { prop, has_only: false, needs_condition: false };
        let unbeaten = from_each(self.one(at, say::NOBODY_BEATS), |at| self.player(at));
        found.extend(mapped(unbeaten, |side| plain(wins(side))));
        // "It's always a penny win."
        let named = from_each(self.one(at, say::IT_IS_A), |at| self.player(at));
        found.extend(after(named, |at, side| meant(self.eat_here(at, "win").into_iter().collect(), plain(wins(side)))));
        found.extend(mapped(from_each(self.one(at, say::WINNER_IS), |at| self.player(at)), |side| plain(wins(side))));
        distinct(found)
    }

    /// "will never lose", said of one player.
    pub(super) fn fate(&self, at: usize, is_paperclips: bool) -> Found<Outcome> {
        self.said(at, &Subject::Player(is_paperclips), Helpers::default())
    }

    /// "work", "be covered", said of the board.
    pub(super) fn impersonal(&self, at: usize) -> Found<Outcome> {
        self.said(at, &Subject::Thing(Fact::Covered), Helpers::default())
    }

    /// What follows "the only way", where "pennies can win" is as good as "pennies win".
    pub(super) fn possible_outcome(&self, at: usize) -> Found<Prop> {
        let sure = Helpers { has_always: true, ..Helpers::default() };
        mapped(after(self.subjects(at), |at, subject| self.said(at, &subject, sure)), |outcome| outcome.prop)
    }

    fn subjects(&self, at: usize) -> Found<Subject> {
        let mut found = mapped(self.player(at), Subject::Player);
        found.extend(
            mapped(from_each(self.one(at, say::IT_IS), |at| self.player(at)), Subject::Player)
                .into_iter()
                .filter_map(|(end, subject)| Some((self.eat(end, "that")?, subject))),
        );
        for end in self.one(at, say::PERSON) {
            found.push((end, Subject::Person(self.setting.sides(self.word(end - 1)))));
        }
        found.extend(mapped(self.things(at), Subject::Thing));
        found.extend(meant(self.one(at, say::THEY), Subject::Person(self.they(at))));
        // "Pennies win if A and lose if B" keeps the subject that it began with.
        let goes_on = ["and", "but"].contains(&self.word(at.wrapping_sub(1)));
        found.extend(self.first_player(at).filter(|_| goes_on).map(|(side, _)| (at, Subject::Player(side))));
        if [",", ".", "and", "then", "so"].contains(&self.word(at.wrapping_sub(1))) {
            found.extend(meant(self.one(at, say::THAT_GAME), Subject::Thing(Fact::Covered)));
        }
        found.push((at, Subject::Unsaid));
        found
    }

    fn things(&self, at: usize) -> Found<Fact> {
        let things = [
            (say::THE_REST, Fact::PaperclipsWin),
            (say::EMPTY_BOARD, Fact::Board(Quality::Coverable)),
            (say::THE_BOARD, Fact::Covered),
        ];
        self.pick(at, &things)
    }

    /// The first player before `end` who is said to win or lose, and whether that verb was "win".
    fn first_player(&self, end: usize) -> Option<(bool, bool)> {
        let mut said =
            (0..end).flat_map(|at| after(self.player(at), |at, side| mapped(self.fate(at, side), |it| (side, it))));
        said.find(|(verb_end, _)| *verb_end <= end).map(|(_, (side, outcome))| (side, outcome.prop == wins(side)))
    }

    /// "They" are the pennies while no other player has been named. After the paperclips, they are the paperclips
    /// only in a contrast: "paperclips win if A, and they lose if B".
    fn they(&self, at: usize) -> Vec<bool> {
        if self.one(at, say::THEY).is_empty() {
            return Vec::new();
        } else if !self.says(0, at, &["paperclips", "b", "second", "2", "two"]) {
            return vec![false];
        }
        let says_win = |at| self.fate(at, true).first().map(|(_, outcome)| outcome.prop == wins(true));
        let is_contrast = self.says(0, at, &["and", "but", "otherwise", "else", ".", ";"]);
        match self.first_player(at) {
            Some((true, first_won)) if is_contrast && says_win(self.solid(at) + 1) == Some(!first_won) => vec![true],
            None if !self.says(0, at, &["paperclips", "b", "player"]) => vec![false],
            _ => vec![false, true],
        }
    }

    /// "Not always" and a second "not" are left out on purpose: they claim only that an exception exists.
    fn helpers(&self, at: usize, so_far: Helpers) -> Found<Helpers> {
        let ways = [
            (say::CAN, !so_far.has_can, Helpers { has_can: true, ..so_far }),
            (say::ALWAYS, !so_far.is_denied && !so_far.has_always, Helpers { has_always: true, ..so_far }),
            (say::NEVER, !so_far.is_denied && !so_far.has_only, Helpers { is_denied: true, ..so_far }),
            (say::ONLY, !so_far.is_denied && !so_far.has_only, Helpers { has_only: true, ..so_far }),
            (say::NO_WAY, !so_far.is_denied && !so_far.has_only, Helpers { is_denied: true, has_can: true, ..so_far }),
        ];
        let mut found = vec![(at, so_far)];
        for (phrase, _, next) in ways.into_iter().filter(|way| way.1) {
            found.extend(from_each(self.one(at, phrase), |at| self.helpers(at, next)));
        }
        found
    }

    fn said(&self, at: usize, subject: &Subject, first: Helpers) -> Found<Outcome> {
        after(self.helpers(at, first), |at, helpers| {
            let verbs = [self.of_winning(at, subject, helpers), self.of_covering(at, subject, helpers)].concat();
            after(verbs, |end, (prop, is_chosen)| {
                let always = if helpers.is_denied { Vec::new() } else { self.one(end, say::EVERY_TIME) };
                let ends = [meant(vec![end], helpers.has_always), meant(always, true)].concat();
                // An unknown "you" keeps both sides, so that the pupil is asked which was meant.
                let is_anyone = matches!(subject, Subject::Person(sides) if sides.len() > 1);
                let is_open = is_chosen && !is_anyone && helpers.has_can && !helpers.is_denied && !helpers.has_only;
                let outcome = Outcome {
                    prop: prop.negated_if(helpers.is_denied),
                    has_only: helpers.has_only,
                    needs_condition: is_open,
                };
                // "Pennies can win if" may mean only that some such choice wins.
                let ends = ends.into_iter().filter(|&(_, is_sure)| is_sure || !is_open).map(|end| end.0).collect();
                meant(ends, outcome)
            })
        })
    }

    /// Verbs whose meaning turns on who is spoken of. The flag says that it is the player who chooses the squares.
    fn of_winning(&self, at: usize, subject: &Subject, helpers: Helpers) -> Found<(Prop, bool)> {
        let verbs = |at| self.pick(at, &[(say::WIN, true), (say::LOSE, false)]);
        let result = |side: bool, does_win: bool| (wins(side == does_win), !side);
        let sides = match subject {
            Subject::Player(side) => vec![*side],
            Subject::Person(sides) => sides.clone(),
            Subject::Thing(Fact::Covered) | Subject::Unsaid => {
                // "It's a win for the clips", "it works for pennies".
                let mut verdicts = verbs(at);
                verdicts.extend(self.pick(at, &[(say::GOES_WELL, true), (say::GOES_BADLY, false)]));
                let mut found = after(verdicts, |at, is_good| {
                    mapped(from_each(self.one(at, say::FOR), |at| self.player(at)), |side| result(side, is_good))
                });
                found.extend(self.of_possibility(at, helpers));
                return found;
            }
            Subject::Thing(_) => Vec::new(),
        };
        let mut found = Vec::new();
        for side in sides {
            found.extend(mapped(verbs(at), |does_win| result(side, does_win)));
            found.extend(meant(self.one(at, say::UNBEATABLE), result(side, true)));
            for (at, does_win) in self.pick(at, &[(say::BEAT, true), (say::LOSE_TO, false)]) {
                let rivals = self.someone(at).into_iter().filter(|&(_, other)| other != side).collect();
                found.extend(after(rivals, |at, _| {
                    let ends = if does_win && !side { self.maybe(&[at], say::FROM_COVERING) } else { vec![at] };
                    meant(ends, result(side, does_win))
                }));
            }
        }
        found
    }

    /// "It's impossible for B to win", "there's no way you can cover it".
    fn of_possibility(&self, at: usize, helpers: Helpers) -> Found<(Prop, bool)> {
        let mut heads = self.pick(at, &[(say::POSSIBLE, false), (say::IMPOSSIBLE, true)]);
        heads.extend(
            (helpers.is_denied && helpers.has_can && self.says(at - 2.min(at), at, &["way", "chance"]))
                .then_some((at, false)),
        );
        after(heads, |at, is_denied| {
            let mut subjects =
                mapped(from_each(self.maybe(&[at], say::FOR_OR_THAT), |at| self.someone(at)), Subject::Player);
            subjects
                .extend(from_each(self.maybe(&[at], say::FOR_OR_THAT), |at| mapped(self.things(at), Subject::Thing)));
            subjects.push((at, Subject::Person(self.setting.sides("you"))));
            after(subjects, |at, subject| {
                from_each(self.one(at, say::TO_OR_CAN), |at| {
                    let able = Helpers { has_can: true, ..Helpers::default() };
                    let verbs = [self.of_winning(at, &subject, able), self.of_covering(at, &subject, able)].concat();
                    // That the pennies' win is possible is no claim about every game.
                    let verbs =
                        verbs.into_iter().filter(|(_, it)| !it.1 || is_denied != helpers.is_denied || helpers.has_only);
                    mapped(verbs.collect(), |(prop, _)| (prop.negated_if(is_denied), false))
                })
            })
        })
    }

    /// Verbs that only the paperclips' task can be meant by, whoever is spoken of.
    fn of_covering(&self, at: usize, subject: &Subject, helpers: Helpers) -> Found<(Prop, bool)> {
        let covered = |fact: &Fact, is_so: bool| Logic::Is(fact.clone()).negated_if(!is_so);
        let found = match subject {
            Subject::Player(false) => Vec::new(),
            Subject::Player(true) | Subject::Person(_) => {
                let mut found = from_each(self.one(at, say::COVER), |at| {
                    let mut objects = self.things(at);
                    objects.extend(meant(self.one(at, say::WHAT_IS_COVERED), Fact::PaperclipsWin));
                    objects.extend((helpers.has_can || helpers.is_denied).then_some((at, Fact::PaperclipsWin)));
                    after(objects, |at, fact| meant(self.maybe(&[at], say::ALL_OVER), covered(&fact, true)))
                });
                found.extend(self.pick(at, &[(say::FIT, wins(true)), (say::STUCK, wins(false))]));
                if *subject == Subject::Player(true) {
                    found.extend(self.pick(at, &[(say::WORK, wins(true)), (say::FAIL, wins(false))]));
                    // "The clips won't go", "the clips can't reach it".
                    found.extend(meant(
                        self.one(at, say::REACH).into_iter().filter(|_| helpers.is_denied).collect(),
                        wins(true),
                    ));
                    found.extend(self.eat(at, "put").filter(|_| helpers.is_denied).map(|end| (end, wins(true))));
                }
                found
            }
            Subject::Thing(_) | Subject::Unsaid => {
                let fact = if let Subject::Thing(fact) = subject { fact } else { &Fact::Covered };
                let mut found =
                    self.pick(at, &[(say::COVERABLE, covered(fact, true)), (say::UNCOVERABLE, covered(fact, false))]);
                // With no subject, "both corners are covered" speaks of the pennies.
                if helpers.has_can || *subject != Subject::Unsaid {
                    found.extend(meant(self.maybe(&self.one(at, say::COVERED), say::ALL_OVER), covered(fact, true)));
                }
                if !matches!(fact, Fact::Board(_)) {
                    let verdicts =
                        [(say::WORK, true), (say::POSSIBLE, true), (say::FAIL, false), (say::IMPOSSIBLE, false)];
                    found.extend(mapped(self.pick(at, &verdicts), wins));
                    found.extend(meant(self.one(at, say::LEFT_OVER), wins(false)));
                    // To whoever places the pennies, it may be winning that is easy.
                    if self.word(at.wrapping_sub(1)) == "it" && self.setting.sides("you") != [false] {
                        found.extend(meant(self.one(at, say::EASY), wins(true)));
                    }
                    found.extend(self.pick(at, &[(say::UNBEATABLE, wins(false)), (say::ALL_FITS, wins(true))]));
                }
                found
            }
        };
        mapped(found, |prop| (prop, false))
    }
}
