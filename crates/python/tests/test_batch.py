import pickle

import numpy as np
import pytest

import boardgames
from boardgames import Batch, Game, IllegalMoveError

FIELDS = ("observations", "masks", "rewards", "done", "terminated", "truncated", "to_move")


def some_legal(masks, chance):
    return (chance.random(masks.shape) * masks).argmax(axis=1)


def assert_same(one, other):
    for field in FIELDS:
        np.testing.assert_array_equal(getattr(one, field), getattr(other, field), field)


@pytest.mark.parametrize("name", boardgames.games())
def test_the_games_do_not_depend_on_the_threads(name):
    alone, shared, chance = Batch(name, 7, seed=4), Batch(name, 7, 4, threads=3), np.random.default_rng(0)
    first = step = alone.reset()
    assert_same(step, shared.reset())
    assert step.observations.shape == (len(alone), *alone.observation_shape)
    assert step.masks.shape == (7, alone.actions)
    for _ in range(60):
        actions = some_legal(step.masks, chance)
        step = alone.step(actions)
        assert_same(step, shared.step(actions))
    assert_same(first, alone.reset())


def test_a_batch_plays_as_single_games_do_and_restarts():
    batch, chance = Batch("connect4", 16, final_observations=True), np.random.default_rng(1)
    games, step, finished = [Game("connect4") for _ in range(16)], batch.reset(), 0
    for _ in range(100):
        actions = some_legal(step.masks, chance)
        step = batch.step(actions)
        for row, game in enumerate(games):
            mover = game.to_move
            assert game.step(actions[row]) == step.rewards[row].tolist()
            assert step.done[row] == step.terminated[row] == (game.to_move is None)
            if step.done[row]:
                np.testing.assert_array_equal(step.final_observations[row], game.observation(mover))
                games[row], finished = Game("connect4"), finished + 1
            np.testing.assert_array_equal(step.observations[row], games[row].observation())
            np.testing.assert_array_equal(step.masks[row], games[row].mask())
            assert step.to_move[row] == games[row].to_move
    assert finished > 16


def test_a_step_can_be_sent_to_another_process():
    step = Batch("2048", 3).reset()
    assert_same(pickle.loads(pickle.dumps(step)), step)


def test_another_seed_gives_other_games():
    batch = Batch("2048", 8, seed=1)
    assert_same(batch.reset(2), Batch("2048", 8, seed=2).reset())
    assert (batch.reset().observations != batch.reset(2).observations).any()


@pytest.mark.parametrize(
    "actions",
    [
        [0, 1, 2],
        (0, 1, 2),
        np.arange(3, dtype=np.uint8),
        np.arange(3, dtype=">i8"),
        np.arange(3).repeat(2)[::2],
    ],
)
def test_actions_come_in_any_integer_form(actions):
    assert_same(Batch("connect4", 3).step(actions), Batch("connect4", 3).step(np.arange(3)))


@pytest.mark.parametrize("threads", [1, 3])
@pytest.mark.parametrize(
    ("actions", "error", "words"),
    [
        ([0, 0, 7], IllegalMoveError, "game 2"),
        ([0, 0, -1], IllegalMoveError, "game 2"),
        ([0, 0], ValueError, r"shape \(3,\), not \(2,\)"),
        ([[0], [0], [0]], ValueError, r"not \(3, 1\)"),
        (None, ValueError, "shape"),
        ([0.0, 0.0, 1.0], TypeError, "float64"),
        ([True, False, True], TypeError, "bool"),
        (["1", "2", "3"], TypeError, "integer dtype"),
    ],
)
def test_wrong_actions_are_named_and_change_no_game(threads, actions, error, words):
    batch = Batch("connect4", 3, threads=threads)
    with pytest.raises(error, match=words):
        batch.step(actions)
    assert_same(batch.step([1, 1, 1]), Batch("connect4", 3).step([1, 1, 1]))


@pytest.mark.parametrize(("size", "threads"), [(0, 1), (-1, 1), (10**12, 1), (4, 0), (4, 10**6)])
def test_an_impossible_batch_is_refused(size, threads):
    with pytest.raises(ValueError, match=r"size|threads|games"):
        Batch("connect4", size, threads=threads)
