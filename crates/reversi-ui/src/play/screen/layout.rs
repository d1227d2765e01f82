//! Where things are on the screen. Drawing and the mouse both go by this.

use ratatui::layout::{Margin, Position as Point, Rect, Size};
use reversi_core::{Bitboard, Square};

use super::command::Button;
use super::dialog::Menu;

/// The sizes of a square, largest first. A character is about twice as tall as it is wide.
const SQUARE_SIZES: [Size; 3] = [Size::new(7, 3), Size::new(5, 2), Size::new(3, 1)];
/// The board's frame, which holds the letters and numbers.
const FRAME: Margin = Margin::new(3, 1);
/// A dialog's border and the space inside it.
pub(super) const DIALOG_FRAME: Margin = Margin::new(2, 1);
const PANEL: Size = Size::new(30, 14);
const GAP: u16 = 2;
const FOOTER_ROWS: u16 = 2;

pub(super) struct Layout {
    square: Size,
    pub(super) board: Rect,
    pub(super) panel: Rect,
    pub(super) footer: Rect,
}

impl Layout {
    /// The largest layout that fits.
    pub(super) fn within(area: Rect) -> Option<Self> {
        let fits = |&square: &Size| {
            let needed = whole_size(square);
            needed.width <= area.width && needed.height <= area.height
        };
        let square = SQUARE_SIZES.into_iter().find(fits)?;
        let (whole, board) = (centered(whole_size(square), area), board_size(square));
        Some(Self {
            square,
            board: Rect::new(whole.x, whole.y, board.width, board.height),
            panel: Rect {
                x: whole.right() - PANEL.width,
                width: PANEL.width,
                height: board.height.max(PANEL.height),
                ..whole
            },
            footer: Rect { y: whole.bottom() - FOOTER_ROWS, height: FOOTER_ROWS, ..whole },
        })
    }

    pub(super) fn smallest_size() -> Size {
        whole_size(SQUARE_SIZES[SQUARE_SIZES.len() - 1])
    }

    pub(super) fn square(&self, square: Square) -> Rect {
        let (squares, Size { width, height }) = (self.board.inner(FRAME), self.square);
        let (column, row) = (square.column() as u16, square.row() as u16);
        Rect::new(squares.x + column * width, squares.y + row * height, width, height)
    }

    pub(super) fn square_at(&self, point: Point) -> Option<Square> {
        Bitboard::FULL.into_iter().find(|&square| self.square(square).contains(point))
    }

    /// The buttons stand in two columns at the foot of the panel.
    pub(super) fn buttons<'a>(
        &self,
        buttons: &'a [Button],
    ) -> impl Iterator<Item = (&'a Button, Rect)> {
        let (panel, width) = (self.panel, self.panel.width / 2);
        let top = self.above(buttons).bottom();
        let area =
            move |index: u16| Rect::new(panel.x + index % 2 * width, top + index / 2, width, 1);
        buttons.iter().zip((0..).map(area))
    }

    /// The rest of the panel.
    pub(super) fn above(&self, buttons: &[Button]) -> Rect {
        Rect { height: self.panel.height - buttons.len().div_ceil(2) as u16, ..self.panel }
    }
}

/// The rows of a menu's items.
pub(super) fn menu(menu: &Menu, area: Rect) -> Rect {
    let width = menu.items.iter().map(|(label, _)| label.len() + 2).max().unwrap_or(0);
    dialog(Size::new(width as u16, menu.items.len() as u16), area)
}

/// The inside of a dialog, as near to `size` as there is room for.
pub(super) fn dialog(size: Size, area: Rect) -> Rect {
    centered(size, area.inner(DIALOG_FRAME))
}

fn board_size(square: Size) -> Size {
    Size::new(8 * square.width + 2 * FRAME.horizontal, 8 * square.height + 2 * FRAME.vertical)
}

fn whole_size(square: Size) -> Size {
    let board = board_size(square);
    Size::new(board.width + GAP + PANEL.width, board.height.max(PANEL.height) + 1 + FOOTER_ROWS)
}

fn centered(size: Size, area: Rect) -> Rect {
    let (width, height) = (size.width.min(area.width), size.height.min(area.height));
    Rect::new(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height)
}
