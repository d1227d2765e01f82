//! Everything that the screen shows, and what commands and answers do to it.

use reversi_ai::{Review, ReviewedMove};
use reversi_core::{Game, Move, Square};
use reversi_formats::Record;

use super::command::{Button, Command, GAME_BUTTONS, REVIEW_BUTTONS};
use super::dialog::{Choice, Dialog, Menu, Prompt, Purpose};
use crate::play::saving::{free_name, save_new};
use crate::play::session::{Session, Turn};
use crate::play::thinking::{Advice, Answer, Task};
use crate::{ReviewPage, words};

pub(super) struct State<'a> {
    pub(super) session: &'a mut Session,
    /// Hidden until the arrow keys or the mouse call for it.
    pub(super) cursor: Option<Square>,
    /// The letter of a square that is half typed.
    pub(super) typed_column: Option<char>,
    /// Shown until the next key.
    pub(super) notice: Option<String>,
    pub(super) dialog: Option<Dialog>,
    pub(super) replay: Option<Replay>,
    pub(super) shows_hint: bool,
    pub(super) shows_scores: bool,
    pub(super) has_quit: bool,
    advice: Option<Advice>,
}

/// A walk through the review of a game. The game waits meanwhile.
pub(super) struct Replay {
    pub(super) record: Record,
    /// `None` while the engine works.
    pub(super) review: Option<Review>,
    pub(super) step: usize,
}

impl Replay {
    pub(super) fn moves(&self) -> &[ReviewedMove] {
        self.review.as_ref().map_or(&[], Review::moves)
    }

    pub(super) fn go_to(&mut self, step: usize) {
        self.step = step.min(self.moves().len().saturating_sub(1));
    }
}

impl<'a> State<'a> {
    pub(super) fn new(session: &'a mut Session) -> Self {
        Self {
            session,
            cursor: None,
            typed_column: None,
            notice: None,
            dialog: None,
            replay: None,
            shows_hint: false,
            shows_scores: false,
            has_quit: false,
            advice: None,
        }
    }

    pub(super) fn buttons(&self) -> &'static [Button] {
        if self.replay.is_some() { REVIEW_BUTTONS } else { GAME_BUTTONS }
    }

    /// The advice for the position on the board, if it is wanted and known.
    pub(super) fn advice(&self) -> Option<&Advice> {
        let is_current = |advice: &&Advice| advice.position == self.session.position();
        self.advice.as_ref().filter(is_current).filter(|_| self.wants_advice())
    }

    pub(super) fn wants_advice(&self) -> bool {
        self.session.turn() == Turn::Person && (self.shows_hint || self.shows_scores)
    }

    /// What the computer should be working on.
    pub(super) fn task(&self) -> Option<Task> {
        if let Some(replay) = &self.replay {
            replay.review.is_none().then(|| Task::Review(replay.record.game().clone()))
        } else if self.session.turn() == Turn::Computer {
            Some(Task::Move(self.session.game().clone(), self.session.level))
        } else {
            let is_missing = self.wants_advice() && self.advice().is_none();
            is_missing.then(|| Task::Advice(self.session.position()))
        }
    }

    pub(super) fn receive(&mut self, answer: Answer) {
        match (answer, &mut self.replay) {
            (Answer::Move(chosen), _) => self.play(chosen),
            (Answer::Advice(advice), _) => self.advice = Some(advice),
            (Answer::Review(review), Some(replay)) => replay.review = Some(review),
            (Answer::Review(_), None) => {}
        }
    }

    pub(super) fn play(&mut self, chosen: Move) {
        self.notice = self.session.play(chosen).err().map(words::refusal);
        self.shows_hint &= self.notice.is_some();
    }

    pub(super) fn obey(&mut self, command: Command) {
        self.shows_hint = command == Command::Hint && self.session.turn() == Turn::Person;
        let prompt =
            |purpose, extension| Dialog::Prompt(Prompt::new(purpose, free_name(extension)));
        match command {
            Command::Undo => self.notice = self.session.undo().err(),
            Command::Redo => self.notice = self.session.redo().err(),
            Command::Hint if self.shows_hint => {}
            Command::Hint => self.notice = Some("You have no move to choose now.".to_owned()),
            Command::Scores => self.shows_scores = !self.shows_scores,
            Command::Swap => self.session.person = self.session.person.opponent(),
            Command::NewGame => self.dialog = Some(Dialog::Menu(Menu::new_game())),
            Command::Level => self.dialog = Some(Dialog::Menu(Menu::levels(self.session.level))),
            Command::Save => self.dialog = Some(prompt(Purpose::SaveGame, "pgn")),
            Command::SavePage => self.dialog = Some(prompt(Purpose::SavePage, "html")),
            Command::Help => self.dialog = Some(Dialog::Help { scrolled: 0 }),
            Command::Quit => self.has_quit = true,
            Command::Review => self.begin_replay(),
            Command::Resume => self.replay = None,
            Command::Previous => self.step_to(|step| step.saturating_sub(1)),
            Command::Next => self.step_to(|step| step + 1),
            Command::NextMistake => self.step_to_mistake(),
        }
    }

    pub(super) fn choose(&mut self, choice: Choice) {
        self.dialog = None;
        match choice {
            Choice::StandardStart => self.session.start(Game::new()),
            Choice::RandomOpening => self.session.start_from_opening(),
            Choice::Level(level) => self.session.level = level,
            Choice::Position => self.ask_for_position(""),
        }
    }

    pub(super) fn ask_for_position(&mut self, pasted: &str) {
        let mut prompt = Prompt::new(Purpose::Position, String::new());
        prompt.type_in(pasted);
        self.dialog = Some(Dialog::Prompt(prompt));
    }

    /// A prompt whose text is refused opens again, with the reason.
    pub(super) fn submit(&mut self, prompt: Prompt) {
        let done = match prompt.purpose {
            Purpose::Position => self.session.start_from_text(&prompt.text),
            Purpose::SaveGame => self.session.save(prompt.text.trim()).map(Some),
            Purpose::SavePage => self.save_page(prompt.text.trim()).map(Some),
        };
        match done {
            Ok(notice) => self.notice = notice,
            Err(error) => {
                self.dialog = Some(Dialog::Prompt(Prompt { error: Some(error), ..prompt }))
            }
        }
    }

    fn save_page(&self, name: &str) -> Result<String, String> {
        let Some(Replay { record, review: Some(review), .. }) = &self.replay else {
            return Err("The review is not finished yet.".to_owned());
        };
        let mut page = ReviewPage::new();
        page.add(record, review);
        save_new(name, &page.to_string())
    }

    fn begin_replay(&mut self) {
        let record = self.session.record_to_review();
        if record.game().transcript().is_empty() {
            self.notice = Some("There is no move to review yet.".to_owned());
        } else {
            self.replay = Some(Replay { record, review: None, step: 0 });
        }
    }

    pub(super) fn step_to(&mut self, target: impl FnOnce(usize) -> usize) {
        if let Some(replay) = &mut self.replay {
            replay.go_to(target(replay.step));
        }
    }

    /// Goes to the person's own next mistake, and from the last to the first.
    fn step_to_mistake(&mut self) {
        let Some(replay) = self.replay.as_mut().filter(|it| it.review.is_some()) else { return };
        let moves = replay.moves();
        let is_mistake = |reviewed: &ReviewedMove| {
            self.session.is_person(reviewed.color())
                && (reviewed.is_turning_point() || reviewed.is_mistake())
        };
        let mut steps = (1..=moves.len()).map(|ahead| (replay.step + ahead) % moves.len());
        match steps.find(|&step| is_mistake(&moves[step])) {
            Some(step) => replay.step = step,
            None => self.notice = Some("You made no serious mistake.".to_owned()),
        }
    }
}
