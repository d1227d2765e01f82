import copy
import datetime
import pickle

import pytest
import reversi
from reversi import Game, Position, Record

START = "---------------------------OX------XO---------------------------"
TIMED = "(;GM[Othello]PB[Ada]RB[1820.5]TI[1:00/5]KM[0.5]B[F5/1.5/2]W[D6];)"


def test_pickle_and_copy_keep_clocks_times_and_all_the_rest():
    record = Record(TIMED, comments={1: "a" * 2**21}, variations=["d3"])
    for restored in [pickle.loads(pickle.dumps(record)), copy.deepcopy(record)]:
        assert restored.time_controls == ((60, 5, 0), (60, 5, 0))
        assert (restored.move_times, restored.time_used) == ([2, None], (2, 0))
        assert restored.tags == [(0, "ggf", "KM", "0.5"), (1, "ggf", "evaluation", "1.5")]
        assert restored == record


@pytest.mark.parametrize("change", [("1:00/5", "1:00"), ("1.5/2", "1.5/3"), ("0.5]", "1]")])
def test_records_that_differ_in_anything_are_unequal(change):
    assert Record(TIMED.replace(*change)) != Record(TIMED)


def test_a_record_is_built_with_names():
    diagonal = Record(Game(Position("f5"), ["f6"]), comments={1: "Diagonal"})
    record = Record(
        Game("f5d6"),
        black="Ada",
        white_rating=1700,
        site="Oslo",
        round="3",
        date=datetime.date(2024, 5, 6),
        result="W+Resign",
        variations=[diagonal],
    )
    assert "(1... F6 {Diagonal}) 0-1" in record.to_text("pgn")
    assert Record(record.to_text("sgf")) == record
    assert (record.black, record.white_rating, record.date) == ("Ada", 1700, "2024-05-06")
    assert record.variations == [diagonal]
    assert record.left_out("ggf") == "rounds, variations"
    with pytest.raises(ValueError, match="expected a date"):
        Record(date="6 May")
    with pytest.raises(ValueError, match="does not begin where"):
        Record("f5", variations=[diagonal])


def test_a_game_is_cut_into_a_problem():
    problem = Record(Record("f5d6").cut_at(60), move_scores=[("f5", 0)])
    assert problem.to_text("obf") == f"{START} X; F5:+0;"
    assert Record("f5").cut_at(20) is None


def test_a_side_that_had_to_be_chosen_gets_a_warning():
    with pytest.warns(UserWarning, match="Black is taken to move"):
        assert Position(START).turn == "black"


def test_games_are_picked_as_they_are_read(tmp_path):
    path = tmp_path / "club.csv"
    path.write_text("black,white,year,moves\nAda L,Bo,2021,f5d6\nBo,Ada L,2022,f5f6\n")

    def picked(**keywords):
        return [record.game.transcript for record in reversi.read(path, **keywords)]

    assert picked(player="ada l", color="white") == picked(year="2022-") == ["f5f6"]
    assert picked(position="perpendicular") == picked(game=1) == ["f5d6"]
    with pytest.warns(UserWarning, match='did you mean "Ada L"'):
        assert picked(player="adda") == []
