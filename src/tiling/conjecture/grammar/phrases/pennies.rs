//! Phrases for the pennies, and for how they lie to each other.

use super::Phrase;

phrases! {
    // Which pennies.
    PLACER: "you|i|he|someone|player_A|A|penny_player|pennies_player|first_player|player_1|player_one", "they put",
        "make sure that?", "cover up",
        "take away|out|off";
    HAS_PUT: "has|need", "cover up?", "take away|out|off?";
    AWAY: "away|out|off";
    DOWN: "down";
    TOGETHER: "their? pennies", "they|them|mine|yours", "both them|pennies|their_pennies|square|two_pennies?",
        "each|every penny|pennies|them", "all pennies|them|their_pennies", "their square",
        "two|2? square under|below them|pennies", "two|2? square that? they|pennies on|cover", "the square";
    THE_TWO: "their? two|2 pennies|them|square?";
    TWO: "two|2";
    TWO_OR_BOTH: "is two|2|both";
    THE_PENNY: "it";
    PENNIES_NOUN: "pennies", "for both pennies|them?",
        "with both? their? pennies";
    UNDER_PENNIES: "with both? their? pennies", "is|get covered|taken|block up? by|with pennies", "is taken|covered_up";
    PENNY_NOUN: "penny";
    SQUARE_OR_PENNY: "square|penny|pennies";
    OF_THEM: "pennies|penny|them|their_pennies";
    A_PENNY: "a penny", "one|1 penny?";
    A_LONE_PENNY: "one|1? single|lone penny",
        "only one|1 penny";
    NO_PENNY: "neither|none two? pennies|them?", "neither penny|one", "no penny|pennies";
    SOME_PENNY: "at least one|1 penny|pennies|them?", "either|any|some|their? penny", "either|any one? pennies|them?",
        "one or both|more pennies|them?", "even one|1 penny|pennies|them?";
    JUST_ONE: "exactly|only one|1 penny|pennies|them?";
    ONE: "one|1 penny|pennies|of_them|of_their_pennies?";
    THE_OTHER: ",? and|but|while|+? then? put? their? other|another|second penny|one?",
        ",? and|but|+? one|1 penny?", ",? and a penny",
        ",? with their? other penny|one?";
    AND_THE_LAST_IS_NOT: ",? and|but one|1|other|other_one|last_one penny? not",
        ",? and|but one|1|other|other_one|last_one penny? other color";
    FIRST: "first penny|one", "penny 1|one";
    SECOND: "second penny|one", "penny 2|two";
    SOME_TWO: "some|any two|2 pennies|them";
    NO_TWO: "no two|2 pennies|them";
    AS_MANY_PENNIES: "as many pennies dark square? as light square?", "as many pennies light square? as dark square?",
        "same|equal number pennies each color", "half pennies? dark and half light";
    TWO_OF_EACH: "two|2 pennies|them? each color", "two|2 of each";
    MORE_ON_DARK: "more pennies dark square? than light square?",
        "has? more on dark square? than on light square?";
    MORE_ON_LIGHT: "more pennies light square? than dark square?",
        "has? more on light square? than on dark square?";
    HAS_A_PENNY: "has penny|pennies it|them?",
        "has pennies on";
    ARE_TAKEN: "all|both|each? has penny|pennies on_them|on_it?", "is all|both? taken|block|covered_up";
    EVERY_CORNER: "all four|4? corner", "four|4|every|each corner";
    BOTH_WORD: "both|each|all";
    THERE_IS: "is";
    THERE_IS_NO: "is no|not";
    IS: "is";

    // How they lie to each other.
    EACH_OTHER: "to|from|as|with? each_other|other|other_one|other_penny|another|another_one";
    TO_IT: "to|from|as|with it|that_one|first_one|first",
        "it";
    SAME_COLOR: "cover|has|share|with? two|2? square? that|with? has? exactly|exact? same|match color square?", "match color|square",
        "share color", "on one color", "color match",
        "color same", "same kind|type|sort square", "both? one color",
        "two|2? square that match",
        "has? equal color";
    EITHER_COLOR_TWICE: "two|2 dark square? or two|2 light square?",
        "two|2 light square? or two|2 dark square?",
        "dark and dark ,? or light and light", "light and light ,? or dark and dark";
    WHICHEVER_COLOR: "(|,|-|: either|both? dark or both? light )|,?", "(|,|-|: either|both? light or both? dark )|,?",
        "( either|any color|one )";
    SO_IS_IT: "is really";
    OTHER_COLOR: "cover|has|with? two|2? square? that|with? has? different|opposite color square?", "differ color", "both color",
        "color|square that not match", "mismatched color?", "has? color each",
        "color different|differently", "different kinds|types|sorts square",
        "on|cover one|1 light square? and one|1 dark square?",
        "on|cover one|1 dark square? and one|1 light square?",
        "has? unequal color";
    ON_EACH_COLOR: "one|1? each color", "one|1 of each";
    COLORS_ARE: "their|both|two? color pennies|square|their_square|under_them?";
    ROWS_ARE: "their? row";
    COLUMNS_ARE: "their? column";
    SAME: "same|match|equal";
    DIFFERENT: "different|differ|unequal|opposite";
    SAME_LINE: "has|share? same", "share";
    OTHER_LINE: "two|2? different|separate",
        "their own";
    ROW: "row";
    COLUMN: "column";
    COLOR: "color";
    ADJACENT: "right|directly? next_to|beside each_other|other|other_one|other_penny|it", "side by|to side",
        "two|2? adjacent|neighbor square?", "share side|edge", "two|2? square that? right? next to each other", "next door",
        "right by each_other|other|other_one|it", "joined|attached|stuck together|to_each_other",
        "make? paperclips|2x1|1x2 shape",
        "has? one|1|a side|edge together|in_common|touch",
        "joined|attached|meet by|along side|edge";
    BESIDE: "just_to|just|directly|immediately to? left|right each_other|other|other_one|other_penny|it";
    TOUCH: "touch", "together";
    AND_TOUCHING: ", touch it|each_other?";
    ACROSS: "in|on same? row", "horizontally|sideways", "left and|to right";
    UP_AND_DOWN: "in|on same? column", "vertically", "up and down";
    SLANTED: "diagonal", "corner to corner";
    BY_A_SIDE: "side by|to side", "by|along|on|at their? side", "not diagonal", ",? share side|edge",
        "with one|1|a side|edge together|in_common|touch";
    CORNER_TO_CORNER: "corner to corner", "only share corner", "only? touch each_other? only? by? their? corner", "kitty|catty corner",
        "touch each_other? by? their? corner only", "corner touch", "meet|meets|join only? corner",
        "kitty|catty corner each_other|from_each_other|to_each_other? touch";
    DIAGONAL: "bishop|bishops step apart|away?", "along|share|make? same? diagonal line? across?",
        "all? down|along same? diagonal", "diagonal above|below|under",
        "line|lined up diagonal";
    LONG_DIAGONAL: "along? same? long|main|big|longest diagonal line?",
        "all? down same? long|main|big|longest diagonal line?";
    SIDE_OR_CORNER: "touch by? side or by? corner", "touch each_other? ,? even if_it? only? by? corner|diagonal",
        "touch each_other? ,? including corner|diagonal",
        "touch each_other? ,? even diagonal touch",
        "touch each_other? , by? side or by? corner ,?";
    BLOCK: "all? together? make? 2x2 block|square|shape?",
        "all? together? make? little|small|big? square shape|block",
        "all? together? make little|small? square|block", "all? in a square|block",
        "all? together? make? little|small? 2x2 block|square|shape?";
    OPPOSITE_CORNERS: "cover? two|2? diagonal? opposite corner square? board?", "two|2? diagonal corner",
        "two|2? corner that? diagonal? opposite|diagonal",
        "two|2? corner that? diagonal across from? each_other?";
    ADJACENT_CORNERS: "cover? two|2? adjacent|neighbor corner square? board?",
        "two|2? corner that? next_to_each_other|same_side|same_edge",
        "two|2? corner that? along one|1|same side|edge",
        "two|2? corner that? not diagonal? opposite", "two|2? corner that? not diagonal";
    KNIGHT: "one|1? chess? knight step? apart|away? chess?", "make? l shape|shaped? step? apart|away? like_knight? step|chess? chess?",
        "like knight step|chess? chess?",
        "one|1? chess? knight step? apart|away? ( like knight chess? )",
        "make? l shape|shaped? step? apart|away? ( like knight step|chess? chess? )";
    ABOVE: "right|directly|straight|just above|below|under|over it?", "one? right|directly? top each_other|other|other_one|other_penny|it", "stacked";
    SOMEWHERE_ABOVE: "above|below|under|over each_other|other|other_one|other_penny|it";
    SAME_EDGE: "along? same edge|side board?";
    OPPOSITE_EDGES: "opposite edge|side board?";
    IN_LINE: "make|same? straight? line", "lined up";
    IN_A_ROW: "a|one row",
        "same|a|one line across|sideways|horizontally", "same? horizontal line",
        "lined up across|sideways|horizontally",
        "same line horizontal";
    IN_EACH_ROW: "one|1 penny? each row";
    IN_A_COLUMN: "a|one column",
        "same|a|one line up_and_down|vertically", "same? vertical line",
        "lined up up_and_down|vertically",
        "same line vertical";
    IN_EACH_COLUMN: "one|1 penny? each column";
    MIRRORED_UP: "mirror_image|mirror_images|mirrored|reflections|symmetrical each_other? from? top to|and bottom",
        "reflect|reflects|mirror|mirrors each_other from? top to|and bottom";
    MIRRORED_ACROSS: "mirror_image|mirror_images|mirrored|reflections|symmetrical each_other? from? left to|and right",
        "reflect|reflects|mirror|mirrors each_other from? left to|and right";
    SAME_QUARTER: "same quarter|quadrant board?";
    HALF_TURN: "swap|swaps put|over? when|if you turn|spin|rotate board|it half_turn|half_way_round|half_way_around|180_degrees|upside_down",
        "half turn apart|from_each_other",
        "has|with rotational symmetry";
    ENDS_OF_A_COLUMN: "two|2|opposite|both|different? ends same|one? column", "each|either end same|one? column";
    ENDS_OF_A_ROW: "two|2|opposite|both|different? ends same|one? row", "each|either end same|one? row";
    NEIGHBOR_ROWS: "adjacent|neighbor row", "row that? next to each other",
        "row that? right next to each other";
    NEIGHBOR_COLUMNS: "adjacent|neighbor column", "column that? next to each other",
        "column that? right next to each other";
    GOING_ACROSS: "square|step? across|over|along|sideways",
        "square|step? to? left|right";
    GOING_UP: "square|step? up|down";
    HIGHER: "square|step directly|straight? above|below|under";
    TO_ONE_SIDE: "square|step to? left|right";
    NUMBER_OF: "number";
    UNITS: "square|step|distance";
    APART: "apart|away", "from each_other|other|other_one|other_penny";
    NO_DIAGONAL_STEPS: ",|(? no|with_no|not_counting|without|without_counting put? diagonal step? allowed|as_step? )?",
        ",|(? put|moving|step|counting? only? up ,|and? down ,|and|or? left ,|and|or? right only? )?",
        ",|(? put|moving|counting only? across|along|sideways and|or up|down and_up|and_down|or_up|or_down? )?",
        ",|(? counting? sideways|across and up and down step? )?",
        ",|(? when|if|and you can not step|put diagonal )?";
    FAR_APART_LIKE: "far apart|away ,|-? like|say|meaning";
    HAS: "has|with|leave";
    IT_TAKES: "it take", "you need|take";
    STEP: "step";
    DISTANCE_NOUN: "distance";
    FROM_ONE_TO_THE_OTHER: "between them|pennies|two_pennies?", "to|will? walk|step? from one|1 penny? to other|another|next one|penny?",
        "to reach|to other one|penny?",
        "to? from first penny|one? to second|other penny|one?",
        "for second|other penny|one";
    GAP_OF: "gap";
    GAP_NOUN: "empty|free? square gap?", "gap";
    BETWEEN: "between them|pennies|two_pennies?";
}
