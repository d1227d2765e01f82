//! A line that holds a whole board, and after it perhaps moves or OBF's scores.

use reversi_core::{Color, Move, Position};

use super::board::{self, Board};
use super::moves::{Likeness, MoveLine};
use super::remark::Remarks;
use crate::error::Fault;
use crate::{MoveScore, Record, replay};

/// So many symbols in a row are meant as a board; a row of a diagram has fewer.
const MIN_SYMBOLS: usize = 20;

/// OBF's filler at the end of a list: no move, no score.
const NO_SCORE: i32 = -127;

pub(crate) struct BoardLine {
    pub(crate) record: Record,
    /// What is known of the side to move so far.
    pub(crate) remarks: Remarks,
}

/// Reads the line, if it is meant as a board. `caption` is what stood above it.
pub(crate) fn parse(line: &str, caption: Remarks) -> Option<Result<BoardLine, Fault>> {
    if let Some((_, sized)) = line.split_once('[')
        && sized.starts_with(|c: char| c.is_ascii_digit())
        && sized.split_once(' ').is_some_and(|(_, squares)| begins_with_board(squares))
    {
        let (sized, rest) = sized.split_once(']').unwrap_or((sized, ""));
        return Some(board::parse_sized(sized).and_then(|position| {
            complete(Board { discs: position.into(), turn: Some(position.turn()), rest }, caption)
        }));
    }
    let (label, text) = line.split_at(find_board(line)?);
    Some(board::parse(text).and_then(|board| complete(board, Remarks::read(label).and(caption))))
}

/// Where the board begins: at the start of the line, or after a label such as `Problem 1:`.
fn find_board(line: &str) -> Option<usize> {
    let after_breaks = line.match_indices([' ', '\t', ',', ';', ':', '=', '"', '\'', '`']);
    let mut starts = [0].into_iter().chain(after_breaks.map(|(index, _)| index + 1)).take(32);
    starts.find(|&start| {
        let text = &line[start..];
        let first_word = text.split(' ').next().unwrap_or_default();
        // A line's own number or bullet may be spelled with the symbols of a board.
        let is_number = first_word.len() < 8 && first_word.starts_with(['0', '1']);
        let is_bullet = first_word.len() == 1 && text.bytes().skip(2).take(8).all(board::is_symbol);
        !first_word.is_empty() && !is_number && !is_bullet && begins_with_board(text)
    })
}

fn begins_with_board(text: &str) -> bool {
    let visible = text.bytes().filter(|byte| !byte.is_ascii_whitespace());
    let mut symbols = visible.take_while(|&byte| board::is_symbol(byte));
    let first = symbols.clone().next();
    let is_long = symbols.clone().nth(MIN_SYMBOLS).is_some();
    // A rule under a title repeats one symbol, and names no side to move.
    is_long
        && (symbols.any(|symbol| Some(symbol) != first)
            || board::parse(text).is_ok_and(|board| board.turn.is_some()))
}

/// The fault of a line that [`parse`] passed over although it holds the wreck of a board, which
/// must not be taken for a title.
pub(crate) fn find_damage(line: &str) -> Option<Fault> {
    let is_wreck = |text: &&str| {
        let count = |symbols: &[u8]| text.bytes().filter(|byte| symbols.contains(byte)).count();
        let (discs, empties, spaces) = (count(b"XxOo"), count(b"-."), count(b" \t"));
        discs > 1 && discs + empties > 5 && 4 * (discs + empties) > 3 * (text.len() - spaces)
    };
    let long_words = line.split(' ').filter(|word| word.len() > MIN_SYMBOLS);
    let wreck = [line].into_iter().chain(long_words).find(is_wreck)?;
    Some(board::parse(wreck).err().unwrap_or(Fault::StrayText))
}

fn complete(board: Board<'_>, caption: Remarks) -> Result<BoardLine, Fault> {
    let (rest, comment) = board.rest.split_once(['%', '#']).unwrap_or((board.rest, ""));
    let rest = rest.trim_matches([' ', '\t', ';']);
    let remarks = board.turn.map_or_else(
        || Remarks::read(rest).and(Remarks::read_comment(comment)).and(caption),
        Remarks::stating,
    );
    let turn = remarks.turn();
    let mut record = Record::from(board.discs.with_turn(turn.unwrap_or(Color::Black)));
    if is_score_list(rest) {
        record.move_scores = parse_scores(rest, record.position())?;
    } else if !rest.is_empty() && !is_score(rest) {
        let moves = MoveLine::scan(rest);
        if turn.is_none()
            && moves.likeness < Likeness::Moves
            && rest.contains(char::is_alphanumeric)
        {
            return Err(Fault::unexpected("X or O, the side to move", rest));
        }
        moves.play(&mut record.game)?;
        // Without moves, a number here is as likely a score for the side to move.
        record.stated_result = moves.result.filter(|_| !moves.moves.is_empty());
    }
    Ok(BoardLine { record, remarks })
}

/// Lists for training put a score after each board. A lone 1 might as well be a side.
fn is_score(text: &str) -> bool {
    let number = text.trim_matches([',', ' ', '"']);
    number != "1" && number.parse::<f64>().is_ok_and(|score| score.abs() <= 64.0)
}

fn is_score_list(text: &str) -> bool {
    text.split_once(':')
        .is_some_and(|(name, _)| name.trim().len() == 2 || name.eq_ignore_ascii_case("pass"))
}

/// Reads `A2:+38; C7:+36;`.
fn parse_scores(list: &str, position: Position) -> Result<Vec<MoveScore>, Fault> {
    let is_playable = |played| match played {
        Move::Place(square) => position.legal_squares().contains(square),
        Move::Pass => position.legal_squares().is_empty(),
    };
    let mut scores = Vec::new();
    for item in list.split(';').map(str::trim).filter(|item| !item.is_empty()) {
        let parsed = item.split_once(':').and_then(|(name, score)| {
            Some((replay::parse_move(name.trim())?, score.trim().parse().ok()?))
        });
        match parsed {
            Some((Move::Pass, NO_SCORE)) => {}
            Some((played, score @ -64..=64)) if is_playable(played) => {
                scores.push(MoveScore { played, score });
            }
            Some((played, -64..=64)) => return Err(Fault::IllegalAnswer(played)),
            _ => return Err(Fault::unexpected("a move and its score, such as A2:+38", item)),
        }
    }
    Ok(scores)
}
