//! A page that is filled from the top.

use super::fold::folded;
use super::widths::WIDTH;
use crate::figure::Look;
use crate::scene::{Align, Path, Scene, TextStyle, point};

/// The margin round a page's content.
const MARGIN: f32 = 16.0;
/// Large print has its margins from the page that it is put on.
const NARROW_MARGIN: f32 = 2.0;
/// The narrowest that a chart of fifteen rounds is drawn.
const NARROW_CHART: f32 = 250.0;
/// Scenes that would be left with less than this share of their size side by side go one under another.
const SQUEEZE: f32 = 0.75;

pub struct Page<'a> {
    pub scene: Scene,
    look: &'a Look,
    width: f32,
    margin: f32,
    /// Whether the last thing added was a heading, which stays with the next.
    is_held: bool,
}

/// The width to draw a chart at, which a narrower page then makes smaller.
pub fn chart_width(look: &Look) -> f32 {
    look.within_page(WIDTH).max(NARROW_CHART)
}

impl<'a> Page<'a> {
    pub fn new(title: &str, subtitle: &str, look: &'a Look) -> Self {
        let width = look.within_page(WIDTH);
        let margin = if width < WIDTH { NARROW_MARGIN } else { MARGIN };
        let scene = Scene::new(width + 2.0 * margin, (margin - 6.0).max(0.0));
        let mut page = Self { scene, look, width, margin, is_held: false };
        if look.captions {
            page.words(title, look.bold(look.theme.ink, if width < WIDTH { 14.0 } else { 18.0 }));
            page.words(subtitle, look.regular(look.theme.muted, 10.0));
        }
        page
    }

    pub fn words(&mut self, text: &str, style: TextStyle) {
        self.allow_break();
        let corner = point(self.margin, self.scene.height);
        self.scene.height += self.scene.paragraph(text, corner, self.width, Align::Left, style);
    }

    pub fn heading(&mut self, text: &str) {
        self.scene.height += 7.0;
        self.words(text, self.look.bold(self.look.theme.ink, 11.0));
        self.is_held = true;
    }

    pub fn note(&mut self, text: &str) {
        self.words(text, self.look.regular(self.look.theme.ink, self.look.small_print(9.0)));
    }

    /// Adds scenes side by side, each centered in an equal share of the width.
    pub fn row<const N: usize>(&mut self, scenes: [Scene; N]) {
        if !self.fits_in_a_row(&scenes) {
            return scenes.into_iter().for_each(|scene| self.add(vec![scene]));
        }
        self.add(scenes.into());
    }

    fn fits_in_a_row(&self, scenes: &[Scene]) -> bool {
        scenes.iter().all(|scene| SQUEEZE * scene.width <= self.width / scenes.len() as f32)
    }

    pub fn score_sheet(&mut self, sheet: Scene) {
        for part in folded(sheet, self.width) {
            self.add(vec![part]);
        }
    }

    fn add(&mut self, scenes: Vec<Scene>) {
        self.allow_break();
        let (top, share) = (self.scene.height + 6.0, self.width / scenes.len() as f32);
        let gap = if scenes.len() > 1 { 4.0 } else { 0.0 };
        for (i, scene) in scenes.into_iter().enumerate() {
            let scale = ((share - gap) / scene.width).min(1.0);
            self.scene.height = self.scene.height.max(top + scale * scene.height);
            let corner = point(self.margin + share * i as f32 + (share - scale * scene.width) / 2.0, top);
            self.scene.place(scene, corner, scale);
        }
    }

    /// A little below what has been added, whose lines reach past their own edge.
    fn allow_break(&mut self) {
        if self.width < WIDTH && !std::mem::take(&mut self.is_held) {
            self.scene.height += NARROW_MARGIN;
            self.scene.allow_break();
        }
    }

    /// Adds two scenes, with dashed lines that part them from each other and from what follows.
    pub fn row_to_cut(&mut self, scenes: [Scene; 2]) {
        if !self.fits_in_a_row(&scenes) {
            for scene in scenes {
                self.add(vec![scene]);
                self.cut_across(None);
            }
            return;
        }
        let top = self.scene.height;
        self.add(scenes.into());
        self.cut_across(Some(top));
    }

    /// A dashed line under what has been added, and with `up_to` another up its middle.
    fn cut_across(&mut self, up_to: Option<f32>) {
        self.scene.height += 12.0;
        let (middle, right, foot) = (self.scene.width / 2.0, self.scene.width, self.scene.height);
        let upright = up_to.map(|top| Path::line(point(middle, top), point(middle, foot)));
        let cuts = upright.into_iter().chain([Path::line(point(0.0, foot), point(right, foot))]);
        self.scene.stroke(cuts.collect(), self.look.theme.muted.line(0.9).dashed(5.0, 4.0));
    }

    pub fn finish(mut self, title: &str, description: &str) -> Scene {
        self.scene.height += (self.margin - 4.0).max(NARROW_MARGIN);
        self.scene.described(title, description)
    }
}
