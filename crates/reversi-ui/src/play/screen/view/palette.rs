//! The colours, for terminals that have millions, 256 or none.

use std::env;

use ratatui::style::{Color, Stylize};
use ratatui::text::Span;
use reversi_core::Color as Side;

#[derive(PartialEq)]
pub(in crate::play::screen) struct Palette {
    pub(super) background: Color,
    pub(super) dialog: Color,
    pub(super) text: Color,
    pub(super) faint: Color,
    pub(super) accent: Color,
    pub(super) frame: Color,
    /// The squares alternate, which saves the room that grid lines would take.
    pub(super) felt: [Color; 2],
    pub(super) legal: Color,
    pub(super) last: Color,
    pub(super) flipped: Color,
    pub(super) advised: Color,
    pub(super) cursor: Color,
    pub(super) black: Color,
    pub(super) white: Color,
}

impl Palette {
    pub(in crate::play::screen) const FULL: Self = Self {
        background: Color::from_u32(0x1b201d),
        dialog: Color::from_u32(0x2c3530),
        text: Color::from_u32(0xe9ece8),
        faint: Color::from_u32(0xa0aaa3),
        accent: Color::from_u32(0xffc247),
        frame: Color::from_u32(0x14392a),
        felt: [Color::from_u32(0x238453), Color::from_u32(0x1e7849)],
        legal: Color::from_u32(0x9be0b4),
        last: Color::from_u32(0xdba032),
        flipped: Color::from_u32(0x6f9a3e),
        advised: Color::from_u32(0x7fe0ff),
        cursor: Color::from_u32(0x4a8fe0),
        black: Color::from_u32(0x0c0d0e),
        white: Color::from_u32(0xf7f5ee),
    };

    const INDEXED: Self = Self {
        background: Color::Indexed(234),
        dialog: Color::Indexed(236),
        text: Color::Indexed(255),
        faint: Color::Indexed(248),
        accent: Color::Indexed(221),
        frame: Color::Indexed(22),
        felt: [Color::Indexed(35), Color::Indexed(29)],
        legal: Color::Indexed(194),
        last: Color::Indexed(214),
        flipped: Color::Indexed(106),
        advised: Color::Indexed(117),
        cursor: Color::Indexed(33),
        black: Color::Indexed(16),
        white: Color::Indexed(231),
    };

    pub(in crate::play::screen) const NONE: Self = Self {
        background: Color::Reset,
        dialog: Color::Reset,
        text: Color::Reset,
        faint: Color::Reset,
        accent: Color::Reset,
        frame: Color::Reset,
        felt: [Color::Reset; 2],
        legal: Color::Reset,
        last: Color::Reset,
        flipped: Color::Reset,
        advised: Color::Reset,
        cursor: Color::Reset,
        black: Color::Reset,
        white: Color::Reset,
    };

    pub(in crate::play::screen) fn from_environment() -> &'static Self {
        if env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty()) {
            &Self::NONE
        } else if matches!(env::var("COLORTERM").as_deref(), Ok("truecolor" | "24bit")) {
            &Self::FULL
        } else {
            &Self::INDEXED
        }
    }

    pub(super) fn has_colors(&self) -> bool {
        *self != Self::NONE
    }

    pub(super) fn disc(&self, side: Side) -> Color {
        match side {
            Side::Black => self.black,
            Side::White => self.white,
        }
    }

    /// A disc as one character.
    pub(super) fn glyph(&self, side: Side) -> char {
        match side {
            _ if self.has_colors() => '●',
            Side::Black => 'X',
            Side::White => 'O',
        }
    }

    /// A disc on a scrap of felt, since black would not show on the background.
    pub(super) fn chip(&self, side: Side) -> Span<'static> {
        format!(" {} ", self.glyph(side)).fg(self.disc(side)).bg(self.felt[0])
    }
}
