//! Phrases for squares, boards and numbers.

use super::Phrase;

phrases! {
    // Kinds of square.
    ON: "cover|has|take", "any";
    ALONG: "along";
    ROUND: "round|around";
    FROM: "from";
    SQUARE: "color? square|color|one_is";
    SQUARES_NOUN: "square";
    OF_THE_BOARD: "of board";
    DARK: "dark";
    LIGHT: "light";
    COLOR_WORD: "dark|light";
    EDGE: "outside|outer? edge", "outside", "on|at|along side",
        "outside|outer ring", "touch|against edge",
        "touch|against side board";
    CORNER: "different? corner";
    OUT_OF_CORNERS: "out of corner";
    INSIDE: "inside|interior|inner",
        "away from edge", "off edge",
        "not on edge at all";
    MIDDLE: "middle";
    CENTER: "very|exact|dead|right middle|center", "center", "middle|center four|4",
        "four|4 middle|center";
    TOP: "top row|edge?",
        "very top row?", "top line";
    BOTTOM: "bottom row|edge?",
        "very bottom row?", "bottom line";
    FIRST_ROW: "first row";
    SECOND_ROW: "second row";
    LAST_ROW: "last row";
    LEFT: "left|leftmost|first column", "left hand? edge",
        "far? left hand? side? column", "far left",
        "first column left";
    RIGHT: "right|rightmost|last column", "right hand? edge",
        "far? right hand? side? column", "far right",
        "last column right";
    SECOND_COLUMN: "second column";
    THIRD_COLUMN: "third column";
    TOP_LEFT: "top|upper left hand? corner?",
        "corner top|up left";
    TOP_RIGHT: "top|upper right hand? corner?",
        "corner top|up right";
    BOTTOM_LEFT: "bottom|lower left hand? corner?",
        "corner bottom|down left";
    BOTTOM_RIGHT: "bottom|lower right hand? corner?",
        "corner bottom|down right";
    BOTTOM_CORNERS: "bottom|lower hand? two|2? corner";
    BOTTOM_HALF: "bottom|lower hand? half";
    TOP_CORNERS: "top|upper hand? two|2? corner";
    TOP_HALF: "top|upper hand? half";
    RIGHT_CORNERS: "right hand? two|2? corner";
    RIGHT_HALF: "right hand? half";
    LEFT_CORNERS: "left hand? two|2? corner";
    LEFT_HALF: "left hand? half";
    NEXT_TO_CORNER: "right|directly? next_to|beside|adjacent_to a corner";
    MAJORITY: "majority color", "color with|that_has more square?", "color that? more", "more|most common color",
        "color that? more|most of", "color with|that_has most square?";
    MINORITY: "minority color", "color with|that_has fewer|less square?", "color that? fewer|less", "less|least common color",
        "color that? fewer|less|least of";
    CORNERS_COLOR: "same color square? as corner", "corner color", "color corner", "match corner";
    NOT_CORNERS_COLOR: "different|opposite color square? from|to|than corner";
    EVEN_ROW: "even numbered? row";
    ODD_ROW: "odd numbered? row";
    EVEN_COLUMN: "even numbered? column";
    ODD_COLUMN: "odd numbered? column";

    // The squares that are left.
    A_THING: "a|an|the|some|any|one|1|is|at_least_one", "one of";
    NO_THING: "no|none";
    FREE_SQUARE: "single|free|empty? square";
    FREE_CORNER: "free|empty? corner square?";
    TRAPPED: "trapped|lonely|cut_off";
    CUT_OFF: "that? left|stuck? all? cut_off|trapped|block_off|block_in|boxed_in|by_itself|on_it_own|alone", "that? stuck",
        "that? has|with no free|empty? neighbor|square_next_to_it|square_beside_it|square_around_it",
        "that? can not reached", "that? you|paperclips can not reach|to",
        "that? has|with nothing free? next_to|around|round|beside it",
        "cut_off|trapped|block_off from rest|everything|other board|else|square?",
        "that? left with no free|empty? neighbor",
        "that? boxed_in|block_in|block|trapped every|all side",
        "that? has nowhere to put",
        "that? has|with no free|empty one_is next to it";
    AROUND_A_CORNER: "either|each|both side corner";
    ROUND_A_CORNER: "round|around one|same? corner square?";
    TRAP: "trap|cut_off|block_off|block_in|square_in|boxed_in|block|seal_off|seals_off|close_off|closes_off|edge_off|fence_off";
    SO_IT_IS_STUCK: "so that? it has nowhere to put",
        "so that? it by_itself|on_it_own|alone",
        "so that? nothing|no_paperclips can reach|cover|to it",
        "by put penny|pennies|them both|two|2 square next_to|beside|around it",
        "by put one|penny each|either side it";
    WITH_THE_PENNIES: "with both? their? two|2? pennies", "with both? them";
    CUT: "cut|block|square";
    OFF: "off|in";
    LEAVE: "leave|make";
    SPLIT: "split|break up? board|it up|apart?", "cut|separate board|it up|apart?";
    IS_SPLIT: "split|cut|broken|divided up|apart?";
    IN_PIECES: "in two|2|half separate|different? part?", "in separate|different? part";
    IN_ONE_PIECE: "all? in one|1 part", "all? connected|joined up|together?", "all one|1 part";
    IN_EVEN_PIECES: "in two|2? even part",
        "in two|2? separate? part and both|they even";
    SO_THAT: "so that?", "with|and";
    ODD_PART: "two|2? odd size|sized|number? part", "part board? that? has|with? odd number|size? square?",
        "part board? that? has|with odd number square in it",
        "part that? has|with? odd size",
        "part that? has|with odd number square cut_off|block_off|trapped",
        "part free|empty? square that odd",
        "part free|empty square that? has|with odd number|size",
        "part board? that? has|with odd number square in it";
    ODD_SQUARES_OF: "odd number square";
    ALL_PARTS_EVEN: "all|every|each|both part that? left|remain? has? even number|size? square?",
        "all|every|each|both free|empty|remain part has? even number|size? square?";
    YOU_HAVE: "you|board|paperclips has";
    AS_MANY: "same|equal number?", "as many";
    NOT_AS_MANY: "different|unequal|uneven number";
    AND_OR_AS: "and|as", "as is";
    EACH_COLOR: "square? each|both color";
    MORE_OF_ONE_COLOR: "more square? one color left? than_other?";
    OF_ONE_COLOR: "square? one|1 color";
    OF_THE_OTHER: "square? other|another color|one?";
    MORE_OF: "more";
    FEWER_OF: "fewer|less";
    THAN: "than";
    THE_COUNTS: "number";
    REMAIN: "that? remain", "that? left over?", "free|uncovered|empty|showing";
    SQUARES_LEFT: "free|empty|uncovered square left?", "square left|remain over? to_cover?";
    COUNT_LEFT: "number free|empty|uncovered|remain|left_over square left?",
        "number square that? left|remain over? to_cover?";

    // The board.
    YOU_CAN: "you|i|b|paperclips|player_b can";
    DRAW: "draw|make|find|trace|do";
    THROUGH: "that? through|around|round|over|cover|visits|touch|on";
    WHOLE_BOARD: "whole|entire? board", "all|every|each square once?", "it";
    CIRCUIT_HAD: "has|make circuit";
    NO_CIRCUIT_HAD: "has no circuit", "not has|make circuit";
    BALANCED: "balanced";
    UNBALANCED: "unbalanced";
    CIRCUIT: "any? closed|hamiltonian? circuit";
    HOLE: "any? hole";
    OBEYS: "obey color rule";
    BREAKS: "break color rule";
    RULE_HOLDS: "color rule holds|work";
    RULE_FAILS: "color rule fail|not_hold|not_work";
    A_RECTANGLE: "rectangle";

    // Arithmetic.
    EVEN: "even number|total|answer?";
    ODD: "odd number|total|answer?";
    MULTIPLE: "multiple of", "divisible by";
    SAME_PARITY: "has same parity";
    OTHER_PARITY: "has different|opposite parity|parities";
    EQUAL: "=", "equal to?", "exactly", "same as";
    UNEQUAL: "!=", "different from|to";
    LESS: "<", "less|fewer|smaller than", "under|below";
    AT_MOST: "<=", "at most", "no more than", "less than or equal to";
    MORE: ">", "more|greater|bigger|larger|further|farther than", "over|above";
    AT_LEAST: ">=", "at least", "no less|fewer than", "greater|more than or equal to";
    MORE_THAN: "more than";
    LESS_THAN: "less than";
    OR_MORE: "or more";
    OR_LESS: "or less|fewer";
    CONGRUENT: "≡|=", "is congruent to";
    INCONGRUENT: "≢|!=", "is not congruent to";
    MOD: "mod";
    SIGN: "+|-|*|/|%|^|x1|y1|x2|y2|dx|dy|abs|min|max";
    DIVIDED: "divided by";
    SUM_OF: "sum of";
    PRODUCT_OF: "product of";
    DIFFERENCE_OF: "difference between|of";
    COORDINATE_SUM: "sum|total of all? their? four|4? coordinate of_the_pennies|of_both_pennies?";
    THAT_COUNT: "it|that|you|answer|total|number|they";
    ADD_THE_COORDINATES: "you|i? add up|together? all? their? four|4? coordinate up|together? ,|.|:",
        "you|i? add up|together? all? their? row and column number both|two? pennies? up|together? ,|.|:";
    COUNT_THE_STEPS: "you|i? count how_many|number? step it_take? between_them|between_pennies|apart|from_one_to_other|from_one_penny_to_other? put? across_and_up|across_and_down? ,|.|:|and",
        "you|i? count how_many|number? step from one penny? to other one|penny? ,? no|without|not put? diagonal step? ,|.|:",
        "you|i? count how_many|number? step|square to? from one penny? to other one|penny? with_no_diagonal|no_diagonal? ,|.|:|and";
    COORDINATES_ADD: "all? their? four|4? coordinate add|sum up? to",
        "all? their? four|4? coordinate both|two? pennies add|sum up? to";
    DISTANCE: "their? taxicab|manhattan? distance between_them|between_pennies|between_two_pennies|apart?",
        "number step between_them|between_pennies|between_two_pennies|apart";
    DARK_PENNIES: "number pennies on dark square?";
    LIGHT_PENNIES: "number pennies on light square?";
    WIDTH: "width of_the_board?", "number of column";
    HEIGHT: "height of_the_board?", "number of row";
    SQUARES: "number of square on_the_board?";
    COUNT_OF: "number of";
    FREE: "free|remain|uncovered|empty";
    ON_THE_BOARD: "on the board";
}
