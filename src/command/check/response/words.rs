//! A response in a twelve-year-old's words, and its pictures.

use super::{Judgement, Response};
use crate::figure;
use crate::plain_text::capitalized;
use crate::storyboard;
use crate::storyboard::diagram::{Diagram, Mark, Step, Tone};
use crate::tiling::board::named;
use crate::tiling::certificate::Verdict;
use crate::tiling::conjecture::Family;
use crate::tiling::proof::{Argument, Proof};
use crate::wording::{Wording, say};

/// Past an 8x8 board, trying a penny on every square is more than a lesson has time for.
const MOST_TO_TRY: usize = 64;

impl Response {
    /// The verdict in a few words, to stand first and alone.
    pub fn headline(&self, wording: &Wording) -> String {
        match &self.judgement {
            Judgement::Right => say!(wording, "response-right-headline"),
            Judgement::HalfSaid(_) => say!(wording, "response-half-said-headline"),
            Judgement::Incomplete => say!(wording, "response-incomplete-headline"),
            Judgement::OneWayOnly { .. } => say!(wording, "response-one-way-headline"),
            Judgement::NotAlways => say!(wording, "response-not-always-headline"),
            Judgement::FailsElsewhere => say!(wording, "response-elsewhere-headline", boards = self.named(wording)),
            Judgement::Happens => say!(wording, "response-happens-headline"),
            Judgement::NeverHappens => say!(wording, "response-never-headline", boards = self.named(wording)),
            Judgement::Untested => say!(wording, "response-untested-headline"),
            Judgement::NamesNoWinner => say!(wording, "response-no-winner-headline"),
            Judgement::NotChecked(_) => say!(wording, "response-not-checked-headline"),
        }
    }

    /// What follows the headline.
    pub fn verdict(&self, wording: &Wording) -> String {
        let boards = self.named(wording);
        match &self.judgement {
            Judgement::Right => say!(wording, "response-right", boards = boards),
            Judgement::HalfSaid(_) if let Some(side) = self.needer => {
                say!(wording, "response-only-needed", boards = boards, winner = side.word())
            }
            Judgement::HalfSaid(side) => say!(wording, "response-half-said", boards = boards, winner = side.word()),
            Judgement::Incomplete => say!(wording, "response-incomplete", boards = boards),
            Judgement::OneWayOnly { holds, fails } => {
                say!(
                    wording,
                    "response-one-way",
                    boards = boards,
                    holds = capitalized(&wording.direction(holds)),
                    fails = capitalized(&wording.direction(fails))
                )
            }
            Judgement::NotAlways => say!(wording, "response-not-always", boards = boards),
            Judgement::FailsElsewhere => say!(wording, "response-elsewhere"),
            Judgement::Happens => say!(wording, "response-happens", boards = boards),
            Judgement::NeverHappens => say!(wording, "response-never"),
            Judgement::Untested => say!(wording, "response-untested", boards = boards),
            Judgement::NamesNoWinner => say!(wording, "response-no-winner"),
            Judgement::NotChecked(_) => say!(wording, "response-not-checked"),
        }
    }

    /// The one thing to think about next.
    pub fn question(&self, wording: &Wording) -> String {
        let game = self.game.as_ref();
        let winner = game.map_or("pennies", |proof| proof.winner().word());
        let is_about_colors = game.is_some_and(|proof| matches!(proof.argument, Argument::Colors));
        let is_stuck = game.is_some_and(|proof| !proof.paperclips_win()) && !is_about_colors;
        match &self.judgement {
            Judgement::Right if self.boards.iter().any(|family| matches!(family, Family::Connected(_))) => {
                say!(wording, "response-ask-why")
            }
            Judgement::Right => say!(wording, "response-ask-any-shape"),
            Judgement::HalfSaid(_) if let Some(side) = self.needer => {
                say!(wording, "response-ask-if-enough", winner = side.word())
            }
            Judgement::HalfSaid(side) => say!(wording, "response-ask-other-way", winner = side.word()),
            Judgement::Happens => say!(wording, "response-ask-when"),
            Judgement::NeverHappens => say!(wording, "response-ask-which-game"),
            Judgement::Untested => say!(wording, "response-ask-for-a-game"),
            Judgement::NamesNoWinner => say!(wording, "response-ask-who-wins"),
            Judgement::NotChecked(_) => say!(wording, "response-ask-to-test"),
            _ if self.speaks_of_colors && is_stuck => say!(wording, "response-ask-what-else"),
            Judgement::FailsElsewhere => say!(wording, "response-ask-about-the-board"),
            _ if self.explains => say!(wording, "response-ask-about-colors"),
            Judgement::Incomplete | Judgement::OneWayOnly { .. } if game.is_some() => {
                say!(wording, "response-ask-in-common", winner = winner)
            }
            _ if game.is_some_and(|proof| proof.game.board.size() > MOST_TO_TRY) => {
                say!(wording, "response-ask-for-smaller")
            }
            _ => say!(wording, "response-ask-to-move-one", count = self.pennies),
        }
    }

    /// What to do with the game, and how it bears on the claim.
    pub fn caption(&self, wording: &Wording) -> Option<String> {
        let proof = self.game.as_ref()?;
        let (count, squares) = (proof.game.pennies.len(), wording.all_of(&proof.game.pennies));
        let winner = proof.winner().word();
        let mut sentences = vec![
            say!(wording, "response-game-pennies", count = count, squares = squares),
            say!(wording, "response-game-outcome", winner = winner),
        ];
        sentences.push(match self.judgement {
            Judgement::Right | Judgement::HalfSaid(_) | Judgement::Happens => say!(wording, "response-game-fits"),
            Judgement::Incomplete => say!(wording, "response-game-left-out"),
            _ => say!(wording, "response-game-does-not-fit"),
        });
        if self.explains && !proof.paperclips_win() {
            sentences.push(wording.reason(proof));
        }
        Some(sentences.join(" "))
    }

    /// The game with its caption, if there is one and it can be drawn.
    pub fn game_step(&self, wording: &Wording) -> Option<Step> {
        let proof = self.game.as_ref().filter(|proof| figure::can_draw(&proof.game.board))?;
        let title = match self.judgement {
            Judgement::Right | Judgement::HalfSaid(_) | Judgement::Happens => say!(wording, "response-title-at-work"),
            _ => say!(wording, "response-title-to-try"),
        };
        Some(Step::new("try", title, self.caption(wording)?, picture(proof, self.explains)))
    }

    /// The four-penny game, whose caption ends in a question of its own.
    pub fn four_penny_step(&self, wording: &Wording) -> Option<Step> {
        let game = &self.four_pennies.as_ref()?.game;
        let (title, squares) = (say!(wording, "response-four-pennies-title"), wording.all_of(&game.pennies));
        let caption = say!(wording, "response-four-pennies", squares = squares);
        Some(Step::new("four-pennies", title, caption, game.diagram([])))
    }

    /// Every picture, in order.
    pub fn steps(&self, wording: &Wording) -> Vec<Step> {
        self.game_step(wording).into_iter().chain(self.four_penny_step(wording)).collect()
    }

    fn named(&self, wording: &Wording) -> String {
        wording.all_of(self.boards.iter().map(|family| match family {
            Family::One(board) if !board.is_rectangle() => match named::name_of(board) {
                Some(name) => say!(wording, "response-named-board", name = wording.board_name(name)),
                None => say!(wording, "response-board", count = board.size()),
            },
            _ => wording.family(family),
        }))
    }
}

/// A cover if there is one. Why there is none is left for the child to find, unless the teacher wants it explained.
pub fn picture(proof: &Proof, explains: bool) -> Diagram {
    let game = &proof.game;
    match (&proof.verdict, &proof.argument) {
        (Verdict::Paperclips(tiling), _) => game.diagram([Mark::Clips(Tone::Plain, tiling.clips().into())]),
        (_, Argument::Colors) if explains => game.diagram(storyboard::color_counts(&game.free)),
        (Verdict::Pennies(obstruction), _) if explains => game.diagram(Mark::obstruction(obstruction)),
        _ => game.diagram([]),
    }
}
