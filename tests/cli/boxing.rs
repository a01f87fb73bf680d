use serde_json::{Value, json};

use crate::Scratch;

#[test]
fn a_replay_scores_the_match_and_draws_each_round() {
    let scratch = Scratch::with_samples();
    let answer = scratch.json("boxing replay samples/match.json -o out");
    assert_eq!(answer["rounds"][0], json!({"values": [7.5, 14], "points": [0, 1]}));
    assert_eq!(
        [&answer["score"], &answer["finished"], &answer["winner"]],
        [&json!([2, 4]), &json!(false), &Value::Null]
    );
    // Red won by 4 and by 5, and lost by 6.5, 2, 5 and 3.
    let margins = json!({"rounds_won": 2, "average_winning_margin": 4.5, "average_losing_margin": 4.125, "waste": 7});
    assert_eq!(answer["margins"][0], margins);
    assert_eq!(scratch.list("out").len(), 6 + 2);
}

#[test]
fn a_slip_is_refused_or_drawn_up_to() {
    let scratch = Scratch::with_samples();
    scratch.save("slip.json", scratch.text("samples/match.json").replace(r#""S", "SE""#, r#""N", "SE""#));
    scratch.refuses("boxing replay slip.json", "Red, round 3: `N` goes to a square that is already visited");
    let answer = scratch.json("boxing replay slip.json --partial");
    assert!(answer["rounds"].as_array().unwrap().len() == 2 && answer["slip"].is_string());
}

#[test]
fn one_bad_file_does_not_stop_a_class() {
    let scratch = Scratch::with_samples();
    scratch.save("class/a.txt", "not a match");
    scratch.save("class/b.txt", scratch.text("samples/match.txt"));
    let answer = scratch.json("boxing replay class -o out");
    assert!(answer["matches"][0]["error"].is_string() && answer["matches"][1]["winner"] == 1);
    assert_eq!(scratch.list("out"), ["index.html", "match-02-b.svg", "summary.svg"]);
}

#[test]
fn neither_mix_can_be_exploited() {
    let answer = Scratch::with_samples().json("boxing solve samples/match.txt --after 6 --no-figures");
    let payoffs: Vec<Vec<f64>> = serde_json::from_value(answer["payoffs"].clone()).unwrap();
    let (value, share) = (answer["value"].as_f64().unwrap(), |p: usize, i: usize| {
        answer["mixes"][p][i]["probability"].as_f64().unwrap()
    });
    for row in &payoffs {
        assert!(row.iter().enumerate().map(|(j, payoff)| share(1, j) * payoff).sum::<f64>() <= value + 1e-6);
    }
    for j in 0..payoffs[0].len() {
        assert!(payoffs.iter().enumerate().map(|(i, row)| share(0, i) * row[j]).sum::<f64>() >= value - 1e-6);
    }
    assert_eq!(Scratch::with_samples().json("boxing solve samples/match.txt")["value"], -1.0);
}

#[test]
fn a_match_is_saved_resumed_and_finished() {
    let scratch = Scratch::new();
    let play = |line: &str, keys: &str| {
        let output =
            scratch.command(&format!("{line} --json")).write_stdin(keys).assert().success().get_output().clone();
        (serde_json::from_slice::<Value>(&output.stdout).unwrap(), String::from_utf8(output.stderr).unwrap())
    };
    let (first, talk) =
        play("boxing play --against greedy --seed 4", "1 2 3 4 5 6 7\n8 9 10 11 12 13 14 15\nnorth\ne\n2\nquit\n");
    assert!(talk.contains("`north` is off the grid") && first["rounds"][1]["values"][0] == 2, "{talk}");
    let (second, _) =
        play("boxing play --resume output/boxing-play/match.json", "e\ns\nw\nw\nw\ns\ne\ne\ne\ns\nw\nw\nw\n");
    assert!(second["finished"] == true && second["rounds"][1] == first["rounds"][1]);
    assert_eq!(scratch.json("boxing replay output/boxing-play/match.json --no-figures")["rounds"], second["rounds"]);
    assert!(scratch.path("output/boxing-play/timeline.svg").exists());

    // Red types Blue's grid, and the finished match above is left alone.
    let (third, _) =
        play("boxing play --two-players --rules adversarial", "15 14 13 12 11 10 9 8 7 6 5 4 3 2 1\n\ne\ne\n");
    assert_eq!((&third["rounds"][0]["values"][1], scratch.list("output").len()), (&json!(15), 2));
}

#[test]
fn a_new_match_file_replays_and_is_never_overwritten() {
    let scratch = Scratch::new();
    scratch.run("boxing new --grid all-or-nothing,mixed -o out");
    scratch.save("out/match.txt", scratch.text("out/match.txt").replace("moves:\n", "moves: E\n"));
    scratch.run("boxing new --blank -o out");
    assert_eq!(scratch.list("out"), ["grids.svg", "match-2.txt", "match.txt"]);
    assert_eq!(scratch.json("boxing replay out/match.txt --no-figures")["rounds"][0]["values"], json!([15, 6]));
}

#[test]
fn a_tournament_repeats_from_its_seed() {
    let scratch = Scratch::with_samples();
    let run = |seed| {
        scratch.json(&format!("boxing tournament samples/match.txt --deals 50 --seed {seed} --no-figures"))["pairings"]
            .clone()
    };
    let pairings = run(1);
    assert!(pairings == run(1) && pairings != run(2));
    assert_eq!(["wins", "draws", "losses"].map(|field| pairings[0][field].as_u64().unwrap()).iter().sum::<u64>(), 100);
    scratch.refuses("boxing tournament --deals 2000000", "limit");
}

#[test]
fn a_drawing_shows_the_position_and_keeps_the_result_back() {
    let scratch = Scratch::with_samples();
    let answer = scratch.json("boxing draw samples/match.txt --after 1 --player 2 --choices -o blue.svg");
    let description = answer["description"].as_str().unwrap();
    assert!(description.starts_with("Blue's grid: START, 13, 11, 8; 2, 1,"), "{description}");
    assert!(description.ends_with("Marked as next steps: 13, 1, 12 and 5."), "{description}");
    scratch.run("boxing draw samples/match.txt -o whole.svg");
    assert!(["wins", "score"].iter().all(|word| !scratch.text("whole.svg").to_lowercase().contains(word)));
    assert_eq!(scratch.json("boxing draw --grid mixed,all-or-nothing")["grids"].as_array().unwrap().len(), 2);
    assert_eq!(scratch.json("boxing draw --blank")["grids"], json!([]));
    scratch.refuses("boxing draw", "nothing to draw");
    scratch.refuses("boxing draw samples/match.txt --after 16", "past the end");
}

#[test]
fn a_later_review_agrees_with_the_whole_one() {
    let scratch = Scratch::new();
    scratch.save("match.txt", include_str!("../../samples/match.txt"));
    let review = |flag: &str| scratch.json(&format!("boxing replay match.txt {flag} --no-figures"))["review"].clone();
    let (whole, later) = (review("--review"), review("--review-from 4"));
    for played in 0..=15 {
        let [whole, later] = [&whole, &later].map(|review| review["values"][played].as_f64());
        assert_eq!(later.map(|later| (later - whole.unwrap()).abs() < 1e-6), (played >= 3).then_some(true));
    }
    for round in 0..15 {
        let [whole, later] = [&whole, &later].map(|review| &review["rounds"][round]);
        assert_eq!(later.is_null(), round < 3);
        assert!(round < 3 || [0, 1].iter().all(|&p| later["mistakes"][p]["played"] == whole["mistakes"][p]["played"]));
    }
    assert!(scratch.run("boxing replay match.txt --review-from 15").contains("starts with round 15"));
}
