//! LaTeX-style maths, parsed once so that every format shows the same formula.

mod dialect;
pub(super) mod linear;
mod macros;
mod mathml;
#[cfg(test)]
mod tests;
mod tex;
pub(super) mod tree;

use math_core::{LatexError, LatexToMathML, MathDisplay};

use crate::diagnostic::{Diagnostic, Result, nearest};
pub use linear::{Run, Shift};
pub use macros::Macros;
use tree::Node;

/// The most characters in a formula.
const MAX_LENGTH: usize = 2000;
/// The most groups inside one another.
const MAX_NESTING: usize = 12;
/// The parser recurses once for each command in a chain such as `\sqrt\sqrt\sqrt`, which has no braces to count.
const STACK: usize = 256 << 20;

/// What a slip is most likely to have meant.
const COMMON: &str = "frac dfrac tfrac binom sqrt text textbf times cdot cdots ldots dots div pm le leq ge geq ne neq \
    approx equiv pmod bmod sum prod left right overline underline underbrace overbrace mathbb mathbf mathrm alpha beta \
    gamma delta theta lambda sigma infty lfloor rfloor lceil rceil quad begin end angle triangle subset rightarrow";

#[derive(Debug)]
pub struct Formula {
    pub latex: String,
    /// One `<math>` element.
    pub mathml: String,
    pub(super) tree: Node,
}

impl Formula {
    /// A slip is reported at its place in `latex`.
    pub fn read(latex: &str, is_display: bool) -> Result<Self> {
        screen(latex)?;
        let failed = || Diagnostic::new("this formula could not be read").at(None, latex, 0, latex.chars().count());
        crate::threads::with_stack(STACK, || Self::parse(latex, is_display)).ok_or_else(failed)?
    }

    /// The formula along one line, with the brackets that this needs, as text that can be edited.
    pub fn runs(&self) -> Vec<Run> {
        linear::runs(&self.tree)
    }

    /// The same without styles, as in `x^(n+1)`.
    pub fn plain(&self) -> String {
        linear::plain(&self.tree)
    }

    /// About how many lines of text it is high.
    pub fn lines(&self) -> f32 {
        self.tree.lines(false)
    }

    fn parse(latex: &str, is_display: bool) -> Result<Self> {
        let display = if is_display { MathDisplay::Block } else { MathDisplay::Inline };
        let convert = |plain: &str| {
            let converted = LatexToMathML::default().convert_with_local_state(plain, display);
            converted.map(|converted| converted.mathml).map_err(|error| explain(&error, plain, latex))
        };
        let plain = dialect::plainer(latex);
        let mathml = convert(&plain)?;
        // math-core drops the space in `\text{50\% of}` unless an empty group shields it.
        let shield = |latex: String, c| latex.replace(&format!("\\{c} "), &format!("\\{c}{{}} "));
        let shielded = "%&$#".chars().fold(plain.clone(), shield);
        let mathml = if shielded == plain { mathml } else { convert(&shielded).unwrap_or(mathml) };
        let mathml = mathml::with_frames(mathml);
        let tree = mathml::read(&mathml).map_err(|error| error.at(None, latex, 0, latex.chars().count()))?;
        Ok(Self { latex: latex.into(), mathml: mathml::with_strikes(mathml), tree })
    }
}

/// Refuses what is too large to parse, and what LaTeX would silently drop.
fn screen(latex: &str) -> Result<()> {
    let (mut depth, mut is_escaped) = (0usize, false);
    for (index, c) in latex.chars().enumerate() {
        let refuse = |message: String, hint: &str| Err(Diagnostic::new(message).at(None, latex, index, 1).hint(hint));
        match c {
            _ if index == MAX_LENGTH => {
                return refuse(format!("this formula is past the limit of {MAX_LENGTH} characters"), "split it in two");
            }
            _ if c.is_control() && !c.is_ascii_whitespace() => {
                return refuse("this formula holds a control character".into(), "delete it");
            }
            _ if is_escaped => {}
            '{' if depth == MAX_NESTING => {
                let message = format!("this formula is past the limit of {MAX_NESTING} groups inside one another");
                return refuse(message, "give an inner part a name, and write it separately");
            }
            '{' => depth += 1,
            '}' => depth = depth.saturating_sub(1),
            '%' => return refuse("`%` would hide the rest of the formula".into(), "for a percent sign, write `\\%`"),
            _ => {}
        }
        is_escaped = c == '\\' && !is_escaped;
    }
    Ok(())
}

/// The error is at a place in `plain`, and is shown at the same words in `latex`.
fn explain(error: &LatexError, plain: &str, latex: &str) -> Diagnostic {
    let culprit = plain.get(error.0.clone()).unwrap_or_default();
    let start = if plain == latex { Some(error.0.start) } else { latex.find(culprit) };
    let start = start.and_then(|start| latex.get(..start)).map_or(0, |before| before.chars().count());
    let message = error.error_message();
    let mut letters = message.trim_end_matches('.').chars();
    let message: String = match letters.next() {
        Some(first) => first.to_lowercase().chain(letters).collect(),
        None => String::new(),
    };
    let hint = match nearest(culprit.trim_start_matches('\\'), COMMON.split(' ')) {
        _ if error.label() != "unknown command" => "formulas are written as in LaTeX, such as `\\frac{n^2}{2}`".into(),
        Some(command) => format!("did you mean `\\{command}`?"),
        None => "LaTeX's usual maths commands are known, but not packages; define others with `\\newcommand`, and put words in `\\text{...}`".into(),
    };
    let diagnostic = Diagnostic::new(format!("in this formula: {}", message.replace('"', "`")));
    diagnostic.at(None, latex, start, culprit.chars().count()).hint(hint)
}
