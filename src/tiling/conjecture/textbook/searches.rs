//! Words that look like a claim and make none that can be checked, such as a request to find a case or a condition.

use std::ops::Range;

use super::finder::Finder;
use super::tokens::Token;

/// The first such words, as those of "find a board that cannot be tiled" are.
pub fn find(tokens: &[Token]) -> Option<Range<usize>> {
    [for_a_board, for_a_condition, for_a_good_choice, distance_from_a_place].iter().find_map(|find| find(tokens))
}

/// "Is two squares from the edge", which could be taken for two squares removed from it.
fn distance_from_a_place(tokens: &[Token]) -> Option<Range<usize>> {
    static DISTANCE: Finder = Finder::new(
        "is|are|lie|lies|sit|sits|be both|each|exactly|just* NUMBER|a square|squares away|in? from a|an|the|any",
    );
    let is_of_the_other = |end: usize| tokens.get(end).is_some_and(|next| ["other", "first"].contains(&&*next.word));
    DISTANCE.find(tokens, 0).filter(|found| !is_of_the_other(found.end))
}

fn for_a_board(tokens: &[Token]) -> Option<Range<usize>> {
    static REQUEST: Finder = Finder::new(
        "find|exhibit|construct|produce|give|(give|find|show|provide me? an example of|off)|\
        (is there|their|(they are))|\
         (there|their|(they are) is|exist|exists) \
         a|an PLAIN|CHANGED* SIZE? square|rectangular? GRID|CHESS|rectangle",
    );
    static SUPPOSING: Finder = Finder::new("suppose|assume|imagine|say|if that?");
    static TILING: Finder = Finder::new(".|tile|tiled|tiling|tileable|untileable|cover|covered");
    let request = REQUEST.find(tokens, 0)?;
    let is_supposed = (0..request.start).any(|at| SUPPOSING.end(tokens, at) == Some(request.start));
    let next = TILING.find(tokens, request.end)?;
    (!is_supposed && tokens[next.start].word != ".").then_some(request)
}

fn for_a_condition(tokens: &[Token]) -> Option<Range<usize>> {
    static WHEN: Finder = Finder::new(
        "(when can|is|are|does|do|will)|\
         (determine|decide|explain|describe|(find out?)|(figure|work out)|say|know|me|investigate|show|discuss|state \
        exactly|precisely? when|which)",
    );
    static WHICH: Finder = Finder::new("for|in|on|with|after? which");
    let starts_a_sentence = |at: usize| at == 0 || tokens[at - 1].word == ".";
    let which = |at: usize| Some(at..WHICH.end(tokens, at)?);
    WHEN.find(tokens, 0).or_else(|| (0..tokens.len()).filter(|&at| starts_a_sentence(at)).find_map(which))
}

fn for_a_good_choice(tokens: &[Token]) -> Option<Range<usize>> {
    static CHOICE: Finder = Finder::new("choose|chooses|chosen|choice|pick|picks|picked|select|selected|placed");
    static CARE: Finder = Finder::new("carefully|careful|cleverly|clever|well|properly");
    static IDIOM: Finder = Finder::new("(well known)|(as well)|(however carefully|cleverly)|(how carefully|cleverly)");
    CHOICE.find(tokens, 0)?;
    CARE.find(tokens, 0).filter(|_| IDIOM.find(tokens, 0).is_none())
}
