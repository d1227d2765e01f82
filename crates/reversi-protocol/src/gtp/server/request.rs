//! The syntax of commands and responses.

use std::str::FromStr;

use reversi_ai::StopSignal;
use reversi_core::Color;

use super::failure::{Failure, Response};
use crate::line::{BadLine, RawLine};
use crate::words::first_word;

/// One command: `[id] name [arguments]`.
#[derive(Debug)]
pub(super) struct Request {
    /// Empty if there is none.
    id: String,
    name: Result<String, BadLine>,
    arguments: String,
    /// Stops any search that the command starts.
    pub(super) stop: StopSignal,
}

impl Request {
    /// `None` for a line that holds no command, and so gets no response.
    pub(super) fn parse(line: &RawLine, stop: StopSignal) -> Option<Self> {
        let text = line.text();
        let uncommented = text.split_once('#').map(|(command, _)| command);
        let command = uncommented.unwrap_or(&text).replace('\t', " ").replace(char::is_control, "");
        let fault = if line.is_cut && uncommented.is_none() {
            Some(BadLine::TooLong)
        } else if command.contains(char::REPLACEMENT_CHARACTER) {
            Some(BadLine::NotUtf8)
        } else if command.trim().is_empty() {
            return None;
        } else {
            None
        };

        let (id, rest) = match first_word(&command) {
            (word, rest) if word.bytes().all(|byte| byte.is_ascii_digit()) => (word, rest),
            _ => ("", command.as_str()),
        };
        let (name, arguments) = first_word(rest);
        let name = fault.map_or_else(|| Ok(name.to_owned()), Err);
        Some(Self { id: id.to_owned(), name, arguments: arguments.to_owned(), stop })
    }

    pub(super) fn name(&self) -> Result<&str, BadLine> {
        self.name.as_deref().map_err(|&fault| fault)
    }

    /// All that follows the name.
    pub(super) fn rest(&self) -> &str {
        &self.arguments
    }

    /// The arguments, of which there must be `N`.
    pub(super) fn arguments<const N: usize>(&self) -> Result<[&str; N], Failure> {
        let words: Vec<&str> = self.arguments.split_whitespace().collect();
        let found = words.len();
        words.try_into().map_err(|_| Failure::ArgumentCount { expected: N, found })
    }

    /// The response as it is sent.
    pub(super) fn frame(&self, response: Response) -> String {
        match response {
            Ok(text) => format!("={} {text}\n\n", self.id),
            // A reason may quote a file, whose line breaks could end the response early.
            Err(reason) => {
                format!("?{} {}\n\n", self.id, reason.to_string().replace(char::is_control, " "))
            }
        }
    }
}

/// Reads one argument.
pub(super) fn parse<T: FromStr>(word: &str, expected: &'static str) -> Result<T, Failure> {
    word.parse().map_err(|_| Failure::syntax(expected, word))
}

pub(super) fn parse_color(word: &str) -> Result<Color, Failure> {
    parse(word, "black or white")
}
