//! An ordering task as shuffled strips, and its answer in their letters.

use super::item::{Item, Ordering};
use super::outline::Kind;
use crate::document::{Inline, Lettered, Prose, Style};
use crate::ordering::Task;
use crate::wording::{Wording, say};

/// `texts` and `answers` have an entry for each line of `task`.
pub fn dealt(task: &Task<()>, texts: &[Vec<Inline>], answers: &[Vec<Item>], seed: u64, wording: &Wording) -> Ordering {
    let shuffled = task.shuffled(seed);
    let mut letters = vec![' '; shuffled.len()];
    for (letter, &line) in ('A'..='Z').zip(&shuffled) {
        letters[line] = letter;
    }
    let writer = Writer { task, texts, letters, wording };
    let wrong = shuffled.iter().filter(|&&line| !task.lines()[line].is_step());
    let needs = |&line: &usize| {
        let own = &task.lines()[line];
        own.is_step().then(|| (0..shuffled.len()).filter(|&at| own.needs().contains(&shuffled[at])).collect())
    };
    Ordering {
        needs: shuffled.iter().map(needs).collect(),
        strips: shuffled.iter().map(|&line| writer.strip(line)).collect(),
        answers: [writer.right_order()]
            .into_iter()
            .chain(wrong.map(|&line| writer.wrong(line, &answers[line])))
            .collect(),
    }
}

struct Writer<'a> {
    task: &'a Task<()>,
    texts: &'a [Vec<Inline>],
    letters: Vec<char>,
    wording: &'a Wording,
}

impl Writer<'_> {
    fn strip(&self, line: usize) -> Lettered {
        Lettered { letter: Inline::label(self.letters[line]), words: self.texts[line].clone() }
    }

    fn right_order(&self) -> Vec<Item> {
        let (wording, order) = (self.wording, self.task.right_order());
        let swaps: Vec<String> = (0..order.len()).filter_map(|at| self.swaps(order[at], &order[at + 1..])).collect();
        let lines = Prose::Lettered(order.iter().map(|&line| self.placed(line)).collect());
        let sentence = |text| Prose::Paragraph(vec![Inline::text(text)]);
        let prose = if swaps.is_empty() {
            vec![sentence(say!(wording, "order-key-only")), lines]
        } else {
            let swaps = say!(wording, "order-key-swaps", swaps = swaps.join("; "));
            vec![sentence(say!(wording, "order-key-one-of-many")), lines, sentence(swaps)]
        };
        prose.into_iter().map(Item::Prose).collect()
    }

    /// A line of the proof, with the letters of those that it needs.
    fn placed(&self, line: usize) -> Lettered {
        let (mut strip, needs) = (self.strip(line), self.task.lines()[line].needs());
        if !needs.is_empty() {
            let after = say!(self.wording, "order-key-after", lines = self.named(needs));
            strip.words.extend([Inline::text(" "), Inline::Text(after, italic())]);
        }
        strip
    }

    /// Names those of the `later` lines that come before `line` in some other right order.
    fn swaps(&self, line: usize, later: &[usize]) -> Option<String> {
        let free: Vec<usize> = later.iter().copied().filter(|&other| !self.task.rests_on(other, line)).collect();
        let others = self.wording.one_of(free.iter().map(|&other| self.letters[other]));
        let swap = || say!(self.wording, "order-key-swap", line = self.named(&[line]), others = others);
        (!free.is_empty()).then(swap)
    }

    fn wrong(&self, line: usize, answer: &[Item]) -> Vec<Item> {
        let mut words = vec![Inline::bold(say!(self.wording, "order-key-wrong", line = self.named(&[line])))];
        words.push(Inline::text(" "));
        words.extend(self.texts[line].iter().cloned().map(|inline| match inline {
            Inline::Text(text, style) => Inline::Text(text, Style { italic: true, ..style }),
            other => other,
        }));
        let answer = answer.iter().flat_map(|item| item.inside(Kind::Answer)).cloned();
        [Item::Prose(Prose::Paragraph(words))].into_iter().chain(answer).collect()
    }

    fn named(&self, lines: &[usize]) -> String {
        lines.iter().map(|&line| self.letters[line].to_string()).collect::<Vec<_>>().join(", ")
    }
}

fn italic() -> Style {
    Style { italic: true, ..Style::default() }
}
