//! The fields of `check`.

use super::checked::{Checked, CheckedClaim, OnFamily};
use crate::command::report::{Field, Report};
use crate::tiling::conjecture::Tested;
use crate::tiling::conjecture::reading::Respelling;
use crate::tiling::proof::Proof;
use crate::wording::Wording;

pub fn of(checked: &Checked, wording: &Wording) -> Report {
    if let [only] = &checked.claims[..] {
        return claim(only, wording);
    }
    let apart = checked.apart.as_ref();
    Report::default()
        .found("claims", Field::list(checked.claims.iter().map(|checked| claim(checked, wording))))
        .found("apart", apart.map(|apart| game(&apart.game, None, wording).found("holds", Field::list(apart.holds))))
}

fn claim(checked: &CheckedClaim, wording: &Wording) -> Report {
    let reading = checked.reading.as_ref();
    let mend =
        |mend: &Respelling| Report::default().given("typed", mend.typed.clone()).given("meant", mend.meant.clone());
    Report::default()
        .given("read_as", checked.claim.to_string())
        .given("pennies", u64::from(checked.claim.penny_count()))
        .given("mended", Field::list(reading.iter().flat_map(|it| &it.mends).map(mend)))
        .given("reason", reading.and_then(|it| it.reason.as_ref()).map(|reason| reason.words.clone()))
        .given("set_aside", Field::list(reading.iter().flat_map(|it| it.set_aside.clone())))
        .given("stem", reading.and_then(|it| it.stem.clone()))
        .and(totals(&checked.families, wording))
        .found("families", Field::list(checked.families.iter().map(|on| family(on, wording))))
}

fn family(on: &OnFamily, wording: &Wording) -> Report {
    let direction = |tested: &Tested| {
        Report::default()
            .found("statement", tested.statement())
            .found("borne_out", tested.borne_out)
            .found("failures", tested.failures)
    };
    Report::default()
        .found("family", wording.family(&on.family))
        .and(totals(std::slice::from_ref(on), wording))
        .found("directions", Field::list(on.findings.directions.iter().map(direction)))
        .found("complete", on.findings.reach().map(|_| on.unexplained.is_none()))
        .found("unexplained", on.unexplained.as_ref().map(|proof| game(proof, None, wording)))
        .found("warnings", Field::list(on.findings.warnings().iter().map(|warning| wording.warning(warning))))
}

fn totals(families: &[OnFamily], wording: &Wording) -> Report {
    let example = families.iter().find_map(|on| on.example.as_ref());
    let failures: u64 = if example.is_some() { 0 } else { families.iter().map(|on| on.findings.failures).sum() };
    let mut refuting = Vec::new();
    for on in families {
        for (tested, proof) in on.findings.directions.iter().zip(&on.counterexamples) {
            refuting.extend(proof.as_ref().map(|proof| (tested, proof)));
        }
    }
    refuting.sort_by_key(|(_, proof)| proof.game.board.size());
    Report::default()
        .found("verdict", if failures == 0 { "holds" } else { "refuted" })
        .found("tested", families.iter().any(|on| on.findings.is_tested()))
        .found("cases", families.iter().map(|on| on.findings.cases).sum::<u64>())
        .found("failures", failures)
        .found(
            "counterexamples",
            Field::list(refuting.iter().map(|(tested, proof)| game(proof, Some(tested), wording))),
        )
        .found("example", example.map(|proof| game(proof, None, wording)))
}

fn game(proof: &Proof, refutes: Option<&Tested>, wording: &Wording) -> Report {
    Report::default()
        .found("board", &proof.game.board)
        .found("pennies", &proof.game.pennies[..])
        .found("winner", proof.winner())
        .found("reason", wording.reason(proof))
        .found("direction", refutes.map(Tested::statement))
}
