//! Roundabout wordings, put in the plainer words that the rules know.

use super::parser::{Parser, longest};
use super::phrases::{self as say, Phrase};
use super::setting::Setting;
use super::words::Token;

/// The plain words, then patterns that say the same wherever they stand.
pub const PARAPHRASES: &[(&str, Phrase)] = &[
    ("if", &["what if", "what about if|when", "if ever", "in every|any|all? game where|when", "suppose|imagine that?"]),
    ("will", &["find way to"]),
    ("A", &["whoever|player_that|one_that put first"]),
    ("b", &["whoever|player_that|one_that put second"]),
    ("same column", &["same x coordinate|value|number"]),
    ("same row", &["same y coordinate|value|number"]),
    ("different column", &["different x coordinate|values|number"]),
    ("different row", &["different y coordinate|values|number"]),
    ("no pennies", &["no pennies at all"]),
    ("two corner", &["any two|2 corner"]),
    ("two dark", &["any two|2 dark", "pair of dark"]),
    ("two light", &["any two|2 light", "pair of light"]),
    ("two square", &["any two|2 square", "pair of square"]),
    (
        "sum of coordinate is",
        &[
            "you|i? add up|together? all? their? four|4? coordinate both? pennies? up|together? and it|you|i|they|answer|total \
           make|come_to|add_up_to?",
        ],
    ),
    ("x1 + x2 is", &["their? two|2? column number add up? to", "sum|total of their? two|2? column number"]),
    ("y1 + y2 is", &["their? two|2? row number add up? to", "sum|total of their? two|2? row number"]),
    ("they is diagonal", &["bishop can step? from one penny? to other one|penny? in_one_put|in_one_step?"]),
    ("they is diagonal", &["bishop can take|reach|attack|capture|to other one|penny?"]),
    (
        "next to",
        &[
            "right|directly? above ,|or? below|under? ,? or beside|next_to",
            "right|directly? beside|next_to ,? or? above|on_top_of or_below|or_under?",
        ],
    ),
    ("both pennies on odd row", &["their? row number both odd", "both their? row number odd"]),
    ("both pennies on even row", &["their? row number both even", "both their? row number even"]),
    ("both pennies on odd column", &["their? column number both odd", "both their? column number odd"]),
    ("both pennies on even column", &["their? column number both even", "both their? column number even"]),
    (
        "they is knight",
        &[
            "chess? knight can step from one penny? to other one|penny?",
            "chess? knight can step? from one penny? to other one|penny? in_one_put|in_one_step",
        ],
    ),
    ("same column as other", &["higher|lower than other one|penny? same column"]),
    (
        "they is lined up",
        &[
            "rook can step|take|reach|attack|capture? from_one_penny|from_one|to? to? other one|penny? in_one_put|in_one_step?",
        ],
    ),
    ("they is knight", &["knight can take|reach|attack|capture other one|penny?"]),
    (
        "sum of coordinate is",
        &[
            "you|i? add up|together? all|both? their|pennies? row and column number both|two? pennies? up|together? and it|you|i|they|answer|total? make|come_to|add_up_to?",
        ],
    ),
    (
        "corner to corner",
        &[
            "one|1 diagonal step apart|away",
            "corner to corner touch",
            "touch corner to corner",
            "touch only? by? their? point|points|tip|tips",
        ],
    ),
    ("not touch by side or corner", &["not touch each_other? at_all? ,|-|(? not even by? corner|diagonal )?"]),
    (
        "they swap when you turn it half turn",
        &[
            "you turn|spin|rotate board|it half_turn|half_way_round|half_way_around|180_degrees|upside_down and pennies|they swap|swaps put|over?",
        ],
    ),
    ("they is diagonal", &["you|i can draw|make straight? diagonal line through both? pennies|them"]),
    ("paperclips never win", &["you|i never get a paperclips win"]),
    ("pennies never win", &["you|i never get a penny|pennies win"]),
    (
        "they is knight",
        &[
            "a penny can step to other penny|one? like knight chess?",
            "one penny can step to other penny|one? like knight chess?",
        ],
    ),
];

/// Words after which a phrase such as "at all" has ended.
const BREAKS: &[&str] = &["", ".", ",", "!", ";", "if", "when", "whenever", "then", "unless", "with"];

pub fn plainer(mut tokens: Vec<Token>, text: &str) -> Vec<Token> {
    name_players(&mut tokens, text);
    carry_denial_inward(&mut tokens);
    ask_plainly(&mut tokens, text);
    let tokens = with_count_named(tokens);
    let blank = Setting::default();
    let parser = Parser::new(&tokens, &blank, false);
    let (mut plain, mut at) = (Vec::new(), 0);
    while at < tokens.len() {
        let (end, words) = parser.paraphrase(at).unwrap_or((at + 1, tokens[at].word.clone()));
        let whole = Token { start: tokens[at].start, ..tokens[end - 1].clone() };
        plain.extend(words.split_whitespace().map(|word| Token { word: word.into(), ..whole.clone() }));
        at = end;
    }
    plain
}

impl Parser<'_> {
    /// "They win (paperclips)", "player A (pennies)".
    fn glossed_player(&self, at: usize) -> Option<(usize, String)> {
        let gloss = |at| self.bracketed(at, |at| self.player(at)).pop();
        let name = |side| if side { "paperclips" } else { "pennies" };
        if self.solid(at) > at || !self.says(at, at + 4, &["("]) {
            return None;
        } else if ["they", "you", "i", "he"].contains(&self.word(at)) {
            let verb = Some(self.word(at + 1)).filter(|verb| ["win", "lose"].contains(verb));
            let (end, side) = gloss(at + 1 + usize::from(verb.is_some()))?;
            return Some((end, format!("{} {}", name(side), verb.unwrap_or_default())));
        }
        let glossed = |(end, side)| gloss(end).filter(|gloss| gloss.1 == side);
        self.player(at).into_iter().find_map(glossed).map(|(end, side)| (end, name(side).into()))
    }

    fn paraphrase(&self, at: usize) -> Option<(usize, String)> {
        let is_size = |word: &str| word.starts_with(|c: char| c.is_ascii_digit()) && word.contains('x');
        match [0, 1, 2, 3].map(|offset| self.word(at + offset)) {
            ["board", "(", size, ")"] if is_size(size) => return Some((at + 4, format!("{size} board"))),
            ["(", size, ")", _] if is_size(size) => return Some((at + 3, size.into())),
            [size, "one", next, _] if is_size(size) && BREAKS.contains(&next) => return Some((at + 2, size.into())),
            [size, "one", "it" | "you" | "i" | "the" | "paperclips", _] if is_size(size) => {
                return Some((at + 2, size.into()));
            }
            ["at" | "in", "the", "end", next] if BREAKS.contains(&next) || next == "so" => {
                let is_left = self.says(at.saturating_sub(2), at, &["left", "over", "win", "lose", "stuck"]);
                return is_left.then(|| (at + 3, String::new()));
            }
            ["at", "all", next, _] if BREAKS.contains(&next) => return Some((at + 2, String::new())),
            ["do", "a" | "an" | "the", size, _] if is_size(size) => return Some((at + 2, "cover the".into())),
            ["do", "the", "board" | "rest" | "whole", _] if at > 0 => return Some((at + 1, "cover".into())),
            ["has", "a" | "the" | "them" | "pennies" | "both" | "their" | "one" | "two" | "2", ..] if at == 0 => {
                return Some((1, "put".into()));
            }
            ["touch", "side", ..] if self.tokens[at + 1].is_plural => return Some((at + 2, "side by side".into())),
            // "Odd boards like 5x5 or 7x7": the sizes are only examples.
            ["board", "like", ..] => {
                let is_listed =
                    |&at: &usize| is_size(self.word(at)) || ["or", "and", ",", "a", "the"].contains(&self.word(at));
                let last = (at + 2..).take_while(is_listed).filter(|&at| is_size(self.word(at))).last();
                let is_of_a_kind = self.says(at.saturating_sub(2), at, &["odd", "even", "square", "rectangle"]);
                return last.filter(|_| is_of_a_kind).map(|last| (last + 1, "board".into()));
            }
            _ => {}
        }
        if let Some(found) = self.glossed_player(at) {
            return Some(found);
        }
        // That is how steps are always counted.
        let is_counted = self.says(0, at, &["step", "apart", "away", "distance", "count"]) && self.before(at) != "and";
        if let Some(end) = self.one(at, say::NO_DIAGONAL_STEPS).into_iter().max().filter(|_| is_counted) {
            return Some((end, String::new()));
        }
        // "The same color (black or white)".
        let is_of_color =
            self.says(at.saturating_sub(3), at, &["same"]) && ["color", "square"].contains(&self.before(at));
        if let Some(end) = self.one(at, say::WHICHEVER_COLOR).into_iter().max().filter(|_| is_of_color) {
            return Some((end, if self.before(end) == "," { ",".into() } else { String::new() }));
        }
        let has_more = self.says(0, self.tokens.len(), &["three", "3", "four", "4"]);
        if let Some(&end) =
            self.one(at, say::EITHER_COLOR_TWICE).iter().max().filter(|_| !has_more && self.solid(at) == at)
        {
            return Some((end, "same color".into()));
        }
        let starts_here = |phrase: Phrase| {
            self.solid(at) == at || phrase.iter().any(|it| it.split(' ').next() == Some(self.word(at)))
        };
        let mut fitting = PARAPHRASES.iter().filter(|entry| starts_here(entry.1));
        fitting.find_map(|(words, phrase)| Some((self.one(at, phrase).into_iter().max()?, words.to_string())))
    }
}

/// In "... and Sam couldn't cover it", whoever is named has the paperclips.
fn name_players(tokens: &mut [Token], text: &str) {
    for at in 1..tokens.len() {
        let word = |at: usize| tokens.get(at).map_or("", |token| &*token.word);
        let verb = (at + 1..).find(|&at| !["can", "not", "will", "really", "never", "always"].contains(&word(at)));
        let is_name = !super::is_known(word(at))
            && word(at).chars().all(char::is_alphabetic)
            && !word(at).starts_with("no")
            && text.chars().nth(tokens[at].start).is_some_and(char::is_uppercase)
            && text.chars().nth(tokens[at].start + 1).is_some_and(char::is_lowercase);
        let covers = verb.is_some_and(|verb| ["cover", "covered"].contains(&word(verb)) && word(verb + 1) != "two");
        if is_name && covers && ["and", ",", "but", "then", "so"].contains(&word(at - 1)) {
            tokens[at].word = "paperclips".into();
        }
    }
}

/// "I don't think they can ever win" is "they cannot win".
fn carry_denial_inward(tokens: &mut Vec<Token>) {
    let words: Vec<&str> = tokens.iter().map(|token| &*token.word).collect();
    let is_main = |word: &&&str| !["if", "when", "unless", "only", "always", "not", "never", "no"].contains(word);
    let Some(["i", "do", "not", "think"]) = words.get(..4) else { return };
    let helper = words[4..].iter().take(5).take_while(is_main).position(|word| ["can", "will"].contains(word));
    let Some(at) = helper.map(|offset| offset + 4) else { return };
    // "I don't think they will win" and "can always win" may claim only that an exception exists.
    match (words[at], words.get(at + 1).copied()) {
        (_, Some("ever")) => tokens[at + 1].word = "never".into(),
        ("can", Some("win" | "cover")) if !words.contains(&"always") && !words.contains(&"every") => {
            tokens.insert(at + 1, Token { word: "not".into(), ..tokens[at].clone() });
        }
        _ => return,
    }
    tokens.drain(1..3);
}

/// "Wouldn't the pennies win?" expects a yes, and denies nothing.
fn ask_plainly(tokens: &mut Vec<Token>, text: &str) {
    let word = |at: usize| tokens.get(at).map_or("", |token| &*token.word);
    let is_asked = text.trim_end().ends_with('?');
    let is_turned = |at: usize| {
        let opens_clause = ["", ",", ".", "!", "then", "so", "but"].contains(&word(at.wrapping_sub(2)));
        let has_subject = match word(at + 1) {
            "it" | "they" | "you" | "that" => opens_clause || is_asked,
            "pennies" | "paperclips" => opens_clause,
            "the" => opens_clause && (is_asked || ["pennies", "paperclips"].contains(&word(at + 2))),
            _ => false,
        };
        word(at) == "not" && ["will", "do", "is", "can", "should"].contains(&word(at - 1)) && has_subject
    };
    if let Some(at) = (1..tokens.len()).find(|&at| is_turned(at)) {
        tokens.remove(at);
    }
}

/// After "Count the steps between them.", a bare "odd" or "it's even" is said of that count.
fn with_count_named(tokens: Vec<Token>) -> Vec<Token> {
    let blank = Setting::default();
    let parser = Parser::new(&tokens, &blank, false);
    let orders = parser.pick(0, &[(say::COUNT_THE_STEPS, "distance"), (say::ADD_THE_COORDINATES, "sum of coordinate")]);
    let Some((start, count)) = longest(orders).pop() else { return tokens };
    let (mut named, mut at, mut is_used) = (Vec::new(), start, false);
    while at < tokens.len() {
        let opens_clause = at == start || ["if", "when", ",", ".", "and", "but"].contains(&parser.word(at - 1));
        let ends = if opens_clause { parser.maybe(&[at], say::THAT_COUNT) } else { Vec::new() };
        if let Some(end) = ends.into_iter().filter(|&end| !parser.parity(end).is_empty()).max() {
            named.extend(count.split(' ').chain(["is"]).map(|word| Token { word: word.into(), ..tokens[at].clone() }));
            (at, is_used) = (end, true);
        }
        named.push(tokens[at].clone());
        at += 1;
    }
    if is_used { named } else { tokens }
}
