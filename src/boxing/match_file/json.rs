//! Matches as JSON.

use serde_json::{Map, Value};

use super::written::{MOST_NOTES, Player, Written};
use crate::boxing::moves::directions;
use crate::boxing::strategy::Strategy;
use crate::boxing::{Bout, Number, Rules};
use crate::diagnostic::{self, Diagnostic, Result, cause, quoted};

const SHAPE: &str =
    r#"write {"rules": [], "players": [{"name": "Red", "grid": [[null,1,9,4], ...], "moves": ["E"]}, ...]}"#;

pub(super) fn read(text: &str) -> Result<Written> {
    let value: Value = serde_json::from_str(text).map_err(|error| {
        let line = text.lines().nth(error.line().saturating_sub(1)).unwrap_or_default();
        let column = line.char_indices().take_while(|(at, _)| at + 1 < error.column()).count();
        let hint = if line.contains(['“', '”', '\'']) {
            "JSON needs plain double quotes"
        } else {
            "look for a missing or extra comma, quote or bracket"
        };
        Diagnostic::new(format!("this is not valid JSON: {error}")).at(Some(error.line()), line, column, 1).hint(hint)
    })?;
    let mut notes = Vec::new();
    let [rules, players] = fields(&value, ["rules", "players"], &mut notes)?;
    let rules =
        Rules::read(list(rules).iter().map(word).collect::<Vec<_>>().iter().flat_map(|rules| rules.split([',', ' '])))?;
    let players =
        (1..).zip(list(players)).map(|(seat, value)| player(value, seat, &mut notes)).collect::<Result<_>>()?;
    Ok(Written { rules, players, notes })
}

pub fn write(bout: &Bout, computers: [Option<Strategy>; 2]) -> String {
    fn json(value: &impl serde::Serialize) -> String {
        serde_json::to_string(value).unwrap_or_default()
    }
    let [first, second] = [0, 1].map(|p| {
        let computer = computers[p].map(|strategy| format!(", \"computer\": {}", json(&strategy))).unwrap_or_default();
        let rows = bout.grids[p].rows().map(|row| row.map(|number| number.map(exact)));
        let (name, grid, moves) = (json(&bout.names[p]), json(&rows), json(&directions(bout, p)));
        format!("  {{\"name\": {name}{computer},\n   \"grid\": {grid},\n   \"moves\": {moves}}}")
    });
    format!("{{\"rules\": {}, \"players\": [\n{first},\n{second}]}}\n", json(&bout.rules))
}

/// In quotes if reading it as a JSON number would round it.
fn exact(number: Number) -> Value {
    let plain = serde_json::json!(number);
    let read_back = serde_json::from_str(&plain.to_string()).ok().and_then(|value| Number::parse(&word(&value)));
    if read_back == Some(number) { plain } else { number.to_string().into() }
}

fn player(value: &Value, seat: usize, notes: &mut Vec<String>) -> Result<Player> {
    let [name, grid, moves, computer] = fields(value, ["name", "grid", "moves", "computer"], notes)?;
    let name = word(name);
    let who = if name.is_empty() { format!("player {seat}") } else { quoted(&name).replace('`', "") };
    let values = list(grid).iter().flat_map(|row| if row.is_null() { std::slice::from_ref(row) } else { list(row) });
    let may_be_rounded = values.clone().any(Value::is_number);
    let mut cells: Vec<String> = values.map(word).collect();
    if cells
        .first()
        .is_some_and(|first| Number::parse(first).is_none_or(|n| cells.len() == 16 && n == Number::default()))
    {
        cells.remove(0);
    }
    let number = |(place, cell): (usize, &String)| {
        Number::parse(cell).ok_or_else(|| {
            let found = if cell.is_empty() { "no number".into() } else { quoted(cell) };
            let error =
                Diagnostic::new(format!("the grid has {found} in row {}, column {}", place / 4 + 1, place % 4 + 1))
                    .because(cause!("complaint-grid-cell", row = place / 4 + 1, column = place % 4 + 1));
            error.hint("every square but START needs a number from 0 up, with at most 18 decimals").within(&who)
        })
    };
    let numbers = (1..).zip(&cells).map(number).collect::<Result<_>>()?;
    let moves = match moves {
        Value::String(line) => super::text::move_words(line)?,
        _ => list(moves).iter().map(word).collect(),
    };
    let computer = serde_json::from_value(computer.clone()).map_err(|_| {
        Diagnostic::new(format!("{} is not a strategy", quoted(&word(computer))))
            .hint("write random, greedy, win-small or perfect")
    })?;
    Ok(Player { name, numbers, may_be_rounded, moves, computer })
}

/// The named fields of an object. A misspelled one is an error, since dropping it would change the match.
fn fields<'a, const N: usize>(value: &'a Value, names: [&str; N], notes: &mut Vec<String>) -> Result<[&'a Value; N]> {
    let object: &Map<_, _> =
        value.as_object().ok_or_else(|| Diagnostic::new("this JSON is not laid out as a match").hint(SHAPE))?;
    for key in object.keys().filter(|key| !names.iter().any(|name| name.eq_ignore_ascii_case(key))) {
        if let Some(name) = diagnostic::nearest(key, names).or(key.starts_with("variation").then_some("rules")) {
            return Err(Diagnostic::new(format!("{} is not a field of a match", quoted(key)))
                .hint(format!("did you mean `{name}`?")));
        } else if notes.len() < MOST_NOTES {
            notes.push(format!("The field {} was not used.", quoted(key)));
        }
    }
    Ok(names.map(|name| {
        object.iter().find(|(key, _)| key.eq_ignore_ascii_case(name)).map_or(&Value::Null, |(_, value)| value)
    }))
}

fn list(value: &Value) -> &[Value] {
    match value {
        Value::Null => &[],
        Value::Array(items) => items,
        one => std::slice::from_ref(one),
    }
}

fn word(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.trim().into(),
        Value::Number(number) => number.as_f64().unwrap_or(f64::NAN).to_string(),
        other => other.to_string(),
    }
}
