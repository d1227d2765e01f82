"""Positions, games, files and the engine."""

import copy
import pickle
import xml.etree.ElementTree as ElementTree

import pytest
import reversi
from reversi import Computer, Engine, Game, Position, Record

ENDING = "--OX-OO---OOOO-X-OOOO-OX-OOOOOXXXOOXXOXX-OOOOOOXXOXX-O-XO--XXXXX X"
BLACK_MUST_PASS = "d3c3b3b2f5a3a1c1"


def minimax(position):
    if position.is_over:
        return position.margin
    return max(-minimax(position.play(move)) for move in position.legal_moves)


def test_a_position_knows_the_rules():
    start = Position()
    assert start.legal_moves == ["d3", "c4", "f5", "e6"]
    assert start.play("F5") == start.play(37) == Position("f5")
    assert (Position("f5").turn, Position("f5").discs) == ("white", (4, 1))
    assert len({start.play(move).canonical() for move in start.legal_moves}) == 1
    assert Position.from_board(Position("f5").board, "white") == Position("f5")
    over = Position("f5f4c3f6g4b2e6h4e3d6f3f2e2e1")
    assert (over.is_over, over.winner, over.margin, over.legal_moves) == (True, "white", -64, [])


def test_a_game_keeps_its_passes():
    game = Game(BLACK_MUST_PASS)
    assert game.position.legal_moves == ["pass"]
    game.play(reversi.PASS)
    assert (game.transcript, len(game.positions)) == (BLACK_MUST_PASS, 10)
    assert eval(repr(game)) == game != Game(BLACK_MUST_PASS)
    assert game.undo() == "pass"
    assert Game("f5d6c3d3c4").opening == "Tiger"


def test_objects_survive_pickle_and_copy():
    record = Record("(;GM[Othello]PB[Ada]TI[1:00]B[F5//2];)")
    results = [reversi.solve(ENDING), *reversi.review("f5f4", depth=2)]
    for thing in [Position("f5"), Game(BLACK_MUST_PASS, ["pass"]), record, *results]:
        assert pickle.loads(pickle.dumps(thing)) == thing == copy.deepcopy(thing)
    for thing in [Engine(1, 4), Computer(3, seed=1)]:
        assert repr(pickle.loads(pickle.dumps(thing))) == repr(thing)


def test_a_notebook_gets_a_picture():
    picture = ElementTree.fromstring(Game("f5")._repr_svg_())
    fills = [part.get("fill") for part in picture if part.tag.endswith("circle")]
    assert (fills.count("#16181a"), fills.count("#f7f5ee")) == (4, 1)


def test_the_solver_agrees_with_minimax():
    report = reversi.solve(ENDING)
    assert (report.score, report.exact, report.move) == (32, True, report.line[0])
    position = Game(ENDING, report.line[:8]).position
    for variation in reversi.solve(position, all_moves=True).moves:
        assert variation.score == -minimax(position.play(variation.move))
    estimate = Engine().search("f5", depth=4)
    assert (estimate.exact, estimate.depth, type(estimate.score)) == (False, 4, float)


def test_a_review_finds_the_loss_of_a_bad_move():
    worst = reversi.solve(ENDING, all_moves=True).moves[-1]
    [reviewed] = reversi.review(Game(ENDING, [worst.move]))
    assert (reviewed.loss, reviewed.exact) == (32 - worst.score, True)


def test_a_summary_counts_the_moves_of_one_player():
    worst = reversi.solve(ENDING, all_moves=True).moves[-1]
    game, loss = Game(ENDING, [worst.move]), 32 - worst.score
    pairings = [("Ann", "Bob"), ("Cy", "Di"), ("Bob", "Ann"), ("Ann", "Cy")]
    records = [Record(game, black=black, white=white) for black, white in pairings]
    done = []
    summary = reversi.review_summary(iter(records), player="ann", progress=done.append)
    assert summary.total == summary.by_phase["endgame"] == reversi.Losses(2, 2, 2, 2 * loss, loss)
    assert (summary.by_color["black"].moves, summary.by_color["white"].moves) == (2, 0)
    assert {index: it.loss for index, it in summary.by_game.items()} == {0: loss, 2: 0, 3: loss}
    [repeated] = summary.repeated
    assert [(it.game, it.number, it.reviewed.move) for it in repeated] == [
        (0, 1, worst.move),
        (3, 1, worst.move),
    ]
    assert (summary.worst[0].position, sum(done)) == (Position(ENDING), 3)
    assert pickle.loads(pickle.dumps(summary)) == summary
    assert reversi.review_summary(records, threads=1).total.loss == 4 * loss
    with pytest.raises(ValueError, match="Anne"):
        reversi.review_summary(records, player="Anne")


@pytest.mark.parametrize("level", reversi.LEVELS)
def test_every_level_plays_a_legal_move(level):
    assert Computer(level).choose("f5", depth=2) in Position("f5").legal_moves


def test_a_file_is_read_past_a_bad_game(tmp_path):
    path = tmp_path / "games.sgf"
    path.write_text("(;GM[2]PB[Åse];B[fe])\n(;GM[2];B[aa])\n(;GM[2];B[fe];W[ff])", "utf-16")
    records = reversi.read(path)
    assert next(records).black == "Åse"
    with pytest.raises(ValueError, match="line 2, game 2: illegal move 1"):
        next(records)
    assert [record.game.transcript for record in records] == ["f5f6"]
    with pytest.raises(FileNotFoundError, match="missing"):
        reversi.read(tmp_path / "missing")


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda: Position("f5a1"), ValueError, "a1 flips no discs"),
        (lambda: Position(5), TypeError, "not int"),
        (lambda: Position().play(65), ValueError, "not from 0 to 64"),
        (lambda: Position().play(1.5), TypeError, "a move is"),
        (lambda: Position.from_board((1, 1)), ValueError, "a1 holds both"),
        (lambda: Computer(11), ValueError, "bad level 11"),
        (lambda: Engine(threads=0), ValueError, "bad threads"),
        (lambda: Engine().search("", seconds=float("nan")), ValueError, "expected seconds"),
        (lambda: Engine().search("", depth=0), ValueError, "bad depth"),
        (lambda: Game().to_text("doc"), ValueError, "expected transcript"),
    ],
)
def test_bad_input_is_named(call, error, message):
    with pytest.raises(error, match=message):
        call()
