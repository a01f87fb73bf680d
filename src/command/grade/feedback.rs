//! What a group's feedback says and shows.

use super::answer;
use super::class::Played;
use super::results::{Graded, GroupResult};
use super::work::{self, MarkedWork};
use crate::command::check::response;
use crate::figure::feedback::Block;
use crate::storyboard::diagram::Diagram;
use crate::tiling::grading::marking::Status;
use crate::tiling::proof::Proof;
use crate::wording::{Wording, say};

pub fn class_score(Graded { class, groups, .. }: &Graded, wording: &Wording) -> String {
    let conjectures: usize = groups.iter().map(|group| group.conjectures.len()).sum();
    if class.games.is_empty() && class.work.is_empty() && conjectures > 0 {
        return say!(wording, "feedback-only-conjectures", conjectures = conjectures);
    }
    with_work(score(groups, wording), class.games.len(), work::score(&class.work, wording))
}

/// Where there is only work, nothing is said of games.
pub fn with_work(of_games: String, games: usize, of_work: Option<String>) -> String {
    match of_work {
        Some(of_work) if games == 0 => of_work,
        Some(of_work) => format!("{of_games} {of_work}"),
        None => of_games,
    }
}

fn score<'a>(groups: impl IntoIterator<Item = &'a GroupResult>, wording: &Wording) -> String {
    let (mut right, mut wrong, mut unreadable) = (0, 0, 0);
    for group in groups {
        right += group.right;
        wrong += group.wrong;
        unreadable += group.unreadable;
    }
    let games = right + wrong + unreadable;
    say!(wording, "feedback-score", games = games, right = right, wrong = wrong, unreadable = unreadable)
}

/// The score as its group is told it. A game that could not be read is not counted against them.
pub fn own_score(group: &GroupResult, wording: &Wording) -> String {
    let games = group.right + group.wrong;
    if games == 0 || group.unreadable > 0 {
        score([group], wording)
    } else if group.right == 0 {
        say!(wording, "feedback-own-score-none", games = games)
    } else {
        say!(wording, "feedback-own-score", games = games, right = group.right)
    }
}

/// The answer to their idea comes first, and the marks after it.
pub fn blocks(group: &GroupResult, games: &[&Played], explains: bool, wording: &Wording) -> Vec<Block> {
    let own = group.conjectures.iter().filter(|conjecture| !conjecture.points_nowhere);
    let mut blocks: Vec<Block> = own.flat_map(|it| answer::blocks(it, wording)).collect();
    blocks.extend(group.reasons.iter().map(|reason| answer::reason(reason, wording)));
    for (heading, comments) in [
        (say!(wording, "feedback-comments"), &group.comments),
        (say!(wording, "feedback-from-teacher"), &group.teachers_comments),
    ] {
        blocks.extend((!comments.is_empty()).then_some(Block::Heading(heading)));
        blocks.extend(comments.iter().cloned().map(Block::Text));
    }
    if !group.habits.is_empty() {
        blocks.push(Block::Heading(say!(wording, "feedback-naming")));
        blocks.extend(group.habits.iter().map(|habit| Block::Text(wording.habit(habit))));
        blocks.push(Block::Text(say!(wording, "feedback-naming-rule")));
    }
    let name = |game: &Played| game.board.as_ref().map(|named| named.name.clone());
    for run in games.chunk_by(|a, b| name(a) == name(b)) {
        blocks.push(Block::Heading(match name(run[0]) {
            Some(name) => say!(wording, "feedback-games-on", board = wording.board_name(&name)),
            None => say!(wording, "feedback-games"),
        }));
        let headings = [
            say!(wording, "feedback-column-game"),
            say!(wording, "feedback-column-pennies"),
            say!(wording, "feedback-column-written"),
            say!(wording, "feedback-column-mark"),
            say!(wording, "feedback-column-note"),
        ];
        blocks.push(Block::Table(headings, run.iter().map(|game| row(game, wording)).collect()));
    }
    let unpictured = games.iter().filter(|game| !answers_a_conjecture(game, group));
    let boards: Vec<_> = unpictured.filter_map(|game| correction(game, explains, wording)).collect();
    if !boards.is_empty() {
        blocks.extend([Block::Heading(say!(wording, "feedback-look-again")), Block::Boards(boards)]);
    }
    blocks
}

/// Each circuit, cover or set of stuck squares, drawn with its faults.
pub fn work<'a>(work: impl Iterator<Item = &'a MarkedWork>, wording: &Wording) -> Vec<Block> {
    let blocks: Vec<Block> = work.map(|work| work.block(wording)).collect();
    let heading = (!blocks.is_empty()).then(|| Block::Heading(say!(wording, "feedback-work")));
    heading.into_iter().chain(blocks).collect()
}

fn row(game: &Played, wording: &Wording) -> ([String; 5], bool) {
    let (marked, mut notes) = (&game.marked, Vec::new());
    let status = marked.status();
    match &marked.proof {
        Ok(_) if status == Status::Right => {}
        Ok(proof) => notes.push(say!(wording, "feedback-true-winner", winner = proof.winner().word())),
        Err(_) => notes.push(wording.mark_reason(marked)),
    }
    notes.extend(marked.mends.iter().map(|mend| wording.mend(mend)));
    let wrote = marked.claimed.map_or_else(|| format!("{:.30}", game.entry.winner), |claimed| wording.side(claimed));
    let mark = say!(wording, "feedback-mark", status = status.word());
    ([game.label().in_words(wording), game.pennies(wording), wrote, mark, notes.join(" ")], status != Status::Right)
}

/// Such a game is pictured under that conjecture, by its own name.
fn answers_a_conjecture(game: &Played, group: &GroupResult) -> bool {
    let Ok(Proof { game, .. }) = &game.marked.proof else { return false };
    let responses = group.conjectures.iter().filter_map(|conjecture| conjecture.response.as_ref());
    let mut replayed = responses.filter(|it| it.own_game.is_some()).filter_map(|it| it.game.as_ref());
    replayed.any(|shown| shown.game.board == game.board && shown.game.pennies == game.pennies)
}

/// The picture for a game whose winner was written wrongly.
fn correction(game: &Played, explains: bool, wording: &Wording) -> Option<(Diagram, String)> {
    let proof = game.marked.proof.as_ref().ok().filter(|_| game.marked.status() == Status::Wrong)?;
    let game = game.label().as_opening(wording);
    let caption = if proof.paperclips_win() {
        say!(wording, "feedback-correction-cover", game = game)
    } else if explains {
        say!(wording, "feedback-correction-explained", game = game, reason = wording.reason(proof))
    } else {
        say!(wording, "feedback-correction-no-cover", game = game)
    };
    Some((response::picture(proof, explains), caption))
}
