//! The library as WebAssembly, packed to travel inside a page.

use std::sync::Arc;

use base64::Engine as _;
use base64::engine::general_purpose::STANDARD;

/// Which state of the source this program was built from.
const SOURCE: &str = env!("PENNYCLIP_SOURCE");
const OPENING: &str = "<script type=\"text/plain\" id=\"engine\" data-source=\"";

/// The engine that answers the pupils' questions. Cheap to clone.
#[derive(Clone)]
pub struct Engine {
    source: Arc<str>,
    /// Gzipped, and then in base64.
    packed: Arc<str>,
}

impl Engine {
    pub fn new(gzipped: &[u8]) -> Self {
        Self { source: SOURCE.into(), packed: STANDARD.encode(gzipped).into() }
    }

    /// The one that the ready-made programs have.
    pub fn built_in() -> Option<Self> {
        Self::in_page(include_bytes!(concat!(env!("OUT_DIR"), "/engine.html")))
    }

    /// The one in a page that carries it, such as pennyclip.html.
    pub fn in_page(page: &[u8]) -> Option<Self> {
        let (_, element) = str::from_utf8(page).ok()?.split_once(OPENING)?;
        let (source, packed) = element.split_once("</script>")?.0.split_once("\">")?;
        // Both go back into a page as they are.
        let is_plain = |text: &str| text.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"+/=".contains(&byte));
        let is_gzipped = packed.starts_with("H4sI");
        (is_plain(source) && is_plain(packed) && is_gzipped)
            .then(|| Self { source: source.into(), packed: packed.into() })
    }

    /// If not, it may not know every question that this program's scripts ask.
    pub fn is_of_this_version(&self) -> bool {
        *self.source == *SOURCE
    }

    /// What engine.js reads.
    pub(super) fn elements(&self) -> String {
        let Self { source, packed } = self;
        let worker = include_str!("assets/worker.js");
        format!("<script type=\"text/plain\" id=\"worker\">\n{worker}</script>\n{OPENING}{source}\">{packed}</script>")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_engine_comes_back_out_of_a_page_unless_it_was_cut_or_changed() {
        let page = Engine::new(b"\x1f\x8b\x08 and so on").elements();
        let found = Engine::in_page(page.as_bytes()).unwrap();
        assert!(found.is_of_this_version());
        assert_eq!(found.elements(), page);
        assert!(!Engine::in_page(page.replace(SOURCE, "0").as_bytes()).unwrap().is_of_this_version());
        for damaged in [&page[..page.len() - 12], &page.replace("H4sI", "H4sI<b>"), "<html>", ""] {
            assert!(Engine::in_page(damaged.as_bytes()).is_none());
        }
    }
}
