//! The wordings here are model-written.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::claim::{
    Comparison, Expr, Fact, Logic, Operator, Part, Place, Prop, Quality, Quantity, Relation, Scope, Spot, Who,
};
use super::*;
use crate::budget::Unlimited;

/// Each group is a restatement, then wordings that must read as it.
#[test]
fn many_wordings_read_one_way() {
    let mut faults = Vec::new();
    for group in include_str!("wordings.txt").replace('\r', "").split("\n\n").skip(1) {
        let meaning = group.lines().next().unwrap();
        faults.extend(group.lines().filter_map(|wording| match read(wording) {
            Ok(claim) => (claim.to_string() != meaning).then(|| format!("{wording}\n  read as {claim}")),
            Err(error) => Some(format!("{wording}\n  {error}")),
        }));
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn numbers_past_exact_arithmetic_get_no_verdict() {
    let failures =
        |claim: &str, width| search(&read(claim).unwrap(), &Family::Strips(width), &Unlimited).map(|it| it.failures);
    let rule = "paperclips win iff (2^(x1+y1+x2+y2)) mod 3 = 2";
    assert_eq!(failures(rule, 20), Ok(0));
    for claim in [
        rule,
        "pennies win if x1^63 > 1",
        "pennies win if 2^(0-x1) = 0",
        "pennies win if x1*999999999*999999999 is odd",
    ] {
        assert!(failures(claim, 40).unwrap_err().message().contains("limit"), "{claim}");
    }
}

#[test]
fn failures_are_counted_as_an_independent_program_counts_them() {
    let (rectangles, connected) = (Family::Rectangles(8), Family::Connected(8));
    for (claim, family, expected) in [
        ("paperclips win iff the pennies are on different colors", &rectangles, (7000, 0)),
        ("paperclips win iff the pennies are on different colors", &connected, (79656, 36002)),
        ("pennies win if x1 < x2 and y1 = 1", &rectangles, (7000, 500)),
        ("pennies win if both pennies are on the edge", &rectangles, (7000, 1184)),
        ("pennies win if at least one penny is in a corner", &rectangles, (7000, 736)),
        ("pennies win iff a square is cut off", &connected, (79656, 13794)),
        ("paperclips win if as many dark as light squares remain", &connected, (79656, 15126)),
        ("if the board has a circuit, paperclips win iff they are on different colors", &connected, (79656, 0)),
    ] {
        let findings = search(&read(claim).unwrap(), family, &Unlimited).unwrap();
        assert_eq!((findings.cases, findings.failures), expected, "{claim}");
    }
}

#[test]
fn boards_are_counted_as_published() {
    // OEIS A056785, A234012 and A361288.
    for (statement, published) in [
        ("can be tiled", [1, 4, 23, 211, 2227, 25824]),
        ("is balanced", [1, 4, 24, 230, 2601, 32810]),
        ("has a circuit", [0, 1, 1, 3, 6, 25]),
    ] {
        let statement = read_statement(statement).unwrap();
        assert_eq!(
            [2, 4, 6, 8, 10, 12].map(|size| shapes::find(size, Some(&statement), 1, &Unlimited).unwrap().0),
            published
        );
    }
}

#[test]
fn a_denial_reaches_every_bare_feature() {
    for wording in
        ["has no hole or circuit", "the board doesn't have a hole or a circuit", "has neither a hole nor a circuit"]
    {
        assert_eq!(read_statement(wording).unwrap().to_string(), "the board has no hole and the board has no circuit");
    }
    assert!(read_statement("is not balanced or tileable").is_err_and(|error| error.message().contains("2 ways")));
    assert!(read_statement("not balanced or has a hole").unwrap().to_string().contains(" or "));
}

#[test]
fn every_board_and_number_of_pennies_reads_back() {
    use {Comparison::*, Relation::*, Scope::*};
    let scopes = [
        Rectangles,
        Strips,
        Connected,
        OddRectangles,
        EvenArea,
        AnyRectangles,
        SquareBoards,
        EvenSquares,
        OddSquares,
        TwoRows,
        One("5x5".into(), "5x5".parse().unwrap()),
    ];
    let (dark, corner) = (Logic::Is(Place::Dark), Logic::Is(Place::Corner));
    let [on_dark, on_light] = [Quantity::DarkPennies, Quantity::LightPennies].map(Expr::Quantity);
    let mut faults = Vec::new();
    for pennies in 0..=4u8 {
        let mut facts = vec![Fact::OddPart, Fact::Compare(on_dark.clone(), More, on_light.clone())];
        if pennies > 0 {
            facts.push(Fact::Pennies(Who::Both, corner.clone()));
        }
        if pennies > 1 {
            facts.push(Fact::Taken((1..=pennies.into()).map(|x| (x, 2)).collect()));
        }
        if pennies > 2 {
            facts.extend([Equal, Less, AtMost, More, AtLeast].map(|sign| Fact::Count(sign, 2, dark.clone())));
            facts.extend([
                Fact::Pair(SameRow),
                Fact::SomePair(Adjacent),
                Fact::SomePair(SameColor),
                Fact::EveryPair(Diagonal),
            ]);
            facts
                .extend([Who::Neither, Who::AtLeastOne, Who::ExactlyOne].map(|who| Fact::Pennies(who, corner.clone())));
            facts.push(Fact::Compare(on_dark.clone(), Equal, on_light.clone()));
        }
        let conditions = facts.into_iter().flat_map(|fact| [Logic::Is(fact.clone()), Logic::Is(fact).negated()]);
        for (condition, scope) in conditions.zip(scopes.iter().cycle()) {
            let parts = vec![Part::If(Logic::Is(Fact::PaperclipsWin), condition)];
            let words = Claim { scope: Some(scope.clone()), pennies: Some(pennies), parts }.to_string();
            let readings: Vec<String> =
                grammar::meanings(&words, grammar::Care::Strict).claims.iter().map(Claim::to_string).collect();
            faults.extend((readings != [words.clone()]).then(|| format!("{words}\n  read as {readings:?}")));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

/// The bound counts every fact that is built or copied, so it bounds memory too.
#[test]
fn tangles_reach_the_bound_on_work_and_long_plain_claims_do_not() {
    for tangle in ["dark and light or", "a corner or the middle and", "the edge or touching or"] {
        let text = format!("pennies win if both are on {} dark", [tangle; 25].join(" "));
        assert!(grammar::meanings(&text, grammar::Care::Strict).is_exhausted, "{tangle}");
    }
    let plain = grammar::meanings(
        &format!("pennies win if {}", ["they are in the same row"; 15].join(" or ")),
        grammar::Care::Strict,
    );
    assert!(!plain.is_exhausted && plain.claims.len() == 1);
}

#[test]
fn words_that_would_be_misread_have_no_meaning() {
    for wording in [
        "the pennies don't have to be on the same color to win",
        "pennies that win are on the same color",
        "pennies can always win",
        "paperclips win if they are side by side, even if they are diagonal",
        "as the pennies you should always pick the same color",
        "can the paperclips ever win if both pennies are on black?",
        "I don't think pennies always win if they are in the same row",
        "pennies win if they are in the same row, if they are in the same column it doesn't",
        "pennies win if they are on the same color, even if the board has a hole",
        "you can't always cover it if they are on different colors",
        "pennies win only on 4x4 if they are on the same color",
        "pennies win on 4x4 and paperclips win on 6x6",
        "they have to be on the same color, pennies win",
        "pennies win if they are on the same square",
        "with three pennies, pennies win if they are side by side",
    ] {
        assert_eq!(grammar::meanings(wording, grammar::Care::Strict).claims, [], "{wording}");
    }
}

fn one_of<T: Clone + std::fmt::Debug + 'static>(choices: &[T]) -> impl Strategy<Value = T> + use<T> {
    prop::sample::select(choices.to_vec())
}

fn exprs() -> impl Strategy<Value = Expr> {
    use {Operator::*, Quantity::*};
    let quantities =
        one_of(&[X1, Y1, X2, Y2, Distance, FreeDark, FreeLight, Width, Height, Squares, Dark, Light, DarkPennies]);
    prop_oneof![(0..9).prop_map(|n| Expr::Number(f64::from(n) / 2.0)), quantities.prop_map(Expr::Quantity)].prop_recursive(2, 4, 2, |inner| {
        prop_oneof![
            4 => (inner.clone(), one_of(&[Plus, Minus, Times, Over, Mod, Power, Min, Max]), inner.clone()).prop_map(|(a, op, b)| a.with(op, b)),
            1 => inner.clone().prop_map(|inner| Expr::Abs(Box::new(inner))),
            1 => inner.prop_map(|inner| Expr::Negative(Box::new(inner))),
        ]
    })
}

fn logic<T: Clone + std::fmt::Debug + 'static>(
    atoms: impl Strategy<Value = T> + 'static,
    depth: u32,
) -> impl Strategy<Value = Logic<T>> {
    let signed = (atoms, any::<bool>()).prop_map(|(atom, not)| Logic::Is(atom).negated_if(not));
    signed.prop_recursive(depth, 3, 2, |inner| {
        (inner.clone(), inner, any::<[bool; 2]>())
            .prop_map(|(a, b, [all, not])| Logic::joined(all, [a, b]).negated_if(not))
    })
}

fn spots() -> impl Strategy<Value = Spot> {
    use Place::*;
    let lines = [TopRow, RightColumn, Row(1), Column(2), EvenRow, OddRow, EvenColumn, OddColumn];
    let squares =
        [At(2, 1), TopLeft, TopRight, BottomLeft, BottomRight, Middle, LeftHalf, RightHalf, TopHalf, BottomHalf];
    let kinds = [Dark, Edge, Corner, NextToCorner, Majority, Minority];
    logic(one_of(&[&lines[..], &squares, &kinds].concat()), 1)
}

fn props() -> impl Strategy<Value = Prop> {
    use {Comparison::*, Quality::*, Relation::*, Who::*};
    let facts = prop_oneof![
        one_of(&[Fact::PaperclipsWin, Fact::CutOff, Fact::EvenlyLeft]),
        one_of(&[
            Fact::CornerTrapped,
            Fact::Split,
            Fact::OddPart,
            Fact::FreeCircuit,
            Fact::Taken(vec![(1, 1), (2, 3)])
        ]),
        one_of(&[AdjacentCorners, Knight, Above, Beside, SameEdge, OppositeEdges, LongDiagonal, Touching])
            .prop_map(Fact::Pair),
        one_of(&[SameColor, SameRow, SameColumn, Adjacent, CornerToCorner, Diagonal, OppositeCorners])
            .prop_map(Fact::Pair),
        one_of(&[Balanced, Circuit, Coverable, Hole, ColorRule, Rectangle]).prop_map(Fact::Board),
        (one_of(&[First, Second, Both, Neither, AtLeastOne, ExactlyOne]), spots())
            .prop_map(|(who, spot)| Fact::Pennies(who, spot)),
        (spots(), spots()).prop_map(|(one, other)| Fact::OneEach(one, other)),
        (exprs(), one_of(&[Equal, Unequal, Less, AtMost, More, AtLeast]), exprs())
            .prop_map(|(a, sign, b)| Fact::Compare(a, sign, b)),
        (exprs(), 1..4u32).prop_map(|(expr, n)| {
            // A bare "1 is odd" is refused, since pupils say it of a penny.
            let expr = if matches!(expr, Expr::Number(_)) { Expr::Abs(Box::new(expr)) } else { expr };
            if n == 1 { Fact::Odd(expr) } else { Fact::Multiple(expr, n) }
        }),
    ];
    logic(facts, 2)
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 150, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_restated_claim_reads_back_to_the_same_meaning(a in props(), b in props(), form in 0..5) {
        let part = match form {
            0 => Part::Always(a),
            1 => Part::If(a, b),
            2 => Part::OnlyIf(a, b),
            3 => Part::Iff(a, b, None),
            _ => Part::Iff(Logic::Is(Fact::PaperclipsWin), a, Some(b)),
        };
        // "They match and pennies win" is read as a conditional, so no words make this claim.
        prop_assume!(!matches!(&part, Part::Always(all @ Logic::All(_)) if all.mentions(&Fact::PaperclipsWin)));
        let claim = Claim { scope: None, pennies: None, parts: vec![part] };
        let again = read(&claim.to_string()).map_err(|error| TestCaseError::fail(format!("{claim}\n{error}")))?;
        prop_assert_eq!(again.to_string(), claim.to_string());
        if again != claim {
            let parting = tell_apart([&claim, &again], &Family::Connected(6), &Unlimited);
            prop_assert!(parting.map_or_else(|error| error.message().contains("exact arithmetic"), |it| it.is_none()), "{}", claim);
        }
    }

    #[test]
    fn no_run_of_known_words_panics(picks in prop::collection::vec(any::<prop::sample::Index>(), 0..8)) {
        let words: Vec<&str> = vocabulary().1.into_iter().collect();
        let text = picks.iter().fold("pennies win if".to_string(), |text, pick| format!("{text} {}", pick.get(&words)));
        prop_assert!(read(&text).map_or_else(|error| !error.hints().is_empty(), |claim| read(&claim.to_string()).is_ok()));
    }
}
