//! Draws the state.

mod board;
mod dialogs;
mod game;
mod palette;
mod replay;

pub(super) use palette::Palette;

use ratatui::Frame;
use ratatui::layout::{Rect, Size};
use ratatui::style::Stylize;
use ratatui::text::{Line, Text};
use ratatui::widgets::{Block, Paragraph, Wrap};

use super::layout::Layout;
use super::state::State;
use board::Board;

/// What a game and its review each fill the screen with.
struct Scene {
    board: Board,
    panel: Vec<Line<'static>>,
    footer: String,
}

pub(super) fn draw(frame: &mut Frame<'_>, state: &State<'_>, palette: &Palette) {
    let area = frame.area();
    frame.render_widget(Block::new().fg(palette.text).bg(palette.background), area);
    let Some(layout) = Layout::within(area) else {
        let Size { width, height } = Layout::smallest_size();
        let plea = format!("Make the window at least {width}x{height}, or press q to quit.");
        return write(frame, plea, area);
    };

    let panel = layout.above(state.buttons());
    let scene = match &state.replay {
        Some(replay) => replay::scene(replay, panel, palette),
        None => game::scene(state, panel, palette),
    };
    scene.board.draw(frame.buffer_mut(), &layout, palette);
    frame.render_widget(Paragraph::new(scene.panel), panel);
    for (button, area) in layout.buttons(state.buttons()) {
        let key = format!("{:>3} ", button.key_name()).fg(palette.accent).bold();
        frame.render_widget(key + button.label.fg(palette.faint), area);
    }
    let notice = state.notice.clone().map(|notice| notice.fg(palette.accent).bold());
    write(frame, notice.unwrap_or(scene.footer.fg(palette.faint)), layout.footer);
    if let Some(dialog) = &state.dialog {
        dialogs::draw(frame, dialog, palette);
    }
}

fn write<'a>(frame: &mut Frame<'_>, text: impl Into<Text<'a>>, area: Rect) {
    frame.render_widget(Paragraph::new(text).wrap(Wrap { trim: true }), area);
}
