//! The choices that apply to every figure.

use super::paper::Paper;
use super::theme::Theme;
use super::type_area::TypeArea;
use crate::scene::{Face, Fonts, Ink, Length, Scene, TextStyle};
use crate::wording::Wording;

/// In points, before it is enlarged.
const SMALLEST_IN_LARGE_PRINT: f32 = 9.0;
/// What an answer's rule and a figure's own edges take of the width.
const ROOM_FOR_A_RULE: f32 = 10.0;

#[derive(Clone, Debug)]
pub struct Look {
    pub wording: Wording,
    pub fonts: Fonts,
    pub theme: Theme,
    pub captions: bool,
    pub width: Option<Length>,
    pub height: Option<Length>,
    /// Of the page that it is for. A figure is drawn at its usual size, to be enlarged with that page's text.
    pub area: TypeArea,
}

impl Default for Look {
    fn default() -> Self {
        Self {
            wording: Wording::default(),
            fonts: Fonts::default(),
            theme: Theme::COLOR,
            captions: true,
            width: None,
            height: None,
            area: TypeArea::USUAL,
        }
    }
}

impl Look {
    /// The size of lettering that is usually `size`. Large print has none much smaller than its text.
    pub fn small(&self, size: f32) -> f32 {
        if self.area.is_large_print() { size.max(SMALLEST_IN_LARGE_PRINT) } else { size }
    }

    /// The size of sentences that are usually `size`. In large print they are as large as the text.
    pub fn small_print(&self, size: f32) -> f32 {
        if self.area.is_large_print() { size.max(TypeArea::USUAL.size) } else { size }
    }

    /// `width`, or less if large print could not enlarge a figure that is so wide.
    pub fn within_page(&self, width: f32) -> f32 {
        if self.area.is_large_print() { width.min(self.area.figure_width() - ROOM_FOR_A_RULE) } else { width }
    }

    /// As [`Self::mount`], but enlarged with the text, on as many sheets as that takes.
    pub fn mount_all(&self, scene: Scene, paper: Paper) -> Vec<Scene> {
        let zoom = self.area.zoom().max(1.0);
        scene.scaled(zoom).parted(self.area.height).into_iter().map(|part| self.mount(part, paper)).collect()
    }

    pub fn regular(&self, ink: Ink, size: f32) -> TextStyle<'_> {
        TextStyle { fonts: &self.fonts, face: Face::Regular, size, ink }
    }

    pub(super) fn bold(&self, ink: Ink, size: f32) -> TextStyle<'_> {
        TextStyle { fonts: &self.fonts, face: Face::Bold, size, ink }
    }

    /// The scale at which `scene` just fits the size asked for, if one was.
    pub(super) fn scale_for(&self, scene: &Scene) -> Option<f32> {
        let scales = [(self.width, scene.width), (self.height, scene.height)];
        scales.into_iter().filter_map(|(wanted, actual)| Some(wanted?.0 / actual)).reduce(f32::min)
    }

    /// `scene` on a sheet of `paper`, unless a size of its own was asked for.
    pub fn mount(&self, scene: Scene, paper: Paper) -> Scene {
        if self.width.or(self.height).is_some() { scene } else { paper.mount(scene) }
    }

    pub fn fit(&self, scene: Scene) -> Scene {
        match self.scale_for(&scene) {
            Some(scale) => Scene { is_true_size: true, ..scene.scaled(scale) },
            None => scene,
        }
    }
}
