//! The wordings here are model-written.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::*;

const SAME_COLOR: &str = "pennies win if they are on the same color";

fn meaning(text: &str) -> Option<String> {
    read(text).ok().map(|claim| claim.to_string())
}

fn wordings() -> Vec<&'static str> {
    let lines = include_str!("../wordings.txt").lines();
    lines.filter(|line| !line.starts_with('#') && meaning(line).is_some()).collect()
}

#[test]
fn doubtful_wordings_are_refused() {
    for (wording, complaint) in [
        ("pennies win if they are lucky", "`lucky` is not a word"),
        ("pennies win if they are", "unfinished"),
        ("pennies win if they are in the same row row", "`row` is not understood"),
        ("an odd number of pennies always wins", "`odd` leaves the number of pennies open"),
        ("pennies don't win every time", "exceptions"),
        ("it is not true that pennies win if they are in the same row", "not understood"),
        ("there is a way for the paperclips to win on 5x5 with 3 pennies", "some game"),
        ("you can do it on a 4x4", "some game"),
        ("pennies can win if they are in the same row", "2 ways"),
        ("pennies win if each penny is on black or in the top row", "2 ways"),
        ("pennies win if they are not in the same row and column", "2 ways"),
        ("pennies win if x1/2y1 = 1", "`2y1`"),
        ("pennies usually win if they are in the same row", "exceptions"),
        ("pennies usualy win if they are in the same row", "exceptions"),
        ("pennies win if they are not touching", "corner to corner"),
        ("pennies win if there are an odd number of squares between them", "2 ways"),
        ("you can win if they are both black", "2 ways"),
        ("pennies win if one penny is on black", "exactly one"),
        ("pennies win if both pennies are not on the edge", "neither penny"),
        ("pennies win if x1 = 1 and y1 = 1 or x2 = 1", "2 ways"),
        ("pennies win if x1 + y1 mod 2 = 0", "2 ways"),
        ("paperclips win if the board can be tiled", "the empty board"),
        ("if paperclips win they lose", "2 ways"),
        ("pennies win if the same number of dark and dark squares remain", "`remain`"),
        (&format!("pennies win if {}x1{} = 1", "(".repeat(11), ")".repeat(11)), "limit"),
        (&format!("pennies win if {}", ["they are touching"; 30].join(" or ")), "limit"),
        ("", "no words"),
    ] {
        let error = read(wording).map(|claim| claim.to_string()).unwrap_err().to_string();
        assert!(error.contains(complaint), "{wording}: {error}");
    }
}

#[test]
fn a_class_and_its_textbooks_are_read_as_recorded() {
    for line in include_str!("sentences.txt").lines().skip(1) {
        let (words, meaning) = line.split_once(" =>").unwrap();
        assert_eq!(read(words).map_or(String::new(), |claim| claim.to_string()), meaning.trim(), "{words}");
    }
}

#[test]
fn slips_are_mended_and_reported() {
    for (typed, clean, count) in [
        ("pennies win if they are on the same colr", SAME_COLOR, 1),
        ("paperclps cant win if they are on teh smae culer", SAME_COLOR, 4),
        ("pennies win wen they are on the samecolor", SAME_COLOR, 2),
        ("pennies win if they are diagnol", "pennies win if they are diagonal", 1),
        ("pennies win if they are in oppisit corners", "pennies win if they are in opposite corners", 1),
        ("pennies win if they r on diff col ors", "pennies win if they are on different colors", 3),
    ] {
        let reading = understand(typed, None).unwrap_or_else(|unread| panic!("{}", unread.error));
        assert_eq!((reading.claim, reading.mends.len()), (read(clean).unwrap(), count), "{typed}");
    }
    assert_eq!(meaning("paperclips cant win if there on the same color"), meaning(SAME_COLOR));
}

#[test]
fn a_chessboard_is_8x8_in_either_voice() {
    let expected = meaning("on the 8x8 board, paperclips win if they are on different colors");
    assert!(expected.is_some());
    for text in [
        "Even if we remove two squares of opposite colors, the chessboard can still be tiled",
        "you can cover the chessboard if they are on different colors",
    ] {
        assert_eq!(meaning(text), expected, "{text}");
    }
}

#[test]
fn advice_is_not_taken_for_an_ending() {
    let advice = "dont put them next to each other because you will lose";
    for stem in [None, Some("Pennies win exactly when")] {
        match understand(advice, stem) {
            Ok(reading) => assert_eq!((reading.stem, reading.reason), (None, None)),
            Err(unread) => assert_ne!(unread.trouble, Trouble::Ending),
        }
    }
}

#[test]
fn a_pupil_s_own_story_is_set_aside() {
    for (before, after) in [
        ("not sure but maybe", ""),
        ("Miss I think its the colours!!", ""),
        ("I was wrong before.", "but I dont know why"),
        ("We played 10 games and we found that", "we tryed for ages"),
    ] {
        let reading = understand(&format!("{before} {SAME_COLOR} {after}"), None).map_err(|unread| unread.error);
        assert_eq!(reading.map(|it| (it.claim, it.set_aside.is_empty())), Ok((read(SAME_COLOR).unwrap(), false)));
    }
}

#[test]
fn a_story_in_any_words_is_set_aside_unless_it_bears_on_the_claim() {
    for story in ["Our table argued about it all lunchtime.", "My cousin showed me in the holidays."] {
        for typed in [format!("{story} {SAME_COLOR}"), format!("{SAME_COLOR}. {story}")] {
            let reading = understand(&typed, None).map_err(|unread| unread.error).unwrap();
            assert_eq!(reading.claim, read(SAME_COLOR).unwrap());
            assert_eq!(reading.set_aside, [story.trim_end_matches('.')]);
        }
    }
    for more in ["I was joking", "We disagree", "My group says not", "We mean on the small one", "I can do it"] {
        assert_eq!(meaning(&format!("{SAME_COLOR}. {more}.")), None, "{more}");
    }
}

#[test]
fn a_question_that_expects_a_yes_denies_nothing() {
    for question in [
        "Isn't it impossible if they are on the same color?",
        "isnt it impossible if they are on the same color",
        "If they are on the same color, isn't it impossible?",
        "if they are on the same color wouldn't it be impossible?",
        "Don't the pennies win when they are on the same color?",
    ] {
        assert_eq!(meaning(question), meaning(SAME_COLOR), "{question}");
    }
}

#[test]
fn a_real_word_is_not_mended_and_leads_nowhere() {
    for (typed, word) in [
        ("pennies win if they are hot on the same color", "hot"),
        ("pennies win if both are on park squares", "park"),
        ("pennies win if they are an old distance apart", "old"),
        ("pennies cany win if they are on the same color", "cany"),
    ] {
        let unread = understand(typed, None).unwrap_err();
        assert_eq!((unread.trouble, unread.error.readings()), (Trouble::UnknownWord(word.into()), &[][..]));
    }
}

/// Swaps, drops, doubles or mis-strikes one letter of a word.
fn slip(word: &str, random: &mut ChaCha8Rng) -> String {
    let mut letters = word.as_bytes().to_vec();
    let at = random.random_range(0..letters.len() - 1);
    match random.random_range(0..4) {
        0 => letters.swap(at, at + 1),
        1 => drop(letters.remove(at + 1)),
        2 => letters.insert(at, letters[at]),
        _ => {
            let keys = b"qwertyuiopoasdfghjklkzxcvbnmn";
            letters[at] = keys[keys.iter().position(|&key| key == letters[at]).unwrap() + 1];
        }
    }
    String::from_utf8(letters).unwrap()
}

#[test]
fn typos_never_change_a_meaning() {
    let (wordings, mut random) = (wordings(), ChaCha8Rng::seed_from_u64(1));
    let (mut mended, mut faults) = (0, Vec::new());
    for _ in 0..300 {
        let wording = wordings.choose(&mut random).unwrap();
        let mut words: Vec<String> = wording.split(' ').map(String::from).collect();
        let mut places: Vec<usize> = (0..words.len()).collect();
        places.retain(|&at| words[at].len() > 2 && words[at].bytes().all(|it| it.is_ascii_lowercase()));
        let count = random.random_range(1..=3);
        for &at in places.sample(&mut random, count) {
            // A slip that makes another word of the vocabulary is another claim, as "if" is for "iff".
            let slipped = slip(&words[at], &mut random);
            if !spelling::is_known(&slipped) {
                words[at] = slipped;
            }
        }
        let (typed, meant) = (words.join(" "), read(wording).unwrap());
        let is_kept = match read(&typed) {
            Ok(claim) => {
                mended += 1;
                claim.to_string() == meant.to_string()
            }
            Err(error) => {
                error.readings().iter().all(|it| refusal::outline(&read(it).unwrap()) == refusal::outline(&meant))
            }
        };
        faults.extend((!is_kept).then_some(typed));
    }
    assert!(faults.is_empty(), "{faults:#?}");
    assert!(mended > 200, "only {mended} were read");
}

#[test]
fn chatter_and_reasons_never_change_a_meaning() {
    let (wordings, mut random) = (wordings(), ChaCha8Rng::seed_from_u64(2));
    let openers = ["- ", "2) ", "ok so we noticed that ", "Our rule is: ", "Exercise 3. ", "This is fun! "];
    let closers = [" lol", " 😀", ", right?", ". We tried it 5 times.", " becuase a clip takes one of each color"];
    for wording in wordings.sample(&mut random, 80) {
        let (opener, closer) = (openers.choose(&mut random).unwrap(), closers.choose(&mut random).unwrap());
        let typed = format!("{opener}{}{closer}", wording.trim_end_matches(['.', '!', '?']));
        match read(&typed) {
            Ok(claim) => assert_eq!(Some(claim.to_string()), meaning(wording), "{typed}"),
            Err(error) => assert!(ending::has_no_condition(&read(wording).unwrap()), "{error}"),
        }
    }
}

#[test]
fn a_word_that_matters_is_never_dropped() {
    let (wordings, mut random) = (wordings(), ChaCha8Rng::seed_from_u64(3));
    for wording in wordings.sample(&mut random, 80) {
        let mut words: Vec<&str> = wording.split(' ').collect();
        let extra = ["usually", "except on Tuesdays", "I don't think", "rarely", "lucky"].choose(&mut random).unwrap();
        words.insert(random.random_range(0..=words.len()), extra);
        assert_eq!(meaning(&words.join(" ")), None, "{words:?}");
    }
    for more in [
        "unless they are in the same row",
        "but not in corners",
        "except on Tuesdays",
        "usually",
        "on 4x4",
        "there only",
    ] {
        let typed = format!("{SAME_COLOR} because a clip needs one of each {more}");
        assert_ne!(meaning(&typed), meaning(SAME_COLOR), "{typed}");
    }
}

#[test]
fn a_reason_is_kept_and_the_usual_wrong_proof_is_noticed() {
    let reason = |text: &str| understand(text, None).unwrap().reason.unwrap();
    let sound = reason(&format!("Since a clip takes one of each color, {SAME_COLOR}."));
    assert_eq!((&*sound.words, sound.trusts_equal_colors), ("a clip takes one of each color", false));
    let unsound = "paperclips win if they are on different colors because there are 7 black and 7 white left";
    assert!(reason(unsound).trusts_equal_colors);
    let unread = understand("pennies win because they are on the same color", None).unwrap_err();
    assert_eq!(unread.error.readings(), [SAME_COLOR]);
}

#[test]
fn an_ending_is_completed_by_a_stem_or_asked_about() {
    let whole = read("pennies win exactly when they are on the same color").unwrap();
    for ending in ["they are on the same color", "when they're the same colour", "same color", "...teh same color"] {
        let reading = understand(ending, Some("Pennies win exactly when ...")).unwrap();
        assert_eq!((&reading.claim, reading.stem.as_deref()), (&whole, Some("Pennies win exactly when")));
        assert_eq!(understand(ending, None).unwrap_err().trouble, Trouble::Ending, "{ending}");
    }
    let reading = understand(SAME_COLOR, Some("Paperclips win when ____")).unwrap();
    assert_eq!((reading.claim, reading.stem), (read(SAME_COLOR).unwrap(), None));
    assert!(read("the board is balanced").is_ok());
}

#[test]
fn the_clear_parts_of_an_unread_claim_are_kept() {
    let unread = understand("paperclips only win if they are in the same row and they are lucky", None).unwrap_err();
    let conditions = vec!["the pennies are in the same row".to_string()];
    assert_eq!(unread.understood, Understood { winner: Some(Side::Paperclips), link: Some(Link::OnlyIf), conditions });
}
