//! Why there is no proof, as an error.

use crate::diagnostic::Diagnostic;
use crate::tiling::proof::{Misfit, Unproved};
use crate::wording::{Wording, say};

impl Unproved {
    pub(crate) fn explain(&self, wording: &Wording) -> Diagnostic {
        match self {
            Self::DoesNotApply(misfit) => explain_misfit(misfit, wording)
                .hint(say!(wording, "misfit-use-matching"))
                .command_hint("leave out --method for a proof that fits this game, or use `--method matching`"),
            Self::Flawed(flaw) => Diagnostic::new(format!("an answer failed its own check, so it is withheld: {flaw}"))
                .hint("this is a fault in pennyclip; please report it with the board and the pennies"),
        }
    }
}

fn explain_misfit(misfit: &Misfit, wording: &Wording) -> Diagnostic {
    match misfit {
        Misfit::NoCircuit { board, search } => {
            Diagnostic::new(say!(wording, "misfit-no-circuit", reason = wording.circuit_reason(board, search)))
        }
        Misfit::OddPaths => Diagnostic::new(say!(wording, "misfit-odd-paths")),
        Misfit::Gaps => Diagnostic::new(say!(wording, "misfit-gaps")),
        Misfit::NotAStrip { width, height } => {
            let error = Diagnostic::new(say!(wording, "misfit-not-a-strip", size = format!("{width}x{height}")));
            let stands_on_end = *width == 2 && height.is_multiple_of(2);
            if stands_on_end {
                error.hint(say!(wording, "misfit-lay-it-flat", size = format!("{height}x2")))
            } else {
                error
            }
        }
        Misfit::NotTwoPennies(count) => Diagnostic::new(say!(wording, "misfit-not-two-pennies", count = *count)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::budget::Unlimited;
    use crate::tiling::board::penny;
    use crate::tiling::proof::{Game, Method, prove};

    #[test]
    fn only_the_command_line_hears_of_flags() {
        for (board, pennies, method, cause) in [
            ("tee", "1,2 3,2", Method::Circuit, "This board has no circuit. The square (2,1) is a dead end"),
            ("4x4", "1,2 2,1 3,3 4,4", Method::Circuit, "paths of odd length"),
            ("ring", "", Method::Induction, "this board has gaps"),
            ("2x6", "", Method::Induction, "lay it flat as 6x2"),
            ("6x2", "1,1", Method::Induction, "induction needs exactly two pennies, and this game has 1"),
        ] {
            let board = board.parse().unwrap();
            let pennies = penny::place(&board, &[pennies.into()]).unwrap();
            let error = prove(Game::new(board, pennies), method, &Unlimited).unwrap_err().explain(&Wording::default());
            assert!(error.to_string().contains(cause) && !error.to_string().contains("--"), "{error}");
            assert!(error.for_command_line().to_string().contains("leave out --method"));
        }
    }
}
