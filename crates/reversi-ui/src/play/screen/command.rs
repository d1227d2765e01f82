//! What can be asked for by one key, or by a click on its label.

use ratatui::crossterm::event::KeyCode;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Command {
    Undo,
    Redo,
    Hint,
    Scores,
    NewGame,
    Level,
    Swap,
    Save,
    Review,
    Help,
    Quit,
    Previous,
    Next,
    NextMistake,
    SavePage,
    Resume,
}

pub(super) struct Button {
    pub(super) key: KeyCode,
    pub(super) label: &'static str,
    pub(super) command: Command,
}

const fn button(key: KeyCode, label: &'static str, command: Command) -> Button {
    Button { key, label, command }
}

/// The letters a to h are not free: they begin a square.
pub(super) const GAME_BUTTONS: &[Button] = &[
    button(KeyCode::Char('u'), "undo", Command::Undo),
    button(KeyCode::Char('r'), "redo", Command::Redo),
    button(KeyCode::Char('i'), "hint", Command::Hint),
    button(KeyCode::Char('v'), "scores", Command::Scores),
    button(KeyCode::Char('l'), "level", Command::Level),
    button(KeyCode::Char('x'), "swap sides", Command::Swap),
    button(KeyCode::Char('n'), "new game", Command::NewGame),
    button(KeyCode::Char('s'), "save", Command::Save),
    button(KeyCode::Tab, "review", Command::Review),
    button(KeyCode::Char('?'), "help", Command::Help),
    button(KeyCode::Char('q'), "quit", Command::Quit),
];

pub(super) const REVIEW_BUTTONS: &[Button] = &[
    button(KeyCode::Left, "back", Command::Previous),
    button(KeyCode::Right, "forward", Command::Next),
    button(KeyCode::Char('m'), "mistake", Command::NextMistake),
    button(KeyCode::Char('s'), "web page", Command::SavePage),
    button(KeyCode::Tab, "game", Command::Resume),
    button(KeyCode::Char('q'), "quit", Command::Quit),
];

impl Button {
    pub(super) fn key_name(&self) -> String {
        match self.key {
            KeyCode::Left => "←".to_owned(),
            KeyCode::Right => "→".to_owned(),
            key => key.to_string(),
        }
    }
}
