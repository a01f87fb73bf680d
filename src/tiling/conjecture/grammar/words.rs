//! Text to tokens: spellings, contractions and synonyms become one word each.

use super::lexicon::{AFTER_PLAYER_A, IDIOMS, NUMBER_WORDS, SYNONYMS};

/// A word, number or sign, with the characters of the text that it came from.
#[derive(Clone, Debug)]
pub struct Token {
    pub word: String,
    pub start: usize,
    pub end: usize,
    pub is_plural: bool,
}

const LONG_SIGNS: [&str; 16] =
    ["<=>", "<->", "==>", "-->", "=/=", "<=", ">=", "!=", "==", "<>", "/=", "=>", "->", "&&", "**", "||"];

pub fn tokens(text: &str) -> Vec<Token> {
    let plain = |c: char| match c {
        '₁' => '1',
        '₂' => '2',
        '’' | '‘' | '`' | '´' => '\'',
        _ => c.to_lowercase().next().unwrap_or(c),
    };
    let chars: Vec<char> = text.chars().map(plain).collect();
    let (mut tokens, mut start) = (Vec::<Token>::new(), 0);
    while start < chars.len() {
        let rest = &chars[start..];
        let (length, word) =
            size(rest).filter(|(length, _)| is_size(&tokens, rest, *length)).unwrap_or_else(|| next(rest));
        let is_hyphen =
            word == "-" && start > 0 && is_word_end(chars[..start].iter().rev()) && is_word_end(rest[1..].iter());
        let is_silent = word.is_empty() || is_hyphen || rest[0].is_whitespace() || "\"“”'$".contains(rest[0]);
        if !is_silent {
            let same = SYNONYMS
                .iter()
                .find(|(_, others)| others.split(' ').any(|other| other == word))
                .map_or(&*word, |entry| entry.0);
            let (end, is_plural) = (start + length, word.ends_with('s'));
            tokens.extend(same.split(' ').map(|word| Token { word: word.into(), start, end, is_plural }));
        }
        start += length;
    }
    tokens
}

/// The tokens as the rules take them: each idiom as its idea, and the player A apart from the article.
pub fn ideas(text: &str) -> Vec<Token> {
    ideas_of(tokens(text))
}

pub fn ideas_of(tokens: Vec<Token>) -> Vec<Token> {
    let word = |at: usize| tokens.get(at).map_or("", |token| &*token.word);
    let (mut ideas, mut at) = (Vec::new(), 0);
    while at < tokens.len() {
        let fits = |run: &str| {
            run.starts_with(word(at)) && run.split(' ').enumerate().all(|(offset, part)| word(at + offset) == part)
        };
        let number = |at| NUMBER_WORDS.iter().position(|name| *name == word(at));
        if let (Some(width), "by", Some(height)) = (number(at), word(at + 1), number(at + 2)) {
            ideas.push(Token { word: format!("{width}x{height}"), end: tokens[at + 2].end, ..tokens[at].clone() });
            at += 3;
            continue;
        }
        let idiom = IDIOMS.iter().find_map(|(own, runs)| Some((*own, runs.iter().find(|run| fits(run))?)));
        let (own, length) = idiom.map_or((word(at), 1), |(own, run)| (own, run.split(' ').count()));
        let before = word(at.wrapping_sub(1));
        let is_a_win = ["win", "lose"].contains(&word(at + 1)) && (word(at + 2) == "for" || before == "is");
        let is_player = own == "a" && (before == "player" || AFTER_PLAYER_A.contains(&word(at + 1)) && !is_a_win);
        let (own, end) = (if is_player { "A" } else { own }, tokens[at + length - 1].end);
        ideas.extend(own.split(' ').map(|word| Token { word: word.into(), end, ..tokens[at].clone() }));
        at += length;
    }
    ideas
}

/// Whether the first `length` characters of `rest` name a board, and not a product such as `2x1`.
fn is_size(earlier: &[Token], rest: &[char], length: usize) -> bool {
    let before = earlier.last().map_or("", |token| &token.word);
    let size: String = rest[..length].iter().collect();
    let later: String = rest[length..].iter().collect();
    let in_formula = later.trim_start().starts_with(['=', '<', '>', '+', '-', '*', '/', '^', '%', '≠', '≤', '≥'])
        || ["=", "!=", "<", ">", "<=", ">=", "+", "*", "/", "(", "is", "than"].contains(&before);
    ["on", "for", "in", "a", "an", "the", "any", "every", "all"].contains(&before)
        || size.contains("by")
        || ["board", "grid", "domino"].iter().any(|noun| later.trim_start().starts_with(noun))
        || !((in_formula && size.contains('×')) || size.ends_with("x1") || size.ends_with("x2"))
}

/// Whether these characters start with a word that a hyphen could join, as no quantity's name could.
fn is_word_end<'a>(chars: impl Iterator<Item = &'a char>) -> bool {
    let word: String = chars.take_while(|c| c.is_alphanumeric()).collect();
    let is = |name: &str| word == name || word.chars().rev().eq(name.chars());
    !word.is_empty()
        && word.chars().all(char::is_alphabetic)
        && !["width", "height", "distance", "dx", "dy", "abs", "min", "max"].into_iter().any(is)
}

fn next(rest: &[char]) -> (usize, String) {
    let run = |from: usize, test: fn(&char) -> bool| from + rest[from..].iter().take_while(|c| test(c)).count();
    let length = match rest {
        ['x' | 'y', '_', '1' | '2', ..] => return (3, [rest[0], rest[2]].iter().collect()),
        ['a'..='z', digit, ..] if digit.is_ascii_digit() => run(1, char::is_ascii_digit),
        ['1', 'p', 's', ..] | ['1', 's', 't', ..] | ['2', 'n', 'd', ..] => 3,
        [first, ..] if first.is_ascii_digit() => match run(0, char::is_ascii_digit) {
            end if rest.get(end) == Some(&'.') && rest.get(end + 1).is_some_and(char::is_ascii_digit) => {
                run(end + 1, char::is_ascii_digit)
            }
            end => end,
        },
        [first, ..] if first.is_alphabetic() => run(0, |c| c.is_alphabetic() || *c == '\''),
        _ => LONG_SIGNS
            .iter()
            .find(|sign| rest.iter().copied().take(sign.len()).eq(sign.chars()))
            .map_or(1, |sign| sign.len()),
    };
    let word: String = rest[..length].iter().filter(|&&c| c != '\'').collect();
    (length, if word == "||" { "or".into() } else { word })
}

/// A board's size, such as `4x4`, `8 by 8` or `2k-by-2`, as one word of the form `4x4`.
fn size(rest: &[char]) -> Option<(usize, String)> {
    let text: String = rest.iter().take(20).collect();
    fn side(text: &str) -> Option<(&str, &str)> {
        let digits = text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len());
        let has_letter = ["", "2"].contains(&&text[..digits]) && text[digits..].starts_with(['k', 'm', 'n']);
        let end = digits + usize::from(has_letter);
        (end > 0).then(|| text.split_at(end))
    }
    let (width, after) = side(&text)?;
    let after = ["x", "×", "by"].iter().find_map(|sign| after.trim_start_matches([' ', '-']).strip_prefix(sign))?;
    let (height, after) = side(after.trim_start_matches([' ', '-']))?;
    if after.starts_with(char::is_alphabetic) {
        return None;
    }
    Some((text.chars().count() - after.chars().count(), format!("{width}x{height}")))
}
