"""Limits, books, solving batches, and matches."""

import math
import pickle

import numpy as np
import pytest
import reversi


def after(plies, count):
    boards = reversi.start(count)
    for ply in range(plies):
        boards = boards[~reversi.finished(boards)]
        boards = reversi.step(boards, reversi.choose(boards, "random", seed=ply))
    return boards


def negamax(position):
    if position.is_over:
        return int(reversi.margins(reversi.to_boards([position]))[0])
    return max(-negamax(position.play(move)) for move in position.legal_moves)


def test_solved_boards_agree_with_plain_minimax():
    blocked, finished = [2, 1], [1, 0]
    boards = np.concatenate([after(54, 30), np.array([blocked, finished], np.uint64)])
    positions = [reversi.Position.from_board(board) for board in boards]
    expected = np.array([negamax(position) for position in positions])
    for wld, simplify in [(False, np.asarray), (True, np.sign)]:
        margins, actions = reversi.solve_boards(boards, wld=wld, threads=2)
        assert margins.tolist() == simplify(expected).tolist()
        assert actions[-2:].tolist() == [reversi.PASS, -1]
        for position, action, margin in zip(positions, actions, margins, strict=True):
            assert position.is_over or simplify(-negamax(position.play(action))) == margin
    assert [array.shape for array in reversi.solve_boards(boards[:0])] == [(0,), (0,)]


def test_labels_and_searches_take_nodes_and_wld():
    boards = after(48, 20)
    scores, _ = reversi.label(boards, depth=60)
    signs, exact = reversi.label(boards, wld=True)
    assert exact.all()
    assert np.array_equal(signs, np.sign(scores), equal_nan=True)
    report = reversi.solve(reversi.Position.from_board(boards[0]), wld=True)
    assert (report.score, type(report.score)) == (np.nanmax(signs[0]), int)

    start = reversi.start(1)
    few, many = (reversi.label(start, nodes=nodes, threads=1)[0] for nodes in [100, 100_000])
    assert not np.array_equal(few, many, equal_nan=True)
    with pytest.raises(ValueError, match="bad nodes"):
        reversi.choose(start, "expert", nodes=0)


def test_progress_adds_up_and_its_error_ends_the_batch():
    boards, seen = after(50, 200), []
    reversi.label(boards, depth=2, progress=seen.append)
    reversi.solve_boards(boards, progress=seen.append)
    reversi.choose(boards, "easy", progress=seen.append)
    assert sum(seen) == 3 * len(boards)
    with pytest.raises(ZeroDivisionError):
        reversi.solve_boards(np.concatenate([boards, reversi.start(1)]), progress=lambda _: 1 / 0)


def test_a_seeded_expert_varies_under_a_depth_and_a_book_can_be_chosen(tmp_path):
    boards = reversi.start(40)
    assert len(set(reversi.choose(boards, "expert", seed=1, depth=4))) == 4

    # Egaroucid's book of f5 alone, in which the bad f4 is the only move.
    record = np.array(reversi.Position("f5").board, "<u8").tobytes() + bytes([0] * 7 + [29, 0])
    book = tmp_path / "book"
    book.write_bytes(b"DICUORAGE\x03\x01\0\0\0" + record)
    boards = reversi.to_boards(["f5"])
    assert reversi.choose(boards, "expert", depth=8, book=book).tolist() == [29]
    assert reversi.choose(boards, "expert", depth=8, book=False).tolist() != [29]
    assert pickle.loads(pickle.dumps(reversi.Computer(10, book=book))).choose("f5") == "f4"
    with pytest.raises(FileNotFoundError, match="missing"):
        reversi.Computer("expert", book=tmp_path / "missing")


def test_a_match_has_paired_openings_and_counts_them_right():
    def policy(boards):
        assert reversi.legal_mask(boards)[:, :64].any(axis=1).all()
        return reversi.choose(boards, "heuristic", seed=1)

    ended = []
    result = reversi.play_match(policy, 2, games=60, seed=1, progress=ended.append)
    assert result == reversi.play_match(policy, 2, games=60, seed=1, threads=1)
    openings = [game[:16] for game in result.games]
    assert (openings[::2], len(set(openings)), sum(ended)) == (openings[1::2], 30, 60)

    colors = ["black", "white"] * 30
    winners = [reversi.Position(game).winner for game in result.games]
    wins = sum(winner == color for winner, color in zip(winners, colors, strict=True))
    assert (result.wins, result.draws) == (wins, winners.count(None))
    assert result.wins + result.draws + result.losses == 60
    assert result.elo == pytest.approx(400 * math.log10(result.score / (1 - result.score)))
    assert 20 < result.elo_error < 200


def test_a_bad_policy_or_match_is_refused():
    with pytest.raises(ValueError, match="row 0: action 64 is illegal"):
        reversi.play_match(lambda boards: [64] * len(boards), "easy", games=2)
    with pytest.raises(ValueError, match=r"shape \(1,\), not \(0,\)"):
        reversi.play_match(lambda _: [], "easy", games=2)
    with pytest.raises(ValueError, match="from 1 to 10000"):
        reversi.play_match(lambda _: [], "easy", games=0)
