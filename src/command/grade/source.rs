//! The file, or the sheet of a workbook, that games were written on.

use crate::diagnostic::quoted;
use crate::input;

#[derive(PartialEq)]
pub struct Source {
    pub file: String,
    /// Given when the workbook has several.
    pub sheet: Option<String>,
    /// Whether it is from a lesson on screen. What stands for a line is then the number of a task, or 0.
    pub is_hand_in: bool,
}

impl Source {
    pub fn label(&self) -> String {
        let sheet = self.sheet.as_ref().map(|sheet| format!(", sheet {}", quoted(sheet)));
        input::label(&self.file) + &sheet.unwrap_or_default()
    }

    /// Where in it something is.
    pub fn place(&self, line: usize) -> String {
        match (self.line(line), self.task(line)) {
            (Some(line), _) => format!("line {line}"),
            (_, Some(task)) => format!("task {task}"),
            _ => "outside the tasks".into(),
        }
    }

    pub fn line(&self, line: usize) -> Option<usize> {
        (!self.is_hand_in).then_some(line)
    }

    pub fn task(&self, line: usize) -> Option<usize> {
        (self.is_hand_in && line > 0).then_some(line)
    }

    /// The name for games that give no group: that of the sheet or the file, with enough to tell it from the others.
    pub fn group(&self, files: &[String]) -> String {
        let is_shared = files.iter().filter(|file| stem(file) == stem(&self.file)).count() > 1;
        let file = if is_shared { &self.file } else { stem(&self.file) };
        match &self.sheet {
            Some(sheet) if files.len() == 1 => sheet.clone(),
            Some(sheet) => format!("{file}, {sheet}"),
            None if self.file == "-" => "Pasted sheet".into(),
            None => file.into(),
        }
    }
}

pub fn stem(file: &str) -> &str {
    let name = file.rsplit(['/', '\\']).next().unwrap_or(file);
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}
