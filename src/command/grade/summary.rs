//! The class at a glance, for the teacher's terminal and for a spreadsheet.

use super::claims::{Conjecture, Trial};
use super::class::Played;
use super::results::{Graded, GroupResult};
use super::source::Source;
use super::work::{self, MarkedWork};
use super::{columns, feedback, tasks, to_do};
use crate::diagnostic::{printable, quoted};
use crate::input::table::to_csv;
use crate::plain_text::{capitalized, table};
use crate::tiling::conjecture::Family;
use crate::tiling::grading::marking::Status;
use crate::wording::Wording;

const HEADINGS: [&str; 4] = ["Group", "Right", "Wrong", "Unreadable"];

fn tally(group: &GroupResult) -> Vec<String> {
    vec![group.name.clone(), group.right.to_string(), group.wrong.to_string(), group.unreadable.to_string()]
}

pub fn text(graded @ Graded { class, groups, .. }: &Graded, wording: &Wording) -> String {
    let rows: Vec<_> = [HEADINGS.map(String::from).to_vec()].into_iter().chain(groups.iter().map(tally)).collect();
    let mut lines = vec![feedback::class_score(graded, wording)];
    if !class.games.is_empty() {
        lines.push(String::new());
        lines.extend(table(&rows).lines().map(String::from));
    }
    lines.extend(columns::text(&class.layouts));
    let sources = class.games.iter().map(|game| &game.source).chain(class.work.iter().map(|work| &work.source));
    let has_several_files = sources.clone().zip(sources.skip(1)).any(|(one, next)| one != next);
    // A hand-in has one author, whose name is the heading.
    let file = |source: &Source| {
        if has_several_files && !source.is_hand_in { format!("{}, ", source.label()) } else { String::new() }
    };
    for (number, group) in groups.iter().enumerate() {
        let mut remarks: Vec<String> = group.habits.iter().map(|habit| wording.habit(habit)).collect();
        for game in class.games_of(number) {
            let file = file(&game.source);
            remarks.extend(remark(game, wording).map(|remark| capitalized(&format!("{file}{remark}"))));
        }
        for work in class.work_of(number) {
            let file = file(&work.source);
            remarks.push(capitalized(&format!("{file}{}", work_remark(work, wording))));
        }
        for conjecture in &group.conjectures {
            remarks.push(format!("Conjecture: {}", quoted(&conjecture.text)));
            remarks
                .extend(conjecture.teachers_reading.iter().map(|words| format!("  Your reading: {}", quoted(words))));
            let findings = match &conjecture.claim {
                Ok(_) => conjecture.findings(wording).join("\n"),
                Err(error) => format!("Not checked: {}", error.clone().for_command_line()),
            };
            remarks.extend(findings.lines().map(|line| format!("  {line}")));
        }
        remarks.extend(tasks::remarks(&graded.tasks, number, wording));
        if !remarks.is_empty() {
            lines.extend([String::new(), group.name.clone()]);
            lines.extend(remarks.iter().map(|remark| format!("  {remark}")));
        }
    }
    for fault in &class.unread {
        lines.extend(format!("\nLeft out: {}", fault.clone().for_command_line()).lines().map(String::from));
    }
    lines.extend(to_do::lines(graded));
    lines.iter().flat_map(|line| line.chars().map(printable).chain(['\n'])).collect()
}

/// For a game that is not simply right.
fn remark(game: &Played, wording: &Wording) -> Option<String> {
    let (status, mut said) = (game.marked.status(), Vec::new());
    if status != Status::Right {
        said.push(wording.mark_reason(&game.marked));
    }
    said.extend(game.marked.mends.iter().map(|mend| wording.mend(mend)));
    let (place, pennies) = (game.source.place(game.entry.line), game.pennies(wording));
    (!said.is_empty()).then(|| format!("{place}, {pennies}: {}. {}", status.word(), said.join(" ")))
}

fn work_remark(work: &MarkedWork, wording: &Wording) -> String {
    let mark =
        format!("{}, {}: {}.", work.source.place(work.entry.line), work.entry.cell.kind.word(), work.status().word());
    if work.status() == Status::Right { mark } else { format!("{mark} {}", work.reason(wording)) }
}

/// One row for each group. Several conjectures share its cells, a line each.
pub fn csv(Graded { class, groups, .. }: &Graded, wording: &Wording) -> String {
    let more = ["Boards", "Noticed", "Conjecture", "Read as", "On their games", "On their boards"];
    let families = Family::lesson().map(|family| format!("On {}", wording.family(&family)));
    let mut rows = vec![
        HEADINGS
            .into_iter()
            .chain(more)
            .map(String::from)
            .chain(families)
            .chain(["Told", "Reason", "Comment"].map(String::from))
            .chain(["Work", "Marks for work"].map(String::from).into_iter().filter(|_| !class.work.is_empty()))
            .collect(),
    ];
    for (number, group) in groups.iter().enumerate() {
        let mut boards: Vec<&str> =
            class.games_of(number).filter_map(|game| Some(&*game.board.as_ref()?.name)).collect();
        boards.sort_unstable();
        boards.dedup();
        let each =
            |cell: &dyn Fn(&Conjecture) -> String| group.conjectures.iter().map(cell).collect::<Vec<_>>().join("\n");
        let summary = |trial: Option<&Trial>| trial.map(|trial| trial.summary(wording)).unwrap_or_default();
        let on_board = |trial: &Trial| format!("On {}: {}.", trial.ground(wording), trial.summary(wording));
        let mut row = tally(group);
        row.extend([
            boards.join(", "),
            group.habits.iter().map(|habit| wording.habit(habit)).collect::<Vec<_>>().join(" "),
            each(&|conjecture| conjecture.text.clone()),
            each(&|conjecture| match &conjecture.claim {
                Ok(claim) => claim.to_string(),
                Err(error) => format!("Not checked: {}", error.message()),
            }),
            each(&|conjecture| summary(conjecture.own_games.as_ref())),
            each(&|conjecture| match &conjecture.boards[..] {
                [only] => only.summary(wording),
                all => all.iter().map(on_board).collect::<Vec<_>>().join(" "),
            }),
            each(&|conjecture| summary(conjecture.families.first())),
            each(&|conjecture| summary(conjecture.families.get(1))),
            each(&|conjecture| conjecture.response.as_ref().map(|it| it.headline(wording)).unwrap_or_default()),
            each(&|conjecture| conjecture.reason().unwrap_or_default().into()),
            group.all_comments().join("\n"),
        ]);
        if !class.work.is_empty() {
            let remarks: Vec<String> = class.work_of(number).map(|it| capitalized(&work_remark(it, wording))).collect();
            row.extend([work::score(class.work_of(number), wording).unwrap_or_default(), remarks.join("\n")]);
        }
        rows.push(row);
    }
    to_csv(&rows)
}
