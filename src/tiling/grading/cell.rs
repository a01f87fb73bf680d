//! One cell: a penny's place or a winner, as a student wrote it and a spreadsheet left it.

use super::remark::{Fault, Mend};
use super::spanish;
use crate::plain_text::{is_in, unaccented};
use crate::tiling::board::penny::{self, Written};
use crate::tiling::board::{Board, Square};
use crate::tiling::proof::Side;

/// What a cell says, and how it was mended if it had to be; or why it cannot be read.
pub type Reading<T> = Result<(T, Option<Mend>), Fault>;

/// The words of `text` in lower case, and in English if it is Spanish.
pub fn words(text: &str) -> Vec<String> {
    spanish::in_english(runs(text))
}

/// The runs of letters and the runs of digits, in lower case.
pub fn runs(text: &str) -> Vec<String> {
    // An accent that is saved apart from its letter would cut the word in two.
    let chars: Vec<char> = text.to_lowercase().chars().filter(|c| !('\u{300}'..='\u{36f}').contains(c)).collect();
    let runs = chars.chunk_by(|a, b| (a.is_alphabetic(), a.is_numeric()) == (b.is_alphabetic(), b.is_numeric()));
    runs.filter(|run| run[0].is_alphanumeric()).map(String::from_iter).collect()
}

/// Empty, or holding only what a form prints for the student to fill in, such as `( , )`.
pub fn is_blank(text: &str) -> bool {
    text.chars().all(|c| "-–—_(),. ".contains(c)) || ["n/a", "na", "null"].contains(&&*text.to_lowercase())
}

pub fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

pub fn opens_bracket(text: &str) -> bool {
    text.matches(['(', '[', '{']).count() > text.matches([')', ']', '}']).count()
}

pub fn closes_bracket(text: &str) -> bool {
    text.matches(['(', '[', '{']).count() < text.matches([')', ']', '}']).count()
}

/// Whether a cell has the shape of one square, on whatever board.
pub fn is_square(text: &str) -> bool {
    decimal(text).is_some() || scan(text).is_some_and(|found| found.len() == 1 && found[0].x <= 100)
}

/// The squares in a cell that holds nothing else.
pub fn squares(text: &str) -> Option<Vec<Written>> {
    let found = scan(&text.replace(" and ", " ").replace('&', " ")).or_else(|| scan(&text.replace(" y ", " ")))?;
    (!found.is_empty() && found.iter().all(|place| place.x <= 100)).then_some(found)
}

fn scan(text: &str) -> Option<Vec<Written>> {
    spelled_out(text).or_else(|| penny::scan(text).ok())
}

/// Squares whose numbers are labeled, in either order: "column 2 row 3", "y=3, x=2".
fn spelled_out(text: &str) -> Option<Vec<Written>> {
    let square = |words: &[String]| {
        let (x, y) = match words.iter().map(String::as_str).collect::<Vec<_>>()[..] {
            ["column" | "col" | "x", x, "row" | "y", y] | ["row" | "y", y, "column" | "col" | "x", x] => (x, y),
            _ => return None,
        };
        let column = x.parse().ok().or(penny::column(x).filter(|_| x.len() == 1))?;
        Some(Written { x: column, y: y.parse().ok()?, text: words.join(" ") })
    };
    let squares: Vec<Written> = words(text).chunks(4).map(square).collect::<Option<_>>()?;
    (!squares.is_empty() && !text.contains(['-', '−'])).then_some(squares)
}

/// A whole number less the `.0` that some programs give it.
pub fn whole(text: &str) -> &str {
    text.split_once('.')
        .filter(|(whole, zeros)| is_number(whole) && ["0", "00"].contains(zeros))
        .map_or(text, |it| it.0)
}

/// The column and row in a cell. They may be off `board`, which only settles what a spreadsheet's number stands for.
pub fn place(text: &str, board: &Board) -> Reading<Written> {
    if is_blank(text) {
        return Err(Fault::NoPenny);
    }
    if text.starts_with('=') {
        return Err(Fault::Formula(text.into()));
    }
    if is_date(text) {
        return Err(Fault::Date(text.into()));
    }
    if let Some(mut meanings) = number_meanings(text) {
        meanings.retain(|&square| board.contains(square));
        return match meanings[..] {
            [only] => Ok((
                Written { x: only.x.into(), y: only.y.into(), text: only.to_string() },
                Some(Mend::Number(text.into(), only)),
            )),
            [] => Err(Fault::NumberForNoSquare(text.into())),
            [one, other, ..] => Err(Fault::TwoMeanings(text.into(), [one, other])),
        };
    }
    match scan(text).map(<[Written; 1]>::try_from) {
        Some(Ok([place])) => Ok((Written { text: text.into(), ..place }, None)),
        _ => Err(Fault::NotASquare(text.into())),
    }
}

/// The digits on each side of the point in `1.4`, `(1.4)`, `-1.4` or `-1,4`. Accountants' brackets mean minus.
fn decimal(text: &str) -> Option<(&str, &str)> {
    let parts = match text.strip_prefix(['-', '−']) {
        Some(rest) => rest.split_once(['.', ',']),
        None => text.trim_matches(['(', ')']).split_once('.'),
    };
    parts.filter(|(whole, fraction)| is_number(whole) && is_number(fraction))
}

/// Every square that a spreadsheet could have turned into this number, if it is one.
fn number_meanings(text: &str) -> Option<Vec<Square>> {
    let square = |x: &str, y: &str| Some(Square::new(x.parse().ok()?, y.parse().ok()?)).filter(|_| !y.starts_with('0'));
    if let Some((x, y)) = decimal(text) {
        // Zeros at the end come and go with the cell's format.
        let y = y.trim_end_matches('0');
        return Some(["", "0", "00"].iter().filter_map(|zeros| square(x, &format!("{y}{zeros}"))).collect());
    }
    // Where the comma parts thousands, (1,4) becomes -14.
    let digits = text.strip_prefix(['-', '−']).filter(|digits| is_number(digits) && digits.len() <= 6)?;
    Some((1..digits.len()).filter_map(|cut| square(&digits[..cut], &digits[cut..])).collect())
}

pub fn is_date(text: &str) -> bool {
    const MONTHS: [&str; 12] = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];
    const SPANISH_MONTHS: &str = "ene enero abr abril ago agosto dic diciembre";
    let words = words(text);
    let numbers = words.iter().filter(|word| is_number(word)).count();
    let has_month =
        words.iter().any(|word| MONTHS.iter().any(|month| word.starts_with(month)) || is_in(word, SPANISH_MONTHS));
    // A workbook keeps a date as the count of days since 1900.
    let is_day_count = text.parse().is_ok_and(|days: u32| (30_000..70_000).contains(&days));
    let is_parted = text.trim_start_matches('-').contains(['/', '-']) || text.matches('.').count() == 2;
    is_day_count || (numbers > 0 && has_month) || (numbers > 1 && is_parted && !text.contains([',', '(']))
}

/// How a column tells who won.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Telling {
    Winner,
    Loser,
    /// By a yes or a no.
    PaperclipsWon,
    PenniesWon,
}

const PAPERCLIPS: &str = "paperclips paperclip paper papers clips clip pc b playerb player2 playertwo secondplayer \
    2ndplayer p2 dominoes dominos domino";
const PENNIES: &str = "pennies penny pennys coins coin counters counter twopennies 2pennies a playera player1 \
    playerone firstplayer 1stplayer p1";

/// Whether a name, in lower case and without spaces, is the paperclips' or the pennies'.
pub fn player(name: &str) -> Option<bool> {
    let named = |name: &str| {
        if is_in(name, PAPERCLIPS) { Some(true) } else { is_in(name, PENNIES).then_some(false) }
    };
    let suffixed = || {
        ["player", "players", "team", "side", "person", "people", "guy", "kid"]
            .iter()
            .find_map(|noun| named(name.strip_suffix(noun)?))
    };
    let prefixed = || ["playerwith", "whoeverhas"].iter().find_map(|start| named(name.strip_prefix(start)?));
    named(name).or_else(suffixed).or_else(prefixed)
}

/// The player whose long name is one slip away.
fn misspelled_player(name: &str) -> Option<bool> {
    let is_near = |known: &&str| known.len() > 5 && strsim::damerau_levenshtein(name, known) <= 1;
    ["paperclips", "paperclip", "papers", "pennies", "pennys"].into_iter().find(is_near).and_then(player)
}

pub fn yes_or_no(text: &str) -> Option<bool> {
    // Form options often explain themselves, as in "No, it was impossible".
    let head = text.split([',', '(', '–', '—']).next().unwrap_or(text).split(" - ").next().unwrap_or(text);
    match unaccented(head.trim_end_matches(['.', '!', ' ', '\u{fe0f}']).trim_start_matches('¡')).as_str() {
        "si" | "verdadero" => Some(true),
        "falso" => Some(false),
        "yes" | "true" | "yeah" | "yep" | "✓" | "√" | "✔" | "✅" | "☑" => Some(true),
        "no" | "false" | "nope" | "✗" | "✘" | "❌" => Some(false),
        "y" | "s" if head == text => Some(true),
        "n" if head == text => Some(false),
        _ => None,
    }
}

/// Whether the cell says that paperclips won.
pub fn winner(text: &str, telling: Telling) -> Reading<bool> {
    if text.starts_with('=') {
        return Err(Fault::Formula(text.into()));
    }
    if let Some(paperclips) = stated_loser(text) {
        return Ok((!paperclips, None));
    }
    let mut words = words(text);
    // As in "pennies won't", or a name that is crossed out.
    let is_denied = words.iter().any(|word| word == "t") || text.contains(['~', '✗', '✘', '❌']);
    let says_won = words.iter().any(|word| ["win", "wins", "won"].contains(&&**word));
    let says_lost = telling == Telling::Loser && !says_won;
    let is_idle = |word: &str| ["the", "win", "wins", "won", "we"].contains(&word) || (says_lost && word == "lost");
    words.retain(|word| !is_idle(word));
    let name: String = words.concat().chars().take(40).collect();
    let told = match (&*name, yes_or_no(text), telling) {
        (_, Some(yes), Telling::PaperclipsWon) => Some(yes),
        (_, Some(yes), Telling::PenniesWon) => Some(!yes),
        ("covered" | "tiled" | "possible" | "tileable" | "canbedone" | "canbecovered", ..) => Some(true),
        ("gaveup" | "notcovered" | "impossible" | "notpossible" | "nottileable", ..) => Some(false),
        ("cantbedone" | "cannotbedone" | "cantbecovered" | "cannotbecovered", ..) => Some(false),
        _ => None,
    };
    // As in "B (paperclips)".
    let twice = (1..words.len().min(4))
        .find_map(|cut| player(&words[..cut].concat()).filter(|&first| player(&words[cut..].concat()) == Some(first)));
    let named = player(&name).or(twice).filter(|_| !is_denied).or_else(|| explained_player(text));
    // The number in "Pennies 0" or "Penny 1" is no slip.
    let misspelled = misspelled_player(&name).filter(|_| !is_denied && !name.ends_with(char::is_numeric));
    match (told.or(named.map(|paperclips| paperclips != says_lost)), misspelled) {
        (Some(paperclips), _) => Ok((paperclips, None)),
        (_, Some(named)) => Ok((named != says_lost, Some(Mend::Winner(text.into(), Side::winning(named))))),
        _ if is_blank(text) => Err(Fault::NoWinner),
        _ => Err(Fault::NotAWinner(text.into())),
    }
}

/// The player in "pennies lost" or "paperclips could not do it", which mean the same under any heading.
fn stated_loser(text: &str) -> Option<bool> {
    const DENIALS: [&str; 9] =
        ["couldnot", "couldnt", "cannot", "cant", "didnot", "didnt", "donot", "dont", "failedto"];
    const TASKS: [&str; 7] = ["do", "cover", "tile", "fill", "finish", "fit", "manage"];
    let mut words = words(text);
    words.retain(|word| word != "the");
    let lost = |cut: usize| {
        let (paperclips, rest) = (player(&words[..cut].concat())?, words[cut..].concat());
        let denied = DENIALS.iter().find_map(|denial| rest.strip_prefix(denial));
        let object = denied.and_then(|deed| TASKS.iter().find_map(|task| deed.strip_prefix(task)));
        // Only the paperclips have a task to fail at.
        let has_failed =
            matches!(object, Some("" | "it" | "board")) || ["gaveup", "gotstuck", "failed"].contains(&&*rest);
        let has_lost = ["lost", "lose", "loses"].contains(&&*rest) || denied == Some("win");
        (has_lost || (paperclips && has_failed)).then_some(paperclips)
    };
    (1..words.len().min(4)).find_map(lost).filter(|_| !text.contains(['?', ',', ';', ':']))
}

/// The player in "Pennies (we could not cover it)", where what follows is about the cover and takes nothing back.
fn explained_player(text: &str) -> Option<bool> {
    let at = ["(", " - ", "–", "—", ":", " because ", " porque "].iter().filter_map(|mark| text.find(mark)).min()?;
    let (name, rest) = (words(&text[..at]).concat(), words(&text[at..]));
    let has = |starts: &[&str]| rest.iter().any(|word| starts.iter().any(|start| word.starts_with(start)));
    let is_denied = rest.iter().any(|word| ["no", "not", "t", "cannot", "couldnt", "cant"].contains(&&**word));
    let is_covered = !is_denied && !has(&["uncover", "impossible"]);
    let is_about_cover = has(&["cover", "uncover", "tile", "tiling", "possible", "impossible"]);
    player(&name).filter(|&paperclips| is_about_cover && paperclips == is_covered && !has(&["los"]))
}
