//! The boxes that open over the board.

use reversi_ai::Level;

use crate::words;

pub(super) enum Dialog {
    Help { scrolled: u16 },
    Menu(Menu),
    Prompt(Prompt),
}

pub(super) struct Menu {
    pub(super) title: &'static str,
    pub(super) items: Vec<(String, Choice)>,
    pub(super) selected: usize,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Choice {
    StandardStart,
    RandomOpening,
    Position,
    Level(Level),
}

impl Menu {
    pub(super) fn new_game() -> Self {
        let items = [
            ("From the standard start", Choice::StandardStart),
            ("From a random opening", Choice::RandomOpening),
            ("From a position or a saved game", Choice::Position),
        ];
        let items = items.map(|(label, choice)| (label.to_owned(), choice)).into();
        Self { title: "New game", items, selected: 0 }
    }

    pub(super) fn levels(current: Level) -> Self {
        let levels = Level::ALL;
        let item = |&level| {
            (format!("{:<10} {}", words::level(level), describe(level)), Choice::Level(level))
        };
        Self {
            title: "Level",
            items: levels.iter().map(item).collect(),
            selected: levels.iter().position(|&level| level == current).unwrap_or(0),
        }
    }

    /// Selects the level that has this number, or in another menu the item in this place.
    pub(super) fn select_number(&mut self, number: u8) {
        let level = Level::numbered(number).map(Choice::Level);
        let index = self.items.iter().position(|&(_, choice)| Some(choice) == level);
        let place = Some(usize::from(number) - 1).filter(|&place| place < self.items.len());
        self.selected = index.or(place).unwrap_or(self.selected);
    }

    /// Moves the selection down, or up if `step` is negative, and around the ends.
    pub(super) fn select_next(&mut self, step: isize) {
        self.selected =
            (self.selected as isize + step).rem_euclid(self.items.len() as isize) as usize;
    }

    /// The first item on show when there is room for only `rows`.
    pub(super) fn first_visible(&self, rows: u16) -> usize {
        (self.selected + 1).saturating_sub(rows.into())
    }
}

fn describe(level: Level) -> &'static str {
    match level {
        Level::Random => "plays any move",
        Level::Easy => "flips all it can",
        Level::Minimax => "counts discs four moves ahead",
        Level::Heuristic => "knows the good squares",
        Level::Medium => "looks three moves ahead",
        Level::Hard => "looks further, and ends well",
        Level::Expert => "level 10: the full engine",
        Level::Ladder(rung) => match rung.number() {
            1 => "for your first games",
            2..=4 => "greedy, and often careless",
            5..=7 => "sound, but slips at times",
            _ => "very strong",
        },
        _ => "",
    }
}

pub(super) struct Prompt {
    pub(super) purpose: Purpose,
    pub(super) text: String,
    /// Why the text was refused.
    pub(super) error: Option<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Purpose {
    Position,
    SaveGame,
    SavePage,
}

impl Prompt {
    /// Room for a game in the wordiest format.
    const MAX_BYTES: usize = 1 << 16;

    pub(super) fn new(purpose: Purpose, text: String) -> Self {
        Self { purpose, text, error: None }
    }

    /// Line breaks stay in a position, since a pasted diagram needs them.
    pub(super) fn type_in(&mut self, text: &str) {
        if self.text.len() + text.len() > Self::MAX_BYTES {
            self.error = Some("The text is too long.".to_owned());
            return;
        }
        let keeps = |it: &char| !it.is_control() || self.purpose == Purpose::Position;
        let kept: String = text.chars().filter(keeps).collect();
        self.text.push_str(&kept);
        self.error = None;
    }

    pub(super) fn title_and_guidance(&self) -> (&'static str, &'static str) {
        match self.purpose {
            Purpose::Position => {
                ("Start from", "Type or paste moves such as f5d6c3, a board, or a file's name.")
            }
            Purpose::SaveGame => ("Save the game", "End the name in .pgn, .ggf, .sgf or .txt."),
            Purpose::SavePage => ("Save the review", "The page opens in any web browser."),
        }
    }
}
