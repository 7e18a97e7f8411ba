import threading

import pytest

import boardgames
from boardgames import Game


def leftmost(view):
    return view.mask().argmax()


def test_a_function_enters_the_arena():
    report = boardgames.arena("connect4", [leftmost, "medium"], games=10, opening=2)
    assert [player["name"] for player in report["players"]] == ["leftmost", "medium"]
    assert report["players"][1]["wins"] == 10
    assert "leftmost" in str(report)


def test_a_function_runs_on_the_callers_thread_and_may_answer_in_text():
    callers = set()

    def first_legal(view):
        callers.add(threading.get_ident())
        return view.legal()[0]

    report = boardgames.arena("2048", {"text": first_legal, "index": leftmost}, games=4, threads=3)
    assert callers == {threading.get_ident()}
    assert all(player["mean_score"] > 100 for player in report["players"])


def test_a_function_lands_tetris_pieces():
    report = boardgames.arena("tetris", [leftmost], games=2)
    assert report["players"][0]["mean_moves"] < 100
    assert report["players"][0]["forfeits"] == 0


@pytest.mark.parametrize("move", ["9", 9, -1])
def test_an_illegal_move_forfeits(move):
    report = boardgames.arena("connect4", [lambda view: move, "random"], games=2)
    assert report["players"][0]["forfeits"] == 2


def test_an_exception_ends_the_run():
    with pytest.raises(ZeroDivisionError):
        boardgames.arena("connect4", [lambda view: 1 // 0, "random"], threads=2)
    with pytest.raises(TypeError, match="a move is a str"):
        boardgames.arena("connect4", [lambda view: None, "random"])


@pytest.mark.parametrize(
    ("players", "error", "words"),
    [
        (["best"], ValueError, "2|two"),
        (["best", "boss"], ValueError, "boss"),
        (["best", 3], TypeError, "function"),
    ],
)
def test_wrong_players_are_refused(players, error, words):
    with pytest.raises(error, match=words):
        boardgames.arena("connect4", players)


def test_perfect_play_keeps_every_value_and_a_poor_agent_does_not():
    perfect = boardgames.accuracy("tictactoe", "best", 200)
    poor = boardgames.accuracy("tictactoe", leftmost, 200)
    assert (perfect.share, perfect.mistakes, perfect.unproven) == (1, [], 0)
    assert perfect.judged == poor.judged > 50
    assert poor.interval[0] < poor.share < poor.interval[1] < perfect.interval[0]


def test_only_positions_with_a_wrong_move_are_judged():
    win, block, lost = (Game("connect4", moves=moves) for moves in ("121212", "72727", "44553"))
    result = boardgames.accuracy("connect4", lambda view: "1", [win, block, lost])
    assert (result.share, result.judged, result.mistakes) == (0.5, 2, [(block, "1")])
    assert result.interval == pytest.approx((0.0945, 0.9055), abs=1e-4)
    with pytest.raises(ValueError, match="no position could be judged"):
        boardgames.accuracy("connect4", leftmost, [lost])
    with pytest.raises(ValueError, match="no proven values"):
        boardgames.accuracy("2048", leftmost)
