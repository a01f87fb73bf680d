//! Encodings, line endings and the invisible characters that pasting brings along.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::not_text;
use crate::diagnostic::Result;

pub fn decode(bytes: &[u8]) -> Result<String> {
    let text = match bytes {
        [0xff, 0xfe, 0, 0, rest @ ..] => utf32(rest, u32::from_le_bytes),
        [0, 0, 0xfe, 0xff, rest @ ..] => utf32(rest, u32::from_be_bytes),
        _ => match (guess(bytes), str::from_utf8(bytes)) {
            (encoding, Ok(text)) if encoding == UTF_8 => text.into(),
            (encoding, _) => encoding.decode(bytes).0,
        },
    };
    let text = text.trim_end_matches(['\0', '\x1a']);
    if text.contains('\0') {
        return Err(not_text("binary data"));
    }
    // Most files need no tidying, and the largest are worth not copying twice.
    if text.is_ascii() && !text.contains('\r') && !text.contains('\x0c') {
        return Ok(text.into());
    }
    let tidy = |c| match c {
        '\r' | '\x0c' | '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{3000}' => Some(' '),
        '\u{feff}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{ad}' => None,
        _ => Some(c),
    };
    Ok(text.replace("\r\r\n", "\n").replace("\r\n", "\n").chars().filter_map(tidy).collect())
}

/// The encoding of a file without a byte-order mark; `decode` lets a mark overrule it.
fn guess(bytes: &[u8]) -> &'static Encoding {
    let head = &bytes[..bytes.len().min(4096)];
    let zeros = |start| head.iter().skip(start).step_by(2).filter(|&&byte| byte == 0).count();
    match (zeros(0), zeros(1)) {
        (0, odd) if odd > 0 && bytes.len().is_multiple_of(2) && odd * 50 > head.len() => UTF_16LE,
        (even, 0) if even > 0 && bytes.len().is_multiple_of(2) && even * 50 > head.len() => UTF_16BE,
        _ if str::from_utf8(bytes).is_ok() => UTF_8,
        _ => WINDOWS_1252,
    }
}

fn utf32(bytes: &[u8], number: fn([u8; 4]) -> u32) -> Cow<'static, str> {
    bytes.as_chunks().0.iter().map(|&unit| char::from_u32(number(unit)).unwrap_or('\u{fffd}')).collect()
}

#[cfg(test)]
mod tests {
    use super::decode;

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
    fn binary_data_is_named() {
        assert!(decode(b"\x7fELF\0\0\0\x01").unwrap_err().message().contains("binary"));
    }
}
