//! What is said of claims, and of the boards that they are tested on.

use super::{Wording, say};
use crate::tiling::conjecture::{Family, Warning};

impl Wording {
    pub(crate) fn family(&self, family: &Family) -> String {
        match family {
            Family::Rectangles(most) => say!(self, "family-rectangles", most = *most),
            Family::Strips(most) => say!(self, "family-strips", most = *most),
            Family::Connected(most) => say!(self, "family-connected", most = *most),
            Family::Odd(most) => say!(self, "family-odd", most = *most),
            Family::EvenArea(most) => say!(self, "family-even-area", most = *most),
            Family::EvenSquares(most) => say!(self, "family-even-squares", most = *most),
            Family::OddSquares(most) => say!(self, "family-odd-squares", most = *most),
            Family::TwoRows(most) => say!(self, "family-two-rows", most = *most),
            Family::One(board) if board.is_rectangle() => {
                say!(
                    self,
                    "family-one-rectangle",
                    width = board.width().to_string(),
                    height = board.height().to_string()
                )
            }
            Family::One(board) => say!(self, "family-one-board", count = board.size()),
        }
    }

    pub(crate) fn warning(&self, warning: &Warning) -> String {
        match warning {
            Warning::OtherBoards(cases) => say!(self, "warning-other-boards", count = *cases),
            Warning::RepeatsItself(None) => say!(self, "warning-claim-repeats"),
            Warning::RepeatsItself(Some(part)) => say!(self, "warning-part-repeats", part = self.direction(part)),
            Warning::Untested(None) => say!(self, "warning-claim-untested"),
            Warning::Untested(Some(part)) => say!(self, "warning-part-untested", part = self.direction(part)),
            Warning::NamesNoWinner => say!(self, "warning-no-winner"),
        }
    }
}
