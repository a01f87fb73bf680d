//! The picture files of a package, each made once.

use std::borrow::Cow;
use std::collections::HashMap;

use image::metadata::Orientation;
use rayon::prelude::*;

use crate::diagnostic::Result;
use crate::document::Picture;
use crate::document::picture::Kind;
use crate::scene::Stencils;

/// About 500 small boards at the full density. A file with more is large to send, and slow to make and to open.
const MOST_PIXELS: f32 = 80e6;
const COARSEST: f32 = 0.6;

#[derive(Default)]
pub struct Media<'a> {
    pub files: Vec<(String, Cow<'a, [u8]>)>,
    stored: HashMap<&'a [u8], Stored>,
}

/// One picture's files, by name.
pub struct Stored {
    pub pixels: String,
    /// For programs that prefer it.
    pub svg: Option<String>,
    /// What must be done to show it upright.
    pub orientation: Orientation,
}

impl<'a> Media<'a> {
    /// Each picture comes with how many pixels across it needs.
    pub fn of(pictures: impl IntoIterator<Item = (&'a Picture, f32)>) -> Result<Self> {
        let (mut widest, mut places) = (Vec::<(&Picture, f32)>::new(), HashMap::new());
        for (picture, width) in pictures {
            let place = *places.entry(&picture.bytes[..]).or_insert_with(|| {
                widest.push((picture, width));
                widest.len() - 1
            });
            widest[place].1 = widest[place].1.max(width);
        }
        let coarsening = coarsening(&widest);
        // Long shares, since each cuts its own stencils.
        let share = widest.len().div_ceil(2 * rayon::current_num_threads());
        let draw = |stencils: &mut Stencils, &(picture, width): &(&'a Picture, f32)| {
            picture.pixels(coarsening * width, stencils)
        };
        let drawn: Vec<_> = widest.par_iter().with_min_len(share).map_init(Stencils::default, draw).collect();

        let mut media = Self::default();
        for (number, ((picture, _), drawn)) in (1..).zip(widest.into_iter().zip(drawn)) {
            let (kind, bytes, orientation) = drawn?;
            let pixels = media.add(number, kind, bytes);
            // Office cannot be trusted with the rest of SVG.
            let svg = picture.is_plain_shapes().then(|| media.add(number, Kind::Svg, Cow::Borrowed(&picture.bytes)));
            media.stored.insert(&picture.bytes, Stored { pixels, svg, orientation });
        }
        Ok(media)
    }

    /// `picture` is one of those that it was made of.
    pub fn get(&self, picture: &Picture) -> &Stored {
        &self.stored[&picture.bytes[..]]
    }

    fn add(&mut self, number: usize, kind: Kind, bytes: Cow<'a, [u8]>) -> String {
        let name = format!("image{number}.{}", kind.extension());
        self.files.push((name.clone(), bytes));
        name
    }
}

/// The share of their width that drawings get in pixels, which only programs that cannot draw SVG show.
fn coarsening(pictures: &[(&Picture, f32)]) -> f32 {
    let drawings = pictures.iter().filter(|(picture, _)| picture.kind == Kind::Svg);
    let pixels: f32 = drawings.map(|(picture, width)| width * width * picture.height / picture.width).sum();
    if pixels > MOST_PIXELS { (MOST_PIXELS / pixels).sqrt().max(COARSEST) } else { 1.0 }
}

#[test]
fn only_a_great_many_figures_are_drawn_coarser() {
    let figure = Picture::figure(crate::scene::Scene::new(100.0, 100.0));
    let share = |count| coarsening(&vec![(&figure, 400.0); count]);
    assert_eq!([0, 500, 2000].map(share), [1.0, 1.0, COARSEST]);
    assert!((share(1000) - 0.5f32.sqrt()).abs() < 1e-3);
}
