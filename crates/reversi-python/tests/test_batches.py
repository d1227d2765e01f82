"""Batches, against OpenSpiel and against the objects."""

import numpy as np
import pyspiel
import pytest
import reversi


def played(plies, count=40):
    boards = reversi.start(count)
    for ply in range(plies):
        boards = boards[~reversi.finished(boards)]
        boards = reversi.step(boards, reversi.choose(boards, "random", seed=ply))
    return boards[~reversi.finished(boards)]


def test_a_thousand_random_games_go_as_in_open_spiel():
    game, random = pyspiel.load_game("othello"), np.random.default_rng(1)
    states = [game.new_initial_state() for _ in range(1000)]
    boards, mover, passes = reversi.start(len(states)), 0, 0
    while states:
        masks, planes = reversi.legal_mask(boards), reversi.planes(boards)
        for state, mask, ours in zip(states, masks, planes, strict=True):
            assert np.flatnonzero(mask).tolist() == state.legal_actions()
            theirs = np.reshape(state.observation_tensor(mover), (3, 8, 8))
            assert np.array_equal(ours[:2], theirs[1:])
            assert np.array_equal(ours[2].ravel(), mask[:64])
        actions = (random.random(masks.shape) * masks).argmax(axis=1)
        passes += (actions == reversi.PASS).sum()
        for state, action in zip(states, actions, strict=True):
            state.apply_action(action)
        boards, mover = reversi.step(boards, actions), 1 - mover
        is_over = reversi.finished(boards)
        assert is_over.tolist() == [state.is_terminal() for state in states]
        results = [state.returns()[mover] for state in states if state.is_terminal()]
        assert np.sign(reversi.margins(boards[is_over])).tolist() == results
        boards, states = boards[~is_over], [state for state in states if not state.is_terminal()]
    assert passes > 100


@pytest.mark.parametrize(("plies", "is_exact"), [(20, False), (55, True)])
def test_labels_are_the_scores_of_the_engine(plies, is_exact):
    boards, engine = played(plies), reversi.Engine(threads=1)
    scores, exact = reversi.label(boards, depth=6)
    assert (scores.dtype, exact.tolist()) == (np.float32, [is_exact] * len(boards))
    assert np.array_equal(~np.isnan(scores), reversi.legal_mask(boards))
    for board, row in zip(boards, scores, strict=True):
        report = engine.search(reversi.Position.from_board(board), depth=6, all_moves=True)
        assert sorted(row[~np.isnan(row)]) == sorted(np.float32(it.score) for it in report.moves)


def test_labels_turn_with_the_boards():
    boards = played(15, count=3)
    turned, _ = reversi.label(reversi.symmetries(boards).reshape(-1, 2), depth=2)
    scores, _ = reversi.label(boards, depth=2)
    expected = scores[:, reversi.symmetric_actions()].reshape(-1, 65)
    assert np.array_equal(turned, expected, equal_nan=True)


def test_a_seed_repeats_the_actions_on_any_threads():
    boards = played(10, count=300)
    one, two, other = (
        reversi.choose(boards, 2, seed=seed, threads=threads)
        for seed, threads in [(1, 1), (1, 3), (2, 1)]
    )
    assert np.array_equal(one, two)
    assert not np.array_equal(one, other)


def test_any_layout_and_size_will_do():
    boards = played(12)
    expected = reversi.legal_mask(boards)
    unaligned = np.frombuffer(b"x" + boards.tobytes(), np.uint64, offset=1).reshape(-1, 2)
    for same in [unaligned, np.asfortranarray(boards), np.repeat(boards, 2, axis=1)[:, ::2]]:
        assert np.array_equal(reversi.legal_mask(same), expected)
    assert np.array_equal(reversi.legal_mask(boards[::-3]), expected[::-3])
    assert np.array_equal(
        reversi.legal_mask(np.tile(boards, (1000, 1))), np.tile(expected, (1000, 1))
    )
    none = boards[:0]
    assert (reversi.step(none, []).shape, reversi.label(none)[0].shape) == ((0, 2), (0, 65))
    assert reversi.choose(none, "easy").shape == (0,)
    after = reversi.step(reversi.start(2), np.array([37, 19], np.uint8))
    assert np.array_equal(after, reversi.to_boards(["f5", reversi.Game("d3")]))


def test_bad_batches_are_named_by_row():
    boards = reversi.start(50_000)
    actions = np.full(len(boards), 37)
    for action, message in [
        (0, "action 0 is illegal"),
        (64, "action 64 is illegal"),
        (-1, "action -1"),
    ]:
        actions[40_001] = action
        with pytest.raises(ValueError, match=f"row 40001: {message}"):
            reversi.step(boards, actions)
    with pytest.raises(ValueError, match=r"shape \(50000,\), not \(3,\)"):
        reversi.step(boards, actions[:3])
    with pytest.raises(TypeError, match="integers, not float64"):
        reversi.step(boards, actions / 1)
    with pytest.raises(TypeError, match="uint64, not int64"):
        reversi.planes(boards.astype(np.int64))
    with pytest.raises(ValueError, match=r"\(N, 2\), not \(2,\)"):
        reversi.label(boards[0])
    with pytest.raises(MemoryError):
        reversi.start(2**62)
    boards[7] = [1, 0]
    with pytest.raises(ValueError, match="row 7: the game is over"):
        reversi.choose(boards, "random")
    boards[7] = [2, 3]
    with pytest.raises(ValueError, match="row 7: both sides have a disc on b1"):
        reversi.legal_mask(boards)
