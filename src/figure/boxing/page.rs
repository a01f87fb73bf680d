//! A page that is filled from the top.

use crate::figure::Look;
use crate::scene::{Align, Path, Scene, TextStyle, point};

/// The width of a page's content, and the margin round it. A page fits on A4 and on Letter.
pub const WIDTH: f32 = 500.0;
const MARGIN: f32 = 16.0;

pub struct Page<'a> {
    pub scene: Scene,
    look: &'a Look,
}

impl<'a> Page<'a> {
    pub fn new(title: &str, subtitle: &str, look: &'a Look) -> Self {
        let mut page = Self { scene: Scene::new(WIDTH + 2.0 * MARGIN, MARGIN - 6.0), look };
        if look.captions {
            page.words(title, look.bold(look.theme.ink, 18.0));
            page.words(subtitle, look.regular(look.theme.muted, 10.0));
        }
        page
    }

    pub fn words(&mut self, text: &str, style: TextStyle) {
        self.scene.height += self.scene.paragraph(text, point(MARGIN, self.scene.height), WIDTH, Align::Left, style);
    }

    pub fn heading(&mut self, text: &str) {
        self.scene.height += 7.0;
        self.words(text, self.look.bold(self.look.theme.ink, 11.0));
    }

    pub fn note(&mut self, text: &str) {
        self.words(text, self.look.regular(self.look.theme.ink, 9.0));
    }

    /// Adds scenes side by side, each centered in an equal share of the width.
    pub fn row<const N: usize>(&mut self, scenes: [Scene; N]) {
        let (top, share) = (self.scene.height + 6.0, WIDTH / N as f32);
        for (i, scene) in scenes.into_iter().enumerate() {
            self.scene.height = self.scene.height.max(top + scene.height);
            let corner = point(MARGIN + share * i as f32 + (share - scene.width) / 2.0, top);
            self.scene.place(scene, corner, 1.0);
        }
    }

    /// Dashed lines that part the two halves of the last row, which starts at `top`, from each other and from the rest.
    pub fn cut_row_in_two(&mut self, top: f32) {
        self.scene.height += 12.0;
        let (middle, right, foot) = (self.scene.width / 2.0, self.scene.width, self.scene.height);
        let cuts =
            [Path::line(point(middle, top), point(middle, foot)), Path::line(point(0.0, foot), point(right, foot))];
        self.scene.stroke(cuts.into_iter().collect(), self.look.theme.muted.line(0.9).dashed(5.0, 4.0));
    }

    pub fn finish(mut self, title: &str, description: &str) -> Scene {
        self.scene.height += MARGIN - 4.0;
        self.scene.described(title, description)
    }
}
