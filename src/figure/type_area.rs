//! The part of a sheet that text fills, and the size of that text.

use std::str::FromStr;

use super::paper::Paper;

/// In points. Every other length of a page or a figure is chosen to suit text of this size.
const USUAL_SIZE: f32 = 10.5;
/// On A3 the usual size would put some 130 letters on a line.
const LARGE_PAPER_SIZE: f32 = 14.0;
const SIZES: std::ops::RangeInclusive<f32> = 8.0..=24.0;

/// In points, to the half point, which is as fine as Word goes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TextSize(f32);

impl FromStr for TextSize {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let text = text.to_lowercase().replace(',', ".");
        let number = ["points", "point", "pt"].iter().find_map(|unit| text.strip_suffix(unit)).unwrap_or(&text);
        match number.trim().parse::<f32>() {
            Ok(points) if SIZES.contains(&points) => Ok(Self((2.0 * points).round() / 2.0)),
            _ => Err(format!("give a size in points, from {} to the limit of {}", SIZES.start(), SIZES.end())),
        }
    }
}

/// In points. It fits on A4 and Letter alike, or on A3 and Tabloid alike.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TypeArea {
    pub width: f32,
    pub height: f32,
    /// Of running text.
    pub size: f32,
}

impl TypeArea {
    pub const USUAL: Self = Self { width: 480.0, height: 675.0, size: USUAL_SIZE };
    const LARGE_PAPER: Self = Self { width: 676.0, height: 1070.0, size: LARGE_PAPER_SIZE };

    pub fn new(paper: Paper, size: Option<TextSize>) -> Self {
        let area = if matches!(paper, Paper::A3 | Paper::Tabloid) { Self::LARGE_PAPER } else { Self::USUAL };
        Self { size: size.map_or(area.size, |size| size.0), ..area }
    }

    /// How many times its usual size a figure is printed.
    pub fn zoom(self) -> f32 {
        self.size / USUAL_SIZE
    }

    pub fn is_large_print(self) -> bool {
        self.size > USUAL_SIZE
    }

    /// The room for a task's number.
    pub fn task_indent(self) -> f32 {
        1.5 * self.size + 12.25
    }

    /// The width beside a task's number, to a figure that is drawn at its usual size and then enlarged.
    pub fn figure_width(self) -> f32 {
        (self.width - self.task_indent()) / self.zoom()
    }
}

#[test]
fn a_size_is_read_as_people_write_it() {
    for text in ["18", "18pt", "18 PT", "18 points", "18,0", "17.9"] {
        assert_eq!(text.parse(), Ok(TextSize(18.0)), "{text}");
    }
    for text in ["24.5", "7", "0", "-18", "nan", "inf", "large", "18px", ""] {
        assert!(text.parse::<TextSize>().unwrap_err().contains("from 8 to the limit of 24"), "{text}");
    }
}
