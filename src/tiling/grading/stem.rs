//! The start of a sentence that a sheet asks pupils to finish, such as "Pennies win exactly when ...".

use super::cell;
use crate::plain_text::unaccented;
use crate::tiling::proof::Side;

/// The stem that `text` ends in. "Exactly when do pennies win?" asks for the same ending, and so counts as one.
pub fn within(text: &str) -> Option<String> {
    let text = text.trim_end_matches(|c: char| !c.is_alphanumeric());
    let last_part = text.rsplit([':', '"', '“', '(', '.', '?', '¿', '«']).next()?.trim();
    let lower = last_part.to_lowercase();
    let words: Vec<&str> = lower.split_whitespace().collect();
    match words[..] {
        [.., "exactly", "when", "do", side @ ("pennies" | "paperclips"), "win"]
            if is_plain(&words[..words.len() - 5]) =>
        {
            Some(format!("{side} win exactly when"))
        }
        ["when", "do", side @ ("pennies" | "paperclips"), "win"] => Some(format!("{side} win when")),
        ["the" | "on" | "pennies" | "paperclips" | "paper", .., "when" | "whenever" | "if"]
            if words.iter().any(|word| ["win", "wins", "lose"].contains(word)) =>
        {
            Some(last_part.into())
        }
        ["exactamente", "cuándo", ..] => in_english(last_part).map(|_| words[2..].join(" ") + " exactamente cuando"),
        ["cuándo", ..] => in_english(last_part).map(|_| words[1..].join(" ") + " cuando"),
        _ => in_english(last_part).map(|_| last_part.into()),
    }
}

/// A Spanish stem, such as "Ganan las monedas cuando", as one that an English ending can finish.
pub fn in_english(stem: &str) -> Option<String> {
    let stem = cell::runs(&unaccented(stem)).join(" ");
    let stem = stem.strip_prefix("en este tablero ").unwrap_or(&stem);
    let links = [
        ("si y solo si", "exactly when"),
        ("exactamente cuando", "exactly when"),
        ("solo si", "only if"),
        ("solo cuando", "only when"),
        ("siempre que", "whenever"),
        ("cuando", "when"),
        ("si", "if"),
    ];
    links.into_iter().find_map(|(spanish, link)| {
        // As a question, it has its "cuándo" first.
        let asked = stem.strip_prefix(spanish).filter(|_| spanish.ends_with("cuando"));
        let outcome = match stem.strip_suffix(spanish).or(asked)?.trim() {
            "ganan las monedas" | "las monedas ganan" | "pierden los clips" | "los clips pierden" => "pennies win",
            "ganan los clips" | "los clips ganan" | "pierden las monedas" | "las monedas pierden" => "paperclips win",
            _ => return None,
        };
        Some(format!("{outcome} {link}"))
    })
}

/// Whose wins a stem asks about.
pub fn winner(stem: &str) -> Option<Side> {
    let words = cell::runs(&in_english(stem).unwrap_or(stem.into()));
    let paperclips = words.iter().filter(|word| word.len() > 2).find_map(|word| cell::player(word))?;
    Some(Side::winning(paperclips != words.iter().any(|word| word == "lose")))
}

/// Whether words before a question add no condition to it.
fn is_plain(words: &[&str]) -> bool {
    matches!(words, [] | ["on", "this", "board" | "board,"])
}

/// As "Pennies win when" and "Paperclips win when" are.
pub fn are_for_each_player(stem: Option<&str>, other: Option<&str>) -> bool {
    stem.and_then(winner).zip(other.and_then(winner)).is_some_and(|(one, other)| one != other)
}

#[test]
fn a_stem_names_a_winner_and_stops_short_of_the_condition() {
    for (text, stem) in [
        ("Conjecture: Pennies win exactly when ...", Some("Pennies win exactly when")),
        ("Our rule (paperclips win if ____)", Some("paperclips win if")),
        ("Finish this: “The pennies lose when…”", Some("The pennies lose when")),
        ("State a conjecture: on this board, exactly when do pennies win?", Some("pennies win exactly when")),
        ("En este tablero, ¿exactamente cuándo ganan las monedas?", Some("ganan las monedas exactamente cuando")),
        ("¿Cuándo pierden los clips?", Some("pierden los clips cuando")),
        ("Pennies win if they touch", None),
        ("It is false that pennies win when", None),
        ("Did pennies win?", None),
        ("Conjecture", None),
    ] {
        assert_eq!(within(text).as_deref(), stem, "{text}");
    }
}

#[test]
fn a_spanish_stem_keeps_its_winner_and_its_direction() {
    for (text, english) in [
        ("Conjetura: Ganan las monedas exactamente cuando ...", Some("pennies win exactly when")),
        ("Completa: «Los clips ganan sólo si…»", Some("paperclips win only if")),
        ("Las monedas pierden si y solo si ____", Some("paperclips win exactly when")),
        ("En este tablero, ¿exactamente cuándo ganan las monedas?", Some("pennies win exactly when")),
        ("Ganan las monedas si se tocan", None),
        ("No ganan las monedas cuando", None),
        ("¿Ganan las monedas?", None),
    ] {
        assert_eq!(within(text).and_then(|stem| in_english(&stem)).as_deref(), english, "{text}");
    }
}
