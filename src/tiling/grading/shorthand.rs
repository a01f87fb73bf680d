//! What is written in a register in place of work: a ditto, "same as Group 2", or "absent".

use super::cell;
use crate::plain_text::unaccented;

const DITTOS: &str = "ditto|same|the same|as above|same as above|see above|idem|igual|lo mismo";
const NO_WORK: &str = "absent|abs|absent today|was absent|away|ill|sick|off sick|off ill|not here|not in|not present|\
    excused|none|nil|blank|left blank|missing|no answer|no conjecture|no work|nothing written|not done|not finished|\
    unfinished|did not finish|didn t finish|dnf|not handed in|ausente|falto|no vino|sin respuesta|en blanco";
const POINTERS: [&str; 6] = ["same as", "the same as", "see", "ditto", "igual que", "lo mismo que"];
const LONGEST_NAME: usize = 3;

fn bare(text: &str) -> String {
    cell::runs(&unaccented(text)).join(" ")
}

fn is_one_of(text: &str, phrases: &str) -> bool {
    text.len() < 40 && {
        let text = bare(text);
        phrases.split('|').any(|phrase| phrase == text)
    }
}

pub fn is_ditto(text: &str) -> bool {
    let marks = text.trim_matches(['-', '–', '—', ' ']);
    ["\"", "\"\"", "''", "“", "”", "“”", "„", "’’", "〃", "^", "↑"].contains(&marks) || is_one_of(text, DITTOS)
}

/// Whether it only records that a pupil was away, or wrote nothing.
pub fn is_no_work(text: &str) -> bool {
    is_one_of(text, NO_WORK)
}

/// The words of the name in "same as Group 2" or "see Red's".
pub fn pointed_to(text: &str) -> Option<Vec<String>> {
    let text = bare(text);
    let name = POINTERS.iter().find_map(|pointer| text.strip_prefix(pointer)?.strip_prefix(' '))?;
    let words: Vec<String> = name.strip_suffix(" s").unwrap_or(name).split(' ').map(String::from).collect();
    (words.len() <= LONGEST_NAME).then_some(words)
}

#[test]
fn shorthand_is_the_whole_of_its_cell() {
    assert!(["\"", "-\"-", "”", "Ditto.", "as above", "ídem"].into_iter().all(is_ditto));
    assert!(["Absent", "(abs)", "didn't finish", "faltó"].into_iter().all(is_no_work));
    for text in ["", "-", "same color", "\"same row\"", "one square away", "none touch"] {
        assert!(!is_ditto(text) && !is_no_work(text) && pointed_to(text).is_none(), "{text}");
    }
    assert_eq!(pointed_to("Same as Group 2's").unwrap(), ["group", "2"]);
}
