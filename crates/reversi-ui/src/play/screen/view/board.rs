//! The board, with discs built from block characters where there is room and colour for them.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Style, Stylize};
use ratatui::text::Line;
use ratatui::widgets::Widget;
use reversi_ai::Score;
use reversi_core::{Bitboard, Position, Square};

use super::Palette;
use crate::play::screen::layout::Layout;
use crate::words;

/// Blocks that fill a character from the top hardly exist. So a shape's last row draws the felt
/// below the shape, in swapped colours.
type Shape = &'static [&'static str];

const DISC: Shape = &["▗▆▇▆▖", "▙▂▁▂▟"];
const DOT: Shape = &["  ▂  ", "██▆██"];
const LARGE_DISC: Shape = &[" ▃▆▇▆▃ ", "▐█████▌", "█▅▂▁▂▅█"];
const LARGE_DOT: Shape = &["       ", "   ■   ", "███████"];

/// A position with its marks.
#[derive(Default)]
pub(super) struct Board {
    pub(super) position: Position,
    pub(super) legal: Bitboard,
    pub(super) last: Option<Square>,
    pub(super) flipped: Bitboard,
    pub(super) advised: Option<Square>,
    pub(super) cursor: Option<Square>,
    pub(super) scores: Vec<(Square, Score)>,
}

impl Board {
    pub(super) fn draw(&self, buffer: &mut Buffer, layout: &Layout, palette: &Palette) {
        draw_frame(buffer, layout, palette);
        for square in Bitboard::FULL {
            let area = layout.square(square);
            buffer.set_style(area, Style::new().bg(self.ground(square, palette)));
            if self.cursor == Some(square) && !palette.has_colors() {
                buffer.set_style(middle_row(area), Style::new().reversed());
            }
            self.draw_content(square, area, buffer, palette);
        }
    }

    fn ground(&self, square: Square, palette: &Palette) -> Color {
        match Some(square) {
            it if it == self.cursor => palette.cursor,
            it if it == self.last => palette.last,
            it if it == self.advised => palette.advised,
            _ if self.flipped.contains(square) => palette.flipped,
            _ => palette.felt[(square.column() + square.row()) % 2],
        }
    }

    fn draw_content(&self, square: Square, area: Rect, buffer: &mut Buffer, palette: &Palette) {
        let disc = self.position.disc_at(square);
        let is_lit = [self.last, self.advised].contains(&Some(square));
        let mark_color = if is_lit { palette.black } else { palette.legal };
        let color = disc.map_or(mark_color, |side| palette.disc(side));
        let scored = self.scores.iter().find(|(scored, _)| *scored == square);
        let score = scored.map(|&(_, score)| words::score(score));

        if let Some(score) = score.filter(|score| score.len() <= area.width.into()) {
            let color = if is_lit { palette.black } else { palette.white };
            Line::from(score).centered().fg(color).bold().render(middle_row(area), buffer);
        } else if area.height == 1 || !palette.has_colors() {
            let text = Line::from(self.as_text(square, palette));
            text.centered().fg(color).render(middle_row(area), buffer);
        } else if disc.is_some() {
            paint(if area.height == 2 { DISC } else { LARGE_DISC }, color, area, buffer);
        } else if self.legal.contains(square) {
            paint(if area.height == 2 { DOT } else { LARGE_DOT }, color, area, buffer);
        }
    }

    /// Without colours, brackets do the marking.
    fn as_text(&self, square: Square, palette: &Palette) -> String {
        let glyph = match self.position.disc_at(square) {
            Some(side) => palette.glyph(side),
            None if self.legal.contains(square) => '+',
            None if palette.has_colors() => ' ',
            None => '·',
        };
        match Some(square) {
            _ if palette.has_colors() => glyph.to_string(),
            it if it == self.last => format!("[{glyph}]"),
            it if it == self.advised => format!(">{glyph}<"),
            _ if self.flipped.contains(square) => format!("({glyph})"),
            _ => glyph.to_string(),
        }
    }
}

fn draw_frame(buffer: &mut Buffer, layout: &Layout, palette: &Palette) {
    let frame = layout.board;
    buffer.set_style(frame, Style::new().fg(palette.faint).bg(palette.frame));
    for square in Bitboard::FULL.into_iter().filter(|square| square.column() == square.row()) {
        let (area, name) = (middle_row(layout.square(square)), square.to_string());
        let (letter, number) = name.split_at(1);
        for y in [frame.top(), frame.bottom() - 1] {
            buffer[(area.x + area.width / 2, y)].set_symbol(letter);
        }
        for x in [frame.left() + 1, frame.right() - 2] {
            buffer[(x, area.y)].set_symbol(number);
        }
    }
}

fn paint(shape: Shape, color: Color, area: Rect, buffer: &mut Buffer) {
    let ground = buffer[area.as_position()].bg;
    for (row, y) in shape.iter().zip(area.top()..) {
        let is_last = y + 1 == area.bottom();
        for (block, x) in row.chars().zip(area.left()..) {
            // A background fills the gaps that some fonts leave around a full block.
            let (block, ink, paper) = match (block, is_last) {
                ('█', true) => (' ', color, ground),
                ('█', false) => (' ', ground, color),
                (_, true) => (block, ground, color),
                (_, false) => (block, color, ground),
            };
            buffer[(x, y)].set_char(block).set_fg(ink).set_bg(paper);
        }
    }
}

fn middle_row(area: Rect) -> Rect {
    Rect { y: area.y + (area.height - 1) / 2, height: 1, ..area }
}
