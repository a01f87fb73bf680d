//! The answers to a lesson's ordering tasks. The teacher keeps them, since a pupil's page must not hold them.

use serde::{Deserialize, Serialize};

/// Of a marking key, and of the work that it marks.
pub const VERSION: u64 = 1;

#[derive(Default, Deserialize)]
pub struct MarkingKey {
    orders: Vec<Vec<Line>>,
}

#[derive(Deserialize, PartialEq, Serialize)]
pub struct Line {
    text: String,
    /// The places of the lines that must come before it, from 0. `None` for a wrong line.
    pub needs: Option<Vec<usize>>,
}

impl MarkingKey {
    /// Adds a task, with its lines in the order of their letters.
    pub fn add(&mut self, lines: impl Iterator<Item = (String, Option<Vec<usize>>)>) {
        self.orders.push(lines.map(|(text, needs)| Line { text, needs }).collect());
    }

    pub fn join(&mut self, other: Self) {
        self.orders.extend(other.orders);
    }

    /// `None` if it has no task.
    pub fn written(&self) -> Option<String> {
        let file = serde_json::json!({ "pennyclip": "marking-key", "version": VERSION, "orders": self.orders });
        (!self.orders.is_empty()).then(|| format!("{file:#}\n"))
    }

    /// The task that has just these lines. With two that differ, nobody can tell which is the teacher's.
    pub fn find(&self, texts: &[String]) -> Option<&[Line]> {
        let mut found = self.orders.iter().filter(|lines| lines.iter().map(|line| &line.text).eq(texts));
        let first = found.next()?;
        found.all(|other| other == first).then_some(first)
    }
}
