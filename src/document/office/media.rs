//! The picture files of a package, each made once.

use std::borrow::Cow;
use std::collections::HashMap;

use image::metadata::Orientation;
use rayon::prelude::*;

use crate::diagnostic::Result;
use crate::document::Picture;
use crate::document::picture::Kind;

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
        let drawn: Vec<_> = widest.par_iter().map(|&(picture, width)| picture.pixels(width)).collect();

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
