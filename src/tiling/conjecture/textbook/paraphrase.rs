//! Turns of phrase that say in another order what the lexicon can already read.

use std::sync::LazyLock;

use super::classes::CLASSES;
use super::pattern::Pattern;
use super::tokens::{Token, tokens};
use super::{clauses, concession, letters, places, story};

/// What is written, and what is read in its place.
#[rustfmt::skip]
pub const PARAPHRASES: &[(&str, &str)] = &[
    ("(1 of its neighbors)|(1 of the squares adjacent|next to it)|(a neighbor of it)", "a square adjacent to it"),
    ("cover|tile|fill all|everything|(every square) but|except for?", "cover the board minus"),
    ("(top 2)|(2 topmost)", "2 top"),
    ("(bottom 2)|(2 bottommost)", "2 bottom"),
    ("ENDS the|its top row|edge|side", "the 2 top corners"),
    ("ENDS the|its bottom|first row|edge|side", "the 2 bottom corners"),
    ("ENDS the|its left|leftmost|first column|edge|side", "the 2 leftmost corners"),
    ("ENDS the|its right|rightmost|last column|edge|side", "the 2 rightmost corners"),
    ("ENDS a|an|1|(the same) edge|side", "2 corners on the same side"),
    ("center 2x2 block|square|subboard|(block of squares)", "4 center squares"),
    ("2x2 block|square in|at the center", "4 center squares"),
    ("a|the 2x2 block|square IN the|its center", "the 4 center squares"),
    ("a|the 2x2 block|square IS? removed|(cut out?) IN the|its center", "the 4 center squares removed"),
    ("2x2 square IS? removed|missing|(cut out)", "2x2 block removed"),
    ("remove|removing|(cut out) a|any 2x2 square", "remove a 2x2 block"),
    ("a|an OBSTACLE occupying|blocking|covering|(standing|sitting|placed|growing|planted? on|in|at) (each \
        of)?", "missing"),
    ("a|an? OBSTACLE occupy|occupies|block|blocks|(takes|take up)|(STANDS on|in|at) (each of)?", "remove"),
    ("OBSTACLE occupying|blocking|on|in|at|(standing|sitting|placed on|in)", "missing"),
    ("PUTS a|an? OBSTACLE on|in|at (each of)?", "remove"),
    ("occupied|covered|blocked|(taken up?) by a|an? OBSTACLE", "removed"),
    ("a bishop can move|travel|go from 1 (of THEM)|(GONE square) to the other in a|1 single? move",
        "the removed squares are on the same diagonal"),
    ("a knight can move|jump|go from 1 (of THEM)|(GONE square) to the other in a|1 single? move",
        "the removed squares are a knight's move apart"),
    ("a rook can move|travel|go from 1 (of THEM)|(GONE square) to the other in a|1 single? move",
        "the removed squares are in the same row or column"),
    ("(have|has no side|edge in common)|(do not share a|an side|edge)", "are nonadjacent"),
    ("have a|an side|edge in common", "share a side"),
    ("opposite|different color squares", "oppositely colored squares"),
    ("1|a square IS? removed|cut from each of the? 2 diagonally? opposite corners", "2 opposite corners are removed"),
    ("2 left hand? corners", "2 leftmost corners"),
    ("2 right hand? corners", "2 rightmost corners"),
    ("n (> 1)|(≥ 3) be|is? an? odd integer|number?", "n be odd"),
    ("n (> 1)|(≥ 2) be|is? an? even integer|number?", "n be even"),
    ("TILED (can always? be found|made|achieved|constructed|obtained)|\
        (is always? guaranteed|assured)", "tiling exists"),
    ("TILED can not|never be found|made|achieved|constructed|obtained", "tiling does not exist"),
    ("solution always? exists", "tiling exists"),
    ("mutilated CHESS problem|puzzle (has no solution)|(is impossible|unsolvable)|(can not be solved)",
        "mutilated chessboard can not be tiled"),
    ("can not hope|expect to", "can not"),
    ("succeed in covering|tiling", "cover"),
    ("without preventing|destroying|prevent|affecting|losing|(ruling out) (domino? tileability)|TILING",
        ", the rest can be tiled"),
    ("except the? 2 diagonally? opposite corners", "minus 2 opposite corners"),
    ("center 4", "4 center"),
    ("(no matter)|(regardless of) which (black square? and which white)|(white square? and which black) square",
        "when a black square and a white square"),
    ("has|admits 0", "has no"),
    ("what happens if|when", "if"),
    ("1 removes|cut", "remove"),
    ("YOU can|may remove|(cut|take out|off|away) any", "remove any"),
    ("a|1 square of 1 color and a|1 square? of the other color?", "2 squares of opposite colors"),
    ("2 of the same color squares", "2 squares of the same color"),
    ("corner to corner", "diagonally adjacent"),
    ("2 corners diagonally across from (each other)|(1 another)", "2 opposite corners"),
    ("irrespective|independent|independently of", "regardless of"),
    ("the|a SHAPE (that|which is)? obtained|formed|derived|produced|created|(that results) from", ""),
    ("laid|floored|carpeted|overlaid|matched with", "tiled with"),
    ("cut off from (all? the? other squares)|(the rest (of the board)?)|(its neighbors)", "isolated"),
    ("both|(the 2) squares of|in|from a|any|1|(the same) single? column", "a whole column"),
    ("there is|are a|an? OBSTACLE on|in|at (each of)?", "remove"),
    ("hold|holds|contain|contains a|an? OBSTACLE", "are removed"),
    ("KNOCK them|(them both) out|off|away", "remove them"),
    ("KNOCK it out|off|away", "remove it"),
    ("the|its 2 center squares of|in the|its center row|column", "the 2 center squares"),
    ("(the? 4? center squares of the|its|(all 4)|(the|its 4) sides|edges)|(the center square? of each side|edge)|\
        (the 4? midpoints of the|its 4? sides|edges)", "the 4 edge center squares"),
    ("(there is no way (to choose|pick|select|find)|(of choosing))|(it is impossible to choose|pick|select|find)|\
        (YOU can not choose|pick|select|find) 2", "there are no 2"),
    ("(the|that GONE? square's)|its LINES (have|has an even sum)|(add|sum up? to an even number)|\
        (have the same parity)", "the removed square i + j even"),
    ("whose LINES (have|has an even sum)|(add|sum up? to an even number)|(have the same parity)", "with i + j even"),
    ("whose LINES (have|has an odd sum)|(add|sum up? to an odd number)|\
        (have UNLIKE parity|parities)", "with i + j odd"),
    ("(an even coordinate sum)|(coordinates adding|summing up? to an even number)", "i + j even"),
    ("(an odd coordinate sum)|(coordinates adding|summing up? to an odd number)", "i + j odd"),
    ("(a|1 corner square? and|(together|along with) the corner|1 diagonally? opposite to? it?)|\
        (a|1 corner square? and the|its diagonally? opposite corner|1)|(2 corners on a|1|(the same) diagonal)|\
        (2 corners that do not share a side)", "2 opposite corners"),
    ("(1 of its 2? adjacent squares)|(1 of its 2 neighbors)|(1 of the 2? squares adjacent|next to it)|\
        (1 of the 2? squares beside it)|(a|the square beside it)", "a square adjacent to it"),
    ("(the 2 corners|(corner squares) of|in|on|along the|its top row|edge|side)", "the 2 top corners"),
    ("(the 2 corners|(corner squares) of|in|on|along the|its bottom row|edge|side)", "the 2 bottom corners"),
    ("both left hand? corners", "2 leftmost corners"),
    ("both right hand? corners", "2 rightmost corners"),
    ("a|any domino shaped hole|gap|pair (of squares)?", "2 adjacent squares"),
    ("(YOU will|would|shall be unable|(not able) to)|(YOU will|would not|never be able to)", "you can not"),
    ("defies|resists|defeats|(rules out) any|every|all|a? (domino? tiling|tilings)", "has no tiling"),
    ("tiles (just? fine|nicely|perfectly|neatly|ok)? with|by dominoes", "is tiled with dominoes"),
    ("tiles just? fine|nicely|perfectly|neatly", "is tiled"),
    ("to domino tile|cover", "to tile"),
    ("YOU domino tile|cover", "you tile"),
    ("not domino tile|cover", "not tile"),
    ("survives|survive", "exists after"),
    ("nobody|(no 1) can|(will be able to)|(is able to)", "you can not"),
    ("can YOU really|always remove|((cut|KNOCK) out|off|away?) any", "remove any"),
    ("every|each way of removing|(cut out|off|away?)", "removing"),
    ("1|a square from|at|in each of the? 2 diagonally? opposite corners", "2 opposite corners"),
    ("1|a square from|at|in each corner|(of the|its 4? corners)", "the 4 corners"),
    ("ENDS a|any|1|(the same) row", "2 squares at the ends of a row"),
    ("ENDS a|any|1|(the same) column", "2 squares at the ends of a column"),
    ("ENDS a|1|(the same) short|shorter side|edge", "2 corners on a short side"),
    ("ENDS a|1|(the same) long|longer side|edge", "2 corners on a long side"),
    ("(is|are enough|sufficient)|suffices|suffice to make|render", "makes"),
    ("(is|are enough|sufficient)|suffices|suffice to prevent|(rule out)", "prevent"),
    ("kills|blocks|forbids|(leaves no room for)|(leaves no hope|chance of) any|every|all|a? (domino? tiling|tilings)",
        "leaves no tiling"),
    ("guarantees|ensures a domino? tiling", "leaves a tiling"),
    ("a|an even number of rows or an even number of? columns", "even area"),
    ("there is then", "there is"),
    ("whose colors differ|(are UNLIKE)|(do not match|agree)", "of opposite colors"),
    ("whose colors match|agree|(are the same)", "of the same color"),
    ("no hope|chance of", "no way of"),
    ("any hope|chance of", "any way of"),
    ("not 1|(a single) domino? tiling", "no tiling"),
    ("1 of whose corners|(corner squares) is|(has been)", "with a corner"),
    ("2 of whose corners|(corner squares) are|(have been)?", "with 2 corners"),
    ("3 of whose corners|(corner squares) are|(have been)?", "with 3 corners"),
    ("1 of whose squares is|(has been)", "with a square"),
    ("2 of whose squares are|(have been)?", "with 2 squares"),
    ("3 of whose squares are|(have been)?", "with 3 squares"),
    ("4 of whose squares are|(have been)?", "with 4 squares"),
    ("splits|divides|decomposes|breaks|partitions up? into", "is divided into"),
    ("a|the disjoint? union of", "tiled with"),
    ("be arranged|laid|placed|used|made|(laid out|down) (so as)? to COVER", "cover"),
    ("remove|removing a|any|1 single? domino", "remove 2 adjacent squares"),
    ("a|any|1 single? domino IS? removed|(cut out)", "2 adjacent squares removed"),
    ("even width and even? height|length", "even sides"),
    ("odd width and odd? height|length", "odd sides"),
    ("i keep|kept failing to", "i try to"),
    ("is it even possible", "is it possible"),
    ("just when", "exactly when"),
    ("however large|big|long (VAR is|(may be))|(the board is)", "for all n"),
    ("(the square diagonally next|adjacent to it)|(its diagonal neighbor|neighbour)", "a square diagonally adjacent"),
    ("diagonally next|adjacent to it|(each other)|(1 another)", "diagonally adjacent"),
    ("diagonal neighbors", "diagonally adjacent squares"),
    (",? (adjacent|(next to each other) or not)|(not necessarily adjacent) ,?", ""),
    ("whether (or not)? they|(the|these|those 2? GONE? squares|corners) IS|LIE|have|share|touch", "some"),
    ("lacks|lack|loses|removes|(is without) any|every|all|a|its? (perfect|domino)* tiling|tilings|tileability|cover",
        "has no tiling"),
    ("can not make|render", "never makes"),
    ("there can be no", "there is no"),
    ("(how do|can|would YOU)|(how to) COVER", "tile"),
    ("w / o", "without"),
    ("w /", "with"),
    ("can u", "can you"),
    ("can that be", "can it be"),
    ("is that tileable", "is it tileable"),
    ("for each|every corner", "for any corner"),
    ("for each|every square", "for any square"),
    ("with that corner|square removed|missing|(cut out|off|away)", "with it removed"),
    ("(removing that corner|square)|(the removal of that corner|square)", "removing it"),
    ("squares to remove|(cut|take out|off|away)|(be removed)", "squares removed"),
    ("square to remove|(cut|take out|off|away)|(be removed)", "square removed"),
    ("can|may lose any", "loses any"),
    ("it (does not matter)|(makes no difference) which", "no matter which"),
    ("a dozen", "12"),
    ("dominoed", "tiled"),
    ("torn|cut|broken|split|divided|grouped|matched up|off? into (adjacent pairs)|(pairs of adjacent squares)",
        "tiled with dominoes"),
    ("the squares at both|(the 2) ends of a|the|1 long|main diagonal", "2 opposite corners"),
    ("(a|1 corner and another in|at the diagonally? opposite corner)", "2 opposite corners"),
    ("corner stamps", "corners"),
    ("(all but 1 of the|its 4? corners)|(all the|its? corners but|except 1)|(every corner but|except 1)", "3 corners"),
    ("(even by|x odd)|(odd by|x even) GRID|rectangle", "m by n board with m even and n odd"),
    (", correct|right .", "."),
    ("fit|fits FULLY on|onto|in|into", "fit on"),
    ("squares 2 apart", "squares 2 steps apart"),
    ("squares 3 apart", "squares 3 steps apart"),
    ("non border|edge|boundary", "interior"),
    ("outer|outermost|outside ring|edge|border|rim|frame|boundary", "border"),
    ("a|1 corner square? and the square diagonally opposite to? it", "2 opposite corners"),
    ("is a hole", "is removed"),
    ("are holes", "are removed"),
    ("corners|(corner squares) do not exist", "corners are removed"),
    ("ignoring|disregarding|skipping|(not counting) its|the", "minus the"),
    ("only for even n", "only if n is even"),
    ("only for odd n", "only if n is odd"),
    ("exactly|precisely for even n", "iff n is even"),
    ("exactly|precisely for odd n", "iff n is odd"),
    ("(for|when|if (even n)|(n is even)) ,? but|and not for|when|if (odd n)|(n is odd)", "iff n is even"),
    ("(for|when|if (odd n)|(n is odd)) ,? but|and not for|when|if (even n)|(n is even)", "iff n is odd"),
    ("ceases|cease to be|have|admit", "is not"),
    ("stop|stops|keep|keeps|prevent it|(the rest) from being tiled|covered", "prevent a tiling"),
    ("stop|stops|keep|keeps|prevent YOU|us|dominoes from tiling|covering", "prevent a tiling of"),
    ("no longer admits|has|possesses a|any", "has no"),
];

static PATTERNS: LazyLock<Vec<(Pattern, Vec<Token>)>> = LazyLock::new(|| {
    PARAPHRASES.iter().map(|&(written, meant)| (Pattern::new(written, CLASSES), tokens(meant))).collect()
});

/// Each new token takes the characters of all that it replaces.
pub fn plain_tokens(text: &str) -> Vec<Token> {
    let (mut written, mut plain, mut start) = (tokens(text), Vec::new(), 0);
    letters::resolve(&mut written);
    letters::name_the_board(&mut written);
    concession::set_aside(&mut written);
    story::retell(&mut written);
    clauses::join(&mut written);
    places::name(&mut written);
    while start < written.len() {
        let found = PATTERNS.iter().find_map(|(pattern, meant)| Some((pattern.ends(&written, &[start]).pop()?, meant)));
        let (end, meant) = found.map_or((start + 1, &written[start..=start]), |(end, meant)| (end, meant));
        let characters = written[start].characters.start..written[end - 1].characters.end;
        plain.extend(meant.iter().map(|token| Token { characters: characters.clone(), ..token.clone() }));
        start = end;
    }
    plain
}
