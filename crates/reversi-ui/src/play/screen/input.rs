//! What keys, the mouse and pasted text mean.

use ratatui::crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::layout::{Position as Point, Rect};
use reversi_core::{Move, Square};

use super::command::Command;
use super::dialog::Dialog;
use super::layout::{self, Layout};
use super::state::State;
use crate::play::session::Turn;

impl State<'_> {
    /// `area` is the screen as it was last drawn.
    pub(super) fn handle(&mut self, event: Event, area: Rect) {
        match event {
            // Windows also reports each release.
            Event::Key(key) if key.kind != KeyEventKind::Release => self.press(key),
            Event::Mouse(mouse) => self.point(mouse, area),
            Event::Paste(text) => match &mut self.dialog {
                Some(Dialog::Prompt(prompt)) => prompt.type_in(&text),
                None if self.replay.is_none() => self.ask_for_position(&text),
                _ => {}
            },
            _ => {}
        }
    }

    fn press(&mut self, KeyEvent { code, modifiers, .. }: KeyEvent) {
        self.notice = None;
        // Control with Alt is how Windows reports the characters of AltGr.
        if modifiers == KeyModifiers::CONTROL {
            match (code, &mut self.dialog) {
                (KeyCode::Char('c' | 'd'), _) => self.has_quit = true,
                (KeyCode::Char('u'), Some(Dialog::Prompt(prompt))) => prompt.text.clear(),
                _ => {}
            }
        } else if let Some(dialog) = self.dialog.take() {
            self.press_in_dialog(dialog, code);
        } else {
            let code = code.as_char().map_or(code, |it| KeyCode::Char(it.to_ascii_lowercase()));
            let typed_column = self.typed_column.take();
            match self.buttons().iter().find(|button| button.key == code) {
                Some(button) => self.obey(button.command),
                None if self.replay.is_some() => self.press_in_replay(code),
                None => self.press_on_board(code, typed_column),
            }
        }
    }

    /// The dialog has been taken from the state, so it closes unless it is put back.
    fn press_in_dialog(&mut self, mut dialog: Dialog, code: KeyCode) {
        match (&mut dialog, code) {
            (Dialog::Help { scrolled }, KeyCode::Up) => *scrolled = scrolled.saturating_sub(1),
            (Dialog::Help { scrolled }, KeyCode::Down) => *scrolled = scrolled.saturating_add(1),
            (Dialog::Help { .. }, _) | (_, KeyCode::Esc) => return,
            (Dialog::Menu(menu), KeyCode::Up) => menu.select_next(-1),
            (Dialog::Menu(menu), KeyCode::Down) => menu.select_next(1),
            (Dialog::Menu(menu), KeyCode::Char(digit @ '0'..='9')) => {
                menu.select_number(if digit == '0' { 10 } else { digit as u8 - b'0' });
            }
            (Dialog::Menu(menu), KeyCode::Enter | KeyCode::Char(' ')) => {
                return self.choose(menu.items[menu.selected].1);
            }
            (Dialog::Menu(_), KeyCode::Char('q')) => return,
            (Dialog::Prompt(prompt), KeyCode::Char(typed)) => prompt.type_in(&typed.to_string()),
            (Dialog::Prompt(prompt), KeyCode::Backspace) => _ = prompt.text.pop(),
            _ => {}
        }
        match dialog {
            Dialog::Prompt(prompt) if code == KeyCode::Enter => self.submit(prompt),
            dialog => self.dialog = Some(dialog),
        }
    }

    fn press_in_replay(&mut self, code: KeyCode) {
        match code {
            KeyCode::Home => self.step_to(|_| 0),
            KeyCode::End => self.step_to(|_| usize::MAX),
            KeyCode::Char(' ') => self.obey(Command::Next),
            KeyCode::Esc => self.obey(Command::Resume),
            _ => {}
        }
    }

    fn press_on_board(&mut self, code: KeyCode, typed_column: Option<char>) {
        match (code, typed_column) {
            (KeyCode::Char(column @ 'a'..='h'), _) => self.typed_column = Some(column),
            (KeyCode::Char(row), Some(column)) => {
                if let Ok(square) = format!("{column}{row}").parse() {
                    self.cursor = None;
                    self.place(square);
                }
            }
            (KeyCode::Left, _) => self.move_cursor(-1, 0),
            (KeyCode::Right, _) => self.move_cursor(1, 0),
            (KeyCode::Up, _) => self.move_cursor(0, -1),
            (KeyCode::Down, _) => self.move_cursor(0, 1),
            (KeyCode::Enter | KeyCode::Char(' '), _) => match (self.session.turn(), self.cursor) {
                (Turn::PersonMustPass, _) => self.play(Move::Pass),
                (Turn::GameOver, _) => self.obey(Command::Review),
                (Turn::Person, Some(square)) => self.place(square),
                (Turn::Person, None) => self.move_cursor(0, 0),
                (Turn::Computer, _) => {}
            },
            _ => {}
        }
    }

    /// A hidden cursor appears on a legal square.
    fn move_cursor(&mut self, right: isize, down: isize) {
        let moved = |from: Square| {
            let column = from.column().checked_add_signed(right)?;
            Square::new(column, from.row().checked_add_signed(down)?)
        };
        self.cursor = match self.cursor {
            Some(from) => moved(from).or(Some(from)),
            None => self.session.position().legal_squares().into_iter().next(),
        };
    }

    fn place(&mut self, square: Square) {
        match self.session.turn() {
            Turn::Computer => self.notice = Some("It is not your turn yet.".to_owned()),
            Turn::PersonMustPass => self.play(Move::Pass),
            Turn::Person | Turn::GameOver => self.play(square.into()),
        }
    }

    fn point(&mut self, mouse: MouseEvent, area: Rect) {
        let Some(layout) = Layout::within(area) else { return };
        let point = Point::new(mouse.column, mouse.row);
        match mouse.kind {
            MouseEventKind::Moved if self.dialog.is_none() => self.cursor = layout.square_at(point),
            MouseEventKind::Down(MouseButton::Left) => {
                (self.notice, self.typed_column) = (None, None);
                match self.dialog.take() {
                    Some(dialog) => self.click_in_dialog(dialog, point, area),
                    None => self.click(&layout, point),
                }
            }
            _ => {}
        }
    }

    fn click(&mut self, layout: &Layout, point: Point) {
        let mut buttons = layout.buttons(self.buttons());
        if let Some((button, _)) = buttons.find(|(_, area)| area.contains(point)) {
            self.obey(button.command);
        } else if let Some(square) = layout.square_at(point) {
            if self.replay.is_some() { self.obey(Command::Next) } else { self.place(square) }
        }
    }

    fn click_in_dialog(&mut self, dialog: Dialog, point: Point, area: Rect) {
        match dialog {
            Dialog::Menu(menu) => {
                let rows = layout::menu(&menu, area);
                if rows.contains(point) {
                    let index = menu.first_visible(rows.height) + usize::from(point.y - rows.y);
                    self.choose(menu.items[index].1);
                }
            }
            Dialog::Prompt(_) => self.dialog = Some(dialog),
            Dialog::Help { .. } => {}
        }
    }
}
