//! Solves that are stopped and taken up again, or split into jobs, against those that run in one go.

use std::collections::HashMap;
use std::time::Duration;

use proptest::prelude::*;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use reversi_ai::proof::{Answer, Bounds, Claim, Proof, ProofError, Question};
use reversi_ai::{Engine, Limits, Report, Score, Variation};
use reversi_core::{Backend, Bitboard, Color, Position, Symmetry};

use crate::proof_files::{sealed, text_of};
use crate::{engine, played, replay, scattered, seeded, solved, with_margins};

fn goals() -> impl Strategy<Value = Limits> {
    prop_oneof![
        3 => Just(Limits::solve()),
        1 => Just(Limits::solve().winner_only()),
        1 => (-20..=20).prop_map(|discs| Limits::solve().at_least(discs)),
    ]
}

fn scores(report: &Report) -> (Score, Vec<Score>) {
    (report.score(), report.variations().iter().map(Variation::score).collect())
}

fn answer(engine: &mut Engine, job: Question) -> Answer {
    job.answer(&engine.search(job.position(), &job.apply(Limits::solve()))).unwrap()
}

/// Checks each leaf with the plain solver, and that minimax over the leaves alone gives the bounds.
fn check_leaves(proof: &Proof, position: Position) -> usize {
    let (mut engine, leaves) = (engine(), proof.leaves(position).unwrap());
    let mut given = HashMap::new();
    for leaf in &leaves {
        let (question, line) = (leaf.question(), leaf.to_string());
        let (board, comment) = line.split_once("; % ").unwrap();
        assert_eq!(Claim::from_comment(board.parse().unwrap(), comment), Some(*leaf));
        let report = engine.search(question.position(), &question.apply(Limits::solve()));
        assert_eq!(report.score(), leaf.score(), "{leaf}");
        let bounds = Bounds::from(leaf.score());
        let (lower, upper) = given.entry(question.position().canonical().0).or_insert((-64, 64));
        (*lower, *upper) = (bounds.lower().max(*lower), bounds.upper().min(*upper));
    }
    let bounds = proof.bounds(position);
    let mut minimax = Minimax { given, known: HashMap::new() };
    assert_eq!(minimax.reaches(position, bounds.lower()), Some(true));
    assert_eq!(minimax.reaches(position, bounds.upper() + 2), Some(false));
    leaves.len()
}

struct Minimax {
    given: HashMap<Position, (i32, i32)>,
    known: HashMap<(Position, i32), Option<bool>>,
}

impl Minimax {
    fn reaches(&mut self, position: Position, discs: i32) -> Option<bool> {
        let margin = position.outcome().map(|outcome| outcome.margin(position.turn()));
        let given = self.given.get(&position.canonical().0).copied();
        let (lower, upper) = margin.map(|it| (it, it)).or(given).unwrap_or((-64, 64));
        if lower >= discs || upper < discs {
            return Some(lower >= discs);
        }
        if let Some(&known) = self.known.get(&(position, discs)) {
            return known;
        }
        let empty = Symmetry::ALL.map(|by| position.empty_squares().transform(by));
        let may_follow =
            |leaf: &Position| empty.iter().any(|&it| (leaf.empty_squares() & !it).is_empty());
        let is_near_the_end = position.successors().any(|(_, next)| next.is_over());
        if !self.given.keys().any(may_follow) && !is_near_the_end && !position.must_pass() {
            return None;
        }
        let mut answer = Some(false);
        for (_, next) in position.successors() {
            match self.reaches(next, 2 - discs) {
                Some(true) => {}
                Some(false) => return Some(true),
                None => answer = None,
            }
        }
        self.known.insert((position, discs), answer);
        answer
    }
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn kills_at_random_points_change_no_result(
        position in prop_oneof![4 => played(17..=20_u32), 1 => scattered(0..=18)],
        goal in goals(),
        best_moves in prop_oneof![Just(1), 1..=3_usize],
        chosen in prop_oneof![Just(0), any::<u64>()],
        seed: u64,
    ) {
        let limits = goal.best_moves(best_moves).only_moves(Bitboard::from_bits(chosen));
        let plain = engine().search(position, &limits);
        let (mut chance, mut saved) = (ChaCha8Rng::seed_from_u64(seed), String::new());
        let mut most_nodes = plain.nodes() / 3;
        let (report, proof) = loop {
            let backend = if chance.random() { Backend::detect() } else { Backend::Portable };
            let options = Engine::builder().backend(backend).threads(chance.random_range(1..=2));
            let proof = Proof::read(saved.as_bytes()).unwrap();
            let limits = limits.clone().keep_in(&proof).nodes(chance.random_range(0..=most_nodes));
            let report = options.table_megabytes(1).build().unwrap().search(position, &limits);
            if report.variations().iter().all(|variation| variation.score().is_exact()) {
                break (report, proof);
            }
            saved = text_of(&proof);
            saved.truncate(saved.len().saturating_sub(chance.random_range(0..200)));
            most_nodes += most_nodes / 4 + 100;
        };
        prop_assert_eq!(scores(&report), scores(&plain));
        for variation in report.variations() {
            let end = replay(position, variation.line()).outcome();
            if let Some(margin) = variation.score().margin() {
                prop_assert_eq!(end.unwrap().margin(position.turn()), margin);
            }
        }

        let proof = Proof::read(text_of(&proof).as_bytes()).unwrap();
        let again = engine().search(position, &limits.keep_in(&proof));
        prop_assert_eq!(again.variations(), report.variations());
        prop_assert!(again.nodes() <= 1);
        check_leaves(&proof, position);
    }

    #[test]
    fn lost_repeated_and_late_answers_change_no_result(
        position in prop_oneof![4 => played(17..=19_u32), 1 => scattered(0..=19)],
        limits in goals(),
        nodes_per_job in prop_oneof![Just(0), 0..200_000_u64],
        seed: u64,
    ) {
        let (mut engine, mut chance) = (engine(), ChaCha8Rng::seed_from_u64(seed));
        let (mut proof, mut on_their_way) = (Proof::new(), Vec::new());
        for round in 0.. {
            prop_assert!(round < 200);
            let jobs = engine.split(position, &limits, &proof, nodes_per_job.max(1000)).unwrap();
            if jobs.is_empty() {
                break;
            }
            for job in jobs {
                let line = job.to_string();
                let (board, comment) = line.split_once("; % ").unwrap();
                let job = Question::from_comment(board.parse().unwrap(), comment).unwrap();
                let line = answer(&mut engine, job).to_string();
                on_their_way.extend(vec![line; chance.random_range(0..=3)]);
            }
            let arrived = on_their_way.extract_if(.., |_| chance.random_bool(0.7));
            proof.merge(arrived.map(|line| line.parse().unwrap())).unwrap();
            proof = Proof::read(text_of(&proof).as_bytes()).unwrap();
        }
        let plain = engine.search(position, &limits).score();
        let (proven, wanted) = (proof.bounds(position), Bounds::from(plain));
        prop_assert!(proven.lower() >= wanted.lower() && proven.upper() <= wanted.upper());
        check_leaves(&proof, position);

        let report = engine.search(position, &limits.keep_in(&proof));
        prop_assert_eq!(report.score(), plain);
        if let Some(margin) = plain.margin() {
            prop_assert_eq!(replay(position, report.line()).outcome().unwrap().margin(position.turn()), margin);
        }
    }
}

#[test]
fn a_solve_in_thirds_gets_done_and_leaves_a_proof() {
    let (mut in_one_go, mut in_thirds, mut leaves) = (0, 0, 0);
    for (position, score) in solved().split_off(18) {
        let whole = engine().search(position, &Limits::solve());
        let kept = engine().search(position, &Limits::solve().keep_in(&Proof::new()));
        assert_eq!((kept.nodes(), kept.line()), (whole.nodes(), whole.line()));
        in_one_go += whole.nodes();

        let proof = Proof::new();
        let third = Limits::solve().keep_in(&proof).nodes(whole.nodes() / 3);
        // Mirror images share their facts.
        let mut reports =
            Symmetry::ALL.iter().map(|&by| engine().search(position.transform(by), &third));
        let last = reports.find(|report| {
            in_thirds += report.nodes();
            report.is_exact()
        });
        assert_eq!((last.unwrap().score(), proof.bounds(position)), (score, score.into()));
        leaves += check_leaves(&proof, position);
    }
    // In solves this small, much of the work is too cheap to be kept. A long one repeats far less.
    assert!(in_thirds < in_one_go * 5 / 2, "{in_thirds} nodes, against {in_one_go}");
    assert!(leaves > 20, "{leaves}");
}

#[test]
fn results_that_end_in_a_wipe_out_are_read_back() {
    let (mut engine, proof) = (engine(), Proof::new());
    let endings = with_margins(include_str!("positions/lopsided.txt"));
    for &(position, score) in &endings {
        assert_eq!(engine.search(position, &Limits::solve().keep_in(&proof)).score(), score);
    }
    let proof = Proof::read(text_of(&proof).as_bytes()).unwrap();
    for (position, score) in endings {
        let report = engine.search(position, &Limits::solve().keep_in(&proof));
        assert_eq!((report.score(), report.nodes()), (score, 0));
    }
}

#[test]
fn the_shortest_slices_add_up() {
    for (position, score) in [solved()[0], solved()[8], solved()[12]] {
        for slice in [Limits::solve().nodes(1), Limits::solve().move_time(Duration::ZERO)] {
            let (mut engine, slice) = (engine(), slice.keep_in(&Proof::new()));
            let last = (0..200).map(|_| engine.search(position, &slice)).find(Report::is_exact);
            assert_eq!(last.unwrap().score(), score);
        }
    }
}

#[test]
fn a_result_that_names_a_wrong_move_does_not_pass_the_check() {
    let (mut engine, (position, _)) = (engine(), solved()[8]);
    let all = engine.search(position, &Limits::solve().best_moves(usize::MAX));
    let [best, .., worst] = all.variations() else { panic!() };
    assert!(best.score().discs() > 0.0 && worst.score().discs() < 0.0);
    let proof = Proof::new();
    engine.search(position, &Limits::solve().keep_in(&proof));
    let lie = sealed(&format!("result {position} winner 1 - +1 100 {}", worst.first_move()));
    let proof = Proof::read((text_of(&proof) + &lie).as_bytes()).unwrap();
    let holds = |leaf: &Claim| {
        let question = leaf.question();
        engine.search(question.position(), &question.apply(Limits::solve())).score() == leaf.score()
    };
    assert!(!proof.leaves(position).is_ok_and(|leaves| leaves.iter().all(holds)));
}

/// A line that states these bounds, whatever the truth.
fn stated(kind: &str, position: Position, lower: i32, upper: i32) -> String {
    let any = position.legal_moves().next().unwrap();
    sealed(&format!("{kind} {position} {lower:+} {upper:+} {any} 100"))
}

#[test]
fn contradictory_answers_are_refused_together() {
    let (position, _) = solved()[8];
    let (_, next) = position.successors().last().unwrap();
    let proof = Proof::read(
        format!("reversi proof 1\n{}", sealed(&format!("position {position}"))).as_bytes(),
    )
    .unwrap();
    let answer = |position, lower, upper| stated("answer", position, lower, upper).parse().unwrap();
    let before = text_of(&proof);
    for other in [answer(position.transform(Symmetry::Rotate90), 6, 64), answer(next, -64, -6)] {
        let contradiction = proof.merge([answer(position, -64, 4), other]).unwrap_err();
        assert!(
            contradiction.to_string().contains("at most +4, but also at least +6"),
            "{contradiction}"
        );
        assert_eq!(text_of(&proof), before);
    }

    let elsewhere =
        Position::new(Bitboard::from_bits(1), Bitboard::from_bits(2), Color::Black).unwrap();
    let merged =
        proof.merge([answer(next, 2, 4), answer(next, 0, 4), answer(elsewhere, 0, 0)]).unwrap();
    assert_eq!((merged.new, merged.repeated, merged.foreign), (1, 1, 1));
    assert_eq!(proof.bounds(position), Score::AtLeast(-4).into());
}

#[test]
fn a_search_that_finds_a_fact_false_stops_and_says_so() {
    let (position, Score::Exact(margin)) = solved()[8] else { panic!() };
    let best = engine().search(position, &Limits::solve()).best_move().unwrap();
    let lie = stated("found", position.play(best).unwrap(), -margin - 10, -margin - 10);
    let text = format!("reversi proof 1\n{}{lie}", sealed(&format!("position {position}")));
    let proof = Proof::read(text.as_bytes()).unwrap();
    let report = engine().search(position, &Limits::solve().keep_in(&proof));
    assert!(!report.is_exact() && proof.contradiction().is_some(), "{report:?}");
}

#[test]
fn hopeless_splitting_is_refused_at_once() {
    let split = |limits| engine().split(Position::START, &limits, &Proof::new(), 1 << 30);
    assert!(matches!(split(Limits::solve()), Err(ProofError::TooManyJobs)));
    let stopped = engine().split(solved()[19].0, &Limits::solve().nodes(1), &Proof::new(), 1000);
    assert!(matches!(stopped, Err(ProofError::Stopped)));
}
