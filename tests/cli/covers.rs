//! `count --all`, `--sample` and `--grouped`.

use std::collections::BTreeSet;

use serde_json::json;

use crate::Scratch;

type Cover = Vec<[[u8; 2]; 2]>;

fn covers(scratch: &Scratch, words: &str) -> Vec<Cover> {
    serde_json::from_value(scratch.json(&format!("count {words} --no-figures"))["covers"].clone()).unwrap()
}

#[test]
fn all_the_covers_are_there_once() {
    let scratch = Scratch::new();
    for (game, count, free) in [("4x4", 36, 16), ("5x5 3,3", 196, 24), ("1x1 1,1", 1, 0), ("4x4 1,1 4,4", 0, 14)] {
        let all = covers(&scratch, &format!("{game} --all"));
        assert_eq!([all.len(), BTreeSet::from_iter(&all).len()], [count; 2], "{game}");
        assert!(all.iter().all(|cover| BTreeSet::from_iter(cover.as_flattened()).len() == free));
    }
}

#[test]
fn each_group_is_the_covers_of_a_shorter_board_with_its_end() {
    let scratch = Scratch::new();
    assert_eq!(scratch.json("count 6x2 --grouped")["groups"], json!({ "upright": 8, "flat": 5 }));
    let ended = |board: &str, end: Cover| {
        Vec::from_iter(covers(&scratch, &format!("{board} --all")).into_iter().map(|rest| [rest, end.clone()].concat()))
    };
    let groups = [ended("5x2", vec![[[6, 1], [6, 2]]]), ended("4x2", vec![[[5, 1], [6, 1]], [[5, 2], [6, 2]]])];
    assert_eq!(covers(&scratch, "6x2 --grouped"), groups.concat());
    assert_eq!(covers(&scratch, "2x6 --grouped"), groups.concat());
}

#[test]
fn a_seed_keeps_its_sample() {
    let (scratch, all) = (Scratch::new(), covers(&Scratch::new(), "4x4 --all"));
    let places = |words: &str| {
        Vec::from_iter(covers(&scratch, words).iter().map(|cover| all.iter().position(|it| it == cover).unwrap()))
    };
    assert_eq!(places("4x4 --sample 5 --seed 7"), [8, 10, 11, 17, 2]);
    assert_ne!(places("4x4 --sample 5 --seed 8"), places("4x4 --sample 5 --seed 7"));
    assert_eq!(BTreeSet::from_iter(places("4x4 --sample 99")).len(), 36);
}

/// Choosing each paperclip by a coin's toss would make the first one upright in half of them.
#[test]
fn a_sample_has_the_share_of_upright_starts_that_all_covers_have() {
    let sample = covers(&Scratch::new(), "20x2 --sample 300");
    let upright = sample.iter().filter(|cover| cover[0] == [[1, 1], [1, 2]]).count();
    // 6,765 of the 10,946 start so, which makes 185 of 300, with a standard deviation of 8.4.
    assert!((163..=207).contains(&upright), "{upright}");
}

#[test]
fn few_covers_make_one_figure_and_many_make_pages() {
    let scratch = Scratch::new();
    for words in ["3x2 --grouped", "5x2 --grouped", "8x2 --grouped", "4x4 --all", "8x8 --sample 6", "1x30 --all"] {
        scratch.run(&format!("count {words} -o one.svg"));
    }
    scratch.run("count 12x2 --grouped -o many");
    let pages = scratch.list("many").into_iter().map(|name| scratch.text(&format!("many/{name}")));
    let drawn: Vec<usize> = pages.map(|page| page.matches(" Cover ").count()).collect();
    assert!(drawn.len() > 1 && drawn.iter().sum::<usize>() == 233, "{drawn:?}");
}

#[test]
fn what_cannot_be_drawn_is_refused() {
    let scratch = Scratch::new();
    for (words, complaint) in [
        ("8x8 --all", "12,988,816 covers are past the limit of 187"),
        ("6x6 --sample 301", "limit of 300"),
        ("26x24 --sample 1", "limit of 600"),
        ("13x2 --grouped", "at most 12 columns"),
        ("3x6 --grouped", "such as 5x2"),
        ("6x2 1,1 2,1 --grouped", "no pennies"),
        ("4x4 --seed 2", "--sample"),
        ("4x4 1,1 4,4 --all -o none.svg", "no cover to draw"),
    ] {
        scratch.refuses(&format!("count {words}"), complaint);
    }
}
