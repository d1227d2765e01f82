//! The forecasts of proofs, against the proofs themselves.

use reversi_ai::forecast::{Forecast, Forecaster, Inputs, Weights};
use reversi_core::kernel::{Board, Kernel};
use reversi_core::{AnyKernel, dispatch};

use crate::{engine, solved};

fn forecast(forecaster: &Forecaster, kernel: AnyKernel, board: Board, alpha: i32) -> Forecast {
    dispatch!(kernel, kernel => {
        let legal = [board, board.pass()].map(|board| kernel.legal_squares(board));
        forecaster.forecast(kernel, &Inputs::new(kernel, board, legal, alpha), None)
    })
}

#[test]
fn weights_are_read_back_whole_or_not_at_all() {
    let weights = Weights::built_in().unwrap();
    let bytes = weights.to_bytes();
    assert!(Weights::from_bytes(&bytes).unwrap() == weights);
    assert!(Weights::from_bytes(&bytes[1..]).is_err());
    assert!(Weights::from_bytes(&bytes[..bytes.len() - 1]).is_err());
}

#[test]
fn every_kernel_foresees_most_answers_and_their_cost() {
    let (forecaster, mut engine) =
        (Forecaster::from_bytes(&Weights::built_in().unwrap().to_bytes()).unwrap(), engine());
    let (mut questions, mut right, mut near) = (0, 0, 0);
    for (_, position) in solved()[..4].iter().flat_map(|(position, _)| position.successors()) {
        for alpha in (-40..=40).step_by(8) {
            let mut all = AnyKernel::available()
                .map(|kernel| forecast(&forecaster, kernel, position.into(), alpha));
            let foreseen = all.next().unwrap();
            assert!(all.all(|other| other == foreseen));
            let (is_above, nodes) = engine.prove(position.into(), alpha);
            questions += 1;
            right += u32::from((foreseen.odds() > 1.0) == is_above);
            near += u32::from((0.2..5.0).contains(&(foreseen.nodes() / nodes as f32)));
        }
    }
    assert!(
        right * 10 > questions * 8 && near * 10 > questions * 6,
        "{right} and {near} of {questions}"
    );
}
