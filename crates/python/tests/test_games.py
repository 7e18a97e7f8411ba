import copy
import json
import pickle
import random
from pathlib import Path

import numpy as np
import pytest

import boardgames
from boardgames import Analyst, Game, IllegalMoveError, Player, View

FIXTURES = Path(__file__).parents[3] / "tests" / "fixtures"


def begun(name, steps=6, seed=3):
    game, chance = Game(name, seed=seed), random.Random(seed)
    for _ in range(steps):
        if game.to_move is not None:
            game.step(chance.choice(np.flatnonzero(game.mask()).tolist()))
    return game


def test_there_are_nine_games():
    assert len(boardgames.games()) == 9
    assert Game("Nine Men's Morris").name == "morris"
    assert "take_from_mills" in boardgames.rule_options("morris")


@pytest.mark.parametrize("name", boardgames.games())
def test_every_kind_of_copy_is_the_same_game_and_its_own(name):
    game = begun(name, steps=3)
    copies = [game.copy(), copy.copy(game), copy.deepcopy(game), pickle.loads(pickle.dumps(game))]
    for other in [*copies, Game.from_record(game.record())]:
        assert (other, other.view(), str(other)) == (game, game.view(), str(game))
        last = other.undo()
        assert other != game
        other.play(last)
        assert other.view() == game.view()


@pytest.mark.parametrize("name", boardgames.games())
def test_a_view_shows_what_its_game_does(name):
    game = begun(name, steps=3)
    view = pickle.loads(pickle.dumps(game.view()))
    assert view == View(name, game.view().to_json())
    assert hash(view) == hash(game.view())
    assert view.to_dict() == json.loads(view.to_json())
    assert view.legal() == game.legal()
    for part in ("board", "observation", "mask"):
        np.testing.assert_array_equal(getattr(view, part)(), getattr(game, part)())
    assert view.board().ndim == 2
    for action in np.flatnonzero(view.mask()):
        assert game.encode(game.decode(action)) == action
    stepped = game.copy()
    stepped.step(action)
    game.play(game.decode(action))
    # In Snake the text is only the turn.
    assert game == stepped or name == "snake"


def test_boards_are_plain_numbers_with_the_top_row_first():
    board = Game("connect4", moves="4453").board()
    assert board[5].tolist() == [0, 0, 2, 1, 1, 0, 0]
    assert board[4].tolist() == [0, 0, 0, 2, 0, 0, 0]
    np.testing.assert_array_equal(Game("connect4", board=board).board(), board)
    tiles = [[2, 4, 0, 0], [0, 0, 0, 0], [0, 2048, 0, 0], [0, 0, 0, 8]]
    assert Game("2048", board=tiles).board().tolist() == tiles
    assert (Game("greed").board() == -1).sum() == 1
    assert set(Game("snake").board().flat) == {0, 1, 2, 3}


def test_rules_are_keywords():
    game = Game("morris", take_from_mills=np.True_, flying=None)
    assert game.rules == {"take_from_mills": True}
    assert Game("connect4", moves=["4", "5"]) == Game("connect4", moves="45")
    assert Game("snake", size="12x8").board().shape == (8, 12)


def test_the_programs_records_open():
    finals = [
        json.loads(line) for line in (FIXTURES / "final-positions.jsonl").read_text("utf-8").splitlines()
    ]
    records = [Game.from_record(path.read_text("utf-8")) for path in (FIXTURES / "records").glob("*.txt")]
    boards = [game.view().to_dict().get("board") for game in records]
    assert len(finals) >= 9
    assert all(final.get("board") in boards for final in finals)


def test_a_pickle_of_version_1_opens():
    game = pickle.loads((FIXTURES / "python" / "game-1.pickle").read_bytes())
    assert game == Game("morris", seed=7, moves="d2 d6", flying=True)


def test_an_illegal_move_has_a_code_and_changes_nothing():
    game = Game("morris", moves="d2")
    with pytest.raises(IllegalMoveError, match="d2 is illegal") as caught:
        game.play("d2")
    assert caught.value.code == "point-taken"
    assert pickle.loads(pickle.dumps(caught.value)).code == "point-taken"
    assert game.moves == ["d2"]


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda: Game("conect4"), ValueError, "connect4"),
        (lambda: Game("connect4", flying=True), ValueError, "no option"),
        (lambda: Game("snake", size=1.5), TypeError, "size"),
        (lambda: Game("snake", size="0x0"), ValueError, "size"),
        (lambda: Game("2048", seed=-1), ValueError, "a seed is"),
        (lambda: Game("2048", seed="7"), TypeError, "a seed is"),
        (lambda: Game("connect4", moves="4444444"), IllegalMoveError, "7"),
        (lambda: Game("connect4", moves=[3, 3]), TypeError, "step takes"),
        (lambda: Game("connect4").play("9"), IllegalMoveError, "column"),
        (lambda: Game("connect4").play(3), TypeError, "step takes"),
        (lambda: Game("connect4").step(7), IllegalMoveError, "7"),
        (lambda: Game("connect4").step(-1), IllegalMoveError, "-1"),
        (lambda: Game("connect4").step(1.0), TypeError, "integer"),
        (lambda: Game("connect4").undo(), ValueError, "no move"),
        (lambda: Game("2048").view(1), ValueError, "only seat 0"),
        (lambda: Game.from_record("hello"), ValueError, "record"),
        (lambda: View("connect4", "{}"), ValueError, "no view"),
        (lambda: Player("connect4", "level:21"), ValueError, "level:20"),
        (lambda: Player("connect4", "exec:true"), ValueError, "no player"),
        (lambda: Player("connect4", nodes=0), ValueError, "nodes"),
        (lambda: Player("connect4", nodes=5, move_ms=5), ValueError, "not both"),
        (lambda: Player("connect4")(Game("morris")), ValueError, "only connect4"),
        (lambda: Player("connect4")(Game("connect4", moves="1212121")), ValueError, "over"),
        (lambda: Player("connect4")("4453"), TypeError, "Game or a View"),
    ],
)
def test_wrong_input_names_its_cause(call, error, words):
    with pytest.raises(error, match=words):
        call()


@pytest.mark.parametrize("name", boardgames.games())
def test_every_player_makes_a_legal_move(name):
    for player in boardgames.players(name):
        game = Game(name, seed=1)
        game.play(Player(name, player, nodes=2000)(game))
        assert len(game.moves) == 1


def test_a_player_follows_its_seed_and_its_clock():
    def moves(player):
        return [player(Game("morris")) for _ in range(8)]

    player = Player("morris", "level:2", seed=5)
    assert moves(pickle.loads(pickle.dumps(player))) == moves(player) != moves(Player("morris", "level:2"))
    assert Player("morris", move_ms=5)(Game("morris")) in Game("morris").legal()


def test_the_analyst_proves_values():
    analysis = Analyst("connect4")(Game("connect4", moves="121212"))
    assert (analysis["best"], analysis["line"]) == ("1", ["1"])
    assert analysis["moves"][0] == {"move": "1", "verdict": "win", "plies": 1, "score": 18}
    assert analysis["moves"][6]["verdict"] == "loss"
