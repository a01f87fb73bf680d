//! Parts a claim from the reason given for it, without letting the reason swallow any of the claim.

use super::cut::Cut;
use super::phrases::{BECAUSE, SO};
use super::text::{Phrases, Text};
use super::{Reason, ending};
use crate::tiling::conjecture::claim::{Claim, Fact, Prop};

const AS: Phrases =
    &["as each|every|a|one|the|they|there|theres|theyre|it|its|you|we|all|paperclips|clips|dominoes|both"];

/// Where a reason ends and the claim goes on.
const MORE_CLAIM: Phrases = &[
    "unless|except|excepting|excluding|otherwise|however|although|though|provided|providing|iff|whereas|assuming",
    "apart from",
    "other than",
    "as|so long as",
    "or else",
    "and|or|but|also|,|; also|only|not? if|when|whenever",
    "only|exactly|just if|when",
    "and? vice versa",
    "and? the other way",
    "only|not works|true|happens",
    "and|but|,|; only|not on|in|for|with",
    "usually|sometimes|mostly|often|most_of_the_time|not_always",
];
const WINS: Phrases = &["win|wins|won|lose|loses|loose|looses|lost"];
const OUTCOME: Phrases = &[
    "then? you|youll|he|she|they|theyll|i|we will|would|wont|cant? always|never? win|wins|lose|loses",
    "then? it will|wont|doesnt? always|never? work|works",
];
const IF: Phrases = &["if|when|whenever"];
const PIECES: Phrases = &["paperclip|paperclips|clip|clips|domino|dominoes|dominos|tile|tiles"];
const TAKES: Phrases = &["cover|covers|take|takes|need|needs|use|uses|goes|go|has|touches|sits|lies|occupies|fills"];
const COLORS: Phrases = &["color|colors|colour|colours|black|blacks|white|whites|dark|light|gray|grey|of_each"];
const LOOPS: Phrases = &["loop|circuit|cycle|path|snake|tour"];
const ALONG_THE_LOOP: Phrases = &["split|splits|cut|cuts|break|breaks|divide|divides it", "gap|gaps|between|apart"];
const PENNIES: Phrases = &["penny|pennies|pennys|coin|coins|removed|remove|deleted|missing|holes"];
const BOARDS: Phrases = &["board|boards|grid|chessboard|checkerboard|rectangle|rectangles|strip"];
const DENIALS: Phrases = &["not|no|never|cant|cannot|isnt|arent|wont|dont|doesnt|more|fewer|less|unequal|uneven"];

/// The cuts that give `cut` a reason: before the claim, after it, or both.
pub fn cuts(text: &Text, cut: &Cut) -> Vec<Cut> {
    let before = leading(text, cut).or_else(|| concluded(text, cut)).or_else(|| general_sentence(text, cut));
    // In "draw a loop; if they split it evenly, ...", the claim is about the loop.
    let before = before.filter(|it| !(text.has(&it.reason, LOOPS) && text.has(&it.claim, ALONG_THE_LOOP)));
    let mut cuts: Vec<Cut> = before.iter().cloned().collect();
    cuts.extend(counted(text, before.as_ref().unwrap_or(cut)));
    cuts.extend(remarked(text, before.as_ref().unwrap_or(cut)));
    cuts.extend(depending(text, cut));
    for (marker, is_plain) in [(BECAUSE, true), (AS, false)] {
        if let Some(after) = trailing(text, before.as_ref().unwrap_or(cut), marker, is_plain) {
            // Each half of a claim may have its own reason.
            let again = trailing(text, &after, BECAUSE, true);
            let longer = general_sentence(text, &after);
            cuts.extend([after].into_iter().chain(again).chain(longer));
        }
    }
    cuts
}

/// "A, 23 squares are left and that's odd": a count of squares, given as a reason with no "because".
fn counted(text: &Text, cut: &Cut) -> Option<Cut> {
    let words = text.trimmed_at_end(&cut.claim);
    let start =
        text.find(words, &[",|.|-|; there_are|theres|that_leaves|it_leaves|you_get? # squares|spaces|is"])?.start;
    let (before, reason) = (&words[..start], &words[start + 1..]);
    let is_of_parity = text.has(reason, &["odd|even"]) && names_a_board(text, before);
    let says_more = [PENNIES, WINS, IF, MORE_CLAIM, COLORS, &["apart|away|between|from"]]
        .into_iter()
        .any(|it| text.has(reason, it));
    (is_of_parity && !says_more && ending::names_a_winner(text, before))
        .then(|| cut.without(text, start..words.len(), start + 1..words.len(), false))
}

/// "A, one square is always left alone": what becomes of the squares or the paperclips, with no "because".
fn remarked(text: &Text, cut: &Cut) -> Option<Cut> {
    const REMARKS: Phrases = &[
        ",|.|-|; its|thats|it_is|that_is .. another|like_a|like_one|same_as_a paperclip|clip|domino",
        ",|.|-|; the|one|1|a|that|theres|there_is|there_are|there_will|you .. alone|its_own|it_s_own|itself|spare|extra|left_over|leftover|no_partner",
        ",|.|-|;|as # is|isnt|cant|cannot|doesnt|wont|does|can .. odd|even|divide|divided|divisible|times|half|pairs",
    ];
    let words = text.trimmed_at_end(&cut.claim);
    let start = (1..words.len()).rfind(|&at| text.longest(&words[at..], REMARKS).is_some())?;
    let (before, reason) = (&words[..start], &words[start + 1..]);
    let places: Phrases = &["they|theyre|them|both|other|apart|away|between|row|column|edge|middle|and|but|or|,|."];
    let says_more = [PENNIES, WINS, IF, MORE_CLAIM, places].into_iter().any(|it| text.has(reason, it));
    let is_whole = text.has(before, IF) || text.has(before, ending::SWEEPING);
    (is_whole && !says_more && !names_a_board(text, reason) && ending::names_a_winner(text, before))
        .then(|| cut.without(text, start..words.len(), start + 1..words.len(), false))
}

/// "Pennies don't always win, it depends on ...": what follows tells why only some games are meant.
fn depending(text: &Text, cut: &Cut) -> Option<Cut> {
    let words = text.trimmed_at_end(&cut.claim);
    let found = text.find(words, &[",|.|-|;|:? and|but|because? it|that|who_wins? all|just? depends|depending"])?;
    let (before, reason) = (&words[..found.start], &words[found.start..]);
    let is_of_some_game = text.has(before, &["sometimes", "not|dont|doesnt|cant|wont|isnt always"]);
    let says_more = text.has(&reason[found.len()..], WINS) || text.sentences(text.trimmed(reason)).len() > 1;
    (is_of_some_game && !says_more).then(|| cut.without(text, found.start..words.len(), found.start..words.len(), true))
}

/// "A because R", where R runs to the end of its sentence or to more of the claim.
fn trailing(text: &Text, cut: &Cut, marker: Phrases, is_plain: bool) -> Option<Cut> {
    let words = &cut.claim;
    let found = text.find(words.get(1..)?, marker)?;
    let (start, from) = (found.start + 1, if is_plain { found.end + 1 } else { found.start + 2 });
    let before = text.trimmed_at_end(&words[..start]);
    let changes_marker: Phrases = &["not|only|isnt|same|long|many|much|far|soon|such|well|color|colour|row|column"];
    let is_comparison = !is_plain && text.has(before, &["as|same"]) && !text.has(&words[from..], PIECES);
    let last = &before[before.len().checked_sub(1)?..];
    let is_denied = text.has(last, if is_plain { &["not|only|isnt"] } else { changes_marker });
    if is_comparison || (is_denied && (is_plain || !text.has(&words[from..], PIECES))) {
        return None;
    }
    let sentence = text.trimmed_at_end(text.sentences(&words[from..]).first()?);
    let length = reason_length(text, sentence, text.has(before, IF));
    let reason = &sentence[..length];
    // "Because it is a 4x4 board" and "on even boards only" say which games are meant.
    let adds_a_board = names_a_board(text, reason) && !names_a_board(text, before);
    if adds_a_board || text.has(&reason[length.checked_sub(1)?..], &["only"]) {
        return None;
    }
    // In "keep them apart because you will lose", the reason is the claim's own outcome.
    if text.matches(reason, OUTCOME).contains(&reason.len()) && !ending::names_a_winner(text, before) {
        return None;
    }
    if !is_plain && !text.has(reason, PIECES) && !text.has(reason, COLORS) {
        return None;
    }
    let is_bracketed =
        text.has(&words[start - 1..start], &["("]) && text.has(&reason[length.checked_sub(1)?..], &[")"]);
    let gone = before.len() - usize::from(is_bracketed);
    let end = from + text.trimmed_at_end(reason).len();
    (end > from).then(|| cut.without(text, gone..end, from..end - usize::from(is_bracketed), is_plain))
}

fn reason_length(text: &Text, words: &[usize], has_condition: bool) -> usize {
    let goes_on = |at: usize| {
        let rest = &words[at..];
        let starts = |phrases| text.longest(rest, phrases).is_some();
        let is_contrast = starts(&["but"]) && !text.has(rest, &["#|more|fewer|less"]);
        let next_clause = text.find(&rest[1..], &["and|but|so|,|;"]).map_or(rest.len(), |found| found.end);
        let names_winner = starts(&["and|but|or|while|,|;"]) && text.has(&rest[..next_clause], WINS);
        let is_condition = at > 0 && starts(IF) && (!has_condition || text.has(rest, &["board_is|board_has"]));
        starts(MORE_CLAIM) || is_contrast || is_condition || (names_winner && !starts(&["and|, so"]))
    };
    (0..words.len()).find(|&at| goes_on(at)).unwrap_or(words.len())
}

/// "Since R, A".
fn leading(text: &Text, cut: &Cut) -> Option<Cut> {
    let words = &cut.claim;
    let from = text.longest(words, BECAUSE).or_else(|| text.longest(words, AS).map(|_| 1))?;
    let joint = text.find(&words[from..], &[", so|then?", "so|then", "if|when|whenever"])?;
    let is_condition = text.longest(&words[from + joint.start..], IF).is_some();
    let (end, rest) = (from + joint.start, from + if is_condition { joint.start } else { joint.end });
    let reason = &words[from..end];
    // "Since one penny is in a corner, ..." and "since the board is 5x5, ..." say which games are meant.
    let names_games = text.has(reason, PENNIES) || text.has(reason, &["they|theyre"]) || names_a_board(text, reason);
    let is_safe = !text.has(reason, MORE_CLAIM) && (!names_games || !text.has(&words[rest..], IF));
    (is_safe && end > from).then(|| cut.without(text, 0..rest, from..end, true))
}

/// "R, so A".
fn concluded(text: &Text, cut: &Cut) -> Option<Cut> {
    let joint = text.find(&cut.claim, SO)?;
    let (reason, rest) = (&cut.claim[..joint.start], &cut.claim[joint.end..]);
    // "A knight always changes color, so ...": a truth about colors, before a claim that has its own condition.
    let is_of_colors = text.has(reason, COLORS)
        && text.has(reason, &["always|every|each|all"])
        && ![PENNIES, WINS, IF, MORE_CLAIM, &["they|theyre|them|both"]]
            .into_iter()
            .any(|words| text.has(reason, words))
        && !names_a_board(text, reason)
        && text.has(rest, IF);
    (is_of_colors || is_general(text, reason)).then(|| cut.without(text, 0..joint.end, 0..joint.start, false))
}

/// A sentence of its own, such as "Each paperclip covers one black and one white."
fn general_sentence(text: &Text, cut: &Cut) -> Option<Cut> {
    let sentences = text.sentences(&cut.claim);
    let at =
        sentences.iter().position(|it| is_general(text, it) && !text.has(it, SO)).filter(|_| sentences.len() > 1)?;
    let start: usize = sentences[..at].iter().map(|sentence| sentence.len()).sum();
    let place = start..start + sentences[at].len();
    Some(cut.without(text, place.clone(), place, false))
}

/// Whether the words tell how paperclips or loops behave in any game, and so put no condition on the claim.
fn is_general(text: &Text, words: &[usize]) -> bool {
    let has = |phrases| text.has(words, phrases);
    let is_argument = (has(PIECES) && has(TAKES) && has(COLORS)) || (has(LOOPS) && !has(&["suppose|assume|let"]));
    let is_claim = [PENNIES, WINS, IF, MORE_CLAIM].into_iter().any(has) || (has(LOOPS) && has(DENIALS));
    is_argument && !is_claim && !names_a_board(text, words)
}

fn names_a_board(text: &Text, words: &[usize]) -> bool {
    names_a_size(text, words) || text.has(words, &["board is|has"])
}

fn names_a_size(text: &Text, words: &[usize]) -> bool {
    let is_size = |&index: &usize| {
        let word = &text.words[index];
        word.has_digit() && word.plain.contains('x') && !["2x1", "1x2"].contains(&&*word.plain)
    };
    words.iter().any(is_size) || text.has(words, &["# by|x|×|\\ #|n|times"])
}

/// "Pennies win because they are on the same color" does not claim that pennies always win.
pub fn may_be_the_condition(text: &Text, cut: &Cut, claim: &Claim) -> bool {
    // "As the 8x8 board has a circuit, ..." is said of that board alone.
    let holds_the_board = claim.scope.is_none() && names_a_size(text, &cut.reason);
    if cut.reason.is_empty() || !ending::has_no_condition(claim) {
        return holds_the_board;
    }
    let is_sweeping = claim.penny_count() != 2
        || text.has(&cut.claim, ending::SWEEPING)
        || text.has(&cut.claim, BOARDS)
        || names_a_board(text, &cut.claim);
    let is_of_one_game = text.has(&cut.reason, &["they|theyre|them|both|corner|corners|same|different|opposite"])
        || (text.has(&cut.reason, PENNIES) && text.has(&cut.reason, &["on|in|next|apart"]));
    !is_sweeping || is_of_one_game
}

pub fn kept(text: &Text, cut: &Cut, claim: &Claim) -> Option<Reason> {
    let has = |phrases| text.has(&cut.reason, phrases);
    let counts: Vec<&str> =
        cut.reason.iter().map(|&index| &text.words[index]).filter(|it| it.is("#")).map(|it| &*it.plain).collect();
    let has_equal_counts = matches!(counts[..], [one, other, ..] if one == other && !["one", "1"].contains(&one));
    let says_equal =
        has(&["equal|equally|balanced|balance|balances|as_many|same_number|same_amount|even_amount|evens_out"])
            || has(&["# of each"]) && !has(&["one|1 of each"])
            || has_equal_counts;
    let paperclips_win = Prop::Is(Fact::PaperclipsWin);
    let promises_a_cover = claim.directions().iter().any(|direction| {
        direction.conclusion == paperclips_win || direction.premise == Some(paperclips_win.clone().negated())
    });
    let runs = cut.reason.chunk_by(|one, next| one + 1 == *next);
    let words: Vec<String> = runs.map(|run| text.typed(run[0]..run[run.len() - 1] + 1)).collect();
    (!words.is_empty()).then(|| Reason {
        words: words.join("; "),
        trusts_equal_colors: promises_a_cover
            && says_equal
            && (has(COLORS) || has(&["balanced"]))
            && !has(DENIALS)
            && !has(LOOPS),
    })
}
