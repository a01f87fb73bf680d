use super::*;

const RED: &str = "START 1 9 4\n12 7 15 2\n8 11 3 14\n6 10 5 13";
const BLUE: &str = "START 8 3 12\n5 14 1 10\n7 2 15 6\n11 4 13 9";

fn typed(red: &str, blue: &str) -> String {
    format!("rules: knockdowns\n\nRed\n{RED}\nmoves: {red}\n\nBlue\n{BLUE}\nmoves: {blue}\n")
}

fn replayed(text: &str) -> Result<Bout> {
    let record = read(text.as_bytes())?;
    record.slip.map_or(Ok(record.bout), Err)
}

#[test]
fn every_way_of_typing_gives_the_same_match() {
    let clean = typed("E SW", "SE N");
    let saved = json::write(&replayed(&clean).unwrap(), [None; 2]);
    assert_eq!(replayed(&saved).unwrap().score(), [1, 2]);
    for text in [
        typed("1, 12", "14,8"),
        typed("right, down left", "14 -> 8"),
        typed("b4 a3", "(2,3) (2, 4)"),
        typed("2,4 1,3", "start > south-east > north"),
        typed("1. E 2. SW", "1) (2,3) 2) (2, 4)"),
        typed("\n1. 1\n2. 12", "\nRound 1: SE\nRound 2: N"),
        format!("```text\n{clean}```\n"),
        format!("```json\n{saved}```\n"),
        typed("right\nsw", "\n14 8"),
        clean.replace("moves: ", "").replace("rules: ", "Friday's match\n"),
        clean.replace(' ', ",").replace(':', "").replace("START", "").replace('\n', ",,\r\n"),
        clean.replace("START", "0").replace("Red", "Player 1: Red").replace(' ', "\t"),
        clean.replace(RED, "grid: 1 9 4 / 12 7 15 2 / 8 11 3 14 / 6 10 5 13"),
        saved.replace("\"E\",\"SW\"", "1, [1,3]").replace("null", "\"START\"").replace("rules", "Rules"),
    ] {
        let bout = replayed(&text).unwrap_or_else(|error| panic!("{text}\n{error}"));
        assert_eq!(json::write(&bout, [None; 2]), saved, "{text}");
    }
}

#[test]
fn slips_name_the_player_the_round_and_the_choices() {
    let flexible = typed("9", "E").replace("knockdowns", "flexible");
    for (text, complaint) in [
        (typed("E W", "SE N"), "Red, round 2: `W` goes to a square that is already visited"),
        (typed("E", "N"), "Blue, round 1: `N` is off the grid\nhint: the legal moves are E (8), S (5) or SE (14)"),
        (typed("E E", "S"), "Blue, round 2: the move is missing"),
        (typed("15", "S"), "no unvisited neighbor has the number `15`"),
        (typed("south east", "S"), "one move or two"),
        (typed("E", "S").replace("moves", "Red moves"), "`red moves` is not a label"),
        (typed("\n1. E SE\n2. SW N", ""), "round 2 follows 2 moves"),
        ("START 1 9 4   START 8 3 12".into(), "side by side"),
        (typed("2,4", "S"), "one square or two numbers"),
        (
            typed("SE S SW N N NE SE SW", "E E E S W W W S").replace("knockdowns", "knockdown s"),
            "`s` is not a variation",
        ),
        (
            typed("SE SW E SW E", "E E E S W").replace("SE SW E SW E", "E S S SW N N E"),
            "Blue, round 6: the move is missing",
        ),
        (typed("", "").replace("12 7 15", "12 7 7"), "Red: the grid repeats 7; it lacks 15"),
        (typed("", "").replace("12 7 15", "12 7"), "Red: the grid has 14 numbers"),
        (typed("", "").replace("12 7 15", "12 7 l5"), "line 5: `l5` is not a number"),
        (flexible.replace("1 9 4", "1.1 9 4"), "totals 120.1"),
        (flexible.replace("1 9 4\n12 7", "9 2 4\n9 9"), "more than one neighbor has the number `9`"),
        (text::template(Rules::default(), &["Red".into(), "Blue".into()], None), "not filled in"),
        ("{\"rule\": [], \"players\": []}".into(), "did you mean `rules`"),
        ("{\"players\": [1,]}".into(), "not valid JSON"),
        (String::new(), "needs two players"),
    ] {
        let error = replayed(&text).err().unwrap_or_else(|| panic!("{text}")).to_string();
        assert!(error.contains(complaint), "{text}\n{error}");
    }
}

#[test]
fn a_trapped_player_plays_zero_and_two_end_the_match() {
    let cornered = "E S S SW N N";
    let bout = replayed(&typed(cornered, "E E E S W W W S")).unwrap();
    assert_eq!((bout.trapped_in(0), bout.doomed_in(0), bout.is_finished()), (Some(7), Some(4), false));
    assert_eq!(bout.rounds()[7].values, [Number::whole(0), Number::whole(7)]);
    let bout = replayed(&typed(cornered, &format!("{cornered} - 0"))).unwrap();
    assert_eq!((bout.rounds().len(), bout.settled_in(), bout.winner()), (15, Some(6), None));
}

#[test]
fn a_knockout_wins_whatever_the_score() {
    let bout = replayed(
        &typed("E S E", "SE NE S").replace("knockdowns", "knockouts").replace("8 3 12\n5 14 1 10", "3 8 12\n5 14 1 10"),
    )
    .unwrap();
    assert_eq!((bout.score(), bout.winner(), bout.settled_in()), ([1, 2], Some(0), Some(3)));
}

#[test]
fn only_what_json_may_have_rounded_can_miss_the_total() {
    let saved = |first: &str| {
        let grid = format!("[null, {first}, 9, 4, 12, 7, 15, 2, 8, 11, 3, 14, 6, 10, 5, 13]");
        read(format!(r#"{{"rules": ["flexible"], "players": [{{"grid": {grid}}}, {{"grid": {grid}}}]}}"#).as_bytes())
    };
    assert!(saved("1.000000000000002").unwrap().notes[0].contains("taken as 120"));
    assert!(saved("1").unwrap().notes.is_empty());
    assert!(saved("1.000000000001").is_err());
    assert!(
        replayed(&typed("", "").replace("knockdowns", "flexible").replace("1 9 4", "1.000000000000002 9 4")).is_err()
    );
}

proptest::proptest! {
    #[test]
    fn a_saved_match_loads_with_every_decimal(places in 1..=18u32, digits: u64) {
        let part = Number::parse(&format!(".{:01$}", digits % 10u64.pow(places), places as usize)).unwrap();
        let numbers = format!("{part} {} 4", Number::whole(10).difference(part));
        let bout = replayed(&typed("E", "E").replace("knockdowns", "flexible").replace("1 9 4", &numbers)).unwrap();
        proptest::prop_assert_eq!(replayed(&json::write(&bout, [None; 2])).unwrap().grids, bout.grids);

        // Version 1 saved every number as a JSON number.
        let players = bout.grids.map(|grid| serde_json::json!({ "grid": grid, "moves": ["E"] }));
        let first = replayed(&serde_json::json!({ "rules": ["flexible"], "players": players }).to_string()).unwrap();
        proptest::prop_assert_eq!(first.score(), bout.score());
        proptest::prop_assert_eq!(replayed(&json::write(&first, [None; 2])).unwrap().grids, first.grids);
    }
}
