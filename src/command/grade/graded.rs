//! The fields, figures and tables of `grade`.

use super::claims::{Conjecture, Trial};
use super::class::{Class, Played};
use super::results::{Graded, GroupResult};
use super::{columns, feedback, summary, tasks, work};
use crate::command::check::response::Response;
use crate::command::discussion::Discussion;
use crate::command::report::{Field, Report};
use crate::command::{Failure, Figure, Figures, Outcome, Role, TextFile};
use crate::figure::feedback::Block;
use crate::figure::{self, Look};
use crate::plain_text::slug;
use crate::tiling::conjecture::reading::Respelling;
use crate::tiling::grading::habit::Habit;
use crate::tiling::proof::Proof;
use crate::wording::{Wording, say};

impl Graded {
    /// The feedback for one group, counted from 0.
    pub fn pages_of(&self, number: usize, look: &Look) -> Result<Figures, Failure> {
        super::size::require_room(self.blocks(number, &look.wording).into_iter())?;
        Ok(Figures::of(self.pages(number, look)))
    }

    fn blocks(&self, number: usize, wording: &Wording) -> Vec<Block> {
        let games: Vec<&Played> = self.class.games_of(number).collect();
        let mut blocks = feedback::blocks(&self.groups[number], &games, self.explains, wording);
        blocks.extend(feedback::work(self.class.work_of(number), wording));
        blocks.extend(tasks::blocks(&self.tasks, number, wording));
        blocks
    }

    fn pages(&self, number: usize, look: &Look) -> Vec<Figure> {
        let look = &Look { area: self.area, ..look.clone() };
        let (wording, group) = (&look.wording, &self.groups[number]);
        let digits = self.groups.len().to_string().len().max(2);
        let name = slug(&format!("feedback {:0digits$} {}", number + 1, group.name));
        let work = work::score(self.class.work_of(number), wording);
        // Where nobody's games were typed in, it is not the group that wrote none down.
        let of_games = if self.class.games.is_empty() { String::new() } else { feedback::own_score(group, wording) };
        let score = feedback::with_work(of_games, self.class.games_of(number).count(), work);
        let pages =
            figure::feedback::pages(&wording.group_name(&group.name), &score, &self.blocks(number, wording), look);
        let figure =
            |(page, scene)| Figure::new(Role::Step, format!("{name}-page-{page}"), look.mount(scene, self.paper));
        (1..).zip(pages).map(figure).collect()
    }
}

impl Outcome for Graded {
    fn report(&self, wording: &Wording) -> Report {
        let work = self.class.work.iter().map(|work| work.report(&self.class.groups[work.group].name, wording));
        Report::default()
            .found("rows", Field::list(self.class.games.iter().map(|game| row(game, &self.class, wording))))
            .found("work", Field::list(work))
            .found("groups", Field::list(self.groups.iter().map(|result| group(result, wording))))
            .found("answers", tasks::report(&self.tasks, &self.class, wording))
            .found("columns", columns::report(&self.class.layouts))
            .found("unread", Field::list(self.class.unread.iter().map(|fault| fault.message().to_string())))
    }

    /// The summary is the teacher's, so it is English whatever the pupils read.
    fn text(&self, _wording: &Wording) -> String {
        summary::text(self, &Wording::default())
    }

    fn notes(&self, _wording: &Wording) -> Vec<String> {
        self.class.notes.clone()
    }

    fn figures(&self, look: &Look, _columns: Option<usize>) -> Result<Figures, Failure> {
        let (wording, groups) = (&look.wording, 0..self.groups.len());
        super::size::require_room(groups.clone().flat_map(|number| self.blocks(number, wording)))?;
        let is_blank = |number: usize| {
            self.groups[number].conjectures.iter().any(|it| it.points_nowhere)
                && self.blocks(number, wording).is_empty()
        };
        let figures = groups.filter(|&number| !is_blank(number)).flat_map(|number| self.pages(number, look));
        Ok(Figures::of(figures)
            .one_to_a_sheet()
            .on_a_page(say!(wording, "feedback-page-title"), feedback::class_score(self, wording)))
    }

    fn discussion(&self) -> Result<Option<Discussion>, Failure> {
        super::discussion::of(self).map(Some)
    }

    /// English, like the summary.
    fn tables(&self, _wording: &Wording) -> Vec<TextFile> {
        let wording = &Wording::default();
        let answers = tasks::csv(&self.tasks, &self.class, wording).map(|csv| ("answers.csv".into(), csv));
        [("summary.csv".into(), summary::csv(self, wording))].into_iter().chain(answers).collect()
    }
}

fn row(game: &Played, class: &Class, wording: &Wording) -> Report {
    let marked = &game.marked;
    Report::default()
        .found("file", game.source.file.clone())
        .found("sheet", game.source.sheet.clone())
        .found("line", game.source.line(game.entry.line))
        .found("task", game.source.task(game.entry.line))
        .found("group", class.groups[game.group].name.clone())
        .found("game", game.entry.game.clone())
        .found("board", game.board.as_ref().map(|named| &named.board))
        .found("pennies", marked.places.as_ref().map(|places| Field::list(places.iter().copied().map(Field::list))))
        .found("claimed", marked.claimed)
        .found("winner", marked.proof.as_ref().ok().map(Proof::winner))
        .found("status", marked.status().word())
        .found("reason", wording.mark_reason(marked))
        .found("notes", Field::list(marked.mends.iter().map(|mend| wording.mend(mend))))
}

fn group(group: &GroupResult, wording: &Wording) -> Report {
    let habit = |habit: &Habit| {
        Report::default()
            .found("naming", habit.naming.word())
            .found("games", habit.games)
            .found("right", habit.right)
            .found("right_as_written", habit.right_as_written)
    };
    Report::default()
        .found("name", group.name.clone())
        .found("right", group.right)
        .found("wrong", group.wrong)
        .found("unreadable", group.unreadable)
        .found("habits", Field::list(group.habits.iter().map(habit)))
        .found("conjectures", Field::list(group.conjectures.iter().map(|it| conjecture(it, wording))))
        .found("reasons", Field::list(group.reasons.clone()))
        .found("comments", Field::list(group.all_comments()))
}

fn conjecture(conjecture: &Conjecture, wording: &Wording) -> Report {
    let trials = |trials: &[Trial]| Field::list(trials.iter().map(|it| trial(it, wording)));
    let reading = conjecture.reading.as_ref();
    let mend =
        |mend: &Respelling| Report::default().found("typed", mend.typed.clone()).found("meant", mend.meant.clone());
    let offered = conjecture.claim.as_ref().err().map_or(&[][..], |error| error.readings());
    Report::default()
        .found("text", conjecture.text.clone())
        .found("read_as", conjecture.claim.as_ref().ok().map(ToString::to_string))
        .found("error", conjecture.claim.as_ref().err().map(|error| error.clone().for_command_line().to_string()))
        .found("own_games", conjecture.own_games.as_ref().map(|it| trial(it, wording)))
        .found("boards", trials(&conjecture.boards))
        .found("families", trials(&conjecture.families))
        .found("further", trials(&conjecture.further))
        .found("teachers_reading", conjecture.teachers_reading.clone())
        .found("stem", reading.and_then(|reading| reading.stem.clone()))
        .found("mended", Field::list(reading.iter().flat_map(|reading| &reading.mends).map(mend)))
        .found("set_aside", Field::list(reading.iter().flat_map(|reading| reading.set_aside.clone())))
        .found("reason", conjecture.reason().map(String::from))
        .found("readings", Field::list(offered.to_vec()))
        .found("feedback", conjecture.response.as_ref().map(|it| response(it, wording)))
}

fn response(response: &Response, wording: &Wording) -> Report {
    Report::default()
        .found("verdict", response.judgement.word())
        .found("headline", response.headline(wording))
        .found("game", response.game.as_ref().map(game))
        .found("question", response.question(wording))
        .found("four_pennies", response.four_pennies.as_ref().map(game))
}

fn game(proof: &Proof) -> Report {
    Report::default()
        .found("board", &proof.game.board)
        .found("pennies", &proof.game.pennies[..])
        .found("winner", proof.winner())
}

fn trial(trial: &Trial, wording: &Wording) -> Report {
    let tally = trial.tally.as_ref().ok();
    let warnings = tally.iter().flat_map(|tally| &tally.warnings).map(|warning| wording.warning(warning));
    Report::default()
        .found("on", trial.ground(wording))
        .found("verdict", tally.map(|tally| if tally.failures == 0 { "holds" } else { "refuted" }))
        .found("summary", trial.summary(wording))
        .found("cases", tally.map_or(0, |tally| tally.cases))
        .found("failures", tally.map_or(0, |tally| tally.failures))
        .found("warnings", Field::list(warnings))
        .found("incomplete", tally.is_some_and(|tally| tally.is_incomplete))
        .found("counterexample", trial.counterexample().map(game))
}
