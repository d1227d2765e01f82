//! The help, the menus and the prompts.

use ratatui::Frame;
use ratatui::layout::{Rect, Size};
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::{Block, BorderType, Clear, Paragraph, Wrap};

use super::{Palette, write};
use crate::play::GUIDE;
use crate::play::screen::dialog::{Dialog, Menu, Prompt};
use crate::play::screen::layout::{self, DIALOG_FRAME};

const BOARD_GUIDE: &str = "
The board
Click a marked square, type its name, or use the arrow keys and Enter.
";
const COLOR_KEY: &str = "The last move stands on amber, and the discs that it flipped on olive.";
const BRACKET_KEY: &str = "+ is a legal move, [X] the last move, and (X) a disc that it flipped.";
const HELP_WIDTH: u16 = 76;
const PROMPT: Size = Size::new(68, 7);

pub(super) fn draw(frame: &mut Frame<'_>, dialog: &Dialog, palette: &Palette) {
    match dialog {
        Dialog::Help { scrolled } => draw_help(frame, *scrolled, palette),
        Dialog::Menu(menu) => draw_menu(frame, menu, palette),
        Dialog::Prompt(prompt) => draw_prompt(frame, prompt, palette),
    }
}

fn draw_help(frame: &mut Frame<'_>, scrolled: u16, palette: &Palette) {
    let key = if palette.has_colors() { COLOR_KEY } else { BRACKET_KEY };
    let text = [GUIDE, BOARD_GUIDE, key].concat();
    let mut lines = Vec::new();
    for section in text.split("\n\n") {
        let (heading, body) = section.split_once('\n').unwrap_or_default();
        lines.push(Line::from(heading).fg(palette.accent).bold());
        lines.extend(body.lines().chain([""]).map(Line::from));
    }
    lines.pop();

    let size = Size::new(HELP_WIDTH, lines.len() as u16);
    let area = layout::dialog(size, frame.area());
    let (keys, scrolled) = if area.as_size() == size {
        ("any key closes", 0)
    } else {
        ("↑ ↓ scroll, Esc closes", scrolled.min(size.height))
    };
    draw_box(frame, area, "Help", keys, palette);
    frame
        .render_widget(Paragraph::new(lines).wrap(Wrap { trim: true }).scroll((scrolled, 0)), area);
}

fn draw_menu(frame: &mut Frame<'_>, menu: &Menu, palette: &Palette) {
    let area = layout::menu(menu, frame.area());
    draw_box(frame, area, menu.title, "Enter chooses, Esc closes", palette);
    let items = menu.items.iter().enumerate().skip(menu.first_visible(area.height));
    for ((index, (label, _)), row) in items.zip(area.rows()) {
        let line = Line::from(format!(" {label}"));
        let is_selected = index == menu.selected;
        frame.render_widget(
            if is_selected { line.fg(palette.accent).reversed() } else { line },
            row,
        );
    }
}

fn draw_prompt(frame: &mut Frame<'_>, prompt: &Prompt, palette: &Palette) {
    let area = layout::dialog(PROMPT, frame.area());
    let (title, guidance) = prompt.title_and_guidance();
    draw_box(frame, area, title, "Enter accepts, Ctrl-U clears, Esc closes", palette);

    let typed: Vec<_> = prompt.text.replace(char::is_control, " ").chars().collect();
    let hidden = typed.len().saturating_sub(usize::from(area.width) - "> _".len());
    let lines = vec![
        Line::from(guidance).fg(palette.faint),
        Line::default(),
        Line::from(format!("> {}_", String::from_iter(&typed[hidden..]))).bold(),
        Line::default(),
        Line::from(prompt.error.as_deref().unwrap_or_default()).fg(palette.accent),
    ];
    write(frame, lines, area);
}

fn draw_box(frame: &mut Frame<'_>, inside: Rect, title: &str, keys: &str, palette: &Palette) {
    let block = Block::bordered()
        .border_type(BorderType::Rounded)
        .title(format!(" {title} ").bold())
        .title_bottom(Line::from(format!(" {keys} ")).fg(palette.faint).right_aligned());
    frame.render_widget(Clear, inside.outer(DIALOG_FRAME));
    frame.render_widget(block.fg(palette.text).bg(palette.dialog), inside.outer(DIALOG_FRAME));
}
