//! The end of the terminal's report: what only the teacher can settle, and how.

use super::results::Graded;
use crate::diagnostic::quoted;
use crate::plain_text::{counted, table};
use crate::tiling::conjecture::reading::Trouble;
use crate::tiling::grading::marking::Status;

const GIVE_A_READING: &str = "To have one checked, add a column headed Reading, and write there what the group meant.";
const GIVE_A_STEM: &str = "If they finish a sentence, give its start, as in --stem \"Pennies win exactly when\".";
const MEND_CELLS: &str = "The reasons are above. Correct those cells.";

pub fn lines(Graded { class, groups, .. }: &Graded) -> Vec<String> {
    let (mut unread, mut endings) = (Vec::new(), Vec::new());
    for group in groups {
        for conjecture in group.conjectures.iter().filter(|conjecture| conjecture.claim.is_err()) {
            let list = if conjecture.trouble == Some(Trouble::Ending) { &mut endings } else { &mut unread };
            list.push([group.name.clone(), quoted(&conjecture.text)]);
        }
    }
    let games = class.games.iter().filter(|game| game.marked.status() == Status::Unreadable);
    let work = class.work.iter().filter(|work| work.status() == Status::Unreadable);
    let places = games.map(|it| (it.group, &it.source, it.entry.line));
    let places = places.chain(work.map(|it| (it.group, &it.source, it.entry.line)));
    let mut cells: Vec<[String; 2]> = places
        .map(|(group, source, line)| {
            [groups[group].name.clone(), format!("{}, {}", source.label(), source.place(line))]
        })
        .collect();
    cells.dedup();
    let files: Vec<[String; 2]> = class.unread.iter().map(|fault| [fault.message().into(), String::new()]).collect();

    let mut lines = Vec::new();
    for (rows, noun, trouble, ways_out) in [
        (unread, "conjecture", "could not be read, and so went unmarked", &[GIVE_A_READING][..]),
        (endings, "conjecture", "named no winner, and so went unmarked", &[GIVE_A_STEM, GIVE_A_READING]),
        (cells, "row", "could not be read", &[MEND_CELLS]),
        (files, "file", "had to be left out", &[]),
    ] {
        if !rows.is_empty() {
            lines.push(format!("  {} {trouble}:", counted(rows.len(), noun)));
            lines.extend(table(&rows).lines().map(|line| format!("    {}", line.trim_end())));
            lines.extend(ways_out.iter().map(|way| format!("  {way}")));
        }
    }
    if !lines.is_empty() {
        lines.splice(..0, [String::new(), "For you to settle, and then mark again:".into()]);
    }
    lines
}
