//! `--language`: what pupils read in Spanish, and the Spanish sheets that `grade` reads. The sheets are model-written.

use serde_json::Value;

use crate::Scratch;

/// Requires that the drawn words, titles and descriptions in `folder` hold none of English's commonest words.
#[track_caller]
fn is_all_spanish(scratch: &Scratch, folder: &str, quoted: &[&str]) {
    let english = "(?i)\\b(the|and|of|is|are|on|with|pennies|penny|paperclips?|wins?|board|squares?|game|group|round|\
        red|blue|start|greedy|random|narrows|ring|mixed)\\b";
    let (english, tags) = (regex::Regex::new(english).unwrap(), regex::Regex::new("<[^>]*>").unwrap());
    let figures: Vec<String> = scratch.list(folder).into_iter().filter(|name| name.ends_with(".svg")).collect();
    assert!(!figures.is_empty(), "{folder}");
    for name in figures {
        let words = tags.replace_all(&scratch.text(&format!("{folder}/{name}")), " ").into_owned();
        let words = words.split_whitespace().collect::<Vec<_>>().join(" ");
        let words = quoted.iter().fold(words, |words, quoted| words.replace(quoted, ""));
        assert!(!english.is_match(&words), "{folder}/{name}: {:?} in {words}", english.find(&words));
    }
}

fn column(list: &Value, field: &str) -> String {
    list.as_array().unwrap().iter().map(|item| item[field].as_str().unwrap_or("-")).collect::<Vec<_>>().join(" ")
}

#[test]
fn every_figure_is_in_spanish() {
    let scratch = Scratch::new();
    let grid = "START 1 2 3\n4 5 6 7\n8 9 10 11\n12 13 14 15\n";
    scratch.save("slip.txt", format!("{grid}moves: S E SO\n\n{grid}moves: E S N\n"));
    for (number, line) in [
        "prove 6x6 2,3 5,5",
        "prove 4x4 1,1 4,4",
        "prove 8x2 2,1 6,2 --method induction",
        "prove narrows 1,3 2,3",
        "circuit 3x3",
        "verify 4x4 --circuit \"a1 b1 b2 b1 d4\"",
        "analyze narrows",
        "draw 4x4 --puzzles 2",
        "draw 4x4 --life-size",
        "draw 2kx2 1,2 2k-1,2 --forced --arrow 1,1:2,1 --label 1,1 A",
        "draw 4x4 1,1 2,1 --record 2 + ring --record 2",
        "check \"pennies win iff they are in the same row\" --on 4x4",
        "boards --squares 4 --where \"is balanced\"",
        "boxing new --blank",
        "boxing draw --grid mixed",
        "boxing replay slip.txt --partial",
        "boxing tournament --deals 5",
    ]
    .into_iter()
    .enumerate()
    {
        scratch.run(&format!("{line} --language es --text live -o out-{number}"));
        is_all_spanish(&scratch, &format!("out-{number}"), &[]);
    }
    assert!(scratch.text("out-0/index.html").contains("<html lang=\"es\">"));
}

#[test]
fn json_keeps_its_values_and_each_language_its_folder() {
    let scratch = Scratch::new();
    let [english, spanish] = ["", "--language español"].map(|flag| scratch.json(&format!("prove 4x4 1,1 4,4 {flag}")));
    for field in ["winner", "method", "obstruction", "pennies"] {
        assert_eq!(english[field], spanish[field]);
    }
    assert!(spanish["reason"].as_str().unwrap().starts_with("Cada clip cubre"));
    assert_eq!(scratch.list("output").len(), 2);
}

#[test]
fn what_grade_tells_the_teacher_stays_english() {
    let scratch = Scratch::new();
    scratch.save("hoja.csv", "Group,Penny 1,Penny 2,Winner,Conjecture\n1,a1,b1,pennies,pennies always win\n");
    scratch.save("hand-in.json", include_str!("../../samples/hand-in.json"));
    let told = |language: &str| {
        let text = scratch.run(&format!("grade hoja.csv hand-in.json --board 4x4 --language {language} -o out"));
        let summary = text.split("\nWrote ").next().unwrap().to_string();
        [summary, scratch.text("out/summary.csv"), scratch.text("out/answers.csv")]
    };
    let english = told("en");
    assert!(english[0].contains("wrong. Paperclips win."), "{}", english[0]);
    assert_eq!(told("es"), english);
}

#[test]
fn a_language_that_we_lack_gets_a_note_and_english() {
    let scratch = Scratch::new();
    scratch.save("mine.md", "---\ntitle: Jeu\nlanguage: fr\n---\n\n::: task\nJoue.\n:::\n");
    for line in ["prove 2x2 1,1 1,2 --language fr", "lesson mine.md --no-figures"] {
        assert!(scratch.json(line)["notes"].to_string().contains("no translation for `fr`"), "{line}");
    }
    assert!(scratch.run("prove 2x2 1,1 1,2 --language fr").starts_with("Paperclips win"));
    scratch.refuses("prove 2x2 --language 12", "such as en or es");
}

#[test]
fn a_spanish_lesson_writes_a_sheet_that_grade_reads() {
    let scratch = Scratch::new();
    let task = "Completa: Ganan las monedas exactamente cuando ...\n\n```pennyclip\nrecord 4x4 --games 2\n\
        check \"pennies win if they are in the same row\"\n```";
    scratch.save("mia.md", format!("---\ntitle: Juego\nlanguage: es-MX\n---\n\n::: task\n{task}\n:::\n"));
    scratch.run("lesson mia.md -o out");
    let slides = scratch.text("out/slides.html");
    for words in ["<html lang=\"es\">", "Tarea 1", "Ganan las monedas si las monedas están en la misma fila"] {
        assert!(slides.contains(words), "{words}");
    }
    assert!(scratch.text("out/play.html").contains("Nueva partida"));

    let blank = scratch.text("out/record-sheet.csv");
    assert!(blank.contains("\"Ganador\",\"Conjetura: Ganan las monedas exactamente cuando ...\""), "{blank}");
    let filled = blank.replacen("\"\",\"\",\"\",\"\"", "a1,b1,Clips,they are on the same color", 1).replacen(
        "\"\",\"\",\"\",\"\"",
        "a1,c1,Monedas,",
        1,
    );
    scratch.save("hoja.csv", filled);
    let report = scratch.json("grade hoja.csv --no-figures");
    assert_eq!(column(&report["rows"], "status"), "right right");
    let read_as = &report["groups"][0]["conjectures"][0]["read_as"];
    assert_eq!(read_as, "pennies win if and only if the pennies are on the same color");
}

#[test]
fn a_built_in_lesson_comes_in_spanish_with_its_pictures() {
    let scratch = Scratch::new();
    assert_eq!(scratch.json("lesson --list --language es")["lessons"][0]["title"], "Monedas contra clips");
    let report = scratch.json("lesson paper-boxing --language es-MX --no-figures");
    assert_eq!((&report["title"], &report["notes"]), (&"Boxeo de papel".into(), &serde_json::json!([])));
    scratch.run("lesson paper-boxing --language Spanish --copy -o mia");
    assert_eq!(scratch.list("mia"), ["distritos.svg", "notas.svg", "paper-boxing.md"]);
    assert_eq!(scratch.json("lesson mia/paper-boxing.md --no-figures")["title"], "Boxeo de papel");
    scratch.run("lesson redux --language es -o redux");
    let sheet = scratch.text("redux/record-sheet.csv");
    assert!(sheet.contains("ganan las monedas exactamente cuando ...") && !sheet.contains("narrows"), "{sheet}");
    scratch.save("hoja.csv", sheet.replace("\"Estrecho\",1,\"\",\"\",\"\"", "\"Estrecho\",1,c4,d2,Monedas"));
    assert_eq!(column(&scratch.json("grade hoja.csv --no-figures")["rows"], "status"), "right");
    assert_eq!(scratch.json("lesson paper-boxing --language fr --no-figures")["title"], "Paper Boxing");
}

#[test]
fn sheets_as_a_spanish_speaking_teacher_types_them() {
    let scratch = Scratch::new();
    // Paperclips win the first game of each, and pennies the second.
    for sheet in [
        "Grupo,Partida,Moneda 1,Moneda 2,Ganador\n1,1,a1,b1,Clips\n1,2,a1,c1,Monedas",
        "EQUIPO;N.º de partida;Primera moneda;Segunda moneda;¿Quién ganó?\n1;1;(1,1);(2,1);los clips\n1;2;(1,1);(3,1);Ganaron las monedas",
        "equipo,numero de juego,1ra moneda,2da moneda,quien gano\n1,1,a1,b1,sujetapapeles\n1,2,a1,c1,centavos",
        "Grupo,1.ª moneda,2.ª moneda,¿Quie\u{301}n gano\u{301}?\n1,a1,b1,Jugador B\n1,a1,c1,perdieron los clips",
        "Grupo,Monedas 1 y 2,Resultado\n1,\"(1,1) y (2,1)\",se pudo cubrir\n1,\"(1,1) y (3,1)\",no se pudo cubrir",
        "Grupo,Moneda 1,Moneda 2,¿Se pudo cubrir el tablero?\n1,a1,b1,Sí\n1,a1,c1,No",
        "Grupo,Moneda 1,Moneda 2,¿Ganaron las monedas? (sí/no)\n1,a1,b1,no\n1,a1,c1,si",
        "Grupo,Moneda 1,Moneda 2,¿Ganan los clips?\n1,a1,b1,VERDADERO\n1,a1,c1,FALSO",
        "Grupo,Moneda 1,Moneda 2,¿Quién perdió?\n1,a1,b1,Monedas\n1,a1,c1,Clips",
        "Grupo,Moneda 1,Moneda 2,Predicción,Ganador\n1,a1,b1,Monedas,Clips\n1,a1,c1,Clips,Monedas",
        "Grupo,Tablero,Moneda 1 (fila y columna),Moneda 2 (fila y columna),Ganador\n1,4 por 2,\"1,3\",\"1,4\",clips\n1,4 por 2,\"1,1\",\"1,3\",monedas",
        "Grupo,Moneda 1 x,Moneda 1 y,Moneda 2 x,Moneda 2 y,Ganador\n1,1,1,2,1,clips\n1,1,1,3,1,monedas",
        "Marca temporal,Nombre del grupo,Moneda 1 (ej. a4),Moneda 2 (ej. a4),¿Quién ganó?\n3/2/2026 10:01,Grupo 1,a1,b1,Clips\n3/2/2026 10:02,Grupo 1,a1,c1,Monedas",
        "Grupo: 1\nTablero: Anillo\nPartida,Moneda 1,Moneda 2,Ganador\nEjemplo,a1,b1,Clips\n1,a1,c1,Monedas",
        "Grupo 1\nPartida Moneda 1 Moneda 2 Ganador\n1 (1,1) (2,1) Ganan los clips\n2 (1,1) (3,1) monedas",
    ] {
        scratch.save("hoja.csv", sheet);
        let report = scratch.json("grade hoja.csv --board 4x4 --no-figures");
        assert_eq!(column(&report["rows"], "status"), "right right", "{sheet}\n{report}");
        let group = column(&report["groups"], "name");
        assert!(["Group 1", "Grupo 1"].contains(&&*group), "{sheet}: {group}");
    }
}

#[test]
fn a_denial_in_spanish_is_never_read_as_its_opposite() {
    let scratch = Scratch::new();
    for (heading, pennies_won) in [
        ("¿No se pudo cubrir?", "sí"),
        ("¿Quedó sin cubrir?", "sí"),
        ("¿No ganaron los clips?", "sí"),
        ("Ganador", "no ganaron los clips"),
        ("Ganador", "clips no"),
        ("Ganador", "los clips no pudieron"),
    ] {
        scratch.save("hoja.csv", format!("Grupo,Moneda 1,Moneda 2,{heading}\n1,a1,c1,{pennies_won}\n"));
        let output = scratch.command("grade hoja.csv --board 4x4 --no-figures --json").output().unwrap();
        let report: Value = serde_json::from_slice(&output.stdout).unwrap();
        let status = report["rows"][0]["status"].as_str();
        assert!(matches!(status, Some("right" | "unreadable")) || report["error"].is_object(), "{heading}: {report}");
    }
}

#[test]
fn feedback_is_spanish_and_a_spanish_claim_is_not_marked_wrong() {
    let scratch = Scratch::new();
    let english = "pennies win iff a penny is in a corner";
    scratch.save(
        "hoja.csv",
        format!(
            "Grupo,Tablero,Moneda 1,Moneda 2,Ganador,Conjetura,Circuito\n\
            1,narrows,b3,c3,Monedas,Ganan las monedas si son del mismo color,\n\
            2,4x4,a1,c1,Clips,{english},a1 a2 zz\n"
        ),
    );
    let report = scratch.json("grade hoja.csv --language es --text live -o out");
    let unread = &report["groups"][0]["conjectures"][0];
    assert!(unread["error"].as_str().unwrap().contains("only in English"), "{unread}");
    is_all_spanish(&scratch, "out", &[english]);
    assert!(scratch.text("out/feedback-01-group-1-page-1.svg").contains("solo sabe leer frases en inglés"));
    assert!(scratch.text("out/discussion.html").contains("exactamente cuando al menos una moneda está en una esquina"));
}
