//! Phrases that frame a claim: its links, its setting and its outcome.

use super::Phrase;

phrases! {
    // Links between a condition and an outcome.
    OPENER: "i think|believe|guess|bet|noticed|notice|found|predict|claim|say|reckon|conjecture that? ,|:?",
        "their? conjecture|claim|guess|rule|hypothesis|theory|prediction is? that? ,|:?", "it seems that?",
        "maybe|so|probably|and|but|then ,?", "it true that?", "trick|secret to",
        "i? not sure ,? but",
        "what|how about",
        "i wonder|wondered whether";
    LEADS_ON: "if|when|unless|and|or|but|only|not|otherwise|then|.|,|;|!";
    COMMA: ",";
    PAUSE: ",|-|:|. but?", "but";
    FULL_STOP: ".|!";
    OPEN: "(";
    CLOSE: ")";
    IF: "even? if|when|whenever|where|once|wherever", "as|so long as", "provided|providing that?", "any|every|each time that?",
        "game where", "as soon as",
        "for? all|every|any game|one_is where|when";
    ONLY_IF: "only if|when|where|whenever|once";
    IN_SOME_GAME: "in some game";
    WHERE: "where";
    IFF: "iff", "exactly case that|where", "if|when ,? and|but only if|when ,?", "exactly|precisely if|when";
    UNLESS: "unless";
    JUST_UNLESS: ",? unless";
    BUT_NOT_IF: ",? but|and not if|when";
    EXCEPT: ",? except for? if|when|where", "apart from if|when", "other than if|when";
    OR_IF: ",? or if|when";
    AND_IF: ",? and if|when";
    BUT_ONLY_IF: ",|-|:|.|!|;? but ,? only if|when|where|whenever", ",|-|.|!|; only if|when|where|whenever";
    THEN: ",|.|:|-? then ,?", ",|:|-|=>", ",? that|this|it mean that?",
        ",|.|:|-? then? i think|reckon|bet|guess|say that?";
    MEANS: ",|.? that|this|it? always? mean that?", "=>";
    LEADS_TO: ":|,|-|=|.|!|; then?", ",|.? and|so|then|and_then|and_so ,?", "to|always? make", ",|.? that_way|this_way|now",
        "always? let|lets", "what make";
    AND_SO: ",? and then?", "they", "=", "always? mean", "that";
    AMOUNTS_TO: "=";
    NAMES: "=|=>|:|mean";
    IS_ENOUGH: "enough", "all you need",
        "sufficient";
    ENOUGH_TO: "always? enough to";
    IS_NEEDED: "necessary|essential condition?";
    IS_EXACTLY_ENOUGH: "both? necessary and sufficient|enough condition?",
        "both? sufficient and necessary condition?";
    BY: "by|with|for";
    WITH: "with|for|by";
    WITHOUT: "without";
    OTHERWISE: "otherwise|or_else|else|if_not", "or? any|every other way|time", "anything|everything else", "rest time",
        "if|when anything else";
    IF_THEY_ARE_NOT: "if|when they|it|you not";
    THEY_DO_NOT: "they|it|you|i can? not|never";
    THEY_DO: "they|it|you|i can|do|will|is";
    EVEN_IF: ",|-|.? even if|when|though|with",
        ",|-? even in";
    NEAR_OR_FAR: "they|pennies? very|super|quite|pretty? far|miles|ages|long_way apart|away? from_each_other?",
        "they|pennies? very|super|quite|pretty? close|near together|to_each_other|each_other?",
        "it looks|seems like_it_can|like_it|possible|impossible|hard|easy", "you|i|he put very? hard";
    IN_OTHER_WORDS: ",|-|.|!? and|so|and_so|that_mean|then that|this?", ",|-|.|!";
    WARNING: "do? not|never ever?";
    OR_YOU_WILL: ",|-|.? because|cos|cuz|coz|cause|bc|or|or_else|otherwise|if_you_do ,? then?", ",|-|.";
    SINCE_THEN: ",? because|cos|cuz|coz|cause|bc then?";
    OR_ELSE: ",|;|.? otherwise|or_else|else|if_not|or ,?";
    BACKWARD: ",? and vice versa", ",|.? and other way around|round", ",? and no other time", ",? and only then", ",? and not otherwise",
        ",? and|but not any other time",
        ",? and|but never otherwise",
        ",|.? and? that only way|time they can? win",
        ",|.? and that only way|time";
    ALSO: ";|.|! and|but? ,?", ",? and|but|while|whereas", ",";
    ONLY_WAY: "only way|time";
    ONE_WAY: "one|best? way", "trick|secret";
    WAY_IS: "if|when|that|to|by|with|for";
    IN_ORDER: "in order", "if|when you want";
    FOR_OR_WANT: "for", "if|when you want";
    ALL_IT_TAKES: "all you must|need to?", "you? just must|need?", "make sure that?";
    NEED: "need";
    TO: "to";
    FOR: "for";
    THAT: "that";
    AND: "and|but|+";
    OR: "or", "and / or";
    AND_OR_COMMA: ",? and", ",|+";
    NEXT_IN_LIST: ",? and",
        ",|+|with";
    EITHER: "either";
    NEITHER: "neither";
    NOR: "nor|or";
    NOT: "not|!";
    NO: "no|not";
    NOT_TRUE: "it not true|case that", "it false that";
    HEDGE: "sometimes|usually|often|mostly|might|may|neednt", "not always", "pennies|A can win",
        "not win|lose|work every_time|always";

    // The setting.
    IF_THE_BOARD_IS: "if|when board|it is|has", "if|when you put|has";
    WHICH_BOARD: "any|every|all|their|this? big|small|little|normal|regular|size|long|bigger|smaller|large? thin|skinny|narrow?";
    ANY_BOARD: "on|for any|every|all board";
    OR_BIGGER: "or|and bigger|larger|up|more";
    BIGGER_THAN: "that? bigger|larger than";
    RECTANGLES: "even sided|size|sized? rectangle|board board? with_even_side?", "board|rectangle with even side",
        "even by even board|rectangle?";
    ODD_RECTANGLES: "odd sided|size|sized? rectangle|board board?", "board|rectangle with odd side", "odd by odd board|rectangle?",
        "rectangle|board with odd number square";
    EVEN_AREA: "rectangle|board with even number square";
    ANY_RECTANGLES: "rectangle board? any_size?";
    SQUARE_BOARDS: "square board";
    EVEN_SQUARES: "even square board";
    ODD_SQUARES: "odd square board";
    STRIPS: "two|2 row board|rectangle", "strips|strip",
        "strips|strip board";
    TWO_ROWS: "board with two|2 row", "two|2 row",
        "two|2 -? row strip|game",
        "two|2 - row board",
        "strip with two|2 row";
    CONNECTED: "connected board";
    WITH_SO_MANY: "with|for only?", "if|when you|i|A|he? only? has|put|is only?", "is only?";
    ROLE_OPENER: "if|when|(";
    ASIDE: "no matter what", "whatever happens", "no matter what you|he|A|they do|put",
        ",? but? no_matter|it_not_matter where|how you|he|A|they|i? put their? two|2? them|pennies|it ,?",
        ",? but? no_matter|it_not_matter where they|pennies|other|other_one|other_penny is|put ,?",
        "wherever you|he|A|i? put them|pennies|it ,?", "wherever they|pennies|other|other_one|other_penny is|put ,?",
        "no matter how big|long|small|wide board|it is", ",? but? it not matter that color|one?", "for certain|real",
        ",? but? no_matter|it_not_matter how far apart|away? they|pennies is? ,?",
        ",? but? no_matter|it_not_matter how close they|pennies is? ,?",
        ",? but? no_matter|it_not_matter that|what row|column|corner|color|one_is|square|edge|side|two they_is|it_is|you_put? on|in? ,?",
        ",? but? no_matter|it_not_matter where ,?", ",? no_matter how hard? you|he|they|i put ,?",
        ",? whatever|whichever row|column|corner|color|square|way they_is|it_is|you_put ,?",
        ",? whatever you|he|they|i do|put ,?", ",? however you|he|they|i put them|it|paperclips? ,?",
        ",? however far apart they is? ,?",
        ",? but? it not matter how big|long|small|wide board|it is ,?",
        ",? but? no_matter|it_not_matter what|that size board|it is? ,?", ", it always do",
        "on|for any|every|all size|sized|sizes board? ,?", "on|for board any|every|all size|sizes ,?",
        ",? no_matter|it_not_matter place|position|order ,?",
        ",? if|as_long_as you|they careful|smart|clever enough?",
        ", and? i think that always true",
        ",? however long|big|small|wide strip|board|it is ,?",
        ",? no_matter|it_not_matter where first|other one|penny is|put ,?";

    // Outcomes.
    PENNY_PLAYER: "pennies|penny player?", "two|2 pennies", "player? A", "player 1|one", "first player", "p1";
    CLIP_PLAYER: "paperclips player?", "player? b", "player 2|two", "second player", "p2";
    HOLDER: "whoever has|put|is", "player|one with|that_has|put|that_put", "player";
    SIDE_OF_GAME: "side|down";
    PERSON: "you|i|he";
    THEY: "they";
    NOBODY: "no one";
    NOBODY_BEATS: "no one can? ever? beat|stop",
        "nothing can? ever? beat|stop";
    IT_IS: "it always?";
    THAT_GAME: "that|this";
    IT_IS_A: "it|that|this? always? a|an easy|automatic|instant|definite?";
    CAN: "can";
    ALWAYS: "always";
    ONLY: "only ever?";
    NEVER: "not ever?", "never ever?";
    NO_WAY: "has no way|chance to?", "no way|chance that?";
    WIN: "has? win game|it?", "winner", "take win", "come|comes out on top",
        "has way to win",
        "win easy",
        "win step|choice|position|strategy";
    LOSE: "has? lose game?", "loser", "has no chance|hope", "not stand|stands|has chance",
        "stand|stands no chance", "stuffed|toast|screwed|cooked", "out of luck";
    UNBEATABLE: "unbeatable|unstoppable",
        "impossible to beat";
    BEAT: "beat|stop", "win against";
    FROM_COVERING: "from? win|cover it|board|rest?";
    LOSE_TO: "lose to|against|by";
    GOES_WELL: "work|good|fine|ok|okay|possible|easy";
    GOES_BADLY: "bad|impossible|fail|game_over";
    EVERY_TIME: "every|each time|game", "always";
    WINNER_IS: "winner always?";
    POSSIBLE: "possible", "is always? way";
    IMPOSSIBLE: "impossible", "no way";
    FOR_OR_THAT: "for|that";
    TO_OR_CAN: "to|can|will|of";
    COVER: "cover in|up?";
    WHAT_IS_COVERED: "everything", "all? them all?", "all",
        "all it", "whole lot", "lot",
        "everything else";
    ALL_OVER: "in|up|all|exactly|easy|properly? with|by|put paperclips", "in|up|all|exactly|easy|properly", "all up|in";
    FIT: "all? fit", "fit all? paperclips|them all?", "put all paperclips", "find cover|solution|way",
        "get all paperclips down|to_fit?", "fit all? their? paperclips all? in|on",
        "put all? their? paperclips down",
        "has enough room|square",
        "put all? their? paperclips";
    EASY: "is easy|fine|ok|okay",
        "is easy|simple to cover it?",
        "is easy as";
    REACH: "get|reach to? it|there|that_square";
    ALL_FITS: "all? fit perfect|exactly|fine?", "everything fit";
    STUCK: "stuck", "has square|two_square|2_square left over?",
        "has|with one|1|two|2|some? square|gap left over?", "has|with one|1|two|2 left over",
        "get|has|with one|1|two|2|some? dark|light? square|gap|dark|light left over? that? you_can_not_cover?",
        "get|has|with one|1|two|2 left over",
        "run|runs|ran out of room|square";
    WORK: "work out?",
        "work out? fine|ok|okay|well|great|perfect",
        "work every_single_time",
        "manage|manages it?";
    FAIL: "fail",
        "put wrong", "mess|messes|messed up";
    COVERED: "covered",
        "covered round|around";
    COVERABLE: "coverable", "has cover|solution", "is perfect? solution|cover",
        "easy|simple|possible to cover",
        "leave something|shape|board that? you can cover";
    UNCOVERABLE: "uncoverable", "has? no perfect? cover|solution",
        "impossible to cover",
        "leave something|shape|board that? you can not cover";
    LEFT_OVER: "one|two|2|some? square always? left over that_not_touch?", "left over square", "one|two|2|some? square always? left uncovered",
        "one|1|two|2 left over", "one|1|two|2|some? square|gap always? left that_you_can_not_cover?",
        "leave one|1|two|2|some? square left_over|uncovered",
        "one|1|two|2|some|extra dark|light square|one_is? left over? that_you_can_not_cover|you_can_not_cover?",
        "one|1|two|2|some? square|gap left over? you can not cover",
        "always square|gap left over?",
        "square|gap always? left over";
    THE_REST: "all? rest board|square?", "all|every? remain|other|free|empty|left_over square", "remain board", "what left",
        "all|every? square that? left over?";
    EMPTY_BOARD: "empty|blank|bare board", "board without|with_no pennies",
        "board with no pennies on it";
    THE_BOARD: "whole|entire? board", "it", "whole thing", "all board", "all|every square",
        "the game|puzzle";
}
