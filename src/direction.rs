//! Text in scripts that run from right to left, such as Hebrew and Arabic.

use unicode_bidi::{BidiClass, BidiInfo, Direction, bidi_class, get_base_direction};

/// Whether its first letter runs from right to left. `None` if it has no letter.
pub fn is_backward(text: &str) -> Option<bool> {
    match get_base_direction(text) {
        Direction::Rtl => Some(true),
        Direction::Ltr => Some(false),
        Direction::Mixed => None,
    }
}

/// `words`, fenced off if they could turn the sentence round them, as a Hebrew name would turn "10–9" into "9–10".
pub fn isolated(words: &str) -> Option<String> {
    let has_backward = words.chars().any(|c| !c.is_ascii() && matches!(bidi_class(c), BidiClass::R | BidiClass::AL));
    has_backward.then(|| format!("\u{2068}{words}\u{2069}"))
}

/// `text` cut wherever its direction turns, with whether each stretch runs from right to left.
pub fn stretches(text: &str) -> Vec<(&str, bool)> {
    if isolated(text).is_none() {
        return vec![(text, false)];
    }
    let (mut stretches, mut start) = (Vec::new(), 0);
    // There is a level for each byte.
    for levels in BidiInfo::new(text, None).levels.chunk_by(|a, b| a.is_rtl() == b.is_rtl()) {
        stretches.push((&text[start..start + levels.len()], levels[0].is_rtl()));
        start += levels.len();
    }
    stretches
}
