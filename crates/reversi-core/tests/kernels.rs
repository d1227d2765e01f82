//! Every kernel that this processor has, against the square-by-square model.

mod support;

use std::array;

use proptest::prelude::*;
use proptest::sample::subsequence;
use reversi_core::kernel::{
    Board, Kernel, Lanes, Portable, Row, SHORT_UNITS, ShortRow, UNITS, Words,
};
use reversi_core::{
    AnyKernel, Backend, Bitboard, Color, Game, Move, Position, dispatch, perft_with,
};
use support::{model_flips, model_legal_squares, positions, seeded};

fn check_moves(kernel: impl Kernel, position: Position) {
    let board = Board::from(position);
    assert_eq!(kernel.legal_squares(board), model_legal_squares(position).bits());
    for square in position.empty_squares() {
        assert_eq!(kernel.flips(board, square), model_flips(position, square).bits(), "{square}");
    }
}

fn check_children<K: Kernel>(kernel: K, position: Position) {
    let mut expected = model_legal_squares(position).into_iter().map(|square| {
        let child = position.play(Move::Place(square)).unwrap();
        [square.bit(), model_flips(position, square).bits(), model_legal_squares(child).bits()]
    });
    let mut remaining = position.legal_squares().bits();
    while remaining != 0 {
        let children = kernel.children(position.into(), &mut remaining);
        let replies = kernel.legal_in_lanes(children.boards);
        let fields = [children.placed, children.flips, replies].map(|lanes| {
            let mut values = [0; 8];
            lanes.store(&mut values);
            values
        });
        for lane in 0..K::Lanes::WIDTH {
            match expected.next() {
                Some(child) => assert_eq!(fields.map(|values| values[lane]), child),
                None => assert_eq!(fields[0][lane], 0),
            }
        }
    }
    assert_eq!(expected.next(), None);
}

/// Each operation on lanes, against the same on plain numbers.
fn check_lanes<K: Kernel>(kernel: K, left: [u64; 8], right: [u64; 8], chosen: u8) {
    let load = |values: [u64; 8]| kernel.splat(0).refill(K::Lanes::ALL, &values);
    let (one, other, width) = (load(left), load(right), K::Lanes::WIDTH);
    let check = |lanes: K::Lanes, expected: &dyn Fn(usize) -> u64| {
        let mut values = [0; 8];
        lanes.store(&mut values);
        assert_eq!(values[..width], Vec::from_iter((0..width).map(expected)));
    };
    let pick = |first: bool, lane: usize| if first { left[lane] } else { right[lane] };
    let is_chosen = |lane: usize| chosen >> lane & 1 != 0;
    let chosen_before = |lane: usize| (0..lane).filter(|&earlier| is_chosen(earlier)).count();

    check(one.count_ones(), &|lane| left[lane].count_ones().into());
    check(one.max(other), &|lane| pick(left[lane] > right[lane], lane));
    check(one.select(chosen, other), &|lane| pick(is_chosen(lane), lane));
    check(one.select(one.less_than(other), other), &|lane| pick(left[lane] < right[lane], lane));
    check(one.where_nonzero(other, other), &|lane| pick(right[lane] != 0, lane));
    check(one.refill(chosen, &right), &|lane| {
        if is_chosen(lane) { right[chosen_before(lane)] } else { left[lane] }
    });
    for room in [width, 8] {
        let mut narrow = vec![u16::MAX; room];
        one.store_narrow(&mut narrow);
        let expected =
            (0..room).map(|lane| if lane < width { left[lane] as u16 } else { u16::MAX });
        assert_eq!(narrow, Vec::from_iter(expected));
    }
}

/// The network's arithmetic, against the same in wide numbers.
fn check_arithmetic(kernel: impl Kernel, pairs: [[Row; 2]; 4], weights: [i16; UNITS]) {
    let [left, right] = pairs[0];
    let sum = |unit: usize| (i64::from(left[unit]) + i64::from(right[unit])).clamp(-128, 127) as i8;
    assert_eq!(kernel.add_rows(left, &right), array::from_fn(sum));

    let [left, right]: [Words; 2] =
        [0, 16].map(|first| array::from_fn(|lane| weights[first + lane] as u16));
    let with = |sign: i64| {
        array::from_fn(|lane| (i64::from(left[lane]) + sign * i64::from(right[lane])) as u16)
    };
    assert_eq!(kernel.add_words(left, right), with(1));
    assert_eq!(kernel.subtract_words(left, right), with(-1));

    let units = pairs.as_flattened().iter().flat_map(|row| row.iter().zip(weights));
    let terms = units
        .filter(|(unit, _)| **unit > 0)
        .map(|(&unit, weight)| i64::from(weight) * i64::from(unit) * i64::from(unit));
    assert_eq!(kernel.weigh(&pairs, &weights), terms.sum::<i64>() as i32);
}

/// The same for the solver's forecasts.
fn check_short_arithmetic(
    kernel: impl Kernel,
    rows: [ShortRow; 4],
    heads: [[i16; SHORT_UNITS]; 4],
) {
    let unit = |row: usize, unit: usize| i64::from(rows[row][unit]);
    let sum = |index: usize| (unit(0, index) + unit(1, index)).clamp(-128, 127) as i8;
    assert_eq!(kernel.add_short_rows(rows[0], &rows[1]), array::from_fn(sum));

    let pooled = |index| ((0..4).map(|row| unit(row, index).max(0).pow(2)).sum::<i64>() + 1) / 2;
    let total = |head: [i16; SHORT_UNITS]| {
        (0..SHORT_UNITS).map(|index| i64::from(head[index]) * pooled(index)).sum::<i64>() as i32
    };
    assert_eq!(kernel.weigh_short(&rows, &heads), heads.map(total));
}

fn width<K: Kernel>(_: K) -> usize {
    K::Lanes::WIDTH
}

fn lane_values() -> impl Strategy<Value = [u64; 8]> {
    prop::array::uniform(prop_oneof![0..3_u64, 0..1_u64 << 63])
}

fn naive_perft(position: Position, depth: u32) -> u64 {
    if depth == 0 || position.outcome().is_some() {
        return 1;
    }
    position.successors().map(|(_, next)| naive_perft(next, depth - 1)).sum()
}

/// The discs that the mover ends with under perfect play.
fn final_discs(position: Position) -> i32 {
    let best = position.successors().map(|(_, next)| 64 - final_discs(next)).max();
    best.unwrap_or_else(|| 32 + position.outcome().unwrap().margin(position.turn()) / 2)
}

/// The same from a kernel's own moves, as the solver finds it where `last_four_exceeds` has no answer.
fn play_out(kernel: impl Kernel, board: Board) -> u64 {
    let squares = Bitboard::from_bits(kernel.legal_squares(board)).into_iter();
    let children = squares.map(|square| board.play(square, kernel.flips(board, square)));
    match children.map(|child| 64 - play_out(kernel, child)).max() {
        Some(best) => best,
        None if kernel.legal_squares(board.pass()) != 0 => 64 - play_out(kernel, board.pass()),
        None => (32 + board.margin() / 2) as u64,
    }
}

/// Whether the mover can play, and so can somebody after any one or two squares are filled, legally
/// or not. The AVX2 kernel may decline any other ending.
fn goes_on_to_the_last_square(board: Board) -> bool {
    fn somebody_plays(board: Board) -> bool {
        let board = if Portable.legal_squares(board) == 0 { board.pass() } else { board };
        let mut squares = Bitboard::from_bits(board.empty()).into_iter();
        board.empties() == 1
            || Portable.legal_squares(board) != 0
                && squares
                    .all(|square| somebody_plays(board.play(square, Portable.flips(board, square))))
    }
    Portable.legal_squares(board) != 0 && somebody_plays(board)
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn kernels_equal_the_model(position in positions()) {
        for any in AnyKernel::available() {
            dispatch!(any, kernel => {
                check_moves(kernel, position);
                check_children(kernel, position);
            });
        }
    }

    #[test]
    fn lanes_behave_as_numbers(left in lane_values(), right in lane_values(), chosen: u8) {
        for any in AnyKernel::available() {
            dispatch!(any, kernel => check_lanes(kernel, left, right, chosen));
        }
    }

    #[test]
    fn vectors_behave_as_numbers(pairs: [[Row; 2]; 4], weights: [i16; UNITS]) {
        for any in AnyKernel::available() {
            dispatch!(any, kernel => check_arithmetic(kernel, pairs, weights));
        }
    }

    #[test]
    fn short_vectors_behave_as_numbers(rows: [ShortRow; 4], heads: [[i16; SHORT_UNITS]; 4]) {
        for any in AnyKernel::available() {
            dispatch!(any, kernel => check_short_arithmetic(kernel, rows, heads));
        }
    }

    #[test]
    fn the_last_four_squares_end_as_in_minimax(position in positions(), holes in subsequence(Vec::from_iter(Bitboard::FULL), 4)) {
        let occupied = !holes.into_iter().collect::<Bitboard>();
        let black = position.discs(Color::Black) & occupied;
        let position = Position::new(black, occupied & !black, position.turn()).unwrap();
        let (board, discs) = (Board::from(position), final_discs(position) as u64);
        for any in AnyKernel::available() {
            prop_assert_eq!(dispatch!(any, kernel => play_out(kernel, board)), discs);
            let must_answer = match dispatch!(any, kernel => width(kernel)) {
                8 => !position.legal_squares().is_empty(),
                4 => goes_on_to_the_last_square(board),
                _ => false,
            };
            for bar in [discs.saturating_sub(1), discs] {
                let found = dispatch!(any, kernel => kernel.last_four_exceeds(board, board.empty(), bar));
                prop_assert!(found == Some(discs > bar) || found.is_none() && !must_answer, "{any:?}: {found:?}");
            }
        }
    }

    #[test]
    fn perft_equals_a_naive_count(position in positions(), depth in 0..4_u32) {
        let expected = naive_perft(position, depth);
        for backend in Backend::available() {
            prop_assert_eq!(perft_with(position, depth, backend), Ok(expected));
        }
    }
}

#[test]
fn perft_gives_the_published_counts() {
    let published = [1, 4, 12, 56, 244, 1396, 8200, 55092, 390_216, 3_005_288, 24_571_284];
    for backend in Backend::available() {
        for (depth, leaves) in (0..).zip(published) {
            assert_eq!(perft_with(Position::START, depth, backend), Ok(leaves), "{backend}");
        }
    }
}

#[test]
fn perft_at_any_depth_counts_the_games_of_an_ending() {
    let ending =
        "--OXOOOXXXOOOOXXXOOOOXOXXOOOOOXXXOOXXOXX-OOOOOOXXOXX-O-XO--XXXXX X".parse().unwrap();
    for backend in Backend::available() {
        assert_eq!(perft_with(ending, u32::MAX, backend), Ok(naive_perft(ending, u32::MAX)));
    }
}

#[test]
fn perft_counts_full_batches_of_moves_passes_and_finished_games() {
    let ending =
        "--OX-OO---OOOO-X-OOOO-OX-OOOOOXXXOOXXOXX-OOOOOOXXOXX-O-XO--XXXXX X".parse().unwrap();
    // Five more moves can end this game with a wipe-out.
    let opening = "e6f4e3f6".parse::<Game>().unwrap().position();
    for (position, depth) in [(ending, 6), (ending, 9), (opening, 7)] {
        let expected = naive_perft(position, depth);
        for backend in Backend::available() {
            assert_eq!(perft_with(position, depth, backend), Ok(expected), "{backend}");
        }
    }
}

#[test]
fn a_backend_of_another_architecture_is_refused() {
    let foreign = if cfg!(target_arch = "aarch64") { Backend::Avx2 } else { Backend::Neon };
    let error = perft_with(Position::START, 1, foreign).unwrap_err();
    assert_eq!(error.to_string(), format!("this processor cannot run the {foreign} backend"));
}
