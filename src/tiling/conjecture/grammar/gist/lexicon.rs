//! The words of the gist, in those that the grammar's lexicon leaves. A word in capitals is a mark that no text can spell.

use crate::tiling::conjecture::grammar::lexicon::{LIGHT, NUMBER_WORDS};
use crate::tiling::conjecture::grammar::parser::Parser;
use crate::tiling::conjecture::grammar::phrases::Phrase;

pub const LINKS: &[&str] = &["if", "ONLYIF", "iff", "unless"];
pub const BREAKS: &[&str] = &[",", ".", ";", ":", "!", "-", "then", "so"];
pub const JOINTS: &[&str] = &["and", "or", "but", ",", ";", ".", ":", "(", "if"];
pub const WINNING: &[&str] = &["win", "lose", "beat", "winner", "loser", "unbeatable"];
pub const ORIENTED: &[&str] = &[
    "row",
    "column",
    "top",
    "bottom",
    "left",
    "right",
    "above",
    "below",
    "beside",
    "vertical",
    "horizontal",
    "across",
];

/// Words that say nothing wherever they stand, even within a piece.
pub const IDLE: &str = "to that their with it they them there this these those from by for has pennies penny square take \
    board rest you i he whose whole entire very once after leave make mean _ EVERYBOARD puzzle game ever stand stands holds";
/// Words that may stand only between pieces.
pub const SMALL: &str = "and or but ( ) must need necessary SOMETIMES NOTALWAYS NOCASE neednt remain left free empty \
    uncovered always any all = =>";

/// The gist's own word, then others that mean the same.
pub const SYNONYMS: &[(&str, &str)] = &[
    ("exists", "exist existing"),
    ("has", "admit admits permit permits allows"),
    ("contain", "contains containing"),
    ("part", "component components portion portions"),
    ("point", "vertex points tip tips"),
    ("leave", "yield yields produce produces render renders"),
    ("prevent", "prevents preventing"),
    ("split", "disconnect disconnects"),
    ("take", "taken"),
    ("any", "whichever"),
    ("impossible", "impossibility hopeless"),
    ("symmetric", "symmetrical symmetrically"),
    ("mirror", "mirrored mirrors"),
    ("horizontal", "horizontally"),
    ("vertical", "vertically"),
    ("attack", "attacks"),
    ("reach", "reaches"),
    ("find", "found finds"),
    ("number", "index indices counts"),
    ("joined", "arranged linked"),
    ("meet", "meets meeting"),
    ("if", "when whenever provided providing"),
    ("paperclips", "2x1 1x2 dimer dimers"),
    ("board", "floor"),
    ("diagonal", "slanting slanted"),
    ("column", "file"),
    ("row", "rank"),
    ("opposite", "oppositely opposites"),
    ("different", "differently"),
    ("penny", "pawn"),
    ("pennies", "pawns"),
];

/// The gist's own words, then patterns that say the same. Of those that fit at one place, the longest is taken.
#[rustfmt::skip]
pub const IDIOMS: &[(&str, Phrase)] = &[
    // Links.
    ("if", &["as|so long as", "if that", "any|every|each time that?", "it enough|sufficient that|for", "it suffices that"]),
    ("ONLYIF", &["only if|where"]),
    ("win ONLYIF", &["can? only win if"]),
    ("work ONLYIF", &["can? only work if"]),
    ("pennies win ONLYIF", &["only way to win with two|2? pennies to|by|if", "only way for pennies to? win with two|2 pennies? to|by|if"]),
    ("_", &["it correct|right that"]),
    ("iff", &["if ,? and only if", "exactly|precisely|just if"]),
    ("necessary", &["necessary condition"]),
    ("mean", &["enough|sufficient for|to", "sufficient condition for"]),
    ("so", &["hence|thus|therefore"]),
    ("if", &["what if"]),
    // How many games.
    ("SOMETIMES", &["sometimes", "in some game|cases", "can sometimes", "give|find|show i? example",
        "it? possible that"]),
    ("SOMETIMES take", &["possible to take", "there is|exists some|least_one? way to|of take", "there any? way to|of take"]),
    ("SOMETIMES put", &["possible to put", "there is|exists some|least_one? way to|of put", "there any? way to|of put"]),
    ("SOMETIMES", &["there is|exists some|least_one? position|game|placement|arrangement|setup|choice|case",
        "there any|a position|game|placement|arrangement|setup|choice|case"]),
    ("SOMETIMES two", &["some pair of", "there is|exists pair of", "there any|a pair of"]),
    ("SOMETIMES", &["some|least_one choice|choices of"]),
    ("SOMETIMES pennies win", &["way for pennies to? win"]),
    ("SOMETIMES leave", &["may|might leave"]),
    ("NOTALWAYS", &["not always|necessarily", "not mean that?", "not always|necessarily? enough|sufficient to|for? mean?"]),
    ("", &["give|find counterexample to? _?"]),
    ("pennies win", &["pennies to win", "pennies has a win arrangement|strategy|position|way"]),
    ("paperclips win", &["paperclips to win", "paperclips has a win arrangement|strategy|position|way"]),
    ("if coverable then it has", &["every|any paperclips? coverable board|part must? has|contain",
        "every|any board|part that can covered by|with paperclips must? has|contain"]),
    ("can NOTALWAYS", &["can not always"]),
    ("NOCASE", &["no position|game|placement|arrangement|board", "for no choice of", "no choice of"]),
    ("NOCASE take", &["impossible to take", "no way to|of take"]),
    ("NOCASE put", &["impossible to put", "no way to|of put"]),
    ("that", &["so|such that", "in such way that", "so as to"]),
    // Squares that are taken.
    ("take", &["take|cut away|out", "take off", "cut from", "cut them|it out|away", "take them|it out|away|off"]),
    ("two adjacent square", &["paperclips shaped pair|hole|piece of? square?"]),
    ("one square between them", &["separated by one|1|a|single single? square"]),
    ("two square between them", &["separated by two|2 square"]),
    ("no penny is on a corner", &["no corner is among two? take? pennies|square"]),
    ("take two square from", &["cut two square out of"]),
    ("some part", &["one of remain part"]),
    ("is take", &["can|may always take"]),
    ("HARMLESS", &["without prevent|destroying solution|tileability"]),
    ("one above other", &["one penny? up of other"]),
    ("put 1 penny", &["put 1|one down"]),
    ("put 3 pennies", &["put 3|three down"]),
    ("put 4 pennies", &["put 4|four down"]),
    ("is", &["has is"]),
    ("if you take", &["if you|i cover up?"]),
    ("rest", &["what left|remain over?", "left over square?", "remainder", "remain board|part", "all rest"]),
    ("leave", &["leave part|board|shape|figure that?"]),
    ("board", &["a part"]),
    ("corner is trapped", &["corner square? take from both|two side",
        "both|two neighbor of one|1? corner square? take ,? and|but corner itself? not"]),
    ("even number of square is left", &["even number of remain square"]),
    ("odd number of square is left", &["odd number of remain square"]),
    ("no square is trapped", &["nothing trapped"]),
    ("coverable ONLYIF the number of free square is even", &["every|any paperclips? coverable board|part must? has|contain even number of square"]),
    ("once", &["one time"]),
    ("inside", &["away from side"]),
    ("circuit", &["circuit , each share|touch side|edge with? next"]),
    ("other", &["other one|1"]),
    ("from", &["from one|1"]),
    ("can you", &["can one"]),
    ("", &["whose corner square? is dark", "any|every choice of", "from first penny|one", "put second penny|one their|there",
        "whether or not they touch|adjacent|next_to_each_other ,?"]),
    ("number of free square", &["number of square remain|left"]),
    // Verdicts.
    ("solution", &["perfect|complete|full paperclips? cover|solution|match", "paperclips solution"]),
    ("covered", &["divided|split|cut in paperclips rectangle?"]),
    ("paperclips", &["paperclips rectangle"]),
    ("no solution", &["no paperclips? cover"]),
    ("a solution", &["a paperclips? cover"]),
    ("can covered", &["may covered"]),
    ("coverable", &["coverable part|board|shape|figure"]),
    ("uncoverable", &["uncoverable part|board|shape|figure"]),
    ("fail", &["out of luck", "is|will square|gap that? you can not cover"]),
    ("pennies win", &["beat paperclips"]),
    ("pennies always win if", &["it always pennies if"]),
    ("paperclips always win if", &["it always paperclips if"]),
    ("covered", &["paired off|up"]),
    ("lose", &["not stand|has a chance", "has not a chance|hope"]),
    ("mean paperclips win", &["never enough to stop|beat paperclips"]),
    // Words whose order matters.
    ("MOREDARK", &["more dark square? left|remain? than light", "fewer|less light square? than dark",
        "dark square? left|remain? outnumber light square?"]),
    ("MORELIGHT", &["more light square? left|remain? than dark", "fewer|less dark square? than light",
        "light square? left|remain? outnumber dark square?"]),
    ("add all", &["add up? both"]),
    ("add all coordinate", &["add up? coordinate of both"]),
    ("add all row and column", &["add up? row number? and column number? of both"]),
    ("distance is", &["you|i? can? get|go|step from 1|one? to other in", "you|i count step from 1|one? to other and it"]),
    ("top corner", &["two|2|both? ends top row|edge"]),
    ("bottom corner", &["two|2|both? ends bottom row|edge"]),
    ("only share corner", &["share point|corner but|and not edge|side"]),
    ("long diagonal", &["long|main diagonal from top|bottom left corner? to top|bottom right corner?"]),
];

pub fn in_digits(word: &str) -> &str {
    let digits = ["0", "1", "2", "3", "4"];
    NUMBER_WORDS.iter().zip(digits).find(|(name, _)| **name == word).map_or(word, |(_, digit)| digit)
}

/// Whether a phrase of no other words leaves open what it is said of.
pub fn is_vague(word: &str) -> bool {
    ["same", "different", "opposite", "equal", "match", "differ", "unequal", "together", "line"].contains(&word)
}

pub fn is_idle(parser: &Parser, at: usize) -> bool {
    let before = parser.word(at.wrapping_sub(1));
    match parser.word(at) {
        // "We cannot tell whether ..." denies no cover.
        "_" => !["not", "no", "never"].contains(&before),
        // "A paperclip in the corner" is no penny there.
        "paperclips" => {
            let before = if ["the", "their"].contains(&before) { parser.word(at.wrapping_sub(2)) } else { before };
            ["with", "by", "in"].contains(&before) || parser.whole_number(at.wrapping_sub(1)).is_some()
        }
        word => LIGHT.contains(&word) || IDLE.split(' ').any(|idle| idle == word),
    }
}

pub fn is_small(parser: &Parser, at: usize) -> bool {
    let word = parser.word(at);
    let is_a_side = word == "left" && !["is", "square", "that"].contains(&parser.word(at.wrapping_sub(1)));
    let is_listed = [LINKS, BREAKS].concat().contains(&word) || SMALL.split(' ').any(|small| small == word);
    is_idle(parser, at) || (is_listed && !is_a_side)
}
