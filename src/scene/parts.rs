//! A tall scene in parts, for pages that cannot hold it whole.

use super::path::point;
use super::shapes::{Break, Scene};

impl Scene {
    /// Lets it be cut under all that it holds so far.
    pub fn allow_break(&mut self) {
        if !self.items.is_empty() {
            self.breaks.push(Break { items: self.items.len(), y: self.height });
        }
    }

    /// In parts no taller than `most`, as far as its breaks allow. Each has the whole's title and description.
    pub fn parted(self, most: f32) -> Vec<Self> {
        if self.height <= most || self.breaks.is_empty() {
            return vec![self];
        }
        let end = Break { items: self.items.len(), y: self.height };
        let (mut cuts, mut last) = (vec![Break::default()], Break::default());
        for &next in self.breaks.iter().chain([&end]) {
            let top = cuts[cuts.len() - 1];
            if next.y - top.y > most && top.items < last.items && last.items < end.items {
                cuts.push(last);
            }
            last = next;
        }
        cuts.push(end);
        let part = |ends: &[Break]| {
            let mut part = Self::new(self.width, ends[1].y - ends[0].y).described(&self.title, &self.description);
            let items = self.items[ends[0].items..ends[1].items].into();
            part.place(Self { items, ..Self::default() }, point(0.0, -ends[0].y), 1.0);
            part
        };
        cuts.windows(2).map(part).collect()
    }
}

#[test]
fn a_scene_is_cut_only_at_its_breaks() {
    let mut scene = Scene::new(10.0, 0.0);
    for height in [40.0, 40.0, 150.0, 30.0, 30.0] {
        scene.allow_break();
        scene.fill(super::Path::circle(point(5.0, scene.height + 5.0), 2.0), super::Ink::BLACK);
        scene.height += height;
    }
    let parts: Vec<_> = scene.parted(100.0).iter().map(|part| (part.height, part.items.len())).collect();
    assert_eq!(parts, [(80.0, 2), (150.0, 1), (60.0, 2)]);
}
