//! The stock phrases that stand round a claim.

/// Alternative wordings. In each, `a|b` is a choice, `a_b` is two words, and a final `?` makes a part optional.
/// `#` is a number, `@` is a word that may be a name, and `..` is any run of words.
pub type Phrases = &'static [&'static str];

/// What may come before a claim.
pub const OPENERS: Phrases = &[
    "i|we|me_and_@|@_and_i|@_and_me|@_and_@|my_group|our_group|our_team|our_table|my_partner|my_partner_and_i|me_and_my_partner|group_#|team_# \
     all|both|really|also|now|just|have|still? \
     think|thinks|believe|believes|guess|bet|noticed|notice|found|find|predict|claim|say|says|said|reckon|reckons|conjecture|discovered|realized|realised|saw|know|learned|learnt|decided|agree|agreed|figured|worked_out|observed|proved|showed|conclude|concluded|feel|suspect \
     out? that?",
    "im|were|i_am|we_are pretty|quite|really|very|fairly? sure|certain|positive that?",
    "im|i_am|were|we_are trying to prove|show that",
    "ive|weve noticed|found|discovered|worked|figured out? that?",
    "my|our|are|the? group|groups|team|teams? first|second|final|new|best|big|main? \
     conjecture|claim|guess|rule|hypothesis|theory|prediction|answer|idea|conclusion|pattern|observation|discovery \
     #? is|was? that?",
    "what i|we found|noticed|think|learned|discovered|saw out? is|was that?",
    "my|our|the teacher|professor|book|textbook|friend says|said|claims that",
    "it seems|looks|turns_out|turned_out|appears like|that?",
    "it is well? known|true|clear that",
    "in my|our opinion|view",
    "according to me|us|my_group|our_group|our_team",
    "id|wed|i_would|we_would say|guess|bet that?",
    "im|were|i_am|we_are? not|not_really|not_totally sure|certain but",
    "i|we dont|do_not know but",
    "idk|dunno but",
    "mine|ours is that?",
    "miss|sir|maam|mam|madam",
    "miss|sir|my_teacher|our_teacher|the_teacher said|told_us|asked_us to write|find|make a|our rule|conjecture so|and",
    "i|we tried|tested|played it? #_times|#_games|loads|lots|a_lot|for_ages|lots_of_games|loads_of_games|lots_of_times|loads_of_times \
     and|so i|we? think|found|noticed|saw that?",
    "from|looking_at my|our games|table|results",
    "after playing|testing|trying it? #|a_few|lots_of|some? games|times|rounds?",
    "so|well|ok|okay|um|umm|erm|hmm|basically|maybe|probably|obviously|clearly|actually|honestly|anyway|lol|omg|hi|hello|hey|yeah|tbh|imo|therefore|hence|thus",
    "prove|show|verify|explain_why|prove_or_disprove that?",
    "is_it|isnt_it|am_i_right|are_we_right|is_it_right|is_it_true|could_it_be|do_you_think true|right? that",
    "i|we no that",
    "teacher",
    "yeah nah",
    "im|were|i_am|we_are # %|percent sure|certain that?",
    "i|we wonder|wondered if|whether",
    "it|who_wins all? depends on the? color|colors|colour|colours :|,|-",
    "i|we was|were going to say .. but now?",
    "i|we thought|used_to_think .. but now",
];

/// What names or numbers a claim. Punctuation must follow it.
pub const LABELS: Phrases = &[
    "theorem|lemma|proposition|corollary|exercise|problem|question|puzzle|example|fact|task|challenge|note|q #? (_@_)|(_@_@_)|(_#_)?",
    "group|team|table #|@",
    "true or false",
    "yes",
];

/// What may follow a claim, or stand as a sentence.
pub const CLOSERS: Phrases = &[
    "lol|lmao|haha|hahaha|hehe|xd|tbh|imo|btw|duh|yay|obviously|basically|thanks|thank_you|qed|for_sure|trust_me",
    "i|we think|guess|reckon|believe|bet|hope so|yes?",
    "im|were|i_am|we_are pretty|quite|really? sure",
    "and? i|we have? tried|tested|checked|played|did|proved it|this|that? out? \
     like_#_times|#_times|#_games|twice|loads|lots|a_lot|lots_of_times|loads_of_times|a_few_times|many_times|a_bunch_of_times|for_ages|ages|everything|them_all|all_of_them|every_way|it_all \
     and_it_worked|and_it_always_worked|and_it_worked_every_time?",
    "and? i|we tried|tested|checked|proved it|this|that? out?",
    "and|but? im|were|i_am|we_are? not|not_really|not_totally sure why|though?",
    "but? i|we dont|do_not know why",
    "so|and? thats|that_is|this_is my|our|the conjecture|claim|guess|rule|theory|answer|idea|pattern",
    "thats|that_is|this_is what i|we think|found|noticed out?",
    ":|; -? )|d|p",
    "and? i|we all|both? agree",
    "and? i|we think|reckon hes|shes|theyre|thats|its|he_is|she_is|that_is right|true|correct",
    "i|we think|say yes",
    "no problem|trouble",
    "easy peasy",
    "no sweat",
];

/// Closers that have another use within a sentence, so that punctuation must come before them.
pub const TAGS: Phrases =
    &["right|ok|okay|yeah|yes|maybe|probably|easy|simple|done|the_end|miss|sir|innit|isnt_it|am_i_right|is_that_right"];

/// What is chatter only as a whole sentence.
pub const SENTENCES: Phrases = &[
    "this|that|it|this_game|the_game is|was so|really|very|pretty? fun|cool|hard|easy|tricky|interesting|boring",
    "at_first? i|we thought .. but it|its|that|thats|i|we is|was|were? not|isnt|wasnt|wrong",
    "i_think|we_think|i_thought|we_thought|i_noticed|we_noticed? its|it_is|it_was all? about|to_do_with|because_of? the? color|colors|colour|colours|corners|rows|diagonals",
    "the? color|colors|colour|colours matter|matters|is_the_key|are_the_key",
    "it|who_wins all? depends on the? color|colors|colour|colours",
    "i|we was|were wrong before|at_first|last_time?",
    "i|we changed my|our mind|minds|rule|conjecture|answer",
    "it took ages|forever|a_long_time|us_ages|me_ages",
    "i|we played|did|tried #|lots_of|loads_of|a_few|some games|rounds|goes",
    "i|we figured|worked|found|got|solved|cracked it out?",
    "i|we found|noticed|have|saw a|the pattern|rule|conjecture|trick",
    "here|heres is? my|our|the conjecture|claim|guess|rule|theory|answer|idea",
    "prove|explain it|this|why",
    "explain|justify your answer",
    "why|why_not|why_or_why_not",
    "last|first|next|another|new one|idea|try",
];

/// What comes before a reason, and after one.
pub const BECAUSE: Phrases = &[
    "this_is|thats|that_is|its|it_is|this_works|this_happens|i_know_this|we_know_this|i_know|we_know|just? \
     because|cause|cos|coz|cuz|cus|bc|bcs|bcoz|becuz|becos|becoz|since",
    "the|my|our reason is|being that?",
    "proof|reason|explanation|hint :|.|-",
    "seeing as",
    "due to",
];
pub const SO: Phrases = &["and? so|therefore|hence|thus", "which|this|that means that?", "thats|that_is|which_is why"];

pub const IN_EVERY_GAME: Phrases = &["in every game ,"];

/// Every word in them, for the speller.
pub fn words() -> impl Iterator<Item = &'static str> {
    let all = [OPENERS, LABELS, CLOSERS, TAGS, SENTENCES, BECAUSE, SO, IN_EVERY_GAME];
    all.into_iter().flatten().flat_map(|phrase| phrase.split([' ', '|', '_', '?']))
}
