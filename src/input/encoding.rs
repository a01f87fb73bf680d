//! Encodings, line endings and the invisible characters that pasting brings along.

use std::borrow::Cow;
use std::collections::BTreeSet;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::diagnostic::{Diagnostic, Result};

/// How many bytes, from the first that is not ASCII, an older encoding is guessed from.
const SAMPLE: usize = 16 << 10;

/// Fewer different letters than this say little about their alphabet.
const FEWEST_LETTERS: usize = 5;

/// The text of a plain-text file.
pub fn text(bytes: &[u8]) -> Result<String> {
    if let Some(kind) = other_kind(bytes) {
        return Err(not_text(kind));
    }
    let text = match bytes {
        // encoding_rs has no UTF-32.
        [0xff, 0xfe, 0, 0, rest @ ..] => utf32(rest, u32::from_le_bytes),
        [0, 0, 0xfe, 0xff, rest @ ..] => utf32(rest, u32::from_be_bytes),
        // A byte-order mark overrules the guess.
        _ => guess(bytes).decode(bytes).0,
    };
    decoded(&text)
}

/// The same for text whose encoding is known.
pub(super) fn decoded(text: &str) -> Result<String> {
    let text = text.trim_end_matches(['\0', '\x1a']);
    if text.contains('\0') {
        return Err(not_text("binary data"));
    }
    Ok(tidy(text))
}

/// Only these kinds are asked after, since the signs of others, such as `BM` and `MZ`, can begin a line of text.
fn other_kind(bytes: &[u8]) -> Option<&'static str> {
    let kinds = [
        ("rtf", "rich text (RTF)"),
        ("pdf", "a PDF"),
        ("png", "a picture"),
        ("jpg", "a picture"),
        ("zip", "an office document or a zip archive"),
        ("gz", "a compressed file"),
    ];
    let (_, kind) = kinds.into_iter().find(|(extension, _)| infer::is(bytes, extension))?;
    Some(kind)
}

fn not_text(kind: &str) -> Diagnostic {
    Diagnostic::new(format!("this is {kind}, not plain text")).hint("save it as plain text (.txt) or as CSV")
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    if let Some(encoding) = unmarked_utf16(bytes) {
        return encoding;
    }
    if str::from_utf8(bytes).is_ok() {
        return UTF_8;
    }
    let end = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE);
    if !has_letters_to_guess_from(&bytes[..end]) {
        return WINDOWS_1252;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..end], end == bytes.len());
    // Naming a Western country settles doubtful cases, such as one accent in a name, for Windows-1252.
    detector.guess(Some(b"uk"), Utf8Detection::Deny)
}

/// chardetng looks for words, and would take a board's row of `·` for one in Cyrillic.
fn has_letters_to_guess_from(bytes: &[u8]) -> bool {
    // In Windows-1252: an ellipsis, curly quotes and dashes, a fixed space, `·` and `×`.
    let is_sign = |byte: &u8| matches!(byte, 0x85 | 0x91..=0x97 | 0xa0 | 0xb7 | 0xd7);
    let (signs, letters): (Vec<u8>, Vec<u8>) = bytes.iter().copied().filter(|byte| !byte.is_ascii()).partition(is_sign);
    letters.len() > signs.len() && BTreeSet::from_iter(letters).len() >= FEWEST_LETTERS
}

/// chardetng never guesses UTF-16. Without a byte-order mark, it shows as a zero on one side of each ASCII letter.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    if !bytes.len().is_multiple_of(2) {
        return None;
    }
    let head = &bytes[..bytes.len().min(4096)];
    let zeros = |start| head.iter().skip(start).step_by(2).filter(|&&byte| byte == 0).count();
    let strays = head.len() / 50;
    match (zeros(0), zeros(1)) {
        (0, odd) if odd > strays => Some(UTF_16LE),
        (even, 0) if even > strays => Some(UTF_16BE),
        _ => None,
    }
}

fn utf32(bytes: &[u8], number: fn([u8; 4]) -> u32) -> Cow<'static, str> {
    let (units, _) = bytes.as_chunks();
    units.iter().map(|&unit| char::from_u32(number(unit)).unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
}

/// `text` with one kind of line ending, one kind of space and nothing invisible.
fn tidy(text: &str) -> String {
    // Most files need no tidying, and the largest are worth not copying twice.
    if text.is_ascii() && !text.contains('\r') && !text.contains('\x0c') {
        return text.into();
    }
    let plain = |c| match c {
        '\r' | '\x0c' | '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{3000}' => Some(' '),
        '\u{feff}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{ad}' => None,
        _ => Some(c),
    };
    text.replace("\r\r\n", "\n").replace("\r\n", "\n").chars().filter_map(plain).collect()
}

#[cfg(test)]
mod tests {
    use encoding_rs::{SHIFT_JIS, WINDOWS_1251, WINDOWS_1252};

    use super::text as decode;

    #[test]
    fn every_encoding_gives_the_same_text() {
        let text = "é·\n#\n";
        let wide = |text: &str, unit: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(unit).collect::<Vec<u8>>();
        for bytes in [
            "\u{feff}é·\r\n#\r\n".as_bytes().to_vec(),
            b"\xe9\xb7\r#\r\x1a".to_vec(),
            wide(text, u16::to_le_bytes),
            wide(text, u16::to_be_bytes),
            wide("\u{feff}é·\r\r\n#\u{2028}", u16::to_be_bytes),
            "\u{feff}é·\n#\n".chars().flat_map(|c| u32::from(c).to_le_bytes()).collect(),
        ] {
            assert_eq!(decode(&bytes).unwrap(), text, "{bytes:?}");
        }
    }

    #[test]
    fn short_western_files_stay_western() {
        let mut misread = Vec::new();
        let boards = ["", "##·\n·##\n", "x··x\nxxxx\n", "1·1·\n", "····\n·##·\n", "4×4\n", "“B”,(1,4) – (4,2)…\n"];
        let titles = "Équipe Pièce Niño Año Größe Grün São Ação Blå Rød Æble Cœur Noël Città Où Þór 5€ 1º 2ª Nº ½ n² ¿Sí? \
            «B» é à Ñ ÉÉ £1 5° l´a";
        for title in titles.split_whitespace() {
            for board in boards {
                for count in [1, 2, 6, 20] {
                    let text = format!("{title}\n").repeat(count) + board;
                    let read = decode(&WINDOWS_1252.encode(&text).0).unwrap();
                    if read != text {
                        misread.push((text, read));
                    }
                }
            }
        }
        for board in boards {
            for title in [
                "",
                titles,
                "Équipe;Pièce à côté;Garçon\n",
                "Größe,Grün,Äpfel,Übung\n",
                "¿Quién ganó? Niño, más aquí\n",
            ] {
                let text = format!("{title}{board}");
                assert_eq!(decode(&WINDOWS_1252.encode(&text).0).unwrap(), text);
            }
        }
        assert_eq!(misread, []);
    }

    #[test]
    fn other_alphabets_are_recognized() {
        for (encoding, text) in [
            (WINDOWS_1251, "Group,Conjecture\nКрасная команда,Монеты выигрывают на клетках одного цвета\n"),
            (SHIFT_JIS, "Group,Conjecture\nあかいチーム,おなじ色のマスならコインがかちます\n"),
        ] {
            assert_eq!(decode(&encoding.encode(text).0).unwrap(), text);
        }
    }

    #[test]
    fn binary_data_is_named() {
        assert!(decode(b"\x7fELF\0\0\0\x01").unwrap_err().message().contains("binary"));
    }
}
