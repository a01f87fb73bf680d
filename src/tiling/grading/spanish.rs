//! The words of a Spanish record sheet, as the English ones that the rest of `grading` knows.
//!
//! A word that English has too, such as "no", "a" or "y", changes only among Spanish ones.

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::plain_text::unaccented;
use crate::tiling::board::notation;

/// Each English phrase, with the Spanish ones for it between commas. The longest that fits is taken.
const GLOSSARY: &[(&str, &str)] = &[
    // The players, and who won
    ("penny", "moneda,centavo,ficha"),
    ("pennies", "monedas,centavos,fichas"),
    ("paperclips", "sujetapapeles,clips de papel,clipes,ganchos,presillas"),
    ("the clip", "el clip"),
    ("player", "jugador,jugadora"),
    ("players", "jugadores"),
    ("winner", "ganador,ganadora,ganador a,ganadores,ganadoras,vencedor"),
    ("loser", "perdedor,perdedora,perdedores"),
    ("won", "gana,ganan,gano,ganaron"),
    ("lost", "pierde,pierden,perdio,perdieron"),
    ("did not win", "no gana,no ganan,no gano,no ganaron"),
    ("will win", "ganara,ganaran,va a ganar,van a ganar"),
    ("result", "resultado"),
    ("covered", "cubierto,cubierta,cubrieron,cubriste,cubrimos,cubrio,cubren,cubre"),
    ("cover", "cubrir,cubrirlo,recubrimiento,cubrimiento"),
    ("can be covered", "se puede cubrir,se pudo cubrir"),
    ("cannot be covered", "no se puede cubrir,no se pudo cubrir"),
    ("can be done", "se puede,se pudo"),
    ("cannot be done", "no se puede,no se pudo"),
    ("could", "puede,pueden,puedes,pudo,pudieron,pudiste,lograste,lograron"),
    ("could not", "no puede,no pueden,no puedes,no pudo,no pudieron,no pudiste,no lograste,no lograron"),
    ("not", "no se,no es,no fue,no esta,no quedo,sin"),
    ("not covered", "no cubierto,no cubrieron,no cubriste,no cubrimos,no cubrio,no cubren,no cubre"),
    ("gave up", "se rindio,se rindieron"),
    ("possible", "posible"),
    ("impossible", "imposible"),
    ("yes", "si"),
    ("yes if", "si si"),
    ("means", "significa"),
    // Columns
    ("group", "grupo"),
    ("team", "equipo"),
    ("table", "mesa"),
    ("pair", "pareja"),
    ("name", "nombre"),
    ("names", "nombres"),
    ("surname", "apellido,apellidos"),
    ("student", "alumno,alumna,estudiante"),
    ("students", "alumnos,alumnas,estudiantes"),
    ("members", "integrantes,miembros"),
    ("class", "clase,curso,grado,salon,aula"),
    ("period", "periodo"),
    ("section", "seccion"),
    ("teacher", "docente,maestro,maestra,profesor,profesora,profe"),
    ("board", "tablero"),
    ("size", "tamano"),
    ("width", "ancho,anchura"),
    ("height", "alto,altura"),
    ("game", "partida,juego"),
    ("round", "ronda"),
    ("example", "ejemplo,ej"),
    ("number", "numero,nro,n º"),
    ("game number", "numero de partida,numero de juego,num de partida,no de partida,n º de partida,n de partida"),
    ("group number", "numero de grupo,numero de equipo,num de grupo,no de grupo,n º de grupo,n de grupo"),
    ("many", "cuantos,cuantas"),
    ("square", "casilla,cuadro"),
    ("squares", "casillas,cuadros"),
    ("position", "posicion,lugar"),
    ("positions", "posiciones"),
    ("coordinates", "coordenadas"),
    ("y", "coordenada y"),
    ("column", "columna"),
    ("columns", "columnas"),
    ("row", "fila,renglon"),
    ("rows", "filas,renglones"),
    ("first", "primer,primera,primero"),
    ("second", "segunda,segundo"),
    ("third", "tercer,tercera,tercero"),
    ("fourth", "cuarta,cuarto"),
    ("one", "uno"),
    ("two", "dos"),
    ("colors", "colores"),
    ("distance", "distancia"),
    ("conjecture", "conjetura,conjeturas,afirmacion,hipotesis,regla"),
    ("reason", "razon,motivo,explicacion,justificacion"),
    ("why", "por que"),
    ("reading", "lectura,interpretacion,traduccion"),
    ("comment", "comentario,comentarios,observaciones"),
    ("prediction", "prediccion,pronostico"),
    ("think", "crees,creen,piensas"),
    ("correct", "correcto,correcta"),
    ("solution", "solucion,soluciones"),
    ("circuit", "circuito,ciclo"),
    ("stuck", "atascadas"),
    // What form tools add
    ("timestamp", "marca temporal"),
    ("time", "hora"),
    ("date", "fecha"),
    ("start", "inicio"),
    ("completion", "finalizacion"),
    ("email", "correo"),
    ("points", "puntos,puntuacion,puntaje,calificacion"),
    // Small words
    ("the", "el,la,los,las"),
    ("of", "de"),
    ("of the", "del"),
    ("who", "quien,quienes"),
    ("what", "que,cual"),
    ("when", "cuando"),
    ("exactly", "exactamente"),
    ("played", "jugo,juega,jugaron"),
    ("with", "con"),
    ("for", "para"),
    ("in", "en"),
    ("by", "por"),
    ("this", "este,esta"),
    ("your", "tu,su"),
    ("our", "nuestra,nuestro"),
    ("all", "todo,todas"),
    ("rest", "resto"),
    ("is", "es,fue,quedo"),
    ("", "se,lo"),
];

/// Words that are names or English too, and so cannot by themselves show that a cell is Spanish.
const DOUBTFUL: &str = "el la de del con en es se lo su tu si sin dos uno alto mesa para por ej este salon";

const LONGEST_PHRASE: usize = 4;

/// `words` are in lower case. With no Spanish among them, they come back as they are.
pub fn in_english(words: Vec<String>) -> Vec<String> {
    let bare: Vec<String> = words.iter().map(|word| unaccented(word)).collect();
    let (mut english, mut is_spanish, mut at) = (Vec::<&str>::new(), false, 0);
    while at < bare.len() {
        let phrase = |length: usize| Some((length, gloss(&bare.get(at..at + length)?.join(" "))?));
        let found = (1..=LONGEST_PHRASE).rev().find_map(phrase);
        let follows_a_number = at > 0 && bare[at - 1].starts_with(|c: char| c.is_ascii_digit());
        let is_between = at > 0 && at + 1 < bare.len();
        match (found, &*bare[at]) {
            (Some((length, phrase)), word) => {
                is_spanish |= length > 1 || !DOUBTFUL.split(' ').any(|it| it == word);
                english.extend(phrase.split_whitespace());
                at += length - 1;
            }
            (None, "ª" | "º" | "ra" | "da" | "ta" | "er" | "era" | "ro" | "do") if follows_a_number => {
                english.push("th")
            }
            (None, "y")
                if is_between && !bare.iter().any(|word| word == "x") && !follows_a_penny(&english, &bare[at + 1]) =>
            {
                english.push("and");
            }
            (None, _) => english.push(&words[at]),
        }
        at += 1;
    }
    if is_spanish { subject_first(english).into_iter().map(String::from).collect() } else { words }
}

fn gloss(spanish: &str) -> Option<&'static str> {
    static GLOSSES: LazyLock<HashMap<&str, &str>> = LazyLock::new(|| {
        GLOSSARY.iter().flat_map(|&(english, all)| all.split(',').map(move |spanish| (spanish, english))).collect()
    });
    GLOSSES.get(spanish).copied()
}

/// In "Moneda 1 y (fila)", the y is a coordinate.
fn follows_a_penny(before: &[&str], next: &str) -> bool {
    matches!(before, [.., "penny", _]) && ["fila", "renglon"].contains(&next)
}

/// "Perdieron las monedas" as "the pennies lost".
fn subject_first(mut words: Vec<&str>) -> Vec<&str> {
    match words[..] {
        ["lost", _, ..] => words.rotate_left(1),
        ["did", "not", "win", _, ..] => words.rotate_left(3),
        _ => {}
    }
    words
}

/// The word for a named board that a Spanish page or sheet calls `name`, or a size such as "4 por 4".
pub fn board(name: &str) -> Option<String> {
    let name = unaccented(name);
    let name = ["el ", "la ", "tablero ", "de "].iter().fold(name.trim(), |name, idle| name.trim_start_matches(idle));
    let (name, order) = name.split_at(name.find(':').unwrap_or(name.len()));
    let word = match name {
        "estrecho" => "narrows",
        "mutilado" => "mutilated",
        "anillo" => "ring",
        "letra t" => "tee",
        "asa" => "handle",
        "azteca" => "aztec",
        "escalera" => "stairs",
        other => other,
    };
    let word = word.replace(" por ", "x") + order;
    notation::size_or_name(&word).map(|_| word)
}
