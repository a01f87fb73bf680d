//! Pages that hold figures. Each works offline and asks for nothing from the network.

pub mod stepper;

/// `text` as HTML text or as the value of a quoted attribute.
pub fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;").replace('\'', "&#39;")
}
