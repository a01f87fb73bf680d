//! The inks of a figure. No meaning rests on them alone: shapes and dashes say the same.

use crate::scene::Ink;
use crate::storyboard::diagram::Tone;

#[derive(Clone, Copy, Debug)]
pub struct Theme {
    pub is_in_color: bool,
    pub ink: Ink,
    pub muted: Ink,
    pub rule: Ink,
    /// Dark squares are filled with this, or hatched when there is none.
    pub shade: Option<Ink>,
    pub wire: Ink,
    pub plain: Hue,
    pub first: Hue,
    pub second: Hue,
    /// Strong for trouble, pale for a highlighter.
    pub alert: Hue,
    pub copper: Hue,
}

/// A color for lines and text, with a tint to fill behind them.
#[derive(Clone, Copy, Debug)]
pub struct Hue {
    pub strong: Ink,
    pub pale: Ink,
}

/// The inks that figures are drawn in.
#[non_exhaustive]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::VariantArray, strum::EnumMessage, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum ThemeName {
    /// Colors that suit color-blind readers too
    #[default]
    #[strum(to_string = "color", serialize = "colour")]
    Color,
    /// Shades of gray, for a laser printer
    #[strum(to_string = "gray", serialize = "grey", serialize = "grayscale", serialize = "greyscale")]
    Gray,
    /// Pure black and white, for the photocopier
    #[strum(to_string = "bw", serialize = "black-and-white", serialize = "mono")]
    Bw,
}

impl ThemeName {
    pub(crate) fn theme(self) -> Theme {
        match self {
            Self::Color => Theme::COLOR,
            Self::Gray => Theme::GRAY,
            Self::Bw => Theme::BLACK_AND_WHITE,
        }
    }
}

const fn hue(strong: u32, pale: u32) -> Hue {
    Hue { strong: Ink::hex(strong), pale: Ink::hex(pale) }
}

impl Theme {
    /// Blue against orange stays distinct under the common kinds of color blindness.
    pub const COLOR: Self = Self {
        is_in_color: true,
        ink: Ink::hex(0x1d2530),
        muted: Ink::hex(0x5a6472),
        rule: Ink::hex(0x9aa3ae),
        shade: Some(Ink::hex(0xd3d8de)),
        wire: Ink::hex(0x39434f),
        plain: hue(0x6f8fae, 0xe9f2fa),
        first: hue(0x0b62a4, 0xcfe5f7),
        second: hue(0xb84a00, 0xfde3c4),
        alert: hue(0xb3203a, 0xffe98a),
        copper: hue(0x7a3b14, 0xdd9459),
    };

    pub const GRAY: Self = Self {
        is_in_color: false,
        ink: Ink::hex(0x1a1a1a),
        muted: Ink::hex(0x555555),
        rule: Ink::hex(0x999999),
        shade: Some(Ink::hex(0xd4d4d4)),
        wire: Ink::hex(0x262626),
        plain: hue(0x707070, 0xf2f2f2),
        first: hue(0x262626, 0xe8e8e8),
        second: hue(0x4d4d4d, 0xffffff),
        alert: hue(0x000000, 0xb4b4b4),
        copper: hue(0x262626, 0xaaaaaa),
    };

    /// For the photocopier: nothing but black and white.
    pub const BLACK_AND_WHITE: Self = {
        let plain = Hue { strong: Ink::BLACK, pale: Ink::WHITE };
        let (ink, copper) = (Ink::BLACK, hue(0, 0));
        Self {
            is_in_color: false,
            ink,
            muted: ink,
            rule: ink,
            shade: None,
            wire: ink,
            plain,
            first: plain,
            second: plain,
            alert: plain,
            copper,
        }
    };

    pub fn hue(&self, tone: Tone) -> Hue {
        match tone {
            Tone::Plain => self.plain,
            Tone::First => self.first,
            Tone::Second => self.second,
        }
    }
}
