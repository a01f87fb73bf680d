//! What other pieces are called, and why they do or do not cover a board.

use crate::plain_text::{letter, signed};
use crate::tiling::piece::coloring::{Census, ColoringProof, Lines, Pattern, Rule};
use crate::tiling::piece::{Cover, Map, Piece, PieceProof, PieceVerdict};
use crate::wording::{Wording, say};

impl Wording {
    /// "L-tromino", or for another `count` "L-trominoes".
    pub(crate) fn pieces(&self, piece: Piece, count: usize) -> String {
        let shape = match piece.letter() {
            _ if piece.size() <= 2 => "only",
            'I' => "straight",
            'O' => "square",
            _ => "letter",
        };
        let family = say!(self, "pieces-family", size = piece.size(), count = count);
        say!(self, "pieces-name", shape = shape, letter = piece.letter().to_string(), family = family, count = count)
    }

    /// "There is a cover". With `None`, it is not known.
    pub(crate) fn cover_headline(&self, has_cover: Option<bool>) -> String {
        let status = has_cover.map_or("unknown", |has_cover| if has_cover { "found" } else { "none" });
        say!(self, "pieces-headline", status = status)
    }

    pub(crate) fn piece_reason(&self, proof: &PieceProof) -> String {
        let pieces = self.pieces(proof.piece, 2);
        match &proof.verdict {
            PieceVerdict::Covered(cover, Some(golomb)) if golomb.rounds.len() > 1 => {
                say!(self, "golomb-reason", covered = self.covered(proof.piece, cover))
            }
            PieceVerdict::Covered(cover, _) => self.covered(proof.piece, cover),
            PieceVerdict::Colored(coloring) => self.coloring_reason(coloring),
            PieceVerdict::Exhausted => say!(self, "pieces-exhausted", pieces = pieces),
            PieceVerdict::Unknown => say!(self, "pieces-unknown", pieces = pieces),
        }
    }

    pub(crate) fn covered(&self, piece: Piece, cover: &Cover) -> String {
        let count = cover.pieces().len();
        say!(self, "pieces-covered", count = count, pieces = self.pieces(piece, count))
    }

    /// Why there is no cover, in few enough words to go under a small board. A cover speaks for itself.
    pub(crate) fn piece_detail(&self, proof: &PieceProof) -> String {
        let PieceVerdict::Colored(proof) = &proof.verdict else {
            return if proof.has_cover() == Some(false) { say!(self, "pieces-detail-search") } else { String::new() };
        };
        let (counting, count) = (&proof.counting, proof.counting.pieces);
        let (bound, all, modulus) = bound(counting.rule, count);
        let total = signed(counting.total);
        if counting.rule == Rule::Area {
            say!(self, "pieces-detail-area", free = counting.total, size = proof.census.piece.size())
        } else if proof.pattern == Pattern::Stranded {
            say!(self, "pieces-detail-stranded")
        } else if !counting.is_plain() {
            say!(self, "pieces-detail-sum", sum = self.bounded(bound, all, modulus), total = total)
        } else {
            let (squares, number) = (self.counted(proof, &[counting.total]), self.bounded(bound, all, modulus));
            say!(self, "pieces-detail-count", squares = squares, count = count, number = number)
        }
    }

    pub(crate) fn piece_map(&self, map: &Map) -> String {
        let (pennies, fixed) = (map.fixed.len(), self.all_of(&map.fixed));
        let (count, squares) = (map.covered.len(), self.one_of(&map.covered));
        let which = if map.uncovered.is_empty() {
            "any"
        } else if count == 0 {
            "none"
        } else {
            "some"
        };
        say!(self, "pieces-map", pennies = pennies, fixed = fixed, which = which, squares = squares)
    }

    /// For so many `free` squares, which are no multiple of the piece's.
    pub(crate) fn area_reason(&self, piece: Piece, free: usize) -> String {
        let (size, left) = (piece.size(), free % piece.size());
        say!(self, "pieces-area", piece = self.pieces(piece, 1), size = size, free = free, left = left)
    }

    /// The whole argument in a few sentences.
    pub(crate) fn coloring_reason(&self, proof: &ColoringProof) -> String {
        let (piece, counting) = (proof.census.piece, &proof.counting);
        if counting.rule == Rule::Area {
            return self.area_reason(piece, proof.census.squares());
        }
        if proof.pattern == Pattern::Stranded {
            return say!(self, "pieces-stranded", piece = self.pieces(piece, 1), count = counting.total);
        }
        let sentences = [self.pattern(proof), self.any_one_piece(proof), self.contradiction(proof)];
        sentences.join(" ")
    }

    /// Why a coloring proves it, where no single count does.
    pub(crate) fn no_mix(&self, census: &Census) -> String {
        say!(self, "pieces-no-mix", count = census.pieces())
    }

    /// How to color the board.
    pub(crate) fn pattern(&self, proof: &ColoringProof) -> String {
        let word = |lines| match lines {
            Lines::Columns => "columns",
            Lines::Rows => "rows",
            Lines::Rising => "rising",
            Lines::Falling => "falling",
        };
        let values = &proof.counting.values;
        match proof.pattern {
            Pattern::Checkers => say!(self, "pattern-checkers"),
            Pattern::Stripes(Lines::Rows, 2) => say!(self, "pattern-every-other-row"),
            Pattern::Stripes(_, 2) => say!(self, "pattern-every-other-column"),
            Pattern::Stripes(lines, count) => {
                let colors = self.all_of((0..count.into()).map(letter));
                say!(self, "pattern-stripes", lines = word(lines), colors = colors)
            }
            Pattern::Blocks(..) => say!(self, "pattern-blocks"),
            Pattern::Dots { gap, first } => say!(self, "pattern-dots", gap = gap, first = first.to_string()),
            Pattern::Region => say!(self, "pattern-region"),
            Pattern::Weights if values.len() > 2 => say!(self, "pattern-numbers"),
            Pattern::Plain | Pattern::Stranded | Pattern::Weights => say!(self, "pattern-shaded"),
            Pattern::Given if proof.counting.is_plain() => say!(self, "pattern-given"),
            Pattern::Given => {
                let used = (0..values.len()).filter(|&color| proof.census.totals[color] > 0);
                let values = used.map(|color| format!("{} = {}", letter(color), signed(values[color])));
                say!(self, "pattern-given-values", values = self.all_of(values))
            }
        }
    }

    /// What a piece covers, wherever it lies.
    pub(crate) fn any_one_piece(&self, proof: &ColoringProof) -> String {
        let (census, counting) = (&proof.census, &proof.counting);
        let (piece, (bound, each, modulus)) = (self.pieces(census.piece, 1), bound(counting.rule, 1));
        let colors: Vec<usize> = (0..census.totals.len()).collect();
        if colors.len() > 2 && matches!(&census.kinds[..], [only] if only.colors == colors) && counting.is_plain() {
            return say!(self, "pieces-one-of-each", piece = piece);
        }
        if !counting.is_plain() {
            return say!(self, "pieces-rule-sum", piece = piece, sum = self.bounded(bound, each, modulus));
        }
        if modulus == 0 {
            return say!(
                self,
                "pieces-rule-bound",
                piece = piece,
                bound = bound,
                squares = self.counted(proof, &[each])
            );
        }
        let mut scores: Vec<i64> = census.kinds.iter().map(|kind| kind.score(&counting.values)).collect();
        scores.sort_unstable();
        scores.dedup();
        let (squares, number) = (self.counted(proof, &scores), self.bounded(bound, each, modulus));
        say!(self, "pieces-rule-remainder", piece = piece, squares = squares, number = number)
    }

    /// What the free squares come to.
    pub(crate) fn board_total(&self, proof: &ColoringProof) -> String {
        let total = proof.counting.total;
        if proof.counting.is_plain() {
            say!(self, "pieces-total-count", squares = self.counted(proof, &[total]))
        } else {
            say!(self, "pieces-total-sum", total = signed(total))
        }
    }

    /// What a cover would come to, against what the board does.
    pub(crate) fn contradiction(&self, proof: &ColoringProof) -> String {
        let (counting, count) = (&proof.counting, proof.counting.pieces);
        let (bound, all, modulus) = bound(counting.rule, count);
        let (total, number) = (signed(counting.total), self.bounded(bound, all, modulus));
        let needed = say!(self, "pieces-needed", count = count, free = proof.census.squares());
        if !counting.is_plain() && modulus == 0 {
            say!(self, "pieces-but-sum", needed = needed, sum = number, total = total)
        } else if !counting.is_plain() {
            let found = self.kind_of_number(counting.total, modulus);
            say!(self, "pieces-but-sum-remainder", needed = needed, sum = number, total = total, found = found)
        } else if modulus == 0 {
            let squares = self.counted(proof, &[all]);
            say!(self, "pieces-but-bound", needed = needed, bound = bound, squares = squares, total = total)
        } else {
            let squares = self.counted(proof, &[counting.total]);
            let is_odd = counting.rule == Rule::Remainder { remainder: 1, modulus: 2 };
            let each = if is_odd && count > 1 { "odd" } else { "alike" };
            say!(
                self,
                "pieces-but-remainder",
                each = each,
                needed = needed,
                count = count,
                number = number,
                squares = squares,
                total = total,
                found = self.kind_of_number(counting.total, modulus)
            )
        }
    }

    /// "an even number", "1 more than a multiple of 3".
    fn kind_of_number(&self, number: i64, modulus: i64) -> String {
        let (bound, remainder, _) = bound(Rule::Remainder { remainder: number.rem_euclid(modulus), modulus }, 1);
        self.bounded(bound, remainder, modulus)
    }

    /// "at least 0", "an odd number".
    fn bounded(&self, bound: &str, number: i64, modulus: i64) -> String {
        say!(self, "pieces-bounded", bound = bound, number = signed(number), modulus = modulus)
    }

    /// "1 or 3 shaded squares", "22 squares of color C".
    fn counted(&self, proof: &ColoringProof, numbers: &[i64]) -> String {
        let values = &proof.counting.values;
        let what = match values[..] {
            [0, 1] if proof.pattern != Pattern::Given => "shaded",
            [1, 0] if proof.pattern != Pattern::Given => "white",
            _ => "lettered",
        };
        let colors = self.one_of((0..values.len()).filter(|&color| values[color] == 1).map(letter));
        let (count, number) = (*numbers.last().unwrap_or(&0), self.one_of(numbers.iter().map(|it| self.number(it))));
        say!(self, "pieces-squares", count = count, number = number, what = what, colors = colors)
    }
}

/// What so many `pieces` come to under `rule`: the word that chooses its message, its number, and its modulus or 0.
fn bound(rule: Rule, pieces: i64) -> (&'static str, i64, i64) {
    match rule {
        Rule::Area => ("exactly", pieces, 0),
        Rule::Exactly(each) => ("exactly", pieces * each, 0),
        Rule::AtMost(each) => ("most", pieces * each, 0),
        Rule::AtLeast(each) => ("least", pieces * each, 0),
        Rule::Remainder { remainder, modulus } => {
            let remainder = pieces * remainder % modulus;
            let word = match (remainder, modulus) {
                (0, 2) => "even",
                (_, 2) => "odd",
                (0, _) => "multiple",
                _ => "remainder",
            };
            (word, remainder, modulus)
        }
    }
}
