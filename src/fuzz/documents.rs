//! Mangled pictures, and mangled lessons taken through every writer.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::fuzz;
use crate::diagnostic::Result;
use crate::input::Files;
use crate::lesson::{self, Choices, Surroundings};
use crate::scene::{Format, Scene, Writer};

const DRAWING: &str = r##"<svg xmlns="http://www.w3.org/2000/svg" width="60" height="40" viewBox="0 0 6 4">
<g id="a" transform="scale(0.5)" opacity="0.5"><path d="M1 1L5 3Q1 2 3 1z" stroke="#000" stroke-width="0.2"/></g>
<use href="#a" x="2"/><text x="1" y="3" font-size="2">Penny</text></svg>"##;
const GIF: &[u8] = b"GIF89a\x01\0\x01\0\x80\0\0\0\0\0\xff\xff\xff,\0\0\0\0\x01\0\x01\0\0\x02\x02\x44\x01\0;";
const NOTES: [&str; 3] = [
    "---\ntitle: $n^2$ *boards*\ntags:\n- a\n---\n> [!tip]- Why?\n> $$a\n> + b$$ %%c%%\n\n1. d[^e] 2<sup>3</sup>\n\n   | $|f|$ | |\n   |-|-|\n\n   g\n\n[^e]: h\n",
    "# T\n<details><summary>Hint</summary>\n\n- a. ![b](file){width=2cm} c\n</details>\n\nd\te\nf\t\n::: {#thm-g title=\"h\"}\n[i][j] [[k|l]] ___\n:::\n[j]: https://m.example 'n'\n",
    "T\n==\n::: task lines=2\n• \"a\" ‹!– b –> \\(c\\) &pi;\n<div class=\"answer\">`d`</div>\n\n    e\n~~~\nf\n~~~\n:::\n## ![[file|40]] **g**\n",
];

/// Every name is this picture.
struct OnePicture<'a>(&'a [u8]);

impl Files for OnePicture<'_> {
    fn exists(&self, _: &str) -> bool {
        true
    }

    fn read(&self, _: &str) -> Result<Vec<u8>> {
        Ok(self.0.into())
    }
}

fn surroundings(files: &dyn Files) -> Surroundings<'_> {
    Surroundings { files, budget: &|_| Box::new(|| true), fonts: Default::default(), wording: Default::default() }
}

fn write(text: &[u8], picture: &[u8]) -> Result<()> {
    let keep = &mut |name: &str, bytes| Ok((name.to_owned(), bytes));
    let built = lesson::build("lesson.md", text, &Choices::default(), &surroundings(&OnePicture(picture)), None, keep)?;
    assert!(built.documents.len() >= 5 && built.documents.iter().all(|(_, bytes)| !bytes.is_empty()));
    Ok(())
}

fn show(picture: &[u8]) -> Result<()> {
    write(b"# T\n![A picture](file)", picture)
}

#[test]
fn other_tools_notes() {
    let files = OnePicture(GIF);
    fuzz(2, &NOTES, |text| Ok(lesson::compose("a.md", text, &Choices::default(), &surroundings(&files)).map(drop)?));
}

#[test]
fn writers() {
    fuzz(160, &NOTES, |text| write(text, GIF));
}

#[test]
fn drawings() {
    fuzz(80, &[DRAWING], show);
}

/// A seed is text, so here the mangled text only seeds the changes to a picture's bytes.
#[test]
fn pixels() {
    let png = Writer { format: Format::Png, dpi: 96, lettering: None }.write(&Scene::new(9.0, 6.0)).unwrap();
    let mut jpeg = Vec::new();
    image::codecs::jpeg::JpegEncoder::new(&mut jpeg).encode(&[128; 48], 4, 4, image::ExtendedColorType::Rgb8).unwrap();
    fuzz(100, &["The pennies are on two corners."], |text| {
        let mut rng =
            ChaCha8Rng::seed_from_u64(text.iter().fold(0, |seed, &byte| seed.rotate_left(5) ^ u64::from(byte)));
        let mut picture = [&png[..], &jpeg, GIF].choose(&mut rng).unwrap().to_vec();
        for _ in 0..rng.random_range(1..4) {
            let at = rng.random_range(0..picture.len());
            picture[at] = *[0, 1, 0xff, rng.random()].choose(&mut rng).unwrap();
        }
        show(&picture)
    });
}
