//! A class's discussion as slides. Each asks first, and answers on a click.

use super::illustration::{BoardScale, Illustration};
use super::shape::Shape;
use super::slides::{State, Visual, slides, table_pages};
use super::{Bundle, letters};
use crate::command::discussion::{Discussion, Idea, Parting, Pool, Says, Standing};
use crate::diagnostic::Result;
use crate::document::deck::{Deck, Slide};
use crate::document::{Inline, Prose, Table, pdf, pptx, slideshow};
use crate::figure::Look;
use crate::plain_text::capitalized;
use crate::scene::Align;
use crate::storyboard::diagram::{Diagram, Mark, Step, Symbol, Tone};
use crate::tiling::proof::{Proof, Side};
use crate::wording::say;

/// Ideas past this many are only listed. Those that most groups had are the ones discussed.
const MOST_DISCUSSED: usize = 12;
/// On the boards of all the ideas discussed. Each idea has several pictures, and they take much memory.
const MOST_SQUARES: usize = 30_000;
const MOST_QUOTED: usize = 3;
const LONGEST_QUOTATION: usize = 160;
const SIDES: [Side; 2] = [Side::Pennies, Side::Paperclips];

/// The slides as HTML, PDF and PowerPoint. None if there is nothing to discuss.
pub fn write(discussion: &Discussion, look: &Look) -> Result<Bundle> {
    let deck = deck(discussion, look);
    if deck.slides.is_empty() {
        return Ok(Bundle::new());
    }
    let said = discussion.ideas.iter().flat_map(|idea| &idea.said).filter(|_| discussion.shows_names);
    let stand_ins = letters::stand_ins(&said.flat_map(|it| [&*it.group, &it.words]).collect::<String>(), &look.fonts);
    Ok(vec![
        ("discussion.html".into(), slideshow::write(&deck, &stand_ins, &look.wording).into()),
        ("discussion.pdf".into(), pdf::slides(&deck, &stand_ins)?.bytes),
        ("discussion.pptx".into(), pptx::write(&deck, &look.fonts)?),
    ])
}

fn deck(discussion: &Discussion, look: &Look) -> Deck {
    let (wording, ideas) = (&look.wording, &discussion.ideas);
    let maker = Maker { look: Look { width: None, height: None, ..look.clone() }, shows_names: discussion.shows_names };
    let mut slides: Vec<Slide> = discussion.pools.iter().flat_map(|pool| maker.pool(pool)).collect();
    slides.extend(maker.list(ideas));
    let mut discussed: Vec<usize> = (0..ideas.len()).collect();
    // Among ideas that are as common, the later is the better.
    discussed.sort_by_key(|&index| std::cmp::Reverse((ideas[index].said.len(), index)));
    let largest = ideas.iter().map(|idea| idea.board.size()).max().unwrap_or(1);
    discussed.truncate(MOST_DISCUSSED.min(MOST_SQUARES / largest));
    discussed.sort();
    for (place, &index) in discussed.iter().enumerate() {
        let follows_its_neighbor = place > 0 && discussed[place - 1] + 1 == index;
        if let Some(parting) = ideas[index].parting.as_ref().filter(|_| follows_its_neighbor) {
            slides.extend(maker.parting([index, index + 1], [&ideas[index - 1], &ideas[index]], parting));
        }
        slides.extend(maker.idea(index + 1, &ideas[index]));
    }
    let mut notes = vec![paragraph(say!(wording, "discussion-cover-notes"))];
    if discussion.left_out > 0 {
        notes.push(paragraph(say!(wording, "discussion-left-out", count = discussion.left_out)));
    }
    let (title, subtitle) = (say!(wording, "discussion-title"), say!(wording, "discussion-subtitle"));
    Deck {
        title: vec![Inline::text(title)],
        subtitle: vec![Inline::text(subtitle)],
        language: wording.language(),
        notes,
        slides,
    }
}

struct Maker {
    look: Look,
    shows_names: bool,
}

impl Maker {
    fn pool(&self, pool: &Pool) -> Vec<Slide> {
        let wording = &self.look.wording;
        let tone = |side| if side == Side::Pennies { Tone::Second } else { Tone::First };
        let meaning = |side: Side| say!(wording, "discussion-key-won", winner = side.word());
        let title = say!(wording, "discussion-games-title");
        let showing = |sides: &[Side], words: String| {
            let marks = sides.iter().map(|&side| Mark::Games(tone(side), pool.won_by(side)));
            let mut step = Step::new("games", &title, "", Diagram::new(&pool.board, marks));
            step.key = sides.iter().map(|&side| (Symbol::Game(tone(side)), meaning(side))).collect();
            state(vec![paragraph(words)], self.keyed(&step))
        };
        let winners: Vec<Side> = SIDES.into_iter().filter(|&side| !pool.won_by(side).is_empty()).collect();
        let mut states = vec![showing(&winners, say!(wording, "discussion-games", played = pool.played))];
        // It takes two games to have something in common.
        for side in winners.into_iter().filter(|&side| pool.won_by(side).len() > 1) {
            states.push(showing(&[side], say!(wording, "discussion-games-won", winner = side.word())));
        }
        let mut all = clicks(&title, states);
        if let Some(square) = pool.busiest_square() {
            let [pennies, paperclips] = SIDES.map(|side| pool.partners(square, side));
            let marks = [Mark::PenniesWin(pennies), Mark::PaperclipsWin(paperclips)];
            let (title, diagram) = (say!(wording, "discussion-square-title"), Diagram::new(&pool.board, marks));
            let step = Step::new("square", &title, "", Diagram { pennies: vec![square], ..diagram })
                .key(Symbol::PenniesWin, meaning(Side::Pennies))
                .key(Symbol::PaperclipsWin, meaning(Side::Paperclips));
            let words = paragraph(say!(wording, "discussion-square", square = square.to_string()));
            all.extend(clicks(&title, vec![state(vec![words], self.keyed(&step))]));
        }
        all
    }

    fn list(&self, ideas: &[Idea]) -> Vec<Slide> {
        if ideas.len() < 2 {
            return Vec::new();
        }
        let wording = &self.look.wording;
        let cells = |texts: [String; 3]| texts.map(|text| vec![Inline::text(text)]).to_vec();
        let head = cells([
            say!(wording, "discussion-column-idea"),
            say!(wording, "discussion-column-claim"),
            say!(wording, "discussion-column-groups"),
        ]);
        let row = |(number, idea): (usize, &Idea)| {
            let names = || wording.all_of(idea.said.iter().map(|said| self.quotable(&wording.group_name(&said.group))));
            let groups = if self.shows_names { names() } else { idea.said.len().to_string() };
            cells([number.to_string(), self.sentence(idea), groups])
        };
        let aligns = vec![Align::Center, Align::Left, Align::Center];
        let table = Table { head, rows: (1..).zip(ideas).map(row).collect(), aligns };
        let page = |table| state(vec![paragraph(say!(wording, "discussion-ideas-question"))], Visual::Table(table));
        let title = [Inline::text(say!(wording, "discussion-ideas-title"))];
        slides(&title, table_pages(&table).into_iter().map(page).collect())
    }

    fn idea(&self, number: usize, idea: &Idea) -> Vec<Slide> {
        let wording = &self.look.wording;
        let claim = Prose::Paragraph(vec![Inline::bold(self.sentence(idea))]);
        let under_claim = |words: String| vec![claim.clone(), paragraph(words)];
        let mut opening = vec![claim.clone()];
        for said in idea.said.iter().take(if self.shows_names { MOST_QUOTED } else { 0 }) {
            let (group, words) = (self.quotable(&wording.group_name(&said.group)), self.quotable(&said.words));
            opening.push(paragraph(say!(wording, "discussion-said-by", group = group, words = words)));
        }
        opening.push(paragraph(say!(wording, "discussion-ask")));
        let empty = self.board(&Diagram::new(&idea.board, []));
        let mut states = vec![state(opening, empty.clone())];
        let mut try_it = |game: &Proof, answer: String| {
            states.push(state(under_claim(say!(wording, "discussion-try")), self.board(&game.game.diagram([]))));
            states.push(self.answer(under_claim(answer), game));
        };
        match &idea.standing {
            Standing::Refuted(game) => try_it(game, say!(wording, "discussion-refuted", winner = game.winner().word())),
            Standing::Incomplete(game) => {
                try_it(game, say!(wording, "discussion-incomplete", winner = game.winner().word()));
            }
            Standing::OneSided(side) => {
                let words = say!(wording, "discussion-one-sided", winner = side.word());
                states.push(state(under_claim(words), empty));
            }
            Standing::Complete => states.push(state(under_claim(say!(wording, "discussion-complete")), empty)),
        }
        if let Some(game) = &idea.fails_elsewhere {
            let answer = say!(wording, "discussion-fails-elsewhere", winner = game.winner().word());
            let asked = under_claim(say!(wording, "discussion-try-elsewhere"));
            states.extend([state(asked, self.board(&game.game.diagram([]))), self.answer(under_claim(answer), game)]);
        }
        clicks(&say!(wording, "discussion-idea-title", number = number), states)
    }

    fn parting(&self, numbers: [usize; 2], ideas: [&Idea; 2], parting: &Parting) -> Vec<Slide> {
        let (wording, game) = (&self.look.wording, &parting.game);
        let (mut asked, mut answered) = (Vec::new(), Vec::new());
        for side in 0..2 {
            let label = Inline::label(say!(wording, "discussion-numbered", number = numbers[side]));
            asked.push(Prose::Paragraph(vec![label, Inline::text(format!(" {}", self.sentence(ideas[side])))]));
            let says = match parting.says[side] {
                Says::Winner(winner) => winner.word(),
                Says::Nothing => "nothing",
                Says::Neither => "neither",
            };
            answered.push(paragraph(say!(wording, "discussion-says", number = numbers[side], says = says)));
        }
        asked.push(paragraph(say!(wording, "discussion-parting")));
        answered.push(Prose::Paragraph(vec![Inline::bold(say!(
            wording,
            "discussion-winner",
            winner = game.winner().word()
        ))]));
        let title = say!(wording, "discussion-parting-title", first = numbers[0], second = numbers[1]);
        clicks(&title, vec![state(asked, self.board(&game.game.diagram([]))), self.answer(answered, game)])
    }

    /// With the cover if there is one. Why there is none is for the class to find, so it goes in the notes.
    fn answer(&self, prose: Vec<Prose>, game: &Proof) -> State {
        let cover = game.tiling().map(|clips| Mark::Clips(Tone::Plain, clips.into()));
        let notes = vec![paragraph(self.look.wording.reason(game))];
        State { notes, ..state(prose, self.board(&game.game.diagram(cover))) }
    }

    fn sentence(&self, idea: &Idea) -> String {
        format!("{}.", capitalized(&self.look.wording.claim_for_a_child(idea.claim())))
    }

    /// Cut to fit a slide, and with no character that would print as a box.
    fn quotable(&self, words: &str) -> String {
        let mut shown: String = words.chars().filter(|&c| !letters::is_lacking(c, &self.look.fonts)).collect();
        if let Some((end, _)) = shown.char_indices().nth(LONGEST_QUOTATION) {
            shown.replace_range(end.., "…");
        }
        shown
    }

    fn scale(&self, diagram: &Diagram) -> BoardScale {
        BoardScale::new(&[diagram], 1, &Shape::default(), 1, self.look.clone())
    }

    fn board(&self, diagram: &Diagram) -> Visual {
        Visual::Illustrations(vec![self.scale(diagram).board(diagram)])
    }

    fn keyed(&self, step: &Step) -> Visual {
        Visual::Illustrations(vec![Illustration { caption: Vec::new(), ..self.scale(&step.diagram).step(step) }])
    }
}

fn paragraph(words: String) -> Prose {
    Prose::Paragraph(vec![Inline::text(words)])
}

fn state(prose: Vec<Prose>, visual: Visual) -> State {
    State { prose, visual, ..State::default() }
}

/// `states` as the clicks of one slide, as far as they can be.
fn clicks(title: &str, mut states: Vec<State>) -> Vec<Slide> {
    for state in &mut states[1..] {
        state.follows = true;
    }
    slides(&[Inline::text(title)], states)
}
