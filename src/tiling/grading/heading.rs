//! What a heading suggests that its column holds. The cells below have their say in `layout`.

use super::cell::{self, Telling, is_number};
use super::columns::{Column, Kind, Part};
use super::{spacing, stem};
use crate::plain_text::is_in;
use crate::tiling::verify;

#[derive(Clone, Debug, PartialEq)]
pub struct Heading {
    pub text: String,
    pub column: Column,
    /// Set where the heading shows that the column is not the record of a game, whatever is in it.
    pub aside: Option<Aside>,
    /// The 2 of "Second penny".
    pub penny: Option<u32>,
    /// The 3 of "Game 3: winner".
    pub game: Option<u32>,
    /// What it asks for if squares stand under it, in place of `column`.
    pub work: Option<verify::Kind>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aside {
    /// The winner that was expected.
    Prediction,
    /// What a form tool adds: points, feedback, ids.
    Bookkeeping,
    /// An address or an id, which tells pupils apart where nothing else does.
    Account,
    /// Colors, counts, who played which side.
    Detail,
}

const PENNY: &str = "penny coin counter p square position location cell spot";
const PENNIES: &str = "pennies coins counters positions locations placement coordinates squares";
const ORDINALS: [&str; 8] = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"];
const CARDINALS: [&str; 8] = ["one", "two", "three", "four", "five", "six", "seven", "eight"];
const WIN: &str = "win wins won";
const LOSE: &str = "lose loses lost loser losers losing beaten defeated";
const COVER: &str = "cover covered coverable covering tile tiled tileable tilable tiling fill filled possible \
    impossible solvable solved";
pub const CLASS: &str = "class period section block hour set homeroom cohort form";

/// Words in lower case.
struct Words(Vec<String>);

impl Words {
    fn of(text: &str) -> Self {
        Self(cell::words(text))
    }

    /// Whether any word is in `list`, which is parted by spaces.
    fn has(&self, list: &str) -> bool {
        self.0.iter().any(|word| is_in(word, list))
    }

    fn are_all(&self, lists: &[&str]) -> bool {
        !self.0.is_empty() && self.0.iter().all(|word| lists.iter().any(|list| is_in(word, list)))
    }

    /// Takes out the number or letter after one of `nouns`, and gives it.
    fn take_number_after(&mut self, nouns: &str) -> Option<u32> {
        let at = self.0.windows(2).position(|pair| is_in(&pair[0], nouns) && numeral(&pair[1]).is_some())?;
        numeral(&self.0.remove(at + 1))
    }

    /// Takes out the "second" or "2nd" before one of `nouns`, and gives it.
    fn take_ordinal_before(&mut self, nouns: &str) -> Option<u32> {
        self.0.retain(|word| !is_in(word, "st nd rd th"));
        let at = self.0.windows(2).position(|pair| is_in(&pair[1], nouns) && ordinal(&pair[0]).is_some())?;
        ordinal(&self.0.remove(at))
    }
}

fn place_in(word: &str, list: &[&str]) -> Option<u32> {
    (1..).zip(list).find(|(_, known)| **known == word).map(|(number, _)| number)
}

fn numeral(word: &str) -> Option<u32> {
    word.parse().ok().or(place_in(word, &CARDINALS)).or(place_in(word, &["a", "b", "c", "d"]))
}

fn ordinal(word: &str) -> Option<u32> {
    word.parse().ok().or(place_in(word, &ORDINALS))
}

/// The 2 of "2nd", "Second" or "#2".
pub fn lone_ordinal(text: &str) -> Option<u32> {
    match &cell::words(text)[..] {
        [word] => ordinal(word),
        [number, ending] if is_in(ending, "st nd rd th") => number.parse().ok(),
        _ => None,
    }
}

impl Heading {
    /// For a column that has none.
    pub fn blank(column: Column) -> Self {
        Self { text: String::new(), column, aside: None, penny: None, game: None, work: None }
    }

    pub fn read(text: &str) -> Self {
        let mut heading = Self { text: text.into(), ..Self::blank(Column::Untitled) };
        if text.is_empty() {
            return heading;
        }
        let whole = spaced(without_example(without_number(text)));
        let mut words = Words::of(&whole);
        heading.game = words.take_number_after("game round trial").or_else(|| words.take_ordinal_before("game round"));
        words.take_number_after("player");
        // What is asked counts for more than the instructions that come with it.
        let question = question(&whole);
        (heading.column, heading.aside) = match is_bookkeeping(text, &words) {
            true => (Column::Other, Some(Aside::Bookkeeping)),
            false if stem::within(text).is_some() && !Words::of(&question).has("why reason reading") => {
                (Column::Conjecture, None)
            }
            false => match role(&question) {
                (Column::Other | Column::Jotting(Kind::Comment), None) => role(&whole),
                found => found,
            },
        };
        if heading.column.is_outcome() && sets_pennies(text) {
            (heading.column, heading.aside) = (Column::Other, Some(Aside::Detail));
        }
        let asked =
            Words::of(&question).0.into_iter().filter(|word| heading.game.is_none() || !is_in(word, "game round"));
        heading.work = work_asked_for(&asked.collect::<Vec<_>>().join(" ")).filter(|_| heading.aside.is_none());
        if heading.column.is_outcome() && words.has("predict predicted prediction guess expected before") {
            heading.aside = Some(Aside::Prediction);
        }
        // A key such as "yes = pennies" may overrule the question.
        if matches!(heading.column, Column::Outcome(Telling::PaperclipsWon | Telling::PenniesWon))
            && (whole.contains('=') || words.has("means if"))
        {
            heading.column = Column::Outcome(Telling::Winner);
        }
        if heading.column.is_penny() {
            heading.penny = penny_number(words, &question);
            let part = part(&whole);
            if heading.penny.is_some() || part != Part::Whole {
                heading.column = Column::Penny(part);
            }
        }
        heading
    }

    /// The heading of one of the columns that this one is merged over.
    pub fn over(&self, lower: &str) -> Self {
        let text = format!("{} [{lower}]", self.text);
        match (self.column, cell::player(&cell::words(lower).concat()), lone_ordinal(lower)) {
            (Column::Outcome(telling @ (Telling::Winner | Telling::Loser)), Some(paperclips), _) => {
                let paperclips_won = paperclips == (telling == Telling::Winner);
                let telling = if paperclips_won { Telling::PaperclipsWon } else { Telling::PenniesWon };
                Self { text, column: Column::Outcome(telling), ..self.clone() }
            }
            (Column::Pennies | Column::Penny(_), _, Some(number)) => {
                Self { column: Column::Penny(part(&text)), text, penny: Some(number), ..self.clone() }
            }
            (_, Some(_), _) => Self { text, ..Self::blank(Column::Other) },
            _ => Self::read(&text),
        }
    }

    /// Whether it heads the teacher's answers.
    pub fn is_key(&self) -> bool {
        Words::of(&self.text).has("correct key solution teacher true real")
    }

    /// Whether it is one of the columns that a whole name is spread over.
    pub fn is_part_of_name(&self) -> bool {
        // Beside "Apellido", a bare "Nombre" is the given name.
        Words::of(&spaced(&self.text)).has("first last given family surname forename firstname lastname")
            || matches!(&cell::runs(&self.text)[..], [word, ..] if is_in(word, "nombre nombres"))
    }
}

/// What a heading calls one of those who played.
pub const PUPIL: &str = "player partner pupil student member person";

/// Whether a heading such as "Who played pennies?" asks for the paperclips' player or the pennies'.
///
/// "Player 1" does not say: pupils keep their places on a sheet when they change sides.
pub fn side_asked_for(heading: &str) -> Option<bool> {
    const IDLE: &str = "who which played plays playing placed was is had has the as with of for s name names player \
        players student pupil person team side game round";
    let mut words = cell::words(heading);
    if let Some(at) = words.windows(2).position(|pair| is_in(&pair[0], "game round") && cell::is_number(&pair[1])) {
        words.remove(at + 1);
    }
    let has_player = words.iter().any(|word| word == "player");
    let is_idle = |word: &str| is_in(word, IDLE) || (has_player && is_in(word, "a b 1 2"));
    words.retain(|word| !is_idle(word));
    let name = words.concat();
    cell::player(&name).filter(|_| name.len() > 3)
}

/// Whether it asks about a game of its own, as "Pennies are on (1,1) and (4,4). Who wins?" does.
pub fn sets_pennies(text: &str) -> bool {
    let text = without_example(without_number(text));
    let words = Words::of(text);
    // P1 and P2 are the pennies or the players.
    let squares = || spacing::squares_among(text).iter().filter(|square| !square.starts_with(['p', 'P'])).count();
    (words.has(WIN) || words.has(LOSE) || words.has(COVER) || words.has("winner")) && squares() > 1
}

/// Less a question's number, as in "2. Penny 1", "Q3: Who won?" and Canvas's "48213: Who won?".
fn without_number(text: &str) -> &str {
    let rest = text
        .strip_prefix("Question")
        .or(text.strip_prefix("Pregunta"))
        .or(text.strip_prefix(['Q', 'q']))
        .unwrap_or(text)
        .trim_start();
    let after = rest.trim_start_matches(|c: char| c.is_ascii_digit());
    let is_numbered = after.len() < rest.len() && (rest.len() < text.len() || after.starts_with(['.', ')', ':']));
    let words = after.trim_start_matches(|c: char| !c.is_alphabetic());
    if is_numbered && !words.is_empty() { words } else { text }
}

fn without_example(text: &str) -> &str {
    let lower = text.to_ascii_lowercase();
    let starts = [
        "e.g",
        "(eg",
        " eg ",
        "(ex",
        " ex:",
        "for example",
        "example:",
        " like ",
        "such as",
        "(ej",
        "p. ej",
        " ej.",
        " ej:",
        "por ejemplo",
        "ejemplo:",
    ];
    &text[..starts.iter().filter_map(|start| lower.find(start)).filter(|&at| at > 0).min().unwrap_or(text.len())]
}

/// "StartDate" as "Start Date".
fn spaced(text: &str) -> String {
    let mut spaced = String::new();
    for c in text.chars() {
        if c.is_uppercase() && spaced.ends_with(char::is_lowercase) {
            spaced.push(' ');
        }
        spaced.push(c);
    }
    spaced
}

/// `text` up to its question mark, less what is in brackets.
fn question(text: &str) -> String {
    let (mut kept, mut depth) = (String::new(), 0_usize);
    for c in text.chars() {
        match c {
            '(' | '[' => depth += 1,
            ')' | ']' => depth = depth.saturating_sub(1),
            '?' if depth == 0 => return kept + "?",
            _ if depth == 0 => kept.push(c),
            _ => {}
        }
    }
    kept
}

/// Quizzes repeat each question over its points and its feedback; Canvas heads the points with their total.
fn is_bookkeeping(text: &str, words: &Words) -> bool {
    const OWN: &str = "points point score scores total earned grade marks status progress finished attempt duration \
        elapsed latitude longitude ip ipaddress sis sisid sisids ids item distribution language reference seat room";
    const WITH: &str = "n in seconds time location address section id type channel user external data possible";
    let lower = text.to_lowercase();
    ["points - ", "feedback - ", "puntos: ", "puntos - ", "comentarios: ", "comentarios - "]
        .iter()
        .any(|start| lower.starts_with(start))
        || ["[score]", "[feedback]", "[puntuación]", "[comentarios]"].iter().any(|end| lower.ends_with(end))
        || (text.contains('.') && text.parse::<f64>().is_ok())
        || ["id", "section_id", "n correct", "n incorrect", "quiz feedback", "grade posted time"].contains(&&*lower)
        || lower == "total de puntos"
        || (words.has(OWN) && words.are_all(&[OWN, WITH]))
}

fn role(text: &str) -> (Column, Option<Aside>) {
    const TEACHER: &str = "teacher teachers instructor tutor";
    const GROUP: &str = "group groups grp team table pair squad crew";
    const GAME: &str = "game round trial no number num";
    let words = Words::of(text);
    let has = |list| words.has(list);
    let is_count = has("many count") || ((has("number no num") || text.contains('#')) && has("of"));
    // Groups are often named by colors.
    let is_trait = has("color colors colour colours shade parity distance") && words.0.len() > 1 && !has(GROUP);
    let is_private = has("private confidential");
    let column = if has("reading") || (has("read") && has("as")) {
        Column::Jotting(Kind::Reading)
    } else if has("comment comments feedback") && is_private {
        Column::Other
    } else if has("comment comments feedback") {
        // "Comments for the teacher" are the pupils'.
        let mut before_teacher = words.0.iter().take_while(|word| !is_in(word, TEACHER));
        let is_addressed = before_teacher.any(|word| is_in(word, "for to about on"));
        Column::Jotting(if has(TEACHER) && !is_addressed { Kind::TeachersComment } else { Kind::Comment })
    } else if has("why reason reasons reasoning explanation") && !has("and what when who") {
        Column::Jotting(Kind::Reason)
    } else if has("conjecture conjectures claim hypothesis rule theory pattern")
        || (has(WIN) && has("when") && (words.0[0] == "when" || text.contains('?') || words.0.len() <= 3))
    {
        Column::Conjecture
    } else if has("predict predicted prediction guess expect expected will") || (has("think") && has("win wins")) {
        return (Column::Outcome(telling(&words).unwrap_or(Telling::Winner)), Some(Aside::Prediction));
    } else if words.are_all(&["board grid width columns number of"]) && has("width columns") {
        Column::Width
    } else if words.are_all(&["board grid height rows number of"]) && has("height rows") {
        Column::Height
    } else if is_count || is_trait || (has(GROUP) && has("size")) {
        return (Column::Other, Some(Aside::Detail));
    } else if let Some(telling) = telling(&words) {
        Column::Outcome(telling)
    } else if has("side role uncovered leftover") || (has("left") && has("over")) || (has("who") && has("first")) {
        return (Column::Other, Some(Aside::Detail));
    } else if has(PENNIES) {
        Column::Pennies
    } else if has("penny coin counter")
        || (has(PENNY) && words.0.iter().any(|word| numeral(word).or(ordinal(word)).is_some()))
        || (words.0.len() <= 2 && words.0.first().is_some_and(|word| is_in(word, "x y row column col")))
    {
        Column::Penny(Part::Whole)
    } else if has("board grid size") {
        Column::Board
    } else if has(GROUP) && !has("members") {
        Column::Group
    } else if has(CLASS) || words.are_all(&[TEACHER, "name s"]) && has(TEACHER) {
        Column::Class
    } else if has("timestamp submitted created recorded")
        || (has("time date") && has("start completion end submission"))
        || words.0 == ["response", "id"]
    {
        Column::Timestamp
    } else if has("email mail username") || (has("id") && has("student pupil")) {
        return (Column::Other, Some(Aside::Account));
    } else if has("name names student students pupil pupils members players partners surname") {
        Column::Name
    } else if text.trim() == "#" || (has(GAME) && words.are_all(&[GAME, "which what is was this it the your id"])) {
        Column::Game
    } else {
        Column::Other
    };
    (column, None)
}

/// How a column about the outcome tells it. A yes is given a meaning only where every word of the question is known.
fn telling(words: &Words) -> Option<Telling> {
    const ASKING: &str = "did do does can could is was were are has have be been it there you we they your our group \
        able to the a this game round";
    const COVERED: &str = "all every whole entire completely fully perfectly perfect rest of remaining other free \
        empty square squares board grid left by with using pennies paperclip paperclips paper clips dominoes player \
        b find found manage yes no y n or true false";
    let has = |list| words.has(list);
    let wins = has(WIN) || has("winner winners winning victor");
    let loses = has(LOSE) || (has("who") && has("gave gives stuck failed"));
    // "Lost to" and "beaten by" name the winner.
    let is_turned =
        words.0.windows(2).any(|it| it == ["lost", "to"] || (is_in(&it[0], "beaten defeated") && it[1] == "by"));
    let said = || words.0.iter().filter(|word| !is_number(word) || has("player")).map(String::as_str);
    if wins || loses {
        let is_player_a = words.0.windows(2).any(|pair| pair == ["player", "a"]);
        let is_verb = |word: &str| is_in(word, WIN) || is_in(word, "lose loses lost");
        let subject = said().filter(|&word| !is_verb(word) && (!is_in(word, ASKING) || (word == "a" && is_player_a)));
        return Some(match (cell::player(&subject.collect::<String>()), wins, loses) {
            (_, true, true) => Telling::Winner,
            (Some(paperclips), ..) if paperclips == wins => Telling::PaperclipsWon,
            (Some(_), ..) => Telling::PenniesWon,
            (None, ..) if loses != (is_turned || has("not t")) => Telling::Loser,
            (None, ..) => Telling::Winner,
        });
    }
    if has(COVER) {
        let is_plain = said().all(|word| [ASKING, COVERED, COVER].iter().any(|list| is_in(word, list)));
        let is_about_a_penny = has("penny coin") || (has("pennies") && !has("left rest remaining other"));
        return match (is_plain && !is_about_a_penny, has("impossible"), has("possible")) {
            (true, false, _) => Some(Telling::PaperclipsWon),
            (true, true, false) => Some(Telling::PenniesWon),
            _ if is_about_a_penny => None,
            _ => Some(Telling::Winner),
        };
    }
    has("result outcome").then_some(Telling::Winner)
}

/// The work that a heading asks for. Every word must be known, since "Which squares did you cover?" may mean pennies.
fn work_asked_for(heading: &str) -> Option<verify::Kind> {
    const IDLE: &str = "a an the our your my group s what which is are write type enter list give show down here in \
        order of square squares board paperclip paperclips perfect hamiltonian hamilton";
    let words = cell::words(heading);
    let is_telling = |word: &&String| !cell::is_number(word) && !is_in(word, IDLE);
    match words.iter().filter(is_telling).map(String::as_str).collect::<Vec<_>>()[..] {
        ["circuit" | "cycle" | "loop" | "tour"] => Some(verify::Kind::Circuit),
        ["cover" | "tiling"] => Some(verify::Kind::Cover),
        ["stuck" | "obstruction"] => Some(verify::Kind::Stuck),
        _ => None,
    }
}

fn penny_number(mut words: Words, question: &str) -> Option<u32> {
    let numbers = Words::of(question).0.iter().filter(|word| is_number(word)).count();
    if words.has(PENNIES) && (numbers > 1 || !words.has(PENNY)) {
        return None;
    }
    let nouns = format!("{PENNY} x y row column col");
    words.take_number_after("penny coin counter").or_else(|| words.take_ordinal_before(&nouns)).or_else(|| {
        let last = words.0.last().and_then(|word| place_in(word, &ORDINALS)).filter(|_| words.0.len() == 2);
        words.take_number_after(&nouns).or(last)
    })
}

/// Which numbers of a square are asked for. A grid of questions names the one in its last words.
pub fn part(text: &str) -> Part {
    let of = |text: &str| {
        let words = cell::words(text);
        let [x, y] = ["x column col", "y row"].map(|list| words.iter().position(|word| is_in(word, list)));
        match (x, y) {
            (Some(_), None) => Part::X,
            (None, Some(_)) => Part::Y,
            (Some(x), Some(y)) if y < x => Part::RowFirst,
            _ => Part::Whole,
        }
    };
    let last = text.rsplit_once(" - ").or(text.rsplit_once('[')).map_or(Part::Whole, |(_, last)| of(last));
    if last == Part::Whole { of(text) } else { last }
}
