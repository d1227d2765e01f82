//! A line that holds a whole board, and after it perhaps moves or OBF's scores.

use reversi_core::{Color, Move, Position, Square};

use super::board::{self, Board};
use super::moves::{Likeness, MoveLine};
use super::remark::Remarks;
use crate::error::Fault;
use crate::{Doubt, MoveScore, Record, percent, replay};

/// So many symbols in a row are meant as a board; a row of a diagram has fewer.
const MIN_SYMBOLS: usize = 20;

/// OBF's filler at the end of a list: no move, no score.
const NO_SCORE: i32 = -127;

const BETWEEN_ANSWERS: [char; 6] = [' ', '\t', ';', ',', '"', '.'];

pub(crate) struct BoardLine {
    pub(crate) record: Record,
    /// What is known of the side to move so far.
    pub(crate) remarks: Remarks,
    /// What is in doubt if nothing is ever said of it.
    pub(crate) without_side: Doubt,
}

/// Reads the line, if it is meant as a board. `caption` is what stood above it.
pub(crate) fn parse(line: &str, caption: Remarks) -> Option<Result<BoardLine, Fault>> {
    if let Some((_, sized)) = line.split_once('[')
        && sized.starts_with(|c: char| c.is_ascii_digit())
        && sized.split_once(' ').is_some_and(|(_, squares)| begins_with_board(squares))
    {
        let (sized, rest) = sized.split_once(']').unwrap_or((sized, ""));
        return Some(board::parse_sized(sized).and_then(|position| {
            complete(
                Board { discs: position.into(), turn: Some(position.turn()), rest },
                "",
                caption,
            )
        }));
    }
    let (label, text) = line.split_at(find_board(line)?);
    Some(board::parse(text).and_then(|board| complete(board, label, caption)))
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

fn complete(board: Board<'_>, label: &str, caption: Remarks) -> Result<BoardLine, Fault> {
    let caption = Remarks::read(label).and(caption);
    let (rest, comment) = board.rest.split_once(['%', '#']).unwrap_or((board.rest, ""));
    let rest = rest.trim_matches([' ', '\t', ';']);
    let remarks = board.turn.map_or_else(
        || Remarks::read(rest).and(Remarks::read_comment(comment)).and(caption),
        Remarks::stating,
    );
    let turn = remarks.turn();
    let mut record = Record::from(board.discs.with_turn(turn.unwrap_or(Color::Black)));
    keep_remark(&mut record, 0, label);
    let list = rest.trim_start_matches(BETWEEN_ANSWERS);
    if is_score_list(list) {
        let (scores, remark) = parse_scores(list, record.position())?;
        record.move_scores = scores;
        keep_remark(&mut record, 0, remark);
    } else if is_score(rest) {
        record.main_line.add_comment(0, &format!("score: {}", rest.trim_matches([',', ' ', '"'])));
    } else if !rest.is_empty() {
        read_rest(&mut record, rest, turn.is_some())?;
    }
    keep_remark(&mut record, usize::MAX, &percent::decode(comment));
    let ends_in_disc = record.game().start().disc_at(Square::H8).is_some();
    let without_side = if ends_in_disc { Doubt::NoSideOrSquare } else { Doubt::NoSide };
    Ok(BoardLine { record, remarks, without_side })
}

/// Plays what follows the board, unless it is a remark such as `best move A8` or `A8 wins`.
fn read_rest(record: &mut Record, rest: &str, has_side: bool) -> Result<(), Fault> {
    if find_board(rest).is_some_and(|start| board::parse(&rest[start..]).is_ok()) {
        return Err(Fault::SeveralBoards);
    }
    let moves = MoveLine::scan(rest);
    let is_long = moves.moves.len() > 1;
    let is_remark = match moves.title.as_deref().map(str::to_lowercase).as_deref() {
        Some("moves" | "then" | "transcript") => false,
        Some("to move" | "to play") => !is_long,
        Some(_) => true,
        None => moves.has_words() && !is_long,
    };
    if !has_side
        && (is_remark || moves.likeness < Likeness::Moves)
        && rest.contains(char::is_alphanumeric)
    {
        return Err(Fault::unexpected("X or O, the side to move", rest));
    }
    let first = moves.moves.first().and_then(|played| played.square());
    if is_remark {
        if let Some(square) =
            first.filter(|_| is_long && replay::reach(record.position(), &moves.moves) > 1)
        {
            record.doubt(Doubt::SquareInRemark(square));
        }
        keep_remark(record, 0, rest);
        return Ok(());
    }
    moves.play(&mut record.main_line)?;
    // Without moves, a number here is as likely a score for the side to move.
    record.stated_result = moves.result.filter(|_| first.is_some());
    if let (Some(square), false, Some(_)) = (first, is_long, moves.result) {
        record.doubt(Doubt::MoveOrAnswer(square));
    }
    Ok(())
}

/// Keeps text beside the board as a comment, if it says more than whose turn it is.
fn keep_remark(record: &mut Record, place: usize, text: &str) {
    const OF_THE_TURN: [&str; 12] =
        ["", "x", "o", "s", "is", "to", "move", "moves", "play", "turn", "black", "white"];
    let mut words = text.split(|c: char| !c.is_alphabetic());
    if words.any(|word| !OF_THE_TURN.contains(&word.to_lowercase().as_str())) {
        record
            .main_line
            .add_comment(place, text.trim_matches([' ', '\t', ',', ';', ':', '=', '"']));
    }
}

/// Lists for training put a score after each board. A lone 1 might as well be a side.
fn is_score(text: &str) -> bool {
    let number = text.trim_matches([',', ' ', '"']);
    number != "1" && number.parse::<f64>().is_ok_and(|score| score.abs() <= 64.0)
}

fn is_score_list(text: &str) -> bool {
    text.split_once(':').is_some_and(|(name, _)| {
        let name = name.trim();
        replay::parse_move(name).is_some() || (name.len() == 2 && name.ends_with(char::is_numeric))
    })
}

/// Reads `A2:+38; C7:+36;`, or the same with commas, full stops or spaces between the answers. Also
/// gives the remark that follows them.
fn parse_scores(list: &str, position: Position) -> Result<(Vec<MoveScore>, &str), Fault> {
    let is_playable = |played| match played {
        Move::Place(square) => position.legal_squares().contains(square),
        Move::Pass => position.legal_squares().is_empty(),
    };
    let mut scores = Vec::new();
    let mut rest = list;
    // What has a digit may be an answer with a slip in it.
    while rest.contains(|c: char| c == ':' || c.is_ascii_digit()) {
        let (name, after) = rest.split_once(':').unwrap_or((rest, ""));
        let after = after.trim_start();
        let (score, after) =
            after.split_at(after.find([' ', '\t', ';', ',', '"']).unwrap_or(after.len()));
        let item = &rest[..rest.len() - after.len()];
        rest = after.trim_start_matches(BETWEEN_ANSWERS);
        let whole = score.split_once('.').filter(|(_, zeros)| zeros.trim_matches('0').is_empty());
        let score = whole.map_or(score, |(whole, _)| whole).parse().ok();
        let parsed = replay::parse_move(name.trim()).zip(score);
        match parsed {
            Some((Move::Pass, NO_SCORE)) => {}
            Some((played, score @ -64..=64)) if is_playable(played) => {
                scores.push(MoveScore { played, score });
            }
            Some((played, -64..=64)) => return Err(Fault::IllegalAnswer(played)),
            _ => return Err(Fault::unexpected("a move and its score, such as A2:+38", item)),
        }
    }
    Ok((scores, rest))
}
