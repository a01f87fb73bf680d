//! `count`, against the On-Line Encyclopedia of Integer Sequences.

use crate::Scratch;

/// The 2n x 2n board, from n = 0.
const A004003: &str = "1 2 36 6728 12988816 258584046368 53060477521960000 112202208776036178000000 \
    2444888770250892795802079170816 548943583215388338077567813208427340288 \
    1269984011256235834242602753102293934298576249856";
/// The m x n board, by antidiagonals.
const A099390: &str = "0 1 1 0 2 0 1 3 3 1 0 5 0 5 0 1 8 11 11 8 1 0 13 0 36 0 13 0 1 21 41 95 95 41 21 1 0 34 0 \
    281 0 281 0 34 0 1 55 153 781 1183 1183 781 153 55 1 0 89 0 2245 0 6728 0 2245 0 89 0 1 144 \
    571 6336 14824 31529 31529 14824 6336 571 144 1";
/// From its second term, the Aztec diamond of order 0, 1, 2 and so on.
const A006125: &str = "1 1 2 8 64 1024 32768 2097152 268435456 68719476736 35184372088832 36028797018963968 \
    73786976294838206464 302231454903657293676544 2475880078570760549798248448 \
    40564819207303340847894502572032 1329227995784915872903807060280344576";
/// The (2n+1) x (2n+1) board less its center, from n = 0.
const A143659: &str = "1 2 196 75272 599466256 28838245503008 22463213552677201984 123818965842734619629420672 \
    9830731407624872890044690474098944 6011432546485776316904414215762657381908992";
/// The n x n board, less a corner when n is odd, from n = 0.
const A189002: &str = "1 1 2 4 36 192 6728 100352 12988816 557568000 258584046368 32565539635200 53060477521960000 \
    19872369301840986112 112202208776036178000000 126231322912498539682594816 \
    2444888770250892795802079170816 8326627661691818545121844900397056";

#[track_caller]
fn agree(terms: &str, skipped: usize, games: impl Iterator<Item = String>) {
    let scratch = Scratch::new();
    for (term, game) in terms.split(' ').skip(skipped).zip(games) {
        assert_eq!(scratch.json(&format!("count {game}"))["tilings"], term, "{game}");
    }
}

#[test]
fn rectangles_have_their_published_counts() {
    agree(A004003, 1, (1..).map(|n| format!("{0}x{0}", 2 * n)));
    agree(A099390, 0, (2..).flat_map(|sum| (1..sum).map(move |m| format!("{m}x{}", sum - m))));
}

#[test]
fn aztec_diamonds_have_their_published_counts() {
    agree(A006125, 2, (1..).map(|order| format!("aztec:{order}")));
}

#[test]
fn squares_with_a_penny_have_their_published_counts() {
    agree(A143659, 0, (0..).map(|n| format!("{0}x{0} {1},{1}", 2 * n + 1, n + 1)));
    agree(A189002, 1, (1..).map(|n| format!("{n}x{n} {}", if n % 2 == 1 { "1,1" } else { "" })));
}

#[test]
fn a_count_of_many_words_is_exact() {
    let expected = num_bigint::BigUint::from(2u8).pow(30 * 31 / 2).to_string();
    assert_eq!(Scratch::new().json("count aztec:30")["tilings"], expected);
}

#[test]
fn the_count_is_put_in_words_and_no_file_is_written() {
    let scratch = Scratch::new();
    assert!(scratch.run("count 8x8").contains("has 12,988,816 covers."));
    assert!(scratch.run("count 8x8 a1 h8").contains("with pennies on (1,1) and (8,8), has no cover."));
    assert!(scratch.list("").is_empty());
    scratch.refuses("count 65x64", "limit of 4,096");
    scratch.refuses("count 4x4 5,5", "off the board");
}
