//! Plays on a simulated screen. `UPDATE_SNAPSHOTS=1 cargo test -p reversi-ui` redraws the snapshots,
//! which hold only exact scores so that new weights do not change them.

use std::path::Path;
use std::sync::{Arc, Mutex};
use std::{env, fs};

use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::crossterm::event::{
    Event, KeyCode, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::layout::Rect;
use reversi_ai::{Computer, Level, Limits};
use reversi_core::Color;

use super::layout::Layout;
use super::state::State;
use super::view::{self, Palette};
use crate::play::session::{Session, Turn};
use crate::play::thinking::Task;

const SCREEN: Rect = Rect::new(0, 0, 80, 24);
const ENDING: &str = include_str!("../../../tests/ending.txt");
const BLACK_MUST_PASS: &str = "d3c3b3b2f5a3a1c1";

fn session(game: &str) -> Session {
    let mut session = Session::new(Level::Easy);
    session.start(game.trim().parse().unwrap());
    session
}

impl State<'_> {
    fn key(&mut self, code: KeyCode) -> &mut Self {
        self.handle(Event::Key(code.into()), SCREEN);
        self
    }

    fn keys(&mut self, text: &str) -> &mut Self {
        text.chars().map(KeyCode::Char).fold(self, State::key)
    }

    fn click_on(&mut self, label: &str) -> &mut Self {
        let screen = self.picture(SCREEN, &Palette::NONE);
        let find =
            |(line, row): (&str, u16)| Some((line.split_once(label)?.0.chars().count(), row));
        let (column, row) = screen.lines().zip(0..).find_map(find).unwrap();
        self.click_at(column as u16, row)
    }

    fn click_at(&mut self, column: u16, row: u16) -> &mut Self {
        let (kind, modifiers) = (MouseEventKind::Down(MouseButton::Left), KeyModifiers::NONE);
        self.handle(Event::Mouse(MouseEvent { kind, column, row, modifiers }), SCREEN);
        self
    }

    /// Lets the computer do all that the screen asks of it.
    fn think(&mut self) -> &mut Self {
        let computer = Computer::builder().seed(1).table_megabytes(1).build().unwrap();
        let computer = Arc::new(Mutex::new(computer));
        while let Some(task) = self.task() {
            self.receive(task.perform(&computer, Limits::new()).unwrap());
        }
        self
    }

    fn picture(&self, area: Rect, palette: &Palette) -> String {
        let mut terminal = Terminal::new(TestBackend::new(area.width, area.height)).unwrap();
        let drawn = terminal.draw(|frame| view::draw(frame, self, palette)).unwrap().buffer;
        let line = |row: Rect| row.positions().map(|at| drawn[at].symbol()).collect::<String>();
        area.rows().map(|row| line(row).trim_end().to_owned() + "\n").collect()
    }

    #[track_caller]
    fn looks_like(&mut self, name: &str, palette: &Palette) -> &mut Self {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/play/screen/snapshots");
        let (path, picture) = (folder.join(format!("{name}.txt")), self.picture(SCREEN, palette));
        if env::var_os("UPDATE_SNAPSHOTS").is_some() {
            fs::write(&path, &picture).unwrap();
        }
        assert!(picture == fs::read_to_string(path).unwrap(), "{name} is now:\n{picture}");
        self
    }

    #[track_caller]
    fn says(&mut self, text: &str) -> &mut Self {
        let picture = self.picture(SCREEN, &Palette::NONE);
        assert!(picture.contains(text), "{picture}");
        self
    }

    fn transcript(&self) -> String {
        self.session.game().transcript()
    }
}

#[test]
fn the_first_screen_and_its_dialogs() {
    let mut session = session("");
    let mut state = State::new(&mut session);
    state.looks_like("start", &Palette::FULL);
    state.keys("?").looks_like("help", &Palette::NONE).says("[X] the last move").key(KeyCode::Esc);
    state.keys("l").looks_like("levels", &Palette::NONE).keys("3").key(KeyCode::Enter);
    state.says("White  level 3");
}

#[test]
fn the_end_of_a_game_its_review_and_the_scores_of_its_moves() {
    let mut session = session(ENDING);
    let mut state = State::new(&mut session);
    state.looks_like("game-over", &Palette::NONE);
    state.key(KeyCode::Enter).says("Looking at every move").think();
    state.keys("mm").looks_like("review", &Palette::NONE).key(KeyCode::Tab);
    state.keys("uuuvi").think().looks_like("scores", &Palette::NONE);
}

#[test]
fn a_forced_pass_waits_for_the_person() {
    let mut session = session(BLACK_MUST_PASS);
    let mut state = State::new(&mut session);
    state.think().looks_like("pass", &Palette::NONE);
    state.key(KeyCode::Enter).says("You had no move and passed.").think();
    assert_eq!(state.keys("u").transcript(), "d3c3b3b2f5a3");
    assert_eq!(state.keys("r").session.turn(), Turn::Person);
    assert_eq!(state.session.game().moves().len(), 10);
}

#[test]
fn the_computer_s_pass_is_announced() {
    let mut session = session(BLACK_MUST_PASS);
    let mut state = State::new(&mut session);
    state.keys("x").says("Black must pass.").think().says("Black had no move and passed.");
}

#[test]
fn typing_arrows_and_the_mouse_all_place_discs() {
    let mut session = session("");
    let mut state = State::new(&mut session);
    state.keys("a1").says("a1 flips no discs");
    assert_eq!(state.keys("F5").transcript(), "f5");
    state.keys("d6").says("not your turn").keys("u");
    state.key(KeyCode::Up).key(KeyCode::Left).key(KeyCode::Down).key(KeyCode::Enter);
    assert_eq!(state.transcript(), "c4");
    let e6 = Layout::within(SCREEN).unwrap().square("e6".parse().unwrap());
    assert_eq!(state.click_on("undo").click_at(e6.x, e6.y).transcript(), "e6");
    assert_eq!(state.click_on("level").click_on("hard").session.level, Level::Hard);
}

#[test]
fn undo_withdraws_the_computer_s_task_and_stops_at_the_first_choice() {
    let mut session = session("");
    let mut state = State::new(&mut session);
    assert!(matches!(state.keys("f5").task(), Some(Task::Move(..))));
    assert_eq!(state.keys("u").task(), None);
    state.keys("x").think().keys("u").says("no move to take back");
    assert_eq!((state.session.person, state.transcript().len()), (Color::White, 2));
    state.keys("r").says("no move to redo");
}

#[test]
fn a_random_opening_is_neither_undone_nor_reviewed() {
    let mut session = session("");
    let mut state = State::new(&mut session);
    state.keys("n").click_on("opening").keys("u").says("no move to take back");
    assert_eq!(state.session.game().moves().len(), 8);
    state.key(KeyCode::Tab).says("no move to review");
}

#[test]
fn two_people_move_in_turn_and_see_the_name_of_their_opening() {
    let mut session = session("");
    session.has_two_people = true;
    let mut state = State::new(&mut session);
    state.keys("c4").says("White's move").keys("e3f6e6f5").says("Tiger").says("Black played f5.");
    assert_eq!(state.task(), None);
    assert_eq!(state.keys("u").transcript(), "c4e3f6e6");
}

#[test]
fn openings_are_dealt_from_those_given() {
    let mut session = session("");
    session.openings = ["f5d6c3d3", "f5f6e6f4"].map(|text| text.parse().unwrap()).into();
    session.dealer = rand::SeedableRng::seed_from_u64(1);
    let mut state = State::new(&mut session);
    let deal =
        |_| state.keys("n").click_on("opening").keys("u").says("no move to take back").transcript();
    let dealt: std::collections::BTreeSet<_> = (0..20).map(deal).collect();
    assert_eq!(Vec::from_iter(dealt), ["f5d6c3d3", "f5f6e6f4"]);
}

#[test]
fn pasted_text_is_checked_and_the_game_it_replaces_is_kept() {
    let mut session = session("f5d6");
    let mut state = State::new(&mut session);
    state.handle(Event::Paste("E6 F4 A1".to_owned()), SCREEN);
    state.key(KeyCode::Enter).says("illegal move 3 (a1)");
    state.key(KeyCode::Backspace).key(KeyCode::Backspace).key(KeyCode::Enter);
    let games: Vec<_> = state.session.games().iter().map(|game| game.transcript()).collect();
    assert_eq!(games, ["f5d6", "e6f4"]);
}

#[test]
fn every_screen_can_be_drawn_at_any_size() {
    let mut session = session(ENDING);
    let mut state = State::new(&mut session);
    for key in [KeyCode::Null, KeyCode::Tab].into_iter().chain("?lsv".chars().map(KeyCode::Char)) {
        state.key(KeyCode::Esc).key(key).think();
        for (width, height) in [(0, 0), (1, 1), (61, 40), (62, 17), (78, 21), (94, 29)] {
            let picture = state.picture(Rect::new(0, 0, width, height), &Palette::FULL);
            assert_eq!(picture.contains("at least 62x17"), width == 61, "{picture}");
        }
    }
}
