//! Text and pictures as HTML, for slides and for a lesson on screen.

use base64::prelude::{BASE64_STANDARD, Engine};

use super::html::escape;
use super::picture::Kind;
use super::{Inline, Lettered, Picture, Prose, Style, extent};

pub fn prose(blocks: &[Prose]) -> String {
    let block = |block: &Prose| match block {
        Prose::Paragraph(words) => format!("<p dir=\"auto\">{}</p>", inlines(words)),
        Prose::Formula(formula) => format!("<div class=\"formula\">{}</div>", formula.mathml),
        Prose::Code(code) => format!("<pre><code>{}</code></pre>", escape(code.trim_end())),
        Prose::Lettered(lines) => {
            let line = |Lettered { letter, words }: &Lettered| {
                format!("<li><span>{} </span>{}</li>", inlines(std::slice::from_ref(letter)), inlines(words))
            };
            let way = if block.is_backward() == Some(true) { " dir=\"rtl\"" } else { "" };
            let (indent, lines) = (extent::letter_indent(lines), lines.iter().map(line).collect::<String>());
            format!("<ol class=\"lettered\" style=\"--indent:{indent}em\"{way}>{lines}</ol>")
        }
        Prose::Indented(blocks) => format!("<div class=\"indented\">{}</div>", prose(blocks)),
        Prose::List { start, items } => {
            let items: String = items.iter().map(|item| format!("<li>{}</li>", prose(item))).collect();
            let way = if block.is_backward() == Some(true) { " dir=\"rtl\"" } else { "" };
            match start {
                Some(start) => format!("<ol start=\"{start}\"{way}>{items}</ol>"),
                None => format!("<ul{way}>{items}</ul>"),
            }
        }
    };
    blocks.iter().map(block).collect()
}

pub fn inlines(inlines: &[Inline]) -> String {
    let inline = |inline: &Inline| match inline {
        Inline::Text(text, style) => styled(text, style),
        Inline::Formula(formula) => formula.mathml.clone(),
        Inline::Break => "<br>".into(),
    };
    inlines.iter().map(inline).collect()
}

fn styled(text: &str, style: &Style) -> String {
    let mut html = escape(text);
    for (is_on, tag) in [
        (style.code, "code"),
        (style.raised, "sup"),
        (style.lowered, "sub"),
        (style.underlined, "u"),
        (style.struck, "s"),
        (style.italic, "em"),
        (style.bold, "strong"),
    ] {
        if is_on {
            html = format!("<{tag}>{html}</{tag}>");
        }
    }
    match &style.link {
        Some(link) => format!("<a href=\"{}\" target=\"_blank\" rel=\"noreferrer\">{html}</a>", escape(link)),
        None if style.accent => format!("<span class=\"accent\">{html}</span>"),
        None => html,
    }
}

/// The picture itself, as the value of a quoted `src`.
pub fn address(picture: &Picture) -> String {
    let mut address = format!("data:{}", picture.kind.media_type());
    if picture.kind != Kind::Svg {
        address += ";base64,";
        BASE64_STANDARD.encode_string(&picture.bytes, &mut address);
        return address;
    }
    // A quarter smaller than base64.
    address.push(',');
    for &byte in &picture.bytes {
        match byte {
            ..b' ' | b'"' | b'#' | b'%' | b'&' | b'<' | b'>' | 0x7f.. => address += &format!("%{byte:02X}"),
            _ => address.push(byte.into()),
        }
    }
    address
}
