//! Keyword arguments, as the library's options.

use std::path::PathBuf;
use std::time::Duration;

use pyo3::prelude::*;
use reversi_ai::{Book, BookChoice, BookError, Computer, ComputerBuilder, Limits};

use crate::value_error;

/// Those of a computer at a level, given by its name or its number on the ladder. The `book` is
/// `None` for the default, `True` for the built-in one, `False` for none, or a path.
pub(crate) fn player(
    level: &Bound<'_, PyAny>,
    book: Option<&Bound<'_, PyAny>>,
) -> PyResult<ComputerBuilder> {
    let text = level.str()?;
    let level = text.to_str()?.parse();
    let level = level.map_err(|error| value_error(format!("bad level {text}: {error}")))?;
    Ok(Computer::builder().level(level).book(book.map(open_book).transpose()?.unwrap_or_default()))
}

fn open_book(given: &Bound<'_, PyAny>) -> PyResult<BookChoice> {
    if let Ok(is_on) = given.extract::<bool>() {
        return Ok(is_on.then(Book::built_in).into());
    }
    let path: PathBuf = given.extract()?;
    given.py().detach(|| Book::open(&path)).map(BookChoice::from).map_err(|error| {
        let message = format!("{}: {error}", path.display());
        match error {
            BookError::Io(error) => std::io::Error::new(error.kind(), message).into(),
            _ => value_error(message),
        }
    })
}

/// `base`, tightened by those limits that are given. The library checks their ranges.
pub(crate) fn limits(
    base: Limits,
    depth: Option<u32>,
    nodes: Option<u64>,
    seconds: Option<f64>,
) -> PyResult<Limits> {
    let mut options = Computer::builder();
    (options.depth, options.nodes) = (depth, nodes);
    options.move_time = seconds.map(|it| Duration::try_from_secs_f64(it).unwrap_or_default());
    options.check().map(|()| options.limits(&base)).map_err(value_error)
}

/// `base`, asking for the scores of `all_moves` or the best, and with `wld` only for the winner.
pub(crate) fn asking(base: Limits, all_moves: bool, wld: bool) -> Limits {
    let limits = base.best_moves(if all_moves { usize::MAX } else { 1 });
    if wld { limits.winner_only() } else { limits }
}
