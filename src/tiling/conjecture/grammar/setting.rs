//! What may stand anywhere in a claim: its board, its number of pennies, the speaker's side, and idle asides.

pub use super::context::Setting;
use super::parser::{Found, Parser, after, from_each, longest, mapped, meant};
use super::phrases as say;
use super::words::Token;
use crate::tiling::board::general::General;
use crate::tiling::conjecture::claim::Scope;

impl Setting {
    /// The setting, and the tokens that are left for the rules. A second board is left, so that the claim is refused.
    pub fn split_from(tokens: &[Token]) -> (Self, Vec<Token>) {
        let (mut setting, blank) = (Self::default(), Self::default());
        let tokens = without(tokens, |parser, at| {
            let (end, side) = parser.big_boards(at).filter(|_| setting.shortest_side.is_none())?;
            setting.shortest_side = Some(side);
            let has_kind = ["even", "odd", "square"].contains(&parser.before(at));
            Some((end, Some(if has_kind { "board" } else { "even rectangle" })))
        });
        let tokens = without(&tokens, |parser, at| {
            let (end, scope, kept) = parser.scope(at)?;
            (*setting.scope.get_or_insert(scope.clone()) == scope).then_some((end, kept))
        });
        let is_odd_board = match &setting.scope {
            Some(Scope::One(_, board)) => board.width() * board.height() % 2 == 1,
            scope => matches!(scope, Some(Scope::OddRectangles | Scope::OddSquares)),
        };
        let tokens = without(&tokens, |parser, at| {
            let (end, count, kept) = parser.penny_count(at, is_odd_board).filter(|_| setting.pennies.is_none())?;
            setting.pennies = Some(count);
            Some((end, kept))
        });
        let tokens = without(&tokens, |parser, at| {
            let role = parser.role(at);
            setting.roles.extend(role.iter().map(|(_, role)| role.clone()));
            Some((role.map(|role| role.0).or_else(|| parser.one(at, say::ASIDE).into_iter().max())?, None))
        });
        let parser = Parser::new(&tokens, &blank, false);
        setting.pennies = setting.pennies.or_else(|| parser.count_by_color());
        setting.pennies = setting.pennies.or((is_odd_board && parser.speaks_of_the_penny()).then_some(1));
        if setting.roles.is_empty() {
            setting.roles.extend(parser.placers().into_iter().map(|pronoun| (pronoun, false)));
        }
        (setting, tokens)
    }

    pub fn narrowed(&self) -> Self {
        Self { is_narrow: true, ..self.clone() }
    }
}

/// `tokens` less each stretch that `find` gives the end of. It may give words to stand in the stretch's place.
fn without(
    tokens: &[Token],
    mut find: impl FnMut(&Parser, usize) -> Option<(usize, Option<&'static str>)>,
) -> Vec<Token> {
    let blank = Setting::default();
    let parser = Parser::new(tokens, &blank, false);
    let (mut kept, mut at) = (Vec::<Token>::new(), 0);
    while at < tokens.len() {
        let Some((end, word)) = find(&parser, at) else {
            kept.push(tokens[at].clone());
            at += 1;
            continue;
        };
        kept.extend(
            word.into_iter()
                .flat_map(|words| words.split(' '))
                .map(|word| Token { word: word.into(), ..tokens[at].clone() }),
        );
        let follows_pause = kept.last().is_none_or(|last| [",", "."].contains(&&*last.word));
        at = end + usize::from(follows_pause && [",", ":", "-"].contains(&parser.word(end)));
    }
    kept
}

impl Parser<'_> {
    pub(super) fn before(&self, at: usize) -> &str {
        self.word(at.wrapping_sub(1))
    }

    fn scope(&self, at: usize) -> Option<(usize, Scope, Option<&'static str>)> {
        let is_denied = (at.saturating_sub(3)..at)
            .any(|from| ["only", "not", "except", "unless"].contains(&self.word(from)) && self.solid(from + 1) >= at);
        // In "a part of the board with an odd number of squares", it is the part that is odd.
        let is_of_a_part = self.says(at.saturating_sub(3), at, &["part"]) && self.says(at, at + 4, &["with"]);
        // Pennies "at the corners of a rectangle" make one.
        let is_a_shape = self.says(0, at, &["pennies", "they"])
            && (at.saturating_sub(3)..=at)
                .any(|from| [0, 1, 2, 3].map(|step| self.word(from + step)) == ["corner", "of", "a", "rectangle"]);
        if is_denied
            || is_a_shape
            || is_of_a_part
            || (self.solid(at) > at && !["on", "in", "of", "the", "a", "an"].contains(&self.word(at)))
        {
            return None;
        }
        let supposed = from_each(self.one(at, say::IF_THE_BOARD_IS), |at| self.kind_of_board(at, true));
        if let Some((end, scope)) = longest(supposed).pop() {
            return Some(if self.word(end) == "and" { (end + 1, scope, Some("if")) } else { (end, scope, None) });
        }
        let has_preposition = ["on", "in", "of", "for", "with"].contains(&self.word(at));
        let start = at + usize::from(has_preposition);
        let kinds = from_each(self.maybe(&[start], say::WHICH_BOARD), |at| {
            self.kind_of_board(at, has_preposition || start == 0)
        });
        let (end, scope) = longest([kinds, meant(self.one(at, say::ANY_BOARD), Scope::Connected)].concat()).pop()?;
        let is_spoken_of = ["has", "is", "can"].contains(&self.word(end)) || self.before(at) == "cover";
        Some((end, scope, (is_spoken_of && !has_preposition).then_some("board")))
    }

    /// "Boards bigger than 4x4", with the shortest side that such a board has.
    fn big_boards(&self, at: usize) -> Option<(usize, u32)> {
        let side = |at: usize| {
            let (width, height) = self.word(self.solid(at)).split_once('x')?;
            Some((self.solid(at) + 1, width.parse::<u32>().ok().filter(|_| width == height)?))
        };
        let start = self.eat_here(at, "board")?;
        if let Some((end, side)) = self.one(start, say::BIGGER_THAN).into_iter().find_map(side) {
            return Some((end, side.saturating_add(1)));
        }
        let (end, side) = side(start)?;
        Some((self.one(end, say::OR_BIGGER).pop()?, side))
    }

    /// Only where `is_expected` can words other than a size be taken for a kind of board.
    fn kind_of_board(&self, at: usize, is_expected: bool) -> Found<Scope> {
        let kinds = [
            (say::RECTANGLES, Scope::Rectangles),
            (say::STRIPS, Scope::Strips),
            (say::CONNECTED, Scope::Connected),
            (say::ODD_RECTANGLES, Scope::OddRectangles),
            (say::EVEN_AREA, Scope::EvenArea),
            (say::ANY_RECTANGLES, Scope::AnyRectangles),
            (say::SQUARE_BOARDS, Scope::SquareBoards),
            (say::EVEN_SQUARES, Scope::EvenSquares),
            (say::ODD_SQUARES, Scope::OddSquares),
            (say::TWO_ROWS, Scope::TwoRows),
        ];
        let mut found = if is_expected { self.pick(at, &kinds) } else { Vec::new() };
        // "If the board is a rectangle" is a condition, and "2 rows apart" a distance.
        found.retain(|(end, scope)| {
            !(["apart", "away", "between", "next"].contains(&self.word(*end))
                || (*scope == Scope::AnyRectangles && self.says(at.saturating_sub(2), *end, &["is"]))
                || (*scope == Scope::TwoRows && self.before(at) == "in" && !self.says(at, *end, &["board"])))
        });
        let at = self.solid(at);
        let word = self.word(at);
        let named = match word.split_once('x') {
            Some(("2", "n" | "m" | "k") | ("n" | "m" | "k", "2")) => Some(Scope::TwoRows),
            Some(("n", "n")) => Some(Scope::SquareBoards),
            Some(("m", "n") | ("n", "m")) => Some(Scope::AnyRectangles),
            // A 2x2 is as often a block of squares, and a 2x1 a paperclip.
            Some(("1" | "2", "1" | "2"))
                if self.word(at + 1) != "board" && !self.says(at.saturating_sub(2), at, &["on"]) =>
            {
                None
            }
            _ => match General::read(word) {
                Some(Ok((General([Some(_), None]), board))) if board.height() == 2 => Some(Scope::Strips),
                Some(Ok((General([Some(width), Some(height)]), _))) if width != height => Some(Scope::Rectangles),
                Some(Ok((General([Some(_), Some(_)]), _))) => Some(Scope::EvenSquares),
                Some(_) => None,
                None => {
                    let is_size = word.starts_with(|c: char| c.is_ascii_digit()) && word.contains('x');
                    let is_name = is_expected && word.starts_with(char::is_alphabetic) && !super::is_known(word);
                    (is_size || is_name)
                        .then(|| word.parse().ok())
                        .flatten()
                        .map(|board| Scope::One(word.into(), board))
                }
            },
        };
        found.extend(named.into_iter().flat_map(|scope| {
            let nouns = ["board", "rectangle", "square", "strip"].contains(&self.word(at + 1));
            let nouns = usize::from(nouns) + usize::from(nouns && self.word(at + 2) == "board");
            [(at + 1 + nouns, scope)]
        }));
        found
    }

    /// "With three pennies". The word "pennies" stays where the sentence goes on to speak of them.
    fn penny_count(&self, at: usize, is_odd_board: bool) -> Option<(usize, u8, Option<&'static str>)> {
        let counted = |at| {
            let (end, count) = self.whole_number(at).or(self.eat(at, "no").map(|end| (end, 0)))?;
            let end = end + usize::from(self.word(end) == "single");
            (["penny", "pennies"].contains(&self.word(end)) && count <= 4).then_some((end + 1, count as u8))
        };
        let goes_on = |end: usize| {
            let is_placed = ["on", "in", "at", "is", "sit", "put"].contains(&self.word(end));
            is_placed
                || ["win", "lose", "beat", "can", "always", "never", "will", "next", "that", "touch", "trap"]
                    .contains(&self.word(end))
        };
        let stands_first = |at: usize| at == 0 || [",", ".", ":", "that", "think"].contains(&self.before(at));
        if self.solid(at) == at || self.word(at) == "is" {
            for start in longest(meant(self.one(at, say::WITH_SO_MANY), ())).into_iter().map(|it| it.0) {
                if let Some((end, count)) =
                    counted(start).filter(|(end, _)| !goes_on(*end) && self.word(*end) != "between")
                {
                    let is_joined = self.word(at) == "if" && self.word(end) == "and";
                    return Some((end + usize::from(is_joined), count, is_joined.then_some("if")));
                }
            }
        }
        let numbers = (0..self.tokens.len())
            .filter(|&at| self.solid(at) == at && self.whole_number(at).is_some() && self.word(at + 1) != "corner")
            .filter(|&at| !["color", "row", "column", "line"].contains(&self.word(at + 1)))
            .count();
        let has_others = self.says(0, self.tokens.len(), &["other", "another", "both", "they", "them"]);
        // Two pennies leave an odd board no game, so "with a penny on the edge" has just the one.
        let pennies = self.tokens.iter().filter(|token| token.word == "penny").count();
        if is_odd_board
            && (self.word(at), self.word(at + 1)) == ("a", "penny")
            && numbers == 0
            && pennies == 1
            && !has_others
        {
            return Some((at + 2, 1, Some("penny")));
        }
        let lone = self.one(at, say::A_LONE_PENNY).into_iter().max().filter(|_| pennies == 1 && !has_others);
        if let Some(end) = lone.filter(|_| self.solid(at) == at || self.word(at) == "a") {
            if stands_first(at) && !self.fate(end, false).is_empty() {
                return Some((end, 1, Some("pennies")));
            } else if is_odd_board {
                return Some((end, 1, goes_on(end).then_some("penny")));
            }
        }
        let (end, count) = counted(at).filter(|_| self.solid(at) == at)?;
        if self.before(at) == "the" && self.before(at - 1) == "of" && count > 2 {
            return Some((end, count, Some("pennies")));
        }
        let is_led = stands_first(at)
            || ["if", "when", "with", "put", "has", "need", "all", "the", "any", "for"].contains(&self.before(at));
        let is_alone = numbers == 1 && !has_others;
        match count {
            1 if is_odd_board && is_alone && is_led => Some((end, 1, goes_on(end).then_some("penny"))),
            1 | 3 | 4
                if stands_first(at)
                    && ["and", "=", "mean"].contains(&self.word(end))
                    && !self.outcome(end + 1).is_empty() =>
            {
                Some((end + 1, count, None))
            }
            // "One penny always wins" does not place it.
            1 if stands_first(at) && is_alone && !self.fate(end, false).is_empty() => Some((end, 1, Some("pennies"))),
            1 | 3 | 4 if stands_first(at) && !self.one(end, say::ENOUGH_TO).is_empty() => {
                Some((self.one(end, say::ENOUGH_TO)[0], count, Some("pennies")))
            }
            1 if stands_first(at) && [",", ":"].contains(&self.word(end)) => Some((end, 1, None)),
            3 | 4 if is_led && (numbers == 1 || !["on", "in", "is"].contains(&self.word(end))) => {
                // In "three pennies can be covered", it is the game that is spoken of.
                let is_game = self.impersonal(end).iter().any(|it| !self.says(end, it.0, &["for"]));
                Some((end, count, Some("pennies").filter(|_| !is_game && ![",", ":"].contains(&self.word(end)))))
            }
            _ => None,
        }
    }

    /// Whether "the penny" is placed, with no word of a second one.
    fn speaks_of_the_penny(&self) -> bool {
        let is_placed = |at: usize| {
            let is_counted = ["one", "1", "each", "every", "no", "neither", "either", "any"].contains(&self.before(at));
            let is_a_player = ["player", "win", "lose", "will", "can"].contains(&self.word(at + 1));
            let is_described = ["corner", "edge", "middle", "center", "dark", "light"].contains(&self.before(at));
            self.word(at) == "penny" && !is_counted && (is_described || !is_a_player)
        };
        let others = ["other", "another", "both", "they", "them", "first", "second", "two", "2", "three", "3"];
        let is_of_a_place = |at: usize| {
            ["row", "column", "color", "from", "away", ",", ")"].contains(&self.word(at + 1))
                || ["row", "column"].contains(&self.before(at))
        };
        let all = || 0..self.tokens.len();
        all().any(is_placed) && all().all(|at| !others.contains(&self.word(at)) || is_of_a_place(at))
    }

    /// "Two on black and two on white" can only be said of four pennies.
    fn count_by_color(&self) -> Option<u8> {
        let group = |at| {
            let (at, count) = self.whole_number(at)?;
            let colors =
                self.pick(*self.maybe(&[at], say::OF_THEM).iter().max()?, &[(say::DARK, true), (say::LIGHT, false)]);
            let (end, is_dark) = *colors.first()?;
            Some((
                *self.maybe(&self.maybe(&[end], say::SQUARE_OR_PENNY), say::AND_OR_COMMA).iter().max()?,
                count,
                is_dark,
            ))
        };
        (0..self.tokens.len()).find_map(|at| {
            let (at, first, is_dark) = group(at)?;
            let (end, second, _) = group(at).filter(|second| second.2 != is_dark)?;
            if ["left", "remain"].contains(&self.word(end)) {
                return None;
            }
            (3..=4).contains(&first.saturating_add(second)).then(|| (first + second) as u8)
        })
    }

    /// "As the pennies", "if you are the paperclips", "you win with the clips".
    fn role(&self, at: usize) -> Option<(usize, (String, bool))> {
        if self.solid(at) > at {
            return None;
        }
        let speaker =
            ["you", "i", "he"].into_iter().find(|word| self.says(0, self.tokens.len(), &[word])).unwrap_or("you");
        let mut heads: Found<&str> = Vec::new();
        if self.word(at) == "as" && !["same", "color", "row", "column", "long", "many"].contains(&self.before(at))
            || self.word(at) == "with" && ["win", "lose"].contains(&self.before(at))
        {
            heads.push((at + 1, speaker));
        }
        for pronoun in ["you", "i", "he"] {
            let starts = self.maybe(&[at], say::ROLE_OPENER).into_iter().filter_map(|at| self.eat_here(at, pronoun));
            heads.extend(starts.filter(|&at| self.word(at) == "is").map(|at| (at + 1, pronoun)));
        }
        let roles = after(heads, |at, pronoun| mapped(self.player(at), |side| (pronoun.to_string(), side)));
        let (end, role) = longest(roles).pop()?;
        // "You win with the pennies on black" places them, and takes no side.
        if self.word(at) == "with"
            && !role.1
            && !["", ".", ",", "if", "when", "just", "you", "put", "by", "unless"].contains(&self.word(end))
        {
            return None;
        }
        let is_joined = self.word(end) == "and" && ["if", "when"].contains(&self.word(at));
        (!is_joined).then(|| (end + usize::from(self.word(at) == "(" && self.word(end) == ")"), role))
    }

    /// The pronouns that place the pennies. An order is given to "you".
    fn placers(&self) -> Vec<String> {
        let places = |at: usize| {
            let verb = (at..).find(|&at| {
                !["do", "not", "never", "should", "must", "will", "can", "just", "only", "always"]
                    .contains(&self.word(at))
            });
            verb.is_some_and(|verb| {
                ["put", "trap", "split", "block", "cut"].contains(&self.word(verb))
                    && self.word(self.solid(verb + 1)) != "paperclips"
            })
        };
        let subjects =
            (0..self.tokens.len()).filter(|&at| ["you", "i", "he"].contains(&self.word(at)) && places(at + 1));
        let mut found: Vec<String> = subjects.map(|at| self.word(at).into()).collect();
        let orders =
            (0..self.tokens.len()).any(|at| ["", ",", ".", "by", "to", "win"].contains(&self.before(at)) && places(at));
        found.extend((orders && found.is_empty()).then(|| "you".into()));
        found
    }
}
