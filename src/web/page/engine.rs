//! The library as WebAssembly, packed to travel inside a page.

use std::sync::Arc;

use base64::Engine as _;
use base64::engine::general_purpose::STANDARD;

/// Which state of the source this program was built from.
const SOURCE: &str = env!("PENNYCLIP_SOURCE");
const UNPACKER: &str = "<script type=\"text/plain\" id=\"unpacker\">";
const ENGINE: &str = "<script type=\"text/plain\" id=\"engine\" data-source=\"";

/// The engine that a page carries. Cheap to clone.
#[derive(Clone)]
pub struct Engine {
    source: Arc<str>,
    /// Both in base64.
    unpacker: Arc<str>,
    packed: Arc<str>,
}

impl Engine {
    /// `unpacker` is the small program that turns `packed` into WebAssembly.
    pub fn new(unpacker: &[u8], packed: &[u8]) -> Self {
        Self {
            source: SOURCE.into(),
            unpacker: STANDARD.encode(unpacker).into(),
            packed: STANDARD.encode(packed).into(),
        }
    }

    /// The one that the ready-made programs have.
    pub fn built_in() -> Option<Self> {
        Self::in_page(include_bytes!(concat!(env!("OUT_DIR"), "/engine.html")))
    }

    /// The one in a page that carries it, such as pennyclip.html.
    pub fn in_page(page: &[u8]) -> Option<Self> {
        let page = str::from_utf8(page).ok()?;
        let after = |opening| Some(page.split_once(opening)?.1.split_once("</script>")?.0);
        let (unpacker, (source, packed)) = (after(UNPACKER)?, after(ENGINE)?.split_once("\">")?);
        // They go back into a page as they are.
        let is_plain = |text: &str| text.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"+/=".contains(&byte));
        let is_sound = [source, unpacker, packed].into_iter().all(is_plain);
        is_sound.then(|| Self { source: source.into(), unpacker: unpacker.into(), packed: packed.into() })
    }

    /// If not, it may not know every question that this program's scripts ask.
    pub fn is_of_this_version(&self) -> bool {
        *self.source == *SOURCE
    }

    /// What engine.js reads.
    pub(super) fn elements(&self) -> String {
        let Self { source, unpacker, packed } = self;
        let worker =
            format!("<script type=\"text/plain\" id=\"worker\">\n{}</script>", include_str!("assets/worker.js"));
        format!("{worker}\n{UNPACKER}{unpacker}</script>\n{ENGINE}{source}\">{packed}</script>")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_engine_comes_back_out_of_a_page_unless_it_was_cut_or_changed() {
        let page = Engine::new(b"unpacker", b"LZIP and so on").elements();
        let found = Engine::in_page(page.as_bytes()).unwrap();
        assert!(found.is_of_this_version());
        assert_eq!(found.elements(), page);
        assert!(!Engine::in_page(page.replace(SOURCE, "0").as_bytes()).unwrap().is_of_this_version());
        for damaged in [&page[..page.len() - 12], &page.replace("TFpJ", "TFpJ<b>"), "<html>", ""] {
            assert!(Engine::in_page(damaged.as_bytes()).is_none());
        }
    }
}
