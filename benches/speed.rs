//! `cargo bench`: each layer, from move generation to solving, on every backend of this machine.

use std::hint::black_box;

use criterion::measurement::WallTime;
use criterion::{BenchmarkGroup, BenchmarkId, Criterion, Throughput};
use reversi_ai::network::{Features, Network, Weights};
use reversi_ai::{Computer, Engine, Level, Limits, Player};
use reversi_core::kernel::{Board, Kernel, Portable};
use reversi_core::{AnyKernel, Backend, Game, Position, Square, dispatch, enter, perft_with};

/// Enough positions that the processor cannot learn their branches.
const GAMES: u64 = 100;
const PERFT_DEPTH: u32 = 8;

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    let moves = moves_from_games();
    kernels(&mut criterion, &moves);
    public_rules(&mut criterion, &moves);
    perft(&mut criterion);
    evaluation(&mut criterion, &moves);
    searches(
        &mut criterion,
        "search depth 12",
        &with_empties(&moves, 40),
        &Limits::new().depth(12),
    );
    searches(&mut criterion, "solve 16", &with_empties(&moves, 16), &Limits::solve());
    criterion.final_summary();
}

/// Every disc placed in seeded games of level 4 against itself.
fn moves_from_games() -> Vec<(Position, Square)> {
    let mut computer = Computer::new(Level::numbered(4).unwrap());
    let mut moves = Vec::new();
    for seed in 0..GAMES {
        computer.reseed(seed);
        let mut game = Game::new();
        while let Ok(chosen) = computer.choose(&game, &Limits::new()) {
            moves.extend(chosen.square().map(|square| (game.position(), square)));
            game.play(chosen).unwrap();
        }
    }
    moves
}

fn with_empties(moves: &[(Position, Square)], empties: u32) -> Vec<Position> {
    let positions = moves.iter().map(|&(position, _)| position);
    positions.filter(|position| position.empty_squares().len() == empties).take(20).collect()
}

fn group<'a>(
    criterion: &'a mut Criterion,
    name: &str,
    size: usize,
) -> BenchmarkGroup<'a, WallTime> {
    let mut group = criterion.benchmark_group(name);
    group.throughput(Throughput::Elements(size as u64)).sample_size(20);
    group
}

/// Times an expression of each item on each backend. A closure could not be generic over kernels.
macro_rules! on_each_backend {
    ($group:expr, $name:expr, $items:expr, |$kernel:ident, $item:pat_param| $work:expr) => {
        for backend in Backend::available() {
            $group.bench_function(BenchmarkId::new($name, backend), |bencher| {
                dispatch!(AnyKernel::new(backend).unwrap(), $kernel => bencher.iter(|| {
                    enter!($kernel, for $item in $items {
                        black_box($work);
                    })
                }))
            });
        }
    };
}

fn kernels(criterion: &mut Criterion, moves: &[(Position, Square)]) {
    let mut group = group(criterion, "kernel", moves.len());
    on_each_backend!(group, "legal moves", moves, |kernel, &(position, _)| {
        kernel.legal_squares(position.into())
    });
    on_each_backend!(group, "flips", moves, |kernel, &(position, square)| {
        kernel.flips(position.into(), square)
    });
    on_each_backend!(group, "play", moves, |kernel, &(position, square)| {
        Board::from(position).play(square, kernel.flips(position.into(), square))
    });
}

/// What a user of `reversi-core` gets, which does not depend on the backend.
fn public_rules(criterion: &mut Criterion, moves: &[(Position, Square)]) {
    fn time<R>(moves: &[(Position, Square)], work: impl Fn(Position, Square) -> R) {
        for &(position, square) in moves {
            black_box(work(position, square));
        }
    }
    group(criterion, "position", moves.len())
        .bench_function("legal moves", |bencher| {
            bencher.iter(|| time(moves, |position, _| position.legal_squares()));
        })
        .bench_function("flips", |bencher| bencher.iter(|| time(moves, Position::flips)))
        .bench_function("play", |bencher| {
            bencher.iter(|| time(moves, |position, square| position.play(square.into())));
        });
}

fn perft(criterion: &mut Criterion) {
    fn naive(position: Position, depth: u32) -> u64 {
        if depth == 1 {
            return position.legal_moves().len().max(1) as u64;
        }
        position.successors().map(|(_, next)| naive(next, depth - 1)).sum::<u64>().max(1)
    }
    let mut group = group(criterion, "perft", naive(Position::START, PERFT_DEPTH) as usize);
    group.bench_function("naive", |bencher| {
        bencher.iter(|| naive(black_box(Position::START), PERFT_DEPTH));
    });
    for backend in Backend::available() {
        group.bench_function(backend.to_string(), |bencher| {
            bencher.iter(|| perft_with(black_box(Position::START), PERFT_DEPTH, backend));
        });
    }
}

fn evaluation(criterion: &mut Criterion, moves: &[(Position, Square)]) {
    let network = &Network::new(&Weights::built_in().unwrap()).unwrap();
    let boards = moves.iter().map(|&(position, _)| Board::from(position));
    let nodes: &[_] =
        &boards.map(|board| (board, Features::of(Portable, board))).collect::<Vec<_>>();
    let mut group = group(criterion, "network", nodes.len());
    on_each_backend!(group, "evaluation", nodes, |kernel, (board, features)| {
        let legal = [kernel.legal_squares(*board), kernel.legal_squares(board.pass())];
        network.evaluate(kernel, *board, features, legal)
    });
}

fn searches(criterion: &mut Criterion, name: &str, positions: &[Position], limits: &Limits) {
    let mut group = group(criterion, name, positions.len());
    for backend in Backend::available() {
        let mut engine = Engine::builder().backend(backend).build().unwrap();
        group.bench_function(backend.to_string(), |bencher| {
            bencher.iter(|| {
                positions
                    .iter()
                    .map(|&position| engine.search(position, limits).nodes())
                    .sum::<u64>()
            });
        });
    }
}
