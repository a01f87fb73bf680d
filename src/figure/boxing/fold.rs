//! A score sheet that is too wide for large print, as several with fewer rounds each.

use std::ops::Range;

use super::widths::LABELS;
use crate::boxing::position::ROUNDS;
use crate::scene::{Item, Path, Scene, Segment, point};

/// The least share of its width that a round's column may be left with.
const SQUEEZE: f32 = 0.85;

/// Each part repeats the names of the rows.
pub fn folded(sheet: Scene, width: f32) -> Vec<Scene> {
    let count = (SQUEEZE * (sheet.width - LABELS) / (width - LABELS)).ceil() as usize;
    if count <= 1 {
        return vec![sheet];
    }
    let (rounds, column) = (ROUNDS.div_ceil(count), (sheet.width - LABELS) / ROUNDS as f32);
    let edge = |round: usize| LABELS + column * round.min(ROUNDS) as f32;
    let part = |first: usize| {
        let (mut part, span) = (Scene::new(edge(rounds), sheet.height), edge(first)..edge(first + rounds));
        part.place(between(&sheet, 0.0..LABELS), point(0.0, 0.0), 1.0);
        part.place(between(&sheet, span.clone()), point(LABELS - span.start, 0.0), 1.0);
        part
    };
    (0..ROUNDS).step_by(rounds).map(part).collect()
}

/// What lies in this span of `sheet`. The rules that run right across are cut to it.
fn between(sheet: &Scene, span: Range<f32>) -> Scene {
    /// Shapes that only touch the span belong to the next one.
    const TOUCH: f32 = 1.0;
    let overlaps = |piece: &&[Segment]| {
        let xs = || piece.iter().filter_map(|segment| Some(segment.end()?.x));
        xs().any(|x| x > span.start + TOUCH) && xs().any(|x| x < span.end - TOUCH)
    };
    let cut = |path: &Path| {
        let kept = Path(path.pieces().filter(overlaps).flatten().copied().collect());
        kept.map(|at| point(at.x.clamp(span.start, span.end), at.y))
    };
    let mut scene = Scene::default();
    for item in &sheet.items {
        match item {
            Item::Fill(path, ink) => scene.fill(cut(path), *ink),
            Item::Stroke(path, stroke) => scene.stroke(cut(path), *stroke),
            Item::Text(text) if span.contains(&text.anchor().x) => scene.items.push(item.clone()),
            Item::Text(_) => {}
        }
    }
    scene
}
